//! The spellings in `config/notation/`, which has a file for each language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::terms::{Term, Unit, Word};
use crate::mahjong::{Call, Suit, Wind};

/// Each language's code and file. English is first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/notation.rs"));
const CHECKED: &str = "the files in config/notation are built in, and a test reads them all";

static LANGUAGE_FILES: LazyLock<Vec<LanguageFile>> =
    LazyLock::new(|| FILES.iter().map(|(_, text)| toml::from_str(text).expect(CHECKED)).collect());

static DICTIONARY: LazyLock<Dictionary> = LazyLock::new(|| Dictionary {
    terms: Spellings::new(all_terms()),
    yaku: Spellings::new(section(|file| &file.yaku, Some)),
    units: Spellings::new(section(|file| &file.units, |name| name.parse().ok())),
    limits: Spellings::new(section(|file| &file.limits, |han| han.parse().ok())),
});

/// Meanings, each with one way to spell it.
pub(crate) struct Spellings<T> {
    /// Sorted by first character, and otherwise in the order given.
    entries: Vec<(T, &'static str)>,
    first_characters: Vec<Option<char>>,
}

impl<T> Spellings<T> {
    fn new(mut entries: Vec<(T, &'static str)>) -> Self {
        entries.sort_by_key(|(_, spelling)| spelling.chars().next());
        let first_characters =
            entries.iter().map(|(_, spelling)| spelling.chars().next()).collect();
        Self { entries, first_characters }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(T, &'static str)> {
        self.entries.iter()
    }

    /// The entries that start with a character, in either case. Spellings are in lower case.
    pub fn starting_with(&self, first: Option<char>) -> impl Iterator<Item = &(T, &'static str)> {
        let first = first.map(|character| character.to_ascii_lowercase());
        let start = self.first_characters.partition_point(|&other| other < first);
        let end = self.first_characters.partition_point(|&other| other <= first);
        self.entries[start..end].iter()
    }
}

/// The words of every language together.
pub(crate) struct Dictionary {
    pub terms: Spellings<Term>,
    /// The spellings of each yaku, under the solver's key for it. `terms` includes them too.
    pub yaku: Spellings<&'static str>,
    #[cfg_attr(not(feature = "bot"), expect(dead_code))]
    pub units: Spellings<Unit>,
    /// The spellings of each limit, such as `mangan`, under the fewest han that reach it.
    #[cfg_attr(not(feature = "bot"), expect(dead_code))]
    pub limits: Spellings<u8>,
}

pub(crate) fn dictionary() -> &'static Dictionary {
    &DICTIONARY
}

type Section = BTreeMap<String, Vec<String>>;

/// One language's file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LanguageFile {
    wind_letters: String,
    honour_letters: String,
    flags: Section,
    yaku: Section,
    words: Section,
    extras: Section,
    keys: Section,
    calls: Section,
    suits: Section,
    honours: Section,
    units: Section,
    limits: Section,
}

/// Collects one section from every language's file, and pairs each spelling with its `meaning`.
fn section<T: Copy>(
    pick: fn(&LanguageFile) -> &Section,
    meaning: fn(&'static str) -> Option<T>,
) -> Vec<(T, &'static str)> {
    let mut found = Vec::new();
    for (name, spellings) in LANGUAGE_FILES.iter().flat_map(pick) {
        let meaning = meaning(name).expect(CHECKED);
        found.extend(spellings.iter().map(|spelling| (meaning, spelling.as_str())));
    }
    found
}

/// Of two terms with one spelling, the later wins.
fn all_terms() -> Vec<(Term, &'static str)> {
    let mut terms = section(|file| &file.flags, flag);
    terms.extend(section(|file| &file.yaku, |name| Some(Term::Word(Word::Yaku(name)))));
    terms.extend(section(|file| &file.words, plain_word));
    terms.extend(section(|file| &file.extras, |name| Some(Term::Word(Word::Extra(name)))));
    terms.extend(section(|file| &file.keys, |name| name.parse().ok().map(Term::Key)));
    terms.extend(section(|file| &file.calls, |name| Call::named(name).map(Term::Call)));
    terms.extend(section(|file| &file.suits, suit));
    terms.extend(section(|file| &file.honours, honour));
    terms
}

fn flag(name: &str) -> Option<Term> {
    let flag = name.parse().ok()?;
    Some(Term::Word(Word::Flag(flag)))
}

fn suit(name: &str) -> Option<Term> {
    let letter = name.parse().ok()?;
    Suit::from_letter(letter).map(Term::Suit)
}

fn honour(name: &str) -> Option<Term> {
    let rank = name.strip_suffix('z')?.parse().ok()?;
    Some(Term::Honour(rank))
}

fn plain_word(name: &str) -> Option<Term> {
    Some(Term::Word(match name {
        "local-yaku" => return Some(Term::LocalYaku),
        "values" => Word::Values,
        "sanma" => Word::Sanma,
        "closed" => Word::Closed(true),
        "open" => Word::Closed(false),
        "no-riichi" => Word::NoRiichi,
        "non-dealer" => Word::NonDealer,
        _ => match name.split_once('-')? {
            (wind, "seat") => Word::Seat(Wind::named(wind)?),
            (wind, "round") => Word::Round(Wind::named(wind)?, None),
            (wind, number) => Word::Round(Wind::named(wind)?, Some(number.parse().ok()?)),
        },
    }))
}

/// The language in which words are written. English fills in whatever its file leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Script(usize);

impl Script {
    pub const ENGLISH: Self = Self(0);

    #[cfg(feature = "bot")]
    pub fn of_language(code: &str) -> Self {
        FILES.iter().position(|&(known, _)| known == code).map_or(Self::ENGLISH, Self)
    }

    /// The letter for the honour of this rank, unless honours are written as digits.
    pub fn honour(self, rank: u8) -> Option<char> {
        // Writing plain mpsz is the hot path, and needs no file.
        if self == Self::ENGLISH {
            return None;
        }
        LANGUAGE_FILES[self.0].honour_letters.chars().nth(usize::from(rank - 1))
    }

    #[cfg(feature = "bot")]
    pub fn wind(self, wind: Wind) -> Option<char> {
        self.files().find_map(|file| file.wind_letters.chars().nth(wind as usize))
    }

    #[cfg(feature = "bot")]
    pub fn flag(self, name: &str) -> String {
        self.first_spelling(|file| &file.flags, name)
    }

    #[cfg(feature = "bot")]
    pub fn yaku(self, key: &str) -> String {
        self.first_spelling(|file| &file.yaku, key)
    }

    #[cfg(feature = "bot")]
    pub fn key(self, name: &str) -> String {
        self.first_spelling(|file| &file.keys, name)
    }

    pub fn call(self, call: Call) -> String {
        self.first_spelling(|file| &file.calls, call.word())
    }

    fn first_spelling(self, pick: fn(&LanguageFile) -> &Section, name: &str) -> String {
        let spelling = self.files().find_map(|file| pick(file).get(name)?.first());
        spelling.map_or(name, String::as_str).replace(' ', "-")
    }

    fn files(self) -> impl Iterator<Item = &'static LanguageFile> {
        [self, Self::ENGLISH].into_iter().map(|script| &LANGUAGE_FILES[script.0])
    }
}
