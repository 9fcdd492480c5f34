//! Puts what a sentence says together into an [`Inquiry`].

use super::gist::Sentence;
use super::hand::Found;
use super::parts::Part;
use crate::inquiry::{Inquiry, Question, Subject};
use crate::mahjong::notation::{self, Key, Misread, Style};
use crate::mahjong::{Call, Flag, Hand, Meld, Tile, Words};
use crate::mistake::Mistake;
use crate::reading::notated;
use crate::solver;

impl Sentence {
    /// The inquiry about the hand that the sentence tells, if it tells one.
    pub fn about_its_hand(&self) -> Result<Option<Inquiry>, Mistake> {
        match &self.hand {
            Found::Hand(hand, style) => self.about(hand, *style).map(Some),
            // Tiles that are asked about against a riichi need not make a hand.
            Found::Unreadable(_) if !self.tells_a_hand() && self.asks_about_a_river() => Ok(None),
            Found::Unreadable(misread) => Err(Mistake::Hand(misread.clone())),
            Found::Nothing => Ok(None),
        }
    }

    /// The inquiry about `given`, which the sentence or a picture shows.
    pub fn about(&self, given: &Hand, style: Style) -> Result<Inquiry, Mistake> {
        let mut hand = self.with_melds(given).map_err(Mistake::Hand)?;
        let mut unplaced = match &self.strays.tiles {
            // Beside a short hand, the tiles may belong to it, so report them rather than guess.
            Some(tiles) if tiles.is_empty() || hand.missing_groups() == 0 => tiles.clone(),
            _ => {
                return Err(Mistake::LeftOver(
                    Box::new(given.clone()),
                    style,
                    self.strays.text.clone(),
                ));
            }
        };
        let mut theirs = self.tiles(Part::TheirDiscards);
        let question = self.question.or_else(|| implied_question(&hand, &theirs));
        let mut last = [self.tiles(Part::Winning), self.tiles(Part::Drawn)].concat();
        let mut to_call = self.tiles(Part::ToCall);

        // The latest of their discards is the one on offer.
        if matches!(question, Some(Question::Why | Question::Score)) && last.is_empty() {
            last.extend(theirs.pop());
        } else if question == Some(Question::Call) && to_call.is_empty() {
            to_call.extend(theirs.pop());
        } else {
            theirs.pop_if(|tile| last.contains(tile) || to_call.contains(tile));
        }
        let mut words = self.all_words(theirs).map_err(Mistake::Hand)?;

        if let Some(&tile) = last.first() {
            if let Some(longer) = with_last_tile(&hand, tile) {
                hand = longer;
                last.retain(|other| other.kind() != tile.kind());
            }
            let is_tsumo = self.tiles(Part::Drawn).contains(&tile) && solver::is_complete(&hand);
            if is_tsumo && !words.flags.contains(&Flag::Tsumo) {
                words.flags.push(Flag::Tsumo);
            }
            unplaced.extend(last);
        }
        let (to_cut, not_held): (Vec<Tile>, Vec<Tile>) = self
            .tiles(Part::ToCut)
            .into_iter()
            .partition(|tile| hand.counts().get(tile.kind()) > 0);
        unplaced.extend(not_held);

        let question = match question {
            // A hand that has not drawn has no cut or score, so it gets its waits and their values.
            Some(Question::Cut) if !hand.has_extra_tile() => Question::Usual,
            Some(Question::Score) if !solver::is_complete(&hand) => Question::Usual,
            Some(question) => question,
            None => Question::Usual,
        };
        if question == Question::Why {
            words.yaku.clone_from(&self.yaku);
        }
        to_call.truncate(1);
        let about = if question == Question::Call { to_call } else { to_cut };
        let mut inquiry =
            Inquiry { question, subject: Subject::Hand(hand, style), words, about, unplaced };
        if let Ok((_, extras)) = &self.words {
            notated::apply_extras(&mut inquiry, extras)?;
        }
        Ok(inquiry)
    }

    /// The inquiry about a river, a size of win, a term or a command, in that order.
    pub fn without_a_hand(&self) -> Result<Option<Inquiry>, Mistake> {
        if self.asks_about_a_river() {
            let tiles = [self.tiles(Part::ToCut), self.loose.clone()].concat();
            let words = self.all_words(self.tiles(Part::TheirDiscards)).map_err(Mistake::Hand)?;
            return Ok(Some(Inquiry::new(Question::Safety, Subject::Tiles(tiles), words)));
        }
        let words = self.words.clone().map(|(words, _)| words);
        if let Some((han, fu)) = self.size
            && (self.question == Some(Question::Score)
                || words.as_ref().is_ok_and(|it| !it.is_empty()))
        {
            let subject = Subject::Size { han, fu };
            return Ok(Some(Inquiry::new(Question::Score, subject, words.map_err(Mistake::Win)?)));
        }
        // A list of yaku has no score without its hand.
        let listed = self.yaku.len()
            + words.map_or(0, |words| words.flags.len() + usize::from(words.dora_count.is_some()));
        if self.question == Some(Question::Score) && listed > 1 {
            return Err(Mistake::Win(Misread::Empty));
        }
        let subject = if self.claims.is_empty() && !self.terms.is_empty() {
            Subject::Terms(self.terms.clone())
        } else if self.question == Some(Question::Safety) {
            return Err(Mistake::NoRiichi);
        } else if let Some(command) = self.command.filter(|_| self.claims.is_empty()) {
            Subject::Command(command)
        } else {
            return Ok(None);
        };
        Ok(Some(Inquiry::new(Question::Usual, subject, Words::default())))
    }

    /// The words for all that lies outside the hand. `theirs` are another player's discards.
    fn all_words(&self, theirs: Vec<Tile>) -> Result<Words, Misread> {
        let (mut words, _) = self.words.clone()?;
        words.table.river.extend(self.tiles(Part::OwnDiscards));
        if !theirs.is_empty() {
            let is_a_threat = self.is_against_riichi || self.question == Some(Question::Safety);
            notation::add_tiles(
                &mut words,
                if is_a_threat { Key::Against } else { Key::Seen },
                theirs,
            )?;
        }
        for claim in &self.claims {
            if let Part::Key(key) = claim.part {
                notation::add_tiles(&mut words, key, claim.tiles.clone())?;
            }
        }
        Ok(words)
    }

    /// Adds the melds that the sentence tells of. A hand that was typed whole gives up their tiles.
    fn with_melds(&self, hand: &Hand) -> Result<Hand, Misread> {
        let mut concealed = hand.standing();
        let mut melds = hand.melds().to_vec();
        for claim in &self.claims {
            let Part::Meld(call) = claim.part else { continue };
            let mut tiles = claim.tiles.clone();
            if let [tile] = tiles[..] {
                tiles.resize(call.map_or(3, Call::size), tile.kind().into());
            }
            if hand.missing_groups() == 0 {
                for tile in &mut tiles {
                    *tile = take_from(&mut concealed, *tile).unwrap_or(*tile);
                }
            }
            let meld = match call {
                Some(call) => Meld::new(call, &tiles),
                None => Meld::open(&tiles),
            };
            melds.push(meld.ok_or(Misread::Meld { call, tiles })?);
        }
        Ok(Hand::new(concealed, melds, hand.drawn())?)
    }
}

/// Someone who only tells of a discard that completes their hand wants to know if they can win.
fn implied_question(hand: &Hand, theirs: &[Tile]) -> Option<Question> {
    let completes = !hand.has_extra_tile() && solver::waits(hand).contains(theirs.last()?.kind());
    completes.then_some(Question::Why)
}

/// Removes `tile` from `held`, or else another of its kind. If either is a red five, that is returned.
fn take_from(held: &mut Vec<Tile>, tile: Tile) -> Option<Tile> {
    let same = held.iter().position(|&other| other == tile);
    let alike = held.iter().position(|other| other.kind() == tile.kind());
    let taken = held.remove(same.or(alike)?);
    Some(if taken.is_red() { taken } else { tile })
}

/// The hand with `tile` as its drawn or winning tile, which it may hold already.
fn with_last_tile(hand: &Hand, mut tile: Tile) -> Option<Hand> {
    let mut standing = hand.concealed().to_vec();
    if hand.has_extra_tile() {
        tile = take_from(&mut standing, tile)?;
    }
    Hand::new(standing, hand.melds().to_vec(), Some(tile)).ok()
}
