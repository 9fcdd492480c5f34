//! Writes tiles and hands in mpsz.

use std::fmt::Display;

use crate::mahjong::{Call, Flag, Hand, Kind, Suit, Tile, Wind, Words};

/// Fourteen digits and four suit letters.
const HAND_BYTES: usize = 18;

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
        let mut text = String::with_capacity(HAND_BYTES);
        self.push_tiles(&mut text, tiles);
        text
    }

    /// Adds [`Self::tiles`] to the end of `text`.
    pub fn push_tiles<T: Into<Tile>>(self, text: &mut String, tiles: impl IntoIterator<Item = T>) {
        // The suit of the last digits, while its letter is still to come.
        let mut open: Option<Suit> = None;
        tiles.into_iter().map(Into::into).for_each(|tile: Tile| {
            let suit = tile.kind().suit();
            if let Some(earlier) = open.take_if(|it| *it != suit) {
                text.push(earlier.letter());
            }
            if self.is_japanese && suit == Suit::Honour {
                text.extend("東南西北白發中".chars().nth(usize::from(tile.kind().rank() - 1)));
            } else {
                text.push(tile.digit());
                open = self.has_suits.then_some(suit);
            }
        });
        if let Some(last) = open {
            text.push(last.letter());
        }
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

    /// The words that say where tiles are, each after a space: ` river=1m ind=4p`.
    pub fn table(self, Words { table, .. }: &Words) -> String {
        let suited = Self { has_suits: true, ..self };
        let lists = [
            (["river", "河"], &table.river),
            (["seen", "見え"], &table.seen),
            (["ind", "ドラ表示牌"], &table.indicators),
            (["ura-ind", "裏ドラ表示牌"], &table.ura_indicators),
        ];
        let lists = lists.into_iter().filter(|(_, tiles)| !tiles.is_empty());
        let lists = lists.map(|(key, tiles)| self.keyed(key, Some(suited.tiles(tiles.clone()))));
        lists.chain([self.keyed(["kita", "抜き"], table.kita)]).collect()
    }

    pub fn rules(self, name: Option<&str>) -> String {
        self.keyed(["rules", "ルール"], name)
    }

    /// Every word, each after a space, as it can be read back.
    pub fn words(self, words: &Words) -> String {
        let wind = |wind: Option<Wind>| {
            wind.and_then(|it| {
                ["ESWN", "東南西北"][usize::from(self.is_japanese)].chars().nth(it as usize)
            })
        };
        let kinds = |kinds: &[Kind]| {
            Some(Self { has_suits: true, ..self }.tiles(kinds.iter().copied()))
                .filter(|it| !it.is_empty())
        };
        let count =
            |word, count: Option<u8>| count.map(|it| format!(" {word} {it}")).unwrap_or_default();
        let flags =
            words.flags.iter().map(|&flag| format!(" {}", spelling(flag, self.is_japanese)));
        let rest = [
            self.table(words),
            self.keyed(["dora", "ドラ"], kinds(&words.dora)),
            self.keyed(["ura", "裏ドラ"], kinds(&words.ura)),
            count(if self.is_japanese { "ドラ" } else { "dora" }, words.dora_count),
            count(if self.is_japanese { "裏" } else { "ura" }, words.ura_count),
            count(if self.is_japanese { "赤ドラ" } else { "aka" }, words.red_count),
            self.keyed(["seat", "自風"], wind(words.seat)),
            self.keyed(["round", "場風"], wind(words.round)),
            self.keyed(["honba", "本場"], words.honba),
            self.keyed(["sticks", "供託"], words.sticks),
            self.keyed(["draws", "残りツモ"], words.draws),
        ];
        flags.chain(rest).collect()
    }

    /// `key` is in English, then in Japanese.
    fn keyed(self, key: [&str; 2], value: Option<impl Display>) -> String {
        value.map(|it| format!(" {}={it}", key[usize::from(self.is_japanese)])).unwrap_or_default()
    }

    pub fn hand(self, hand: &Hand) -> String {
        let drawn = hand.drawn().map(|tile| format!(" +{}", self.tiles([tile])));
        self.tiles(hand.standing()) + &self.melds(hand) + &drawn.unwrap_or_default()
    }
}

const fn spelling(flag: Flag, in_japanese: bool) -> &'static str {
    const JAPANESE: [&str; 11] = [
        "ロン",
        "ツモ",
        "リーチ",
        "ダブルリーチ",
        "一発",
        "海底",
        "河底",
        "嶺上",
        "槍槓",
        "天和",
        "地和",
    ];
    if in_japanese { JAPANESE[flag as usize] } else { flag.into_str() }
}
