//! Logging in to the gateway, staying there, and leaving.

use std::time::{Duration, Instant};

use crate::stand_in::*;
use crate::support::{Host, Process, READING, SOLVE, online, quiz, wait};

#[test]
fn a_dropped_connection_is_resumed_and_what_was_missed_counts() {
    let (discord, _host, _bot) = online();
    let question = quiz::start(&discord);
    let answer = format!("!a {}", quiz::right_answer(&question));

    for (player, disruption) in [(BOB, Disruption::CutSocket), (DANA, Disruption::Reconnect)] {
        discord.world().gateway.disrupt(disruption);
        discord.say(player, GENERAL, &answer).wait_for_reaction();
    }
    let podium = quiz::finish(&discord);
    quiz::assert_scored(&podium, BOB.name, 1);
    quiz::assert_scored(&podium, DANA.name, 1);

    let gateway = &discord.world().gateway;
    assert_eq!((gateway.logins.len(), gateway.resumes), (1, 2));
}

#[test]
fn a_new_session_keeps_the_game_and_neither_times_nor_registers_anything_twice() {
    let (discord, _host, _bot) = online();
    discord.slash(ALICE, GENERAL, "quiz start", &[("rounds", "1"), ("time", "10")]).response();
    let question = discord.wait_for_text(GENERAL, quiz::QUESTION);
    let answer = format!("!a {}", quiz::right_answer(&question));
    discord.say(BOB, GENERAL, &answer).wait_for_reaction();

    discord.world().gateway.disrupt(Disruption::EndSession);
    discord.wait_for_sessions(2);
    quiz::assert_scored(&discord.wait_for_text(GENERAL, quiz::PODIUM), BOB.name, 1);

    discord.transcript(GENERAL);
    let world = discord.world();
    assert_eq!(world.requests(Route::Post).len(), 4, "question, reveal, podium and sentinel");
    assert_eq!(world.requests(Route::Register).len(), 1);
}

#[test]
fn a_game_stands_still_while_nobody_can_be_heard() {
    let (discord, host, bot) = online();
    discord.say(ALICE, GENERAL, "!quiz rounds=1 time=8");
    discord.wait_for_text(GENERAL, quiz::QUESTION);
    quiz::wait_until_open(&host);

    let attempts = {
        let gateway = &mut discord.world().gateway;
        gateway.door = Door::Shut;
        gateway.disrupt(Disruption::EndSession);
        gateway.connections
    };
    // serenity tries every five seconds, so by its second try the round's time is up.
    wait::until("two more tries", || discord.world().gateway.connections >= attempts + 2);
    assert_eq!(discord.world().requests(Route::Post).len(), 1, "{}", bot.log());

    discord.world().gateway.door = Door::Open;
    discord.wait_for_text(GENERAL, quiz::PODIUM);
}

#[test]
fn a_stalled_connection_is_replaced_and_an_idle_one_is_not() {
    let discord = Discord::start();
    discord.world().gateway.heartbeat_interval = Duration::from_secs(1);
    let host = Host::new(&discord).with_config("[discord]\nstall_timeout = 5");
    let bot = host.connect(&discord);
    quiz::start(&discord);

    wait::until("a stall's worth of idling", || discord.world().gateway.heartbeats.len() > 6);
    assert!(!bot.log().contains("heartbeats have stopped"));

    let (connections, sessions) = {
        let gateway = &mut discord.world().gateway;
        gateway.door = Door::Stuck;
        gateway.disrupt(Disruption::CutSocket);
        (gateway.connections, gateway.sessions_started())
    };
    wait::until("the bot to get stuck", || discord.world().gateway.connections > connections);
    discord.world().gateway.door = Door::Open;

    discord.wait_for_sessions(sessions + 1);
    quiz::finish(&discord);
    assert_eq!(discord.world().requests(Route::Register).len(), 1);
}

#[test]
fn a_close_code_that_sends_serenity_into_a_busy_loop_is_recovered_from() {
    let discord = Discord::start();
    discord.world().gateway.rejections.push_back(close::NOT_AUTHENTICATED);
    // serenity comes out of the loop by itself only at its next heartbeat.
    discord.world().gateway.heartbeat_interval = Duration::from_hours(1);
    let host = Host::new(&discord);
    let _bot = host.connect(&discord);
    discord.say(ALICE, GENERAL, SOLVE).reply();
}

#[test]
fn each_failed_login_waits_longer_than_the_last() {
    let discord = Discord::start();
    discord.world().gateway.rejections.extend([close::INVALID_INTENTS; 3]);
    let host = Host::new(&discord);
    let _bot = host.connect(&discord);

    let logins = discord.world().gateway.logins.clone();
    for (failed, seconds) in [1, 2, 4].into_iter().enumerate() {
        let gap = logins[failed + 1].at - logins[failed].at;
        assert!(gap >= Duration::from_secs(seconds), "{gap:?} is under {seconds} s");
    }
    discord.say(ALICE, GENERAL, SOLVE).reply();
}

#[test]
fn an_intent_that_the_gateway_refuses_is_left_out_of_the_next_login() {
    let discord = Discord::start();
    discord.world().gateway.rejections.push_back(close::DISALLOWED_INTENTS);
    let host = Host::new(&discord);
    let _bot = host.connect(&discord);

    let logins = discord.world().gateway.logins.clone();
    let asked = Vec::from_iter(logins.iter().map(|login| login.intents.message_content()));
    assert_eq!(asked, [true, false]);
}

#[test]
fn with_few_logins_left_the_bot_waits_for_them_to_be_reset() {
    const RESET_AFTER: Duration = Duration::from_secs(3);
    let discord = Discord::start();
    discord.world().gateway.logins_left = 5;
    discord.world().gateway.logins_reset_after = RESET_AFTER;
    let host = Host::new(&discord);
    let bot = host.connect(&discord);

    bot.wait_for_log("only 5 of today's logins are left");
    let world = discord.world();
    assert!(world.gateway.logins[0].at - world.requests(Route::Gateway)[0].at >= RESET_AFTER);
}

#[test]
fn a_bad_token_ends_with_one_sentence_and_no_login() {
    let discord = Discord::start();
    let exit = Host::new(&discord).with_variable("DISCORD_TOKEN", "mistyped").run(&["serve"]);

    assert_eq!(exit.status, Some(1));
    assert_eq!(exit.stderr.lines().count(), 1, "{exit:?}");
    assert!(exit.stderr.starts_with("machi: Discord does not accept DISCORD_TOKEN"), "{exit:?}");
    assert!(!exit.stderr.contains("mistyped"));
    assert_eq!(discord.world().take_refusals(), [(Route::Application, Refusal::BadToken)]);
    assert_eq!(discord.world().gateway.connections, 0);
}

#[test]
fn a_token_that_the_gateway_refuses_is_not_tried_again() {
    let discord = Discord::start();
    discord.world().gateway.rejections.push_back(close::AUTHENTICATION_FAILED);
    let exit = Host::new(&discord).run(&["serve"]);

    assert_eq!(exit.status, Some(1));
    assert!(exit.stderr.contains("does not accept DISCORD_TOKEN"), "{exit:?}");
    assert_eq!(discord.world().gateway.logins.len(), 1);
}

#[test]
fn the_bot_starts_as_many_shards_as_discord_asks_for() {
    let discord = Discord::start();
    discord.world().gateway.shards = 2;
    let host = Host::new(&discord);
    let _bot = host.serve();
    discord.wait_for_sessions(2);

    let shards = Vec::from_iter(discord.world().gateway.logins.iter().map(|login| login.shard));
    assert_eq!(shards, [[0, 2], [1, 2]]);
    for channel in [GENERAL, FAR_CHANNEL] {
        discord.say(ALICE, channel, SOLVE).reply().assert_says(READING);
    }
    assert_eq!(discord.world().requests(Route::Register).len(), 1);
}

#[track_caller]
fn assert_stops_politely(bot: Process) {
    let began = Instant::now();
    assert_eq!(bot.terminate().status, Some(0));
    assert!(began.elapsed() < Duration::from_secs(5), "it took {:?}", began.elapsed());
}

#[test]
fn sigterm_closes_the_connection_and_stops_the_bot() {
    let (discord, _host, bot) = online();
    quiz::start(&discord);
    assert_stops_politely(bot);
    wait::until("a close frame", || discord.world().gateway.goodbyes == 1);
}

#[test]
fn sigterm_stops_the_bot_while_the_gateway_is_down_and_a_request_hangs() {
    let (discord, _host, bot) = online();
    discord.world().inject(Route::Post, [Fault::TimeoutAfterwards]);
    discord.say(ALICE, GENERAL, SOLVE).reply();
    discord.world().gateway.door = Door::Shut;
    discord.world().gateway.disrupt(Disruption::CutSocket);
    wait::until("a try at reconnecting", || discord.world().gateway.connections > 1);

    assert_stops_politely(bot);
}
