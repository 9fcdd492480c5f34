//! Lets each cue claim the tiles near it, and so gives them their part.

use super::cues::Cue;
use super::grammar::Tokens;
use super::reach::{self, Appetite};
use super::token::Meaning;
use crate::mahjong::notation::{Key, Symbol};
use crate::mahjong::{Call, Meld, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    OwnDiscards,
    TheirDiscards,
    /// A tile that was drawn, or won on by tsumo.
    Drawn,
    /// A tile to ron, or one that is marked with `+`.
    Winning,
    /// A meld, of the given call if that was said.
    Meld(Option<Call>),
    /// A tile that could be called.
    ToCall,
    /// Tiles that the player thinks of cutting.
    ToCut,
    /// The value of this key of the notation.
    Key(Key),
}

/// Tiles, and the part that the cue at `at` gave them.
#[derive(Debug)]
pub(super) struct Claim {
    pub at: usize,
    pub part: Part,
    pub tiles: Vec<Tile>,
}

impl Part {
    const fn appetite(self) -> Appetite {
        match self {
            Self::OwnDiscards | Self::TheirDiscards => Appetite::River,
            Self::Key(Key::Seen | Key::Passed) => Appetite::Many,
            Self::Key(Key::Seat | Key::Round) => Appetite::Wind,
            Self::Drawn | Self::Winning => Appetite::One,
            Self::Meld(_) | Self::ToCall => Appetite::Meld,
            Self::ToCut => Appetite::Choices,
            Self::Key(_) => Appetite::Few,
        }
    }

    /// Whether the tiles are what the question is about, and so count even after a "not".
    const fn is_asked_about(self) -> bool {
        matches!(self, Self::Drawn | Self::Winning | Self::ToCall | Self::ToCut)
    }
}

pub(super) fn claim(tokens: &mut Tokens) -> Vec<Claim> {
    let mut claims = claim_marked_tiles(tokens);
    // With no subject, discards are the riichi's in a question about safety, and otherwise the asker's.
    let is_about_them = tokens.has(Cue::Safe) || tokens.their_riichis().next().is_some();
    let given: Vec<Option<Part>> =
        (0..tokens.len()).map(|at| part_given_by(tokens, at, is_about_them)).collect();
    // "Is 4p safe" and "ron 4s" are weak cues, which take only what no other cue wants.
    let mut order: Vec<usize> = (0..tokens.len()).collect();
    order.sort_by_key(|&at| tokens[at].is_any(&[Cue::Safe, Cue::Ron]));

    for at in order {
        let Some(part) = given[at] else { continue };
        let is_rival = |other: usize| {
            given[other].is_some_and(|rival| rival != part && rival.appetite() != Appetite::Wind)
                && !tokens[other].is(Cue::Safe)
        };
        let Some(places) = reach::tiles_for(tokens, at, part.appetite(), is_rival) else {
            continue;
        };
        // "I never threw 8p" and "dora is not 2m" tell of nothing that is on the table.
        let is_denied =
            tokens.is_denied(at) || places.start > at + 1 && tokens[places.start - 1].is(Cue::Not);
        let mut tiles = Vec::new();
        for token in &mut tokens[places] {
            tiles.extend(token.free_tiles().unwrap_or_default());
            token.is_claimed = true;
        }
        tokens[at].is_claimed = true;
        if part.is_asked_about() || !is_denied {
            claims.push(Claim { at, part: settled(part, &tiles), tiles });
        }
    }
    tell_opponents_apart(tokens, &mut claims);
    claims
}

/// A tile after a `+` needs no cue.
fn claim_marked_tiles(tokens: &mut Tokens) -> Vec<Claim> {
    let mut claims = Vec::new();
    for (at, token) in tokens.iter_mut().enumerate() {
        if let Meaning::Piece(piece) = &token.meaning
            && piece.lexemes[0].symbol == Symbol::Plus
            && piece.lexemes.len() > 2
            && let Some(&[tile]) = piece.tiles.as_deref()
        {
            claims.push(Claim { at, part: Part::Winning, tiles: vec![tile] });
            token.is_claimed = true;
        }
    }
    claims
}

/// Keeps one riichi's river as "their discards". Another riichi gets a river of its own, and anyone
/// else's discards are only seen, so that they never pass for genbutsu.
fn tell_opponents_apart(tokens: &Tokens, claims: &mut [Claim]) {
    // A tile to win on or to call may come from anyone.
    let asks_for_ron = tokens.has(Cue::Ron) && !tokens.has(Cue::Safe);
    if asks_for_ron || claims.iter().any(|claim| claim.part == Part::ToCall) {
        return;
    }
    let in_riichi: Vec<_> = tokens.their_riichis().map(|at| tokens.opponent(at)).collect();
    let rivers = claims.iter().filter(|claim| claim.part == Part::TheirDiscards);
    let mut owners = rivers.map(|claim| tokens.opponent(claim.at));
    let Some(first) = owners.find(|owner| in_riichi.contains(owner)) else { return };
    for claim in claims {
        let owner = tokens.opponent(claim.at);
        if claim.part == Part::TheirDiscards && owner != first {
            claim.part =
                Part::Key(if in_riichi.contains(&owner) { Key::Against } else { Key::Seen });
        }
    }
}

fn part_given_by(tokens: &Tokens, at: usize, is_about_them: bool) -> Option<Part> {
    let Meaning::Cues(cues) = tokens[at].meaning else { return None };
    cues.iter().find_map(|&cue| part_for(cue, tokens, at, is_about_them))
}

fn part_for(cue: Cue, tokens: &Tokens, at: usize, is_about_them: bool) -> Option<Part> {
    Some(match cue {
        Cue::Discard if tokens.is_hypothetical(at) => Part::ToCut,
        Cue::Discard | Cue::Discarded => match tokens.subject(at) {
            Some(Cue::Them) => Part::TheirDiscards,
            None if is_about_them => Part::TheirDiscards,
            _ => Part::OwnDiscards,
        },
        Cue::Offered => Part::TheirDiscards,
        Cue::Against => {
            tokens.get(at + 1).filter(|next| next.is_adjacent)?.free_tiles()?;
            Part::TheirDiscards
        }
        Cue::Drew | Cue::Tsumo => Part::Drawn,
        Cue::Ron => Part::Winning,
        Cue::Chi => part_of_a_call(tokens, at, Some(Call::Chi)),
        Cue::Pon => part_of_a_call(tokens, at, Some(Call::Pon)),
        Cue::Kan => part_of_a_call(tokens, at, Some(Call::Kan)),
        Cue::Call => part_of_a_call(tokens, at, None),
        Cue::Ankan => Part::Meld(Some(Call::Ankan)),
        Cue::Safe => Part::ToCut,
        Cue::Dora => Part::Key(Key::Dora),
        Cue::Indicator => Part::Key(Key::Ind),
        Cue::UraDora => Part::Key(Key::Ura),
        Cue::UraIndicator => Part::Key(Key::UraInd),
        Cue::Seen => Part::Key(Key::Seen),
        Cue::Passed => Part::Key(Key::Passed),
        Cue::Seat => Part::Key(Key::Seat),
        Cue::Round => Part::Key(Key::Round),
        _ => return None,
    })
}

fn part_of_a_call(tokens: &Tokens, at: usize, call: Option<Call>) -> Part {
    if tokens.is_about_them(at) && tokens[at].is(Cue::Past) {
        Part::Key(Key::Seen)
    } else if tokens.is_hypothetical(at) {
        Part::ToCall
    } else {
        Part::Meld(call)
    }
}

/// A chi of one tile is still to be made, and a call of a whole meld has been made.
fn settled(part: Part, tiles: &[Tile]) -> Part {
    match (part, tiles) {
        (Part::Meld(Some(Call::Chi) | None), [only]) if only.kind().suit().is_numbered() => {
            Part::ToCall
        }
        (Part::ToCall, _) if Meld::open(tiles).is_some() => Part::Meld(None),
        _ => part,
    }
}
