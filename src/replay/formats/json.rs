//! The format of tenhou.net/6, which lists what each player took and gave, and not in what order.
//!
//! The JSON values are found and parsed one by one, so that a text may hold several logs, or be cut
//! off.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Deserializer, Value};

use super::lobby;
use super::turns::{self, Give, Take, Turns};
use crate::mahjong::{Call, Kind, Suit, Tile, Variation};
use crate::replay::events::{Header, ReadRound, RoundLog, RoundName, Site};
use crate::replay::scores::Scores;
use crate::replay::{Flaw, Seat};
use crate::table::Event;

/// The most bytes read for one round. This is several times the size of the longest real round,
/// even with each number on its own line.
const MOST_BYTES_IN_A_ROUND: usize = 64 << 10;
/// The number that stands for discarding the tile just drawn.
const JUST_DRAWN: u64 = 60;

fn key(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static LOG: LazyLock<Regex> = LazyLock::new(|| key(r#""log"\s*:\s*\["#));
/// Matches the start of a first round. Other formats have a `log` too, with objects in it.
static FIRST_ROUND: LazyLock<Regex> = LazyLock::new(|| key(r#""log"\s*:\s*\[\s*\[\s*\[\s*[0-9]"#));
static FINAL_SCORES: LazyLock<Regex> = LazyLock::new(|| key(r#""sc"\s*:\s*(\[)"#));
static NAMES: LazyLock<Regex> = LazyLock::new(|| key(r#""name"\s*:\s*(\[)"#));
static RULE: LazyLock<Regex> = LazyLock::new(|| key(r#""rule"\s*:\s*([\[{])"#));
/// Matches the id of a Mahjong Soul game, a date and a UUID, which tells the site in any room.
static SOUL_ID: LazyLock<Regex> = LazyLock::new(|| key(r#""ref"\s*:\s*"[0-9]{6}-[0-9a-f]{8}-"#));
/// Matches the name of a Mahjong Soul room. Exporters write the name in the player's language, and
/// one misspells "Tournament". In English they follow any room with the game's length.
static SOUL_ROOM: LazyLock<Regex> = LazyLock::new(|| {
    key(
        "Room|Casual|Friendly|Tour?nament| East| South|の間|之[間间]|友人|大会戦|交流|休[閒闲]|比[賽赛]",
    )
});
/// Matches the name of a Tenhou room: the number of players, the level, the game's length, and then
/// the rules. The level and the rules are captured.
static TENHOU_ROOM: LazyLock<Regex> =
    LazyLock::new(|| key("^[三四]?([般上特鳳若銀琥孔])[東南](.*)"));
/// The payments at the end of a win's summary: `2000点`, `300-500点` or `500点∀`.
static PAYMENTS: LazyLock<Regex> =
    LazyLock::new(|| key(r"([0-9]+00)(?:-([0-9]+00))?[^0-9∀]*(∀)?$"));

pub(super) struct Rounds<'a> {
    text: &'a str,
    rest: &'a str,
}

pub(super) fn read(text: &str) -> Option<(Header, Rounds<'_>)> {
    if !FIRST_ROUND.is_match(text) {
        return None;
    }
    let rounds = Rounds { text, rest: &text[LOG.find(text)?.end()..] };
    let names = serde_json::from_value(value_of(&NAMES, text)).unwrap_or_default();
    let rule = value_of(&RULE, text);
    let room = rule["disp"].as_str().unwrap_or_default();
    let is_soul = SOUL_ROOM.is_match(room) || SOUL_ID.is_match(text);
    let site = if is_soul { Site::MahjongSoul } else { Site::Tenhou };
    Some((Header { names, site, variations: variations(&rule) }, rounds))
}

/// The value that starts where `key` first captures, or else null.
fn value_of(key: &Regex, text: &str) -> Value {
    let Some(start) = key.captures(text).and_then(|found| found.get(1)) else { return Value::Null };
    first_value(&text[start.start()..]).map_or(Value::Null, |(value, _)| value)
}

/// Reads scores by seat. A log that was written without them has zeros in their place.
fn scores<'a>(values: impl IntoIterator<Item = &'a Value>) -> Vec<i32> {
    let scores = points(values);
    if scores.iter().all(|&score| score == 0) { Vec::new() } else { scores }
}

/// Reads points by seat. The result is empty if any of them is no whole number.
fn points<'a>(values: impl IntoIterator<Item = &'a Value>) -> Vec<i32> {
    let points = values.into_iter().map(|value| i32::try_from(value.as_i64()?).ok());
    points.collect::<Option<_>>().unwrap_or_default()
}

/// The items of a list, or none if `value` is not one.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Reads the variations from a log's `rule`. In a tournament that is a list which holds the lobby's
/// bits, and in any other game an object.
fn variations(rule: &Value) -> Vec<Variation> {
    if let Some(bits) = rule[2].as_str().and_then(|hex| u32::from_str_radix(hex, 16).ok()) {
        return lobby::variations(bits);
    }
    let red_counts = ["aka", "aka51", "aka52", "aka53"].map(|key| rule[key].as_u64());
    let mut variations = Vec::new();
    if red_counts.into_iter().flatten().max() == Some(0) {
        variations.push(Variation::NoAka);
    }
    if let Some(room) = TENHOU_ROOM.captures(rule["disp"].as_str().unwrap_or_default()) {
        let (_, [level, choices]) = room.extract();
        if !choices.contains('喰') {
            variations.push(Variation::NoKuitan);
        }
        if "若銀琥孔".contains(level) {
            variations.push(Variation::Kiriage);
        }
    }
    variations
}

/// Parses the JSON value at the start of `text`, and returns it with the text that follows.
fn first_value(text: &str) -> Result<(Value, &str), Flaw> {
    let window = &text[..text.floor_char_boundary(MOST_BYTES_IN_A_ROUND)];
    let mut parsed = value_and_length(window);
    // A cut-off link runs into the next link and looks malformed, so retry without the next link.
    if parsed.is_err()
        && let Some((link, _)) = window.split_once("https://")
    {
        parsed = value_and_length(link);
    }
    let (value, length) = parsed?;
    Ok((value, &text[length..]))
}

/// Parses the JSON value at the start of `text`, and counts the bytes that it takes.
fn value_and_length(text: &str) -> Result<(Value, usize), Flaw> {
    let mut values = Deserializer::from_str(text.trim_end()).into_iter();
    match values.next().ok_or(Flaw::CutOff)? {
        Ok(value) => Ok((value, values.byte_offset())),
        Err(error) if error.is_eof() => Err(Flaw::CutOff),
        Err(_) => Err(Flaw::Garbled),
    }
}

impl Iterator for Rounds<'_> {
    type Item = ReadRound;

    fn next(&mut self) -> Option<ReadRound> {
        self.rest = self.rest.trim_start_matches(|it: char| it == ',' || it.is_whitespace());
        while self.rest.starts_with(']') {
            let Some(next_log) = LOG.find(self.rest) else {
                // A last link may be cut off before its rounds.
                let has_another_link = self.rest.contains("#json=");
                self.rest = "";
                return if has_another_link { Some(Err((Flaw::CutOff, None))) } else { None };
            };
            self.rest = self.rest[next_log.end()..].trim_start();
        }
        let name = round_name(self.rest);
        Some(self.read_round(name).map_err(|flaw| (flaw, name)))
    }
}

impl Rounds<'_> {
    fn read_round(&mut self, name: Option<RoundName>) -> Result<RoundLog, Flaw> {
        let (value, rest) = first_value(self.rest)?;
        self.rest = rest;
        let name = name.ok_or(Flaw::Impossible)?;
        let mut log = round(name, items(&value)).ok_or(Flaw::Impossible)?;
        log.scores.closing = self.final_scores();
        Ok(log)
    }

    /// The game's final scores, if the text gives them and the last round has just been read.
    fn final_scores(&self) -> Vec<i32> {
        if !self.rest.trim_start().starts_with(']') || LOG.is_match(self.rest) {
            return Vec::new();
        }
        let Some(last) = FINAL_SCORES.find_iter(self.text).last() else { return Vec::new() };
        // `sc` pairs each score with the player's result after uma.
        let pairs = value_of(&FINAL_SCORES, &self.text[last.start()..]);
        scores(items(&pairs).iter().step_by(2))
    }
}

/// Reads a round's name apart from the rest, so that even a cut-off round can be named.
fn round_name(round: &str) -> Option<RoundName> {
    let (counters, _) = first_value(round.strip_prefix('[')?).ok()?;
    RoundName::numbered(counters.get(0)?.as_u64()?, counters.get(1)?.as_u64()?)
}

fn list<T>(values: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    values.as_array()?.iter().map(read).collect()
}

fn tiles(numbers: &Value) -> Option<Vec<Tile>> {
    list(numbers, |number| tile(number.as_u64()?))
}

fn round(name: RoundName, parts: &[Value]) -> Option<RoundLog> {
    let [_, opening, indicators, ura_indicators, players @ .., result] = parts else { return None };
    let (players, []) = players.as_chunks() else { return None };
    let mut hands = Vec::new();
    let mut turns = Vec::new();
    for (seat, [hand, takes, gives]) in players.iter().enumerate() {
        hands.push(tiles(hand)?);
        turns.push(Turns { takes: list(takes, |it| take(it, seat))?, gives: list(gives, give)? });
    }
    // A game of three lists a fourth player with no tiles.
    if hands.last().is_some_and(Vec::is_empty) {
        hands.pop();
        turns.pop();
    }

    let mut events = turns::in_order(&turns, name.dealer, &tiles(indicators)?)?;
    let mut scores = Scores::opening_with(scores(items(opening)));
    // `result` holds a word for the outcome, then two lists for each winner: the payments, and the
    // win's details, which start with the winner's seat. A draw has at most the payments.
    for lists in result.as_array()?.get(1..).unwrap_or_default().chunks(2) {
        let changes = points(items(&lists[0]));
        if let Some(win) = lists.get(1) {
            let summary = win[3].as_str().unwrap_or_default();
            events.push(Event::Win {
                seat: win.get(0)?.as_u64()?.try_into().ok()?,
                ura_indicators: tiles(ura_indicators)?,
                points: total_points(summary, hands.len() as u32),
                changes: changes.clone(),
            });
        }
        scores.payments.push(changes);
    }
    Some(RoundLog { name, hands, events, scores })
}

fn total_points(summary: &str, players: u32) -> Option<u32> {
    let payments = PAYMENTS.captures(summary)?;
    let each: u32 = payments[1].parse().ok()?;
    if let Some(dealer) = payments.get(2)
        && let Ok(dealer) = dealer.as_str().parse()
    {
        return each.checked_mul(players.checked_sub(2)?)?.checked_add(dealer);
    }
    if payments.get(3).is_some() {
        return each.checked_mul(players.checked_sub(1)?);
    }
    Some(each)
}

/// Decodes a tile's number: the tens are the suit and the units the rank. 51 to 53 are the red
/// fives.
fn tile(number: u64) -> Option<Tile> {
    let tens = number / 10;
    let units = number % 10;
    if tens == 5 {
        return Tile::from(Kind::new(suit(units)?, 5)?).reddened();
    }
    Kind::new(suit(tens)?, units as u8).map(Tile::from)
}

/// Suits are numbered from 1.
fn suit(number: u64) -> Option<Suit> {
    let index = usize::try_from(number).ok()?.checked_sub(1)?;
    Suit::ALL.get(index).copied()
}

/// Parses a meld, written as two digits a tile with a letter before the called or added tile.
/// Returns the letter, that tile's index, and all the tiles.
fn marked(text: &str) -> Option<(char, usize, Vec<Tile>)> {
    let (at, letter) = text.char_indices().find(|(_, it)| it.is_ascii_alphabetic())?;
    let digits = text.replacen(letter, "", 1);
    let mut tiles = Vec::new();
    for pair in digits.as_bytes().chunks(2) {
        let number = str::from_utf8(pair).ok()?.parse().ok()?;
        tiles.push(tile(number)?);
    }
    if at / 2 >= tiles.len() {
        return None;
    }
    Some((letter, at / 2, tiles))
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
    // As on a table, the called tile lies on the side of the player that it came from. The seats
    // are counted in fours even with three players.
    Some(Take::Call { call, from: (seat + 3 - at.min(2)) % 4, called: own.remove(at), own })
}

fn give(value: &Value) -> Option<Give> {
    if *value == 0 {
        return Some(Give::Nothing);
    }
    let Some(text) = value.as_str() else { return discard(value.as_u64()?, false) };
    if let Some(number) = text.strip_prefix('r') {
        return discard(number.parse().ok()?, true);
    }
    let (letter, at, tiles) = marked(text)?;
    match letter {
        'a' => Some(Give::Ankan(tiles)),
        'k' => Some(Give::AddedKan(tiles[at])),
        'f' => Some(Give::Kita),
        _ => None,
    }
}

fn discard(number: u64, is_riichi: bool) -> Option<Give> {
    let tile = if number == JUST_DRAWN { None } else { Some(tile(number)?) };
    Some(Give::Discard { tile, is_riichi })
}
