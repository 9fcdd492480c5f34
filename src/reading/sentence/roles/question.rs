//! Decides what a sentence asks.

use super::parts::{Claim, Part};
use crate::inquiry::Question;
use crate::reading::sentence::tokens::cues::Cue;
use crate::reading::sentence::tokens::grammar::Tokens;
use crate::reading::sentence::tokens::token::{Meaning, Token};

/// The first question that the cues fit, from the most particular to the least.
pub fn asked(tokens: &Tokens, claims: &[Claim]) -> Option<Question> {
    let clues = Clues { tokens, claims };
    if clues.asks_to_kan() {
        Some(Question::Kan)
    } else if tokens.has(Cue::Push) && !clues.asks_to_riichi() && !clues.asks_to_call() {
        Some(Question::Cut)
    } else if clues.asks_for_safety() {
        Some(Question::Safety)
    } else if clues.asks_to_call() {
        Some(Question::Call)
    } else if clues.asks_which_yaku() {
        Some(Question::Yaku)
    } else if clues.asks_to_riichi() && !clues.is_refused(Cue::Ron) {
        Some(Question::Dama)
    } else if clues.asks_why_not() {
        Some(Question::Why)
    } else if clues.asks_to_cut() {
        Some(Question::Cut)
    } else if tokens.asks_for_points() {
        Some(Question::Score)
    } else if clues.wonders_about_a_win() {
        Some(Question::Why)
    } else if tokens.has(Cue::Waits) {
        Some(Question::Waits)
    } else {
        clues.hinted_question()
    }
}

struct Clues<'a> {
    tokens: &'a Tokens,
    claims: &'a [Claim],
}

impl Clues<'_> {
    fn asks_to_kan(&self) -> bool {
        let is_asked = self.tokens.is_asked(Cue::Kan) || self.tokens.is_asked(Cue::Ankan);
        let is_in_doubt = (self.tokens.has(Cue::Kan) || self.tokens.has(Cue::Ankan))
            && self.tokens.has(Cue::Legal)
            && self.tokens.own(Cue::Riichi).next().is_some();
        self.has_part(Part::ToKan) || is_in_doubt || is_asked && !self.tokens.asks_for_points()
    }

    fn asks_for_safety(&self) -> bool {
        self.tokens.has(Cue::Safe) || self.has_part(Part::ToCut) && self.is_against_riichi()
    }

    fn asks_to_call(&self) -> bool {
        if self.has_part(Part::ToCall) {
            return true;
        }
        let has_a_bare_call = [Cue::Chi, Cue::Pon, Cue::Call].into_iter().any(|cue| {
            let answers_a_discard = self.has_part(Part::TheirDiscards) && self.opens_a_clause(cue);
            (self.tokens.is_asked(cue) || answers_a_discard) && self.is_unclaimed(cue)
        });
        // In "should I call riichi?", nothing is called.
        has_a_bare_call && self.tokens.own(Cue::Riichi).next().is_none()
    }

    fn asks_which_yaku(&self) -> bool {
        let tokens = self.tokens;
        // "Going for seven pairs, what do I cut?" has chosen its yaku.
        let has_chosen = self.names_a_yaku() && self.asks_to_cut();
        !has_chosen
            && !tokens.has(Cue::Why)
            && tokens.places(Cue::WhichYaku).any(|at| !tokens.is_about_them(at))
    }

    fn asks_why_not(&self) -> bool {
        self.tokens.has(Cue::CanWin) && !self.asks_to_cut()
            || self.is_refused(Cue::Ron)
            || self.is_refused(Cue::Tsumo)
            || self.names_a_yaku() && self.tokens.has(Cue::Why) && !self.asks_to_cut()
    }

    fn asks_to_riichi(&self) -> bool {
        let tokens = self.tokens;
        // In "what is it worth if I riichi and ron 7s?", the riichi is one of the circumstances.
        if self.has_part(Part::Winning) && !tokens.has(Cue::Dama) {
            return false;
        }
        tokens.is_asked(Cue::Dama)
            || tokens.own(Cue::Riichi).any(|at| tokens.is_hypothetical(at) || tokens.has(Cue::Dama))
    }

    fn asks_to_cut(&self) -> bool {
        self.tokens.has(Cue::Cut)
            || self.has_part(Part::ToCut) && !self.tokens.has(Cue::Waits)
            || self.tokens.places(Cue::Discard).any(|at| self.is_a_cut_to_make(at))
    }

    /// In "can it win on a discard?", the word at `at` is another player's tile, and no choice.
    fn is_a_cut_to_make(&self, at: usize) -> bool {
        let tokens = self.tokens;
        let is_won_on =
            tokens[..at].last().is_some_and(|before| before.is(Cue::Ron)) && !tokens[at].is_claimed;
        let is_open = !tokens[at].is_claimed && !tokens[at].is(Cue::Past);
        !is_won_on && (is_open || tokens.is_hypothetical(at))
    }

    fn wonders_about_a_win(&self) -> bool {
        self.names_a_yaku() && !self.tokens.has(Cue::Waits)
            || self.tokens.has(Cue::Why)
            || self.tokens.is_asked(Cue::Ron)
                && (self.has_part(Part::Winning) || !self.tokens.has(Cue::Waits))
    }

    /// What a sentence that asks nothing outright is most likely after.
    fn hinted_question(&self) -> Option<Question> {
        let speaks_of_winning = self.tokens.has(Cue::Ron) || self.tokens.has(Cue::Tsumo);
        let tells_of_discards =
            self.has_part(Part::TheirDiscards) || self.has_part(Part::OwnDiscards);
        if speaks_of_winning && tells_of_discards {
            Some(Question::Why)
        } else if !speaks_of_winning && (self.is_unclaimed(Cue::Dama) || self.proposes_riichi()) {
            Some(Question::Dama)
        } else if self.is_unclaimed(Cue::Kan) && !speaks_of_winning {
            Some(Question::Kan)
        } else if self.is_against_riichi() {
            Some(Question::Safety)
        } else {
            None
        }
    }

    /// True of "riichi with HAND?", where the word opens its clause and no win is told.
    fn proposes_riichi(&self) -> bool {
        let tokens = self.tokens;
        !self.has_part(Part::Winning)
            && tokens
                .own(Cue::Riichi)
                .any(|at| tokens.clause(at).start == at && !tokens[at].is(Cue::Past))
    }

    fn opens_a_clause(&self, cue: Cue) -> bool {
        self.tokens.places(cue).any(|at| self.tokens.clause(at).start == at)
    }

    fn has_part(&self, part: Part) -> bool {
        self.claims.iter().any(|claim| claim.part == part)
    }

    fn is_against_riichi(&self) -> bool {
        self.tokens.their_riichis().next().is_some()
    }

    fn names_a_yaku(&self) -> bool {
        (0..self.tokens.len()).any(|at| {
            matches!(self.tokens[at].meaning, Meaning::Yaku(_))
                && !self.tokens.is_about_their_hand(at)
        })
    }

    /// Whether `cue` stands anywhere without tiles, and not in the past.
    fn is_unclaimed(&self, cue: Cue) -> bool {
        self.tokens.iter().any(|token| token.is(cue) && !token.is_claimed && !token.is(Cue::Past))
    }

    /// Whether `cue` stands in a clause with a "not" that is about its verb.
    fn is_refused(&self, cue: Cue) -> bool {
        for at in self.tokens.places(cue) {
            for place in self.tokens.clause(at) {
                let next = self.tokens.get(place + 1);
                if self.tokens[place].is(Cue::Not) && !next.is_some_and(is_a_circumstance) {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether a "not" before this token is one like that of "no ippatsu".
fn is_a_circumstance(token: &Token) -> bool {
    token.is_adjacent
        && (matches!(token.meaning, Meaning::Word(_)) || token.is_any(&[Cue::Riichi, Cue::Dora]))
}
