use jiff::{SignedDuration, Timestamp};

use crate::id::{MessageId, SessionId, UserId};
use crate::mahjong::kinds;
use crate::quiz::{
    Answer, Ending, Event, Game, Level, Post, Puzzle, QuizOptions, Rejection, Step, Via, Wanted,
    deal,
};

const ANN: UserId = UserId(1);
const BEN: UserId = UserId(2);
const MESSAGE: MessageId = MessageId(9);

fn at(seconds: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_secs(seconds)
}

fn any_puzzle() -> Box<Puzzle> {
    Box::new(deal(Wanted::Level(Level::Easy), &[], &mut Game::dice(7, 1)))
}

fn started(rounds: u32) -> Game {
    let mut game = Game::new(
        SessionId(1),
        ANN,
        QuizOptions { level: Level::Easy, rounds, seconds: 40 },
        7,
        *any_puzzle(),
        at(0),
    );
    assert_eq!(game.step(Step::Resume, at(0)), Ok(vec![Event::Publish(Post::Question(1))]));
    game
}

fn answer(
    game: &mut Game,
    user: UserId,
    answer: Answer,
    via: Via,
    second: i64,
) -> Result<u32, Rejection> {
    game.step(Step::Answer { user, answer, via }, at(second))?;
    Ok(game.entries.last().unwrap().points)
}

fn answer_rightly(game: &mut Game, user: UserId, second: i64) -> Result<u32, Rejection> {
    answer(game, user, game.puzzle.key[0], Via::Private, second)
}

/// Ticks and confirms deliveries until `post` is delivered, and gives the second that happens.
fn run_until(game: &mut Game, post: Post) -> i64 {
    loop {
        let now = game.due().expect("the game ended first");
        let mut events = game.step(Step::Tick, now).unwrap();
        while let Some(event) = events.pop() {
            if event == Event::Deal {
                events.extend(game.step(Step::Dealt(game.round() + 1, any_puzzle()), now).unwrap());
            }
            let Event::Publish(sent) = event else { continue };
            events.extend(game.step(Step::Delivered(sent, MESSAGE), now).unwrap());
            if sent == post {
                return now.as_second();
            }
        }
    }
}

#[test]
fn the_clock_starts_on_delivery_and_the_last_answer_counts_with_its_time() {
    let mut game = started(1);
    assert_eq!(answer_rightly(&mut game, ANN, 5), Ok(1000), "it overtook the confirmation");
    game.step(Step::Delivered(Post::Question(1), MESSAGE), at(10)).unwrap();
    assert_eq!(answer(&mut game, BEN, Answer::Waits(kinds("1z")), Via::Private, 11), Ok(0));
    assert_eq!(answer_rightly(&mut game, BEN, 30), Ok(750));
    assert_eq!(answer_rightly(&mut game, BEN, 50), Err(Rejection::Closed));
    assert_eq!(run_until(&mut game, Post::Podium), 50);
    let standings: Vec<_> = game.standings.iter().map(|it| (it.user, it.points)).collect();
    assert_eq!((standings, game.due()), (vec![(ANN, 1000), (BEN, 750)], None));
}

#[test]
fn table_talk_replaces_a_typed_answer_but_not_a_private_one() {
    let mut game = started(1);
    answer_rightly(&mut game, ANN, 0).unwrap();
    assert_eq!(
        answer(&mut game, ANN, Answer::Waits(kinds("1z")), Via::Chat, 1),
        Err(Rejection::AnsweredPrivately)
    );
    assert!(answer(&mut game, ANN, Answer::Waits(kinds("1z")), Via::Command, 1).is_ok());
    assert!(answer(&mut game, ANN, Answer::Waits(kinds("2z")), Via::Chat, 1).is_ok());
}

#[test]
fn later_rounds_end_soon_after_the_regulars_have_answered() {
    let mut game = started(3);
    game.step(Step::Delivered(Post::Question(1), MESSAGE), at(0)).unwrap();
    answer_rightly(&mut game, ANN, 1).unwrap();
    answer_rightly(&mut game, BEN, 1).unwrap();
    assert_eq!(run_until(&mut game, Post::Reveal(1)), 40, "the first round runs its full time");

    let asked = run_until(&mut game, Post::Question(2));
    answer_rightly(&mut game, ANN, asked + 1).unwrap();
    assert_eq!(game.deadline(at(asked)), at(asked + 40));
    answer_rightly(&mut game, BEN, asked + 5).unwrap();
    assert_eq!(run_until(&mut game, Post::Reveal(2)), asked + 8);
}

#[test]
fn an_idle_game_ends_itself() {
    let mut game = started(50);
    run_until(&mut game, Post::Podium);
    assert_eq!((game.round(), game.ending), (2, Some(Ending::Idle)));
}

#[test]
fn a_game_that_can_never_be_delivered_is_scored_once_and_dropped() {
    let mut game = started(5);
    answer_rightly(&mut game, ANN, 0).unwrap();
    let mut scored = 0;
    while let Some(now) = game.due() {
        assert!(now < at(3600));
        scored +=
            game.step(Step::Tick, now).unwrap().iter().filter(|it| **it == Event::Scored).count();
    }
    assert_eq!((scored, game.ending), (1, Some(Ending::Outage)));
}

#[test]
fn a_question_that_arrives_after_a_skip_is_locked() {
    let mut game = started(2);
    assert_eq!(
        game.step(Step::Skip, at(0)),
        Ok(vec![Event::Scored, Event::Publish(Post::Reveal(1))])
    );
    assert_eq!(
        game.step(Step::Delivered(Post::Question(1), MESSAGE), at(1)),
        Ok(vec![Event::Lock(MESSAGE)])
    );
}
