use jiff::{SignedDuration, Timestamp};

use super::deal;
use crate::id::{MessageId, SessionId, UserId};
use crate::mahjong::kinds;
use crate::quiz::{
    Answer, Ending, Event, Game, Level, Pace, Post, Puzzle, QuizOptions, Rejection, Source, Step,
    Submission, Topic, Via, Wanted,
};

const ANN: UserId = UserId(1);
const BEN: UserId = UserId(2);
const MESSAGE: MessageId = MessageId(9);

fn at(seconds: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_secs(seconds)
}

fn any_puzzle() -> Box<Puzzle> {
    Box::new(deal(Wanted::Level(Topic::Waits, Level::Easy), &[], &mut Game::dice(7, 1)))
}

fn showing(rounds: u32) -> Game {
    let mut game = started(rounds);
    game.step(Step::Delivered(Post::Question(1), MESSAGE), at(0)).unwrap();
    game
}

fn started(rounds: u32) -> Game {
    let mut game = Game::new(
        SessionId(1),
        ANN,
        QuizOptions {
            level: Level::Easy,
            rounds,
            seconds: 40,
            closes_early: true,
            pace: Pace::Auto,
        },
        Source::default(),
        7,
        *any_puzzle(),
        at(0),
    );
    assert_eq!(game.step(Step::Restart, at(0)), Ok(vec![Event::Publish(Post::Question(1))]));
    game
}

fn answer(
    game: &mut Game,
    user: UserId,
    answer: Answer,
    via: Via,
    second: i64,
) -> Result<u32, Rejection> {
    game.step(
        Step::Answer(Submission {
            user,
            answer,
            via,
            received_at: at(second),
            is_for_earlier: false,
        }),
        at(second),
    )?;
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
                if let Some(Event::Publish(lock @ Post::Lock(_))) = events.pop() {
                    game.step(Step::Delivered(lock, MESSAGE), now).unwrap();
                }
                return now.as_second();
            }
        }
    }
}

#[test]
fn the_clock_starts_on_delivery_and_the_last_answer_counts_with_its_time() {
    let mut game = started(1);
    assert_eq!(answer_rightly(&mut game, ANN, 5), Err(Rejection::NotAsked));
    game.step(Step::Delivered(Post::Question(1), MESSAGE), at(10)).unwrap();
    assert_eq!(answer_rightly(&mut game, ANN, 10), Ok(1000));
    assert_eq!(answer(&mut game, BEN, Answer::Waits(kinds("1z")), Via::Private, 11), Ok(0));
    assert_eq!(answer_rightly(&mut game, BEN, 30), Ok(750));
    assert_eq!(answer_rightly(&mut game, BEN, 50), Err(Rejection::Late));
    assert_eq!(run_until(&mut game, Post::Podium), 50);
    let standings: Vec<_> = game.standings.iter().map(|it| (it.user, it.points)).collect();
    assert_eq!((standings, game.due()), (vec![(ANN, 1000), (BEN, 750)], None));
}

#[test]
fn table_talk_replaces_only_table_talk() {
    let mut game = showing(1);
    let mut say = |via| answer(&mut game, ANN, Answer::Waits(kinds("1z")), via, 1).err();
    let rejections =
        [Via::Chat, Via::Chat, Via::Command, Via::Chat, Via::Private, Via::Chat].map(&mut say);
    let talk = Some(Rejection::TableTalk);
    assert_eq!(rejections, [None, None, None, talk, None, talk]);
}

#[test]
fn a_player_who_was_too_slow_is_waited_for_three_rounds_more() {
    let mut game = showing(9);
    answer_rightly(&mut game, ANN, 1).unwrap();
    run_until(&mut game, Post::Reveal(1));
    assert_eq!(answer_rightly(&mut game, BEN, 41), Err(Rejection::Late));
    let lengths = [2, 3, 4, 5].map(|round| {
        let asked = run_until(&mut game, Post::Question(round));
        answer_rightly(&mut game, ANN, asked).unwrap();
        game.deadline(at(asked)).as_second() - asked
    });
    assert_eq!(lengths, [40, 40, 40, 3]);
}

#[test]
fn a_failed_message_is_sent_again_soon_and_so_is_a_failed_closing_edit() {
    let mut game = showing(2);
    game.step(Step::Skip, at(1)).unwrap();
    for (post, second) in [(Post::Reveal(1), 2), (Post::Lock(MESSAGE), 4)] {
        game.step(Step::Failed(post), at(second)).unwrap();
        assert_eq!(game.step(Step::Tick, at(second + 1)), Ok(vec![Event::Publish(post)]));
        game.step(Step::Delivered(post, MESSAGE), at(second + 1)).unwrap();
    }
    assert_eq!(game.due(), Some(at(13)), "the rest has begun");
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
    let mut game = showing(5);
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
    game.step(Step::Delivered(Post::Question(1), MESSAGE), at(1)).unwrap();
    assert_eq!(
        game.step(Step::Delivered(Post::Reveal(1), MessageId(10)), at(1)),
        Ok(vec![Event::Publish(Post::Lock(MESSAGE))])
    );
}

#[test]
fn a_pause_stops_the_clock_and_takes_answers() {
    let mut game = showing(2);
    game.step(Step::Pause, at(10)).unwrap();
    assert_eq!(answer_rightly(&mut game, ANN, 1000), Ok(875), "as quick as at the pause");
    for step in [Step::Tick, Step::Restart, Step::Outage(at(20))] {
        game.step(step, at(1200)).unwrap();
    }
    game.step(Step::Resume, at(1210)).unwrap();
    assert_eq!(answer_rightly(&mut game, BEN, 1220), Ok(750));
    assert_eq!(run_until(&mut game, Post::Reveal(1)), 1240);
}

#[test]
fn a_game_left_waiting_ends_itself_and_keeps_its_answers() {
    for (cap, end, ending) in
        [(None, 1800, Ending::Abandoned), (Some(at(300)), 300, Ending::Overtime)]
    {
        let mut game = Game { ends_by: cap, ..showing(5) };
        answer_rightly(&mut game, ANN, 0).unwrap();
        game.step(Step::Pause, at(0)).unwrap();
        assert_eq!((run_until(&mut game, Post::Podium), game.ending), (end, Some(ending)));
        assert_eq!(game.standings[0].points, 1000);
    }
}

#[test]
fn at_the_hosts_pace_a_press_that_comes_before_the_closing_edit_is_not_lost() {
    let mut game = showing(2);
    game.options.pace = Pace::Host;
    game.step(Step::Skip, at(1)).unwrap();
    game.step(Step::Delivered(Post::Reveal(1), MessageId(10)), at(1)).unwrap();
    let mut unpressed = game.clone();
    game.step(Step::Resume, at(2)).unwrap();
    let closed = |game: &mut Game| game.step(Step::Delivered(Post::Lock(MESSAGE), MESSAGE), at(3));
    assert_eq!(closed(&mut game), Ok(vec![Event::Deal]));
    assert_eq!((closed(&mut unpressed), unpressed.due()), (Ok(Vec::new()), Some(at(1803))));
}

#[test]
fn no_round_starts_after_the_cap() {
    let mut game = Game { ends_by: Some(at(45)), ..showing(5) };
    answer_rightly(&mut game, ANN, 0).unwrap();
    assert_eq!((run_until(&mut game, Post::Podium), game.round()), (48, 1));
}
