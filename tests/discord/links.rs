//! The ways in which players name a game on Tenhou, and what comes of a download that fails.

use serde_json::json;

use crate::stand_in::*;
use crate::support::online;

const ID: &str = "2020010100gm-00a9-0000-0123abcd";
const SCRAMBLED: &str = "2020010100gm-00a9-0000-xec625a1762ac";

#[test]
fn every_way_to_name_a_game_downloads_it_by_its_plain_id() {
    let (discord, _host, _bot) = online();
    discord.world().tenhou_logs.insert(ID.to_owned(), crate::logs::game(3, 4, 1).xml);
    for (user, text) in [
        (ALICE, format!("https://tenhou.net/0/?L7447 https://tenhou.net/0/?log={ID}")),
        (ALICE, format!("tenhou.net/0/log/?{ID}")),
        (BOB, ID.to_owned()),
        (BOB, format!("https://tenhou.net/3/?log={SCRAMBLED}&tw=1")),
    ] {
        discord.say(user, GENERAL, &format!("!review {text}")).reply().assert_says("Game review");
    }
    let earlier = json!({ "content": format!("last night's game was {ID}") });
    discord.say_in_reply_to(BOB, GENERAL, "!review", &earlier).reply().assert_says("Game review");

    let asked = discord.world().requests(Route::TenhouLog);
    assert_eq!(Vec::from_iter(asked.iter().map(|request| request.query.as_str())), [ID; 5]);
}

#[test]
fn a_game_that_tenhou_does_not_give_is_logged_and_may_have_been_dropped() {
    let (discord, _host, bot) = online();
    let command = format!("!review {ID}");
    discord.world().inject(Route::TenhouLog, [Fault::ServerError]);
    discord.say(BOB, GENERAL, &command).reply().assert_says("may have dropped");
    bot.wait_for_log("a download was refused origin=Tenhou status=500");

    discord.say(BOB, GENERAL, &command).reply().assert_says("may have dropped");
    bot.wait_for_log("a page that is no log");
    assert!(!bot.log().contains(ID), "the log names a user's game");
}
