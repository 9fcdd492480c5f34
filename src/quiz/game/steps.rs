//! What can happen to a game, and what it then asks for.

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
    /// The answer is judged by this time, however long it then waited its turn.
    pub received_at: Timestamp,
    /// Whether it is plainly meant for an earlier question than the channel's latest.
    pub is_for_earlier: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Answer(Submission),
    /// The puzzle of this round.
    Dealt(u32, Box<Puzzle>),
    Delivered(Post, MessageId),
    /// The post is showing as the response to an interaction, as a guest's game does.
    Responded(Post),
    /// It did not arrive, but may next time.
    Failed(Post),
    /// The channel is gone, or the bot may no longer post in it.
    Refused,
    Tick,
    /// The bot has started, and cannot know whether its last message arrived.
    Restart,
    /// From then until now, nobody could answer.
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
    /// Tiles in chat that are more likely talk: they never replace an answer given on purpose.
    TableTalk,
}
