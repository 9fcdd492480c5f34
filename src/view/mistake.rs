//! Everything a user can get wrong, and the one message each gets.

use super::View;
use crate::command::{Misuse, Takes};
use crate::config::Setting;
use crate::mahjong::notation::{self, Mark, Misread, Slip, Style};
use crate::mahjong::{Call, Contradiction, Flag, IllegalHand};
use crate::quiz::Mode;
use crate::reply::{Reply, Text, Tone};
use crate::solver::NoScore;

/// How much of a user's word is quoted back.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug)]
pub(crate) enum Mistake {
    Hand(Misread),
    Win(Misread),
    Answer(Misread),
    /// This and the next three begin with the hand as it was read.
    Contradiction(String, Contradiction),
    NoScore(String, NoScore),
    NothingToCut(String),
    NothingToWaitOn(String),
    NoHandInMessage,
    Misuse(Misuse),
    BadSetting(Setting),
    HandInPlay,
    QuizRunning,
    NoQuiz,
    NoQuestion,
    RoundOver,
    /// A control whose question has gone. Its mode says how to start again.
    Stale(Option<Mode>),
    DidNotAnswer,
    CannotPost,
    NotHost,
    OwnChallenge,
    ReadyAndNot,
    ZeroInAnswer,
    NotModerator,
    NotYourButton,
    WrongChannel,
    TooFast,
}

impl Mistake {
    /// A stable name for the kind of mistake, for programs.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Hand(misread) | Self::Win(misread) | Self::Answer(misread) => match misread {
                Misread::Empty => "empty",
                Misread::TooLong => "too_long",
                Misread::At(..) | Misread::Value(_) | Misread::Repeated(_) => "notation",
                Misread::Meld { .. } => "meld",
                Misread::Illegal(IllegalHand::Copies { .. }) => "too_many_copies",
                Misread::Illegal(_) => "tile_count",
            },
            Self::Contradiction(..) => "contradiction",
            Self::NoScore(_, NoScore::NoYaku) => "no_yaku",
            Self::NoScore(_, NoScore::NoWinningTile) => "no_winning_tile",
            Self::NoScore(..) => "incomplete",
            _ => "usage",
        }
    }
}

impl View {
    pub fn mistake(&self, mistake: &Mistake) -> Reply {
        let mut reply = Reply::notice(Tone::Mistake, self.cause(mistake));
        reply.lines.extend(match mistake {
            Mistake::Hand(_) | Mistake::NoHandInMessage => Some(say!(self, "example-hand")),
            Mistake::Win(_) => Some(say!(self, "example-win")),
            Mistake::Stale(mode) => return self.start_again(reply, *mode),
            Mistake::Answer(Misread::At(Slip::NoSuit, _)) => None,
            Mistake::Answer(_) => Some(say!(self, "example-answer")),
            Mistake::Contradiction(hand, _)
            | Mistake::NoScore(hand, _)
            | Mistake::NothingToCut(hand)
            | Mistake::NothingToWaitOn(hand) => {
                Some(say!(self, "read-as", reading = Text::code(hand)))
            }
            _ => None,
        });
        reply
    }

    /// What went wrong, in a sentence or two.
    pub fn cause(&self, mistake: &Mistake) -> Text {
        let id = match mistake {
            Mistake::Answer(Misread::At(Slip::NoSuit, _)) => "answer-needs-suit",
            Mistake::Hand(it) | Mistake::Win(it) | Mistake::Answer(it) => return self.misread(it),
            Mistake::Contradiction(_, contradiction) => return self.contradiction(*contradiction),
            Mistake::NoScore(_, NoScore::MissingGroups(groups)) => {
                return say!(self, "score-missing-groups", groups = *groups);
            }
            Mistake::NoScore(_, NoScore::NoWinningTile) => "score-no-winning-tile",
            Mistake::NoScore(_, NoScore::Incomplete) => "score-incomplete",
            Mistake::NoScore(_, NoScore::NoYaku) => "score-no-yaku",
            Mistake::NothingToCut(_) => "nothing-to-cut",
            Mistake::NothingToWaitOn(_) => "nothing-to-wait-on",
            Mistake::NoHandInMessage => "no-hand-in-message",
            Mistake::Misuse(misuse) => return self.misuse(misuse),
            Mistake::BadSetting(setting) => {
                return say!(self, "bad-setting", setting = setting.key());
            }
            Mistake::HandInPlay => "hand-in-play",
            Mistake::QuizRunning => "quiz-running",
            Mistake::NoQuiz => "no-quiz",
            Mistake::NoQuestion => "no-question",
            Mistake::Stale(_) => "stale",
            Mistake::RoundOver => "round-over",
            Mistake::DidNotAnswer => "did-not-answer",
            Mistake::CannotPost => "cannot-post",
            Mistake::NotHost => "not-host",
            Mistake::OwnChallenge => "own-challenge",
            Mistake::ZeroInAnswer => "zero-in-answer",
            Mistake::ReadyAndNot => "ready-and-not",
            Mistake::NotModerator => "not-moderator",
            Mistake::NotYourButton => "not-your-button",
            Mistake::WrongChannel => "wrong-channel",
            Mistake::TooFast => "too-fast",
        };
        say!(self, id)
    }

    /// For a fault of ours. `was_answer` says that an answer was lost to it.
    pub fn apology(&self, was_answer: bool) -> Reply {
        Reply::notice(
            Tone::Mistake,
            say!(self, if was_answer { "answer-not-saved" } else { "apology" }),
        )
    }

    fn misread(&self, misread: &Misread) -> Text {
        let suited = Style::Suited;
        match misread {
            Misread::Empty => say!(self, "misread-empty"),
            Misread::TooLong => say!(self, "misread-too-long", limit = notation::MAX_CHARS),
            Misread::At(slip, mark) => self.slip(*slip, *mark),
            Misread::Meld { call, tiles } if tiles.is_empty() => {
                say!(self, "misread-empty-meld", call = call.map_or("meld", Call::word))
            }
            Misread::Meld { call, tiles } => {
                let tiles = quoted(&suited.tiles(tiles.clone()));
                say!(self, "misread-meld", call = call.map_or("meld", Call::word), tiles = tiles)
            }
            Misread::Value(key) => say!(self, "misread-value", key = key.word()),
            Misread::Repeated(key) => say!(self, "misread-repeated", key = key.word()),
            Misread::Illegal(IllegalHand::Copies { kind, count }) => {
                say!(self, "illegal-copies", tile = self.tile(*kind, suited), count = *count)
            }
            Misread::Illegal(IllegalHand::TooMany { concealed, melds }) => {
                say!(self, "illegal-too-many", count = *concealed, melds = *melds)
            }
            Misread::Illegal(IllegalHand::Count(count)) => {
                say!(self, "illegal-count", count = *count)
            }
            Misread::Illegal(IllegalHand::CannotDraw(count)) => {
                say!(self, "illegal-draw", count = *count)
            }
        }
    }

    fn slip(&self, slip: Slip, Mark { character, position }: Mark) -> Text {
        let id = match slip {
            Slip::Unknown => "slip-unknown",
            Slip::RunOnWord => "slip-run-on-word",
            Slip::NoSuit => "slip-no-suit",
            Slip::NoDigits => "slip-no-digits",
            Slip::NoSuchHonour => "slip-no-such-honour",
            Slip::Ambiguous => "slip-ambiguous",
            Slip::RedNotFive => "slip-red-not-five",
            Slip::CallMark => "slip-call-mark",
            Slip::Emoji => "slip-emoji",
            Slip::Bracket => "slip-bracket",
            Slip::Drawn => "slip-drawn",
        };
        // `escape_debug` spells out what has no shape of its own, and leaves the rest alone.
        let is_visible = character.is_ascii_graphic() || character.escape_debug().len() == 1;
        let shown =
            if is_visible { character.to_string() } else { format!("U+{:04X}", character as u32) };
        say!(
            self,
            id,
            place = say!(self, "slip-place", character = Text::code(shown), position = position)
        )
    }

    fn contradiction(&self, contradiction: Contradiction) -> Text {
        let word = |flag: Flag| say!(self, format!("word-{}", flag.word()));
        match contradiction {
            Contradiction::Clash(a, b) => {
                say!(self, "words-clash", first = word(a), second = word(b))
            }
            Contradiction::RiichiWhenOpen => say!(self, "riichi-when-open"),
            Contradiction::IppatsuWithoutRiichi => say!(self, "ippatsu-without-riichi"),
            Contradiction::UraWithoutRiichi => say!(self, "ura-without-riichi"),
            Contradiction::RinshanWithoutKan => say!(self, "rinshan-without-kan"),
            Contradiction::ChankanOnHeldTile(kind) => {
                say!(self, "chankan-on-held-tile", tile = self.tile(kind, Style::Suited))
            }
            Contradiction::FirstDrawWithMeld(flag) => {
                say!(self, "first-draw-with-meld", word = word(flag))
            }
            Contradiction::TenhouNotDealer => say!(self, "tenhou-not-dealer"),
            Contradiction::ChiihouAsDealer => say!(self, "chiihou-as-dealer"),
        }
    }

    fn misuse(&self, misuse: &Misuse) -> Text {
        match misuse {
            Misuse::NoSuchCommand => say!(self, "no-such-command"),
            Misuse::Unexpected { spec, word } => {
                say!(self, "unexpected-word", word = quoted(word), command = spec.name)
            }
            Misuse::BadValue(param) => match &param.takes {
                Takes::Number(range) => {
                    say!(
                        self,
                        "needs-number",
                        name = param.name,
                        least = *range.start(),
                        most = *range.end()
                    )
                }
                Takes::Choice(choices) => {
                    let choices = self.list(choices().into_iter().map(Text::code));
                    say!(self, "needs-choice", name = param.name, choices = choices)
                }
                Takes::Text | Takes::User | Takes::Player => {
                    say!(self, "needs-mention", name = param.name)
                }
            },
        }
    }
}

fn quoted(text: &str) -> Text {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => Text::code(format!("{}…", &text[..end])),
        None => Text::code(text),
    }
}
