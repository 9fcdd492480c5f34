//! Prints replies, saves their pictures, and stands in for their buttons.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use jiff::Timestamp;

use crate::command::Action;
use crate::handler::Input;
use crate::picture::Picture;
use crate::presenter::Presenter;
use crate::reply::{Attached, Reply, Span, Text};

/// File names are reused after this many pictures, so that the folder stays small.
const MOST_PICTURES: usize = 100;

/// The text of a reply, without its controls or picture.
pub(crate) fn plain_text(reply: &Reply, presenter: &Presenter, now: Timestamp) -> String {
    let span = |span: &Span| match span {
        Span::Countdown(time) => {
            presenter.countdown(time.duration_since(now).as_secs_f64().round() as i64)
        }
        other => Text::from(other.clone()).to_string(),
    };
    let heading = [&reply.title, &reply.status].into_iter().filter(|text| !text.is_empty());
    let lines = heading.chain(reply.lines_without_picture()).chain(&reply.notes);
    let line = |text: &Text| {
        text.spans().iter().map(span).collect::<String>().replace('\u{a0}', " ") + "\n"
    };
    lines.map(line).collect()
}

pub(super) struct Screen {
    pub presenter: Presenter,
    pictures: PathBuf,
    saved: usize,
    /// The input that each numbered button sends, from the latest reply that had any buttons.
    buttons: Vec<Input>,
    is_interactive: bool,
    has_prompt: bool,
}

impl Screen {
    pub fn new(presenter: Presenter, pictures: PathBuf) -> Self {
        let is_interactive = io::stdin().is_terminal();
        Self {
            presenter,
            pictures,
            saved: 0,
            buttons: Vec::new(),
            is_interactive,
            has_prompt: false,
        }
    }

    pub fn welcome(&self) -> io::Result<()> {
        if self.is_interactive {
            writeln!(io::stdout(), "{}", self.presenter.terminal_welcome())
        } else {
            Ok(())
        }
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        if self.is_interactive && !std::mem::replace(&mut self.has_prompt, true) {
            write!(io::stdout(), "> ")?;
        }
        io::stdout().flush()
    }

    /// Turns a line into input for the handler. `#1` presses the first button, and so on. Any other
    /// line is a typed message.
    pub fn read(&mut self, line: String) -> Input {
        self.has_prompt = false;
        let number =
            line.trim().strip_prefix(['#', '＃']).and_then(|number| number.parse::<usize>().ok());
        match number.and_then(|number| self.buttons.get(number.checked_sub(1)?)) {
            Some(press) => press.clone(),
            None => {
                let asked = line.strip_prefix("@machi");
                let text = asked.unwrap_or(&line).to_owned();
                Input::Typed { text, mentioned: asked.is_some(), replies_to: None }
            }
        }
    }

    pub fn show(&mut self, reply: &Reply) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if std::mem::take(&mut self.has_prompt) {
            writeln!(out)?;
        }
        write!(out, "{}", plain_text(reply, &self.presenter, Timestamp::now()))?;
        if let Some(Attached::Text { text, .. }) = &reply.attached {
            write!(out, "{text}")?;
        }
        match reply.picture().map(|picture| self.save(picture)) {
            Some(Ok(path)) => {
                writeln!(out, "{}", self.presenter.terminal_picture(&path.display().to_string()))?
            }
            Some(Err(error)) => {
                eprintln!("machi: cannot save a picture in {}: {error}", self.pictures.display())
            }
            None => {}
        }

        let (menu, buttons) = (reply.menu.iter(), reply.buttons.iter());
        let options = menu.flat_map(|menu| {
            menu.options
                .iter()
                .map(|(label, value)| (label.to_string(), &menu.action, vec![value.clone()]))
        });
        let controls =
            options.chain(buttons.map(|button| (button.label.clone(), &button.action, Vec::new())));
        let (typed, pressed): (Vec<_>, Vec<_>) = controls.partition(|(_, action, _)| {
            matches!(
                action,
                Action::Answer(_) | Action::OpenDialog(_) | Action::OpenPointsDialog(_)
            )
        });
        if !typed.is_empty() {
            writeln!(out, "{}", self.presenter.terminal_menu())?;
        }
        for ((label, ..), number) in pressed.iter().zip(1..) {
            writeln!(out, "{}", self.presenter.terminal_button(&format!("#{number}"), label))?;
        }
        if !pressed.is_empty() {
            let press = |(_, action, values): (_, &Action, _)| Input::Control {
                id: action.to_string(),
                values,
            };
            self.buttons = pressed.into_iter().map(press).collect();
        }
        writeln!(out)
    }

    fn save(&mut self, picture: &Picture) -> io::Result<PathBuf> {
        let path = self.pictures.join(format!("{}.png", self.saved % MOST_PICTURES + 1));
        self.saved += 1;
        fs::create_dir_all(&self.pictures)?;
        fs::write(&path, picture.png())?;
        Ok(path)
    }
}
