//! Keeps the solving commands from giving away a hand that is being asked.

use crate::handler::{Asker, Transaction, Venue};
use crate::mahjong::Hand;
use crate::mistake::Mistake;
use crate::quiz::{Mode, Problem, Solo};
use crate::store::StoreError;

/// The hands that one player should work out without help.
#[derive(Default)]
pub struct InPlay {
    pub hands: Vec<Problem>,
    /// The daily hand, if this player has answered it. Other players may not have yet.
    tried: Option<Problem>,
    has_privacy: bool,
}

/// Who may see the answer about a hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Asker,
}

impl Transaction<'_> {
    pub fn in_play(&self, asker: &Asker) -> Result<InPlay, StoreError> {
        let mut games = self.records.games_in(asker.place.scope)?;
        if asker.place.venue == Venue::Guest {
            // The channel of a guest's challenge is not stored, so any of them could be showing
            // here.
            games.extend(self.records.guest_games()?);
        }
        let games = games.into_iter().map(|saved| saved.game);
        let games = games.filter(|game| game.is_in_play()).map(|game| game.puzzle.problem);
        let own = self.records.solos(asker.key())?.into_iter().map(|saved| saved.solo);
        let own = own.filter(|solo| {
            solo.is_open
                && solo.mode() != Mode::Daily
                && self.now < solo.asked_at + Solo::ATTENTION_SPAN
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
    /// Calls `read` with the hands that it must decline, and says who may see the result. A daily
    /// hand that the player has answered is allowed, but only in private.
    pub fn guard<T>(
        &self,
        read: impl Fn(&[Problem]) -> Result<T, Mistake>,
    ) -> Result<(T, Audience), Mistake> {
        match read(&self.hands) {
            Err(Mistake::HandInPlay) if self.tried.is_some() => {
                let untried = self.hands.iter().filter(|hand| Some(*hand) != self.tried.as_ref());
                match read(&untried.cloned().collect::<Vec<_>>()) {
                    Ok(query) if self.has_privacy => Ok((query, Audience::Asker)),
                    Ok(_) => Err(Mistake::StudyInPrivate),
                    Err(_) => Err(Mistake::HandInPlay),
                }
            }
            outcome => Ok((outcome?, Audience::Everyone)),
        }
    }
}

pub fn decline_if_in_play(hand: &Hand, in_play: &[Problem]) -> Result<(), Mistake> {
    let gives_one_away = in_play.iter().any(|problem| problem.is_given_away_by(hand));
    if gives_one_away { Err(Mistake::HandInPlay) } else { Ok(()) }
}
