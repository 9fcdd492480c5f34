//! Puts a puzzle to players, without giving anything away.

use crate::command::{Action, QuestionId};
use crate::mahjong::KindSet;
use crate::mahjong::notation::Style;
use crate::quiz::{Mode, Problem};
use crate::reply::{Form, Menu, Reply, Text, Tone};
use crate::view::{View, rows};

/// The answer that a hand has no waits.
const NOT_READY: &str = "noten";

impl View {
    /// The picture and the controls, which depend only on the hand's suits.
    pub fn ask(&self, title: Text, problem: &Problem, question: QuestionId) -> Reply {
        let mut reply = Reply::new(Tone::Question, title);
        reply.status = self.problem(problem);
        reply.picture = self.picture(rows::asked(problem));

        let kinds = problem.suits().into_iter().flat_map(|suit| suit.kinds());
        let option = |kind| (self.tile(kind, Style::SUITED), format!("{kind}"));
        let not_ready = (say!(self, "not-ready"), NOT_READY.to_owned());
        let options: Vec<_> = kinds.map(option).chain([not_ready]).collect();
        if options.len() > Menu::MOST_OPTIONS {
            return reply.with_button(self.label("button-answer"), Action::OpenForm(question));
        }
        reply.menu = Some(Menu {
            prompt: self.label("menu-prompt"),
            options,
            action: Action::Answer(question),
        });
        reply
    }

    pub fn problem(&self, problem: &Problem) -> Text {
        Text::code(problem.written(self.script(Style::SUITED)))
    }

    pub fn answer_form(&self, question: QuestionId) -> Form {
        Form {
            title: self.label("form-title"),
            label: self.label("form-label"),
            example: self.label("form-example"),
            action: Action::Answer(question),
            instead: Reply::notice(Tone::Neutral, say!(self, "form-instead")),
        }
    }

    pub fn answer(&self, kinds: KindSet, style: Style) -> Text {
        if kinds.is_empty() { say!(self, "not-ready") } else { self.tiles(kinds, style) }
    }

    pub fn start_again(&self, stale: Reply, mode: Option<Mode>) -> Reply {
        let (label, command) = match mode {
            Some(Mode::Quiz | Mode::Challenge) => ("button-new-quiz", "quiz"),
            Some(Mode::Practice) => ("button-practice", "practice"),
            Some(Mode::Daily) => ("button-daily", "daily"),
            Some(Mode::Sprint) => ("button-sprint", "sprint"),
            Some(Mode::Lesson) => ("button-learn", "learn"),
            None => ("button-help", "help"),
        };
        Reply { tone: Tone::Neutral, ..stale }
            .with_button(self.label(label), Action::Run(command.to_owned()))
    }
}
