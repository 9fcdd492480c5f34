use proptest::prelude::*;

use crate::mahjong::{KindSet, hand, kinds, position};
use crate::solver::cuts::discards;
use crate::solver::efficiency::progress;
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
        let (shanten, accepts) = progress(hand.counts(), false);
        assert_eq!(waits(&hand), if shanten == 0 { accepts } else { Default::default() }, "{hand}");
    }
}

#[test]
fn discards_come_best_first_and_do_not_count_seen_tiles() {
    let best = discards(&position("23m11p9s pon 444m"))[0];
    assert_eq!((best.kind.to_string(), best.accepts, best.left), ("9s".into(), kinds("14m"), 5));

    let from_a_win = discards(&position("234m11p"));
    assert!(from_a_win.iter().all(|cut| !cut.furiten.is_empty()));
    assert_eq!(from_a_win[0].left, 7, "the cut tile is not left");
}

#[test]
fn the_table_and_three_players_change_what_a_cut_accepts() {
    let best = discards(&position("23m11p9s pon 444m river=1m seen=11m ind=4m"))[0];
    assert_eq!((best.kind.to_string(), best.left), ("9s".into(), 1));
    assert_eq!(best.furiten, kinds("1m"));

    let accepted = |words| {
        discards(&position(&format!("19m123467p23556s4z {words}")))
            .iter()
            .fold(KindSet::default(), |all, cut| all | cut.accepts)
            & kinds("2378m")
    };
    assert_eq!((accepted(""), accepted("sanma")), (kinds("2378m"), KindSet::default()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn shanten_agrees_with_the_readings(hand in any_hand()) {
        if hand.has_extra_tile() {
            prop_assert_eq!(shanten(&hand) == -1, !readings(&hand).is_empty());
            prop_assert_eq!(discards(&position(&hand.to_string()))[0].shanten, shanten(&hand).max(0));
        } else {
            prop_assert_eq!(shanten(&hand) == 0, !waits(&hand).is_empty());
        }
    }
}
