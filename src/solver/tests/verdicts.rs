//! Push or fold, riichi or dama, kans and the last round, on positions where books agree.

use crate::mahjong::{RuleSets, kinds, position};
use crate::solver::figures::Figures;
use crate::solver::{
    KanReason, PushOrFold, Stance, cut_report, dama_report, kan_choice, push_or_fold,
};

const RIICHI: &str = "against=9m1z2s8p4z3m";

fn weigh(typed: &str) -> PushOrFold {
    push_or_fold(cut_report(position(typed)))
}

#[test]
fn a_good_ready_hand_pushes_and_a_far_one_folds_with_its_safest_tile() {
    let ready = weigh(&format!("234m567p23478s99p6m {RIICHI} dora=9p"));
    assert!(ready.is_to_push() && kinds("6m").contains(ready.best().kind));
    let far = weigh(&format!("4679m13456p22569s {RIICHI} draws=8"));
    assert_eq!(far.danger.chance(far.best().kind), 0.);
}

#[test]
fn a_push_gains_by_value_and_a_fold_by_safe_tiles() {
    let lead = |extra: &str| {
        weigh(&format!("44567m2467p55678s {RIICHI} draws=8 {extra}")).lead_of_the_push()
    };
    assert!(lead("passed=7s dora=5s") > lead("passed=7s") + 100.);
    assert!(lead("passed=7s") > lead("passed=6m67s"));
}

#[test]
fn a_hand_pushes_more_against_one_call_than_against_a_riichi() {
    let lead =
        |table: &str| weigh(&format!("44567m2467p55678s draws=10 {table}")).lead_of_the_push();
    assert!(lead("opponent=9m1z7s8p4z3m melds=555z") > lead("against=9m1z7s8p4z3m") + 300.);
}

#[test]
fn a_push_costs_most_against_the_dealer() {
    for table in [RIICHI, "opponent=9m1z7s8p4z3m melds=555z,777z"] {
        let worth = |seat: &str| {
            weigh(&format!("44567m2467p55678s draws=10 {table} {seat}")).push.forecast.worth
        };
        assert!(worth("their-seat=E") < worth("") && worth("") < worth("their-seat=N"), "{table}");
    }
}

#[test]
fn the_chances_of_a_forecast_are_chances() {
    for cut in weigh(&format!("33456m2467p55678s {RIICHI} opponent=1m9s melds=555z,789m")).weighed {
        let it = cut.forecast;
        assert!(it.win >= 0. && it.deal_in >= 0. && it.win + it.deal_in < 1., "{cut:?}");
    }
}

#[test]
fn a_value_pair_is_kept_for_a_quick_win() {
    assert!(
        !kinds("5z").contains(cut_report(position("45m123p6677899s55z dora=1m")).advice.order[0])
    );
}

#[test]
fn the_last_round_is_played_for_places() {
    let stance = |scores: &str| {
        let typed = format!("234m567p23478s99p seat=S S4 {scores}");
        dama_report(position(&typed)).unwrap().verdict
    };
    assert_eq!(stance(""), Stance::RiichiForPoints);
    assert!(!stance("scores=30000,38000,20000,12000").is_riichi());
    assert!(stance("scores=40000,18000,21500,20500").is_riichi());
    assert_eq!(stance("scores=40000,500,30000,29500"), Stance::DamaByForce);
}

#[test]
fn a_dealer_who_is_last_pushes_to_play_on() {
    let lead = |table: &str| {
        weigh(&format!("123m567p23468s99p6m {RIICHI} draws=2 S4 {table}")).lead_of_the_push()
    };
    assert!(
        lead("seat=E scores=20000,26000,27000,27000")
            > lead("seat=S scores=26000,20000,27000,27000")
    );
}

#[test]
fn three_players_have_figures_of_their_own() {
    let win = |name| {
        let rules = RuleSets::default().find(name).unwrap();
        Figures::built_in(&rules).advice.prices.win.non_dealer
    };
    assert!(win("soul3") > win("soul") + 1000.);
}

#[test]
fn a_kan_is_made_when_ready_and_not_when_it_costs_the_hand() {
    for (typed, reason) in [
        ("1111z234m567p55s78s", KanReason::Gains),
        ("111123m567p55s78s1z", KanReason::LosesAStep),
        ("999m234p567p55s78s", KanReason::OpensTheHand),
        ("9999p2468m1358s37z against=9m1z2s8p4z3m", KanReason::FeedsAThreat),
    ] {
        assert_eq!(kan_choice(&position(typed), None).unwrap().reason, reason, "{typed}");
    }
    assert!(kan_choice(&position("234m567p23478s99p"), None).is_none());
}
