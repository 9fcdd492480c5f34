//! All that a player knows, before and after it is checked.

use std::sync::Arc;

use super::notation::Style;
use super::{
    Contradiction, Hand, Kind, KindSet, RuleBook, RuleSet, Situation, Table, Words, contradiction,
};

/// A hand and the words that came with it, which may not agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub hand: Hand,
    pub words: Words,
    /// How the hand was written, and so how to write it back.
    pub style: Style,
}

impl Setup {
    pub fn validate(&self, book: &RuleBook) -> Result<Position, Contradiction> {
        let rules =
            self.words.rule_set(book).ok_or_else(|| Contradiction::UnknownRules(book.names()))?;
        contradiction::under_rules(&self.hand, &self.words, &rules).map_or(Ok(()), Err)?;
        contradiction::of_copies(&self.hand, &self.words).map_or(Ok(()), Err)?;
        let situation = Situation::of(&self.words, &rules);
        contradiction::of_win(&self.hand, &self.words, &situation).map_or(Ok(()), Err)?;
        Ok(Position {
            setup: self.clone(),
            situation,
            has_usual_rules: rules == *book.usual(),
            rules,
        })
    }
}

/// A setup that could really be on a table, under a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    setup: Setup,
    situation: Situation,
    rules: Arc<RuleSet>,
    has_usual_rules: bool,
}

impl Position {
    /// A hand of which nothing else is known.
    pub fn of(hand: Hand, style: Style) -> Self {
        let setup = Setup { hand, words: Words::default(), style };
        let rules = Arc::clone(RuleBook::default().usual());
        Self { situation: Situation::of(&setup.words, &rules), setup, rules, has_usual_rules: true }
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

    pub const fn rules(&self) -> &Arc<RuleSet> {
        &self.rules
    }

    /// Whether the rules go without saying where it was asked.
    pub const fn has_usual_rules(&self) -> bool {
        self.has_usual_rules
    }

    pub const fn table(&self) -> &Table {
        &self.setup.words.table
    }

    /// How many tiles of `kind` the player cannot see.
    pub fn left(&self, kind: Kind) -> u8 {
        let in_sight = self.table().kinds().filter(|&it| it == kind).count() as u8;
        if self.rules.has(kind) { self.hand().left(kind) - in_sight } else { 0 }
    }

    pub fn total_left(&self, kinds: KindSet) -> u32 {
        kinds.iter().map(|kind| u32::from(self.left(kind))).sum()
    }

    /// How many more tiles the player will draw: as said, or else by the length of their river.
    pub fn draws(&self) -> u8 {
        self.words().draws.unwrap_or(match self.table().river.len() {
            0 => 12,
            turns => 17_usize.saturating_sub(turns).max(1) as u8,
        })
    }

    /// Those of `waits` that the player has discarded. With any, they cannot win by ron.
    pub fn furiten(&self, waits: KindSet) -> KindSet {
        waits & self.table().river.iter().map(|tile| tile.kind()).collect()
    }
}
