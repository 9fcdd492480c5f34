//! Ranks the cuts with the lowest shanten, and explains when the most valuable is not the fastest.

use std::cmp::Reverse;

use super::discards::{least_promising, promise};
use super::ordinary::ordinary;
use super::spare::{Spare, spare};
use super::{Chances, Discard, Ordinary, Search, Unranked};
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::scoring::wait_values;
use crate::solver::{Score, WaitValue, Yaku};

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// The best cut, or several cuts that tie.
    pub best: KindSet,
    pub ranking: Result<Ranking, Unranked>,
    /// The cuts for four groups and a pair, if the best cut aims for seven pairs or thirteen
    /// orphans.
    pub ordinary: Option<Ordinary>,
    /// The tiles that can go, which is all the advice for a hand too far to rank by value.
    pub spare: Vec<(Spare, KindSet)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    pub draws: usize,
    /// The cuts with the lowest shanten, the most valuable first. Never empty.
    pub prospects: Vec<Prospect>,
    pub faster: Option<Faster>,
    /// If the first cut leaves the hand ready, the draws that would widen its wait.
    pub widening: KindSet,
}

/// One cut, with the chances of the hand that it leaves.
#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub discard: Discard,
    pub chances: Chances,
    /// At 1-shanten, the share of helpful draws that lead to a good wait.
    pub good_wait: Option<f32>,
    /// The value of each wait. Empty unless the cut leaves the hand ready.
    pub values: Vec<WaitValue>,
}

impl Prospect {
    /// The fewest tiles left in a good wait: more than any kanchan, penchan, shanpon or tanki has.
    pub const GOOD_WAIT: u32 = 5;

    fn rank(&self) -> ([u32; 3], bool) {
        // The figures are rounded, so that floating-point error does not tell equal cuts apart.
        let Chances { ready, win, value } = self.chances;
        let figures = [value, win * 1e4, ready * 1e4].map(|figure| figure.round() as u32);
        (figures, self.discard.furiten.is_empty())
    }
}

/// The cut that wins most often, where that is not the most valuable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Faster {
    /// The faster cut's index in [`Ranking::prospects`].
    pub place: usize,
    pub why_faster: Edge,
    /// The edge that makes the first-ranked cut more valuable than the faster cut.
    pub why_poorer: Edge,
}

/// The main advantage of one cut over another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Wider,
    BetterWait,
    Dora,
    Yaku(Yaku),
    /// The cut's wins are worth more, but no single yaku or dora explains why.
    BiggerWins,
}

/// Picks the best cut. `discards` must be sorted as [`super::discards()`] returns them, and not
/// empty.
pub(in crate::solver) fn advice(position: &Position, discards: &[Discard]) -> Advice {
    let ranking = ranking(position, discards);
    let (first, equals) = match &ranking {
        Ok(Ranking { prospects, .. }) => {
            let equals = prospects.iter().filter(|prospect| prospect.rank() == prospects[0].rank());
            (&prospects[0].discard, equals.map(|prospect| prospect.discard.kind).collect())
        }
        Err(_) => {
            let rank = |cut: &Discard| (cut.shanten, cut.left, cut.furiten.is_empty());
            let equals = discards.iter().filter(|cut| rank(cut) == rank(&discards[0]));
            (&discards[0], equals.map(|cut| cut.kind).collect())
        }
    };
    let best = least_promising(position, equals);
    let spare = spare(position.hand().counts(), discards, best);
    Advice { best, ordinary: ordinary(position, first), ranking, spare }
}

fn ranking(position: &Position, discards: &[Discard]) -> Result<Ranking, Unranked> {
    let mut search = Search::within_reach(position, discards[0].shanten)?;
    let closest = discards.iter().take_while(|cut| cut.shanten == discards[0].shanten);
    let prospects: Option<Vec<_>> =
        closest.map(|cut| prospect(position, &mut search, cut)).collect();
    let mut prospects = prospects.ok_or(Unranked::OverBudget)?;
    prospects.sort_by_key(|prospect| {
        (Reverse(prospect.rank()), promise(position, prospect.discard.kind))
    });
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
    let values = ready.map(|hand| wait_values(&hand, position.situation(), position.rules()));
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
    let percent = |prospect: &Prospect| (prospect.chances.win * 100.).round() as u32;
    let (place, fastest) =
        prospects.iter().enumerate().rev().max_by_key(|(_, prospect)| percent(prospect))?;
    let [best, fastest] = [&prospects[0], fastest].map(|prospect| prospect.discard);
    (place > 0).then(|| {
        let wins = [best, fastest].map(|cut| search.typical_win(cut.kept, cut.shanten));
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

/// The yaku or dora that adds the most han to `richer` over `poorer`.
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
            let new =
                hand.without([cut]).map(|kept| progress(&kept, is_sanma).1).unwrap_or_default();
            let furiten = position.furiten(new) | new & just_cut.into_iter().chain([cut]).collect();
            let left = position.total_left(new) - u32::from(new.contains(drawn));
            furiten.is_empty() && left > position.total_left(waits)
        })
    };
    (KindSet::ALL - waits).iter().filter(|&kind| position.left(kind) > 0).filter(widens).collect()
}
