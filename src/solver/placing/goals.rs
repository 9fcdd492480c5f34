//! Finds the least win that reaches each better place, and the waits of a hand that do.

use super::standings::{Standings, Way};
use crate::mahjong::{KindSet, Position, RuleSet, Situation, WinBy, Wind};
use crate::solver::scoring::{least_han, wait_values};
use crate::solver::{Value, WaitValue, YAKUMAN_HAN, of_size, waits};

/// The fu that are worth planning for.
const USUAL_FU: [u8; 7] = [30, 40, 20, 25, 50, 60, 70];
/// The fewest han of each limit.
const LIMIT_HAN: [u8; 5] = [5, 6, 8, 11, YAKUMAN_HAN];
/// More ura dora than this are too rare to play for.
const MOST_URA: u8 = 3;
/// The score of players who are left out of a gap, so far down that no win changes their order.
const OUT_OF_THE_RACE: i32 = -10_000_000;

#[derive(Clone, Debug)]
pub(crate) struct NeedReport {
    pub standings: Standings,
    pub situation: Situation,
    /// Each better place, the nearest first.
    pub goals: Vec<Goal>,
    /// The ready hand, if one was given.
    pub position: Option<Position>,
}

#[derive(Clone, Debug)]
pub(crate) struct Goal {
    pub place: usize,
    /// The player who holds that place now.
    pub rival: Wind,
    /// The least win in each way, tsumo first. `None` if one yakuman is too little.
    pub least: Vec<(Way, Option<Value>)>,
    /// The waits of the hand that get there in each way, under the least help that they need.
    pub routes: Vec<(Help, Way, KindSet)>,
}

/// What a win needs beyond the hand as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Help {
    None,
    Riichi { ura: u8 },
}

pub(crate) fn need_report(
    standings: Standings,
    situation: Situation,
    rules: &RuleSet,
    position: Option<Position>,
) -> NeedReport {
    let race = Race { standings: &standings, situation: &situation, rules };
    let mut rivals = standings.seats().to_vec();
    rivals.retain(|&seat| seat != situation.seat);
    rivals.sort_by_key(|&seat| standings.place(seat));
    let mut ways = vec![Way::Tsumo];
    for &seat in standings.seats() {
        if seat != situation.seat {
            ways.push(Way::RonFrom(seat));
        }
    }

    let mut goals = Vec::new();
    for place in (1..standings.place(situation.seat)).rev() {
        let mut goal =
            Goal { place, rival: rivals[place - 1], least: Vec::new(), routes: Vec::new() };
        for &way in &ways {
            goal.least.push((way, race.least_win(place, way)));
            if let Some(position) = &position {
                race.add_routes(&mut goal, way, position);
            }
        }
        goal.routes.sort_by_key(|&(help, ..)| help);
        goals.push(goal);
    }
    NeedReport { standings, situation, goals, position }
}

/// What each better place takes, if the position is of the last round and has the scores.
pub(crate) fn closing_needs(position: &Position) -> Option<NeedReport> {
    let standings = Standings { scores: position.closing_scores()?.to_vec(), first_dealer: None };
    let mut situation = position.situation().clone();
    situation.sticks += position.table().threats.len() as u8;
    Some(need_report(standings, situation, position.rules(), None))
}

/// What it takes to pass `rival`, who is `gap` ahead. Nobody else's score is known.
pub(crate) fn gap_report(
    gap: u32,
    rival: Wind,
    situation: Situation,
    rules: &RuleSet,
    position: Option<Position>,
) -> NeedReport {
    let mut scores = vec![OUT_OF_THE_RACE; rules.players.into()];
    scores[situation.seat as usize] = 0;
    scores[rival as usize] = gap.cast_signed();
    need_report(Standings { scores, first_dealer: None }, situation, rules, position)
}

struct Race<'a> {
    standings: &'a Standings,
    situation: &'a Situation,
    rules: &'a RuleSet,
}

impl Race<'_> {
    fn reaches(&self, place: usize, way: Way, value: &Value) -> bool {
        let seat = self.situation.seat;
        self.standings.after(seat, way, value).place(seat) <= place
    }

    fn least_win(&self, place: usize, way: Way) -> Option<Value> {
        let situation = self.situation.clone().won_by(way.win_by());
        // The last size stands for a yakuman, even where 13 han are none.
        let rules = RuleSet { counted_yakuman: true, ..self.rules.clone() };
        for (han, fu) in sizes(way.win_by()) {
            let value = of_size(han, fu, &situation, &rules);
            if self.reaches(place, way, &value) {
                return Some(value);
            }
        }
        None
    }

    fn add_routes(&self, goal: &mut Goal, way: Way, position: &Position) {
        let is_furiten = !position.furiten(waits(position.hand())).is_empty();
        if is_furiten && way != Way::Tsumo {
            return;
        }
        for wait in wait_values(position.hand(), self.situation, self.rules) {
            let Some(help) = self.least_help(goal.place, way, &wait) else { continue };
            match goal.routes.iter_mut().find(|route| (route.0, route.1) == (help, way)) {
                Some((.., kinds)) => kinds.insert(wait.kind),
                None => goal.routes.push((help, way, KindSet::from(wait.kind))),
            }
        }
    }

    fn least_help(&self, place: usize, way: Way, wait: &WaitValue) -> Option<Help> {
        let score = if way == Way::Tsumo { wait.tsumo.as_ref() } else { wait.ron.as_ref().ok() };
        let as_it_is = score.map(|score| score.value);
        if as_it_is.is_some_and(|value| self.reaches(place, way, &value)) {
            return Some(Help::None);
        }
        let in_riichi = match wait.with_riichi {
            Some([_, by_tsumo]) if way == Way::Tsumo => by_tsumo,
            Some([by_ron, _]) => by_ron,
            None if self.situation.is_riichi() => as_it_is?,
            None => return None,
        };
        if in_riichi.is_yakuman() {
            return None;
        }
        let situation = self.situation.clone().won_by(way.win_by());
        for ura in 0..=MOST_URA {
            let value = of_size(in_riichi.han + ura, in_riichi.fu, &situation, self.rules);
            if self.reaches(place, way, &value) {
                return Some(Help::Riichi { ura });
            }
        }
        None
    }
}

/// The han and fu of every usual win, the smallest first.
fn sizes(win_by: WinBy) -> Vec<(u8, u8)> {
    let mut sizes = Vec::new();
    for fu in USUAL_FU {
        for han in least_han(fu, win_by)..LIMIT_HAN[0] {
            sizes.push((han, fu));
        }
    }
    sizes.sort_by_key(|&(han, fu)| u32::from(fu) << han);
    sizes.extend(LIMIT_HAN.map(|han| (han, USUAL_FU[0])));
    sizes
}
