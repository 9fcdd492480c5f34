use super::club::ALICE;
use super::{Club, transcript};
use crate::command::{COMMANDS, Surface};
use crate::solver::Named;

/// Says each line, slowly enough to stay inside the limit.
fn say_all(club: &mut Club, lines: &[&str]) {
    for line in lines {
        club.say(ALICE, line);
        club.wait(1);
    }
}

#[test]
fn waits() {
    transcript("waits", |club| {
        say_all(
            club,
            &[
                "!machi 1112224588899",
                "！ｍａｃｈｉ　４４４７７７７８８８８９９　打点",
                "!machi 340m456p789s1122z",
                "!machi 23m456p22s678s chi 345s",
                "!machi 46s11z kan 5555s riichi",
                "!machi 46s11z kan 5555s",
                "!machi 112233m445566p7z riichi dora=7z",
                "!machi 19m19p19s1234567z",
                "!machi 234567m234p9999s",
                "!machi 11122233344455",
                "!machi 123m456p789s1122z +2z",
                "!machi 234m23567p3478s99s",
                "!cut 234m11p",
                "!cut 34678m2355p34688s dora=8s",
                "!cut 67m2334588p7788s1z river=19m4s16z seen=1289m1239p18s122255z ind=0s",
                "!cut 234m567p44568s66z +8s river=6z",
                "!cut 23m567p468s99p pon 111s +7s",
                "!cut 147m258p369s12345z",
                "!cut 234m567p68s123s99p",
            ],
        );
        say_all(club, &["!machi 1113456666788", "!machi 3334555"]);
        club.press(ALICE, 0);
        club.slash(ALICE, "show-waits", &[("hand", "I had 2 ideas: is 45m 11z any good?")]);
    });
}

#[test]
fn choices() {
    transcript("choices", |club| {
        say_all(club, &["!machi 234m567p23478s99p"]);
        club.press(ALICE, 1);
        say_all(
            club,
            &[
                "!cut 234m234p23455s67s1z dora=5s2m dama",
                "!machi 234m567p23s99p pon 777z dama",
                "!cut 23m456p3468s99s77z call=7z",
                "!cut 23m789p1378s99s33z 鳴く=4m",
                "!machi 1345679m2p5s1156z yaku",
            ],
        );
    });
}

#[test]
fn scores() {
    transcript("scores", |club| {
        say_all(
            club,
            &[
                "!score 234m067p23478s99p +6s riichi tsumo dora=9p ura=1z honba=1",
                "!score 111m13p55z ankan 9999s pon 111z +2p seat=E",
                "!score 5556667771122z +2z ツモ 親",
                "!score 34m22p678s chi 345p chi 345s +2m",
            ],
        );
    });
}

#[test]
fn at_a_table() {
    transcript("table", |club| {
        say_all(
            club,
            &[
                "!machi 23m456p789s11122z river=1m9p seen=44m ind=3p",
                "!machi 23m567p234s99p pon 333z",
                "!machi 111m444p77799s55z draws=3 sanankou toitoi chinitsu",
                "!machi 234m567p13s55z789s seen=2222s",
                "!machi 1111m111122233z sanma riichi",
                "!cut 234m23567p3478s99s river=4p ura=1m riichi",
                "!score 23m567p234s99p pon 333z +1m",
                "!score 23m456p234789s99p +1m river=4m",
                "!score 234m567p234789s99p",
                "!score 1133m5577p2299s11z riichi honba=2 sticks=1",
                "!score 3 han 40 fu",
                "!score 4 30 dealer tsumo rules=mleague",
                "!score 1 han 25 fu",
                "!settings rules=mine",
                "!machi 234m567p23789s55z sanma",
            ],
        );
        club.slash(ALICE, "settings", &[("rules", "tenhou3")]);
        let options = [
            ("win", "99m234567p23478s +6s tsumo"),
            ("kita", "1"),
            ("dora", "2"),
            ("river", "1z 2z"),
        ];
        club.slash(ALICE, "score", &options);
        club.slash(ALICE, "challenge", &[("hand", "2345p"), ("seen", "22p"), ("river", "5p")]);
        club.restart_after(0);
        club.say(ALICE, "!quiz stop");
    });
}

#[test]
fn mistakes() {
    transcript("mistakes", |club| {
        say_all(
            club,
            &[
                "!machi",
                "!machi 111222458889",
                "!machi 1111122233344",
                "!machi 11122245888x9",
                "!machi 111\u{7}2",
                "!machi 1112 pinfuu",
                "!machi 123m456p789s1122",
                "!machi 23SS",
                "!machi m2345 s7-89",
                "!machi 1z chi 124m",
                "!machi 1122334455667 pon 999",
                "!cut 2345",
                "!score 234m567p23479s99p +8s",
                "!score 234m567p23479s99p +1s",
                "!score 234m567p234789s99p",
                "!score 2345m +2m",
                "!score 234m567p78s99p chi 234s +6s riichi",
                "!score 234m567p23478s99p +6s ippatsu",
                "!score 234m567p23478s99p +6s rinshan",
                "!score 234m567p23478s99p +6s ron haitei",
                "!score 234m567p23478s99p +6s seat=X",
                "!quiz rounds=51",
                "!quiz brutal",
                "!shapes banana",
                "!play a song",
                "hello",
            ],
        );
    });
    let too_long = Club::new().say(ALICE, &format!("!machi {}", "東".repeat(1900)));
    assert!(too_long.contains("up to 1000 characters"));
}

#[test]
fn help_and_shapes() {
    transcript("help", |club| {
        say_all(club, &["!help", "!help machi", "!shapes", "!shapes エントツ"])
    });
}

#[test]
fn every_command_has_help_and_every_shape_a_picture() {
    for mut club in ["en", "ja"].map(Club::speaking) {
        for spec in COMMANDS.iter().filter(|spec| spec.surface == Surface::Chat) {
            club.wait(1);
            assert!(
                club.say(ALICE, &format!("!help {}", spec.name))
                    .contains(&format!("**!{}**", spec.name))
            );
        }
        for named in Named::all() {
            club.wait(1);
            assert!(club.say(ALICE, &format!("!shapes {}", named.key())).contains("(picture)"));
        }
    }
}

#[test]
fn the_cuts_that_lose_a_step_are_a_button_away_with_the_same_table() {
    let mut club = Club::new();
    let advice = club.say(ALICE, "!cut 234m567p12378s99p1z seen=6699s");
    assert!(advice.contains("4 left") && !advice.contains("**3m**"), "{advice}");
    club.restart_after(60);
    let all = club.press(ALICE, 0);
    assert!(all.contains("4 left") && all.contains("**3m**"), "{all}");
}

#[test]
fn a_direct_message_needs_no_prefix() {
    let mut club = Club::new();
    assert_eq!(club.say(ALICE, "2345"), "");
    club.move_to_direct_messages();
    assert!(club.say(ALICE, "2345").contains("nobetan"));
    assert!(club.say(ALICE, "cut 23455").contains("Best cut"));
    assert_eq!(club.say(ALICE, "thanks") + &club.say(ALICE, "!play"), "");
}
