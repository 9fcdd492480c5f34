//! The binary, as a script or a person at a terminal uses it.
#![allow(clippy::unwrap_used)]
#![cfg(feature = "bot")]
mod logs;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// An empty folder that is both the working directory and the data folder.
struct Home(TempDir);

struct Finished {
    status: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_machi"));
        command
            .args(arguments)
            .env_clear()
            .env("MACHI_DATA_DIR", self.0.path())
            .current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &[&str], input: &str) -> Finished {
        let mut child = self.command(arguments).spawn().unwrap();
        // It may rightly exit without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Finished {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

fn json_of(command: &str, input: &str) -> Value {
    serde_json::from_str(&Home::new().run(&[command, "--format", "json", input], "").out).unwrap()
}

#[test]
fn a_need_is_the_least_win_that_passes() {
    let needs = json_of("need", "scores=31000,26900,22100,20000 seat=S round=E");
    assert_eq!(needs["place"], 2);
    // East is 4100 ahead, and pays half of a tsumo or all of a direct hit.
    let first = json!({"place": 1, "tsumo": 3200, "ron": {"E": 2300, "W": 4500, "N": 4500}});
    assert_eq!(needs["needs"], json!([first]));
    assert_eq!(Home::new().run(&["need", "scores=1,2 seat=S"], "").status, 1);
}

#[test]
fn chances_are_given_on_request_for_the_cuts_that_lose_no_step() {
    let hand = "234m567p12368s99p1z draws=1";
    assert_eq!(json_of("solve", hand)["discards"][0].get("win"), None);
    let out = Home::new().run(&["solve", "--format", "json", "--chances", hand], "").out;
    let cuts = &serde_json::from_str::<Value>(&out).unwrap()["discards"];
    // Four of 122 tiles win, for riichi and tsumo: 2,000 points.
    for (key, exact) in [("ready", 1.), ("win", 4. / 122.), ("value", 8000. / 122.)] {
        assert!((cuts[0][key].as_f64().unwrap() - exact).abs() < 1e-4, "{key}: {out}");
        assert_eq!(cuts[1].get(key), None);
    }
}

#[test]
fn solve_keeps_its_json() {
    let (three, six) = (json!({"tile": "3p", "left": 4}), json!({"tile": "6p", "left": 4}));
    let reading = json!({
        "form": "standard", "text": "(111)(222)(888)(99)[45]", "wait": "ryanmen", "waits": ["3p", "6p"], "dead": [],
    });
    let view = json!({
        "form": "standard", "set_aside": ["111p", "222p", "888p"], "tiles": "4599p", "waits": ["3p", "6p"],
        "shape": "ryanmen",
    });
    let expected = json!({
        "input": "1112224588899", "hand": "1112224588899p", "status": "tenpai", "shanten": 0,
        "waits": [three, six], "readings": [reading], "views": [view], "furiten": false,
        "core": {"tiles": "4599p", "shape": "ryanmen"},
    });
    assert_eq!(json_of("solve", "1112224588899"), expected);
    assert_eq!(json_of("solve", "1112224588899 river=6p")["furiten"], true);

    let dead = json_of("solve", "2222m");
    assert_eq!(
        (&dead["status"], &dead["shanten"], &dead["waits"]),
        (&json!("noten"), &json!(1), &json!([]))
    );
    assert_eq!(
        (&dead["readings"][0]["dead"], dead["accepts"].as_array().unwrap().len()),
        (&json!(["2m"]), 33)
    );

    let cut = json_of("solve", "46s11z pon 505s +9m");
    assert_eq!(
        cut["discards"][0],
        json!({"tile": "9m", "shanten": 0, "accepts": [{"tile": "5s", "left": 1}]})
    );
    assert_eq!(
        (&cut["melds"], &cut["drawn"]),
        (&json!([{"call": "pon", "tiles": "055s"}]), &json!("9m"))
    );
    assert_eq!(json_of("solve", "11")["shanten"], -1);
}

#[test]
fn json_names_what_no_figure_reflects() {
    let solved = json_of("solve", "345m678p23588s777z against=? scores=30000,20000,25000,25000");
    assert_eq!(solved["not_counted"], json!(["against", "scores"]));
}

#[test]
fn advice_gives_a_verdict_in_json() {
    let home = Home::new();
    for (position, choice, tile) in [
        ("234m567p23478s99p +1z", "cut", "1z"),
        ("234m567p23478s99p +1z dama", "riichi", "1z"),
        ("234m567p23478s99p +1z against=9m1z4p1s", "push", "1z"),
        ("13458m2479p3446s +9s against=7z2z4m", "fold", "4m"),
    ] {
        let solved = home.run(&["solve", "--format", "json", "--advice"], position);
        let solved: serde_json::Value = serde_json::from_str(&solved.out).unwrap();
        assert_eq!(solved["verdict"], json!({"choice": choice, "tile": tile}), "{position}");
    }
}

#[test]
fn score_keeps_its_json() {
    let input = "111m13p55z789s999s +2p riichi tsumo";
    let fu = |name, tile: Option<&str>, fu| json!({"name": name, "tile": tile, "fu": fu});
    let expected = json!({
        "input": input, "hand": "111m123p789999s55z", "drawn": "2p", "reading": "(111m)(123p)(789s)(999s)(55z)",
        "han": 4, "fu": 50, "points": 8000, "limit": "mangan", "payment": {"dealer": 4000, "non_dealer": 2000},
        "yaku": [{"name": "riichi", "han": 1}, {"name": "menzen-tsumo", "han": 1}, {"name": "chanta", "han": 2}],
        "fu_items": [
            fu("base", None, 20), fu("tsumo", None, 2), fu("concealed-triplet", Some("1m"), 8),
            fu("concealed-triplet", Some("9s"), 8), fu("pair", Some("5z"), 2), fu("kanchan", None, 2),
        ],
    });
    assert_eq!(json_of("score", input), expected);
    assert_eq!(json_of("score", "234m567p23479s99p +8s")["error"]["kind"], "no_yaku");
}

#[test]
fn a_list_is_solved_past_its_bad_lines_and_opens_no_database() {
    let home = Home::new();
    let list =
        format!("\u{feff}2345\r\n\r\n111\r\n{}\r\n1122334455778\r\n1111", "1".repeat(100_000));
    let classic = home.run(&["solve", "--format", "classic"], &list);
    assert_eq!((classic.status, &*classic.out), (1, "(234)[5]\n(345)[2]\n(11)[11]\n(111)[1]\n"));
    assert_eq!(classic.err.lines().count(), 2);

    let lines = home.run(&["solve", "--format", "json"], &list).out;
    let kinds: Vec<Value> =
        lines.lines().map(|it| it.parse::<Value>().unwrap()["error"]["kind"].clone()).collect();
    assert_eq!(Value::from(kinds), json!([null, "tile_count", "too_long", null, null]));
    assert_eq!(fs::read_dir(&home.0).unwrap().count(), 0);
}

#[test]
fn a_first_line_of_two_bytes_is_answered_before_the_next_comes() {
    let home = Home::new();
    let mut child = home.command(&["solve", "--format", "classic"]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1\n").unwrap();
    let (sender, answers) = mpsc::channel();
    let out = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || out.lines().try_for_each(|line| sender.send(line.unwrap())));
    let answer = answers.recv_timeout(Duration::from_secs(20));
    // Waiting closes its input, so it comes after the answer.
    assert!(child.wait().unwrap().success());
    assert_eq!(answer.as_deref(), Ok("[1]"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let home = Home::new();
    let mut child =
        home.command(&[&["solve"][..], &["1112345678999"; 2000]].concat()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
}

#[test]
fn exit_statuses_tell_usage_from_failure() {
    let home = Home::new();
    let status = |arguments: &[&str]| home.run(arguments, "").status;
    assert_eq!(
        [status(&["solve", "2345"]), status(&["solve", "234"]), status(&["backup", "copy.db"])],
        [0, 1, 1]
    );
    assert_eq!(
        [status(&["score", "--format", "classic"]), status(&["dance"]), status(&["backup"])],
        [2, 2, 2]
    );
    let serve = home.run(&["serve"], "");
    assert!(serve.status == 1 && serve.err.contains("discord.com/developers"), "{}", serve.err);
}

#[test]
fn with_no_token_it_chats_and_a_game_goes_on_next_time() {
    let home = Home::new();
    let first = home.run(&[], "1112224588899\nshuffle\nwhat?\nquiz rounds=1\nnoten\n");
    assert_eq!((first.status, first.err.lines().count()), (0, 1));
    for expected in
        ["(111)(222)(888)(99)[45]", "I don't know that command", "I see no hand", "Your answer"]
    {
        assert!(first.out.contains(expected), "no {expected:?} in {}", first.out);
    }
    let picture = first.out.lines().find_map(|line| line.strip_prefix("Picture: ")).unwrap();
    assert!(fs::read(picture).unwrap().starts_with(b"\x89PNG"));

    let second = home.run(&["chat"], "!quiz skip\n#2\n").out;
    assert!(
        second.contains("Final standings") && second.contains("Leaderboard · Waits"),
        "{second}"
    );
    let export: Value = home.run(&["export"], "").out.parse().unwrap();
    assert!(
        export["answers"][0]["user_id"].is_string() && export["answers"][0]["correct"].is_boolean()
    );
}

#[test]
fn dotenv_and_toml_reach_the_answer() {
    let home = Home::new();
    fs::write(
        home.0.path().join(".env"),
        "\u{feff}MACHI_CONFIG = \"my club.toml\" \r\nMACHI_LANG=ja\r\n",
    )
    .unwrap();
    fs::write(home.0.path().join("my club.toml"), "language = 'ja'\nsuit = 'm'").unwrap();
    let solved = home.run(&["solve", "2345", "23 東東"], "");
    assert!(solved.out.contains("ノベタン") && solved.out.contains("23m東東"), "{}", solved.out);
    assert!(solved.err.contains(".env, line 2: MACHI_LANG"), "{}", solved.err);
}

#[test]
fn review_reads_a_log_of_4_mib_and_refuses_one_byte_more() {
    let home = Home::new();
    let mut log = logs::game(3, 4, 1).xml.into_bytes();
    for (size, status) in [(4 << 20, 0), ((4 << 20) + 1, 1)] {
        log.resize(size, b'\n');
        fs::write(home.0.path().join("padded"), &log).unwrap();
        let done = home.run(&["review", "--format", "json", "padded"], "");
        assert_eq!(done.status, status, "{}", done.out);
        assert_eq!(done.out.contains("the limit is 4 MiB"), status == 1);
    }
}

#[test]
fn review_gives_what_solve_and_score_read_and_carries_on_past_a_bad_file() {
    let (home, game) = (Home::new(), logs::game(3, 3, 6));
    let files =
        [("cut", &game.xml[..game.xml.len() - 200]), ("notes", "hello"), ("whole", &game.json)];
    files.iter().for_each(|(name, text)| fs::write(home.0.path().join(name), text).unwrap());
    let done = home.run(&["review", "--format", "json", "cut", "notes", "missing", "whole"], "");
    let objects: Vec<serde_json::Value> =
        done.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let kinds: Vec<_> = objects.iter().map(|it| it["error"]["kind"].as_str()).collect();
    assert_eq!(
        (done.status, kinds),
        (1, vec![Some("cut_off"), Some("not_a_log"), Some("unreadable"), None])
    );
    assert_eq!(
        objects[0]["rounds"].as_array().unwrap()[..],
        objects[3]["rounds"].as_array().unwrap()[..5]
    );

    let listed = |list: &str, key: &str| -> String {
        let all = objects[3]["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|it| it[list].as_array().unwrap());
        all.map(|it| format!("{}\n", it[key].as_str().unwrap())).collect()
    };
    let solved = home.run(&["solve", "--format", "json"], &listed("ready", "position")).out;
    assert!(
        solved.lines().count() > 5 && solved.lines().all(|it| it.contains(r#""status":"tenpai""#)),
        "{solved}"
    );
    // The players of these games win without a yaku too.
    let scored = home.run(&["score", "--format", "json"], &listed("wins", "win")).out;
    assert!(
        scored.contains("points")
            && scored.lines().all(|it| it.contains("points") || it.contains("no_yaku"))
    );
    assert!(!home.0.path().join("machi.db").exists());
}
