//! The solving commands.

use jiff::SignedDuration;

use super::{Asker, Job, Response, Work};
use crate::command::Study;
use crate::mahjong::{Hand, notation};
use crate::quiz::{Mode, Puzzle};
use crate::reply::Reply;
use crate::store::StoreError;
use crate::view::{Mistake, View};

/// A private hand left unanswered for longer is no longer in play.
pub(super) const ATTENTION_SPAN: SignedDuration = SignedDuration::from_mins(15);

impl Work<'_> {
    pub(super) fn study(&self, asker: &Asker, study: Study, text: String) -> Response {
        // Declining is a courtesy, and no reason to fail with the database.
        let in_play = self.in_play(asker).unwrap_or_default();
        Response::Later(Job::new(asker.view.clone(), move |view| {
            solve(view, study, &text, &in_play).unwrap_or_else(|mistake| view.mistake(&mistake))
        }))
    }

    /// The hands that the asker should work out without help.
    pub(super) fn in_play(&self, asker: &Asker) -> Result<Vec<Puzzle>, StoreError> {
        let games = self.records.tables_in(asker.place.scope)?.into_iter().map(|table| table.game);
        let daily = self.records.daily(asker.place.scope, self.today(&asker.settings))?;
        let own = self.records.seats(asker.key())?.into_iter().map(|seat| seat.solo);
        let own = own.filter(|it| {
            it.is_open && it.mode() != Mode::Daily && self.now < it.asked_at + ATTENTION_SPAN
        });
        let games = games.filter(|game| game.takes_answers()).map(|game| game.puzzle);
        Ok(games.chain(daily.map(|it| it.puzzle)).chain(own.map(|it| it.puzzle)).collect())
    }
}

pub(super) fn decline_if_in_play(hand: &Hand, in_play: &[Puzzle]) -> Result<(), Mistake> {
    let gives_one_away = in_play.iter().any(|puzzle| puzzle.is_given_away_by(hand));
    if gives_one_away { Err(Mistake::HandInPlay) } else { Ok(()) }
}

fn solve(view: &View, study: Study, text: &str, in_play: &[Puzzle]) -> Result<Reply, Mistake> {
    let query = match study {
        Study::Waits | Study::Discards => {
            notation::read(text, view.bare_suit).map_err(Mistake::Hand)?
        }
        Study::Score => notation::read(text, view.bare_suit).map_err(Mistake::Win)?,
        Study::WaitsInMessage => {
            notation::find_hand(text, view.bare_suit).ok_or(Mistake::NoHandInMessage)?
        }
    };
    decline_if_in_play(&query.hand, in_play)?;
    match study {
        Study::Waits | Study::WaitsInMessage => view.waits(&query),
        Study::Discards => view.discards(&query),
        Study::Score => view.score(&query),
    }
}
