//! Pauses and resumes a game's clock. When the host sets the pace, every reveal pauses the game.

use jiff::{SignedDuration, Timestamp};

use super::{Ending, Event, Game, Phase};

/// A game that is paused for this long is abandoned. The time allows for a club's break.
const LONGEST_PAUSE: SignedDuration = SignedDuration::from_mins(30);

impl Game {
    /// Returns the game's own time, which stands still during a pause.
    pub(super) fn clock(&self, now: Timestamp) -> Timestamp {
        self.paused_at.unwrap_or(now)
    }

    /// Returns when a paused game stops waiting for its host, or `None` if it is not waiting.
    pub(super) fn waits_until(&self) -> Option<Timestamp> {
        if !matches!(self.phase, Phase::Open { .. } | Phase::Resting) {
            return None;
        }
        let until = self.paused_at? + LONGEST_PAUSE;
        match self.ends_by {
            Some(cap) => Some(cap.min(until)),
            None => Some(until),
        }
    }

    pub(super) fn pause(&mut self, now: Timestamp) -> Vec<Event> {
        self.paused_at.get_or_insert(now);
        self.had_extra_time |= self.is_in_play();
        if self.is_open() { vec![Event::Recount] } else { Vec::new() }
    }

    /// Ends a pause. An open round gets back the time that it had left, and a rest ends at once.
    pub(super) fn resume(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(paused_at) = self.paused_at.take() else { return Vec::new() };
        match self.phase {
            Phase::Open { .. } => {
                let pause = now.duration_since(paused_at);
                self.since += pause;
                self.until += pause;
                vec![Event::Recount]
            }
            Phase::Resting => self.move_on(now),
            _ => Vec::new(),
        }
    }

    pub(super) fn stop_waiting(&mut self, now: Timestamp) -> Vec<Event> {
        let ending = if self.is_overtime(now) { Ending::Overtime } else { Ending::Abandoned };
        self.ending.get_or_insert(ending);
        self.move_on(now)
    }

    pub(super) fn start_next_round(&mut self, now: Timestamp) -> Vec<Event> {
        if self.is_overtime(now) {
            self.ending = Some(Ending::Overtime);
            return self.enter(Phase::Closing, now);
        }
        self.enter(Phase::Dealing, now)
    }

    pub(super) fn is_overtime(&self, now: Timestamp) -> bool {
        self.ends_by.is_some_and(|cap| now >= cap)
    }
}
