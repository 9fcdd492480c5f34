//! The spellings of the words that may stand beside tiles: calls, and the circumstances of a win.

use super::symbols;
use crate::mahjong::{Call, Flag, Wind};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Key {
    Seat,
    Round,
    Dora,
    Ura,
    Honba,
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

/// The length of `expected` if `text` starts with it, in either case.
pub(super) fn starts_with(text: &[char], expected: &str) -> Option<usize> {
    let mut length = 0;
    for wanted in expected.chars() {
        text.get(length).filter(|found| found.eq_ignore_ascii_case(&wanted))?;
        length += 1;
    }
    Some(length)
}
