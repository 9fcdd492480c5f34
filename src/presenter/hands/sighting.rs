//! What a reply adds when its hand was read from a picture.

use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Tile};
use crate::picture::{Item, Picture, Row, Size, Tint};
use crate::presenter::{Presenter, rows};
use crate::reply::{Attached, Dialog, Reply, Text, Tone};
use crate::vision::Sighting;

/// Flags the doubtful tiles in the hand, which is the first row of large tiles.
fn flag(rows: &mut [Row], doubtful: &[Tile]) {
    for row in rows {
        let Row::Tiles(Size::Large, hand) = row else { continue };
        for item in hand {
            if let Item::Tile(tile, tint) = item
                && doubtful.contains(tile)
            {
                *tint = Tint::Flagged;
            }
        }
        return;
    }
}

impl Presenter {
    /// Adds any doubts, and a Fix button that does `fix`.
    pub fn sighted(&self, mut reply: Reply, sighting: &Sighting, fix: Action) -> Reply {
        if reply.picture().is_none() {
            reply.attached = self.picture(vec![rows::hand(&sighting.hand)]);
        }
        if reply.lead.is_empty() {
            reply.lead.push(Text::code(sighting.text()));
        }
        if let Some(Attached::Picture(Picture::Tiles { rows, .. })) = &mut reply.attached {
            flag(rows, &sighting.doubtful);
        }
        if let Some(doubts) = self.doubts(sighting) {
            reply.lead.insert(0, doubts);
        }
        reply.notes.push(say!(self, "sighting-note"));
        reply.with_button(self.label("button-fix"), fix)
    }

    /// Asks before a challenge is posed on a hand that is in doubt.
    pub fn confirm_sighting(&self, sighting: &Sighting, fix: Action) -> Reply {
        let question = Reply::new(Tone::Doubt, say!(self, "confirm-sighting")).private();
        let mut reply = self.sighted(question, sighting, fix);
        for button in &mut reply.buttons {
            button.label = self.label("button-check-and-pose");
        }
        reply
    }

    pub fn doubts(&self, sighting: &Sighting) -> Option<Text> {
        let kinds: KindSet = sighting.doubtful.iter().map(|tile| tile.kind()).collect();
        let mut doubts = Vec::new();
        if !kinds.is_empty() {
            doubts.push(say!(self, "doubtful-tiles", tiles = self.tiles(kinds, Style::SUITED)));
        }
        if sighting.is_count_doubtful {
            doubts.push(say!(self, "doubtful-count"));
        }
        if doubts.is_empty() {
            return None;
        }
        Some(Text::join(doubts, " "))
    }

    /// The dialog that runs `command` again, on `text` as the player mends it.
    pub fn fix_dialog(&self, command: String, text: String) -> Dialog {
        let typed = Text::code(format!("{}{command} {text}", self.prefix));
        Dialog {
            title: self.label("fix-title"),
            label: self.label("fix-label"),
            example: "23m406s11z chi 789p pon 777z +1m".to_owned(),
            value: text,
            is_long: true,
            action: Action::Pick(command),
            instead: Reply::notice(Tone::Neutral, say!(self, "fix-instead", command = typed)),
        }
    }
}
