//! Lets each cue claim the tiles near it, and so gives them their part.

use std::ops::Range;

use super::cues::Cue;
use super::tokens::{Meaning, Token, Tokens};
use crate::mahjong::{Call, Meld, Tile, Wind};

/// So many tiles in one word are a hand, and not part of a list beside it.
const FEWEST_OF_A_HAND: usize = 7;
/// A cue for a few tiles claims nothing from a list that is longer than this.
const MOST_OF_A_FEW: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::handler) enum Part {
    OwnDiscards,
    TheirDiscards,
    /// A tile that was drawn, or won on by tsumo.
    Drawn,
    /// A tile to ron.
    Winning,
    /// A meld, of the given call if that was said.
    Meld(Option<Call>),
    /// A tile that could be called.
    ToCall,
    /// Tiles that the player thinks of cutting.
    ToCut,
    /// The value of this key of the notation.
    Key(&'static str),
}

/// Tiles, and the part that the cue at `at` gave them.
struct Claim {
    at: usize,
    part: Part,
    tiles: Vec<Tile>,
}

pub(super) fn claim(tokens: &mut Tokens) -> Vec<(Part, Vec<Tile>)> {
    // With no subject, discards are the riichi's in a question about safety, and otherwise the asker's.
    let is_about_them = tokens.has(Cue::Safe) || tokens.their_riichis().next().is_some();
    let given: Vec<Option<Part>> =
        (0..tokens.len()).map(|at| part_given_by(tokens, at, is_about_them)).collect();
    // "Is 4p safe" and "ron 4s" are weak cues, which take only what no other cue wants.
    let is_weak = |token: &Token| token.is(Cue::Safe) || token.is(Cue::Ron);
    let mut order: Vec<usize> = (0..tokens.len()).collect();
    order.sort_by_key(|&at| is_weak(&tokens[at]));

    let mut claims = Vec::new();
    for at in order {
        let Some(part) = given[at] else { continue };
        let Some(claimed) = tiles_for(tokens, &given, at, part) else { continue };
        let tiles: Vec<Tile> = tokens[claimed.clone()]
            .iter()
            .filter_map(Token::free_tiles)
            .flatten()
            .copied()
            .collect();
        // "I never threw 8p" and "dora is not 2m" tell of nothing that is on the table.
        let between = tokens.get(at + 1..claimed.start).unwrap_or_default();
        let is_denied = tokens.is_denied(at) || between.last().is_some_and(|it| it.is(Cue::Not));
        let is_asked_about =
            matches!(part, Part::Drawn | Part::Winning | Part::ToCall | Part::ToCut);
        tokens[claimed].iter_mut().for_each(|token| token.is_claimed = true);
        tokens[at].is_claimed = true;
        if is_asked_about || !is_denied {
            claims.push(Claim { at, part: settled(part, &tiles), tiles });
        }
    }
    tell_opponents_apart(tokens, &mut claims);
    claims.into_iter().map(|claim| (claim.part, claim.tiles)).collect()
}

/// Keeps one riichi's river as "their discards". Another riichi gets a river of its own, and anyone
/// else's discards are only seen, so that they never pass for genbutsu.
fn tell_opponents_apart(tokens: &Tokens, claims: &mut [Claim]) {
    // A tile to win on or to call may come from anyone.
    let asks_for_a_tile = tokens.has(Cue::Ron) && !tokens.has(Cue::Safe)
        || claims.iter().any(|claim| claim.part == Part::ToCall);
    let in_riichi: Vec<_> = tokens.their_riichis().map(|at| tokens.opponent(at)).collect();
    let mut rivers: Vec<_> = claims
        .iter_mut()
        .filter(|claim| claim.part == Part::TheirDiscards && !asks_for_a_tile)
        .map(|claim| (tokens.opponent(claim.at), claim))
        .collect();
    let Some(first) = rivers.iter().map(|(owner, _)| *owner).find(|it| in_riichi.contains(it))
    else {
        return;
    };
    for (owner, claim) in rivers.iter_mut().filter(|(owner, _)| *owner != first) {
        claim.part = Part::Key(if in_riichi.contains(owner) { "against" } else { "seen" });
    }
}

fn part_given_by(tokens: &Tokens, at: usize, is_about_them: bool) -> Option<Part> {
    let Meaning::Cues(cues) = tokens[at].meaning else { return None };
    let meld = |call| if tokens.is_hypothetical(at) { Part::ToCall } else { Part::Meld(call) };
    cues.iter().find_map(|cue| {
        Some(match cue {
            Cue::Discard if tokens.is_hypothetical(at) => Part::ToCut,
            Cue::Discard | Cue::Discarded => match tokens.subject(at) {
                Some(Cue::Them) => Part::TheirDiscards,
                None if is_about_them => Part::TheirDiscards,
                _ => Part::OwnDiscards,
            },
            Cue::Offered => Part::TheirDiscards,
            Cue::Against
                if tokens
                    .get(at + 1)
                    .is_some_and(|next| next.is_adjacent && next.free_tiles().is_some()) =>
            {
                Part::TheirDiscards
            }
            Cue::Drew | Cue::Tsumo => Part::Drawn,
            Cue::Ron => Part::Winning,
            Cue::Chi | Cue::Pon | Cue::Kan | Cue::Call
                if tokens.subject(at) == Some(Cue::Them) && tokens[at].is(Cue::Past) =>
            {
                Part::Key("seen")
            }
            Cue::Chi => meld(Some(Call::Chi)),
            Cue::Pon => meld(Some(Call::Pon)),
            Cue::Kan => meld(Some(Call::Kan)),
            Cue::Ankan => Part::Meld(Some(Call::Ankan)),
            Cue::Call => meld(None),
            Cue::Safe => Part::ToCut,
            Cue::Dora => Part::Key("dora"),
            Cue::Indicator => Part::Key("ind"),
            Cue::UraDora => Part::Key("ura"),
            Cue::UraIndicator => Part::Key("ura-ind"),
            Cue::Seen => Part::Key("seen"),
            Cue::Passed => Part::Key("passed"),
            Cue::Seat => Part::Key("seat"),
            Cue::Round => Part::Key("round"),
            _ => return None,
        })
    })
}

/// A chi of one tile is still to be made, and a call of a whole meld has been made.
fn settled(part: Part, tiles: &[Tile]) -> Part {
    match part {
        Part::Meld(Some(Call::Chi) | None) if matches!(tiles, [only] if only.kind().suit().is_numbered()) => {
            Part::ToCall
        }
        Part::ToCall if Meld::open(tiles).is_some() => Part::Meld(None),
        _ => part,
    }
}

/// The tokens that the cue at `at` claims: the list after it, or else the list before it. A link
/// such as "is" or "を" puts the list before it first.
fn tiles_for(
    tokens: &Tokens,
    given: &[Option<Part>],
    at: usize,
    part: Part,
) -> Option<Range<usize>> {
    let clause = tokens.clause(at);
    // The search stops at the nearest tiles, and at another cue that could want them.
    let stops = |&other: &usize| {
        matches!(tokens[other].meaning, Meaning::Tiles(_))
            || given[other]
                .is_some_and(|it| !is_wind(it) && !tokens[other].is(Cue::Safe) && it != part)
    };
    let next = (at + 1..clause.end).find(stops);
    let previous = (clause.start..at).rev().find(stops);
    let after = || fitting(tokens, list(tokens, next?..clause.end), part);
    let before = || fitting(tokens, list(tokens, (clause.start..=previous?).rev()), part);
    if is_wind(part) {
        let is_a_wind = |token: &Token| {
            token.is_adjacent
                && Wind::ALL.iter().any(|wind| token.free_tiles() == Some(&[wind.kind().into()]))
        };
        return tokens.get(at + 1).filter(|token| is_a_wind(token)).map(|_| at + 1..at + 2);
    }
    let is_linked = previous
        .is_some_and(|tiles| tokens[tiles + 1].is(Cue::Link) && tokens[tiles + 1].is_adjacent);
    if is_linked { before().or_else(after) } else { after().or_else(before) }
}

fn is_wind(part: Part) -> bool {
    matches!(part, Part::Key("seat" | "round"))
}

/// The indexes of free tiles from the start of `indexes`, up to any other token. A word that is a
/// whole hand stands alone.
fn list(tokens: &Tokens, indexes: impl Iterator<Item = usize>) -> Vec<usize> {
    let is_hand =
        |at: usize| tokens[at].free_tiles().is_some_and(|tiles| tiles.len() >= FEWEST_OF_A_HAND);
    let mut list: Vec<usize> = Vec::new();
    for at in indexes.take_while(|&at| tokens[at].free_tiles().is_some()) {
        // A new statement starts at the 4s of "I threw 1s and 4s came out", and of "1p, 7p, 4s is safe?".
        let is_next = |steps, cue| {
            tokens.get(at + steps).is_some_and(|next: &Token| next.is(cue) && next.is_adjacent)
        };
        let is_said_to_be_safe =
            is_next(1, Cue::Safe) || is_next(1, Cue::Link) && is_next(2, Cue::Safe);
        let has_own_verb =
            !tokens[at].is_adjacent && (is_next(1, Cue::Link) || is_next(1, Cue::Offered));
        let starts_anew = |first| at > first && (is_said_to_be_safe || has_own_verb);
        // Read backwards, a list ends before the 4s of "ron 4s, 1s is in my discards".
        let follows_a_cue = at > 0
            && [Cue::Ron, Cue::Tsumo, Cue::Drew, Cue::Dora]
                .iter()
                .any(|&cue| tokens[at - 1].is(cue));
        let ends_list = |first| starts_anew(first) || at < first && follows_a_cue;
        if list.first().is_some_and(|&first| is_hand(first) || is_hand(at) || ends_list(first)) {
            break;
        }
        list.push(at);
    }
    list
}

/// As much of the start of `list` as `part` can take.
fn fitting(tokens: &Tokens, list: Vec<usize>, part: Part) -> Option<Range<usize>> {
    let size = |indexes: &[usize]| {
        indexes.iter().filter_map(|&at| tokens[at].free_tiles()).map(<[Tile]>::len).sum::<usize>()
    };
    let is_spaced_out = |indexes: &[usize]| size(indexes) == indexes.len();
    let fits = |taken: &&[usize]| match part {
        Part::OwnDiscards | Part::TheirDiscards | Part::Key("seen" | "passed") => {
            size(taken) < 13 || is_spaced_out(taken)
        }
        Part::Drawn | Part::Winning => size(taken) == 1,
        Part::Meld(_) | Part::ToCall => {
            size(taken) == 1
                || (3..=4).contains(&size(taken))
                    && (taken.len() == 1 || is_spaced_out(taken))
                    && is_one_meld(tokens, taken)
        }
        Part::ToCut => size(&list) <= MOST_OF_A_FEW && is_spaced_out(taken),
        Part::Key(_) => size(taken) <= MOST_OF_A_FEW && (taken.len() == 1 || is_spaced_out(taken)),
    };
    let is_whole_list = |taken: &&[usize]| {
        taken.len() == list.len() || !matches!(part, Part::OwnDiscards | Part::TheirDiscards)
    };
    let taken =
        (1..=list.len()).rev().map(|length| &list[..length]).filter(is_whole_list).find(fits)?;
    Some(*taken.iter().min()?..taken.iter().max()? + 1)
}

fn is_one_meld(tokens: &Tokens, indexes: &[usize]) -> bool {
    let tiles: Vec<Tile> =
        indexes.iter().filter_map(|&at| tokens[at].free_tiles()).flatten().copied().collect();
    Meld::open(&tiles).is_some()
}
