//! The course: lessons in order, the hands that each one asks for, and a player's way through them.

use std::fmt;
use std::str::FromStr;

use super::{Feature, Problem, Topic, Wanted};
use crate::mahjong::{Hand, Kind, Suit};

/// The definition of one lesson.
struct Plan {
    /// The lesson's name in the database, and in the `lesson-` messages of the locales.
    key: &'static str,
    /// The ranks of the example hand. The lesson's other hands have as many tiles.
    example: &'static str,
    hands: [Feature; Lesson::HANDS as usize],
}

const fn shapes(key: &'static str, example: &'static str, [a, b, c]: [&'static str; 3]) -> Plan {
    Plan { key, example, hands: [Feature::Shape(a), Feature::Shape(b), Feature::Shape(c)] }
}

const fn thrice(key: &'static str, example: &'static str, feature: Feature) -> Plan {
    Plan { key, example, hands: [feature; _] }
}

const PLANS: &[Plan] = &[
    shapes("waits", "2377", ["ryanmen", "kanchan", "penchan"]),
    shapes("pairs", "3377", ["shanpon", "tanki", "shanpon"]),
    shapes("two-ways", "2345", ["nobetan", "aryanmen", "nobetan"]),
    shapes("triplet", "4555", ["ryantan", "kantan", "pentan"]),
    shapes("set-aside", "1236777", ["nobetan", "kantan", "ryantan"]),
    shapes("extend", "2345699", ["sanmenchan", "sanmentan", "sanmenchan"]),
    thrice("fix-pair", "3455599", Feature::Shape("entotsu")),
    thrice("fifth-tile", "2223333", Feature::DeadWait),
    thrice("look-again", "2223478999", Feature::TwoViews),
    thrice("flush", "1113456666788", Feature::TwoViews),
];

/// One lesson of the course, as an index into `PLANS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson(usize);

impl Lesson {
    pub const COUNT: u32 = PLANS.len() as u32;
    /// The number of right answers that finishes a lesson.
    pub const HANDS: u32 = 3;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PLANS.len()).map(Self)
    }

    /// Returns the lesson with this number, counted from 1.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::all().find(|it| it.number() == number)
    }

    pub const fn number(self) -> u32 {
        self.0 as u32 + 1
    }

    pub const fn key(self) -> &'static str {
        PLANS[self.0].key
    }

    pub fn previous(self) -> Option<Self> {
        Self::numbered(self.number() - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub fn example(self, suit: Suit) -> Option<Problem> {
        let kinds = PLANS[self.0].example.bytes().map(|digit| Kind::new(suit, digit - b'0'));
        Problem::of_hand(Topic::Waits, Hand::from_kinds(kinds.collect::<Option<Vec<_>>>()?).ok()?)
    }

    /// Describes the hand to deal after `step` right answers.
    pub fn wanted(self, step: u32) -> Wanted {
        let Plan { example, hands, .. } = PLANS[self.0];
        Wanted::Exercise { tiles: example.len(), feature: hands[step as usize % hands.len()] }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl FromStr for Lesson {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        Self::all().find(|it| it.key() == key).ok_or(())
    }
}

/// How many hands of each lesson one player has solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Course([u32; PLANS.len()]);

impl Course {
    pub const fn set(&mut self, lesson: Lesson, solved: u32) {
        self.0[lesson.0] = solved;
    }

    pub const fn is_done(&self, lesson: Lesson) -> bool {
        self.0[lesson.0] >= Lesson::HANDS
    }

    /// Counts the right answers in the current pass through the lesson. A lesson can be retaken.
    pub const fn step(&self, lesson: Lesson) -> u32 {
        self.0[lesson.0] % Lesson::HANDS
    }

    /// Returns the first unfinished lesson from `latest` on, or else the first that was skipped.
    pub fn upcoming(&self, latest: Option<Lesson>) -> Option<Lesson> {
        let onward = Lesson::all().skip(latest.map_or(0, |it| it.0));
        onward.chain(Lesson::all()).find(|&it| !self.is_done(it))
    }
}
