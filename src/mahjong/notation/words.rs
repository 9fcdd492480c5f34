//! The words that may stand beside tiles: calls, and the circumstances of a win.

use super::lexer::{Lexeme, Source, Token, starts_with};
use super::{Misread, read_tiles, symbols};
use crate::mahjong::{Call, Flag, Kind, Suit, Tile, Wind, Words};

/// One indicator to begin with, and one for each of four kans.
const MAX_DORA: usize = 5;
const MAX_HONBA: u8 = 99;

/// Longer words stand before the words they begin with.
const CALLS: [(Call, &[&str]); 4] = [
    (Call::Chi, &["chii", "chi", "チー"]),
    (Call::Pon, &["pon", "ポン"]),
    (Call::Ankan, &["ankan", "暗槓", "暗カン", "アンカン"]),
    (Call::Kan, &["kan", "minkan", "kakan", "カン", "ミンカン", "明槓", "大明槓", "加槓"]),
];

const WORDS: [(Word, &[&str]); 20] = [
    (Word::Flag(Flag::Ron), &["ron", "ロン", "栄和"]),
    (Word::Flag(Flag::Tsumo), &["tsumo", "ツモ", "自摸"]),
    (Word::Flag(Flag::Riichi), &["riichi", "リーチ", "立直"]),
    (
        Word::Flag(Flag::DoubleRiichi),
        &["double-riichi", "double riichi", "ダブルリーチ", "ダブリー", "ダブル立直", "両立直"],
    ),
    (Word::Flag(Flag::Ippatsu), &["ippatsu", "一発", "イッパツ"]),
    (Word::Flag(Flag::Haitei), &["haitei", "ハイテイ", "海底", "海底撈月", "海底摸月"]),
    (Word::Flag(Flag::Houtei), &["houtei", "ホウテイ", "河底", "河底撈魚"]),
    (Word::Flag(Flag::Rinshan), &["rinshan", "リンシャン", "嶺上", "嶺上開花"]),
    (Word::Flag(Flag::Chankan), &["chankan", "チャンカン", "槍槓", "搶槓"]),
    (Word::Flag(Flag::Tenhou), &["tenhou", "天和", "テンホー"]),
    (Word::Flag(Flag::Chiihou), &["chiihou", "地和", "チーホー"]),
    (Word::Values, &["values", "打点"]),
    (Word::Seat(Wind::East), &["東家", "親"]),
    (Word::Seat(Wind::South), &["南家"]),
    (Word::Seat(Wind::West), &["西家"]),
    (Word::Seat(Wind::North), &["北家"]),
    (Word::Round(Wind::East), &["東場"]),
    (Word::Round(Wind::South), &["南場"]),
    (Word::Round(Wind::West), &["西場"]),
    (Word::Round(Wind::North), &["北場"]),
];

const KEYS: [(Key, &[&str]); 5] = [
    (Key::Seat, &["seat=", "自風="]),
    (Key::Round, &["round=", "場風="]),
    (Key::Dora, &["dora=", "ドラ="]),
    (Key::Ura, &["ura=", "裏ドラ=", "裏="]),
    (Key::Honba, &["honba=", "本場="]),
];

/// A word that takes a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Seat,
    Round,
    Dora,
    Ura,
    Honba,
}

impl Key {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Seat => "seat",
            Self::Round => "round",
            Self::Dora => "dora",
            Self::Ura => "ura",
            Self::Honba => "honba",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Flag(Flag),
    Values,
    Seat(Wind),
    Round(Wind),
    /// A key, with where its value starts and ends.
    Keyed(Key, usize, usize),
}

/// Each entry of `table` that `text` starts with, and its length.
fn matches<T: Copy>(table: &[(T, &[&str])], text: &[char]) -> impl Iterator<Item = (T, usize)> {
    // No word starts with a digit, and most of the input is digits.
    let table = if text.first().is_some_and(char::is_ascii_digit) { &[] } else { table };
    table.iter().flat_map(move |&(meaning, spellings)| {
        spellings.iter().filter_map(move |spelling| Some((meaning, starts_with(text, spelling)?)))
    })
}

pub(super) fn call_at(text: &[char]) -> Option<(Call, usize)> {
    matches(&CALLS, text).next()
}

/// The length of a word that `text` starts with, unless it could be tiles.
pub(super) fn any_word_at(text: &[char]) -> Option<usize> {
    let lengths = matches(&WORDS, text)
        .map(|(_, length)| length)
        .chain(matches(&KEYS, text).map(|(_, length)| length));
    lengths.max().filter(|_| starts_with(text, "一発").is_none())
}

/// The word that stands alone at `at`, and its length. Run together with tiles, `一発` is two tiles.
pub(super) fn word_at(chars: &[char], at: usize) -> Option<(Word, usize)> {
    let is_edge = |character: Option<&char>| {
        character.is_none_or(|&c| symbols::is_punctuation(c) || symbols::is_invisible(c))
    };
    if !is_edge(chars[..at].last()) {
        return None;
    }
    let plain = |at: usize| {
        matches(&WORDS, &chars[at..]).find(|(_, length)| is_edge(chars.get(at + length)))
    };
    let key = |at: usize| matches(&KEYS, &chars[at..]).next();
    plain(at).or_else(|| {
        let (key_found, key_length) = key(at)?;
        let start = at + key_length;
        // A comma may separate two dora, so it ends the value only in front of another word.
        let ends_value = |&end: &usize| {
            chars[end].is_whitespace()
                || is_edge(chars.get(end)) && (plain(end + 1).is_some() || key(end + 1).is_some())
        };
        let end = (start..chars.len()).find(ends_value).unwrap_or(chars.len());
        Some((Word::Keyed(key_found, start, end), end - at))
    })
}

/// Gathers the words among `lexemes`. Bare digits in a value are of `hand_suit`.
pub(super) fn collect(
    source: &Source,
    lexemes: &[Lexeme],
    hand_suit: Option<Suit>,
) -> Result<Words, Misread> {
    let mut words = Words::default();
    for (index, lexeme) in lexemes.iter().enumerate() {
        match lexeme.token {
            // In `2345m dora=5m 1p`, the `1p` could be a second dora or a tile of the hand.
            Token::Word(Word::Keyed(key @ (Key::Dora | Key::Ura), ..))
                if is_between_tiles(lexemes, index) =>
            {
                return Err(Misread::Value(key));
            }
            Token::Word(Word::Flag(flag)) => words.flags.push(flag),
            Token::Word(Word::Values) => words.values = true,
            Token::Word(Word::Seat(wind)) => set_once(&mut words.seat, Key::Seat, Some(wind))?,
            Token::Word(Word::Round(wind)) => set_once(&mut words.round, Key::Round, Some(wind))?,
            Token::Word(Word::Keyed(key, start, end)) => {
                let value = source.text(start..end);
                let value = value.trim_end_matches(symbols::is_punctuation);
                match key {
                    Key::Seat => set_once(&mut words.seat, key, wind(value))?,
                    Key::Round => set_once(&mut words.round, key, wind(value))?,
                    Key::Honba => set_once(&mut words.honba, key, honba(value))?,
                    Key::Dora => add_dora(&mut words.dora, key, value, hand_suit)?,
                    Key::Ura => add_dora(&mut words.ura, key, value, hand_suit)?,
                }
            }
            _ => {}
        }
    }
    Ok(words)
}

fn is_between_tiles(lexemes: &[Lexeme], index: usize) -> bool {
    let next = lexemes[index + 1..].iter().find(|lexeme| lexeme.token != Token::Gap);
    next.is_some_and(|it| it.token.is_tile_part())
        && lexemes[..index].iter().any(|it| it.token.is_tile_part())
}

fn set_once<T: Copy + PartialEq>(
    slot: &mut Option<T>,
    key: Key,
    value: Option<T>,
) -> Result<(), Misread> {
    let value = value.ok_or(Misread::Value(key))?;
    if *slot.get_or_insert(value) == value { Ok(()) } else { Err(Misread::Repeated(key)) }
}

fn wind(value: &str) -> Option<Wind> {
    let value = value.to_ascii_uppercase();
    let tiles = read_tiles(&value, None).unwrap_or_default();
    let mut named = Wind::ALL.into_iter().zip(["EAST", "SOUTH", "WEST", "NORTH"]);
    named.find(|&(wind, name)| value == name || tiles == [wind.kind().into()]).map(|(wind, _)| wind)
}

fn honba(value: &str) -> Option<u8> {
    value.parse().ok().filter(|&count| count <= MAX_HONBA)
}

fn add_dora(
    dora: &mut Vec<Kind>,
    key: Key,
    value: &str,
    hand_suit: Option<Suit>,
) -> Result<(), Misread> {
    let tiles = read_tiles(value, hand_suit).map_err(|_| Misread::Value(key))?;
    dora.extend(tiles.into_iter().map(Tile::kind));
    if dora.len() <= MAX_DORA { Ok(()) } else { Err(Misread::Value(key)) }
}
