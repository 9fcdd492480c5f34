//! The JSON that `machi review` prints for a log.

use serde::Serialize;

use super::failure::Cause;
use crate::mahjong::notation::Style;
use crate::mahjong::{Position, Words};
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::replay::{self, Lapse, Moment, Occasion, Replay, Seat, Unreadable};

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
    deal_ins: Vec<DealIn>,
    remarks: Vec<Remark>,
}

#[derive(Serialize)]
struct DealIn {
    player: Seat,
    to: Seat,
    tile: String,
    points: Option<u32>,
    position: String,
}

#[derive(Serialize)]
struct Remark {
    player: Seat,
    kind: &'static str,
    position: String,
    played: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<String>,
    /// The cut that a fold should have made. It is no `better`, which is never the riskier tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    push: Option<String>,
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
        let mut error = None;
        if let Some(fault) = replay.fault {
            let mistake = Mistake::Log(Unreadable::Fault(fault));
            let message = presenter.cause(&mistake).to_string();
            error = Some(Cause { kind: super::kind(&mistake), message });
        }
        Self { input, rounds: replay.rounds.iter().map(Round::new).collect(), error }
    }
}

impl Win {
    fn new(replay::Win { seat, position, points }: &replay::Win) -> Self {
        Self {
            player: *seat,
            win: position.text(),
            points: points.paid(),
            points_differ: points.differ(),
        }
    }
}

impl Remark {
    fn on(moment: &Moment) -> Option<Self> {
        let replay::Remark { lapse, played, better, .. } = moment.remark()?;
        let instead = better.map(|kind| moment.position.hand().tile_to_cut(kind).to_string());
        Some(Self {
            player: moment.seat,
            kind: lapse.into_str(),
            position: moment.position.text(),
            played: played.to_string(),
            better: instead.clone().filter(|_| lapse != Lapse::Push),
            push: instead.filter(|_| lapse == Lapse::Push),
        })
    }
}

impl Round {
    fn new(round: &replay::Round) -> Self {
        let mut ready = Vec::new();
        let mut deal_ins = Vec::new();
        let mut remarks = Vec::new();
        for moment @ &Moment { seat: player, ref position, ref occasion, .. } in &round.moments {
            remarks.extend(Remark::on(moment));
            match *occasion {
                Occasion::Wait(_) => ready.push(Ready {
                    player,
                    riichi: position.situation().is_riichi(),
                    position: without_flags(position),
                }),
                Occasion::DealIn(replay::DealIn { tile, to, points, .. }) => {
                    deal_ins.push(DealIn {
                        player,
                        to,
                        tile: tile.to_string(),
                        points,
                        position: position.text(),
                    });
                }
                Occasion::Remark(_) => {}
            }
        }
        Self { ready, wins: round.wins.iter().map(Win::new).collect(), deal_ins, remarks }
    }
}

fn without_flags(position: &Position) -> String {
    let style = Style::SUITED;
    let words = &Words { flags: Vec::new(), ..position.words().clone() };
    style.hand(position.hand()) + &style.words(words) + &style.rules(Some(&position.rules().name))
}
