//! `machi solve` and `machi score`: one answer for each argument or line.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use jiff::Timestamp;

use super::{complain, json};
use crate::config::Settings;
use crate::handler::{self, validate};
use crate::mahjong::{Setup, notation};
use crate::solver::{self, Form};
use crate::terminal::{Lines, plain_text};
use crate::view::{Mistake, View};

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum SolveFormat {
    /// The bot's reply
    #[default]
    Text,
    /// One object a line
    Json,
    /// Only the standard readings, one a line
    Classic,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub(super) enum ScoreFormat {
    /// The bot's reply
    #[default]
    Text,
    /// One object a line
    Json,
}

#[derive(Clone, Copy)]
pub(super) enum Task {
    Solve(SolveFormat),
    Score(ScoreFormat),
}

/// Whether every input was good. A closed pipe ends the run quietly.
pub(super) fn run(task: Task, arguments: Vec<String>, settings: &Settings) -> io::Result<bool> {
    let out = BufWriter::new(io::stdout().lock());
    let mut batch = Batch { task, settings, view: View::new(settings), out, all_good: true };
    match batch.answer_all(&arguments) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(batch.all_good),
    }
}

struct Batch<'a, W> {
    settings: &'a Settings,
    task: Task,
    view: View,
    out: W,
    all_good: bool,
}

impl<W: Write> Batch<'_, W> {
    fn answer_all(&mut self, arguments: &[String]) -> io::Result<()> {
        if arguments.is_empty() {
            let mut lines = Lines::new(io::stdin());
            while let Some(line) = lines.next_line()? {
                self.answer(&line)?;
                // Someone, or some program, may be waiting for this before giving the next.
                if lines.is_drained() {
                    self.out.flush()?;
                }
            }
        }
        arguments.iter().filter(|it| !it.trim().is_empty()).try_for_each(|it| self.answer(it))?;
        self.out.flush()
    }

    fn answer(&mut self, input: &str) -> io::Result<()> {
        let mistake = match self.format(input) {
            Ok(text) => return self.out.write_all(text.as_bytes()),
            Err(mistake) => mistake,
        };
        self.all_good = false;
        let message = self.view.cause(&mistake).to_string();
        if let Task::Solve(SolveFormat::Json) | Task::Score(ScoreFormat::Json) = self.task {
            return writeln!(self.out, "{}", json::error(input, &mistake, &message));
        }
        self.out.flush()?;
        let shown: String = input
            .chars()
            .take(60)
            .map(|it| if it.is_control() { '\u{fffd}' } else { it })
            .collect();
        complain(format!("{shown}: {message}"));
        Ok(())
    }

    fn format(&mut self, input: &str) -> Result<String, Mistake> {
        let text = |reply| plain_text(&reply, &self.view, Timestamp::UNIX_EPOCH) + "\n";
        let setup = || notation::read(input, self.view.bare_suit).map_err(Mistake::Hand);
        let scored = || handler::score(input, self.settings, &[]);
        Ok(match self.task {
            Task::Solve(SolveFormat::Text) => {
                text(self.view.report(&solver::appraise(validate(&setup()?, self.settings)?)))
            }
            Task::Solve(SolveFormat::Json) => self.solved_as_json(input, setup()?)?,
            Task::Solve(SolveFormat::Classic) => {
                let Setup { hand, style, .. } = setup()?;
                let readings = solver::sorted_readings(&hand, style).into_iter();
                let standard = readings.filter(|it| it.form() == Form::Standard);
                standard.map(|reading| reading.write(&hand, style) + "\n").collect()
            }
            Task::Score(ScoreFormat::Text) => text(scored()?.worded(&self.view)),
            Task::Score(ScoreFormat::Json) => {
                let object = json::scored(input, &scored()?, &self.view);
                self.all_good &= object.get("error").is_none();
                format!("{object}\n")
            }
        })
    }

    /// The words of a win change no wait, so where they cannot be true that is only a warning.
    fn solved_as_json(&self, input: &str, setup: Setup) -> Result<String, Mistake> {
        let (position, warning) = match validate(&setup, self.settings) {
            Ok(position) => (position, None),
            Err(mistake) => {
                let tiles_only = Setup { words: setup.words.about_tiles(), ..setup };
                (validate(&tiles_only, self.settings)?, Some(self.view.cause(&mistake).to_string()))
            }
        };
        Ok(format!("{}\n", json::report(input, &solver::analyse(position), warning)))
    }
}
