//! A quiz as a value, with one step from an input and the time to events.
//!
//! Each message that a game owes its channel is a phase of its own, which lasts until delivery is
//! confirmed. So a game that is loaded after a crash knows what it still has to say.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;

use super::{Answer, Dice, Entry, Level, Mode, Problem, Puzzle, QuizOptions, Via};
use crate::id::{MessageId, SessionId, UserId};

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

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Answer {
        user: UserId,
        answer: Answer,
        via: Via,
    },
    /// The puzzle of this round.
    Dealt(u32, Box<Puzzle>),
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
    /// The next round needs its puzzle.
    Deal,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Ending {
    Finished,
    Stopped,
    Idle,
    Outage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Asking,
    Open { message: MessageId, recount_at: Option<Timestamp> },
    Revealing,
    Pausing,
    Dealing,
    Closing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub user: UserId,
    pub points: u32,
    pub correct: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub id: SessionId,
    /// Missing once the host has been forgotten.
    pub host: Option<UserId>,
    pub options: QuizOptions,
    pub is_challenge: bool,
    pub friend: Option<UserId>,
    pub seed: u64,
    pub puzzle: Puzzle,
    pub earlier: Vec<Problem>,
    /// This round's answers, oldest first.
    pub entries: Vec<Entry>,
    /// Who answered the round before.
    pub regulars: Vec<UserId>,
    /// Best first.
    pub standings: Vec<Standing>,
    pub idle_rounds: u32,
    /// Set when there will be no further round.
    pub ending: Option<Ending>,
    pub phase: Phase,
    /// When the phase began, and when it ends or its message is sent again.
    pub since: Timestamp,
    pub until: Timestamp,
}

impl Game {
    pub fn challenge(
        id: SessionId,
        host: UserId,
        friend: Option<UserId>,
        puzzle: Puzzle,
        seconds: u32,
        now: Timestamp,
    ) -> Self {
        let options = QuizOptions { level: Level::Mixed, rounds: 1, seconds };
        Self { is_challenge: true, friend, ..Self::new(id, host, options, 0, puzzle, now) }
    }

    /// A quiz that owes its first question. [`Step::Resume`] asks it.
    pub const fn new(
        id: SessionId,
        host: UserId,
        options: QuizOptions,
        seed: u64,
        puzzle: Puzzle,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            host: Some(host),
            options,
            is_challenge: false,
            friend: None,
            seed,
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

    /// Each round has dice of its own, so a restart deals the same hand.
    pub fn dice(seed: u64, round: u32) -> Dice {
        let mut dice = Dice::seed_from_u64(seed);
        dice.set_stream((round - 1).into());
        dice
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

    /// When the game next needs an [`Step::Tick`]. Never, once it is over.
    pub fn due(&self) -> Option<Timestamp> {
        match self.phase {
            Phase::Over => None,
            Phase::Open { recount_at: Some(recount_at), .. } => Some(recount_at.min(self.until)),
            _ => Some(self.until),
        }
    }

    pub fn step(&mut self, step: Step, now: Timestamp) -> Result<Vec<Event>, Rejection> {
        Ok(match step {
            Step::Answer { user, answer, via } => {
                vec![Event::Answered(self.answer(user, answer, via, now)?)]
            }
            Step::Dealt(round, puzzle)
                if self.phase == Phase::Dealing && round == self.round() + 1 =>
            {
                self.earlier.push(std::mem::replace(&mut self.puzzle, *puzzle).problem);
                self.regulars = self.entries.drain(..).map(|entry| entry.user).collect();
                self.enter(Phase::Asking, now)
            }
            Step::Dealt(..) => Vec::new(),
            Step::Delivered(post, message) => self.delivered(post, message, now),
            Step::Refused => {
                let scored = self.takes_answers().then(|| self.score());
                self.phase = Phase::Over;
                scored.into_iter().collect()
            }
            Step::Tick | Step::Resume if now > self.since + LONG_OUTAGE => self.give_up(now),
            Step::Resume if self.owed().is_some() => self.ask_for_owed(now),
            Step::Tick | Step::Resume => self.tick(now),
            Step::Skip => self.move_on(now),
            Step::Stop => {
                self.ending.get_or_insert(Ending::Stopped);
                self.move_on(now)
            }
            Step::Forget(user) => {
                self.forget(user);
                Vec::new()
            }
        })
    }

    fn round_time(&self) -> SignedDuration {
        SignedDuration::from_secs(self.options.seconds.into())
    }

    /// What has to be done before the game can leave its phase.
    const fn owed(&self) -> Option<Event> {
        match self.phase {
            Phase::Dealing => Some(Event::Deal),
            Phase::Asking => Some(Event::Publish(Post::Question(self.round()))),
            Phase::Revealing => Some(Event::Publish(Post::Reveal(self.round()))),
            Phase::Closing => Some(Event::Publish(Post::Podium)),
            Phase::Open { .. } | Phase::Pausing | Phase::Over => None,
        }
    }

    fn ask_for_owed(&mut self, now: Timestamp) -> Vec<Event> {
        self.until = now + RESEND_AFTER;
        self.owed().into_iter().collect()
    }

    fn enter(&mut self, phase: Phase, now: Timestamp) -> Vec<Event> {
        (self.phase, self.since) = (phase, now);
        self.ask_for_owed(now)
    }

    fn answer(
        &mut self,
        user: UserId,
        answer: Answer,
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
        let mut entry = Entry::new(user, answer, via, &self.puzzle, taken);
        if entry.correct {
            let allowed = self.options.seconds * 1000;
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
        if self.owed() != Some(Event::Publish(post)) {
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
            _ if now >= self.until && self.owed().is_some() => self.ask_for_owed(now),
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
            Phase::Pausing | Phase::Dealing if self.ending.is_some() => {
                self.enter(Phase::Closing, now)
            }
            Phase::Pausing => self.enter(Phase::Dealing, now),
            Phase::Dealing | Phase::Revealing | Phase::Closing | Phase::Over => Vec::new(),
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
        if self.round() >= self.options.rounds {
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
