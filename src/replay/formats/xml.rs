//! Tenhou's own format, which lists a game's events in order. A tile is a number below 136.

use std::str::FromStr;

use percent_encoding::percent_decode_str;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event as Node};

use super::lobby;
use crate::mahjong::{Call, Kind, Tile, Variation};
use crate::replay::events::{Header, ReadRound, RoundLog, RoundName};
use crate::replay::scores::Scores;
use crate::replay::{Flaw, Seat};
use crate::table::Event;

/// The most events accepted in a round, several times as many as the longest real round has.
const MOST_EVENTS: usize = 1000;

pub(super) struct Rounds<'a> {
    reader: Reader<&'a [u8]>,
    has_red_fives: bool,
    /// The `<INIT>` tag of the next round, which was read in finding the end of the previous one.
    next_deal: Option<BytesStart<'a>>,
    /// Whether the log has said that nothing more is to come.
    is_over: bool,
}

pub(super) fn read(text: &str) -> Option<(Header, Rounds<'_>)> {
    let reader = Reader::from_str(&text[text.find("<mjloggm")?..]);
    let mut rounds = Rounds { reader, has_red_fives: true, next_deal: None, is_over: false };
    let mut header = Header::default();
    while let Some(tag) = rounds.next_tag() {
        match tag.name().as_ref() {
            "GO" => {
                header.variations = lobby::variations(number(&tag, "type").unwrap_or(0));
                rounds.has_red_fives = !header.variations.contains(&Variation::NoAka);
            }
            // `<UN>` comes again when a player reconnects, so only the first is read.
            "UN" if header.names.is_empty() => {
                for key in ["n0", "n1", "n2", "n3"] {
                    let encoded = attribute(&tag, key).unwrap_or_default();
                    header.names.push(percent_decode_str(&encoded).decode_utf8_lossy().into());
                }
            }
            "INIT" => {
                rounds.next_deal = Some(tag);
                break;
            }
            _ => {}
        }
    }
    Some((header, rounds))
}

fn attribute(tag: &BytesStart, key: &str) -> Option<String> {
    let mut all = tag.attributes();
    let found = all.with_checks(false).flatten().find(|it| it.key.as_ref() == key)?;
    Some(found.value.into_owned())
}

fn number<T: FromStr>(tag: &BytesStart, key: &str) -> Option<T> {
    attribute(tag, key)?.parse().ok()
}

/// Parses an attribute as comma-separated numbers. A missing attribute gives an empty list.
fn numbers<T: FromStr>(tag: &BytesStart, key: &str) -> Option<Vec<T>> {
    let list = attribute(tag, key).unwrap_or_default();
    list.split(',').filter(|it| !it.is_empty()).map(|it| it.trim().parse().ok()).collect()
}

/// Reads the points of up to four seats from a list in hundreds, starting at index `first` and
/// going on in steps of `step`. The result is empty if any of them is no whole number.
fn points(tag: &BytesStart, key: &str, first: usize, step: usize) -> Vec<i32> {
    let list = attribute(tag, key).unwrap_or_default();
    let mut points = Vec::new();
    for hundreds in list.split(',').skip(first).step_by(step).take(4) {
        let Ok(hundreds) = hundreds.trim().parse::<i32>() else { return Vec::new() };
        points.push(hundreds.saturating_mul(100));
    }
    points
}

/// Each player's gain or loss. `sc` pairs it with their score before it.
fn changes(tag: &BytesStart) -> Vec<i32> {
    points(tag, "sc", 1, 2)
}

/// Each player's score at the game's end. `owari` pairs it with their result after uma.
fn final_scores(tag: &BytesStart) -> Vec<i32> {
    points(tag, "owari", 0, 2)
}

/// Whether a tag becomes an `Event`. The tag of a draw or a discard is a letter for the seat,
/// followed by the tile's number.
fn moves_tiles(tag: &str) -> bool {
    let id = tag.strip_prefix(|letter| "TUVWDEFG".contains(letter));
    ["N", "DORA", "AGARI"].contains(&tag) || id.is_some_and(|it| it.parse::<u32>().is_ok())
}

impl Iterator for Rounds<'_> {
    type Item = ReadRound;

    fn next(&mut self) -> Option<ReadRound> {
        let Some(deal) = self.next_deal.take() else {
            if self.is_over {
                return None;
            }
            self.is_over = true;
            return Some(Err((Flaw::CutOff, None)));
        };
        let Some(mut log) = self.deal(&deal) else { return Some(Err((Flaw::Impossible, None))) };
        match self.play(&mut log) {
            Ok(()) => Some(Ok(log)),
            Err(flaw) => Some(Err((flaw, Some(log.name)))),
        }
    }
}

impl<'a> Rounds<'a> {
    fn next_tag(&mut self) -> Option<BytesStart<'a>> {
        loop {
            match self.reader.read_event().ok()? {
                Node::Start(tag) | Node::Empty(tag) => return Some(tag),
                Node::End(tag) if tag.name().as_ref() == "mjloggm" => self.is_over = true,
                Node::Eof => return None,
                _ => {}
            }
        }
    }

    fn tile(&self, id: u32) -> Option<Tile> {
        let kind = u8::try_from(id / 4).ok().filter(|&it| usize::from(it) < Kind::COUNT)?;
        let plain = Tile::from(Kind::from_index(kind));
        if self.has_red_fives
            && id.is_multiple_of(4)
            && let Some(red) = plain.reddened()
        {
            return Some(red);
        }
        Some(plain)
    }

    fn tiles(&self, ids: impl IntoIterator<Item = u32>) -> Option<Vec<Tile>> {
        ids.into_iter().map(|id| self.tile(id)).collect()
    }

    fn deal(&self, tag: &BytesStart) -> Option<RoundLog> {
        // `seed` holds the round, honba, sticks, two dice and indicator. Some logs omit the dice.
        let [round, honba, _, .., indicator] = numbers::<u32>(tag, "seed")?[..] else {
            return None;
        };
        let mut hands = Vec::new();
        for key in ["hai0", "hai1", "hai2", "hai3"] {
            hands.push(self.tiles(numbers(tag, key)?)?);
        }
        hands.pop_if(|fourth| fourth.is_empty());
        let events = vec![Event::Indicator(self.tile(indicator)?)];
        Some(RoundLog {
            name: RoundName::numbered(round.into(), honba.into())?,
            hands,
            events,
            scores: Scores::opening_with(points(tag, "ten", 0, 1)),
        })
    }

    /// Adds the round's events and payments to `log`, reading up to the next deal.
    fn play(&mut self, log: &mut RoundLog) -> Result<(), Flaw> {
        let mut has_ended = false;
        let mut is_riichi = false;
        while let Some(tag) = self.next_tag() {
            match tag.name().as_ref() {
                "INIT" => {
                    self.next_deal = Some(tag);
                    return if has_ended { Ok(()) } else { Err(Flaw::Impossible) };
                }
                "REACH" => is_riichi = number(&tag, "step") == Some(1),
                "AGARI" | "RYUUKYOKU" => {
                    has_ended = true;
                    log.scores.payments.push(changes(&tag));
                    if attribute(&tag, "owari").is_some() {
                        log.scores.closing = final_scores(&tag);
                        self.is_over = true;
                    }
                }
                _ => {}
            }
            if moves_tiles(tag.name().as_ref()) {
                log.events.push(self.event(&tag, &mut is_riichi).ok_or(Flaw::Impossible)?);
            }
            if log.events.len() + log.scores.payments.len() > MOST_EVENTS {
                return Err(Flaw::Impossible);
            }
        }
        if has_ended { Ok(()) } else { Err(Flaw::CutOff) }
    }

    fn event(&self, tag: &BytesStart, is_riichi: &mut bool) -> Option<Event> {
        let name = tag.name();
        let (letter, id) = name.as_ref().split_at_checked(1).unwrap_or_default();
        Some(match (name.as_ref(), id.parse()) {
            (_, Ok(id)) if let Some(seat) = "TUVW".find(letter) => {
                Event::Draw(seat, self.tile(id)?)
            }
            (_, Ok(id)) if let Some(seat) = "DEFG".find(letter) => {
                Event::Discard { seat, tile: self.tile(id)?, is_riichi: std::mem::take(is_riichi) }
            }
            ("N", _) => self.meld(number(tag, "who")?, number::<u16>(tag, "m")?.into())?,
            ("DORA", _) => Event::Indicator(self.tile(number(tag, "hai")?)?),
            ("AGARI", _) => Event::Win {
                seat: number(tag, "who")?,
                ura_indicators: self.tiles(numbers(tag, "doraHaiUra")?)?,
                // `ten` lists the fu, then the points.
                points: numbers(tag, "ten").and_then(|score| score.get(1).copied()),
                changes: changes(tag),
            },
            _ => return None,
        })
    }

    /// Decodes a call from its 16 bits. The lowest two say whom the tile came from, and the next
    /// four say which type of call it is.
    fn meld(&self, seat: Seat, bits: u32) -> Option<Event> {
        if bits & 0x04 != 0 {
            self.chi(seat, bits)
        } else if bits & 0x18 != 0 {
            self.pon_or_added_kan(seat, bits)
        } else if bits & 0x20 != 0 {
            Some(Event::Kita(seat))
        } else {
            self.kan(seat, bits)
        }
    }

    /// Seven runs start in each suit. Two bits for each tile say which copy it is.
    fn chi(&self, seat: Seat, bits: u32) -> Option<Event> {
        let run = (bits >> 10) / 3;
        let called = (bits >> 10) % 3;
        let lowest_kind = run / 7 * 9 + run % 7;
        let mut own = Vec::new();
        for at in 0..3 {
            if at != called {
                let copy = bits >> (3 + 2 * at) & 3;
                own.push(self.tile(4 * (lowest_kind + at) + copy)?);
            }
        }
        Some(Event::Meld { seat, call: Call::Chi, own })
    }

    fn pon_or_added_kan(&self, seat: Seat, bits: u32) -> Option<Event> {
        let first = (bits >> 9) / 3 * 4;
        let called = (bits >> 9) % 3;
        let fourth = bits >> 5 & 3;
        if bits & 0x08 == 0 {
            return Some(Event::AddedKan(seat, self.tile(first + fourth)?));
        }
        let mut own = self.tiles(first..first + 4)?;
        own.remove(fourth as usize);
        own.remove(called as usize);
        Some(Event::Meld { seat, call: Call::Pon, own })
    }

    fn kan(&self, seat: Seat, bits: u32) -> Option<Event> {
        let first = bits >> 8 & !3;
        let called = bits >> 8 & 3;
        let mut own = self.tiles(first..first + 4)?;
        if bits & 3 == 0 {
            return Some(Event::Meld { seat, call: Call::Ankan, own });
        }
        own.remove(called as usize);
        Some(Event::Meld { seat, call: Call::Kan, own })
    }
}
