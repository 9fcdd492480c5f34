//! Our yaku and fu against those of `agari`, an independent scorer.

use agari::context::{GameContext, WinType};
use agari::hand::{HandStructure, KanType, Meld};
use agari::tile::{Honor, Tile};
use agari::{scoring, yaku};
use proptest::prelude::*;

use crate::mahjong::{Call, Flag, Hand, Kind, Situation, Suit, WinBy, Wind, hand, position};
use crate::solver::scoring::{Scorer, Split, WinningTiles};
use crate::solver::{Form, Group, Reading, readings};
use crate::testing::{any_win, seeded};

const HONOURS: [Honor; 7] =
    [Honor::East, Honor::South, Honor::West, Honor::North, Honor::White, Honor::Green, Honor::Red];
const WORDS: [&str; 5] = ["", "tsumo", "seat=E", "tsumo haitei seat=S round=S", "houtei seat=W"];

/// The sorted yaku with their han, and the fu unless it is a yakuman. Dora are left out.
type Size = (Vec<(&'static str, u8)>, Option<u8>);

fn assert_scorers_agree(won: &Hand, words: &str) {
    let position = position(&format!("{won} {words}"));
    let (situation, winning) = (position.situation(), won.drawn().unwrap().kind());
    let scorer = Scorer { situation, rules: position.rules() };
    let ours = scorer.best(won);
    let theirs = readings(won).into_iter().filter_map(|reading| size(won, reading, situation));
    let theirs: Vec<Size> = theirs.collect();
    let han = |(yaku, _): &Size| yaku.iter().map(|(_, han)| han).sum::<u8>();
    let Some(score) = &ours else { return assert_eq!(theirs, [], "{won} {words}") };

    let yaku = score.yaku.iter().filter(|item| !item.yaku.is_dora());
    let mut yaku: Vec<_> =
        yaku.map(|item| (item.yaku.key().replace("seat-wind", "round-wind"), item.han)).collect();
    yaku.sort();
    let fu = Some(score.fu()).filter(|_| !score.value.is_yakuman());
    let is_ours = |(their_yaku, their_fu): &&Size| {
        *their_fu == fu
            && their_yaku.iter().map(|&(key, han)| (key.to_owned(), han)).eq(yaku.clone())
    };
    let same = theirs
        .iter()
        .find(is_ours)
        .unwrap_or_else(|| panic!("{won} {words}: {score:?} {theirs:?}"));
    assert!(fu.is_none() || theirs.iter().all(|other| han(other) <= han(same)), "{won} {words}");

    // A search scores from the waiting hand's readings instead.
    let tiles = WinningTiles {
        concealed: *won.counts(),
        melds: won.melds(),
        winning,
        win_by: situation.win_by,
    };
    let red_fives = won.tiles().filter(|tile| tile.is_red()).count() as u8;
    let waiting = readings(&won.cutting(winning).unwrap()).into_iter();
    let completed = waiting.filter(|reading| reading.needs().contains(winning));
    let values = completed
        .filter_map(|reading| scorer.value(&Split::of_waiting(&reading, tiles), red_fives));
    assert_eq!(values.map(|value| value.total()).max(), Some(score.points()), "{won} {words}");
}

#[test]
fn the_scorers_agree_on_each_rare_yaku() {
    for typed in [
        "123m123p12399s78m +9m",
        "112233m778899p1z +1z",
        "12345678p11z chi 789p +9p",
        "222m222p22s45699s +2s",
        "555z666z7z123m456p +7z",
        "555z666z77z123m44p +7z",
        "111m999p11z99s pon 222z +9s",
        "2233446688s666z +8s",
        "1112345678999m +5m",
        "1123456789m pon 999m +1m",
        "1122m3344p5566s7z +7z",
        "2233445566778p +8p",
        "19m19p19s1234567z +1m",
        "23m55p kan 2222s ankan 3333s kan 4444p +4m",
        "111m333p555s77z22m +2m",
        "111222333m45p99s +6p",
        "11z234m567p78s pon 555z +9s",
        "119m19p19s123456z +7z",
        "1112345678899m +9m",
        "111m333p555777s1z +1z",
        "11122233344z55m +4z",
        "1112223334z567m +4z",
        "1122334455667z +7z",
        "111999m11199p11s +9p",
        "1199m1199p1199s1z +1z",
        "5m kan 2222s ankan 3333s kan 4444p kan 1111z +5m",
        "1123334455667m +2m",
    ] {
        WORDS.into_iter().for_each(|words| assert_scorers_agree(&hand(typed), words));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5_000, ..seeded() })]

    #[test]
    fn the_scorers_agree_on_any_win(won in any_win(), words in prop::sample::select(&WORDS[..])) {
        assert_scorers_agree(&won, words);
    }
}

#[test]
fn the_scorers_agree_on_hands_of_one_suit() {
    let hands = crate::testing::one_suit_hands(13).into_iter().step_by(37);
    for waiting in hands {
        for won in crate::solver::waits(&waiting).iter().filter_map(|kind| waiting.drawing(kind)) {
            WORDS[..2].iter().for_each(|words| assert_scorers_agree(&won, words));
        }
    }
}

fn size(hand: &Hand, reading: Reading, situation: &Situation) -> Option<Size> {
    let structure = structure(hand, reading)?;
    let context = context(hand, hand.drawn()?.kind(), situation);
    let tiles: Vec<Tile> = hand.tiles().map(|held| tile(held.kind())).collect();
    let found =
        yaku::detect_yaku_with_context(&structure, &agari::parse::to_counts(&tiles), &context);
    let item = |&yaku: &yaku::Yaku| {
        Some((yaku_key(yaku)?, if context.is_open { yaku.han_open()? } else { yaku.han() }))
    };
    let mut yaku: Vec<_> = found.yaku_list.iter().filter_map(item).collect();
    yaku.sort_unstable();
    let fu = (!found.is_yakuman).then(|| scoring::calculate_fu(&structure, &context).total);
    (!yaku.is_empty()).then_some((yaku, fu))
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

/// `agari` does not tell the seat's wind from the round's.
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
