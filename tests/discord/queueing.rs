//! What goes first when there is more to send than Discord takes, and how much is in flight.

use serenity::model::Permissions;

use crate::stand_in::*;
use crate::support::{Host, Process, quiz, wait};

/// More than may be in flight.
const CROWD: usize = 200;

/// A bot that gives up on no request while a test holds it.
fn patient_bot(discord: &Discord) -> (Host, Process) {
    let host = Host::new(discord).with_config("[discord]\nrequest_timeout = 60");
    let bot = host.connect(discord);
    (host, bot)
}

/// Leaves a reply hanging in the general channel, so that all that follows has to queue.
fn jam(discord: &Discord) {
    discord.world().traffic.holding = Some("/channels/201/messages");
    discord.say(User::stranger(), GENERAL, "!help");
    wait::until("a request to be held", || discord.world().traffic.held > 0);
}

/// Waits until the bot has dealt with all that has been said so far.
fn catch_up(discord: &Discord) {
    discord.say(User::stranger(), LOUNGE, "!help").reply();
}

fn is_receipt(message: &Message) -> bool {
    message.text().contains("Got it")
}

#[test]
fn a_game_goes_before_receipts_and_those_before_a_full_queue_of_replies() {
    let discord = Discord::start();
    let (host, bot) = patient_bot(&discord);
    discord.world().deny(GENERAL, Permissions::ADD_REACTIONS);
    quiz::start(&discord);
    quiz::wait_until_open(&host);
    jam(&discord);
    for _ in 0..CROWD {
        discord.say(User::stranger(), GENERAL, "!help");
    }
    bot.wait_for_log("a message was dropped");
    discord.say(BOB, GENERAL, "!a 1z");
    discord.say(ALICE, GENERAL, "!quiz skip");
    catch_up(&discord);
    discord.world().traffic.holding = None;

    let sent = wait::for_some("five messages", || {
        let world = discord.world();
        let sent = world.messages.iter().filter(|it| it.channel == GENERAL).cloned();
        Some(Vec::from_iter(sent)).filter(|sent| sent.len() >= 5)
    });
    // After the question and the reply that was already on its way.
    sent[2].assert_says("❌ **Bob**");
    assert!(is_receipt(&sent[3]) || sent[3].text().contains(quiz::PODIUM) && is_receipt(&sent[4]));
}

#[test]
fn written_receipts_that_wait_together_become_one_that_only_names_the_players() {
    let discord = Discord::start();
    let (host, _bot) = patient_bot(&discord);
    discord.world().deny(GENERAL, Permissions::ADD_REACTIONS);
    quiz::start(&discord);
    quiz::wait_until_open(&host);
    jam(&discord);
    let answers = [BOB, DANA, BOB, CHIE].map(|player| discord.say(player, GENERAL, "!a ||147||"));
    catch_up(&discord);
    discord.world().traffic.holding = None;

    let receipts = || Vec::from_iter(discord.transcript(GENERAL).into_iter().filter(is_receipt));
    let [merged] = &receipts()[..] else { panic!("there is not exactly one receipt") };
    merged.assert_says("Got it, **Bob**, **Dana**, **Chie**.");
    assert!(!merged.text().contains(char::is_numeric), "it shows an answer");
    assert!(merged.may_ping.is_empty() && merged.quotes.is_none());

    answers[0].edit("!a ||258||");
    answers[0].reply().assert_says("Got it, **Bob**.");
    assert_eq!(receipts()[0].text(), merged.text(), "an edit takes no one else's receipt away");
}

#[test]
fn answers_that_outrun_their_reactions_get_a_written_receipt() {
    let discord = Discord::start();
    let (host, _bot) = patient_bot(&discord);
    quiz::start(&discord);
    quiz::wait_until_open(&host);
    discord.world().traffic.holding = Some("/reactions/");
    for _ in 0..70 {
        discord.say(User::stranger(), GENERAL, "!a 147");
    }
    discord.wait_for_message("a written receipt", is_receipt);
}

#[test]
fn only_so_many_channels_are_sent_to_at_once_and_interactions_pass_them() {
    let discord = Discord::start();
    let (_host, _bot) = patient_bot(&discord);
    let channels = discord.world().join_servers(CROWD);
    discord.world().traffic.holding = Some("/channels/");
    let said =
        Vec::from_iter(channels.iter().map(|&it| discord.say(User::stranger(), it, "!help")));
    wait::until("requests to be held", || discord.world().traffic.held >= 32);

    discord.slash(ALICE, GENERAL, "help", &[]).response();
    assert_eq!(discord.world().traffic.held, 32);
    discord.world().traffic.holding = None;
    for command in said {
        command.reply();
    }
}

#[test]
fn only_so_many_interactions_are_responded_to_at_once_and_channels_pass_them() {
    let discord = Discord::start();
    let (_host, _bot) = patient_bot(&discord);
    discord.world().traffic.holding = Some("/interactions/");
    for _ in 0..CROWD {
        discord.slash(User::stranger(), GENERAL, "help", &[]);
    }
    wait::until("requests to be held", || discord.world().traffic.held >= 64);

    catch_up(&discord);
    assert_eq!(discord.world().traffic.held, 64);
}

#[test]
fn a_picture_that_has_to_wait_for_others_is_deferred() {
    let discord = Discord::start();
    let (_host, _bot) = patient_bot(&discord);
    discord.world().inject(Route::Callback, [Fault::TimeoutAfterwards; 32]);
    let solve = || discord.slash(User::stranger(), GENERAL, "machi", &[("hand", "1112z")]);
    for _ in 0..32 {
        solve().response();
    }
    solve();
    let next =
        wait::for_some("a callback", || discord.world().requests(Route::Callback).get(32).cloned());
    assert_eq!(next.body["type"], 5, "it is no deferral");
}

#[test]
fn channels_that_wait_out_a_rate_limit_do_not_hold_up_another() {
    let discord = Discord::start();
    let (_host, _bot) = patient_bot(&discord);
    let channels = discord.world().join_servers(CROWD);
    for channel in channels {
        discord.world().traffic.exhaust(channel);
        discord.say(User::stranger(), channel, "!help");
        discord.say(User::stranger(), channel, "!help");
    }
    wait::until("every first reply", || discord.world().messages.len() == CROWD);

    catch_up(&discord);
    assert_eq!(discord.world().messages.len(), CROWD + 1, "no second reply went out");
}
