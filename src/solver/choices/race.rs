//! Plays out the rest of a round on average, for a hand that goes on and for one that folds.
//!
//! Everything is worked back from the last draw. Against a threat, a player who is not in riichi
//! chooses anew on each turn: to cut the tile that came, or to fold from there on.

use super::forecast::{Forecast, Peril};
use super::pace::Pace;
use crate::mahjong::{Counts, Kind, KindSet, Position};
use crate::solver::figures::AdviceFigures;
use crate::solver::stakes::Stakes;
use crate::solver::{Chances, DangerReport};

/// A hand that has just cut, and is played to win.
#[derive(Clone, Debug)]
pub(super) struct Runner {
    pub kept: Counts,
    pub pace: Pace,
    /// What its win counts for.
    pub weight: f32,
    /// Whether it is in riichi once it is ready.
    pub declares: bool,
    /// What the cut after its next helpful tile risks.
    pub next_cut: Peril,
}

pub(super) struct Race<'a> {
    pub position: &'a Position,
    pub figures: &'static AdviceFigures,
    pub stakes: Stakes,
    pub draws: usize,
    /// The chance that one of the players who were told of is ready.
    pressure: f32,
    pub is_quiet: bool,
    /// How many of them are ready, on average.
    ready_players: f32,
    perils: [Peril; Kind::COUNT],
}

impl<'a> Race<'a> {
    pub fn new(
        position: &'a Position,
        danger: &DangerReport,
        figures: &'static AdviceFigures,
    ) -> Self {
        let stakes = Stakes::of(position, &figures.prices);
        let mut perils = [Peril::default(); Kind::COUNT];
        for profile in &danger.profiles {
            for (kind, peril) in perils.iter_mut().enumerate() {
                peril.chance += (1. - peril.chance) * profile.waits[kind];
                peril.loss += stakes.loss_to(profile, kind);
            }
        }
        let draws = position.draws().min(17).into();
        Self {
            position,
            figures,
            stakes,
            draws,
            pressure: danger.pressure(),
            is_quiet: danger.is_quiet(),
            ready_players: danger.profiles.iter().map(|profile| profile.ready).sum(),
            perils,
        }
    }

    /// The same race, once a kan has turned up a dora for everyone else too.
    pub fn with_a_kan_dora(mut self) -> Self {
        let prices = &self.figures.prices;
        let growth = if self.position.table().threats.is_empty() {
            (prices.kan_dora_in_riichi + prices.kan_dora_without_riichi) / 2.
        } else {
            prices.kan_dora_in_riichi
        };
        self.stakes.no_win *= growth;
        self.stakes.being_overtaken *= growth;
        for peril in &mut self.perils {
            peril.loss *= growth;
        }
        self
    }

    pub const fn peril(&self, kind: Kind) -> Peril {
        self.perils[kind.index()]
    }

    /// What a draw risks on average, if it is cut at once.
    pub fn peril_of_a_draw(&self) -> Peril {
        let mut mean = Peril::default();
        for (share, peril) in self.draws_to_come() {
            mean.chance += share * peril.chance;
            mean.loss += share * peril.loss;
        }
        mean
    }

    /// Each kind that could be drawn, as its share of the unseen tiles and its peril.
    fn draws_to_come(&self) -> Vec<(f32, Peril)> {
        let unseen = self.position.total_left(KindSet::ALL).max(1) as f32;
        let kinds = KindSet::ALL.iter().filter(|&kind| self.position.left(kind) > 0);
        kinds.map(|kind| (f32::from(self.position.left(kind)) / unseen, self.peril(kind))).collect()
    }

    /// The `rest` of the round, after a go-around in which somebody else may win.
    fn unless_overtaken(&self, rest: Forecast, draws_left: usize) -> Forecast {
        let usual = self.figures.in_dama.is_overtaken.with(draws_left);
        let chance =
            usual + self.pressure * (self.figures.against_riichi.is_overtaken - usual).max(0.);
        rest.unless(chance, Forecast::of_points(-self.stakes.being_overtaken))
    }

    /// The forecast for a hand of these `tiles` that has just cut, and cuts its safest from now on.
    pub fn folding(&self, tiles: &Counts) -> Forecast {
        self.folds(tiles)[self.draws].after_a_cut
    }

    /// The fold with each number of draws left.
    fn folds(&self, tiles: &Counts) -> Vec<Fold> {
        let cuts = self.safest_first(tiles);
        // For each number of `cuts` that are gone already.
        let mut rests = vec![Forecast::of_points(-self.stakes.unready_at_a_draw); cuts.len() + 1];
        let mut folds = vec![Fold { after_a_cut: rests[0], at_a_draw: rests[0] }];
        for draws_left in 1..=self.draws {
            let mut at_a_draw = Vec::with_capacity(rests.len());
            for gone in 0..rests.len() {
                let next = gone.min(cuts.len() - 1);
                let from_the_hand = rests[next + 1].after(cuts[next]);
                let chance = self.figures.against_riichi.gains_a_safe_tile;
                at_a_draw.push(from_the_hand.unless(chance, rests[gone]));
            }
            for (rest, &drawing) in rests.iter_mut().zip(&at_a_draw) {
                *rest = self.unless_overtaken(drawing, draws_left);
            }
            folds.push(Fold { after_a_cut: rests[0], at_a_draw: at_a_draw[0] });
        }
        folds
    }

    /// The perils of the `tiles` on later turns. By then some fresh honour or suji will have turned
    /// up, which caps each. Once one tile of a kind has passed, its other copies are safe.
    fn safest_first(&self, tiles: &Counts) -> Vec<Peril> {
        let mut kinds: Vec<Kind> = tiles.at_least(1).iter().collect();
        kinds.sort_by(|&a, &b| self.peril(a).loss.total_cmp(&self.peril(b).loss));
        let mut cuts = Vec::new();
        for kind in kinds {
            cuts.push(
                self.peril(kind)
                    .at_most(self.ready_players * self.figures.against_riichi.forced_cut_deals_in),
            );
            cuts.extend(vec![Peril::default(); usize::from(tiles.get(kind)) - 1]);
        }
        cuts
    }

    /// The forecast for a hand that goes on against the players who were told of. It leaves out the
    /// stick of a riichi, which a search has taken off the runner's wins already.
    pub fn going_on(&self, runner: &Runner) -> Forecast {
        let folds = self.folds(&runner.kept);
        let draws_to_come = self.draws_to_come();
        let shanten = runner.pace.steps.len() - 1;
        let pace = self.figures.against_riichi.pace(runner.declares);
        let chance_to_win = f32::min(runner.pace.steps[0] * (1. + self.pressure * (pace - 1.)), 1.);

        // The forecast just after a cut, for each shanten.
        let mut rests = vec![Forecast::of_points(-self.stakes.unready_at_a_draw); shanten + 1];
        rests[0] = Forecast::of_points(self.stakes.ready_at_a_draw);
        for (draws_left, fold) in folds[..=self.draws].iter().enumerate().skip(1) {
            let fold = fold.at_a_draw;
            for from in (1..=shanten).rev() {
                let peril = if from == shanten { runner.next_cut } else { self.peril_of_a_draw() };
                let missed = cutting_the_draw(rests[from], &draws_to_come, Some(fold));
                let drawing =
                    missed.unless(runner.pace.steps[from], rests[from - 1].after(peril).or(fold));
                rests[from] = self.unless_overtaken(drawing, draws_left);
            }
            let way_out = if runner.declares { None } else { Some(fold) };
            let missed = cutting_the_draw(rests[0], &draws_to_come, way_out);
            rests[0] = self.unless_overtaken(
                missed.unless(chance_to_win, Forecast::of_a_win(runner.weight)),
                draws_left,
            );
        }
        rests[shanten]
    }

    /// The forecast for a hand at a table where nobody threatens, from the figures of a search alone.
    pub fn by_the_search(&self, chances: Chances, per_win: f32) -> Forecast {
        let win = Forecast::of_a_win(per_win + self.stakes.bonus + self.stakes.later_sticks);
        Forecast::of_points(-self.stakes.no_win).unless(chances.win, win)
            + Forecast::of_points(chances.value_at_a_draw)
    }

    /// A riichi's stick comes back only with its win.
    pub fn less_the_stick(&self, rest: Forecast) -> Forecast {
        rest + Forecast::of_points(-self.stakes.stick * (1. - rest.win))
    }
}

/// A fold that is already under way, and one that starts with the tile just drawn.
#[derive(Clone, Copy)]
struct Fold {
    after_a_cut: Forecast,
    at_a_draw: Forecast,
}

/// The forecast on drawing a tile that does not help. It is cut, unless the `way_out` is better.
fn cutting_the_draw(rest: Forecast, draws: &[(f32, Peril)], way_out: Option<Forecast>) -> Forecast {
    let mut mean = Forecast::default();
    for &(share, peril) in draws {
        let cutting = rest.after(peril);
        mean = mean + way_out.map_or(cutting, |fold| cutting.or(fold)) * share;
    }
    mean
}
