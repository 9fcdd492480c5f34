//! The tiles of a round as they lie. An event that cannot happen gives `None`.

use std::sync::Arc;

use super::player::Player;
use super::{Event, Seat};
use crate::mahjong::{Call, Flag, Kind, KindSet, RuleSet, RuleSets, Tile, Wind};
use crate::solver;

const DEAD_WALL: usize = 14;
pub(super) const MOST_INDICATORS: usize = 5;

/// The tile last drawn, discarded or shown, which any win would be on, and where it came from.
#[derive(Clone, Copy)]
pub(crate) struct Last {
    pub seat: Seat,
    pub tile: Tile,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Wall,
    DeadWall,
    Discard,
    Kan,
    AddedKan,
    Kita,
    /// The tile was a discard that has been called, so nobody can win on it any more.
    Called(Call),
}

pub(crate) struct Board {
    pub wind: Wind,
    pub dealer: Seat,
    pub players: Vec<Player>,
    pub indicators: Vec<Tile>,
    pub draws_left: usize,
    pub last: Option<Last>,
    pub winners: Vec<Seat>,
    /// Each seat's points at the deal, where they are to bear on the players' choices.
    pub opening_scores: Vec<i32>,
    pub(super) rule_sets: RuleSets,
    /// Whether there has been no call, kan or kita yet, as double riichi, tenhou and chiihou
    /// require.
    pub(super) is_uninterrupted: bool,
    /// How many tiles of each kind have left the wall.
    out: [u8; Kind::COUNT],
}

fn require(holds: bool) -> Option<()> {
    if holds { Some(()) } else { None }
}

impl Board {
    pub fn dealt(
        rules: &Arc<RuleSet>,
        wind: Wind,
        dealer: Seat,
        hands: &[Vec<Tile>],
    ) -> Option<Self> {
        let players = usize::from(rules.players);
        let tiles = if rules.is_sanma() { 108 } else { 136 };
        require(hands.len() == players && dealer < players)?;
        let mut board = Self {
            wind,
            dealer,
            players: Vec::new(),
            indicators: Vec::new(),
            draws_left: tiles - DEAD_WALL - 13 * players,
            last: None,
            winners: Vec::new(),
            opening_scores: Vec::new(),
            rule_sets: RuleSets::default().usually(Arc::clone(rules)),
            is_uninterrupted: true,
            out: [0; Kind::COUNT],
        };
        for hand in hands {
            require(hand.len() == 13)?;
            for &tile in hand {
                board.take_from_wall(tile)?;
            }
            let mut player = Player { concealed: hand.clone(), ..Player::default() };
            player.update_waits()?;
            board.players.push(player);
        }
        Some(board)
    }

    pub fn rules(&self) -> &Arc<RuleSet> {
        self.rule_sets.usual()
    }

    fn take_from_wall(&mut self, tile: Tile) -> Option<()> {
        let out = &mut self.out[tile.kind().index()];
        *out += 1;
        require(*out <= Kind::COPIES && self.rules().has(tile.kind()))
    }

    /// The players who declared riichi, except one whose riichi tile dealt in.
    pub fn paid_a_stick(&self) -> Vec<Seat> {
        let ended_on =
            self.last.filter(|last| last.arrival == Arrival::Discard && !self.winners.is_empty());
        let mut seats = Vec::new();
        for (seat, player) in self.players.iter().enumerate() {
            let is_void = ended_on.is_some_and(|last| last.seat == seat)
                && player.riichi_at == player.river.len().checked_sub(1);
            if player.riichi.is_some() && !is_void {
                seats.push(seat);
            }
        }
        seats
    }

    /// The player at `seat`, if it is their turn to discard.
    fn on_turn(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.get_mut(seat).filter(|it| it.has_extra_tile())
    }

    pub fn apply(&mut self, event: &Event) -> Option<()> {
        require(self.winners.is_empty() || matches!(event, Event::Win { .. }))?;
        match *event {
            Event::Indicator(tile) => {
                self.indicators.push(tile);
                require(self.indicators.len() <= MOST_INDICATORS)?;
                self.take_from_wall(tile)
            }
            Event::Draw(seat, tile) => self.draw(seat, tile),
            Event::Discard { seat, tile, is_riichi } => self.discard(seat, tile, is_riichi),
            Event::Meld { seat, call: Call::Ankan, ref own } => {
                self.on_turn(seat)?.meld(Call::Ankan, own, None)?;
                self.set_last_tile(seat, *own.first()?, Arrival::Kan)
            }
            Event::Meld { seat, call, ref own } => self.call(seat, call, own),
            Event::AddedKan(seat, tile) => {
                self.on_turn(seat)?.add_to_pon(tile)?;
                self.set_last_tile(seat, tile, Arrival::AddedKan)
            }
            Event::Kita(seat) => {
                require(self.rules().is_sanma())?;
                let north = self.on_turn(seat)?.set_north_aside()?;
                self.set_last_tile(seat, north, Arrival::Kita)
            }
            Event::Win { seat, ref ura_indicators, .. } => {
                let is_complete = solver::is_complete(self.as_a_win(seat, ura_indicators)?.hand());
                require(is_complete && !self.winners.contains(&seat))?;
                self.winners.push(seat);
                Some(())
            }
        }
    }

    /// Records `tile` as the last tile. This never fails, and returns `Some` only to end a move.
    fn set_last_tile(&mut self, seat: Seat, tile: Tile, arrival: Arrival) -> Option<()> {
        self.last = Some(Last { seat, tile, arrival });
        Some(())
    }

    /// The players whose hands the last tile completes, with a yaku or without.
    pub fn completed_by_the_last_tile(&self) -> Vec<Seat> {
        let Some(last) = self.last.filter(|it| it.arrival != Arrival::Kan) else {
            return Vec::new();
        };
        let mut seats: Vec<Seat> =
            (0..self.players.len()).map(|after| self.after(last.seat, after)).collect();
        seats.retain(|&seat| {
            self.players[seat].waits.contains(last.tile.kind())
                && self.as_a_win(seat, &[]).is_some()
        });
        seats
    }

    /// Whether the player, whose hand the last tile completes, has a yaku and is not barred by furiten.
    pub fn may_win(&self, seat: Seat) -> bool {
        let is_ron = self.last.is_some_and(|last| last.seat != seat);
        !(is_ron && self.players[seat].is_furiten())
            && self.as_a_win(seat, &[]).is_some_and(|win| solver::worth(&win).is_ok())
    }

    /// The seat that is so many `turns` after this one.
    pub fn after(&self, seat: Seat, turns: usize) -> Seat {
        (seat + turns) % self.players.len()
    }

    /// The kinds that may not be cut now, because a call has just been made.
    pub fn barred_after_a_call(&self) -> Option<KindSet> {
        let last = self.last?;
        match (last.arrival, &self.players[last.seat].shown[..]) {
            (Arrival::Called(_), [.., first, second]) => {
                Some(solver::kuikae([first.kind(), second.kind()]))
            }
            _ => None,
        }
    }

    fn let_the_last_tile_pass(&mut self) {
        for seat in self.completed_by_the_last_tile() {
            let is_ron = self.last.is_some_and(|last| last.seat != seat);
            let player = &mut self.players[seat];
            player.has_missed_a_win |= is_ron || player.riichi.is_some();
        }
    }

    /// Ends every ippatsu and the first-turn yaku. For a kan from the hand or a kita, this happens
    /// at the replacement draw, since a robbed kan interrupts nothing.
    fn interrupt(&mut self) {
        self.is_uninterrupted = false;
        for player in &mut self.players {
            player.has_ippatsu = false;
        }
    }

    /// Who draws next, and from where. Returns `None` if a discard must come first.
    pub(super) fn next_draw(&self) -> Option<(Seat, Arrival)> {
        let Some(last) = self.last else { return Some((self.dealer, Arrival::Wall)) };
        match last.arrival {
            Arrival::Discard => Some((self.after(last.seat, 1), Arrival::Wall)),
            Arrival::Kan | Arrival::AddedKan | Arrival::Kita | Arrival::Called(Call::Kan) => {
                Some((last.seat, Arrival::DeadWall))
            }
            Arrival::Wall | Arrival::DeadWall | Arrival::Called(_) => None,
        }
    }

    fn draw(&mut self, seat: Seat, tile: Tile) -> Option<()> {
        let (due, arrival) = self.next_draw()?;
        require(seat == due)?;
        self.let_the_last_tile_pass();
        if arrival == Arrival::DeadWall {
            self.interrupt();
            self.players[seat].update_waits()?;
        }
        self.draws_left = self.draws_left.checked_sub(1)?;
        self.take_from_wall(tile)?;
        self.players[seat].concealed.push(tile);
        self.set_last_tile(seat, tile, arrival)
    }

    fn call(&mut self, seat: Seat, call: Call, own: &[Tile]) -> Option<()> {
        let last = self.last?;
        require(last.arrival == Arrival::Discard && last.seat != seat)?;
        self.let_the_last_tile_pass();
        self.interrupt();
        self.players.get_mut(seat)?.meld(call, own, Some(last.tile))?;
        self.players[last.seat].river.last_mut()?.1 = Some(seat);
        self.set_last_tile(seat, last.tile, Arrival::Called(call))
    }

    fn discard(&mut self, seat: Seat, tile: Tile, is_riichi: bool) -> Option<()> {
        self.on_turn(seat)?;
        self.let_the_last_tile_pass();
        for in_riichi in self.players.iter_mut().filter(|player| player.riichi.is_some()) {
            in_riichi.cut_since_riichi = in_riichi.cut_since_riichi | tile.kind().into();
        }
        let player = &mut self.players[seat];
        player.has_missed_a_win &= player.riichi.is_some();
        player.has_ippatsu = is_riichi;
        if is_riichi {
            let is_double = self.is_uninterrupted && player.river.is_empty();
            player.riichi = Some(if is_double { Flag::DoubleRiichi } else { Flag::Riichi });
            player.riichi_at = Some(player.river.len());
        }
        let tile = player.give_up(tile)?;
        player.river.push((tile, None));
        player.update_waits()?;
        require(!is_riichi || !player.waits.is_empty())?;
        self.set_last_tile(seat, tile, Arrival::Discard)
    }
}
