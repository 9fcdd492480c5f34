//! Games and private runs in progress. Timers are rebuilt from their `due_at`.

use jiff::Timestamp;
use rusqlite::Row;

use super::columns::{Json, Millis};
use super::{PlayerKey, Records, Result};
use crate::config::Language;
use crate::id::{ChannelId, ScopeId};
use crate::quiz::{Game, Solo};

/// Whose games a process runs. `machi chat` may share the file with a running bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Realm {
    Discord,
    Terminal,
}

impl Realm {
    pub fn holds(self, scope: ScopeId) -> bool {
        (scope == ScopeId::TERMINAL) == (self == Self::Terminal)
    }
}

/// A game, and where it is played.
#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub scope: ScopeId,
    pub channel: ChannelId,
    pub language: Language,
    pub game: Game,
}

/// A private run, and where it was last played.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub player: PlayerKey,
    pub channel: ChannelId,
    pub language: Language,
    pub solo: Solo,
}

fn read_table(row: &Row) -> rusqlite::Result<Table> {
    let Json(game) = row.get("state")?;
    Ok(Table {
        scope: row.get("scope_id")?,
        channel: row.get("channel_id")?,
        language: row.get("language")?,
        game,
    })
}

fn read_seat(row: &Row) -> rusqlite::Result<Seat> {
    let player = PlayerKey { scope: row.get("scope_id")?, user: row.get("user_id")? };
    let Json(solo) = row.get("state")?;
    Ok(Seat { player, channel: row.get("channel_id")?, language: row.get("language")?, solo })
}

impl Records<'_> {
    pub fn table(self, channel: ChannelId) -> Result<Option<Table>> {
        self.one("SELECT * FROM games WHERE channel_id = ?", [channel], read_table)
    }

    pub fn tables_in(self, scope: ScopeId) -> Result<Vec<Table>> {
        self.all("SELECT * FROM games WHERE scope_id = ?", [scope], read_table)
    }

    pub fn tables(self) -> Result<Vec<Table>> {
        self.all("SELECT * FROM games", [], read_table)
    }

    pub fn tables_due(self, realm: Realm, now: Timestamp) -> Result<Vec<Table>> {
        let sql = "SELECT * FROM games WHERE due_at <= ? AND (scope_id = 0) = ? ORDER BY due_at";
        self.all(sql, (Millis(now), realm == Realm::Terminal), read_table)
    }

    /// Saves the game, or deletes it if it is over.
    pub fn save_table(self, Table { scope, channel, language, game }: &Table) -> Result<()> {
        match game.due() {
            Some(due) => self.run(
                "REPLACE INTO games VALUES (?, ?, ?, ?, ?)",
                (channel, scope, language.code(), Json(game), Millis(due)),
            ),
            None => self.run("DELETE FROM games WHERE channel_id = ?", [channel]),
        }
    }

    pub fn seats(self, player: PlayerKey) -> Result<Vec<Seat>> {
        self.all(
            "SELECT * FROM solos WHERE scope_id = ? AND user_id = ?",
            (player.scope, player.user),
            read_seat,
        )
    }

    pub fn seats_due(self, realm: Realm, now: Timestamp) -> Result<Vec<Seat>> {
        let sql = "SELECT * FROM solos WHERE due_at <= ? AND (scope_id = 0) = ? ORDER BY due_at";
        self.all(sql, (Millis(now), realm == Realm::Terminal), read_seat)
    }

    /// The open hand that the player saw last, unless the channel has had a question since.
    pub fn seat_in_front(self, player: PlayerKey, channel: ChannelId) -> Result<Option<Seat>> {
        let sql = "SELECT * FROM solos WHERE scope_id = ? AND user_id = ? AND channel_id = ? AND in_front";
        self.one(sql, (player.scope, player.user, channel), read_seat)
    }

    pub fn put_seats_behind(self, channel: ChannelId) -> Result<()> {
        self.run("UPDATE solos SET in_front = 0 WHERE channel_id = ? AND in_front", [channel])
    }

    /// A run that is saved with an open hand comes to the front.
    pub fn save_seat(self, Seat { player, channel, language, solo }: &Seat) -> Result<()> {
        let PlayerKey { scope, user } = player;
        if solo.is_open {
            self.run(
                "UPDATE solos SET in_front = 0 WHERE scope_id = ? AND user_id = ?",
                (scope, user),
            )?;
        }
        let (mode, due) = (solo.mode().key(), solo.due().map(Millis));
        let values = (scope, user, mode, channel, language.code(), Json(solo), solo.is_open, due);
        self.run("REPLACE INTO solos VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)
    }

    /// When a game or a private run next needs the clock.
    pub fn next_due(self, realm: Realm) -> Result<Option<Timestamp>> {
        let sql = "SELECT due_at FROM games WHERE (scope_id = 0) = ?1 UNION ALL
                   SELECT due_at FROM solos WHERE (scope_id = 0) = ?1 AND due_at IS NOT NULL
                   ORDER BY due_at LIMIT 1";
        self.one(sql, [realm == Realm::Terminal], |row| Ok(row.get::<_, Millis>(0)?.0))
    }
}
