//! Starts quizzes, and works out their answers as a player would: from the hand that is shown.

use machi::mahjong::Hand;
use machi::solver;

use super::{Host, wait};
use crate::stand_in::{ALICE, Discord, GENERAL, Message};

pub const QUESTION: &str = "Which tiles complete this hand?";
pub const RECEIPT: &str = "Your answer";
pub const PODIUM: &str = "Final standings";

/// Alice starts one round in the general channel. It outlasts any test unless it is skipped.
#[track_caller]
pub fn start(discord: &Discord) -> Message {
    discord.say(ALICE, GENERAL, "!quiz level=normal rounds=1 time=300");
    discord.wait_for_text(GENERAL, QUESTION)
}

/// Alice skips to the end, which gives the podium.
#[track_caller]
pub fn finish(discord: &Discord) -> Message {
    discord.say(ALICE, GENERAL, "!quiz skip");
    discord.wait_for_text(GENERAL, PODIUM)
}

/// Waits until the bot has stored that its question arrived, and so has nothing more to write.
#[track_caller]
pub fn wait_until_open(host: &Host) {
    wait::until("the round to open", || {
        host.records("games").iter().any(|game| game["state"]["phase"]["open"].is_object())
    });
}

#[track_caller]
pub fn wait_until_over(host: &Host) {
    wait::until("the game to end", || host.records("games").is_empty());
}

/// The right answer, as the values of the question's menu.
pub fn right_picks(question: &Message) -> Vec<String> {
    let hand: Hand = question.text().split('`').nth(1).unwrap().parse().unwrap();
    let waits: Vec<_> = solver::waits(&hand).iter().map(|kind| kind.to_string()).collect();
    if waits.is_empty() { vec!["noten".to_owned()] } else { waits }
}

/// The right answer, as it is typed.
pub fn right_answer(question: &Message) -> String {
    right_picks(question).join(" ")
}

/// Asserts that the podium lists the player with so many right answers out of one.
#[track_caller]
pub fn assert_scored(podium: &Message, name: &str, right: u32) {
    let score = format!("{right}/1 right");
    let is_theirs = |line: &str| line.contains(name) && line.contains(&score);
    assert!(podium.text().lines().any(is_theirs), "{name} lacks {score} in {podium:?}");
}
