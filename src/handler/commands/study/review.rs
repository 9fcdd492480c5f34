//! `!review`: a game's summary, each player's pages, and a quiz on it.

use std::sync::Arc;

use crate::handler::reviews::ReviewedGame;
use crate::handler::{Asker, Draft, Failure, Lane, Response, Slow, Transaction, Venue};
use crate::id::SessionId;
use crate::mahjong::{KindSet, Position};
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::quiz::{Card, Deck, DeckName, Focus, Source};
use crate::replay::{
    Chapter, Lapse, MOST_BYTES, Moment, Occasion, Remark, Replay, RoundName, Seat, TenhouGame,
    Unreadable, names_a_game,
};
use crate::reply::Reply;
use crate::solver::{self, Adviser, CutReport, PushOrFold};

impl Transaction<'_> {
    pub fn review(&mut self, asker: &Asker, links: String) -> Result<Response, Failure> {
        let quoted = &asker.quoted_text;
        let is_quoted = links.is_empty() && (quoted.contains("://") || names_a_game(quoted));
        let links = if is_quoted { quoted.clone() } else { links };
        let seat = TenhouGame::find(&links).filter(|_| asker.file.is_none()).and_then(|it| it.seat);
        Ok(self.read_log(asker, links)?.then(asker, move |transaction, asker, review| {
            Ok(transaction.open_review(asker, &review?, seat).into())
        }))
    }

    /// Describes the work of replaying the asker's file, or else the game that `links` name.
    pub(in crate::handler) fn read_log(
        &mut self,
        asker: &Asker,
        links: String,
    ) -> Result<Slow<Result<Arc<ReviewedGame>, Mistake>>, Mistake> {
        if asker.file.is_none() && links.is_empty() {
            return Err(Mistake::NoLog);
        }
        let game = if asker.file.is_none() { TenhouGame::find(&links) } else { None };
        match &game {
            // The terminal has no connection to download with.
            Some(_)
                if !asker.settings.opens_tenhou_links || asker.place.venue == Venue::Terminal =>
            {
                Err(Mistake::LinksOff)
            }
            Some(game) => self.read_tenhou_game(asker, game, read_tenhous_answer),
            None => self.read_upload(asker, MOST_BYTES, move |file| {
                let log = file.unwrap_or(links.into_bytes());
                Replay::read(&log).map(ReviewedGame::of).map_err(Mistake::Log)
            }),
        }
    }

    /// Keeps the review in memory so that its buttons work, and returns its summary, which leads
    /// with the player at `seat`.
    fn open_review(
        &mut self,
        asker: &Asker,
        review: &Arc<ReviewedGame>,
        seat: Option<Seat>,
    ) -> Reply {
        let id = self.new_session();
        self.reviews.add(id, Arc::clone(review), self.now);
        let presenter = &asker.presenter;
        let replay = &review.replay;
        let seat = seat.filter(|&seat| seat < replay.names.len());
        let mut summary = presenter.with_player_controls(
            presenter.review_summary(replay, seat),
            id,
            replay,
            seat,
        );
        if !review.highlights.is_empty() {
            summary.buttons.push(presenter.quiz_button(id, asker.place.venue == Venue::Guest));
        }
        if asker.place.venue == Venue::Server && replay.final_scores().is_some() {
            summary.buttons.push(presenter.record_button(id));
        }
        summary
    }

    pub fn review_page(
        &mut self,
        asker: &Asker,
        id: SessionId,
        seat: Seat,
        chapter: Chapter,
        page: u32,
    ) -> Result<Draft, Failure> {
        let review = self.reviews.get(id, self.now).ok_or(Mistake::ReviewOver)?;
        let in_play = self.in_play(asker).unwrap_or_default();
        let lane = if chapter == Chapter::KeyMoments { Lane::Search } else { Lane::Prompt };
        Ok(Draft::in_lane(lane, &asker.presenter, move |presenter| {
            let pages = review.replay.pages(seat, chapter);
            let shown = match page.checked_sub(1).and_then(|index| pages.get(index as usize)) {
                Some(&(round, moment)) => match in_play.decline_hand(moment.position.hand()) {
                    Ok(()) => solve_moment(presenter, &review.replay, round, moment),
                    Err(mistake) => presenter.mistake(&mistake),
                },
                None => presenter.empty_chapter(chapter),
            };
            presenter.with_page_controls(shown, id, seat, chapter, page.max(1), pages.len() as u32)
        }))
    }

    /// Saves a review's highlights as a deck, and starts a quiz on it. A guest cannot start a quiz,
    /// so there the player practises the deck instead.
    pub fn quiz_review(&mut self, asker: &Asker, id: SessionId) -> Result<Response, Failure> {
        let review = self.reviews.get(id, self.now).ok_or(Mistake::ReviewOver)?;
        let name = match self.deck_of(asker, &review)? {
            Some(name) => name,
            None => self.save_highlights(asker, &review)?,
        };
        match asker.place.venue {
            Venue::Guest => self.practice(asker, Focus { source: Source::Deck(name), level: None }),
            _ => self.start_quiz(asker, Source::Deck(name), &Vec::new()),
        }
    }

    /// The deck that an earlier press made of this review, if it is still there.
    fn deck_of(&self, asker: &Asker, review: &ReviewedGame) -> Result<Option<DeckName>, Failure> {
        let scope = asker.place.scope;
        for deck in self.records.decks(scope)?.into_iter().filter(|deck| deck.is_from_review) {
            let cards = self.records.cards(scope, &deck.name, 1, deck.cards)?;
            let highlights = review.highlights.iter().map(|(_, problem)| problem.text());
            if cards.iter().map(|card| card.problem.text()).eq(highlights) {
                return Ok(Some(deck.name));
            }
        }
        Ok(None)
    }

    /// Saves the highlights under today's date, with a number after it if that name is taken.
    fn save_highlights(
        &mut self,
        asker: &Asker,
        review: &ReviewedGame,
    ) -> Result<DeckName, Failure> {
        let scope = asker.place.scope;
        self.delete_earlier_review_decks(asker)?;
        let plain = asker.presenter.review_deck_name(asker.today());
        let name = free_name(&plain, &self.records.decks(scope)?).ok_or(Mistake::TooManyDecks)?;
        let mut cards = Vec::new();
        for (round, problem) in &review.highlights {
            let note = asker.presenter.round_name(*round).to_string();
            cards.push(Card { problem: problem.clone(), note: Some(note) });
        }
        self.save_cards(asker, &name, &cards)?;
        self.records.mark_from_review(scope, &name)?;
        Ok(name)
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

/// The first of `plain`, `plain-2`, `plain-3` and so on that none of `decks` has.
fn free_name(plain: &str, decks: &[Deck]) -> Option<DeckName> {
    for number in 1..=Deck::MOST_IN_A_SERVER + 1 {
        let text = if number == 1 { plain.to_owned() } else { format!("{plain}-{number}") };
        if let Ok(name) = text.parse::<DeckName>()
            && decks.iter().all(|deck| deck.name != name)
        {
            return Some(name);
        }
    }
    None
}

/// Tenhou may answer for a missing game with some other page, or with an empty one.
fn read_tenhous_answer(page: Option<Vec<u8>>) -> Result<Arc<ReviewedGame>, Mistake> {
    let page = page.unwrap_or_default();
    match Replay::read(&page) {
        Ok(replay) => Ok(ReviewedGame::of(replay)),
        Err(unreadable @ (Unreadable::Fault(_) | Unreadable::TooLargeUnpacked)) => {
            Err(Mistake::Log(unreadable))
        }
        Err(_) => {
            tracing::warn!(bytes = page.len(), "Tenhou answered with a page that is no log");
            Err(Mistake::NoSuchGame)
        }
    }
}

pub(crate) fn solve_moment(
    presenter: &Presenter,
    replay: &Replay,
    round: RoundName,
    moment: &Moment,
) -> Reply {
    let page = presenter.moment(replay, round, moment);
    let position = &moment.position;
    match &moment.occasion {
        Occasion::Wait(wait) => {
            presenter.wait_page(page, replay, wait, &solver::waits_report(position.clone()))
        }
        Occasion::DealIn(deal_in) => {
            presenter.deal_in_page(page, replay, deal_in, &weigh(position, deal_in.barred))
        }
        Occasion::Remark(remark @ Remark { lapse, played, .. }) => match lapse {
            Lapse::Efficiency | Lapse::Call => {
                presenter.cut_remark_page(page, remark, &every_cut(position))
            }
            Lapse::Fold | Lapse::Push | Lapse::Safety => {
                presenter.risk_remark_page(page, remark, &weigh(position, KindSet::default()))
            }
            Lapse::Riichi | Lapse::Dama => {
                let report = position.after_cutting(played.kind()).and_then(solver::dama_report);
                presenter.riichi_remark_page(page, remark, report.as_ref())
            }
        },
    }
}

fn every_cut(position: &Position) -> CutReport {
    Adviser::thorough(position.rules()).cuts(position.clone())
}

fn weigh(position: &Position, barred: KindSet) -> PushOrFold {
    solver::push_or_fold(every_cut(position).without(barred))
}
