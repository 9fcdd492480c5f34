//! A whole position, short enough to stand in the id of a button.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::mahjong::Position;

/// An id may take 100 characters, and its verb needs the rest.
const LONGEST: usize = 90;
/// Opens a text that is packed.
const PACKED: char = '~';
/// The first of 128 × 128 consecutive ideographs, each of which stands for two ASCII characters.
const FIRST_PAIR: u32 = 0x4e00;

/// A position in mpsz. Discord limits an id by characters, so a long text is packed two to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionId(String);

impl PositionId {
    /// Gives nothing for a table so full that it does not fit even when packed.
    pub fn of(position: &Position) -> Option<Self> {
        Self::of_text(position.text())
    }

    pub fn of_text(text: String) -> Option<Self> {
        let fits_packed = text.is_ascii() && text.len().div_ceil(2) < LONGEST;
        (text.len() <= LONGEST || fits_packed).then_some(Self(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for PositionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.len() <= LONGEST {
            return f.write_str(&self.0);
        }
        let pack = |pair: &[u8]| {
            let second = pair.get(1).unwrap_or(&b' ');
            char::from_u32(FIRST_PAIR + u32::from(pair[0]) * 128 + u32::from(*second))
        };
        write!(f, "{PACKED}{}", String::from_iter(self.0.as_bytes().chunks(2).filter_map(pack)))
    }
}

impl FromStr for PositionId {
    type Err = Infallible;

    fn from_str(id: &str) -> Result<Self, Infallible> {
        let Some(packed) = id.strip_prefix(PACKED) else { return Ok(Self(id.to_owned())) };
        let unpack = |character: char| {
            let pair = u32::from(character).saturating_sub(FIRST_PAIR);
            [pair / 128, pair % 128].map(|code| char::from(code as u8))
        };
        Ok(Self(String::from_iter(packed.chars().flat_map(unpack)).trim_end().to_owned()))
    }
}

#[test]
fn a_late_table_fits_an_id_and_comes_back_whole() {
    let early = "23m456p789s11122z riichi dora=3p";
    let late = "23m456p789s11122z river=9m1p9s3z4z5z6z7z8m2p1s ind=3p seat=W round=S \
        seen=1156677889m11237788999p1122334455s3344556z";
    for position in [early, late].map(crate::mahjong::position) {
        let id = PositionId::of(&position).unwrap().to_string();
        assert!(id.chars().count() <= LONGEST, "{id}");
        assert_eq!(id.parse::<PositionId>().unwrap().text(), position.text());
    }
}
