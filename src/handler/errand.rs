//! Work that takes too long for the handler's thread, which a front end is asked to run elsewhere.
//!
//! A request that needs some is rolled back, and is run again from the start once it is done.

use std::any::Any;
use std::sync::Arc;

use jiff::Timestamp;
use rand::SeedableRng;

use super::{Attachment, Failure, Handler, Outcome, Transaction};
use crate::config::Settings;
use crate::quiz::{self, Dice, Problem, Puzzle, Wanted};
use crate::view::Mistake;

/// Whatever the work gave.
pub(super) type Done = Box<dyn Any + Send>;

/// To be called on the handler's thread.
pub(crate) type Resume = Box<dyn FnOnce(&mut Handler, Timestamp) -> Outcome + Send>;

/// A user's file, and how much of it may be read.
pub(crate) struct Fetch {
    pub url: String,
    pub most_bytes: usize,
}

pub(crate) type Download = Result<Vec<u8>, Unfetched>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfetched {
    TooLarge,
    Failed,
}

pub(crate) struct Errand<T = Resume> {
    /// To be downloaded first.
    pub fetch: Option<Fetch>,
    /// Whether it is a user's bulk work, which must leave threads for games.
    pub is_bulky: bool,
    work: Box<dyn FnOnce(Option<Download>) -> T + Send>,
}

impl<T: Send + 'static> Errand<T> {
    pub(super) fn new(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self { fetch: None, is_bulky: false, work: Box::new(|_| work()) }
    }

    pub(super) fn then(
        self,
        resume: impl FnOnce(&mut Handler, T, Timestamp) -> Outcome + Send + 'static,
    ) -> Errand {
        let Self { fetch, is_bulky, work } = self;
        let work = Box::new(move |file| -> Resume {
            let done = work(file);
            Box::new(|handler, now| resume(handler, done, now))
        });
        Errand { fetch, is_bulky, work }
    }

    /// `file` is what became of [`Self::fetch`].
    pub fn run(self, file: Option<Download>) -> T {
        (self.work)(file)
    }
}

impl Transaction<'_> {
    /// What `work` gives, if this is the second run of the request. On the first, the run ends here.
    pub fn off_thread<T: Clone + Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let errand = || Failure::Needs(Errand::new(|| -> Done { Box::new(work()) }));
        self.done.as_ref().and_then(|it| it.downcast_ref().cloned()).ok_or_else(errand)
    }

    /// The same for bulk work on what a user sent. It gets the bytes of their file, if they sent one.
    pub fn in_bulk<T: Clone + Send + 'static>(
        &self,
        file: Option<&Attachment>,
        most_bytes: usize,
        work: impl FnOnce(Option<Vec<u8>>) -> Result<T, Mistake> + Send + 'static,
    ) -> Result<T, Failure> {
        if let Some(done) =
            self.done.as_ref().and_then(|it| it.downcast_ref::<Result<T, Mistake>>())
        {
            return Ok(done.clone()?);
        } else if file.is_some_and(|it| it.size > most_bytes as u64) {
            return Err(Mistake::FileTooLarge(most_bytes).into());
        }
        let mistake = move |reason| match reason {
            Unfetched::TooLarge => Mistake::FileTooLarge(most_bytes),
            Unfetched::Failed => Mistake::FileUnfetched,
        };
        Err(Failure::Needs(Errand {
            fetch: file.map(|it| Fetch { url: it.url.clone(), most_bytes }),
            is_bulky: true,
            work: Box::new(move |file| Box::new(file.transpose().map_err(mistake).and_then(work))),
        }))
    }

    /// `seen` holds problems that are not to come again.
    pub fn deal(
        &mut self,
        wanted: Wanted,
        seen: Vec<Problem>,
        settings: &Settings,
    ) -> Result<Puzzle, Failure> {
        let (rules, mut dice) = (Arc::clone(settings.rule_book.usual()), Dice::from_rng(self.dice));
        self.off_thread(move || quiz::deal(wanted, &rules, &seen, &mut dice))
    }
}
