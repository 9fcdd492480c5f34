//! Answers whatever is asked about a hand: has it read, guards the hands in play, and has it studied.

use super::in_play::{Audience, InPlay};
use crate::command::{Framing, InquiryId, Misuse, StudyText};
use crate::config::Settings;
use crate::handler::{Asker, Draft, Failure, Lane, Response, Slow, Transaction, Venue};
use crate::inquiry::Inquiry;
use crate::mistake::Mistake;
use crate::presenter::Presenter;
use crate::reading::{self, Surroundings, Understood};
use crate::reply::Reply;
use crate::study;

impl Transaction<'_> {
    /// Reads the text away from the handler's thread, and answers it.
    pub fn study(&mut self, asker: &Asker, asked: StudyText) -> Response {
        let bare_suit = asker.settings.bare_suit;
        let picture = asker.picture_beside(&asked.typed).cloned();
        let keeps_last = asker.keeps_last_inquiry();
        if picture.is_none()
            && !keeps_last
            && matches!(asked.framing, Framing::Notation | Framing::Button)
        {
            // Nothing is left to decide on this thread, so one draft does it all.
            return self.answer_inquiry(asker, move || reading::inquiry(asked, bare_suit)).into();
        }

        let around =
            Surroundings { has_picture: picture.is_some(), earlier: self.earlier(asker, &asked) };
        let has_digits = asked.typed.text.contains(char::is_numeric);
        let reading =
            Slow::new(Lane::Prompt, move || reading::understand(asked, bare_suit, &around));
        reading.then(asker, move |transaction, asker, understood| match (understood, picture) {
            (Ok(Understood::Caption(caption)), Some(picture)) => {
                transaction.study_picture(asker, &picture, *caption)
            }
            // The message was answered when it came, and its preview changes nothing.
            _ if asker.is_previewed => Ok(Response::Silence),
            (Ok(Understood::Inquiry(inquiry)), _) => {
                transaction.keep_as_last(asker, &inquiry);
                Ok(transaction.answer_inquiry(asker, move || Ok(*inquiry)).into())
            }
            (Ok(Understood::Chat(misread)), _) => answer_chat(asker, misread, has_digits),
            (Ok(Understood::Caption(_)), None) => Err(Mistake::NoHandInMessage.into()),
            (Err(mistake), _) => Err(mistake.into()),
        })
    }

    /// The inquiry that a message may go on from: the one that it replies to, or else the last.
    fn earlier(&self, asker: &Asker, asked: &StudyText) -> Option<StudyText> {
        if !matches!(asked.framing, Framing::Mention | Framing::Direct) {
            return None;
        }
        let mut earlier = asker.replied_inquiry.clone();
        if earlier.is_none() && asker.keeps_last_inquiry() {
            earlier = self.last_inquiries.get(asker.caller.id);
        }
        Some(earlier?.with(""))
    }

    pub(super) fn keep_as_last(&mut self, asker: &Asker, inquiry: &Inquiry) {
        if !asker.keeps_last_inquiry() || !inquiry.is_about_a_position() {
            return;
        }
        // An id cannot hold what was not understood, and going on without that would drop it.
        let is_whole = inquiry.unplaced.is_empty()
            && !inquiry.unread.iter().any(|unread| unread.matter.may_change_an_answer());
        match InquiryId::of(inquiry).filter(|_| is_whole) {
            Some(id) => self.last_inquiries.set(asker.caller.id, id, self.now),
            None => self.last_inquiries.forget(asker.caller.id),
        }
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

impl Asker {
    /// Where nobody else talks, a message goes on from the last inquiry without replying to it.
    fn keeps_last_inquiry(&self) -> bool {
        matches!(self.place.venue, Venue::Direct | Venue::Terminal)
    }
}

/// Shows the pickers by which an inquiry can be changed.
pub fn pickers(asker: &Asker, id: InquiryId) -> Draft {
    let bare_suit = asker.settings.bare_suit;
    Draft::new(&asker.presenter, move |presenter| match reading::inquiry(id.with(""), bare_suit) {
        Ok(inquiry) => presenter.pickers(&inquiry),
        Err(mistake) => presenter.mistake(&mistake),
    })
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
