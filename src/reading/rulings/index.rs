//! Ranks the rulings against a question, by BM25.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use bm25::{Embedder, EmbedderBuilder, Scorer, Tokenizer};

use super::words::SearchWords;
use crate::locale;
use crate::reading::text;
use crate::rulebook::{Ruling, rulings};

/// A keyword counts for this many other words, since it does not depend on the phrasing.
const KEYWORD_WEIGHT: f32 = 4.0;
/// What a ruling loses for each of its needs that the question does not meet.
const COST_OF_A_NEED: f32 = 9.5;
/// What it loses for each subject, and for each detail, of the question that it does not speak of.
const COST_OF_A_SUBJECT: f32 = 6.5;
const COST_OF_A_DETAIL: f32 = 3.0;

pub(super) static INDEX: LazyLock<Index> = LazyLock::new(Index::build);

pub(super) struct Index {
    keywords: Field,
    others: Field,
    /// For each ruling, every keyword of its questions and its answers.
    spoken_of: Vec<Vec<&'static str>>,
}

pub(super) struct Ranked {
    pub ruling: &'static Ruling,
    pub score: f32,
    /// How many of the ruling's needs the question does not meet.
    pub needs_unmet: usize,
    /// Where the question has each subject that the ruling does not speak of.
    pub left_out: Vec<Range<usize>>,
    pub speaks_of_points: bool,
}

impl Index {
    fn build() -> Self {
        let mut keywords = Vec::new();
        let mut others = Vec::new();
        let mut spoken_of = Vec::new();
        for ruling in rulings() {
            let questions = words_of(&format!("ruling-{}", ruling.key));
            let answer = words_of(&format!("ruling-{}--text", ruling.key));
            let mut keys: Vec<&'static str> = questions.keywords.iter().map(|it| it.key).collect();
            keys.extend(ruling.needs.iter().flat_map(|need| need.split(' ')));
            keywords.push(keys.join(" "));
            others.push([questions.others, answer.others].concat().join(" "));

            keys.extend(answer.keywords.iter().map(|keyword| keyword.key));
            for way in ruling.way_names() {
                let answer = words_of(&format!("ruling-{}--{way}", ruling.key));
                keys.extend(answer.keywords.iter().map(|keyword| keyword.key));
            }
            keys.sort_unstable();
            keys.dedup();
            spoken_of.push(keys);
        }
        Self { keywords: Field::of(&keywords), others: Field::of(&others), spoken_of }
    }

    /// Every ruling that shares a word with the question, the nearest first.
    pub fn rank(&self, question: &SearchWords) -> Vec<Ranked> {
        let mut scores = vec![0.0; rulings().len()];
        let keys = question.keywords.iter().map(|keyword| keyword.key).collect();
        self.keywords.add_scores(keys, KEYWORD_WEIGHT, &mut scores);
        self.others.add_scores(
            question.others.iter().map(String::as_str).collect(),
            1.0,
            &mut scores,
        );

        let mut ranked = Vec::new();
        for (at, ruling) in rulings().iter().enumerate() {
            if scores[at] == 0.0 {
                continue;
            }
            ranked.push(Ranked::of(ruling, scores[at], &self.spoken_of[at], question));
        }
        ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
        ranked
    }
}

impl Ranked {
    /// BM25 only rewards shared words, so what either side lacks is taken off its `shared` score.
    fn of(
        ruling: &'static Ruling,
        shared: f32,
        spoken_of: &[&str],
        question: &SearchWords,
    ) -> Self {
        let needs_unmet = ruling.needs.iter().filter(|need| !is_met(need, question)).count();
        let mut left_out = Vec::new();
        for (subject, span) in &question.subjects {
            if !spoken_of.contains(subject) {
                left_out.push(span.clone());
            }
        }
        let mut details_left_out = BTreeSet::new();
        for keyword in &question.keywords {
            if !keyword.is_a_subject && !spoken_of.contains(&keyword.key) {
                details_left_out.insert(keyword.key);
            }
        }
        let score = shared
            - COST_OF_A_NEED * needs_unmet as f32
            - COST_OF_A_SUBJECT * left_out.len() as f32
            - COST_OF_A_DETAIL * details_left_out.len() as f32;
        Self {
            ruling,
            score,
            needs_unmet,
            left_out,
            speaks_of_points: spoken_of.contains(&"points"),
        }
    }
}

fn is_met(need: &str, question: &SearchWords) -> bool {
    need.split(' ').any(|key| question.has(key))
}

fn words_of(message: &str) -> SearchWords {
    SearchWords::of(&text::folded(&locale::in_every_language(message)))
}

/// One kind of search word, for each ruling.
struct Field {
    embedder: Embedder<u32, AtSpaces>,
    scorer: Scorer<u16, u32>,
}

impl Field {
    fn of(documents: &[String]) -> Self {
        let corpus: Vec<&str> = documents.iter().map(String::as_str).collect();
        let embedder = EmbedderBuilder::with_tokenizer_and_fit_to_corpus(AtSpaces, &corpus).build();
        let mut scorer = Scorer::new();
        for (at, document) in (0..).zip(documents) {
            scorer.upsert(&at, embedder.embed(document));
        }
        Self { embedder, scorer }
    }

    /// A word counts once, however often the question repeats it.
    fn add_scores(&self, mut words: Vec<&str>, weight: f32, scores: &mut [f32]) {
        words.sort_unstable();
        words.dedup();
        for found in self.scorer.matches(&self.embedder.embed(&words.join(" "))) {
            scores[usize::from(found.id)] += weight * found.score;
        }
    }
}

/// The words are found before the library sees them, and have spaces between them.
struct AtSpaces;

impl Tokenizer for AtSpaces {
    fn tokenize(&self, text: &str) -> Vec<String> {
        text.split_whitespace().map(str::to_owned).collect()
    }
}
