//! The choices on which clubs and game servers differ.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleSet {
    /// Whether 4 han 30 fu and 3 han 60 fu are mangan.
    pub round_up_mangan: bool,
    /// Whether 13 han are a yakuman, and not a sanbaiman.
    pub counted_yakuman: bool,
    /// Whether one yakuman can count twice by itself. Different ones always add up.
    pub double_yakuman: bool,
    /// The fu of a pair that is both the seat's wind and the round's.
    pub double_wind_fu: u8,
}

impl Default for RuleSet {
    fn default() -> Self {
        Self {
            round_up_mangan: false,
            counted_yakuman: true,
            double_yakuman: true,
            double_wind_fu: 4,
        }
    }
}
