//! Turns whatever was asked about a hand into an [`Inquiry`].

use super::sentence::Sentence;
use super::{notated, terms, text, vocabulary};
use crate::command::{Framing, StudyText};
use crate::inquiry::{Inquiry, Question, Subject};
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Suit, Words};
use crate::mistake::Mistake;
use crate::vision::Sighting;

/// What some text turned out to be.
pub(crate) enum Understood {
    Inquiry(Box<Inquiry>),
    /// The text has no hand of its own, and needs the one in the picture beside it.
    Caption(Box<Caption>),
    /// The text asks the bot nothing. Holds the reason that it is no notation either.
    Chat(Mistake),
}

/// Text that is about the hand in a picture.
pub(crate) enum Caption {
    Notation(StudyText),
    Sentence(Box<Sentence>),
}

pub(crate) fn understand(
    asked: StudyText,
    bare_suit: Suit,
    has_picture: bool,
) -> Result<Understood, Mistake> {
    let is_only_notation = match asked.framing {
        Framing::Notation | Framing::Button => true,
        // In `score 23m… richi`, the unknown word is a typo to report, and starts no sentence.
        Framing::Argument => {
            notation::opens_with_tile(&asked.typed.text) || notated::is_legible(&asked)
        }
        Framing::Mention | Framing::Direct | Framing::MessageMenu | Framing::Term => false,
    };
    if is_only_notation {
        if has_picture && notated::lacks_a_hand(&asked, bare_suit) {
            return Ok(Caption::Notation(asked).into());
        }
        return Ok(notated::inquiry(&asked, bare_suit)?.into());
    }
    let misread = match asked.framing {
        Framing::MessageMenu => Mistake::NoHandInMessage,
        Framing::Term => match command_to_explain(&asked.typed.text) {
            Some(inquiry) => return Ok(inquiry.into()),
            None => Mistake::NoSuchTerm,
        },
        _ => match notated::inquiry(&asked, bare_suit) {
            // Beside a picture, a tile or two are something to ask about its hand.
            Ok(_) if has_picture && notated::lacks_a_hand(&asked, bare_suit) => {
                Mistake::NoHandInQuestion
            }
            Ok(inquiry) => return Ok(inquiry.into()),
            Err(misread) => misread,
        },
    };
    understand_sentence(&asked, bare_suit, has_picture, misread)
}

/// `misread` is why the text is no notation.
fn understand_sentence(
    asked: &StudyText,
    bare_suit: Suit,
    has_picture: bool,
    misread: Mistake,
) -> Result<Understood, Mistake> {
    let mut sentence = Sentence::read(&asked.typed.text, bare_suit);
    if sentence.question.is_none() && asked.question != Question::Usual {
        sentence.question = Some(asked.question);
    }
    let may_stand_alone = matches!(asked.framing, Framing::Mention | Framing::Direct);
    let is_about_the_picture = has_picture
        && asked.framing != Framing::Term
        && !sentence.tells_a_hand()
        && !(may_stand_alone && sentence.needs_no_hand());
    if is_about_the_picture {
        return Ok(Caption::Sentence(Box::new(sentence)).into());
    }
    let asks_something = sentence.question.is_some() || text::has_question_mark(&asked.typed.text);
    if asked.framing == Framing::Direct && !asks_something {
        return Ok(Understood::Chat(misread));
    }
    if let Some(inquiry) = sentence.about_its_hand()? {
        return Ok(inquiry.into());
    }
    if asked.framing == Framing::MessageMenu {
        return Err(misread);
    }
    if let Some(inquiry) = sentence.without_a_hand()? {
        return Ok(inquiry.into());
    }
    Err(if may_stand_alone { Mistake::NoHandInQuestion } else { misread })
}

/// The command that `help WORD` asks about, unless the word is a term too.
fn command_to_explain(word: &str) -> Option<Inquiry> {
    let command = vocabulary::command_named(word.trim())?;
    if !terms::named_in(&text::folded(word)).is_empty() {
        return None;
    }
    Some(Inquiry::new(Question::Usual, Subject::Command(command), Words::default()))
}

impl Caption {
    /// The inquiry about what was seen in the picture.
    pub fn beside(self, sighting: &Sighting, bare_suit: Suit) -> Result<Inquiry, Mistake> {
        let mut inquiry = match self {
            Self::Notation(asked) => notated::inquiry_beside(&sighting.hand, &asked, bare_suit)?,
            Self::Sentence(sentence) => sentence.about(&sighting.hand, Style::SUITED)?,
        };
        notated::add_what_was_seen(&mut inquiry.words, sighting);
        Ok(inquiry)
    }
}

impl From<Inquiry> for Understood {
    fn from(inquiry: Inquiry) -> Self {
        Self::Inquiry(Box::new(inquiry))
    }
}

impl From<Caption> for Understood {
    fn from(caption: Caption) -> Self {
        Self::Caption(Box::new(caption))
    }
}
