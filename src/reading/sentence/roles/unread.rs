//! Finds every number and mahjong word of a sentence that nothing has made use of.

use std::ops::Range;

use super::circumstances;
use crate::inquiry::{Matter, Question, Unread};
use crate::mahjong::notation::{self, Lexer};
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Meaning, Player, Sort, Token};

/// The cues that tell of some tiles, and so leave a gap if they found none.
const TELLING_OF_TILES: [Cue; 15] = {
    use Cue::*;
    [
        Discarded,
        Offered,
        Chi,
        Pon,
        Kan,
        Ankan,
        Call,
        Dora,
        Indicator,
        UraDora,
        UraIndicator,
        Seen,
        Passed,
        Red,
        Unweighed,
    ]
};
const CALLS: [Cue; 5] = [Cue::Chi, Cue::Pon, Cue::Kan, Cue::Ankan, Cue::Call];
/// What can be said of another player's hand.
const OF_A_HAND: [Cue; 8] =
    [Cue::Chi, Cue::Pon, Cue::Kan, Cue::Ankan, Cue::Call, Cue::Waits, Cue::Dama, Cue::Dora];

/// `prose` is where the words lie that are no token. `hand` has the places of the hand's pieces.
pub fn unread(
    tokens: &Tokens,
    lexer: &Lexer,
    question: Option<Question>,
    prose: &[Range<usize>],
    hand: &[usize],
) -> Vec<Unread> {
    let mut unread = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if !token.is_claimed
            && !hand.contains(&at)
            && let Some(matter) = matter_of(tokens, at, question)
        {
            unread.push(Unread { matter, text: lexer.text(token.span.clone()) });
        }
    }
    for span in prose {
        let text = lexer.text(span.clone());
        if notation::is_a_misspelt_circumstance(&text) {
            unread.push(Unread { matter: Matter::Circumstance, text });
        }
    }
    unread
}

fn matter_of(tokens: &Tokens, at: usize, question: Option<Question>) -> Option<Matter> {
    match &tokens[at].meaning {
        Meaning::Points(_) => Some(Matter::Points),
        // "One" is mostly a pronoun.
        Meaning::Count(1) => None,
        Meaning::Count(_) if tokens.clause_has(at, &[Cue::Seen]) => Some(Matter::Circumstance),
        Meaning::Count(_) => Some(Matter::Mention),
        Meaning::Copies(_) => Some(Matter::Circumstance),
        Meaning::Piece(piece) if matches!(piece.sort, Sort::Digits | Sort::Aside) => {
            piece.is_a_word_of_its_own().then_some(Matter::Mention)
        }
        Meaning::Word(_) | Meaning::Yaku(_) | Meaning::Size(_)
            if tokens.is_about_their_hand(at) =>
        {
            Some(Matter::OtherHand)
        }
        Meaning::Yaku(_) if tokens.is_denied(at) && question != Some(Question::Why) => {
            Some(Matter::Mention)
        }
        Meaning::Cues(_) if tells_of_their_hand(tokens, at) => {
            let is_the_askers_question =
                tokens[at].is(Cue::Waits) && tokens.subject_before(at).is_none();
            (!is_the_askers_question).then_some(Matter::OtherHand)
        }
        Meaning::Cues(_) => matter_of_a_cue(tokens, at, question),
        _ => None,
    }
}

fn tells_of_their_hand(tokens: &Tokens, at: usize) -> bool {
    tokens[at].is_any(&OF_A_HAND)
        && tokens.carried_subject(at) == Some(Cue::Them)
        && !tokens.is_hypothetical(at)
        && !tokens.is_denied(at)
}

fn matter_of_a_cue(tokens: &Tokens, at: usize, question: Option<Question>) -> Option<Matter> {
    let token = &tokens[at];
    if token.is(Cue::Correction) {
        return has_facts_on_both_sides(tokens, at).then_some(Matter::Correction);
    }
    if token.is(Cue::Goal) {
        return Some(Matter::Goal);
    }
    if token.is(Cue::Standing) {
        return if counts_a_tile(tokens, at) { None } else { Some(Matter::Standing) };
    }
    if token.is(Cue::Furiten) && !tokens.is_denied(at) {
        return Some(Matter::Furiten);
    }
    let is_a_win_let_go = token.is(Cue::Passed) && tokens.subject_before(at) == Some(Cue::Me);
    let is_an_option = question == Some(Question::Call) && !tokens.has(Cue::Ron);
    if (token.is(Cue::Skipped) || is_a_win_let_go) && !is_an_option {
        return Some(Matter::SkippedWin);
    }
    // To deny a rule, as in "no kuitan", says as much as to name it.
    if token.is(Cue::Unweighed)
        || token.is(Cue::Stick) && !tokens.is_denied(at)
        || is_out_of_reach_of_a_chi(tokens, at)
    {
        return Some(Matter::Circumstance);
    }
    if token.is(Cue::Honba) && !tokens.is_denied(at) {
        return Some(Matter::Mention);
    }
    if token.is_any(&TELLING_OF_TILES) && !tokens.is_denied(at) {
        return is_a_gap(tokens, at, question).then_some(Matter::Circumstance);
    }
    if token.is(Cue::Them) && question != Some(Question::Need) && is_named_for_nothing(tokens, at) {
        if circumstances::is_the_winning_dealer(tokens, at, question) {
            return None;
        }
        let is_a_choice = matches!(
            question,
            None | Some(Question::Cut | Question::Dama | Question::Call | Question::Safety)
        );
        return Some(if is_a_choice { Matter::OtherHand } else { Matter::Mention });
    }
    let is_left_open = question.is_some_and(|question| asks_something_else(tokens, at, question));
    is_left_open.then_some(Matter::Mention)
}

/// True of the ordinal in "I drew the 4th 1m".
fn counts_a_tile(tokens: &Tokens, at: usize) -> bool {
    let follows_a_draw = tokens[..at].last().is_some_and(|before| before.is(Cue::Drew));
    let next = tokens.get(at + 1).filter(|next| next.is_adjacent);
    follows_a_draw && next.and_then(Token::tiles).is_some_and(|tiles| tiles.len() == 1)
}

/// "Sorry" takes nothing back at the start of a question, or at its end.
fn has_facts_on_both_sides(tokens: &Tokens, at: usize) -> bool {
    tokens[..at].iter().any(tells_a_fact) && tokens[at + 1..].iter().any(tells_a_fact)
}

fn tells_a_fact(token: &Token) -> bool {
    matches!(token.meaning, Meaning::Word(_) | Meaning::Points(_) | Meaning::Size(_))
        || token.tiles().is_some() && !token.is_a_hand()
        || token.is_claimed
        || token.is_any(&[Cue::Them, Cue::Riichi, Cue::Ron, Cue::Tsumo, Cue::Dealer])
}

/// Whether a chi is asked about beside a player whose discards cannot be taken for one.
fn is_out_of_reach_of_a_chi(tokens: &Tokens, at: usize) -> bool {
    matches!(tokens[at].player, Some(Player::Across | Player::Right))
        && tokens.is_asked(Cue::Chi)
        && !tokens.has(Cue::Kamicha)
        && !tokens.clause_has(at, &[Cue::Riichi])
}

/// Whether a cue that found no tiles tells of something that is then missing.
fn is_a_gap(tokens: &Tokens, at: usize, question: Option<Question>) -> bool {
    let token = &tokens[at];
    let is_a_call = token.is_any(&CALLS);
    let is_the_question = match question {
        Some(Question::Call) => token.is_any(&[Cue::Chi, Cue::Pon, Cue::Call]),
        Some(Question::Kan) => token.is_any(&[Cue::Kan, Cue::Ankan, Cue::Call]),
        _ => false,
    };
    if is_the_question && (!token.is(Cue::Past) || question == Some(Question::Kan)) {
        return false;
    }
    // "Call", "take" and "played" are everyday words too.
    if token.is(Cue::Everyday) {
        return false;
    }
    // "2 honba on the table" tells of no tiles, and "he cut 7s and it passed" has told of its own.
    let follows_a_word = tokens[..at].last().is_some_and(|before| before.word().is_some());
    let follows_a_discard = tokens[tokens.clause(at).start..at].iter().any(|other| {
        other.is_claimed && other.is_any(&[Cue::Discard, Cue::Discarded, Cue::Offered])
    });
    if token.is(Cue::Seen) && follows_a_word || token.is(Cue::Passed) && follows_a_discard {
        return false;
    }
    // In "I cut 1s, it is in my discards", the second cue only repeats the first.
    let Meaning::Cues(cues) = &token.meaning else { return false };
    let is_said_elsewhere = tokens.iter().enumerate().any(|(other, rival)| {
        let is_alike = rival.is_any(cues) || token.is(Cue::Discarded) && rival.is(Cue::Discard);
        rival.is_claimed && is_alike && !is_a_call && tokens.subject(other) == tokens.subject(at)
    });
    // A riichi's river is asked for. Any other that is only described bears on what is safe.
    let is_their_river = token.is_any(&[Cue::Discarded, Cue::Offered]) && tokens.is_about_them(at);
    let bears_on_safety = matches!(question, Some(Question::Safety | Question::Cut))
        && tokens.their_riichis().next().is_none()
        && tokens.iter().any(|other| other.is_claimed && other.is_any(&CALLS));
    !is_said_elsewhere && (!is_their_river || bears_on_safety)
}

/// Whether a player is singled out, and nothing that is said of them was understood.
fn is_named_for_nothing(tokens: &Tokens, at: usize) -> bool {
    let is_singled_out = match tokens[at].player {
        Some(Player::Unnamed(_)) | None => tokens[at].is(Cue::Opponent),
        Some(_) => true,
    };
    let is_explained = |other: usize| {
        tokens[other].is_claimed
            || tokens[other].is_any(&[Cue::Riichi, Cue::Standing, Cue::Goal])
            || tokens[other].is_any(&OF_A_HAND)
            || matches!(tokens[other].meaning, Meaning::Points(_))
    };
    is_singled_out && !tokens.clause(at).any(is_explained)
}

/// Whether the cue at `at` puts a second question, which the answer to `question` leaves open.
fn asks_something_else(tokens: &Tokens, at: usize, question: Question) -> bool {
    let token = &tokens[at];
    if token.is(Cue::Dama) || token.is(Cue::Riichi) && tokens.is_hypothetical(at) {
        matches!(
            question,
            Question::Safety | Question::Call | Question::Kan | Question::Yaku | Question::Cut
        )
    } else if token.is(Cue::WhichYaku) {
        question != Question::Yaku
    } else if token.is_any(&[Cue::Waits, Cue::Points]) && !token.is(Cue::Everyday) {
        matches!(question, Question::Safety | Question::Yaku)
    } else if token.is(Cue::Cut) {
        matches!(question, Question::Yaku | Question::Why)
    } else {
        false
    }
}
