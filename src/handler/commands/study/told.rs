//! Writes what a sentence tells as notation, so that it is answered just as a typed command is.

use crate::command::Study;
use crate::handler::intake::sentence::{Part, Question, Sentence};
use crate::mahjong::notation::{self, Excerpt, Misread, Style};
use crate::mahjong::{Call, Hand, Meld, Suit, Tile};
use crate::mistake::Mistake;
use crate::solver;

pub(super) struct Told {
    pub study: Study,
    /// The whole position and its question, less the tiles that are `unplaced`.
    pub text: String,
    pub hand: Hand,
    pub unplaced: Vec<Tile>,
}

impl Told {
    pub fn new(sentence: &Sentence, found: &Excerpt, bare_suit: Suit) -> Result<Self, Mistake> {
        let left_over = || Mistake::LeftOver(Box::new(found.clone()));
        let mut hand = with_melds(&found.setup.hand, sentence).map_err(Mistake::Hand)?;
        let mut unplaced = match found.left.as_str() {
            "" => Vec::new(),
            // Beside a short hand, the tiles may belong to it, so report them rather than guess.
            _ if hand.missing_groups() > 0 => return Err(left_over()),
            left => notation::read_tiles(left, Some(bare_suit)).map_err(|_| left_over())?,
        };
        let mut theirs = sentence.tiles(Part::TheirDiscards);
        let question = sentence.question.or_else(|| implied_question(&hand, &theirs));
        let mut last = [sentence.tiles(Part::Winning), sentence.tiles(Part::Drawn)].concat();
        if found.left.starts_with('+') {
            last.append(&mut unplaced);
        }
        let mut to_call = sentence.tiles(Part::ToCall);
        // The latest of their discards is the one on offer.
        match question {
            Some(Question::Why | Question::Points) if last.is_empty() => last.extend(theirs.pop()),
            Some(Question::Call) if to_call.is_empty() => to_call.extend(theirs.pop()),
            _ if theirs
                .last()
                .is_some_and(|tile| last.contains(tile) || to_call.contains(tile)) =>
            {
                theirs.truncate(theirs.len() - 1)
            }
            _ => {}
        }
        match last.first().map(|&tile| with_last_tile(&hand, tile)) {
            Some(Some(complete)) => {
                hand = complete;
                unplaced.extend(last.iter().filter(|tile| tile.kind() != last[0].kind()));
            }
            Some(None) => unplaced.extend(&last),
            None => {}
        }
        unplaced.extend(
            sentence
                .tiles(Part::ToCut)
                .into_iter()
                .filter(|tile| hand.counts().get(tile.kind()) == 0),
        );

        let written = if hand == found.setup.hand {
            found.text.clone()
        } else {
            found.setup.style.hand(&hand)
        };
        let is_self_drawn = last.first().is_some_and(|it| sentence.tiles(Part::Drawn).contains(it))
            && !solver::readings(&hand).is_empty();
        let mut words = [vec![written], table(sentence, &theirs)].concat();
        words.extend(
            Some("tsumo".to_owned())
                .filter(|tsumo| is_self_drawn && !sentence.words.contains(tsumo)),
        );
        let study = match question {
            Some(Question::Safe) => Study::Danger,
            // A hand that has not drawn has no cut or score, so it gets its waits and their values.
            Some(Question::Cut) if hand.has_extra_tile() => Study::Discards,
            Some(Question::Points)
                if hand.has_extra_tile() && !solver::readings(&hand).is_empty() =>
            {
                Study::Score
            }
            _ => Study::Waits,
        };
        match question {
            Some(Question::Dama) => words.push("dama".to_owned()),
            Some(Question::WhichYaku) => words.push("yaku".to_owned()),
            Some(Question::Why) => {
                words.extend(sentence.yaku.iter().chain(&["why"]).map(|word| (*word).to_owned()))
            }
            Some(Question::Call) if to_call.is_empty() && unplaced.is_empty() => {
                return Err(Mistake::NothingToCall);
            }
            Some(Question::Call) => {
                words.extend(to_call.first().map(|tile| format!("call={tile}")))
            }
            _ => {}
        }
        Ok(Self { study, text: words.join(" "), hand, unplaced })
    }

    /// The text for `!safe`, whose tiles are those asked about.
    pub fn without_a_hand(sentence: &Sentence) -> String {
        let asked =
            Style::SUITED.tiles([sentence.tiles(Part::ToCut), sentence.loose.clone()].concat());
        [vec![asked], table(sentence, &sentence.tiles(Part::TheirDiscards))].concat().join(" ")
    }
}

/// Someone who only tells of a discard that completes their hand wants to know if they can win.
fn implied_question(hand: &Hand, theirs: &[Tile]) -> Option<Question> {
    let completes =
        |tile: &Tile| !hand.has_extra_tile() && solver::waits(hand).contains(tile.kind());
    theirs.last().is_some_and(completes).then_some(Question::Why)
}

/// The words for all that lies outside the hand.
fn table(sentence: &Sentence, theirs: &[Tile]) -> Vec<String> {
    let keyed = |key, tiles: &[Tile]| {
        (!tiles.is_empty()).then(|| format!("{key}={}", Style::SUITED.tiles(tiles.to_vec())))
    };
    let rivers = [
        keyed("river", &sentence.tiles(Part::OwnDiscards)),
        keyed(key_for_theirs(sentence), theirs),
    ];
    let others = sentence
        .parts
        .iter()
        .map(|(part, tiles)| if let Part::Key(key) = part { keyed(key, tiles) } else { None });
    rivers.into_iter().chain(others).flatten().chain(sentence.words.iter().cloned()).collect()
}

fn key_for_theirs(sentence: &Sentence) -> &'static str {
    if sentence.is_against_riichi || sentence.question == Some(Question::Safe) {
        "against"
    } else {
        "seen"
    }
}

/// Adds the melds that the sentence tells of. A hand that was typed whole gives up their tiles.
fn with_melds(hand: &Hand, sentence: &Sentence) -> Result<Hand, Misread> {
    let (mut concealed, mut melds) = (hand.standing(), hand.melds().to_vec());
    let told = sentence.parts.iter().filter_map(|(part, tiles)| {
        if let Part::Meld(call) = part { Some((*call, tiles)) } else { None }
    });
    for (call, tiles) in told {
        let mut tiles = tiles.clone();
        if let [tile] = tiles[..] {
            tiles.resize(call.map_or(3, Call::size), tile.kind().into());
        }
        if hand.missing_groups() == 0 {
            for tile in &mut tiles {
                take_from(&mut concealed, tile);
            }
        }
        let meld = call.map_or_else(|| Meld::open(&tiles), |call| Meld::new(call, &tiles));
        melds.push(meld.ok_or(Misread::Meld { call, tiles })?);
    }
    Ok(Hand::new(concealed, melds, hand.drawn())?)
}

/// Removes `tile` from `held`, or else another of its kind. If either is a red five, `tile` ends up red.
fn take_from(held: &mut Vec<Tile>, tile: &mut Tile) -> Option<()> {
    let same_kind = || held.iter().position(|other| other.kind() == tile.kind());
    let taken = held.remove(held.iter().position(|other| other == tile).or_else(same_kind)?);
    if taken.is_red() {
        *tile = taken;
    }
    Some(())
}

/// The hand with `tile` as its drawn or winning tile, which it may hold already.
fn with_last_tile(hand: &Hand, mut tile: Tile) -> Option<Hand> {
    let mut standing = hand.concealed().to_vec();
    if hand.has_extra_tile() {
        take_from(&mut standing, &mut tile)?;
    }
    Hand::new(standing, hand.melds().to_vec(), Some(tile)).ok()
}

/// Each part that `tiles` could play beside `hand`, and the words that would say so.
pub(super) fn parts_of(
    tiles: &[Tile],
    hand: &Hand,
    sentence: &Sentence,
) -> Vec<(&'static str, String)> {
    let written = Style::SUITED.tiles(tiles.to_vec());
    let is_on_offer = tiles.len() == 1 && !hand.has_extra_tile();
    let parts = [
        (true, "own-discards", "river="),
        (true, "their-discards", &format!("{}=", key_for_theirs(sentence))),
        (is_on_offer, "winning-tile", "+"),
        (tiles.len() <= 5, "dora", "dora="),
        (is_on_offer, "call", "call="),
    ];
    parts
        .into_iter()
        .filter(|(fits, ..)| *fits)
        .map(|(_, part, word)| (part, format!("{word}{written}")))
        .collect()
}
