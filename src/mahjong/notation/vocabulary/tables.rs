//! The spellings of every word but the yaku.
//!
//! A space in a spelling may be typed as a hyphen or left out, and so may a comma or a colon.

use super::terms::{Key, Term, Word};
use super::yaku::YAKU;
use crate::mahjong::{Call, Flag, Suit, Wind};

const CALLS: &[(Call, &[&str])] = &[
    (Call::Chi, &["chi", "chii", "チー", "吃"]),
    (Call::Pon, &["pon", "ポン", "碰"]),
    (Call::Ankan, &["ankan", "closed kan", "concealed kan", "暗槓", "暗カン", "アンカン", "暗杠"]),
    (
        Call::Kan,
        &[
            "kan",
            "open kan",
            "minkan",
            "kakan",
            "カン",
            "ミンカン",
            "明槓",
            "大明槓",
            "加槓",
            "杠",
            "明杠",
        ],
    ),
];

const SUITS: &[(Suit, &[&str])] = &[
    (Suit::Man, &["man", "manzu", "萬子", "マンズ", "マン"]),
    (Suit::Pin, &["pin", "pinzu", "筒子", "ピンズ", "ピン"]),
    (Suit::Sou, &["sou", "souzu", "索子", "ソーズ", "ソウズ", "ソー", "ソウ"]),
];

/// `red` alone is left out: in `red 5m` it is no dragon.
const HONOURS: &[(u8, &[&str])] = &[
    (1, &["east", "ton", "トン"]),
    (2, &["south", "nan", "ナン"]),
    (3, &["west", "sha", "shaa", "シャー"]),
    (4, &["north", "pei", "ペー"]),
    (5, &["haku", "white", "white dragon", "ハク", "白板"]),
    (6, &["hatsu", "green", "green dragon", "ハツ", "发财", "發財"]),
    (7, &["chun", "red dragon", "チュン", "红中", "紅中"]),
];

const FLAGS: &[(Flag, &[&str])] = &[
    (Flag::Ron, &["ron", "ron on", "ロン", "栄和", "荣和"]),
    (
        Flag::Tsumo,
        &[
            "tsumo",
            "tsumo on",
            "menzen tsumo",
            "self draw",
            "ツモ",
            "自摸",
            "門前ツモ",
            "メンゼンツモ",
            "門前清自摸和",
        ],
    ),
    (Flag::Riichi, &["riichi", "リーチ", "立直"]),
    (Flag::DoubleRiichi, &["double riichi", "ダブルリーチ", "ダブリー", "ダブル立直", "両立直"]),
    (Flag::Ippatsu, &["ippatsu", "一発", "一发", "イッパツ"]),
    (Flag::Haitei, &["haitei", "haitei raoyue", "ハイテイ", "海底", "海底撈月", "海底摸月"]),
    (Flag::Houtei, &["houtei", "houtei raoyui", "ホウテイ", "河底", "河底撈魚"]),
    (Flag::Rinshan, &["rinshan", "rinshan kaihou", "リンシャン", "嶺上", "嶺上開花"]),
    (Flag::Chankan, &["chankan", "チャンカン", "槍槓", "搶槓"]),
    (Flag::Tenhou, &["tenhou", "天和", "テンホー"]),
    (Flag::Chiihou, &["chiihou", "地和", "チーホー"]),
];

const WORDS: &[(Word, &[&str])] = &[
    (Word::Values, &["values", "打点"]),
    (Word::Sanma, &["sanma", "三麻", "サンマ", "三人麻雀"]),
    (Word::Closed(true), &["closed", "menzen", "門前", "面前", "メンゼン"]),
    (Word::Closed(false), &["open", "副露", "鳴き"]),
    (
        Word::NoRiichi,
        &[
            "no riichi",
            "dama",
            "damaten",
            "リーチなし",
            "リーチ無し",
            "立直なし",
            "ダマ",
            "ダマテン",
        ],
    ),
    (Word::NonDealer, &["non dealer", "not dealer", "ko", "子", "闲家"]),
    (Word::Seat(Wind::East), &["east seat", "dealer", "oya", "東家", "親", "親番", "庄家"]),
    (Word::Seat(Wind::South), &["south seat", "南家"]),
    (Word::Seat(Wind::West), &["west seat", "西家"]),
    (Word::Seat(Wind::North), &["north seat", "北家"]),
    (Word::Round(Wind::East), &["east round", "東場"]),
    (Word::Round(Wind::South), &["south round", "南場"]),
    (Word::Round(Wind::West), &["west round", "西場"]),
    (Word::Round(Wind::North), &["north round", "北場"]),
];

const KEYS: &[(Key, &[&str])] = &[
    (Key::Seat, &["seat", "seat wind", "自風", "自风"]),
    (Key::Round, &["round", "round wind", "場風", "场风"]),
    (Key::Dora, &["dora", "ドラ", "宝牌", "寶牌"]),
    (Key::Ura, &["ura", "ura dora", "裏ドラ", "裏", "里宝牌", "裏寶牌"]),
    (Key::Aka, &["aka", "aka dora", "red fives", "赤ドラ", "赤宝牌", "红宝牌"]),
    (Key::Honba, &["honba", "本場", "本场"]),
    (Key::River, &["river", "discards", "河", "捨て牌", "捨牌"]),
    (Key::Seen, &["seen", "visible", "見え", "見え牌", "場"]),
    (
        Key::Ind,
        &[
            "ind",
            "indicator",
            "indicators",
            "dora ind",
            "dora indicator",
            "dora indicators",
            "ドラ表示牌",
            "ドラ表示",
            "表示牌",
        ],
    ),
    (
        Key::UraInd,
        &[
            "ura ind",
            "ura indicator",
            "ura indicators",
            "ura dora indicator",
            "ura dora indicators",
            "裏ドラ表示牌",
            "裏ドラ表示",
            "裏表示牌",
        ],
    ),
    (Key::Kita, &["kita", "nuki", "nuki dora", "pei", "抜き", "北抜き", "抜きドラ", "拔北"]),
    (Key::Sticks, &["sticks", "stick", "供託", "リーチ棒"]),
    (Key::Draws, &["draws", "draws left", "残りツモ"]),
    (Key::Rules, &["rules", "rule", "ルール"]),
];

/// Yaku that some tables play and no rule set here scores. Each is refused by its own name, since
/// the nearest word that we know would be another yaku.
const LOCAL_YAKU: &[&str] = &[
    "renhou",
    "renho",
    "人和",
    "レンホー",
    "nagashi mangan",
    "nagashi",
    "流し満貫",
    "open riichi",
    "オープンリーチ",
    "daisharin",
    "大車輪",
    "sanrenkou",
    "三連刻",
    "suurenkou",
    "四連刻",
    "isshoku sanjun",
    "一色三順",
    "daichiishin",
    "daichisei",
    "大七星",
    "paarenchan",
    "八連荘",
    "tsubame gaeshi",
    "燕返し",
    "shiisanpuuta",
    "十三不塔",
];

/// Every meaning, with its spellings.
pub(super) fn all() -> impl Iterator<Item = (Term, &'static [&'static str])> {
    fn rows<T: Copy>(
        table: &'static [(T, &'static [&'static str])],
        term: fn(T) -> Term,
    ) -> impl Iterator<Item = (Term, &'static [&'static str])> {
        table.iter().map(move |&(meaning, spellings)| (term(meaning), spellings))
    }
    rows(FLAGS, |flag| Term::Word(Word::Flag(flag)))
        .chain(rows(YAKU, |name| Term::Word(Word::Yaku(name))))
        .chain(rows(WORDS, Term::Word))
        .chain(rows(KEYS, Term::Key))
        .chain(rows(CALLS, Term::Call))
        .chain(rows(SUITS, Term::Suit))
        .chain(rows(HONOURS, Term::Honour))
        .chain([(Term::LocalYaku, LOCAL_YAKU)])
}
