//! Gathers the words beside a hand, and reads their values.

use super::lexer::Lexer;
use super::suits::read_tiles;
use super::symbol::{Lexeme, Symbol};
use super::vocabulary::{Key, UNKNOWN_RIVER, Value, ValueKind, Word};
use super::{Misread, Typo, characters, others};
use crate::mahjong::{Flag, Opponent, Suit, Table, Threat, Tile, Wind, Words};

/// The most dora that a table shows: one to begin with, and one for each of four kans.
const MAX_DORA: usize = 5;
/// The number of tiles in a mahjong set, which bounds any list of tiles.
const MAX_TILES: usize = 136;
const MAX_THREATS: usize = 3;
/// Calls can give a player more turns than the usual eighteen.
const MAX_TURN: u8 = 24;
const MAX_NAME: usize = 64;

/// A word that says nothing of the hand or the table, and is left for the caller to interpret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Extra {
    /// A word from the `[extras]` of the notation's files, by its name there.
    Word(&'static str),
    /// The tiles that a key singles out.
    Tiles(Key, Vec<Tile>),
}

impl Lexer<'_> {
    /// Adds the words among `lexemes` to `words`. Bare digits in a value are of `hand_suit`.
    pub fn words(
        &self,
        mut words: Words,
        lexemes: &[Lexeme],
        hand_suit: Option<Suit>,
    ) -> Result<(Words, Vec<Extra>), Misread> {
        let mut extras = Vec::new();
        let mut last_of_a_player = None;
        for (index, word) in said(lexemes) {
            match word {
                // In `2345m dora=5m 1p`, the `1p` could be a second dora or a tile of the hand.
                Word::Keyed(key, _)
                    if key.takes() == ValueKind::Tiles && is_amid_tiles(lexemes, index) =>
                {
                    return Err(Misread::Value(key));
                }
                Word::Keyed(key, Value::Count(count)) => set_count(&mut words, key, Some(count))?,
                Word::Keyed(key @ (Key::Call | Key::Cut | Key::Kan), Value::Text(start, end)) => {
                    extras
                        .push(Extra::Tiles(key, tiles_of(key, &self.text(start..end), hand_suit)?));
                }
                Word::Keyed(Key::TheirSeat, Value::Text(start, end)) => {
                    set_their_seat(&mut words.table, last_of_a_player, &self.text(start..end))?;
                }
                Word::Keyed(key, Value::Text(start, end)) => {
                    set_value(&mut words, key, &self.text(start..end), hand_suit)?;
                    if matches!(key, Key::Against | Key::Passed | Key::Opponent | Key::Melds) {
                        last_of_a_player = Some(key);
                    }
                }
                Word::Extra(name) => extras.push(Extra::Word(name)),
                Word::Flag(flag) => words.flags.push(flag),
                Word::Yaku(name) if !words.yaku.contains(&name) => words.yaku.push(name),
                Word::Values => words.values = true,
                Word::Sanma => words.sanma = true,
                Word::Closed(is_closed) => words.is_closed = words.is_closed.or(Some(is_closed)),
                Word::Seat(wind) => set_once(&mut words.seat, Key::Seat, Some(wind))?,
                Word::Round(wind, number) => set_round(&mut words, wind, number)?,
                Word::Yaku(_) | Word::NoRiichi | Word::NonDealer => {}
            }
        }
        for (index, word) in said(lexemes) {
            if is_denied(word, &words) {
                return Err(self.blame(Typo::Denied, lexemes[index].at..lexemes[index].end));
            }
        }
        if has_a_shared_seat(&words) {
            return Err(Misread::Value(Key::TheirSeat));
        }
        Ok((words, extras))
    }
}

/// `last_key` is the latest that told of another player.
fn set_their_seat(table: &mut Table, last_key: Option<Key>, text: &str) -> Result<(), Misread> {
    let seat = match last_key {
        Some(Key::Against | Key::Passed) => table.threats.last_mut().map(|it| &mut it.seat),
        Some(_) => table.opponents.last_mut().map(|it| &mut it.seat),
        None => None,
    };
    let tiles = tiles_of(Key::TheirSeat, &text.to_ascii_uppercase(), None)?;
    set_once(seat.ok_or(Misread::Value(Key::TheirSeat))?, Key::TheirSeat, wind(&tiles))
}

fn has_a_shared_seat(words: &Words) -> bool {
    let seats: Vec<Wind> = words.table.seats().chain(words.seat).collect();
    (1..seats.len()).any(|at| seats[..at].contains(&seats[at]))
}

/// Each word, and the index of its lexeme.
fn said(lexemes: &[Lexeme]) -> impl Iterator<Item = (usize, Word)> {
    lexemes.iter().enumerate().filter_map(|(index, lexeme)| match lexeme.symbol {
        Symbol::Word(word) => Some((index, word)),
        _ => None,
    })
}

/// Whether the other words contradict `word`. The check is made here because `Words` keeps no
/// record of `no-riichi`, `non-dealer`, or a second `open` or `closed`.
fn is_denied(word: Word, words: &Words) -> bool {
    match word {
        Word::NoRiichi | Word::Extra("dama") => words.is_riichi(),
        Word::NonDealer => words.seat == Some(Wind::East) || words.flags.contains(&Flag::Tenhou),
        Word::Closed(is_closed) => words.is_closed != Some(is_closed),
        _ => false,
    }
}

fn is_amid_tiles(lexemes: &[Lexeme], index: usize) -> bool {
    let next = lexemes[index + 1..].iter().find(|lexeme| lexeme.symbol != Symbol::Gap);
    next.is_some_and(|lexeme| lexeme.symbol.is_tile_part())
        && lexemes[..index].iter().any(|lexeme| lexeme.symbol.is_tile_part())
}

/// Sets a key from a value that was given apart from any text. A small number for dora is a count.
#[cfg(feature = "bot")]
pub(crate) fn set_option(
    words: &mut Words,
    key: Key,
    value: &str,
    hand_suit: Option<Suit>,
) -> Result<(), Misread> {
    let value: String =
        value.chars().filter(|it| !it.is_whitespace()).map(characters::narrow).collect();
    match value.parse() {
        Ok(count @ ..20) if key == Key::Dora => set_count(words, key, Some(count)),
        _ => set_value(words, key, &value, hand_suit),
    }
}

fn set_value(
    words: &mut Words,
    key: Key,
    text: &str,
    hand_suit: Option<Suit>,
) -> Result<(), Misread> {
    match key.takes() {
        ValueKind::Wind if key == Key::Round => {
            let (wind, number) = numbered_round(text).ok_or(Misread::Value(key))?;
            set_round(words, wind, number)
        }
        ValueKind::Tiles if key == Key::Against && text == UNKNOWN_RIVER => {
            add(&mut words.table.threats, key, [Threat::default()], MAX_THREATS)
        }
        ValueKind::List if key == Key::Scores => {
            let mut scores = Some(std::mem::take(&mut words.scores)).filter(|it| !it.is_empty());
            set_once(&mut scores, key, others::scores(text))?;
            words.scores = scores.unwrap_or_default();
            Ok(())
        }
        ValueKind::List if key == Key::Behind => {
            set_once(&mut words.behind, key, others::gap(text))
        }
        ValueKind::List => {
            let melds = others::melds(text).ok_or(Misread::Value(key))?;
            // Melds with no `opponent=` before them are those of a player whose discards are not told.
            let begun =
                words.table.opponents.pop_if(|last| last.melds.is_empty()).unwrap_or_default();
            add(&mut words.table.opponents, key, [Opponent { melds, ..begun }], MAX_THREATS)
        }
        ValueKind::Wind => add_tiles(words, key, tiles_of(key, &text.to_ascii_uppercase(), None)?),
        ValueKind::Tiles => add_tiles(words, key, tiles_of(key, text, hand_suit)?),
        ValueKind::Name => set_once(&mut words.rules, key, name(text)),
        ValueKind::Count => {
            let number = text
                .trim_end_matches(|c| characters::is_punctuation(c) || characters::is_counter(c));
            set_count(words, key, number.parse().ok())
        }
    }
}

fn set_round(words: &mut Words, wind: Wind, number: Option<u8>) -> Result<(), Misread> {
    set_once(&mut words.round, Key::Round, Some(wind))?;
    match number {
        Some(_) => set_once(&mut words.round_number, Key::Round, number),
        None => Ok(()),
    }
}

/// Reads `S`, `south` or `S4`.
fn numbered_round(text: &str) -> Option<(Wind, Option<u8>)> {
    let name = text.strip_suffix(['1', '2', '3', '4']).unwrap_or(text);
    let wind = wind(&read_tiles(&name.to_ascii_uppercase(), None).ok()?)?;
    Some((wind, text[name.len()..].parse().ok()))
}

fn tiles_of(key: Key, text: &str, hand_suit: Option<Suit>) -> Result<Vec<Tile>, Misread> {
    read_tiles(text, hand_suit).map_err(|_| Misread::Value(key))
}

/// Gives a key its tiles. A wind is given as its tile.
pub(crate) fn add_tiles(words: &mut Words, key: Key, tiles: Vec<Tile>) -> Result<(), Misread> {
    let table = &mut words.table;
    match key {
        Key::Seat => set_once(&mut words.seat, key, wind(&tiles)),
        Key::Round => set_once(&mut words.round, key, wind(&tiles)),
        Key::Dora => add(&mut words.dora, key, tiles.into_iter().map(Tile::kind), MAX_DORA),
        Key::Ura => add(&mut words.ura, key, tiles.into_iter().map(Tile::kind), MAX_DORA),
        Key::Ind => add(&mut table.indicators, key, tiles, MAX_DORA),
        Key::UraInd => add(&mut table.ura_indicators, key, tiles, MAX_DORA),
        Key::River => add(&mut table.river, key, tiles, MAX_TILES),
        Key::Seen => add(&mut table.seen, key, tiles, MAX_TILES),
        Key::Against => {
            // `against=?`, or a `passed` that comes first, leaves a threat without discards.
            match table.threats.iter_mut().find(|threat| threat.discards.is_empty()) {
                Some(begun) => add(&mut begun.discards, key, tiles, MAX_TILES),
                None => add(&mut table.threats, key, [Threat::with_discards(tiles)], MAX_THREATS),
            }
        }
        Key::Opponent => {
            add(&mut table.opponents, key, [Opponent::with_discards(tiles)], MAX_THREATS)
        }
        Key::Passed => {
            let mut threat = table.threats.pop().unwrap_or_default();
            add(&mut threat.passed, key, tiles, MAX_TILES)?;
            table.threats.push(threat);
            Ok(())
        }
        _ => Err(Misread::Value(key)),
    }
}

fn set_count(words: &mut Words, key: Key, count: Option<u8>) -> Result<(), Misread> {
    if key == Key::Turn {
        let draws = match count {
            Some(turn @ 1..=MAX_TURN) => Some(18_u8.saturating_sub(turn).max(1)),
            _ => None,
        };
        return set_once(&mut words.draws, key, draws);
    }
    let (slot, range) = match key {
        Key::Dora => (&mut words.dora_count, 0..=20),
        Key::Ura => (&mut words.ura_count, 0..=20),
        Key::Aka => (&mut words.red_count, 0..=4),
        Key::Honba => (&mut words.honba, 0..=99),
        Key::Sticks => (&mut words.sticks, 0..=99),
        Key::Kita => (&mut words.table.kita, 0..=4),
        Key::Draws => (&mut words.draws, 1..=17),
        _ => return Err(Misread::Value(key)),
    };
    set_once(slot, key, count.filter(|count| range.contains(count)))
}

fn set_once<T: PartialEq>(slot: &mut Option<T>, key: Key, value: Option<T>) -> Result<(), Misread> {
    let value = value.ok_or(Misread::Value(key))?;
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(Misread::Repeated(key));
    }
    *slot = Some(value);
    Ok(())
}

fn add<T>(
    list: &mut Vec<T>,
    key: Key,
    more: impl IntoIterator<Item = T>,
    most: usize,
) -> Result<(), Misread> {
    list.extend(more);
    if list.len() <= most { Ok(()) } else { Err(Misread::Value(key)) }
}

fn wind(tiles: &[Tile]) -> Option<Wind> {
    Wind::ALL.into_iter().find(|wind| tiles == [wind.kind().into()])
}

fn name(text: &str) -> Option<String> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    if is_plain && (1..=MAX_NAME).contains(&text.len()) {
        Some(text.to_ascii_lowercase())
    } else {
        None
    }
}
