//! The JSON that `machi need` prints.

use serde::Serialize;
use serde_json::{Map, Value};

use super::tiles::SEAT_LETTERS;
use crate::solver::{Goal, Way};
use crate::study::Finding;

#[derive(Serialize)]
pub(crate) struct Needs<'a> {
    input: &'a str,
    #[serde(flatten)]
    answer: Answer,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Places {
        place: usize,
        needs: Vec<Need>,
    },
    Gap {
        tsumo: Option<u32>,
        tsumo_against_dealer: Option<u32>,
        direct_ron: Option<u32>,
        other_ron: Option<u32>,
    },
}

#[derive(Serialize)]
struct Need {
    place: usize,
    tsumo: Option<u32>,
    ron: Map<String, Value>,
}

impl<'a> Needs<'a> {
    /// Gives nothing for a doubt.
    pub fn new(input: &'a str, finding: &Finding) -> Option<Self> {
        let answer = match finding {
            Finding::Need(report) => Answer::Places {
                place: report.standings.place(report.situation.seat),
                needs: report.goals.iter().map(Need::new).collect(),
            },
            Finding::Gap(report, against_the_dealer) => {
                let goal = report.goals.first()?;
                let mut ways = goal.least.iter().map(|&(way, _)| way);
                let other =
                    ways.find(|&way| way != Way::Tsumo && way != Way::RonFrom(goal.rival))?;
                Answer::Gap {
                    tsumo: least(goal, Way::Tsumo),
                    tsumo_against_dealer: against_the_dealer.map(|value| value.points),
                    direct_ron: least(goal, Way::RonFrom(goal.rival)),
                    other_ron: least(goal, other),
                }
            }
            _ => return None,
        };
        Some(Self { input, answer })
    }
}

impl Need {
    fn new(goal: &Goal) -> Self {
        let mut ron = Map::new();
        for &(way, _) in &goal.least {
            if let Way::RonFrom(seat) = way {
                ron.insert(SEAT_LETTERS[seat as usize].to_owned(), least(goal, way).into());
            }
        }
        Self { place: goal.place, tsumo: least(goal, Way::Tsumo), ron }
    }
}

fn least(goal: &Goal, wanted: Way) -> Option<u32> {
    let (_, value) = goal.least.iter().find(|(way, _)| *way == wanted)?;
    value.map(|value| value.points)
}
