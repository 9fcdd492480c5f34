//! A whole inquiry, short enough to stand in the id of a button or a menu.

use std::fmt;
use std::str::FromStr;

use super::hand_text::{Framing, StudyText};
use crate::inquiry::{Inquiry, Question};

/// An id may take 100 characters, and its verb needs the rest.
const LONGEST: usize = 93;
/// Opens a text that is packed.
const PACKED: char = '~';
/// The first of 128 × 128 consecutive ideographs, each of which stands for two ASCII characters.
const FIRST_PAIR: u32 = 0x4e00;

/// A question and its notation. Discord limits an id by characters, so a long one is packed two to
/// one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InquiryId {
    question: Question,
    notation: String,
}

impl InquiryId {
    /// Gives nothing for a table so full that it does not fit even when packed.
    pub fn of(inquiry: &Inquiry) -> Option<Self> {
        let id = Self { question: inquiry.question, notation: inquiry.notation() };
        let fits = id.notation.is_ascii() && id.to_string().chars().count() <= LONGEST;
        if fits { Some(id) } else { None }
    }

    /// The text to read, with the words that were `picked` from a menu.
    pub fn with(self, picked: &str) -> StudyText {
        StudyText::new(self.question, Framing::Button, format!("{} {picked}", self.notation))
    }

    /// The text to read, with the discards of its riichi as they were filled in.
    pub fn with_river(self, discards: String) -> StudyText {
        let mut asked = self.with("");
        asked.typed.options.push(("against", discards));
        asked
    }
}

impl fmt::Display for InquiryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{} {}", self.question.into_str(), self.notation);
        if text.len() <= LONGEST {
            return f.write_str(&text);
        }
        write!(f, "{PACKED}")?;
        for pair in text.as_bytes().chunks(2) {
            let second = pair.get(1).unwrap_or(&b' ');
            let code = FIRST_PAIR + u32::from(pair[0]) * 128 + u32::from(*second);
            write!(f, "{}", char::from_u32(code).ok_or(fmt::Error)?)?;
        }
        Ok(())
    }
}

impl FromStr for InquiryId {
    type Err = strum::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let text = match id.strip_prefix(PACKED) {
            Some(packed) => unpacked(packed),
            None => id.to_owned(),
        };
        let (question, notation) = text.split_once(' ').unwrap_or((&text, ""));
        Ok(Self { question: question.parse()?, notation: notation.trim_end().to_owned() })
    }
}

fn unpacked(packed: &str) -> String {
    let mut text = String::new();
    for character in packed.chars() {
        let pair = u32::from(character).saturating_sub(FIRST_PAIR);
        text.push(char::from((pair / 128) as u8));
        text.push(char::from((pair % 128) as u8));
    }
    text
}

#[test]
fn a_late_table_fits_an_id_and_comes_back_whole() {
    let early = "23m456p789s11122z riichi dora=3p";
    let late = "23m456p789s11122z river=9m1p9s3z4z5z6z7z8m2p1s ind=3p seat=W round=S \
        seen=1156677889m11237788999p1122334455s3344556z";
    for position in [early, late].map(crate::mahjong::position) {
        let id = InquiryId::of(&Inquiry::of(Question::Values, &position)).unwrap();
        assert!(id.to_string().chars().count() <= LONGEST, "{id}");
        assert_eq!(id.to_string().parse(), Ok(id));
    }
}
