//! The parts of a score.

use super::fu::Fu;
use super::misses::Miss;
use super::yaku::Yaku;
use crate::mahjong::KindSet;
#[cfg(feature = "bot")]
use crate::mahjong::{Kind, Situation};
use crate::solver::Reading;

/// A yaku or a kind of dora, with the han that it adds: 13 for each yakuman.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoredYaku {
    pub yaku: Yaku,
    pub han: u8,
}

/// The name of a hand that is too large for its fu to matter.
///
/// ```
/// use machi::solver::Limit;
///
/// assert_eq!("haneman".parse(), Ok(Limit::Haneman));
/// assert_eq!(Limit::Yakuman(2).to_string(), "yakuman x2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// 5 han, or fewer with enough fu.
    Mangan,
    /// 6 or 7 han.
    Haneman,
    /// 8 to 10 han.
    Baiman,
    /// 11 han or more.
    Sanbaiman,
    /// 13 han or more without a yakuman, where the rules count that as one.
    CountedYakuman,
    /// So many yakuman.
    Yakuman(u8),
}

impl Limit {
    /// The name in JSON and in the locales, which is the same for any number of yakuman.
    pub(crate) const fn into_str(self) -> &'static str {
        match self {
            Self::Mangan => "mangan",
            Self::Haneman => "haneman",
            Self::Baiman => "baiman",
            Self::Sanbaiman => "sanbaiman",
            Self::CountedYakuman => "counted-yakuman",
            Self::Yakuman(_) => "yakuman",
        }
    }
}

/// The points that each paying player hands over, honba included.
///
/// It prints and parses as players say it: `7700`, `2000 all` or `1000/2000`.
///
/// ```
/// use machi::solver::Payment;
///
/// assert_eq!("1000/2000".parse(), Ok(Payment::Tsumo { others: 1000, dealer: 2000 }));
/// assert_eq!(Payment::DealerTsumo { each: 2000 }.to_string(), "2000 all");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Payment {
    /// The player who dealt in pays it all.
    Ron(u32),
    /// The dealer drew the winning tile.
    DealerTsumo {
        /// What every other player pays.
        each: u32,
    },
    /// A non-dealer drew the winning tile.
    Tsumo {
        /// What the dealer pays.
        dealer: u32,
        /// What each other non-dealer pays.
        others: u32,
    },
}

/// A win's han and fu, and the points that they earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub han: u8,
    /// The fu, rounded up as they are scored.
    pub fu: u8,
    pub limit: Option<Limit>,
    /// The payments, honba included.
    pub payment: Payment,
    /// The hand's own points, without honba or riichi sticks.
    pub points: u32,
    pub for_honba: u32,
    pub for_sticks: u32,
}

impl Value {
    /// The points that the winner receives, honba and riichi sticks included.
    pub const fn total(&self) -> u32 {
        self.points + self.for_honba + self.for_sticks
    }

    pub const fn is_yakuman(&self) -> bool {
        matches!(self.limit, Some(Limit::Yakuman(_)))
    }
}

/// The value of a win, with the yaku and fu that make it up.
///
/// It prints as `2 han 30 fu, 2000` or, for a limit hand, as `mangan, 2000/4000`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(crate) reading: Reading,
    pub(crate) yaku: Vec<ScoredYaku>,
    pub(crate) fu_items: Vec<(Fu, u8)>,
    pub(crate) value: Value,
}

impl Score {
    /// The han, dora included. Each yakuman counts as 13.
    pub const fn han(&self) -> u8 {
        self.value.han
    }

    /// The fu, rounded up as they are scored.
    pub const fn fu(&self) -> u8 {
        self.value.fu
    }

    /// The total points that the winner receives, honba and riichi sticks included.
    pub const fn points(&self) -> u32 {
        self.value.total()
    }

    /// Who pays what. Riichi sticks come from the table, and so are no part of it.
    pub const fn payment(&self) -> Payment {
        self.value.payment
    }

    /// The limit that the hand reaches, if any.
    pub const fn limit(&self) -> Option<Limit> {
        self.value.limit
    }

    /// The name and han of each yaku and each kind of dora, such as `("pinfu", 1)`.
    pub fn yaku(&self) -> impl Iterator<Item = (&'static str, u8)> {
        self.yaku.iter().map(|item| (item.yaku.key(), item.han))
    }

    /// The han that `yaku` adds to this win, which is 0 if the win lacks it.
    #[cfg(feature = "bot")]
    pub(crate) fn han_of(&self, yaku: Yaku) -> u8 {
        self.yaku.iter().find(|item| item.yaku == yaku).map_or(0, |item| item.han)
    }

    #[cfg(feature = "bot")]
    pub(crate) fn has(&self, yaku: Yaku) -> bool {
        self.han_of(yaku) > 0
    }

    /// Whether the win has a yaku that a player named. `yakuhai` stands for any of its five kinds.
    #[cfg(feature = "bot")]
    pub(crate) fn has_named(&self, key: &str) -> bool {
        self.yaku
            .iter()
            .any(|item| item.yaku.key() == key || key == "yakuhai" && item.yaku.is_yakuhai())
    }
}

/// The score of a complete hand, or its possible scores if the winning tile is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    Known(Score),
    /// The winning tile was not given, and the score depends on it. Holds the winning kinds for
    /// each score, best first. `None` means that those kinds give no yaku, or a furiten ron.
    ByWinningTile(Vec<(KindSet, Option<Score>)>),
}

impl Worth {
    #[cfg(feature = "bot")]
    pub fn scores(&self) -> Vec<&Score> {
        match self {
            Self::Known(score) => vec![score],
            Self::ByWinningTile(groups) => groups.iter().filter_map(|it| it.1.as_ref()).collect(),
        }
    }
}

/// Why a hand has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoScore {
    MissingGroups(usize),
    Incomplete,
    NoYaku(Remedies),
    /// The win is by ron, but these waits lie in the player's own river.
    Furiten(KindSet),
}

/// The changes that would each, by itself, give a yaku to a hand that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remedies {
    pub riichi: bool,
    pub tsumo: bool,
    pub waits: KindSet,
    /// The seat winds that would give a yaku, as tile kinds. `rounds` holds the round winds
    /// likewise.
    pub seats: KindSet,
    pub rounds: KindSet,
    /// The yaku that the tiles come nearest to.
    pub nearest: Option<Miss>,
}

/// The value of a win on one of a hand's waits.
#[derive(Clone, Debug)]
#[cfg(feature = "bot")]
pub(crate) struct WaitValue {
    pub kind: Kind,
    pub ron: Result<Score, Remedies>,
    /// The score by tsumo, or `None` if a tsumo has no yaku.
    pub tsumo: Option<Score>,
    /// The values by ron and by tsumo with riichi added, if the hand could still declare riichi.
    pub with_riichi: Option<[Value; 2]>,
}

/// The payments for a win given by its han and fu alone. `asked` is the case that the words
/// describe. `others` adds the dealer's seat and tsumo, where the words left them open.
#[derive(Clone, Debug)]
#[cfg(feature = "bot")]
pub(crate) struct Tariff {
    pub asked: (Situation, Value),
    pub others: Vec<(Situation, Value)>,
}
