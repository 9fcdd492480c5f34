//! Gathers what a sentence says of the asker's own win: riichi, tsumo, their seat and so on.

use super::cues::Cue;
use super::grammar::Tokens;
use super::token::Meaning;
use crate::inquiry::Question;
use crate::mahjong::notation::{Lexeme, Lexer};
use crate::mahjong::{Flag, Wind, Words};

/// What the cues say. The words of the notation are still to be added.
pub(super) fn from_cues(tokens: &Tokens, question: Option<Question>) -> Words {
    let mut words = Words::default();
    let may_be_own_riichi = !matches!(question, Some(Question::Dama | Question::Safety));
    if may_be_own_riichi && tokens.own(Cue::Riichi).next().is_some() {
        words.flags.push(Flag::Riichi);
    }
    // "Can I ron, or only tsumo?" is about the ron.
    let asks_about_ron =
        tokens.places(Cue::Ron).any(|at| !tokens[at].is(Cue::Tsumo) && tokens.is_hypothetical(at));
    if tokens.own(Cue::Tsumo).next().is_some() && !asks_about_ron {
        words.flags.push(Flag::Tsumo);
    }
    if tokens.places(Cue::Dealer).any(|at| is_the_asker(tokens, at)) {
        words.seat = Some(Wind::East);
    }
    words
}

/// "The dealer" is someone else once they discard or declare.
fn is_the_asker(tokens: &Tokens, at: usize) -> bool {
    let acts = tokens.clause_has(at, &[Cue::Riichi, Cue::Discard, Cue::Discarded, Cue::Offered]);
    let is_another = tokens[at].is(Cue::Them) && acts;
    !tokens.is_denied(at) && !is_another
}

/// The words of the notation that the sentence does not deny.
pub(super) fn affirmed_words(tokens: &Tokens, lexer: &Lexer) -> Vec<Lexeme> {
    let mut words = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let Meaning::Word(lexeme) = token.meaning else { continue };
        // A count or a value is a fact of its own, as in "not sure, turn 6".
        let has_a_value = lexer.chars[token.span.clone()].iter().any(char::is_ascii_digit);
        if has_a_value || !tokens.is_denied(at) {
            words.push(lexeme);
        }
    }
    words
}
