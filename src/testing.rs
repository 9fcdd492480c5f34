//! Seeded generators for the property tests.

#[path = "../tests/logs/mod.rs"]
pub mod logs;
#[path = "../tests/screens/mod.rs"]
pub mod screens;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::mahjong::{Call, Hand, Kind, KindSet, Meld, Tile};
use crate::solver::Group;

/// The same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_tile() -> impl Strategy<Value = Tile> {
    let kinds: Vec<Kind> = KindSet::ALL.iter().collect();
    (prop::sample::select(kinds), any::<bool>())
        .prop_map(|(kind, red)| Tile::from(kind).reddened().filter(|_| red).unwrap_or(kind.into()))
}

/// A group's tiles, and how it is called if it is.
fn any_set() -> impl Strategy<Value = (Vec<Tile>, Option<Call>)> {
    (any_tile(), 0..12).prop_map(|(tile, way)| {
        let is_run = way % 2 == 0 && tile.kind().step(2).is_some();
        let group = if is_run { Group::Run(tile.kind()) } else { Group::Triplet(tile.kind()) };
        let mut tiles = group.kinds().map(Tile::from).to_vec();
        tiles[0] = tile;
        let call = match way {
            0 if is_run => Some(Call::Chi),
            1 => Some(Call::Pon),
            3 => Some(Call::Kan),
            5 => Some(Call::Ankan),
            _ => None,
        };
        tiles.resize(call.map_or(3, Call::size), tile.kind().into());
        (tiles, call)
    })
}

/// A complete hand with `groups` groups, as its concealed tiles and melds.
fn complete(
    groups: impl Into<prop::collection::SizeRange>,
) -> impl Strategy<Value = (Vec<Tile>, Vec<Meld>)> {
    let parts = (prop::collection::vec(any_set(), groups), any_tile());
    parts.prop_flat_map(|(sets, pair)| {
        let melds = sets.iter().filter_map(|(tiles, call)| Meld::new((*call)?, tiles));
        let concealed =
            sets.iter().filter(|(_, call)| call.is_none()).flat_map(|(tiles, _)| tiles.clone());
        let concealed: Vec<Tile> = concealed.chain([pair, pair.kind().into()]).collect();
        (Just(concealed).prop_shuffle(), Just(melds.collect()))
    })
}

/// A whole winning hand with its winning tile.
pub fn any_win() -> impl Strategy<Value = Hand> {
    complete(4).prop_filter_map("five copies", |(mut concealed, melds)| {
        let drawn = concealed.pop();
        Hand::new(concealed, melds, drawn).ok()
    })
}

/// A hand of any size, from complete to a few tiles away.
pub fn any_hand() -> impl Strategy<Value = Hand> {
    let noise = prop::collection::vec(any_tile(), 0..3);
    (complete(0..=4), noise, 0..3).prop_filter_map(
        "five copies",
        |((mut concealed, melds), noise, way)| {
            concealed.iter_mut().zip(noise).for_each(|(tile, other)| *tile = other);
            let last = if way == 0 { None } else { concealed.pop() };
            Hand::new(concealed, melds, last.filter(|_| way == 1)).ok()
        },
    )
}

/// Every hand of `size` circles.
pub fn one_suit_hands(size: usize) -> Vec<Hand> {
    let mut hands = vec![Vec::new()];
    for kind in crate::mahjong::Suit::Pin.kinds() {
        let longer = |hand: Vec<Kind>| {
            (0..=4).map(move |copies| [hand.clone(), vec![kind; copies]].concat())
        };
        hands = hands.into_iter().flat_map(longer).filter(|hand| hand.len() <= size).collect();
    }
    hands
        .into_iter()
        .filter(|hand| hand.len() == size)
        .map(|hand| Hand::from_kinds(hand).unwrap())
        .collect()
}
