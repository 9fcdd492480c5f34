//! Lists the conditions that a score assumes, and the user's words that had no effect.

use crate::mahjong::notation::Style;
use crate::mahjong::{Flag, Kind, Position, Situation, WinBy, Wind, Words};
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
        let (words, situation) = (position.words(), position.situation());
        let is_way_said = situation.flags().any(|flag| flag.win_by().is_some());
        let assumed = [
            words.round.is_none().then(|| self.round(situation.round)),
            words.seat.is_none().then(|| self.seat(situation.seat)),
            win_by.filter(|_| !is_way_said).map(|way| self.way(way)),
        ];
        let list = self.list(assumed.into_iter().flatten());
        (!list.is_empty()).then(|| say!(self, "assumptions", list = list))
    }

    pub fn circumstances(&self, position: &Position, win_by: Option<WinBy>) -> Text {
        let (situation, is_open) = (position.situation(), position.hand().is_open());
        let mut parts = vec![self.round(situation.round), self.seat(situation.seat)];
        parts.push(say!(self, if is_open { "assume-open" } else { "assume-closed" }));
        parts.extend((!is_open && !situation.is_riichi()).then(|| say!(self, "assume-no-riichi")));
        parts.extend(win_by.map(|it| self.way(it)));
        let flags = situation.flags().filter(|it| !matches!(it, Flag::Ron | Flag::Tsumo));
        parts.extend(flags.map(|it| self.flag(it)));
        let Situation { dora, ura, dora_count, ura_count, honba, sticks, .. } = situation;
        parts.extend(self.bonuses([dora, ura], [*dora_count, *ura_count], *honba, *sticks));
        parts.extend(self.red_count(position.words()));
        self.list(parts)
    }

    /// A note of the winds and dora, which decide the value of a hand that is not yet complete.
    pub fn table_assumptions(&self, position: &Position) -> Text {
        say!(self, "assumptions", list = self.winds_and_dora(position))
    }

    pub fn winds_and_dora(&self, position: &Position) -> Text {
        let Situation { round, seat, dora, .. } = position.situation();
        let winds = [self.round(*round), self.seat(*seat)];
        self.list(winds.into_iter().chain(self.bonuses([dora, &Vec::new()], [0; 2], 0, 0)))
    }

    /// Lists the dora, ura dora, honba and sticks. `tiles` and `counts` each hold dora, then ura.
    fn bonuses(&self, tiles: [&Vec<Kind>; 2], counts: [u8; 2], honba: u8, sticks: u8) -> Vec<Text> {
        let mut parts = Vec::new();
        for ((id, kinds), count) in ["assume-dora", "assume-ura"].into_iter().zip(tiles).zip(counts)
        {
            let shown = [self.script(Style::SUITED).tiles(kinds.clone()), count.to_string()];
            let shown = shown.into_iter().filter(|it| !it.is_empty() && it != "0");
            parts.extend(shown.map(|it| say!(self, id, tiles = it)));
        }
        parts.extend((honba > 0).then(|| say!(self, "assume-honba", honba = honba)));
        parts.extend((sticks > 0).then(|| say!(self, "assume-sticks", sticks = sticks)));
        parts
    }

    /// Lists the user's words that affect only a hand's value, and not its waits.
    pub fn said(&self, words: &Words) -> Vec<Text> {
        let mut parts: Vec<Text> = words.round.map(|it| self.round(it)).into_iter().collect();
        parts.extend(words.seat.map(|it| self.seat(it)));
        parts.extend(words.flags.iter().map(|&it| self.flag(it)));
        parts.extend(words.yaku.iter().map(|key| self.named_yaku(key)));
        let [dora, ura, honba, sticks] =
            [words.dora_count, words.ura_count, words.honba, words.sticks]
                .map(Option::unwrap_or_default);
        parts.extend(self.bonuses([&words.dora, &words.ura], [dora, ura], honba, sticks));
        parts.extend(self.red_count(words));
        parts.extend(self.draws(words));
        parts
    }

    fn red_count(&self, words: &Words) -> Option<Text> {
        words.red_count.map(|count| say!(self, "assume-aka", count = count))
    }

    pub fn draws(&self, words: &Words) -> Option<Text> {
        words.draws.map(|draws| say!(self, "assume-draws", draws = draws))
    }

    pub fn unused(&self, words: Vec<Text>) -> Option<Text> {
        (!words.is_empty()).then(|| say!(self, "unused-words", list = self.list(words)))
    }
}
