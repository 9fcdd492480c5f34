//! What a problem asks, where that is not its topic's usual question.

use super::{Answer, Topic};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Asking {
    #[default]
    Usual,
    /// "Can you ron this tile?", which is answered with a [`RonVerdict`].
    CanRon,
    Host(HostQuestion),
}

/// A host's own wording and key. Its texts hold no line breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HostQuestion {
    pub question: Option<String>,
    /// If there are any, one of them is the answer, in place of tiles or points.
    pub choices: Vec<String>,
    /// The answers that the host marks right. If empty, the solver's are.
    pub key: Vec<Answer>,
}

impl HostQuestion {
    pub const LONGEST_QUESTION: usize = 200;
    pub const LONGEST_CHOICE: usize = 50;
    pub const MOST_CHOICES: usize = 5;

    pub fn is_within_limits(&self) -> bool {
        self.question.iter().all(|text| text.chars().count() <= Self::LONGEST_QUESTION)
            && self.choices.iter().all(|text| text.chars().count() <= Self::LONGEST_CHOICE)
            && matches!(self.choices.len(), 0 | 2..=Self::MOST_CHOICES)
    }
}

/// The choices of "can you ron?", in the order offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum RonVerdict {
    Yes,
    NoYaku,
    Furiten,
    NotAWait,
}

impl Asking {
    pub(super) fn has_users_text(&self) -> bool {
        matches!(self, Self::Host(host) if host.question.is_some() || !host.choices.is_empty())
    }

    /// Drops a host's question. Each choice becomes its number, since answers refer to it.
    pub(super) fn erase_users_text(&mut self) {
        let Self::Host(host) = self else { return };
        host.question = None;
        host.choices = (1..=host.choices.len()).map(|number| number.to_string()).collect();
        if *host == HostQuestion::default() {
            *self = Self::Usual;
        }
    }

    /// A line for each thing that must be stored: a word for what it is, and then its text.
    pub(super) fn stored(&self) -> Vec<String> {
        match self {
            Self::Usual => Vec::new(),
            Self::CanRon => vec!["can-ron".to_owned()],
            Self::Host(HostQuestion { question, choices, key }) => {
                let mut lines = Vec::new();
                if let Some(text) = question {
                    lines.push(format!("ask {text}"));
                }
                for text in choices {
                    lines.push(format!("choice {text}"));
                }
                for answer in key {
                    lines.push(format!("answer {answer}"));
                }
                lines
            }
        }
    }

    /// Reads the lines that [`Self::stored`] writes, and skips any others.
    pub(super) fn read<'a>(topic: Topic, lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut host = HostQuestion::default();
        for line in lines {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("can-ron", _) => return Some(Self::CanRon),
                ("ask", text) => host.question = Some(text.to_owned()),
                ("choice", text) => host.choices.push(text.to_owned()),
                ("answer", text) => host.key.push(Answer::read(topic, text)?),
                _ => {}
            }
        }
        Some(if host == HostQuestion::default() { Self::Usual } else { Self::Host(host) })
    }
}
