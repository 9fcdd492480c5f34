use std::io::Write;
use std::sync::LazyLock;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::replay::{Fault, Flaw, MOST_BYTES, Occasion, Replay, Unreadable, highlights};
use crate::testing::logs::{self, Game};
use crate::testing::seeded;

static GAME: LazyLock<Game> = LazyLock::new(|| logs::game(1, 4, 3));

/// Makes no remarks, which are slow and play no part in reading a format.
fn read(log: impl AsRef<[u8]>) -> Replay {
    Replay::read_with(log.as_ref(), |_| None).unwrap()
}

fn rounds(replay: &Replay) -> Vec<String> {
    replay.rounds.iter().map(|it| format!("{it:?}")).collect()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// One for each round.
fn links(encode: impl Fn(&str) -> String) -> String {
    let game: Value = serde_json::from_str(&GAME.json).unwrap();
    let link = |round: &Value| {
        let log = json!({ "name": game["name"], "log": [round] }).to_string();
        format!("https://tenhou.net/6/#json={}&ts=0\r\n", encode(&log))
    };
    game["log"].as_array().unwrap().iter().map(link).collect()
}

#[test]
fn both_formats_give_the_game_that_was_played() {
    for (players, calls) in [(4, &["c", "p", "m", "a", "k"][..]), (3, &["f"])] {
        // Open kans are rare, so games are played until every kind of call has come up.
        let mut missing = calls.to_vec();
        for seed in 0..50 {
            let game = logs::game(seed, players, 12);
            check_both_formats(&game, players);
            missing.retain(|call| {
                !regex::Regex::new(&format!("{call}[0-9]{{2}}")).unwrap().is_match(&game.json)
            });
            if missing.is_empty() {
                break;
            }
        }
        assert_eq!(missing, [""; 0]);
    }
}

fn check_both_formats(game: &Game, players: usize) {
    let replay = read(&game.xml);
    assert_eq!(
        (replay.fault, &replay.names),
        (None, &logs::NAMES[..players].iter().map(|it| it.to_string()).collect())
    );
    assert!(rounds(&replay) == rounds(&read(&game.json)), "{players} players");
    for ((round, riichi), winners) in replay.rounds.iter().zip(&game.riichi).zip(&game.winners) {
        let waits = round.moments.iter().filter(|it| matches!(it.occasion, Occasion::Wait(_)));
        let declared = waits.filter(|it| it.position.situation().is_riichi());
        assert_eq!(&declared.map(|it| it.seat).collect::<Vec<_>>(), riichi);
        assert_eq!(&round.wins.iter().map(|it| it.seat).collect::<Vec<_>>(), winners);
    }
}

#[test]
fn a_log_is_read_however_it_was_saved() {
    let pretty = format!("{:#}", serde_json::from_str::<Value>(&GAME.json).unwrap());
    let forms = [
        gzipped(GAME.xml.as_bytes()),
        format!("\u{feff}<?xml version=\"1.0\"?>\r\n{}", GAME.xml.replace("><", ">\r\n  <")).into(),
        gzipped(GAME.json.as_bytes()),
        format!("\u{feff}{pretty}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        links(str::to_owned).into(),
        links(|it| utf8_percent_encode(it, NON_ALPHANUMERIC).to_string()).into(),
    ];
    let expected = read(&GAME.xml);
    for (number, form) in forms.iter().enumerate() {
        let replay = read(form);
        assert!(rounds(&replay) == rounds(&expected), "form {number}");
        assert_eq!((replay.fault, &replay.names), (None, &expected.names), "form {number}");
    }
}

#[test]
fn what_is_no_log_is_told_from_a_link_and_from_a_bomb() {
    for (bytes, expected) in [
        (Vec::from("see you on Friday"), Unreadable::NotALog),
        (Vec::from(r#"{"log":[]}"#), Unreadable::NotALog),
        (Vec::from("https://tenhou.net/0/?log=2020gm-00a9"), Unreadable::OnlyALink),
        (Vec::from(r#"{"title":"https://a.example","log":[[{"qipai":{}}]]}"#), Unreadable::NotALog),
        (Vec::from(r#"{"log":[{"tag":"INIT"}]}"#), Unreadable::NotALog),
        (Vec::from("tenhou.net/0/?log=2020010100gm-00a9-0000-0123abcd"), Unreadable::TenhouLink),
        (gzipped(&vec![b' '; MOST_BYTES + 1]), Unreadable::TooLargeUnpacked),
    ] {
        assert_eq!(Replay::read(&bytes).err(), Some(expected));
    }
}

#[test]
fn xml_that_shows_one_hand_alone_is_said_to_hide_tiles() {
    let own_view = GAME.xml.replace(" hai0=", " hai=");
    let Err(Unreadable::Fault(fault)) = Replay::read(own_view.as_bytes()) else {
        panic!("no fault")
    };
    assert_eq!(fault.flaw, Flaw::HiddenTiles);
}

#[test]
fn an_impossible_round_is_named_and_those_before_it_are_kept() {
    let second = GAME.xml.rfind(r#"<INIT seed="1,"#).unwrap();
    let twice = GAME.xml[second..].replacen("<E", "<U0/><E", 1);
    let replay = read([&GAME.xml[..second], &twice].concat());
    let Some(Fault { flaw, number, name: Some(name) }) = replay.fault else { panic!("no fault") };
    assert_eq!((replay.rounds.len(), flaw, number, name.dealer), (1, Flaw::Impossible, 2, 1));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn a_log_that_is_cut_off_says_so_and_keeps_its_whole_rounds(form in 0..4_usize, share in 0.05..0.97) {
        let logs = [GAME.xml.clone().into(), GAME.json.clone().into(), gzipped(GAME.xml.as_bytes()), links(str::to_owned).into()];
        let (log, whole) = (&logs[form], rounds(&read(&GAME.xml)));
        match Replay::read_with(&log[..(log.len() as f64 * share) as usize], |_| None) {
            Ok(replay) => {
                prop_assert!(whole.starts_with(&rounds(&replay)));
                // A list of links that ends between two of them is a shorter list.
                let is_between_links = form == 3 && replay.fault.is_none();
                prop_assert!(is_between_links || replay.fault.is_some_and(|it| it.flaw == Flaw::CutOff), "{:?}", replay.fault);
            }
            Err(Unreadable::Fault(fault)) => prop_assert_eq!((fault.flaw, fault.number), (Flaw::CutOff, 1)),
            Err(_) => prop_assert!(share < 0.1),
        }
    }

    #[test]
    fn a_mangled_log_keeps_the_rounds_before_the_damage_and_gives_only_legal_positions(
        is_xml: bool,
        share in 0.0..1.0,
        cut in 0..12_usize,
        junk in r#"[0-9]{1,3}|[0-9a-z,\[\]"<>/= 和]{0,12}"#,
    ) {
        let log = if is_xml { GAME.xml.as_bytes() } else { GAME.json.as_bytes() };
        // The first round is left whole.
        let at = log.len() / 2 + ((log.len() / 2 - 12) as f64 * share) as usize;
        let replay = read([&log[..at], junk.as_bytes(), &log[at + cut..]].concat());
        prop_assert!(rounds(&replay)[0] == rounds(&read(log))[0]);
        for moment in replay.rounds.iter().flat_map(|it| &it.moments) {
            let hand = moment.position.hand();
            prop_assert_eq!(hand.missing_groups(), 0);
            prop_assert_eq!(matches!(moment.occasion, Occasion::Wait(_)), !crate::solver::waits(hand).is_empty());
        }
        prop_assert!(highlights(&replay).len() <= 10);
    }
}

#[test]
fn a_log_stops_at_the_most_rounds() {
    let round = &GAME.xml[GAME.xml.find("<INIT").unwrap()..];
    let deal = &round[..round.find("/>").unwrap()];
    let replay = read(format!("<mjloggm>{}", format!("{deal}/><RYUUKYOKU/>").repeat(5000)));
    assert_eq!(
        (replay.rounds.len(), replay.fault.map(|it| it.flaw)),
        (200, Some(Flaw::OneTooMany))
    );
}
