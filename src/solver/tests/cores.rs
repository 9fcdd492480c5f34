use std::collections::{BTreeSet, HashMap};

use super::reference::{self, Copies};
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, KindSet, Suit, hand};
use crate::solver::{Core, Named, waits};
use crate::testing::one_suit_hands;

fn described(typed: &str) -> String {
    let core = Core::of(&hand(typed)).expect(typed);
    format!("{} {}", Style::SUITED.tiles(core.tiles), core.shape)
}

#[test]
fn cores_and_their_names() {
    for (typed, expected) in [
        ("4447777888899p", "7899p aryanmen"),
        ("123m6789s111z", "6789s nobetan"),
        ("1123m", "1123m aryanmen"),
        ("1233m", "3m tanki"),
        ("23456m99s123p", "23456m99s sanmenchan"),
        ("2345699m", "2345699m sanmenchan"),
        ("12345m99s", "45m99s ryanmen"),
        ("44456s77z", "44456s77z entotsu"),
        ("12333s77z", "33s77z shanpon"),
        ("2223m", "2223m ryantan"),
        ("8889m", "8889m pentan"),
        ("1112m", "1112m pentan"),
        ("1113m", "1113m kantan"),
        ("1112333m", "1112333m ryanmen+penchan+shanpon+tanki"),
        ("3334567888s", "3334567888s happoubijin"),
        ("1122334455778p", "1122334455778p seven-pairs"),
        ("19m19p19s1234567z", "19m19p19s1234567z thirteen-orphans"),
    ] {
        assert_eq!(described(typed), expected, "{typed}");
    }
    assert_eq!(Core::of(&hand("1111m")), None);
}

#[test]
fn every_example_is_its_own_core() {
    for named in Named::all().filter(|it| it.key() != "nakabukure") {
        let tiles = named.example(Suit::Sou);
        let core = Core::of(&Hand::from_kinds(tiles.clone()).unwrap());
        let Core { tiles: found, shape } = core.unwrap();
        assert_eq!(found, tiles, "{named:?}");
        assert!(
            shape.to_string() == named.key()
                || named.is_digits() && named.fits(&tiles.into_iter().collect()),
            "{named:?} is {shape}"
        );
    }
}

/// Every remainder, found by taking groups out in every order.
fn remainders(copies: Copies, all: &mut BTreeSet<Copies>) {
    if !all.insert(copies) {
        return;
    }
    for index in 9..18 {
        let run = reference::starts_run(index).then_some([index, index + 1, index + 2]);
        for group in [Some([index; 3]), run].into_iter().flatten() {
            let mut rest = copies;
            if group.iter().all(|&at| rest[at].checked_sub(1).map(|left| rest[at] = left).is_some())
            {
                remainders(rest, all);
            }
        }
    }
}

#[test]
fn every_one_suit_core_is_as_small_as_brute_force_finds() {
    let mut known_needs: HashMap<Copies, KindSet> = HashMap::new();
    let size = |copies: &Copies| usize::from(copies.iter().sum::<u8>());
    let mut checked = 0;
    for hand in one_suit_hands(13) {
        let Some(core) = Core::of(&hand) else { continue };
        let (waits, dead) = (waits(&hand), hand.dead_kinds());
        let mut all = BTreeSet::new();
        remainders(reference::copies(&hand), &mut all);
        all.retain(|rest| {
            size(rest) == 13
                || *known_needs.entry(*rest).or_insert_with(|| reference::standard_needs(rest))
                    - dead
                    == waits
        });
        assert!(
            all.contains(&reference::copies(&Hand::from_kinds(core.tiles.clone()).unwrap())),
            "{hand}"
        );
        assert_eq!(Some(core.tiles.len()), all.iter().map(size).min(), "{hand}");
        checked += 1;
    }
    assert_eq!(checked, 93_600 - 53_404);
}
