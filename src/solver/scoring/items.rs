//! The parts of a score.

use crate::mahjong::Kind;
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

/// Who pays what, honba included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Payment {
    Ron(u32),
    DealerTsumo { each: u32 },
    Tsumo { dealer: u32, others: u32 },
}

impl Payment {
    pub const fn total(self) -> u32 {
        match self {
            Self::Ron(points) => points,
            Self::DealerTsumo { each } => 3 * each,
            Self::Tsumo { dealer, others } => dealer + 2 * others,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub reading: Reading,
    pub yaku: Vec<Yaku>,
    pub han: u8,
    /// Rounded up, as it is scored.
    pub fu: u8,
    pub fu_items: Vec<(Fu, u8)>,
    pub limit: Option<Limit>,
    pub payment: Payment,
}

impl Score {
    pub fn is_yakuman(&self) -> bool {
        matches!(self.limit, Some(Limit::Yakuman(_)))
    }
}

/// Why a hand has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoScore {
    MissingGroups(usize),
    NoWinningTile,
    Incomplete,
    NoYaku,
}

/// What winning on one kind is worth. A missing score means no yaku.
#[derive(Clone, Debug)]
pub(crate) struct WaitValue {
    pub kind: Kind,
    pub ron: Option<Score>,
    pub tsumo: Option<Score>,
}
