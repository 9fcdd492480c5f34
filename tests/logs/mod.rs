//! Has machi's table play seeded games, and writes each in both of Tenhou's formats. The writing
//! uses none of the code that reads logs.

#![allow(clippy::unwrap_used, dead_code, reason = "tests and benchmarks each use a part")]

mod write;

use machi::mahjong::{Call, Suit, Tile};
use machi::{Event, PlayedRound};
use serde_json::json;

use write::Sheet;

/// Four to a kind, in mpsz order.
type Id = usize;

const NORTH: usize = 30;
pub const NAMES: [&str; 4] = ["*Ann*", "@everyone", "ちえ", ""];

pub struct Game {
    pub xml: String,
    pub json: String,
    /// Who declared riichi and who won, in each round.
    pub riichi: Vec<Vec<usize>>,
    pub winners: Vec<Vec<usize>>,
}

pub fn game(seed: u64, players: usize, rounds: usize) -> Game {
    let name = |it: &str| it.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let names = NAMES.iter().zip(0..).map(|(it, seat)| format!(r#" n{seat}="{}""#, name(it)));
    let mut xml =
        format!(r#"<mjloggm ver="2.3"><GO type="169"/><UN{}/>"#, names.collect::<String>());
    let (mut log, mut riichi, mut winners) = (Vec::new(), Vec::new(), Vec::new());
    for round in machi::play_rounds(seed, players, rounds) {
        let scribe = Scribe::of(&round);
        xml += &scribe.sheet.xml;
        log.push(scribe.sheet.json());
        winners.push(scribe.winners);
        riichi.push(scribe.riichi);
    }
    let json = json!({ "name": NAMES, "rule": { "aka": 1 }, "log": log }).to_string();
    Game { xml: xml + "</mjloggm>", json, riichi, winners }
}

/// Follows each tile of a round by its id, as the XML does.
#[derive(Default)]
struct Scribe {
    sheet: Sheet,
    taken: Vec<Id>,
    hands: Vec<Vec<Id>>,
    /// Whom each is from, and its tiles with the called one first.
    pons: Vec<(usize, Vec<Id>)>,
    drawn: Option<Id>,
    /// The last discard, after its player.
    discard: (usize, Id),
    riichi: Vec<usize>,
    winners: Vec<usize>,
}

fn is(id: Id, tile: Tile) -> bool {
    let suit = [Suit::Man, Suit::Pin, Suit::Sou, Suit::Honour]
        .iter()
        .position(|&it| it == tile.kind().suit());
    id / 4 == 9 * suit.unwrap() + usize::from(tile.kind().rank()) - 1
        && [16, 52, 88].contains(&id) == tile.is_red()
}

impl Scribe {
    fn of(round: &PlayedRound) -> Self {
        let mut scribe = Self::default();
        for hand in &round.hands {
            let ids = hand.iter().map(|&tile| scribe.take(tile)).collect();
            scribe.hands.push(ids);
        }
        let Event::Indicator(first) = round.events[0] else { panic!("no indicator") };
        let indicator = scribe.take(first);
        scribe.sheet = Sheet::new(round.number, &scribe.hands, indicator);
        for event in &round.events[1..] {
            scribe.write(event);
        }
        scribe.sheet.end(&scribe.winners);
        scribe
    }

    fn take(&mut self, tile: Tile) -> Id {
        let id = (0..136).find(|id| is(*id, tile) && !self.taken.contains(id)).unwrap();
        self.taken.push(id);
        id
    }

    /// The tile that was drawn last goes first.
    fn give_up(&mut self, seat: usize, tile: Tile) -> Id {
        let at = self.hands[seat].iter().rposition(|&id| is(id, tile)).unwrap();
        self.hands[seat].remove(at)
    }

    fn write(&mut self, event: &Event) {
        match *event {
            Event::Indicator(tile) => {
                let id = self.take(tile);
                self.sheet.indicator(id);
            }
            Event::Draw(seat, tile) => {
                let id = self.take(tile);
                self.hands[seat].push(id);
                self.drawn = Some(id);
                self.sheet.draw(seat, id);
            }
            Event::Discard { seat, tile, is_riichi } => {
                let id = self.give_up(seat, tile);
                self.discard = (seat, id);
                self.riichi.extend(is_riichi.then_some(seat));
                self.sheet.discard(seat, id, self.drawn.take() == Some(id), is_riichi);
            }
            Event::Meld { seat, call, ref own } => {
                let mut ids: Vec<Id> = own.iter().map(|&tile| self.give_up(seat, tile)).collect();
                if call == Call::Ankan {
                    return self.sheet.ankan(seat, &ids);
                }
                let (from, called) = self.discard;
                ids.insert(0, called);
                self.sheet.call(seat, from, &ids);
                self.pons.extend((call == Call::Pon).then_some((from, ids)));
            }
            Event::AddedKan(seat, tile) => {
                let id = self.give_up(seat, tile);
                let (from, pon) = self.pons.iter().find(|(_, ids)| ids[0] / 4 == id / 4).unwrap();
                self.sheet.added_kan(seat, *from, pon, id);
            }
            Event::Kita(seat) => {
                let at = self.hands[seat].iter().rposition(|id| id / 4 == NORTH).unwrap();
                self.sheet.kita(seat, self.hands[seat].remove(at));
            }
            Event::Win { seat, .. } => self.winners.push(seat),
        }
    }
}
