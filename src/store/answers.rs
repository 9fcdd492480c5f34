//! Answers, and the running totals that are kept beside them.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use rusqlite::params;

use super::columns::{Json, Millis, legible, read_problem};
use super::rules::RuleSetRecord;
use super::{PlayerKey, Records, Result};
use crate::id::{ScopeId, SessionId, UserId};
use crate::quiz::{Attempt, Entry, MissedHand, Mode, Problem, Puzzle, ThemeTally, Topic};

/// The details of a question that are stored with each answer to it.
#[derive(Clone, Copy)]
pub(crate) struct Asked<'a> {
    pub scope: ScopeId,
    pub mode: Mode,
    pub session: SessionId,
    pub round: u32,
    pub puzzle: &'a Puzzle,
    /// The time allowed, or `None` if the question has no clock.
    pub time_limit: Option<SignedDuration>,
    pub is_hinted: bool,
}

impl Records<'_> {
    /// Saves the answer, in place of any earlier one by that player to that question.
    pub fn save_answer(self, asked: Asked, entry: &Entry, now: Timestamp) -> Result<()> {
        let values = params![
            asked.scope,
            entry.user,
            asked.mode.into_str(),
            asked.session,
            asked.round,
            asked.puzzle.problem.stored(),
            entry.answer.to_string(),
            entry.correct,
            entry.millis,
            entry.points,
            Millis(now),
            asked.puzzle.problem.named_rules().map(RuleSetRecord::of).map(Json),
            asked.puzzle.problem.topic().into_str(),
            asked.puzzle.difficulty,
            asked.time_limit.map(|limit| limit.as_millis() as i64),
            asked.is_hinted,
        ];
        let sql = "REPLACE INTO answers (scope_id, user_id, mode, session_id, round, hand, answer, correct,
                       millis, points, answered_at, rules, topic, difficulty, limit_millis, hinted)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, values)
    }

    pub fn save_rating_after(self, asked: Asked, user: UserId, rating: i64) -> Result<()> {
        let sql =
            "UPDATE answers SET rating = ? WHERE session_id = ? AND round = ? AND user_id = ?";
        self.run(sql, (rating, asked.session, asked.round, user))
    }

    /// Returns a player's answer to a question, and how many milliseconds it took.
    pub fn answer(
        self,
        session: SessionId,
        round: u32,
        user: UserId,
    ) -> Result<Option<(Attempt, u32)>> {
        let sql = "SELECT topic, hand, rules, answer, millis FROM answers
                   WHERE session_id = ? AND round = ? AND user_id = ?";
        self.one(sql, (session, round, user), |row| {
            let attempt = Attempt::read(read_problem(row)?, row.get_ref("answer")?.as_str()?);
            Ok((legible(attempt)?, row.get("millis")?))
        })
    }

    /// Returns the rounds of a quiz that the most players got wrong, the worst first.
    pub fn most_missed(self, scope: ScopeId, quiz: SessionId) -> Result<Vec<MissedHand>> {
        let sql = "SELECT round, topic, hand, rules, sum(NOT correct) AS missed, count(*) AS answered
                   FROM answers WHERE session_id = ? AND +scope_id = ? GROUP BY round HAVING missed > 0
                   ORDER BY missed DESC, answered, round LIMIT ?";
        self.all(sql, (quiz, scope, MissedHand::MOST), |row| {
            Ok(MissedHand {
                round: row.get("round")?,
                problem: read_problem(row)?,
                missed: row.get("missed")?,
                answered: row.get("answered")?,
            })
        })
    }

    pub fn count_theme(self, key: PlayerKey, theme: &str, correct: bool) -> Result<()> {
        let sql = "INSERT INTO shapes (scope_id, user_id, shape, answered, solved) VALUES (?1, ?2, ?3, 1, ?4)
                   ON CONFLICT DO UPDATE SET answered = answered + 1, solved = solved + ?4";
        self.run(sql, (key.scope, key.user, theme, correct))
    }

    pub fn count_week(
        self,
        key: PlayerKey,
        monday: Date,
        points: u32,
        correct: bool,
    ) -> Result<()> {
        let sql = "INSERT INTO weeks (scope_id, user_id, monday, points, answered, solved)
                   VALUES (?1, ?2, ?3, ?4, 1, ?5) ON CONFLICT DO UPDATE
                   SET points = points + ?4, answered = answered + 1, solved = solved + ?5";
        self.run(sql, (key.scope, key.user, monday.to_string(), points, correct))
    }

    /// Returns the player's results by theme, weakest first. One miss is little evidence, so the
    /// ordering adds one right and one wrong answer to each theme.
    pub fn theme_tallies(self, key: PlayerKey, most: u32) -> Result<Vec<ThemeTally>> {
        let sql = "SELECT shape, answered, solved FROM shapes WHERE scope_id = ? AND user_id = ?
                   ORDER BY solved = answered, (solved + 1.0) / (answered + 2), shape LIMIT ?";
        self.all(sql, (key.scope, key.user, most), |row| {
            let (theme, answered, correct) = row.try_into()?;
            Ok(ThemeTally { theme, answered, correct })
        })
    }

    pub fn recent_hands(self, key: PlayerKey, most: u32) -> Result<Vec<Problem>> {
        let sql = "SELECT topic, hand, rules FROM answers WHERE scope_id = ? AND user_id = ? ORDER BY answered_at DESC LIMIT ?";
        self.all(sql, (key.scope, key.user, most), read_problem)
    }

    /// Returns how long each of the player's latest answers took. Wrong answers count too, or the
    /// result would show whether an answer in a round that is still open was right.
    pub fn recent_millis(self, key: PlayerKey, most: u32) -> Result<Vec<u32>> {
        let sql = "SELECT millis FROM answers WHERE scope_id = ? AND user_id = ? ORDER BY answered_at DESC LIMIT ?";
        self.all(sql, (key.scope, key.user, most), |row| row.get(0))
    }

    /// Returns the player's rating after each of their latest rated answers, newest first.
    pub fn recent_ratings(
        self,
        key: PlayerKey,
        topic: Topic,
        most: u32,
    ) -> Result<Vec<(Timestamp, i64)>> {
        let sql = "SELECT answered_at, rating FROM answers WHERE scope_id = ? AND user_id = ?
                   AND rating IS NOT NULL AND topic = ? ORDER BY answered_at DESC LIMIT ?";
        self.all(sql, (key.scope, key.user, topic.into_str(), most), |row| {
            Ok((row.get::<_, Millis>(0)?.0, row.get(1)?))
        })
    }
}
