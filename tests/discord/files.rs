//! Files that users attach, and those that they get back.

use serde_json::json;

use crate::stand_in::*;
use crate::support::online;

const DECK: &str = "2345p # Both ends\n";

#[test]
fn a_deck_goes_in_as_a_file_after_a_deferral_and_comes_out_as_one() {
    let (discord, _host, _bot) = online();
    let (name, file) = ([("name", "a")], discord.attach(DECK));
    let added = discord.slash_with(BOB, GENERAL, "deck add", &name, Some(&file)).response();
    assert!(added.assert_says("Added 1").is_private);
    let first = |route| discord.world().requests(route)[0].at;
    assert!(first(Route::Callback) < first(Route::Download));

    let longer = format!("{DECK}3456p\n");
    let file = discord.attach(longer.clone());
    discord.say_with(BOB, GENERAL, "!deck add a", &[file]).reply().assert_says("now has 2");
    let exported = discord.slash(BOB, GENERAL, "deck export", &name).response();
    assert_eq!((exported.is_private, exported.picture), (true, Some(longer.into_bytes())));
}

#[test]
fn a_file_is_refused_by_its_real_size_and_never_fetched_from_another_host() {
    let (discord, _host, _bot) = online();
    let refusal = |file| discord.say_with(BOB, GENERAL, "!deck add a", &[file]).reply();
    let mut file = discord.attach(" ".repeat(1_100_000));
    refusal(file.clone()).assert_says("too large");
    let mut elsewhere = discord.attach(DECK);
    elsewhere["url"] =
        json!(elsewhere["url"].as_str().unwrap().replace("cdn.discordapp", "discord"));
    refusal(elsewhere).assert_says("could not get");
    assert!(discord.world().requests(Route::Download).is_empty());

    file["size"] = json!(10);
    refusal(file).assert_says("too large");
    discord.world().inject(Route::Download, [Fault::ServerError]);
    refusal(discord.attach(DECK)).assert_says("could not get");
}

#[test]
fn a_review_is_public_its_pages_and_refusals_are_private_and_names_stay_text() {
    let (discord, _host, _bot) = online();
    let review = |log: &str| {
        discord.slash_with(BOB, GENERAL, "review", &[], Some(&discord.attach(log))).response()
    };
    assert!(review("see you on Friday").assert_says("not a game log").is_private);
    assert!(discord.transcript(GENERAL).is_empty(), "the place that was kept for it is gone");

    let summary = review(&crate::logs::game(3, 4, 5).xml);
    assert!(!summary.assert_says("@\u{200b}everyone").is_private);
    let page = discord.pick(ALICE, &summary, &["1".to_owned()]).response();
    assert!(page.is_private && page.shows_picture());
    discord.click(ALICE, &summary, "Quiz these");
    discord.wait_for_text(GENERAL, "Round 1 of");
}

#[test]
fn the_names_of_decks_are_suggested_as_they_are_typed() {
    let (discord, _host, _bot) = online();
    for name in ["friday", "2026-12-25"] {
        discord
            .say(BOB, GENERAL, &format!("!deck add {name}\n{DECK}"))
            .reply()
            .assert_says("Added 1");
    }
    let suggested = discord.suggestions(ALICE, "practice", "deck", "fri");
    assert_eq!(Vec::from_iter(suggested.iter().map(|choice| &choice["value"])), ["friday"]);
}

#[test]
fn a_log_is_found_in_a_forwarded_message() {
    let (discord, _host, _bot) = online();
    let log = discord.attach(crate::logs::game(3, 4, 2).xml);
    let forward = forward_of(&json!({ "attachments": [log] }));
    let summary = discord.say_in_reply_to(BOB, GENERAL, "!review", &forward).reply();
    assert!(summary.controls().any(|control| control["label"] == "Quiz these"), "{summary:?}");
}

#[test]
fn a_tenhou_link_is_downloaded_by_its_id_and_opens_its_seat() {
    const ID: &str = "2020010100gm-00a9-0000-0123abcd";
    let (discord, _host, _bot) = online();
    discord.world().tenhou_logs.insert(ID.to_owned(), crate::logs::game(3, 4, 2).xml);
    let review = |link: String| discord.say(BOB, GENERAL, &format!("!review {link}")).reply();
    let summary = review(format!("https://tenhou.net/3/?log={ID}&tw=2&x=1"));
    assert!(discord.click(ALICE, &summary, "Go through: ちえ").response().is_private);

    review(format!("https://tenhou.net.example/0/?log={ID}")).assert_says("open no other");
    review(format!("https://tenhou.net/0/?log={}", ID.replace("abcd", "ffff")))
        .assert_says("did not give");
    let asked = discord.world().requests(Route::TenhouLog);
    assert_eq!((asked.len(), asked[0].query.as_str()), (2, ID));
}
