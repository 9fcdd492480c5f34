//! Records waits, doubtful cuts and wins as a round is played.

use super::{Arrival, Playback, require};
use crate::mahjong::{Call, Kind, Position, Tile};
use crate::quiz;
use crate::replay::{Concern, End, Moment, Occasion, Seat, Wait, Win};
use crate::solver;

impl Playback {
    fn note(&mut self, seat: Seat, turn: usize, position: Position, occasion: Occasion) {
        let is_under_fire = self.is_under_fire(seat);
        self.round.moments.push(Moment { seat, turn, position, is_under_fire, occasion });
    }

    fn is_under_fire(&self, seat: Seat) -> bool {
        self.players
            .iter()
            .enumerate()
            .any(|(other, player)| other != seat && player.riichi.is_some())
    }

    /// The record of the player's current wait, if they are ready.
    fn wait_of(&mut self, seat: Seat) -> Option<&mut Wait> {
        require(!self.players[seat].waits.is_empty())?;
        self.round.moments.iter_mut().rev().find_map(|moment| match &mut moment.occasion {
            Occasion::Wait(wait) if moment.seat == seat => Some(wait),
            _ => None,
        })
    }

    /// Records the cut if it is doubtful, and the position if it is the round's clearest cut
    /// problem so far. Call this before the tile leaves the hand.
    pub(super) fn note_cut(&mut self, seat: Seat, cut: Kind) -> Option<()> {
        let (player, last) = (&self.players[seat], self.last?);
        // With no draws left, the cuts have no chances of a win to be ranked by.
        let has_choice = player.riichi.is_none() && self.draws_each() > 0;
        if !has_choice || !(0..=1).contains(&solver::shanten(&player.hand(None)?)) {
            return Some(());
        }
        let turn = player.river.len() + 1;
        let report = solver::cut_report_with(self.before_discard(seat)?, solver::Effort::Quick);
        let is_after_call = matches!(last.arrival, Arrival::Called(_));
        // Kuikae: after a call, a player may not cut a tile that would have made the same meld.
        // After any chi, this check bars both suji of the called tile, which is more than the rule
        // does.
        let is_barred = |kind: Kind| {
            let is_suji = [-3, 3].iter().any(|&by| last.tile.kind().step(by) == Some(kind));
            is_after_call
                && (kind == last.tile.kind()
                    || is_suji && last.arrival == Arrival::Called(Call::Chi))
        };
        if let Some(clarity) =
            quiz::clarity(&report).filter(|_| !is_after_call && !self.is_under_fire(seat))
            && self.round.clearest_cut.as_ref().is_none_or(|(best, _)| clarity > *best)
        {
            self.round.clearest_cut = Some((clarity, report.position.clone()));
        }
        // Only a player's first doubtful cut of a round is kept, since a player who declines a
        // ready hand once usually goes on declining it.
        let is_noted = |moment: &Moment| {
            moment.seat == seat && matches!(moment.occasion, Occasion::Cut { .. })
        };
        if let Some(occasion) = Occasion::of_cut(&report, cut, is_barred)
            && !self.round.moments.iter().any(is_noted)
        {
            self.note(seat, turn, report.position, occasion);
        }
        Some(())
    }

    /// Ends the player's old wait and records the new one, if the discard changed their waits or
    /// declared riichi. Call this after the tile has left the hand.
    pub(super) fn note_wait(&mut self, seat: Seat, is_riichi: bool) -> Option<()> {
        let (before, waits) =
            (self.players[seat].waits, solver::waits(&self.players[seat].hand(None)?));
        require(!is_riichi || !waits.is_empty())?;
        if waits == before && !is_riichi {
            return Some(());
        }
        if let Some(wait) = self.wait_of(seat) {
            wait.end = match waits {
                _ if waits == before => End::Riichi,
                _ if waits.is_empty() => End::Broken,
                _ => End::Changed,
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
            let is_its_wait = player.waits.contains(last.tile.kind());
            let Some(win) = is_its_wait.then(|| self.as_a_win(seat, &[])).flatten() else {
                continue;
            };
            let is_ron = seat != last.seat;
            let is_furiten = player.has_passed
                || player.river.iter().any(|(tile, _)| player.waits.contains(tile.kind()));
            let causes_furiten = is_ron || player.riichi.is_some();
            self.players[seat].has_passed |= causes_furiten;
            let is_first =
                |wait: &&mut Wait| !wait.concerns.iter().any(|it| matches!(it, Concern::LetGo(..)));
            if !(is_ron && is_furiten)
                && solver::worth(&win).is_ok()
                && let Some(wait) = self.wait_of(seat).filter(is_first)
            {
                wait.concerns.push(Concern::LetGo(last.tile, win.situation().win_by));
            }
        }
    }

    pub(super) fn note_win(
        &mut self,
        winner: Seat,
        ura_indicators: &[Tile],
        logged_points: Option<u32>,
    ) -> Option<()> {
        let (win, last) = (self.as_a_win(winner, ura_indicators)?, self.last?);
        let has_won = |seat| self.round.wins.iter().any(|win| win.seat == seat);
        require(!solver::readings(win.hand()).is_empty() && !has_won(winner))?;
        let win = Win::new(winner, win, logged_points);
        let won = End::won(&win, last.tile);
        let is_first = self.round.wins.is_empty();
        for seat in (0..self.players.len()).filter(|&seat| is_first || seat == winner) {
            let Some(wait) = self.wait_of(seat) else { continue };
            wait.end = match seat {
                _ if seat == winner => won.clone(),
                _ if seat == last.seat => End::DealtIn(winner),
                _ => End::WonBy(winner),
            };
        }
        self.round.wins.push(win);
        Some(())
    }
}
