//! Final scores, and who paid what, in Tenhou's formats.

use serde_json::{Value, json};

use super::oddities::read;
use crate::replay::Occasion;
use crate::testing::logs;

#[test]
fn placings_follow_the_last_payments_and_sticks_in_either_format() {
    let game = logs::game(1, 4, 1);
    let xml = game.xml.replace("<INIT ", r#"<INIT ten="250,260,240,250" "#);
    let xml = ["<AGARI ", "<RYUUKYOKU"].iter().fold(xml, |xml, tag| {
        xml.replacen(tag, &format!(r#"{tag} sc="250,-80,260,0,240,80,250,0" "#), 1)
    });
    let mut json: Value = serde_json::from_str(&game.json).unwrap();
    json["log"][0][1] = json!([17000, 26000, 32000, 25000]);
    let stick = |seat| if game.riichi[0].contains(&seat) { 1000 } else { 0 };
    let expected = [(2, 32000), (1, 26000), (3, 25000), (0, 17000)]
        .map(|(seat, score)| (seat, Some(score - stick(seat))));
    assert_eq!(read(&xml).placings(), expected);
    assert_eq!(read(&json.to_string()).placings(), expected);
}

#[test]
fn final_scores_hold_the_sticks_that_the_log_pays_to_the_winner() {
    let game = logs::game(1, 3, 2);
    let end = r#"<RYUUKYOKU owari="310,-9.0,420,22.0,320,-13.0,0,0.0"/></mjloggm>"#;
    let xml = game.xml.replace("</mjloggm>", end);
    let mut json: Value = serde_json::from_str(&game.json).unwrap();
    json["log"][1][1] = json!([32_000, 40_000, 33_000, 0]);
    json["sc"] = json!([31_000, -9.0, 42_000, 22.0, 32_000, -13.0, 0, 0]);
    for log in [xml, format!("{json:#}")] {
        let replay = read(&log);
        assert_eq!(replay.placings(), [(1, Some(42_000)), (2, Some(32_000)), (0, Some(31_000))]);
        assert_eq!(replay.rounds[0].scores, [0; 0], "they are the last round's alone");
    }
}

pub(super) fn paid_by_discarder(log: &str) -> Option<u32> {
    let round = read(log).rounds.pop()?;
    match &round.moments.last()?.occasion {
        Occasion::DealIn(deal_in) => deal_in.points,
        _ => None,
    }
}

/// The second player calls all three dragons, the last from the fourth, and the third deals in.
fn big_three_dragons(summary: &str, changes: [i32; 4]) -> String {
    let scattered = [11, 19, 21, 29, 31, 39, 41, 42, 43, 44, 22, 23, 24];
    let round = json!([
        [0, 1, 0],
        [25_000, 25_000, 25_000, 25_000],
        [28],
        [],
        scattered,
        [45, 46],
        [60, 60],
        [45, 45, 46, 46, 47, 47, 12, 13, 36, 36, 32, 33, 38],
        ["p454545", "p464646", "47p4747"],
        [32, 33, 38],
        scattered,
        [17, 17, 14],
        [60, 60, 60],
        scattered,
        [18, 47],
        [60, 60],
        ["和了", changes, [1, 2, 3, summary]],
    ]);
    json!({ "log": [round] }).to_string()
}

#[test]
fn a_discarder_is_not_charged_what_a_liable_player_paid() {
    for (summary, changes, paid) in [
        ("役満32000点", [0, 32_300, -32_300, 0], 32_000),
        ("役満32000点", [0, 32_300, -16_000, -16_300], 16_000),
        ("役満32000点", [0, 32_300, -16_300, -16_000], 16_000),
        ("役満64000点", [0, 64_300, -48_000, -16_300], 48_000),
    ] {
        let log = big_three_dragons(summary, changes);
        assert_eq!(paid_by_discarder(&log), Some(paid), "{changes:?}");
    }
}

#[test]
fn xml_tells_of_a_liable_player_by_its_payments_too() {
    let deal = r#"<INIT seed="0,0,0,1,1,135" hai0="0,4,8,12,17,20,24,28,32,36,40,44,108"
        hai1="1,5,9,13,18,21,25,29,33,37,41,45,112" hai2="2,6,10,14,19,22,26,30,34,38,42,46,116"
        hai3="48,53,56,60,64,68,72,76,80,84,89,92,120"/>"#;
    let win = r#"<AGARI who="1" fromWho="0" paoWho="2" ten="40,32000,5"
        sc="250,-160,250,320,250,-160,250,0"/>"#;
    let log = format!("<mjloggm>{deal}<T113/><D113/>{win}</mjloggm>");
    assert_eq!(paid_by_discarder(&log), Some(16_000));
}
