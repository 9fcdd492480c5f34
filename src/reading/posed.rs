//! Reads the problem that a host poses, in a challenge or on a deck's card.

use super::host_words::HostWords;
use super::{notated, pictured, text};
use crate::command::{Framing, HandText, StudyText, mentioned};
use crate::config::Settings;
use crate::mahjong::Setup;
use crate::mahjong::notation::{self, Style};
use crate::mistake::{Mistake, validate};
use crate::quiz::{self, Problem, Topic};
use crate::vision::Sighting;

/// Whether a host's text has no hand, so that a picture could give it one.
pub(crate) fn needs_a_hand(typed: &HandText) -> bool {
    let (position, _) = HostWords::split_off(&typed.text);
    !notation::has_a_hand(&text::without_links(&position))
}

/// The typed command for a challenge, if `asked` is only a hand and a mention of a friend.
pub(crate) fn challenge_meant(asked: &StudyText, settings: &Settings) -> Option<String> {
    if !matches!(asked.framing, Framing::Notation | Framing::Argument) {
        return None;
    }
    let (before, rest) = asked.typed.text.split_at(asked.typed.text.find("<@")?);
    let (mention, after) = rest.split_at(rest.find('>')? + 1);
    let friend = mentioned(mention)?;
    let typed = HandText { text: format!("{before} {after}"), ..asked.typed.clone() };
    let problem = posed(&typed, None, None, settings, &[]).ok()?;
    Some(format!("challenge {} <@{friend}>", problem.text()))
}

/// The problem in `typed`, whose hand is the one `seen` in a picture if there is one. Fails if its
/// answer would give away a hand that is in play.
pub(crate) fn posed(
    typed: &HandText,
    seen: Option<&Sighting>,
    topic: Option<Topic>,
    settings: &Settings,
    in_play: &[Problem],
) -> Result<Problem, Mistake> {
    let (position, mut host_words) = HostWords::split_off(&typed.text);
    for (name, value) in &typed.options {
        if let Ok(word) = name.parse() {
            host_words.set(word, value);
        }
    }
    let notated = match seen {
        Some(seen) => {
            notation::read_beside(&seen.hand, &text::without_links(&position), settings.bare_suit)
        }
        None => notation::read_with_extras(&position, settings.bare_suit),
    };
    let Setup { hand, mut words, .. } = notated.map_err(Mistake::Hand)?.setup;
    notated::add_options(&mut words, typed, notation::only_suit(hand.tiles()))
        .map_err(Mistake::Hand)?;
    if let Some(seen) = seen {
        pictured::add_indicators(&mut words, seen);
    }
    if in_play.iter().any(|problem| problem.is_given_away_by(&hand)) {
        return Err(Mistake::HandInPlay);
    }
    let style = Style::shortest_for(hand.tiles());
    let position = validate(&Setup { hand, words, style }, &settings.rule_sets)?;
    let problem = quiz::pose(&position, topic).map_err(|unfit| Mistake::unfit(position, unfit))?;
    host_words.apply_to(problem)
}
