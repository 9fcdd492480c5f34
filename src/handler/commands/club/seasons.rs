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
        let (over, number) = (closings.len() as u32, number.unwrap_or(closings.len() as u32));
        let Some(&closed_at) = number.checked_sub(1).and_then(|index| closings.get(index as usize))
        else {
            return Ok(asker.presenter.season_under_way(over + 1));
        };
        let podium =
            |contest| self.records.podium(scope, number, contest).map(|top| (contest, top));
        let podiums = Contest::all().map(podium).collect::<Result<_, _>>()?;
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
        let boards = Contest::all().map(|it| self.records.by_season(scope, it, 1));
        if boards.collect::<Result<Vec<_>, _>>()?.iter().all(|it| it.rankings.is_empty()) {
            return Err(Mistake::SeasonEmpty.into());
        } else if confirmed.is_none() {
            return Ok(asker.presenter.confirm_closing(current));
        }
        self.records.close_season(scope, current, self.now)?;
        self.records.restart_week(scope, self.monday(&asker.settings))?;
        self.season(asker, Some(current))
    }
}
