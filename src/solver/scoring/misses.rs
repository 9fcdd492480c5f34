//! Finds which condition of a yaku a win fails, and the tiles that are at fault.

use super::conditions::{
    Condition, Conditions, HONOURS, OUTSIDE_RUNS, SIMPLES, STRAIGHTS, WINDS, in_each_suit,
    value_honours,
};
use super::split::{Split, WinningTiles};
use super::yaku::Yaku;
use crate::mahjong::{Hand, KindSet, Meld, RuleSet, Situation, Suit};
use crate::solver::{Group, WaitKind, readings};

/// The yaku that a hand with none is measured against. Haku stands for any yakuhai.
const WITHIN_A_BEGINNERS_REACH: [Yaku; 9] = {
    use Yaku::*;
    [Pinfu, Tanyao, Haku, Sanshoku, Ittsu, Toitoi, Honitsu, Chanta, Iipeikou]
};

/// One condition of a yaku that a win fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    pub yaku: Yaku,
    pub obstacle: Obstacle,
    /// The tiles at fault or, for [`Obstacle::Lacks`], those that are missing.
    pub tiles: KindSet,
    /// Roughly how many tiles must change to meet this condition and all of the yaku's others.
    distance: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Obstacle {
    Open,
    NoOpenTanyao,
    Orphans,
    Simples,
    Honours,
    OtherSuits,
    Triplets,
    Runs,
    /// A group or the pair has no terminal or honour.
    InsideGroups,
    Wait(WaitKind),
    ValuePair,
    OnlyAPair,
    GuestWind,
    NoValueTriplet,
    Lacks,
    NoTwinRuns,
    NotPairs,
    TripletByRon,
    FewConcealedTriplets,
    NotDeclared,
    NotTsumo,
    /// The tiles meet the yaku, but a larger yaku or a better reading is scored in its place.
    Outscored,
}

/// How a win fails one condition.
struct Fault {
    obstacle: Obstacle,
    tiles: KindSet,
    /// Roughly how many tiles must change to meet the condition.
    distance: usize,
}

impl Fault {
    const fn new(obstacle: Obstacle, tiles: KindSet, distance: usize) -> Self {
        Self { obstacle, tiles, distance }
    }

    /// A fault that no tile in particular is to blame for.
    fn general(obstacle: Obstacle, distance: usize) -> Self {
        Self::new(obstacle, KindSet::default(), distance)
    }

    /// The fault of holding any of the `barred` kinds.
    fn holding(obstacle: Obstacle, barred: KindSet, split: &Split) -> Self {
        let copies = barred.iter().map(|kind| usize::from(split.tiles.get(kind))).sum();
        Self::new(obstacle, barred & split.kinds, copies)
    }
}

/// The yaku that `won` misses by the fewest tiles.
pub(super) fn nearest_miss(won: &Hand, situation: &Situation, rules: &RuleSet) -> Option<Miss> {
    let mut misses = Vec::new();
    for yaku in WITHIN_A_BEGINNERS_REACH {
        if let Some(miss) = miss(won, yaku, situation, rules) {
            misses.push(miss);
        }
    }
    misses.into_iter().min_by_key(|miss| miss.distance)
}

/// Why `won`, which does not score `yaku`, lacks it: the first condition that its nearest split
/// fails. Gives nothing for a rare yaku.
pub(in crate::solver) fn miss(
    won: &Hand,
    yaku: Yaku,
    situation: &Situation,
    rules: &RuleSet,
) -> Option<Miss> {
    if yaku.is_dora() {
        return None;
    }
    let tiles = WinningTiles::of(won, situation.win_by)?;
    let mut misses = Vec::new();
    for reading in readings(won) {
        for split in Split::of_complete(reading, tiles) {
            let met = Conditions::met_by(&split, situation, rules);
            let mut faults = Vec::new();
            for &condition in yaku.conditions() {
                if !met.contains(condition) {
                    faults.push(fault(condition, &split, won.melds(), situation)?);
                }
            }
            let distance = faults.iter().map(|fault| fault.distance).sum();
            let outscored = Fault::general(Obstacle::Outscored, 0);
            let first = faults.first().unwrap_or(&outscored);
            misses.push(Miss { yaku, obstacle: first.obstacle, tiles: first.tiles, distance });
        }
    }
    misses.into_iter().min_by_key(|miss| miss.distance)
}

/// Describes how `split` fails a condition. Those of rare yaku have no description.
fn fault(
    condition: Condition,
    split: &Split,
    melds: &[Meld],
    situation: &Situation,
) -> Option<Fault> {
    let pair = KindSet::from_iter(split.pair);
    let triplets = split.triplet_kinds;
    Some(match condition {
        Condition::Riichi => Fault::general(Obstacle::NotDeclared, 1),
        Condition::Tsumo => Fault::general(Obstacle::NotTsumo, 1),
        Condition::Closed => {
            let melded = melds.iter().flat_map(Meld::tiles).map(|tile| tile.kind());
            Fault::new(Obstacle::Open, melded.collect(), 2)
        }
        Condition::MayHaveTanyao => Fault::general(Obstacle::NoOpenTanyao, 2),
        Condition::GroupsAndAPair => Fault::general(Obstacle::Outscored, 4),
        Condition::SevenPairs => {
            let pairs = split.tiles.at_least(2) - split.tiles.at_least(3);
            if pairs == split.kinds {
                // Seven pairs that also make ryanpeikou are scored as that.
                Fault::general(Obstacle::Outscored, 0)
            } else {
                Fault::holding(Obstacle::NotPairs, split.kinds - pairs, split)
            }
        }
        Condition::OnlySimples => Fault::holding(Obstacle::Orphans, KindSet::ALL - SIMPLES, split),
        Condition::OnlyOrphans => Fault::holding(Obstacle::Simples, SIMPLES, split),
        Condition::NoHonours => Fault::holding(Obstacle::Honours, HONOURS, split),
        Condition::OneSuit => other_suits(split)?,
        Condition::NoTriplets => Fault::new(Obstacle::Triplets, triplets, 2 * triplets.len()),
        Condition::TwinRuns | Condition::TwoTwinRuns => Fault::general(Obstacle::NoTwinRuns, 3),
        Condition::RunInThreeSuits => missing_runs((1..=7).map(in_each_suit), split)?,
        Condition::Straight => missing_runs(STRAIGHTS, split)?,
        Condition::OutsideGroups => {
            let runs = split.runs - OUTSIDE_RUNS;
            let others = (triplets | pair) & SIMPLES;
            let distance = 2 * (runs.len() + others.len());
            Fault::new(Obstacle::InsideGroups, tiles_of_runs(runs) | others, distance)
        }
        Condition::FourTriplets => {
            Fault::new(Obstacle::Runs, tiles_of_runs(split.runs), 2 * (4 - triplets.len()))
        }
        Condition::TripletInThreeSuits => missing_triplets(split)?,
        Condition::ThreeConcealedTriplets => few_concealed_triplets(split, 3),
        Condition::FourConcealedTriplets => few_concealed_triplets(split, 4),
        Condition::SeatWindTriplet
        | Condition::RoundWindTriplet
        | Condition::HakuTriplet
        | Condition::HatsuTriplet
        | Condition::ChunTriplet => no_value_triplet(split, situation),
        Condition::PlainPair => Fault::new(Obstacle::ValuePair, pair, 2),
        Condition::TwoSidedWait => Fault::new(Obstacle::Wait(split.wait), split.winning.into(), 1),
        _ => return None,
    })
}

/// Blames the tiles outside the hand's longest suit.
fn other_suits(split: &Split) -> Option<Fault> {
    let longest = Suit::NUMBERED.into_iter().max_by_key(|&suit| split.tiles.suit(suit).len())?;
    let others = KindSet::ALL - HONOURS - longest.kinds().collect();
    if (others & split.kinds).is_empty() {
        // A hand of honours alone is a yakuman.
        return Some(Fault::general(Obstacle::Outscored, 0));
    }
    Some(Fault::holding(Obstacle::OtherSuits, others, split))
}

fn no_value_triplet(split: &Split, situation: &Situation) -> Fault {
    let guest_winds = split.triplet_kinds & (WINDS - value_honours(situation));
    if !guest_winds.is_empty() {
        return Fault::new(Obstacle::GuestWind, guest_winds, 1);
    }
    let value_pair = KindSet::from_iter(split.pair) & value_honours(situation);
    if !value_pair.is_empty() {
        return Fault::new(Obstacle::OnlyAPair, value_pair, 1);
    }
    Fault::general(Obstacle::NoValueTriplet, 5)
}

/// What the hand lacks of the nearest of the `patterns`, which name runs by their lowest tiles.
fn missing_runs(patterns: impl IntoIterator<Item = KindSet>, split: &Split) -> Option<Fault> {
    let mut faults = Vec::new();
    for pattern in patterns {
        let runs = pattern - split.runs;
        let tiles = tiles_of_runs(runs);
        faults.push(Fault::new(Obstacle::Lacks, tiles, runs.len() + (tiles - split.kinds).len()));
    }
    faults.into_iter().min_by_key(|fault| fault.distance)
}

/// What the hand lacks of the nearest three triplets of one rank.
fn missing_triplets(split: &Split) -> Option<Fault> {
    let mut faults = Vec::new();
    for rank in 1..=9 {
        let tiles = in_each_suit(rank) - split.triplet_kinds;
        faults.push(Fault::new(Obstacle::Lacks, tiles, tiles.len() + (tiles - split.kinds).len()));
    }
    faults.into_iter().min_by_key(|fault| fault.distance)
}

fn tiles_of_runs(lowest_tiles: KindSet) -> KindSet {
    lowest_tiles.iter().flat_map(|lowest| Group::Run(lowest).kinds()).collect()
}

fn few_concealed_triplets(split: &Split, needed: usize) -> Fault {
    let short = needed - split.concealed_triplets();
    let is_opened_by_ron = split.wait == WaitKind::Shanpon
        && split.triplets().any(|triplet| triplet.is_open && triplet.kind == split.winning);
    if short == 1 && is_opened_by_ron {
        Fault::new(Obstacle::TripletByRon, split.winning.into(), 1)
    } else {
        Fault::general(Obstacle::FewConcealedTriplets, 2 * short)
    }
}
