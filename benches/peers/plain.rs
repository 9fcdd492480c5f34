//! The chances of a closed hand, by the search that one would write first: `xiangting` for every
//! step, `agari` for every win, and the standard library's map to remember each hand.

use std::collections::HashMap;

use agari::context::{GameContext, WinType};
use agari::shanten::{array_to_tilecounts, index_to_tile};
use agari::tile::Honor;
use xiangting::{PlayerCount, calculate_necessary_tiles, calculate_unnecessary_tiles};

pub type Copies = [u8; 34];
/// Ready, win and value, before each draw and after the last.
type Curve = Vec<[f64; 3]>;

const DRAWS: usize = 12;
const UNSEEN: usize = 136 - 14;

/// The figures of each cut that keeps the hand closest, in mpsz order.
pub fn chances(hand: Copies) -> Vec<[f64; 3]> {
    let (mut known, unseen) = (HashMap::new(), hand.map(|held| 4 - held));
    after_cuts(hand).map(|kept| curve(kept, unseen, &mut known)[0]).collect()
}

fn kinds(flags: u64) -> impl Iterator<Item = usize> {
    (0..34).filter(move |kind| flags >> kind & 1 == 1)
}

fn changed(mut copies: Copies, kind: usize, by: i8) -> Copies {
    copies[kind] = copies[kind].wrapping_add_signed(by);
    copies
}

fn after_cuts(hand: Copies) -> impl Iterator<Item = Copies> {
    let (_, spare) = calculate_unnecessary_tiles(&hand, PlayerCount::Four).expect("a legal hand");
    kinds(spare).map(move |cut| changed(hand, cut, -1))
}

fn curve(hand: Copies, unseen: Copies, known: &mut HashMap<(Copies, Copies), Curve>) -> Curve {
    if let Some(curve) = known.get(&(hand, unseen)) {
        return curve.clone();
    }
    let (steps, helpful) =
        calculate_necessary_tiles(&hand, PlayerCount::Four).expect("a legal hand");
    let mut outcomes = Vec::new();
    for kind in kinds(helpful).filter(|&kind| unseen[kind] > 0) {
        let drawn = changed(hand, kind, 1);
        let mut best = vec![[0.; 3]; DRAWS + 1];
        if steps == 1 {
            best.fill([1., 1., points(drawn, kind).into()]);
        } else {
            for kept in after_cuts(drawn) {
                let next = curve(kept, changed(unseen, kind, -1), known);
                let figures = best.as_flattened_mut().iter_mut().zip(next.as_flattened());
                figures.for_each(|(best, &next)| *best = next.max(*best));
            }
        }
        outcomes.push((f64::from(unseen[kind]), best));
    }
    let mut curve = vec![[f64::from(steps == 1), 0., 0.]; DRAWS + 1];
    for draw in (0..DRAWS).rev() {
        let missed = curve[draw + 1];
        curve[draw] = [0, 1, 2].map(|it| {
            let gains =
                outcomes.iter().map(|(left, best)| left * (best[draw + 1][it] - missed[it]));
            missed[it] + gains.sum::<f64>() / (UNSEEN - draw) as f64
        });
    }
    known.insert((hand, unseen), curve.clone());
    curve
}

fn points(hand: Copies, winning: usize) -> u32 {
    let tiles = array_to_tilecounts(&hand);
    let table = GameContext::new(WinType::Tsumo, Honor::East, Honor::South);
    let win = table.riichi().with_winning_tile(index_to_tile(winning));
    let score = |reading| {
        let yaku = agari::yaku::detect_yaku_with_context(reading, &tiles, &win);
        agari::scoring::calculate_score(reading, &yaku, &win).payment.total
    };
    agari::hand::decompose_hand(&tiles).iter().map(score).max().unwrap_or(0)
}
