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
use crate::solver::{Chances, Unranked};

/// Past this shanten, a change of shape leads to too many hands to follow.
const DEEPEST_RESHAPING: i8 = 2;
/// Nothing tells apart two cuts whose likings differ by less than this.
const SAME_LIKING: f32 = 1e-3;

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
    let ranking = with_outlook(position, discards[0].shanten, effort, |outlook| {
        ranking(position, discards, outlook)
    });
    let leaders = match &ranking {
        Ok(ranking) => ranked_leaders(position, discards, &ranking.prospects),
        Err(why) => unranked_leaders(position, discards, *why),
    };
    let mut best = KindSet::default();
    for leader in &leaders {
        let is_equal = (leader.liking - leaders[0].liking).abs() < SAME_LIKING;
        if !is_equal {
            break;
        }
        best.insert(leader.cut.kind);
    }
    let mut order: Vec<Kind> = leaders.iter().map(|leader| leader.cut.kind).collect();
    for cut in discards {
        if !order.contains(&cut.kind) {
            order.push(cut.kind);
        }
    }
    let ordinary = ordinary(position, leaders[0].cut);
    let spare = spare(position.hand().counts(), discards, best);
    Advice { order, best, ordinary, spare, ranking }
}

/// A cut that could be the best, with how much strong players like it.
struct Leader<'a> {
    cut: &'a Discard,
    liking: f32,
}

/// The cuts that were searched, in the order of their ranking.
fn ranked_leaders<'a>(
    position: &Position,
    discards: &[Discard],
    prospects: &'a [Prospect],
) -> Vec<Leader<'a>> {
    let most = prospects[0].chances.value.max(1.);
    let mut leaders = Vec::new();
    for prospect in prospects {
        let cut = &prospect.discard;
        leaders.push(Leader {
            cut,
            liking: liking(position, discards, cut, prospect.chances.value / most),
        });
    }
    leaders
}

/// The widest cuts or, for a hand too far from ready, all of them. The best liked is first.
fn unranked_leaders<'a>(
    position: &Position,
    discards: &'a [Discard],
    why: Unranked,
) -> Vec<Leader<'a>> {
    let widest = &discards[0];
    let mut leaders = Vec::new();
    for cut in discards {
        let is_as_wide = cut.shanten == widest.shanten
            && cut.left == widest.left
            && cut.furiten.is_empty() == widest.furiten.is_empty();
        if is_as_wide || why == Unranked::TooFar {
            leaders.push(Leader { cut, liking: liking(position, discards, cut, 1.) });
        }
    }
    leaders.sort_by(|a, b| b.liking.total_cmp(&a.liking));
    leaders
}

/// Runs `search` on an outlook at a table, with changes of shape if they fit the budget.
pub(in crate::solver) fn with_outlook<T>(
    position: &Position,
    shanten: i8,
    effort: Effort,
    search: impl Fn(&mut Outlook) -> Result<T, Unranked>,
) -> Result<T, Unranked> {
    if effort == Effort::Full
        && shanten <= DEEPEST_RESHAPING
        && let Ok(mut outlook) = Outlook::new(position, shanten, at_a_table(true))
        && let Ok(found) = search(&mut outlook)
    {
        return Ok(found);
    }
    search(&mut Outlook::new(position, shanten, at_a_table(false))?)
}

fn at_a_table(reshapes: bool) -> Model {
    Model::AtATable { rates: &RATES, reshapes }
}

fn ranking(
    position: &Position,
    discards: &[Discard],
    outlook: &mut Outlook,
) -> Result<Ranking, Unranked> {
    let mut prospects = Vec::new();
    for &discard in discards {
        let chances = outlook.chances(&discard.kept)?;
        if chances.value > 0. || discard.shanten == discards[0].shanten {
            let mut values = Vec::new();
            if discard.shanten == 0
                && let Some(ready) = position.hand().cutting(discard.kind)
            {
                values = wait_values(&ready, position.situation(), position.rules());
            }
            prospects.push(Prospect { discard, chances, values });
        }
    }
    prospects.sort_by(|a, b| b.chances.value.total_cmp(&a.chances.value));
    let close = prospects.partition_point(|cut| cut.is_close_to(&prospects[0]));
    let most = prospects[0].chances.value.max(1.);
    prospects[..close].sort_by(|a, b| {
        let first = liking(position, discards, &a.discard, a.chances.value / most);
        let second = liking(position, discards, &b.discard, b.chances.value / most);
        second.total_cmp(&first)
    });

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

/// What one cut has over another, in a hand whose best cut leaves this `shanten`.
pub(in crate::solver) fn reason_between(
    position: &Position,
    shanten: i8,
    better: &Prospect,
    played: &Prospect,
) -> Option<Reason> {
    with_outlook(position, shanten, Effort::Full, |outlook| {
        Ok(reason(position, outlook, better, played))
    })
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
