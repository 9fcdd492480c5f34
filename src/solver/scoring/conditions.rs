//! The conditions that a win must meet for each yaku.

use super::fu::pair_fu;
use super::split::Split;
use super::yaku::{Yaku, YakuSet};
use crate::mahjong::{Flag, Kind, KindSet, Ranks, RuleSet, Situation, Suit, WinBy};
use crate::solver::{Form, WaitKind};

// In these masks the rightmost bit is rank 1.
pub(super) const HONOURS: KindSet = KindSet::of_ranks(Suit::Honour, 0b111_1111);
pub(super) const WINDS: KindSet = KindSet::of_ranks(Suit::Honour, 0b000_1111);
pub(super) const DRAGONS: KindSet = KindSet::of_ranks(Suit::Honour, 0b111_0000);
const TERMINALS: KindSet = KindSet::of_numbers(0b1_0000_0001);
pub(super) const SIMPLES: KindSet = KindSet::of_numbers(0b0_1111_1110);
/// The lowest tiles of 123 and 789.
pub(super) const OUTSIDE_RUNS: KindSet = KindSet::of_numbers(0b0_0100_0001);
/// The lowest tiles of 123, 456 and 789.
const STRAIGHT: u64 = 0b0_0100_1001;
const GREEN_BAMBOO: KindSet = KindSet::of_ranks(Suit::Sou, 0b0_1010_1110);
const NINE_GATES: Ranks = Ranks::of_digits("1112345678999", false);

const HAKU: Kind = Kind::of(Suit::Honour, 5);
const HATSU: Kind = Kind::of(Suit::Honour, 6);
const CHUN: Kind = Kind::of(Suit::Honour, 7);

/// The yakuman of a win. If there is any, ordinary yaku and dora do not count.
pub(super) fn yakuman(split: &Split, situation: &Situation) -> YakuSet {
    let mut found = YakuSet::default();
    found.add_if(situation.has(Flag::Tenhou), Yaku::Tenhou);
    found.add_if(situation.has(Flag::Chiihou), Yaku::Chiihou);

    if split.form == Form::ThirteenOrphans {
        let won_on_the_pair = split.tiles.get(split.winning) == 2;
        found.add_if(won_on_the_pair, Yaku::KokushiThirteenSided);
        found.add_if(!won_on_the_pair, Yaku::Kokushi);
    }
    if concealed_triplets(split) == 4 {
        found.add_if(split.wait == WaitKind::Tanki, Yaku::SuuankouTanki);
        found.add_if(split.wait != WaitKind::Tanki, Yaku::Suuankou);
    }
    if let Some(extra) = beyond_nine_gates(split) {
        found.add_if(extra == split.winning.rank(), Yaku::JunseiChuuren);
        found.add_if(extra != split.winning.rank(), Yaku::Chuuren);
    }

    let wind_triplets = (split.triplet_kinds & WINDS).len();
    found.add_if(split.triplet_kinds & DRAGONS == DRAGONS, Yaku::Daisangen);
    found.add_if(wind_triplets == 3 && has_pair_among(split, WINDS), Yaku::Shousuushii);
    found.add_if(wind_triplets == 4, Yaku::Daisuushii);
    found.add_if(split.kinds.is_within(HONOURS), Yaku::Tsuuiisou);
    found.add_if(split.kinds.is_within(TERMINALS), Yaku::Chinroutou);
    found.add_if(split.kinds.is_within(GREEN_BAMBOO | HATSU.into()), Yaku::Ryuuiisou);
    found.add_if(kans(split) == 4, Yaku::Suukantsu);
    found
}

/// The yaku of a win that is no yakuman.
pub(super) fn ordinary_yaku(split: &Split, situation: &Situation, rules: &RuleSet) -> YakuSet {
    let mut found = YakuSet::default();
    add_for_circumstances(&mut found, split, situation);
    add_for_kinds(&mut found, split, rules);
    found.add_if(split.form == Form::SevenPairs, Yaku::Chiitoitsu);
    if split.form == Form::Standard {
        add_for_runs(&mut found, split, situation, rules);
        add_for_triplets(&mut found, split, situation);
    }
    found
}

fn add_for_circumstances(found: &mut YakuSet, split: &Split, situation: &Situation) {
    let is_double_riichi = situation.has(Flag::DoubleRiichi);
    found.add_if(is_double_riichi, Yaku::DoubleRiichi);
    found.add_if(situation.has(Flag::Riichi) && !is_double_riichi, Yaku::Riichi);
    found.add_if(situation.has(Flag::Ippatsu), Yaku::Ippatsu);
    found.add_if(split.is_closed && situation.win_by == WinBy::Tsumo, Yaku::MenzenTsumo);
    found.add_if(situation.has(Flag::Rinshan), Yaku::Rinshan);
    found.add_if(situation.has(Flag::Chankan), Yaku::Chankan);
    found.add_if(situation.has(Flag::Haitei), Yaku::Haitei);
    found.add_if(situation.has(Flag::Houtei), Yaku::Houtei);
}

/// Adds the yaku that depend only on which kinds are held, and so apply to seven pairs too.
fn add_for_kinds(found: &mut YakuSet, split: &Split, rules: &RuleSet) {
    let may_have_tanyao = split.is_closed || rules.open_tanyao;
    found.add_if(may_have_tanyao && split.kinds.is_within(SIMPLES), Yaku::Tanyao);
    found.add_if(split.kinds.is_within(TERMINALS | HONOURS), Yaku::Honroutou);

    let is_one_suit = only_numbered_suit(split).is_some();
    found.add_if(is_one_suit && has_honours(split), Yaku::Honitsu);
    found.add_if(is_one_suit && !has_honours(split), Yaku::Chinitsu);
}

fn add_for_runs(found: &mut YakuSet, split: &Split, situation: &Situation, rules: &RuleSet) {
    let is_pinfu = split.is_closed
        && split.triplet_kinds.is_empty()
        && split.wait == WaitKind::Ryanmen
        && split.pair.is_some_and(|pair| pair_fu(pair, situation, rules) == 0);
    found.add_if(is_pinfu, Yaku::Pinfu);
    found.add_if(split.is_closed && split.twin_runs == 1, Yaku::Iipeikou);
    found.add_if(split.is_closed && split.twin_runs == 2, Yaku::Ryanpeikou);
    found.add_if(is_in_three_suits(split.runs), Yaku::Sanshoku);

    let is_straight = |suit| split.runs.ranks(suit) & STRAIGHT == STRAIGHT;
    found.add_if(Suit::NUMBERED.into_iter().any(is_straight), Yaku::Ittsu);

    // With no run, such a hand is honroutou instead.
    let is_outside = !split.runs.is_empty()
        && split.runs.is_within(OUTSIDE_RUNS)
        && split.triplet_kinds.is_within(TERMINALS | HONOURS)
        && has_pair_among(split, TERMINALS | HONOURS);
    found.add_if(is_outside && has_honours(split), Yaku::Chanta);
    found.add_if(is_outside && !has_honours(split), Yaku::Junchan);
}

fn add_for_triplets(found: &mut YakuSet, split: &Split, situation: &Situation) {
    let triplets = split.triplet_kinds;
    found.add_if(triplets.contains(situation.seat.kind()), Yaku::SeatWind);
    found.add_if(triplets.contains(situation.round.kind()), Yaku::RoundWind);
    found.add_if(triplets.contains(HAKU), Yaku::Haku);
    found.add_if(triplets.contains(HATSU), Yaku::Hatsu);
    found.add_if(triplets.contains(CHUN), Yaku::Chun);
    found.add_if(triplets.len() == 4, Yaku::Toitoi);
    found.add_if(is_in_three_suits(triplets), Yaku::SanshokuDoukou);
    found.add_if(concealed_triplets(split) == 3, Yaku::Sanankou);
    found.add_if(kans(split) == 3, Yaku::Sankantsu);
    let has_two_dragons = (triplets & DRAGONS).len() == 2;
    found.add_if(has_two_dragons && has_pair_among(split, DRAGONS), Yaku::Shousangen);
}

fn concealed_triplets(split: &Split) -> usize {
    split.triplets().filter(|triplet| !triplet.is_open).count()
}

fn kans(split: &Split) -> usize {
    split.triplets().filter(|triplet| triplet.is_kan).count()
}

fn has_pair_among(split: &Split, kinds: KindSet) -> bool {
    split.pair.is_some_and(|pair| kinds.contains(pair))
}

fn has_honours(split: &Split) -> bool {
    !(split.kinds & HONOURS).is_empty()
}

fn only_numbered_suit(split: &Split) -> Option<Suit> {
    let mut held = Suit::NUMBERED.into_iter().filter(|&suit| split.kinds.ranks(suit) != 0);
    held.next().filter(|_| held.next().is_none())
}

/// Whether some rank is among `kinds` in all three numbered suits.
fn is_in_three_suits(kinds: KindSet) -> bool {
    kinds.ranks(Suit::Man) & kinds.ranks(Suit::Pin) & kinds.ranks(Suit::Sou) != 0
}

/// The rank of the fourteenth tile, if the other thirteen are 1112345678999.
fn beyond_nine_gates(split: &Split) -> Option<u8> {
    let suit = only_numbered_suit(split).filter(|_| !split.has_melds)?;
    split.tiles.suit(suit).without(NINE_GATES)?.at_least(1).next()
}
