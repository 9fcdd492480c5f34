//! Writes tiles and hands in mpsz.

use crate::mahjong::{Hand, Tile};

/// Whether suit letters are written. A hand typed as bare digits is written back without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Bare,
    Suited,
}

impl Style {
    /// Suit letters are left out where they would all be the same, to fit a phone.
    pub fn shortest_for<T: Into<Tile>>(tiles: impl IntoIterator<Item = T>) -> Self {
        let mut suits = tiles.into_iter().map(|tile| tile.into().kind().suit());
        let first = suits.next().filter(|suit| suit.is_numbered());
        if first.is_some() && suits.all(|suit| Some(suit) == first) {
            Self::Bare
        } else {
            Self::Suited
        }
    }

    /// The tiles in the order given, with a letter wherever the suit changes.
    pub fn tiles<T: Into<Tile>>(self, tiles: impl IntoIterator<Item = T>) -> String {
        let mut tiles = tiles.into_iter().map(Into::into).peekable();
        let mut text = String::new();
        while let Some(tile) = tiles.next() {
            let suit = tile.kind().suit();
            text.push(tile.digit());
            if self == Self::Suited && tiles.peek().is_none_or(|next| next.kind().suit() != suit) {
                text.push(suit.letter());
            }
        }
        text
    }

    /// The hand's melds, each after a space: ` chi 123m pon 777z`.
    pub fn melds(self, hand: &Hand) -> String {
        let melds = hand.melds().iter();
        melds
            .map(|meld| format!(" {} {}", meld.call().word(), self.tiles(meld.tiles().to_vec())))
            .collect()
    }

    pub fn hand(self, hand: &Hand) -> String {
        let drawn = hand.drawn().map(|tile| format!(" +{}", self.tiles([tile])));
        self.tiles(hand.standing()) + &self.melds(hand) + &drawn.unwrap_or_default()
    }
}
