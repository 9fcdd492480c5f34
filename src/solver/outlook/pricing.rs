//! What the ready hands that a search reaches are worth.

use std::array;

use super::Model;
use super::goals::Goal;
use super::layers::Layers;
use super::rates::Rates;
use crate::mahjong::{Hand, Kind, KindSet, Meld, Position, Situation, Suit, Tile, WinBy};
use crate::solver::group::Groups;
use crate::solver::scoring::{Scorer, Split, WinningTiles, of_size};
use crate::solver::{Score, Value, YAKUMAN_HAN, needed_by, search};

/// A ready hand's wait, reduced to the two numbers that decide its chances.
#[derive(Clone, Copy)]
pub(super) struct PricedWait {
    /// How many tiles win with a yaku. A tile that can also be won by ron counts as more than one.
    pub tiles: f32,
    pub mean_points: f32,
}

/// One way of winning: by ron or tsumo, in riichi or not.
struct Way {
    situation: Situation,
    /// The points on average, with ura dora and ippatsu, by tens of fu and by han.
    with_luck: [[f32; YAKUMAN_HAN as usize + 2]; 12],
}

impl Way {
    fn new(position: &Position, rates: Option<&Rates>, is_riichi: bool, win_by: WinBy) -> Self {
        let situation = position.situation().plain_tsumo(is_riichi).won_by(win_by);
        let ([one, two, three], ippatsu) = match rates {
            Some(rates) if is_riichi => (rates.ura_dora, rates.ippatsu),
            _ => Default::default(),
        };
        let expected = |han: usize, fu: u8| -> f32 {
            let points = |han| of_size(han, fu, &situation, position.rules()).points as f32;
            let by_ura = [1. - one - two - three, one, two, three].into_iter().zip(han as u8..);
            let with_ippatsu = |han| (1. - ippatsu) * points(han) + ippatsu * points(han + 1);
            by_ura
                .filter(|&(chance, _)| chance > 0.)
                .map(|(chance, han)| chance * with_ippatsu(han))
                .sum()
        };
        // Row 1 stands for the 25 fu of seven pairs, since no hand has 10.
        let fu_of = |row: usize| if row == 1 { 25 } else { 10 * row as u8 };
        let with_luck = match rates {
            Some(_) => array::from_fn(|row| array::from_fn(|han| expected(han, fu_of(row)))),
            None => Default::default(),
        };
        Self { situation, with_luck }
    }

    /// `red_fives` is how many of the fives that were drawn are red, on average.
    fn expected_points(&self, value: Value, red_fives: f32) -> f32 {
        if value.han >= YAKUMAN_HAN {
            return value.points as f32;
        }
        let row = if value.fu == 25 { 1 } else { usize::from(value.fu / 10).min(11) };
        let [plain, with_red] = [0, 1].map(|red| self.with_luck[row][usize::from(value.han) + red]);
        plain + red_fives * (with_red - plain)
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

/// Prices the hands that one position can grow into. They share its melds and its table.
pub(super) struct Pricer<'a> {
    position: &'a Position,
    rates: Option<&'static Rates>,
    start: Layers,
    left_at_start: [u8; Kind::COUNT],
    river: KindSet,
    /// Tsumo and ron, without riichi and then with it.
    ways: [[Way; 2]; 2],
    red_fives_in_melds: u8,
    fives: [Fives; 3],
}

impl<'a> Pricer<'a> {
    pub fn new(position: &'a Position, model: Model) -> Self {
        let (hand, rates, has_red) = (position.hand(), model.rates(), position.rules().red_fives);
        let fives = |suit| {
            let kind = Kind::of(suit, 5);
            let is_its_red = |tile: &Tile| has_red && tile.is_red() && tile.kind() == kind;
            let is_unseen =
                has_red && !hand.tiles().chain(position.table().tiles()).any(|it| is_its_red(&it));
            Fives {
                kind,
                held: hand.counts().get(kind),
                held_red: hand.concealed().iter().filter(|tile| is_its_red(tile)).count() as u8,
                red_chance: f32::from(is_unseen) / f32::from(position.left(kind).max(1)),
            }
        };
        let melded = hand.melds().iter().flat_map(Meld::tiles);
        let ways = |is_riichi| {
            [WinBy::Tsumo, WinBy::Ron].map(|by| Way::new(position, rates, is_riichi, by))
        };
        Self {
            position,
            rates,
            start: Layers::of(hand.counts()),
            left_at_start: array::from_fn(|index| position.left(Kind::from_index(index as u8))),
            river: position.furiten(KindSet::ALL),
            ways: [false, true].map(ways),
            red_fives_in_melds: melded.filter(|tile| has_red && tile.is_red()).count() as u8,
            fives: Suit::NUMBERED.map(fives),
        }
    }

    /// How many of `kind` are unseen, once the hand has become `tiles`.
    pub fn left(&self, tiles: Layers, kind: Kind) -> u8 {
        let drawn = tiles.copies(kind).saturating_sub(self.start.copies(kind));
        self.left_at_start[kind.index()].saturating_sub(drawn)
    }

    /// Prices a ready hand. `tiles` include those of the groups that were `called` in the search.
    /// A closed hand is in riichi if it `declares`.
    pub fn wait(&self, tiles: Layers, called: Groups, declares: bool) -> PricedWait {
        let (all, own_melds) = (tiles.counts(), self.position.hand().melds());
        let concealed = all.without(called.iter().flat_map(|group| group.kinds())).unwrap_or(all);
        let mut melds: Vec<Meld> =
            called.iter().filter_map(|group| Meld::open(&group.kinds().map(Tile::from))).collect();
        let is_riichi = declares && melds.is_empty() && !self.position.hand().is_open();
        melds.extend_from_slice(own_melds);

        let readings = search::readings(&concealed);
        let waits = needed_by(&readings);
        let is_furiten = !(waits & (self.river | self.start.beyond(tiles))).is_empty();
        let red_fives = self.red_fives_kept(tiles);
        let (mut winning_tiles, mut all_points) = (0., 0.);
        for winning in waits.iter() {
            let left = f32::from(self.left(tiles, winning));
            let rons =
                self.rates.filter(|_| !is_furiten).map_or(0., |it| it.ron(winning, is_riichi));
            for (way, weight) in self.ways[usize::from(is_riichi)].iter().zip([left, left * rons]) {
                let Way { situation, .. } = way;
                let (concealed, win_by) = (concealed.with(winning), situation.win_by);
                let won = WinningTiles { concealed, melds: &melds, winning, win_by };
                let scorer = Scorer { situation, rules: self.position.rules() };
                let completed =
                    readings.iter().filter(|it| weight > 0. && it.needs().contains(winning));
                let values =
                    completed.filter_map(|it| scorer.value(&Split::of_waiting(it, won), red_fives));
                let Some(value) = values.max_by_key(|value| (value.points, value.han)) else {
                    continue;
                };
                winning_tiles += weight;
                all_points += weight
                    * match self.rates {
                        Some(_) => {
                            way.expected_points(value, self.red_fives_drawn(tiles.with(winning)))
                        }
                        None => value.points as f32,
                    };
            }
        }
        PricedWait { tiles: winning_tiles, mean_points: all_points / f32::max(winning_tiles, 1e-9) }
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
        let drawn = |fives: &Fives| f32::from(tiles.copies(fives.kind).saturating_sub(fives.held));
        self.fives.iter().map(|fives| fives.red_chance * drawn(fives)).sum()
    }
}
