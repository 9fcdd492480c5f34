//! Writes tiles and hands in mpsz.

use crate::mahjong::{Call, Hand, Suit, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// A hand typed as bare digits is written back without suit letters.
    has_suits: bool,
    /// Whether honours and calls are written as in `ポン 中中中`.
    is_japanese: bool,
}

impl Style {
    pub const BARE: Self = Self { has_suits: false, is_japanese: false };
    pub const SUITED: Self = Self { has_suits: true, is_japanese: false };

    pub const fn in_japanese(self) -> Self {
        Self { is_japanese: true, ..self }
    }

    /// Suit letters are left out where they would all be the same, to fit a phone.
    pub fn shortest_for<T: Into<Tile>>(tiles: impl IntoIterator<Item = T>) -> Self {
        let mut suits = tiles.into_iter().map(|tile| tile.into().kind().suit());
        let first = suits.next().filter(|suit| suit.is_numbered());
        if first.is_some() && suits.all(|suit| Some(suit) == first) {
            Self::BARE
        } else {
            Self::SUITED
        }
    }

    /// The tiles in the order given, with a letter wherever the suit changes.
    pub fn tiles<T: Into<Tile>>(self, tiles: impl IntoIterator<Item = T>) -> String {
        let mut tiles = tiles.into_iter().map(Into::into).peekable();
        let mut text = String::new();
        while let Some(tile) = tiles.next() {
            let suit = tile.kind().suit();
            if self.is_japanese && suit == Suit::Honour {
                text.extend("東南西北白發中".chars().nth(usize::from(tile.kind().rank() - 1)));
                continue;
            }
            text.push(tile.digit());
            if self.has_suits && tiles.peek().is_none_or(|next| next.kind().suit() != suit) {
                text.push(suit.letter());
            }
        }
        text
    }

    const fn call(self, call: Call) -> &'static str {
        match call {
            _ if !self.is_japanese => call.word(),
            Call::Chi => "チー",
            Call::Pon => "ポン",
            Call::Kan => "カン",
            Call::Ankan => "暗槓",
        }
    }

    /// The hand's melds, each after a space: ` chi 123m pon 777z`.
    pub fn melds(self, hand: &Hand) -> String {
        let melds = hand.melds().iter();
        melds
            .map(|meld| {
                format!(" {} {}", self.call(meld.call()), self.tiles(meld.tiles().to_vec()))
            })
            .collect()
    }

    pub fn hand(self, hand: &Hand) -> String {
        let drawn = hand.drawn().map(|tile| format!(" +{}", self.tiles([tile])));
        self.tiles(hand.standing()) + &self.melds(hand) + &drawn.unwrap_or_default()
    }
}
