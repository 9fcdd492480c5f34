//! `!stats` and `!leaderboard`.

use crate::command::{Board, Someone};
use crate::handler::{Asker, Failure, Transaction};
use crate::reply::Reply;
use crate::store::PlayerKey;
use crate::view::Stats;

/// Time and the rating chart cover this many of the latest answers, however many there are.
const RECENT_ANSWERS: u32 = 100;
const SHAPES_SHOWN: u32 = 6;

impl Transaction<'_> {
    pub fn stats(&self, asker: &Asker, someone: Option<Someone>) -> Result<Reply, Failure> {
        let scope = asker.place.scope;
        let found = match &someone {
            None => self.records.player(asker.key())?,
            Some(Someone::Id(user)) => self.records.player(PlayerKey { scope, user: *user })?,
            Some(Someone::Name(name)) => {
                self.records.player_named(scope, name.trim_start_matches('@'))?
            }
        };
        let Some(player) = found.filter(|player| player.progress.answered > 0) else {
            return Ok(asker.view.no_stats(someone.is_none()));
        };

        let key = PlayerKey { scope, user: player.user };
        let mut millis = self.records.recent_millis(key, RECENT_ANSWERS)?;
        millis.sort_unstable();
        let middle = |at: usize| millis.get(at / 2).copied().unwrap_or(0);
        let ratings = self.records.recent_ratings(key, RECENT_ANSWERS)?.into_iter().rev();
        Ok(asker.view.stats(&Stats {
            median_millis: middle(millis.len()).midpoint(middle(millis.len().saturating_sub(1))),
            daily_streak: player.progress.daily_streak_on(self.today(&asker.settings)),
            shapes: self.records.theme_tallies(key, SHAPES_SHOWN)?,
            ratings: ratings
                .map(|(at, rating)| (asker.settings.time_zone.to_datetime(at).date(), rating))
                .collect(),
            player,
        }))
    }

    pub fn leaderboard(&self, asker: &Asker, board: Board, page: u32) -> Result<Reply, Failure> {
        let scope = asker.place.scope;
        let page = match board {
            Board::All => self.records.by_rating(scope, page)?,
            Board::Week => self.records.by_week(scope, self.monday(&asker.settings), page)?,
            Board::Sprint => self.records.by_sprint(scope, page)?,
        };
        Ok(asker.view.leaderboard(board, &page))
    }
}
