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
    mut note: impl FnMut(Fu, u8),
) -> u8 {
    let mut total = 0;
    let mut add = |source, fu| {
        if fu > 0 {
            note(source, fu);
        }
        total += fu;
        total
    };
    match split.form {
        Form::SevenPairs => return add(Fu::SevenPairs, 25),
        Form::ThirteenOrphans => return add(Fu::Base, 30),
        Form::Standard => add(Fu::Base, 20),
    };
    match situation.win_by {
        WinBy::Ron => add(Fu::ClosedRon, if split.is_closed { 10 } else { 0 }),
        WinBy::Tsumo => add(Fu::Tsumo, if is_pinfu { 0 } else { 2 }),
    };
    for triplet in split.triplets() {
        add(Fu::Triplet(triplet), triplet_fu(triplet));
    }
    if let Some(pair) = split.pair {
        add(Fu::Pair(pair), pair_fu(pair, situation, rules));
    }
    let waits_on_one_kind = !matches!(split.wait, WaitKind::Ryanmen | WaitKind::Shanpon);
    match add(Fu::Wait(split.wait), if waits_on_one_kind { 2 } else { 0 }) {
        20 if !split.is_closed => add(Fu::OpenMinimum, 10),
        sum => sum.next_multiple_of(10),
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
