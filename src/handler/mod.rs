//! Runs commands: calls the solver, steps games, and stores the result before anything is sent.
//!
//! The database is the only copy of every game. Each request loads what it needs inside one
//! transaction, so a failure, a panic or a crash leaves nothing half done.

mod commands;
mod errand;
mod intake;
mod notices;
mod outcome;
mod request;
mod reviews;
#[cfg(test)]
mod tests;
mod transaction;
mod upkeep;

use jiff::Timestamp;

pub(crate) use commands::{Scored, review_page, score, validate};
pub(crate) use errand::{Download, Errand, Fetch, Resume, Unfetched};
pub(crate) use intake::suggest;
pub(crate) use outcome::{Address, Draft, Effect, Notice, OnEdit, Outcome, Response, Ticket};
pub(crate) use request::{Attachment, Caller, Input, Place, Request, Venue};

use crate::command::{Parsed, Storage};
use crate::config::{Language, Settings};
use crate::id::MessageId;
use crate::quiz::Dice;
use crate::store::{PlayerKey, Realm, Records, Store};
use crate::view::View;
use errand::Done;
use transaction::{Failure, Transaction};

pub(crate) struct Handler {
    store: Store,
    defaults: Settings,
    realm: Realm,
    dice: Dice,
    gate: intake::Gate,
    reviews: reviews::Reviews,
    schedule: upkeep::Schedule,
}

/// Who is asking, where, and how they like their replies.
struct Asker {
    caller: Caller,
    place: Place,
    is_typed: bool,
    file: Option<Attachment>,
    serial: Option<MessageId>,
    replies_to: Option<MessageId>,
    received_at: Timestamp,
    /// Whether the reply is to take the place of the message whose button was pressed.
    is_turning: bool,
    /// What this message did before it was edited.
    earlier: OnEdit,
    settings: Settings,
    view: View,
}

impl Caller {
    /// Their own choice of language comes first, then their app's, then the server's.
    fn view(&self, records: Records, settings: &Settings) -> View {
        let chosen = records.language_of(self.id).ok().flatten();
        let language = chosen.or_else(|| Language::from_code(self.locale.as_deref()?));
        View::new(settings).speaking(language.unwrap_or(settings.language))
    }
}

impl Asker {
    /// The outcome of a request that changed nothing.
    const fn is_told(&self, response: Response) -> Outcome {
        Outcome { response, effects: Vec::new(), on_edit: self.earlier }
    }

    const fn key(&self) -> PlayerKey {
        PlayerKey { scope: self.place.scope, user: self.caller.id }
    }

    /// Whether a response can be kept from other people.
    fn has_privacy(&self) -> bool {
        !self.is_typed || self.place.venue != Venue::Server
    }
}

impl Handler {
    /// `dice` deals the daily hands too, so outside tests its seed must be secret.
    pub fn new(store: Store, defaults: Settings, realm: Realm, dice: Dice) -> Self {
        let (gate, reviews, schedule) = Default::default();
        Self { store, defaults, realm, dice, gate, reviews, schedule }
    }

    /// `earlier` is what the message did before it was edited, if it was.
    pub fn request(&mut self, request: Request, earlier: OnEdit, now: Timestamp) -> Outcome {
        let made_up = self.make_up_for_outage(now);
        let mut outcome = self.take(request, earlier, now);
        outcome.effects.splice(..0, made_up);
        outcome
    }

    fn take(&mut self, request: Request, earlier: OnEdit, now: Timestamp) -> Outcome {
        let Request { caller, mut place, input, file, serial } = request;
        if place.venue != Venue::Server {
            place.scope = self.store.records().own_scope(caller.id).unwrap_or(place.scope);
        }
        let (records, settings) = (self.store.records(), self.settings(&place));
        let view = caller.view(records, &settings);
        let is_typed = matches!(input, Input::Typed { .. });
        let replies_to =
            if let Input::Typed { replies_to, .. } = input { replies_to } else { None };
        let is_turning = intake::is_turn(&input);
        let asker = Asker {
            caller,
            place,
            is_typed,
            file,
            serial,
            replies_to,
            received_at: now,
            is_turning,
            earlier,
            settings,
            view,
        };
        let Some(parsed) = intake::recognise(input, &asker, records) else {
            return asker.is_told(Response::Silence);
        };
        match self.gate.admit(&asker, parsed, records, now) {
            Ok(parsed) => self.run(asker, parsed, None, now),
            Err(refusal) => asker
                .is_told(refusal.map_or(Response::Silence, |it| asker.view.mistake(&it).into())),
        }
    }

    fn run(&mut self, asker: Asker, parsed: Parsed, done: Option<Done>, now: Timestamp) -> Outcome {
        let storage = parsed.needs.storage;
        let attempted = self.attempt(storage != Storage::Reads, now, |work| {
            let is_repeatable = matches!(storage, Storage::Reads | Storage::Answers);
            work.on_edit = if is_repeatable { asker.earlier } else { OnEdit::Ignore };
            work.done = done;
            Ok((work.command(&asker, parsed.command.clone())?, work.on_edit))
        });
        match attempted {
            Ok(((_, on_edit), effects)) if storage == Storage::Erases => {
                let forgotten = asker.view.forgotten(self.scrub());
                Outcome { response: Response::Replace(forgotten.into()), effects, on_edit }
            }
            Ok(((Response::Reply(draft), on_edit), effects)) if asker.is_turning => {
                Outcome { response: Response::Replace(draft), effects, on_edit }
            }
            Ok(((response, on_edit), effects)) => Outcome { response, effects, on_edit },
            Err(Failure::Needs(errand)) => {
                let errand =
                    errand.then(|handler, done, now| handler.run(asker, parsed, Some(done), now));
                Outcome {
                    response: Response::AfterErrand(errand),
                    effects: Vec::new(),
                    on_edit: OnEdit::RunAgain,
                }
            }
            Err(Failure::Mistake(mistake)) => asker.is_told(asker.view.mistake(&mistake).into()),
            Err(Failure::Store(_) | Failure::Panic) => {
                asker.is_told(asker.view.apology(storage == Storage::Answers).into())
            }
        }
    }

    /// How replies look to this caller in this place.
    pub fn view(&self, caller: &Caller, place: &Place) -> View {
        caller.view(self.store.records(), &self.settings(place))
    }

    /// If the database cannot be read, the defaults do, so that `!machi` still works.
    fn settings(&self, place: &Place) -> Settings {
        self.store
            .records()
            .settings(place.scope, &self.defaults)
            .unwrap_or_else(|_| self.defaults.clone())
    }
}
