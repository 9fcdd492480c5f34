//! Turns han and fu into payments under a rule set.

use super::items::{Limit, Payment, Tariff, Value};
use super::yaku::YAKUMAN_HAN;
use crate::mahjong::{Flag, RuleSet, Situation, WinBy, Wind, Words};

/// The payments for `han` and `fu`, or `None` if no win has that size. From 5 han up, the fu may be
/// left out.
pub(crate) fn tariff(han: u8, fu: Option<u8>, words: &Words, rules: &RuleSet) -> Option<Tariff> {
    let fu = match fu {
        Some(25) => 25,
        Some(fu @ 20..=170) => fu.next_multiple_of(10),
        None if han >= 5 => 30,
        _ => return None,
    };
    let is_possible = |situation: &Situation| match (fu, situation.win_by) {
        _ if han >= 5 => true,
        (20, WinBy::Ron) => false,
        (20, WinBy::Tsumo) | (25, WinBy::Ron) => han >= 2,
        (25, WinBy::Tsumo) => han >= 3,
        _ => han >= 1,
    };
    let said = Situation::of(words, rules);
    let is_way_said = words.flags.iter().any(|flag| matches!(flag, Flag::Ron | Flag::Tsumo));
    let ways = [said.win_by, WinBy::Tsumo]
        .into_iter()
        .take(if is_way_said || said.win_by == WinBy::Tsumo { 1 } else { 2 });
    let seats = [said.seat, Wind::East].into_iter().take(if words.seat.is_some() { 1 } else { 2 });
    let limit = limit(han, fu, rules);
    let situations = seats.flat_map(|seat| ways.clone().map(move |win_by| (seat, win_by)));
    let situations =
        situations.map(|(seat, win_by)| said.in_seat(seat).won_by(win_by)).filter(is_possible);
    let mut priced =
        situations.map(|situation| (situation.clone(), value(han, fu, limit, &situation, rules)));
    Some(Tariff { asked: priced.next()?, others: priced.collect() })
}

/// The value of `han` and `fu`, for a hand that has no yakuman.
pub(crate) fn of_size(han: u8, fu: u8, situation: &Situation, rules: &RuleSet) -> Value {
    value(han, fu, limit(han, fu, rules), situation, rules)
}

impl Value {
    /// The value of the same han and fu in another situation, such as another seat or by tsumo.
    pub fn paid_in(self, situation: &Situation, rules: &RuleSet) -> Self {
        value(self.han, self.fu, self.limit, situation, rules)
    }
}

pub(super) fn limit(han: u8, fu: u8, rules: &RuleSet) -> Option<Limit> {
    let mangan_from = if rules.round_up_mangan { 1920 } else { 2000 };
    match han {
        YAKUMAN_HAN.. if rules.counted_yakuman => Some(Limit::CountedYakuman),
        11.. => Some(Limit::Sanbaiman),
        8.. => Some(Limit::Baiman),
        6.. => Some(Limit::Haneman),
        _ => (basic_points(han, fu, None) >= mangan_from).then_some(Limit::Mangan),
    }
}

/// The basic points: a non-dealer's payment for another non-dealer's tsumo, before rounding.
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

pub(super) fn value(
    han: u8,
    fu: u8,
    limit: Option<Limit>,
    situation: &Situation,
    rules: &RuleSet,
) -> Value {
    let share = |times: u32| (times * basic_points(han, fu, limit)).next_multiple_of(100);
    // With three players and no tsumo loss, the two who pay split the missing player's share.
    let makes_up = rules.is_sanma() && !rules.tsumo_loss;
    let missing_share = share(if situation.is_dealer() { 2 } else { 1 });
    let tsumo_share =
        |times| share(times) + if makes_up { (missing_share / 2).next_multiple_of(100) } else { 0 };
    let (opponents, honba) = (u32::from(rules.players) - 1, 100 * u32::from(situation.honba));
    let (points, payment) = match (situation.win_by, situation.is_dealer()) {
        (WinBy::Ron, is_dealer) => {
            let points = share(if is_dealer { 6 } else { 4 });
            (points, Payment::Ron(points + opponents * honba))
        }
        (WinBy::Tsumo, true) => {
            (opponents * tsumo_share(2), Payment::DealerTsumo { each: tsumo_share(2) + honba })
        }
        (WinBy::Tsumo, false) => {
            let (dealer, others) = (tsumo_share(2), tsumo_share(1));
            let payment = Payment::Tsumo { dealer: dealer + honba, others: others + honba };
            (dealer + (opponents - 1) * others, payment)
        }
    };
    let (for_honba, for_sticks) = (opponents * honba, 1000 * u32::from(situation.sticks));
    Value { han, fu, limit, payment, points, for_honba, for_sticks }
}
