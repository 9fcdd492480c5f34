//! `/deck`, and the hands of decks and other lists as games draw them.

use crate::command::{Authority, DeckCommand};
use crate::config;
use crate::handler::intake::deck_text;
use crate::handler::{Asker, Failure, Response, Transaction};
use crate::id::ScopeId;
use crate::quiz::{Card, Deck, DeckName, Level, Problem, Source, Wanted};
use crate::store::StoreError;
use crate::view::{Mistake, View};

/// Room for a full deck with the longest notes, even in UTF-16.
const MOST_BYTES: usize = 256 << 10;

impl Transaction<'_> {
    pub fn deck(
        &self,
        asker: &Asker,
        name: &DeckName,
        command: DeckCommand,
    ) -> Result<Response, Failure> {
        let (scope, view) = (asker.place.scope, &asker.view);
        let own = || self.own_deck(asker, name)?.ok_or_else(|| self.no_such_deck(scope));
        Ok(match command {
            DeckCommand::Add { lines } => self.add_cards(asker, name, lines)?,
            DeckCommand::Show { .. } | DeckCommand::Export if !asker.has_privacy() => {
                view.offer_deck(&own()?).into()
            }
            DeckCommand::Show { page } => {
                let deck = own()?;
                let page = page.min(deck.cards.div_ceil(View::CARDS_ON_A_PAGE)).max(1);
                let first = (page - 1) * View::CARDS_ON_A_PAGE + 1;
                let cards = self.records.cards(scope, name, first, View::CARDS_ON_A_PAGE)?;
                view.deck(&deck, page, &cards).into()
            }
            DeckCommand::Export => {
                let cards = self.records.cards(scope, name, 1, own()?.cards)?;
                view.deck_file(name, deck_text::write(&cards, &asker.settings)).into()
            }
            // A game goes by the numbers of its cards.
            DeckCommand::DeleteCard(_)
                if self.is_being_played(asker, &Source::Deck(name.clone()))? =>
            {
                return Err(Mistake::DeckInPlay.into());
            }
            DeckCommand::DeleteCard(number) => match own()? {
                deck if number > deck.cards => return Err(Mistake::NoSuchCard(deck.cards).into()),
                deck if deck.cards == 1 => view.confirm_deletion(&deck).into(),
                deck => {
                    self.records.delete_card(scope, name, number)?;
                    view.card_deleted(name, number, deck.cards - 1).into()
                }
            },
            DeckCommand::Delete { is_confirmed: false } => view.confirm_deletion(&own()?).into(),
            DeckCommand::Delete { is_confirmed: true } => {
                self.records.delete_deck(scope, &own()?.name)?;
                view.deck_deleted(name).into()
            }
        })
    }

    fn add_cards(
        &self,
        asker: &Asker,
        name: &DeckName,
        lines: String,
    ) -> Result<Response, Failure> {
        let view = &asker.view;
        self.room_for(asker, name, 1)?;
        if lines.trim().is_empty() && asker.file.is_none() {
            return Ok(Response::Form(Box::new(view.deck_form(name))));
        }
        let (settings, in_play) = (asker.settings.clone(), self.in_play(asker)?.hands);
        let pasted = lines.clone();
        let read = self.in_bulk(asker.file.as_ref(), MOST_BYTES, move |file| {
            let attached = config::decode(&file.unwrap_or_default()).ok_or(Mistake::NotText)?;
            let read = |text| deck_text::read(text, &settings, &in_play);
            Ok([read(&pasted)?, read(&attached)?].concat())
        });
        match read.and_then(|cards| Ok((self.save_cards(asker, name, &cards)?, cards.len()))) {
            Ok((total, added)) => {
                Ok(view.cards_added(name, added, total, asker.has_privacy()).into())
            }
            // What was typed into a form or a slash command is nowhere else.
            Err(Failure::Mistake(mistake)) if !asker.is_typed && !lines.is_empty() => {
                Ok(view.hand_back(name, lines, &mistake).into())
            }
            Err(failure) => Err(failure),
        }
    }

    /// Adds all of the cards or none, and gives the size of the deck.
    pub fn save_cards(
        &self,
        asker: &Asker,
        name: &DeckName,
        cards: &[Card],
    ) -> Result<u32, Failure> {
        if cards.is_empty() {
            return Err(Mistake::NoCards.into());
        }
        let total = self.room_for(asker, name, cards.len() as u32)?;
        self.enrol(asker)?;
        self.records.add_cards(asker.key(), name, cards)?;
        Ok(total)
    }

    /// The size that the deck would have with `more`, if the asker may add so many.
    fn room_for(&self, asker: &Asker, name: &DeckName, more: u32) -> Result<u32, Failure> {
        let total = match self.own_deck(asker, name)? {
            Some(deck) => deck.cards + more,
            None if self.records.decks(asker.place.scope)?.len() < Deck::MOST_IN_A_SERVER => more,
            None => return Err(Mistake::TooManyDecks.into()),
        };
        if total > Deck::MOST_CARDS { Err(Mistake::DeckFull.into()) } else { Ok(total) }
    }

    /// The deck, if there is one. Only its author and moderators get it.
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
            Source::Missed(quiz) => Some(self.records.most_missed(scope, *quiz)?.len() as u32),
        })
    }

    /// The hand of this number, counted from 1, unless a list has run out before it.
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

    /// It is looked up and never copied, so that it goes when its deck does.
    pub fn note(
        &self,
        scope: ScopeId,
        source: &Source,
        number: u32,
        asked: &Problem,
    ) -> Result<Option<String>, StoreError> {
        let card = self.card(scope, source, number)?;
        Ok(card.filter(|it| it.problem.text() == asked.text()).and_then(|it| it.note))
    }

    fn card(
        &self,
        scope: ScopeId,
        source: &Source,
        number: u32,
    ) -> Result<Option<Card>, StoreError> {
        Ok(match source {
            Source::Topic(_) | Source::Shape(_) => None,
            Source::Deck(name) => self.records.cards(scope, name, number, 1)?.pop(),
            Source::Missed(quiz) => {
                let mut missed = self.records.most_missed(scope, *quiz)?.into_iter();
                missed.nth(number as usize - 1).map(|it| Card { problem: it.problem, note: None })
            }
        })
    }
}
