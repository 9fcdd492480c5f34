//! What a question shows. Reading one takes no solving.

use std::sync::Arc;

use super::Topic;
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Counts, Hand, Kind, Position, RuleBook, RuleSet, Setup, Suit, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    topic: Topic,
    position: Position,
    /// The concealed tiles as they are shown.
    order: Vec<Tile>,
}

impl Problem {
    /// The problem, if the topic can ask it of this position.
    pub fn new(topic: Topic, position: Position) -> Option<Self> {
        let order = position.hand().standing();
        topic.can_ask(position.hand()).then_some(Self { topic, position, order })
    }

    /// A hand of which nothing else is known.
    pub fn of_hand(topic: Topic, hand: Hand) -> Option<Self> {
        let style = Style::shortest_for(hand.tiles());
        Self::new(topic, Position::of(hand, style))
    }

    /// Takes back what [`Self::text`] wrote. `rules` are those that it names, if any.
    pub fn read(topic: Topic, text: &str, rules: Option<RuleSet>) -> Option<Self> {
        let order = notation::read_tiles(text.split(' ').next()?, None).ok()?;
        let setup = notation::read(text, Suit::Pin).ok()?;
        let book = RuleBook::default();
        let book = rules.map_or(book.clone(), |it| book.usually(Arc::new(it)));
        let setup = Setup { style: Style::shortest_for(setup.hand.tiles()), ..setup };
        Some(Self { order, ..Self::new(topic, setup.validate(&book).ok()?)? })
    }

    /// Its rules, unless they are those of a text that names none.
    pub fn named_rules(&self) -> Option<&RuleSet> {
        Some(&**self.position.rules()).filter(|it| **it != **RuleBook::default().usual())
    }

    /// Whether the two would be stored alike, wherever each was read.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.hand() == other.hand()
            && self.topic == other.topic
            && self.position.rules() == other.position.rules()
            && self.text() == other.text()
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

    /// Whether solving `hand` would solve this: it has these tiles in any suits, give or take the extra one.
    pub fn is_given_away_by(&self, hand: &Hand) -> bool {
        let renamed = |order: [usize; 3]| -> Counts {
            let rename = |kind: Kind| match order.get(kind.suit() as usize) {
                Some(&suit) => Kind::of(Suit::ALL[suit], kind.rank()),
                None => kind,
            };
            self.hand().counts().iter().map(rename).collect()
        };
        let holds = |larger: &Counts, smaller: &Counts| {
            larger.without(smaller.iter()).is_some_and(|rest| rest.len() <= 1)
        };
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let mut forms = orders.into_iter().map(renamed);
        forms.any(|own| holds(hand.counts(), &own) || holds(&own, hand.counts()))
    }

    /// The whole position in mpsz, with the hand in the order shown.
    pub fn text(&self) -> String {
        self.written(Style::SUITED)
    }

    pub fn written(&self, style: Style) -> String {
        let drawn = self.hand().drawn().map(|tile| format!(" +{}", style.tiles([tile])));
        let parts = [
            style.tiles(self.order.iter().copied()),
            style.melds(self.hand()),
            drawn.unwrap_or_default(),
            style.words(self.position.words()),
            style.rules(self.named_rules().map(|it| it.name.as_str())),
        ];
        parts.concat()
    }
}
