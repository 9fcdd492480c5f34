use rand::SeedableRng;

use super::deal;
use crate::mahjong::Suit;
use crate::quiz::{Dice, Feature, Lesson, Wanted};
use crate::solver;

#[test]
fn every_hand_of_a_lesson_needs_its_idea_and_is_not_the_example() {
    let mut dice = Dice::seed_from_u64(1);
    for (lesson, step) in Lesson::all().flat_map(|it| (0..12).map(move |step| (it, step))) {
        let Wanted::Exercise { feature, .. } = lesson.wanted(step) else { panic!() };
        let example = lesson.example(Suit::Pin).unwrap();
        let puzzle = deal(lesson.wanted(step), std::slice::from_ref(&example), &mut dice);
        let (hand, views) = (puzzle.problem.hand(), solver::views(puzzle.problem.hand()));
        let needs_it = match feature {
            Feature::Shape(key) => puzzle.themes.iter().map(|it| &it.name).eq([key]),
            Feature::DeadWait => !hand.dead_kinds().is_empty() && !views.is_empty(),
            Feature::TwoViews => views.len() == 2 && views.iter().all(|it| it.size() <= 4),
        };
        assert!(needs_it && !example.is_given_away_by(hand), "{hand} for {}", lesson.key());
        assert_eq!(hand.concealed().len(), example.order().len());
    }
}
