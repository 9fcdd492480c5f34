//! The inputs of a game ([`Step`]) and its outputs ([`Event`] and [`Rejection`]).

use jiff::Timestamp;

use crate::id::{MessageId, UserId};
use crate::quiz::{Answer, Entry, Puzzle, Via};

/// A message that a game sends, or edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Post {
    Question(u32),
    Reveal(u32),
    /// The edit that shows a question as closed.
    Lock(MessageId),
    Podium,
}

/// An answer as it arrives.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Submission {
    pub user: UserId,
    pub answer: Answer,
    pub via: Via,
    /// When the front end received the answer. Time spent in a queue after that does not count.
    pub received_at: Timestamp,
    /// Whether the answer is plainly meant for an earlier question than the channel's latest.
    pub is_for_earlier: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Answer(Submission),
    /// The puzzle for the round with this number has been dealt.
    Dealt(u32, Box<Puzzle>),
    Delivered(Post, MessageId),
    /// The post is showing as the response to an interaction, as a guest's game does.
    Responded(Post),
    /// The post was not delivered, but a retry may succeed.
    Failed(Post),
    /// The channel is gone, or the bot may no longer post in it.
    Refused,
    Tick,
    /// The bot has started, and cannot know whether its last message arrived.
    Restart,
    /// Nobody could answer from the given time until now.
    Outage(Timestamp),
    Skip,
    Pause,
    Resume,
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
    Recount,
}

/// Why an answer does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rejection {
    /// The question is not known to be showing.
    NotAsked,
    Late,
    OwnChallenge,
    /// The tiles were typed in chat and are probably talk. Such tiles never replace an answer that
    /// was given on purpose.
    TableTalk,
}
