//! What the ready hands that a search reaches are worth.

use std::array;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Model;
use super::curve::PricedWait;
use super::goals::Goal;
use super::layers::Layers;
use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Situation, Suit, Tile, WinBy};
use crate::solver::figures::{Rates, Waiting};
use crate::solver::group::Groups;
use crate::solver::scoring::{Scorer, Split, WinningTiles, of_size};
use crate::solver::stakes::Stakes;
use crate::solver::{Reading, Score, Value, YAKUMAN_HAN, needed_by, search};

/// The most han that a table of prizes needs: those of a yakuman less one, with every kind of luck.
const MOST_HAN: usize = YAKUMAN_HAN as usize + 5;

/// One way of winning: by ron or tsumo, in riichi or not.
struct Way {
    situation: Situation,
    /// What a win is worth on average, with ura dora and ippatsu, by tens of fu and by han.
    with_luck: [[f32; YAKUMAN_HAN as usize + 1]; 12],
}

impl Way {
    fn new(position: &Position, table: Option<&AtATable>, is_riichi: bool, win_by: WinBy) -> Self {
        let situation = position.situation().plain_tsumo(is_riichi).won_by(win_by);
        let mut with_luck = [[0.; _]; _];
        let Some(table) = table else { return Self { situation, with_luck } };
        let luck = if is_riichi { han_by_luck(table.rates) } else { [1., 0., 0., 0., 0.] };
        for (row, by_han) in with_luck.iter_mut().enumerate().skip(1) {
            // Row 1 stands for the 25 fu of seven pairs, since no hand has 10.
            let fu = if row == 1 { 25 } else { 10 * row as u8 };
            let prizes: [f32; MOST_HAN] = array::from_fn(|han| {
                let value = of_size(han as u8, fu, &situation, position.rules());
                table.price(value, &situation, position)
            });
            for (han, expected) in by_han.iter_mut().enumerate() {
                *expected =
                    luck.iter().zip(&prizes[han..]).map(|(chance, prize)| chance * prize).sum();
            }
        }
        Self { situation, with_luck }
    }

    /// Tsumo, and then ron.
    fn both(position: &Position, table: Option<&AtATable>, is_riichi: bool) -> [Self; 2] {
        [WinBy::Tsumo, WinBy::Ron].map(|win_by| Self::new(position, table, is_riichi, win_by))
    }

    /// For a win below a yakuman. `red_fives` is how many of the fives drawn are red, on average.
    fn expected_points(&self, value: Value, red_fives: f32) -> f32 {
        let row = if value.fu == 25 { 1 } else { usize::from(value.fu / 10).min(11) };
        let [plain, with_red] = [0, 1].map(|red| self.with_luck[row][usize::from(value.han) + red]);
        plain + red_fives * (with_red - plain)
    }
}

/// The chance that ura dora and ippatsu add no han to a riichi, one han, and so on.
fn han_by_luck(rates: &Rates) -> [f32; 5] {
    let [one, two, three] = rates.ura_dora;
    let mut chances = [0.; 5];
    for (ura_dora, chance) in [1. - one - two - three, one, two, three].into_iter().enumerate() {
        chances[ura_dora] += chance * (1. - rates.ippatsu);
        chances[ura_dora + 1] += chance * rates.ippatsu;
    }
    chances
}

/// What is counted only at a table.
struct AtATable {
    rates: &'static Rates,
    stakes: Stakes,
    scale: Scale,
}

/// What a win is priced in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    Points,
    /// What it counts for in a forecast, where a larger win adds less than its points.
    Weight,
}

impl AtATable {
    fn price(&self, value: Value, situation: &Situation, position: &Position) -> f32 {
        let prize = self.stakes.prize(value, situation, position);
        if self.scale == Scale::Weight { self.stakes.weight_of_a_win(prize) } else { prize }
    }
}

/// The fives of one suit.
#[derive(Clone, Copy)]
struct Fives {
    kind: Kind,
    held: u8,
    held_red: u8,
    /// The chance that a five which is drawn is the red one.
    red_chance: f32,
}

impl Fives {
    fn of(position: &Position, suit: Suit) -> Self {
        let hand = position.hand();
        let kind = Kind::of(suit, 5);
        let mut fives = Self { kind, held: hand.counts().get(kind), held_red: 0, red_chance: 0. };
        if position.rules().red_fives
            && let Some(red) = Tile::from(kind).reddened()
        {
            fives.held_red = hand.concealed().iter().filter(|&&tile| tile == red).count() as u8;
            let is_seen = hand.tiles().chain(position.table().tiles()).any(|tile| tile == red);
            if !is_seen {
                fives.red_chance = 1. / f32::from(position.left(kind).max(1));
            }
        }
        fives
    }
}

/// Prices the hands that one position can grow into. They share its melds and its table.
pub(super) struct Pricer<'a> {
    position: &'a Position,
    table: Option<AtATable>,
    /// What any win is worth beyond its own points, over a round that is not won.
    pub ending: f32,
    start: Layers,
    river: KindSet,
    can_pay_a_stick: bool,
    /// Tsumo and ron, without riichi and then with it.
    ways: [[Way; 2]; 2],
    red_fives_in_melds: u8,
    fives: [Fives; 3],
    /// All the melds of a hand, by the groups that were called in the search.
    melds: RefCell<FxHashMap<Groups, Vec<Meld>>>,
}

impl<'a> Pricer<'a> {
    pub fn new(position: &'a Position, model: Model, scale: Scale) -> Self {
        let hand = position.hand();
        let table = match model {
            Model::Alone => None,
            Model::AtATable { figures, .. } => Some(AtATable {
                rates: &figures.rates,
                stakes: Stakes::of(position, &figures.prices),
                scale,
            }),
        };
        let ways = [false, true].map(|is_riichi| Way::both(position, table.as_ref(), is_riichi));
        let has_red = position.rules().red_fives;
        let melded = hand.melds().iter().flat_map(Meld::tiles);
        Self {
            position,
            ending: table.as_ref().map_or(0., |table| {
                table.stakes.bonus + table.stakes.later_sticks + table.stakes.no_win
            }),
            table,
            start: Layers::of(hand.counts()),
            river: position.furiten(KindSet::ALL),
            can_pay_a_stick: position.can_pay_a_stick(),
            ways,
            red_fives_in_melds: melded.filter(|tile| has_red && tile.is_red()).count() as u8,
            fives: Suit::NUMBERED.map(|suit| Fives::of(position, suit)),
            melds: RefCell::default(),
        }
    }

    /// How many of `kind` are unseen, once the hand has become `tiles`.
    pub fn left(&self, tiles: Layers, kind: Kind) -> u8 {
        let drawn = tiles.copies(kind).saturating_sub(self.start.copies(kind));
        self.position.left(kind).saturating_sub(drawn)
    }

    pub fn left_at_start(&self, kinds: KindSet) -> u32 {
        self.position.total_left(kinds)
    }

    /// Prices a ready hand. `tiles` include those of the groups that were `called` in the search.
    /// A closed hand is in riichi if it `declares`.
    pub fn wait(&self, tiles: Layers, called: Groups, declares: bool) -> PricedWait {
        let concealed = tiles.without_groups(called).counts();
        let is_open = called != Groups::default() || self.position.hand().is_open();
        let is_riichi = declares && !is_open && self.can_pay_a_stick;
        let stance = Waiting::of(is_riichi, is_open);
        let mut known_melds = self.melds.borrow_mut();
        let melds = known_melds.entry(called).or_insert_with(|| self.melds_with(called));

        let readings = search::readings(&concealed);
        let waits = needed_by(&readings);
        let river = self.river | self.start.beyond(tiles);
        let is_furiten = !(waits & river).is_empty();
        let red_fives = self.red_fives_kept(tiles);
        let mut winning_tiles = 0.;
        let mut all_points = 0.;
        for winning in waits.iter() {
            let left = f32::from(self.left(tiles, winning));
            let rons = match &self.table {
                Some(table) if !is_furiten => table.rates.ron(winning, stance, river),
                _ => 0.,
            };
            let concealed = concealed.with(winning);
            let red_fives_drawn = self.red_fives_drawn(tiles.with(winning));
            for (way, weight) in self.ways[usize::from(is_riichi)].iter().zip([left, left * rons]) {
                if weight <= 0. {
                    continue;
                }
                let win_by = way.situation.win_by;
                let won = WinningTiles { concealed, melds, winning, win_by };
                let Some(value) = self.best_value(&readings, won, way, red_fives) else { continue };
                winning_tiles += weight;
                all_points += weight * self.worth_of(value, way, red_fives_drawn);
            }
        }
        PricedWait {
            tiles: winning_tiles,
            mean_points: all_points / f32::max(winning_tiles, 1e-9),
            stick: self.table.as_ref().filter(|_| is_riichi).map_or(0., |table| table.stakes.stick),
        }
    }

    fn melds_with(&self, called: Groups) -> Vec<Meld> {
        let new = called.iter().filter_map(|group| Meld::open(&group.kinds().map(Tile::from)));
        new.chain(self.position.hand().melds().iter().cloned()).collect()
    }

    fn worth_of(&self, value: Value, way: &Way, red_fives_drawn: f32) -> f32 {
        match &self.table {
            None => value.points as f32,
            Some(table) if value.han >= YAKUMAN_HAN => {
                self.ending + table.price(value, &way.situation, self.position)
            }
            Some(_) => self.ending + way.expected_points(value, red_fives_drawn),
        }
    }

    fn best_value(
        &self,
        readings: &[Reading],
        won: WinningTiles,
        way: &Way,
        red_fives: u8,
    ) -> Option<Value> {
        let scorer = Scorer { situation: &way.situation, rules: self.position.rules() };
        let mut best: Option<Value> = None;
        for reading in readings {
            if reading.needs().contains(won.winning)
                && let Some(value) = scorer.value(&Split::of_waiting(reading, won), red_fives)
                && best.is_none_or(|best| (value.points, value.han) >= (best.points, best.han))
            {
                best = Some(value);
            }
        }
        best
    }

    pub fn has_open_yaku(&self, goal: &Goal) -> bool {
        let scorer = Scorer { situation: &self.ways[0][1].situation, rules: self.position.rules() };
        let melds = self.position.hand().melds();
        goal.pair
            .is_some_and(|pair| scorer.has_yaku(&Split::as_if_called(goal.groups, pair, melds)))
    }

    /// A ron on `winning` that completes the goal, with its yaku by name and its red fives as dora.
    pub fn itemised(&self, goal: &Goal, winning: Kind) -> Option<Score> {
        let waiting = goal.tiles.without(winning).counts().iter().map(Tile::from).collect();
        let hand =
            Hand::new(waiting, self.position.hand().melds().to_vec(), Some(winning.into())).ok()?;
        let mut situation = self.ways[usize::from(!hand.is_open())][1].situation.clone();
        situation.dora_count = self.red_fives_kept(goal.tiles) - self.red_fives_in_melds;
        Scorer { situation: &situation, rules: self.position.rules() }.best(&hand)
    }

    /// A plain five is always cut before a red one.
    fn red_fives_kept(&self, tiles: Layers) -> u8 {
        let kept = self.fives.map(|fives| fives.held_red.min(tiles.copies(fives.kind)));
        self.red_fives_in_melds + kept.iter().sum::<u8>()
    }

    fn red_fives_drawn(&self, tiles: Layers) -> f32 {
        let mut red = 0.;
        for fives in &self.fives {
            let drawn = tiles.copies(fives.kind).saturating_sub(fives.held);
            red += fives.red_chance * f32::from(drawn);
        }
        red
    }
}
