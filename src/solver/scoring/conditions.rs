//! The conditions that yaku are made of, and which of them a win meets.
//!
//! [`Yaku::conditions`](super::Yaku::conditions) says which each yaku needs.

use super::fu::pair_fu;
use super::split::Split;
use crate::mahjong::{Flag, Kind, KindSet, Ranks, RuleSet, Situation, Suit, WinBy};
use crate::solver::{Form, WaitKind};

// In these masks the rightmost bit is rank 1.
pub(super) const HONOURS: KindSet = KindSet::of_ranks(Suit::Honour, 0b111_1111);
pub(super) const WINDS: KindSet = KindSet::of_ranks(Suit::Honour, 0b000_1111);
const DRAGONS: KindSet = KindSet::of_ranks(Suit::Honour, 0b111_0000);
const TERMINALS: KindSet = KindSet::of_numbers(0b1_0000_0001);
pub(super) const SIMPLES: KindSet = KindSet::of_numbers(0b0_1111_1110);
/// The lowest tiles of 123 and 789.
pub(super) const OUTSIDE_RUNS: KindSet = KindSet::of_numbers(0b0_0100_0001);
/// The lowest tiles of 123, 456 and 789, in each suit.
pub(super) const STRAIGHTS: [KindSet; 3] = [
    KindSet::of_ranks(Suit::Man, 0b0_0100_1001),
    KindSet::of_ranks(Suit::Pin, 0b0_0100_1001),
    KindSet::of_ranks(Suit::Sou, 0b0_0100_1001),
];
const GREEN_BAMBOO: KindSet = KindSet::of_ranks(Suit::Sou, 0b0_1010_1110);
const NINE_GATES: Ranks = Ranks::of_digits("1112345678999", false);

pub(super) const HAKU: Kind = Kind::of(Suit::Honour, 5);
pub(super) const HATSU: Kind = Kind::of(Suit::Honour, 6);
pub(super) const CHUN: Kind = Kind::of(Suit::Honour, 7);

/// One thing that a yaku asks of a win. A count means at least that many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Condition {
    Riichi,
    DoubleRiichi,
    Ippatsu,
    Tsumo,
    Rinshan,
    Chankan,
    Haitei,
    Houtei,
    Tenhou,
    Chiihou,

    Closed,
    /// The hand is closed, or the rules allow an open tanyao.
    MayHaveTanyao,
    GroupsAndAPair,
    SevenPairs,
    ThirteenOrphans,
    NineGates,

    OnlySimples,
    OnlyOrphans,
    OnlyTerminals,
    OnlyHonours,
    OnlyGreen,
    NoHonours,
    /// Exactly one numbered suit, with or without honours.
    OneSuit,

    NoTriplets,
    TwinRuns,
    TwoTwinRuns,
    RunInThreeSuits,
    Straight,
    /// Every group and the pair has a terminal or an honour.
    OutsideGroups,

    FourTriplets,
    TripletInThreeSuits,
    ThreeConcealedTriplets,
    FourConcealedTriplets,
    ThreeKans,
    FourKans,
    SeatWindTriplet,
    RoundWindTriplet,
    HakuTriplet,
    HatsuTriplet,
    ChunTriplet,
    TwoDragonTriplets,
    ThreeDragonTriplets,
    ThreeWindTriplets,
    FourWindTriplets,

    /// The pair earns no fu.
    PlainPair,
    DragonPair,
    WindPair,
    TwoSidedWait,
    WonOnThePair,
    NineSidedWait,
}

/// A set of conditions. Bit `n` stands for the `n`th variant of [`Condition`].
#[derive(Clone, Copy, Default)]
pub(super) struct Conditions(u64);

impl Conditions {
    pub const NONE: Self = Self(0);

    pub const fn of(list: &[Condition]) -> Self {
        match list {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u32 | Self::of(rest).0),
        }
    }

    pub const fn contains(self, condition: Condition) -> bool {
        self.0 >> condition as u32 & 1 == 1
    }

    pub const fn include(self, needed: Self) -> bool {
        needed.0 & !self.0 == 0
    }

    const fn add_if(&mut self, holds: bool, condition: Condition) {
        self.0 |= (holds as u64) << condition as u32;
    }

    /// Every condition that a win meets.
    pub fn met_by(split: &Split, situation: &Situation, rules: &RuleSet) -> Self {
        let mut met = Self::NONE;
        met.add_for_circumstances(situation);
        met.add_for_form(split, rules);
        met.add_for_kinds(split);
        met.add_for_runs(split);
        met.add_for_triplets(split, situation);
        met.add_for_pair_and_wait(split, situation, rules);
        met
    }

    fn add_for_circumstances(&mut self, situation: &Situation) {
        self.add_if(situation.win_by == WinBy::Tsumo, Condition::Tsumo);
        self.add_if(situation.is_riichi(), Condition::Riichi);
        self.add_if(situation.has(Flag::DoubleRiichi), Condition::DoubleRiichi);
        self.add_if(situation.has(Flag::Ippatsu), Condition::Ippatsu);
        self.add_if(situation.has(Flag::Rinshan), Condition::Rinshan);
        self.add_if(situation.has(Flag::Chankan), Condition::Chankan);
        self.add_if(situation.has(Flag::Haitei), Condition::Haitei);
        self.add_if(situation.has(Flag::Houtei), Condition::Houtei);
        self.add_if(situation.has(Flag::Tenhou), Condition::Tenhou);
        self.add_if(situation.has(Flag::Chiihou), Condition::Chiihou);
    }

    fn add_for_form(&mut self, split: &Split, rules: &RuleSet) {
        self.add_if(split.is_closed, Condition::Closed);
        self.add_if(split.is_closed || rules.open_tanyao, Condition::MayHaveTanyao);
        self.add_if(split.form == Form::Standard, Condition::GroupsAndAPair);
        self.add_if(split.form == Form::SevenPairs, Condition::SevenPairs);
        self.add_if(split.form == Form::ThirteenOrphans, Condition::ThirteenOrphans);
    }

    fn add_for_kinds(&mut self, split: &Split) {
        let kinds = split.kinds;
        self.add_if(kinds.is_within(SIMPLES), Condition::OnlySimples);
        self.add_if(kinds.is_within(TERMINALS | HONOURS), Condition::OnlyOrphans);
        self.add_if(kinds.is_within(TERMINALS), Condition::OnlyTerminals);
        self.add_if(kinds.is_within(HONOURS), Condition::OnlyHonours);
        self.add_if(kinds.is_within(GREEN_BAMBOO | HATSU.into()), Condition::OnlyGreen);
        self.add_if((kinds & HONOURS).is_empty(), Condition::NoHonours);

        let Some(suit) = only_numbered_suit(kinds) else { return };
        self.add_if(true, Condition::OneSuit);
        if let Some(extra_rank) = beyond_nine_gates(split, suit) {
            self.add_if(true, Condition::NineGates);
            self.add_if(extra_rank == split.winning.rank(), Condition::NineSidedWait);
        }
    }

    fn add_for_runs(&mut self, split: &Split) {
        self.add_if(split.triplet_kinds.is_empty(), Condition::NoTriplets);
        self.add_if(split.twin_runs >= 1, Condition::TwinRuns);
        self.add_if(split.twin_runs >= 2, Condition::TwoTwinRuns);
        self.add_if(is_in_three_suits(split.runs), Condition::RunInThreeSuits);
        for straight in STRAIGHTS {
            self.add_if(straight.is_within(split.runs), Condition::Straight);
        }
        let is_outside = split.runs.is_within(OUTSIDE_RUNS)
            && (split.triplet_kinds & SIMPLES).is_empty()
            && !has_pair_among(split, SIMPLES);
        self.add_if(is_outside, Condition::OutsideGroups);
    }

    fn add_for_triplets(&mut self, split: &Split, situation: &Situation) {
        let triplets = split.triplet_kinds;
        if triplets.is_empty() {
            return;
        }
        self.add_if(triplets.len() == 4, Condition::FourTriplets);
        self.add_if(is_in_three_suits(triplets), Condition::TripletInThreeSuits);

        let concealed = split.concealed_triplets();
        self.add_if(concealed >= 3, Condition::ThreeConcealedTriplets);
        self.add_if(concealed == 4, Condition::FourConcealedTriplets);
        let kans = split.triplets().filter(|triplet| triplet.is_kan).count();
        self.add_if(kans >= 3, Condition::ThreeKans);
        self.add_if(kans == 4, Condition::FourKans);

        self.add_if(triplets.contains(situation.seat.kind()), Condition::SeatWindTriplet);
        self.add_if(triplets.contains(situation.round.kind()), Condition::RoundWindTriplet);
        self.add_if(triplets.contains(HAKU), Condition::HakuTriplet);
        self.add_if(triplets.contains(HATSU), Condition::HatsuTriplet);
        self.add_if(triplets.contains(CHUN), Condition::ChunTriplet);
        self.add_if((triplets & DRAGONS).len() >= 2, Condition::TwoDragonTriplets);
        self.add_if(DRAGONS.is_within(triplets), Condition::ThreeDragonTriplets);
        self.add_if((triplets & WINDS).len() >= 3, Condition::ThreeWindTriplets);
        self.add_if(WINDS.is_within(triplets), Condition::FourWindTriplets);
    }

    fn add_for_pair_and_wait(&mut self, split: &Split, situation: &Situation, rules: &RuleSet) {
        let is_plain = split.pair.is_none_or(|pair| pair_fu(pair, situation, rules) == 0);
        self.add_if(is_plain, Condition::PlainPair);
        self.add_if(has_pair_among(split, DRAGONS), Condition::DragonPair);
        self.add_if(has_pair_among(split, WINDS), Condition::WindPair);
        self.add_if(split.wait == WaitKind::Ryanmen, Condition::TwoSidedWait);
        // Thirteen orphans has no `pair`, so its tiles are counted.
        let is_on_the_pair = match split.form {
            Form::ThirteenOrphans => split.tiles.get(split.winning) == 2,
            Form::Standard | Form::SevenPairs => split.wait == WaitKind::Tanki,
        };
        self.add_if(is_on_the_pair, Condition::WonOnThePair);
    }
}

/// The honours whose triplet is a yaku.
pub(super) fn value_honours(situation: &Situation) -> KindSet {
    DRAGONS | situation.seat.kind().into() | situation.round.kind().into()
}

/// The tiles of one rank in the three numbered suits.
pub(super) const fn in_each_suit(rank: u8) -> KindSet {
    KindSet::of_numbers(1 << (rank - 1))
}

fn has_pair_among(split: &Split, kinds: KindSet) -> bool {
    split.pair.is_some_and(|pair| kinds.contains(pair))
}

fn only_numbered_suit(kinds: KindSet) -> Option<Suit> {
    let mut only = None;
    for suit in Suit::NUMBERED {
        if kinds.ranks(suit) != 0 {
            if only.is_some() {
                return None;
            }
            only = Some(suit);
        }
    }
    only
}

/// Whether some rank is among `kinds` in all three numbered suits.
const fn is_in_three_suits(kinds: KindSet) -> bool {
    kinds.ranks(Suit::Man) & kinds.ranks(Suit::Pin) & kinds.ranks(Suit::Sou) != 0
}

/// The rank of the fourteenth tile, if the other thirteen are 1112345678999 of `suit`.
fn beyond_nine_gates(split: &Split, suit: Suit) -> Option<u8> {
    if split.has_melds {
        return None;
    }
    split.tiles.suit(suit).without(NINE_GATES)?.at_least(1).next()
}
