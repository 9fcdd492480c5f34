//! The JSON of games and private runs. These fields are the stored format, and `export` shows them.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::id::{MessageId, SessionId, UserId};
use crate::mahjong::RuleSet;
use crate::quiz::{
    self, Answer, Attempt, Entry, Focus, Game, Phase, Problem, Purpose, Puzzle, QuizOptions,
    Regular, Run, Solo, Sprint, Standing, Stint, Theme, Topic,
};

#[derive(Serialize, Deserialize)]
struct PuzzleRecord {
    puzzle: String,
    /// Missing in format 1, where the hand is solved again.
    key: Option<KeyRecord>,
}

#[derive(Serialize, Deserialize)]
struct KeyRecord {
    topic: String,
    /// Whole, since a host may change or remove a set of their own.
    rules: Option<RuleSet>,
    answers: Vec<String>,
    /// Each one's name, and its part of the answer.
    themes: Vec<(String, String)>,
    difficulty: u32,
}

impl PuzzleRecord {
    fn of(Puzzle { problem, key, themes, difficulty }: Puzzle) -> Self {
        let (topic, answers) =
            (problem.topic().into_str().into(), key.iter().map(Answer::to_string).collect());
        let themes = themes.into_iter().map(|it| (it.name, it.part.to_string())).collect();
        let rules = problem.named_rules().cloned();
        Self {
            puzzle: problem.text(),
            key: Some(KeyRecord { topic, rules, answers, themes, difficulty }),
        }
    }

    fn read(self) -> Option<Puzzle> {
        let Some(KeyRecord { topic, rules, answers, themes, difficulty }) = self.key else {
            return Problem::read(Topic::Waits, &self.puzzle, None).map(quiz::puzzle);
        };
        let topic = topic.parse().ok()?;
        let themes =
            all(themes, |(name, part)| Some(Theme { name, part: Answer::read(topic, &part)? }))?;
        let key = all(answers, |it| Answer::read(topic, &it))?;
        Some(Puzzle {
            problem: Problem::read(topic, &self.puzzle, rules)?,
            key,
            themes,
            difficulty,
        })
    }
}

fn all<R, T>(records: Vec<R>, read: impl FnMut(R) -> Option<T>) -> Option<Vec<T>> {
    records.into_iter().map(read).collect()
}

/// A word that may be missing, but may not be unknown.
fn optional<T: std::str::FromStr>(word: Option<String>) -> Option<Option<T>> {
    word.map(|it| it.parse()).transpose().ok()
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    id: SessionId,
    host: Option<UserId>,
    rules: OptionsRecord,
    is_challenge: bool,
    friend: Option<UserId>,
    seed: u64,
    #[serde(flatten)]
    puzzle: PuzzleRecord,
    earlier: Vec<String>,
    entries: Vec<EntryRecord>,
    regulars: Vec<UserId>,
    /// The last round of each regular. In format 1, they are the players of the round before.
    #[serde(default)]
    last_rounds: Vec<u32>,
    unlocked: Option<MessageId>,
    standings: Vec<StandingRecord>,
    idle_rounds: u32,
    ending: Option<String>,
    #[serde(with = "PhaseRecord")]
    phase: Phase,
    since: Timestamp,
    until: Timestamp,
}

#[derive(Serialize, Deserialize)]
struct OptionsRecord {
    level: String,
    rounds: u32,
    seconds: u32,
    early: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct EntryRecord {
    user: UserId,
    kinds: String,
    correct: bool,
    millis: u32,
    points: u32,
    via: String,
}

#[derive(Serialize, Deserialize)]
struct StandingRecord {
    user: UserId,
    points: u32,
    correct: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase", rename_all = "lowercase")]
enum PhaseRecord {
    Asking,
    Open { message: MessageId, recount_at: Option<Timestamp> },
    Revealing,
    Locking,
    Pausing,
    Dealing,
    Closing,
    Over,
}

impl GameRecord {
    pub fn of(game: Game) -> Self {
        let QuizOptions { level, rounds, seconds, closes_early } = game.options;
        let entry = |Entry { user, answer, correct, millis, points, via }| EntryRecord {
            user,
            kinds: answer.to_string(),
            correct,
            millis,
            points,
            via: via.into_str().into(),
        };
        let standing =
            |Standing { user, points, correct }| StandingRecord { user, points, correct };
        Self {
            id: game.id,
            host: game.host,
            rules: OptionsRecord {
                level: level.into_str().into(),
                rounds,
                seconds,
                early: Some(closes_early),
            },
            is_challenge: game.is_challenge,
            friend: game.friend,
            seed: game.seed,
            puzzle: PuzzleRecord::of(game.puzzle),
            earlier: game.earlier.iter().map(Problem::text).collect(),
            entries: game.entries.into_iter().map(entry).collect(),
            regulars: game.regulars.iter().map(|it| it.user).collect(),
            last_rounds: game.regulars.iter().map(|it| it.last_round).collect(),
            unlocked: game.unlocked,
            standings: game.standings.into_iter().map(standing).collect(),
            idle_rounds: game.idle_rounds,
            ending: game.ending.map(|it| it.into_str().into()),
            phase: game.phase,
            since: game.since,
            until: game.until,
        }
    }

    pub fn read(self) -> Option<Game> {
        let (OptionsRecord { level, rounds, seconds, early }, puzzle) =
            (self.rules, self.puzzle.read()?);
        let (topic, rules) = (puzzle.problem.topic(), puzzle.problem.named_rules());
        let entry = |EntryRecord { user, kinds, correct, millis, points, via }| {
            let answer = Answer::read(topic, &kinds)?;
            Some(Entry { user, answer, correct, millis, points, via: via.parse().ok()? })
        };
        let standing =
            |StandingRecord { user, points, correct }| Standing { user, points, correct };
        let last_rounds =
            self.last_rounds.into_iter().chain(std::iter::repeat(self.earlier.len() as u32));
        let regulars = self.regulars.into_iter().zip(last_rounds);
        Some(Game {
            id: self.id,
            host: self.host,
            options: QuizOptions {
                level: level.parse().ok()?,
                rounds,
                seconds,
                closes_early: early.unwrap_or(true),
            },
            is_challenge: self.is_challenge,
            friend: self.friend,
            seed: self.seed,
            earlier: all(self.earlier, |it| Problem::read(topic, &it, rules.cloned()))?,
            puzzle,
            entries: all(self.entries, entry)?,
            regulars: regulars.map(|(user, last_round)| Regular { user, last_round }).collect(),
            unlocked: self.unlocked,
            standings: self.standings.into_iter().map(standing).collect(),
            idle_rounds: self.idle_rounds,
            ending: optional(self.ending)?,
            phase: self.phase,
            since: self.since,
            until: self.until,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SoloRecord {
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
    shape: Option<String>,
    level: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct MissRecord {
    puzzle: String,
    kinds: String,
}

impl SoloRecord {
    pub fn of(Solo { id, round, puzzle, asked_at, is_open, hints, run }: Solo) -> Self {
        let miss =
            |it: Attempt| MissRecord { puzzle: it.problem.text(), kinds: it.answer.to_string() };
        let run = match run {
            Run::Practice { focus: Focus { shape, level }, purpose, stint } => {
                let (shape, level) =
                    (shape.map(|it| it.key().into()), level.map(|it| it.into_str().into()));
                let (is_review, purpose) =
                    (purpose == Purpose::Review, Some(purpose.into_str().into()));
                RunRecord::Practice {
                    focus: FocusRecord { shape, level },
                    is_review,
                    purpose,
                    stint,
                }
            }
            Run::Lesson { lesson, step } => RunRecord::Lesson { lesson: lesson.key().into(), step },
            Run::Daily { day } => RunRecord::Daily { day },
            Run::Sprint(Sprint { deadline, correct: solved, misses, to_beat }) => {
                let misses = misses.into_iter().map(miss).collect();
                RunRecord::Sprint { deadline, solved, misses, to_beat }
            }
        };
        Self { id, round, puzzle: PuzzleRecord::of(puzzle), asked_at, is_open, hints, run }
    }

    pub fn read(self) -> Option<Solo> {
        let Self { id, round, puzzle, asked_at, is_open, hints, run } = self;
        let miss = |it: MissRecord| {
            Attempt::read(Problem::read(Topic::Waits, &it.puzzle, None)?, &it.kinds)
        };
        let run = match run {
            RunRecord::Practice {
                focus: FocusRecord { shape, level },
                is_review,
                purpose,
                stint,
            } => {
                let focus = Focus { shape: optional(shape)?, level: optional(level)? };
                let in_format_1 = match (is_review, focus.shape) {
                    (true, _) => Purpose::Review,
                    (false, Some(_)) => Purpose::Drill,
                    (false, None) => Purpose::Rated,
                };
                Run::Practice { focus, purpose: optional(purpose)?.unwrap_or(in_format_1), stint }
            }
            RunRecord::Lesson { lesson, step } => {
                Run::Lesson { lesson: lesson.parse().ok()?, step }
            }
            RunRecord::Daily { day } => Run::Daily { day },
            RunRecord::Sprint { deadline, solved: correct, misses, to_beat } => {
                Run::Sprint(Sprint { deadline, correct, misses: all(misses, miss)?, to_beat })
            }
        };
        Some(Solo { id, round, puzzle: puzzle.read()?, asked_at, is_open, hints, run })
    }
}
