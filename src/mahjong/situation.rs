//! The circumstances of a win: what the words say, and the usual where they are silent.

use super::{Flag, Hand, Kind, RuleSet, Tile, WinBy, Wind, Words};

/// Circumstances that agree with each other and with a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    flags: Vec<Flag>,
    pub win_by: WinBy,
    pub seat: Wind,
    pub round: Wind,
    pub dora: Vec<Kind>,
    pub ura: Vec<Kind>,
    /// Dora of which only the number is known, beside any that are named.
    pub dora_count: u8,
    pub ura_count: u8,
    /// How many red fives the hand was said to have, beside being written with any.
    pub red_count: u8,
    pub kita: u8,
    pub honba: u8,
    pub sticks: u8,
}

impl Situation {
    /// What the words say, with the usual in place of what they leave out.
    pub fn of(words: &Words, rules: &RuleSet) -> Self {
        let mut flags = words.flags.clone();
        flags.sort();
        flags.dedup();
        let usual_seat = if flags.contains(&Flag::Tenhou) { Wind::East } else { Wind::South };
        Self {
            win_by: flags.iter().find_map(|flag| flag.win_by()).unwrap_or(WinBy::Ron),
            flags,
            seat: words.seat.unwrap_or(usual_seat),
            round: words.round.unwrap_or(Wind::East),
            dora: dora(&words.dora, &words.table.indicators, rules),
            ura: dora(&words.ura, &words.table.ura_indicators, rules),
            dora_count: words.dora_count.unwrap_or(0),
            ura_count: words.ura_count.unwrap_or(0),
            red_count: words.red_count.unwrap_or(0),
            kita: words.table.kita.unwrap_or(0),
            sticks: words.sticks.unwrap_or(0),
            honba: words.honba.unwrap_or(0),
        }
    }

    /// The same circumstances with `hand` won the given way, less the words that then cannot hold.
    pub fn won(&self, win_by: WinBy, hand: &Hand) -> Self {
        let mut won = Self { win_by, ..self.clone() };
        won.flags.retain(|flag| flag.win_by().is_none_or(|only| only == win_by));
        if hand.drawn().is_some_and(|tile| hand.left(tile.kind()) < 3) {
            won.flags.retain(|&flag| flag != Flag::Chankan);
        }
        won
    }

    pub fn won_by(self, win_by: WinBy) -> Self {
        Self { win_by, ..self }
    }

    /// A tsumo at this table with no luck or bonus, and with riichi if the hand is closed.
    pub fn plain_tsumo(&self, is_closed: bool) -> Self {
        Self {
            flags: Vec::from_iter(is_closed.then_some(Flag::Riichi)),
            win_by: WinBy::Tsumo,
            ura: Vec::new(),
            dora_count: 0,
            ura_count: 0,
            red_count: 0,
            honba: 0,
            sticks: 0,
            ..self.clone()
        }
    }

    pub fn in_seat(&self, seat: Wind) -> Self {
        Self { seat, ..self.clone() }
    }

    pub fn in_round(&self, round: Wind) -> Self {
        Self { round, ..self.clone() }
    }

    pub fn without_honba(&self) -> Self {
        Self { honba: 0, ..self.clone() }
    }

    pub fn with_riichi(&self) -> Self {
        Self { flags: [&self.flags[..], &[Flag::Riichi]].concat(), ..self.clone() }
    }

    pub fn flags(&self) -> impl Iterator<Item = Flag> {
        self.flags.iter().copied()
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub fn is_riichi(&self) -> bool {
        self.flags().any(Flag::is_riichi)
    }

    pub fn is_dealer(&self) -> bool {
        self.seat == Wind::East
    }
}

/// A dora that is both named and shown by an indicator is one dora.
fn dora(named: &[Kind], indicators: &[Tile], rules: &RuleSet) -> Vec<Kind> {
    let (mut unshown, mut dora) = (named.to_vec(), Vec::new());
    for shown in indicators.iter().map(|tile| rules.dora_after(tile.kind())) {
        unshown.iter().position(|&kind| kind == shown).map(|at| unshown.remove(at));
        dora.push(shown);
    }
    [dora, unshown].concat()
}
