//! Floods, a locked database, bugs and strange events do no more harm than they must.

use rusqlite::Connection;
use serde_json::json;

use crate::stand_in::*;
use crate::support::{Host, READING, SOLVE, online, quiz, wait};

const TOO_FAST: &str = "Easy there";
const NOT_COUNTED: &str = "did not count";

#[test]
fn typing_too_fast_gets_one_notice_and_then_silence() {
    const COMMANDS: usize = 40;
    let (discord, _host, _bot) = online();
    for _ in 0..COMMANDS {
        discord.say(ALICE, GENERAL, "!help");
    }
    let transcript = discord.transcript(GENERAL);
    let is_notice = Vec::from_iter(transcript.iter().map(|reply| reply.text().contains(TOO_FAST)));

    // On a slow machine a second may pass, which earns one more reply and one more notice.
    assert!(is_notice.iter().position(|&it| it) >= Some(10), "{is_notice:?}");
    assert!(!is_notice.windows(2).any(|pair| pair == [true, true]), "{is_notice:?}");
    assert!(transcript.len() < COMMANDS);
}

#[test]
fn every_interaction_past_the_limit_gets_a_private_notice() {
    let (discord, _host, _bot) = online();
    let responses = [(); 20].map(|()| discord.slash(ALICE, GENERAL, "shapes", &[]).response());

    let notices = Vec::from_iter(responses.iter().filter(|it| it.text().contains(TOO_FAST)));
    assert!(notices.len() > 1 && notices.iter().all(|notice| notice.is_private));
}

#[test]
fn an_interaction_is_acknowledged_in_time_during_a_flood_elsewhere() {
    let (discord, _host, _bot) = online();
    wait::until("the commands", || !discord.world().commands.is_empty());
    for _ in 0..300 {
        discord.say(User::stranger(), LOUNGE, "!machi 1112345678999");
    }
    // The stand-in refuses a first response that takes more than three seconds.
    let response = discord.slash(ALICE, GENERAL, "machi", &[("hand", "1112224588899")]).response();
    response.assert_says(READING);
}

#[test]
fn with_the_database_locked_an_answer_is_turned_down_and_hands_are_still_solved() {
    let (discord, host, _bot) = online();
    let question = quiz::start(&discord);
    let picks = quiz::right_picks(&question);
    quiz::wait_until_open(&host);

    let database = Connection::open(host.database()).unwrap();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(discord.pick(BOB, &question, &picks).response().assert_says(NOT_COUNTED).is_private);
    discord.say(BOB, GENERAL, "!machi 1112z").reply().assert_says("Waits on");
    drop(database);

    discord.pick(DANA, &question, &picks).response().assert_says(quiz::RECEIPT);
    let podium = quiz::finish(&discord);
    quiz::assert_scored(&podium, DANA.name, 1);
    assert!(!podium.text().contains(BOB.name));
}

#[test]
fn interactions_that_have_to_wait_are_deferred_and_then_answered() {
    let (discord, host, _bot) = online();
    discord.slash(ALICE, GENERAL, "challenge", &[("hand", "23m456p789s11122z")]).response();
    let question = discord.wait_for_text(GENERAL, quiz::QUESTION);
    let drill = discord.slash(DANA, LOUNGE, "practice", &[("level", "normal")]).response();
    let leavers = [(); 8].map(|()| {
        let user = User::stranger();
        (user, discord.slash(user, LOUNGE, "forget-me", &[]).response())
    });

    // Each deletion holds the bot up for half a second, waiting for this reader to leave the log.
    let reader = Connection::open(host.database()).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    for (user, confirmation) in &leavers {
        discord.click(*user, confirmation, "Delete my data");
    }
    let public = discord.slash(BOB, GENERAL, "machi", &[("hand", "1112224588899")]);
    let private = discord.slash(BOB, GENERAL, "answer", &[("tiles", "14m")]);
    let update = discord.pick(DANA, &drill, &quiz::right_picks(&drill));
    let form = discord.click(DANA, &question, "Answer");

    assert!(public.response().assert_says(READING).shows_picture());
    assert!(!public.response().is_private);
    assert!(private.response().assert_says(quiz::RECEIPT).is_private);
    assert_eq!(update.response().assert_says("Right").id, drill.id);
    // A form cannot follow a deferral.
    assert!(form.response().assert_says("Answer with `/answer`").is_private);
}

#[test]
fn a_panic_gets_an_apology_and_harms_nothing_else() {
    let (discord, host, bot) = online();
    let question = quiz::start(&discord);
    let picks = quiz::right_picks(&question);
    quiz::wait_until_open(&host);

    // The points for a right answer are divided by the round's length.
    let database = Connection::open(host.database()).unwrap();
    let set_seconds = |seconds: u32| {
        let sql = "UPDATE games SET state = json_set(state, '$.rules.seconds', ?1)";
        assert_eq!(database.execute(sql, [seconds]), Ok(1));
    };
    set_seconds(0);
    discord.pick(BOB, &question, &picks).response().assert_says(NOT_COUNTED);
    bot.wait_for_log("this is a bug in machi");
    assert!(host.records("answers").is_empty());
    discord.say(BOB, LOUNGE, "!machi 1112z").reply().assert_says("Waits on");

    set_seconds(300);
    discord.pick(BOB, &question, &picks).response().assert_says(quiz::RECEIPT);
    quiz::assert_scored(&quiz::finish(&discord), BOB.name, 1);
}

#[test]
fn an_event_that_cannot_be_read_is_logged_by_name_alone() {
    let (discord, _host, bot) = online();
    let event = json!({ "id": [], "content": "between ourselves" });
    discord.world().gateway.dispatch(Some(SERVER), "MESSAGE_CREATE", &event);

    bot.wait_for_log("MESSAGE_CREATE");
    discord.say(ALICE, GENERAL, SOLVE).reply();
    assert!(!bot.log().contains("between ourselves"));
}

#[test]
fn an_event_that_is_of_no_use_to_the_bot_is_not_logged() {
    let (discord, _host, bot) = online();
    let event = json!({ "id": FAR_SERVER.to_string(), "unavailable": true });
    discord.world().gateway.dispatch(Some(SERVER), "GUILD_CREATE", &event);
    discord.world().gateway.dispatch(Some(SERVER), "VOICE_CHANNEL_START_TIME_UPDATE", &json!({}));

    discord.transcript(GENERAL);
    assert!(!bot.log().contains("could not be read"));
}

#[test]
fn the_fullest_log_holds_no_token_and_no_chat() {
    const CHAT: &str = "between ourselves";
    let discord = Discord::start();
    let host = Host::new(&discord).with_variable("RUST_LOG", "trace");
    let bot = host.connect(&discord);

    discord.say(ALICE, GENERAL, CHAT);
    discord.say(ALICE, DIRECT, CHAT);
    // Errors are where a URL, with the interaction's token in it, is most likely to be logged.
    discord.world().inject(Route::Callback, [Fault::HangUp]);
    discord.slash(ALICE, GENERAL, "help", &[]).response();
    discord.world().gateway.disrupt(Disruption::CutSocket);
    discord.transcript(GENERAL);

    let log = bot.terminate().stderr;
    assert!(log.contains("DEBUG") && log.contains("retrying"), "{log}");
    for secret in [TOKEN, INTERACTION_TOKEN, CHAT] {
        let hex: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
        let bytes = format!("{:?}", secret.as_bytes());
        for spelling in [secret, &hex, bytes.trim_matches(['[', ']'])] {
            assert!(!log.contains(spelling), "{secret:?} is in the log:\n{log}");
        }
    }
}

#[test]
fn a_server_is_marked_as_left_on_removal_but_not_in_an_outage() {
    let (discord, host, _bot) = online();
    quiz::start(&discord);
    let has_left = || !host.records("scopes")[0]["left_at"].is_null();
    let delete = |event| discord.world().gateway.dispatch(Some(SERVER), "GUILD_DELETE", &event);

    delete(json!({ "id": SERVER.to_string(), "unavailable": true }));
    discord.transcript(DIRECT);
    assert!(!has_left());
    assert_eq!(host.records("games").len(), 1);

    delete(json!({ "id": SERVER.to_string() }));
    wait::until("the server to be marked", has_left);
    assert!(host.records("games").is_empty());
}
