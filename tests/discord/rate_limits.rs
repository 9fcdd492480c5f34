//! A wait that Discord asks for is kept, and a long one is told to the host.

use std::time::Duration;

use crate::stand_in::*;
use crate::support::{Host, SOLVE, online, wait};

#[test]
fn a_long_wait_while_starting_is_logged_and_kept() {
    let starts = [Route::Application, Route::Gateway, Route::Register].map(|route| {
        let discord = Discord::start();
        discord.world().inject(route, [Fault::RateLimitFor(7)]);
        let host = Host::new(&discord);
        (route, host.serve(), host, discord)
    });
    for (route, bot, _host, discord) in &starts {
        bot.wait_for_log("Discord asks the bot to wait 7 s");
        wait::until("a second try", || discord.world().requests(*route).len() > 1);
        let tries = discord.world().requests(*route);
        assert!(tries[1].at - tries[0].at >= Duration::from_secs(7), "{route:?}");
    }
}

#[test]
fn a_long_wait_in_one_channel_is_logged_and_holds_up_no_other() {
    let (discord, _host, bot) = online();
    discord.world().inject(Route::Post, [Fault::RateLimitFor(3600)]);
    discord.say(ALICE, GENERAL, SOLVE);
    bot.wait_for_log("rate limit holds a request for 3600 s");
    discord.say(BOB, LOUNGE, SOLVE).reply();
}

#[test]
fn a_global_wait_holds_every_channel_but_no_interaction() {
    let (discord, _host, bot) = online();
    discord.world().inject(Route::Post, [Fault::GlobalRateLimitFor(7)]);
    discord.say(ALICE, GENERAL, SOLVE);
    bot.wait_for_log("rate limit holds every message for 7 s");

    let elsewhere = discord.say(BOB, LOUNGE, SOLVE);
    discord.slash(DANA, LOUNGE, "help", &[]).response();
    elsewhere.reply();
    let posts = discord.world().requests(Route::Post);
    assert!(posts[1].at - posts[0].at >= Duration::from_secs(7));
}
