//! What each end of a round is worth to the player, with the places that it changes in the last round.

use super::figures::Prices;
use super::placing::{Standings, Way};
use super::{Profile, Value, of_size};
use crate::mahjong::{Position, Situation, WinBy, Wind};

/// What one place counts for in the last round. It is chosen, and is more than most hands are worth.
pub(crate) const POINTS_OF_A_PLACE: f32 = 30_000.;
pub(super) const STICK: u32 = 1000;
/// Another player's win is taken to have so many han, each as likely as the next.
const USUAL_HAN: [u8; 6] = [1, 2, 3, 4, 5, 6];
/// How many times as much a dealer's win is paid.
const DEALERS_WIN: f32 = 1.5;

/// Every cost is given as a positive number.
#[derive(Clone, Debug)]
pub(super) struct Stakes {
    /// What a win brings beyond its own points: honba, sticks and, for the dealer, another deal.
    pub bonus: f32,
    /// The sticks of riichi still to come that a win takes, on average.
    pub later_sticks: f32,
    /// The cost of a round that is not won, however it ends.
    pub no_win: f32,
    pub being_overtaken: f32,
    pub stick: f32,
    pub ready_at_a_draw: f32,
    pub unready_at_a_draw: f32,
    pub folding: f32,
    /// The cost of dealing in to a player who is not in riichi, and of whom nothing more is known.
    pub deal_in: f32,
    pub deal_in_to_riichi: f32,
    pub usual_win: f32,
    prices: Prices,
    is_dealer: bool,
    /// The chance that another player is the dealer, if their seat is not told.
    chance_of_the_dealer: f32,
    /// What a deal-in costs beyond the hand's points: the honba, and any places.
    beyond_a_deal_in: f32,
    closing: Option<Closing>,
}

/// The last round, as one player stands in it.
#[derive(Clone, Debug)]
struct Closing {
    standings: Standings,
    seat: Wind,
    /// The honba and sticks that go with any win.
    extras: Situation,
}

impl Stakes {
    pub fn of(position: &Position, prices: &Prices) -> Self {
        let situation = position.situation();
        let is_dealer = situation.is_dealer();
        let sticks = u32::from(situation.sticks) + position.table().threats.len() as u32;
        let others = position.rules().players - 1;
        let honba = 100 * u32::from(others) * u32::from(situation.honba);
        let for_the_deal = if is_dealer { prices.keeping_the_deal } else { 0. };
        let mut stakes = Self {
            bonus: (STICK * sticks + honba) as f32 + for_the_deal,
            later_sticks: prices.sticks_won,
            no_win: prices.no_win_costs.of(is_dealer),
            being_overtaken: prices.being_overtaken_costs.of(is_dealer),
            stick: STICK as f32,
            ready_at_a_draw: prices.ready_at_a_draw_gains + for_the_deal,
            unready_at_a_draw: prices.unready_at_a_draw_costs,
            folding: prices.folding_costs,
            deal_in: prices.deal_in.of(is_dealer) + honba as f32,
            deal_in_to_riichi: prices.deal_in_to_riichi.of(is_dealer) + honba as f32,
            usual_win: prices.win.of(is_dealer),
            prices: *prices,
            is_dealer,
            chance_of_the_dealer: if is_dealer { 0. } else { 1. / f32::from(others) },
            beyond_a_deal_in: honba as f32,
            closing: Closing::of(position),
        };
        if let Some(closing) = stakes.closing.clone() {
            stakes.add_places(&closing, position);
        }
        stakes
    }

    fn add_places(&mut self, closing: &Closing, position: &Position) {
        let mut deal_ins = Vec::new();
        let mut others = Vec::new();
        for (way, place_change) in closing.after_others_wins(position) {
            if way == Way::RonFrom(closing.seat) {
                deal_ins.push(place_change);
            } else {
                others.push(place_change);
            }
        }
        self.beyond_a_deal_in -= mean(&deal_ins);
        self.deal_in -= mean(&deal_ins);
        self.deal_in_to_riichi -= mean(&deal_ins);
        self.being_overtaken -= mean(&others);
        self.folding -= mean(&others);
        let if_another_wins = mean(&[deal_ins, others].concat());
        self.no_win -= if_another_wins;

        // A stick costs a place only where that would not have been lost anyway.
        let poorer = closing.with_more_points(-(STICK as f32));
        let changes: Vec<f32> =
            poorer.after_others_wins(position).iter().map(|&(_, change)| change).collect();
        self.stick -= closing.worth_of(&poorer.standings) + mean(&changes) - if_another_wins;

        // A dealer who wins or is ready plays on, unless they are first.
        if self.is_dealer && closing.standings.place(closing.seat) > 1 {
            let share = 1. / f32::from(position.rules().players);
            let changes: Vec<f32> = closing
                .after_wins_of(closing.seat, position)
                .iter()
                .map(|&(_, change)| change)
                .collect();
            let another_round = share * mean(&changes) + (1. - share) * if_another_wins;
            self.bonus += another_round;
            self.ready_at_a_draw += another_round;
        }
        self.ready_at_a_draw += closing.after_gaining(self.prices.ready_at_a_draw_gains);
        self.unready_at_a_draw -= closing.after_gaining(-self.prices.unready_at_a_draw_costs);
    }

    /// A win's points, with the places that it gains. `situation` is the one that it was priced in.
    pub fn prize(&self, value: Value, situation: &Situation, position: &Position) -> f32 {
        let Some(closing) = &self.closing else { return value.points as f32 };
        let paid = value.paid_in(&closing.with_extras(situation.win_by), position.rules());
        let mut changes = Vec::new();
        for way in closing.ways_of(closing.seat) {
            if way.win_by() == situation.win_by {
                changes.push(closing.worth_of(&closing.standings.after(closing.seat, way, &paid)));
            }
        }
        value.points as f32 + mean(&changes)
    }

    /// What it costs on average to cut the kind with this index, against one other player.
    pub fn loss_to(&self, profile: &Profile, kind: usize) -> f32 {
        const YAKUMAN: f32 = 32_000.;
        let by_han = self.prices.deal_in_by_shown_han;
        let usual = if profile.is_in_riichi {
            self.prices.deal_in_to_riichi.of(self.is_dealer)
        } else if profile.calls == 0 {
            self.prices.deal_in.of(self.is_dealer)
        } else {
            by_han[profile.shown_han.min(by_han.len() - 1)]
        };
        let usual = usual * self.dearness_of(profile.seat);
        profile.waits[kind] * (self.weight_of_a_loss(usual) + self.beyond_a_deal_in)
            + profile.orphans[kind] * (YAKUMAN - usual)
    }

    /// What a win from this seat costs, as a multiple of the prices, which average over all seats.
    fn dearness_of(&self, seat: Option<Wind>) -> f32 {
        let average = 1. + (DEALERS_WIN - 1.) * self.chance_of_the_dealer;
        match seat {
            Some(Wind::East) => DEALERS_WIN / average,
            Some(_) => 1. / average,
            None => 1.,
        }
    }

    /// What a win of this `prize` counts for, with its bonus. In the last round, its places are
    /// counted already.
    pub fn weight_of_a_win(&self, prize: f32) -> f32 {
        let points = prize + self.bonus;
        if self.closing.is_some() {
            return points;
        }
        let most = self.prices.gains_level_off_at;
        most * libm::tanhf(points / most)
    }

    pub fn weight_of_a_loss(&self, points: f32) -> f32 {
        if self.closing.is_some() { points } else { self.prices.a_loss_weighs * points }
    }
}

impl Closing {
    fn of(position: &Position) -> Option<Self> {
        let scores = position.closing_scores()?.to_vec();
        let mut extras = position.situation().clone();
        extras.sticks += position.table().threats.len() as u8;
        Some(Self {
            standings: Standings { scores, first_dealer: None },
            seat: extras.seat,
            extras,
        })
    }

    fn with_extras(&self, win_by: WinBy) -> Situation {
        self.extras.clone().won_by(win_by)
    }

    fn ways_of(&self, winner: Wind) -> Vec<Way> {
        let mut ways = vec![Way::Tsumo];
        for &seat in self.standings.seats() {
            if seat != winner {
                ways.push(Way::RonFrom(seat));
            }
        }
        ways
    }

    /// The worth of the places that are gained by coming to stand as in `after`.
    fn worth_of(&self, after: &Standings) -> f32 {
        POINTS_OF_A_PLACE * (self.standings.place(self.seat) as f32 - after.place(self.seat) as f32)
    }

    fn with_more_points(&self, points: f32) -> Self {
        let mut changed = self.clone();
        changed.standings.scores[self.seat as usize] += points as i32;
        changed
    }

    fn after_gaining(&self, points: f32) -> f32 {
        self.worth_of(&self.with_more_points(points).standings)
    }

    fn after_others_wins(&self, position: &Position) -> Vec<(Way, f32)> {
        let others = self.standings.seats().iter().filter(|&&seat| seat != self.seat);
        others.flat_map(|&winner| self.after_wins_of(winner, position)).collect()
    }

    /// Each usual win of `winner`, with the worth of the places that it changes for the player.
    fn after_wins_of(&self, winner: Wind, position: &Position) -> Vec<(Way, f32)> {
        let mut changes = Vec::new();
        for way in self.ways_of(winner) {
            let situation = self.with_extras(way.win_by()).in_seat(winner);
            for han in USUAL_HAN {
                let value = of_size(han, 30, &situation, position.rules());
                changes.push((way, self.worth_of(&self.standings.after(winner, way, &value))));
            }
        }
        changes
    }
}

fn mean(figures: &[f32]) -> f32 {
    figures.iter().sum::<f32>() / figures.len().max(1) as f32
}
