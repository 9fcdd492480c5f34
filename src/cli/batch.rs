//! `machi solve` and `machi score`: one answer for each argument or line.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use jiff::Timestamp;

use super::{complain, json};
use crate::config::Settings;
use crate::handler::validate;
use crate::mahjong::{Position, Setup, notation};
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
    let mut batch = Batch { task, view: View::new(settings), out, all_good: true };
    match batch.answer_all(&arguments) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(batch.all_good),
    }
}

struct Batch<W> {
    task: Task,
    view: View,
    out: W,
    all_good: bool,
}

impl<W: Write> Batch<W> {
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
        let read = notation::read(input, self.view.bare_suit).map_err(Mistake::Hand);
        let mistake = match read.and_then(|setup| self.format(input, &setup)) {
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

    fn format(&self, input: &str, setup: &Setup) -> Result<String, Mistake> {
        let text = |reply| plain_text(&reply, &self.view, Timestamp::UNIX_EPOCH) + "\n";
        Ok(match self.task {
            Task::Solve(SolveFormat::Text) => {
                text(self.view.report(&solver::appraise(validate(setup)?)))
            }
            Task::Solve(SolveFormat::Json) => {
                let report = solver::analyse(Position::of(setup.hand.clone(), setup.style));
                format!("{}\n", json::report(input, &report))
            }
            Task::Score(format) => {
                let position = validate(setup)?;
                let score =
                    solver::score(&position).map_err(|it| Mistake::NoScore(setup.written(), it))?;
                match format {
                    ScoreFormat::Text => text(self.view.score(&position, &score)),
                    ScoreFormat::Json => format!("{}\n", json::score(input, &position, &score)),
                }
            }
            Task::Solve(SolveFormat::Classic) => {
                let standard = solver::sorted_readings(&setup.hand, setup.style)
                    .into_iter()
                    .filter(|it| it.form() == Form::Standard);
                standard.map(|reading| reading.write(&setup.hand, setup.style) + "\n").collect()
            }
        })
    }
}
