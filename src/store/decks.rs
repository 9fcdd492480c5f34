//! Decks, and their cards.

use rusqlite::{Row, params};

use super::columns::{Json, legible, read_problem};
use super::rules::RuleSetRecord;
use super::{PlayerKey, Records, Result};
use crate::id::{ScopeId, UserId};
use crate::quiz::{Card, Deck, DeckName};

const DECKS: &str = "SELECT deck, user_id, name, from_review,
        (SELECT count(*) FROM cards WHERE cards.scope_id = decks.scope_id AND cards.deck = decks.deck)
    FROM decks JOIN players USING (scope_id, user_id) WHERE scope_id = ?";

/// An SQL condition for card number `?3`, counted from 1, in deck `?2` of scope `?1`.
const NUMBERED_CARD: &str = "scope_id = ?1 AND deck = ?2 AND place = (
    SELECT place FROM cards WHERE scope_id = ?1 AND deck = ?2 ORDER BY place LIMIT 1 OFFSET ?3 - 1)";

fn read_deck(row: &Row) -> rusqlite::Result<Deck> {
    let (name, author, author_name, is_from_review, cards) = row.try_into()?;
    Ok(Deck {
        name: legible(String::as_str(&name).parse().ok())?,
        author,
        author_name,
        cards,
        is_from_review,
    })
}

impl Records<'_> {
    pub fn decks(self, scope: ScopeId) -> Result<Vec<Deck>> {
        self.all(&format!("{DECKS} ORDER BY deck"), [scope], read_deck)
    }

    pub fn deck(self, scope: ScopeId, name: &DeckName) -> Result<Option<Deck>> {
        self.one(&format!("{DECKS} AND deck = ?"), (scope, name), read_deck)
    }

    /// Returns up to `most` of a deck's cards, starting at number `first`, counted from 1.
    pub fn cards(
        self,
        scope: ScopeId,
        name: &DeckName,
        first: u32,
        most: u32,
    ) -> Result<Vec<Card>> {
        let sql = "SELECT topic, hand, rules, note FROM cards WHERE scope_id = ? AND deck = ?
                   ORDER BY place LIMIT ? OFFSET ? - 1";
        self.all(sql, (scope, name, most, first), |row| {
            Ok(Card { problem: read_problem(row)?, note: row.get("note")? })
        })
    }

    /// Appends cards to a deck. A deck that does not exist is created, and belongs to `author`.
    pub fn add_cards(self, author: PlayerKey, name: &DeckName, cards: &[Card]) -> Result<()> {
        let sql = "INSERT INTO decks (scope_id, deck, user_id) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET from_review = 0";
        self.run(sql, (author.scope, name, author.user))?;
        let sql = "INSERT INTO cards (scope_id, deck, place, topic, hand, rules, note)
                   SELECT ?1, ?2, coalesce(max(place), 0) + 1, ?3, ?4, ?5, ?6
                   FROM cards WHERE scope_id = ?1 AND deck = ?2";
        for Card { problem, note } in cards {
            let topic = problem.topic().into_str();
            let rules = problem.named_rules().map(RuleSetRecord::of).map(Json);
            let hand = problem.clone().written_by(author.user).stored();
            self.run(sql, params![author.scope, name, topic, hand, rules, note])?;
        }
        Ok(())
    }

    /// Replaces the note of the card with this number, counted from 1.
    pub fn save_note(self, scope: ScopeId, name: &DeckName, number: u32, note: &str) -> Result<()> {
        let sql = format!("UPDATE cards SET note = ?4 WHERE {NUMBERED_CARD}");
        self.run(&sql, (scope, name, number, note))
    }

    /// Returns every deck that the user has made, in any scope.
    pub fn decks_by(self, author: UserId) -> Result<Vec<(ScopeId, DeckName)>> {
        self.all("SELECT scope_id, deck FROM decks WHERE user_id = ?", [author], |row| {
            Ok((row.get(0)?, legible(row.get_ref(1)?.as_str()?.parse().ok())?))
        })
    }

    pub fn mark_from_review(self, scope: ScopeId, name: &DeckName) -> Result<()> {
        self.run("UPDATE decks SET from_review = 1 WHERE scope_id = ? AND deck = ?", (scope, name))
    }

    pub fn delete_card(self, scope: ScopeId, name: &DeckName, number: u32) -> Result<()> {
        self.run(&format!("DELETE FROM cards WHERE {NUMBERED_CARD}"), (scope, name, number))
    }

    pub fn delete_deck(self, scope: ScopeId, name: &DeckName) -> Result<()> {
        self.run("DELETE FROM decks WHERE scope_id = ? AND deck = ?", (scope, name))
    }
}
