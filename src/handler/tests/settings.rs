use super::club::{ALICE, BOB};
use super::{Club, transcript};
use crate::command::Authority;
use crate::handler::Caller;
use crate::id::{ChannelId, ScopeId};
use crate::picture::Picture;

#[test]
fn settings_and_languages_last_across_a_restart() {
    transcript("settings", |club| {
        club.say(BOB, "!settings prefix=?");
        club.say(ALICE, "!settings prefix=? timezone=Tokyo");
        club.say(
            ALICE,
            "!settings prefix=m! suit=s easy rounds=2 timezone=Asia/Tokyo channels=<#2>",
        );
        club.slash(BOB, "language", &[("language", "ja")]);
        club.restart_after(5);
        club.say(ALICE, "!machi 45");
        club.say(ALICE, "m!machi 1z45 東");
        club.say(BOB, "ｍ！machi 111");
        club.say(BOB, "m!language auto");
        club.slash(ALICE, "settings", &[("reset", "everything")]);
    });
}

#[test]
fn the_bot_keeps_to_its_channels_and_their_threads() {
    let mut club = Club::new();
    club.say(ALICE, "!settings channels=<#5>");
    assert_eq!(club.say(BOB, "!machi 5"), "");
    assert!(club.slash(BOB, "help", &[]).contains("switched off"));
    assert!(club.slash(BOB, "forget-me", &[]).contains("Delete my data"));
    assert!(club.say(ALICE, "!settings").contains("#5"), "nobody is locked out");
    club.place.parent = Some(ChannelId(5));
    assert!(club.say(BOB, "!machi 5").contains("tanki"));
}

#[test]
fn settings_reach_pictures_and_quizzes_of_that_server_only() {
    let mut club = Club::new();
    club.say(ALICE, "!settings indexes=off level=hard rounds=7");
    let started = |club: &mut Club| {
        club.say(BOB, "!quiz");
        let question = &club.posts.last().unwrap().1;
        (
            question.title.to_string(),
            matches!(question.picture(), Some(Picture::Tiles { corner_indexes: true, .. })),
        )
    };
    assert_eq!(started(&mut club), ("Round 1 of 7 · hard".to_owned(), false));
    (club.place.scope, club.place.channel) = (ScopeId(8), ChannelId(9));
    assert_eq!(started(&mut club), ("Round 1 of 5 · normal".to_owned(), true));
}

#[test]
fn a_players_choice_beats_their_app_which_beats_the_server() {
    let mut club = Club::speaking("ja");
    let language = |club: &Club, locale: Option<&str>| {
        let caller = Caller {
            id: BOB,
            name: String::new(),
            locale: locale.map(str::to_owned),
            authority: Authority::Member,
            roles: Vec::new(),
        };
        club.handler.presenter(&caller, &club.place).language.code()
    };
    assert_eq!(
        [None, Some("fr"), Some("en-GB")].map(|locale| language(&club, locale)),
        ["ja", "ja", "en"]
    );
    club.say(BOB, "!language 日本語");
    assert_eq!(language(&club, Some("en-GB")), "ja");
}
