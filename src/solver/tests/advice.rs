use crate::mahjong::{kinds, position};
use crate::solver::{
    Advice, CallReason, CallReport, Edge, Form, OfferReport, Outcome, Stance, Unranked, Yaku,
    cut_report, dama_report, offer_report, routes, widening,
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

#[test]
fn the_search_agrees_with_a_plain_one() {
    for typed in ["45m123p6677899s55z dora=1m", "234m23567p3478s99s draws=6 river=1p"] {
        let plain = crate::solver::plain::chances(&position(typed));
        for cut in advice(typed).ranking.unwrap().prospects {
            let (_, exact) = plain.iter().find(|(kind, _)| *kind == cut.discard.kind).unwrap();
            // The search passes over narrow hands, and so may fall a little short.
            let share = cut.chances.value / exact.value;
            assert!((0.96..1.01).contains(&share), "{typed}: {cut:?}, not {exact:?}");
        }
    }
}

#[test]
fn the_reason_follows_the_figures() {
    let edge = |typed| advice(typed).ranking.unwrap().reason.unwrap().edge;
    assert_eq!(edge("234789m11234p246s"), Edge::Yaku(Yaku::Sanshoku));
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
fn a_cut_that_is_not_ready_is_a_third_option_beside_riichi_and_dama() {
    for (typed, steps_back) in [("3456m4567p123999s", false), ("2345m567p12s45699s seen=33s", true)]
    {
        let report = dama_report(position(typed)).unwrap();
        let advised = report.alternative.map(|cut| cut.kind).or(report.cut);
        assert_eq!(advised, Some(advice(typed).order[0]), "{typed}");
        assert_eq!(report.verdict == Stance::NotReadyYet, steps_back, "{typed}");
    }
}

fn offer(typed: &str, tile: &str) -> OfferReport {
    offer_report(&position(typed), tile.parse().unwrap())
}

fn call(typed: &str, tile: &str) -> CallReport {
    match offer(typed, tile) {
        OfferReport::Call(report) => *report,
        other => panic!("{typed}: {other:?}"),
    }
}

#[test]
fn a_call_is_taken_for_a_yaku_and_passed_without_one() {
    assert_eq!(call("23m456p3468s99s77z", "7z").reason(), CallReason::IsFaster);
    assert_eq!(call("23m789p1378s99s33z", "4m").reason(), CallReason::HasNoYaku);
    assert!(matches!(offer("23m456p3468s99s77z", "1z"), OfferReport::Unfit));
}

#[test]
fn a_call_names_the_waits_that_it_leaves_with_no_yaku() {
    assert_eq!(call("345m46p23678s55s1z", "5p").waits_with_no_yaku, kinds("1s"));
    assert!(call("345m46p34678s88p1z", "5p").waits_with_no_yaku.is_empty());
}

#[test]
fn a_tile_that_completes_the_hand_but_cannot_win_is_explained_and_weighed_as_a_call() {
    let no_yaku = call("345m678p79s11s chi 234s", "8s").barred_ron.unwrap();
    assert!(matches!(no_yaku.outcome, Outcome::NoYaku(_)));
    let furiten = call("345m678p67s22234s river=5s", "8s").barred_ron.unwrap();
    assert!(matches!(furiten.outcome, Outcome::Furiten(_)));
    assert!(matches!(offer("3455p", "5p"), OfferReport::CompletesAShortHand));
}

#[test]
fn near_the_end_a_hand_with_no_yaku_is_kept_ready_or_called_to_ready() {
    let late = advice("789m34678s11p4z chi 567p draws=1");
    assert_eq!(late.best, kinds("4z"));
    assert_eq!(late.ranking.unwrap().prospects[0].chances.win, 0.);

    let reason = |draws| call(&format!("456m13p46s999p11s4z draws={draws}"), "2p").reason();
    assert_eq!(reason(2), CallReason::IsForTheDraw);
    assert_eq!(reason(12), CallReason::HasNoYaku);
}

#[test]
fn a_call_against_a_riichi_counts_the_risk_of_the_cut() {
    let far = call("34m678p2479s11s66z against=1m9p3z5p", "6z");
    assert_eq!(far.reason(), CallReason::IsFarAgainstAThreat);
    assert!(far.called.risk.is_some());

    let ready = call("34m678p234s11s66z9p against=1m9p3z5p", "6z");
    assert!(ready.reason().is_to_call());
    assert_eq!(ready.called.risk.unwrap().chance, 0.);
}

#[test]
fn the_nearest_yaku_come_with_the_tiles_to_keep() {
    let routes = routes(&position("1345679m2p5s1156z"));
    let honitsu = routes.iter().find(|route| route.yaku == Yaku::Honitsu).unwrap();
    assert_eq!((honitsu.steps, (honitsu.keep.at_least(1) & kinds("2p5s")).len()), (3, 0));
}

#[test]
fn a_yaku_is_ready_only_as_it_would_be_scored() {
    let ready_for = |typed| {
        let routes = routes(&position(typed)).into_iter();
        Vec::from_iter(routes.filter(|route| route.steps == 0).map(|route| route.yaku))
    };
    assert_eq!(ready_for("345m678p89s11234s"), []);
    assert_eq!(ready_for("345m678p78s11234s"), [Yaku::Pinfu]);
    assert_eq!(ready_for("119m19p19s123456z"), [Yaku::Kokushi]);
    assert_eq!(ready_for("1112345678889s"), [Yaku::Chinitsu, Yaku::Ittsu]);
}
