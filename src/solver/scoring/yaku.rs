//! The name and worth of every yaku.

use strum::VariantArray;

/// A yaku, or a kind of dora. A score lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Yaku {
    DoubleRiichi,
    Riichi,
    Ippatsu,
    MenzenTsumo,
    Rinshan,
    Chankan,
    Haitei,
    Houtei,
    Chiitoitsu,
    Tanyao,
    Pinfu,
    Iipeikou,
    Ryanpeikou,
    SeatWind,
    RoundWind,
    Haku,
    Hatsu,
    Chun,
    Toitoi,
    Sanshoku,
    SanshokuDoukou,
    Ittsu,
    Chanta,
    Sanankou,
    Sankantsu,
    Honroutou,
    Shousangen,
    Junchan,
    Honitsu,
    Chinitsu,

    Tenhou,
    Chiihou,
    Kokushi,
    #[strum(serialize = "kokushi-13")]
    KokushiThirteenSided,
    Suuankou,
    SuuankouTanki,
    Daisangen,
    Shousuushii,
    Daisuushii,
    Tsuuiisou,
    Chinroutou,
    Ryuuiisou,
    Chuuren,
    JunseiChuuren,
    Suukantsu,

    Dora,
    RedFives,
    Kita,
    UraDora,
}

/// The han that one yakuman counts as.
pub(crate) const YAKUMAN_HAN: u8 = 13;

impl Yaku {
    /// The name in JSON, in the notation's vocabulary, and after `yaku-` in the locales.
    pub const fn key(self) -> &'static str {
        self.into_str()
    }

    /// The yaku with this key. The general `yakuhai` gives one of its five kinds.
    pub fn named(key: &str) -> Option<Self> {
        let key = if key == "yakuhai" { Self::Haku.key() } else { key };
        Self::VARIANTS.iter().copied().find(|yaku| yaku.key() == key)
    }

    /// Whether this is a kind of dora, which adds han but is not enough to win with.
    pub const fn is_dora(self) -> bool {
        matches!(self, Self::Dora | Self::RedFives | Self::Kita | Self::UraDora)
    }

    /// Whether the yaku is a triplet of dragons, of the seat's wind or of the round's wind.
    pub const fn is_yakuhai(self) -> bool {
        matches!(self, Self::SeatWind | Self::RoundWind | Self::Haku | Self::Hatsu | Self::Chun)
    }

    /// The han of this yaku, or of one such dora.
    pub const fn han(self, is_closed: bool, has_double_yakuman: bool) -> u8 {
        use Yaku::*;
        let closed_bonus = is_closed as u8;
        match self {
            Riichi | Ippatsu | MenzenTsumo | Rinshan | Chankan | Haitei | Houtei | Tanyao
            | Pinfu | Iipeikou | SeatWind | RoundWind | Haku | Hatsu | Chun | Dora | RedFives
            | Kita | UraDora => 1,
            Sanshoku | Ittsu | Chanta => 1 + closed_bonus,
            DoubleRiichi | Chiitoitsu | Toitoi | SanshokuDoukou | Sanankou | Sankantsu
            | Honroutou | Shousangen => 2,
            Junchan | Honitsu => 2 + closed_bonus,
            Ryanpeikou => 3,
            Chinitsu => 5 + closed_bonus,
            KokushiThirteenSided | SuuankouTanki | Daisuushii | JunseiChuuren => {
                YAKUMAN_HAN * (1 + has_double_yakuman as u8)
            }
            Tenhou | Chiihou | Kokushi | Suuankou | Daisangen | Shousuushii | Tsuuiisou
            | Chinroutou | Ryuuiisou | Chuuren | Suukantsu => YAKUMAN_HAN,
        }
    }
}

/// A set of yaku. Bit `n` stands for the `n`th variant of [`Yaku`].
#[derive(Clone, Copy, Default)]
pub(super) struct YakuSet(u64);

impl YakuSet {
    pub const fn add_if(&mut self, holds: bool, yaku: Yaku) {
        self.0 |= (holds as u64) << yaku as u32;
    }

    pub const fn contains(self, yaku: Yaku) -> bool {
        self.0 >> yaku as u32 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Yaku> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let lowest = Yaku::VARIANTS.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(*lowest)
        })
    }
}
