//! The meanings of single characters and of emoji names.

use crate::mahjong::{Kind, Suit, Tile};

/// The ASCII twin of a full-width character; any other character unchanged.
///
/// Full NFKC would be wrong here: it turns the circle tile `①` into a plain `1`.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '\u{3000}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

/// Like [`narrow`], and also turns typographic dashes, apostrophes, spaces and `➕` into ASCII.
pub(crate) fn plain(character: char) -> char {
    match character {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' => '\'',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => ' ',
        '➕' => '+',
        _ => narrow(character),
    }
}

pub(super) fn is_punctuation(character: char) -> bool {
    character.is_whitespace() || ",-()`|<>.?!;'\"*_~、､・･·•。｡…「」『』“”„«»".contains(character)
}

/// Whether the character is a joiner, a direction mark or the like, which a person cannot see.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

/// Whether the character is a Japanese counter, which follows a number of sticks, tiles or draws.
pub(super) fn is_counter(character: char) -> bool {
    matches!(character, '本' | '枚' | '回')
}

/// Whether a character outside ASCII is a tile, or a part of one.
pub(super) fn is_tile_sign(character: char) -> bool {
    !character.is_ascii()
        && (character == '赤'
            || kanji_numeral(character).is_some()
            || circled_numeral(character).is_some()
            || suit_word(character).is_some()
            || tile(character).is_some())
}

fn rank_in(series: &str, character: char) -> Option<u8> {
    let index = series.chars().position(|member| member == character)?;
    Some(index as u8 + 1)
}

pub(super) fn kanji_numeral(character: char) -> Option<u8> {
    if character == '伍' { Some(5) } else { rank_in("一二三四五六七八九", character) }
}

pub(super) fn circled_numeral(character: char) -> Option<u8> {
    rank_in("①②③④⑤⑥⑦⑧⑨", character).or_else(|| rank_in("⑴⑵⑶⑷⑸⑹⑺⑻⑼", character))
}

pub(super) fn suit_word(character: char) -> Option<Suit> {
    match character {
        '萬' | '万' => Some(Suit::Man),
        '筒' | '饼' | '餅' => Some(Suit::Pin),
        '索' | '条' | '條' => Some(Suit::Sou),
        _ => None,
    }
}

/// The kind of a character that is a whole tile by itself, such as `E`, `東` or `🀇`.
pub(super) fn tile(character: char) -> Option<Kind> {
    const SERIES: [(Suit, &str); 8] = [
        (Suit::Honour, "ESWNPFC"),
        (Suit::Honour, "東南西北白發中"),
        (Suit::Honour, "东南西北白发中"),
        (Suit::Honour, "東南西北白発中"),
        (Suit::Honour, "🀀🀁🀂🀃🀆🀅🀄"),
        (Suit::Man, "🀇🀈🀉🀊🀋🀌🀍🀎🀏"),
        (Suit::Pin, "🀙🀚🀛🀜🀝🀞🀟🀠🀡"),
        (Suit::Sou, "🀐🀑🀒🀓🀔🀕🀖🀗🀘"),
    ];
    SERIES.iter().find_map(|&(suit, series)| Kind::new(suit, rank_in(series, character)?))
}

/// The tile that a digit stands for in a suit.
pub(super) fn digit_tile(digit: u8, suit: Suit) -> Option<Tile> {
    match digit {
        0 => Tile::from(Kind::new(suit, 5)?).reddened(),
        rank => Kind::new(suit, rank).map(Tile::from),
    }
}

/// The name and length of `:1z:`, or of a server's own emoji as Discord sends it: `<:1z:1234>`.
pub(super) fn emoji(text: &[char]) -> Option<(String, usize)> {
    let name_at = match text {
        [':', ..] => 1,
        ['<', ':', ..] => 2,
        ['<', 'a' | 'A', ':', ..] => 3,
        _ => return None,
    };
    let name: String =
        text[name_at..].iter().take_while(|&&c| c.is_ascii_alphanumeric() || c == '_').collect();
    let mut length = past(':', text, name_at + name.len())?;
    if name_at > 1 {
        length += text[length..].iter().take_while(|c| c.is_ascii_digit()).count();
        length = past('>', text, length)?;
    }
    Some((name, length))
}

/// The index after `at`, if `wanted` stands there.
fn past(wanted: char, text: &[char], at: usize) -> Option<usize> {
    if text.get(at) == Some(&wanted) { Some(at + 1) } else { None }
}

/// The tile of an emoji whose name may start with that of its set: `fluffy1m`, `mj_ton`, `tileHaku`.
pub(super) fn tile_in_emoji_name(name: &str) -> Option<Tile> {
    for at in 0..name.len() {
        if !starts_word(name, at) {
            continue;
        }
        let Some(tile) = emoji_tile(&name[at..]) else { continue };
        let set = name[..at].trim_end_matches('_').to_ascii_lowercase();
        if set.ends_with("red") || set.ends_with("aka") {
            return Some(tile.reddened().unwrap_or(tile));
        }
        return Some(tile);
    }
    None
}

/// Whether a word of an emoji's name starts at `at`.
fn starts_word(name: &str, at: usize) -> bool {
    match name.as_bytes()[..=at] {
        [_] | [.., b'_', _] => true,
        [.., before, first] => {
            // A dragon's name may start anywhere, since no ordinary word ends in one. A wind's name
            // may not: `button` ends in `ton`.
            ["haku", "hatsu", "chun"].contains(&&name[at..])
                || before.is_ascii_alphabetic() && first.is_ascii_digit()
                || before.is_ascii_lowercase() && first.is_ascii_uppercase()
        }
        [] => false,
    }
}

/// The tile an emoji is named for: `4m`, `m4`, `5mr`, `4man`, `haku`.
fn emoji_tile(name: &str) -> Option<Tile> {
    const HONOURS: [[&str; 7]; 2] = [
        ["ton", "nan", "sha", "pei", "haku", "hatsu", "chun"],
        ["east", "south", "west", "north", "white", "green", "red"],
    ];
    let name = name.to_ascii_lowercase();
    for names in HONOURS {
        if let Some(index) = names.iter().position(|&honour| honour == name) {
            return digit_tile(index as u8 + 1, Suit::Honour);
        }
    }
    let digits: String = name.chars().filter(char::is_ascii_digit).collect();
    if digits.len() != 1 {
        return None;
    }
    let letters = name.replace(&digits, "");
    let suit = match letters.strip_suffix('r').unwrap_or(&letters) {
        "m" | "man" => Suit::Man,
        "p" | "pin" => Suit::Pin,
        "s" | "sou" => Suit::Sou,
        "z" => Suit::Honour,
        _ => return None,
    };
    let tile = digit_tile(digits.parse().ok()?, suit)?;
    if letters.ends_with('r') { tile.reddened() } else { Some(tile) }
}
