//! Answers whatever is asked about a hand: has it read, guards the hands in play, and has it studied.

use super::in_play::{Audience, InPlay};
use crate::command::{Framing, Misuse, StudyText};
use crate::config::Settings;
use crate::handler::{Asker, Draft, Failure, Lane, Response, Slow, Transaction, Venue};
use crate::inquiry::Inquiry;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::reading::{self, Understood};
use crate::reply::Reply;
use crate::study;

impl Transaction<'_> {
    /// Reads the text away from the handler's thread, and answers it.
    pub fn study(&mut self, asker: &Asker, asked: StudyText) -> Response {
        let bare_suit = asker.settings.bare_suit;
        let picture = asker.picture_beside(&asked.typed).cloned();
        let is_surely_an_inquiry =
            picture.is_none() && matches!(asked.framing, Framing::Notation | Framing::Button);
        if is_surely_an_inquiry {
            // Nothing is left to decide on this thread, so one draft does it all.
            return self
                .answer_inquiry(asker, move || reading::notated_inquiry(&asked, bare_suit))
                .into();
        }

        let has_picture = picture.is_some();
        let has_digits = asked.typed.text.contains(char::is_numeric);
        let reading =
            Slow::new(Lane::Prompt, move || reading::understand(asked, bare_suit, has_picture));
        reading.then(asker, move |transaction, asker, understood| match (understood, picture) {
            (Ok(Understood::Caption(caption)), Some(picture)) => {
                transaction.study_picture(asker, &picture, *caption)
            }
            // The message was answered when it came, and its preview changes nothing.
            _ if asker.is_previewed => Ok(Response::Silence),
            (Ok(Understood::Inquiry(inquiry)), _) => {
                Ok(transaction.answer_inquiry(asker, move || Ok(*inquiry)).into())
            }
            (Ok(Understood::Chat(misread)), _) => answer_chat(asker, misread, has_digits),
            (Ok(Understood::Caption(_)), None) => Err(Mistake::NoHandInQuestion.into()),
            (Err(mistake), _) => Err(mistake.into()),
        })
    }

    /// The draft that answers the inquiry which `read` gives.
    pub(super) fn answer_inquiry(
        &self,
        asker: &Asker,
        read: impl FnOnce() -> Result<Inquiry, Mistake> + Send + 'static,
    ) -> Draft {
        // Declining hands in play is a courtesy, so solving goes ahead if the database fails.
        let in_play = self.in_play(asker).unwrap_or_default();
        let settings = asker.settings.clone();
        Draft::planned(&asker.presenter, move |presenter| {
            match read().and_then(|inquiry| plan(inquiry, &in_play, settings, presenter)) {
                Ok(draft) => draft,
                Err(mistake) => presenter.mistake(&mistake).into(),
            }
        })
    }
}

fn plan(
    inquiry: Inquiry,
    in_play: &InPlay,
    settings: Settings,
    presenter: &Presenter,
) -> Result<Draft, Mistake> {
    let is_private = in_play.audience(&inquiry)? == Audience::Asker;
    let lane = if study::needs_a_search(&inquiry) { Lane::Search } else { Lane::Prompt };
    Ok(Draft::in_lane(lane, presenter, move |presenter| match study::report(inquiry, &settings) {
        Ok(report) => Reply { private: is_private, ..presenter.answer(&report) },
        Err(mistake) => presenter.mistake(&mistake),
    }))
}

/// Chat gets silence, except in the terminal, where that would look like a hang.
fn answer_chat(asker: &Asker, misread: Mistake, has_digits: bool) -> Result<Response, Failure> {
    if asker.place.venue != Venue::Terminal {
        return Ok(Response::Silence);
    }
    Err(if has_digits { misread } else { Mistake::Misuse(Misuse::NoSuchCommand) }.into())
}
