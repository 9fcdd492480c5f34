//! Every reply arrives once and in order, however requests fail and events repeat.

use std::time::Duration;

use crate::stand_in::*;
use crate::support::{Host, READING, SOLVE, online, quiz, wait};

/// Fails the first try at a reply, and gives the time until the second.
fn assert_posted_once_despite(fault: Fault) -> Duration {
    let discord = Discord::start();
    let host = Host::new(&discord).with_config("[discord]\nrequest_timeout = 2");
    let _bot = host.connect(&discord);
    discord.world().inject(Route::Post, [fault]);
    let command = discord.say(ALICE, GENERAL, SOLVE);

    let transcript = discord.transcript(GENERAL);
    assert_eq!(transcript.len(), 1);
    assert!(transcript[0].shows_picture() && transcript[0].quotes == Some(command.id));
    let tries = discord.world().requests(Route::Post);
    assert_eq!(tries[0].body, tries[1].body);
    tries[1].at - tries[0].at
}

#[test]
fn a_server_error_is_retried() {
    assert_posted_once_despite(Fault::ServerError);
}

#[test]
fn a_timeout_is_retried() {
    assert_posted_once_despite(Fault::Timeout);
}

#[test]
fn a_rate_limit_is_waited_out() {
    assert!(assert_posted_once_despite(Fault::RateLimit) >= Duration::from_secs(1));
}

#[test]
fn a_reply_that_got_through_before_a_server_error_is_not_posted_twice() {
    assert_posted_once_despite(Fault::ServerErrorAfterwards);
}

#[test]
fn a_reply_that_got_through_before_a_timeout_is_not_posted_twice() {
    assert_posted_once_despite(Fault::TimeoutAfterwards);
}

#[test]
fn a_nonce_cannot_be_taken_for_the_id_of_a_message() {
    let (discord, _host, _bot) = online();
    discord.say(ALICE, GENERAL, SOLVE).reply();
    let body = &discord.world().requests(Route::Post)[0].body;
    assert!(body["nonce"].as_str().unwrap().parse::<Id>().is_err(), "{}", body["nonce"]);
}

#[test]
fn a_response_to_an_interaction_is_retried_in_time() {
    let (discord, _host, _bot) = online();
    discord.world().inject(Route::Callback, [Fault::ServerError]);
    let response = discord.slash(ALICE, GENERAL, "machi", &[("hand", "1112224588899")]).response();
    assert!(response.assert_says(READING).shows_picture());
}

#[test]
fn later_replies_wait_for_one_that_is_being_retried() {
    let (discord, _host, _bot) = online();
    discord.world().inject(Route::Post, [Fault::ServerError; 2]);
    let commands = [SOLVE, "!help", "!shapes", SOLVE, "!help quiz"];
    let said = commands.map(|command| Some(discord.say(ALICE, GENERAL, command).id));

    let answered = Vec::from_iter(discord.transcript(GENERAL).iter().map(|reply| reply.quotes));
    assert_eq!(answered, said);
}

#[test]
fn a_channel_that_is_held_up_does_not_hold_up_another() {
    let discord = Discord::start();
    let host = Host::new(&discord).with_config("[discord]\nrequest_timeout = 60");
    let _bot = host.connect(&discord);
    discord.world().inject(Route::Post, [Fault::Timeout]);
    discord.say(ALICE, LOUNGE, SOLVE);
    wait::until("the first try", || !discord.world().requests(Route::Post).is_empty());

    discord.say(BOB, GENERAL, SOLVE).reply();
    assert_eq!(discord.world().messages.len(), 1);
}

#[test]
fn a_message_that_is_delivered_twice_acts_once() {
    let (discord, _host, _bot) = online();
    discord.say(ALICE, GENERAL, SOLVE);
    discord.world().gateway.repeat("MESSAGE_CREATE");
    discord.transcript(GENERAL);

    // A second reply would hide behind its nonce, or come as an edit, so count the requests.
    let world = discord.world();
    assert_eq!(world.requests(Route::Post).len(), 2, "the reply, and that to the sentinel");
    assert!(world.requests(Route::Edit).is_empty());
}

#[test]
fn an_interaction_that_is_delivered_twice_acts_once() {
    let (discord, _host, _bot) = online();
    discord.slash(ALICE, GENERAL, "quiz start", &[]).response();
    discord.world().gateway.repeat("INTERACTION_CREATE");
    discord.wait_for_text(GENERAL, quiz::QUESTION);

    discord.slash(ALICE, GENERAL, "machi", &[("hand", "1112z")]).response();
    assert_eq!(discord.world().requests(Route::Callback).len(), 2);
}

#[test]
fn a_failed_registration_is_retried_while_typed_commands_work() {
    let discord = Discord::start();
    // As many as one request is tried, so that the registration as a whole fails.
    discord.world().inject(Route::Register, [Fault::ServerError; 4]);
    let host = Host::new(&discord);
    let bot = host.connect(&discord);

    discord.say(ALICE, GENERAL, SOLVE).reply();
    bot.wait_for_log("slash commands are not registered");
    discord.slash(ALICE, GENERAL, "help", &[]).response();
    assert_eq!(discord.world().requests(Route::Register).len(), 5);
}
