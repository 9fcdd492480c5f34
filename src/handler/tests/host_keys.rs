use super::club::{ALICE, BOB, CAROL};
use super::{Club, transcript};

const HAND: &str = "34678m2355p34688s";
const READY: &str = "234m567p23478s99p";

#[test]
fn the_hosts_key_decides_and_a_study_night_counts_on_the_weeks_board() {
    transcript("host-keys", |club| {
        let lines = format!(
            "{HAND} dora=8s answer=3m,8s # Mine\n{READY} ask=\"All last, in first: what now?\" choices=riichi,dama answer=dama"
        );
        club.say(ALICE, &format!("!deck add own\n{lines}"));
        club.say(ALICE, "!quiz deck=own time=10 early=off");
        club.pick(BOB, "3m");
        club.pick(CAROL, "6s");
        club.pick(ALICE, "8s");
        club.wait(10);
        club.reopen();
        club.wait(9);
        club.say(BOB, "!a Dama");
        club.pick(CAROL, "#1");
        club.say(ALICE, "!a 7");
        club.wait(20);
        let board = club.say(BOB, "!leaderboard week");
        assert!(board.contains("bob") && !board.contains("alice"), "{board}");
        club.say(ALICE, &format!("!challenge {HAND} ask=What do you cut here answer=3m time=5"));
        club.pick(BOB, "3m");
        club.wait(5);
        for bad in ["answer=9m", "choices=a,b", "choices=a,b,c,d,e,f answer=a"] {
            club.say(ALICE, &format!("!challenge {HAND} {bad}"));
        }
    });
}

#[test]
fn a_hosts_words_are_the_same_however_the_deck_is_saved_and_survive_an_export() {
    let stored = |deck: &str| {
        let mut club = Club::new();
        club.file = Some(deck.into());
        let reply = club.say(ALICE, "!deck add a");
        let cards = club.export()["cards"].clone();
        assert_eq!(cards.as_array().unwrap().len(), 2, "{deck}: {reply}");
        club.slash(ALICE, "deck export", &[("name", "a")]);
        let Some(crate::reply::Attached::Text { text, .. }) =
            club.latest(ALICE, |_| true).attached.clone()
        else {
            panic!()
        };
        (cards, text)
    };
    let (plain, exported) = stored(&format!(
        "{HAND} answer=3m,6s # Look, twice\n{READY} ask=\"Riichi, or #2?\" choices=yes,no thanks answer=2"
    ));
    for saved in [
        exported,
        format!(
            "{HAND} 正解=3m、6s ＃Look, twice\n{READY} 問い=「Riichi, or #2?」 選択肢=yes、no thanks 正解=「no thanks」"
        ),
        format!(
            "Hand,Question,Choices,Answer,Note\r\n{HAND},,,\"3m,6s\",\"Look, twice\"\r\n{READY},\"Riichi, or #2?\",\"yes,no thanks\",no thanks,\r\n"
        ),
    ] {
        assert_eq!(stored(&saved).0, plain, "{saved}");
    }
}

#[test]
fn a_choice_that_is_a_number_is_read_by_its_text() {
    for (choices, answer) in [("3,2,1", "1"), ("500|1,000|2,000", "2,000")] {
        let mut club = Club::new();
        club.say(ALICE, &format!("!deck add a\n{READY} choices=\"{choices}\" answer=\"{answer}\""));
        club.say(ALICE, "!quiz deck=a early=off");
        club.pick(BOB, "#3");
        club.say(CAROL, &format!("!a {answer}"));
        club.wait(300);
        let board = club.say(BOB, "!leaderboard week");
        assert!(board.contains("bob") && board.contains("carol"), "{}", club.transcript());
    }
}

#[test]
fn a_challenge_keeps_its_question_and_key_as_they_were_written() {
    let mut club = Club::new();
    let words = "問い=「Last hand: safe or \u{202e}time=9 ?」 choices=2,000|1,000 answer=1,000";
    let form = crate::command::Action::Pick("challenge time=5".to_owned());
    club.fill_in(ALICE, &form, &format!("{READY} {words}"));
    club.say(BOB, "!a 1000");
    let answer = &club.export()["answers"][0];
    assert!(answer["hand"].as_str().unwrap().contains("ask Last hand: safe or time=9 ?\n"));
    assert_eq!((&answer["answer"], &answer["correct"]), (&"choice 1".into(), &true.into()));
}

#[test]
fn check_and_pose_keeps_a_question_and_key_that_are_too_long_for_a_button() {
    use crate::handler::{Input, OnEdit, Response};

    let mut club = Club::new();
    let question = "Which is it, and why? ".repeat(9);
    club.file = Some(crate::draw_hand(&crate::mahjong::hand("2345678p")));
    let options = [("ask", question.as_str()), ("choices", "two|three"), ("answer", "three")];
    club.slash(ALICE, "challenge", &options);
    let id = club.latest(ALICE, |_| true).buttons[0].action.to_string();
    assert!(club.control(BOB, "", &id, "").contains("someone else's"));

    let press = club.request(ALICE, Input::Control { id: id.clone(), values: Vec::new() });
    let Response::Dialog(form) = club.handler.request(press, OnEdit::RunAgain, club.now).response
    else {
        panic!("no form opens")
    };
    club.fill_in(ALICE, &form.action, &form.value);
    club.pick(BOB, "#2");
    let answer = &club.export()["answers"][0];
    assert!(answer["hand"].as_str().unwrap().contains(question.trim()));
    assert_eq!(answer["correct"], true);

    club.wait(3700);
    assert!(club.control(ALICE, "", &id, "").contains("expired"));
}
