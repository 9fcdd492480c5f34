//! Finds the facts that were read, but on a guess. A wrong guess would pass for a fact that was used.
//!
//! Any unfamiliar word may undo the fact beside it, as "nearly" and "forgot" do. So the words that
//! are harmless there are listed, and all others are doubted.

use std::ops::Range;
use std::sync::LazyLock;

use super::parts::{Claim, Part};
use crate::inquiry::{Matter, Question, Unread};
use crate::locale;
use crate::mahjong::notation::{Key, Lexer, Word};
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;

static HARMLESS_WORDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let lists = ["words-harmless", "words-light", "words-common", "words-joining"];
    lists.into_iter().flat_map(locale::spellings).collect()
});

/// `prose` is where the words lie that are no token.
pub fn guesses(
    tokens: &Tokens,
    claims: &[Claim],
    lexer: &Lexer,
    question: Option<Question>,
    prose: &[Range<usize>],
) -> Vec<Unread> {
    let mut unfamiliar: Vec<Range<usize>> = prose.to_vec();
    unfamiliar.retain(|span| is_unfamiliar(&lexer.text(span.clone())));
    let mut spans = Vec::new();
    for at in 0..tokens.len() {
        if tells_how_a_hand_won(tokens, at, question) {
            spans.extend(with_a_word_before(tokens, at, &unfamiliar));
            spans.extend(with_a_word_after(tokens, at, &unfamiliar));
        } else if is_a_discard_made(claims, at) {
            spans.extend(with_a_word_before(tokens, at, &unfamiliar));
        }
    }
    for claim in claims {
        let Some(at) = claim.cue else { continue };
        // A tile may have passed one riichi before the other was declared.
        let may_precede_a_riichi = claim.part == Part::Key(Key::Passed)
            && tokens.their_riichis().any(|riichi| riichi > at);
        if may_precede_a_riichi || has_a_guessed_owner(tokens, claims, claim, at) {
            spans.push(tokens[at].span.clone());
        }
    }
    spans.into_iter().map(|span| Unread { matter: Matter::Guess, text: lexer.text(span) }).collect()
}

/// Japanese has no spaces to tell its words by, so only its listed denials are known.
fn is_unfamiliar(word: &str) -> bool {
    word.len() > 2
        && word.chars().all(|letter| letter.is_ascii_alphabetic())
        && !HARMLESS_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn tells_how_a_hand_won(tokens: &Tokens, at: usize, question: Option<Question>) -> bool {
    let token = &tokens[at];
    let is_a_circumstance = token.is(Cue::Riichi) || matches!(token.word(), Some(Word::Flag(_)));
    is_a_circumstance
        && matches!(question, None | Some(Question::Score | Question::Why | Question::Waits))
        && !tokens.is_about_them(at)
        && !tokens.is_denied(at)
}

fn is_a_discard_made(claims: &[Claim], at: usize) -> bool {
    claims.iter().any(|claim| claim.cue == Some(at) && claim.part == Part::OwnDiscards)
}

/// The text from an unfamiliar word to the token at `at`, if no other token lies between them.
fn with_a_word_before(tokens: &Tokens, at: usize, words: &[Range<usize>]) -> Option<Range<usize>> {
    let start = tokens[..at].last().map_or(0, |before| before.span.end);
    let word = words.iter().rfind(|word| (start..tokens[at].span.start).contains(&word.start))?;
    Some(word.start..tokens[at].span.end)
}

fn with_a_word_after(tokens: &Tokens, at: usize, words: &[Range<usize>]) -> Option<Range<usize>> {
    let next = if tokens.is_joined(at + 1, Cue::Link) { at + 2 } else { at + 1 };
    let end = tokens.get(next).map_or(usize::MAX, |after| after.span.start);
    let word = words.iter().find(|word| (tokens[at].span.end..end).contains(&word.start))?;
    Some(tokens[at].span.start..word.end)
}

/// Whether the cue at `at` tells of discards with no subject, where more than one player could be meant.
fn has_a_guessed_owner(tokens: &Tokens, claims: &[Claim], claim: &Claim, at: usize) -> bool {
    if tokens.subject(at).or(tokens.carried_subject(at)).is_some() || claim.is_on_offer {
        return false;
    }
    match claim.part {
        Part::OwnDiscards => tokens[..at].iter().any(|token| token.is(Cue::Them)),
        Part::TheirDiscards => claims.iter().any(|other| {
            let is_told_before = other.cue.is_some_and(|cue| cue < at);
            is_told_before && other.part == Part::TheirDiscards && !tokens[at].is(Cue::Declaration)
        }),
        _ => false,
    }
}
