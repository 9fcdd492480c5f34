//! Solves a hand that stands among other words, or asks what was meant.

use std::sync::LazyLock;

use super::study::solve;
use crate::command::{Prose, Study};
use crate::handler::{Asker, Draft, Transaction};
use crate::mahjong::notation::{self, Found};
use crate::reply::Reply;
use crate::view::{self, Mistake, View};

static FILLERS: LazyLock<Vec<String>> = LazyLock::new(|| view::spellings("words-joining"));

impl Transaction<'_> {
    pub fn search(&self, asker: &Asker, study: Study, text: String, prose: Prose) -> Draft {
        let in_play = self.in_play(asker).unwrap_or_default();
        let settings = asker.settings.clone();
        Draft::searching(&asker.view, move |view| {
            let solve = |study, text: &str| {
                in_play.guard(|hands| solve(view, &settings, study, text, hands))
            };
            answer(view, study, &text, prose, solve).unwrap_or_else(|it| view.mistake(&it))
        })
    }
}

fn answer(
    view: &View,
    study: Study,
    text: &str,
    prose: Prose,
    solve: impl Fn(Study, &str) -> Result<Reply, Mistake>,
) -> Result<Reply, Mistake> {
    let no_hand = match prose {
        Prose::Message { has_picture: true } => Mistake::OnlyPicture,
        Prose::Message { has_picture: false } => Mistake::NoHandInMessage,
        Prose::Question
            if study == Study::Score && notation::read_size(text).is_some_and(|it| it.is_ok()) =>
        {
            return solve(study, text);
        }
        Prose::Question => Mistake::NoHandInQuestion,
        Prose::Argument => match solve(study, text) {
            // Straight after its tiles, as in `score 23m… richi`, an unknown word is a slip.
            Err(misread @ (Mistake::Hand(_) | Mistake::Win(_)))
                if !notation::opens_with_tile(text) =>
            {
                misread
            }
            outcome => return outcome,
        },
    };
    match notation::find_hand(text, view.bare_suit, &FILLERS) {
        Found::Hand(found) if found.left.is_empty() => {
            // A hand that still waits has no cut or score, and its waits come with their values.
            solve(if found.setup.hand.has_extra_tile() { study } else { Study::Waits }, &found.text)
        }
        Found::Hand(found) => Err(Mistake::LeftOver(found)),
        Found::Unreadable(misread) => Err(Mistake::Hand(misread)),
        Found::Nothing => Err(no_hand),
    }
}
