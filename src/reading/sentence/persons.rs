//! Settles whom the names in a sentence stand for, before any cue is acted on.
//!
//! "Dealer" and "west" may be the asker's seat, another player or, for a wind, a tile.

use super::cues::Cue;
use super::grammar::Tokens;
use super::token::{Link, Meaning, Player, Sort};
use crate::mahjong::Wind;
use crate::mahjong::notation::{Symbol, Word};

/// What a player is said to do straight after their name.
const DEEDS: [Cue; 7] =
    [Cue::Discard, Cue::Discarded, Cue::Offered, Cue::Chi, Cue::Pon, Cue::Kan, Cue::Call];

pub(super) fn settle(tokens: &mut Tokens) {
    for at in 0..tokens.len() {
        if let Some(wind) = wind_of_another_player(tokens, at) {
            let mut cues = vec![Cue::Them];
            if wind == Wind::East {
                cues.push(Cue::Dealer);
            }
            tokens[at].meaning = Meaning::Cues(cues);
            tokens[at].player = Some(Player::Wind(wind));
        } else {
            tokens[at].player = player_named_by_a_cue(tokens, at);
        }
    }
    if is_their_win(tokens) {
        swap_sides(tokens);
    }
}

fn player_named_by_a_cue(tokens: &Tokens, at: usize) -> Option<Player> {
    let token = &tokens[at];
    if token.is(Cue::Kamicha) {
        Some(Player::Left)
    } else if token.is(Cue::Toimen) {
        Some(Player::Across)
    } else if token.is(Cue::Shimocha) {
        Some(Player::Right)
    } else if token.is(Cue::Dealer) && token.is(Cue::Them) {
        Some(Player::Wind(Wind::East))
    } else if token.is(Cue::Someone) {
        Some(Player::Unnamed(at))
    } else {
        None
    }
}

/// The wind of the seat or wind at `at`, if it names someone other than the asker.
fn wind_of_another_player(tokens: &Tokens, at: usize) -> Option<Wind> {
    let (wind, is_a_seat) = match &tokens[at].meaning {
        Meaning::Word(lexeme) if let Symbol::Word(Word::Seat(wind)) = lexeme.symbol => (wind, true),
        Meaning::Piece(piece) if piece.sort == Sort::Name => {
            let &[tile] = piece.tiles.as_deref()? else { return None };
            (Wind::ALL.into_iter().find(|wind| wind.kind() == tile.kind())?, false)
        }
        _ => return None,
    };
    if let Some(before) = tokens[..at].last().filter(|_| tokens[at].is_adjacent) {
        if before.is_any(&[Cue::From, Cue::Against]) && (is_a_seat || before.is(Cue::From)) {
            return Some(wind);
        }
        // In "he cut 1m 9s, north cut 4p", the wind is no part of the list before it.
        let may_start_a_clause =
            tokens[at].link == Link::Mark || tokens[..at].iter().any(|token| token.is(Cue::Them));
        let wants_a_tile = before.tiles().is_some() && !may_start_a_clause
            || before.is_any(&DEEDS)
            || before.is(Cue::Dora);
        if before.is_any(&[Cue::Me, Cue::Seat]) || wants_a_tile && !is_a_seat {
            return None;
        }
    }
    let verb = if tokens.is_joined(at + 1, Cue::Link) { at + 2 } else { at + 1 };
    let next = tokens.get(verb).filter(|next| !next.is_punctuation())?;
    let is_told = !tokens.is_hypothetical(verb) && (next.is_adjacent || next.is(Cue::Past));
    let is_another = if next.is_any(&[Cue::Has, Cue::Player]) {
        next.is_adjacent
    } else if next.is(Cue::Riichi) {
        // "Dealer riichi tsumo" lists the circumstances of the asker's own win.
        is_told && (tokens.has(Cue::Me) || !tokens.asks_for_points())
    } else {
        let has_an_object = tokens.get(verb + 1).is_some_and(|object| object.tiles().is_some());
        is_told && next.is_any(&DEEDS) && (is_a_seat || has_an_object)
    };
    is_another.then_some(wind)
}

/// Whether the hand is that of another player who won, as in "he ronned me with HAND".
fn is_their_win(tokens: &Tokens) -> bool {
    let mut winners = Vec::new();
    for at in tokens.places(Cue::Ron).chain(tokens.places(Cue::Tsumo)) {
        if !tokens.is_denied(at) {
            winners.extend(tokens.subject_before(at));
        }
    }
    let asks_what_to_do =
        tokens.has(Cue::Safe) || tokens.has(Cue::Cut) || tokens.is_asked(Cue::Discard);
    winners.contains(&Cue::Them) && !winners.contains(&Cue::Me) && !asks_what_to_do
}

fn swap_sides(tokens: &mut Tokens) {
    for token in tokens.iter_mut() {
        let Meaning::Cues(cues) = &mut token.meaning else { continue };
        // The winner's seat is wanted, and the asker's own is not.
        if cues.contains(&Cue::Me) {
            cues.retain(|&cue| cue != Cue::Seat);
        }
        for cue in cues {
            *cue = match *cue {
                Cue::Me => Cue::Them,
                Cue::Them => Cue::Me,
                other => other,
            };
        }
        if token.is(Cue::Me) && !token.is(Cue::Dealer) {
            token.player = None;
        }
    }
}
