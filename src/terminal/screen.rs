//! Prints replies, saves their pictures, and stands in for their buttons.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use jiff::Timestamp;

use crate::command::Action;
use crate::handler::Input;
use crate::picture::Picture;
use crate::presenter::Presenter;
use crate::reply::{Attached, Button, Menu, Reply, Span, Text};

/// File names are reused after this many pictures, so that the folder stays small.
const MOST_PICTURES: usize = 100;

/// The text of a reply, without its controls or picture.
pub(crate) fn plain_text(reply: &Reply, presenter: &Presenter, now: Timestamp) -> String {
    let heading = [&reply.title, &reply.status].into_iter().filter(|text| !text.is_empty());
    let mut text = String::new();
    for line in heading.chain(reply.lines_without_picture()).chain(&reply.notes) {
        for span in line.spans() {
            text += &plain_span(span, presenter, now);
        }
        text.push('\n');
    }
    text.replace('\u{a0}', " ")
}

fn plain_span(span: &Span, presenter: &Presenter, now: Timestamp) -> String {
    match span {
        Span::Countdown(time) => {
            presenter.countdown(time.duration_since(now).as_secs_f64().round() as i64)
        }
        other => Text::from(other.clone()).to_string(),
    }
}

/// A button, or one option of a menu.
struct Control<'a> {
    label: String,
    action: &'a Action,
    values: Vec<String>,
}

impl<'a> Control<'a> {
    fn all_of(reply: &'a Reply) -> Vec<Self> {
        let mut controls = Vec::new();
        for Menu { options, action, .. } in &reply.menus {
            for (label, value) in options {
                controls.push(Self {
                    label: label.to_string(),
                    action,
                    values: vec![value.clone()],
                });
            }
        }
        for Button { label, action } in &reply.buttons {
            controls.push(Self { label: label.clone(), action, values: Vec::new() });
        }
        controls
    }

    /// Whether it takes an answer, which is typed here and so needs no number.
    const fn takes_an_answer(&self) -> bool {
        matches!(
            self.action,
            Action::Answer(_) | Action::OpenDialog(_) | Action::OpenPointsDialog(_)
        )
    }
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
        if self.is_interactive && !self.has_prompt {
            self.has_prompt = true;
            write!(io::stdout(), "> ")?;
        }
        io::stdout().flush()
    }

    /// Turns a line into input for the handler. `#1` presses the first button, and so on. Any other
    /// line is a typed message.
    pub fn read(&mut self, line: String) -> Input {
        self.has_prompt = false;
        if let Some(press) = self.button_named(&line) {
            return press.clone();
        }
        let asked = line.strip_prefix("@machi");
        let text = asked.unwrap_or(&line).to_owned();
        Input::Typed { text, mentioned: asked.is_some(), replies_to: None }
    }

    fn button_named(&self, line: &str) -> Option<&Input> {
        let number: usize = line.trim().strip_prefix(['#', '＃'])?.parse().ok()?;
        self.buttons.get(number.checked_sub(1)?)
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
        if let Some(picture) = reply.picture() {
            match self.save(picture) {
                Ok(path) => {
                    let path = path.display().to_string();
                    writeln!(out, "{}", self.presenter.terminal_picture(&path))?;
                }
                Err(error) => {
                    let folder = self.pictures.display();
                    eprintln!("machi: cannot save a picture in {folder}: {error}");
                }
            }
        }
        self.show_controls(&mut out, reply)?;
        writeln!(out)
    }

    /// Lists the reply's controls by number, and remembers what each number sends.
    fn show_controls(&mut self, out: &mut impl Write, reply: &Reply) -> io::Result<()> {
        let mut controls = Control::all_of(reply);
        if controls.iter().any(Control::takes_an_answer) {
            writeln!(out, "{}", self.presenter.terminal_menu())?;
        }
        controls.retain(|control| !control.takes_an_answer());
        if !controls.is_empty() {
            self.buttons.clear();
        }
        for Control { label, action, values } in controls {
            self.buttons.push(Input::Control { id: action.to_string(), values });
            let key = format!("#{}", self.buttons.len());
            writeln!(out, "{}", self.presenter.terminal_button(&key, &label))?;
        }
        Ok(())
    }

    fn save(&mut self, picture: &Picture) -> io::Result<PathBuf> {
        let path = self.pictures.join(format!("{}.png", self.saved % MOST_PICTURES + 1));
        self.saved += 1;
        fs::create_dir_all(&self.pictures)?;
        fs::write(&path, picture.png())?;
        Ok(path)
    }
}
