use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::command::Action;
use crate::handler::{Input, OnEdit, Request, Response};
use crate::mahjong::hand;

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
