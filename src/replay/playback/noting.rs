//! Records waits, remarks, deal-ins and wins as a round is played.

use super::{Arrival, Playback, require};
use crate::mahjong::{KindSet, Position, Tile, Wind};
use crate::replay::remarks::Decision;
use crate::replay::scores::liable_share;
use crate::replay::{DealIn, End, Moment, Occasion, Seat, Wait, Win};
use crate::solver;

impl Playback {
    fn note(&mut self, seat: Seat, turn: usize, position: Position, occasion: Occasion) {
        let opponents = self.opponents(seat);
        self.round.moments.push(Moment { seat, turn, position, opponents, occasion });
    }

    /// The record of the player's current wait, if they are ready.
    fn wait_of(&mut self, seat: Seat) -> Option<&mut Wait> {
        require(!self.players[seat].waits.is_empty())?;
        self.round.moments.iter_mut().rev().find_map(|moment| match &mut moment.occasion {
            Occasion::Wait(wait) if moment.seat == seat => Some(wait),
            _ => None,
        })
    }

    /// Remembers what the player saw before giving up a tile, in case someone wins on it.
    pub(super) fn note_offer(&mut self, seat: Seat) -> Option<()> {
        self.on_turn(seat)?;
        self.offer = Some((self.players[seat].river.len() + 1, self.before_discard(seat)?));
        Some(())
    }

    /// Records any remark on a discard. Call this after `note_offer`, and before the tile leaves the hand.
    pub(super) fn note_remark(
        &mut self,
        seat: Seat,
        played: Tile,
        declares_riichi: bool,
    ) -> Option<()> {
        let player = &self.players[seat];
        let (turn, position) = self.offer.clone()?;
        let name = self.round.name;
        // A player gets one remark a round, since one who strays once usually goes on that way.
        let has_a_remark =
            self.round.moments.iter().any(|moment| {
                moment.seat == seat && matches!(moment.occasion, Occasion::Remark(_))
            });
        if player.riichi.is_some() || has_a_remark {
            return Some(());
        }
        let after_call = match (self.last?.arrival, &player.shown[..]) {
            (Arrival::Called(_), [.., first, second]) => {
                Some(solver::kuikae([first.kind(), second.kind()]))
            }
            _ => None,
        };
        let decision = Decision {
            position,
            played,
            declares_riichi,
            was_ready: !player.waits.is_empty(),
            after_call,
            faces_a_ready_open_hand: self.others(seat).any(|(_, other)| other.looks_ready()),
            is_last_round: name.wind != Wind::East
                && (name.wind != Wind::South || name.dealer + 1 == self.players.len()),
        };
        if let Some(remark) = (self.judge)(&decision) {
            self.note(seat, turn, decision.position, Occasion::Remark(remark));
        }
        Some(())
    }

    /// Ends the player's old wait and records the new one, if the discard changed their waits or
    /// declared riichi. Call this after the tile has left the hand.
    pub(super) fn note_wait(&mut self, seat: Seat, is_riichi: bool) -> Option<()> {
        let before = self.players[seat].waits;
        let waits = solver::waits(&self.players[seat].hand(None)?);
        require(!is_riichi || !waits.is_empty())?;
        if waits == before && !is_riichi {
            return Some(());
        }
        if let Some(wait) = self.wait_of(seat) {
            wait.end = if waits == before {
                End::Riichi
            } else if waits.is_empty() {
                End::Broken
            } else {
                End::Changed
            };
        }
        self.players[seat].waits = waits;
        if !waits.is_empty() {
            let position = self.after_discard(seat)?;
            let wait = Wait::new(&position, waits);
            self.note(seat, self.players[seat].river.len(), position, Occasion::Wait(wait));
        }
        Some(())
    }

    /// Records who could have won on the last tile and did not, and any furiten that follows. Call
    /// this when play moves on from that tile.
    pub(super) fn note_passes(&mut self) {
        let Some(last) = self.last.filter(|it| it.arrival != Arrival::Kan) else { return };
        for seat in 0..self.players.len() {
            let player = &self.players[seat];
            if !player.waits.contains(last.tile.kind()) {
                continue;
            }
            let Some(win) = self.as_a_win(seat, &[]) else { continue };
            let is_ron = seat != last.seat;
            let is_furiten = player.has_passed
                || player.river.iter().any(|(tile, _)| player.waits.contains(tile.kind()));
            let causes_furiten = is_ron || player.riichi.is_some();
            self.players[seat].has_passed |= causes_furiten;
            if !(is_ron && is_furiten)
                && solver::worth(&win).is_ok()
                && let Some(wait) = self.wait_of(seat)
            {
                wait.note_let_go(last.tile, win.situation().win_by);
            }
        }
    }

    pub(super) fn note_win(
        &mut self,
        winner: Seat,
        ura_indicators: &[Tile],
        logged_points: Option<u32>,
        changes: &[i32],
    ) -> Option<()> {
        let win = self.as_a_win(winner, ura_indicators)?;
        let last = self.last?;
        let has_won_already = self.round.wins.iter().any(|earlier| earlier.seat == winner);
        require(!solver::readings(win.hand()).is_empty() && !has_won_already)?;
        let win = Win::new(winner, win, logged_points);
        let won = End::won(&win, last.tile);
        let is_first = self.round.wins.is_empty();
        for seat in (0..self.players.len()).filter(|&seat| is_first || seat == winner) {
            let Some(wait) = self.wait_of(seat) else { continue };
            wait.end = if seat == winner {
                won.clone()
            } else if seat == last.seat {
                End::DealtIn(winner)
            } else {
                End::WonBy(winner)
            };
        }
        if last.seat != winner {
            self.note_deal_in(last.seat, last.tile, &win, changes)?;
        }
        self.round.wins.push(win);
        Some(())
    }

    fn note_deal_in(&mut self, seat: Seat, tile: Tile, win: &Win, changes: &[i32]) -> Option<()> {
        let winner = &self.players[win.seat];
        let (turn, position) = self.offer.clone()?;
        let genbutsu: KindSet = winner.river.iter().map(|(tile, _)| tile.kind()).collect();
        let deal_in = DealIn {
            tile,
            to: win.seat,
            points: win.points.paid().map(|all| all.saturating_sub(liable_share(changes, seat))),
            riichi_hand: if winner.riichi.is_some() { winner.hand(None) } else { None },
            genbutsu_held: genbutsu & position.hand().counts().at_least(1),
        };
        self.note(seat, turn, position, Occasion::DealIn(deal_in));
        Some(())
    }
}
