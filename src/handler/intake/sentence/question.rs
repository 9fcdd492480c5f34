//! Decides what a sentence asks, and what it tells of riichi and the way of winning.

use super::cues::Cue;
use super::parts::Part;
use super::tokens::{Meaning, Token, Tokens};
use crate::mahjong::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::handler) enum Question {
    Waits,
    Cut,
    Points,
    Safe,
    Dama,
    Call,
    WhichYaku,
    /// Whether the hand may win, or has a yaku that is named, and if not then why not.
    Why,
}

/// The first question in this order that the cues fit, from the most particular to the least.
pub(super) fn asked(tokens: &Tokens, parts: &[(Part, Vec<Tile>)]) -> Option<Question> {
    let has_part = |wanted| parts.iter().any(|(part, _)| *part == wanted);
    let is_asked = |cue| tokens.places(cue).any(|at| tokens.is_hypothetical(at));
    let is_unclaimed =
        |cue| tokens.places(cue).any(|at| !tokens[at].is_claimed && !tokens[at].is(Cue::Past));
    let names_a_yaku = tokens.iter().any(|token| matches!(token.meaning, Meaning::Yaku(_)));
    let speaks_of_winning = tokens.has(Cue::Ron) || tokens.has(Cue::Tsumo);
    let is_refused = |cue| tokens.places(cue).any(|at| has_a_refusal(&tokens[tokens.clause(at)]));
    let own_riichi = || {
        tokens
            .places(Cue::Riichi)
            .filter(|&at| tokens.subject(at) != Some(Cue::Them) && !tokens.is_denied(at))
    };
    let asks_cut = tokens.has(Cue::Cut) || is_asked(Cue::Discard) || is_unclaimed(Cue::Discard);
    let questions = [
        (
            Question::Safe,
            tokens.has(Cue::Safe) || has_part(Part::ToCut) && is_against_riichi(tokens),
        ),
        (
            Question::Call,
            has_part(Part::ToCall)
                || [Cue::Chi, Cue::Pon, Cue::Call]
                    .into_iter()
                    .any(|cue| is_asked(cue) && is_unclaimed(cue))
                    && own_riichi().next().is_none(),
        ),
        (Question::WhichYaku, tokens.has(Cue::WhichYaku) && !tokens.has(Cue::Why)),
        (
            Question::Why,
            tokens.has(Cue::CanWin) && !asks_cut || is_refused(Cue::Ron) || is_refused(Cue::Tsumo),
        ),
        (Question::Why, names_a_yaku && tokens.has(Cue::Why)),
        (
            Question::Dama,
            own_riichi().any(|at| tokens.is_hypothetical(at) || tokens.has(Cue::Dama))
                || is_asked(Cue::Dama),
        ),
        (Question::Cut, asks_cut),
        (Question::Points, tokens.has(Cue::Points)),
        (
            Question::Why,
            names_a_yaku || tokens.has(Cue::Why) || has_part(Part::Winning) && is_asked(Cue::Ron),
        ),
        (Question::Waits, tokens.has(Cue::Waits)),
        (Question::Why, speaks_of_winning && has_part(Part::TheirDiscards)),
        (Question::Dama, is_unclaimed(Cue::Dama) && !speaks_of_winning),
        (Question::Safe, is_against_riichi(tokens)),
    ];
    questions.into_iter().find_map(|(question, fits)| fits.then_some(question))
}

pub(super) fn is_against_riichi(tokens: &Tokens) -> bool {
    tokens.their_riichis().next().is_some()
}

/// Whether a clause has a "not" that is about its verb, and not one like that of "no ippatsu".
fn has_a_refusal(clause: &[Token]) -> bool {
    let is_a_circumstance = |token: &Token| {
        token.is_adjacent
            && (token.meaning == Meaning::Word || token.is(Cue::Riichi) || token.is(Cue::Dora))
    };
    (0..clause.len())
        .any(|at| clause[at].is(Cue::Not) && !clause.get(at + 1).is_some_and(is_a_circumstance))
}

/// The notation's words for what the cues tell of the asker's own hand.
pub(super) fn flags(tokens: &Tokens, question: Option<Question>) -> Vec<String> {
    let is_told = |cue| {
        tokens.places(cue).any(|at| tokens.subject(at) != Some(Cue::Them) && !tokens.is_denied(at))
    };
    let may_be_own_riichi = !matches!(question, Some(Question::Dama | Question::Safe));
    // "Can I ron, or only tsumo?" is about the ron.
    let is_tsumo = is_told(Cue::Tsumo)
        && !tokens
            .places(Cue::Ron)
            .any(|at| !tokens[at].is(Cue::Tsumo) && tokens.is_hypothetical(at));
    // "The dealer" is someone else once they discard or declare.
    let acts = |at| {
        [Cue::Riichi, Cue::Discard, Cue::Discarded, Cue::Offered]
            .into_iter()
            .any(|verb| tokens.clause_has(at, verb))
    };
    let is_dealer = tokens
        .places(Cue::Dealer)
        .any(|at| !(tokens.is_denied(at) || tokens[at].is(Cue::Them) && acts(at)));
    let flags = [
        ("riichi", is_told(Cue::Riichi) && may_be_own_riichi),
        ("tsumo", is_tsumo),
        ("dealer", is_dealer),
    ];
    flags.into_iter().filter(|(_, holds)| *holds).map(|(word, _)| word.to_owned()).collect()
}
