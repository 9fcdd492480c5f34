//! Finds the ruling that a question means.
//!
//! `words` turns the question into keywords and other search words, and `index` ranks the rulings by
//! them. The best is *clear* only if it is well ahead of the next, and the further ahead the worse it
//! fits the question. It may leave out one subject at most, which the reply then names.

mod index;
mod words;

use std::ops::Range;
use std::sync::LazyLock;

use index::{INDEX, Ranked};
use words::SearchWords;

use super::phrasebook::Phrasebook;
use crate::rulebook::Ruling;

static AMOUNTS: LazyLock<Phrasebook<()>> = LazyLock::new(|| Phrasebook::of("words-amount", ()));

/// How many rulings are offered where none is clear.
const MOST_OFFERED: usize = 3;
/// A clear ruling scores at least this much, and leads the next by `CLEAR_LEAD`.
const LEAST_CLEAR_SCORE: f32 = 12.0;
const CLEAR_LEAD: f32 = 3.5;
/// The lead must be this much longer for each need that is not met, and for a subject left out.
const LEAD_FOR_A_MISFIT: f32 = 11.0;

#[derive(Debug, Default)]
pub(super) struct Found {
    pub clear: Option<&'static Ruling>,
    /// Where the question has a subject that the clear ruling does not speak of.
    pub left_out: Option<Range<usize>>,
    /// The nearest rulings beside any that is clear.
    pub others: Vec<&'static Ruling>,
}

pub(super) fn find(folded: &[char]) -> Found {
    let question = SearchWords::of(folded);
    if !question.is_about_the_game() {
        return Found::default();
    }
    let ranked = INDEX.rank(&question);
    let best = clear_among(&ranked);
    let clear = best.map(|entry| entry.ruling);
    let mut others = Vec::new();
    for entry in &ranked {
        if Some(entry.ruling) != clear && others.len() < MOST_OFFERED {
            others.push(entry.ruling);
        }
    }
    Found { clear, left_out: best.and_then(|entry| left_out_by(entry, folded)), others }
}

/// A question of rules may go on to ask what is paid, which the ruling need not say.
fn left_out_by(entry: &Ranked, folded: &[char]) -> Option<Range<usize>> {
    if entry.speaks_of_points || !entry.left_out.is_empty() {
        return entry.left_out.first().cloned();
    }
    (0..folded.len()).find_map(|at| Some(at..AMOUNTS.longest_at(folded, at)?.1))
}

fn clear_among(ranked: &[Ranked]) -> Option<&Ranked> {
    let best = ranked.first()?;
    if best.score < LEAST_CLEAR_SCORE || best.left_out.len() > 1 {
        return None;
    }
    let misfits = best.needs_unmet + best.left_out.len();
    let lead = best.score - ranked.get(1).map_or(0.0, |next| next.score);
    (lead >= CLEAR_LEAD + LEAD_FOR_A_MISFIT * misfits as f32).then_some(best)
}
