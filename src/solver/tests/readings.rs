use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::reference::{self, Split};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, Tile, hand, kinds};
use crate::solver::{Form, Reading, WaitKind, readings, sorted_readings, waits};
use crate::testing::{any_hand, one_suit_hands, seeded};

fn texts(typed: &str, style: Style) -> Vec<String> {
    let hand = hand(typed);
    sorted_readings(&hand, style).iter().map(|reading| reading.write(&hand, style)).collect()
}

fn standard(hand: &Hand) -> Vec<Reading> {
    readings(hand).into_iter().filter(|reading| reading.form() == Form::Standard).collect()
}

/// The complete split that a reading becomes when it gets `tile`.
fn completed(hand: &Hand, reading: &Reading, tile: Option<Kind>) -> Split {
    let layout = reading.layout(hand);
    let last: Vec<Tile> = layout.waiting.into_iter().chain(tile.map(Tile::from)).collect();
    let indexes = |set: Vec<Tile>| {
        let mut indexes: Vec<usize> = set.iter().map(|tile| tile.kind().index()).collect();
        indexes.sort();
        indexes
    };
    let mut sets: Split = layout
        .finished
        .into_iter()
        .chain([last])
        .filter(|set| !set.is_empty())
        .map(indexes)
        .collect();
    sets.sort();
    sets
}

/// The readings are distinct, and complete to exactly the splits that the reference method finds.
fn assert_matches_reference(hand: &Hand) {
    let (found, copies) = (standard(hand), reference::copies(hand));
    let distinct: HashSet<String> = found.iter().map(|reading| reading.text(hand)).collect();
    assert_eq!(distinct.len(), found.len(), "{hand}");
    if hand.has_extra_tile() {
        let splits: BTreeSet<Split> = found.iter().map(|it| completed(hand, it, None)).collect();
        return assert_eq!(splits, reference::splits(&copies), "{hand}");
    }
    let needs = crate::solver::needed_by(&found);
    assert_eq!(needs, reference::standard_needs(&copies), "{hand}");
    for kind in needs.iter() {
        let mut more = copies;
        more[kind.index()] += 1;
        let waiting = found.iter().filter(|reading| reading.needs().contains(kind));
        let splits: BTreeSet<Split> = waiting.map(|it| completed(hand, it, Some(kind))).collect();
        assert_eq!(splits, reference::splits(&more), "{hand} +{kind}");
    }
}

#[test]
fn the_one_suit_hands_of_13_tiles_add_up() {
    let hands = one_suit_hands(13);
    let (mut with_readings, mut total, mut by_waits) = (0, 0, [0; 10]);
    for hand in &hands {
        let count = standard(hand).len();
        with_readings += usize::from(count > 0);
        total += count;
        by_waits[waits(hand).len()] += 1;
    }
    assert_eq!((hands.len(), with_readings, total), (93_600, 40_746, 113_007));
    assert_eq!(by_waits, [53404, 14193, 14493, 6739, 2948, 1335, 392, 79, 16, 1]);
    hands.iter().step_by(23).for_each(assert_matches_reference);
}

#[test]
fn the_one_suit_hands_of_14_tiles_add_up() {
    let hands = one_suit_hands(14);
    assert_eq!(hands.iter().filter(|hand| !standard(hand).is_empty()).count(), 13_259);
    hands.iter().for_each(assert_matches_reference);
}

#[test]
fn readings_are_written_as_documented() {
    assert_eq!(texts("1112224588899", Style::BARE), ["(111)(222)(888)(99)[45]"]);
    assert_eq!(texts("1122334455778", Style::BARE), ["(11)(22)(33)(44)(55)(77)[8]"]);
    assert_eq!(texts("456p11z23m pon 777z", Style::SUITED), ["(456p)(11z)[23m] pon 777z"]);
    assert_eq!(texts("1122m", Style::SUITED), ["(11m)[22m]", "(22m)[11m]"]);
    assert_eq!(texts("3450m", Style::SUITED), ["(05m)[34m]", "(340m)[5m]"]);
    assert_eq!(texts("119m19p19s123456z", Style::SUITED), ["119m19p19s123456z"]);
    assert_eq!(texts("2223499", Style::BARE), ["(22)(234)[99]", "(222)(99)[34]", "(234)(99)[22]"]);
    assert_eq!(texts("1112345678999", Style::BARE).len(), 11);
    assert_eq!(texts("4445556666777", Style::BARE).len(), 17);
}

#[test]
fn three_of_a_kind_is_not_always_a_triplet() {
    assert_eq!(texts("11123456778899", Style::BARE), ["(11)(123)(456)(789)(789)"]);
    let both_ways = texts("11122233344455", Style::BARE);
    assert!(both_ways.contains(&"(111)(222)(333)(444)(55)".to_owned()));
    assert!(both_ways.contains(&"(123)(123)(123)(444)(55)".to_owned()));
}

#[test]
fn each_wait_has_its_kind() {
    use WaitKind::*;
    for (typed, kind, needs) in [
        ("45m11z", Ryanmen, "36m"),
        ("46m11z", Kanchan, "5m"),
        ("12m11z", Penchan, "3m"),
        ("89m11z", Penchan, "7m"),
        ("123m1z", Tanki, "1z"),
        ("99m11z", Shanpon, "9m"),
    ] {
        let first = sorted_readings(&hand(typed), Style::SUITED)[0];
        assert_eq!((first.wait_kind(), first.needs()), (Some(kind), kinds(needs)), "{typed}");
    }
}

#[test]
fn irregular_forms_have_their_own_rules() {
    assert_eq!(waits(&hand("19m19p19s1234567z")).len(), 13);
    assert_eq!(waits(&hand("19m19p1s12345677z")), kinds("9s"));
    assert_eq!(readings(&hand("19m19p19s12345677z")).len(), 1);
    for not_ready in [
        "2222m3377p1199s1z",
        "222m3377p1199s11z",
        "2277m3377p15z",
        "119m19p1s1234566z",
        "11m567z45z",
    ] {
        assert!(
            readings(&hand(not_ready)).iter().all(|it| it.form() == Form::Standard),
            "{not_ready}"
        );
    }
    assert!(readings(&hand("11m23z")).is_empty(), "honours make no runs");
}

#[test]
fn a_fifth_copy_is_no_wait_unless_a_meld_holds_some() {
    let dead = hand("2222m456p");
    assert_eq!((readings(&dead).len(), waits(&dead).len()), (2, 0));
    let none_left = hand("46s11z kan 5555s");
    assert_eq!(
        (waits(&none_left), none_left.left(kinds("5s").iter().next().unwrap())),
        (kinds("5s"), 0)
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mixed_hands_match_the_reference(hand in any_hand()) {
        assert_matches_reference(&hand);
    }
}
