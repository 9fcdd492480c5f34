//! Finds the entries of the glossary, and the shapes, that a text names.

use std::sync::LazyLock;

use super::phrasebook::Phrasebook;
use crate::config::Language;
use crate::glossary::{self, Definable, Term};
use crate::locale;
use crate::mahjong::notation;
use crate::solver::Named;

/// Every name of every term and shape. Of two alike, the earlier is meant.
static NAMES: LazyLock<Phrasebook<Definable>> = LazyLock::new(|| {
    let mut names = Phrasebook::default();
    for term in glossary::TERMS {
        let mut own = keys_of(term).map(str::to_owned).collect::<Vec<_>>();
        own.extend(locale::phrases(&format!("term-{}", term.key)));
        own.extend(locale::phrases(&format!("yaku-{}", term.key)));
        for name in own {
            add_with_plural(&mut names, &name, Definable::Term(term));
        }
    }
    for term in glossary::TERMS {
        for name in keys_of(term).flat_map(notation::spellings_of_yaku) {
            add_with_plural(&mut names, name, Definable::Term(term));
        }
    }
    for shape in Named::all() {
        let mut own = locale::spellings(&format!("spellings-{}", shape.key()));
        own.extend(Language::all().map(|language| locale::choice_label(language, shape.key())));
        for name in own {
            add_with_plural(&mut names, &format!("{name} wait"), Definable::Shape(shape));
            add_with_plural(&mut names, &name, Definable::Shape(shape));
        }
    }
    names
});

fn keys_of(term: &'static Term) -> impl Iterator<Item = &'static str> {
    [term.key].into_iter().chain(term.covers.iter().copied())
}

fn add_with_plural(names: &mut Phrasebook<Definable>, name: &str, named: Definable) {
    names.add(name, named);
    names.add(&format!("{name}s"), named);
}

/// What the `folded` text names. Words that any question might use, such as "wait", come last.
pub(super) fn named_in(folded: &[char]) -> Vec<Definable> {
    let mut found = Vec::new();
    let mut at = 0;
    while at < folded.len() {
        let Some((meanings, end)) = NAMES.longest_at(folded, at) else {
            at += 1;
            continue;
        };
        if !found.contains(&meanings[0]) {
            found.push(meanings[0]);
        }
        at = end;
    }
    found.sort_by_key(|named| named.is_everyday());
    found
}
