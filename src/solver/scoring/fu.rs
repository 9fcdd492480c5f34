//! Where the fu of a win come from.

use super::split::{Split, Triplet};
use crate::mahjong::{Kind, RuleSet, Situation, Suit, WinBy};
use crate::solver::{Form, WaitKind};

/// One source of fu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fu {
    Base,
    SevenPairs,
    ClosedRon,
    Tsumo,
    Triplet(Triplet),
    Pair(Kind),
    Wait(WaitKind),
    /// The 10 fu that raise an open hand with no other fu from 20 to 30.
    OpenMinimum,
}

impl Fu {
    /// The name in JSON, and after `fu-` in the locales.
    #[cfg(feature = "bot")]
    pub const fn key(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::SevenPairs => "seven-pairs",
            Self::ClosedRon => "closed-ron",
            Self::Tsumo => "tsumo",
            Self::Triplet(Triplet { is_kan, is_open, .. }) => match (is_kan, is_open) {
                (false, true) => "open-triplet",
                (false, false) => "concealed-triplet",
                (true, true) => "open-kan",
                (true, false) => "concealed-kan",
            },
            Self::Pair(_) => "pair",
            Self::Wait(kind) => kind.key(),
            Self::OpenMinimum => "open-minimum",
        }
    }

    /// The kind of the triplet or pair that earns these fu.
    #[cfg(feature = "bot")]
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Triplet(Triplet { kind, .. }) | Self::Pair(kind) => Some(kind),
            _ => None,
        }
    }
}

/// Calls `note` with each source of fu and its amount, and gives the total as it is scored.
pub(super) fn count(
    split: &Split,
    is_pinfu: bool,
    situation: &Situation,
    rules: &RuleSet,
    note: impl FnMut(Fu, u8),
) -> u8 {
    let mut tally = Tally { total: 0, note };
    if split.form == Form::SevenPairs {
        tally.add(Fu::SevenPairs, 25);
        return tally.total;
    }
    if split.form == Form::ThirteenOrphans {
        tally.add(Fu::Base, 30);
        return tally.total;
    }

    tally.add(Fu::Base, 20);
    if situation.win_by == WinBy::Ron && split.is_closed {
        tally.add(Fu::ClosedRon, 10);
    }
    if situation.win_by == WinBy::Tsumo && !is_pinfu {
        tally.add(Fu::Tsumo, 2);
    }
    for triplet in split.triplets() {
        tally.add(Fu::Triplet(triplet), triplet_fu(triplet));
    }
    if let Some(pair) = split.pair {
        tally.add(Fu::Pair(pair), pair_fu(pair, situation, rules));
    }
    if !matches!(split.wait, WaitKind::Ryanmen | WaitKind::Shanpon) {
        tally.add(Fu::Wait(split.wait), 2);
    }
    if tally.total == 20 && !split.is_closed {
        tally.add(Fu::OpenMinimum, 10);
    }
    tally.total.next_multiple_of(10)
}

/// A running total, which tells `note` of each source that adds to it.
struct Tally<Note> {
    total: u8,
    note: Note,
}

impl<Note: FnMut(Fu, u8)> Tally<Note> {
    fn add(&mut self, source: Fu, fu: u8) {
        if fu > 0 {
            (self.note)(source, fu);
            self.total += fu;
        }
    }
}

fn triplet_fu(Triplet { kind, is_kan, is_open }: Triplet) -> u8 {
    let doublings = u8::from(kind.is_orphan()) + u8::from(!is_open) + 2 * u8::from(is_kan);
    2 << doublings
}

pub(super) fn pair_fu(pair: Kind, situation: &Situation, rules: &RuleSet) -> u8 {
    let is_dragon = pair.suit() == Suit::Honour && pair.rank() >= 5;
    match (pair == situation.seat.kind(), pair == situation.round.kind()) {
        (true, true) => rules.double_wind_fu,
        (false, false) if !is_dragon => 0,
        _ => 2,
    }
}
