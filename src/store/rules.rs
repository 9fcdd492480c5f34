//! The stored form of a rule set, which is kept with each hand that does not use the default set.

use serde::{Deserialize, Serialize};

use crate::mahjong::RuleSet;

/// A stored rule set. Every field is stored, since a host may change or remove a custom set.
///
/// A field that is added later needs a default here, matching how machi scored before the field
/// existed.
#[derive(Serialize, Deserialize)]
pub(super) struct RuleSetRecord {
    name: String,
    players: u8,
    red_fives: bool,
    round_up_mangan: bool,
    counted_yakuman: bool,
    double_yakuman: bool,
    stacked_yakuman: bool,
    double_wind_fu: u8,
    open_tanyao: Option<bool>,
    tsumo_loss: Option<bool>,
}

impl RuleSetRecord {
    pub fn of(rules: &RuleSet) -> Self {
        Self {
            name: rules.name.clone(),
            players: rules.players,
            red_fives: rules.red_fives,
            round_up_mangan: rules.round_up_mangan,
            counted_yakuman: rules.counted_yakuman,
            double_yakuman: rules.double_yakuman,
            stacked_yakuman: rules.stacked_yakuman,
            double_wind_fu: rules.double_wind_fu,
            open_tanyao: Some(rules.open_tanyao),
            tsumo_loss: Some(rules.tsumo_loss),
        }
    }

    pub fn read(self) -> RuleSet {
        RuleSet {
            name: self.name,
            players: self.players,
            red_fives: self.red_fives,
            round_up_mangan: self.round_up_mangan,
            counted_yakuman: self.counted_yakuman,
            double_yakuman: self.double_yakuman,
            stacked_yakuman: self.stacked_yakuman,
            double_wind_fu: self.double_wind_fu,
            open_tanyao: self.open_tanyao.unwrap_or(true),
            tsumo_loss: self.tsumo_loss.unwrap_or(true),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_of_format_2_scores_as_it_did() {
        let stored = r#"{"name":"club","players":3,"red_fives":false,"round_up_mangan":true,
            "counted_yakuman":true,"double_yakuman":false,"stacked_yakuman":true,"double_wind_fu":2}"#;
        let rules = serde_json::from_str::<RuleSetRecord>(stored).unwrap().read();
        assert!(rules.open_tanyao && rules.tsumo_loss && rules.round_up_mangan && !rules.red_fives);
    }
}
