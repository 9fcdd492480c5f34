use proptest::prelude::*;

use crate::mahjong::position;
use crate::solver::scoring::wait_values;
use crate::solver::{NoScore, Payment, Score, score};
use crate::testing::{any_win, seeded};

fn scored(typed: &str) -> Result<Score, NoScore> {
    score(&position(typed))
}

#[test]
fn han_fu_and_points_follow_the_rules() {
    for (typed, expected, rule) in [
        ("234m567p23478s99p +6s", (1, 30, 1000), "pinfu"),
        ("234m567p23478s99p +6s tsumo", (2, 20, 1500), "pinfu tsumo has no tsumo fu"),
        ("234m067p23478s99p +6s riichi dora=2m", (4, 30, 7700), "no rounding up to mangan"),
        ("34m22p678s chi 345p chi 345s +2m", (1, 30, 1000), "open tanyao"),
        ("999m567p23479s11z +8s riichi seat=E", (1, 50, 2400), "the double wind pair is 4 fu"),
        ("223344m556677p9s +9s", (3, 40, 5200), "ryanpeikou beats seven pairs"),
        ("111m456p789s5577z +7z dora=1m ura=7z riichi", (8, 50, 16000), "dora name the tiles"),
        ("111m456p789s1155z +5z dora=15z", (6, 50, 12000), "winds and dragons wrap apart"),
        ("1122334556799p +6p riichi tsumo dora=12p", (14, 20, 32000), "counted yakuman"),
    ] {
        let score = scored(typed).expect(rule);
        assert_eq!((score.han, score.fu, score.payment.total()), expected, "{rule}");
    }
}

#[test]
fn yakuman_double_and_stack() {
    for (typed, times) in [
        ("119m19p19s123456z +7z", 1),
        ("19m19p19s1234567z +7z", 2),
        ("1112345678999m +5m", 2),
        ("111m333p555777s1z +1z", 2),
        ("5m pon 111z pon 222z pon 333z pon 444z +5m", 2),
        ("5556667771122z +2z tsumo", 3),
    ] {
        assert_eq!(scored(typed).unwrap().payment.total(), 32000 * times, "{typed}");
    }
}

#[test]
fn honba_are_paid_by_everyone_who_pays() {
    let payment =
        |words| scored(&format!("234m567p23478s99p +6s honba=2 {words}")).unwrap().payment;
    assert_eq!(payment("ron"), Payment::Ron(1600));
    assert_eq!(payment("tsumo"), Payment::Tsumo { dealer: 900, others: 600 });
    assert_eq!(payment("tsumo seat=E"), Payment::DealerTsumo { each: 900 });
}

#[test]
fn a_hand_without_a_score_says_why() {
    assert_eq!(scored("2345m +2m"), Err(NoScore::MissingGroups(3)));
    assert_eq!(scored("234m567p234678s99p"), Err(NoScore::NoWinningTile));
    assert_eq!(scored("234m567p23478s99p +1z"), Err(NoScore::Incomplete));
    assert_eq!(scored("234m067p23479s99p +8s dora=9p"), Err(NoScore::NoYaku));
}

#[test]
fn a_wait_may_have_a_yaku_on_one_side_only() {
    let values = wait_values(&position("23m456p22s678s chi 345s"));
    let points = |score: &Option<Score>| score.as_ref().map(|it| it.payment.total());
    let values: Vec<_> =
        values.iter().map(|it| (it.kind.rank(), points(&it.ron), points(&it.tsumo))).collect();
    assert_eq!(values, [(1, None, None), (4, Some(1000), Some(1100))]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    fn the_items_add_up_to_the_score(hand in any_win(), tsumo: bool) {
        let last_tile = if tsumo { "haitei" } else { "houtei" };
        let score = scored(&format!("{hand} {last_tile}")).unwrap();
        prop_assert_eq!(score.yaku.iter().map(|yaku| yaku.han).sum::<u8>(), score.han);
        let fu: u8 = score.fu_items.iter().map(|(_, fu)| fu).sum();
        prop_assert_eq!(if fu == 25 { 25 } else { fu.next_multiple_of(10) }, score.fu);
    }
}
