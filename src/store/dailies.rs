//! Each server's hand of the day.

use jiff::Timestamp;
use jiff::civil::Date;

use super::columns::{Millis, read_problem};
use super::{Records, Result};
use crate::id::{ChannelId, MessageId, ScopeId, SessionId};
use crate::quiz::Problem;

#[derive(Clone, Debug)]
pub(crate) struct Daily {
    pub day: Date,
    pub session: SessionId,
    pub problem: Problem,
    /// When its post was last sent, and whether that is known to have ended the matter.
    pub sent_at: Option<Timestamp>,
    pub posted: bool,
    pub card: Option<(ChannelId, MessageId)>,
}

impl Records<'_> {
    pub fn daily(self, scope: ScopeId, day: Date) -> Result<Option<Daily>> {
        let sql = "SELECT * FROM dailies WHERE scope_id = ? AND day = ?";
        self.one(sql, (scope, day.to_string()), |row| {
            let sent_at = row.get::<_, Option<Millis>>("sent_at")?.map(|it| it.0);
            let (session, posted) = (row.get("session_id")?, row.get("posted")?);
            let card = Option::zip(row.get("channel_id")?, row.get("message_id")?);
            Ok(Daily { day, session, problem: read_problem(row)?, sent_at, posted, card })
        })
    }

    pub fn add_daily(self, scope: ScopeId, daily: &Daily) -> Result<()> {
        let values = (scope, daily.day.to_string(), daily.session, daily.problem.text());
        self.run(
            "INSERT INTO dailies (scope_id, day, session_id, hand) VALUES (?, ?, ?, ?)",
            values,
        )
    }

    pub fn mark_sent(self, daily: SessionId, now: Timestamp) -> Result<()> {
        self.run("UPDATE dailies SET sent_at = ? WHERE session_id = ?", (Millis(now), daily))
    }

    /// Without a `card`, it could not be posted and never will be.
    pub fn mark_posted(self, daily: SessionId, card: Option<(ChannelId, MessageId)>) -> Result<()> {
        let sql =
            "UPDATE dailies SET posted = 1, channel_id = ?, message_id = ? WHERE session_id = ?";
        let (channel, message) = card.unzip();
        self.run(sql, (channel, message, daily))
    }

    /// The name of everyone who tried, fastest first, and whether they were right.
    pub fn daily_results(self, daily: SessionId) -> Result<Vec<(String, bool)>> {
        let sql = "SELECT name, correct FROM answers JOIN players USING (scope_id, user_id)
                   WHERE session_id = ? ORDER BY millis";
        self.all(sql, [daily], |row| row.try_into())
    }
}
