//! The search against two slow references that share none of its shortcuts.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::mahjong::notation::Style;
use crate::mahjong::{Hand, Kind, KindSet, Position, kinds, position};
use crate::solver::efficiency::progress;
use crate::solver::scoring::Scorer;
use crate::solver::{Chances, chances, discards};

type Unseen = [u8; Kind::COUNT];

/// The definition, followed to the letter on real hands with the full scorer.
struct Plain<'a> {
    position: &'a Position,
    known: HashMap<(Hand, Unseen, u8), [f64; 3]>,
    points: HashMap<(Hand, Kind), u32>,
}

impl<'a> Plain<'a> {
    fn new(position: &'a Position) -> Self {
        Self { position, known: HashMap::new(), points: HashMap::new() }
    }

    fn unseen(&self) -> Unseen {
        let left: Vec<u8> = KindSet::ALL.iter().map(|kind| self.position.left(kind)).collect();
        left.try_into().unwrap()
    }

    fn progress(&self, hand: &Hand) -> (i8, KindSet) {
        progress(hand.counts(), self.position.rules().is_sanma())
    }

    fn points(&mut self, hand: &Hand, winning: Kind) -> u32 {
        *self.points.entry((hand.clone(), winning)).or_insert_with(|| {
            let situation = self.position.situation().plain_tsumo(!hand.is_open());
            let score = Scorer { situation: &situation, rules: self.position.rules() }
                .best(&hand.drawing(winning).unwrap());
            score.map_or(0, |it| it.value.points)
        })
    }

    fn choices(&self, hand: &Hand, drawn: Kind) -> Vec<Hand> {
        let (closer, full) = (self.progress(hand).0 - 1, hand.drawing(drawn).unwrap());
        let all = full.counts().at_least(1).iter().filter_map(|cut| full.cutting(cut));
        all.filter(|it| self.progress(it).0 == closer).collect()
    }

    fn figures(&mut self, hand: &Hand, unseen: Unseen, draw: u8) -> [f64; 3] {
        let (shanten, accepts) = self.progress(hand);
        if draw == self.position.draws() {
            return [f64::from(shanten == 0), 0., 0.];
        } else if let Some(&known) = self.known.get(&(hand.clone(), unseen, draw)) {
            return known;
        }
        let wall = f64::from(self.position.total_left(KindSet::ALL) - u32::from(draw));
        let missed = self.figures(hand, unseen, draw + 1);
        let mut figures = missed;
        for kind in accepts.iter().filter(|kind| unseen[kind.index()] > 0) {
            let mut rest = unseen;
            rest[kind.index()] -= 1;
            let helped = match shanten {
                0 => match self.points(hand, kind) {
                    0 => missed,
                    points => [1., 1., points.into()],
                },
                _ => self.choices(hand, kind).iter().fold([0.; 3], |most, next| {
                    let next = self.figures(next, rest, draw + 1);
                    [0, 1, 2].map(|it| next[it].max(most[it]))
                }),
            };
            let chance = f64::from(unseen[kind.index()]) / wall;
            (0..3).for_each(|it| figures[it] += chance * (helped[it] - missed[it]));
        }
        self.known.insert((hand.clone(), unseen, draw), figures);
        figures
    }

    /// Plays for value through the first tiles of a shuffled wall, and gives the points.
    fn play(&mut self, mut hand: Hand, wall: &[Kind]) -> u32 {
        let mut unseen = self.unseen();
        for (draw, &kind) in (1..).zip(wall) {
            match self.progress(&hand) {
                (_, accepts) if !accepts.contains(kind) => {}
                (0, _) => return self.points(&hand, kind),
                _ => {
                    unseen[kind.index()] -= 1;
                    let choices = self.choices(&hand, kind).into_iter();
                    hand =
                        choices.max_by_key(|it| self.figures(it, unseen, draw)[2] as u32).unwrap();
                }
            }
        }
        0
    }
}

fn searched(position: &Position) -> Vec<(Kind, Chances)> {
    chances(position, &discards(position)).expect("it is within reach")
}

#[test]
fn the_search_agrees_with_the_plain_definition() {
    for typed in [
        "34678m2355p34688s dora=8s draws=4",
        "340m0567p34s1155z9s ind=4p river=25s19m seen=2m55z seat=E draws=5",
        "1133m5577p2458s11z draws=5",
        "119m19p159s123446z draws=4",
        "23m406p6899s1z pon 777z +7s dora=7z draws=5",
        "23m567p468s99p pon 111s +1z draws=4",
        "2345678s45p1z ankan 9999m +1z draws=6",
        "11m2345679p34789s sanma kita=2 ind=3z draws=4",
        "123m456p789s11122z draws=17",
        "139m24678p1189s57z seen=222m333p77s draws=4",
    ] {
        let position = position(typed);
        let mut plain = Plain::new(&position);
        for (cut, Chances { ready, win, value, .. }) in searched(&position).into_iter().take(2) {
            let exact = plain.figures(&position.hand().cutting(cut).unwrap(), plain.unseen(), 0);
            for (ours, exact) in [ready, win, value].into_iter().zip(exact) {
                let error = (f64::from(ours) - exact).abs();
                assert!(error <= exact * 1e-4, "{typed}, cut {cut}: {ours}, not {exact}");
            }
        }
    }
}

/// A real wall also loses the tiles that are thrown away, which the figures leave out. Over a few
/// draws that is less than the noise of the sample.
#[test]
fn a_player_who_really_draws_wins_as_often_and_as_much() {
    const GAMES: u32 = 6_000;
    let position =
        position("234m23567p3478s99s dora=2s seen=111999m111999p111222333444555666z draws=7");
    let (cut, Chances { win, value, .. }) = searched(&position)[0];
    let copies = |kind| vec![kind; position.left(kind).into()];
    let mut wall: Vec<Kind> = KindSet::ALL.iter().flat_map(copies).collect();
    let (mut plain, mut dice) = (Plain::new(&position), ChaCha8Rng::seed_from_u64(1));
    let (mut wins, mut points) = (0, 0);
    for _ in 0..GAMES {
        let (drawn, _) = wall.partial_shuffle(&mut dice, position.draws().into());
        let won = plain.play(position.hand().cutting(cut).unwrap(), drawn);
        (wins, points) = (wins + u32::from(won > 0), points + won);
    }
    for (expected, total) in [(win, wins), (value, points)] {
        let mean = total as f32 / GAMES as f32;
        assert!((mean / expected - 1.).abs() < 0.07, "{mean} on average, not {expected}");
    }
}

#[test]
fn a_wall_that_is_nearly_all_seen_runs_out() {
    let typed = "234m23567p3478s99s";
    let open = position(typed);
    let hidden = kinds("14p25s");
    let seen = (KindSet::ALL - hidden).iter().flat_map(|kind| vec![kind; open.left(kind).into()]);
    let position = position(&format!("{typed} seen={} draws=17", Style::SUITED.tiles(seen)));
    let (_, Chances { ready, win, .. }) = searched(&position)[0];
    assert!(ready > 0.999 && win > 0.999, "{ready}, {win}");
}
