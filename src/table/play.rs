//! One round as it is played: the wall, the order of turns, and who wins.

use std::collections::VecDeque;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::board::{Arrival, Board, Last, MOST_INDICATORS};
use super::seeing::ToldApart;
use super::style::Style;
use super::{Dice, Event, Seat};
use crate::mahjong::{Call, Kind, KindSet, Position, RuleSet, Tile, Wind};
use crate::solver::{self, Adviser, Group, KanSort, Payment};

const LEGAL: &str = "the table makes only legal moves";

/// Iterating over a round plays it, and gives each event once it is on the board.
pub(crate) struct Play {
    pub board: Board,
    pub styles: Vec<Style>,
    wall: Vec<Tile>,
    /// The tiles under the indicators, which no player can draw.
    ura_indicators: Vec<Tile>,
    decided: VecDeque<Event>,
    dice: Dice,
}

impl Play {
    /// A round of the East or the South, among players of any style.
    pub fn any(rules: &Arc<RuleSet>, adviser: Adviser, dice: &mut Dice) -> Self {
        let wind = Wind::ALL[dice.random_range(0..2)];
        let dealer = dice.random_range(0..rules.players).into();
        Self::new(rules, adviser, wind, dealer, dice)
    }

    pub fn new(
        rules: &Arc<RuleSet>,
        adviser: Adviser,
        wind: Wind,
        dealer: Seat,
        dice: &mut Dice,
    ) -> Self {
        let mut dice = Dice::from_rng(dice);
        let mut wall = shuffled_wall(rules, &mut dice);
        let mut hands = Vec::new();
        let mut styles = Vec::new();
        for _ in 0..rules.players {
            hands.push(wall.split_off(wall.len() - 13));
            styles.push(Style::any(adviser, &mut dice));
        }
        let ura_indicators = wall.split_off(wall.len() - MOST_INDICATORS);
        let board = Board::dealt(rules, wind, dealer, &hands).expect(LEGAL);
        let mut play = Self { board, styles, wall, ura_indicators, decided: VecDeque::new(), dice };
        play.turn_an_indicator();
        play
    }

    fn take(&mut self) -> Tile {
        self.wall.pop().expect("the dead wall is never drawn")
    }

    fn turn_an_indicator(&mut self) {
        let tile = self.take();
        self.decided.push_back(Event::Indicator(tile));
    }

    fn choosing(&self, seat: Seat) -> Position {
        self.board.choosing(seat, ToldApart::OpenHands).expect(LEGAL)
    }

    /// Queues what happens next, which is nothing once the round is over.
    fn decide(&mut self) {
        if !self.board.winners.is_empty() || self.decide_on_wins() {
            return;
        }
        let Some(last) = self.board.last else { return self.draw() };
        if self.board.next_draw().is_none() {
            self.decide_on_a_turn(last);
        } else if last.arrival != Arrival::Discard || !self.decide_on_a_call(last) {
            self.draw();
        }
    }

    fn draw(&mut self) {
        let Some((seat, _)) = self.board.next_draw().filter(|_| self.board.draws_left > 0) else {
            return;
        };
        let tile = self.take();
        self.decided.push_back(Event::Draw(seat, tile));
        // An open kan's dora is turned only once it cannot be robbed.
        let arrival = self.board.last.map(|last| last.arrival);
        if matches!(arrival, Some(Arrival::AddedKan | Arrival::Called(Call::Kan))) {
            self.turn_an_indicator();
        }
    }

    /// Nobody lets a win go by. Says whether anyone won.
    fn decide_on_wins(&mut self) -> bool {
        for seat in self.board.completed_by_the_last_tile() {
            if self.board.may_win(seat) {
                let win = self.win(seat).expect(LEGAL);
                self.decided.push_back(win);
            }
        }
        !self.decided.is_empty()
    }

    fn win(&self, winner: Seat) -> Option<Event> {
        let is_in_riichi = self.board.players[winner].riichi.is_some();
        let shown = if is_in_riichi { self.board.indicators.len() } else { 0 };
        let ura_indicators = self.ura_indicators[..shown].to_vec();
        let position = self.board.as_a_win(winner, &ura_indicators)?;
        let value = solver::worth(&position).ok()?.scores().pop()?.value;
        let mut changes = vec![0; self.board.players.len()];
        for (seat, _) in self.board.others(winner) {
            let paid = match value.payment {
                Payment::Ron(points) if seat == self.board.last?.seat => points,
                Payment::Ron(_) => 0,
                Payment::DealerTsumo { each } => each,
                Payment::Tsumo { dealer, .. } if seat == self.board.dealer => dealer,
                Payment::Tsumo { others, .. } => others,
            };
            changes[seat] -= paid.cast_signed();
            changes[winner] += paid.cast_signed();
        }
        Some(Event::Win { seat: winner, ura_indicators, points: Some(value.points), changes })
    }

    fn may_kan(&self) -> bool {
        self.board.draws_left > 0 && self.board.indicators.len() < MOST_INDICATORS
    }

    /// Says whether anyone calls the discard. A pon or a kan goes before a chi.
    fn decide_on_a_call(&mut self, discard: Last) -> bool {
        let mut chosen: Option<Event> = None;
        for turns in 1..self.board.players.len() {
            let may_chi = turns == 1 && !self.board.rules().is_sanma();
            chosen = self
                .call_by(self.board.after(discard.seat, turns), discard.tile, may_chi)
                .or(chosen);
        }
        self.decided.extend(chosen);
        !self.decided.is_empty()
    }

    fn call_by(&mut self, seat: Seat, offered: Tile, may_chi: bool) -> Option<Event> {
        let player = &self.board.players[seat];
        if player.riichi.is_some() || self.board.draws_left == 0 {
            return None;
        }
        let hand = player.hand(None)?;
        let mut own = hand.concealed().to_vec();
        own.retain(|tile| tile.kind() == offered.kind());
        if own.len() == 3 && hand.is_open() && self.may_kan() {
            let position = self.choosing(seat);
            if self.styles[seat].kans(&position, offered.kind(), &mut self.dice) {
                return Some(Event::Meld { seat, call: Call::Kan, own });
            }
        }
        let gains_a_step = Group::containing(offered.kind()).any(|group| {
            (may_chi || matches!(group, Group::Triplet(_)))
                && solver::calling(&hand, offered, group)
                    .is_some_and(|(called, _)| solver::shanten(&called) < solver::shanten(&hand))
        });
        if !gains_a_step {
            return None;
        }
        let position = self.choosing(seat);
        let own = self.styles[seat].call(&position, offered, may_chi, &mut self.dice)?;
        let call = if own[0].kind() == own[1].kind() { Call::Pon } else { Call::Chi };
        Some(Event::Meld { seat, call, own: own.to_vec() })
    }

    fn decide_on_a_turn(&mut self, last: Last) {
        let seat = last.seat;
        let position = self.choosing(seat);
        let barred = self.board.barred_after_a_call();
        if barred.is_none() && self.decide_to_set_tiles_aside(last, &position) {
            return;
        }
        if position.situation().is_riichi() {
            return self.decided.push_back(Event::Discard {
                seat,
                tile: last.tile,
                is_riichi: false,
            });
        }
        let hand = position.hand().clone();
        let may_declare = self.board.draws_left >= self.board.players.len();
        let cut = self.styles[seat].cut(
            position,
            barred.unwrap_or_default(),
            may_declare,
            &mut self.dice,
        );
        let tile = hand.tile_to_cut(cut.kind);
        self.decided.push_back(Event::Discard { seat, tile, is_riichi: cut.declares });
    }

    /// Says whether the player who has just drawn makes a kita or a kan.
    fn decide_to_set_tiles_aside(&mut self, drawn: Last, position: &Position) -> bool {
        let seat = drawn.seat;
        let hand = position.hand();
        let is_in_riichi = position.situation().is_riichi();
        let movable =
            if is_in_riichi { drawn.tile.kind().into() } else { hand.counts().at_least(1) };
        if self.board.rules().is_sanma()
            && self.board.draws_left > 0
            && movable.contains(Wind::North.kind())
        {
            self.decided.push_back(Event::Kita(seat));
            return true;
        }
        for kind in movable.iter().filter(|_| self.may_kan()).collect::<KindSet>().iter() {
            let Some((after, sort)) = solver::making_a_kan(hand, kind) else { continue };
            let kans = if is_in_riichi {
                solver::waits(&after) == self.board.players[seat].waits
            } else {
                self.styles[seat].kans(position, kind, &mut self.dice)
            };
            if kans {
                self.kan(seat, kind, sort);
                return true;
            }
        }
        false
    }

    fn kan(&mut self, seat: Seat, kind: Kind, sort: KanSort) {
        let mut own = self.board.players[seat].concealed.clone();
        own.retain(|tile| tile.kind() == kind);
        if sort == KanSort::Added {
            self.decided.push_back(Event::AddedKan(seat, own[0]));
        } else {
            self.decided.push_back(Event::Meld { seat, call: Call::Ankan, own });
            self.turn_an_indicator();
        }
    }
}

impl Iterator for Play {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.decided.is_empty() {
            self.decide();
        }
        let event = self.decided.pop_front()?;
        self.board.apply(&event).expect(LEGAL);
        Some(event)
    }
}

fn shuffled_wall(rules: &RuleSet, dice: &mut Dice) -> Vec<Tile> {
    let mut wall = Vec::new();
    for kind in KindSet::ALL.iter().filter(|&kind| rules.has(kind)) {
        let plain = Tile::from(kind);
        let first = if rules.red_fives { plain.reddened().unwrap_or(plain) } else { plain };
        wall.extend([first, plain, plain, plain]);
    }
    wall.shuffle(dice);
    wall
}
