use super::club::{ALICE, BOB, CAROL};
use super::transcript;

#[test]
fn a_season_is_closed_once_and_its_podium_is_kept() {
    transcript("seasons", |club| {
        club.say(BOB, "!season");
        club.say(ALICE, "!season close");
        club.slash(BOB, "sprint", &[]);
        club.answer(BOB, true);
        club.wait(200);
        club.say(ALICE, "!quiz easy 1 time=5");
        club.answer(BOB, true);
        club.answer(CAROL, false);
        club.wait(5);
        let answers = club.export()["answers"].clone();

        club.say(BOB, "!season close");
        club.say(ALICE, "!season close");
        for user in [BOB, ALICE, ALICE] {
            club.press(user, 0);
        }
        for command in ["!leaderboard", "!leaderboard week", "!leaderboard sprint"] {
            club.say(BOB, command);
        }
        assert_eq!(club.export()["answers"], answers);

        club.slash(CAROL, "forget-me", &[]);
        club.press(CAROL, 0);
        club.restart_after(0);
        club.say(BOB, "!season 1");
    });
}
