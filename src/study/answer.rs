//! Chooses the solver's report for each question and subject.

use super::definitions;
use super::report::Report;
use crate::config::Settings;
use crate::inquiry::{Inquiry, Question, Subject};
use crate::mahjong::{Position, RuleBook, Scene, Setup, Words};
use crate::mistake::{Mistake, validate};
use crate::solver::{self, HandReport, OfferReport, WaitsReport};

/// Whether [`report`] may run a search, which can take many milliseconds.
pub(crate) fn needs_a_search(inquiry: &Inquiry) -> bool {
    let Some(hand) = inquiry.hand().filter(|_| inquiry.unplaced.is_empty()) else { return false };
    match inquiry.question {
        Question::Usual => hand.has_extra_tile() && !solver::is_complete(hand),
        Question::Cut => hand.has_extra_tile(),
        Question::AllCuts | Question::Dama | Question::Yaku | Question::Why | Question::Call => {
            true
        }
        Question::Score | Question::Safety | Question::Suspects => false,
        Question::Values | Question::Views => false,
    }
}

pub(crate) fn report(inquiry: Inquiry, settings: &Settings) -> Result<Report, Mistake> {
    if !inquiry.unplaced.is_empty() {
        return Ok(Report::Unplaced(inquiry));
    }
    let book = &settings.rule_book;
    let words = inquiry.words.clone();
    match &inquiry.subject {
        Subject::Hand(hand, style) => {
            let setup = Setup { hand: hand.clone(), words, style: *style };
            if matches!(inquiry.question, Question::Safety | Question::Suspects) {
                return about_danger(
                    &inquiry,
                    Scene::of(&setup.validate(book).map_err(Mistake::Table)?),
                );
            }
            about_a_position(validate(&setup, book)?, inquiry)
        }
        Subject::Tiles(tiles) => {
            about_danger(&inquiry, Scene::new(tiles.clone(), words, book).map_err(Mistake::Table)?)
        }
        &Subject::Size { han, fu } => about_a_size(han, fu, words, book),
        Subject::Terms(named) => Ok(definitions::define(named, settings.bare_suit)),
        Subject::Command(name) => Ok(Report::Help(Some(name))),
    }
}

fn about_a_position(position: Position, inquiry: Inquiry) -> Result<Report, Mistake> {
    let hand = position.hand();
    let fitting = match inquiry.question {
        Question::Cut => return about_cutting(position),
        Question::Score => return about_a_win(position),
        Question::Usual | Question::Safety | Question::Suspects => return Ok(usual(position)),
        // Beside a win, `dama` only says that there was no riichi.
        Question::Dama | Question::Yaku | Question::Call if solver::is_complete(hand) => {
            return Ok(usual(position));
        }
        Question::AllCuts if hand.has_extra_tile() => {
            return Ok(Report::AllCuts(solver::cut_report(position)));
        }
        Question::Values if !hand.has_extra_tile() => return Ok(about_values(position)),
        Question::Views if !hand.has_extra_tile() => {
            return Ok(Report::Views(solver::waits_report(position)));
        }
        Question::AllCuts | Question::Values | Question::Views => return Err(Mistake::Stale(None)),
        Question::Dama => solver::dama_report(position.clone()).map(Report::Dama),
        Question::Why => solver::why_report(&position).map(HandReport::Why).map(Report::Hand),
        Question::Yaku if hand.missing_groups() > 0 => None,
        Question::Yaku => Some(Report::Routes(position.clone(), solver::routes(&position))),
        Question::Call => about_an_offer(&position, &inquiry)?,
    };
    Ok(fitting.unwrap_or_else(|| Report::Unfit(inquiry, solver::report(position))))
}

/// Whether someone is in riichi, and the hand has not won already.
fn is_threatened(position: &Position) -> bool {
    !position.table().threats.is_empty() && !solver::is_complete(position.hand())
}

fn usual(position: Position) -> Report {
    if is_threatened(&position) {
        Report::Danger(solver::danger_report(Scene::of(&position)), None)
    } else {
        Report::Hand(solver::report(position))
    }
}

fn about_cutting(position: Position) -> Result<Report, Mistake> {
    if position.hand().has_extra_tile() {
        let is_threatened = is_threatened(&position);
        let cuts = solver::cut_report(position);
        if is_threatened {
            return Ok(Report::PushOrFold(solver::push_or_fold(cuts)));
        }
        return Ok(Report::Hand(HandReport::Cut(cuts)));
    }
    if is_threatened(&position) {
        return Ok(usual(position));
    }
    match solver::waits_report(position.clone()) {
        WaitsReport::Ready(ready) if position.hand().missing_groups() == 0 => {
            Ok(Report::BeforeTheDraw(ready, solver::widening(&position)))
        }
        _ => Err(Mistake::NothingToCut(Box::new(position))),
    }
}

fn about_values(position: Position) -> Report {
    match solver::waits_report(position) {
        WaitsReport::Ready(ready) => Report::Values(ready),
        not_ready => Report::Hand(HandReport::Waits(not_ready)),
    }
}

fn about_a_win(position: Position) -> Result<Report, Mistake> {
    match solver::worth(&position) {
        Ok(worth) => Ok(Report::Score(position, worth)),
        Err(reason) => Err(Mistake::NoScore(Box::new(position), reason)),
    }
}

fn about_an_offer(position: &Position, inquiry: &Inquiry) -> Result<Option<Report>, Mistake> {
    let &offered = inquiry.about.first().ok_or(Mistake::NothingToCall)?;
    Ok(match solver::offer_report(position, offered) {
        OfferReport::Completes(report) => Some(Report::Ron(*report)),
        OfferReport::Call(report) => Some(Report::Call(report)),
        OfferReport::CompletesAShortHand => {
            Some(Report::RonWithAYaku(offered, solver::report(position.clone())))
        }
        OfferReport::Unfit => None,
    })
}

fn about_danger(inquiry: &Inquiry, scene: Scene) -> Result<Report, Mistake> {
    if scene.table().threats.is_empty() {
        return Err(Mistake::NoRiichi);
    }
    let danger = solver::danger_report(scene);
    let asked = match inquiry.about[..] {
        [tile] => Some(tile.kind()),
        _ => None,
    };
    if inquiry.question != Question::Suspects {
        return Ok(Report::Danger(danger, asked));
    }
    let risk = asked.and_then(|kind| danger.risk(kind)).ok_or(Mistake::Stale(None))?;
    Ok(Report::Suspects(risk.clone()))
}

fn about_a_size(han: u8, fu: Option<u8>, words: Words, book: &RuleBook) -> Result<Report, Mistake> {
    let rules = words.rule_set(book).ok_or_else(|| Mistake::UnknownRules(book.names()))?;
    let tariff = solver::tariff(han, fu, &words, &rules).ok_or(Mistake::NoSuchSize)?;
    let unusual_rules = if rules == *book.usual() { None } else { Some(rules) };
    Ok(Report::Tariff(tariff, words, unusual_rules))
}
