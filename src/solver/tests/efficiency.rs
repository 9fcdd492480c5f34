use proptest::prelude::*;

use crate::mahjong::{hand, kinds};
use crate::solver::efficiency::{discards, progress};
use crate::solver::{readings, shanten, waits};
use crate::testing::{any_hand, one_suit_hands, seeded};

#[test]
fn shanten_knows_the_corner_cases() {
    for (typed, expected) in [
        ("234567m234p9999s", 1),
        ("3333m1177p2299s55z", 1),
        ("19m19p19s1z", 4),
        ("22334m pon 111z", 0),
        ("22334466778899m", -1),
    ] {
        assert_eq!(shanten(&hand(typed)), expected, "{typed}");
    }
}

#[test]
fn two_solvers_agree_on_which_one_suit_hands_are_ready() {
    for hand in one_suit_hands(13) {
        let (shanten, accepts) = progress(hand.counts());
        assert_eq!(waits(&hand), if shanten == 0 { accepts } else { Default::default() }, "{hand}");
    }
}

#[test]
fn discards_come_best_first_and_do_not_count_seen_tiles() {
    let best = discards(&hand("23m11p9s pon 444m"))[0];
    assert_eq!((best.kind.to_string(), best.accepts, best.left), ("9s".into(), kinds("14m"), 5));

    let from_a_win = discards(&hand("234m11p"));
    assert!(from_a_win.iter().all(|cut| cut.is_furiten()));
    assert_eq!(from_a_win[0].left, 7, "the cut tile is not left");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shanten_agrees_with_the_readings(hand in any_hand()) {
        if hand.has_extra_tile() {
            prop_assert_eq!(shanten(&hand) == -1, !readings(&hand).is_empty());
            prop_assert_eq!(discards(&hand)[0].shanten, shanten(&hand).max(0));
        } else {
            prop_assert_eq!(shanten(&hand) == 0, !waits(&hand).is_empty());
        }
    }
}
