//! Lets a picture stand in for a typed hand.

use super::definitions;
use crate::command::{Action, Changes, Command, Prose, Study};
use crate::glossary::Definable;
use crate::handler::intake::sentence::{self, Part, Question, Sentence};
use crate::handler::intake::vocabulary::command_named;
use crate::handler::{Asker, Attachment, Failure, Response, Transaction};
use crate::id::{SessionId, UserId};
use crate::mahjong::Suit;
use crate::mahjong::notation::{self, Found};
use crate::mistake::Mistake;
use crate::quiz::Topic;
use crate::vision::Sighting;

/// So many tiles in a sentence are meant as a hand, even if they do not make one.
const FEWEST_OF_A_MISTYPED_HAND: usize = 7;

impl Asker {
    /// The picture that `command` takes its hand from. A command whose text has a hand of its own,
    /// or needs none, is not about any picture that happens to be near.
    pub(in crate::handler) fn picture_for(&self, command: &Command) -> Option<&Attachment> {
        let (Command::Study(_, text)
        | Command::Search(_, text, _)
        | Command::Challenge { hand: text, .. }) = command
        else {
            return None;
        };
        let picture = self.picture.as_ref().or(self.file.as_ref().filter(|_| text.is_empty()))?;
        let text = without_links(text);
        let bare_suit = self.settings.bare_suit;
        let needs_picture = match command {
            Command::Search(_, _, Prose::Term) => false,
            Command::Study(Study::Danger, _) | Command::Search(Study::Danger, ..)
                if let Ok((asked, _)) = notation::read_loose(&text, bare_suit) =>
            {
                asked.is_empty()
            }
            _ if notation::read_size(&text).is_some() && !sentence::points_at_a_hand(&text) => {
                false
            }
            Command::Search(_, _, prose) => {
                let sentence = Sentence::read(&text, bare_suit);
                !tells_a_hand(&sentence, bare_suit)
                    && (*prose != Prose::Question || !stands_alone(&sentence, &text))
            }
            _ => !matches!(notation::find_hand(&text, bare_suit, &[]), Found::Hand(_)),
        };
        needs_picture.then_some(picture)
    }
}

fn tells_a_hand(sentence: &Sentence, bare_suit: Suit) -> bool {
    match notation::find_hand(&sentence.rest, bare_suit, &[]) {
        Found::Hand(_) => true,
        Found::Unreadable(_) => sentence.loose.len() >= FEWEST_OF_A_MISTYPED_HAND,
        Found::Nothing => false,
    }
}

/// Whether a question has an answer without any hand: it is about tiles against a river that it
/// gives, a size of win, a term or a command.
fn stands_alone(sentence: &Sentence, text: &str) -> bool {
    if sentence::points_at_a_hand(text) {
        return false;
    }
    if sentence.question == Some(Question::Safe) && !sentence.tiles(Part::TheirDiscards).is_empty()
    {
        return !sentence.loose.is_empty() || !sentence.tiles(Part::ToCut).is_empty();
    }
    if !sentence.parts.is_empty() {
        return false;
    }
    if sentence.question == Some(Question::Points) && !sentence.sizes.is_empty() {
        return true;
    }
    let terms = definitions::named_in(text);
    if !terms.is_empty() && sentence::asks_for_a_meaning(text) {
        return true;
    }
    if sentence.question.is_some() || !sentence.words.is_empty() {
        return false;
    }
    let lower_case = text.to_lowercase();
    let mut words = lower_case.split(|character: char| !character.is_alphanumeric());
    terms.iter().any(is_jargon) || words.any(|word| command_named(word).is_some())
}

fn is_jargon(named: &Definable) -> bool {
    !matches!(named, Definable::Term(term) if term.is_everyday())
}

/// The text without the link that a picture may have come from. A link to Tenhou's hand analyser
/// stays, since it holds a hand.
fn without_links(text: &str) -> String {
    let mut kept = String::new();
    for word in text.split_inclusive(char::is_whitespace) {
        if !word.contains("://") || word.contains("tenhou.net/2/") {
            kept.push_str(word);
        }
    }
    kept
}

/// What was read, followed by the words typed beside it. Typed indicators replace those read.
fn with_words(sighting: &Sighting, words: &str, asker: &Asker) -> String {
    let words = without_links(words);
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
            let fix = transaction.fix_action(asker, study.command(), &to_fix);
            Ok(draft.map(move |reply| presenter.sighted(reply, &sighting, fix)).into())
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
            let fix = transaction.fix_action(asker, &format!("challenge{options}"), &text);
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
        self.form_texts.add(id, asker.caller.id, text, self.now);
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
