//! `/deck`, and looking up the hands that games and practice draw from a list. A list is a deck, or
//! the most-missed hands of a quiz.

use crate::command::{Authority, DeckCommand};
use crate::config;
use crate::handler::{Asker, Failure, Response, Slow, Transaction, Venue};
use crate::id::ScopeId;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::quiz::{Addition, Card, Deck, DeckName, Level, Problem, Run, Source, Wanted};
use crate::reading::decks;
use crate::store::StoreError;

impl Transaction<'_> {
    pub fn deck(
        &mut self,
        asker: &Asker,
        name: &DeckName,
        command: DeckCommand,
    ) -> Result<Response, Failure> {
        let scope = asker.place.scope;
        let presenter = &asker.presenter;
        Ok(match command {
            DeckCommand::Add { lines } => return self.add_cards(asker, name, lines),
            DeckCommand::Show { .. } | DeckCommand::Export if !asker.has_privacy() => {
                presenter.offer_deck(&self.deck_to_manage(asker, name)?).into()
            }
            DeckCommand::Show { page } => {
                let deck = self.deck_to_manage(asker, name)?;
                let page = page.min(deck.cards.div_ceil(Presenter::CARDS_ON_A_PAGE)).max(1);
                let first = (page - 1) * Presenter::CARDS_ON_A_PAGE + 1;
                let cards = self.records.cards(scope, name, first, Presenter::CARDS_ON_A_PAGE)?;
                presenter.deck(&deck, page, &cards).into()
            }
            DeckCommand::Export => {
                let deck = self.deck_to_manage(asker, name)?;
                let cards = self.records.cards(scope, name, 1, deck.cards)?;
                presenter.deck_file(name, decks::write(&cards, &asker.settings)).into()
            }
            // A running game finds its cards by number, and deleting a card would renumber them.
            DeckCommand::DeleteCard(_)
                if self.is_being_played(asker, &Source::Deck(name.clone()))? =>
            {
                return Err(Mistake::DeckInPlay.into());
            }
            DeckCommand::DeleteCard(number) => match self.deck_to_manage(asker, name)? {
                deck if number > deck.cards => return Err(Mistake::NoSuchCard(deck.cards).into()),
                deck if deck.cards == 1 => presenter.confirm_deletion(&deck).into(),
                deck => {
                    self.records.delete_card(scope, name, number)?;
                    presenter.card_deleted(name, number, deck.cards - 1).into()
                }
            },
            DeckCommand::Delete { is_confirmed: false } => {
                presenter.confirm_deletion(&self.deck_to_manage(asker, name)?).into()
            }
            DeckCommand::Delete { is_confirmed: true } => {
                self.delete_deck(scope, &self.deck_to_manage(asker, name)?.name)?;
                presenter.deck_deleted(name).into()
            }
        })
    }

    fn add_cards(
        &mut self,
        asker: &Asker,
        name: &DeckName,
        lines: String,
    ) -> Result<Response, Failure> {
        if lines.trim().is_empty() && asker.file.is_none() {
            self.check_right_to_add(asker, name)?;
            return Ok(Response::Dialog(Box::new(asker.presenter.deck_dialog(name))));
        }
        let reading = match self.read_cards(asker, name, lines.clone()) {
            Ok(reading) => reading,
            Err(failure) => return hand_back(asker, name, lines, failure),
        };
        let name = name.clone();
        Ok(reading.then(asker, move |transaction, asker, cards| {
            let saved = match cards {
                Ok(cards) => transaction.save_cards(asker, &name, &cards),
                Err(mistake) => Err(mistake.into()),
            };
            match saved {
                Ok((addition, total)) => Ok(asker
                    .presenter
                    .cards_added(&name, &addition, total, asker.has_privacy())
                    .into()),
                Err(failure) => hand_back(asker, &name, lines, failure),
            }
        }))
    }

    /// Reads the cards in `lines`, and then those in the asker's file.
    fn read_cards(
        &mut self,
        asker: &Asker,
        name: &DeckName,
        lines: String,
    ) -> Result<Slow<Result<Vec<Card>, Mistake>>, Failure> {
        self.check_right_to_add(asker, name)?;
        let settings = asker.settings.clone();
        let in_play = self.in_play(asker)?.hands;
        Ok(self.read_upload(asker, decks::MOST_BYTES, move |file| {
            let attached = config::decode(&file.unwrap_or_default()).ok_or(Mistake::NotText)?;
            let mut cards = decks::read(&lines, &settings, &in_play)?;
            cards.extend(decks::read(&attached, &settings, &in_play)?);
            Ok(cards)
        })?)
    }

    /// Saves all of the cards or none. Returns what was added or changed, and the deck's new size.
    pub fn save_cards(
        &self,
        asker: &Asker,
        name: &DeckName,
        cards: &[Card],
    ) -> Result<(Addition, u32), Failure> {
        if cards.is_empty() {
            return Err(Mistake::NoCards.into());
        }
        self.check_right_to_add(asker, name)?;
        let scope = asker.place.scope;
        let held = self.records.cards(scope, name, 1, Deck::MOST_CARDS)?;
        let addition = Addition::of(cards, &held);
        let total = (held.len() + addition.new_cards.len()) as u32;
        if total > Deck::MOST_CARDS {
            return Err(Mistake::DeckFull.into());
        }
        self.enrol(asker)?;
        self.records.add_cards(asker.key(), name, &addition.new_cards)?;
        for (number, note) in &addition.new_notes {
            self.records.save_note(scope, name, *number, note)?;
        }
        Ok((addition, total))
    }

    /// Fails unless the deck is the asker's to change, or they have room for a new one.
    fn check_right_to_add(&self, asker: &Asker, name: &DeckName) -> Result<(), Failure> {
        if self.own_deck(asker, name)?.is_some() {
            return Ok(());
        }
        let decks = self.records.decks(asker.place.scope)?;
        let own = decks.iter().filter(|deck| deck.author == asker.caller.id).count();
        let is_member =
            asker.place.venue == Venue::Server && asker.caller.authority == Authority::Member;
        if decks.len() >= Deck::MOST_IN_A_SERVER {
            Err(Mistake::TooManyDecks.into())
        } else if is_member && own >= Deck::MOST_BY_A_MEMBER {
            Err(Mistake::TooManyOwnDecks.into())
        } else {
            Ok(())
        }
    }

    /// Deletes a deck, and takes its name out of every game and private run that plays it.
    pub fn delete_deck(&self, scope: ScopeId, name: &DeckName) -> Result<(), StoreError> {
        let deck = Source::Deck(name.clone());
        for mut saved in self.records.games_in(scope)? {
            if saved.game.source == deck {
                saved.game.source = Source::DeletedDeck;
                self.records.save_game(&saved)?;
            }
        }
        for mut saved in self.records.solos_in(scope)? {
            if let Run::Practice { focus, .. } = &mut saved.solo.run
                && focus.source == deck
            {
                focus.source = Source::DeletedDeck;
                self.records.amend_solo(&saved)?;
            }
        }
        self.records.delete_deck(scope, name)
    }

    /// The named deck, if it exists. Fails unless the asker is its author or a moderator.
    fn own_deck(&self, asker: &Asker, name: &DeckName) -> Result<Option<Deck>, Failure> {
        match self.records.deck(asker.place.scope, name)? {
            Some(deck)
                if deck.author != asker.caller.id
                    && asker.caller.authority == Authority::Member =>
            {
                Err(Mistake::NotYourDeck.into())
            }
            found => Ok(found),
        }
    }

    /// Like [`Self::own_deck`], but the deck must exist.
    fn deck_to_manage(&self, asker: &Asker, name: &DeckName) -> Result<Deck, Failure> {
        self.own_deck(asker, name)?.ok_or_else(|| self.no_such_deck(asker.place.scope))
    }

    fn no_such_deck(&self, scope: ScopeId) -> Failure {
        match self.records.decks(scope) {
            Ok(decks) => Mistake::NoSuchDeck(decks.into_iter().map(|it| it.name).collect()).into(),
            Err(error) => error.into(),
        }
    }

    /// How many hands the source has, if it is a list.
    pub fn length_of(&self, scope: ScopeId, source: &Source) -> Result<Option<u32>, Failure> {
        Ok(match source {
            Source::Topic(_) | Source::Shape(_) => None,
            Source::Deck(name) => {
                Some(self.records.deck(scope, name)?.ok_or_else(|| self.no_such_deck(scope))?.cards)
            }
            Source::DeletedDeck => Some(0),
            Source::Missed(quiz) => Some(self.records.most_missed(scope, *quiz)?.len() as u32),
        })
    }

    /// What to deal as hand `number` of the source, counted from 1. `None` if a list has no such
    /// hand.
    pub fn wanted_in(
        &self,
        scope: ScopeId,
        source: &Source,
        level: Level,
        number: u32,
    ) -> Result<Option<Wanted>, StoreError> {
        let listed = self.card(scope, source, number)?.map(|it| Wanted::Exactly(it.problem));
        Ok(source.wanted(level).or(listed))
    }

    /// The note on card `number`, if that card is still the problem that was asked. Notes are never
    /// copied into a game, so that deleting a deck deletes its notes.
    pub fn note(
        &self,
        scope: ScopeId,
        source: &Source,
        number: u32,
        asked: &Problem,
    ) -> Result<Option<String>, StoreError> {
        match self.card(scope, source, number)? {
            Some(card) if card.problem.text() == asked.text() => Ok(card.note),
            _ => Ok(None),
        }
    }

    fn card(
        &self,
        scope: ScopeId,
        source: &Source,
        number: u32,
    ) -> Result<Option<Card>, StoreError> {
        Ok(match source {
            Source::Topic(_) | Source::Shape(_) | Source::DeletedDeck => None,
            Source::Deck(name) => self.records.cards(scope, name, number, 1)?.pop(),
            Source::Missed(quiz) => {
                let mut missed = self.records.most_missed(scope, *quiz)?.into_iter();
                missed
                    .nth(number as usize - 1)
                    .map(|miss| Card { problem: miss.problem, note: None })
            }
        })
    }
}

/// Reports a mistake together with the lines entered in a dialog or slash command, which the user
/// would otherwise have to retype.
fn hand_back(
    asker: &Asker,
    name: &DeckName,
    lines: String,
    failure: Failure,
) -> Result<Response, Failure> {
    match failure {
        Failure::Mistake(mistake) if !asker.is_typed && !lines.is_empty() => {
            Ok(asker.presenter.hand_back(name, lines, &mistake).into())
        }
        failure => Err(failure),
    }
}
