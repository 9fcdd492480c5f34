//! The circumstances of a win: the words beside the hand, with defaults filled in.

use super::{Flag, Hand, Kind, RuleSet, Tile, WinBy, Wind, Words};

/// The circumstances of a win. Those of a `Position` agree with each other and with its hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    flags: Vec<Flag>,
    pub win_by: WinBy,
    pub seat: Wind,
    pub round: Wind,
    pub dora: Vec<Kind>,
    pub ura: Vec<Kind>,
    /// Dora that were given as a number, as in `dora 2`. Scoring adds them to the tiles in `dora`.
    pub dora_count: u8,
    pub ura_count: u8,
    /// The number of red fives given as in `aka 2`, which includes any that are written as red.
    pub red_count: u8,
    pub kita: u8,
    pub honba: u8,
    pub sticks: u8,
}

impl Situation {
    /// Builds the situation from `words`. The default is a ron by the South seat in the East round.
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

    /// The situation if `hand` wins by `win_by`, without the flags that such a win rules out.
    pub fn won(&self, win_by: WinBy, hand: &Hand) -> Self {
        let mut won = Self { win_by, ..self.clone() };
        won.flags.retain(|flag| flag.win_by().is_none_or(|only| only == win_by));
        if hand.drawn().is_some_and(|tile| hand.left(tile.kind()) < 3) {
            won.flags.retain(|&flag| flag != Flag::Chankan);
        }
        won
    }

    #[cfg(feature = "bot")]
    pub fn won_by(self, win_by: WinBy) -> Self {
        Self { win_by, ..self }
    }

    /// The situation of a plain tsumo: the winds, dora tiles and kita stay, and a closed hand is in
    /// riichi. Other flags, ura dora, dora given by number, honba and sticks are dropped.
    #[cfg(feature = "bot")]
    pub fn plain_tsumo(&self, is_closed: bool) -> Self {
        Self {
            flags: if is_closed { vec![Flag::Riichi] } else { Vec::new() },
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

    #[cfg(feature = "bot")]
    pub fn without_honba(&self) -> Self {
        Self { honba: 0, ..self.clone() }
    }

    #[cfg(feature = "bot")]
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

    /// Whether a triplet of `kind` is a yaku for the player.
    #[cfg(feature = "bot")]
    pub fn is_a_value_honour(&self, kind: Kind) -> bool {
        let is_a_dragon = !kind.suit().is_numbered() && kind.rank() >= 5;
        is_a_dragon || kind == self.seat.kind() || kind == self.round.kind()
    }

    pub fn is_dealer(&self) -> bool {
        self.seat == Wind::East
    }
}

/// Merges the `named` dora with the dora that `indicators` show. A dora in both counts once.
fn dora(named: &[Kind], indicators: &[Tile], rules: &RuleSet) -> Vec<Kind> {
    let mut unshown = named.to_vec();
    let mut dora = Vec::new();
    for indicator in indicators {
        let shown = rules.dora_after(indicator.kind());
        if let Some(at) = unshown.iter().position(|&kind| kind == shown) {
            unshown.remove(at);
        }
        dora.push(shown);
    }
    dora.extend(unshown);
    dora
}
