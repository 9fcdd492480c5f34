//! Riichi or dama, for a closed hand that is ready.

use super::forecast::Forecast;
use super::push::{Weighed, push_or_fold};
use super::race::Race;
use crate::mahjong::{Kind, KindSet, Position, Scene};
use crate::solver::{
    Adviser, CutReport, ReadyHand, Risk, Stances, WaitValue, scoring, waits, widening,
};

/// A dama hand is worth enough if its wins are this share of a riichi's.
const ENOUGH: f32 = 0.6;

/// A search sees less of a ready hand's choices than a forecast does. So it advises a step back in
/// place of both only if the ready hand has less than this share of its points.
const CLEARLY_LESS: f32 = 0.85;

#[derive(Clone, Debug)]
pub(crate) struct DamaReport {
    /// The ready hand, after any cut.
    pub position: Position,
    /// The cut that made it ready, if the hand had the extra tile.
    pub cut: Option<Kind>,
    /// The risk of that cut, if other players were told of.
    pub risk: Option<Risk>,
    /// The step back or the fold, if that is better than both.
    pub alternative: Option<Weighed>,
    pub waits: KindSet,
    pub values: Vec<WaitValue>,
    pub stances: Stances,
    pub riichi: Forecast,
    pub dama: Forecast,
    pub widening: KindSet,
    pub verdict: Stance,
}

/// The best choice, with the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Stance {
    RiichiForAYaku,
    RiichiForPoints,
    /// The hand is furiten, so riichi costs it no ron.
    RiichiForATsumo,
    /// The player has not the points for a stick.
    DamaByForce,
    DamaIsWorthEnough,
    DamaOnAPoorWait,
    /// Dama keeps the right to fold against a player who seems ready.
    DamaCanStillFold,
    /// Neither: the hand does better by not becoming ready yet.
    NotReadyYet,
    /// Neither: the hand does better by folding.
    Fold,
}

impl Stance {
    pub const fn is_riichi(self) -> bool {
        matches!(self, Self::RiichiForAYaku | Self::RiichiForPoints | Self::RiichiForATsumo)
    }
}

/// Gives nothing unless the hand is whole, closed, and ready or one cut from it.
pub(crate) fn dama_report(position: Position) -> Option<DamaReport> {
    let adviser = Adviser::usual(position.rules());
    let hand = position.hand();
    if hand.is_open() || crate::solver::shanten(hand) > 0 {
        return None;
    }
    if hand.has_extra_tile() {
        return after_the_best_cut(adviser.cuts(position));
    }
    let ready = adviser
        .with_outlook(&position, 0, |outlook| Ok(outlook.ready_hand(hand.counts(), waits(hand))))
        .ok()?;
    of_ready_hand(position, &ready, adviser)
}

/// The forecasts in riichi and in dama after one of the `cuts`, if it leaves a closed hand ready.
pub(crate) fn riichi_and_dama(cuts: &CutReport, cut: Kind) -> Option<[Forecast; 2]> {
    let prospect = cuts.prospect(cut)?;
    let ready = prospect.ready.as_ref()?;
    let danger = cuts.adviser.danger(Scene::of(&cuts.position));
    let race = Race::new(&cuts.position, &danger, &cuts.adviser.figures.advice);
    Some(race.of_stances(prospect.discard.kept, ready))
}

fn after_the_best_cut(cuts: CutReport) -> Option<DamaReport> {
    if !cuts.position.table().has_other_players() {
        return at_a_quiet_table(&cuts);
    }
    let weighed = push_or_fold(cuts);
    let cut = weighed.push.kind;
    let mut report = after_cutting(&weighed.cuts, cut)?;
    report.risk = weighed.danger.risk(cut).cloned();
    if !weighed.is_to_push() {
        // The three options are set side by side, so the two that push bear the risk of their cut.
        let race = Race::new(
            &weighed.cuts.position,
            &weighed.danger,
            &weighed.cuts.adviser.figures.advice,
        );
        report.riichi = report.riichi.after(race.peril(cut));
        report.dama = report.dama.after(race.peril(cut));
        report.alternative = weighed.fold;
        report.verdict = Stance::Fold;
    }
    Some(report)
}

fn at_a_quiet_table(cuts: &CutReport) -> Option<DamaReport> {
    let best = cuts.prospects().first()?;
    let ready = cuts.prospects().iter().find(|cut| cut.discard.shanten == 0)?;
    let mut report = after_cutting(cuts, ready.discard.kind)?;
    if ready.chances.value < CLEARLY_LESS * best.chances.value {
        // A search gives no forecast, so the step back is placed by its lead over the ready hand.
        let lead = best.chances.value - ready.chances.value;
        let worth = report.riichi.or(report.dama).worth + lead;
        let forecast = Forecast { worth, win: best.chances.win, deal_in: report.dama.deal_in };
        report.alternative =
            Some(Weighed { kind: best.discard.kind, shanten: best.discard.shanten, forecast });
        report.verdict = Stance::NotReadyYet;
    }
    Some(report)
}

fn after_cutting(cuts: &CutReport, cut: Kind) -> Option<DamaReport> {
    let ready = cuts.prospect(cut)?.ready.as_ref()?;
    let report = of_ready_hand(cuts.position.after_cutting(cut)?, ready, cuts.adviser)?;
    Some(DamaReport { cut: Some(cut), ..report })
}

fn of_ready_hand(position: Position, ready: &ReadyHand, adviser: Adviser) -> Option<DamaReport> {
    let hand = position.hand();
    let waits = waits(hand);
    if waits.is_empty() {
        return None;
    }
    let danger = adviser.danger(Scene::of(&position));
    let race = Race::new(&position, &danger, &adviser.figures.advice);
    let [riichi, dama] = race.of_stances(*hand.counts(), ready);
    let stances = ready.now;
    let values =
        scoring::wait_values(hand, &position.situation().plain_tsumo(false), position.rules());
    let can_ron = values.iter().any(|wait| wait.ron.is_ok());
    let verdict = if !position.can_pay_a_stick() {
        Stance::DamaByForce
    } else if riichi.worth > dama.worth {
        if !position.furiten(waits).is_empty() {
            Stance::RiichiForATsumo
        } else if can_ron {
            Stance::RiichiForPoints
        } else {
            Stance::RiichiForAYaku
        }
    } else if can_ron && stances.dama.per_win >= ENOUGH * stances.riichi.per_win {
        Stance::DamaIsWorthEnough
    } else if race.is_quiet {
        Stance::DamaOnAPoorWait
    } else {
        Stance::DamaCanStillFold
    };
    Some(DamaReport {
        cut: None,
        risk: None,
        alternative: None,
        waits,
        values,
        stances,
        riichi,
        dama,
        widening: widening(&position),
        verdict,
        position,
    })
}
