//! What a user asks about a hand: the question, its subject, and every fact given with it.
//!
//! A command, a sentence, a picture and a button each become one [`Inquiry`], in `reading`. Nothing
//! after that looks at the user's text.

mod facts;

pub(crate) use facts::{Fact, Matter, Unread};

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Position, Scene, Tile, Words};
use crate::quiz::Points;
use crate::rulebook::Definable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inquiry {
    pub question: Question,
    pub subject: Subject,
    pub words: Words,
    /// The tiles that the question singles out: the one on offer, or those that could be cut.
    pub about: Vec<Tile>,
    /// Tiles that were named, but not with the part that they play.
    pub unplaced: Vec<Tile>,
    pub unread: Vec<Unread>,
    /// What somebody says that the win is worth.
    pub claimed: Vec<Points>,
    pub pictured: Pictured,
}

/// How much of an inquiry was read from a picture, which may show more than that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pictured {
    Nothing,
    Hand,
    /// The other players' rivers too.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Question {
    /// Whatever suits the hand: its waits, its value as a win, or its best cut.
    Usual,
    /// Like `Usual`, but about the hand itself even against a riichi.
    Waits,
    Cut,
    Score,
    /// Which tiles are safe against a riichi?
    Safety,
    /// Riichi or dama?
    Dama,
    /// Which yaku can the hand go for?
    Yaku,
    /// May the hand win, or has it a yaku that is named? If not, why not?
    Why,
    /// Ron, call or pass?
    Call,
    /// Is a kan allowed, and wise?
    Kan,
    /// What must be won to reach a better place?
    Need,
    /// Every cut, with its figures.
    AllCuts,
    /// What is each wait worth?
    Values,
    /// A ready hand's waits, a few tiles at a time.
    Views,
    /// Which waits could one tile deal in to?
    Suspects,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A hand, and the style in which it was written.
    Hand(Hand, Style),
    /// Any tiles, or none, whose safety is asked about.
    Tiles(Vec<Tile>),
    /// A win that is given by its size alone.
    Size {
        han: u8,
        fu: Option<u8>,
    },
    /// The scores in the words, with no hand.
    Standings,
    /// The payments at an exhaustive draw, with so many players ready or with any number.
    Draw(Option<u8>),
    /// The payments for every size of win.
    PaymentTable,
    YakuList,
    /// Entries of the rule book: the one to explain, and then others to offer.
    Terms(Vec<Definable>),
    /// One of the bot's commands, by its name.
    Command(&'static str),
    /// Tiles whose names are asked for.
    TileNames(Vec<Tile>),
    /// How tiles are written.
    Notation,
    /// Where a newcomer should start.
    Welcome,
    /// Some hands to try.
    Practice,
    /// Nothing that the bot knows of. Holds the nearest entries of the rule book.
    Unknown(Vec<Definable>),
}

impl Question {
    /// The name of the command that asks this, or comes nearest.
    pub const fn command(self) -> &'static str {
        match self {
            Self::Cut | Self::AllCuts => "cut",
            Self::Score => "score",
            Self::Need => "need",
            Self::Safety | Self::Suspects => "safe",
            Self::Usual | Self::Dama | Self::Yaku | Self::Why | Self::Call => "machi",
            Self::Waits | Self::Kan | Self::Values | Self::Views => "machi",
        }
    }
}

impl Inquiry {
    pub const fn new(question: Question, subject: Subject, words: Words) -> Self {
        Self {
            question,
            subject,
            words,
            about: Vec::new(),
            unplaced: Vec::new(),
            unread: Vec::new(),
            claimed: Vec::new(),
            pictured: Pictured::Nothing,
        }
    }

    /// A further question about a position. It names its rules, since the server's may change.
    pub fn of(question: Question, position: &Position) -> Self {
        let rules = Some(position.rules().name.clone());
        let words = Words { rules, sanma: false, ..position.words().clone() };
        Self::new(question, Subject::Hand(position.hand().clone(), position.style()), words)
    }

    /// A further question about the safety of some tiles.
    pub fn of_scene(question: Question, scene: &Scene) -> Self {
        let rules = Some(scene.rules().name.clone());
        let words = Words { rules, sanma: false, ..scene.words().clone() };
        let subject = match Hand::new(scene.held().to_vec(), scene.melds().to_vec(), None) {
            Ok(hand) if !hand.melds().is_empty() => Subject::Hand(hand, Style::SUITED),
            _ => Subject::Tiles(scene.held().to_vec()),
        };
        Self::new(question, subject, words)
    }

    pub const fn hand(&self) -> Option<&Hand> {
        match &self.subject {
            Subject::Hand(hand, _) => Some(hand),
            _ => None,
        }
    }

    pub fn is_from_a_picture(&self) -> bool {
        self.pictured != Pictured::Nothing
    }

    /// Whether someone is said to be in riichi, and their discards are not given.
    pub fn lacks_a_river(&self) -> bool {
        self.words.table.threats.iter().any(|threat| threat.discards.is_empty())
    }

    /// Whether the inquiry is about tiles or a win, so that it can be changed and asked again.
    pub const fn is_about_a_position(&self) -> bool {
        matches!(
            self.subject,
            Subject::Hand(..) | Subject::Tiles(_) | Subject::Size { .. } | Subject::Standings
        )
    }

    /// The inquiry as a user would type it after [`Question::command`], less any unplaced tiles.
    pub fn notation(&self) -> String {
        let style = Style::SUITED;
        let mut text = match &self.subject {
            Subject::Hand(hand, _) => style.hand(hand),
            Subject::Tiles(tiles) => style.tiles(tiles.iter().copied()),
            Subject::Size { han, fu: Some(fu) } => format!("{han} han {fu} fu"),
            Subject::Size { han, fu: None } => format!("{han} han"),
            _ => String::new(),
        };
        text += &style.all_words(&self.words);
        if !self.about.is_empty() {
            let key = match self.question {
                Question::Call => "call",
                Question::Kan => "kan",
                _ => "cut",
            };
            text += &format!(" {key}={}", style.tiles(self.about.iter().copied()));
        }
        if matches!(self.question, Question::Dama | Question::Yaku | Question::Why) {
            text += &format!(" {}", self.question.into_str());
        }
        text.trim_start().to_owned()
    }
}
