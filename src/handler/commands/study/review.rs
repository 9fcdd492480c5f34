//! `!review`: a game's summary, each player's pages, and a quiz on it.

use std::sync::Arc;

use super::in_play::decline_if_in_play;
use crate::handler::reviews::ReviewedGame;
use crate::handler::{Asker, Draft, Failure, Lane, Response, Transaction, Venue};
use crate::id::SessionId;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::quiz::{Card, DeckName, Focus, Source};
use crate::replay::{MOST_BYTES, Moment, Occasion, Replay, RoundName, Seat};
use crate::reply::Reply;
use crate::solver::{self, Report};

impl Transaction<'_> {
    pub fn review(&mut self, asker: &Asker, links: String) -> Result<Response, Failure> {
        let is_quoted = links.is_empty() && asker.quoted_text.contains("://");
        let links = if is_quoted { asker.quoted_text.clone() } else { links };
        if asker.file.is_none() && links.is_empty() {
            return Err(Mistake::NoLog.into());
        }
        let replaying = self.read_upload(asker, MOST_BYTES, move |file| {
            let log = file.unwrap_or(links.into_bytes());
            Replay::read(&log).map(ReviewedGame::of).map_err(Mistake::Log)
        })?;
        Ok(replaying.then(asker, |transaction, asker, review| {
            Ok(transaction.open_review(asker, &review?).into())
        }))
    }

    /// Keeps the review in memory so that its buttons work, and returns its summary.
    fn open_review(&mut self, asker: &Asker, review: &Arc<ReviewedGame>) -> Reply {
        let id = self.new_session();
        self.reviews.add(id, Arc::clone(review), self.now);
        let (presenter, replay) = (&asker.presenter, &review.replay);
        let mut summary = presenter.with_player_menu(presenter.review_summary(replay), id, replay);
        if !review.highlights.is_empty() {
            summary.buttons.push(presenter.quiz_button(id, asker.place.venue == Venue::Guest));
        }
        summary
    }

    pub fn review_page(
        &mut self,
        asker: &Asker,
        id: SessionId,
        seat: Seat,
        page: u32,
    ) -> Result<Draft, Failure> {
        let review = self.reviews.get(id, self.now).ok_or(Mistake::ReviewOver)?;
        let in_play = self.in_play(asker).unwrap_or_default().hands;
        let moment = page
            .checked_sub(1)
            .and_then(|index| review.replay.moments_of(seat).nth(index as usize));
        let is_cut =
            moment.is_some_and(|(_, moment)| matches!(moment.occasion, Occasion::Cut { .. }));
        let lane = if is_cut { Lane::Search } else { Lane::Prompt };
        Ok(Draft::in_lane(lane, &asker.presenter, move |presenter| {
            let moments: Vec<_> = review.replay.moments_of(seat).collect();
            let Some(&(round, moment)) =
                page.checked_sub(1).and_then(|index| moments.get(index as usize))
            else {
                return presenter.never_ready();
            };
            let shown = match decline_if_in_play(moment.position.hand(), &in_play) {
                Ok(()) => solve_moment(presenter, &review.replay, round, moment),
                Err(mistake) => presenter.mistake(&mistake),
            };
            let looks: Vec<bool> = moments.iter().map(|(_, it)| it.is_worth_a_look()).collect();
            presenter.with_page_controls(shown, id, seat, page, &looks)
        }))
    }

    /// Saves a review's highlights as a deck, and starts a quiz on it. A guest cannot start a quiz,
    /// so there the player practises the deck instead.
    pub fn quiz_review(&mut self, asker: &Asker, id: SessionId) -> Result<Response, Failure> {
        let review = self.reviews.get(id, self.now).ok_or(Mistake::ReviewOver)?;
        let name: DeckName =
            format!("game-{:06x}", id.0 & 0xff_ffff).parse().map_err(|()| Mistake::ReviewOver)?;
        if self.records.deck(asker.place.scope, &name)?.is_none() {
            self.delete_earlier_review_decks(asker)?;
            let card = |(round, problem): &(RoundName, _)| Card {
                problem: Clone::clone(problem),
                note: Some(asker.presenter.round_name(*round).to_string()),
            };
            self.save_cards(asker, &name, &review.highlights.iter().map(card).collect::<Vec<_>>())?;
            self.records.mark_from_review(asker.place.scope, &name)?;
        }
        match asker.place.venue {
            Venue::Guest => self.practice(asker, Focus { source: Source::Deck(name), level: None }),
            _ => self.start_quiz(asker, Source::Deck(name), &Vec::new()),
        }
    }

    /// Deletes the idle decks made from the asker's earlier reviews, so that reviews cannot use up
    /// the server's limit on decks.
    fn delete_earlier_review_decks(&self, asker: &Asker) -> Result<(), Failure> {
        for deck in self.records.decks(asker.place.scope)? {
            let is_theirs = deck.is_from_review && deck.author == asker.caller.id;
            if is_theirs && !self.is_being_played(asker, &Source::Deck(deck.name.clone()))? {
                self.delete_deck(asker.place.scope, &deck.name)?;
            }
        }
        Ok(())
    }
}

pub(crate) fn solve_moment(
    presenter: &Presenter,
    replay: &Replay,
    round: RoundName,
    moment: &Moment,
) -> Reply {
    let position = moment.position.clone();
    let report = match moment.occasion {
        Occasion::Wait(_) => Report::Waits(solver::waits_report(position)),
        Occasion::Cut { .. } => Report::Cut(solver::cut_report(position)),
    };
    presenter.moment(replay, round, moment, &report)
}
