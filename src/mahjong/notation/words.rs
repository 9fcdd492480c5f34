//! Gathers the words beside a hand, and reads their values.

use std::ops::RangeInclusive;

use super::lexer::{Lexeme, Lexer, Token};
use super::vocabulary::{Key, Value, ValueKind, Word};
use super::{Misread, Typo, read_tiles, symbols};
use crate::mahjong::{Ask, Flag, Suit, Threat, Tile, Wind, Words};

/// The most dora that a table shows: one to begin with, and one for each of four kans.
const MAX_DORA: usize = 5;
/// The number of tiles in a mahjong set, which bounds any list of tiles.
const MAX_TILES: usize = 136;
const MAX_THREATS: usize = 3;
/// Calls can give a player more turns than the usual eighteen.
const MAX_TURN: u8 = 24;
const MAX_NAME: usize = 64;

/// Gathers the words among `lexemes`. Bare digits in a value are of `hand_suit`.
pub(super) fn collect(
    lexer: &Lexer,
    lexemes: &[Lexeme],
    hand_suit: Option<Suit>,
) -> Result<Words, Misread> {
    let mut words = Words::default();
    for (index, word) in said(lexemes) {
        match word {
            // In `2345m dora=5m 1p`, the `1p` could be a second dora or a tile of the hand.
            Word::Keyed(key, _)
                if key.takes() == ValueKind::Tiles && is_amid_tiles(lexemes, index) =>
            {
                return Err(Misread::Value(key));
            }
            Word::Keyed(key, Value::Count(count)) => set_count(&mut words, key, Some(count))?,
            Word::Keyed(key, Value::Text(start, end)) => {
                set_value(&mut words, key, &lexer.text(start..end), hand_suit)?;
            }
            Word::Flag(flag) => words.flags.push(flag),
            Word::Yaku(name) if !words.yaku.contains(&name) => words.yaku.push(name),
            Word::Values => words.values = true,
            Word::Dama => words.asks = Some(Ask::Dama),
            Word::WhichYaku => words.asks = Some(Ask::Yaku),
            Word::Why => words.asks = Some(Ask::Why),
            Word::Sanma => words.sanma = true,
            Word::Closed(is_closed) => words.is_closed = words.is_closed.or(Some(is_closed)),
            Word::Seat(wind) => set_once(&mut words.seat, Key::Seat, Some(wind))?,
            Word::Round(wind) => set_once(&mut words.round, Key::Round, Some(wind))?,
            Word::Yaku(_) | Word::NoRiichi | Word::NonDealer => {}
        }
    }
    match said(lexemes).find(|&(_, word)| is_denied(word, &words)) {
        Some((index, _)) => Err(lexer.blame(Typo::Denied, lexemes[index].at..lexemes[index].end)),
        None => Ok(words),
    }
}

/// Each word, and the index of its lexeme.
fn said(lexemes: &[Lexeme]) -> impl Iterator<Item = (usize, Word)> {
    lexemes.iter().enumerate().filter_map(|(index, lexeme)| match lexeme.token {
        Token::Word(word) => Some((index, word)),
        _ => None,
    })
}

/// Whether the other words contradict `word`. The check is made here because `Words` keeps no
/// record of `no-riichi`, `non-dealer`, or a second `open` or `closed`.
fn is_denied(word: Word, words: &Words) -> bool {
    let has = |flag| words.flags.contains(&flag);
    match word {
        Word::NoRiichi | Word::Dama => has(Flag::Riichi) || has(Flag::DoubleRiichi),
        Word::NonDealer => words.seat == Some(Wind::East) || has(Flag::Tenhou),
        Word::Closed(is_closed) => words.is_closed != Some(is_closed),
        _ => false,
    }
}

fn is_amid_tiles(lexemes: &[Lexeme], index: usize) -> bool {
    let next = lexemes[index + 1..].iter().find(|lexeme| lexeme.token != Token::Gap);
    next.is_some_and(|lexeme| lexeme.token.is_tile_part())
        && lexemes[..index].iter().any(|lexeme| lexeme.token.is_tile_part())
}

fn set_value(
    words: &mut Words,
    key: Key,
    text: &str,
    hand_suit: Option<Suit>,
) -> Result<(), Misread> {
    let tiles = || read_tiles(text, hand_suit).map_err(|_| Misread::Value(key));
    let table = &mut words.table;
    match key {
        Key::Seat => set_once(&mut words.seat, key, wind(text)),
        Key::Round => set_once(&mut words.round, key, wind(text)),
        Key::Rules => set_once(&mut words.rules, key, name(text)),
        Key::Dora => add(&mut words.dora, key, tiles()?.into_iter().map(Tile::kind), MAX_DORA),
        Key::Ura => add(&mut words.ura, key, tiles()?.into_iter().map(Tile::kind), MAX_DORA),
        Key::Ind => add(&mut table.indicators, key, tiles()?, MAX_DORA),
        Key::UraInd => add(&mut table.ura_indicators, key, tiles()?, MAX_DORA),
        Key::Call => match tiles()?[..] {
            [tile] => {
                // A call takes the place of any other question, but not of another call.
                words.asks.take_if(|ask| !matches!(ask, Ask::Call(_)));
                set_once(&mut words.asks, key, Some(Ask::Call(tile)))
            }
            _ => Err(Misread::Value(key)),
        },
        Key::River => add(&mut table.river, key, tiles()?, MAX_TILES),
        Key::Seen => add(&mut table.seen, key, tiles()?, MAX_TILES),
        Key::Against => {
            // A slash command may give `passed` first, which leaves a threat without discards.
            let passed =
                table.threats.pop_if(|last| last.discards.is_empty()).unwrap_or_default().passed;
            add(&mut table.threats, key, [Threat { discards: tiles()?, passed }], MAX_THREATS)
        }
        Key::Passed => {
            let mut threat = table.threats.pop().unwrap_or_default();
            add(&mut threat.passed, key, tiles()?, MAX_TILES)?;
            table.threats.push(threat);
            Ok(())
        }
        Key::Aka | Key::Honba | Key::Kita | Key::Sticks | Key::Draws | Key::Turn => {
            let is_trailing = |c| symbols::is_punctuation(c) || symbols::is_counter(c);
            set_count(words, key, text.trim_end_matches(is_trailing).parse().ok())
        }
    }
}

fn set_count(words: &mut Words, key: Key, count: Option<u8>) -> Result<(), Misread> {
    if key == Key::Turn {
        let draws = count
            .filter(|turn| (1..=MAX_TURN).contains(turn))
            .map(|turn| 18_u8.saturating_sub(turn).max(1));
        return set_once(&mut words.draws, key, draws);
    }
    let (slot, range): (_, RangeInclusive<u8>) = match key {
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

fn wind(text: &str) -> Option<Wind> {
    let tiles = read_tiles(&text.to_ascii_uppercase(), None).ok()?;
    Wind::ALL.into_iter().find(|wind| tiles == [wind.kind().into()])
}

fn name(text: &str) -> Option<String> {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    (is_plain && (1..=MAX_NAME).contains(&text.len())).then(|| text.to_ascii_lowercase())
}
