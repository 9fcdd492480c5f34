//! The solving commands.

use jiff::SignedDuration;

use crate::command::Study;
use crate::handler::{Asker, Draft, Transaction};
use crate::mahjong::{Hand, Position, RuleSet, Setup, notation};
use crate::quiz::{Mode, Problem};
use crate::reply::Reply;
use crate::solver::{self, Named};
use crate::store::StoreError;
use crate::view::{Mistake, View};

/// A private hand left unanswered for longer is no longer in play.
pub(super) const ATTENTION_SPAN: SignedDuration = SignedDuration::from_mins(15);

impl Transaction<'_> {
    pub fn study(&self, asker: &Asker, study: Study, text: String) -> Draft {
        // Declining is a courtesy, and no reason to fail with the database.
        let in_play = self.in_play(asker).unwrap_or_default();
        Draft::new(&asker.view, move |view| {
            solve(view, study, &text, &in_play).unwrap_or_else(|mistake| view.mistake(&mistake))
        })
    }

    /// The hands that the asker should work out without help.
    pub fn in_play(&self, asker: &Asker) -> Result<Vec<Problem>, StoreError> {
        let games = self.records.games_in(asker.place.scope)?.into_iter().map(|saved| saved.game);
        let daily = self.records.daily(asker.place.scope, self.today(&asker.settings))?;
        let own = self.records.solos(asker.key())?.into_iter().map(|saved| saved.solo);
        let own = own.filter(|it| {
            it.is_open && it.mode() != Mode::Daily && self.now < it.asked_at + ATTENTION_SPAN
        });
        let games = games.filter(|game| game.is_in_play()).map(|game| game.puzzle.problem);
        Ok(games.chain(daily.map(|it| it.problem)).chain(own.map(|it| it.puzzle.problem)).collect())
    }
}

pub fn decline_if_in_play(hand: &Hand, in_play: &[Problem]) -> Result<(), Mistake> {
    let gives_one_away = in_play.iter().any(|problem| problem.is_given_away_by(hand));
    if gives_one_away { Err(Mistake::HandInPlay) } else { Ok(()) }
}

fn solve(view: &View, study: Study, text: &str, in_play: &[Problem]) -> Result<Reply, Mistake> {
    let setup = match study {
        Study::Waits | Study::Discards => {
            notation::read(text, view.bare_suit).map_err(Mistake::Hand)?
        }
        Study::Score => notation::read(text, view.bare_suit).map_err(Mistake::Win)?,
        Study::WaitsInMessage => {
            notation::find_hand(text, view.bare_suit).ok_or(Mistake::NoHandInMessage)?
        }
    };
    decline_if_in_play(&setup.hand, in_play)?;
    let written = setup.written();
    Ok(match study {
        Study::Waits | Study::WaitsInMessage => view.report(&solver::appraise(validate(&setup)?)),
        Study::Discards => {
            let report = solver::cuts(Position::of(setup.hand, setup.style));
            view.report(&report.ok_or(Mistake::NothingToCut(written))?)
        }
        Study::Score => {
            let position = validate(&setup)?;
            let score = solver::score(&position).map_err(|it| Mistake::NoScore(written, it))?;
            view.score(&position, &score)
        }
    })
}

pub(crate) fn validate(setup: &Setup) -> Result<Position, Mistake> {
    setup.validate(RuleSet::default()).map_err(|it| Mistake::Contradiction(setup.written(), it))
}

pub fn shapes(view: &View, named: Option<Named>) -> Draft {
    Draft::new(view, move |view| {
        let example = |named| Some((named, solver::example(named, view.bare_suit)?));
        match named.and_then(example) {
            Some((named, report)) => view.shape(named, &report),
            None => view.shapes(&Named::all().filter_map(example).collect::<Vec<_>>()),
        }
    })
}
