//! Narrows the search for a yaku down to the groups and pairs that its conditions allow.
//!
//! A plan may allow more than the yaku does, since the scorer judges every hand that is found.

use super::conditions::{
    CHUN, Condition, HAKU, HATSU, HONOURS, OUTSIDE_RUNS, SIMPLES, STRAIGHTS, in_each_suit,
    value_honours,
};
use super::yaku::Yaku;
use crate::mahjong::{Kind, KindSet, Position, Suit};
use crate::solver::Group;

/// One way to build a yaku from four groups and a pair.
#[derive(Clone)]
pub(super) struct Plan {
    /// The groups that the hand must have.
    pub required: Vec<Group>,
    /// The groups that it may have.
    pub allowed: Vec<Group>,
    pub pairs: KindSet,
}

/// The plans that could give the position's hand this yaku. There are none if a call rules it out.
pub(super) fn plans(yaku: Yaku, position: &Position) -> Vec<Plan> {
    let allowed = KindSet::ALL.iter().flat_map(Group::starting_with).collect();
    let mut plans = vec![Plan { required: Vec::new(), allowed, pairs: KindSet::ALL }];
    for &condition in yaku.conditions() {
        plans = plans.into_iter().flat_map(|plan| plan.meeting(condition, position)).collect();
    }
    plans
}

impl Plan {
    fn meeting(mut self, condition: Condition, position: &Position) -> Vec<Self> {
        let situation = position.situation();
        let is_open = position.hand().is_open();
        match condition {
            Condition::Closed if is_open => return Vec::new(),
            Condition::MayHaveTanyao if is_open && !position.rules().open_tanyao => {
                return Vec::new();
            }
            Condition::OneSuit => return self.in_one_suit(),
            Condition::Straight => return self.with_any_runs(STRAIGHTS),
            Condition::RunInThreeSuits => return self.with_any_runs((1..=7).map(in_each_suit)),
            Condition::SevenPairs | Condition::ThirteenOrphans => self.allowed.clear(),
            Condition::OnlySimples => self.keep_within(SIMPLES),
            Condition::OnlyOrphans => self.keep_within(KindSet::ALL - SIMPLES),
            Condition::NoHonours => self.keep_within(KindSet::ALL - HONOURS),
            Condition::NoTriplets => self.allowed.retain(|group| matches!(group, Group::Run(_))),
            Condition::FourTriplets => {
                self.allowed.retain(|group| matches!(group, Group::Triplet(_)));
            }
            Condition::OutsideGroups => {
                self.allowed.retain(|&group| is_outside(group));
                self.pairs = self.pairs - SIMPLES;
            }
            Condition::PlainPair => self.pairs = self.pairs - value_honours(situation),
            Condition::SeatWindTriplet => self.require_triplet(situation.seat.kind()),
            Condition::RoundWindTriplet => self.require_triplet(situation.round.kind()),
            Condition::HakuTriplet => self.require_triplet(HAKU),
            Condition::HatsuTriplet => self.require_triplet(HATSU),
            Condition::ChunTriplet => self.require_triplet(CHUN),
            _ => {}
        }
        vec![self]
    }

    fn keep_within(&mut self, kinds: KindSet) {
        self.allowed.retain(|group| KindSet::from_iter(group.kinds()).is_within(kinds));
        self.pairs = self.pairs & kinds;
    }

    fn require_triplet(&mut self, kind: Kind) {
        self.required.push(Group::Triplet(kind));
    }

    fn in_one_suit(&self) -> Vec<Self> {
        let mut plans = Vec::new();
        for suit in Suit::NUMBERED {
            let mut plan = self.clone();
            plan.keep_within(HONOURS | suit.kinds().collect());
            plans.push(plan);
        }
        plans
    }

    /// A plan for each of the `patterns`, which name runs by their lowest tiles.
    fn with_any_runs(&self, patterns: impl IntoIterator<Item = KindSet>) -> Vec<Self> {
        let mut plans = Vec::new();
        for pattern in patterns {
            let mut plan = self.clone();
            plan.required.extend(pattern.iter().map(Group::Run));
            plans.push(plan);
        }
        plans
    }
}

const fn is_outside(group: Group) -> bool {
    match group {
        Group::Run(lowest) => OUTSIDE_RUNS.contains(lowest),
        Group::Triplet(kind) => kind.is_orphan(),
    }
}
