//! mjai, the format of the AI tools: one JSON object a line, for each event in order.

use std::iter::Peekable;
use std::str::Lines;

use serde::Deserialize;

use crate::mahjong::{Call, Tile, Variation, Wind, notation};
use crate::replay::Flaw;
use crate::replay::events::{Event, Header, ReadRound, RoundLog, RoundName, Seat};

/// The placeholder for other players' tiles in a log that was written for one player.
const HIDDEN_TILE: &str = "\"?\"";

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line {
    StartGame {
        #[serde(default)]
        names: Vec<String>,
        aka_flag: Option<bool>,
    },
    StartKyoku {
        bakaze: Pai,
        honba: u8,
        oya: Seat,
        dora_marker: Pai,
        tehais: Vec<Vec<Pai>>,
        #[serde(default)]
        scores: Vec<i32>,
    },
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
    Hora {
        actor: Seat,
        #[serde(alias = "uradora_markers")]
        ura_markers: Option<Vec<Pai>>,
        deltas: Option<Vec<i32>>,
    },
    Ryukyoku {
        deltas: Option<Vec<i32>>,
    },
    #[serde(other)]
    Other,
}

/// A tile as mjai writes it, such as `5pr` or `E`. Our notation parser reads every such name.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Pai(Tile);

impl TryFrom<String> for Pai {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match notation::read_tiles(&name, None).as_deref() {
            Ok(&[tile]) => Ok(Self(tile)),
            _ => Err("not a tile"),
        }
    }
}

fn tiles(named: Vec<Pai>) -> Vec<Tile> {
    named.into_iter().map(|Pai(tile)| tile).collect()
}

pub(super) struct Rounds<'a> {
    lines: Peekable<Lines<'a>>,
}

pub(super) fn read(text: &str) -> Option<(Header, Rounds<'_>)> {
    let mut rounds = Rounds { lines: text.lines().peekable() };
    let mut header = Header::default();
    while let Some(line) = rounds.lines.next_if(|line| !starts_round(line)) {
        if let Ok(Line::StartGame { names, aka_flag }) = parse(line) {
            header.names = names;
            header.variations.extend((aka_flag == Some(false)).then_some(Variation::NoAka));
        }
    }
    rounds.lines.peek().is_some().then_some((header, rounds))
}

fn starts_round(line: &str) -> bool {
    line.contains("\"start_kyoku\"")
}

fn parse(line: &str) -> Result<Line, Flaw> {
    match serde_json::from_str(line) {
        Ok(line) => Ok(line),
        Err(_) if line.trim().is_empty() => Ok(Line::Other),
        Err(error) if error.is_eof() => Err(Flaw::CutOff),
        Err(_) if line.contains(HIDDEN_TILE) => Err(Flaw::HiddenTiles),
        Err(_) => Err(Flaw::Garbled),
    }
}

impl Iterator for Rounds<'_> {
    type Item = ReadRound;

    fn next(&mut self) -> Option<ReadRound> {
        Some(match parse(self.lines.next()?).and_then(deal) {
            Ok(mut log) => self.play(&mut log).map_err(|flaw| (flaw, Some(log.name))).map(|()| log),
            Err(flaw) => Err((flaw, None)),
        })
    }
}

fn deal(line: Line) -> Result<RoundLog, Flaw> {
    let Line::StartKyoku {
        bakaze: Pai(wind),
        honba,
        oya,
        dora_marker: Pai(indicator),
        tehais,
        scores,
    } = line
    else {
        return Err(Flaw::Impossible);
    };
    let wind = Wind::ALL.into_iter().find(|known| known.kind() == wind.kind());
    let name = RoundName { wind: wind.ok_or(Flaw::Impossible)?, dealer: oya, honba };
    let mut hands: Vec<Vec<Tile>> = tehais.into_iter().map(tiles).collect();
    hands.pop_if(|fourth| fourth.is_empty());
    Ok(RoundLog { name, hands, events: vec![Event::Indicator(indicator)], scores })
}

impl Rounds<'_> {
    /// Adds the events up to the next deal.
    fn play(&mut self, log: &mut RoundLog) -> Result<(), Flaw> {
        let (mut has_ended, mut is_riichi) = (false, false);
        while let Some(line) = self.lines.next_if(|line| !starts_round(line)) {
            let meld = |seat, call, own| Event::Meld { seat, call, own: tiles(own) };
            let event = match parse(line) {
                // A line that is cut off after the round's end belongs to the next round.
                Err(Flaw::CutOff) if has_ended => continue,
                Err(flaw) => return Err(flaw),
                Ok(Line::StartGame { .. } | Line::StartKyoku { .. } | Line::Other) => continue,
                Ok(Line::Reach) => {
                    is_riichi = true;
                    continue;
                }
                Ok(Line::Ryukyoku { deltas }) => {
                    log.pay(deltas.unwrap_or_default());
                    has_ended = true;
                    continue;
                }
                Ok(Line::Tsumo { actor, pai: Pai(tile) }) => Event::Draw(actor, tile),
                Ok(Line::Dahai { actor, pai: Pai(tile) }) => {
                    Event::Discard { seat: actor, tile, is_riichi: std::mem::take(&mut is_riichi) }
                }
                Ok(Line::Chi { actor, consumed }) => meld(actor, Call::Chi, consumed),
                Ok(Line::Pon { actor, consumed }) => meld(actor, Call::Pon, consumed),
                Ok(Line::Daiminkan { actor, consumed }) => meld(actor, Call::Kan, consumed),
                Ok(Line::Ankan { actor, consumed }) => meld(actor, Call::Ankan, consumed),
                Ok(Line::Kakan { actor, pai: Pai(tile) }) => Event::AddedKan(actor, tile),
                Ok(Line::Nukidora { actor }) => Event::Kita(actor),
                Ok(Line::Dora { dora_marker: Pai(tile) }) => Event::Indicator(tile),
                Ok(Line::Hora { actor, ura_markers, deltas }) => {
                    log.pay(deltas.iter().flatten().copied());
                    // Of two winners, only the first is paid for the honba.
                    let honba =
                        if std::mem::replace(&mut has_ended, true) { 0 } else { log.name.honba };
                    Event::Win {
                        seat: actor,
                        ura_indicators: tiles(ura_markers.unwrap_or_default()),
                        points: deltas.and_then(|deltas| points(&deltas, honba, log.hands.len())),
                    }
                }
            };
            log.events.push(event);
        }
        match (has_ended, self.lines.peek()) {
            (true, _) => Ok(()),
            (false, None) => Err(Flaw::CutOff),
            (false, Some(_)) => Err(Flaw::Impossible),
        }
    }
}

/// Works out a hand's points from the score changes: what the losers paid, less the honba.
fn points(deltas: &[i32], honba: u8, players: usize) -> Option<u32> {
    let payments = deltas.iter().filter(|&&delta| delta < 0).map(|delta| delta.unsigned_abs());
    let for_honba = 100 * u32::from(honba) * (players.clamp(3, 4) as u32 - 1);
    payments.fold(0, u32::saturating_add).checked_sub(for_honba).filter(|&points| points > 0)
}
