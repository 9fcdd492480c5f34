//! mjai's messages, and how they are taken from a text: one a line, spread over lines, or in arrays.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use crate::mahjong::{Tile, notation};
use crate::replay::{Flaw, Seat};

/// The placeholder for other players' tiles in a log that was written for one player.
const HIDDEN_TILE: &str = "\"?\"";
/// A message is held in memory at many times its size while it is parsed. This leaves room for
/// the notes that some tools add to each move.
const MOST_BYTES_IN_A_MESSAGE: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Message {
    StartGame {
        names: Option<Vec<Option<String>>>,
        aka_flag: Option<bool>,
    },
    StartKyoku(Deal),
    Tsumo {
        actor: Seat,
        pai: Pai,
    },
    Dahai {
        actor: Seat,
        pai: Pai,
    },
    Chi {
        actor: Seat,
        consumed: Vec<Pai>,
    },
    Pon {
        actor: Seat,
        consumed: Vec<Pai>,
    },
    Daiminkan {
        actor: Seat,
        consumed: Vec<Pai>,
    },
    Ankan {
        actor: Seat,
        consumed: Vec<Pai>,
    },
    Kakan {
        actor: Seat,
        pai: Pai,
    },
    #[serde(alias = "kita")]
    Nukidora {
        actor: Seat,
    },
    Dora {
        dora_marker: Pai,
    },
    Reach,
    Hora(Win),
    Ryukyoku(Payment),
    EndGame {
        #[serde(default)]
        scores: Points,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub(super) struct Deal {
    pub bakaze: Pai,
    pub honba: u8,
    pub oya: Seat,
    pub dora_marker: Pai,
    pub tehais: Vec<Vec<Pai>>,
    #[serde(default)]
    pub scores: Points,
}

#[derive(Deserialize)]
pub(super) struct Win {
    pub actor: Seat,
    /// Tools name the ura indicators in three ways, and some write two of them.
    pub ura_markers: Option<Vec<Pai>>,
    #[serde(alias = "uradora_marker")]
    pub uradora_markers: Option<Vec<Pai>>,
    /// The hand's points, without honba and sticks.
    pub hora_points: Option<u32>,
    #[serde(flatten)]
    pub payment: Payment,
}

/// A tool gives the gains and losses, or the scores after them, or both, or neither.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Payment {
    pub deltas: Points,
    pub scores: Points,
}

/// Points by seat. Anything but a list of whole numbers is taken as empty, since a game can be
/// reviewed without its scores.
#[derive(Default, Deserialize)]
#[serde(from = "Value")]
pub(super) struct Points(pub Vec<i32>);

impl From<Value> for Points {
    fn from(value: Value) -> Self {
        Self(serde_json::from_value(value).unwrap_or_default())
    }
}

/// A tile as mjai writes it, such as `5pr` or `E`. Our notation parser reads every such name.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Pai(pub Tile);

impl TryFrom<String> for Pai {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match notation::read_tiles(&name, None).as_deref() {
            Ok(&[tile]) => Ok(Self(tile)),
            _ => Err("not a tile"),
        }
    }
}

pub(super) fn tiles(named: Vec<Pai>) -> Vec<Tile> {
    named.into_iter().map(|Pai(tile)| tile).collect()
}

/// The messages of a text. They are parsed one by one, so that the text may be cut off, and they
/// end at the first flaw.
pub(super) struct Messages<'a> {
    rest: &'a str,
    /// How many bytes of the text there are from its last deal on.
    from_last_deal: usize,
}

impl<'a> Messages<'a> {
    /// Returns `None` unless `text` holds a deal, and its first object is a message. Another format
    /// may hold messages inside an object of its own.
    pub fn of(text: &'a str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Typed {
            r#type: Option<IgnoredAny>,
        }

        let rest = text[text.find('{')?..].trim_end();
        let from_last_deal = rest.len() - rest.rfind("\"start_kyoku\"")?;
        match Deserializer::from_str(rest).into_iter().next()? {
            Ok(Typed { r#type: None }) => None,
            Ok(_) | Err(_) => Some(Self { rest, from_last_deal }),
        }
    }

    fn parse_next(&mut self) -> Result<Message, Flaw> {
        let text = std::mem::take(&mut self.rest);
        let window = &text[..text.floor_char_boundary(MOST_BYTES_IN_A_MESSAGE)];
        let mut values = Deserializer::from_str(window).into_iter::<Value>();
        let value = match values.next() {
            Some(Ok(value)) => value,
            Some(Err(error)) if error.is_eof() && window.len() == text.len() => {
                return Err(Flaw::CutOff);
            }
            _ => return Err(Flaw::Garbled),
        };
        let (written, rest) = text.split_at(values.byte_offset());
        let message = match serde_json::from_value(value) {
            Ok(message) => message,
            Err(_) if written.contains(HIDDEN_TILE) => return Err(Flaw::HiddenTiles),
            Err(_) => return Err(Flaw::Garbled),
        };
        // What follows the last game is no part of it, and need not be JSON.
        let is_last =
            matches!(message, Message::EndGame { .. }) && rest.len() < self.from_last_deal;
        if !is_last {
            self.rest = rest;
        }
        Ok(message)
    }
}

impl Iterator for Messages<'_> {
    type Item = Result<Message, Flaw>;

    fn next(&mut self) -> Option<Self::Item> {
        self.rest =
            self.rest.trim_start_matches(|it: char| "[],".contains(it) || it.is_whitespace());
        if self.rest.is_empty() {
            return None;
        }
        Some(self.parse_next())
    }
}
