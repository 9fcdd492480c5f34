//! A quiz or challenge as a state machine. [`Game::step`] takes a [`Step`] and the time, moves the
//! game through its [`Phase`]s, and returns [`Event`]s for the caller to act on.
//!
//! Each message that a game owes its channel is a phase of its own, which lasts until delivery is
//! confirmed. So a game that is loaded after a crash knows what it still has to say.

mod answering;
mod pausing;
mod steps;

use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;

pub(crate) use answering::{Regular, Standing};
pub(crate) use steps::{Event, Post, Rejection, Step, Submission};

use super::{Credit, Dice, Entry, Level, Mode, Pace, Problem, Puzzle, QuizOptions, Source, Topic};
use crate::id::{MessageId, SessionId, UserId};

const REST: SignedDuration = SignedDuration::from_secs(QuizOptions::REST_SECONDS as i64);
/// Answers within this time share one edit of the question.
const RECOUNT_DELAY: SignedDuration = SignedDuration::from_secs(2);
/// An unconfirmed message is sent again after this long, which outlasts a front end's own retries.
const RESEND_AFTER: SignedDuration = SignedDuration::from_secs(60);
/// A game that is stuck in one phase for this long ends, since its players will have left.
const LONG_OUTAGE: SignedDuration = SignedDuration::from_mins(15);
/// The shortest and longest wait before a failed message is sent again. The wait grows as the
/// failure lasts.
const RETRY_AFTER: [SignedDuration; 2] =
    [SignedDuration::from_secs(1), SignedDuration::from_secs(15)];
/// A game stops trying to mark a question as closed once the edit has failed for this long.
const GIVE_UP_LOCKING: SignedDuration = SignedDuration::from_mins(2);
/// A round that an outage cut short gets at least this long, so players notice that the bot is
/// back.
const LEAST_AFTER_OUTAGE: SignedDuration = SignedDuration::from_secs(10);

/// The reason that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Ending {
    Finished,
    Stopped,
    Idle,
    Outage,
    /// The game was left paused for too long.
    Abandoned,
    /// The game reached the server's cap on the length of a quiz.
    Overtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The question is being sent.
    Asking,
    Open {
        /// The question's message. This is `None` for an interaction's response, which has no id
        /// and is never edited to say that it is closed.
        message: Option<MessageId>,
        recount_at: Option<Timestamp>,
    },
    /// The round is scored, and its reveal is being sent.
    Revealing,
    /// The question is being edited to say that it is closed.
    Locking,
    /// The game is between a reveal and the next round.
    Resting,
    Dealing,
    /// The final standings are being sent.
    Closing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub id: SessionId,
    /// The user who started the game, or `None` once their data has been erased.
    pub host: Option<UserId>,
    pub options: QuizOptions,
    pub source: Source,
    pub is_challenge: bool,
    /// The user whom a challenge names, if any.
    pub friend: Option<UserId>,
    pub seed: u64,
    pub puzzle: Puzzle,
    /// The problems of the earlier rounds, oldest first.
    pub earlier: Vec<Problem>,
    /// This round's answers, oldest first.
    pub entries: Vec<Entry>,
    pub regulars: Vec<Regular>,
    /// The players' totals, best first.
    pub standings: Vec<Standing>,
    pub idle_rounds: u32,
    /// The reason for ending, which is set once there will be no further round.
    pub ending: Option<Ending>,
    pub phase: Phase,
    /// The message of a closed question that has not yet been edited to say so.
    pub question_to_lock: Option<MessageId>,
    /// When the phase began.
    pub since: Timestamp,
    /// When the phase ends, or its message is sent again.
    pub until: Timestamp,
    /// When the game's clock was paused. A pause still lets an owed message be delivered.
    pub paused_at: Option<Timestamp>,
    /// Whether this round was paused while open, which gave everyone time to think.
    pub had_extra_time: bool,
    /// The server's cap: no round starts after this time.
    pub ends_by: Option<Timestamp>,
}

impl Game {
    pub fn challenge(
        id: SessionId,
        host: UserId,
        friend: Option<UserId>,
        puzzle: Puzzle,
        options: QuizOptions,
        now: Timestamp,
    ) -> Self {
        let options = QuizOptions { level: Level::Mixed, rounds: 1, pace: Pace::Auto, ..options };
        let source = Source::Topic(puzzle.problem.topic());
        let puzzle = Puzzle { problem: puzzle.problem.written_by(host), ..puzzle };
        Self { is_challenge: true, friend, ..Self::new(id, host, options, source, 0, puzzle, now) }
    }

    /// Creates a quiz whose first question is still to be sent. [`Step::Restart`] sends it.
    pub const fn new(
        id: SessionId,
        host: UserId,
        options: QuizOptions,
        source: Source,
        seed: u64,
        puzzle: Puzzle,
        now: Timestamp,
    ) -> Self {
        Self {
            id,
            host: Some(host),
            options,
            source,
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
            question_to_lock: None,
            since: now,
            until: now,
            paused_at: None,
            had_extra_time: false,
            ends_by: None,
        }
    }

    pub fn mode(&self) -> Mode {
        match (self.is_challenge, &self.source) {
            (true, Source::Topic(Topic::Cut)) if self.puzzle.problem.host_key().is_empty() => {
                Mode::Vote
            }
            (true, _) => Mode::Challenge,
            (false, _) => Mode::Quiz,
        }
    }

    /// Returns what this round's answers count toward. A vote is no test, so it returns `None`.
    pub fn credit(&self) -> Option<Credit> {
        match (self.mode(), &self.source) {
            (Mode::Vote, _) => None,
            (Mode::Quiz, Source::Topic(_)) if !self.had_extra_time => Some(Credit::Rating),
            (Mode::Quiz, Source::Topic(_) | Source::Shape(_)) => Some(Credit::Repeats),
            (Mode::Quiz, Source::Deck(_)) => Some(Credit::Week),
            _ => Some(Credit::TotalsOnly),
        }
    }

    /// Returns the dice for one round. They depend only on the arguments, so a restart deals the
    /// same hand.
    pub fn dice(seed: u64, round: u32) -> Dice {
        let mut dice = Dice::seed_from_u64(seed);
        dice.set_stream((round - 1).into());
        dice
    }

    /// Returns the current round's number, counted from 1.
    pub const fn round(&self) -> u32 {
        self.earlier.len() as u32 + 1
    }

    /// Whether the round is still to be scored. Answers count only once the question is showing.
    pub const fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Open { .. })
    }

    /// Whether a question is showing, and takes answers.
    pub const fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open { .. })
    }

    /// The channel message that holds the open question.
    pub const fn open_message(&self) -> Option<MessageId> {
        if let Phase::Open { message, .. } = self.phase { message } else { None }
    }

    /// Returns when the round ends. Until the question is delivered, this is an estimate.
    pub fn deadline(&self, now: Timestamp) -> Timestamp {
        if self.phase == Phase::Asking { now + self.round_time() } else { self.until }
    }

    /// Returns when the game next needs a [`Step::Tick`], or `None` once the game is over.
    pub fn due(&self) -> Option<Timestamp> {
        let until = self.waits_until().unwrap_or(self.until);
        match self.phase {
            Phase::Over => None,
            Phase::Open { recount_at: Some(recount_at), .. } => Some(recount_at.min(until)),
            _ => Some(until),
        }
    }

    pub fn step(&mut self, step: Step, now: Timestamp) -> Result<Vec<Event>, Rejection> {
        Ok(match step {
            Step::Answer(submission) => vec![Event::Answered(self.answer(submission, now)?)],
            // A card that was being solved when its deck was deleted must not be asked, or stored.
            Step::Dealt(..)
                if self.phase == Phase::Dealing && self.source == Source::DeletedDeck =>
            {
                vec![Event::Deal]
            }
            Step::Dealt(round, puzzle)
                if self.phase == Phase::Dealing && round == self.round() + 1 =>
            {
                self.earlier.push(std::mem::replace(&mut self.puzzle, *puzzle).problem);
                self.entries.clear();
                self.had_extra_time = self.paused_at.is_some();
                self.enter(Phase::Asking, now)
            }
            Step::Dealt(..) => Vec::new(),
            Step::Delivered(post, message) => self.delivered(post, Some(message), now),
            Step::Responded(post) => self.delivered(post, None, now),
            Step::Failed(post) => {
                if self.owed() == Some(Event::Publish(post)) {
                    let [least, most] = RETRY_AFTER;
                    self.until = now + (now.duration_since(self.since) / 4).clamp(least, most);
                }
                Vec::new()
            }
            Step::Refused => {
                let scored = self.is_in_play().then(|| self.score(now));
                self.phase = Phase::Over;
                scored.into_iter().collect()
            }
            Step::Tick | Step::Restart | Step::Outage(_)
                if let Some(until) = self.waits_until() =>
            {
                if now >= until {
                    self.stop_waiting(now)
                } else {
                    self.recount(now)
                }
            }
            Step::Tick | Step::Restart | Step::Outage(_) if now > self.since + LONG_OUTAGE => {
                self.give_up(now)
            }
            Step::Restart | Step::Outage(_) if self.owed().is_some() => self.ask_for_owed(now),
            Step::Outage(since) => self.make_up_for(since, now),
            // The time at which the bot stopped is unknown, so the outage is counted from the last
            // answer, or from the start of the round.
            Step::Restart if self.is_open() && now >= self.until => {
                let taken = self.entries.last().map_or(0, |entry| entry.millis);
                self.make_up_for(self.since + SignedDuration::from_millis(taken.into()), now)
            }
            Step::Tick | Step::Restart => self.tick(now),
            Step::Skip => self.move_on(now),
            Step::Pause => self.pause(now),
            Step::Resume => self.resume(now),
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

    pub fn round_time(&self) -> SignedDuration {
        SignedDuration::from_secs(self.options.seconds.into())
    }

    /// Returns the message or deal that the game needs before it can leave its phase.
    const fn owed(&self) -> Option<Event> {
        match self.phase {
            Phase::Dealing => Some(Event::Deal),
            Phase::Asking => Some(Event::Publish(Post::Question(self.round()))),
            Phase::Revealing => Some(Event::Publish(Post::Reveal(self.round()))),
            Phase::Locking if let Some(message) = self.question_to_lock => {
                Some(Event::Publish(Post::Lock(message)))
            }
            Phase::Closing => Some(Event::Publish(Post::Podium)),
            Phase::Open { .. } | Phase::Locking | Phase::Resting | Phase::Over => None,
        }
    }

    fn ask_for_owed(&mut self, now: Timestamp) -> Vec<Event> {
        self.until = now + RESEND_AFTER;
        self.owed().into_iter().collect()
    }

    fn enter(&mut self, phase: Phase, now: Timestamp) -> Vec<Event> {
        (self.phase, self.since) = (phase, now);
        self.paused_at = self.paused_at.map(|_| now);
        self.ask_for_owed(now)
    }

    fn delivered(&mut self, post: Post, message: Option<MessageId>, now: Timestamp) -> Vec<Event> {
        if self.owed() != Some(Event::Publish(post)) {
            // The round was skipped while its question was on the way.
            if post == Post::Question(self.round()) && self.phase == Phase::Revealing {
                self.question_to_lock = message;
            }
            return Vec::new();
        }
        match post {
            Post::Question(_) => {
                let countdown_is_off = now > self.since + RECOUNT_DELAY;
                self.enter(
                    Phase::Open { message, recount_at: countdown_is_off.then_some(now) },
                    now,
                );
                self.until = now + self.round_time();
                Vec::new()
            }
            Post::Reveal(_) if self.question_to_lock.is_some() => self.enter(Phase::Locking, now),
            Post::Reveal(_) | Post::Lock(_) => self.after_reveal(now),
            Post::Podium => self.enter(Phase::Over, now),
        }
    }

    fn after_reveal(&mut self, now: Timestamp) -> Vec<Event> {
        self.question_to_lock = None;
        if self.ending.is_some() {
            return self.enter(if self.is_challenge { Phase::Over } else { Phase::Closing }, now);
        } else if self.options.pace == Pace::Host && self.paused_at.is_none() {
            // The host has already asked for the next round, so there is no rest.
            return self.start_next_round(now);
        }
        self.enter(Phase::Resting, now);
        self.until = now + REST;
        Vec::new()
    }

    /// Gives an open round back the time that it had left at `since`.
    fn make_up_for(&mut self, since: Timestamp, now: Timestamp) -> Vec<Event> {
        let left = self.until.duration_since(since.max(self.since));
        if !self.is_open() || !left.is_positive() {
            return Vec::new();
        }
        self.until = now + left.max(LEAST_AFTER_OUTAGE.min(self.round_time()));
        self.idle_rounds = 0;
        vec![Event::Recount]
    }

    fn tick(&mut self, now: Timestamp) -> Vec<Event> {
        match self.phase {
            Phase::Locking if now > self.since + GIVE_UP_LOCKING => self.after_reveal(now),
            _ if now >= self.until && self.owed().is_some() => self.ask_for_owed(now),
            _ if now >= self.until => self.move_on(now),
            _ => self.recount(now),
        }
    }

    fn recount(&mut self, now: Timestamp) -> Vec<Event> {
        match self.phase {
            Phase::Open { message, recount_at: Some(at) } if now >= at => {
                self.phase = Phase::Open { message, recount_at: None };
                vec![Event::Recount]
            }
            _ => Vec::new(),
        }
    }

    /// Ends the open round or the rest after it, and cancels any pause.
    fn move_on(&mut self, now: Timestamp) -> Vec<Event> {
        self.paused_at = None;
        match self.phase {
            Phase::Asking | Phase::Open { .. } => self.close_round(now),
            Phase::Resting | Phase::Dealing if self.ending.is_some() => {
                self.enter(Phase::Closing, now)
            }
            Phase::Resting => self.start_next_round(now),
            Phase::Dealing | Phase::Revealing | Phase::Locking | Phase::Closing | Phase::Over => {
                Vec::new()
            }
        }
    }

    /// Scores the answers, and asks for the reveal.
    fn close_round(&mut self, now: Timestamp) -> Vec<Event> {
        self.question_to_lock = self.open_message();
        self.paused_at = (self.options.pace == Pace::Host).then_some(now);
        [vec![self.score(now)], self.enter(Phase::Revealing, now)].concat()
    }

    /// Ends the game after a long outage, with its standings. If this was already tried, the game
    /// ends without a message.
    fn give_up(&mut self, now: Timestamp) -> Vec<Event> {
        match self.ending.replace(Ending::Outage) {
            Some(Ending::Outage) => self.enter(Phase::Over, now),
            _ if matches!(self.phase, Phase::Revealing | Phase::Locking | Phase::Closing) => {
                self.enter(self.phase, now)
            }
            _ => self.move_on(now),
        }
    }
}
