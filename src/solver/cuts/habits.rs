//! Which tile strong players let go first, where the figures do not decide.
//!
//! A cut has some of the [`Trait`]s, and `config/advice.toml` gives each its fitted weight.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::Discard;
use crate::mahjong::{Kind, KindSet, Position, Suit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(in crate::solver) enum Trait {
    /// The cut's points as a share of the best cut's, in percent.
    PercentOfBestPoints,
    ShareOfMostHelpfulTiles,
    LosesAStep,
    LeavesFuriten,
    Dora,
    BesideDora,
    LoneGuestWind,
    LoneRoundWind,
    LoneSeatWind,
    LoneDragon,
    HonourSeenOnce,
    HonourSeenTwice,
    LoneTerminal,
    LoneTwoOrEight,
    LoneMiddle,
    JoinedTerminal,
    JoinedTwoOrEight,
    JoinedMiddle,
    /// A tile three away is held, and so draws the same neighbours.
    SujiOfAHeldTile,
    AlreadyInOwnRiver,
    FromAPair,
    FromAValuePair,
    FromAnOpenEndedShape,
    /// The share of the hand that is of the tile's suit or, for an honour, of the longest suit.
    LengthOfItsSuit,
    LengthOfLongestSuitForAnHonour,
    /// How many of the tiles within two ranks of it are unseen, in tens.
    NeighboursLeft,
    /// How far the round has gone, for an honour, which is kept later as a safe tile.
    LatenessForAnHonour,
    /// Whether the hand has five pairs, in which a middle tile is the worst to wait on.
    MiddleAmongManyPairs,
    HonourAmongManyPairs,
}

#[derive(Deserialize)]
struct File {
    habits: HashMap<String, f32>,
}

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let file = toml::from_str::<File>(include_str!("../../../config/advice.toml"));
    let habits = file.expect("the file is built in, and a test reads it").habits;
    Trait::VARIANTS
        .iter()
        .map(|name| habits.get(<&str>::from(name)).copied().unwrap_or(0.))
        .collect()
});

/// How much strong players like a cut. Only the difference between two cuts means anything.
pub(super) fn liking(position: &Position, all: &[Discard], cut: &Discard, share: f32) -> f32 {
    traits(position, all, cut, share)
        .into_iter()
        .map(|(name, amount)| WEIGHTS[name as usize] * amount)
        .sum()
}

/// The traits of `cut`, which is one of `all` and has this `share` of the best cut's points.
pub(in crate::solver) fn traits(
    position: &Position,
    all: &[Discard],
    cut: &Discard,
    share: f32,
) -> Vec<(Trait, f32)> {
    use Trait::*;
    let Discard { kind, kept, .. } = *cut;
    let dora = &position.situation().dora;
    let is_red = position.rules().red_fives && position.hand().tile_to_cut(kind).is_red();
    let is_closest = cut.shanten == all[0].shanten;
    let has_many_pairs = kept.at_least(2).len() >= 5;
    let mut traits = vec![
        (PercentOfBestPoints, 100. * (share - 1.)),
        (
            ShareOfMostHelpfulTiles,
            if is_closest { cut.left as f32 / all[0].left.max(1) as f32 } else { 1. },
        ),
        (LosesAStep, f32::from(!is_closest)),
        (LeavesFuriten, f32::from(!cut.furiten.is_empty())),
        (Dora, f32::from(is_red || dora.contains(&kind))),
        (AlreadyInOwnRiver, f32::from(!position.furiten(kind.into()).is_empty())),
        (FromAPair, f32::from(kept.get(kind) > 0)),
    ];
    if kind.suit().is_numbered() {
        traits.extend(of_a_number(position, cut));
        traits.push((
            MiddleAmongManyPairs,
            f32::from(has_many_pairs && (3..=7).contains(&kind.rank())),
        ));
    } else {
        traits.extend(of_an_honour(position, cut));
        traits.push((HonourAmongManyPairs, f32::from(has_many_pairs)));
    }
    traits
}

fn of_a_number(position: &Position, &Discard { kind, kept, .. }: &Discard) -> [(Trait, f32); 6] {
    use Trait::*;
    let held = kept.at_least(1);
    let dora = &position.situation().dora;
    let within_two = at_steps(kind, &[-2, -1, 0, 1, 2]);
    let is_joined = !(held & within_two).is_empty();
    let class = match (is_joined, kind.rank()) {
        (false, 1 | 9) => LoneTerminal,
        (false, 2 | 8) => LoneTwoOrEight,
        (false, _) => LoneMiddle,
        (true, 1 | 9) => JoinedTerminal,
        (true, 2 | 8) => JoinedTwoOrEight,
        (true, _) => JoinedMiddle,
    };
    let is_beside_dora = dora.iter().any(|&dora| dora != kind && within_two.contains(dora));
    let holds_its_suji = !(held & at_steps(kind, &[-3, 3])).is_empty();
    let neighbours = held & at_steps(kind, &[-1, 1]);
    let is_open_ended = !kind.is_orphan() && neighbours.iter().any(|other| !other.is_orphan());
    [
        (class, 1.),
        (BesideDora, f32::from(is_beside_dora)),
        (SujiOfAHeldTile, f32::from(holds_its_suji)),
        (FromAnOpenEndedShape, f32::from(kept.get(kind) == 0 && is_open_ended)),
        (LengthOfItsSuit, f32::from(kept.suit(kind.suit()).len()) / kept.len() as f32),
        (NeighboursLeft, position.total_left(within_two) as f32 / 10.),
    ]
}

/// The kinds that are so many ranks from `kind`, as far as its suit has them.
fn at_steps(kind: Kind, steps: &[i8]) -> KindSet {
    steps.iter().filter_map(|&by| kind.step(by)).collect()
}

fn of_an_honour(position: &Position, &Discard { kind, kept, .. }: &Discard) -> [(Trait, f32); 8] {
    use Trait::*;
    let situation = position.situation();
    let is_seat = kind == situation.seat.kind();
    let is_round = kind == situation.round.kind();
    let is_dragon = kind.rank() >= 5;
    let is_lone = kept.get(kind) == 0;
    let has_value = is_seat || is_round || is_dragon;
    let seen = position.hand().left(kind) - position.left(kind);
    let longest = Suit::NUMBERED.into_iter().map(|suit| kept.suit(suit).len()).max().unwrap_or(0);
    [
        (if is_lone { LoneGuestWind } else { FromAValuePair }, f32::from(is_lone != has_value)),
        (LoneSeatWind, f32::from(is_lone && is_seat)),
        (LoneRoundWind, f32::from(is_lone && is_round)),
        (LoneDragon, f32::from(is_lone && is_dragon)),
        (HonourSeenOnce, f32::from(seen == 1)),
        (HonourSeenTwice, f32::from(seen >= 2)),
        (
            LengthOfLongestSuitForAnHonour,
            f32::from(longest + kept.suit(Suit::Honour).len()) / kept.len() as f32,
        ),
        (LatenessForAnHonour, 1. - f32::from(position.draws()) / 17.),
    ]
}
