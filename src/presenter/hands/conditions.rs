//! Lists the conditions that a score assumes, and the user's words that had no effect.

use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Kind, Position, WinBy, Wind, Words};
use crate::presenter::Presenter;
use crate::reply::Text;

impl Presenter {
    pub fn flag(&self, flag: Flag) -> Text {
        say!(self, format!("word-{}", flag.into_str()))
    }

    pub fn way(&self, win_by: WinBy) -> Text {
        self.flag(if win_by == WinBy::Ron { Flag::Ron } else { Flag::Tsumo })
    }

    fn seat(&self, wind: Wind) -> Text {
        let id = if wind == Wind::East { "assume-dealer" } else { "assume-seat" };
        say!(self, id, wind = self.tile(wind.kind(), Style::SUITED).spelled())
    }

    fn round(&self, wind: Wind) -> Text {
        say!(self, "assume-round", wind = self.tile(wind.kind(), Style::SUITED).spelled())
    }

    /// A note of every condition that decides a win's value, in words that can be typed after a
    /// hand.
    pub fn assumptions(&self, position: &Position, win_by: Option<WinBy>) -> Text {
        say!(self, "assumptions", list = self.circumstances(position, win_by))
    }

    /// One short line with the winds, and any way of winning, that the player did not give.
    pub fn brief_assumptions(&self, position: &Position, win_by: Option<WinBy>) -> Option<Text> {
        let words = position.words();
        let situation = position.situation();
        let mut assumed = Vec::new();
        if words.round.is_none() {
            assumed.push(self.round(situation.round));
        }
        if words.seat.is_none() {
            assumed.push(self.seat(situation.seat));
        }
        let is_way_said = situation.flags().any(|flag| flag.win_by().is_some());
        if !is_way_said && let Some(way) = win_by {
            assumed.push(self.way(way));
        }
        if assumed.is_empty() {
            return None;
        }
        Some(say!(self, "assumptions", list = self.list(assumed)))
    }

    pub fn circumstances(&self, position: &Position, win_by: Option<WinBy>) -> Text {
        let situation = position.situation();
        let is_open = position.hand().is_open();
        let mut parts = vec![self.round(situation.round), self.seat(situation.seat)];
        parts.push(say!(self, if is_open { "assume-open" } else { "assume-closed" }));
        if !is_open && !situation.is_riichi() {
            parts.push(say!(self, "assume-no-riichi"));
        }
        if let Some(way) = win_by {
            parts.push(self.way(way));
        }
        for flag in situation.flags() {
            if !matches!(flag, Flag::Ron | Flag::Tsumo) {
                parts.push(self.flag(flag));
            }
        }
        self.add_dora(&mut parts, "assume-dora", &situation.dora, situation.dora_count);
        self.add_dora(&mut parts, "assume-ura", &situation.ura, situation.ura_count);
        self.add_counters(&mut parts, situation.honba, situation.sticks);
        if let Some(part) = self.red_count(position.words()) {
            parts.push(part);
        }
        self.list(parts)
    }

    /// A note of the winds and dora, which decide the value of a hand that is not yet complete.
    pub fn table_assumptions(&self, position: &Position) -> Text {
        say!(self, "assumptions", list = self.winds_and_dora(position))
    }

    pub fn winds_and_dora(&self, position: &Position) -> Text {
        let situation = position.situation();
        let mut parts = vec![self.round(situation.round), self.seat(situation.seat)];
        self.add_dora(&mut parts, "assume-dora", &situation.dora, 0);
        self.list(parts)
    }

    /// Adds the dora or ura dora in the message `id`, whether given as tiles or as a count.
    fn add_dora(&self, parts: &mut Vec<Text>, id: &str, kinds: &[Kind], count: u8) {
        if !kinds.is_empty() {
            let tiles = self.script(Style::SUITED).tiles(kinds.iter().copied());
            parts.push(say!(self, id, tiles = tiles));
        }
        if count > 0 {
            parts.push(say!(self, id, tiles = count.to_string()));
        }
    }

    fn add_counters(&self, parts: &mut Vec<Text>, honba: u8, sticks: u8) {
        if honba > 0 {
            parts.push(say!(self, "assume-honba", honba = honba));
        }
        if sticks > 0 {
            parts.push(say!(self, "assume-sticks", sticks = sticks));
        }
    }

    fn red_count(&self, words: &Words) -> Option<Text> {
        words.red_count.map(|count| say!(self, "assume-aka", count = count))
    }
}
