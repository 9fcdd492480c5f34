//! `!season`: past podiums, and closing the season under way.

use crate::handler::{Asker, Failure, Transaction};
use crate::mistake::Mistake;
use crate::presenter::Season;
use crate::quiz::Contest;
use crate::reply::Reply;

impl Transaction<'_> {
    pub fn season(&self, asker: &Asker, number: Option<u32>) -> Result<Reply, Failure> {
        let scope = asker.place.scope;
        let closings = self.records.seasons(scope)?;
        let over = closings.len() as u32;
        let number = number.unwrap_or(over);
        if number == 0 || number > over {
            return Ok(asker.presenter.season_under_way(over + 1));
        }
        let mut podiums = Vec::new();
        for contest in Contest::all() {
            podiums.push((contest, self.records.podium(scope, number, contest)?));
        }
        let closed_at = closings[number as usize - 1];
        let closed_on = asker.settings.time_zone.to_datetime(closed_at).date();
        Ok(asker.presenter.season(&Season { number, over, closed_on, podiums }))
    }

    /// Closes the current season, or first asks for confirmation. `confirmed` is the season that
    /// the button was for, so that a second press cannot close the next season.
    pub fn close_season(&self, asker: &Asker, confirmed: Option<u32>) -> Result<Reply, Failure> {
        let scope = asker.place.scope;
        let current = self.records.seasons(scope)?.len() as u32 + 1;
        if confirmed.is_some_and(|it| it != current) {
            return Err(Mistake::SeasonClosed.into());
        }
        let mut has_players = false;
        for contest in Contest::all() {
            has_players |= !self.records.by_season(scope, contest, 1)?.rankings.is_empty();
        }
        if !has_players {
            return Err(Mistake::SeasonEmpty.into());
        }
        if confirmed.is_none() {
            return Ok(asker.presenter.confirm_closing(current));
        }
        self.records.close_season(scope, current, self.now)?;
        self.records.restart_week(scope, self.monday(&asker.settings))?;
        self.season(asker, Some(current))
    }
}
