use rand::SeedableRng;

use super::deal;
use crate::mahjong::{Hand, Suit, hand, kinds};
use crate::quiz::{Answer, Dice, Level, Problem, Puzzle, Topic, Wanted};
use crate::solver::{Named, waits};

const LEVELS: [Level; 5] = [Level::Easy, Level::Normal, Level::Hard, Level::Expert, Level::Mixed];

fn dealt(level: Level, count: usize) -> Vec<Puzzle> {
    let mut dice = Dice::seed_from_u64(1);
    (0..count).map(|_| deal(Wanted::Level(Topic::Waits, level), &[], &mut dice)).collect()
}

#[test]
fn each_level_looks_as_promised_and_is_harder_than_the_last() {
    let mut mean_before = 0;
    for level in [Level::Easy, Level::Normal, Level::Hard, Level::Expert] {
        let puzzles = dealt(level, 60);
        for puzzle in &puzzles {
            assert!(puzzle.problem.sole_suit().is_some());
            assert_eq!(puzzle.problem.order().len() == 13, level != Level::Easy);
            assert_eq!(puzzle.problem.is_sorted(), level != Level::Expert);
        }
        let mean = puzzles.iter().map(|it| it.difficulty).sum::<u32>() / 60;
        assert!(mean > mean_before + 150, "{level:?}: {mean} after {mean_before}");
        mean_before = mean;
    }
    assert!(
        dealt(Level::Mixed, 60).iter().filter(|puzzle| puzzle.problem.suits().len() > 1).count()
            > 50
    );
}

#[test]
fn about_one_in_ten_is_not_ready() {
    for level in [Level::Easy, Level::Normal, Level::Mixed] {
        let not_ready = dealt(level, 400)
            .iter()
            .filter(|puzzle| waits(puzzle.problem.hand()).is_empty())
            .count();
        assert!((25..=55).contains(&not_ready), "{level:?}: {not_ready} of 400");
    }
}

#[test]
fn the_longest_game_of_the_smallest_hands_has_no_repeat() {
    let (mut dice, mut seen) = (Dice::seed_from_u64(1), Vec::<Problem>::new());
    for _ in 0..50 {
        let puzzle = deal(Wanted::Level(Topic::Waits, Level::Easy), &seen, &mut dice);
        assert!(seen.iter().all(|old| !old.is_given_away_by(puzzle.problem.hand())));
        seen.push(puzzle.problem);
    }
}

#[test]
fn every_named_shape_can_be_dealt_at_every_level() {
    let mut dice = Dice::seed_from_u64(1);
    for (named, level) in Named::all().flat_map(|named| LEVELS.map(|level| (named, level))) {
        let puzzle = deal(Wanted::Shape(named, level), &[], &mut dice);
        let example = Hand::from_kinds(named.example(Suit::Man)).unwrap();
        let is_theme = puzzle.themes.iter().any(|it| it.name == named.key());
        let has_its_waits = waits(puzzle.problem.hand()).len() == waits(&example).len();
        assert!(is_theme || has_its_waits && !named.is_basic(), "{named:?} {level:?}");
    }
}

#[test]
fn a_disguise_keeps_the_shape_and_changes_more_than_the_suit() {
    let mut dice = Dice::seed_from_u64(2);
    for Puzzle { problem, themes, .. } in LEVELS.into_iter().flat_map(|level| dealt(level, 20)) {
        let theme = &themes[0].name;
        let disguised = deal(Wanted::Disguise(problem.clone(), theme.clone()), &[], &mut dice);
        assert!(disguised.themes.iter().any(|it| it.name == *theme), "{theme}");
        assert_eq!(disguised.problem.order().len(), problem.order().len());
        assert!(!problem.is_given_away_by(disguised.problem.hand()), "{}", problem.text());
    }
}

#[test]
fn a_miss_counts_against_the_view_that_shows_it() {
    let puzzle =
        crate::quiz::puzzle(Problem::of_hand(Topic::Waits, hand("1113456666788p")).unwrap());
    let marks = |answer| puzzle.mark_themes(Answer::Waits(kinds(answer))).collect::<Vec<_>>();
    assert_eq!(marks("2578p"), [("kantan", true), ("ryanmen", true)]);
    assert_eq!(marks("258p"), [("kantan", false), ("ryanmen", true)]);
    assert_eq!(marks("25789p"), [("kantan", false), ("ryanmen", false)]);
}

#[test]
fn a_puzzle_is_stored_as_the_hand_it_shows() {
    for text in ["5324p", "40m11z pon 777z", "1m riichi river=1z ind=0p seat=E"] {
        assert_eq!(Problem::read(Topic::Waits, text, None).unwrap().text(), text);
    }
}

#[test]
fn another_suit_or_one_more_tile_gives_a_puzzle_away() {
    let puzzle = Problem::of_hand(Topic::Waits, hand("2345678s")).unwrap();
    let gives_away = |typed| puzzle.is_given_away_by(&hand(typed));
    assert!(gives_away("2345678") && gives_away("2345678m1z"));
    assert!(!gives_away("2345679s") && !gives_away("2345678s111z"));
}
