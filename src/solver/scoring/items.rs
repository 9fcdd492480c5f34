//! The parts of a score.

use crate::mahjong::{Kind, KindSet, Situation};
use crate::solver::{Reading, WaitKind};

/// A yaku or a kind of dora, with what it adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Yaku {
    pub key: &'static str,
    /// 13 for each yakuman.
    pub han: u8,
    pub is_yakuman: bool,
}

/// One source of fu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fu {
    Base,
    SevenPairs,
    ClosedRon,
    Tsumo,
    Set {
        kind: Kind,
        quad: bool,
        open: bool,
    },
    Pair(Kind),
    Wait(WaitKind),
    /// An open hand with nothing else is raised from 20 to 30.
    OpenMinimum,
}

impl Fu {
    pub const fn key(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::SevenPairs => "seven-pairs",
            Self::ClosedRon => "closed-ron",
            Self::Tsumo => "tsumo",
            Self::Set { quad: false, open: true, .. } => "open-triplet",
            Self::Set { quad: false, open: false, .. } => "concealed-triplet",
            Self::Set { quad: true, open: true, .. } => "open-kan",
            Self::Set { quad: true, open: false, .. } => "concealed-kan",
            Self::Pair(_) => "pair",
            Self::Wait(kind) => kind.key(),
            Self::OpenMinimum => "open-minimum",
        }
    }

    /// The tile that earns it, if one does.
    pub const fn kind(self) -> Option<Kind> {
        match self {
            Self::Set { kind, .. } | Self::Pair(kind) => Some(kind),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Limit {
    Mangan,
    Haneman,
    Baiman,
    Sanbaiman,
    CountedYakuman,
    Yakuman(u8),
}

/// Who pays what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Payment {
    Ron(u32),
    DealerTsumo { each: u32 },
    Tsumo { dealer: u32, others: u32 },
}

/// What some han and fu come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    pub han: u8,
    /// Rounded up, as it is scored.
    pub fu: u8,
    pub limit: Option<Limit>,
    /// Honba included.
    pub payment: Payment,
    /// The hand's own worth, and what honba and riichi sticks add to it.
    pub points: u32,
    pub for_honba: u32,
    pub for_sticks: u32,
}

impl Value {
    /// All that the winner gets.
    pub const fn total(&self) -> u32 {
        self.points + self.for_honba + self.for_sticks
    }

    pub const fn is_yakuman(&self) -> bool {
        matches!(self.limit, Some(Limit::Yakuman(_)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub reading: Reading,
    pub yaku: Vec<Yaku>,
    pub fu_items: Vec<(Fu, u8)>,
    pub value: Value,
}

impl Score {
    /// `yakuhai` stands for any triplet of a dragon or of a wind that counts.
    pub fn has(&self, key: &str) -> bool {
        let is_yakuhai = |it| ["haku", "hatsu", "chun", "seat-wind", "round-wind"].contains(&it);
        self.yaku.iter().any(|it| it.key == key || key == "yakuhai" && is_yakuhai(it.key))
    }
}

/// What a complete hand is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
    Known(Score),
    /// The winning tile was not given, and it matters. Best first; a missing score means no yaku.
    ByWinningTile(Vec<(KindSet, Option<Score>)>),
}

impl Worth {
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
    /// A ron, with these waits in the player's own river.
    Furiten(KindSet),
}

/// What would give a hand the yaku it lacks, each by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remedies {
    pub riichi: bool,
    pub tsumo: bool,
    pub waits: KindSet,
    /// Winds, as their tiles.
    pub seats: KindSet,
    pub rounds: KindSet,
}

/// What winning on one kind is worth.
#[derive(Clone, Debug)]
pub(crate) struct WaitValue {
    pub kind: Kind,
    pub ron: Result<Score, Remedies>,
    /// Missing if there is no yaku.
    pub tsumo: Option<Score>,
    /// Ron and tsumo, for a hand that could still declare it.
    pub with_riichi: Option<[Value; 2]>,
}

/// What han and fu alone come to: as asked, and then the other ways to win that were left open.
#[derive(Clone, Debug)]
pub(crate) struct Tariff {
    pub asked: (Situation, Value),
    pub others: Vec<(Situation, Value)>,
}
