use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::command::Action;
use crate::handler::{Input, OnEdit, Response};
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
        let outcome = club.handler.request(request, OnEdit::RunAgain, club.now);
        assert!(!matches!(outcome.response, Response::AfterErrand(_)), "{text}");
    }
}
