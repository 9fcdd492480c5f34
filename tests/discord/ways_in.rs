//! Each way of showing the bot a hand, a picture or a log that the manual lists.

use serde_json::{Value, json};

use crate::stand_in::*;
use crate::support::{READING, online, quiz};

const HAND: &str = "345m678p34599s67s";
const WAITS: &str = "Waits on";
const SHOW_WAITS: &str = "Show waits";
const LINK: &str = "https://pictures.example/1234.png";

fn screenshot(discord: &Discord) -> Value {
    discord.attach_picture(machi::draw_hand(&HAND.parse().unwrap()))
}

/// The fields of a message whose embed shows the hand as its `part`.
fn embedding(discord: &Discord, part: &str) -> Value {
    let proxied = screenshot(discord)["proxy_url"].clone();
    json!({ "embeds": [{ part: { "url": LINK, "proxy_url": proxied } }] })
}

#[track_caller]
fn assert_read(reply: &Message) {
    reply.assert_says(WAITS).assert_says("345m678p3456799s").assert_says("Read from a picture");
}

#[track_caller]
fn assert_reviewed(reply: &Message) {
    assert!(reply.controls().any(|control| control["label"] == "Quiz these"), "{reply:?}");
}

#[test]
fn a_direct_message_needs_no_text() {
    let (discord, _host, _bot) = online();
    let log = discord.attach(crate::logs::game(3, 4, 2).xml);
    let with_log = json!({ "attachments": [log] });
    let with_picture = json!({ "attachments": [screenshot(&discord)] });
    let send = |fields: &Value| discord.send(User::stranger(), DIRECT, fields).reply();

    assert_read(&send(&with_picture));
    assert_reviewed(&send(&with_log));
    assert_read(&send(&forward_of(&with_picture)));
    assert_read(&send(&forward_of(&embedding(&discord, "image"))));
    assert_reviewed(&send(&forward_of(&with_log)));
    send(&forward_of(&json!({ "content": "look at 1112224588899p!" }))).assert_says(READING);
    send(&json!({ "content": "1112224588899" })).assert_says(READING);
}

#[test]
fn a_link_to_a_game_is_reviewed_whatever_its_preview_shows() {
    const ID: &str = "2021020200gm-00a9-0000-4567cdef";
    let (discord, _host, _bot) = online();
    discord.world().tenhou_logs.insert(ID.to_owned(), crate::logs::game(3, 4, 2).xml);
    let mut link = embedding(&discord, "thumbnail");
    link["content"] = json!(format!("https://tenhou.net/0/?log={ID}"));

    assert_reviewed(&discord.send(ALICE, DIRECT, &link).reply());
    assert_reviewed(&discord.send(ALICE, DIRECT, &forward_of(&link)).reply());
    for text in ["!review", "<@101>"] {
        assert_reviewed(&discord.say_in_reply_to(BOB, GENERAL, text, &link).reply());
    }
    assert!(discord.world().requests(Route::Download).is_empty());
}

#[test]
fn what_is_forwarded_is_never_a_command_or_an_answer() {
    let (discord, host, _bot) = online();
    let question = quiz::start(&discord);
    for text in ["!quiz stop", &quiz::right_answer(&question)] {
        discord.send(ALICE, GENERAL, &forward_of(&json!({ "content": text })));
    }
    discord.send(ALICE, GENERAL, &json!({ "attachments": [screenshot(&discord)] }));
    let forward = forward_of(&json!({ "content": "!settings prefix=?" }));
    discord.send(ALICE, DIRECT, &forward).reply().assert_says("hand");

    assert_eq!(discord.transcript(GENERAL).len(), 1);
    assert_eq!((host.records("games").len(), host.records("answers").len()), (1, 0));
    assert!(discord.world().requests(Route::Download).is_empty());
}

#[test]
fn a_picture_is_read_on_a_command_on_the_message_replied_to_and_from_the_menu() {
    let (discord, _host, _bot) = online();
    let picture = screenshot(&discord);
    let attached = json!({ "attachments": [picture] });
    for text in ["!machi", "<@101>"] {
        let files = std::slice::from_ref(&picture);
        assert_read(&discord.say_with(ALICE, GENERAL, text, files).reply());
    }
    assert_read(&discord.slash_with(ALICE, GENERAL, "machi", &[], Some(&picture)).response());
    for fields in [
        forward_of(&attached),
        attached,
        embedding(&discord, "image"),
        embedding(&discord, "thumbnail"),
    ] {
        assert_read(&discord.say_in_reply_to(BOB, GENERAL, "!machi", &fields).reply());
        assert_read(&discord.message_command_on(DANA, GENERAL, SHOW_WAITS, &fields).response());
    }
}

#[test]
fn every_command_that_takes_a_hand_takes_a_picture() {
    let (discord, _host, _bot) = online();
    let picture = [screenshot(&discord)];
    let reply = |text| discord.say_with(ALICE, GENERAL, text, &picture).reply();
    reply("!cut +1z").assert_says("Read from a picture").assert_says("1z");
    reply("!score +8s riichi").assert_says("Pinfu");
    reply("!safe against=3m9p").assert_says("Safest: 3m");
    discord.say_with(ALICE, GENERAL, "!challenge", &picture);
    discord.wait_for_text(GENERAL, quiz::QUESTION);
}

#[test]
fn a_preview_that_arrives_late_is_read_only_by_a_command_that_lacked_a_hand() {
    let (discord, _host, _bot) = online();
    let preview = embedding(&discord, "thumbnail");
    let text = format!("<@101> 1112224588899p {LINK}");
    let complete = discord.say(ALICE, GENERAL, &text);
    complete.reply().assert_says(READING);
    complete.add_preview(&text, &preview);

    let text = format!("!machi {LINK}");
    let lacking = discord.say(ALICE, GENERAL, &text);
    let refusal = lacking.reply();
    lacking.add_preview(&text, &preview);
    let corrected = discord.wait_for_text(GENERAL, "Read from a picture");
    assert_eq!((corrected.id, discord.world().requests(Route::Edit).len()), (refusal.id, 1));

    let alone = discord.say(ALICE, DIRECT, LINK);
    alone.add_preview(LINK, &preview);
    assert_read(&alone.reply());
}

#[test]
fn an_embedded_picture_is_fetched_from_discords_proxy_or_not_at_all() {
    let (discord, _host, _bot) = online();
    let address = screenshot(&discord)["url"].clone();
    let elsewhere = address.as_str().unwrap().replace("cdn.discordapp", "discord");
    for image in [json!({ "url": address }), json!({ "url": address, "proxy_url": elsewhere })] {
        let fields = json!({ "embeds": [{ "image": image }] });
        let reply = discord.say_in_reply_to(BOB, GENERAL, "!machi", &fields).reply();
        assert!(!reply.text().contains("Read from a picture"), "{reply:?}");
    }
    assert!(discord.world().requests(Route::Download).is_empty());
}

#[test]
fn a_picture_does_not_take_over_what_is_not_about_it() {
    let (discord, _host, _bot) = online();
    let mut posted = json!({ "attachments": [screenshot(&discord)] });
    let reply = |text, fields: &Value| discord.say_in_reply_to(BOB, GENERAL, text, fields).reply();
    reply("<@101> what does kabe mean?", &posted).assert_says("Kabe");
    reply("!safe 6m against=3m9p", &posted).assert_says("6m");
    let log = discord.attach(crate::logs::game(3, 4, 2).xml);
    let mut with_log = json!({ "content": "<@101>", "attachments": [log] });
    with_log["referenced_message"] = message_from(ALICE, GENERAL, &posted);
    assert_reviewed(&discord.send(BOB, GENERAL, &with_log).reply());
    posted["author"] = json!({ "id": MACHI.id.to_string(), "username": "machi", "bot": true });
    reply("<@101> thanks", &posted);
    assert_eq!(discord.world().requests(Route::Download).len(), 1, "only the log");
}

#[test]
fn the_menu_cuts_and_reviews_and_a_typed_review_shows_typing() {
    let (discord, _host, _bot) = online();
    let cut = discord.message_command(ALICE, GENERAL, "What to cut", "look: 345m678p23588s777z");
    cut.response().assert_says("Best cut");

    let with_log = json!({ "attachments": [discord.attach(crate::logs::game(3, 4, 2).xml)] });
    let review = discord.message_command_on(User::stranger(), GENERAL, "Review game", &with_log);
    assert_reviewed(&review.response());
    assert!(discord.world().requests(Route::Typing).is_empty());

    assert_reviewed(&discord.send(User::stranger(), DIRECT, &with_log).reply());
    assert_eq!(discord.world().requests(Route::Typing).len(), 1);
}
