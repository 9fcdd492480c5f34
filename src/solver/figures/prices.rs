//! What the ends of a round bring or cost, in points on average.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Prices {
    /// A game is won on places, so each point of a gain counts less than the one before. What a
    /// gain counts for follows a tanh, which never passes this.
    pub gains_level_off_at: f32,
    /// What each point of a deal-in counts for, by the same measure.
    pub a_loss_weighs: f32,
    /// What a round brings its dealer, and so what keeping the deal is worth.
    pub keeping_the_deal: f32,
    /// The other players' riichi sticks that a win takes.
    pub sticks_won: f32,
    pub ready_at_a_draw_gains: f32,
    pub unready_at_a_draw_costs: f32,
    /// What the rest of the round costs a player who gives up a ready hand against a riichi.
    pub folding_costs: f32,
    /// How many times as large a win is with one more dora indicator.
    pub kan_dora_in_riichi: f32,
    pub kan_dora_without_riichi: f32,
    /// A deal-in to a player who is not in riichi, by the han that their calls show.
    pub deal_in_by_shown_han: [f32; 5],
    pub win: BySeat,
    /// What a round costs a player who comes near to ready and does not win it, without their stick.
    pub no_win_costs: BySeat,
    /// What another's win costs a player who did not deal in.
    pub being_overtaken_costs: BySeat,
    /// A deal-in to any player who is not in riichi.
    pub deal_in: BySeat,
    pub deal_in_to_riichi: BySeat,
}

/// One figure for a player who deals, and one for any other.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct BySeat<T = f32> {
    pub dealer: T,
    pub non_dealer: T,
}

impl<T: Copy> BySeat<T> {
    pub const fn of(mut self, is_dealer: bool) -> T {
        *self.of_mut(is_dealer)
    }

    pub const fn of_mut(&mut self, is_dealer: bool) -> &mut T {
        if is_dealer { &mut self.dealer } else { &mut self.non_dealer }
    }
}
