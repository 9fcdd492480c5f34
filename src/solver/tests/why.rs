use crate::mahjong::position;
use crate::solver::{Outcome, Presence, why_report};

#[test]
fn a_missing_yaku_names_the_condition_that_fails_and_its_tiles() {
    for (win, obstacle, tiles) in [
        ("234m567p13789s55p +2s pinfu", "wait", "2s"),
        ("222m567p23789s55p +1s pinfu", "triplets", "2m"),
        ("234m567p23789s77z +1s pinfu", "value-pair", "7z"),
        ("234m567p23s55p chi 789s +1s pinfu", "open", "789s"),
        ("234m567p23678s55p +1s tanyao", "orphans", "1s"),
        ("234m567p34s55p chi 678s +2s tanyao rules=soul-no-kuitan", "no-open-tanyao", ""),
        ("234m23s55p678s chi 234m +4s iipeikou", "open", "234m"),
        ("223344m778899p5s +5s iipeikou", "outscored", ""),
        ("234m567p23s55p333z +1s yakuhai", "guest-wind", "3z"),
        ("234m567p23789s77z +1s yakuhai", "only-a-pair", "7z"),
        ("234m234p23789s55p +1s sanshoku", "lacks", "234s"),
        ("12345678m234p55s +6m ittsu", "lacks", "789m"),
        ("222m555p23s99s pon 777z +1s toitoi", "runs", "123s"),
        ("123m789p23s999s33z +4s chanta", "inside-groups", "234s"),
        ("123m789p23s999s33z +1s junchan", "honours", "3z"),
        ("12334579m333z44p +8m honitsu", "other-suits", "4p"),
        ("12334579m33344z +8m chinitsu", "honours", "34z"),
        ("222m777p99s123s55p +9s sanankou", "triplet-by-ron", "9s"),
        ("223344m567p999s5s +5s chiitoi", "not-pairs", "567p9s"),
    ] {
        let Some((_, Presence::Lacks(Some(miss)))) = why_report(&position(win)).expect(win).asked
        else {
            panic!("{win}")
        };
        assert_eq!(
            (miss.obstacle.into_str(), miss.tiles.to_string().as_str()),
            (obstacle, tiles),
            "{win}"
        );
    }
}

#[test]
fn a_win_with_no_yaku_names_the_nearest() {
    for (win, yaku) in [
        ("234m567p13789s55p +2s", "pinfu"),
        ("23m456p22678s chi 345s +1m", "tanyao"),
        ("789m123p13s77z chi 456s +2s", "haku"),
    ] {
        let Outcome::NoYaku(remedies) = why_report(&position(win)).unwrap().outcome else {
            panic!("{win}")
        };
        assert_eq!(remedies.nearest.unwrap().yaku.key(), yaku, "{win}");
    }
}
