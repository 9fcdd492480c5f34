use crate::mahjong::{kinds, position};
use crate::solver::{Advice, Edge, Form, Ranking, Unranked, Yaku, cut_report, widening};

fn advice(typed: &str) -> Advice {
    cut_report(position(typed)).advice
}

#[test]
fn the_best_cut_is_the_most_valuable_and_then_the_least_promising() {
    for (typed, best) in [
        ("34678m2355p34688s dora=8s", "6s"),
        ("236m345p346899s36z dora=3z", "6z"),
        ("1133m5577p2458s11z dora=5s", "248s"),
    ] {
        assert_eq!(advice(typed).best, kinds(best), "{typed}");
    }
}

#[test]
fn a_faster_cut_is_named_with_what_it_gives_up() {
    let trade = |typed| {
        let Ranking { prospects, faster, .. } = advice(typed).ranking.unwrap();
        faster.map(|it| (prospects[it.place].discard.kind.name(), it.why_faster, it.why_poorer))
    };
    assert_eq!(trade("234789m11234p245s"), Some(("2s", Edge::Wider, Edge::Yaku(Yaku::Sanshoku))));
    assert_eq!(trade("345789m11234p245s dora=2s2s2s"), Some(("2s", Edge::Wider, Edge::Dora)));
    assert_eq!(trade("345789m11234p245s"), None);
}

#[test]
fn a_good_wait_has_five_tiles_left() {
    let ranking = advice("347m11247p344556s").ranking.unwrap();
    // Of 2m, 5m and 3p, only 3p leaves the ryanmen.
    assert_eq!(ranking.prospects[0].good_wait, Some(4. / 12.));
}

#[test]
fn a_ranking_that_counts_on_a_special_hand_gives_the_ordinary_cut_too() {
    let Advice { ranking, ordinary, .. } = advice("147m258p369s12345z");
    let ordinary = ordinary.unwrap();
    assert_eq!(ranking.unwrap_err(), Unranked::TooFar);
    assert_eq!(ordinary.instead_of, [Form::SevenPairs, Form::ThirteenOrphans]);
    assert_eq!(ordinary.cuts, kinds("12345z"));
    assert!(advice("34678m2355p34688s").ordinary.is_none());
    assert_eq!(advice("23455p").ranking.unwrap_err(), Unranked::ShortHand);
}

#[test]
fn a_draw_widens_a_wait_unless_that_is_furiten() {
    assert_eq!(widening(&position("234m567p12368s99p")), kinds("5s"));
    assert!(widening(&position("234m567p12368s99p river=4s")).is_empty());
}
