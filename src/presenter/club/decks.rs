//! The messages of `/deck`. Only private replies show a deck's hands.

use crate::command::Action;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::quiz::{Addition, Card, Deck, DeckName};
use crate::reply::{Attached, Dialog, Reply, Text, Tone};

/// This many decks fit one plain-text message, even with the longest deck and author names.
const DECKS_ON_A_PAGE: usize = 15;

impl Presenter {
    /// This many cards fit one message, even with the longest hands and notes.
    pub const CARDS_ON_A_PAGE: u32 = 6;

    /// Lists one page of the decks. A `page` past the end gives the last page.
    pub fn decks(&self, decks: &[Deck], page: u32) -> Reply {
        let pages = decks.len().div_ceil(DECKS_ON_A_PAGE).max(1) as u32;
        let page = page.clamp(1, pages);
        let shown = decks.iter().skip((page as usize - 1) * DECKS_ON_A_PAGE).take(DECKS_ON_A_PAGE);
        let mut reply = Reply::new(Tone::Neutral, say!(self, "decks-title"));
        for Deck { name, author_name, cards, .. } in shown {
            let hands = say!(self, "hands", count = *cards);
            reply.line(Text::dotted([
                Text::code(name.to_string()),
                hands,
                Text::plain(author_name),
            ]));
        }
        reply.paragraph([say!(self, if decks.is_empty() { "no-decks" } else { "decks-hint" })]);
        self.paged(reply, page, pages, |to| Action::Turn(format!("deck list {to}")))
    }

    fn deck_title(&self, Deck { name, cards, .. }: &Deck) -> Text {
        Text::dotted([Text::plain(name.to_string()), say!(self, "hands", count = *cards)])
    }

    /// Offers buttons that show or export the deck in private, for use where a reply is public.
    pub fn offer_deck(&self, deck: &Deck) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.deck_title(deck));
        reply.line(say!(self, "deck-offer"));
        reply
            .with_button(
                self.label("button-show-deck"),
                Action::Run(format!("deck show name={}", deck.name)),
            )
            .with_button(
                self.label("button-export-deck"),
                Action::Run(format!("deck export {}", deck.name)),
            )
    }

    pub fn deck(&self, deck: &Deck, page: u32, cards: &[Card]) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.deck_title(deck)).private();
        let first_number = (page - 1) * Self::CARDS_ON_A_PAGE + 1;
        for (number, Card { problem, note }) in (first_number..).zip(cards) {
            let topic = say!(self, format!("topic-{}", problem.topic().into_str()));
            let hand = self.problem(problem);
            reply.line(say!(self, "card", number = number, topic = topic, hand = hand));
            if let Some(line) = self.note(note.clone()) {
                reply.line(line);
            }
        }
        let pages = deck.cards.div_ceil(Self::CARDS_ON_A_PAGE);
        self.paged(reply, page, pages, |to| {
            Action::Turn(format!("deck show name={} {to}", deck.name))
        })
    }

    pub fn deck_file(&self, name: &DeckName, text: String) -> Reply {
        let reply = Reply::notice(Tone::Good, say!(self, "deck-exported", name = name.to_string()));
        Reply { attached: Some(Attached::Text { name: format!("{name}.txt"), text }), ..reply }
    }

    pub fn deck_dialog(&self, name: &DeckName) -> Dialog {
        let mut instead =
            Reply::notice(Tone::Neutral, say!(self, "deck-form-instead", name = name.to_string()));
        instead.line(say!(self, "deck-format"));
        Dialog {
            title: name.to_string(),
            label: self.label("deck-form-label"),
            example: self.label("deck-form-example"),
            value: String::new(),
            is_long: true,
            action: Action::AddCards(name.clone()),
            instead: instead.with_button(
                self.label("button-add-cards"),
                Action::Run(format!("deck add {name}")),
            ),
        }
    }

    /// Reports a mistake in adding cards, and attaches the unsaved `text` so that it is not lost.
    pub fn hand_back(&self, name: &DeckName, text: String, mistake: &Mistake) -> Reply {
        let mut reply = self.mistake(mistake);
        reply.notes.push(say!(self, "deck-handed-back"));
        reply.attached = Some(Attached::Text { name: format!("{name}.txt"), text });
        reply.with_button(self.label("button-add-cards"), Action::Run(format!("deck add {name}")))
    }

    /// Confirms an addition to a deck. Unless `was_private`, the reply warns that others could read
    /// the hands as they were sent.
    pub fn cards_added(
        &self,
        name: &DeckName,
        addition: &Addition,
        total: u32,
        was_private: bool,
    ) -> Reply {
        let added = addition.new_cards.len();
        let line = say!(self, "cards-added", name = name.to_string(), added = added, total = total);
        let mut reply = Reply::notice(Tone::Good, line);
        if addition.repeats > 0 {
            reply.line(say!(self, "cards-repeated", count = addition.repeats));
        }
        if !addition.new_notes.is_empty() {
            reply.line(say!(self, "notes-replaced", count = addition.new_notes.len()));
        }
        if !was_private {
            reply.line(say!(self, "cards-in-sight"));
        }
        reply.with_button(
            self.label("button-show-deck"),
            Action::Run(format!("deck show name={name}")),
        )
    }

    pub fn card_deleted(&self, name: &DeckName, number: u32, left: u32) -> Reply {
        Reply::notice(
            Tone::Good,
            say!(self, "card-deleted", name = name.to_string(), number = number, left = left),
        )
    }

    pub fn confirm_deletion(&self, deck: &Deck) -> Reply {
        Reply::notice(Tone::Mistake, say!(self, "deck-confirm", deck = self.deck_title(deck)))
            .with_button(self.label("button-delete-deck"), Action::DeleteDeck(deck.name.clone()))
    }

    pub fn deck_deleted(&self, name: &DeckName) -> Reply {
        Reply::notice(Tone::Good, say!(self, "deck-deleted", name = name.to_string()))
    }
}
