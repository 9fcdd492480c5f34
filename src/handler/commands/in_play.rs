//! Keeps the solving commands from giving away a hand that is being asked.

use crate::handler::{Asker, Transaction};
use crate::mahjong::Hand;
use crate::quiz::{Mode, Problem, Solo};
use crate::reply::Reply;
use crate::store::StoreError;
use crate::view::Mistake;

/// The hands that one player should work out without help.
#[derive(Default)]
pub struct InPlay {
    pub hands: Vec<Problem>,
    /// The daily hand, once they have had their try. Others may not have.
    tried: Option<Problem>,
    has_privacy: bool,
}

impl Transaction<'_> {
    pub fn in_play(&self, asker: &Asker) -> Result<InPlay, StoreError> {
        let games = self.records.games_in(asker.place.scope)?.into_iter().map(|saved| saved.game);
        let games = games.filter(|game| game.is_in_play()).map(|game| game.puzzle.problem);
        let own = self.records.solos(asker.key())?.into_iter().map(|saved| saved.solo);
        let own = own.filter(|it| {
            it.is_open && it.mode() != Mode::Daily && self.now < it.asked_at + Solo::ATTENTION_SPAN
        });
        let mut hands: Vec<Problem> = games.chain(own.map(|it| it.puzzle.problem)).collect();
        let mut tried = None;
        if let Some(daily) = self.records.daily(asker.place.scope, self.today(&asker.settings))? {
            tried = self.records.answer(daily.session, 1, asker.caller.id)?.map(|it| it.0.problem);
            hands.push(daily.problem);
        }
        Ok(InPlay { hands, tried, has_privacy: asker.has_privacy() })
    }
}

impl InPlay {
    /// What `solve` says, given the hands to decline. One that was tried is solved in private.
    pub fn guard(
        &self,
        solve: impl Fn(&[Problem]) -> Result<Reply, Mistake>,
    ) -> Result<Reply, Mistake> {
        match solve(&self.hands) {
            Err(Mistake::HandInPlay) if self.tried.is_some() => {
                let untried = self.hands.iter().filter(|it| Some(*it) != self.tried.as_ref());
                match solve(&untried.cloned().collect::<Vec<_>>()) {
                    Ok(reply) if self.has_privacy => Ok(reply.private()),
                    Ok(_) => Err(Mistake::StudyInPrivate),
                    Err(_) => Err(Mistake::HandInPlay),
                }
            }
            outcome => outcome,
        }
    }
}

pub fn decline_if_in_play(hand: &Hand, in_play: &[Problem]) -> Result<(), Mistake> {
    let gives_one_away = in_play.iter().any(|problem| problem.is_given_away_by(hand));
    if gives_one_away { Err(Mistake::HandInPlay) } else { Ok(()) }
}
