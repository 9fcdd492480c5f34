//! The words beside a hand, such as `riichi` or `dora=5m`, not yet checked against the hand.

use std::sync::Arc;

use super::{Flag, Kind, KindSet, Meld, RuleSet, RuleSets, Tile, Wind};

/// Everything that was said beside a hand. A field is `None` or empty if it was not mentioned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words {
    pub flags: Vec<Flag>,
    pub seat: Option<Wind>,
    pub round: Option<Wind>,
    /// Which hand of the round it is, from 1 to 4.
    pub round_number: Option<u8>,
    /// The dora themselves. Their indicators are in `table`.
    pub dora: Vec<Kind>,
    pub ura: Vec<Kind>,
    /// The number of dora in the hand, given as in `dora 2` in place of their tiles.
    pub dora_count: Option<u8>,
    pub ura_count: Option<u8>,
    /// How many of the hand's fives are red, any that are written as red included.
    pub red_count: Option<u8>,
    pub honba: Option<u8>,
    pub sticks: Option<u8>,
    /// The yaku that the player claims, by the solver's keys. `yakuhai` stands for any value
    /// triplet.
    pub yaku: Vec<&'static str>,
    /// `Some(true)` for the word `closed`, and `Some(false)` for `open`.
    pub is_closed: Option<bool>,
    /// Whether the hand's value matters, even if it is written as bare digits.
    pub values: bool,
    pub table: Table,
    pub draws: Option<u8>,
    /// Everyone's points, by present seat from East.
    pub scores: Vec<i32>,
    /// How many points the player is behind someone, where the scores are not given.
    pub behind: Option<u32>,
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
    /// The number of North tiles set aside as kita, in a three-player game.
    pub kita: Option<u8>,
    pub threats: Vec<Threat>,
    pub opponents: Vec<Opponent>,
}

/// Another player who is not in riichi. Their tiles are not repeated in `seen`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Opponent {
    pub discards: Vec<Tile>,
    pub melds: Vec<Meld>,
    pub seat: Option<Wind>,
}

impl Opponent {
    pub fn with_discards(discards: Vec<Tile>) -> Self {
        Self { discards, ..Self::default() }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.discards.iter().chain(self.melds.iter().flat_map(Meld::tiles)).copied()
    }
}

/// Another player who is in riichi.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threat {
    /// Their discards in order, ending with the riichi tile, or none if they were not told. These
    /// are not repeated in `seen`.
    pub discards: Vec<Tile>,
    /// Other tiles that they did not win on, such as anyone's discards since the riichi.
    pub passed: Vec<Tile>,
    pub seat: Option<Wind>,
}

impl Threat {
    pub fn with_discards(discards: Vec<Tile>) -> Self {
        Self { discards, ..Self::default() }
    }

    /// The kinds that this player cannot ron, because they would be furiten.
    #[cfg(feature = "bot")]
    pub fn genbutsu(&self) -> KindSet {
        self.discards.iter().chain(&self.passed).map(|tile| tile.kind()).collect()
    }
}

impl Words {
    #[cfg(feature = "bot")]
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_riichi(&self) -> bool {
        self.flags.iter().any(|flag| flag.is_riichi())
    }

    /// Whether this round may be the game's last, and the scores and the player's seat are known.
    #[cfg(feature = "bot")]
    pub fn has_closing_scores(&self) -> bool {
        let is_last = match self.round {
            None | Some(Wind::East) => false,
            Some(Wind::South) => {
                self.round_number.is_some_and(|number| usize::from(number) >= self.scores.len())
            }
            Some(Wind::West | Wind::North) => true,
        };
        is_last && self.seat.is_some_and(|seat| (seat as usize) < self.scores.len())
    }

    /// A copy that keeps only the words that change which tiles are left to draw.
    #[cfg(feature = "bot")]
    pub fn about_tiles(&self) -> Self {
        let table = Table { ura_indicators: Vec::new(), ..self.table.clone() };
        Self { table, rules: self.rules.clone(), sanma: self.sanma, ..Self::default() }
    }

    /// The rule set that the words name, or else the usual set. `None` if the name is
    /// unknown.
    pub fn rule_set(&self, rule_sets: &RuleSets) -> Option<Arc<RuleSet>> {
        let named = match &self.rules {
            Some(name) => rule_sets.find(name)?,
            None => Arc::clone(rule_sets.usual()),
        };
        Some(if self.sanma { named.for_three() } else { named })
    }
}

impl Table {
    #[cfg(feature = "bot")]
    pub fn has_other_players(&self) -> bool {
        !self.threats.is_empty() || !self.opponents.is_empty()
    }

    /// The seat of each other player, where it was told.
    pub fn seats(&self) -> impl Iterator<Item = Wind> {
        let of_threats = self.threats.iter().filter_map(|threat| threat.seat);
        of_threats.chain(self.opponents.iter().filter_map(|opponent| opponent.seat))
    }

    #[cfg(feature = "bot")]
    pub fn forget_seats(&mut self) {
        for threat in &mut self.threats {
            threat.seat = None;
        }
        for opponent in &mut self.opponents {
            opponent.seat = None;
        }
    }

    /// Keeps the tiles of the players who are not in riichi only as seen.
    #[cfg(feature = "bot")]
    pub fn forget_opponents(&mut self) {
        for opponent in std::mem::take(&mut self.opponents) {
            self.seen.extend(opponent.tiles());
        }
        self.seen.sort();
    }

    /// Every tile in sight.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.tiles().map(Tile::kind)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        let lists = [&self.river, &self.seen, &self.indicators, &self.ura_indicators];
        let kita = std::iter::repeat_n(Wind::North.kind().into(), self.kita.unwrap_or(0).into());
        let riichi_rivers = self.threats.iter().map(|threat| &threat.discards);
        let opponents = self.opponents.iter().flat_map(Opponent::tiles);
        lists.into_iter().chain(riichi_rivers).flatten().copied().chain(opponents).chain(kita)
    }

    /// Like [`Self::kinds`], with one copy of each kind that was passed and shows nowhere else,
    /// not even in the player's own `melds`.
    pub fn known_kinds(&self, melds: &[Meld]) -> impl Iterator<Item = Kind> {
        let passed = self.threats.iter().flat_map(|threat| &threat.passed);
        let mut unshown: KindSet = passed.map(|tile| tile.kind()).collect();
        if !unshown.is_empty() {
            let melded = melds.iter().flat_map(Meld::tiles).map(|tile| tile.kind());
            unshown = unshown - self.kinds().chain(melded).collect();
        }
        self.kinds().chain(unshown.iter())
    }
}
