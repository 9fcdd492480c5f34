//! Turns whatever was asked about a hand into an [`Inquiry`].

use super::sentence::Sentence;
use super::{notated, terms, text, vocabulary};
use crate::command::{Framing, HandText, StudyText};
use crate::inquiry::{Inquiry, Question, Subject};
use crate::locale;
use crate::mahjong::notation::{self, Style};
use crate::mahjong::{Suit, Words};
use crate::mistake::Mistake;
use crate::rulebook::{Definable, Ruling};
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
    /// A sentence, and the text with the options that came beside it.
    Sentence(Box<Sentence>, HandText),
}

/// What lies around some text, and may be what it is about.
#[derive(Default)]
pub(crate) struct Surroundings {
    pub has_picture: bool,
    /// The inquiry whose answer the text replies to.
    pub earlier: Option<StudyText>,
}

impl Surroundings {
    fn earlier_inquiry(&self, bare_suit: Suit) -> Option<Inquiry> {
        notated::inquiry(self.earlier.as_ref()?, bare_suit).ok()
    }
}

/// The inquiry after a command or in a button, where nothing lies around it.
pub(crate) fn inquiry(asked: StudyText, bare_suit: Suit) -> Result<Inquiry, Mistake> {
    match understand(asked, bare_suit, &Surroundings::default())? {
        Understood::Inquiry(inquiry) => Ok(*inquiry),
        Understood::Chat(misread) => Err(misread),
        Understood::Caption(_) => Err(Mistake::NoHandInMessage),
    }
}

pub(crate) fn understand(
    asked: StudyText,
    bare_suit: Suit,
    around: &Surroundings,
) -> Result<Understood, Mistake> {
    let is_after_a_command = matches!(asked.framing, Framing::Notation | Framing::Argument);
    let wants_the_picture = around.has_picture && notated::lacks_a_hand(&asked, bare_suit);
    if wants_the_picture && is_after_a_command && notated::is_legible(&asked) {
        return Ok(Caption::Notation(asked).into());
    }
    // Bare scores look like notation.
    let asks_for_needs = asked.question == Question::Need;
    let earlier = around.earlier_inquiry(bare_suit);
    let misread = match asked.framing {
        Framing::MessageMenu => Mistake::NoHandInMessage,
        Framing::Term => match named_outright(&asked.typed.text) {
            Some(inquiry) => return Ok(inquiry.into()),
            None => Mistake::NoSuchTerm,
        },
        _ => match notated::inquiry(&asked, bare_suit) {
            // Beside a picture or an answer, a tile or two are something to ask about its hand.
            Ok(inquiry)
                if !is_after_a_command
                    && is_only_a_few_tiles(&inquiry)
                    && (around.has_picture || around.earlier.is_some()) =>
            {
                Mistake::NoHandInMessage
            }
            // The river that was asked for may happen to have as many tiles as a short hand.
            Ok(inquiry)
                if !is_after_a_command
                    && earlier.as_ref().is_some_and(Inquiry::lacks_a_river)
                    && inquiry.hand().is_some_and(|hand| hand.missing_groups() > 0) =>
            {
                Mistake::NoHandInMessage
            }
            Ok(inquiry) => return Ok(inquiry.into()),
            Err(misread) if asked.framing == Framing::Button => return Err(misread),
            Err(misread)
                if is_after_a_command && !asks_for_needs && notated::is_legible(&asked) =>
            {
                return Err(misread);
            }
            Err(misread) => misread,
        },
    };

    let mut sentence = Sentence::read(&asked.typed.text, asked.question, bare_suit);
    // In `!score 23m… richi`, the unknown word is a typo to report, and makes no sentence.
    if is_after_a_command && !sentence.is_prose() {
        return if wants_the_picture { Ok(Caption::Notation(asked).into()) } else { Err(misread) };
    }
    if sentence.question.is_none() && asked.question != Question::Usual {
        sentence.question = Some(asked.question);
    }
    understand_sentence(sentence, asked, around.has_picture, earlier, misread)
}

/// Whether the text is a newcomer's request, such as "quiz me".
pub(crate) fn asks_the_way(text: &str) -> bool {
    Sentence::read(text, Question::Usual, Suit::Pin).asks_the_way()
}

fn is_only_a_few_tiles(inquiry: &Inquiry) -> bool {
    inquiry.hand().is_some_and(|hand| hand.tiles().count() < notation::FEWEST_TILES)
}

/// `misread` is why the text is no notation.
fn understand_sentence(
    sentence: Sentence,
    asked: StudyText,
    has_picture: bool,
    earlier: Option<Inquiry>,
    misread: Mistake,
) -> Result<Understood, Mistake> {
    let is_chat = matches!(asked.framing, Framing::Mention | Framing::Direct);
    let has_a_subject = sentence.tells_a_hand()
        || asked.framing == Framing::Term
        || is_chat && sentence.needs_no_hand();
    if has_picture && !has_a_subject {
        return Ok(Caption::Sentence(Box::new(sentence), asked.typed).into());
    }
    let is_a_question =
        text::has_question_mark(&asked.typed.text) || sentence.is_worded_as_a_question();
    if let Some(earlier) = earlier
        && sentence.could_go_on_from(&earlier)
    {
        match sentence.going_on_from(&earlier)? {
            Some(inquiry) => return Ok(inquiry.into()),
            None if !is_a_question => return Ok(Understood::Chat(misread)),
            None => {}
        }
    }
    let asks_something = is_a_question
        || sentence.question.is_some()
        || sentence.asks_the_way()
        || sentence.asks_for_a_definition();
    if asked.framing == Framing::Direct && !asks_something {
        return Ok(Understood::Chat(misread));
    }

    let mut inquiry = match sentence.about_its_hand()? {
        Some(inquiry) => inquiry,
        None if asked.framing == Framing::MessageMenu => return Err(misread),
        None => sentence.without_a_hand(asked.framing == Framing::Term)?,
    };
    let is_unknown = matches!(&inquiry.subject, Subject::Unknown(terms) if terms.is_empty());
    if is_unknown && !is_chat {
        return Err(misread);
    }
    notated::add_options(&mut inquiry.words, &asked.typed, None).map_err(Mistake::Hand)?;
    Ok(inquiry.into())
}

/// What `help WORD` names by its key: a ruling, the list of yaku, or a command that is no term.
fn named_outright(word: &str) -> Option<Inquiry> {
    let word = word.trim();
    let folded = text::folded(word);
    let subject = if let Some(ruling) = word.strip_prefix("ruling-").and_then(Ruling::named) {
        Subject::Terms(vec![Definable::Ruling(ruling)])
    } else if locale::phrases("words-yaku-list").iter().any(|it| text::folded(it) == folded) {
        Subject::YakuList
    } else if terms::named_in(&folded).is_empty() {
        Subject::Command(vocabulary::command_named(word)?)
    } else {
        return None;
    };
    Some(Inquiry::new(Question::Usual, subject, Words::default()))
}

impl Caption {
    /// The inquiry about what was seen in the picture.
    pub fn beside(self, sighting: &Sighting, bare_suit: Suit) -> Result<Inquiry, Mistake> {
        let mut inquiry = match self {
            Self::Notation(asked) => notated::inquiry_beside(&sighting.hand, &asked, bare_suit)?,
            Self::Sentence(sentence, typed) => {
                let mut inquiry = sentence.about(&sighting.hand, Style::SUITED)?;
                notated::add_options(&mut inquiry.words, &typed, None).map_err(Mistake::Hand)?;
                inquiry
            }
        };
        super::pictured::add_all(&mut inquiry, sighting);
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
