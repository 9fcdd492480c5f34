//! Places that the bot is not in, reached through someone's own install.

use serde_json::json;

use crate::stand_in::*;
use crate::support::{Host, online, wait};

#[test]
fn commands_are_offered_to_guests_only_if_the_application_allows_that() {
    for (allows, installs, contexts) in
        [(false, json!([0]), json!([0, 1])), (true, json!([0, 1]), json!([0, 1, 2]))]
    {
        let discord = Discord::start();
        discord.world().application.allows_user_installs = allows;
        let host = Host::new(&discord);
        let _bot = host.serve();
        wait::until("the commands", || !discord.world().commands.is_empty());
        for command in &discord.world().commands {
            assert_eq!(
                (&command["integration_types"], &command["contexts"]),
                (&installs, &contexts)
            );
        }
    }
}

#[test]
fn nobody_manages_a_strangers_place_and_what_needs_a_member_gives_the_invite() {
    let (discord, _host, _bot) = online();
    for place in [GROUP_CHAT, ABROAD, BOTLESS] {
        for command in ["settings", "quiz start", "season close"] {
            discord
                .slash(OWNER, place, command, &[])
                .response()
                .assert_says("/oauth2/authorize?client_id=100&scope=bot");
        }
    }
    discord.slash(ALICE, DIRECT, "settings", &[("prefix", "?")]).response().assert_says("saved");
}

#[test]
fn a_challenge_is_answered_by_form_and_revealed_in_its_own_message() {
    let (discord, host, _bot) = online();
    let options = [("hand", "345m567p999s11s34p +2p riichi"), ("time", "5")];
    let question = discord.slash(ALICE, ABROAD, "challenge", &options).response();
    assert!(!question.is_private && question.shows_picture());
    discord.fill_in(BOB, &question, "Answer", "1300").response().assert_says("1300");
    let reveal = discord.wait_for_text(ABROAD, "✅ **Bob**");
    assert_eq!((reveal.id, discord.world().requests(Route::Post).len()), (question.id, 0));

    discord.slash(BOB, DIRECT, "stats", &[]).response().assert_says("100% (1/1)");
    discord.slash(BOB, ABROAD, "practice", &[]).response();
    let stored = format!(
        "{:?}",
        ["scopes", "players", "answers", "solos", "games"].map(|it| host.records(it))
    );
    assert!(
        [ABROAD.id, ABROAD.server.unwrap()].iter().all(|id| !stored.contains(&format!("\"{id}\""))),
        "{stored}"
    );
}

#[test]
fn a_form_in_a_friends_direct_message_is_still_a_guests() {
    let (discord, host, _bot) = online();
    let short_hand = discord.attach_picture(machi::draw_hand(&"2345678p".parse().unwrap()));
    let doubt =
        discord.slash_with(ALICE, FRIENDS_CHAT, "challenge", &[], Some(&short_hand)).response();
    let win = "345m567p999s11s34p +2p riichi";
    let question = discord.fill_in(ALICE, &doubt, "Check and pose", win).response();
    assert!(!question.is_private && question.shows_picture(), "{question:?}");
    discord.fill_in(BOB, &question, "Answer", "1300").response().assert_says("1300");

    assert_eq!(discord.world().requests(Route::Post).len(), 0);
    assert_eq!(host.records("answers").len(), 1);
    let stored = host.run(&["export"]).stdout;
    assert!(!stored.contains(&format!("\"{}\"", FRIENDS_CHAT.id)), "{stored}");
}

#[test]
fn a_guests_challenge_can_be_answered_after_the_bot_has_joined_the_server() {
    let (discord, host, _bot) = online();
    let options = [("hand", "345m567p999s11s34p +2p riichi"), ("time", "300")];
    let question = discord.slash(ALICE, BOTLESS, "challenge", &options).response();
    discord.say(ALICE, BOTLESS, "welcome, machi");
    discord.fill_in(BOB, &question, "Answer", "1300").response().assert_says("1300");
    assert_eq!(host.records("answers")[0]["scope_id"], BOB.id.to_string());
}

#[test]
fn doctor_prints_both_install_links() {
    let discord = Discord::start();
    let said = || format!("{:?}", Host::new(&discord).run(&["doctor"]).stdout);
    assert!(said().contains("scope=bot") && said().contains("once User Install is on"));
    discord.world().application.allows_user_installs = true;
    assert!(said().contains(
        "own account: https://discord.com/oauth2/authorize?client_id=100&integration_type=1"
    ));
}

#[test]
fn a_message_from_a_server_proves_that_the_bot_is_in_it() {
    let (discord, _host, _bot) = online();
    discord.say(ALICE, BOTLESS, "good evening");
    let board = discord.slash(ALICE, BOTLESS, "leaderboard", &[]).response();
    board.assert_says("Nobody is on it");
}
