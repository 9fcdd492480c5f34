use crate::mahjong::{kinds, position};
use crate::solver::{
    Advice, Edge, Form, Unranked, Yaku, call_report, cut_report, dama_report, routes, widening,
};

fn advice(typed: &str) -> Advice {
    cut_report(position(typed)).advice
}

#[test]
fn the_first_cut_is_one_that_a_strong_player_would_make() {
    for (typed, good) in [
        ("1245789m78p345s22z ind=7s seat=W", "12m"),
        ("13456m23488p3330s ind=9s seat=W", "1m"),
        ("1345679m2p5s11567z dora=9p", "2p5s"),
        ("11m99m22p88p33s1z7z5m5s dora=1m", "5m5s"),
    ] {
        let first = advice(typed).order[0];
        assert!(kinds(good).contains(first), "{typed}: {first}");
    }
}

#[cfg(feature = "bot")]
#[test]
fn the_search_agrees_with_a_plain_one() {
    for typed in ["45m123p6677899s55z dora=1m", "234m23567p3478s99s draws=6 river=1p"] {
        let plain = crate::solver::plain::chances(&position(typed));
        for cut in advice(typed).ranking.unwrap().prospects {
            let (_, exact) = plain.iter().find(|(kind, _)| *kind == cut.discard.kind).unwrap();
            let error = (cut.chances.value / exact.value - 1.).abs();
            assert!(error < 0.01, "{typed}: {cut:?}, not {exact:?}");
        }
    }
}

#[test]
fn the_reason_follows_the_figures() {
    let edge = |typed| advice(typed).ranking.unwrap().reason.unwrap().edge;
    assert_eq!(edge("234789m11234p245s"), Edge::Yaku(Yaku::Sanshoku));
    assert_eq!(edge("123m456p789s234s3z4z dora=4z"), Edge::Dora);
    assert_eq!(edge("234m45678p1199s3m7s dora=7s"), Edge::MoreTiles(19, 15));
}

#[test]
fn a_ranking_that_counts_on_a_special_hand_gives_the_ordinary_cut_too() {
    let Advice { ranking, ordinary, .. } = advice("147m258p369s12345z");
    assert_eq!(ranking.unwrap_err(), Unranked::TooFar);
    assert!(ordinary.unwrap().instead_of.contains(&Form::SevenPairs));
    assert!(advice("34678m2355p34688s").ordinary.is_none());
    assert_eq!(advice("23455p").ranking.unwrap_err(), Unranked::ShortHand);
}

#[test]
fn a_draw_widens_a_wait_unless_that_is_furiten() {
    assert_eq!(widening(&position("234m567p12368s99p")), kinds("5s"));
    assert!(widening(&position("234m567p12368s99p river=4s")).is_empty());
}

#[test]
fn riichi_is_advised_unless_the_hand_is_large_already() {
    let verdict = |typed| dama_report(position(typed)).map(|report| report.verdict.into_str());
    assert_eq!(verdict("234m567p12368s99p"), Some("riichi-for-a-yaku"));
    assert_eq!(verdict("234m567p23478s99p"), Some("riichi-for-points"));
    assert_eq!(verdict("234m234p23455s67s dora=5s2m"), Some("dama-is-worth-enough"));
    assert_eq!(verdict("234m567p23s99p pon 777z"), None);
}

#[test]
fn a_call_is_taken_for_a_yaku_and_passed_without_one() {
    let report = |typed, tile: &str| call_report(&position(typed), tile.parse().unwrap());
    assert!(report("23m456p3468s99s77z", "7z").unwrap().should_call());
    let no_yaku = report("23m789p1378s99s33z", "4m").unwrap();
    assert!(!no_yaku.should_call() && no_yaku.called.chances.win == 0.);
    assert!(report("23m456p3468s99s77z", "1z").is_none());
}

#[test]
fn the_nearest_yaku_come_with_the_tiles_to_keep() {
    let routes = routes(&position("1345679m2p5s1156z"));
    let honitsu = routes.iter().find(|route| route.yaku == Yaku::Honitsu).unwrap();
    assert_eq!((honitsu.shanten, (honitsu.keep.at_least(1) & kinds("2p5s")).len()), (3, 0));
}
