//! The JSON that `machi review` prints for a log.

use serde::Serialize;

use super::failure::Cause;
use crate::mahjong::notation::Style;
use crate::mahjong::{Position, Words};
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::replay::{self, Occasion, Replay, Seat, Unreadable};

#[derive(Serialize)]
pub(crate) struct Reviewed<'a> {
    input: &'a str,
    rounds: Vec<Round>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Cause>,
}

#[derive(Serialize)]
struct Round {
    ready: Vec<Ready>,
    wins: Vec<Win>,
}

#[derive(Serialize)]
struct Ready {
    player: Seat,
    riichi: bool,
    position: String,
}

#[derive(Serialize)]
struct Win {
    player: Seat,
    win: String,
    points: Option<u32>,
    /// Printed only if the log's payment differs from machi's score for `win`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    points_differ: bool,
}

impl<'a> Reviewed<'a> {
    pub fn new(input: &'a str, replay: &Replay, presenter: &Presenter) -> Self {
        let error = replay.fault.map(|fault| Mistake::Log(Unreadable::Fault(fault)));
        let error = error.map(|mistake| Cause {
            kind: super::kind(&mistake),
            message: presenter.cause(&mistake).to_string(),
        });
        Self { input, rounds: replay.rounds.iter().map(Round::new).collect(), error }
    }
}

impl Round {
    fn new(round: &replay::Round) -> Self {
        let waits = round.moments.iter().filter(|it| matches!(it.occasion, Occasion::Wait(_)));
        let ready = |replay::Moment { seat, position, .. }: &replay::Moment| Ready {
            player: *seat,
            riichi: position.situation().is_riichi(),
            position: written(position, &Words { flags: Vec::new(), ..position.words().clone() }),
        };
        let win = |replay::Win { seat, position, points }: &replay::Win| Win {
            player: *seat,
            win: written(position, position.words()),
            points: points.paid(),
            points_differ: points.differ(),
        };
        Self { ready: waits.map(ready).collect(), wins: round.wins.iter().map(win).collect() }
    }
}

fn written(position: &Position, words: &Words) -> String {
    let style = Style::SUITED;
    style.hand(position.hand()) + &style.words(words) + &style.rules(Some(&position.rules().name))
}
