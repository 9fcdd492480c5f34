//! Tells a question about a word from a question about the hand in sight.

use std::sync::LazyLock;

use crate::handler::intake::phrases;
use crate::presenter;

type Phrases = LazyLock<Vec<Vec<char>>>;

static POINTING: Phrases = LazyLock::new(|| folded_phrases("words-pointing"));
static DEFINING: Phrases = LazyLock::new(|| folded_phrases("words-defining"));
static NOT_DEFINING: Phrases = LazyLock::new(|| folded_phrases("words-not-defining"));

/// Whether the text points at something in sight, as "is this furiten?" does.
pub(in crate::handler) fn points_at_a_hand(text: &str) -> bool {
    let text = phrases::folded(text);
    (0..text.len()).any(|at| stands_at(&POINTING, &text, at))
}

/// Whether the text asks what a word means: "what is a wait?" does, but "what is the wait?" does not.
pub(in crate::handler) fn asks_for_a_meaning(text: &str) -> bool {
    let text = phrases::folded(text);
    (0..text.len())
        .any(|at| stands_at(&DEFINING, &text, at) && !stands_at(&NOT_DEFINING, &text, at))
}

fn stands_at(wanted: &[Vec<char>], text: &[char], at: usize) -> bool {
    wanted.iter().any(|phrase| phrases::end_of(phrase, text, at).is_some())
}

fn folded_phrases(id: &str) -> Vec<Vec<char>> {
    presenter::phrases(id).iter().map(|phrase| phrases::folded(phrase)).collect()
}
