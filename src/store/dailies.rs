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
    /// When the daily post was last sent, whether or not it arrived.
    pub sent_at: Option<Timestamp>,
    /// Whether the post was delivered or refused for good, so that it is not sent again.
    pub posted: bool,
    /// The message that holds the post, once it has been delivered.
    pub card: Option<(ChannelId, MessageId)>,
}

impl Records<'_> {
    pub fn daily(self, scope: ScopeId, day: Date) -> Result<Option<Daily>> {
        let sql = "SELECT * FROM dailies WHERE scope_id = ? AND day = ?";
        self.one(sql, (scope, day.to_string()), |row| {
            let sent_at = row.get::<_, Option<Millis>>("sent_at")?.map(|millis| millis.0);
            let session = row.get("session_id")?;
            let posted = row.get("posted")?;
            let card = Option::zip(row.get("channel_id")?, row.get("message_id")?);
            Ok(Daily { day, session, problem: read_problem(row)?, sent_at, posted, card })
        })
    }

    pub fn add_daily(self, scope: ScopeId, daily: &Daily) -> Result<()> {
        let values = (scope, daily.day.to_string(), daily.session, daily.problem.stored());
        self.run(
            "INSERT INTO dailies (scope_id, day, session_id, hand) VALUES (?, ?, ?, ?)",
            values,
        )
    }

    pub fn mark_sent(self, daily: SessionId, now: Timestamp) -> Result<()> {
        self.run("UPDATE dailies SET sent_at = ? WHERE session_id = ?", (Millis(now), daily))
    }

    /// Records that the post needs no more sending. `card` is its message, or `None` if the post
    /// was refused for good.
    pub fn mark_posted(self, daily: SessionId, card: Option<(ChannelId, MessageId)>) -> Result<()> {
        let sql =
            "UPDATE dailies SET posted = 1, channel_id = ?, message_id = ? WHERE session_id = ?";
        let (channel, message) = card.unzip();
        self.run(sql, (channel, message, daily))
    }

    /// Returns the name of each player who answered, fastest first, and whether they were right.
    pub fn daily_results(self, daily: SessionId) -> Result<Vec<(String, bool)>> {
        let sql = "SELECT name, correct FROM answers JOIN players USING (scope_id, user_id)
                   WHERE session_id = ? ORDER BY millis";
        self.all(sql, [daily], |row| row.try_into())
    }
}
