//! What a log says of a round's scores, and the scores and shares that follow from it.

use super::Seat;

const RIICHI_STICK: i32 = 1000;

/// Every list is by seat, and empty if the log does not give it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Scores {
    /// The scores at the deal.
    pub opening: Vec<i32>,
    /// The gains and losses of each win, or of the draw.
    pub payments: Vec<Vec<i32>>,
    /// The scores at the end. After a game's last round they include any sticks that were left over.
    pub closing: Vec<i32>,
}

impl Scores {
    pub fn opening_with(opening: Vec<i32>) -> Self {
        Self { opening, ..Self::default() }
    }

    /// The scores at the deal, unless they are not such as a game can have.
    pub fn opening_if_plausible(&self, players: usize) -> Vec<i32> {
        const MOST_POINTS: u32 = 200_000;
        let scores = self.opening.get(..players).unwrap_or_default();
        let are_plausible =
            scores.iter().all(|score| score % 100 == 0 && score.unsigned_abs() <= MOST_POINTS);
        if are_plausible && scores.iter().any(|&score| score != 0) {
            scores.to_vec()
        } else {
            Vec::new()
        }
    }

    /// The scores once the round is over: the log's own, or else worked out from its payments and
    /// the seats that `paid_a_stick`. Empty if the log says too little.
    pub fn at_end(&self, paid_a_stick: &[Seat]) -> Vec<i32> {
        if !self.closing.is_empty() {
            return self.closing.clone();
        }
        if self.payments.iter().any(Vec::is_empty) {
            return Vec::new();
        }
        let mut scores = self.opening.clone();
        for (seat, score) in scores.iter_mut().enumerate() {
            for change in self.payments.iter().filter_map(|changes| changes.get(seat)) {
                *score = score.saturating_add(*change);
            }
            if paid_a_stick.contains(&seat) {
                *score = score.saturating_sub(RIICHI_STICK);
            }
        }
        scores
    }
}

/// The part of a ron's points that a liable player paid in the discarder's place, going by the
/// win's gains and losses. Sites differ on that part when yakuman combine, so it is not assumed.
pub(super) fn liable_share(changes: &[i32], discarder: Seat) -> u32 {
    /// Half of any yakuman is a multiple of this, so what is left over is honba.
    const STEP: u32 = 8000;
    for (seat, &change) in changes.iter().enumerate() {
        let loss = change.min(0).unsigned_abs();
        if seat != discarder && loss >= STEP {
            return loss - loss % STEP;
        }
    }
    0
}
