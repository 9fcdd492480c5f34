//! The inquiry of a sentence that has no hand: about a rule, the scores, a river, a size of win
//! or the bot.

use super::gist::Sentence;
use super::roles::parts::Part;
use super::tokens::cues::Cue;
use crate::inquiry::{Inquiry, Matter, Question, Subject, Unread};
use crate::mahjong::notation::{Misread, Style};
use crate::mahjong::{Tile, Words};
use crate::mistake::Mistake;
use crate::reading::rulings;
use crate::rulebook::Definable;

/// With more unknown words than this, a question that names a size of win is about a rule.
const MOST_PROSE_OF_A_SIZE: usize = 3;
/// A question of rules may name so many tiles, only to show what it means.
const MOST_TILES_OF_AN_EXAMPLE: usize = 3;
const HAN_OF_A_MANGAN: u8 = 5;

impl Sentence {
    /// `is_looked_up` says that the text came after `help`, so any term in it is asked about.
    pub fn without_a_hand(&self, is_looked_up: bool) -> Result<Inquiry, Mistake> {
        if let Some(inquiry) = self.about_standings()? {
            return Ok(inquiry);
        }
        let found = rulings::find(&self.folded);
        // Two terms may be all that a question of rules has, as in "chanta vs junchan".
        let is_a_definition =
            self.is_only_terms && (self.terms.len() == 1 || found.clear.is_none());
        if is_a_definition && !self.asks_for_points() {
            return Ok(self.in_the_rule_book(Subject::Terms(self.terms.clone())));
        }
        // Tiles against a river, and han and fu, are worked out unless there is more to the question.
        let has_figures =
            self.asks_about_a_river() || self.asks_if_a_tile_is_safe() || self.is_only_a_size();
        let mut nearest: Vec<Definable> = found.others.into_iter().map(Definable::Ruling).collect();
        if let Some(ruling) = found.clear.filter(|_| !has_figures && !self.asks_for_the_bot()) {
            nearest.insert(0, Definable::Ruling(ruling));
            let mut inquiry = self.in_the_rule_book(Subject::Terms(nearest));
            // A ruling is general, and says nothing of the asker's own tiles.
            if self.written_tiles().len() > MOST_TILES_OF_AN_EXAMPLE {
                let text = Style::SUITED.tiles(self.written_tiles());
                inquiry.unread.push(Unread { matter: Matter::Mention, text });
            }
            if let Some(span) = found.left_out {
                let text = String::from_iter(&self.written[span]);
                inquiry.unread.push(Unread { matter: Matter::Mention, text });
            }
            return Ok(inquiry);
        }
        if (has_figures || self.has(Cue::Safe) || self.has(Cue::Push) || nearest.is_empty())
            && let Some(inquiry) = self.about_safety()?
        {
            return Ok(inquiry);
        }
        if (has_figures || nearest.is_empty())
            && let Some(inquiry) = self.about_a_size()?
        {
            return Ok(inquiry);
        }
        Ok(self.in_the_rule_book(self.other_subject(is_looked_up, nearest)?))
    }

    /// `nearest` has the rulings to offer if the question is none that the bot knows.
    fn other_subject(
        &self,
        is_looked_up: bool,
        mut nearest: Vec<Definable>,
    ) -> Result<Subject, Mistake> {
        let names_tiles = self.claims.is_empty() && (1..=3).contains(&self.loose.len());
        let has_no_terms = self.terms.iter().all(|term| term.is_everyday());
        if self.has(Cue::Notation) {
            Ok(Subject::Notation)
        } else if self.asks_for_a_meaning && names_tiles && self.terms.is_empty() {
            Ok(Subject::TileNames(self.loose.clone()))
        } else if self.has(Cue::Practice) {
            Ok(Subject::Practice)
        } else if self.has(Cue::Newcomer) && self.question.is_none() && has_no_terms {
            Ok(Subject::Welcome)
        } else if is_looked_up && !self.terms.is_empty() && self.prose_words <= 1 {
            Ok(Subject::Terms(self.terms.clone()))
        } else if let Some(command) = self.command.filter(|_| self.is_about_the_bot()) {
            Ok(Subject::Command(command))
        } else if self.question == Some(Question::Score) && self.yaku.len() > 2 {
            // A list of yaku has no score without its hand.
            Err(Mistake::Win(Misread::Empty))
        } else {
            nearest.extend(self.terms.iter().filter(|term| !term.is_everyday()));
            Ok(Subject::Unknown(nearest))
        }
    }

    /// Whether a named tile is asked about. A ruling on safety in general would not answer that.
    fn asks_if_a_tile_is_safe(&self) -> bool {
        let is_about_a_term = self.tiles(Part::ToCut).is_empty()
            && self.in_riichi.is_empty()
            && self.terms.iter().any(|term| !term.is_everyday());
        self.question == Some(Question::Safety) && self.names_a_tile() && !is_about_a_term
    }

    fn written_tiles(&self) -> Vec<Tile> {
        let mut tiles = self.loose.clone();
        for claim in &self.claims {
            tiles.extend(&claim.tiles);
        }
        tiles
    }

    fn is_only_a_size(&self) -> bool {
        let has_fu = self.size.as_ref().is_some_and(|((_, fu), _)| fu.is_some());
        let needs_fu = self.size.as_ref().is_some_and(|((han, _), _)| *han < HAN_OF_A_MANGAN);
        let is_plain = self.prose_words <= MOST_PROSE_OF_A_SIZE
            && !(needs_fu && self.prose_words > 0)
            && self.yaku.is_empty()
            && !self.unread.iter().any(|unread| unread.matter.may_change_an_answer());
        self.asks_for_points() && (has_fu || is_plain)
    }

    /// Whether the sentence is about a rule or the scores, so that a few digits in it are no hand.
    pub(super) fn has_no_use_for_a_hand(&self) -> bool {
        let asks_about_tiles = matches!(self.question, Some(Question::Waits | Question::Cut));
        !asks_about_tiles
            && (self.question == Some(Question::Need)
                || rulings::find(&self.folded).clear.is_some())
    }

    fn asks_for_the_bot(&self) -> bool {
        self.has(Cue::Notation)
            || self.has(Cue::Practice)
            || self.has(Cue::Bot) && self.command.is_some()
    }

    /// Of all that is said beside such a subject, only the rule set bears on it.
    fn in_the_rule_book(&self, subject: Subject) -> Inquiry {
        let rules = self.words.as_ref().ok().and_then(|(words, _)| words.rules.clone());
        Inquiry::new(Question::Usual, subject, Words { rules, ..Words::default() })
    }

    fn about_standings(&self) -> Result<Option<Inquiry>, Mistake> {
        if self.question != Some(Question::Need) {
            return Ok(None);
        }
        let words = self.all_words(&self.claims, Question::Need).map_err(Mistake::Hand)?;
        if words.scores.is_empty() && words.behind.is_none() {
            return Ok(None);
        }
        let mut inquiry = Inquiry::new(Question::Need, Subject::Standings, words);
        inquiry.unread = self.unread_beside(&inquiry.words, Question::Need);
        if !self.strays.text.is_empty() {
            let text = self.strays.text.clone();
            inquiry.unread.push(Unread { matter: Matter::Circumstance, text });
        }
        Ok(Some(inquiry))
    }

    fn asks_for_points(&self) -> bool {
        self.size.is_some() && (self.question == Some(Question::Score) || !self.has_no_words())
    }

    fn has_no_words(&self) -> bool {
        self.words.as_ref().is_ok_and(|(words, _)| words.is_empty())
    }

    /// A command's name is a request for its help only if the sentence says nothing of the game.
    fn is_about_the_bot(&self) -> bool {
        let is_about_the_game = !self.claims.is_empty()
            || !self.loose.is_empty()
            || !self.has_no_words()
            || self.terms.iter().any(|term| !term.is_everyday());
        !is_about_the_game
            && self.unread.is_empty()
            && (self.question.is_none() || self.has(Cue::Bot))
    }

    fn about_safety(&self) -> Result<Option<Inquiry>, Mistake> {
        let named = self.tiles(Part::ToCut);
        // Beside the tiles that are asked about, any others play some part that was not understood.
        let (tiles, strays) =
            if named.is_empty() { (self.loose.clone(), &[][..]) } else { (named, &self.loose[..]) };
        let is_asked = self.question == Some(Question::Safety) || self.has(Cue::Push);
        if !is_asked || tiles.is_empty() && !self.asks_about_a_river() {
            return Ok(None);
        }
        let words = self.all_words(&self.claims, Question::Safety).map_err(Mistake::Hand)?;
        let mut inquiry = Inquiry::new(Question::Safety, Subject::Tiles(tiles), words);
        inquiry.unread = self.unread_beside(&inquiry.words, Question::Safety);
        for tile in strays {
            inquiry.unread.push(Unread { matter: Matter::Circumstance, text: tile.to_string() });
        }
        Ok(Some(inquiry))
    }

    fn about_a_size(&self) -> Result<Option<Inquiry>, Mistake> {
        let Some(((han, fu), _)) = self.size else { return Ok(None) };
        if !self.asks_for_points()
            || !self.loose.is_empty() && self.strays.tiles != Some(Vec::new())
        {
            return Ok(None);
        }
        let words = self.all_words(&self.claims, Question::Score).map_err(Mistake::Win)?;
        let mut inquiry = Inquiry::new(Question::Score, Subject::Size { han, fu }, words);
        inquiry.unread = self.unread_beside(&inquiry.words, Question::Score);
        inquiry.claimed.clone_from(&self.claimed);
        Ok(Some(inquiry))
    }
}
