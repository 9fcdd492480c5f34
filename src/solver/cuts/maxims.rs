//! The rules that a book gives for which tile goes first. They order the cuts that the figures
//! leave close, and those of a hand that is too far from ready for figures.

use strum::VariantArray;

use super::Discard;
use crate::mahjong::{Kind, KindSet, Position, Suit};

/// So many tiles of one suit and of honours are played as a flush.
const FEWEST_OF_A_FLUSH: u8 = 11;
/// With so few draws left, a safe honour is worth more than a number that the hand does not need.
const DRAWS_FROM_THE_MIDGAME: u8 = 9;

/// An earlier maxim overrules a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Maxim {
    KeepTheStep,
    AvoidFuriten,
    KeepDora,
    KeepToTheFlush,
    KeepAValuePair,
    CutWhatStandsAlone,
}

/// How well a cut keeps each [`Maxim`], in their order. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Marks([i32; Maxim::VARIANTS.len()]);

/// What a tile is to the hand, in the order in which such tiles are let go.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    /// An honour that is no yaku, or that can no longer become a triplet.
    IdleHonour,
    /// A lone one beside a four, or nine beside a six, which takes the same neighbours.
    CoveredTerminal,
    LoneTerminal,
    ValueHonour,
    LoneTwoOrEight,
    LoneMiddle,
    /// An idle honour that is kept to fold with.
    SafeHonour,
    InAShape,
}

impl Marks {
    pub fn of(position: &Position, cut: &Discard) -> Self {
        Self(std::array::from_fn(|at| mark(Maxim::VARIANTS[at], position, cut)))
    }

    /// The maxim by which this cut beats the `rival`, if one does.
    pub fn lead_over(self, rival: Self) -> Option<Maxim> {
        let first = self.0.iter().zip(rival.0).position(|(&ours, theirs)| ours != theirs)?;
        if self < rival { Some(Maxim::VARIANTS[first]) } else { None }
    }
}

fn mark(maxim: Maxim, position: &Position, cut: &Discard) -> i32 {
    let kind = cut.kind;
    match maxim {
        Maxim::KeepTheStep => cut.shanten.into(),
        Maxim::AvoidFuriten => (!cut.furiten.is_empty()).into(),
        Maxim::KeepDora => {
            let is_red = position.rules().red_fives && position.hand().tile_to_cut(kind).is_red();
            (is_red || position.situation().dora.contains(&kind)).into()
        }
        Maxim::KeepToTheFlush => is_of_a_flush(position, kind).into(),
        Maxim::KeepAValuePair => {
            let can_be_called = cut.kept.get(kind) == 1 && position.left(kind) > 0;
            (can_be_called && position.situation().is_a_value_honour(kind)).into()
        }
        Maxim::CutWhatStandsAlone => use_of(position, cut) as i32,
    }
}

fn is_of_a_flush(position: &Position, kind: Kind) -> bool {
    let hand = position.hand();
    for suit in Suit::NUMBERED {
        let fitting = [suit, Suit::Honour];
        let mut melds = hand.melds().iter();
        let has_fitting_melds = melds.all(|meld| fitting.contains(&meld.tiles()[0].kind().suit()));
        let concealed = hand.counts().suit(suit).len() + hand.counts().suit(Suit::Honour).len();
        if has_fitting_melds && concealed + 3 * hand.melds().len() as u8 >= FEWEST_OF_A_FLUSH {
            return fitting.contains(&kind.suit());
        }
    }
    false
}

fn use_of(position: &Position, &Discard { kind, kept, .. }: &Discard) -> Use {
    let held = kept.at_least(1);
    if !(held & at_steps(kind, &[-2, -1, 0, 1, 2])).is_empty() {
        return Use::InAShape;
    }
    match (kind.suit(), kind.rank()) {
        (Suit::Honour, _) => use_of_a_lone_honour(position, kind),
        (_, 1 | 9) if !(held & at_steps(kind, &[-3, 3])).is_empty() => Use::CoveredTerminal,
        (_, 1 | 9) => Use::LoneTerminal,
        (_, 2 | 8) => Use::LoneTwoOrEight,
        _ => Use::LoneMiddle,
    }
}

fn use_of_a_lone_honour(position: &Position, kind: Kind) -> Use {
    let left = position.left(kind);
    if left < 3 && position.draws() <= DRAWS_FROM_THE_MIDGAME {
        Use::SafeHonour
    } else if position.situation().is_a_value_honour(kind) && left >= 2 {
        Use::ValueHonour
    } else {
        Use::IdleHonour
    }
}

/// An inner tile has more neighbours, which the search does not follow to the end.
pub(super) fn steps_from_the_edge(kind: Kind) -> u8 {
    if kind.suit() == Suit::Honour { 0 } else { kind.rank().min(10 - kind.rank()) }
}

/// The kinds that are so many ranks from `kind`, as far as its suit has them.
fn at_steps(kind: Kind, steps: &[i8]) -> KindSet {
    steps.iter().filter_map(|&by| kind.step(by)).collect()
}
