//! What the bot does with fewer permissions than it asked for, and whom it obeys.

use serenity::model::Permissions;

use crate::stand_in::*;
use crate::support::{READING, SOLVE, online, quiz};

/// The reply to a hand in a channel where the bot is known to lack `denied`.
fn reply_without(denied: Permissions) -> Message {
    let (discord, _host, _bot) = online();
    discord.world().deny(GENERAL, denied);
    discord.say(ALICE, GENERAL, SOLVE);
    discord.wait_for_text(GENERAL, READING)
}

#[test]
fn without_embeds_the_reply_is_text_with_the_picture_attached() {
    let reply = reply_without(Permissions::EMBED_LINKS);
    assert!(reply.embeds.is_empty() && reply.picture.is_some());
}

#[test]
fn without_attachments_the_embed_has_no_picture() {
    let reply = reply_without(Permissions::ATTACH_FILES);
    assert!(reply.picture.is_none() && reply.embeds[0]["image"].is_null());
}

#[test]
fn without_history_the_reply_quotes_nothing() {
    let reply = reply_without(Permissions::READ_MESSAGE_HISTORY);
    assert!(reply.quotes.is_none() && reply.shows_picture());
}

#[test]
fn a_thread_goes_by_the_permissions_of_its_parent() {
    let (discord, _host, _bot) = online();
    discord.world().deny(GENERAL, Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS);
    assert!(discord.say(ALICE, THREAD, SOLVE).reply().assert_says(READING).embeds.is_empty());
}

#[test]
fn a_reply_that_is_refused_is_sent_again_with_less() {
    let (discord, _host, _bot) = online();
    let denied = Permissions::ATTACH_FILES | Permissions::READ_MESSAGE_HISTORY;
    discord.world().deny_unannounced(GENERAL, denied);
    discord.say(ALICE, GENERAL, SOLVE);

    discord.wait_for_text(GENERAL, READING);
    assert_eq!(
        discord.world().take_refusals(),
        [(Route::Post, Refusal::MissingPermissions), (Route::Post, Refusal::CannotReadHistory)]
    );
}

#[test]
fn without_reactions_a_typed_answer_gets_a_written_receipt() {
    let (discord, _host, _bot) = online();
    discord.world().deny(GENERAL, Permissions::ADD_REACTIONS);
    quiz::start(&discord);
    let receipt = discord.say(BOB, GENERAL, "!a ||147||").reply();
    assert!(
        !receipt.assert_says("Got it").text().contains(char::is_numeric),
        "it shows the answer"
    );
}

#[test]
fn a_quiz_does_not_start_where_the_bot_may_not_post() {
    let (discord, host, _bot) = online();
    discord.world().deny(GENERAL, Permissions::SEND_MESSAGES);
    discord.say(ALICE, GENERAL, "!quiz");
    discord.slash(BOB, GENERAL, "quiz start", &[]).response().assert_says("may not post");

    discord.transcript(LOUNGE);
    assert!(host.records("games").is_empty());
}

#[test]
fn a_moderator_may_stop_a_quiz_and_a_member_may_not() {
    let (discord, _host, _bot) = online();
    quiz::start(&discord);

    discord.say(BOB, GENERAL, "!quiz stop").reply().assert_says("host or a moderator");
    discord.slash(BOB, GENERAL, "quiz stop", &[]).response().assert_says("host or a moderator");

    discord.say(MODERATOR, GENERAL, "!quiz stop");
    discord.wait_for_text(GENERAL, quiz::PODIUM).assert_says("The game was stopped");
}

#[test]
fn a_game_ends_when_the_bot_may_no_longer_post_and_a_new_one_can_start_later() {
    let (discord, host, _bot) = online();
    let first = quiz::start(&discord);
    discord.world().deny_unannounced(GENERAL, Permissions::SEND_MESSAGES);
    discord.say(ALICE, GENERAL, "!quiz skip");

    quiz::wait_until_over(&host);
    let mut refusals = discord.world().take_refusals();
    refusals.dedup();
    assert_eq!(refusals, [(Route::Post, Refusal::MissingPermissions)]);

    discord.world().deny(GENERAL, Permissions::empty());
    discord.say(BOB, GENERAL, "!quiz");
    discord.wait_for_message("a new question", |it| {
        it.id != first.id && it.text().contains(quiz::QUESTION)
    });
}

#[test]
fn a_game_that_is_known_to_be_silenced_ends_without_a_refused_request() {
    let (discord, host, _bot) = online();
    quiz::start(&discord);
    discord.world().deny(GENERAL, Permissions::SEND_MESSAGES);
    discord.slash(ALICE, GENERAL, "quiz skip", &[]).response();
    quiz::wait_until_over(&host);
}

#[test]
fn a_game_ends_with_its_channel_and_keeps_its_answers() {
    let (discord, host, _bot) = online();
    let question = quiz::start(&discord);
    discord.pick(BOB, &question, &quiz::right_picks(&question)).response();
    // With the count shown, no edit is on its way that the deletion could overtake.
    discord.wait_for_text(GENERAL, "1 answered");
    discord.world().delete_channel(GENERAL);

    quiz::wait_until_over(&host);
    assert_eq!(host.records("answers").len(), 1);
    discord.say(ALICE, LOUNGE, "!quiz");
    discord.wait_for_text(LOUNGE, quiz::QUESTION);
}

#[test]
fn a_slash_reply_keeps_its_embed_and_picture_without_those_permissions() {
    let (discord, _host, _bot) = online();
    discord.world().deny(GENERAL, Permissions::EMBED_LINKS | Permissions::ATTACH_FILES);
    let response = discord.slash(ALICE, GENERAL, "machi", &[("hand", "1112224588899")]).response();
    assert!(response.shows_picture());
}

#[test]
fn only_the_hosting_role_starts_games_and_that_may_be_everyones() {
    let (discord, _host, _bot) = online();
    discord.slash(MODERATOR, GENERAL, "quiz limits", &[("hosts", "<@&301>")]).response();
    discord.say(BOB, GENERAL, "!quiz").reply().assert_says("started by <@&301>");
    discord.slash(BOB, GENERAL, "quiz start", &[]).response().assert_says("started by");
    discord.slash(OWNER, GENERAL, "settings", &[("hosts", &format!("<@&{SERVER}>"))]).response();
    discord.slash(BOB, GENERAL, "quiz start", &[]).response().assert_says("Here it comes");
}
