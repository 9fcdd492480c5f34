//! Ranks the cuts of a hand by their points on average.

use super::habits::liking;
use super::ordinary::ordinary;
use super::reason::{Reason, reason};
use super::spare::{Spare, spare};
use super::{Discard, Ordinary, Prospect};
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::outlook::rates::RATES;
use crate::solver::outlook::{Model, Outlook};
use crate::solver::scoring::wait_values;
use crate::solver::{Chances, CutReport, Unranked};

/// Past this shanten, a change of shape leads to too many hands to follow.
const DEEPEST_RESHAPING: i8 = 2;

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

/// How far a search for advice looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effort {
    Full,
    /// Leaves out changes of shape and steps back, and takes a small part of the time.
    Quick,
}

/// `discards` are in the order of their tiles left, and not empty.
pub(in crate::solver) fn advice(
    position: &Position,
    discards: &[Discard],
    effort: Effort,
) -> Advice {
    let liked = |discard: &Discard, share| liking(position, discards, discard, share);
    let ranking = with_outlook(position, discards[0].shanten, effort, |outlook| {
        ranking(position, discards, outlook)
    });
    let mut leaders: Vec<(&Discard, f32)> = match &ranking {
        Ok(Ranking { prospects, .. }) => {
            let most = prospects[0].chances.value.max(1.);
            prospects
                .iter()
                .map(|cut| (&cut.discard, liked(&cut.discard, cut.chances.value / most)))
                .collect()
        }
        Err(Unranked::TooFar) => discards.iter().map(|cut| (cut, liked(cut, 1.))).collect(),
        Err(_) => {
            let rank = |cut: &Discard| (cut.shanten, cut.left, cut.furiten.is_empty());
            let widest = discards.iter().filter(|cut| rank(cut) == rank(&discards[0]));
            widest.map(|cut| (cut, liked(cut, 1.))).collect()
        }
    };
    if ranking.is_err() {
        leaders.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    let equals = leaders.iter().take_while(|(_, liking)| (liking - leaders[0].1).abs() < 1e-3);
    let best = equals.map(|(cut, _)| cut.kind).collect();
    let mut order: Vec<Kind> = leaders.iter().map(|(cut, _)| cut.kind).collect();
    let ordered: KindSet = order.iter().copied().collect();
    order.extend(discards.iter().map(|cut| cut.kind).filter(|&kind| !ordered.contains(kind)));
    let (ordinary, spare) =
        (ordinary(position, leaders[0].0), spare(position.hand().counts(), discards, best));
    Advice { order, best, ordinary, spare, ranking }
}

/// Runs `search` on an outlook at a table, with changes of shape if they fit the budget.
pub(in crate::solver) fn with_outlook<T>(
    position: &Position,
    shanten: i8,
    effort: Effort,
    search: impl Fn(&mut Outlook) -> Result<T, Unranked>,
) -> Result<T, Unranked> {
    let run = |reshapes| {
        search(&mut Outlook::new(position, shanten, Model::AtATable { rates: &RATES, reshapes })?)
    };
    match effort == Effort::Full && shanten <= DEEPEST_RESHAPING {
        true => run(true).or_else(|_| run(false)),
        false => run(false),
    }
}

fn ranking(
    position: &Position,
    discards: &[Discard],
    outlook: &mut Outlook,
) -> Result<Ranking, Unranked> {
    let mut prospects = Vec::new();
    for &discard in discards {
        let chances = outlook.chances(&discard.kept)?;
        let ready = position.hand().cutting(discard.kind).filter(|_| discard.shanten == 0);
        let values = ready.map(|hand| wait_values(&hand, position.situation(), position.rules()));
        if chances.value > 0. || discard.shanten == discards[0].shanten {
            prospects.push(Prospect { discard, chances, values: values.unwrap_or_default() });
        }
    }
    prospects.sort_by(|a, b| b.chances.value.total_cmp(&a.chances.value));
    let close = prospects.partition_point(|cut| cut.is_close_to(&prospects[0]));
    let most = prospects[0].chances.value.max(1.);
    let liked = |cut: &Prospect| liking(position, discards, &cut.discard, cut.chances.value / most);
    prospects[..close].sort_by(|a, b| liked(b).total_cmp(&liked(a)));

    let Discard { kind, kept, shanten, .. } = prospects[0].discard;
    Ok(Ranking {
        draws: outlook.draws(),
        reason: prospects.get(1).map(|rival| reason(position, outlook, &prospects[0], rival)),
        widening: if shanten == 0 {
            wider_on(position, &kept, Some(kind))
        } else {
            KindSet::default()
        },
        prospects,
    })
}

/// What the cut of `better` has over the cut of `played`, if both were searched.
pub(crate) fn reason_against(report: &CutReport, better: Kind, played: Kind) -> Option<Reason> {
    let (position, better, played) =
        (&report.position, report.prospect(better)?, report.prospect(played)?);
    let compare = |outlook: &mut Outlook| Ok(reason(position, outlook, better, played));
    with_outlook(position, report.discards[0].shanten, Effort::Full, compare).ok()
}

/// The chances of each cut that keeps the hand closest, for a player who draws alone.
/// `discards` are all of the position's, in order.
pub(crate) fn chances(position: &Position, discards: &[Discard]) -> Option<Vec<(Kind, Chances)>> {
    let shanten = discards.first()?.shanten;
    let mut outlook = Outlook::new(position, shanten, Model::Alone).ok()?;
    let closest = discards.iter().take_while(|cut| cut.shanten == shanten);
    closest.map(|cut| Some((cut.kind, outlook.chances(&cut.kept).ok()?))).collect()
}

/// The draws after which a ready hand can wait on more tiles, without being furiten.
pub(crate) fn widening(position: &Position) -> KindSet {
    wider_on(position, position.hand().counts(), None)
}

fn wider_on(position: &Position, ready: &Counts, just_cut: Option<Kind>) -> KindSet {
    let is_sanma = position.rules().is_sanma();
    let (_, waits) = progress(ready, is_sanma);
    let widens = |&drawn: &Kind| {
        let hand = ready.with(drawn);
        spare_kinds(&hand, is_sanma).iter().any(|cut| {
            let new =
                hand.without([cut]).map(|kept| progress(&kept, is_sanma).1).unwrap_or_default();
            let furiten = position.furiten(new) | new & just_cut.into_iter().chain([cut]).collect();
            let left = position.total_left(new) - u32::from(new.contains(drawn));
            furiten.is_empty() && left > position.total_left(waits)
        })
    };
    (KindSet::ALL - waits).iter().filter(|&kind| position.left(kind) > 0).filter(widens).collect()
}
