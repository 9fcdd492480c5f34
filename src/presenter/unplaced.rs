//! Asks what part some tiles in a sentence play.

use super::Presenter;
use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Tile};
use crate::reply::{Menu, Reply, Text, Tone};

/// A question that cannot be answered until some of its tiles are placed.
pub(crate) struct Unplaced {
    pub hand: Hand,
    pub tiles: Vec<Tile>,
    /// The typed command that asks the question without those tiles.
    pub command: String,
    /// Each part that they could play: its `part-` message, and the words that it adds to the command.
    pub parts: Vec<(&'static str, String)>,
}

impl Presenter {
    pub fn ask_for_a_part(&self, Unplaced { hand, tiles, command, parts }: &Unplaced) -> Reply {
        let style = self.script(Style::SUITED);
        let mut reply = Reply::new(
            Tone::Question,
            say!(self, "unplaced-title", tiles = style.tiles(tiles.iter().copied())),
        );
        reply.lead.push(say!(self, "unplaced-hand", hand = Text::code(style.hand(hand))));
        let options: Vec<_> = parts
            .iter()
            .map(|(part, words)| (say!(self, format!("part-{part}")), words.clone()))
            .collect();
        let action = Action::Pick(command.clone());
        if action.fits_an_id() && options.iter().all(|(_, words)| words.len() <= Action::LONGEST_ID)
        {
            reply.menu = Some(Menu {
                prompt: self.label("unplaced-menu"),
                options,
                takes_many: false,
                action,
            });
        } else {
            reply.line(say!(self, "unplaced-retype"));
            reply.lines.extend(
                options.into_iter().map(|(part, words)| Text::dotted([part, Text::code(words)])),
            );
        }
        reply
    }
}
