use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::command::Action;
use crate::handler::{Input, OnEdit, Request, Response};
use crate::mahjong::hand;
use crate::testing::screens::Screen;

fn attach(club: &mut Club, text: &str) {
    club.file = Some(crate::draw_hand(&hand(text)));
}

#[test]
fn a_picture_stands_in_for_a_hand() {
    transcript("pictures", |club| {
        attach(club, "23m406p789s11z pon 777z +1m");
        club.say(ALICE, "!score tsumo ind=3p");
        club.press(ALICE, 0);
        club.fill_in(ALICE, &Action::Pick("score".to_owned()), "23m456p789s11z pon 777z +1m");

        attach(club, "2345678p");
        club.slash(BOB, "challenge", &[("time", "60")]);
        let Action::Fix(command, text) = club.latest(BOB, |_| true).buttons[0].action.clone()
        else {
            panic!("a doubtful hand is not posed at once")
        };
        assert!(club.posts.is_empty());
        club.fill_in(BOB, &Action::Pick(command), &text);

        club.file = Some(b"no picture".to_vec());
        club.say(ALICE, "!machi");
    });
}

fn attach_screen(club: &mut Club, Screen(screen): Screen) {
    let mut file = std::io::Cursor::new(Vec::new());
    screen.write_to(&mut file, image::ImageFormat::Jpeg).unwrap();
    club.file = Some(file.into_inner());
    club.wait(10);
}

/// The right-hand player's river is given, and the others have cut four tiles each.
fn early_table(hand: &str, right: &str) -> Screen {
    let others = Screen::of(hand).with_seat(2).with_indicator("3s").with_river(0, "1z 9m 1p 7z");
    others.with_river(1, right).with_river(2, "3z 9s 2m 6s").with_river(3, "9p 2z 1m 3p")
}

#[test]
fn one_screenshot_is_enough_to_ask_what_is_safe() {
    transcript("screenshots", |club| {
        attach_screen(club, early_table("34678m2355p3468s +8s", "4z 1s 7m* 8p"));
        club.say(ALICE, "!cut");
        attach_screen(club, early_table("34678m2355p3468s", "4z 1s 7m* 8p"));
        club.say(ALICE, "!machi");
        // A tile that is cut five times cannot have been read right.
        attach_screen(club, early_table("34678m2355p3468s +8s", "8s 8s* 8s 8p"));
        club.say(ALICE, "!safe");
    });
}

#[test]
fn only_what_the_rivers_lengths_prove_has_passed() {
    let mut club = Club::new();
    let mut passed = |screen: Screen| {
        attach_screen(&mut club, screen);
        let reply = club.say(ALICE, "!safe");
        assert!(reply.contains("against=4z1s8p7m"), "{reply}");
        reply
    };
    // On the asker's turn, those who sit after the riichi have cut since. The asker has not.
    let declared = || early_table("34678m2355p3468s +8s", "4z 1s 8p 7m*");
    assert!(passed(declared()).contains(" passed=3p6s "));
    // Before the draw, the last of those may still be won on.
    assert!(!passed(early_table("34678m2355p3468s", "4z 1s 8p 7m*")).contains("passed="));
    // A call may have skipped a turn.
    assert!(!passed(declared().with_calls(3, "6z* 6z 6z")).contains("passed="));
}

#[test]
fn a_picture_alone_in_a_direct_message_is_solved() {
    let mut club = Club::new();
    club.move_to_direct_messages();
    attach(&mut club, "234m567p23478s99p");
    assert!(club.say(ALICE, "").contains("Waits on 6s, 9s"));
}

#[test]
fn a_picture_that_was_not_asked_about_is_not_fetched() {
    let mut club = Club::new();
    club.file = Some(vec![0]);
    for text in ["", "nice hand", "!machi 2345m", "!score 3 han 30 fu", "!help"] {
        let input = Input::Typed { text: text.to_owned(), mentioned: false, replies_to: None };
        let request = club.request(ALICE, input);
        assert!(!fetches_a_file(&mut club, request), "{text}");
    }
}

fn reads_the_picture(club: &mut Club, text: &str) -> bool {
    let mentioned = !text.starts_with('!');
    let input = Input::Typed { text: text.to_owned(), mentioned, replies_to: None };
    club.wait(10);
    let request = club.request(ALICE, input);
    fetches_a_file(club, request)
}

fn fetches_a_file(club: &mut Club, request: Request) -> bool {
    let now = club.now;
    let mut response = club.handler.request(request, OnEdit::RunAgain, now).response;
    while let Response::AfterErrand(errand) = response {
        if errand.fetch.is_some() {
            return true;
        }
        response = errand.run(None)(&mut club.handler, now).response;
    }
    false
}

#[test]
fn a_picture_is_read_only_for_a_question_about_its_hand() {
    let mut club = Club::new();
    club.file = Some(vec![0]);
    let about_it = [
        "",
        "any thoughts?",
        "is this furiten?",
        "am I furiten",
        "what's the wait?",
        "what are my waits",
        "what is the shanten",
        "should I riichi?",
        "why can't I ron?",
        "what should I cut? he discarded 1p 7p 9s 2m",
        "what is safe against 1p 7p 9s",
        "is this a mangan?",
        "how much with riichi tsumo",
        "riichi tsumo",
        "dora 3p",
        "何切る？",
        "これってフリテン？",
        "待ちは何？",
        "!safe against=2m8p",
        "!score tsumo +4p",
        "!machi https://pictures.example/12345.png",
    ];
    let about_something_else = [
        "what's a suji trap?",
        "what does tenpai mean",
        "what is a wait?",
        "explain furiten to me",
        "what is the furiten rule?",
        "what is the difference between ron and tsumo",
        "ryanmen?",
        "フリテンとは",
        "スジって何？",
        "how much is a dealer baiman",
        "4 han 30 fu",
        "is 6m safe? he riichi'd and discarded 3m 9m 1z",
        "how do I start a quiz",
        "what about 234m567p23789s555555p",
        "!help ippatsu",
        "!safe 6m against=3m9m",
        "!safe 3m9m",
    ];
    let mut wrong = Vec::from_iter(about_it);
    wrong.retain(|text| !reads_the_picture(&mut club, text));
    wrong.extend(about_something_else.iter().filter(|text| reads_the_picture(&mut club, text)));
    assert_eq!(wrong, [""; 0]);
}
