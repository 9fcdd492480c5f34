//! The figures that advice and danger count on. `fitting` measures them all in machi's own games,
//! and writes them to `config/advice.toml` and `config/danger.toml`, which are built in.

pub(crate) mod prices;
pub(crate) mod rates;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub(crate) use prices::Prices;
pub(crate) use rates::{Besieged, Hazards, Rates, Stage, Waiting};

use super::danger::DangerFigures;
use crate::mahjong::RuleSet;

/// Every figure for one number of players.
#[derive(Clone, Debug, Default)]
pub(crate) struct Figures {
    pub advice: AdviceFigures,
    pub danger: DangerFigures,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub(crate) struct AdviceFigures {
    pub rates: Rates,
    pub prices: Prices,
    /// What befalls a closed hand, as others see it.
    pub in_riichi: Hazards,
    pub in_dama: Hazards,
    pub against_riichi: Besieged,
}

/// The layout of both files.
#[derive(Deserialize, Serialize)]
pub(crate) struct ByPlayers<T> {
    pub four: T,
    pub three: T,
}

static BUILT_IN: LazyLock<ByPlayers<Figures>> = LazyLock::new(|| {
    const VALID: &str = "the file is built in, and a test reads it";
    let advice: ByPlayers<AdviceFigures> =
        toml::from_str(include_str!("../../../config/advice.toml")).expect(VALID);
    let danger: ByPlayers<DangerFigures> =
        toml::from_str(include_str!("../../../config/danger.toml")).expect(VALID);
    ByPlayers {
        four: Figures { advice: advice.four, danger: danger.four },
        three: Figures { advice: advice.three, danger: danger.three },
    }
});

impl Figures {
    pub fn built_in(rules: &RuleSet) -> &'static Self {
        if rules.is_sanma() { &BUILT_IN.three } else { &BUILT_IN.four }
    }
}
