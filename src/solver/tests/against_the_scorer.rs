//! Every piece of advice agrees with what the scorer would pay.

use proptest::prelude::*;
use strum::VariantArray;

use crate::mahjong::{Hand, Kind, KindSet, Position, WinBy, position};
use crate::solver::scoring::{Scorer, miss, route};
use crate::solver::{
    Obstacle, OfferReport, Outcome, Score, Yaku, cut_report, dama_report, offer_report, waits,
};
use crate::testing::{any_hand, any_win, seeded};

fn few_cases() -> ProptestConfig {
    ProptestConfig { cases: 48, ..seeded() }
}

fn any_ready_hand() -> impl Strategy<Value = Hand> {
    any_win().prop_filter_map("a wait", |won| won.cutting(won.drawn()?.kind()))
}

fn any_whole_hand() -> impl Strategy<Value = Hand> {
    any_hand().prop_filter("whole", |hand| hand.missing_groups() == 0)
}

fn score(position: &Position, won: &Hand, win_by: WinBy) -> Option<Score> {
    let situation = position.situation().clone().won_by(win_by);
    Scorer { situation: &situation, rules: position.rules() }.best(won)
}

/// The score of each win that a waiting hand has, on a tile that `position` has left.
fn wins(position: &Position, waiting: &Hand) -> Vec<Score> {
    let mut scores = Vec::new();
    for kind in waits(waiting).iter().filter(|&kind| position.left(kind) > 0) {
        let Some(won) = waiting.drawing(kind) else { continue };
        scores.extend(score(position, &won, WinBy::Ron));
        scores.extend(score(position, &won, WinBy::Tsumo));
    }
    scores
}

/// The hand itself, or each that a cut can leave.
fn waiting_hands(hand: &Hand) -> Vec<Hand> {
    if hand.has_extra_tile() {
        hand.counts().at_least(1).iter().filter_map(|kind| hand.cutting(kind)).collect()
    } else {
        vec![hand.clone()]
    }
}

proptest! {
    #![proptest_config(few_cases())]

    #[test]
    fn a_yaku_is_called_ready_exactly_when_a_wait_scores_it(hand in any_whole_hand()) {
        let position = position(&hand.to_string());
        let scores: Vec<Score> = waiting_hands(&hand).iter().flat_map(|it| wins(&position, it)).collect();
        for &yaku in Yaku::VARIANTS.iter().filter(|it| !it.is_dora() && **it != Yaku::MenzenTsumo) {
            let is_ready = route(&position, yaku).is_some_and(|route| route.steps == 0);
            prop_assert_eq!(is_ready, scores.iter().any(|score| score.has(yaku)), "{:?}", yaku);
        }
    }

    #[test]
    fn one_draw_beside_the_tiles_to_keep_reaches_a_yaku_that_is_one_step_away(hand in any_ready_hand()) {
        let position = position(&hand.to_string());
        for route in Yaku::VARIANTS.iter().filter_map(|&yaku| route(&position, yaku)) {
            prop_assert_eq!(route.keep.len() + route.steps, hand.concealed().len());
            if route.steps != 1 {
                continue;
            }
            let reaches = |drawn: Kind| {
                let tiles = route.keep.iter().chain([drawn]).map(Into::into).collect();
                let waiting = Hand::new(tiles, hand.melds().to_vec(), None);
                waiting.is_ok_and(|it| wins(&position, &it).iter().any(|win| win.has(route.yaku)))
            };
            prop_assert!(KindSet::ALL.iter().any(reaches), "{:?}", route);
        }
    }

    #[test]
    fn an_offered_tile_is_taken_by_ron_exactly_when_it_scores(hand in any_ready_hand()) {
        let position = position(&hand.to_string());
        for kind in waits(&hand).iter() {
            let Some(won) = hand.drawing(kind) else { continue };
            let told = match offer_report(&position, kind.into()) {
                OfferReport::Completes(ron) => Some(*ron),
                OfferReport::Call(call) => call.barred_ron,
                OfferReport::CompletesAShortHand | OfferReport::Unfit => None,
            };
            match (told.map(|ron| ron.outcome), score(&position, &won, WinBy::Ron)) {
                (Some(Outcome::Wins(told)), Some(scored)) => prop_assert_eq!(told, scored),
                (Some(Outcome::NoYaku(_)), None) => {}
                (told, scored) => prop_assert!(false, "{kind}: {told:?}, but {scored:?}"),
            }
        }
    }

    #[test]
    fn a_yaku_that_is_scored_has_no_obstacle(won in any_win()) {
        let position = position(&won.to_string());
        let Some(score) = score(&position, &won, WinBy::Ron) else { return Ok(()) };
        for scored in score.yaku.iter().filter(|it| !it.yaku.is_dora()) {
            let miss = miss(&won, scored.yaku, position.situation(), position.rules());
            prop_assert!(miss.is_none_or(|miss| miss.obstacle == Obstacle::Outscored), "{:?}", miss);
        }
    }

    #[test]
    fn dama_is_said_to_win_exactly_when_a_wait_scores(hand in any_ready_hand()) {
        let position = position(&hand.to_string());
        let Some(report) = dama_report(position.clone()) else { return Ok(()) };
        prop_assert_eq!(report.dama.win > 0., !wins(&position, &hand).is_empty());
    }

    #[test]
    fn a_cut_that_waits_on_a_scoring_tile_is_given_a_chance(won in any_win()) {
        let report = cut_report(position(&format!("{won} draws=1")));
        for cut in report.prospects() {
            let scores = wins(&report.position, &won.cutting(cut.discard.kind).unwrap());
            prop_assert_eq!(cut.chances.win > 0., !scores.is_empty(), "{:?}", cut.discard);
        }
    }
}
