//! Writes tiles and hands in mpsz.

use std::fmt::Display;

use super::vocabulary::{Key, Script};
use crate::mahjong::{Hand, Kind, Meld, Suit, Tile, Wind, Words};

/// The usual most that a hand's text takes: fourteen digits and four suit letters.
const HAND_BYTES: usize = 18;

/// How tiles and words are written: with or without suit letters, and in which language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// Whether suit letters are written. A hand typed as bare digits is written back without them.
    has_suits: bool,
    script: Script,
}

impl Style {
    pub const BARE: Self = Self { has_suits: false, script: Script::ENGLISH };
    pub const SUITED: Self = Self { has_suits: true, script: Script::ENGLISH };

    /// The same style with the honours and words of a language, as in `ポン 中中中` for `ja`.
    pub fn in_language(self, code: &str) -> Self {
        Self { script: Script::of_language(code), ..self }
    }

    /// The style without suit letters if all `tiles` are of one numbered suit, to fit a phone's
    /// screen.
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
            if suit == Suit::Honour
                && let Some(letter) = self.script.honour(tile.kind().rank())
            {
                text.push(letter);
            } else {
                text.push(tile.digit());
                open = self.has_suits.then_some(suit);
            }
        });
        if let Some(last) = open {
            text.push(last.letter());
        }
    }

    /// The melds, each after a space: ` chi 123m pon 777z`.
    pub fn melds(self, melds: &[Meld]) -> String {
        melds
            .iter()
            .map(|meld| {
                format!(" {} {}", self.script.call(meld.call()), self.tiles(meld.tiles().to_vec()))
            })
            .collect()
    }

    /// The words that say where tiles are, each after a space: ` river=1m ind=4p`.
    pub fn table(self, Words { table, .. }: &Words) -> String {
        let suited = Self { has_suits: true, ..self };
        let lists = [
            (Key::River, &table.river),
            (Key::Seen, &table.seen),
            (Key::Ind, &table.indicators),
            (Key::UraInd, &table.ura_indicators),
        ];
        let threats = table
            .threats
            .iter()
            .flat_map(|threat| [(Key::Against, &threat.discards), (Key::Passed, &threat.passed)]);
        let lists = lists.into_iter().chain(threats).filter(|(_, tiles)| !tiles.is_empty());
        let lists = lists.map(|(key, tiles)| self.keyed(key, Some(suited.tiles(tiles.clone()))));
        lists.chain([self.keyed(Key::Kita, table.kita)]).collect()
    }

    pub fn rules(self, name: Option<&str>) -> String {
        self.keyed(Key::Rules, name)
    }

    /// The flags and keyed words, each after a space, in a form that can be read back. The rule set
    /// is left to [`Self::rules`].
    pub fn words(self, words: &Words) -> String {
        let wind = |wind: Option<Wind>| self.script.wind(wind?);
        let kinds = |kinds: &[Kind]| {
            Some(Self { has_suits: true, ..self }.tiles(kinds.iter().copied()))
                .filter(|text| !text.is_empty())
        };
        let count = |key: Key, count: Option<u8>| {
            let word = |count| format!(" {} {count}", self.script.key(key.into_str()));
            count.map(word).unwrap_or_default()
        };
        let flags =
            words.flags.iter().map(|flag| format!(" {}", self.script.flag(flag.into_str())));
        let rest = [
            self.table(words),
            self.keyed(Key::Dora, kinds(&words.dora)),
            self.keyed(Key::Ura, kinds(&words.ura)),
            count(Key::Dora, words.dora_count),
            count(Key::Ura, words.ura_count),
            count(Key::Aka, words.red_count),
            self.keyed(Key::Seat, wind(words.seat)),
            self.keyed(Key::Round, wind(words.round)),
            self.keyed(Key::Honba, words.honba),
            self.keyed(Key::Sticks, words.sticks),
            self.keyed(Key::Draws, words.draws),
        ];
        flags.chain(rest).collect()
    }

    /// [`Self::words`], and then every other word that they hold.
    pub fn all_words(self, words: &Words) -> String {
        let mut text = self.words(words) + &self.rules(words.rules.as_deref());
        for key in &words.yaku {
            text += &format!(" {}", self.script.yaku(key));
        }
        if words.sanma {
            text += " sanma";
        }
        if words.values {
            text += " values";
        }
        text
    }

    fn keyed(self, key: Key, value: Option<impl Display>) -> String {
        let word = |value| format!(" {}={value}", self.script.key(key.into_str()));
        value.map(word).unwrap_or_default()
    }

    pub fn hand(self, hand: &Hand) -> String {
        let drawn = hand.drawn().map(|tile| format!(" +{}", self.tiles([tile])));
        self.tiles(hand.standing()) + &self.melds(hand.melds()) + &drawn.unwrap_or_default()
    }
}
