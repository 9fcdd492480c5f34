//! Leaderboards, a page at a time.

use jiff::civil::Date;
use rusqlite::ToSql;

use super::players::read_player;
use super::{Records, Result};
use crate::id::ScopeId;
use crate::quiz::{BoardPage, Ranking};

const PAGE_SIZE: u32 = 10;

impl Records<'_> {
    pub fn by_rating(self, scope: ScopeId, page: u32) -> Result<BoardPage> {
        let rows =
            "SELECT *, CAST(round(rating) AS INTEGER) AS score, solved AS correct, answered AS tries
                    FROM players WHERE scope_id = ? AND answered > 0";
        self.board(rows, &[&scope], page)
    }

    pub fn by_week(self, scope: ScopeId, monday: Date, page: u32) -> Result<BoardPage> {
        let rows = "SELECT players.*, points AS score, weeks.solved AS correct, weeks.answered AS tries
                    FROM weeks JOIN players USING (scope_id, user_id) WHERE scope_id = ? AND monday = ?";
        self.board(rows, &[&scope, &monday.to_string()], page)
    }

    pub fn by_sprint(self, scope: ScopeId, page: u32) -> Result<BoardPage> {
        let rows = "SELECT *, best_sprint AS score, 0 AS correct, 0 AS tries
                    FROM players WHERE scope_id = ? AND best_sprint IS NOT NULL";
        self.board(rows, &[&scope], page)
    }

    /// The place on the sprint board that a best of `correct` has.
    pub fn sprint_place(self, scope: ScopeId, correct: u32) -> Result<u32> {
        let sql = "SELECT count(*) + 1 FROM players WHERE scope_id = ? AND best_sprint > ?";
        Ok(self.one(sql, (scope, correct), |row| row.get(0))?.unwrap_or(1))
    }

    /// A page past the end gives the last one.
    fn board(self, rows: &'static str, params: &[&dyn ToSql], page: u32) -> Result<BoardPage> {
        let count: Option<u32> =
            self.one(&format!("SELECT count(*) FROM ({rows})"), params, |row| row.get(0))?;
        let pages = count.unwrap_or(0).div_ceil(PAGE_SIZE).max(1);
        let page = page.clamp(1, pages);
        let sql = format!(
            "SELECT *, rank() OVER (ORDER BY score DESC) AS place FROM ({rows})
             ORDER BY place, correct DESC, user_id LIMIT {PAGE_SIZE} OFFSET ?"
        );
        let offset = (page - 1) * PAGE_SIZE;
        let rankings = self.all(&sql, &[params, &[&offset]].concat()[..], |row| {
            let record = (row.get("correct")?, row.get("tries")?);
            Ok(Ranking {
                place: row.get("place")?,
                player: read_player(row)?,
                score: row.get("score")?,
                record,
            })
        })?;
        Ok(BoardPage { rankings, page, pages })
    }
}
