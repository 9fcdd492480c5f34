//! Moves unreadable games and private runs to the `set_aside` table, so they do not block the rest.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Params, Row};

use super::columns::Millis;
use super::{Records, Result};
use crate::id::UserId;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A table whose rows hold JSON in a `state` column, and the function that reads a row.
pub(super) struct Stateful<T> {
    pub name: &'static str,
    /// The column that names the row's player, or `NULL`.
    pub player: &'static str,
    pub read: fn(&Row) -> rusqlite::Result<T>,
}

impl Records<'_> {
    /// Returns the readable rows that match `filter`. Inside a transaction, unreadable rows are
    /// also moved to `set_aside`.
    pub(super) fn legible_rows<T>(
        self,
        table: &Stateful<T>,
        filter: &str,
        params: impl Params,
    ) -> Result<Vec<T>> {
        let Stateful { name, read, .. } = table;
        let sql = format!("SELECT *, CAST(state AS BLOB) AS bytes FROM {name} WHERE {filter}");
        let rows = self.all(&sql, params, |row| match read(row) {
            Ok(value) => Ok(Ok(value)),
            Err(_) => row.get::<_, Vec<u8>>("bytes").map(Err),
        })?;
        let mut legible = Vec::new();
        for row in rows {
            match row {
                Ok(value) => legible.push(value),
                Err(_) if self.0.is_autocommit() => {}
                Err(state) => self.set_aside(table, &state)?,
            }
        }
        Ok(legible)
    }

    fn set_aside<T>(self, table: &Stateful<T>, state: &[u8]) -> Result<()> {
        let Stateful { name, player, .. } = table;
        tracing::warn!("a row of `{name}` cannot be read, and is set aside; run `machi doctor`");
        let same = format!("FROM {name} WHERE CAST(state AS BLOB) = ?");
        let copy = format!(
            "INSERT INTO set_aside (scope_id, channel_id, origin, user_id, state, set_aside_at)
             SELECT scope_id, channel_id, '{name}', {player}, state, 1000 * unixepoch() {same}"
        );
        self.run(&copy, [state])?;
        self.run(&format!("DELETE {same}"), [state])
    }

    /// Counts the rows that have been set aside. A database of format 1 has no such table.
    pub(super) fn count_set_aside(self) -> Result<u32> {
        if !self.0.table_exists(None, "set_aside")? {
            return Ok(0);
        }
        Ok(self.one("SELECT count(*) FROM set_aside", [], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn purge_set_aside(self, now: Timestamp) -> Result<()> {
        self.run("DELETE FROM set_aside WHERE set_aside_at < ?", [Millis(now - KEPT_FOR)])
    }

    /// Deletes every set-aside row that mentions the user. The whole row goes, since the user
    /// cannot be edited out of a state that cannot be parsed.
    pub(super) fn forget_set_aside(self, user: UserId) -> Result<()> {
        self.run(
            "DELETE FROM set_aside WHERE user_id = ? OR instr(state, ?)",
            (user, user.to_string()),
        )
    }
}
