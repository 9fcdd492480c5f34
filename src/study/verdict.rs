//! What a finding tells the player to do, in one word and a tile.

use super::report::Finding;
use crate::mahjong::{Kind, Position, Tile, WinBy};
use crate::solver::{CutReport, HandReport, KanReason, Outcome, Stance};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub choice: Choice,
    /// The tile to cut, to kan or to win on. A pass has none, nor has a hand with nothing to cut.
    pub tile: Option<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Choice {
    Cut,
    Push,
    Fold,
    Riichi,
    Dama,
    Call,
    Pass,
    Kan,
    Ron,
    Tsumo,
}

impl Verdict {
    const PASS: Self = Self { choice: Choice::Pass, tile: None };

    fn of(choice: Choice, position: &Position, kind: Option<Kind>) -> Self {
        Self { choice, tile: kind.map(|kind| position.hand().tile_to_cut(kind)) }
    }

    fn in_place_of_a_kan(position: &Position, cut: Option<Kind>) -> Self {
        if cut.is_some() { Self::of(Choice::Cut, position, cut) } else { Self::PASS }
    }
}

impl Finding {
    pub fn verdict(&self) -> Option<Verdict> {
        Some(match self {
            Self::Hand(HandReport::Cut(cuts)) => {
                Verdict::of(Choice::Cut, &cuts.position, Some(cuts.advice.order[0]))
            }
            Self::Comparison(it) => {
                Verdict::of(Choice::Cut, &it.cuts.position, Some(it.compared[0].kind))
            }
            Self::PushOrFold(report, _) => {
                let choice = if report.is_to_push() { Choice::Push } else { Choice::Fold };
                Verdict::of(choice, &report.cuts.position, Some(report.best().kind))
            }
            Self::Dama(report) => {
                let choice = match report.verdict {
                    Stance::NotReadyYet | Stance::Fold => Choice::Cut,
                    stance if stance.is_riichi() => Choice::Riichi,
                    _ => Choice::Dama,
                };
                let unready =
                    report.alternative.map(|cut| report.position.hand().tile_to_cut(cut.kind));
                Verdict {
                    choice,
                    tile: unready.or(report.cut.and(report.position.table().river.last().copied())),
                }
            }
            Self::Call(report) if report.reason().is_to_call() => {
                Verdict::of(Choice::Call, &report.position, Some(report.called.cut))
            }
            Self::Call(_) => Verdict::PASS,
            Self::Ron(report) if matches!(report.outcome, Outcome::Wins(_)) => {
                Verdict { choice: Choice::Ron, tile: report.position.hand().drawn() }
            }
            Self::Ron(_) => Verdict::PASS,
            Self::Kan(it) if it.reason == KanReason::Gains => {
                Verdict::of(Choice::Kan, &it.position, Some(it.kind))
            }
            Self::Kan(it) => Verdict::in_place_of_a_kan(&it.position, it.cut),
            Self::KanInRiichi(report) => match report.kans.iter().find(|kan| kan.bar.is_none()) {
                Some(kan) => Verdict::of(Choice::Kan, &report.position, Some(kan.kind)),
                None => Verdict::in_place_of_a_kan(
                    &report.position,
                    report.position.hand().drawn().map(Tile::kind),
                ),
            },
            Self::Hand(HandReport::Win(report)) if report.worth.is_ok() => {
                let is_ron = report.position.situation().win_by == WinBy::Ron;
                Verdict {
                    choice: if is_ron { Choice::Ron } else { Choice::Tsumo },
                    tile: report.position.hand().drawn(),
                }
            }
            _ => return None,
        })
    }

    /// The ranking of cuts that the finding rests on, if it has kept one.
    pub fn cuts(&self) -> Option<&CutReport> {
        match self {
            Self::Hand(HandReport::Cut(cuts)) | Self::AllCuts(cuts) => Some(cuts),
            Self::Comparison(comparison) => Some(&comparison.cuts),
            Self::PushOrFold(report, _) => Some(&report.cuts),
            _ => None,
        }
    }

    /// The position in which the finding weighs a choice, if it does.
    pub(super) fn advised_position(&self) -> Option<&Position> {
        match self {
            Self::Dama(report) => Some(&report.position),
            Self::Call(report) => Some(&report.position),
            Self::Kan(choice) => Some(&choice.position),
            _ => self.cuts().map(|cuts| &cuts.position),
        }
    }
}
