//! Turns the key moments of a game into quiz problems.

use std::cmp::Reverse;

use super::{Chapter, Lapse, Moment, Occasion, Replay, RoundName};
use crate::quiz::{self, Problem, Topic};

const MOST_PROBLEMS: usize = 10;

/// The problems with most at stake, each with the name of its round.
pub(crate) fn highlights(replay: &Replay) -> Vec<(RoundName, Problem)> {
    let seats = 0..replay.names.len();
    let mut moments: Vec<_> =
        seats.flat_map(|seat| replay.pages(seat, Chapter::KeyMoments)).collect();
    moments.sort_by_key(|(_, moment)| Reverse(moment.stake()));
    let mut problems: Vec<(RoundName, Problem)> = Vec::new();
    for (round, moment) in moments {
        let Some(problem) = problem(moment) else { continue };
        // One discard can deal in to two players.
        if problems.iter().all(|(_, known)| known.hand() != problem.hand()) {
            problems.push((round, problem));
        }
    }
    problems.truncate(MOST_PROBLEMS);
    problems
}

fn problem(Moment { position, occasion, .. }: &Moment) -> Option<Problem> {
    // A problem is marked against the riichi alone, since it shows no more.
    let position = &position.without_opponents()?;
    match occasion {
        Occasion::DealIn(_) if position.situation().is_riichi() => None,
        Occasion::DealIn(deal_in) => {
            let problem = quiz::pose(position, Some(Topic::Safe)).ok()?;
            Some(problem.with_their_hand(deal_in.riichi_hand.clone()?))
        }
        Occasion::Remark(remark) => match remark.lapse {
            Lapse::Efficiency => quiz::pose(position, Some(Topic::Cut)).ok(),
            Lapse::Fold => quiz::pose(position, Some(Topic::Safe)).ok(),
            Lapse::Push | Lapse::Safety | Lapse::Riichi | Lapse::Dama | Lapse::Call => None,
        },
        // A wait problem shows the hand alone, since the table would distract from its shape.
        Occasion::Wait(_) => Problem::of_hand(Topic::Waits, position.hand().clone()),
    }
}
