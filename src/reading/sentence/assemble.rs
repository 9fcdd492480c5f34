//! Puts what a sentence says about a hand together into an [`Inquiry`].

use super::gist::Sentence;
use super::opponents::{self, ClosedHands};
use super::roles::hand::Found;
use super::roles::parts::{Claim, Part, tiles_of};
use super::tokens::cues::Cue;
use crate::inquiry::{Inquiry, Matter, Question, Subject, Unread};
use crate::mahjong::notation::{self, Key, Misread, Style};
use crate::mahjong::{Flag, Hand, Threat, Tile, Words};
use crate::mistake::Mistake;
use crate::reading::notated;
use crate::solver;

impl Sentence {
    /// The inquiry about the hand that the sentence tells, if it tells one.
    pub fn about_its_hand(&self) -> Result<Option<Inquiry>, Mistake> {
        let is_a_few_digits = match &self.hand {
            Found::Hand(hand, style) => *style == Style::BARE && hand.missing_groups() > 2,
            Found::Unreadable(_) => !self.tells_a_hand(),
            Found::Nothing => false,
        };
        if is_a_few_digits && self.has_no_use_for_a_hand() {
            return Ok(None);
        }
        match &self.hand {
            Found::Hand(hand, style) if !self.is_about_loose_tiles(hand) => {
                self.about(hand, *style).map(Some)
            }
            Found::Unreadable(misread) if self.tells_a_hand() || !self.asks_about_a_river() => {
                Err(Mistake::Hand(misread.clone()))
            }
            _ => Ok(None),
        }
    }

    /// Tiles that are asked about against a riichi need not be a hand, even if they could be.
    fn is_about_loose_tiles(&self, hand: &Hand) -> bool {
        self.asks_about_a_river() && hand.missing_groups() > 1 && hand.melds().is_empty()
    }

    /// The inquiry about `given`, which the sentence or a picture shows.
    pub fn about(&self, given: &Hand, style: Style) -> Result<Inquiry, Mistake> {
        self.about_for(self.question, given, style)
    }

    pub(super) fn about_for(
        &self,
        question: Option<Question>,
        given: &Hand,
        style: Style,
    ) -> Result<Inquiry, Mistake> {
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
        let mut claims = self.claims.clone();
        let question = question.or_else(|| self.implied_question(&hand));
        take_the_tile_on_offer(&mut claims, question, &hand);

        let mut is_self_drawn = false;
        let mut last: Vec<Tile> = tiles_of(&claims, &[Part::Winning, Part::Drawn]);
        if question == Some(Question::Kan) {
            // The win that followed a kan has no bearing on whether the kan was allowed.
            last.retain(|tile| hand.counts().get(tile.kind()) >= 3 || !self.has(Cue::Legal));
        }
        if last.is_empty() && question == Some(Question::Score) {
            last.extend(self.unmarked_winning_tile(&hand, &mut unplaced));
        }
        if let Some(&tile) = last.first()
            && let Some(longer) = with_last_tile(&hand, tile)
        {
            hand = longer;
            last.retain(|other| other.kind() != tile.kind());
            is_self_drawn = self.tiles(Part::Drawn).contains(&tile) && solver::is_complete(&hand);
        }
        unplaced.extend(last);

        let is_recognised = question.is_some();
        let question = self.fitted(question, &hand);
        if question == Question::Cut {
            take_a_cut_just_made(&mut claims, &hand);
        }
        let mut inquiry =
            Inquiry::new(question, Subject::Hand(hand.clone(), style), Words::default());
        inquiry.words = self.all_words(&claims, question).map_err(Mistake::Hand)?;
        if is_self_drawn && !inquiry.words.flags.contains(&Flag::Tsumo) {
            inquiry.words.flags.push(Flag::Tsumo);
        }
        inquiry.unread = self.unread_beside(&inquiry.words, question);
        // A complete hand is scored, and the riichi may be one that was made.
        if question == Question::Dama && solver::is_complete(&hand) && self.has(Cue::Riichi) {
            inquiry.unread.push(unread_riichi());
        }
        if !is_recognised && !hand.has_extra_tile() {
            inquiry.unread.extend(self.unknown_question(&inquiry));
        }
        inquiry.unplaced = unplaced;
        inquiry.claimed.clone_from(&self.claimed);
        self.single_out(&mut inquiry, &claims, &hand);
        if let Ok((_, extras)) = &self.words {
            notated::apply_extras(&mut inquiry, extras)?;
        }
        Ok(inquiry)
    }

    /// The tile of a win that is told without one: a stray that is a wait, or else the only wait.
    fn unmarked_winning_tile(&self, hand: &Hand, strays: &mut Vec<Tile>) -> Option<Tile> {
        let tells_of_a_win = self.has(Cue::Ron) || self.has(Cue::Tsumo);
        if !tells_of_a_win || hand.has_extra_tile() || self.has(Cue::Discarded) {
            return None;
        }
        let waits = solver::waits(hand);
        match strays[..] {
            [stray] if waits.contains(stray.kind()) => strays.pop(),
            [] if waits.len() == 1 => waits.iter().next().map(Tile::from),
            _ => None,
        }
    }

    /// A hand with no question gets its waits, unless the asker seems to be after advice.
    fn unknown_question(&self, inquiry: &Inquiry) -> Option<Unread> {
        let weighs_the_table = inquiry.unread.iter().find(|unread| {
            matches!(unread.matter, Matter::Standing | Matter::Points | Matter::OtherHand)
        });
        let text = match weighs_the_table {
            Some(unread) => unread.text.clone(),
            None => self.modal.clone()?,
        };
        Some(Unread { matter: Matter::Question, text })
    }

    /// Someone who only tells of a discard that completes their hand wants to know if they can win.
    fn implied_question(&self, hand: &Hand) -> Option<Question> {
        let offered = self.tiles(Part::TheirDiscards).last()?.kind();
        (!hand.has_extra_tile() && solver::waits(hand).contains(offered)).then_some(Question::Why)
    }

    /// The question, now that the hand is known.
    fn fitted(&self, question: Option<Question>, hand: &Hand) -> Question {
        let must_cut = hand.has_extra_tile() && !solver::is_complete(hand);
        let speaks_of_winning =
            [Cue::Ron, Cue::Tsumo, Cue::CanWin, Cue::Furiten].into_iter().any(|cue| self.has(cue));
        match question {
            // A hand that has not drawn has no score, so it gets its waits and their values.
            Some(Question::Score) if !hand.has_extra_tile() && self.has(Cue::Tsumo) => {
                Question::Values
            }
            Some(Question::Score) if !hand.has_extra_tile() => Question::Waits,
            // Someone who has just drawn a winning tile has nothing to cut.
            Some(Question::Cut) if solver::is_complete(hand) && self.has(Cue::Drew) => {
                Question::Score
            }
            // "Why not 6p?"
            Some(Question::Why) if must_cut && !speaks_of_winning && self.has(Cue::Why) => {
                Question::Cut
            }
            // "Should I force honitsu?"
            Some(Question::Why) if !self.yaku.is_empty() && solver::shanten(hand) > 0 => {
                Question::Yaku
            }
            // A hand that is said to have won is told that it has not, and gets no advice.
            None if must_cut && self.has(Cue::Ron) => Question::Score,
            None if must_cut => Question::Cut,
            None if speaks_of_winning && hand.has_extra_tile() && hand.missing_groups() == 0 => {
                Question::Score
            }
            Some(question) => question,
            None => Question::Usual,
        }
    }

    /// Notes the tiles that the question is about. Those that the hand cannot use are unplaced.
    fn single_out(&self, inquiry: &mut Inquiry, claims: &[Claim], hand: &Hand) {
        if matches!(inquiry.question, Question::Call | Question::Kan) {
            let mut offered = tiles_of(claims, &[Part::ToCall, Part::ToKan]);
            offered.dedup_by_key(|tile| tile.kind());
            inquiry.about.extend(offered.first());
            // A second tile to call would be another question.
            for tile in offered.into_iter().skip(1).chain(tiles_of(claims, &[Part::ToCut])) {
                inquiry.unread.push(Unread { matter: Matter::Mention, text: tile.to_string() });
            }
            return;
        }
        let mut named = tiles_of(claims, &[Part::ToCut, Part::ToCall, Part::ToKan]);
        let is_held = !inquiry.unplaced.is_empty()
            && hand.counts().without(inquiry.unplaced.iter().map(|tile| tile.kind())).is_some();
        let is_guessed = !inquiry.unplaced.is_empty()
            && self.strays.are_guesses
            && self.strays.tiles.as_ref() == Some(&inquiry.unplaced)
            && inquiry.question == Question::Waits;
        if is_held && self.strays.are_shapes || is_guessed {
            // "The 2355p shape" only points into the hand, and a guess at its waits changes none.
            inquiry.unread.push(Unread { matter: Matter::Mention, text: self.strays.text.clone() });
            inquiry.unplaced.clear();
        } else if is_held
            && self.strays.are_choices
            && matches!(inquiry.question, Question::Cut | Question::Safety)
        {
            named.append(&mut inquiry.unplaced);
        }
        for tile in named {
            if hand.counts().get(tile.kind()) == 0 {
                inquiry.unplaced.push(tile);
            } else if inquiry.about.iter().all(|other| other.kind() != tile.kind()) {
                inquiry.about.push(tile);
            }
        }
    }

    /// What is still unread, now that `words` hold all that was understood.
    pub(super) fn unread_beside(&self, words: &Words, question: Question) -> Vec<Unread> {
        let mut unread = self.unread.clone();
        if !words.table.river.is_empty() {
            unread.retain(|it| it.matter != Matter::Furiten);
        }
        if let Some((_, written)) = &self.size
            && self.tells_a_hand()
        {
            unread.push(Unread { matter: Matter::Mention, text: written.clone() });
        }
        if words.scores.is_empty() && words.behind.is_none() && question != Question::Need {
            unread.extend(self.scores.unread());
        }
        // "I dealt in to his riichi with HAND" may mean that the riichi is the winner's.
        let is_own_win = self.has(Cue::Ron) || self.has(Cue::Tsumo) || self.has(Cue::Drew);
        if question == Question::Score && !self.in_riichi.is_empty() && !is_own_win {
            unread.push(unread_riichi());
        }
        unread
    }

    /// The words for all that lies outside the hand.
    pub(super) fn all_words(&self, claims: &[Claim], question: Question) -> Result<Words, Misread> {
        let (mut words, _) = self.words.clone()?;
        words.yaku.clone_from(&self.yaku);
        words.table.river.extend(tiles_of(claims, &[Part::OwnDiscards]));
        let closed_hands = match question == Question::Safety || self.has(Cue::Push) {
            true if self.denials.their_riichi => ClosedHands::Opponents,
            true => ClosedHands::InRiichi,
            false => ClosedHands::OnlySeen,
        };
        // The others' seats may follow from the asker's.
        if let Some(seat) = claims.iter().find(|claim| claim.part == Part::Key(Key::Seat)) {
            notation::add_tiles(&mut words, Key::Seat, seat.tiles.clone())?;
        }
        opponents::add_to(&mut words, claims, &self.in_riichi, self.dealer, closed_hands)?;
        for claim in claims {
            if claim.part == Part::Key(Key::Passed) && words.table.threats.len() > 1 {
                for threat in &mut words.table.threats {
                    threat.passed.extend(&claim.tiles);
                }
            } else if let Part::Key(key) = claim.part {
                notation::add_tiles(&mut words, key, claim.tiles.clone())?;
            }
        }
        self.scores.add_to(&mut words);
        // "Push or fold?" means that there is something to fold against.
        if self.has(Cue::Push) && !words.table.has_other_players() {
            words.table.threats.push(Threat::default());
        }
        Ok(words)
    }

    /// Adds the melds that the sentence tells of. A hand that was typed whole gives up their tiles.
    fn with_melds(&self, hand: &Hand) -> Result<Hand, Misread> {
        let mut concealed = hand.standing();
        let mut melds = hand.melds().to_vec();
        for claim in &self.claims {
            let Part::Meld(call) = claim.part else { continue };
            let told = opponents::meld(call, &claim.tiles)?;
            let mut tiles = told.tiles().to_vec();
            if hand.missing_groups() == 0 {
                for tile in &mut tiles {
                    *tile = take_from(&mut concealed, *tile).unwrap_or(*tile);
                }
            }
            melds.push(opponents::meld(Some(told.call()), &tiles)?);
        }
        Ok(Hand::new(concealed, melds, hand.drawn())?)
    }
}

/// A riichi that may be the asker's or another player's.
fn unread_riichi() -> Unread {
    Unread { matter: Matter::Circumstance, text: "riichi".to_owned() }
}

/// Takes the latest of others' discards as the tile to win on or to call, where one is wanted.
fn take_the_tile_on_offer(claims: &mut Vec<Claim>, question: Option<Question>, hand: &Hand) {
    let named = tiles_of(claims, &[Part::Winning, Part::Drawn, Part::ToCall, Part::ToKan]);
    let discards = claims.iter_mut().filter(|claim| claim.part == Part::TheirDiscards);
    let Some(latest) = discards.max_by_key(|claim| claim.is_on_offer) else { return };
    let part = match question {
        Some(Question::Why | Question::Score) if named.is_empty() && hand.drawn().is_none() => {
            Part::Winning
        }
        Some(Question::Call | Question::Kan) if named.is_empty() => Part::ToCall,
        _ => {
            // The same tile is not in their river as well.
            latest.tiles.pop_if(|tile| named.contains(tile));
            return;
        }
    };
    let offer = Claim { part, tiles: Vec::from_iter(latest.tiles.pop()), ..latest.clone() };
    claims.push(offer);
}

/// "I cut 2p", of a tile that is still in the hand, names a cut to judge and no earlier discard.
fn take_a_cut_just_made(claims: &mut [Claim], hand: &Hand) {
    for claim in claims {
        if let (Part::OwnDiscards, &[tile]) = (claim.part, &claim.tiles[..])
            && !claim.is_earlier
            && hand.has_extra_tile()
            && hand.counts().get(tile.kind()) > 0
        {
            claim.part = Part::ToCut;
        }
    }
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
