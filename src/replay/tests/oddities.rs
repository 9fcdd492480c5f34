//! Logs as real sites and tools write them.

use serde_json::{Value, json};

use crate::mahjong::RuleSet;
use crate::replay::{Chapter, Flaw, Replay, Unreadable};
use crate::testing::logs;

fn read(log: &str) -> Replay {
    let replay = Replay::read(log.as_bytes()).unwrap();
    assert_eq!(replay.fault, None);
    replay
}

fn rules_of(log: &str) -> RuleSet {
    let replay = read(log);
    let moment = replay.rounds.iter().flat_map(|round| &round.moments).next().unwrap();
    RuleSet::clone(moment.position.rules())
}

#[test]
fn a_log_is_scored_under_its_own_rules() {
    let game = logs::game(1, 4, 2);
    for (bits, name) in [
        (169, "tenhou"),
        (171, "tenhou-no-aka"),
        (173, "tenhou-no-kuitan"),
        (553, "tenhou-kiriage"),
    ] {
        assert_eq!(
            rules_of(&game.xml.replace(r#"type="169""#, &format!(r#"type="{bits}""#))).name,
            name
        );
    }
    for (rule, name) in [
        (r#"["2023","2023","000b","0"]"#, "tenhou-no-aka"),
        (r#"{"disp":"般南喰赤","aka":1}"#, "tenhou"),
        (r#"{"disp":"般東","aka":0}"#, "tenhou-no-aka-no-kuitan"),
        (r#"{"disp":"\u91d1\u306e\u9593\u5357","aka51":1}"#, "soul"),
        (r#"{"disp":"Tounament East","aka51":0,"aka52":0}"#, "soul-no-aka"),
    ] {
        let rules = rules_of(&game.json.replace(r#"{"aka":1}"#, rule));
        assert_eq!(rules.name, name);
        assert_eq!(*crate::mahjong::RuleBook::default().find(name).unwrap(), rules);
    }
}

#[test]
fn a_link_in_a_name_and_empty_dice_spoil_nothing() {
    let game = logs::game(1, 4, 1);
    assert_eq!(
        read(&game.json.replace("*Ann*", "https://a.example")).names[..2],
        ["https://a.example", "@everyone"]
    );
    assert_eq!(read(&game.xml.replace(",0,0,1,1,", ",0,0,,,")).rounds.len(), 1);
}

/// The dealer and then the second player discard East, and the third calls the later one.
#[test]
fn a_three_player_call_is_from_the_player_that_the_log_names() {
    let hand = |first: u32, second: u32| {
        json!([first, second, 21, 22, 23, 24, 25, 26, 31, 32, 33, 34, 35])
    };
    let round = json!([
        [0, 0, 0],
        [0, 0, 0, 0],
        [47],
        [],
        hand(11, 19),
        [41, 45],
        [60, 60],
        hand(11, 19),
        [42, 41],
        [60, 60],
        hand(41, 41),
        [43, "p414141"],
        [60, 21],
        [],
        [],
        [],
        ["流局"],
    ]);
    let mut log = json!({ "log": [round] });
    assert_eq!(read(&log.to_string()).rounds.len(), 1);
    // From the empty seat, the same call cannot have happened.
    log["log"][0][11][1] = "4141p41".into();
    assert!(Replay::read(log.to_string().as_bytes()).is_err());
}

/// The dealer declares riichi on a pinfu wait, and the next player deals in.
fn mjai(paid: i32) -> Vec<Value> {
    let hand = |tiles: &str| json!(tiles.split(' ').collect::<Vec<_>>());
    let scattered = hand("1m 9m 1p 9p 1s 9s E S W N P F 8s");
    let ready = hand("2m 3m 4m 5mr 6m 7m 3p 4p 5p 5s 5s 2s 3s");
    vec![
        json!({ "type": "start_game", "names": ["Ann", "Bo", "Cy", "Di"] }),
        json!({ "type": "start_kyoku", "bakaze": "S", "kyoku": 1, "honba": 1, "oya": 0, "dora_marker": "C",
                "tehais": [ready, scattered, scattered, scattered] }),
        json!({ "type": "tsumo", "actor": 0, "pai": "8p" }),
        json!({ "type": "reach", "actor": 0 }),
        json!({ "type": "dahai", "actor": 0, "pai": "8p", "tsumogiri": true }),
        json!({ "type": "reach_accepted", "actor": 0 }),
        json!({ "type": "tsumo", "actor": 1, "pai": "4s" }),
        json!({ "type": "dahai", "actor": 1, "pai": "4s", "tsumogiri": true }),
        json!({ "type": "hora", "actor": 0, "target": 1, "ura_markers": ["C"], "deltas": [paid + 1300, -paid - 300, 0, 0] }),
        json!({ "type": "end_kyoku" }),
    ]
}

fn lines(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\r\n")).collect()
}

#[test]
fn mjai_is_read_and_a_cut_or_a_hidden_tile_is_named() {
    let replay = read(&lines(&mjai(18_000)));
    let points = replay.rounds[0].wins[0].points;
    assert_eq!((&*replay.names[1], points.ours, points.differ()), ("Bo", Some(18_000), false));

    let flaw = |log: String| match Replay::read(log.as_bytes()) {
        Err(Unreadable::Fault(fault)) => fault.flaw,
        other => panic!("{other:?}"),
    };
    assert_eq!(flaw(lines(&mjai(18_000)[..7])), Flaw::CutOff);
    assert_eq!(flaw(lines(&mjai(18_000)).replace("9m", "?")), Flaw::HiddenTiles);
    assert_eq!(flaw(lines(&mjai(18_000)).replace("\"tsumo\"", "'tsumo'")), Flaw::Garbled);
}

#[test]
fn where_the_log_pays_other_points_they_are_the_ones_shown() {
    let other = read(&lines(&mjai(24_000)));
    let points = other.rounds[0].wins[0].points;
    assert_eq!((points.paid(), points.differ()), (Some(24_000), true));

    let (round, moment) = other.pages(0, Chapter::Waits)[0];
    let presenter = crate::presenter::Presenter::new(&crate::config::Settings::defaults());
    let page = crate::handler::solve_moment(&presenter, &other, round, moment);
    assert!(
        page.lines.iter().any(|line| line.to_string().contains("24000 points, as the log says"))
    );
}
