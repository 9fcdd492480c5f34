//! Lets each cue claim the tiles near it, and so gives them their part.

use super::reach::{self, Appetite};
use crate::mahjong::notation::{Key, Symbol};
use crate::mahjong::{Call, Meld, Tile};
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Link, Meaning, Player, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    OwnDiscards,
    TheirDiscards,
    /// A tile that was drawn, or won on by tsumo.
    Drawn,
    /// A tile to ron, or one that is marked with `+`.
    Winning,
    /// A meld, of the given call if that was said.
    Meld(Option<Call>),
    /// Another player's meld.
    TheirMeld(Option<Call>),
    /// A tile that could be called.
    ToCall,
    ToKan,
    /// Tiles that the player thinks of cutting.
    ToCut,
    /// The value of this key of the notation.
    Key(Key),
}

/// Tiles, and the part that a cue gave them.
#[derive(Clone, Debug)]
pub struct Claim {
    pub part: Part,
    pub tiles: Vec<Tile>,
    /// The place of the cue that gave the part, if one did.
    pub cue: Option<usize>,
    /// Whose they are, if they are another player's and that player was named.
    pub player: Option<Player>,
    /// Whether they are said to be from an earlier turn.
    pub is_earlier: bool,
    /// Whether they are said to have come out, as a tile to win on or to call does.
    pub is_on_offer: bool,
}

impl Claim {
    const fn new(part: Part, tiles: Vec<Tile>) -> Self {
        Self { part, tiles, cue: None, player: None, is_earlier: false, is_on_offer: false }
    }
}

impl Part {
    const fn appetite(self) -> Appetite {
        match self {
            Self::OwnDiscards | Self::TheirDiscards => Appetite::River,
            Self::Key(Key::Seen | Key::Passed) => Appetite::Many,
            Self::Key(Key::Seat | Key::Round) => Appetite::Wind,
            Self::Drawn | Self::Winning => Appetite::One,
            Self::Meld(_) | Self::TheirMeld(_) | Self::ToCall | Self::ToKan => Appetite::Meld,
            Self::ToCut => Appetite::Choices,
            Self::Key(_) => Appetite::Few,
        }
    }

    /// Whether the tiles are what the question is about, and so count even after a "not".
    const fn is_asked_about(self) -> bool {
        matches!(self, Self::Drawn | Self::Winning | Self::ToCall | Self::ToKan | Self::ToCut)
    }
}

/// All the tiles that have one of these parts.
pub fn tiles_of(claims: &[Claim], parts: &[Part]) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for claim in claims {
        if parts.contains(&claim.part) {
            tiles.extend(&claim.tiles);
        }
    }
    tiles
}

pub fn claim(tokens: &mut Tokens) -> Vec<Claim> {
    let mut claims = claim_marked_tiles(tokens);
    // With no subject, discards are the riichi's in a question about safety, and otherwise the asker's.
    let is_about_them =
        tokens.has(Cue::Safe) || tokens.has(Cue::Push) || tokens.their_riichis().next().is_some();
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
        if let &[tile] = &tiles[..]
            && part.appetite().takes_a_list()
        {
            tiles = vec![tile; claim_copies(tokens, at).into()];
        }
        if part.is_asked_about() || !is_denied {
            claims.push(Claim {
                part: settled(part, &tiles),
                tiles,
                cue: Some(at),
                player: owner(tokens, at),
                is_earlier: tokens.clause_has(at, &[Cue::Earlier]),
                is_on_offer: tokens[at].is(Cue::Offered),
            });
        }
    }
    claims.extend(claim_alternatives(tokens));
    claims
}

/// How many of its one tile the cue at `at` tells of, as in `5mが3枚見えてる`.
fn claim_copies(tokens: &mut Tokens, at: usize) -> u8 {
    let mut told = Vec::new();
    for place in tokens.clause(at) {
        if let Meaning::Copies(copies) = tokens[place].meaning
            && !tokens[place].is_claimed
        {
            told.push((place, copies));
        }
    }
    // Of two counts, it is not sure which is this tile's.
    let [(place, copies)] = told[..] else { return 1 };
    tokens[place].is_claimed = true;
    copies
}

/// A tile after a `+` needs no cue.
fn claim_marked_tiles(tokens: &mut Tokens) -> Vec<Claim> {
    let mut claims = Vec::new();
    for token in tokens.iter_mut() {
        if let Meaning::Piece(piece) = &token.meaning
            && piece.lexemes[0].symbol == Symbol::Plus
            && piece.lexemes.len() > 2
            && let Some(&[tile]) = piece.tiles.as_deref()
        {
            claims.push(Claim::new(Part::Winning, vec![tile]));
            token.is_claimed = true;
        }
    }
    claims
}

/// Two single tiles with an "or" between them are cuts to choose from.
fn claim_alternatives(tokens: &mut Tokens) -> Vec<Claim> {
    let mut claims = Vec::new();
    for at in 0..tokens.len() {
        let is_listed = tokens[at].link == Link::Or
            || tokens.get(at + 1).is_some_and(|next| next.link == Link::Or);
        if is_listed && let Some(&[tile]) = tokens[at].free_tiles() {
            claims.push(Claim::new(Part::ToCut, vec![tile]));
            tokens[at].is_claimed = true;
        }
    }
    claims
}

/// A tile that "came out" may be anyone's, and so never passes for a riichi's own discard.
fn owner(tokens: &Tokens, at: usize) -> Option<Player> {
    if tokens[at].is(Cue::Offered) && !tokens.is_about_them(at) {
        Some(Player::Unnamed(at))
    } else {
        tokens.opponent(at)
    }
}

fn part_given_by(tokens: &Tokens, at: usize, is_about_them: bool) -> Option<Part> {
    if tokens[at].is_claimed {
        return None;
    }
    tokens[at].cues().iter().find_map(|&cue| part_for(cue, tokens, at, is_about_them))
}

fn part_for(cue: Cue, tokens: &Tokens, at: usize, is_about_them: bool) -> Option<Part> {
    Some(match cue {
        Cue::Discard if tokens.is_hypothetical(at) || is_aimed_at_them(tokens, at) => Part::ToCut,
        Cue::Discard
            if tokens.subject(at).is_none() && tokens.clause_has(at, &[Cue::Better, Cue::Why]) =>
        {
            Part::ToCut
        }
        Cue::Discard | Cue::Discarded | Cue::Offered if has_passed(tokens, at) => {
            Part::Key(Key::Passed)
        }
        // The tiles stay without a part, so the asker is asked for one.
        Cue::Discard | Cue::Discarded if tokens.may_be_a_strangers(at) => return None,
        Cue::Chi | Cue::Pon | Cue::Kan | Cue::Call
            if tokens[at].is(Cue::Past) && tokens.may_be_a_strangers(at) =>
        {
            return None;
        }
        Cue::Discard | Cue::Discarded => match tokens.subject(at).or(tokens.carried_subject(at)) {
            Some(Cue::Them) => Part::TheirDiscards,
            None if is_passive(tokens, at) => return None,
            None if is_about_them => Part::TheirDiscards,
            _ => Part::OwnDiscards,
        },
        Cue::Offered if tokens.agent(at) == Some(Cue::Me) => Part::OwnDiscards,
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
        Cue::Ankan => part_of_a_call(tokens, at, Some(Call::Ankan)),
        Cue::Safe => Part::ToCut,
        Cue::Push
            if tokens
                .get(at + 1)
                .is_some_and(|next| next.is_adjacent && next.tiles().is_some()) =>
        {
            Part::ToCut
        }
        Cue::Dora => Part::Key(Key::Dora),
        Cue::Indicator => Part::Key(Key::Ind),
        Cue::UraDora => Part::Key(Key::Ura),
        Cue::UraIndicator => Part::Key(Key::UraInd),
        Cue::Seen if is_in_a_riichis_river(tokens, at) => Part::TheirDiscards,
        Cue::Seen => Part::Key(Key::Seen),
        // "I passed on 4s" tells of a win that was let go.
        Cue::Passed if tokens.subject_before(at) == Some(Cue::Me) => return None,
        Cue::Passed => Part::Key(Key::Passed),
        Cue::Seat => Part::Key(Key::Seat),
        Cue::Round => Part::Key(Key::Round),
        _ => return None,
    })
}

fn is_in_a_riichis_river(tokens: &Tokens, at: usize) -> bool {
    let before = tokens.clause(at).start..at;
    tokens[at].is(Cue::InTheRiver) && tokens.their_riichis().any(|riichi| before.contains(&riichi))
}

/// Whether the discard at `at` is said to have come after another player's riichi.
fn has_passed(tokens: &Tokens, at: usize) -> bool {
    let clause = tokens.clause(at);
    let follows_a_riichi = tokens.their_riichis().any(|riichi| riichi < clause.start);
    let is_later = tokens[clause.start..at].iter().any(|token| token.is(Cue::Later));
    let is_said_to_pass = clause.clone().any(|place| {
        tokens[place].is(Cue::Passed) && !tokens[place].is(Cue::Later) && !tokens.is_denied(place)
    });
    let is_dated =
        tokens.clause_has(at, &[Cue::AfterRiichi]) && tokens.their_riichis().next().is_some();
    // In "he cut 1m, then he cut 9s and riichi'd", the river is still being told.
    let tells_of_a_riichi = tokens.clause_has(at, &[Cue::Riichi, Cue::BeforeRiichi]);
    !tells_of_a_riichi && (is_dated || follows_a_riichi && (is_later || is_said_to_pass))
}

/// Whether the cut at `at` is made against someone, as in "cut 5m against a riichi". The riichi
/// that it names is then not who discards.
fn is_aimed_at_them(tokens: &Tokens, at: usize) -> bool {
    let rest = &tokens[at..tokens.clause(at).end];
    tokens.subject_before(at).is_none()
        && !tokens[at].is(Cue::Past)
        && rest.iter().any(|token| token.is(Cue::Against))
}

/// Whether the verb at `at` has no tiles after it, and so does not say who discarded those before.
fn is_passive(tokens: &Tokens, at: usize) -> bool {
    let has_an_object =
        tokens[at..tokens.clause(at).end].iter().any(|token| token.tiles().is_some());
    tokens[at].is(Cue::Participle) && !has_an_object
}

fn part_of_a_call(tokens: &Tokens, at: usize, call: Option<Call>) -> Part {
    let is_kan = matches!(call, Some(Call::Kan | Call::Ankan));
    if is_kan && tokens.has(Cue::Legal) && tokens.own(Cue::Riichi).next().is_some() {
        // "I kanned 8s in riichi, was that a chombo?" asks about the kan that it tells of.
        Part::ToKan
    } else if !tokens.is_hypothetical(at) {
        let is_theirs = tokens.carried_subject(at) == Some(Cue::Them)
            && (tokens[at].is(Cue::Past)
                || is_a_whole_meld(tokens.get(at + 1))
                || follows_a_player_and_a_tile(tokens, at)
                || tokens.clause_has(at, &[Cue::Has]));
        if is_theirs { Part::TheirMeld(call) } else { Part::Meld(call) }
    } else if !is_kan {
        Part::ToCall
    } else if tokens.asks_for_points() {
        // In "what is it worth with ankan 1111z?", the modal is not about the kan.
        Part::Meld(call)
    } else {
        Part::ToKan
    }
}

/// True of the call in `下家が中ポン`.
fn follows_a_player_and_a_tile(tokens: &Tokens, at: usize) -> bool {
    let [before @ .., tile] = &tokens[..at] else { return false };
    let subject = before.iter().rfind(|token| !token.is(Cue::Link));
    tile.tiles().is_some() && subject.is_some_and(|subject| subject.is(Cue::Them))
}

fn is_a_whole_meld(token: Option<&Token>) -> bool {
    token.and_then(Token::tiles).is_some_and(|tiles| Meld::open(tiles).is_some())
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
