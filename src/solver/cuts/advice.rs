//! Ranks the cuts that keep a hand closest, and finds why the first is not always the fastest.

use std::cmp::Reverse;

use super::discards::{least_promising, promise};
use super::ordinary::ordinary;
use super::{Chances, Discard, Ordinary, Search, Unranked};
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::scoring::wait_values;
use crate::solver::{Score, WaitValue, Yaku};

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// One cut, or several that nothing tells apart.
    pub best: KindSet,
    pub ranking: Result<Ranking, Unranked>,
    /// Only where the best cut counts on seven pairs or thirteen orphans.
    pub ordinary: Option<Ordinary>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub draws: usize,
    /// The most valuable first, and never empty.
    pub prospects: Vec<Prospect>,
    pub faster: Option<Faster>,
    /// If the first cut leaves the hand ready, the draws that would widen its wait.
    pub widening: KindSet,
}

#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub discard: Discard,
    pub chances: Chances,
    /// At 1-shanten, the share of helpful draws that lead to a good wait.
    pub good_wait: Option<f32>,
    /// Empty unless the cut leaves the hand ready.
    pub values: Vec<WaitValue>,
}

impl Prospect {
    /// The fewest tiles left in a good wait: more than any kanchan, penchan, shanpon or tanki has.
    pub const GOOD_WAIT: u32 = 5;

    fn rank(&self) -> ([u32; 3], bool) {
        // Rounded, so that the order of a sum does not tell equal cuts apart.
        let Chances { ready, win, value } = self.chances;
        let figures = [value, win * 1e4, ready * 1e4].map(|it| it.round() as u32);
        (figures, self.discard.furiten.is_empty())
    }
}

/// The cut that wins most often, where that is not the most valuable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Faster {
    /// Its place among the prospects.
    pub place: usize,
    pub why_faster: Edge,
    /// What the first cut has in return.
    pub why_poorer: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Wider,
    BetterWait,
    Dora,
    Yaku(Yaku),
    /// No single thing stands out.
    BiggerWins,
}

/// `discards` are in the order of their tiles left, and not empty.
pub(in crate::solver) fn advice(position: &Position, discards: &[Discard]) -> Advice {
    let ranking = ranking(position, discards);
    let (first, equals) = match &ranking {
        Ok(Ranking { prospects, .. }) => {
            let equals = prospects.iter().filter(|it| it.rank() == prospects[0].rank());
            (&prospects[0].discard, equals.map(|it| it.discard.kind).collect())
        }
        Err(_) => {
            let rank = |it: &Discard| (it.shanten, it.left, it.furiten.is_empty());
            let equals = discards.iter().filter(|it| rank(it) == rank(&discards[0]));
            (&discards[0], equals.map(|it| it.kind).collect())
        }
    };
    Advice { best: least_promising(position, equals), ordinary: ordinary(position, first), ranking }
}

fn ranking(position: &Position, discards: &[Discard]) -> Result<Ranking, Unranked> {
    let mut search = Search::within_reach(position, discards[0].shanten)?;
    let closest = discards.iter().take_while(|it| it.shanten == discards[0].shanten);
    let prospects: Option<Vec<_>> = closest.map(|it| prospect(position, &mut search, it)).collect();
    let mut prospects = prospects.ok_or(Unranked::OverBudget)?;
    prospects.sort_by_key(|it| (Reverse(it.rank()), promise(position, it.discard.kind)));
    let Discard { kind, kept, shanten, .. } = prospects[0].discard;
    Ok(Ranking {
        draws: search.draws(),
        faster: faster(&mut search, &prospects),
        widening: if shanten == 0 {
            wider_on(position, &kept, Some(kind))
        } else {
            KindSet::default()
        },
        prospects,
    })
}

fn prospect(position: &Position, search: &mut Search, &discard: &Discard) -> Option<Prospect> {
    let Discard { kind, kept, shanten, .. } = discard;
    let ready = position.hand().cutting(kind).filter(|_| shanten == 0);
    let values = ready.map(|it| wait_values(&it, position.situation(), position.rules()));
    Some(Prospect {
        chances: search.chances(kept, shanten)?,
        good_wait: (shanten == 1)
            .then(|| search.share_waiting_on(kept, Prospect::GOOD_WAIT))
            .flatten(),
        values: values.unwrap_or_default(),
        discard,
    })
}

fn faster(search: &mut Search, prospects: &[Prospect]) -> Option<Faster> {
    // A lead that does not show in whole percent is not worth a line.
    let percent = |it: &Prospect| (it.chances.win * 100.).round() as u32;
    let (place, fastest) = prospects.iter().enumerate().rev().max_by_key(|(_, it)| percent(it))?;
    let [best, fastest] = [&prospects[0], fastest].map(|it| it.discard);
    (place > 0).then(|| {
        let wins = [best, fastest].map(|it| search.typical_win(it.kept, it.shanten));
        Faster {
            place,
            why_faster: if fastest.left > best.left { Edge::Wider } else { Edge::BetterWait },
            why_poorer: match wins {
                [Some(richer), Some(poorer)] => gain(&richer, &poorer),
                _ => Edge::BiggerWins,
            },
        }
    })
}

/// What adds the most han to one win over another.
fn gain(richer: &Score, poorer: &Score) -> Edge {
    let gains = richer
        .yaku
        .iter()
        .map(|item| (item.han.saturating_sub(poorer.han_of(item.yaku)), item.yaku));
    match gains.max_by_key(|&(han, _)| han) {
        None | Some((0, _)) => Edge::BiggerWins,
        Some((_, Yaku::Dora)) => Edge::Dora,
        Some((_, yaku)) => Edge::Yaku(yaku),
    }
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
            let new = hand.without([cut]).map(|it| progress(&it, is_sanma).1).unwrap_or_default();
            let furiten = position.furiten(new) | new & just_cut.into_iter().chain([cut]).collect();
            let left = position.total_left(new) - u32::from(new.contains(drawn));
            furiten.is_empty() && left > position.total_left(waits)
        })
    };
    (KindSet::ALL - waits).iter().filter(|&kind| position.left(kind) > 0).filter(widens).collect()
}
