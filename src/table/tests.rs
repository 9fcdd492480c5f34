use std::sync::Arc;

use rand::SeedableRng;

use super::{Defence, Dice, Event, Play, Style, ToldApart};
use crate::mahjong::{Call, RuleSet, RuleSets, Suit, notation};
use crate::solver::Adviser;

fn rules(name: &str) -> Arc<RuleSet> {
    RuleSets::default().find(name).unwrap()
}

fn round(rules: &Arc<RuleSet>, seed: u64) -> Play {
    Play::any(rules, Adviser::quick(rules, 1), &mut Dice::seed_from_u64(seed))
}

#[test]
fn a_seed_always_plays_the_same_round() {
    let events = |seed| round(&rules("soul"), seed).collect::<Vec<Event>>();
    assert_eq!(events(1), events(1));
    assert_ne!(events(1), events(2));
}

#[test]
fn only_the_sticks_of_a_drawn_round_leave_the_players() {
    for name in ["soul", "soul3", "ema"] {
        let mut draws = 0;
        for seed in 0..40 {
            let mut play = round(&rules(name), seed);
            let events: Vec<Event> = play.by_ref().collect();
            let is_drawn = play.board.winners.is_empty();
            let left = if is_drawn { play.board.paid_a_stick().len() as i32 } else { 0 };
            assert_eq!(
                play.board.changes(&events).iter().sum::<i32>(),
                -1000 * left,
                "{name} {seed}"
            );
            assert!(!is_drawn || play.board.draws_left == 0);
            draws += usize::from(is_drawn);
        }
        assert!((1..20).contains(&draws), "{name}: {draws}");
    }
}

#[test]
fn four_players_chi_and_three_set_norths_aside() {
    for (name, has_chi) in [("soul", true), ("soul3", false)] {
        let events: Vec<Event> = (0..20).flat_map(|seed| round(&rules(name), seed)).collect();
        let has = |wanted| {
            events.iter().any(|it| matches!(it, Event::Meld { call, .. } if *call == wanted))
        };
        assert_eq!((has(Call::Pon), has(Call::Chi)), (true, has_chi));
        assert_eq!(events.iter().any(|it| matches!(it, Event::Kita(_))), !has_chi);
    }
}

#[test]
fn what_a_player_sees_can_be_typed_back_and_counts_no_hidden_tile() {
    for seed in 0..10 {
        let mut play = round(&rules("soul"), seed);
        while let Some(event) = play.next() {
            let Event::Draw(seat, _) = event else { continue };
            let position = play.board.choosing(seat, ToldApart::Everyone).unwrap();
            let typed = notation::read(&position.text(), Suit::Pin).unwrap();
            assert_eq!(typed.validate(&RuleSets::default()).unwrap().text(), position.text());
            let hidden: usize = play.board.others(seat).map(|(_, it)| it.concealed.len()).sum();
            let in_the_walls = play.board.draws_left + 14 - play.board.indicators.len();
            let unseen = position.total_left(crate::mahjong::KindSet::ALL) as usize;
            // A called discard that makes the hand furiten is counted twice.
            assert!((hidden + in_the_walls).abs_diff(unseen) <= 1, "{}", position.text());
        }
    }
}

#[test]
fn a_player_who_always_folds_cuts_genbutsu_while_they_have_any() {
    let mut tried = 0;
    for seed in 0..20 {
        let mut play = round(&rules("soul"), seed);
        play.styles[0] = Style::strict(play.styles[0].adviser, Defence::AlwaysFolds);
        let mut safe = None;
        while let Some(event) = play.next() {
            match event {
                Event::Draw(0, _) => {
                    let position = play.board.choosing(0, ToldApart::OpenHands).unwrap();
                    let table = position.table();
                    let is_plain = table.threats.len() == 1 && table.opponents.is_empty();
                    safe = table
                        .threats
                        .first()
                        .map(|it| it.genbutsu() & position.hand().counts().at_least(1));
                    safe = safe.filter(|it| {
                        is_plain && !it.is_empty() && !position.situation().is_riichi()
                    });
                }
                Event::Discard { seat: 0, tile, .. } => {
                    tried += usize::from(safe.is_some());
                    assert!(safe.take().is_none_or(|kinds| kinds.contains(tile.kind())), "{seed}");
                }
                _ => {}
            }
        }
    }
    assert!(tried >= 10, "{tried}");
}
