//! Finds the terms that a text names, and explains one with its example solved.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::config::Language;
use crate::glossary::{self, Definable, Term};
use crate::handler::intake::phrases;
use crate::mahjong::notation::{self, prose};
use crate::mahjong::{Ask, RuleBook, Scene, Suit};
use crate::presenter::{self, Presenter};
use crate::reply::Reply;
use crate::solver::{self, Named, Report};

/// Every name of every term and shape, folded. Of two alike, the earlier is meant.
static NAMES: LazyLock<Vec<(Vec<char>, Definable)>> = LazyLock::new(|| {
    let of_term = |term: &'static Term| {
        let keys = [term.key].into_iter().chain(term.covers.iter().copied());
        let in_locales = ["term", "yaku"]
            .into_iter()
            .flat_map(|family| presenter::phrases(&format!("{family}-{}", term.key)));
        keys.map(str::to_owned).chain(in_locales).map(move |name| (name, Definable::Term(term)))
    };
    let in_notation = |term: &'static Term| {
        let keys = [term.key].into_iter().chain(term.covers.iter().copied());
        keys.flat_map(prose::spellings_of_yaku)
            .map(move |name| (name.to_owned(), Definable::Term(term)))
    };
    let of_shape = |named: Named| {
        let labels =
            Language::all().map(move |language| presenter::choice_label(language, named.key()));
        let names = labels.chain(presenter::spellings(&format!("spellings-{}", named.key())));
        names
            .flat_map(|name| [format!("{name} wait"), name])
            .map(move |name| (name, Definable::Shape(named)))
    };
    let names = glossary::TERMS
        .iter()
        .flat_map(of_term)
        .chain(glossary::TERMS.iter().flat_map(in_notation))
        .chain(Named::all().flat_map(of_shape));
    names.map(|(name, definable)| (phrases::folded(&name), definable)).collect()
});

/// What `text` names. Words that any question might use, such as "wait", come last.
pub(super) fn named_in(text: &str) -> Vec<Definable> {
    let (text, mut found, mut at) = (phrases::folded(text), Vec::new(), 0);
    while at < text.len() {
        let names = NAMES.iter().filter_map(|(name, definable)| {
            let plural = || phrases::end_of(&[&name[..], &['s']].concat(), &text, at);
            let end = text[at..]
                .starts_with(name)
                .then(|| phrases::end_of(name, &text, at).or_else(plural))??;
            Some((*definable, end))
        });
        let longest = names.min_by_key(|&(_, end)| Reverse(end));
        found.extend(longest.map(|(definable, _)| definable).filter(|new| !found.contains(new)));
        at = longest.map_or(at + 1, |(_, end)| end);
    }
    found.sort_by_key(|definable| matches!(definable, Definable::Term(term) if term.is_everyday()));
    found
}

/// Explains the first of `named`, and offers the others.
pub(super) fn define(presenter: &Presenter, named: &[Definable]) -> Reply {
    let reply = match named.first() {
        Some(Definable::Term(term)) => presenter.term(term, example(term).as_ref()),
        Some(&Definable::Shape(shape))
            if let Some(report) = solver::example_report(shape, presenter.bare_suit) =>
        {
            presenter.shape(shape, &report)
        }
        _ => presenter.help(None),
    };
    presenter.with_related_terms(reply, named.get(1..).unwrap_or_default())
}

/// The solver's report on a term's example, whose words say what to ask of it.
fn example(term: &Term) -> Option<Report> {
    let position =
        notation::read(term.example, Suit::Pin).ok()?.validate(&RuleBook::default()).ok()?;
    Some(if position.words().asks == Some(Ask::Why) {
        Report::Why(solver::why_report(&position)?)
    } else if position.table().threats.is_empty() {
        solver::report(position)
    } else {
        Report::Danger(solver::danger_report(Scene::of(&position)))
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::config::Settings;
    use crate::solver::{WinReport, Worth, Yaku};

    /// What the solver must say of each example that is not of a yaku.
    const SHOWN: &[(&str, &str)] = &[
        ("winning", "No yaku"),
        ("yaku", "No yaku"),
        ("furiten", "You are furiten"),
        ("tenpai", "Waits on"),
        ("wait", "Waits on 1s, 4s"),
        ("shanten", "1 step away"),
        ("ukeire", "4 kinds, 16 left"),
        ("reading", "2 readings"),
        ("group", "(555p)"),
        ("block", "1 step away"),
        ("terminal", "thirteen orphans"),
        ("river", "river="),
        ("ron", "ron · 1000"),
        ("tsumo", "tsumo · 400/700"),
        ("chi", "chi 678s"),
        ("pon", "pon 777z"),
        ("kan", "ankan 7777z"),
        ("closed", "closed hand"),
        ("dama", "Ron 1000"),
        ("han", "2 han"),
        ("fu", "40 fu"),
        ("mangan", "Mangan"),
        ("yakuman", "Yakuman"),
        ("dealer", "1500"),
        ("round", "Round wind"),
        ("honba", "+300"),
        ("sticks", "+1000"),
        ("sanma", "Waits on"),
        ("points-on-average", "points on average"),
        ("fold", "Safest: 9m"),
        ("genbutsu", "genbutsu"),
        ("suji", "risk, suji"),
        ("suji-trap", "suji of the riichi tile"),
        ("kabe", "kabe"),
        ("one-chance", "one chance"),
    ];

    #[test]
    fn every_yaku_has_an_entry_whose_example_has_it() {
        for yaku in Yaku::VARIANTS {
            let key = yaku.key();
            let term = Term::explaining(key).expect(key);
            let Some(Report::Win(WinReport { worth: Ok(Worth::Known(score)), .. })) = example(term)
            else {
                panic!("{term:?}")
            };
            assert!(score.has_named(term.key), "{term:?}: {score:?}");
        }
    }

    #[test]
    fn every_other_example_shows_what_its_entry_says() {
        let presenter = Presenter::new(&Settings::defaults());
        for term in glossary::TERMS.iter().filter(|term| Yaku::named(term.key).is_none()) {
            let (_, expected) = SHOWN.iter().find(|(key, _)| *key == term.key).expect(term.key);
            let reply = presenter.report(&example(term).expect(term.key));
            let said: String = [&reply.title]
                .into_iter()
                .chain(reply.lines_without_picture())
                .map(ToString::to_string)
                .collect();
            assert!(said.contains(expected), "{}: {said}", term.key);
        }
    }

    #[test]
    fn every_entry_is_found_by_its_key_and_by_its_title_in_each_language() {
        for (term, language) in
            glossary::TERMS.iter().flat_map(|term| Language::all().map(move |it| (term, it)))
        {
            let reply = define(
                &Presenter::new(&Settings::defaults()).speaking(language),
                &[Definable::Term(term)],
            );
            assert!(reply.picture().is_some(), "{}", term.key);
            for name in [term.key.to_owned(), reply.title.to_string()] {
                assert_eq!(named_in(&name).first(), Some(&Definable::Term(term)), "{name}");
            }
        }
    }
}
