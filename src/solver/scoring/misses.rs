//! Finds which condition of a yaku a win fails, and the tiles that are at fault.

use super::conditions::{DRAGONS, HONOURS, OUTSIDE_RUNS, SIMPLES, WINDS};
use super::scorer::Scorer;
use super::split::{Split, WinningTiles};
use super::yaku::Yaku;
use crate::mahjong::{Hand, Kind, KindSet, Suit, WinBy};
use crate::solver::{Form, Group, WaitKind, readings};

/// The yaku that a hand with none is measured against. Haku stands for any yakuhai.
const WITHIN_A_BEGINNERS_REACH: [Yaku; 9] = {
    use Yaku::*;
    [Pinfu, Tanyao, Haku, Sanshoku, Ittsu, Toitoi, Honitsu, Chanta, Iipeikou]
};

/// One condition of a yaku that a win fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Miss {
    pub yaku: Yaku,
    pub obstacle: Obstacle,
    /// The tiles at fault or, for [`Obstacle::Lacks`], those that are missing.
    pub tiles: KindSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub(crate) enum Obstacle {
    Open,
    NoOpenTanyao,
    Orphans,
    Simples,
    Honours,
    OtherSuits,
    Triplets,
    Runs,
    /// A group or the pair has no terminal or honour.
    InsideGroups,
    Wait(WaitKind),
    ValuePair,
    OnlyAPair,
    GuestWind,
    NoValueTriplet,
    Lacks,
    NoTwinRuns,
    NotPairs,
    TripletByRon,
    FewConcealedTriplets,
    NotDeclared,
    NotTsumo,
    /// The tiles meet the yaku, but a larger yaku or a better reading is scored in its place.
    Outscored,
}

/// An obstacle, its tiles, and roughly how many tiles must change to clear it.
type Fault = (Obstacle, KindSet, u8);

impl Scorer<'_> {
    /// Why `won`, which does not score `yaku`, lacks it. Gives nothing for a rare yaku.
    pub fn miss(self, won: &Hand, yaku: Yaku) -> Option<Miss> {
        self.weighed_miss(won, yaku).map(|(miss, _)| miss)
    }

    /// The yaku that `won` misses by the fewest tiles.
    pub fn nearest_miss(self, won: &Hand) -> Option<Miss> {
        let misses =
            WITHIN_A_BEGINNERS_REACH.into_iter().filter_map(|yaku| self.weighed_miss(won, yaku));
        misses.min_by_key(|&(_, distance)| distance).map(|(miss, _)| miss)
    }

    /// The first fault of the split that comes nearest, and how far off that split is.
    fn weighed_miss(self, won: &Hand, yaku: Yaku) -> Option<(Miss, u8)> {
        let (concealed, winning, win_by) =
            (*won.counts(), won.drawn()?.kind(), self.situation.win_by);
        let tiles = WinningTiles { concealed, melds: won.melds(), winning, win_by };
        let splits =
            readings(won).into_iter().flat_map(|reading| Split::of_complete(reading, tiles));
        let melded: KindSet =
            won.melds().iter().flat_map(|meld| meld.tiles()).map(|tile| tile.kind()).collect();
        let weighed = splits.filter_map(|split| {
            let open = (
                Obstacle::Open,
                melded,
                2 * u8::from(!split.is_closed && needs_a_closed_hand(yaku)),
            );
            let mut faults = [vec![open], self.faults(&split, yaku)?].concat();
            faults.retain(|&(.., distance)| distance > 0);
            let (obstacle, tiles, _) =
                faults.first().copied().unwrap_or((Obstacle::Outscored, KindSet::default(), 0));
            Some((
                Miss { yaku, obstacle, tiles },
                faults.iter().map(|&(.., distance)| distance).sum(),
            ))
        });
        weighed.min_by_key(|&(_, distance)| distance)
    }

    /// Every condition of the yaku but a closed hand. One that is met has a distance of 0.
    fn faults(self, split: &Split, yaku: Yaku) -> Option<Vec<Fault>> {
        use Obstacle::*;
        let none = KindSet::default();
        let holding = |obstacle, kinds: KindSet| {
            (obstacle, kinds & split.kinds, kinds.iter().map(|kind| split.tiles.get(kind)).sum())
        };
        let unless = |is_met: bool, obstacle, tiles, distance: u8| {
            (obstacle, tiles, if is_met { 0 } else { distance })
        };
        let pair = KindSet::from_iter(split.pair);
        let run_tiles = |runs: KindSet| {
            runs.iter().flat_map(|lowest| Group::Run(lowest).kinds()).collect::<KindSet>()
        };
        let is_standard = unless(split.form == Form::Standard, Outscored, none, 4);
        Some(match yaku {
            Yaku::Riichi => vec![(NotDeclared, none, 1)],
            Yaku::MenzenTsumo => {
                vec![unless(self.situation.win_by == WinBy::Tsumo, NotTsumo, none, 1)]
            }
            Yaku::Tanyao => vec![
                holding(Orphans, KindSet::ALL - SIMPLES),
                unless(split.is_closed || self.rules.open_tanyao, NoOpenTanyao, none, 2),
            ],
            Yaku::Pinfu => vec![
                is_standard,
                (Triplets, split.triplet_kinds, 2 * split.triplet_kinds.len() as u8),
                unless((pair & self.value_honours()).is_empty(), ValuePair, pair, 2),
                unless(split.wait == WaitKind::Ryanmen, Wait(split.wait), split.winning.into(), 1),
            ],
            Yaku::Iipeikou => vec![unless(split.twin_runs >= 1, NoTwinRuns, none, 3)],
            Yaku::Ryanpeikou => vec![unless(split.twin_runs == 2, NoTwinRuns, none, 3)],
            _ if yaku.is_yakuhai() => vec![self.yakuhai_fault(split)],
            Yaku::Toitoi => vec![
                is_standard,
                (Runs, run_tiles(split.runs), 2 * (4 - split.triplet_kinds.len() as u8)),
            ],
            Yaku::Sanshoku => {
                vec![lacking(split.runs, (1..=7).map(in_each_suit), run_tiles, split)?]
            }
            Yaku::SanshokuDoukou => {
                vec![lacking(split.triplet_kinds, (1..=9).map(in_each_suit), |kinds| kinds, split)?]
            }
            Yaku::Ittsu => {
                let straights = Suit::NUMBERED
                    .map(|suit| [1, 4, 7].map(|rank| Kind::of(suit, rank)).into_iter().collect());
                vec![lacking(split.runs, straights, run_tiles, split)?]
            }
            Yaku::Chiitoitsu => vec![holding(
                NotPairs,
                split.kinds - (split.tiles.at_least(2) - split.tiles.at_least(3)),
            )],
            Yaku::Chanta | Yaku::Junchan => {
                let (runs, others) =
                    (split.runs - OUTSIDE_RUNS, (split.triplet_kinds | pair) & SIMPLES);
                let inside =
                    (InsideGroups, run_tiles(runs) | others, 2 * (runs.len() + others.len()) as u8);
                vec![
                    is_standard,
                    inside,
                    holding(Honours, if yaku == Yaku::Junchan { HONOURS } else { none }),
                ]
            }
            Yaku::Honroutou => vec![holding(Simples, SIMPLES)],
            Yaku::Honitsu | Yaku::Chinitsu => {
                let longest =
                    Suit::NUMBERED.into_iter().max_by_key(|&suit| split.tiles.suit(suit).len())?;
                let others = KindSet::ALL - HONOURS - longest.kinds().collect();
                vec![
                    holding(OtherSuits, others),
                    holding(Honours, if yaku == Yaku::Chinitsu { HONOURS } else { none }),
                ]
            }
            Yaku::Sanankou => vec![concealed_triplets_fault(split, 3)],
            Yaku::Suuankou => vec![concealed_triplets_fault(split, 4)],
            _ => return None,
        })
    }

    fn value_honours(self) -> KindSet {
        DRAGONS | [self.situation.seat.kind(), self.situation.round.kind()].into_iter().collect()
    }

    fn yakuhai_fault(self, split: &Split) -> Fault {
        let value_pair = KindSet::from_iter(split.pair) & self.value_honours();
        let guests = split.triplet_kinds & (WINDS - self.value_honours());
        match (guests.is_empty(), value_pair.is_empty()) {
            (false, _) => (Obstacle::GuestWind, guests, 1),
            (_, false) => (Obstacle::OnlyAPair, value_pair, 1),
            _ => (Obstacle::NoValueTriplet, KindSet::default(), 5),
        }
    }
}

const fn needs_a_closed_hand(yaku: Yaku) -> bool {
    use Yaku::*;
    matches!(yaku, Riichi | MenzenTsumo | Pinfu | Iipeikou | Ryanpeikou | Chiitoitsu | Suuankou)
}

fn in_each_suit(rank: u8) -> KindSet {
    Suit::NUMBERED.into_iter().map(|suit| Kind::of(suit, rank)).collect()
}

/// What the hand lacks of the nearest of the `patterns`. Each pattern, like `held`, names groups by
/// their lowest tiles, and `tiles_of` spells those groups out.
fn lacking(
    held: KindSet,
    patterns: impl IntoIterator<Item = KindSet>,
    tiles_of: impl Fn(KindSet) -> KindSet,
    split: &Split,
) -> Option<Fault> {
    let fault = |pattern: KindSet| {
        let (groups, tiles) = (pattern - held, tiles_of(pattern - held));
        (Obstacle::Lacks, tiles, (groups.len() + (tiles - split.kinds).len()) as u8)
    };
    patterns.into_iter().map(fault).min_by_key(|&(.., distance)| distance)
}

fn concealed_triplets_fault(split: &Split, needed: u8) -> Fault {
    let concealed = split.triplets().filter(|triplet| !triplet.is_open).count() as u8;
    let is_opened_by_ron = split.wait == WaitKind::Shanpon
        && split.triplets().any(|it| it.is_open && it.kind == split.winning);
    match needed.saturating_sub(concealed) {
        1 if is_opened_by_ron => (Obstacle::TripletByRon, split.winning.into(), 1),
        short => (Obstacle::FewConcealedTriplets, KindSet::default(), 2 * short),
    }
}
