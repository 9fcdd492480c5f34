//! Writes tiles and hands in mpsz.

#[cfg(feature = "bot")]
use std::fmt::Display;

#[cfg(feature = "bot")]
use super::vocabulary::Key;
use super::vocabulary::Script;
#[cfg(feature = "bot")]
use super::vocabulary::UNKNOWN_RIVER;
use crate::mahjong::{Hand, Meld, Suit, Tile};
#[cfg(feature = "bot")]
use crate::mahjong::{Wind, Words};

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
    #[cfg(feature = "bot")]
    pub fn in_language(self, code: &str) -> Self {
        Self { script: Script::of_language(code), ..self }
    }

    /// The style without suit letters if all `tiles` are of one numbered suit, to fit a phone's
    /// screen.
    #[cfg(feature = "bot")]
    pub fn shortest_for<T: Into<Tile>>(tiles: impl IntoIterator<Item = T>) -> Self {
        let mut suits = tiles.into_iter().map(|tile| tile.into().kind().suit());
        match suits.next() {
            Some(first) if first.is_numbered() && suits.all(|suit| suit == first) => Self::BARE,
            _ => Self::SUITED,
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
        for tile in tiles {
            let tile: Tile = tile.into();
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
                if self.has_suits {
                    open = Some(suit);
                }
            }
        }
        if let Some(last) = open {
            text.push(last.letter());
        }
    }

    /// The melds, each after a space: ` chi 123m pon 777z`.
    pub fn melds(self, melds: &[Meld]) -> String {
        let mut text = String::new();
        for meld in melds {
            text += &format!(" {} ", self.script.call(meld.call()));
            self.push_tiles(&mut text, meld.tiles().iter().copied());
        }
        text
    }

    /// The words that say where tiles are, each after a space: ` river=1m ind=4p`.
    #[cfg(feature = "bot")]
    pub fn table(self, Words { table, .. }: &Words) -> String {
        let mut text = self.keyed_tiles(Key::River, &table.river);
        text += &self.keyed_tiles(Key::Seen, &table.seen);
        text += &self.keyed_tiles(Key::Ind, &table.indicators);
        text += &self.keyed_tiles(Key::UraInd, &table.ura_indicators);
        // A river that is read back goes to the first riichi without one, so those come last.
        let mut threats: Vec<_> = table.threats.iter().collect();
        threats.sort_by_key(|threat| threat.discards.is_empty());
        for threat in threats {
            if threat.discards.is_empty() {
                text += &self.keyed(Key::Against, Some(UNKNOWN_RIVER));
            }
            text += &self.keyed_tiles(Key::Against, &threat.discards);
            text += &self.keyed_tiles(Key::Passed, &threat.passed);
            text += &self.keyed_wind(Key::TheirSeat, threat.seat);
        }
        // Likewise, melds go to the player before them if that one has none.
        let mut opponents: Vec<_> = table.opponents.iter().collect();
        opponents.sort_by_key(|opponent| !opponent.discards.is_empty());
        for opponent in opponents {
            text += &self.keyed_tiles(Key::Opponent, &opponent.discards);
            let melds = opponent
                .melds
                .iter()
                .map(|meld| Self { has_suits: true, ..self }.tiles(meld.tiles().to_vec()));
            text += &self.keyed_list(Key::Melds, melds.collect());
            text += &self.keyed_wind(Key::TheirSeat, opponent.seat);
        }
        text + &self.keyed(Key::Kita, table.kita)
    }

    #[cfg(feature = "bot")]
    pub fn rules(self, name: Option<&str>) -> String {
        self.keyed(Key::Rules, name)
    }

    /// The flags and keyed words, each after a space, in a form that can be read back. The rule set
    /// is left to [`Self::rules`].
    #[cfg(feature = "bot")]
    pub fn words(self, words: &Words) -> String {
        let mut text = String::new();
        for flag in &words.flags {
            text += &format!(" {}", self.script.flag(flag.into_str()));
        }
        text += &self.table(words);
        text += &self.keyed_tiles(Key::Dora, &words.dora);
        text += &self.keyed_tiles(Key::Ura, &words.ura);
        text += &self.counted(Key::Dora, words.dora_count);
        text += &self.counted(Key::Ura, words.ura_count);
        text += &self.counted(Key::Aka, words.red_count);
        text += &self.keyed_wind(Key::Seat, words.seat);
        text += &self.keyed_wind(Key::Round, words.round);
        if let Some(number) = words.round_number {
            text += &number.to_string();
        }
        text += &self.keyed_list(Key::Scores, words.scores.iter().map(i32::to_string).collect());
        text += &self.keyed(Key::Behind, words.behind);
        text += &self.keyed(Key::Honba, words.honba);
        text += &self.keyed(Key::Sticks, words.sticks);
        text + &self.keyed(Key::Draws, words.draws)
    }

    /// [`Self::words`], and then every other word that they hold.
    #[cfg(feature = "bot")]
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

    /// Writes ` honba=2`, or nothing if there is no value.
    #[cfg(feature = "bot")]
    fn keyed_list(self, key: Key, items: Vec<String>) -> String {
        if items.is_empty() { String::new() } else { self.keyed(key, Some(items.join(","))) }
    }

    #[cfg(feature = "bot")]
    fn keyed(self, key: Key, value: Option<impl Display>) -> String {
        let Some(value) = value else { return String::new() };
        format!(" {}={value}", self.script.key(key.into_str()))
    }

    /// Writes ` river=19m`, always with suits, or nothing if there are no tiles.
    #[cfg(feature = "bot")]
    fn keyed_tiles<T: Copy + Into<Tile>>(self, key: Key, tiles: &[T]) -> String {
        if tiles.is_empty() {
            return String::new();
        }
        let suited = Self { has_suits: true, ..self };
        self.keyed(key, Some(suited.tiles(tiles.iter().copied())))
    }

    #[cfg(feature = "bot")]
    fn keyed_wind(self, key: Key, wind: Option<Wind>) -> String {
        let Some(wind) = wind else { return String::new() };
        self.keyed(key, self.script.wind(wind))
    }

    /// Writes ` dora 2`, or nothing if there is no count.
    #[cfg(feature = "bot")]
    fn counted(self, key: Key, count: Option<u8>) -> String {
        let Some(count) = count else { return String::new() };
        format!(" {} {count}", self.script.key(key.into_str()))
    }

    pub fn hand(self, hand: &Hand) -> String {
        let mut text = self.tiles(hand.standing()) + &self.melds(hand.melds());
        if let Some(drawn) = hand.drawn() {
            text += " +";
            self.push_tiles(&mut text, [drawn]);
        }
        text
    }
}
