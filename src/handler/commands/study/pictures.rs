//! Lets a picture stand in for a typed hand.

use crate::command::{Changes, Prose, Study};
use crate::handler::{Asker, Attachment, Failure, Response, Transaction};
use crate::id::UserId;
use crate::mahjong::notation::{self, Found};
use crate::quiz::Topic;
use crate::vision::Sighting;

impl Asker {
    /// The picture to read the hand from. A hand in `text` comes first, and then none is looked at.
    pub(in crate::handler) fn picture_for(&self, text: &str) -> Option<&Attachment> {
        let picture = self.picture.as_ref().or(self.file.as_ref().filter(|_| text.is_empty()))?;
        let has_hand =
            matches!(notation::find_hand(text, self.settings.bare_suit, &[]), Found::Hand(_));
        (!has_hand && notation::read_size(text).is_none()).then_some(picture)
    }
}

/// What was read, followed by the words typed beside it. Typed indicators replace those read.
fn with_words(sighting: &Sighting, words: &str, asker: &Asker) -> String {
    let [whole, hand] = [sighting.text(), sighting.hand.to_string()]
        .map(|read| format!("{read} {words}").trim_end().to_owned());
    let is_legal = |text: &str| notation::read(text, asker.settings.bare_suit).is_ok();
    if !is_legal(&whole) && is_legal(&hand) { hand } else { whole }
}

impl Transaction<'_> {
    /// Reads the picture, and then answers as if its hand had been typed in front of `words`.
    pub fn study_picture(
        &mut self,
        asker: &Asker,
        picture: &Attachment,
        study: Study,
        words: String,
        prose: Option<Prose>,
    ) -> Result<Response, Failure> {
        Ok(self.read_picture(asker, picture)?.then(asker, move |transaction, asker, sighting| {
            let (sighting, presenter) = (sighting?, asker.presenter.clone());
            let text = with_words(&sighting, &words, asker);
            let (draft, to_fix) = match prose {
                Some(prose) => (transaction.search(asker, study, text, prose), sighting.text()),
                None => (transaction.study(asker, study, text.clone()), text),
            };
            let sighted =
                move |reply| presenter.sighted(reply, &sighting, study.command(), &to_fix);
            Ok(draft.map(sighted).into())
        }))
    }

    /// Reads the picture, and then poses its hand or, if that is in doubt, asks first.
    pub fn challenge_picture(
        &mut self,
        asker: &Asker,
        picture: &Attachment,
        words: String,
        topic: Option<Topic>,
        friend: Option<UserId>,
        changes: Changes,
    ) -> Result<Response, Failure> {
        Ok(self.read_picture(asker, picture)?.then(asker, move |transaction, asker, sighting| {
            let sighting = sighting?;
            let text = with_words(&sighting, &words, asker);
            if sighting.is_sure() {
                return transaction.challenge(asker, text, topic, friend, &changes);
            }
            let options =
                changes.iter().map(|(setting, value)| format!(" {}={value}", setting.into_str()));
            let topic = topic.map(|topic| format!(" {}", topic.into_str()));
            let friend = friend.map(|friend| format!(" <@{friend}>"));
            let options: String = options.chain(topic).chain(friend).collect();
            Ok(asker
                .presenter
                .confirm_sighting(&sighting, &format!("challenge{options}"), &text)
                .into())
        }))
    }
}
