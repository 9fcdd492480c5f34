//! Chooses the solver's report for each question and subject.

use super::bearing::{Bearing, Purpose};
use super::report::{Finding, Report};
use super::{definitions, needs, payments};
use crate::config::Settings;
use crate::inquiry::{Fact, Inquiry, Question, Subject};
use crate::mahjong::{KindSet, Position, RuleSets, Scene, Setup, Words};
use crate::mistake::{Mistake, validate};
use crate::solver::{self, Adviser, CutReport, HandReport, OfferReport, WaitsReport};

/// Whether [`report`] may run a search, which can take many milliseconds.
pub(crate) fn needs_a_search(inquiry: &Inquiry) -> bool {
    let Some(hand) = inquiry.hand().filter(|_| inquiry.unplaced.is_empty()) else { return false };
    match inquiry.question {
        Question::Usual | Question::Waits => hand.has_extra_tile() && !solver::is_complete(hand),
        Question::Cut => hand.has_extra_tile(),
        Question::AllCuts
        | Question::Dama
        | Question::Yaku
        | Question::Why
        | Question::Call
        | Question::Kan => true,
        Question::Score | Question::Safety | Question::Suspects => false,
        Question::Need | Question::Values | Question::Views => false,
    }
}

/// The only way to a [`Report`]: every fact of the inquiry is used, or is named in it.
pub(crate) fn report(inquiry: Inquiry, settings: &Settings) -> Result<Report, Mistake> {
    let purpose = Purpose::of(&inquiry);
    let mut not_counted = Vec::new();
    let mut decisive = Vec::new();
    for fact in inquiry.facts() {
        match purpose.bearing_of(&fact, &inquiry) {
            Bearing::Used => {}
            Bearing::NotCounted => not_counted.push(fact),
            Bearing::Decisive => decisive.push(fact),
        }
    }
    let finding = if !decisive.is_empty() {
        Finding::Undecided(decisive)
    } else if !inquiry.unplaced.is_empty() {
        Finding::Unplaced
    } else {
        find(&inquiry, settings)?
    };
    let not_shown = if inquiry.is_from_a_picture() && purpose.depends_on_the_table() {
        missing_from_the_table(&inquiry.words)
    } else {
        Vec::new()
    };
    let claims = payments::check(&inquiry.claimed, &finding);
    if claims.is_none() && !not_counted.contains(&Fact::Claimed) {
        not_counted.push(Fact::Claimed);
    }
    let places = finding.advised_position().and_then(solver::closing_needs);
    Ok(Report {
        inquiry,
        finding,
        not_counted,
        not_shown,
        claims: claims.unwrap_or_default(),
        places,
    })
}

fn missing_from_the_table(words: &Words) -> Vec<Fact> {
    let mut missing = Vec::new();
    if words.dora.is_empty() && words.table.indicators.is_empty() && words.dora_count.is_none() {
        missing.push(Fact::Dora);
    }
    if words.seat.is_none() {
        missing.push(Fact::Seat);
    }
    if words.round.is_none() {
        missing.push(Fact::Round);
    }
    missing
}

fn find(inquiry: &Inquiry, settings: &Settings) -> Result<Finding, Mistake> {
    let rule_sets = &settings.rule_sets;
    let mut words = inquiry.words.clone();
    // A position cannot hold these. `payments` takes them from the inquiry.
    words.flags.retain(|flag| !flag.is_a_settlement());
    words.sanma |= words.scores.len() == 3;
    match &inquiry.subject {
        Subject::Hand(hand, style) => {
            let setup = Setup { hand: hand.clone(), words, style: *style };
            if inquiry.question == Question::Need {
                return needs::about_needs(setup.words.clone(), Some(setup), rule_sets);
            }
            if matches!(inquiry.question, Question::Safety | Question::Suspects) {
                return about_danger(
                    inquiry,
                    Scene::of(&setup.validate(rule_sets).map_err(Mistake::Table)?),
                );
            }
            let position = validate(&setup, rule_sets)?;
            if setup.words.has_closing_scores() && position.closing_scores().is_none() {
                return Err(Mistake::NoScores);
            }
            about_a_position(position, inquiry, rule_sets)
        }
        Subject::Tiles(tiles) => about_danger(
            inquiry,
            Scene::new(tiles.clone(), words, rule_sets).map_err(Mistake::Table)?,
        ),
        &Subject::Size { han, fu } => payments::about_a_size(han, fu, &inquiry.words, rule_sets),
        Subject::Standings => needs::about_needs(words, None, rule_sets),
        &Subject::Draw(ready) => {
            payments::about_a_draw(ready, &*payments::rule_set(&words, rule_sets)?)
        }
        Subject::PaymentTable => {
            Ok(payments::table(&words, &*payments::rule_set(&words, rule_sets)?))
        }
        Subject::YakuList => Ok(Finding::YakuList(payments::rule_set(&words, rule_sets)?)),
        Subject::Terms(named) => {
            Ok(definitions::define(named, &*payments::rule_set(&words, rule_sets)?, settings))
        }
        Subject::Command(name) => Ok(Finding::Help(Some(name))),
        Subject::TileNames(tiles) => Ok(Finding::TileNames(tiles.clone())),
        Subject::Notation => Ok(Finding::Notation),
        Subject::Welcome => Ok(Finding::Welcome),
        Subject::Practice => Ok(Finding::Practice),
        Subject::Unknown(terms) => Ok(Finding::Unknown(terms.clone())),
    }
}

fn about_a_position(
    position: Position,
    inquiry: &Inquiry,
    rule_sets: &RuleSets,
) -> Result<Finding, Mistake> {
    let hand = position.hand();
    let has_a_settlement = inquiry.words.flags.iter().any(|flag| flag.is_a_settlement());
    if has_a_settlement && Purpose::of(inquiry) == Purpose::Score {
        return payments::about_a_win(position, &inquiry.words, rule_sets);
    }
    let must_cut = hand.has_extra_tile() && !solver::is_complete(hand);
    let fitting = match inquiry.question {
        Question::Cut => return about_cutting(position, inquiry),
        Question::Usual | Question::Waits if must_cut && !inquiry.about.is_empty() => {
            return about_cutting(position, inquiry);
        }
        Question::Waits if must_cut => return about_cutting(position, inquiry),
        Question::Waits => return Ok(Finding::Hand(solver::report(position))),
        Question::Kan => return Ok(about_a_kan(position, inquiry, rule_sets)),
        Question::Score => return payments::about_a_win(position, &inquiry.words, rule_sets),
        Question::Need => return Err(Mistake::NoScores),
        Question::Usual | Question::Safety | Question::Suspects => return Ok(usual(position)),
        // Beside a win, `dama` only says that there was no riichi.
        Question::Dama | Question::Yaku | Question::Call if solver::is_complete(hand) => {
            return Ok(usual(position));
        }
        Question::AllCuts if hand.has_extra_tile() => {
            return Ok(Finding::AllCuts(every_cut(position)));
        }
        Question::Values if !hand.has_extra_tile() => return Ok(about_values(position)),
        Question::Views if !hand.has_extra_tile() => {
            return Ok(Finding::Views(solver::waits_report(position)));
        }
        Question::AllCuts | Question::Values | Question::Views => return Err(Mistake::Stale(None)),
        Question::Dama => solver::dama_report(position.clone()).map(Finding::Dama),
        Question::Why => solver::why_report(&position).map(HandReport::Why).map(Finding::Hand),
        Question::Yaku if hand.missing_groups() > 0 => None,
        Question::Yaku => Some(Finding::Routes(position.clone(), solver::routes(&position))),
        Question::Call => about_an_offer(&position, inquiry)?,
    };
    Ok(fitting.unwrap_or_else(|| Finding::Unfit(solver::report(position))))
}

/// Whether another player was told of, and the hand has not won already.
fn is_threatened(position: &Position) -> bool {
    position.table().has_other_players() && !solver::is_complete(position.hand())
}

fn usual(position: Position) -> Finding {
    if is_threatened(&position) {
        Finding::Danger(solver::danger_report(Scene::of(&position)), None)
    } else {
        Finding::Hand(solver::report(position))
    }
}

fn about_cutting(position: Position, inquiry: &Inquiry) -> Result<Finding, Mistake> {
    let hand = position.hand();
    let is_threatened = is_threatened(&position);
    if is_threatened && (!hand.has_extra_tile() || hand.missing_groups() > 0) {
        return about_danger(inquiry, Scene::of(&position));
    }
    if hand.has_extra_tile() {
        let named: KindSet = inquiry.about.iter().map(|tile| tile.kind()).collect();
        if let Some(kind) = (named - hand.counts().at_least(1)).iter().next() {
            return Err(Mistake::NotHeld(kind));
        }
        let cuts =
            if named.is_empty() { solver::cut_report(position) } else { every_cut(position) };
        if is_threatened {
            return Ok(Finding::PushOrFold(Box::new(solver::push_or_fold(cuts)), named));
        }
        if named.is_empty() {
            return Ok(Finding::Hand(HandReport::Cut(cuts)));
        }
        return solver::compare(cuts, named).map(Finding::Comparison).map_err(Mistake::NotHeld);
    }
    match solver::waits_report(position.clone()) {
        WaitsReport::Ready(ready) if position.hand().missing_groups() == 0 => {
            Ok(Finding::BeforeTheDraw(ready, solver::widening(&position)))
        }
        _ => Err(Mistake::NothingToCut(Box::new(position))),
    }
}

fn every_cut(position: Position) -> CutReport {
    Adviser::thorough(position.rules()).cuts(position)
}

fn about_values(position: Position) -> Finding {
    match solver::waits_report(position) {
        WaitsReport::Ready(ready) => Finding::Values(ready),
        not_ready => Finding::Hand(HandReport::Waits(not_ready)),
    }
}

fn about_a_kan(position: Position, inquiry: &Inquiry, rule_sets: &RuleSets) -> Finding {
    let asked = inquiry.about.first().map(|tile| tile.kind());
    if !position.situation().is_riichi() {
        return solver::kan_choice(&position, asked)
            .map_or(Finding::OtherKan, |it| Finding::Kan(Box::new(it)));
    }
    let is_strict = definitions::goes("kan-in-riichi", "groups", position.rules(), rule_sets);
    let report = solver::kan_report(position, asked, is_strict);
    report.filter(|report| !report.waits.is_empty()).map_or(Finding::OtherKan, Finding::KanInRiichi)
}

fn about_an_offer(position: &Position, inquiry: &Inquiry) -> Result<Option<Finding>, Mistake> {
    let &offered = inquiry.about.first().ok_or(Mistake::NothingToCall)?;
    Ok(match solver::offer_report(position, offered) {
        OfferReport::Completes(report) => Some(Finding::Ron(*report)),
        OfferReport::Call(report) => Some(Finding::Call(report)),
        OfferReport::CompletesAShortHand => {
            Some(Finding::RonWithAYaku(offered, solver::report(position.clone())))
        }
        OfferReport::Unfit => None,
    })
}

fn about_danger(inquiry: &Inquiry, scene: Scene) -> Result<Finding, Mistake> {
    if !scene.table().has_other_players() {
        return Err(Mistake::NoRiichi);
    }
    let danger = solver::danger_report(scene);
    if let Some(tile) = inquiry.about.iter().find(|tile| danger.risk(tile.kind()).is_none()) {
        return Err(Mistake::NotHeld(tile.kind()));
    }
    // The risks are in order, so of several tiles the safest is found.
    let mut kinds = danger.risks.iter().map(|risk| risk.kind);
    let asked = kinds.find(|&kind| inquiry.about.iter().any(|tile| tile.kind() == kind));
    if inquiry.question != Question::Suspects {
        return Ok(Finding::Danger(danger, asked));
    }
    let risk = asked.and_then(|kind| danger.risk(kind)).ok_or(Mistake::Stale(None))?;
    Ok(Finding::Suspects(risk.clone(), danger.suspects(risk.kind)))
}
