//! The commands that solve a hand: `!machi`, `!cut`, `!score` and `!safe`.

use std::sync::Arc;

use super::danger::{decline_if_riichi_in_play, read_scene};
use super::definitions;
use super::in_play::{Audience, decline_if_in_play};
use crate::command::Study;
use crate::config::Settings;
use crate::glossary::Definable;
use crate::handler::{Asker, Draft, Lane, Transaction};
use crate::mahjong::notation::{self, HanAndFu};
use crate::mahjong::{Ask, Kind, Position, RuleSet, Scene, Setup, Words};
use crate::mistake::Mistake;
use crate::presenter::{Presenter, Unplaced};
use crate::quiz::Problem;
use crate::reply::Reply;
use crate::solver::{self, OfferReport, Tariff, WaitsReport, Worth};

/// A question about one hand, read and checked but not yet solved.
pub(super) enum Query {
    /// The waits of a hand, or the readings of a complete one.
    Waits(Position),
    Cut(Position),
    /// `!cut` on a ready hand that has not drawn yet.
    CutBeforeTheDraw(Position),
    Score(Scored),
    /// The danger of the tiles held. The title is about the given kind, if there is one.
    Danger(Scene, Option<Kind>),
    /// Entries of the glossary or shapes: the one to explain, and then others to offer.
    Define(Vec<Definable>),
    Help(&'static str),
    /// A hand, and tiles beside it whose part must be asked for.
    Unplaced(Box<Unplaced>),
    /// `!cut` against a riichi.
    PushOrFold(Position),
    AllCuts(Position),
    /// What each wait is worth.
    Values(Position),
    /// The waits that one tile could deal in to.
    Suspects(Scene, Kind),
    /// A question that the words beside the hand put.
    Asked(Position, Ask),
}

impl Transaction<'_> {
    pub fn study(&self, asker: &Asker, study: Study, text: String) -> Draft {
        self.answer_query(asker, move |settings, in_play| {
            read_query(settings, study, &text, in_play)
        })
    }

    /// Answers the query that `read` makes, given the settings and the hands that it must decline.
    pub(super) fn answer_query(
        &self,
        asker: &Asker,
        read: impl Fn(&Settings, &[Problem]) -> Result<Query, Mistake> + Send + 'static,
    ) -> Draft {
        // Declining hands in play is a courtesy, so solving goes ahead if the database fails.
        let in_play = self.in_play(asker).unwrap_or_default();
        let settings = asker.settings.clone();
        Draft::planned(&asker.presenter, move |presenter| {
            match in_play.guard(|hands| read(&settings, hands)) {
                Ok((query, audience)) => {
                    Draft::in_lane(query.lane(), presenter, move |presenter| Reply {
                        private: audience == Audience::Asker,
                        ..query.answer(presenter)
                    })
                }
                Err(mistake) => presenter.mistake(&mistake).into(),
            }
        })
    }
}

pub(super) fn read_query(
    settings: &Settings,
    study: Study,
    text: &str,
    in_play: &[Problem],
) -> Result<Query, Mistake> {
    let asks_why = || {
        notation::read(text, settings.bare_suit)
            .is_ok_and(|setup| setup.words.asks == Some(Ask::Why))
    };
    if study == Study::Score && !asks_why() {
        return score(text, settings, in_play).map(Query::Score);
    } else if study == Study::Danger {
        return read_scene(text, settings, in_play).map(|scene| Query::Danger(scene, None));
    }
    let setup = notation::read(text, settings.bare_suit).map_err(Mistake::Hand)?;
    decline_if_in_play(&setup.hand, in_play)?;
    decline_if_riichi_in_play(&setup.words.table, in_play)?;
    let position = validate(&setup, settings)?;
    let hand = position.hand();
    // Beside a win, `dama` only says that there was no riichi.
    let is_win = hand.has_extra_tile() && !solver::readings(hand).is_empty();
    if let Some(ask) = position.words().asks.filter(|&ask| !is_win || ask == Ask::Why) {
        return Ok(Query::Asked(position, ask));
    }
    let is_threatened = !position.table().threats.is_empty() && !is_win;
    match study {
        Study::Discards if is_threatened && hand.has_extra_tile() => {
            Ok(Query::PushOrFold(position))
        }
        _ if is_threatened => Ok(Query::Danger(Scene::of(&position), None)),
        Study::Discards if hand.has_extra_tile() => Ok(Query::Cut(position)),
        Study::Discards if hand.missing_groups() > 0 || solver::waits(hand).is_empty() => {
            Err(Mistake::NothingToCut(Box::new(position)))
        }
        Study::Discards => Ok(Query::CutBeforeTheDraw(position)),
        _ if hand.has_extra_tile() && !is_win => Ok(Query::Cut(position)),
        _ => Ok(Query::Waits(position)),
    }
}

impl Query {
    const fn lane(&self) -> Lane {
        if let Self::Cut(_) | Self::AllCuts(_) | Self::PushOrFold(_) | Self::Asked(..) = self {
            Lane::Search
        } else {
            Lane::Prompt
        }
    }

    pub(super) fn answer(self, presenter: &Presenter) -> Reply {
        match self {
            Self::Waits(position) => presenter.report(&solver::report(position)),
            Self::Cut(position) => presenter.advice(&solver::cut_report(position)),
            Self::CutBeforeTheDraw(position) => {
                let widening = solver::widening(&position);
                match solver::waits_report(position) {
                    WaitsReport::Ready(ready) => presenter.before_the_draw(&ready, widening),
                    not_ready => presenter.waits(&not_ready),
                }
            }
            Self::Score(scored) => scored.worded(presenter),
            Self::Danger(scene, asked) => presenter.danger(&solver::danger_report(scene), asked),
            Self::Define(terms) => definitions::define(presenter, &terms),
            Self::Help(command) => presenter.help(Some(command)),
            Self::Unplaced(unplaced) => presenter.ask_for_a_part(&unplaced),
            Self::PushOrFold(position) => {
                presenter.push_or_fold(&solver::push_or_fold(solver::cut_report(position)))
            }
            Self::AllCuts(position) => presenter.all_cuts(&solver::cut_report(position)),
            Self::Values(position) => match solver::waits_report(position) {
                WaitsReport::Ready(ready) => presenter.value_table(&ready),
                not_ready => presenter.waits(&not_ready),
            },
            Self::Suspects(scene, kind) => match solver::danger_report(scene).risk(kind) {
                Some(risk) => presenter.suspects(risk),
                None => presenter.mistake(&Mistake::Stale(None)),
            },
            Self::Asked(position, ask) => answer_ask(presenter, position, ask),
        }
    }
}

/// Answers a question that fits the hand. Any other hand gets its usual reply, with a line on why.
fn answer_ask(presenter: &Presenter, position: Position, ask: Ask) -> Reply {
    let is_whole = position.hand().missing_groups() == 0;
    let answer = match ask {
        Ask::Dama => solver::dama_report(position.clone()).map(|report| presenter.dama(&report)),
        Ask::Why => solver::why_report(&position).map(|report| presenter.why_not(&report)),
        Ask::Yaku => is_whole.then(|| presenter.routes(&position, &solver::routes(&position))),
        Ask::Call(tile) => match solver::offer_report(&position, tile) {
            OfferReport::Completes(report) => Some(presenter.ron(&report)),
            OfferReport::Call(report) => Some(presenter.call(&report)),
            OfferReport::CompletesAShortHand => {
                let usual = presenter.report(&solver::report(position));
                return presenter.completes_a_short_hand(tile, usual);
            }
            OfferReport::Unfit => None,
        },
    };
    answer.unwrap_or_else(|| presenter.unanswered(ask, presenter.report(&solver::report(position))))
}

/// The reply that `!machi` gives to `text`, where no hand is in play.
pub(crate) fn solve(
    text: &str,
    settings: &Settings,
    presenter: &Presenter,
) -> Result<Reply, Mistake> {
    Ok(read_query(settings, Study::Waits, text, &[])?.answer(presenter))
}

pub(crate) fn validate(setup: &Setup, settings: &Settings) -> Result<Position, Mistake> {
    setup
        .validate(&settings.rule_book)
        .map_err(|reason| Mistake::Contradiction(Box::new(setup.clone()), reason))
}

/// The answer to `!score`.
pub(crate) enum Scored {
    Hand(Position, Worth),
    /// The payments for a bare han and fu. Holds the rule set if it is not the server's usual one.
    Size(Tariff, Words, Option<Arc<RuleSet>>),
}

impl Scored {
    pub fn worded(&self, presenter: &Presenter) -> Reply {
        match self {
            Self::Hand(position, worth) => presenter.worth(position, worth),
            Self::Size(tariff, words, rules) => presenter.tariff(tariff, words, rules.as_deref()),
        }
    }
}

pub(crate) fn score(
    text: &str,
    settings: &Settings,
    in_play: &[Problem],
) -> Result<Scored, Mistake> {
    if let Some(size) = notation::read_size(text) {
        let (HanAndFu { han, fu, words }, book) =
            (size.map_err(Mistake::Win)?, &settings.rule_book);
        let rules = words.rule_set(book).ok_or_else(|| Mistake::UnknownRules(book.names()))?;
        let tariff = solver::tariff(han, fu, &words, &rules).ok_or(Mistake::NoSuchSize)?;
        return Ok(Scored::Size(tariff, words, Some(rules).filter(|it| it != book.usual())));
    }
    let setup = notation::read(text, settings.bare_suit).map_err(Mistake::Win)?;
    decline_if_in_play(&setup.hand, in_play)?;
    let position = validate(&setup, settings)?;
    match solver::worth(&position) {
        Ok(worth) => Ok(Scored::Hand(position, worth)),
        Err(reason) => Err(Mistake::NoScore(Box::new(position), reason)),
    }
}
