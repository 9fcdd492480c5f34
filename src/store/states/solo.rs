//! The JSON of a private run.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{PuzzleRecord, SourceRecord, all, optional};
use crate::id::SessionId;
use crate::quiz::{Attempt, Focus, Problem, Purpose, Run, Solo, Source, Sprint, Stint, Topic};

#[derive(Serialize, Deserialize)]
pub(in crate::store) struct SoloRecord {
    id: SessionId,
    round: u32,
    #[serde(flatten)]
    puzzle: PuzzleRecord,
    asked_at: Timestamp,
    is_open: bool,
    #[serde(default)]
    hints: u8,
    run: RunRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RunRecord {
    Practice {
        focus: FocusRecord,
        is_review: bool,
        purpose: Option<String>,
        /// For a hand from a list, the card's number and the length of the list.
        card: Option<(u32, u32)>,
        #[serde(default, with = "StintRecord")]
        stint: Stint,
    },
    Daily {
        day: Date,
    },
    Sprint {
        deadline: Timestamp,
        solved: u32,
        misses: Vec<MissRecord>,
        to_beat: Option<u32>,
        /// Before format 3, a sprint had ended whenever it had no open hand.
        has_ended: Option<bool>,
    },
    Lesson {
        lesson: String,
        step: u32,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stint")]
struct StintRecord {
    answered: u32,
    correct: u32,
    hinted: u32,
    gain: i64,
    missed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct FocusRecord {
    #[serde(flatten)]
    source: SourceRecord,
    level: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct MissRecord {
    puzzle: String,
    kinds: String,
}

impl MissRecord {
    fn of(attempt: Attempt) -> Self {
        Self { puzzle: attempt.problem.stored(), kinds: attempt.answer.to_string() }
    }

    fn read(self) -> Option<Attempt> {
        Attempt::read(Problem::read(Topic::Waits, &self.puzzle, None)?, &self.kinds)
    }
}

impl SoloRecord {
    pub fn of(Solo { id, round, puzzle, asked_at, is_open, hints, run }: Solo) -> Self {
        let run = match run {
            Run::Practice { focus: Focus { source, level }, purpose, stint } => {
                RunRecord::Practice {
                    focus: FocusRecord {
                        source: SourceRecord::of(source),
                        level: level.map(|level| level.into_str().into()),
                    },
                    is_review: purpose == Purpose::Repeat,
                    purpose: Some(purpose.into_str().into()),
                    card: if let Purpose::Card { number, of } = purpose {
                        Some((number, of))
                    } else {
                        None
                    },
                    stint,
                }
            }
            Run::Lesson { lesson, step } => RunRecord::Lesson { lesson: lesson.key().into(), step },
            Run::Daily { day } => RunRecord::Daily { day },
            Run::Sprint(Sprint { deadline, correct: solved, misses, to_beat, has_ended }) => {
                let misses = misses.into_iter().map(MissRecord::of).collect();
                RunRecord::Sprint { deadline, solved, misses, to_beat, has_ended: Some(has_ended) }
            }
        };
        Self { id, round, puzzle: PuzzleRecord::of(puzzle), asked_at, is_open, hints, run }
    }

    pub fn read(self) -> Option<Solo> {
        let Self { id, round, puzzle, asked_at, is_open, hints, run } = self;
        let run = match run {
            RunRecord::Practice { focus, is_review, purpose, card, stint } => {
                let focus = Focus { source: focus.source.read()?, level: optional(focus.level)? };
                let stated = optional(purpose)?;
                let purpose = if let Some((number, of)) = card {
                    Purpose::Card { number, of }
                } else if let Some(purpose) = stated {
                    purpose
                } else {
                    purpose_in_format_1(is_review, &focus.source)
                };
                Run::Practice { focus, purpose, stint }
            }
            RunRecord::Lesson { lesson, step } => {
                Run::Lesson { lesson: lesson.parse().ok()?, step }
            }
            RunRecord::Daily { day } => Run::Daily { day },
            RunRecord::Sprint { deadline, solved: correct, misses, to_beat, has_ended } => {
                let has_ended = has_ended.unwrap_or(!is_open);
                Run::Sprint(Sprint {
                    deadline,
                    correct,
                    misses: all(misses, MissRecord::read)?,
                    to_beat,
                    has_ended,
                })
            }
        };
        Some(Solo { id, round, puzzle: puzzle.read()?, asked_at, is_open, hints, run })
    }
}

/// Format 1 stored no purpose, so it is inferred from the other fields.
const fn purpose_in_format_1(is_review: bool, source: &Source) -> Purpose {
    if is_review {
        Purpose::Repeat
    } else if matches!(source, Source::Shape(_)) {
        Purpose::Drill
    } else {
        Purpose::Rated
    }
}
