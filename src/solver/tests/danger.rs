use crate::mahjong::{Kind, RuleSets, Scene, Suit, kinds, notation, position};
use crate::solver::{DangerReport, Plan, Why, danger_report};

fn danger(text: &str) -> DangerReport {
    let notation::Loose { tiles, words, .. } = notation::read_loose(text, Suit::Pin).unwrap();
    danger_report(Scene::new(tiles, words, &RuleSets::default()).unwrap())
}

fn kind(text: &str) -> Kind {
    kinds(text).iter().next().unwrap()
}

#[test]
fn each_reason_is_named_and_is_safer_than_none() {
    for (tile, table, why) in [
        ("2p", "against=9m2p1z", Why::Genbutsu),
        ("2p", "against=9m1z passed=2p", Why::Genbutsu),
        ("2p", "against=9m5p1z", Why::Suji),
        ("2p", "against=9m1z5p", Why::SujiTrap),
        ("2p", "against=5p", Why::Suji),
        ("2p", "against=9m1z5p seen=1111p", Why::Suji),
        ("2p", "against=9m1z seen=3333p", Why::Kabe),
        ("2p", "against=9m1z seen=333p", Why::OneChance),
        ("2p", "against=3p9m1z", Why::OutsideEarlyCut),
        ("5p", "against=2p9m1z", Why::HalfSuji),
        ("7z", "against=9m1z seen=77z", Why::LastHonours),
    ] {
        let [risk, unread] =
            [table, "against=9m1z"].map(|table| danger(&format!("{tile} {table}")).risks.remove(0));
        assert_eq!(risk.why, why, "{table}");
        assert!(risk.chance < unread.chance, "{table}: {risk:?}");
        assert_eq!(risk.chance == 0., why == Why::Genbutsu, "{table}");
    }
    assert_eq!(danger("2p against=9m1z dora=3p").risks[0].why, Why::NearDora);
}

#[test]
fn a_riichi_waits_on_between_one_and_two_kinds_on_average() {
    let report = danger("against=9m1z2s8p5z3m");
    let kinds_waited_on: f32 = report.risks.iter().map(|risk| risk.chance).sum();
    assert!(report.risks.len() == 34 && (1.4..2.).contains(&kinds_waited_on), "{kinds_waited_on}");
    assert_eq!(danger("against=9m1z sanma").risks.len(), 27);
}

#[test]
fn a_tile_is_safe_only_if_every_riichi_has_let_it_go() {
    let report = danger("12p against=1p2p9s against=9m passed=1p");
    assert!(report.chance(kind("1p")) == 0. && report.chance(kind("2p")) > 0.03);
}

#[test]
fn a_passed_kind_is_seen_once_unless_it_shows_elsewhere() {
    let left = |text| position(text).left(kind("2p"));
    assert_eq!(left("1z against=9m passed=22p"), 3);
    assert_eq!(left("1z against=9m passed=2p seen=22p"), 2);
    assert_eq!(left("1z chi 234p against=9m passed=2p"), 3);
}

#[test]
fn more_calls_and_a_longer_river_make_a_hand_likelier_to_be_ready() {
    let ready = |table: &str| danger(&format!("4p {table}")).profiles[0].ready;
    let by_calls = ["", "melds=555z", "melds=555z,678s", "melds=555z,678s,222m"]
        .map(|melds| ready(&format!("opponent=9m1z2z9s1p8m3s {melds}")));
    assert!(by_calls.is_sorted() && by_calls[3] > 0.5 && by_calls[0] < 0.2, "{by_calls:?}");
    assert!(ready("opponent=9m1z melds=555z") < by_calls[1]);
    assert_eq!(danger("9m opponent=9m1z melds=555z").risks[0].chance, 0.);
}

#[test]
fn calls_show_a_plan_and_the_plan_sorts_the_tiles() {
    for (table, plan, safer, riskier) in [
        ("opponent=3m7s6m2s8s1z melds=123p,666z", Plan::Flush(Suit::Pin), "4s", "7p"),
        ("opponent=9m1z2z9s1p3z melds=345m,666s", Plan::Simples, "4z", "7p"),
        ("opponent=3m7s6p2z melds=999p,222m", Plan::Triplets, "3m", "3s"),
    ] {
        let report = danger(table);
        assert_eq!(report.profiles[0].plan, plan, "{table}");
        assert!(2. * report.chance(kind(safer)) < report.chance(kind(riskier)), "{table}");
    }
}

#[test]
fn thirteen_orphans_counts_only_while_the_river_shows_it_and_it_can_be_made() {
    let last_east = |table: &str| danger(&format!("1z seen=111z {table}")).risks.remove(0);
    let shown = last_east("against=5m4p6s3s7p2m8s");
    assert!(shown.chance > 0. && shown.why == Why::ThirteenOrphans);
    assert_eq!(last_east("against=9m4p6s3s7p2m8s").chance, 0.);
    assert_eq!(last_east("against=5m4p6s3s7p2m8s seen=9999p").chance, 0.);
}
