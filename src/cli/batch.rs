//! `machi solve`, `score` and `need`: one answer for each argument or line.

use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use jiff::Timestamp;

use super::complain;
use super::json::{self, ErrorObject, Needs, ScoreAnswer, Solved};
use crate::command::{Framing, StudyText};
use crate::config::Settings;
use crate::inquiry::{Inquiry, Question};
use crate::mahjong::notation::Misread;
use crate::mahjong::{Position, Scene, Setup, Words, notation};
use crate::mistake::{Mistake, validate};
use crate::presenter::Presenter;
use crate::reading;
use crate::solver::{self, Form, Status};
use crate::study::{self, Finding, Report};
use crate::terminal::{Lines, plain_text};

/// The size of the output buffer, which matches the usual capacity of a pipe.
const OUTPUT_BYTES: usize = 64 * 1024;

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
pub(super) enum Format {
    /// The bot's reply
    #[default]
    Text,
    /// One object a line
    Json,
}

#[derive(Clone, Copy)]
pub(super) enum Task {
    Solve { format: SolveFormat, chances: bool, advice: bool },
    Score(Format),
    Need(Format),
}

/// Answers each argument, or each line of standard input if there are no arguments. Returns whether
/// every input was valid. A closed pipe ends the run quietly.
pub(super) fn run(task: Task, arguments: Vec<String>, settings: &Settings) -> io::Result<bool> {
    let out = BufWriter::with_capacity(OUTPUT_BYTES, io::stdout().lock());
    let mut batch =
        Batch { task, settings, presenter: Presenter::new(settings), out, all_good: true };
    match batch.answer_all(&arguments) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
        _ => Ok(batch.all_good),
    }
}

struct Batch<'a, W> {
    settings: &'a Settings,
    task: Task,
    presenter: Presenter,
    out: W,
    all_good: bool,
}

impl<W: Write> Batch<'_, W> {
    fn answer_all(&mut self, arguments: &[String]) -> io::Result<()> {
        if arguments.is_empty() {
            let mut lines = Lines::new(io::stdin());
            while let Some(line) = lines.next_line()? {
                self.answer(&line)?;
                // The caller may be waiting for this answer before sending the next line.
                if lines.is_drained() {
                    self.out.flush()?;
                }
            }
        }
        for argument in arguments {
            if !argument.trim().is_empty() {
                self.answer(argument)?;
            }
        }
        self.out.flush()
    }

    fn answer(&mut self, input: &str) -> io::Result<()> {
        let mistake = match self.try_answer(input) {
            Ok(written) => return written,
            Err(mistake) => mistake,
        };
        self.all_good = false;
        let message = self.presenter.cause(&mistake).to_string();
        if let Task::Solve { format: SolveFormat::Json, .. }
        | Task::Score(Format::Json)
        | Task::Need(Format::Json) = self.task
        {
            return json::write_line(&mut self.out, &ErrorObject::new(input, &mistake, message));
        }
        self.out.flush()?;
        let shown: String = input
            .chars()
            .take(60)
            .map(|character| if character.is_control() { '\u{fffd}' } else { character })
            .collect();
        complain(format!("{shown}: {message}"));
        Ok(())
    }

    /// Writes the answer to one input. The outer error is a mistake in the input, for which nothing
    /// is written. The inner result is the result of the write.
    fn try_answer(&mut self, input: &str) -> Result<io::Result<()>, Mistake> {
        match self.task {
            Task::Solve { format: SolveFormat::Text, .. } => {
                let report = self.report(Question::Usual, input)?;
                Ok(self.write_reply(&report))
            }
            Task::Solve { format: SolveFormat::Json, chances, advice } => {
                let setup = self.setup(input)?;
                let not_counted = keys_not_counted(&setup.words);
                let (position, warning) = self.validate_leniently(setup)?;
                let mut solved = solve(input, &position, warning, chances);
                if advice {
                    self.add_advice(&mut solved, input, &position);
                }
                solved.add_not_counted(not_counted);
                Ok(json::write_line(&mut self.out, &solved))
            }
            Task::Solve { format: SolveFormat::Classic, .. } => {
                let setup = self.setup(input)?;
                Ok(self.write_standard_readings(&setup))
            }
            Task::Score(Format::Text) => {
                let report = self.report(Question::Score, input)?;
                Ok(self.write_reply(&report))
            }
            Task::Need(Format::Text) => {
                let report = self.report(Question::Need, input)?;
                Ok(self.write_reply(&report))
            }
            Task::Need(Format::Json) => {
                let report = self.report(Question::Need, input)?;
                let Some(needs) = Needs::new(input, &report.finding) else {
                    self.all_good = false;
                    let message = self.presenter.answer(&report).title.to_string();
                    let failure = ErrorObject::of_kind(input, "contradiction", message);
                    return Ok(json::write_line(&mut self.out, &failure));
                };
                Ok(json::write_line(&mut self.out, &needs))
            }
            Task::Score(Format::Json) => {
                let mut inquiry = self.inquiry(Question::Score, input)?;
                // The JSON has no form for any other question, such as `why`.
                inquiry.question = Question::Score;
                let report = study::report(inquiry, self.settings)?;
                let answer = ScoreAnswer::new(input, &report, &self.presenter)
                    .ok_or(Mistake::Win(Misread::Empty))?;
                self.all_good &= !answer.is_failure();
                Ok(json::write_line(&mut self.out, &answer))
            }
        }
    }

    /// A question that gets a doubt has no verdict, but its cuts are still ranked.
    fn add_advice(&self, solved: &mut Solved, input: &str, position: &Position) {
        let must_cut = position.hand().has_extra_tile() && !solver::is_complete(position.hand());
        let question = if must_cut { Question::Cut } else { Question::Usual };
        let finding = self.report(question, input).ok().map(|report| report.finding);
        solved.add_verdict(finding.as_ref().and_then(Finding::verdict));
        match finding.as_ref().and_then(Finding::cuts) {
            _ if !must_cut => {}
            Some(cuts) => solved.add_advice(cuts),
            None => solved.add_advice(&solver::cut_report(position.clone())),
        }
    }

    fn write_reply(&mut self, report: &Report) -> io::Result<()> {
        let reply = self.presenter.answer(report);
        writeln!(self.out, "{}", plain_text(&reply, &self.presenter, Timestamp::UNIX_EPOCH))
    }

    fn write_standard_readings(&mut self, Setup { hand, style, .. }: &Setup) -> io::Result<()> {
        for reading in solver::sorted_readings(hand, *style) {
            if reading.form() == Form::Standard {
                writeln!(self.out, "{}", reading.write(hand, *style))?;
            }
        }
        Ok(())
    }

    fn setup(&self, input: &str) -> Result<Setup, Mistake> {
        notation::read(input, self.presenter.bare_suit).map_err(Mistake::Hand)
    }

    fn inquiry(&self, question: Question, input: &str) -> Result<Inquiry, Mistake> {
        let asked = StudyText::new(question, Framing::Notation, input.to_owned());
        reading::notated_inquiry(&asked, self.settings.bare_suit)
    }

    fn report(&self, question: Question, input: &str) -> Result<Report, Mistake> {
        study::report(self.inquiry(question, input)?, self.settings)
    }

    /// Validates a setup. If only its words about a win are at fault, drops those words and returns
    /// a warning, since they do not change the waits.
    fn validate_leniently(&self, setup: Setup) -> Result<(Position, Option<String>), Mistake> {
        match validate(&setup, &self.settings.rule_sets) {
            Ok(position) => Ok((position, None)),
            Err(mistake) => {
                let tiles_only = Setup { words: setup.words.about_tiles(), ..setup };
                let warning = self.presenter.cause(&mistake).to_string();
                Ok((validate(&tiles_only, &self.settings.rule_sets)?, Some(warning)))
            }
        }
    }
}

/// The keys of the notation whose bearing on a choice no figure reflects.
fn keys_not_counted(words: &Words) -> Vec<&'static str> {
    let mut keys = Vec::new();
    if words.table.threats.iter().any(|threat| threat.discards.is_empty()) {
        keys.push("against");
    }
    if !words.scores.is_empty() && !words.has_closing_scores() {
        keys.push("scores");
    }
    keys
}

fn solve<'a>(
    input: &'a str,
    position: &'a Position,
    warning: Option<String>,
    wants_chances: bool,
) -> Solved<'a> {
    let summary = solver::summary(position);
    let chances = match &summary.status {
        Status::MustCut { discards } if wants_chances => solver::chances(position, discards),
        _ => None,
    };
    let mut solved = Solved::new(input, position, &summary, &chances.unwrap_or_default(), warning);
    if position.table().has_other_players() {
        solved.add_danger(&solver::danger_report(Scene::of(position)));
    }
    solved
}
