//! Finds a hand among other words and solves it, or asks the user what they meant.

use std::sync::LazyLock;

use super::queries::{Query, read_query};
use crate::command::{Prose, Study};
use crate::config::Settings;
use crate::handler::{Asker, Draft, Transaction};
use crate::mahjong::notation::{self, Found};
use crate::mistake::Mistake;
use crate::presenter;
use crate::quiz::Problem;

static FILLERS: LazyLock<Vec<String>> = LazyLock::new(|| presenter::spellings("words-joining"));

impl Transaction<'_> {
    pub fn search(&self, asker: &Asker, study: Study, text: String, prose: Prose) -> Draft {
        self.answer_query(asker, move |settings, in_play| {
            find_query(settings, study, &text, prose, in_play)
        })
    }
}

fn find_query(
    settings: &Settings,
    study: Study,
    text: &str,
    prose: Prose,
    in_play: &[Problem],
) -> Result<Query, Mistake> {
    let read = |study, text: &str| read_query(settings, study, text, in_play);
    let no_hand = match prose {
        Prose::Message => Mistake::NoHandInMessage,
        Prose::Question
            if study == Study::Score && notation::read_size(text).is_some_and(|it| it.is_ok()) =>
        {
            return read(study, text);
        }
        Prose::Question => Mistake::NoHandInQuestion,
        Prose::Argument => match read(study, text) {
            // If the text opens with tiles, as in `score 23m… richi`, an unknown word is a typo to
            // report. Otherwise the text may be a sentence, so search it for a hand.
            Err(misread @ (Mistake::Hand(_) | Mistake::Win(_)))
                if !notation::opens_with_tile(text) =>
            {
                misread
            }
            outcome => return outcome,
        },
    };
    match notation::find_hand(text, settings.bare_suit, &FILLERS) {
        Found::Hand(found) if found.left.is_empty() => {
            // A hand that has not drawn has no cut or score, so show its waits, which include their
            // values.
            read(if found.setup.hand.has_extra_tile() { study } else { Study::Waits }, &found.text)
        }
        Found::Hand(found) => Err(Mistake::LeftOver(found)),
        Found::Unreadable(misread) => Err(Mistake::Hand(misread)),
        Found::Nothing => Err(no_hand),
    }
}
