//! Settles whom the names in a sentence stand for, before any cue is acted on.
//!
//! "Dealer" and "west" may be the asker's seat, another player or, for a wind, a tile.

use crate::mahjong::Wind;
use crate::mahjong::notation::{Key, Symbol, Word};
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Link, Meaning, Player, Sort, Token};

/// What a player is said to do straight after their name.
const DEEDS: [Cue; 7] =
    [Cue::Discard, Cue::Discarded, Cue::Offered, Cue::Chi, Cue::Pon, Cue::Kan, Cue::Call];

pub fn settle(tokens: &mut Tokens) {
    for at in 0..tokens.len() {
        if tokens[at].is(Cue::My) && !tokens.get(at + 1).is_some_and(|next| next.is_adjacent) {
            tokens[at].meaning = Meaning::Cues(vec![Cue::Ignored]);
        }
        if is_the_askers_deal(tokens, at) {
            tokens[at].meaning = Meaning::Cues(vec![Cue::Dealer]);
        }
    }
    for at in 0..tokens.len() {
        match wind_of_another_player(tokens, at) {
            Some(wind) => make_a_player(tokens, at, wind),
            None => tokens[at].player = player_named_by_a_cue(tokens, at),
        }
    }
    // In "south and west threw 5m", the verb has two subjects.
    for at in (1..tokens.len()).rev() {
        if matches!(tokens[at].player, Some(Player::Wind(_)))
            && tokens[at].link == Link::Filler
            && let Some((wind, _)) = wind_at(tokens, at - 1)
            && !tokens[..at - 1].last().is_some_and(|before| before.is_any(&[Cue::Me, Cue::Seat]))
            && !follows_tiles_or_a_deed(tokens, at - 1)
        {
            make_a_player(tokens, at - 1, wind);
        }
    }
    give_away_other_seats(tokens);
    for at in 0..tokens.len() {
        if let Some(player) = dealers_other_name(tokens, at) {
            tokens[at].player = Some(player);
            tokens[at].is_claimed = true;
        }
    }
    if is_their_win(tokens) {
        swap_sides(tokens);
    }
}

/// The other player who is said to be the dealer.
pub fn dealer(tokens: &Tokens) -> Option<Player> {
    let named = tokens.places(Cue::Dealer).find(|&at| tokens[at].is(Cue::Them))?;
    if tokens.is_denied(named) { None } else { tokens[named].player }
}

/// The player whom "dealer" at `at` names again, as in "toimen, who is dealer" and `親の上家`.
fn dealers_other_name(tokens: &Tokens, at: usize) -> Option<Player> {
    if !tokens[at].is(Cue::Dealer) || !tokens[at].is(Cue::Them) {
        return None;
    }
    if let Some(next) = tokens.get(at + 1).filter(|next| next.is_adjacent && is_a_side(next)) {
        return next.player;
    }
    let before = tokens[..at].last()?;
    let is_said_of_them = tokens[at].is_adjacent && before.is_any(&[Cue::Link, Cue::Them]);
    if is_said_of_them || tokens[at].is(Cue::Apposition) { tokens.opponent(at - 1) } else { None }
}

fn is_a_side(token: &Token) -> bool {
    token.is_any(&[Cue::Kamicha, Cue::Toimen, Cue::Shimocha])
}

/// `親の3巡目` tells the asker's seat and turn, unless it dates a riichi.
fn is_the_askers_deal(tokens: &Tokens, at: usize) -> bool {
    let Some(next) = tokens.get(at + 1) else { return false };
    tokens[at].is(Cue::Dealer)
        && next.is_adjacent
        && matches!(next.word(), Some(Word::Keyed(Key::Turn, _)))
        && !tokens.clause_has(at, &[Cue::Riichi, Cue::Discard, Cue::Discarded])
}

fn make_a_player(tokens: &mut Tokens, at: usize, wind: Wind) {
    let mut cues = vec![Cue::Them];
    if wind == Wind::East {
        cues.push(Cue::Dealer);
    }
    tokens[at].meaning = Meaning::Cues(cues);
    // "The dealer on my left" is one player, who goes by the side.
    tokens[at].player = if is_placed(tokens, at) { None } else { Some(Player::Wind(wind)) };
}

/// The asker has one seat. Where several are named, that is the one said of them, or else the first.
fn give_away_other_seats(tokens: &mut Tokens) {
    let mut seats = Vec::new();
    for at in 0..tokens.len() {
        if let Some((wind, Naming::Seat)) = wind_at(tokens, at) {
            seats.push((at, wind));
        }
    }
    let said_of_the_asker = seats.iter().find(|(at, _)| is_said_of_the_asker(tokens, *at));
    // In a list of everyone's scores, the first seat is nobody's in particular.
    let is_a_list = seats.len() > 2;
    let own = said_of_the_asker.or(seats.first().filter(|_| !is_a_list)).map(|&(_, wind)| wind);
    let is_a_non_dealer = tokens.iter().any(|token| token.word() == Some(Word::NonDealer));
    for (at, wind) in seats {
        if Some(wind) != own || wind == Wind::East && is_a_non_dealer {
            make_a_player(tokens, at, wind);
        }
    }
}

/// True of the seat in "I'm dealer", `自分は西家` and `西家の自分`.
fn is_said_of_the_asker(tokens: &Tokens, at: usize) -> bool {
    let before = tokens[..at].iter().rfind(|token| !token.is(Cue::Link));
    let is_before_the_asker = tokens.get(at + 1).is_some_and(|next| next.is(Cue::Me))
        && !tokens.is_joined(at + 2, Cue::Link);
    before.is_some_and(|before| before.is(Cue::Me)) || is_before_the_asker
}

fn player_named_by_a_cue(tokens: &Tokens, at: usize) -> Option<Player> {
    let token = &tokens[at];
    if token.is(Cue::Kamicha) {
        Some(Player::Left)
    } else if token.is(Cue::Toimen) {
        Some(Player::Across)
    } else if token.is(Cue::Shimocha) {
        Some(Player::Right)
    } else if token.is(Cue::East) || token.is(Cue::Dealer) && token.is(Cue::Them) {
        Some(Player::Wind(Wind::East))
    } else if token.is(Cue::South) {
        Some(Player::Wind(Wind::South))
    } else if token.is(Cue::West) {
        Some(Player::Wind(Wind::West))
    } else if token.is(Cue::North) {
        Some(Player::Wind(Wind::North))
    } else if token.is(Cue::Someone) {
        Some(Player::Unnamed(at))
    } else {
        None
    }
}

/// How a wind is written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    /// As "dealer" or `南家`, which is never a tile.
    Seat,
    /// As "south", which may be a tile.
    Wind,
}

fn wind_at(tokens: &Tokens, at: usize) -> Option<(Wind, Naming)> {
    match &tokens[at].meaning {
        Meaning::Word(lexeme) if let Symbol::Word(Word::Seat(wind)) = lexeme.symbol => {
            Some((wind, Naming::Seat))
        }
        Meaning::Piece(piece) if piece.sort == Sort::Name => {
            let &[tile] = piece.tiles.as_deref()? else { return None };
            let wind = Wind::ALL.into_iter().find(|wind| wind.kind() == tile.kind())?;
            Some((wind, Naming::Wind))
        }
        _ => None,
    }
}

/// The wind at `at`, if it names someone other than the asker.
fn wind_of_another_player(tokens: &Tokens, at: usize) -> Option<Wind> {
    let (wind, naming) = wind_at(tokens, at)?;
    if let Some(before) = tokens[..at].last().filter(|_| tokens[at].is_adjacent) {
        if before.is(Cue::From) || before.is(Cue::Against) && naming == Naming::Seat {
            return Some(wind);
        }
        if before.is_any(&[Cue::Me, Cue::Seat]) {
            return None;
        }
    }
    if naming == Naming::Seat && is_anothers_seat(tokens, at) {
        return Some(wind);
    }
    let is_the_object = naming == Naming::Wind && follows_tiles_or_a_deed(tokens, at);
    if !is_the_object && does_something(tokens, at, naming) { Some(wind) } else { None }
}

/// True of "my friend was dealer", "dealer on my left" and `南家から`.
fn is_anothers_seat(tokens: &Tokens, at: usize) -> bool {
    let is_said_of_them = at >= 2 && tokens[at - 2].is(Cue::Them) && tokens[at - 1].is(Cue::Link);
    is_said_of_them || is_placed(tokens, at) || tokens.is_joined(at + 1, Cue::FromAfter)
}

fn is_placed(tokens: &Tokens, at: usize) -> bool {
    tokens.is_joined(at + 1, Cue::Everyday) && is_a_side(&tokens[at + 1])
}

fn follows_tiles_or_a_deed(tokens: &Tokens, at: usize) -> bool {
    let Some(before) = tokens[..at].last().filter(|_| tokens[at].is_adjacent) else { return false };
    // In "he cut 1m 9s, north cut 4p", the wind is no part of the list before it.
    let may_start_a_clause =
        tokens[at].link == Link::Mark || tokens[..at].iter().any(|token| token.is(Cue::Them));
    before.tiles().is_some() && !may_start_a_clause || before.is_any(&DEEDS) || before.is(Cue::Dora)
}

/// Whether the wind at `at` is the subject of the verb after it.
fn does_something(tokens: &Tokens, at: usize, naming: Naming) -> bool {
    let is_linked = tokens.is_joined(at + 1, Cue::Link);
    let has_an_adverb = tokens.is_joined(at + 1, Cue::Earlier) && !tokens[at + 1].is_any(&DEEDS);
    let verb = if is_linked || has_an_adverb { at + 2 } else { at + 1 };
    let Some(next) = tokens.get(verb).filter(|next| !next.is_punctuation()) else { return false };
    if matches!(next.meaning, Meaning::Points(_)) {
        return naming == Naming::Wind;
    }
    if next.is_any(&[Cue::Has, Cue::Player]) {
        return next.is_adjacent;
    }
    let is_past = next.is_any(&[Cue::Past, Cue::Discarded]);
    let is_told = is_past || !tokens.is_hypothetical(verb) && next.is_adjacent;
    if next.is(Cue::Riichi) {
        // "Dealer riichi tsumo" lists the circumstances of the asker's own win.
        return is_told && (tokens.has(Cue::Me) || !tokens.asks_for_points());
    }
    let has_an_object = tokens.get(verb + 1).is_some_and(|object| object.tiles().is_some());
    // "South threw" can only be a player, where "south discarded" may be a tile.
    let is_active = next.is(Cue::Discarded) && !next.is(Cue::Participle) && !is_linked;
    is_told && next.is_any(&DEEDS) && (naming == Naming::Seat || has_an_object || is_active)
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
