//! What was said beside a hand, not yet checked against it.

use std::sync::Arc;

use super::{Flag, Kind, RuleBook, RuleSet, Tile, Wind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words {
    pub flags: Vec<Flag>,
    pub seat: Option<Wind>,
    pub round: Option<Wind>,
    /// The bonus tiles themselves.
    pub dora: Vec<Kind>,
    pub ura: Vec<Kind>,
    /// For whoever knows only how many they have.
    pub dora_count: Option<u8>,
    pub ura_count: Option<u8>,
    /// How many of the hand's fives are red, any that are written as red included.
    pub red_count: Option<u8>,
    pub honba: Option<u8>,
    pub sticks: Option<u8>,
    /// Yaku that the player believes they have, as the solver names them. `yakuhai` is any of those.
    pub yaku: Vec<&'static str>,
    /// The words `closed` and `open`.
    pub is_closed: Option<bool>,
    /// The word `values`, which asks for nothing else.
    pub values: bool,
    pub table: Table,
    pub draws: Option<u8>,
    /// A rule set's name, in lower case.
    pub rules: Option<String>,
    pub sanma: bool,
}

/// The tiles in sight outside the hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table {
    /// The player's own discards.
    pub river: Vec<Tile>,
    /// Others' discards and melds.
    pub seen: Vec<Tile>,
    pub indicators: Vec<Tile>,
    pub ura_indicators: Vec<Tile>,
    /// Norths set aside.
    pub kita: Option<u8>,
}

impl Words {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Only the words that change which tiles are left.
    pub fn about_tiles(&self) -> Self {
        let table = Table { ura_indicators: Vec::new(), ..self.table.clone() };
        Self { table, rules: self.rules.clone(), sanma: self.sanma, ..Self::default() }
    }

    /// The rules that the words name, or else the usual ones. An unknown name gives none.
    pub fn rule_set(&self, book: &RuleBook) -> Option<Arc<RuleSet>> {
        let named = match &self.rules {
            Some(name) => book.find(name)?,
            None => Arc::clone(book.usual()),
        };
        Some(if self.sanma { named.for_three() } else { named })
    }
}

impl Table {
    /// Every tile in sight.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        let lists = [&self.river, &self.seen, &self.indicators, &self.ura_indicators];
        let kita = std::iter::repeat_n(Wind::North.kind(), self.kita.unwrap_or(0).into());
        lists.into_iter().flatten().map(|tile| tile.kind()).chain(kita)
    }
}
