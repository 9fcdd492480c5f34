//! Puts a puzzle to players, without giving anything away.

use strum::VariantArray;

use crate::command::{Action, QuestionId};
use crate::mahjong::Position;
use crate::mahjong::notation::Style;
use crate::presenter::{Presenter, rows};
use crate::quiz::{Answer, Asking, Mode, Points, Problem, RonVerdict, Topic};
use crate::reply::{Dialog, Menu, Reply, Text, Tone};

/// The menu value for answering that a hand has no waits.
const NOT_READY: &str = "noten";

impl Presenter {
    /// Builds a question with its picture and controls. The controls depend only on the visible
    /// tiles, so that they cannot give the answer away.
    pub fn ask(&self, title: Text, problem: &Problem, question: QuestionId) -> Reply {
        let (mut reply, position) = (Reply::new(Tone::Question, title), problem.position());
        reply.attached = self.picture(rows::asked(problem));
        let (whole, brief) = (self.problem(problem), self.brief_problem(problem));
        reply.description.extend((whole != brief).then_some(whole));
        reply.line(brief);
        reply.notes.extend(self.table_note(position));

        let option = |kind| (self.tile(kind, Style::SUITED), format!("{kind}"));
        let menu = |prompt, options, takes_many| Menu {
            prompt: self.label(prompt),
            options,
            takes_many,
            action: Action::Answer(question),
        };
        let held = problem.hand().counts().at_least(1);
        let cuts = || menu("menu-prompt-cut", held.iter().map(option).collect(), false);
        let own_question = match problem.asking() {
            Asking::Usual => None,
            Asking::CanRon => Some(say!(self, "question-ron")),
            Asking::Host(host) => host.question.as_ref().map(|text| Text::plain(text).strong()),
        };
        let usual = |id: &str| own_question.clone().unwrap_or_else(|| say!(self, id));
        match problem.topic() {
            _ if problem.choice_count() > 0 => {
                reply.line(usual("question-choice"));
                reply.line(self.winds_and_dora(position));
                let option = |index| (self.choice(problem, index), format!("#{}", index + 1));
                let options: Vec<_> = (0..problem.choice_count() as u8).map(option).collect();
                let numbered = (1..).zip(&options);
                reply.description.extend(numbered.map(|(number, (label, _))| {
                    Text::plain(format!("{number}. ")) + label.clone()
                }));
                reply.menu = Some(menu("menu-prompt-choice", options, false));
            }
            Topic::Waits => {
                reply.line(usual("question"));
                let kinds = problem.suits().into_iter().flat_map(|suit| suit.kinds());
                let not_ready = (say!(self, "not-ready"), NOT_READY.to_owned());
                let options: Vec<_> = kinds.map(option).chain([not_ready]).collect();
                if options.len() > Menu::MOST_OPTIONS {
                    return reply
                        .with_button(self.label("button-answer"), Action::OpenDialog(question));
                }
                reply.menu = Some(menu("menu-prompt", options, true));
            }
            Topic::Cut => {
                let draws = say!(self, "draws-left", draws = position.draws());
                let is_opinion = question.mode == Mode::Vote;
                reply.line(usual(match problem.host_key() {
                    [] if is_opinion => "question-vote",
                    [] => "question-cut",
                    _ => "question-host-cut",
                }));
                reply.line(Text::dotted([self.winds_and_dora(position), draws]));
                reply.menu = Some(cuts());
            }
            Topic::Safe => {
                reply.line(usual("question-safe"));
                reply.menu = Some(cuts());
            }
            Topic::Score => {
                reply.line(usual("question-score"));
                reply.line(self.circumstances(position, Some(position.situation().win_by)));
                reply = reply
                    .with_button(self.label("button-answer"), Action::OpenPointsDialog(question));
            }
        }
        reply
    }

    pub fn how_to_answer(&self, problem: &Problem) -> Text {
        match problem.topic() {
            _ if problem.choice_count() > 0 => say!(self, "how-to-answer-choice"),
            Topic::Waits if problem.digit_suit().is_some() => {
                say!(self, "how-to-answer", example = "147")
            }
            Topic::Waits => say!(self, "how-to-answer", example = "25m7z"),
            Topic::Cut | Topic::Safe => say!(self, "how-to-answer-cut"),
            Topic::Score => say!(self, "how-to-answer-score"),
        }
    }

    /// The problem as one short code span, for a reply whose picture shows the table.
    pub fn brief_problem(&self, problem: &Problem) -> Text {
        Text::code(problem.written_briefly(self.script(Style::SUITED)))
    }

    /// Says which rows of the picture are which, since a picture holds no words.
    pub fn table_note(&self, position: &Position) -> Option<Text> {
        match position.table() {
            table if !table.threats.is_empty() => Some(say!(self, "table-note-riichi")),
            table if !table.seen.is_empty() => Some(say!(self, "table-note")),
            _ => None,
        }
    }

    pub fn problem(&self, problem: &Problem) -> Text {
        Text::code(problem.written(self.script(Style::SUITED)))
    }

    pub fn answer_dialog(&self, question: QuestionId, topic: Topic) -> Dialog {
        let id = |part| format!("form-{part}{}", if topic == Topic::Score { "-score" } else { "" });
        Dialog {
            title: self.label("form-title"),
            label: self.label(&id("label")),
            example: self.label(&id("example")),
            value: String::new(),
            is_long: false,
            action: Action::Answer(question),
            instead: Reply::notice(Tone::Neutral, say!(self, id("instead"))),
        }
    }

    fn choice(&self, problem: &Problem, index: u8) -> Text {
        let label = match problem.asking() {
            Asking::Host(host) => host.choices.get(usize::from(index)).map(Text::plain),
            _ => RonVerdict::VARIANTS
                .get(usize::from(index))
                .map(|verdict| say!(self, format!("can-ron-{}", verdict.into_str()))),
        };
        label.unwrap_or_default()
    }

    pub fn answer_to(&self, problem: &Problem, answer: Answer, style: Style) -> Text {
        match answer {
            Answer::Choice(index) => self.choice(problem, index),
            Answer::Waits(kinds) if kinds.is_empty() => say!(self, "not-ready"),
            Answer::Waits(_) | Answer::Cut(_) => self.tiles(answer.kinds(), style),
            Answer::Score(Points::Sum(points)) => Text::plain(points.to_string()),
            Answer::Score(Points::All(each)) => say!(self, "payments-all", each = each),
            Answer::Score(Points::Split { others, dealer }) => {
                say!(self, "payments", others = others, dealer = dealer)
            }
        }
    }

    /// Adds a button that starts `mode` afresh to the reply about a question that is no longer
    /// open.
    pub fn start_again(&self, stale: Reply, mode: Option<Mode>) -> Reply {
        let (label, command) = match mode {
            Some(Mode::Quiz | Mode::Challenge | Mode::Vote) => ("button-new-quiz", "quiz"),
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
