//! mjai, as different tools write it.

use serde_json::{Value, json};

use super::oddities::read;
use super::scores::paid_by_discarder;
use crate::replay::{Chapter, Flaw, Replay, Unreadable};

/// Where the `hora` is among the events of [`mjai`].
const WIN: usize = 8;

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

#[test]
fn mjai_is_the_same_game_as_lines_or_as_an_array() {
    let events = mjai(18_000);
    let array = json!(events);
    let expected = format!("{:?}", read(&lines(&events)));
    for form in [
        array.to_string(),
        format!("{array:#}"),
        events.iter().map(|event| format!("[{event}]\r")).collect(),
        format!("Friday's game\n{}{{\"type\":\"end_game\"}}\nsaved at 21:00", lines(&events)),
    ] {
        assert_eq!(format!("{:?}", read(&form)), expected, "{form}");
    }
}

#[test]
fn a_cut_array_keeps_its_whole_rounds() {
    let array = json!([mjai(18_000), mjai(18_000)].concat()).to_string();
    let replay = Replay::read(&array.as_bytes()[..array.len() - 60]).unwrap();
    assert_eq!(replay.rounds.len(), 1);
    assert_eq!(replay.fault.map(|fault| fault.flaw), Some(Flaw::CutOff));
}

#[test]
fn mjai_inside_another_format_is_not_called_garbled() {
    let wrapped = json!({ "events": mjai(18_000) }).to_string();
    assert_eq!(Replay::read(wrapped.as_bytes()).err(), Some(Unreadable::NotALog));
}

fn scores(events: &[Value]) -> Vec<i32> {
    read(&lines(events)).rounds.pop().unwrap().scores
}

#[test]
fn scores_that_only_a_win_states_are_carried_on_to_the_end() {
    let mut events = mjai(18_000);
    assert_eq!(scores(&events), [0; 0]);
    events[WIN] = json!({ "type": "hora", "actor": 0, "target": 1, "uradora_marker": ["1m"],
                          "scores": [43_300, 6700, 25_000, 25_000] });
    assert_eq!(scores(&events), [43_300, 6700, 25_000, 25_000]);
    assert!(read(&lines(&events)).rounds[0].wins[0].position.text().contains("ura-ind=1m"));

    events.extend_from_slice(&mjai(18_000)[1..WIN - 2]);
    events.push(json!({ "type": "ryukyoku", "deltas": [3000, -1000, -1000, -1000] }));
    assert_eq!(scores(&events), [45_300, 5700, 24_000, 24_000]);

    events.push(json!({ "type": "end_game", "scores": [46_300, 5700, 24_000, 24_000] }));
    assert_eq!(scores(&events), [46_300, 5700, 24_000, 24_000]);
}

#[test]
fn a_win_without_its_payment_leaves_the_scores_unknown() {
    let mut events = mjai(18_000);
    events[1]["scores"] = json!([25_000, 25_000, 25_000, 25_000]);
    events[WIN]["deltas"] = Value::Null;
    assert_eq!(scores(&events), [0; 0]);
}

#[test]
fn a_liable_player_is_found_from_the_payment_or_from_the_scores() {
    let mut events = mjai(48_000);
    events[1]["scores"] = json!([25_000, 25_000, 25_000, 25_000]);
    for (key, figures) in
        [("deltas", [49_300, -24_000, 0, -24_300]), ("scores", [73_300, 1000, 25_000, 700])]
    {
        events[WIN] = json!({ "type": "hora", "actor": 0, "hora_points": 48_000, key: figures });
        assert_eq!(paid_by_discarder(&lines(&events)), Some(24_000), "{key}");
    }
}
