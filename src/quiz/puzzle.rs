//! A hand that someone is asked the waits of.

use serde::{Deserialize, Serialize};

use super::difficulty;
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Hand, Kind, KindSet, ParseHandError, Suit, Tile};
use crate::solver::{self, Core, Shape};

/// It is stored as the hand itself, so a change to dealing cannot change a game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Puzzle {
    hand: Hand,
    /// The concealed tiles as they are shown.
    order: Vec<Tile>,
}

impl Puzzle {
    /// The puzzle of a hand that waits, as opposed to one that must discard.
    pub fn new(hand: Hand) -> Option<Self> {
        (!hand.has_extra_tile()).then(|| Self { order: hand.concealed().to_vec(), hand })
    }

    pub(super) fn reordered(mut self, reorder: impl FnOnce(&mut [Tile])) -> Self {
        reorder(&mut self.order);
        self
    }

    pub const fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn order(&self) -> &[Tile] {
        &self.order
    }

    pub fn is_sorted(&self) -> bool {
        self.order.is_sorted()
    }

    /// The right answer. It is empty for a hand that is not ready.
    pub fn waits(&self) -> KindSet {
        solver::waits(&self.hand)
    }

    pub fn shape(&self) -> Shape {
        Core::of(&self.hand).map_or(Shape::NotReady, |core| core.shape)
    }

    /// How hard it is for a person, on the scale of players' ratings.
    pub fn difficulty(&self) -> u32 {
        difficulty::of(self)
    }

    /// The suits that an answer may come from.
    pub fn suits(&self) -> Vec<Suit> {
        let mut suits: Vec<Suit> =
            self.hand.concealed().iter().map(|it| it.kind().suit()).collect();
        suits.dedup();
        suits
    }

    /// The suit that bare digits in an answer are of, if there is no doubt.
    pub fn digit_suit(&self) -> Option<Suit> {
        match self.suits()[..] {
            [suit] | [suit, Suit::Honour] => Some(suit),
            _ => None,
        }
    }

    pub fn sole_suit(&self) -> Option<Suit> {
        if let [suit] = self.suits()[..] { Some(suit) } else { None }
    }

    /// Whether solving `hand` would solve this: it has these tiles in any suits, and at most one more.
    pub fn is_given_away_by(&self, hand: &Hand) -> bool {
        let renamed = |order: [usize; 3]| {
            self.hand.counts().iter().map(move |kind| match order.get(kind.suit() as usize) {
                Some(&suit) => Kind::of(Suit::ALL[suit], kind.rank()),
                None => kind,
            })
        };
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        orders
            .into_iter()
            .any(|order| hand.counts().without(renamed(order)).is_some_and(|rest| rest.len() <= 1))
    }

    /// The hand in mpsz, in the order shown.
    pub fn text(&self) -> String {
        Style::Suited.tiles(self.order.iter().copied()) + &Style::Suited.melds(&self.hand)
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.text()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = ParseHandError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let hand: Hand = text.parse()?;
        let concealed = text.split(' ').next().and_then(|it| notation::read_tiles(it, None).ok());
        Ok(Self { order: concealed.unwrap_or_else(|| hand.concealed().to_vec()), hand })
    }
}
