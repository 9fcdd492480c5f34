//! A reply that is still to be worked out, away from the handler's thread.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Lane;
use crate::presenter::Presenter;
use crate::reply::Reply;

/// The work that is left before a reply can be sent. A draft never touches the database.
pub(crate) struct Draft {
    lane: Lane,
    /// What a front end may send instead, if the lane is too busy.
    pub excuse: Option<Box<Reply>>,
    work: Box<dyn FnOnce() -> Stage + Send>,
}

/// The result of advancing a draft by one stage.
pub(crate) enum Stage {
    Finished(Box<Reply>),
    /// More work is left, perhaps in another lane.
    Unfinished(Draft),
}

impl Draft {
    /// A draft in the prompt lane, for a reply that needs no long search.
    pub fn new(
        presenter: &Presenter,
        word: impl FnOnce(&Presenter) -> Reply + Send + 'static,
    ) -> Self {
        Self::in_lane(Lane::Prompt, presenter, word)
    }

    pub fn in_lane(
        lane: Lane,
        presenter: &Presenter,
        word: impl FnOnce(&Presenter) -> Reply + Send + 'static,
    ) -> Self {
        Self::guarded(lane, presenter, |presenter| Stage::Finished(word(presenter).into()))
    }

    /// A draft whose lane is known only once `plan` has read the user's text.
    pub(super) fn planned(
        presenter: &Presenter,
        plan: impl FnOnce(&Presenter) -> Self + Send + 'static,
    ) -> Self {
        Self::guarded(Lane::Prompt, presenter, |presenter| match plan(presenter) {
            next if next.lane == Lane::Prompt => next.advance(),
            next => Stage::Unfinished(next),
        })
    }

    /// Turns a panic in `work` into an apology, so that the user is never left without a reply.
    fn guarded(
        lane: Lane,
        presenter: &Presenter,
        work: impl FnOnce(&Presenter) -> Stage + Send + 'static,
    ) -> Self {
        let excuse = lane.excuse(presenter);
        let presenter = presenter.clone();
        let work = Box::new(move || match catch_unwind(AssertUnwindSafe(|| work(&presenter))) {
            Ok(stage) => stage,
            Err(_) => Stage::Finished(presenter.apology(false).into()),
        });
        Self { lane, excuse, work }
    }

    /// The same draft, for a reply that cannot be asked for again, and so is never turned down.
    pub(super) fn without_excuse(self) -> Self {
        Self { excuse: None, ..self }
    }

    /// The lane in which [`Self::advance`] is to be called.
    pub const fn lane(&self) -> Lane {
        self.lane
    }

    /// The same draft, with a last change to its finished reply.
    pub(super) fn map(mut self, change: impl FnOnce(Reply) -> Reply + Send + 'static) -> Self {
        let lane = self.lane;
        let excuse = self.excuse.take();
        let work = Box::new(move || match self.advance() {
            Stage::Finished(reply) => Stage::Finished(change(*reply).into()),
            Stage::Unfinished(rest) => Stage::Unfinished(rest.map(change)),
        });
        Self { lane, excuse, work }
    }

    pub fn advance(self) -> Stage {
        (self.work)()
    }

    /// Does all the work on this thread, whatever its lanes.
    pub fn finish(self) -> Reply {
        match self.advance() {
            Stage::Finished(reply) => *reply,
            Stage::Unfinished(rest) => rest.finish(),
        }
    }
}

impl From<Reply> for Draft {
    fn from(reply: Reply) -> Self {
        Self { lane: Lane::Prompt, excuse: None, work: Box::new(|| Stage::Finished(reply.into())) }
    }
}
