//! What is asked of the bot, and how long it may take.

use std::collections::HashMap;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::ImageFormat;
use machi::mahjong::Hand;
use machi::solver;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::logs;
use crate::rig::Rig;
use crate::screens::Screen;
use crate::stand_in::{
    ALICE, Arrival, Channel, Discord, GENERAL, Id, LOUNGE, Message, Route, User,
};
use crate::support::{quiz, wait};

const HANDS: usize = 300;
const SERVERS: usize = 1000;
const PLAYERS: u32 = 10;
/// With none, requests would hardly overlap, and there would be nothing to bound.
const LATENCY: Duration = Duration::from_millis(50);
const LARGE_LOGS: usize = 20;
const DRILLS: usize = 40;
const SCREENSHOTS: usize = 200;
const SCREENSHOTS_AT_ONCE: usize = 20;
const REVEAL_DEADLINE: Duration = Duration::from_millis(500);
const SOLVE_DEADLINE: Duration = Duration::from_millis(200);
const RECEIPT_DEADLINE: Duration = Duration::from_secs(3);

const LOADS: [(&str, fn()); 7] = [
    ("reply", whole_reply),
    ("bursts", bursts),
    ("reviews", solves_beside_reviews),
    ("drills", solves_beside_drills),
    ("screenshots", screenshots),
    ("duels", duels),
    ("quizzes", quizzes),
];

/// Runs the loads that the arguments name, or else all.
pub fn run() {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    for (name, load) in LOADS {
        if named.is_empty() || named.iter().any(|it| it == name) {
            load();
        }
    }
}

fn bursts() {
    burst("!machi", |discord, channel, hand| {
        discord.say(User::stranger(), channel, &format!("!machi {hand}")).id
    });
    burst("/machi", |discord, channel, hand| {
        discord.slash(User::stranger(), channel, "machi", &[("hand", hand)]).id
    });
}

/// One command at a time, from its event to the arrival of its reply.
fn whole_reply() {
    let mut rig = Rig::new(Duration::ZERO);
    for hand in ready_hands().take(HANDS) {
        for command in [format!("!machi {hand}"), format!("!machi {hand}x")] {
            rig.time(|discord| discord.say(User::stranger(), GENERAL, &command).id);
            rig.wait_for_responses();
        }
    }
    let (solved, refused): (Vec<_>, Vec<_>) =
        rig.responses().into_iter().partition(|(_, reply)| reply.picture_size > 0);
    assert_eq!((solved.len(), refused.len()), (HANDS, HANDS));
    let mut sizes = Vec::from_iter(solved.iter().map(|(_, reply)| reply.picture_size));
    sizes.sort_unstable();
    println!("a whole reply, with a median picture of {} kB", sizes[HANDS / 2] / 1000);
    print_times("ready hands", &solved);
    print_times("mistyped hands", &refused);
    rig.report_peaks();
}

/// A hand to solve in every server at once.
fn burst(name: &str, ask: impl Fn(&Discord, Channel, &str) -> Id) {
    println!("{name} in {SERVERS} servers at once");
    let mut rig = Rig::new(LATENCY);
    let channels = rig.discord.world().join_servers(SERVERS);
    let hands = Vec::from_iter(ready_hands().take(SERVERS));
    for (&channel, hand) in channels.iter().zip(&hands) {
        rig.time(|discord| ask(discord, channel, hand));
    }
    let replies = rig.responses();
    assert!(replies.iter().all(|(_, reply)| reply.picture_size > 0));
    print_times("replies", &replies);
    rig.report_peaks();
}

/// A round in every server. Each second, one more player answers in all of them at once.
fn quizzes() {
    println!("{SERVERS} quizzes of {PLAYERS} players");
    let mut rig = Rig::new(LATENCY);
    let channels = rig.discord.world().join_servers(SERVERS);
    let hosts = Vec::from_iter(channels.into_iter().map(|channel| (User::stranger(), channel)));
    let questions =
        tell_every_game(&mut rig, &hosts, "!quiz level=normal rounds=1 time=300", quiz::QUESTION);
    let picks = Vec::from_iter(questions.iter().map(quiz::right_picks));

    let began = Instant::now();
    for second in 0..PLAYERS {
        rig.watch_until("the next second", |_| began.elapsed().as_secs() >= second.into());
        for (index, (question, picks)) in questions.iter().zip(&picks).enumerate() {
            let player = User::stranger();
            rig.time(|discord| match (index + second as usize) % 2 {
                0 => discord.pick(player, question, picks).id,
                _ => discord.say(player, question.channel, &format!("!a {}", picks.join(" "))).id,
            });
        }
    }
    let receipts = rig.responses();
    let is_receipt = |it: &Arrival| it.route == Route::React || it.json.contains(quiz::RECEIPT);
    assert!(receipts.iter().all(|(_, it)| is_receipt(it)));
    print_times("receipts", &receipts);

    tell_every_game(&mut rig, &hosts, "!quiz skip", quiz::PODIUM);
    rig.report_peaks();
    assert!(receipts.iter().all(|(time, _)| *time <= RECEIPT_DEADLINE));
}

/// A duel between friends in every server. All accept at once, and then all cut at once.
fn duels() {
    println!("{SERVERS} duels at once");
    let mut rig = Rig::new(LATENCY);
    let mut friends = HashMap::new();
    let channels = rig.discord.world().join_servers(SERVERS);
    for channel in channels {
        let friend = User::stranger();
        rig.discord.say(User::stranger(), channel, &format!("!duel <@{}>", friend.id));
        friends.insert(channel.id, friend);
    }
    for board in shown_in_every_server(&rig.discord, "You are invited") {
        rig.time(|discord| discord.click(friends[&board.channel.id], &board, "Accept").id);
    }
    for view in shown_in_every_server(&rig.discord, "Your move") {
        let lowest = view.controls().find_map(|it| it["options"][0]["value"].as_str()).unwrap();
        rig.time(|discord| discord.pick(friends[&view.channel.id], &view, &[lowest.into()]).id);
    }
    shown_in_every_server(&rig.discord, "Waiting for");
    let responses = rig.responses();
    print_times("acceptances and moves", &responses);
    rig.report_peaks();
    assert!(responses.iter().all(|(time, _)| *time <= RECEIPT_DEADLINE));
}

/// Waits without the rig, which would forget the private views that are still to be used.
fn shown_in_every_server(discord: &Discord, text: &str) -> Vec<Message> {
    wait::for_some(text, || {
        // Each look holds up the stand-in.
        std::thread::sleep(Duration::from_millis(300));
        let world = discord.world();
        let found = Vec::from_iter(world.messages.iter().filter(|it| it.text().contains(text)));
        (found.len() == SERVERS).then(|| found.into_iter().cloned().collect())
    })
}

/// Twenty people each send a log of the most rounds allowed, and another server goes on solving.
fn solves_beside_reviews() {
    println!("!machi while {LARGE_LOGS} large logs are reviewed");
    let mut rig = Rig::new(Duration::ZERO);
    let channels = rig.discord.world().join_servers(LARGE_LOGS);
    let log = rig.discord.attach(logs::game(1, 4, 200).xml);
    let began = Instant::now();
    for &channel in &channels {
        rig.discord.say_with(User::stranger(), channel, "!review", std::slice::from_ref(&log));
    }
    let reviews_sent = |discord: &Discord| {
        let is_review =
            |message: &&Message| message.channel != GENERAL && message.controls().next().is_some();
        discord.world().messages.iter().filter(is_review).count()
    };
    while reviews_sent(&rig.discord) < LARGE_LOGS {
        assert!(began.elapsed() < Duration::from_mins(5), "some logs got no review");
        rig.time(|discord| discord.say(User::stranger(), GENERAL, "!machi 2345m").id);
        rig.wait_for_responses();
    }
    println!("  the last review after {:.2?}", began.elapsed());
    let replies = rig.responses();
    print_times("replies", &replies);
    rig.report_peaks();
    assert!(replies.iter().all(|(time, _)| *time <= SOLVE_DEADLINE));
}

/// Forty people start the drill that is slowest to deal. Meanwhile one channel's cut quiz is skipped
/// to its reveal, and another channel goes on solving.
fn solves_beside_drills() {
    println!("!machi and a reveal while {DRILLS} expert cut drills are dealt");
    let mut rig = Rig::new(Duration::ZERO);
    rig.discord.say(ALICE, LOUNGE, "!quiz cut level=expert rounds=1 time=300");
    rig.discord.wait_for_message("the question", |message| message.channel == LOUNGE);

    let began = Instant::now();
    let options = [("topic", "cut"), ("level", "expert")];
    for _ in 0..DRILLS {
        rig.time(|discord| discord.slash(User::stranger(), GENERAL, "practice", &options).id);
    }
    let skipped_at = Instant::now();
    rig.discord.say(ALICE, LOUNGE, "!quiz skip");
    rig.watch_until("the reveal", |rig| {
        rig.discord.world().messages.iter().filter(|it| it.channel == LOUNGE).count() > 1
    });
    let reveal_time = skipped_at.elapsed();
    while rig.awaited_count() > 0 {
        assert!(began.elapsed() < Duration::from_mins(1), "some drills got no response");
        let id = rig.time(|discord| discord.say(User::stranger(), GENERAL, "!machi 2345m").id);
        rig.watch_until("a reply", |rig| !rig.awaits(id));
    }
    let (replies, drills): (Vec<_>, Vec<_>) =
        rig.responses().into_iter().partition(|(_, arrival)| arrival.route == Route::Post);
    assert!(drills.iter().all(|(_, drill)| drill.picture_size > 0));
    print_times("drills", &drills);
    print_times("replies", &replies);
    println!("  the reveal after {reveal_time:.2?}");
    rig.report_memory_at_rest();
    assert!(replies.iter().all(|(time, _)| *time <= SOLVE_DEADLINE));
    assert!(reveal_time <= REVEAL_DEADLINE);
}

/// Screenshots arrive in bursts, as JPEG and PNG. Their memory must be given back.
fn screenshots() {
    println!("{SCREENSHOTS} screenshots, {SCREENSHOTS_AT_ONCE} at once");
    let mut rig = Rig::new(Duration::ZERO);
    let Screen(screen) = Screen::late_in_a_round("34678m2355p3468s +8s");
    let files = [ImageFormat::Jpeg, ImageFormat::Png].map(|format| {
        let mut file = Cursor::new(Vec::new());
        screen.write_to(&mut file, format).unwrap();
        [rig.discord.attach_picture(file.into_inner())]
    });
    for _ in 0..SCREENSHOTS / SCREENSHOTS_AT_ONCE {
        for file in files.iter().cycle().take(SCREENSHOTS_AT_ONCE) {
            rig.time(|discord| discord.say_with(User::stranger(), GENERAL, "!machi", file).id);
        }
        rig.wait_for_responses();
    }
    let replies = rig.responses();
    assert!(replies.iter().all(|(_, reply)| reply.json.contains("Read from a picture")));
    print_times("replies", &replies);
    rig.report_memory_at_rest();
}

/// Every host types the command at once. Gives the message of each game that says `awaited`.
fn tell_every_game(
    rig: &mut Rig,
    hosts: &[(User, Channel)],
    command: &str,
    awaited: &str,
) -> Vec<Message> {
    let (began, mut found) = (Instant::now(), Vec::new());
    let mut seen = rig.discord.world().messages.len();
    for &(host, channel) in hosts {
        rig.discord.say(host, channel, command);
    }
    rig.watch_until(awaited, |rig| {
        let messages = &rig.discord.world().messages;
        found.extend(messages[seen..].iter().filter(|it| it.text().contains(awaited)).cloned());
        seen = messages.len();
        found.len() == hosts.len()
    });
    println!("  {command}: the last {awaited:?} after {:.2?}", began.elapsed());
    found
}

/// The same hands of one suit on every run.
fn ready_hands() -> impl Iterator<Item = String> {
    let (mut dice, mut wall) = (ChaCha8Rng::seed_from_u64(1), "123456789".repeat(4).into_bytes());
    let deal = move || {
        wall.shuffle(&mut dice);
        wall[..13].iter().copied().map(char::from).chain(['p']).collect::<String>()
    };
    std::iter::repeat_with(deal)
        .filter(|hand| !solver::waits(&hand.parse::<Hand>().unwrap()).is_empty())
}

/// `responses` are fastest first.
fn print_times(what: &str, responses: &[(Duration, Arrival)]) {
    let (count, time) = (responses.len(), |index: usize| responses[index].0);
    println!("  {count} {what}: median {:.2?}, slowest {:.2?}", time(count / 2), time(count - 1));
}
