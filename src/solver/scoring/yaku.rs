//! The yaku and fu of one reading. The only file that scores with `agari`.
//!
//! Its shanten is wrong for some one-suit hands, and its payments know only one rule set.

use agari::context::{GameContext, WinType};
use agari::hand::{HandStructure, KanType, Meld};
use agari::scoring::{self, FuBreakdown};
use agari::tile::{Honor, Tile};
use agari::wait::{WaitType, best_wait_type_for_scoring};
use agari::yaku::{self, YakuResult};

use super::items::{Fu, Yaku};
use crate::mahjong::{Call, Flag, Hand, Kind, Situation, Suit, WinBy, Wind};
use crate::solver::{Form, Group, Reading, WaitKind};

const HONOURS: [Honor; 7] =
    [Honor::East, Honor::South, Honor::West, Honor::North, Honor::White, Honor::Green, Honor::Red];

pub(super) struct Found {
    pub yaku: Vec<Yaku>,
    pub fu_items: Vec<(Fu, u8)>,
}

/// What the reading counts, dora apart, if it has a yaku.
pub(super) fn find(
    hand: &Hand,
    reading: Reading,
    winning: Kind,
    situation: &Situation,
) -> Option<Found> {
    let structure = structure(hand, reading)?;
    let context = context(hand, winning, situation);
    let tiles: Vec<Tile> = hand.tiles().map(|it| tile(it.kind())).collect();
    let found =
        yaku::detect_yaku_with_context(&structure, &agari::parse::to_counts(&tiles), &context);
    if found.yaku_list.is_empty() {
        return None;
    }
    let parts = scoring::calculate_fu(&structure, &context).breakdown;
    let wait = best_wait_type_for_scoring(&structure, tile(winning));
    let fu_items = fu_items(hand, reading, situation, wait, &parts);
    Some(Found { yaku: yaku_items(&found, &context), fu_items })
}

fn tile(kind: Kind) -> Tile {
    match kind.suit() {
        Suit::Man => Tile::suited(agari::tile::Suit::Man, kind.rank()),
        Suit::Pin => Tile::suited(agari::tile::Suit::Pin, kind.rank()),
        Suit::Sou => Tile::suited(agari::tile::Suit::Sou, kind.rank()),
        Suit::Honour => Tile::honor(HONOURS[usize::from(kind.rank() - 1)]),
    }
}

fn structure(hand: &Hand, reading: Reading) -> Option<HandStructure> {
    let mut pairs = hand.counts().at_least(2).iter().map(tile);
    Some(match reading.form() {
        Form::SevenPairs => HandStructure::Chiitoitsu { pairs: pairs.collect() },
        Form::ThirteenOrphans => HandStructure::Kokushi { pair: pairs.next()? },
        Form::Standard => {
            let concealed = reading.groups().map(|group| match group {
                Group::Run(lowest) => Meld::shuntsu(tile(lowest)),
                Group::Triplet(kind) => Meld::koutsu(tile(kind)),
            });
            let called = hand.melds().iter().map(|meld| {
                let lowest = tile(meld.tiles()[0].kind());
                match meld.call() {
                    Call::Chi => Meld::shuntsu_open(lowest),
                    Call::Pon => Meld::koutsu_open(lowest),
                    Call::Kan => Meld::kan(lowest, KanType::Open),
                    Call::Ankan => Meld::kan(lowest, KanType::Closed),
                }
            });
            HandStructure::Standard {
                melds: concealed.chain(called).collect(),
                pair: tile(reading.pair()?),
            }
        }
    })
}

fn context(hand: &Hand, winning: Kind, situation: &Situation) -> GameContext {
    let wind = |wind: Wind| HONOURS[wind as usize];
    let win_type = if situation.win_by == WinBy::Ron { WinType::Ron } else { WinType::Tsumo };
    GameContext {
        winning_tile: Some(tile(winning)),
        is_open: hand.is_open(),
        is_riichi: situation.is_riichi(),
        is_double_riichi: situation.has(Flag::DoubleRiichi),
        is_ippatsu: situation.has(Flag::Ippatsu),
        is_rinshan: situation.has(Flag::Rinshan),
        is_chankan: situation.has(Flag::Chankan),
        is_last_tile: situation.has(Flag::Haitei) || situation.has(Flag::Houtei),
        is_tenhou: situation.has(Flag::Tenhou),
        is_chiihou: situation.has(Flag::Chiihou),
        ..GameContext::new(win_type, wind(situation.round), wind(situation.seat))
    }
}

fn yaku_items(found: &YakuResult, context: &GameContext) -> Vec<Yaku> {
    // A double wind is listed twice: first for the seat, then for the round.
    let mut seat_wind = Some(yaku::Yaku::Yakuhai(context.seat_wind));
    let yaku = found.yaku_list.iter().filter_map(|&yaku| {
        let han = if context.is_open { yaku.han_open()? } else { yaku.han() };
        let key = if seat_wind.take_if(|it| *it == yaku).is_some() {
            "seat-wind"
        } else {
            yaku_key(yaku)?
        };
        Some(Yaku { key, han, is_yakuman: found.is_yakuman })
    });
    yaku.collect()
}

fn yaku_key(yaku: yaku::Yaku) -> Option<&'static str> {
    use yaku::Yaku::*;
    Some(match yaku {
        Riichi => "riichi",
        DoubleRiichi => "double-riichi",
        Ippatsu => "ippatsu",
        MenzenTsumo => "menzen-tsumo",
        Tanyao => "tanyao",
        Pinfu => "pinfu",
        Iipeikou => "iipeikou",
        Yakuhai(Honor::East | Honor::South | Honor::West | Honor::North) => "round-wind",
        Yakuhai(Honor::White) => "haku",
        Yakuhai(Honor::Green) => "hatsu",
        Yakuhai(Honor::Red) => "chun",
        RinshanKaihou => "rinshan",
        Chankan => "chankan",
        HaiteiRaoyue => "haitei",
        HouteiRaoyui => "houtei",
        Toitoi => "toitoi",
        SanshokuDoujun => "sanshoku",
        SanshokuDoukou => "sanshoku-doukou",
        Ittsu => "ittsu",
        Chiitoitsu => "chiitoitsu",
        Chanta => "chanta",
        SanAnkou => "sanankou",
        SanKantsu => "sankantsu",
        Honroutou => "honroutou",
        Shousangen => "shousangen",
        Honitsu => "honitsu",
        Junchan => "junchan",
        Ryanpeikou => "ryanpeikou",
        Chinitsu => "chinitsu",
        Tenhou => "tenhou",
        Chiihou => "chiihou",
        KokushiMusou => "kokushi",
        Kokushi13Wait => "kokushi-13",
        Suuankou => "suuankou",
        SuuankouTanki => "suuankou-tanki",
        Daisangen => "daisangen",
        Shousuushii => "shousuushii",
        Daisuushii => "daisuushii",
        Tsuuiisou => "tsuuiisou",
        Chinroutou => "chinroutou",
        Ryuuiisou => "ryuuiisou",
        ChuurenPoutou => "chuuren",
        JunseiChuurenPoutou => "junsei-chuuren",
        SuuKantsu => "suukantsu",
        // Local rules, which are switched off.
        OpenRiichi | OpenDoubleRiichi | Renhou(_) => return None,
    })
}

fn fu_items(
    hand: &Hand,
    reading: Reading,
    situation: &Situation,
    wait: Option<WaitType>,
    parts: &FuBreakdown,
) -> Vec<(Fu, u8)> {
    let base = if reading.form() == Form::SevenPairs { Fu::SevenPairs } else { Fu::Base };
    let wait = match wait {
        Some(WaitType::Kanchan) => WaitKind::Kanchan,
        Some(WaitType::Penchan) => WaitKind::Penchan,
        _ => WaitKind::Tanki,
    };
    let mut items =
        vec![(base, parts.base), (Fu::ClosedRon, parts.menzen_ron), (Fu::Tsumo, parts.tsumo)];
    items.extend(sets(hand, reading, situation));
    items.extend(reading.pair().map(|kind| (Fu::Pair(kind), parts.pair)));
    items.push((Fu::Wait(wait), parts.wait));
    items.retain(|&(_, fu)| fu > 0);
    if hand.is_open() && items.len() == 1 {
        items.push((Fu::OpenMinimum, 10));
    }
    items
}

/// The fu of each triplet and kan. `agari` reports only their sum.
fn sets(hand: &Hand, reading: Reading, situation: &Situation) -> Vec<(Fu, u8)> {
    let in_a_run =
        |kind| reading.groups().any(|it| matches!(it, Group::Run(_)) && it.kinds().contains(&kind));
    // A triplet finished by ron counts as open, unless the tile can be said to finish a run.
    let by_ron = hand.drawn().map(|tile| tile.kind());
    let by_ron = by_ron.filter(|&kind| situation.win_by == WinBy::Ron && !in_a_run(kind));
    let concealed = reading.groups().filter_map(|group| match group {
        Group::Triplet(kind) => Some((kind, false, by_ron == Some(kind))),
        Group::Run(_) => None,
    });
    let called = hand.melds().iter().filter(|meld| meld.call() != Call::Chi);
    let called =
        called.map(|it| (it.tiles()[0].kind(), it.call() != Call::Pon, it.call() != Call::Ankan));
    let item = |(kind, quad, open): (Kind, bool, bool)| {
        let doublings = u8::from(kind.is_orphan()) + u8::from(!open) + 2 * u8::from(quad);
        (Fu::Set { kind, quad, open }, 2 << doublings)
    };
    concealed.chain(called).map(item).collect()
}
