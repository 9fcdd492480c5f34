//! How often things happen at a table. A *go-around* runs from one of a player's cuts to their next.

use serde::{Deserialize, Serialize};

use crate::mahjong::{Kind, KindSet, Suit};

/// The rates that a search counts on.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Rates {
    /// The chance that a hand comes to nothing in one go-around: another player wins, or it folds.
    pub lost_unready: ByPhase,
    pub lost_ready: ByPhase,
    pub lost_in_riichi: ByPhase,
    /// The share of riichi wins that come with ippatsu.
    pub ippatsu: f32,
    /// The chances of one, two, and three or more ura dora.
    pub ura_dora: [f32; 3],
    /// How many times as many rons a riichi gets on a wait that is suji of its own river.
    pub ron_on_suji: f32,
    /// How many wins by ron a wait gets for each by tsumo.
    pub ron_in_riichi: ByClass,
    pub ron_in_dama: ByClass,
    pub ron_when_open: ByClass,
    /// How much likelier an opponent is to cut a tile than to draw it.
    pub cut_by_others: ByClass,
}

/// The chances of one go-around in which no other player is in riichi yet.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Hazards {
    pub deals_in: ByPhase,
    /// Another player wins, but not on this player's cut.
    pub is_overtaken: ByPhase,
    pub meets_a_riichi: ByPhase,
}

/// The rates of one go-around against a riichi.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Besieged {
    /// Another player wins, but not on this player's cut.
    pub is_overtaken: f32,
    /// How fast a ready hand wins, as a share of its pace by the usual rates.
    pub pace_in_riichi: f32,
    pub pace_without_riichi: f32,
    /// The chances that a tile which is drawn is genbutsu, and that any other deals in.
    pub draw_is_safe: f32,
    pub unsafe_draw_deals_in: f32,
    /// The risk that a hand which has folded takes, on a turn when it holds no genbutsu.
    pub forced_cut_deals_in: f32,
    /// The chance that a hand with no safe tile gains one.
    pub gains_a_safe_tile: f32,
}

impl Besieged {
    pub const fn pace(&self, is_in_riichi: bool) -> f32 {
        if is_in_riichi { self.pace_in_riichi } else { self.pace_without_riichi }
    }
}

/// One figure for each three turns of a round.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct ByPhase(pub [f32; ByPhase::COUNT]);

impl ByPhase {
    pub const COUNT: usize = 6;

    pub fn phase(draws_left: usize) -> usize {
        17_usize.saturating_sub(draws_left) / 3
    }

    pub fn with(&self, draws_left: usize) -> f32 {
        self.0[Self::phase(draws_left)]
    }
}

/// One figure for each class of tile.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct ByClass<T = f32> {
    pub honour: T,
    pub terminal: T,
    pub two_or_eight: T,
    pub middle: T,
}

impl<T: Copy> ByClass<T> {
    pub const fn of(mut self, kind: Kind) -> T {
        *self.of_mut(kind)
    }

    pub const fn of_mut(&mut self, kind: Kind) -> &mut T {
        match (kind.suit(), kind.rank()) {
            (Suit::Honour, _) => &mut self.honour,
            (_, 1 | 9) => &mut self.terminal,
            (_, 2 | 8) => &mut self.two_or_eight,
            _ => &mut self.middle,
        }
    }
}

impl Rates {
    pub fn comes_to_nothing(&self, stage: Stage, draws_left: usize) -> f32 {
        match stage {
            Stage::Unready => self.lost_unready.with(draws_left),
            Stage::Ready => self.lost_ready.with(draws_left),
            Stage::InRiichi => self.lost_in_riichi.with(draws_left),
        }
    }

    /// How many wins by ron `kind` gets for each by tsumo, for a player who has cut `river`.
    pub fn ron(&self, kind: Kind, waiting: Waiting, river: KindSet) -> f32 {
        match waiting {
            Waiting::InRiichi if river.makes_suji(kind) => {
                self.ron_in_riichi.of(kind) * self.ron_on_suji
            }
            Waiting::InRiichi => self.ron_in_riichi.of(kind),
            Waiting::InDama => self.ron_in_dama.of(kind),
            Waiting::Open => self.ron_when_open.of(kind),
        }
    }
}

/// How far a hand has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Unready,
    Ready,
    InRiichi,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Unready, Self::Ready, Self::InRiichi];

    pub const fn of(is_ready: bool, declares: bool) -> Self {
        match (is_ready, declares) {
            (false, _) => Self::Unready,
            (true, false) => Self::Ready,
            (true, true) => Self::InRiichi,
        }
    }
}

/// How a ready hand waits, which decides how wary of it the others are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Waiting {
    InRiichi,
    InDama,
    Open,
}

impl Waiting {
    pub const fn of(is_in_riichi: bool, is_open: bool) -> Self {
        match (is_in_riichi, is_open) {
            (true, _) => Self::InRiichi,
            (false, false) => Self::InDama,
            (false, true) => Self::Open,
        }
    }
}
