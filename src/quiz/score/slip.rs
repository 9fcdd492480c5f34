//! Finds the one mistake that would lead to a wrong score.

use super::calls;
use crate::mahjong::{Position, RuleSet, Situation, WinBy, Wind};
use crate::quiz::Points;
use crate::solver::{self, Fu, Payment, Score, Value, Yaku};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// Only one of a tsumo's two payments was given.
    OnePayment,
    /// The dealer was taken for another player, or the other way round.
    OtherSeat,
    /// Ron was taken for tsumo, or the other way round.
    OtherWay,
    WithoutHonba,
    /// A hand just under mangan was rounded up, or not, contrary to the rule set.
    OtherRounding,
    WithoutYaku(Yaku),
    WithoutFu(Fu),
    /// The han or fu were miscounted as this value, and no single yaku or fu item explains why.
    Size(Value),
}

impl Slip {
    /// Returns the likeliest slip that would produce the answer `given`, if there is one.
    pub fn behind(given: Points, score: &Score, position: &Position) -> Option<Self> {
        let (situation, rules) = (position.situation(), &**position.rules());
        let value @ Value { han, fu, .. } = score.value;
        let fits = |value: Value| calls(&value).contains(&given);
        let fits_size = |han, fu| han > 0 && fits(solver::of_size(han, fu, situation, rules));
        let fits_if = |other: Situation| fits(value.paid_in(&other, rules));

        let seat = if situation.is_dealer() { Wind::South } else { Wind::East };
        let way = if situation.win_by == WinBy::Ron { WinBy::Tsumo } else { WinBy::Ron };
        let rounding = RuleSet { round_up_mangan: !rules.round_up_mangan, ..rules.clone() };
        let is_one_payment = matches!(
            (value.payment, given),
            (Payment::Tsumo { dealer, others }, Points::Sum(sum)) if sum == dealer || sum == others
        );
        let misreadings = [
            (is_one_payment, Self::OnePayment),
            (fits_if(situation.in_seat(seat)), Self::OtherSeat),
            (fits_if(situation.clone().won_by(way)), Self::OtherWay),
            (fits_if(situation.without_honba()), Self::WithoutHonba),
            (fits(solver::of_size(han, fu, situation, &rounding)), Self::OtherRounding),
        ];
        let misread = misreadings.into_iter().find_map(|(fits, slip)| fits.then_some(slip));
        if misread.is_some() || value.is_yakuman() {
            return misread;
        }

        let all_fu: u8 = score.fu_items.iter().map(|(_, fu)| fu).sum();
        let yaku = score.yaku.iter().filter(|item| fits_size(han - item.han, fu));
        let items = score.fu_items.iter().filter(|&&(source, its_own)| {
            !matches!(source, Fu::Base | Fu::SevenPairs)
                && fits_size(han, (all_fu - its_own).next_multiple_of(10))
        });
        let mut left_out = (yaku.map(|item| Self::WithoutYaku(item.yaku)))
            .chain(items.map(|&(source, _)| Self::WithoutFu(source)));
        if let (Some(only), None) = (left_out.next(), left_out.next()) {
            return Some(only);
        }
        let round_fu = fu.next_multiple_of(10);
        let other_fu = [round_fu, round_fu + 10, 20.max(round_fu - 10)].map(|fu| (han, fu));
        let other_han = [han - 1, han + 1, han.saturating_sub(2), han + 2].map(|han| (han, fu));
        let mut sizes = other_han.into_iter().chain(other_fu);
        sizes
            .find(|&(han, fu)| fits_size(han, fu))
            .map(|(han, fu)| Self::Size(solver::of_size(han, fu, situation, rules)))
    }
}
