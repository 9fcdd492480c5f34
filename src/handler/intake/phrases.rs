//! Matches phrases from the locales in a user's text, whatever their case, width or kind of kana.

use crate::mahjong::notation::{narrow, prose};

/// The text in the form in which phrases are compared.
pub fn folded(text: &str) -> Vec<char> {
    prose::plain_chars(text).into_iter().map(fold).collect()
}

pub fn fold(character: char) -> char {
    const TO_KATAKANA: u32 = 'ア' as u32 - 'あ' as u32;
    match narrow(character) {
        hiragana @ 'ぁ'..='ゖ' => {
            char::from_u32(hiragana as u32 + TO_KATAKANA).unwrap_or(hiragana)
        }
        '’' => '\'',
        '-' => ' ',
        other => other.to_ascii_lowercase(),
    }
}

/// Where `phrase` ends, if it stands at `at` and is no part of a longer word in Latin letters.
pub fn end_of(phrase: &[char], text: &[char], at: usize) -> Option<usize> {
    let end = at + phrase.len();
    let are_joined = |left: usize| {
        text.get(left..=left + 1).is_some_and(|two| two.iter().all(char::is_ascii_alphanumeric))
    };
    let is_whole = || !at.checked_sub(1).is_some_and(are_joined) && !are_joined(end - 1);
    (!phrase.is_empty() && text[at..].starts_with(phrase) && is_whole()).then_some(end)
}
