//! Plays seeded games, and writes each in both of Tenhou's formats. It uses none of machi's code.

#![allow(clippy::unwrap_used, dead_code, reason = "tests and benchmarks each use a part")]

mod write;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use xiangting::{PlayerCount, calculate_unnecessary_tiles};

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
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let name = |it: &str| it.bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let names = NAMES.iter().zip(0..).map(|(it, seat)| format!(r#" n{seat}="{}""#, name(it)));
    let mut xml =
        format!(r#"<mjloggm ver="2.3"><GO type="169"/><UN{}/>"#, names.collect::<String>());
    let (mut log, mut riichi, mut winners) = (Vec::new(), Vec::new(), Vec::new());
    for round in 0..rounds {
        let mut table = Table::dealt(round / players % 2 * 4 + round % players, players, &mut dice);
        winners.push(table.play(round % players));
        riichi.push(table.riichi);
        xml += &table.sheet.xml;
        log.push(table.sheet.json());
    }
    let json = json!({ "name": NAMES, "rule": { "aka": 1 }, "log": log }).to_string();
    Game { xml: xml + "</mjloggm>", json, riichi, winners }
}

struct Table<'a> {
    dice: &'a mut ChaCha8Rng,
    wall: Vec<Id>,
    hands: Vec<Vec<Id>>,
    /// Whose each is, whom it is from, and its tiles with the called one first.
    pons: Vec<(usize, usize, Vec<Id>)>,
    open: Vec<usize>,
    riichi: Vec<usize>,
    /// The live wall is this much shorter than `wall`.
    dead: usize,
    sheet: Sheet,
}

impl<'a> Table<'a> {
    fn dealt(number: usize, players: usize, dice: &'a mut ChaCha8Rng) -> Self {
        let mut wall: Vec<Id> =
            (0..136).filter(|id| players == 4 || !(4..32).contains(id)).collect();
        wall.shuffle(dice);
        let hands: Vec<Vec<Id>> = (0..players).map(|_| wall.split_off(wall.len() - 13)).collect();
        let sheet = Sheet::new(number, &hands, wall.pop().unwrap());
        let (pons, open, riichi) = Default::default();
        Self { dice, wall, hands, pons, open, riichi, dead: 13, sheet }
    }

    /// How many tiles the hand is from complete, and the kinds that it can spare.
    fn progress(&self, hand: &[Id]) -> (u8, u64) {
        let mut counts = [0; 34];
        hand.iter().for_each(|id| counts[id / 4] += 1);
        let players = if self.hands.len() == 3 { PlayerCount::Three } else { PlayerCount::Four };
        calculate_unnecessary_tiles(&counts, players).unwrap()
    }

    fn held(&self, seat: usize, kind: usize) -> Vec<Id> {
        self.hands[seat].iter().copied().filter(|id| id / 4 == kind).collect()
    }

    fn give_up(&mut self, seat: usize, ids: &[Id]) {
        self.hands[seat].retain(|id| !ids.contains(id));
    }

    fn can_draw(&self) -> bool {
        self.wall.len() > self.dead
    }

    fn can_kan(&self) -> bool {
        self.can_draw() && self.dead > 9
    }

    fn turn_indicator(&mut self) {
        self.dead -= 1;
        self.sheet.indicator(self.wall.pop().unwrap());
    }

    /// Gives the winners.
    fn play(&mut self, dealer: usize) -> Vec<usize> {
        let (mut seat, mut must_draw, mut owes_indicator) = (dealer, true, false);
        let winners = loop {
            if must_draw && !self.can_draw() {
                break Vec::new();
            } else if must_draw {
                let drawn = self.wall.pop().unwrap();
                self.hands[seat].push(drawn);
                self.sheet.draw(seat, drawn);
                if std::mem::take(&mut owes_indicator) {
                    self.turn_indicator();
                }
                if self.progress(&self.hands[seat]).0 == 0 {
                    break vec![seat];
                } else if let Some(is_open_kan) = self.declare(seat, drawn) {
                    owes_indicator = is_open_kan;
                    continue;
                }
            }
            let cut = self.discard(seat, must_draw);
            let wins = |&it: &usize| {
                it != seat && self.progress(&[&self.hands[it][..], &[cut]].concat()).0 == 0
            };
            let winners: Vec<usize> = (0..self.hands.len()).filter(wins).collect();
            if !winners.is_empty() {
                break winners;
            }
            let call = self.call(seat, cut);
            owes_indicator = call.is_some_and(|(_, is_kan)| is_kan);
            (seat, must_draw) = call.unwrap_or(((seat + 1) % self.hands.len(), true));
        };
        self.sheet.end(&winners);
        winners
    }

    /// Makes a kan or sets a north aside, if it can, and says whether that is an open kan.
    fn declare(&mut self, seat: usize, drawn: Id) -> Option<bool> {
        let alike = self.held(seat, drawn / 4);
        let pon =
            self.pons.iter().position(|(owner, _, ids)| *owner == seat && ids[0] / 4 == drawn / 4);
        if self.riichi.contains(&seat) || !self.can_kan() {
            return None;
        } else if self.hands.len() == 3 && drawn / 4 == NORTH {
            self.give_up(seat, &[drawn]);
            self.sheet.kita(seat, drawn);
        } else if alike.len() == 4 {
            self.give_up(seat, &alike);
            self.sheet.ankan(seat, &alike);
            self.turn_indicator();
        } else {
            let (_, from, ids) = self.pons.remove(pon?);
            self.give_up(seat, &[drawn]);
            self.sheet.added_kan(seat, from, &ids, drawn);
            return Some(true);
        }
        Some(false)
    }

    fn discard(&mut self, seat: usize, has_drawn: bool) -> Id {
        let (hand, is_locked) = (&self.hands[seat], self.riichi.contains(&seat));
        let ((steps, spare), last) = (self.progress(hand), *hand.last().unwrap());
        let cut = hand
            .iter()
            .copied()
            .filter(|id| !is_locked && spare >> (id / 4) & 1 == 1)
            .max()
            .unwrap_or(last);
        let is_riichi =
            steps == 1 && !is_locked && !self.open.contains(&seat) && self.dice.random_bool(0.7);
        self.riichi.extend(is_riichi.then_some(seat));
        self.give_up(seat, &[cut]);
        self.sheet.discard(seat, cut, has_drawn && cut == last, is_riichi);
        cut
    }

    /// Who calls the discard, and whether for a kan.
    fn call(&mut self, from: usize, cut: Id) -> Option<(usize, bool)> {
        let (players, kind) = (self.hands.len(), cut / 4);
        for seat in (1..players).map(|after| (from + after) % players) {
            let may_call =
                self.can_kan() && !self.riichi.contains(&seat) && self.hands[seat].len() > 4;
            let starts_run = players == 4 && seat == (from + 1) % 4 && kind < 27 && kind % 9 < 7;
            let run = || [1, 2].map(|up| self.held(seat, kind + up).pop()).into_iter().collect();
            let alike = Some(self.held(seat, kind)).filter(|it| it.len() >= 2);
            let own: Option<Vec<Id>> = alike.or_else(|| if starts_run { run() } else { None });
            let Some(own) =
                own.filter(|it| may_call && self.dice.random_bool(0.3 * (it.len() - 1) as f64))
            else {
                continue;
            };
            let ids = [&[cut], &own[..]].concat();
            self.give_up(seat, &own);
            self.open.push(seat);
            self.sheet.call(seat, from, &ids);
            if own.len() == 2 && own[0] / 4 == kind {
                self.pons.push((seat, from, ids));
            }
            return Some((seat, own.len() == 3));
        }
        None
    }
}
