//! Answers a question in plain words, by turning it into the notation that a command would take.

use std::sync::LazyLock;

use super::definitions;
use super::queries::{Query, read_query};
use super::told::{Told, parts_of};
use crate::command::{Prose, Study};
use crate::config::Settings;
use crate::handler::intake::sentence::{Part, Question, Sentence};
use crate::handler::intake::vocabulary::command_named;
use crate::handler::{Asker, Draft, Transaction};
use crate::mahjong::Kind;
use crate::mahjong::notation::{self, Excerpt, Found, Misread};
use crate::mistake::Mistake;
use crate::presenter::{self, Unplaced};
use crate::quiz::Problem;

static FILLERS: LazyLock<Vec<String>> = LazyLock::new(|| presenter::spellings("words-joining"));

impl Transaction<'_> {
    pub fn search(&self, asker: &Asker, study: Study, text: String, prose: Prose) -> Draft {
        self.answer_query(asker, move |settings, in_play| {
            Search { settings, in_play }.query(study, &text, prose)
        })
    }
}

struct Search<'a> {
    settings: &'a Settings,
    in_play: &'a [Problem],
}

impl Search<'_> {
    fn read(&self, study: Study, text: &str) -> Result<Query, Mistake> {
        read_query(self.settings, study, text, self.in_play)
    }

    /// `study` is what to work out if the text itself asks nothing.
    fn query(&self, study: Study, text: &str, prose: Prose) -> Result<Query, Mistake> {
        let no_hand = match prose {
            Prose::Message => Mistake::NoHandInMessage,
            Prose::Question
                if notation::read_size(text).is_some_and(|size| size.is_ok())
                    && text.contains(char::is_numeric) =>
            {
                return self.read(Study::Score, text);
            }
            Prose::Question => Mistake::NoHandInQuestion,
            Prose::Term
                if let Some(command) = command_named(text.trim())
                    .filter(|_| definitions::named_in(text).is_empty()) =>
            {
                return Ok(Query::Help(command));
            }
            Prose::Term => Mistake::NoSuchTerm,
            Prose::Argument => match self.read(study, text) {
                // If the text opens with tiles, as in `score 23m… richi`, an unknown word is a typo
                // to report. Otherwise the text may be a sentence.
                Err(misread @ (Mistake::Hand(_) | Mistake::Win(_)))
                    if !notation::opens_with_tile(text) =>
                {
                    misread
                }
                outcome => return outcome,
            },
        };
        let mut sentence = Sentence::read(text, self.settings.bare_suit);
        sentence.question = sentence.question.or(match study {
            Study::Waits => None,
            Study::Discards => Some(Question::Cut),
            Study::Score => Some(Question::Points),
            Study::Danger => Some(Question::Safe),
        });
        match notation::find_hand(&sentence.rest, self.settings.bare_suit, &FILLERS) {
            Found::Hand(found) => self.about_a_hand(&sentence, *found),
            // Tiles that are asked about against a riichi need not make a hand.
            Found::Unreadable(_)
                if sentence.loose.len() < 7
                    && let Some(query) = self.about_a_riichi(&sentence) =>
            {
                query
            }
            Found::Unreadable(misread) => Err(Mistake::Hand(misread)),
            Found::Nothing if prose == Prose::Message => Err(no_hand),
            Found::Nothing => self.without_a_hand(&sentence, text).unwrap_or(Err(no_hand)),
        }
    }

    fn about_a_hand(&self, sentence: &Sentence, found: Excerpt) -> Result<Query, Mistake> {
        let told = Told::new(sentence, &found, self.settings.bare_suit)?;
        if !told.unplaced.is_empty() {
            let parts = parts_of(&told.unplaced, &told.hand, sentence);
            let command = format!("{} {}", told.study.command(), told.text);
            return Ok(Query::Unplaced(Box::new(Unplaced {
                hand: told.hand,
                tiles: told.unplaced,
                command,
                parts,
            })));
        }
        Ok(match self.read(told.study, &told.text)? {
            Query::Danger(scene, _) => Query::Danger(scene, only_tile_to_cut(sentence)),
            query => query,
        })
    }

    fn about_a_riichi(&self, sentence: &Sentence) -> Option<Result<Query, Mistake>> {
        let has_river = sentence.question == Some(Question::Safe)
            && !sentence.tiles(Part::TheirDiscards).is_empty();
        has_river.then(|| self.read(Study::Danger, &Told::without_a_hand(sentence)))
    }

    /// Answers about a riichi, a size of win, a term or a command, in that order.
    fn without_a_hand(&self, sentence: &Sentence, text: &str) -> Option<Result<Query, Mistake>> {
        if let Some(query) = self.about_a_riichi(sentence) {
            return Some(query);
        }
        let size = [&sentence.sizes[..], &sentence.words[..]].concat().join(" ");
        let asks_points = sentence.question == Some(Question::Points) && !sentence.sizes.is_empty()
            || !sentence.words.is_empty();
        if (asks_points || size.contains(char::is_numeric))
            && notation::read_size(&size).is_some_and(|size| size.is_ok())
        {
            return Some(self.read(Study::Score, &size));
        }
        let terms = definitions::named_in(text);
        let command =
            || text.to_lowercase().split(|c: char| !c.is_alphanumeric()).find_map(command_named);
        match sentence.question {
            // A list of yaku has no score without its hand.
            Some(Question::Points) if sentence.yaku.len() + sentence.words.len() > 1 => {
                Some(Err(Mistake::Win(Misread::Empty)))
            }
            _ if !terms.is_empty() && sentence.parts.is_empty() => Some(Ok(Query::Define(terms))),
            Some(Question::Safe) => Some(Err(Mistake::NoRiichi)),
            _ => command().filter(|_| sentence.parts.is_empty()).map(Query::Help).map(Ok),
        }
    }
}

fn only_tile_to_cut(sentence: &Sentence) -> Option<Kind> {
    if let [tile] = sentence.tiles(Part::ToCut)[..] { Some(tile.kind()) } else { None }
}
