//! The format of tenhou.net/6, which lists what each player took and gave, and not in what order.
//!
//! Its values are picked out one by one, so that a text may hold many logs, or be cut off.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Deserializer, Value};

use super::turns::{self, Give, Take, Turns};
use crate::mahjong::{Call, Kind, Suit, Tile};
use crate::replay::Flaw;
use crate::replay::events::{Event, Header, ReadRound, RoundLog, RoundName, Seat, Site};

/// Several times what the longest round takes, even with a line for each number.
const MOST_BYTES_IN_A_ROUND: usize = 64 << 10;
/// In place of a discard: the tile that was just drawn.
const JUST_DRAWN: u64 = 60;

fn key(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static LOG: LazyLock<Regex> = LazyLock::new(|| key(r#""log"\s*:\s*\["#));
static NAMES: LazyLock<Regex> = LazyLock::new(|| key(r#""name"\s*:\s*(\[)"#));
/// Mahjong Soul's exporters give the name of its room, in the player's language.
static SOUL_ROOM: LazyLock<Regex> = LazyLock::new(|| {
    key(r#""disp"\s*:\s*"[^"]*(Room|Friendly|Tournament|の間|之間|之间|友人|大会戦)"#)
});

pub(super) struct Rounds<'a> {
    rest: &'a str,
}

pub(super) fn read(text: &str) -> Option<(Header, Rounds<'_>)> {
    let rounds = Rounds { rest: &text[LOG.find(text)?.end()..] };
    let names = NAMES.captures(text).and_then(|it| first_value(&text[it.get(1)?.start()..]).ok());
    let names = names.and_then(|(names, _)| serde_json::from_value(names).ok()).unwrap_or_default();
    let site = if SOUL_ROOM.is_match(text) { Site::MahjongSoul } else { Site::Tenhou };
    Some((Header { names, site }, rounds))
}

/// The value that the text opens with, and the text after it.
fn first_value(text: &str) -> Result<(Value, &str), Flaw> {
    let window = &text[..text.floor_char_boundary(MOST_BYTES_IN_A_ROUND)];
    // A link that is cut off runs into the next one.
    let window = window.split("https://").next().unwrap_or(window);
    let mut values = Deserializer::from_str(window.trim_end()).into_iter();
    match values.next().ok_or(Flaw::CutOff)? {
        Ok(value) => Ok((value, &text[values.byte_offset()..])),
        Err(error) if error.is_eof() => Err(Flaw::CutOff),
        Err(_) => Err(Flaw::Impossible),
    }
}

impl Iterator for Rounds<'_> {
    type Item = ReadRound;

    fn next(&mut self) -> Option<ReadRound> {
        self.rest = self.rest.trim_start_matches(|it: char| it == ',' || it.is_whitespace());
        while self.rest.starts_with(']') {
            let Some(next_log) = LOG.find(self.rest) else {
                // A last link may be cut off before its rounds.
                return std::mem::take(&mut self.rest)
                    .contains("#json=")
                    .then_some(Err((Flaw::CutOff, None)));
            };
            self.rest = self.rest[next_log.end()..].trim_start();
        }
        let name = round_name(self.rest);
        let round = first_value(self.rest).and_then(|(value, rest)| {
            self.rest = rest;
            name.zip(value.as_array())
                .and_then(|(name, parts)| round(name, parts))
                .ok_or(Flaw::Impossible)
        });
        Some(round.map_err(|flaw| (flaw, name)))
    }
}

/// It is read by itself, so that even a round that is cut off has one.
fn round_name(round: &str) -> Option<RoundName> {
    let (counters, _) = first_value(round.strip_prefix('[')?).ok()?;
    RoundName::numbered(counters.get(0)?.as_u64()?, counters.get(1)?.as_u64()?)
}

fn list<T>(values: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    values.as_array()?.iter().map(read).collect()
}

fn round(name: RoundName, parts: &[Value]) -> Option<RoundLog> {
    let [_, _, indicators, ura_indicators, players @ .., result] = parts else { return None };
    let tiles = |values: &Value| list(values, |it| tile(it.as_u64()?));
    let player = |(seat, [hand, takes, gives]): (Seat, &[Value; 3])| {
        Some((
            tiles(hand)?,
            Turns { takes: list(takes, |it| take(it, seat))?, gives: list(gives, give)? },
        ))
    };
    let (players, []) = players.as_chunks() else { return None };
    let mut players: Vec<_> = players.iter().enumerate().map(player).collect::<Option<_>>()?;
    players.pop_if(|(fourth, _)| fourth.is_empty());
    let (hands, turns): (Vec<_>, Vec<_>) = players.into_iter().unzip();

    let mut events = turns::in_order(&turns, name.dealer, &tiles(indicators)?)?;
    // A word, and then for each winner the payments and a list that opens with their seat.
    for win in result.as_array()?.iter().skip(2).step_by(2) {
        let seat = win.get(0)?.as_u64()?.try_into().ok()?;
        events.push(Event::Win { seat, ura_indicators: tiles(ura_indicators)? });
    }
    Some(RoundLog { name, hands, events })
}

/// The tens are the suit, and 51 to 53 the red fives.
fn tile(number: u64) -> Option<Tile> {
    let suit = |number: u64| Suit::ALL.get(usize::try_from(number).ok()?.checked_sub(1)?).copied();
    match (number / 10, number % 10) {
        (5, its_suit) => Tile::from(Kind::new(suit(its_suit)?, 5)?).reddened(),
        (its_suit, rank) => Kind::new(suit(its_suit)?, rank as u8).map(Tile::from),
    }
}

/// Two digits for each tile, and a letter before the one that was called or added.
fn marked(text: &str) -> Option<(char, usize, Vec<Tile>)> {
    let (at, letter) = text.char_indices().find(|(_, it)| it.is_ascii_alphabetic())?;
    let digits = text.replacen(letter, "", 1);
    let read = |pair: &[u8]| tile(str::from_utf8(pair).ok()?.parse().ok()?);
    let tiles: Vec<Tile> = digits.as_bytes().chunks(2).map(read).collect::<Option<_>>()?;
    (at / 2 < tiles.len()).then_some((letter, at / 2, tiles))
}

fn take(value: &Value, seat: Seat) -> Option<Take> {
    let Some(text) = value.as_str() else { return tile(value.as_u64()?).map(Take::Draw) };
    let (letter, at, mut own) = marked(text)?;
    let call = match letter {
        'c' => Call::Chi,
        'p' => Call::Pon,
        'm' => Call::Kan,
        _ => return None,
    };
    // As on a table, the called tile lies on the side of the player that it came from.
    Some(Take::Call { call, from: (seat + 3 - at.min(2)) % 4, called: own.remove(at), own })
}

fn give(value: &Value) -> Option<Give> {
    let discard = |number, is_riichi| match number {
        JUST_DRAWN => Some(Give::Discard { tile: None, is_riichi }),
        _ => Some(Give::Discard { tile: Some(tile(number)?), is_riichi }),
    };
    match value.as_str() {
        None if *value == 0 => Some(Give::Nothing),
        None => discard(value.as_u64()?, false),
        Some(text) if let Some(number) = text.strip_prefix('r') => {
            discard(number.parse().ok()?, true)
        }
        Some(text) => match marked(text)? {
            ('a', _, tiles) => Some(Give::Ankan(tiles)),
            ('k', at, tiles) => Some(Give::AddedKan(tiles[at])),
            ('f', ..) => Some(Give::Kita),
            _ => None,
        },
    }
}
