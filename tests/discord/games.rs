//! Quizzes, challenges and practice, played through Discord's controls.

use crate::stand_in::*;
use crate::support::quiz::{self, PODIUM, QUESTION, RECEIPT};
use crate::support::wait;
use crate::support::{Host, online};

#[test]
fn a_quiz_takes_answers_by_menu_by_slash_command_and_by_typing() {
    let (discord, _host, _bot) = online();
    let question = quiz::start(&discord);
    let answer = quiz::right_answer(&question);

    let by_menu = discord.pick(ALICE, &question, &quiz::right_picks(&question)).response();
    let by_slash = discord.slash(BOB, GENERAL, "answer", &[("tiles", &answer)]).response();
    for receipt in [by_menu, by_slash] {
        assert!(receipt.assert_says(RECEIPT).is_private);
    }
    discord.say(CHIE, GENERAL, &format!("!a {answer}")).wait_for_reaction();
    // No hand of one suit waits on an honour.
    discord.say(DANA, GENERAL, "1z").wait_for_reaction();
    assert_eq!(discord.transcript(GENERAL).len(), 1, "only the question is public");

    let podium = quiz::finish(&discord);
    for (player, right) in [(ALICE, 1), (BOB, 1), (CHIE, 1), (DANA, 0)] {
        quiz::assert_scored(&podium, player.name, right);
    }
}

#[test]
fn a_hand_of_three_suits_is_answered_in_a_form() {
    let (discord, _host, _bot) = online();
    discord.slash(ALICE, GENERAL, "challenge", &[("hand", "23m456p789s11122z")]).response();
    let question = discord.wait_for_text(GENERAL, QUESTION);

    let receipt = discord.fill_in(BOB, &question, "Answer", "14m").response();
    assert!(receipt.assert_says(RECEIPT).is_private);

    discord.slash(ALICE, GENERAL, "quiz skip", &[]).response();
    let reveal = discord.wait_for_text(GENERAL, "✅ **Bob**");
    let explanation = discord.click(BOB, &reveal, "Explain my answer").response();
    assert!(explanation.assert_says("Right").is_private);
}

#[test]
fn a_question_keeps_its_picture_while_it_counts_answers_and_when_it_is_locked() {
    let (discord, _host, _bot) = online();
    let question = quiz::start(&discord);
    let disabled = |it: &Message| Vec::from_iter(it.controls().map(|it| it["disabled"] == true));
    assert!(question.assert_says("0 answered").shows_picture());

    discord.say(BOB, GENERAL, "!a noten");
    let counted = discord.wait_for_text(GENERAL, "1 answered");
    assert_eq!(disabled(&counted), [false]);

    quiz::finish(&discord);
    let locked = discord.wait_for_text(GENERAL, "closed");
    assert_eq!(disabled(&locked), [true]);

    for edited in [counted, locked] {
        assert_eq!(edited.id, question.id);
        assert!(edited.shows_picture() && edited.picture == question.picture);
    }
}

#[test]
fn a_quiz_moves_through_its_rounds_to_the_podium() {
    let (discord, _host, _bot) = online();
    discord.slash(ALICE, GENERAL, "quiz start", &[("rounds", "2"), ("time", "300")]).response();
    let first = discord.wait_for_text(GENERAL, "Round 1 of 2");
    discord.pick(BOB, &first, &quiz::right_picks(&first)).response();
    discord.say(ALICE, GENERAL, "!quiz skip");

    // From here on the bot's own timers do it all: the pause, then the early end of the round.
    let second = discord.wait_for_text(GENERAL, "Round 2 of 2");
    discord.pick(BOB, &first, &quiz::right_picks(&first)).response().assert_says("Too late");
    discord.pick(BOB, &second, &quiz::right_picks(&second)).response();
    let podium = discord.wait_for_text(GENERAL, PODIUM);
    podium.assert_says("🥇 **Bob**").assert_says("2/2 right");

    discord.click(DANA, &podium, "Leaderboard").response().assert_says("Bob");
}

#[test]
fn practice_stays_in_one_private_message() {
    let (discord, _host, _bot) = online();
    // A hand with a shape is ready, so the result has waits to add to the picture.
    let focus = [("shape", "sanmenchan"), ("level", "normal")];
    let question = discord.slash(ALICE, GENERAL, "practice", &focus).response();
    assert!(question.is_private && question.shows_picture());

    let result = discord.pick(ALICE, &question, &quiz::right_picks(&question)).response();
    assert_eq!(result.assert_says("Right").id, question.id);
    assert!(result.shows_picture() && result.picture != question.picture);

    let next = discord.click(ALICE, &result, "Next").response();
    assert_eq!(next.assert_says(QUESTION).id, question.id);
    assert!(discord.transcript(GENERAL).is_empty());
}

#[test]
fn a_control_of_a_finished_game_offers_a_new_one() {
    let (discord, host, _bot) = online();
    let question = quiz::start(&discord);
    quiz::finish(&discord);
    quiz::wait_until_over(&host);

    let offer = discord.pick(BOB, &question, &quiz::right_picks(&question)).response();
    assert!(offer.assert_says("That one is over").is_private);
    discord.click(BOB, &offer, "Start a quiz").response();
    discord.wait_for_text(GENERAL, "Round 1 of 5");
}

#[test]
fn an_acknowledged_answer_survives_a_kill_and_scores_once() {
    let (discord, host, bot) = online();
    let question = quiz::start(&discord);
    let picks = quiz::right_picks(&question);
    discord.pick(BOB, &question, &picks).response().assert_says(RECEIPT);
    bot.kill();

    let _bot = host.connect(&discord);
    discord.pick(DANA, &question, &picks).response().assert_says(RECEIPT);
    let podium = quiz::finish(&discord);
    quiz::assert_scored(&podium, BOB.name, 1);
    quiz::assert_scored(&podium, DANA.name, 1);

    assert_eq!(host.records("answers").len(), 2);
    assert!(host.records("players").iter().all(|player| player["answered"].as_u64() <= Some(1)));
    assert_eq!(discord.transcript(GENERAL).len(), 3, "a question, a reveal and a podium");
}

#[test]
fn the_echo_of_a_question_opens_it_and_a_kill_does_not_ask_it_twice() {
    let discord = Discord::start();
    let host = Host::new(&discord).with_config("[discord]\nrequest_timeout = 60");
    let bot = host.connect(&discord);
    discord.world().inject(Route::Post, [Fault::TimeoutAfterwards]);
    let question = quiz::start(&discord);
    discord
        .pick(BOB, &question, &quiz::right_picks(&question))
        .response()
        .assert_says(quiz::RECEIPT);
    bot.kill();

    let _bot = host.connect(&discord);
    assert_eq!(discord.transcript(GENERAL).len(), 1);
}

#[test]
fn a_question_that_failed_takes_no_answer_and_is_soon_asked_again() {
    let (discord, host, _bot) = online();
    discord.world().inject(Route::Post, [Fault::ServerError; 4]);
    discord.slash(ALICE, GENERAL, "quiz start", &[]).response();
    let early = discord.slash(BOB, GENERAL, "answer", &[("tiles", "147")]).response();
    early.assert_says("not showing yet");
    discord.wait_for_text(GENERAL, "0 answered");
    assert!(host.records("answers").is_empty());
}

#[test]
fn the_daily_post_is_set_up_once_and_opens_a_private_hand() {
    let (discord, host, bot) = online();
    let saved = discord.slash(OWNER, GENERAL, "settings", &[("daily", "0")]).response();
    saved.assert_says(&format!("0:00 in <#{}>", GENERAL.id));

    // A start checks for posts at once, which saves waiting for the next minute.
    bot.kill();
    let _bot = host.connect(&discord);
    let card = discord.wait_for_text(GENERAL, "One hard hand for the whole server");
    let question = discord.click(BOB, &card, "Try today's hand").response();
    assert!(question.is_private && question.shows_picture());
    discord.pick(BOB, &question, &quiz::right_picks(&question)).response().assert_says("🟩");
    wait::until("the post to be noted", || host.records("dailies")[0]["posted"] == true);
}
