//! Adds up han and fu, and turns them into payments under a rule set.

use super::items::{Fu, Limit, Payment, Score};
use super::yaku::Found;
use crate::mahjong::{RuleSet, Situation, WinBy};
use crate::solver::Reading;

const YAKUMAN_HAN: u8 = 13;

pub(super) fn total(
    reading: Reading,
    found: Found,
    situation: &Situation,
    rules: &RuleSet,
) -> Score {
    let Found { mut yaku, mut fu_items } = found;
    if !rules.double_yakuman {
        yaku.iter_mut().filter(|it| it.is_yakuman).for_each(|it| it.han = YAKUMAN_HAN);
    }
    for (_, fu) in fu_items.iter_mut().filter(|(source, _)| matches!(source, Fu::Pair(_))) {
        *fu = rules.double_wind_fu.min(*fu);
    }
    let han = yaku.iter().map(|it| it.han).sum();
    let fu = match fu_items[..] {
        [(Fu::SevenPairs, fu)] => fu,
        _ => fu_items.iter().map(|(_, fu)| fu).sum::<u8>().next_multiple_of(10),
    };
    let limit = match yaku.iter().any(|it| it.is_yakuman) {
        true => Some(Limit::Yakuman(han / YAKUMAN_HAN)),
        false => limit(han, fu, rules),
    };
    let payment = payment(basic_points(han, fu, limit), situation);
    Score { reading, yaku, han, fu, fu_items, limit, payment }
}

fn limit(han: u8, fu: u8, rules: &RuleSet) -> Option<Limit> {
    let mangan_from = if rules.round_up_mangan { 1920 } else { 2000 };
    match han {
        YAKUMAN_HAN.. if rules.counted_yakuman => Some(Limit::CountedYakuman),
        11.. => Some(Limit::Sanbaiman),
        8.. => Some(Limit::Baiman),
        6.. => Some(Limit::Haneman),
        _ => (basic_points(han, fu, None) >= mangan_from).then_some(Limit::Mangan),
    }
}

/// What a non-dealer pays for another's tsumo, before rounding.
fn basic_points(han: u8, fu: u8, limit: Option<Limit>) -> u32 {
    match limit {
        None => u32::from(fu) << (han + 2),
        Some(Limit::Mangan) => 2000,
        Some(Limit::Haneman) => 3000,
        Some(Limit::Baiman) => 4000,
        Some(Limit::Sanbaiman) => 6000,
        Some(Limit::CountedYakuman) => 8000,
        Some(Limit::Yakuman(times)) => 8000 * u32::from(times),
    }
}

fn payment(basic: u32, situation: &Situation) -> Payment {
    let honba = 100 * u32::from(situation.honba);
    let share = |times: u32| (times * basic).next_multiple_of(100);
    match (situation.win_by, situation.is_dealer()) {
        (WinBy::Ron, is_dealer) => Payment::Ron(share(if is_dealer { 6 } else { 4 }) + 3 * honba),
        (WinBy::Tsumo, true) => Payment::DealerTsumo { each: share(2) + honba },
        (WinBy::Tsumo, false) => {
            Payment::Tsumo { dealer: share(2) + honba, others: share(1) + honba }
        }
    }
}
