//! What changes hands when a round is over.

use super::board::Board;
use super::event::{Event, Seat};
use crate::solver;

const STICK: i32 = 1000;

impl Board {
    /// What each seat has gained by a round of these `events`. At a draw the sticks go to nobody.
    pub fn changes(&self, events: &[Event]) -> Vec<i32> {
        let mut changes = vec![0; self.players.len()];
        for event in events {
            let Event::Win { changes: paid, .. } = event else { continue };
            for (change, by_this_win) in changes.iter_mut().zip(paid) {
                *change += by_this_win;
            }
        }
        for seat in self.paid_a_stick() {
            changes[seat] -= STICK;
            if let Some(&winner) = self.winners.first() {
                changes[winner] += STICK;
            }
        }
        if self.winners.is_empty() {
            for (seat, change) in changes.iter_mut().enumerate() {
                *change += self.paid_at_a_draw(seat);
            }
        }
        changes
    }

    pub fn paid_at_a_draw(&self, seat: Seat) -> i32 {
        let ready = self.players.iter().filter(|player| !player.waits.is_empty()).count();
        let Some(payment) = solver::draw_payment(ready as u8, self.rules()) else { return 0 };
        if self.players[seat].waits.is_empty() {
            -payment.each_other_pays.cast_signed()
        } else {
            payment.each_ready_gets.cast_signed()
        }
    }
}
