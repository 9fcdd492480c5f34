//! The search for advice as one would write it first, for the tests and the benchmark to compare with.
//!
//! It shares the pricing and the curves. But it has no goals: it counts shanten at every step, tries
//! every draw and cut, and remembers whole hands.

use std::collections::HashMap;

use super::curve::{Curve, Turn, Wall};
use super::layers::Layers;
use super::pricing::{Pricer, Scale};
use super::{Chances, Model};
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::Group;
use crate::solver::efficiency::{progress, spare_kinds};
use crate::solver::figures::rates::ByClass;
use crate::solver::figures::{Figures, Stage};
use crate::solver::group::Groups;

/// The tiles, the groups among them that were called, and whether a turn is to spare.
type Hand = (Layers, Groups, bool);

struct Plain<'a> {
    model: Model,
    pricer: Pricer<'a>,
    wall: Wall,
    cut_by_others: ByClass,
    known: HashMap<Hand, Curve>,
}

/// The chances of each cut that loses at most a step, for a closed hand of four players that is not ready.
pub(crate) fn chances(position: &Position) -> Vec<(Kind, Chances)> {
    let figures = &Figures::built_in(position.rules()).advice;
    let model = Model::AtATable { figures, reshapes: true };
    let pricer = Pricer::new(position, model, Scale::Points);
    let wall = Wall::new(position, model, pricer.ending);
    let cut_by_others = figures.rates.cut_by_others;
    let mut plain = Plain { model, pricer, wall, cut_by_others, known: HashMap::new() };
    let held = position.hand().counts();
    let closest_cuts = spare_kinds(held, false);
    let mut chances = Vec::new();
    for cut in held.at_least(1).iter() {
        let kept = Layers::of(held).without(cut);
        let curve = plain.curve((kept, Groups::default(), closest_cuts.contains(cut)));
        chances.push((cut, wall.chances(&curve)));
    }
    chances
}

fn concealed(tiles: Layers, called: Groups) -> Counts {
    tiles.without_groups(called).counts()
}

impl Plain<'_> {
    fn curve(&mut self, hand: Hand) -> Curve {
        if let Some(&curve) = self.known.get(&hand) {
            return curve;
        }
        let (tiles, called, _) = hand;
        let (shanten, helpful) = progress(&concealed(tiles, called), false);
        let mut curve = Curve::default();
        if shanten == 0 {
            let wait = self.pricer.wait(tiles, called, true);
            let has_called = called != Groups::default();
            curve.raise_to_priced(
                &self.wall.waiting_on(wait.tiles, wait.stage()),
                &wait,
                has_called,
                self.model,
            );
        } else {
            let mut turn = Turn::default();
            for drawn in KindSet::ALL.iter() {
                self.add_draw(&mut turn, hand, drawn, shanten);
            }
            for offered in helpful.iter() {
                self.add_calls(&mut turn, hand, offered, shanten);
            }
            curve = self.wall.rewind(&turn, Stage::Unready);
        }
        self.known.insert(hand, curve);
        curve
    }

    fn add_draw(
        &mut self,
        turn: &mut Turn,
        (tiles, called, has_spare): Hand,
        drawn: Kind,
        shanten: i8,
    ) {
        let left = f32::from(self.pricer.left(tiles, drawn));
        if left == 0. {
            return;
        }
        let full = tiles.with(drawn);
        let mut best = Curve::default();
        let mut is_closer = false;
        for cut in (concealed(full, called).at_least(1) - drawn.into()).iter() {
            let (next, _) = progress(&concealed(full.without(cut), called), false);
            if next < shanten || next == shanten && has_spare {
                let curve = self.curve((full.without(cut), called, has_spare && next < shanten));
                best.raise_to(&curve, self.model);
                is_closer |= next < shanten && self.wall.chances(&curve).value > 0.;
            }
        }
        if is_closer { turn.keep(left, &best) } else { turn.optional_draws.push((left, best)) }
    }

    fn add_calls(&mut self, turn: &mut Turn, (tiles, called, _): Hand, offered: Kind, shanten: i8) {
        let chance = f32::from(self.pricer.left(tiles, offered)) * self.cut_by_others.of(offered);
        let [mut pon, mut chi] = [Curve::default(); 2];
        for group in Group::containing(offered).filter(|_| chance > 0.) {
            let rest = concealed(tiles, called).with(offered).without(group.kinds());
            let Some(rest) = rest.filter(|rest| progress(rest, false).0 < shanten) else {
                continue;
            };
            for cut in spare_kinds(&rest, false).iter() {
                let curve =
                    self.curve((tiles.with(offered).without(cut), called.including(group), false));
                let best = if let Group::Triplet(_) = group { &mut pon } else { &mut chi };
                best.raise_to(&curve, self.model);
            }
        }
        turn.calls.extend([(3. * chance, pon), (chance, chi)]);
    }
}
