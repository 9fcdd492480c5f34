//! The round numbers that the first generation plays by.

use crate::solver::danger::DangerFigures;
use crate::solver::danger::readiness::Sign;
use crate::solver::figures::prices::BySeat;
use crate::solver::figures::rates::{ByClass, ByPhase};
use crate::solver::figures::{AdviceFigures, Besieged, Figures, Hazards, Prices, Rates};

/// No clue has any weight yet, so every wait counts only by the ways to hold it.
pub(super) fn round_numbers() -> Figures {
    let mut danger = DangerFigures::default();
    for (sign, weight) in [(Sign::NoCall, -2.), (Sign::OneCall, -1.), (Sign::ThreeCalls, 1.)] {
        danger.readiness.0[sign as usize] = weight;
    }
    let hazards =
        Hazards { deals_in: flat(0.01), is_overtaken: flat(0.03), meets_a_riichi: flat(0.1) };
    let advice = AdviceFigures {
        rates: Rates {
            lost_unready: flat(0.1),
            lost_ready: flat(0.05),
            lost_in_riichi: flat(0.05),
            ippatsu: 0.2,
            ura_dora: [0.3, 0., 0.],
            ron_on_suji: 1.,
            ron_in_riichi: for_any_class(1.),
            ron_in_dama: for_any_class(2.),
            ron_when_open: for_any_class(2.),
            cut_by_others: for_any_class(1.),
        },
        prices: Prices {
            gains_level_off_at: 100_000.,
            a_loss_weighs: 1.,
            keeping_the_deal: 0.,
            sticks_won: 0.,
            ready_at_a_draw_gains: 1000.,
            unready_at_a_draw_costs: 1000.,
            folding_costs: 1000.,
            kan_dora_in_riichi: 1.2,
            kan_dora_without_riichi: 1.1,
            deal_in_by_shown_han: [5000.; 5],
            win: for_any_seat(5000.),
            no_win_costs: for_any_seat(1000.),
            being_overtaken_costs: for_any_seat(1000.),
            deal_in: for_any_seat(5000.),
            deal_in_to_riichi: for_any_seat(5000.),
        },
        in_riichi: hazards,
        in_dama: hazards,
        against_riichi: Besieged {
            is_overtaken: 0.1,
            pace_in_riichi: 1.,
            pace_without_riichi: 1.,
            draw_is_safe: 0.3,
            unsafe_draw_deals_in: 0.1,
            forced_cut_deals_in: 0.05,
            gains_a_safe_tile: 0.5,
        },
    };
    Figures { advice, danger }
}

const fn flat(chance: f32) -> ByPhase {
    ByPhase([chance; ByPhase::COUNT])
}

const fn for_any_class(rate: f32) -> ByClass {
    ByClass { honour: rate, terminal: rate, two_or_eight: rate, middle: rate }
}

const fn for_any_seat(points: f32) -> BySeat {
    BySeat { dealer: points, non_dealer: points }
}
