//! The ways of giving a command, and the messages that must get no reply.

use serde_json::json;

use crate::stand_in::*;
use crate::support::{Host, READING, SOLVE, online, quiz};

const HAND: &str = "1112224588899";

#[test]
fn a_typed_hand_gets_its_readings_and_a_picture_in_a_channel_a_thread_and_a_dm() {
    let (discord, _host, _bot) = online();
    for channel in [GENERAL, THREAD, DIRECT] {
        let reply = discord.say(ALICE, channel, SOLVE).reply();
        assert_eq!(reply.channel, channel);
        assert!(reply.assert_says(READING).shows_picture());
    }
}

#[test]
fn a_slash_command_is_answered_in_public_and_in_the_language_of_the_app() {
    let (discord, _host, _bot) = online();
    let cases = [(ALICE, GENERAL, "Waits on"), (CHIE, THREAD, "待ち"), (BOB, DIRECT, "Waits on")];
    for (user, channel, title) in cases {
        let response = discord.slash(user, channel, "machi", &[("hand", HAND)]).response();
        assert!(response.assert_says(READING).assert_says(title).shows_picture());
        assert!(!response.is_private);
    }
}

#[test]
fn shapes_are_suggested_in_the_language_of_the_app_and_taken_in_any_spelling() {
    let (discord, _host, _bot) = online();
    assert_eq!(discord.suggestions(ALICE, "shapes", "shape", "").len(), 25);
    let first = |user, text| discord.suggestions(user, "practice", "shape", text).remove(0);
    assert_eq!(first(ALICE, "煙"), json!({ "name": "entotsu", "value": "entotsu" }));
    assert_eq!(first(CHIE, "Chuu"), json!({ "name": "九蓮宝燈", "value": "nine-gates" }));
    assert_eq!(first(CHIE, "3334455")["name"], "3334455型");

    let shapes = |text| discord.slash(ALICE, GENERAL, "shapes", &[("shape", text)]).response();
    shapes("ノベ単").assert_says("nobetan");
    assert!(!shapes("banana").assert_says("shapes` lists them").text().contains("nobetan"));
}

#[test]
fn a_mention_does_for_a_prefix() {
    let (discord, _host, _bot) = online();
    let command = format!("<@{}> machi {HAND}", MACHI.id);
    discord.say(ALICE, GENERAL, &command).reply().assert_says(READING);
}

#[test]
fn help_lists_the_commands() {
    let (discord, _host, _bot) = online();
    let help = discord.say(ALICE, GENERAL, "!help").reply();
    help.assert_says(SOLVE).assert_says("quiz");
    let picked = discord.pick(ALICE, &help, &["leaderboard".to_owned()]).response();
    assert!(picked.assert_says("ranks by rating").is_private);
}

#[test]
fn show_waits_finds_the_hand_in_someone_elses_message() {
    let (discord, _host, _bot) = online();
    let chat = format!("I had {HAND} and froze");
    let response = discord.message_command(ALICE, GENERAL, "Show waits", &chat).response();
    assert!(response.assert_says(READING).shows_picture());
}

#[test]
fn show_waits_reads_the_text_or_the_picture_of_a_forwarded_message() {
    let (discord, _host, _bot) = online();
    let show_waits = |content: &str, attachments| {
        let forward = serde_json::json!({ "message_snapshots": [{ "message": {
            "type": 0, "content": content, "timestamp": "2026-03-06T12:00:00Z",
            "mentions": [], "embeds": [], "attachments": attachments,
        }}]});
        discord.message_command_on(ALICE, GENERAL, "Show waits", &forward).response()
    };
    show_waits(HAND, Vec::new()).assert_says(READING);
    let mut picture = discord.attach(machi::draw_hand(&"234m567p23478s99p".parse().unwrap()));
    (picture["width"], picture["height"]) = (816.into(), 120.into());
    show_waits("wwyd", vec![picture]).assert_says("Waits on 6s, 9s").assert_says("from a picture");
}

#[test]
fn a_mention_anywhere_gets_a_reply() {
    let (discord, _host, _bot) = online();
    let question = format!("hey <@{}>, <@{}> and I are stuck on {HAND}", MACHI.id, BOB.id);
    discord.say(ALICE, GENERAL, &question).reply().assert_says(READING);
    discord.say(ALICE, GENERAL, &format!("hello <@!{}>", MACHI.id)).reply().assert_says("Welcome");
}

#[test]
fn bots_chat_and_foreign_commands_get_silence() {
    let (discord, _host, _bot) = online();
    discord.say(OTHER_BOT, GENERAL, SOLVE);
    for text in ["!play some music", "!machine", "?machi 1112224588899", "good game", HAND] {
        discord.say(ALICE, GENERAL, text);
    }
    assert!(discord.transcript(GENERAL).is_empty());
}

#[test]
fn nobody_is_pinged_but_the_friend_who_is_challenged() {
    let (discord, _host, _bot) = online();
    discord.say(ALICE, GENERAL, &format!("!machi @everyone <@{}>", BOB.id)).reply();
    discord.slash(ALICE, GENERAL, "machi", &[("hand", "@everyone")]).response();

    let friend = BOB.id.to_string();
    discord.slash(ALICE, GENERAL, "challenge", &[("hand", HAND), ("friend", &friend)]).response();
    let question = discord.wait_for_text(GENERAL, quiz::QUESTION);
    question.assert_says(&format!("<@{friend}>"));
    discord.say(ALICE, GENERAL, "!quiz skip");
    discord.transcript(GENERAL);

    for message in &discord.world().messages {
        let expected = Vec::from_iter((message.id == question.id).then_some(&friend));
        assert_eq!(Vec::from_iter(&message.may_ping), expected, "{message:?}");
    }
}

#[test]
fn editing_a_command_corrects_its_reply_and_the_picture() {
    let (discord, _host, _bot) = online();
    let command = discord.say(ALICE, GENERAL, "!machi 1112345678999");
    let first = command.reply();

    command.edit(SOLVE);
    let corrected = discord.wait_for_text(GENERAL, READING);
    assert_eq!(corrected.id, first.id);
    assert!(corrected.shows_picture() && corrected.picture != first.picture);

    command.edit("!help");
    assert!(discord.wait_for_text(GENERAL, "!practice").picture.is_none());
}

#[test]
fn a_reply_goes_when_its_command_is_edited_away_and_returns_with_it() {
    let (discord, _host, _bot) = online();
    let command = discord.say(ALICE, GENERAL, SOLVE);
    command.reply();

    command.edit("never mind");
    assert!(discord.transcript(GENERAL).is_empty());

    command.edit(SOLVE);
    assert_eq!(discord.transcript(GENERAL).len(), 1);
}

#[test]
fn without_message_content_the_bot_connects_anyway_and_says_what_to_switch_on() {
    let discord = Discord::start();
    discord.world().application.has_message_content = false;
    let host = Host::new(&discord);
    let bot = host.connect(&discord);

    let logins = discord.world().gateway.logins.clone();
    assert!(logins.iter().all(|login| !login.intents.message_content()), "{logins:?}");
    bot.wait_for_log("Switch it on under Privileged Gateway Intents");
    bot.wait_for_log(&format!("https://discord.com/oauth2/authorize?client_id={APPLICATION}&"));

    discord.say(ALICE, GENERAL, &format!("<@{}> {HAND}", MACHI.id)).reply().assert_says(READING);
    discord.say(ALICE, DIRECT, SOLVE).reply().assert_says(READING);
}

#[test]
fn a_subcommand_that_comes_without_options_is_answered() {
    let (discord, _host, _bot) = online();
    discord.slash(ALICE, GENERAL, "quiz start", &[]).response();
    discord.wait_for_text(GENERAL, quiz::QUESTION);
}

#[test]
fn a_thread_that_arrives_in_a_list_belongs_to_its_channel() {
    let (discord, _host, _bot) = online();
    discord.say(OWNER, GENERAL, &format!("!settings channels=<#{}>", GENERAL.id)).reply();
    let thread = Channel { id: 291, ..THREAD };
    discord.world().sync_thread(thread);

    discord.say(ALICE, LOUNGE, SOLVE);
    discord.say(ALICE, thread, SOLVE).reply().assert_says(READING);
    assert!(discord.world().messages.iter().all(|message| message.channel != LOUNGE));
}
