//! All that a player knows, before and after it is checked.

use super::notation::Style;
use super::{Contradiction, Hand, RuleSet, Situation, Words};

/// A hand and the words that came with it, which may not agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub hand: Hand,
    pub words: Words,
    /// How the hand was written, and so how to write it back.
    pub style: Style,
}

impl Setup {
    /// The hand as it was read, to show to whoever typed it.
    pub fn written(&self) -> String {
        self.style.hand(&self.hand)
    }

    pub fn validate(&self, rules: RuleSet) -> Result<Position, Contradiction> {
        let situation = Situation::new(&self.words, &self.hand)?;
        Ok(Position { setup: self.clone(), situation, rules })
    }
}

/// A setup that could really be on a table, under a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    setup: Setup,
    situation: Situation,
    rules: RuleSet,
}

impl Position {
    /// A hand of which nothing else is known.
    pub fn of(hand: Hand, style: Style) -> Self {
        let setup = Setup { hand, words: Words::default(), style };
        Self { situation: Situation::of(&setup.words), setup, rules: RuleSet::default() }
    }

    pub const fn hand(&self) -> &Hand {
        &self.setup.hand
    }

    pub const fn style(&self) -> Style {
        self.setup.style
    }

    /// What was said, as opposed to assumed.
    pub const fn words(&self) -> &Words {
        &self.setup.words
    }

    pub const fn situation(&self) -> &Situation {
        &self.situation
    }

    pub const fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn written(&self) -> String {
        self.setup.written()
    }
}
