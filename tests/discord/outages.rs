//! A round does not run out on players who cannot be heard.

use std::time::Duration;

use crate::stand_in::*;
use crate::support::{Host, online, quiz, wait};

/// Opens a round that is shorter than the outages here, and gives its right answer as a command.
#[track_caller]
fn open_round(discord: &Discord, host: &Host) -> String {
    discord.say(ALICE, GENERAL, "!quiz rounds=1 time=8");
    let question = discord.wait_for_text(GENERAL, quiz::QUESTION);
    quiz::wait_until_open(host);
    format!("!a {}", quiz::right_answer(&question))
}

#[test]
fn a_silent_connection_is_replaced_and_the_round_gets_its_time_back() {
    let (discord, host, bot) = online();
    let answer = open_round(&discord, &host);
    discord.world().gateway.disrupt(Disruption::Silence);

    discord.wait_for_sessions(2);
    assert_eq!(discord.world().requests(Route::Post).len(), 1, "the round has ended");
    bot.wait_for_log("heartbeats have stopped");
    discord.say(BOB, GENERAL, &answer);
    quiz::assert_scored(&discord.wait_for_text(GENERAL, quiz::PODIUM), BOB.name, 1);
}

#[test]
fn an_answer_that_is_replayed_after_the_deadline_counts() {
    let (discord, host, _bot) = online();
    let answer = open_round(&discord, &host);
    discord.world().gateway.door = Door::Slow(Duration::from_secs(10));
    // serenity gives no sign of this kind of reconnection until it is over.
    discord.world().gateway.disrupt(Disruption::Reconnect);
    discord.say(BOB, GENERAL, &answer);

    quiz::assert_scored(&discord.wait_for_text(GENERAL, quiz::PODIUM), BOB.name, 1);
    assert_eq!(discord.world().gateway.resumes, 1);
}

#[test]
fn a_quiet_connection_that_answers_is_kept_and_asked_only_when_a_timer_needs_it() {
    let discord = Discord::start();
    discord.world().gateway.heartbeat_interval = Duration::from_hours(1);
    let host = Host::new(&discord);
    let _bot = host.connect(&discord);
    open_round(&discord, &host);

    wait::until("a probe", || !discord.world().gateway.heartbeats.is_empty());
    discord.wait_for_text(GENERAL, quiz::PODIUM);
    let gateway = &discord.world().gateway;
    assert_eq!(gateway.connections, 1);
    assert!(gateway.heartbeats.len() <= 3, "probes: {:?}", gateway.heartbeats);
    // READY, two servers and the host's command came before the first probe.
    assert!(
        gateway.heartbeats.iter().all(|&sequence| sequence >= Some(4)),
        "{:?}",
        gateway.heartbeats
    );
}
