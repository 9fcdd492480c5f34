//! A quiz as a value, with one step from an input and the time to events.
//!
//! Each message that a game owes its channel is a phase of its own, which lasts until delivery is
//! confirmed. So a game that is loaded after a crash knows what it still has to say.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Dice, Entry, Level, Mode, Puzzle, Rules, Via};
use crate::id::{MessageId, SessionId, UserId};
use crate::mahjong::KindSet;

/// Time to change an answer after the last of the regulars has given theirs.
const GRACE: SignedDuration = SignedDuration::from_secs(3);
/// Time to read a reveal.
const PAUSE: SignedDuration = SignedDuration::from_secs(8);
/// Answers within this time share one edit of the question.
const RECOUNT_DELAY: SignedDuration = SignedDuration::from_secs(2);
/// Longer than a front end spends on retries of its own.
const RESEND_AFTER: SignedDuration = SignedDuration::from_secs(60);
/// After this long in one phase, the players have left.
const LONG_OUTAGE: SignedDuration = SignedDuration::from_mins(15);
const MOST_IDLE_ROUNDS: u32 = 2;
/// A right answer earns this, and up to as much again for speed.
const POINTS: u32 = 500;

/// A message that a game sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Post {
    Question(u32),
    Reveal(u32),
    Podium,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Input {
    Answer {
        user: UserId,
        kinds: KindSet,
        via: Via,
    },
    Delivered(Post, MessageId),
    /// The channel is gone, or the bot may no longer post in it.
    Refused,
    Tick,
    /// The bot has started, and cannot know whether its last message arrived.
    Resume,
    Skip,
    Stop,
    Forget(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Answered(Entry),
    /// The round's entries are final. This comes once a round.
    Scored,
    Publish(Post),
    /// The question's count or countdown has changed.
    Recount(MessageId),
    /// The question no longer takes answers.
    Lock(MessageId),
}

/// Why an answer does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    Closed,
    OwnChallenge,
    /// Table talk never replaces a private answer.
    AnsweredPrivately,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Finished,
    Stopped,
    Idle,
    Outage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Phase {
    Asking,
    Open { message: MessageId, recount_at: Option<Timestamp> },
    Revealing,
    Pausing,
    Closing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub user: UserId,
    pub points: u32,
    pub correct: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub id: SessionId,
    /// Missing once the host has been forgotten.
    pub host: Option<UserId>,
    pub rules: Rules,
    is_challenge: bool,
    pub friend: Option<UserId>,
    seed: u64,
    pub puzzle: Puzzle,
    earlier: Vec<Puzzle>,
    /// This round's answers, oldest first.
    pub entries: Vec<Entry>,
    /// Who answered the round before.
    regulars: Vec<UserId>,
    /// Best first.
    pub standings: Vec<Standing>,
    idle_rounds: u32,
    /// Set when there will be no further round.
    pub ending: Option<Ending>,
    phase: Phase,
    /// When the phase began, and when it ends or its message is sent again.
    since: Timestamp,
    until: Timestamp,
}

impl Game {
    /// A game that owes its first question. [`Input::Resume`] asks it.
    pub fn quiz(id: SessionId, host: UserId, rules: Rules, seed: u64, now: Timestamp) -> Self {
        Self { seed, ..Self::new(id, host, rules, deal(rules, seed, &[]), now) }
    }

    pub fn challenge(
        id: SessionId,
        host: UserId,
        friend: Option<UserId>,
        puzzle: Puzzle,
        seconds: u32,
        now: Timestamp,
    ) -> Self {
        let rules = Rules { level: Level::Mixed, rounds: 1, seconds };
        Self { is_challenge: true, friend, ..Self::new(id, host, rules, puzzle, now) }
    }

    fn new(id: SessionId, host: UserId, rules: Rules, puzzle: Puzzle, now: Timestamp) -> Self {
        Self {
            id,
            host: Some(host),
            rules,
            is_challenge: false,
            friend: None,
            seed: 0,
            puzzle,
            earlier: Vec::new(),
            entries: Vec::new(),
            regulars: Vec::new(),
            standings: Vec::new(),
            idle_rounds: 0,
            ending: None,
            phase: Phase::Asking,
            since: now,
            until: now,
        }
    }

    pub const fn mode(&self) -> Mode {
        if self.is_challenge { Mode::Challenge } else { Mode::Quiz }
    }

    /// Counted from 1.
    pub const fn round(&self) -> u32 {
        self.earlier.len() as u32 + 1
    }

    /// Answers count from the moment the question is sent, since one may overtake the confirmation.
    pub const fn takes_answers(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Open { .. })
    }

    /// When the round ends; before its question is delivered, a guess.
    pub fn deadline(&self, now: Timestamp) -> Timestamp {
        if self.phase == Phase::Asking { now + self.round_time() } else { self.until }
    }

    /// When the game next needs an [`Input::Tick`]. Never, once it is over.
    pub fn due(&self) -> Option<Timestamp> {
        match self.phase {
            Phase::Over => None,
            Phase::Open { recount_at: Some(recount_at), .. } => Some(recount_at.min(self.until)),
            _ => Some(self.until),
        }
    }

    pub fn step(&mut self, input: Input, now: Timestamp) -> Result<Vec<Event>, Rejection> {
        Ok(match input {
            Input::Answer { user, kinds, via } => {
                vec![Event::Answered(self.answer(user, kinds, via, now)?)]
            }
            Input::Delivered(post, message) => self.delivered(post, message, now),
            Input::Refused => {
                let scored = self.takes_answers().then(|| self.score());
                self.phase = Phase::Over;
                scored.into_iter().collect()
            }
            Input::Tick | Input::Resume if now > self.since + LONG_OUTAGE => self.give_up(now),
            Input::Resume if self.owed().is_some() => self.publish(now),
            Input::Tick | Input::Resume => self.tick(now),
            Input::Skip => self.move_on(now),
            Input::Stop => {
                self.ending.get_or_insert(Ending::Stopped);
                self.move_on(now)
            }
            Input::Forget(user) => {
                self.forget(user);
                Vec::new()
            }
        })
    }

    fn round_time(&self) -> SignedDuration {
        SignedDuration::from_secs(self.rules.seconds.into())
    }

    const fn owed(&self) -> Option<Post> {
        match self.phase {
            Phase::Asking => Some(Post::Question(self.round())),
            Phase::Revealing => Some(Post::Reveal(self.round())),
            Phase::Closing => Some(Post::Podium),
            Phase::Open { .. } | Phase::Pausing | Phase::Over => None,
        }
    }

    fn publish(&mut self, now: Timestamp) -> Vec<Event> {
        self.until = now + RESEND_AFTER;
        self.owed().map(Event::Publish).into_iter().collect()
    }

    fn enter(&mut self, phase: Phase, now: Timestamp) -> Vec<Event> {
        (self.phase, self.since) = (phase, now);
        self.publish(now)
    }

    fn answer(
        &mut self,
        user: UserId,
        kinds: KindSet,
        via: Via,
        now: Timestamp,
    ) -> Result<Entry, Rejection> {
        let taken = match self.phase {
            Phase::Asking => SignedDuration::ZERO,
            Phase::Open { .. } if now < self.until => now.duration_since(self.since),
            _ => return Err(Rejection::Closed),
        };
        if self.is_challenge && self.host == Some(user) {
            return Err(Rejection::OwnChallenge);
        }
        if via == Via::Chat
            && self.entries.iter().any(|it| it.user == user && it.via == Via::Private)
        {
            return Err(Rejection::AnsweredPrivately);
        }
        let mut entry = Entry::new(user, kinds, via, &self.puzzle, taken);
        if entry.correct {
            let allowed = self.rules.seconds * 1000;
            entry.points = POINTS + POINTS * allowed.saturating_sub(entry.millis) / allowed;
        }
        let answered_before = self.entries.len();
        self.entries.retain(|earlier| earlier.user != user);
        self.entries.push(entry);
        if self.entries.len() > answered_before {
            self.note_turnout(now);
        }
        Ok(entry)
    }

    /// Schedules a recount, and an early end if all the regulars have answered.
    fn note_turnout(&mut self, now: Timestamp) {
        let Phase::Open { recount_at, .. } = &mut self.phase else { return };
        let has_answered = |user: &UserId| self.entries.iter().any(|entry| entry.user == *user);
        if !self.regulars.is_empty()
            && self.regulars.iter().all(has_answered)
            && now + GRACE < self.until
        {
            (self.until, *recount_at) = (now + GRACE, Some(now));
        }
        recount_at.get_or_insert(now + RECOUNT_DELAY);
    }

    fn delivered(&mut self, post: Post, message: MessageId, now: Timestamp) -> Vec<Event> {
        if self.owed() != Some(post) {
            // The round was skipped while its question was on the way.
            let is_late = post == Post::Question(self.round()) && !self.takes_answers();
            return is_late.then_some(Event::Lock(message)).into_iter().collect();
        }
        match post {
            Post::Question(_) => {
                let countdown_is_off = now > self.since + RECOUNT_DELAY;
                self.enter(
                    Phase::Open { message, recount_at: countdown_is_off.then_some(now) },
                    now,
                );
                self.until = now + self.round_time();
                if !self.entries.is_empty() {
                    self.note_turnout(now);
                }
                Vec::new()
            }
            Post::Reveal(_) if self.ending.is_none() => {
                self.enter(Phase::Pausing, now);
                self.until = now + PAUSE;
                Vec::new()
            }
            Post::Reveal(_) if !self.is_challenge => self.enter(Phase::Closing, now),
            Post::Reveal(_) | Post::Podium => self.enter(Phase::Over, now),
        }
    }

    fn tick(&mut self, now: Timestamp) -> Vec<Event> {
        match self.phase {
            _ if now >= self.until && self.owed().is_some() => self.publish(now),
            _ if now >= self.until => self.move_on(now),
            Phase::Open { message, recount_at: Some(at) } if now >= at => {
                self.phase = Phase::Open { message, recount_at: None };
                vec![Event::Recount(message)]
            }
            _ => Vec::new(),
        }
    }

    /// Ends the round, or the pause after it.
    fn move_on(&mut self, now: Timestamp) -> Vec<Event> {
        match self.phase {
            Phase::Asking => [vec![self.score()], self.enter(Phase::Revealing, now)].concat(),
            Phase::Open { message, .. } => {
                [vec![self.score()], self.enter(Phase::Revealing, now), vec![Event::Lock(message)]]
                    .concat()
            }
            Phase::Pausing if self.ending.is_some() => self.enter(Phase::Closing, now),
            Phase::Pausing => {
                self.earlier.push(self.puzzle.clone());
                self.puzzle = deal(self.rules, self.seed, &self.earlier);
                self.regulars = self.entries.drain(..).map(|entry| entry.user).collect();
                self.enter(Phase::Asking, now)
            }
            Phase::Revealing | Phase::Closing | Phase::Over => Vec::new(),
        }
    }

    /// Closes the game with its standings; or, if even that could not be delivered, drops it.
    fn give_up(&mut self, now: Timestamp) -> Vec<Event> {
        match self.ending.replace(Ending::Outage) {
            Some(Ending::Outage) => self.enter(Phase::Over, now),
            _ if matches!(self.phase, Phase::Revealing | Phase::Closing) => {
                self.enter(self.phase, now)
            }
            _ => self.move_on(now),
        }
    }

    fn score(&mut self) -> Event {
        for entry in &self.entries {
            let at =
                self.standings.iter().position(|it| it.user == entry.user).unwrap_or_else(|| {
                    self.standings.push(Standing { user: entry.user, points: 0, correct: 0 });
                    self.standings.len() - 1
                });
            self.standings[at].points += entry.points;
            self.standings[at].correct += u32::from(entry.correct);
        }
        self.standings.sort_by_key(|standing| Reverse(standing.points));
        self.idle_rounds = if self.entries.is_empty() { self.idle_rounds + 1 } else { 0 };
        if self.round() >= self.rules.rounds {
            self.ending.get_or_insert(Ending::Finished);
        } else if self.idle_rounds >= MOST_IDLE_ROUNDS {
            self.ending.get_or_insert(Ending::Idle);
        }
        Event::Scored
    }

    fn forget(&mut self, user: UserId) {
        self.host.take_if(|host| *host == user);
        self.friend.take_if(|friend| *friend == user);
        self.entries.retain(|entry| entry.user != user);
        self.regulars.retain(|regular| *regular != user);
        self.standings.retain(|standing| standing.user != user);
    }
}

fn deal(rules: Rules, seed: u64, earlier: &[Puzzle]) -> Puzzle {
    let mut dice = Dice::seed_from_u64(seed);
    dice.set_stream(earlier.len() as u64);
    Puzzle::of_level(rules.level, earlier, &mut dice)
}
