//! How one player chooses: by machi's own advice, with a temper of their own and some whims.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Dice;
use crate::mahjong::{Kind, KindSet, Position, Scene, Tile};
use crate::solver::{self, Adviser, CutReport, Group, KanReason, PushOrFold};

/// Players pay no heed to open hands that are less likely than this to be ready.
const LEAST_PRESSURE: f32 = 0.35;
/// What a player may add to the worth of a push, in points. As in a club, one in four seldom folds.
const TEMPERS: [f32; 4] = [-300., 0., 600., 2400.];
/// The chance that a player departs from the advice on one choice. On riichi it is twice this.
const WHIM: f64 = 0.12;
/// A cut on a whim keeps this share of the best cut's points.
const LEAST_SHARE_OF_A_WHIM: f32 = 0.85;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub adviser: Adviser,
    pub defence: Defence,
    temper: f32,
    whim: f64,
}

/// What a player does when another seems ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(any(test, feature = "fit")),
    expect(dead_code, reason = "only a trial has the others")
)]
pub(crate) enum Defence {
    Weighs,
    AlwaysPushes,
    AlwaysFolds,
}

pub(super) struct Cut {
    pub kind: Kind,
    pub declares: bool,
}

impl Style {
    /// A player who does just as they are advised.
    pub const fn strict(adviser: Adviser, defence: Defence) -> Self {
        Self { adviser, defence, temper: 0., whim: 0. }
    }

    pub fn any(adviser: Adviser, dice: &mut Dice) -> Self {
        let temper = TEMPERS[dice.random_range(0..TEMPERS.len())];
        Self { temper, whim: WHIM, ..Self::strict(adviser, Defence::Weighs) }
    }

    /// `barred` has the kinds that may not be cut, and `may_declare` says that the wall allows a riichi.
    pub(super) fn cut(
        &self,
        position: Position,
        barred: KindSet,
        may_declare: bool,
        dice: &mut Dice,
    ) -> Cut {
        let is_pressed = self.is_pressed(&position);
        let mut cuts = self.adviser.cuts(position).without(barred);
        let kind;
        if is_pressed {
            let weighed = solver::push_or_fold(cuts);
            kind = self.against_others(&weighed, barred);
            cuts = weighed.cuts;
        } else {
            kind = self.at_a_quiet_table(&cuts, barred, dice);
        }
        let is_folding = is_pressed && self.defence == Defence::AlwaysFolds;
        let declares = match solver::riichi_and_dama(&cuts, kind) {
            Some([riichi, dama]) if may_declare && !is_folding => {
                let is_advised = riichi.worth > dama.worth;
                if dice.random_bool(2. * self.whim) { !is_advised } else { is_advised }
            }
            _ => false,
        };
        Cut { kind, declares }
    }

    fn is_pressed(&self, position: &Position) -> bool {
        let table = position.table();
        !table.threats.is_empty()
            || !table.opponents.is_empty()
                && self.adviser.danger(Scene::of(position)).pressure() >= LEAST_PRESSURE
    }

    fn at_a_quiet_table(&self, cuts: &CutReport, barred: KindSet, dice: &mut Dice) -> Kind {
        let best = cuts.advice.order[0];
        if !dice.random_bool(self.whim) {
            return best;
        }
        let least = LEAST_SHARE_OF_A_WHIM * cuts.prospect(best).map_or(0., |cut| cut.chances.value);
        let mut choices = Vec::new();
        for cut in &cuts.discards {
            let is_good_enough = match cuts.prospect(cut.kind) {
                Some(prospect) => prospect.chances.value >= least,
                None => cuts.advice.order.iter().take(3).any(|&kind| kind == cut.kind),
            };
            if is_good_enough
                && cut.shanten == cuts.discards[0].shanten
                && !barred.contains(cut.kind)
            {
                choices.push(cut.kind);
            }
        }
        choices.choose(dice).copied().unwrap_or(best)
    }

    fn against_others(&self, weighed: &PushOrFold, barred: KindSet) -> Kind {
        let pushes = match self.defence {
            Defence::Weighs if self.temper == 0. => weighed.is_to_push(),
            Defence::Weighs => weighed.lead_of_the_push() + self.temper >= 0.,
            Defence::AlwaysPushes => true,
            Defence::AlwaysFolds => {
                let mut safest_first = weighed.danger.risks.iter().map(|risk| risk.kind);
                return safest_first
                    .find(|&kind| !barred.contains(kind))
                    .unwrap_or(weighed.push.kind);
            }
        };
        weighed.fold.filter(|_| !pushes).unwrap_or(weighed.push).kind
    }

    /// The two tiles with which the player calls `offered`, if they do.
    pub(super) fn call(
        &self,
        position: &Position,
        offered: Tile,
        may_chi: bool,
        dice: &mut Dice,
    ) -> Option<[Tile; 2]> {
        if self.defence == Defence::AlwaysFolds && self.is_pressed(position) {
            return None;
        }
        let is_on_a_whim = dice.random_bool(self.whim);
        let Some(report) = solver::call_report(position, offered, may_chi, self.adviser) else {
            // A hand that is too far from ready to be searched still takes a yaku when it can.
            let is_quiet = position.table().threats.is_empty();
            let takes =
                is_quiet && !is_on_a_whim && position.situation().is_a_value_honour(offered.kind());
            let (_, own) =
                solver::calling(position.hand(), offered, Group::Triplet(offered.kind()))?;
            return if takes { Some(own) } else { None };
        };
        let takes = if is_on_a_whim {
            !report.reason().is_to_call()
                && report.called.chances.win > report.pass.win
                && position.table().threats.is_empty()
        } else {
            report.reason().is_to_call()
        };
        let mut own = report.called.meld.tiles().to_vec();
        own.remove(own.iter().position(|&tile| tile == offered)?);
        if takes { own.try_into().ok() } else { None }
    }

    pub(super) fn kans(&self, position: &Position, kind: Kind, dice: &mut Dice) -> bool {
        let Some(choice) = solver::weigh_a_kan(position, kind, self.adviser) else { return false };
        match choice.reason {
            KanReason::Gains => true,
            KanReason::HelpsOthersMore => dice.random_bool(self.whim),
            _ => false,
        }
    }
}
