//! The name or description of a hand's core, the smallest part that has all of its waits.

use std::fmt;

use super::Named;
use crate::mahjong::KindSet;
use crate::solver::{Form, Reading, WaitKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Named(Named),
    /// A core without a name, described by its kinds of wait.
    Unnamed {
        irregular: Option<Form>,
        kinds: Vec<WaitKind>,
    },
}

impl Shape {
    /// Describes the readings that lead to any of `waits`.
    pub(super) fn unnamed(readings: &[Reading], waits: KindSet) -> Self {
        let mut irregular = None;
        let mut kinds = Vec::new();
        for reading in readings {
            if (reading.needs() & waits).is_empty() {
                continue;
            }
            if reading.form() != Form::Standard {
                irregular.get_or_insert(reading.form());
            } else if let Some(kind) = reading.wait_kind()
                && !kinds.contains(&kind)
            {
                kinds.push(kind);
            }
        }
        kinds.sort_unstable();
        Self::Unnamed { irregular, kinds }
    }

    /// The shape's parts, as they are stored and looked up in the locales.
    pub fn keys(&self) -> Vec<&'static str> {
        match self {
            Self::Named(named) => vec![named.key()],
            Self::Unnamed { irregular, kinds } => {
                let irregular = irregular.and_then(Form::shape_key);
                irregular.into_iter().chain(kinds.iter().map(|kind| kind.key())).collect()
            }
        }
    }

    /// The shape's keys joined into one string, such as `ryanmen+tanki`.
    pub fn key(&self) -> String {
        self.keys().join("+")
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key())
    }
}
