//! What a question shows. Reading one takes no solving.

use super::Topic;
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Hand, Kind, Position, Suit, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    topic: Topic,
    position: Position,
    /// The concealed tiles as they are shown.
    order: Vec<Tile>,
}

impl Problem {
    /// The problem, if the topic can ask it of this hand.
    pub fn new(topic: Topic, hand: Hand) -> Option<Self> {
        let (order, style) = (hand.standing(), Style::shortest_for(hand.tiles()));
        topic.can_ask(&hand).then(|| Self { topic, position: Position::of(hand, style), order })
    }

    /// Takes back what [`Self::text`] wrote.
    pub fn read(topic: Topic, text: &str) -> Option<Self> {
        let order = notation::read_tiles(text.split(' ').next()?, None).ok()?;
        Some(Self { order, ..Self::new(topic, text.parse().ok()?)? })
    }

    pub const fn topic(&self) -> Topic {
        self.topic
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn hand(&self) -> &Hand {
        self.position.hand()
    }

    pub(super) fn reordered(mut self, reorder: impl FnOnce(&mut [Tile])) -> Self {
        reorder(&mut self.order);
        self
    }

    pub fn order(&self) -> &[Tile] {
        &self.order
    }

    pub fn is_sorted(&self) -> bool {
        self.order.is_sorted()
    }

    /// The suits that an answer may come from.
    pub fn suits(&self) -> Vec<Suit> {
        let mut suits: Vec<Suit> =
            self.hand().concealed().iter().map(|it| it.kind().suit()).collect();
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
            self.hand().counts().iter().map(move |kind| match order.get(kind.suit() as usize) {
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
        Style::SUITED.tiles(self.order.iter().copied()) + &Style::SUITED.melds(self.hand())
    }
}
