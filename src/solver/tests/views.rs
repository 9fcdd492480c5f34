use proptest::prelude::*;

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, KindSet, hand, kinds};
use crate::solver::{Form, nearest, views, waits};
use crate::testing::{any_hand, one_suit_hands, seeded};

#[test]
fn the_views_of_some_hands() {
    for (typed, expected) in [
        ("1113456666788p", "111 345 678 | 6668 kantan; 111 567 666 | 3488 ryanmen"),
        ("1112345678999p", " | 1112345678999 nine-gates"),
        ("1223p", "123 | 2 tanki"),
        ("1122334455779p", " | 1122334455779 seven-pairs"),
    ] {
        let hand = hand(typed);
        let views = views(&hand).into_iter().map(|view| {
            let (groups, left) = view.layout(&hand);
            let groups: Vec<String> = groups.into_iter().map(|it| Style::BARE.tiles(it)).collect();
            format!("{} | {} {}", groups.join(" "), Style::BARE.tiles(left), view.shape.key())
        });
        assert_eq!(views.collect::<Vec<_>>().join("; "), expected);
    }
}

/// Gives the number of views, having checked each by solving its tiles alone.
fn assert_sound(hand: &Hand) -> usize {
    let views = views(hand);
    for view in views.iter().filter(|it| it.shape.form() == Form::Standard) {
        let left = Hand::from_kinds(view.layout(hand).1.into_iter().map(|it| it.kind())).unwrap();
        assert_eq!(view.waits, waits(&left) - hand.dead_kinds(), "{hand}");
    }
    assert_eq!(
        views.iter().fold(KindSet::default(), |all, it| all | it.waits),
        waits(hand),
        "{hand}"
    );
    views.len()
}

#[test]
fn views_show_every_wait_and_two_nearly_always_do() {
    let counts: Vec<usize> =
        one_suit_hands(13).iter().map(assert_sound).filter(|&it| it > 0).collect();
    assert!(counts.iter().filter(|&&it| it <= 2).count() * 100 >= counts.len() * 97);
}

#[test]
fn the_nearest_split_leaves_the_fewest_tiles_over() {
    let left = |typed, added| {
        Style::BARE.tiles(nearest(&hand(typed), kinds(added).iter().next()).left_over)
    };
    // `457` and `459` are equally few.
    assert_eq!(left("1112224588899p", "7p").len(), 3);
    assert_eq!(left("1112224588899p", "6p"), "");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_views_of_any_hand_are_sound(hand in any_hand()) {
        assert_sound(&hand);
    }
}
