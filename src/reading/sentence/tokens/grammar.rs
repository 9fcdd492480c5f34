//! The little grammar that cues need: clauses, subjects, denials and modals.

use std::ops::{Deref, DerefMut, Range};

use super::cues::Cue;
use super::token::{Meaning, Player, Token};
use crate::mahjong::notation::{Key, Measure, Symbol, Value, Word};

/// A clause is followed for so many tokens each way, which keeps the cost of a long text linear.
const LONGEST_REACH: usize = 60;

const VERBS: [Cue; 10] = [
    Cue::Kan,
    Cue::Ankan,
    Cue::Discard,
    Cue::Discarded,
    Cue::Ron,
    Cue::Tsumo,
    Cue::Chi,
    Cue::Pon,
    Cue::Call,
    Cue::Riichi,
];

/// A sentence's tokens, in order. A token's *place* is its index here.
#[derive(Debug)]
pub struct Tokens(pub Vec<Token>);

impl Tokens {
    /// The places around `at` that no punctuation parts from it.
    pub fn clause(&self, at: usize) -> Range<usize> {
        self.clause_within(at, LONGEST_REACH)
    }

    /// As much of the clause as lies within `reach` places of `at`.
    pub fn clause_within(&self, at: usize, reach: usize) -> Range<usize> {
        let (first, last) = (at.saturating_sub(reach), self.len().min(at + reach));
        let mark_before = self[first..at].iter().rposition(Token::is_punctuation);
        let mark_after = self[at..last].iter().position(Token::is_punctuation);
        mark_before.map_or(first, |mark| first + mark + 1)
            ..mark_after.map_or(last, |mark| at + mark)
    }

    pub fn clause_has(&self, at: usize, cues: &[Cue]) -> bool {
        self[self.clause(at)].iter().any(|token| token.is_any(cues))
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.iter().any(|token| token.is(cue))
    }

    pub fn places(&self, cue: Cue) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |&at| self[at].is(cue))
    }

    /// Whether the token at `at` is `cue`, and follows the one before it directly.
    pub fn is_joined(&self, at: usize, cue: Cue) -> bool {
        self.get(at).is_some_and(|token| token.is(cue) && token.is_adjacent)
    }

    /// Who the verb at `at` is about: [`Cue::Me`] or [`Cue::Them`], whichever is last before it in
    /// its clause, or else first after it and with no verb of their own.
    pub fn subject(&self, at: usize) -> Option<Cue> {
        if let Some(subject) = self.agent(at).or(self.subject_before(at)) {
            return Some(subject);
        }
        let later = (at..self.clause(at).end).find(|&place| person(&self[place]).is_some())?;
        let is_a_new_start = self[at].is(Cue::Riichi)
            && self[later].player.is_some()
            && self.is_joined(later + 1, Cue::Participle);
        if is_a_new_start { None } else { person(&self[later]) }
    }

    /// Who follows a passive verb, as in "the 7p that I need were cut by toimen".
    pub fn agent(&self, at: usize) -> Option<Cue> {
        let is_passive = self[at].is_any(&[Cue::Participle, Cue::Offered]);
        if is_passive && self.is_joined(at + 1, Cue::From) {
            person(self.get(at + 2)?)
        } else {
            None
        }
    }

    pub fn is_about_them(&self, at: usize) -> bool {
        self.subject(at) == Some(Cue::Them)
    }

    /// The places of each riichi that another player is said to be in.
    pub fn their_riichis(&self) -> impl Iterator<Item = usize> {
        self.places(Cue::Riichi).filter(|&at| self.is_about_them(at) && !self.is_denied(at))
    }

    /// The places at which `cue` is said of the asker, or of nobody.
    pub fn own(&self, cue: Cue) -> impl Iterator<Item = usize> {
        self.places(cue).filter(|&at| !self.is_about_them(at) && !self.is_denied(at))
    }

    /// The opponent who was last named at or before `at`, and whom a "he" there would mean. Failing
    /// that, the one who is named later in the clause.
    pub fn opponent(&self, at: usize) -> Option<Player> {
        let clause = self.clause(at);
        let named_before = self[clause.start..=at].iter().any(|token| token.is(Cue::Them));
        let later = self[at..clause.end].iter().find_map(|token| token.player);
        let earlier = self[..=at].iter().rev().find_map(|token| token.player);
        if named_before { earlier } else { later.or(earlier) }
    }

    /// Like [`Self::subject`], for a person who is named before the verb.
    pub fn subject_before(&self, at: usize) -> Option<Cue> {
        last_person(&self[self.clause(at).start..=at])
    }

    /// Like [`Self::subject_before`], but a subject carries over commas, as in "he has pon 555z,
    /// chi 123p". It does not carry past a hand.
    pub fn carried_subject(&self, at: usize) -> Option<Cue> {
        let start = self[..at].iter().rposition(ends_a_subject).map_or(0, |end| end + 1);
        last_person(&self[start..=at])
    }

    /// Whether the subject of the verb at `at` may be a word that is not known, as in "bob threw 3s".
    pub fn may_be_a_strangers(&self, at: usize) -> bool {
        if self.subject_before(at).is_some() {
            return false;
        }
        for place in self.clause(at).start..=at {
            let token = &self[place];
            // English puts a subject straight before its verb, and Japanese marks it.
            let would_be_the_subject = token.is(Cue::Subject) || place == at;
            if token.follows_a_stranger && would_be_the_subject {
                return true;
            }
        }
        false
    }

    /// Whether the word at `at` describes another player's hand, as in "he has 3 dora".
    pub fn is_about_their_hand(&self, at: usize) -> bool {
        let is_of_the_table = match self[at].meaning {
            Meaning::Word(lexeme) => !matches!(
                lexeme.symbol,
                Symbol::Word(
                    Word::Flag(_)
                        | Word::Keyed(Key::Dora | Key::Ura | Key::Aka | Key::Kita, Value::Count(_))
                )
            ),
            _ => false,
        };
        let clause = self.clause(at);
        // After "he cut 1s", the words go back to the asker's win on it.
        let since_subject =
            self[clause.start..at].iter().rev().take_while(|token| !token.is(Cue::Them));
        let has_moved_on = since_subject.into_iter().any(|token| token.tiles().is_some());
        let is_a_dealers_price = self.asks_for_points() && !self.has(Cue::Me);
        !is_of_the_table
            && !has_moved_on
            && !is_a_dealers_price
            && self.subject_before(at) == Some(Cue::Them)
    }

    /// The name of a limit alone, as in "what is a mangan?", asks for no points.
    pub fn asks_for_points(&self) -> bool {
        self.iter().any(|token| match &token.meaning {
            Meaning::Size(figure) => figure.measure != Measure::Limit,
            _ => token.is(Cue::Points),
        })
    }

    /// Whether the word at `at` is denied, as in "didn't riichi", "no dora or ippatsu" and `一発なし`.
    pub fn is_denied(&self, at: usize) -> bool {
        let after = if self.is_joined(at + 1, Cue::Link) { at + 2 } else { at + 1 };
        if self[at].is(Cue::NotAfter) || self.is_joined(after, Cue::NotAfter) {
            return true;
        }
        let mut start = at;
        while start >= 2 && self[start - 1].is(Cue::Or) {
            start -= 2;
        }
        for token in self[..start].iter().rev() {
            // In "I don't have 1s in my discards", the denial reaches past the tiles and their owner.
            let is_passed_over = token.is(Cue::Has)
                || self[at].is(Cue::Discarded)
                    && (token.is_any(&[Cue::Me, Cue::Them]) || token.tiles().is_some());
            if !is_passed_over {
                return token.is(Cue::Not) && !token.is(Cue::Modal);
            }
        }
        false
    }

    /// Whether the verb at `at` is asked about, and not told. A modal governs the nearest verb: the
    /// next one in English, and the one before it in Japanese.
    pub fn is_hypothetical(&self, at: usize) -> bool {
        if self[at].is(Cue::Past) {
            return false;
        }
        let clause = self.clause(at);
        if self[at..clause.end].iter().take(2).any(|token| token.is(Cue::Modal)) {
            return true;
        }
        for token in self[clause.start..at].iter().rev() {
            if token.is_any(&[Cue::Modal, Cue::Wish]) {
                return true;
            }
            if token.is_any(&VERBS) {
                return false;
            }
        }
        false
    }

    /// Whether `cue` is asked about anywhere.
    pub fn is_asked(&self, cue: Cue) -> bool {
        self.places(cue).any(|at| self.is_hypothetical(at))
    }
}

fn person(token: &Token) -> Option<Cue> {
    [Cue::Them, Cue::Me].into_iter().find(|&cue| token.is(cue))
}

fn last_person(tokens: &[Token]) -> Option<Cue> {
    tokens.iter().rev().find_map(person)
}

fn ends_a_subject(token: &Token) -> bool {
    matches!(token.meaning, Meaning::Stop) || token.is_a_hand()
}

impl Deref for Tokens {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        &self.0
    }
}

impl DerefMut for Tokens {
    fn deref_mut(&mut self) -> &mut [Token] {
        &mut self.0
    }
}
