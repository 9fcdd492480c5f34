//! Ranks the cuts of a hand by their points on average.

use super::maxims::{Marks, steps_from_the_edge};
use super::ordinary::ordinary;
use super::reason::{Reason, reason};
use super::spare::{Spare, spare};
use super::{Adviser, Discard, Effort, Ordinary, Prospect};
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::outlook::{Model, Outlook};
use crate::solver::scoring::wait_values;
use crate::solver::{Chances, Unranked};

/// How many of the cuts that lose a step are searched, in a hand that is one step from ready.
const STEPS_BACK_SEARCHED: usize = 3;
/// Among cuts with this share of the best one's points, the outer tile goes if no maxim decides.
const SHARE_OF_A_LEVEL_CUT: f32 = 0.995;

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// Every cut, the best first.
    pub order: Vec<Kind>,
    /// The first cut, with any others that nothing tells apart from it.
    pub best: KindSet,
    pub ranking: Result<Ranking, Unranked>,
    /// The cut for four groups and a pair, where the best cut counts on a special hand.
    pub ordinary: Option<Ordinary>,
    /// The tiles that can go, which is all the advice for a hand too far to rank by value.
    pub spare: Vec<(Spare, KindSet)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub draws: usize,
    /// The cuts that were searched, the best first. There is at least one.
    pub prospects: Vec<Prospect>,
    /// What the first cut has over its nearest rival, if it has a rival.
    pub reason: Option<Reason>,
    /// If the first cut leaves the hand ready, the draws that would widen its wait.
    pub widening: KindSet,
}

/// `discards` are in the order of their tiles left, and not empty.
pub(in crate::solver) fn advice(
    position: &Position,
    discards: &[Discard],
    adviser: Adviser,
) -> Advice {
    let ranking = adviser.with_outlook(position, discards[0].shanten, |outlook| {
        ranking(position, discards, outlook, adviser.effort)
    });
    let mut order = Vec::new();
    let mut best = KindSet::default();
    match &ranking {
        Ok(Ranking { prospects, .. }) => {
            order.extend(prospects.iter().map(|cut| cut.discard));
            best = equals_of_the_first(position, prospects);
        }
        Err(why) => {
            order = by_maxims(position, discards, *why);
            let first = Marks::of(position, &order[0]);
            for cut in order
                .iter()
                .take_while(|cut| Marks::of(position, cut) == first && cut.left == order[0].left)
            {
                best.insert(cut.kind);
            }
        }
    }
    for cut in discards {
        if !order.contains(cut) {
            order.push(*cut);
        }
    }
    Advice {
        ordinary: if adviser.effort.is_quick() { None } else { ordinary(position, &order[0]) },
        spare: spare(position.hand().counts(), discards, best),
        order: order.iter().map(|cut| cut.kind).collect(),
        best,
        ranking,
    }
}

/// The first cut, with those after it that neither the figures nor the maxims tell apart from it.
fn equals_of_the_first(position: &Position, prospects: &[Prospect]) -> KindSet {
    let first = &prospects[0];
    let mut equals = KindSet::default();
    for cut in prospects {
        let is_worth_the_same = (cut.chances.value - first.chances.value).abs() < 0.1;
        if !is_worth_the_same
            || Marks::of(position, &cut.discard) != Marks::of(position, &first.discard)
        {
            break;
        }
        equals.insert(cut.discard.kind);
    }
    equals
}

/// The widest cuts or, for a hand too far from ready, all of them, in the order of the maxims.
fn by_maxims(position: &Position, discards: &[Discard], why: Unranked) -> Vec<Discard> {
    let widest = &discards[0];
    let mut cuts = discards.to_vec();
    if why != Unranked::TooFar {
        cuts.retain(|cut| cut.shanten == widest.shanten && cut.left == widest.left);
    }
    cuts.sort_by_cached_key(|cut| Marks::of(position, cut));
    cuts
}

fn ranking(
    position: &Position,
    discards: &[Discard],
    outlook: &mut Outlook,
    effort: Effort,
) -> Result<Ranking, Unranked> {
    let mut prospects = Vec::new();
    for &discard in worth_a_search(discards, effort) {
        let mut ready = None;
        if discard.shanten == 0 && !position.hand().is_open() {
            ready = Some(outlook.ready_hand(&discard.kept, discard.accepts));
        }
        let chances = outlook.chances(&discard.kept)?;
        if chances.value > 0. || discard.shanten == discards[0].shanten {
            prospects.push(Prospect { discard, chances, ready, values: Vec::new() });
        }
    }
    prospects.sort_by(|a, b| b.chances.value.total_cmp(&a.chances.value));
    let level = how_many_reach(SHARE_OF_A_LEVEL_CUT, &prospects);
    let tied = how_many_reach(share_of_a_tie(discards[0].shanten), &prospects);
    prospects[..level].sort_by_key(|cut| steps_from_the_edge(cut.discard.kind));
    prospects[..tied].sort_by_cached_key(|cut| Marks::of(position, &cut.discard));

    let mut ranking =
        Ranking { draws: outlook.draws(), reason: None, widening: KindSet::default(), prospects };
    if !effort.is_quick() {
        explain(&mut ranking, position, outlook);
    }
    Ok(ranking)
}

/// How many cuts have this `share` of the best one's points. `prospects` are in the order of those.
fn how_many_reach(share: f32, prospects: &[Prospect]) -> usize {
    let least = share * prospects[0].chances.value;
    prospects.partition_point(|cut| cut.chances.value >= least)
}

/// A cut with this share of the best one's points ties with it, and the maxims decide. The further a
/// hand is from ready, the more of its ways a search leaves out.
const fn share_of_a_tie(shanten: i8) -> f32 {
    match shanten {
        ..=1 => 0.99,
        2 => 0.97,
        _ => 0.9,
    }
}

/// The cuts that keep the step, and the widest of those that lose one.
fn worth_a_search(discards: &[Discard], effort: Effort) -> &[Discard] {
    let closest = discards.partition_point(|cut| cut.shanten == discards[0].shanten);
    let steps_back = match (effort, discards[0].shanten) {
        (Effort::Thorough, _) | (_, 0) => discards.len(),
        (Effort::Usual, 1) => STEPS_BACK_SEARCHED,
        _ => 0,
    };
    &discards[..discards.len().min(closest + steps_back)]
}

/// Adds what only a reply needs.
fn explain(ranking: &mut Ranking, position: &Position, outlook: &Outlook) {
    for cut in &mut ranking.prospects {
        if cut.discard.shanten == 0
            && let Some(ready) = position.hand().cutting(cut.discard.kind)
        {
            cut.values = wait_values(&ready, position.situation(), position.rules());
        }
    }
    let best = &ranking.prospects[0];
    ranking.reason = ranking.prospects.get(1).map(|rival| reason(position, outlook, best, rival));
    if best.discard.shanten == 0 {
        ranking.widening = wider_on(position, &best.discard.kept, Some(best.discard.kind));
    }
}

/// What one cut has over another, in a hand whose best cut leaves this `shanten`.
pub(in crate::solver) fn reason_between(
    position: &Position,
    shanten: i8,
    better: &Prospect,
    played: &Prospect,
) -> Option<Reason> {
    let adviser = Adviser::usual(position.rules());
    adviser
        .with_outlook(position, shanten, |outlook| Ok(reason(position, outlook, better, played)))
        .ok()
}

/// The chances of each cut that keeps the hand closest, for a player who draws alone.
/// `discards` are all of the position's, in order.
pub(crate) fn chances(position: &Position, discards: &[Discard]) -> Option<Vec<(Kind, Chances)>> {
    let shanten = discards.first()?.shanten;
    let mut outlook = Outlook::new(position, shanten, Model::Alone).ok()?;
    let mut chances = Vec::new();
    for cut in discards.iter().take_while(|cut| cut.shanten == shanten) {
        chances.push((cut.kind, outlook.chances(&cut.kept).ok()?));
    }
    Some(chances)
}

/// The draws after which a ready hand can wait on more tiles, without being furiten.
pub(crate) fn widening(position: &Position) -> KindSet {
    wider_on(position, position.hand().counts(), None)
}

fn wider_on(position: &Position, ready: &Counts, just_cut: Option<Kind>) -> KindSet {
    let is_sanma = position.rules().is_sanma();
    let (_, waits) = progress(ready, is_sanma);
    let left_now = position.total_left(waits);
    let mut widening = KindSet::default();
    for drawn in (KindSet::ALL - waits).iter() {
        if position.left(drawn) == 0 {
            continue;
        }
        let hand = ready.with(drawn);
        for cut in spare_kinds(&hand, is_sanma).iter() {
            let Some(kept) = hand.without([cut]) else { continue };
            let (_, new_waits) = progress(&kept, is_sanma);
            let is_furiten = !position.furiten(new_waits).is_empty()
                || new_waits.contains(cut)
                || just_cut.is_some_and(|kind| new_waits.contains(kind));
            let left = position.total_left(new_waits) - u32::from(new_waits.contains(drawn));
            if !is_furiten && left > left_now {
                widening.insert(drawn);
                break;
            }
        }
    }
    widening
}
