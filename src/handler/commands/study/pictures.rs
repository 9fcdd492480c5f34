//! Lets a picture stand in for a typed hand.

use crate::command::{Action, Challenge, HandText};
use crate::handler::{Asker, Attachment, Failure, Response, Transaction};
use crate::id::SessionId;
use crate::inquiry::{Inquiry, Question};
use crate::mistake::Mistake;
use crate::reading::{self, Caption};
use crate::vision::Sighting;

/// The most characters that a form's field holds. No longer text could be posed or solved.
const LONGEST_IN_A_FORM: usize = 4000;

impl Asker {
    /// The picture that came with some text. With no text, any file is tried as one.
    pub(in crate::handler) fn picture_beside(&self, typed: &HandText) -> Option<&Attachment> {
        let lone_file = self.file.as_ref().filter(|_| typed.text.is_empty());
        self.picture.as_ref().or(lone_file)
    }
}

impl Transaction<'_> {
    /// Reads the picture, and then answers what its caption asks.
    pub(super) fn study_picture(
        &mut self,
        asker: &Asker,
        picture: &Attachment,
        caption: Caption,
    ) -> Result<Response, Failure> {
        Ok(self.read_picture(asker, picture)?.then(asker, move |transaction, asker, sighting| {
            let sighting = sighting?;
            let inquiry = caption.beside(&sighting, asker.settings.bare_suit);
            let command = inquiry.as_ref().map_or(Question::Usual, |it| it.question).command();
            let to_fix = inquiry.as_ref().map_or_else(|_| sighting.text(), Inquiry::notation);
            if let Ok(inquiry) = &inquiry {
                transaction.keep_as_last(asker, inquiry);
            }
            let presenter = asker.presenter.clone();
            let fix = transaction.fix_action(asker, command, &to_fix);
            let asked = inquiry.as_ref().ok().cloned();
            let draft = transaction.answer_inquiry(asker, move || inquiry);
            Ok(draft
                .map(move |reply| presenter.sighted(reply, &sighting, asked.as_ref(), fix))
                .into())
        }))
    }

    /// Reads the picture, and then poses its hand or, if that is in doubt, asks first.
    pub fn challenge_picture(
        &mut self,
        asker: &Asker,
        picture: &Attachment,
        challenge: Challenge,
    ) -> Result<Response, Failure> {
        Ok(self.read_picture(asker, picture)?.then(asker, move |transaction, asker, sighting| {
            let sighting = sighting?;
            if sighting.is_sure() {
                return transaction.challenge(asker, &challenge, Some(&sighting));
            }
            let text = to_check(&sighting, &challenge.typed);
            let fix = transaction.fix_action(asker, &challenge.command(), &text);
            Ok(asker.presenter.confirm_sighting(&sighting, fix).into())
        }))
    }

    /// The action that opens `text` in a form, to be mended and given to the typed `command`.
    fn fix_action(&mut self, asker: &Asker, command: &str, text: &str) -> Action {
        let whole = Action::Fix(command.to_owned(), text.to_owned());
        if whole.fits_an_id() {
            return whole;
        }
        let id = self.new_session();
        self.form_texts.add(
            id,
            asker.caller.id,
            text.chars().take(LONGEST_IN_A_FORM).collect(),
            self.now,
        );
        Action::FixKept(id, command.to_owned())
    }

    pub fn fix_kept(
        &self,
        asker: &Asker,
        command: String,
        id: SessionId,
    ) -> Result<Response, Failure> {
        let text = self.form_texts.get(id, asker.caller.id).ok_or(Mistake::FormTextGone)?;
        Ok(Response::Dialog(Box::new(asker.presenter.fix_dialog(command, text))))
    }
}

/// What was seen and what was typed, as one line for the host to check.
fn to_check(sighting: &Sighting, typed: &HandText) -> String {
    let words = reading::without_links(&typed.to_string());
    format!("{} {}", sighting.text(), words.trim()).trim_end().to_owned()
}
