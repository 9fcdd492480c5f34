//! Prices the wins that the search for chances reaches.

use crate::mahjong::{Counts, Hand, Kind, Meld, Position, Situation, Suit, Tile, WinBy};
use crate::solver::scoring::{Scorer, Split, WinningTiles};
use crate::solver::{Reading, Score};

/// Prices a plain tsumo by any hand that one position can grow into. All such hands share the
/// position's melds and table.
pub(super) struct Pricer<'a> {
    position: &'a Position,
    situation: Situation,
    red_fives_in_melds: u8,
    /// The red fives among the concealed tiles, in each numbered suit.
    concealed_red_fives: [u8; 3],
}

impl<'a> Pricer<'a> {
    pub fn new(position: &'a Position) -> Self {
        let hand = position.hand();
        let is_red = |tile: &&Tile| position.rules().red_fives && tile.is_red();
        let red_fives_of = |suit| {
            let red = hand.concealed().iter().filter(is_red);
            red.filter(|tile| tile.kind().suit() == suit).count() as u8
        };
        Self {
            position,
            situation: position.situation().plain_tsumo(!hand.is_open()),
            red_fives_in_melds: hand.melds().iter().flat_map(Meld::tiles).filter(is_red).count()
                as u8,
            concealed_red_fives: Suit::NUMBERED.map(red_fives_of),
        }
    }

    /// The points that the hand `waiting` earns by drawing `winning`, or 0 if the win has no yaku.
    pub fn points(&self, waiting: &Counts, readings: &[Reading], winning: Kind) -> u32 {
        let won = WinningTiles {
            concealed: waiting.with(winning),
            melds: self.position.hand().melds(),
            winning,
            win_by: WinBy::Tsumo,
        };
        let scorer = Scorer { situation: &self.situation, rules: self.position.rules() };
        let red_fives = self.red_fives_in_melds + self.red_fives_kept(waiting);
        let completed = readings.iter().filter(|reading| reading.needs().contains(winning));
        let values = completed
            .filter_map(|reading| scorer.value(&Split::of_waiting(reading, won), red_fives));
        values.map(|value| value.points).max().unwrap_or(0)
    }

    /// Like [`Self::points`], but returns a score that lists the yaku. Concealed red fives are
    /// listed as ordinary dora.
    pub fn itemised(&self, waiting: &Counts, winning: Kind) -> Option<Score> {
        let (tiles, melds) = (waiting.iter().map(Tile::from), self.position.hand().melds());
        let hand = Hand::new(tiles.collect(), melds.to_vec(), Some(winning.into())).ok()?;
        let mut situation = self.situation.clone();
        situation.dora_count = self.red_fives_kept(waiting);
        Scorer { situation: &situation, rules: self.position.rules() }.best(&hand)
    }

    /// The number of concealed red fives still in `waiting`, given that plain fives are cut first.
    fn red_fives_kept(&self, waiting: &Counts) -> u8 {
        let kept = |(suit, red): (Suit, u8)| red.min(waiting.get(Kind::of(suit, 5)));
        Suit::NUMBERED.into_iter().zip(self.concealed_red_fives).map(kept).sum()
    }
}
