//! What a reply adds when its hand was read from a picture.

use crate::command::Action;
use crate::inquiry::{Inquiry, Pictured};
use crate::mahjong::notation::Style;
use crate::mahjong::{KindSet, Table, Tile, Words};
use crate::picture::{Item, Picture, Row, Size, Tint};
use crate::presenter::{Presenter, rows};
use crate::reply::{Attached, Dialog, Reply, Span, Text, Tone};
use crate::vision::{Called, SeenTable, Side, Sighting};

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

/// Draws the rivers as they were read, in place of the table that `rows` have above the hand.
fn draw_rivers(rows: &mut Vec<Row>, seen: &SeenTable, inquiry: &Inquiry) {
    let mut table: Vec<Row> = rows::dead_wall(&inquiry.words.table).into_iter().collect();
    table.extend(rows::seen_table(seen));
    table.push(Row::Rule);
    let hand = rows.iter().position(|row| matches!(row, Row::Tiles(Size::Large, _)));
    rows.splice(..hand.unwrap_or(0), table);
}

impl Presenter {
    /// Adds any doubts, and a Fix button that does `fix`. `inquiry` is the one that was answered.
    pub fn sighted(
        &self,
        mut reply: Reply,
        sighting: &Sighting,
        inquiry: Option<&Inquiry>,
        fix: Action,
    ) -> Reply {
        let has_all_rivers = inquiry.is_some_and(|inquiry| inquiry.pictured == Pictured::Table);
        if reply.picture().is_none() {
            reply.attached = self.picture(vec![rows::hand(&sighting.hand)]);
        }
        if reply.lead.is_empty() {
            reply.lead.push(Text::code(sighting.text()));
        }
        if let Some(Attached::Picture(Picture::Tiles { rows, .. })) = &mut reply.attached {
            flag(rows, &sighting.doubtful);
            if has_all_rivers && let Some((seen, inquiry)) = sighting.table.as_ref().zip(inquiry) {
                draw_rivers(rows, seen, inquiry);
                self.shorten_the_echo(&mut reply, sighting, inquiry);
            }
        }
        let mut doubts: Vec<Text> = self.doubts(sighting).into_iter().collect();
        let mut note = "sighting-note";
        if let Some((seen, inquiry)) = sighting.table.as_ref().zip(inquiry) {
            doubts.extend(self.doubts_of_the_table(seen, inquiry));
            note = if has_all_rivers { "sighting-note-table" } else { "sighting-note-own-river" };
        }
        if !doubts.is_empty() {
            reply.lead.insert(0, Text::join(doubts, " "));
        }
        reply.notes.push(say!(self, note));
        reply.with_button(self.label("button-fix"), fix)
    }

    /// The rivers are drawn, so their notation, which would fill half a screen, becomes alt text.
    fn shorten_the_echo(&self, reply: &mut Reply, sighting: &Sighting, inquiry: &Inquiry) {
        let is_the_echo = |line: &&mut Text| matches!(line.spans(), [Span::Code(_)]);
        let Some(echo) = reply.lead.iter_mut().find(is_the_echo) else { return };
        let style = self.script(Style::SUITED);
        let words = Words { table: Table::default(), ..inquiry.words.clone() };
        let hand = inquiry.hand().unwrap_or(&sighting.hand);
        let short = Text::code(style.hand(hand) + &style.all_words(&words));
        reply.description.insert(0, std::mem::replace(echo, short));
    }

    /// Asks before a challenge is posed on a hand that is in doubt.
    pub fn confirm_sighting(&self, sighting: &Sighting, fix: Action) -> Reply {
        let question = Reply::new(Tone::Doubt, say!(self, "confirm-sighting")).private();
        let mut reply = self.sighted(question, sighting, None, fix);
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

    fn doubts_of_the_table(&self, table: &SeenTable, inquiry: &Inquiry) -> Vec<Text> {
        let mut rivers = Vec::new();
        let mut calls = Vec::new();
        for player in &table.players {
            if player.side != Side::Own && inquiry.pictured != Pictured::Table {
                continue;
            }
            let side = say!(self, format!("side-{}", player.side.into_str()));
            if !player.river.is_sure() {
                rivers.push(side.clone());
            }
            if matches!(player.calls, Called::Unread(_)) {
                calls.push(side);
            }
        }
        let mut doubts = Vec::new();
        if !rivers.is_empty() {
            doubts.push(say!(self, "doubtful-rivers", sides = self.list(rivers)));
        }
        if !calls.is_empty() {
            doubts.push(say!(self, "unread-calls", sides = self.list(calls)));
        }
        if table.is_for_three() && inquiry.words.table.kita.is_none() {
            doubts.push(say!(self, "unread-kita"));
        }
        doubts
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
