//! The rates of real games that advice counts on. `config/advice.toml` holds and explains them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::mahjong::{Kind, Suit};

#[derive(Deserialize)]
struct File {
    rates: Rates,
}

pub(in crate::solver) static RATES: LazyLock<Rates> = LazyLock::new(|| {
    let file = toml::from_str::<File>(include_str!("../../../config/advice.toml"));
    file.expect("the file is built in, and a test reads it").rates
});

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub(in crate::solver) struct Rates {
    /// The chance that someone else wins in one go-around, late in a round.
    pub others_win_late: f32,
    /// The turn by which that chance has risen to its full height.
    pub late_turn: f32,
    /// The share of riichi wins that come with ippatsu.
    pub ippatsu: f32,
    /// The chances of one, two and three ura dora.
    pub ura_dora: [f32; 3],
    /// How many wins by ron a wait gets for each by tsumo.
    pub ron_in_riichi: ByClass,
    pub ron_without_riichi: ByClass,
    /// How much likelier an opponent is to cut a tile than to draw it.
    pub cut_by_others: ByClass,
}

/// One figure for each class of tile.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub(in crate::solver) struct ByClass {
    pub honour: f32,
    pub terminal: f32,
    pub two_or_eight: f32,
    pub middle: f32,
}

impl ByClass {
    pub fn of(mut self, kind: Kind) -> f32 {
        *self.of_mut(kind)
    }

    pub const fn of_mut(&mut self, kind: Kind) -> &mut f32 {
        match (kind.suit(), kind.rank()) {
            (Suit::Honour, _) => &mut self.honour,
            (_, 1 | 9) => &mut self.terminal,
            (_, 2 | 8) => &mut self.two_or_eight,
            _ => &mut self.middle,
        }
    }
}

impl Rates {
    /// The chance that someone else wins before the player's next draw, with this many to come.
    pub fn others_win(&self, draws_left: usize) -> f32 {
        let turn = 18. - draws_left as f32;
        self.others_win_late * (turn / self.late_turn).min(1.).powi(2)
    }

    pub fn ron(&self, kind: Kind, is_riichi: bool) -> f32 {
        if is_riichi { self.ron_in_riichi } else { self.ron_without_riichi }.of(kind)
    }
}
