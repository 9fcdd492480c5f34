//! The public items, used as another crate would.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::mahjong::{Call, Kind, KindSet, Meld, Rules, Suit, Wind, hand};
use crate::solver::{Form, Group, Limit, Payment, Score, ScoreError, WaitKind, Win, score};

const PINFU: &str = "234567p23478s99p +6s";

fn scored(typed: &str, change: impl FnOnce(&mut Win)) -> Result<Score, ScoreError> {
    let mut win = Win::default();
    change(&mut win);
    score(&hand(typed), &win)
}

fn has(typed: &str, yaku: &str, change: impl FnOnce(&mut Win)) -> bool {
    scored(typed, change).unwrap().yaku().any(|(name, _)| name == yaku)
}

#[test]
fn each_circumstance_gives_its_yaku() {
    assert!(has(PINFU, "double-riichi", |win| win.is_double_riichi = true));
    assert!(has(PINFU, "ippatsu", |win| {
        win.is_riichi = true;
        win.is_ippatsu = true;
    }));
    assert!(has(PINFU, "haitei", |win| win.is_haitei = true));
    assert!(has(PINFU, "menzen-tsumo", |win| win.is_haitei = true));
    assert!(has(PINFU, "houtei", |win| win.is_houtei = true));
    assert!(has(PINFU, "chankan", |win| win.is_chankan = true));
    assert!(has(PINFU, "chiihou", |win| win.is_chiihou = true));
    assert!(has(PINFU, "tenhou", |win| {
        win.is_tenhou = true;
        win.seat = Wind::East;
    }));
    assert!(has("234567p78s99p kan 1111s +6s", "rinshan", |win| win.is_rinshan = true));
    assert!(has(PINFU, "kita", |win| {
        win.rules = win.rules.for_three();
        win.kita = 2;
    }));
    assert!(has(PINFU, "ura-dora", |win| {
        win.is_riichi = true;
        win.ura_dora = vec!["9p".parse().unwrap()];
    }));
}

#[test]
fn honba_are_paid_by_players_and_sticks_by_the_table() {
    let score = scored(PINFU, |win| {
        win.honba = 2;
        win.sticks = 1;
    })
    .unwrap();
    assert_eq!(score.payment(), Payment::Ron(1600));
    assert_eq!(score.points(), 2600);
    assert_eq!(score.to_string(), "1 han 30 fu, 1600");
}

#[test]
fn the_rule_set_decides_a_rounded_mangan() {
    for (rules, expected) in [("soul", "4 han 30 fu, 7700"), ("mleague", "mangan, 8000")] {
        let score = scored(PINFU, |win| {
            win.is_riichi = true;
            win.dora = vec!["9p".parse().unwrap()];
            win.rules = rules.parse().unwrap();
        });
        assert_eq!(score.unwrap().to_string(), expected);
    }
}

#[test]
fn impossible_circumstances_are_refused() {
    let changes: [fn(&mut Win); 7] = [
        |win| win.is_ippatsu = true,
        |win| win.is_tenhou = true,
        |win| win.kita = 1,
        |win| win.ura_dora = vec![Wind::East.kind()],
        |win| {
            win.is_tsumo = true;
            win.is_houtei = true;
        },
        |win| {
            win.rules = win.rules.for_three();
            win.kita = u8::MAX;
        },
        |win| {
            win.is_riichi = true;
            win.ura_dora = vec![Wind::East.kind(); 6];
        },
    ];
    for (at, change) in changes.into_iter().enumerate() {
        assert_eq!(scored(PINFU, change), Err(ScoreError::Impossible), "change {at}");
    }
}

/// Asserts that each `good` text prints back as it is, and that no `bad` one parses.
fn check<T: FromStr<Err: Debug> + Display>(good: &[&str], bad: &[&str]) {
    for text in good {
        assert_eq!(text.parse::<T>().unwrap().to_string(), *text);
    }
    for text in bad {
        assert!(text.parse::<T>().is_err(), "{text}");
    }
}

#[test]
fn a_value_parses_from_what_it_prints() {
    check::<Kind>(&["1m", "7z"], &["", "5", "8z", "12m"]);
    check::<KindSet>(&["", "36m1z"], &["36", "riichi"]);
    check::<Suit>(&["m", "p", "s", "z"], &["", "x"]);
    check::<Wind>(&["east", "south", "west", "north"], &["", "5z"]);
    check::<Call>(&["chi", "pon", "kan", "ankan"], &["ron"]);
    check::<Meld>(&["chi 406p", "ankan 7777z"], &["pon", "pon 123m", "123m"]);
    check::<Rules>(&["soul", "wrc", "ema3-kiriage"], &["", "mine", &"3".repeat(100_000)]);
    check::<WaitKind>(&["ryanmen", "tanki"], &["nobetan"]);
    check::<Form>(&["standard", "seven-pairs", "thirteen-orphans"], &[""]);
    check::<Group>(&["789s", "555z"], &["123z", "1111m", "12m"]);
    check::<Limit>(&["mangan", "counted-yakuman", "yakuman", "yakuman x3"], &["yakuman x0"]);
    check::<Payment>(&["7700", "2000 all", "300/500"], &["", "all", "1/2/3", "-100"]);
    assert_eq!("E".parse(), Ok(Wind::East));
    assert_eq!("0p".parse::<Kind>(), "5p".parse());
}
