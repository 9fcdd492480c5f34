//! The answers to a newcomer's first questions.

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{Suit, Tile};
use crate::picture::{Item, Row, Size, Tint};
use crate::presenter::Presenter;
use crate::reply::{Reply, Text, Tone};

impl Presenter {
    pub(super) fn welcome(&self) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "welcome-title"));
        reply.line(say!(self, "welcome"));
        reply
            .with_button(self.label("button-learn"), Action::Run("learn".to_owned()))
            .with_button(self.label("button-notation"), Action::Run("help notation".to_owned()))
            .with_button(self.label("button-practice"), Action::Run("practice".to_owned()))
    }

    pub(super) fn tile_names(&self, tiles: &[Tile]) -> Reply {
        let mut names = Vec::new();
        for &tile in tiles {
            let kind = tile.kind();
            let name = match kind.suit() {
                Suit::Honour => say!(self, format!("tile-name-honour-{}", kind.rank())),
                suit => say!(self, format!("tile-name-{}", suit.letter()), rank = kind.rank()),
            };
            let name = if tile.is_red() { say!(self, "red-five", tile = name) } else { name };
            names.push(say!(self, "tile-is", tile = Style::SUITED.tiles([tile]), name = name));
        }
        let mut reply = Reply::new(Tone::Neutral, Text::dotted(names.clone()));
        let items = tiles.iter().map(|&tile| Item::Tile(tile, Tint::Plain)).collect();
        reply.attached = self.picture(vec![Row::Tiles(Size::Large, items)]);
        reply.description = names;
        reply.with_button(self.label("button-notation"), Action::Run("help notation".to_owned()))
    }
}
