//! The commands for whoever hosts the bot: `doctor`, `health` and `backup`.

use crate::stand_in::*;
use crate::support::{Host, SOLVE, online, quiz, wait};

/// Asserts that the doctor finds exactly one thing wrong, and gives a fix for it.
#[track_caller]
fn assert_diagnosis(host: &Host, fact: &str, fix: &str) {
    let exit = host.run(&["doctor"]);
    assert_eq!(exit.status, Some(1), "{exit:?}");
    let failures: Vec<_> = exit.stdout.split("FAIL").skip(1).collect();
    assert!(matches!(failures[..], [it] if it.contains(fact) && it.contains(fix)), "{exit:?}");
}

#[test]
fn doctor_passes_a_sound_set_up_without_logging_in() {
    let discord = Discord::start();
    let exit = Host::new(&discord).run(&["doctor"]);

    assert_eq!(exit.status, Some(0), "{exit:?}");
    assert!(exit.stdout.contains("The token belongs to Test bot"), "{exit:?}");
    assert!(exit.stdout.contains(&format!("authorize?client_id={APPLICATION}&")), "{exit:?}");
    assert!(!exit.stdout.contains(TOKEN));
    assert!(exit.stdout.contains("The gateway answers"), "{exit:?}");
    assert!(discord.world().gateway.logins.is_empty());
}

#[test]
fn doctor_finds_a_bad_token() {
    let discord = Discord::start();
    let host = Host::new(&discord).with_variable("DISCORD_TOKEN", "mistyped");
    assert_diagnosis(&host, "does not accept the token", "Reset Token");
    assert_eq!(discord.world().take_refusals(), [(Route::Application, Refusal::BadToken)]);
}

#[test]
fn doctor_finds_the_intent_switched_off() {
    let discord = Discord::start();
    discord.world().application.has_message_content = false;
    assert_diagnosis(&Host::new(&discord), "intent is off", "Privileged Gateway Intents");
}

#[test]
fn doctor_finds_an_interactions_endpoint() {
    let discord = Discord::start();
    discord.world().application.interactions_endpoint = Some("https://example.invalid/hook");
    assert_diagnosis(&Host::new(&discord), "Interactions Endpoint URL is set", "Clear it");
}

#[test]
fn doctor_finds_default_install_settings_without_the_bot() {
    let discord = Discord::start();
    discord.world().application.default_scopes = &["applications.commands"];
    assert_diagnosis(&Host::new(&discord), "lack the `bot` scope", "under Guild Install");
}

#[test]
fn doctor_finds_few_logins_left() {
    let discord = Discord::start();
    discord.world().gateway.logins_left = 5;
    assert_diagnosis(&Host::new(&discord), "5 of today's 1000 logins", "in 720 minutes");
}

#[test]
fn doctor_reports_a_long_rate_limit_without_waiting_for_it() {
    for route in [Route::Application, Route::Gateway, Route::Commands] {
        let discord = Discord::start();
        discord.world().inject(route, [Fault::RateLimitFor(3600)]);
        assert_diagnosis(&Host::new(&discord), "wait 3600 s", "Wait that long");
        assert_eq!(discord.world().requests(route).len(), 1);
    }
}

#[test]
fn doctor_finishes_when_nothing_answers() {
    let discord = Discord::start();
    discord.world().gateway.door = Door::Stuck;
    discord.world().inject(Route::Commands, [Fault::Timeout; 4]);
    let exit = Host::new(&discord).with_config("[discord]\nrequest_timeout = 2").run(&["doctor"]);

    assert_eq!(exit.status, Some(1));
    assert_eq!(exit.stdout.matches("cannot be reached: no answer in").count(), 2, "{exit:?}");
}

#[test]
fn an_untrusted_gateway_is_named_by_doctor_and_in_the_log() {
    const CAUSE: &str = "cannot be reached: invalid peer certificate";
    let discord = Discord::start();
    discord.world().gateway.door = Door::Untrusted;
    let host = Host::new(&discord);

    assert_diagnosis(&host, CAUSE, "ignores HTTPS_PROXY and SSL_CERT_FILE");
    host.serve().wait_for_log(CAUSE);
}

#[test]
fn a_refused_command_list_is_found_by_doctor_and_explained_in_the_log() {
    let discord = Discord::start();
    discord.world().inject(Route::Register, [Fault::InvalidField; 10]);
    let host = Host::new(&discord);
    let bot = host.connect(&discord);

    bot.wait_for_log("400 (code 50035) at 3.description (BASE_TYPE_BAD_LENGTH)");
    assert!(!bot.log().contains("is too long"), "Discord's wording may quote chat");
    assert_diagnosis(&host, "missing at Discord", "its log says why");
}

#[test]
fn doctor_compares_the_registered_commands_with_its_own() {
    let (discord, host, _bot) = online();
    wait::until("the commands", || !discord.world().commands.is_empty());
    let exit = host.run(&["doctor"]);
    assert!(exit.stdout.contains("The slash commands are registered"), "{exit:?}");

    for quiz in discord.world().commands.iter_mut().filter(|it| it["name"] == "quiz") {
        quiz["options"][0]["options"][0]["name"] = "former".into();
    }
    assert_diagnosis(&host, "out of date: quiz.", "Restart the bot");
}

#[test]
fn empty_variables_count_as_unset_since_compose_passes_them_so() {
    let discord = Discord::start();
    let host = Host::new(&discord).with_variable("MACHI_CONFIG", "").with_variable("NO_PROXY", "");
    assert_eq!(host.run(&["doctor"]).status, Some(0));
}

#[test]
fn health_follows_the_bot_and_its_connection() {
    let discord = Discord::start();
    let host = Host::new(&discord);
    let reports = |status, text: &str| {
        let exit = host.run(&["health"]);
        exit.status == Some(status) && (exit.stdout + &exit.stderr).contains(text)
    };
    assert!(reports(1, "no bot is running"));

    let bot = host.connect(&discord);
    wait::until("good health", || reports(0, "is connected"));

    discord.world().gateway.door = Door::Shut;
    discord.world().gateway.disrupt(Disruption::CutSocket);
    wait::until("bad health", || reports(1, "is not connected"));

    discord.world().gateway.door = Door::Open;
    wait::until("good health again", || reports(0, "is connected"));

    bot.kill();
    assert!(reports(1, "no bot is running"));
}

#[test]
fn a_second_bot_on_one_data_folder_is_refused() {
    let (discord, host, _bot) = online();
    wait::until("good health", || host.run(&["health"]).status == Some(0));
    let second = host.run(&["serve"]);

    assert_eq!(second.status, Some(1));
    assert!(second.stderr.contains("another `machi serve` is already using"), "{second:?}");
    assert_eq!(discord.world().gateway.logins.len(), 1);
    assert_eq!(host.run(&["health"]).status, Some(0));
    discord.say(ALICE, GENERAL, SOLVE).reply();
}

#[test]
fn a_backup_taken_while_serving_restores_the_leaderboard() {
    let (discord, host, bot) = online();
    let question = quiz::start(&discord);
    discord.pick(BOB, &question, &quiz::right_picks(&question)).response();
    quiz::finish(&discord);
    let leaderboard = || discord.say(ALICE, GENERAL, "!leaderboard").reply();
    let before = leaderboard().assert_says(BOB.name).text();

    let new_host = Host::new(&discord);
    let exit = host.run(&["backup", new_host.database().to_str().unwrap()]);
    assert_eq!(exit.status, Some(0), "{exit:?}");
    bot.kill();

    let _bot = new_host.connect(&discord);
    assert_eq!(leaderboard().text(), before);
}
