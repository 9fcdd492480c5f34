//! Works out which command, if any, an input asks for.

use super::answer_text::{could_be_table_talk, is_table_talk, says_not_ready};
use super::sentence::Sentence;
use super::vocabulary;
use crate::command::{self, Action, Command, Misuse, Parsed, Prose, Requires, Study, Typed};
use crate::handler::{Asker, Input, Venue, commands};
use crate::mahjong::{Suit, notation};
use crate::mistake::Mistake;
use crate::quiz::Via;
use crate::replay;
use crate::store::Records;

/// A command, a mistake to report, or `None` for a message that the bot should ignore.
type Recognised = Option<Result<Parsed, Mistake>>;

pub(in crate::handler) fn recognise(input: Input, asker: &Asker, records: Records) -> Recognised {
    match input {
        Input::Typed { text, mentioned, .. } => typed(&text, mentioned, asker, records),
        Input::Slash(invocation) => {
            Some(vocabulary::untranslate_options(invocation).parse().map_err(Mistake::Misuse))
        }
        Input::Control { id, values } => {
            // An id that does not parse belongs to a control from another version of the bot.
            let parsed = Action::parse(&id).and_then(|it| it.into_command(values.join(" ")));
            Some(parsed.ok_or(Mistake::Stale(None)))
        }
    }
}

/// Whether the input is a control whose reply replaces the message that the control is on.
pub(crate) fn is_turn(input: &Input) -> bool {
    matches!(input, Input::Control { id, .. } if Action::parse(id).is_some_and(|it| it.turns()))
}

fn typed(text: &str, mentioned: bool, asker: &Asker, records: Records) -> Recognised {
    let addressed = mentioned || asker.place.venue != Venue::Server;
    // In the terminal there is nobody else to talk to, so silence would look like a hang.
    let never_silent = asker.place.venue == Venue::Terminal;
    let unknown = || never_silent.then_some(Err(Mistake::Misuse(Misuse::NoSuchCommand)));
    let tidied = command::tidy(text);
    // Drop any comma after the mention, as in "@machi, help".
    let chat = if mentioned { tidied.trim_start_matches([',', '、', ' ']) } else { &tidied };
    let question = || Command::Search(Study::Waits, chat.to_owned(), Prose::Question);
    let reading = |command| Some(Ok(Parsed { command, requires: Requires::READS }));
    match command_in(chat, asker) {
        Typed::Unprefixed(Ok(Parsed { command: Command::Study(study, text), .. })) if addressed => {
            return reading(Command::Search(study, text, Prose::Argument));
        }
        Typed::Unprefixed(parsed) if addressed && only_opens_sentence(&parsed, chat) => {
            return reading(question());
        }
        Typed::Unprefixed(parsed) if addressed => return Some(parsed.map_err(Mistake::Misuse)),
        Typed::Command(parsed) => return Some(parsed.map_err(Mistake::Misuse)),
        Typed::Foreign if !mentioned => return unknown(),
        Typed::Foreign | Typed::Unprefixed(_) | Typed::Chat => {}
    }

    // Check the text's length first, so that most chat never causes a database query.
    let is_answer = could_be_table_talk(chat)
        && commands::open_question(records, asker, Via::Chat)
            .is_ok_and(|open| open.is_some_and(|target| is_table_talk(chat, target.problem())));
    let is_hand = || notation::read(chat, asker.settings.bare_suit).is_ok();
    let (command, requires) = if is_answer {
        let is_on_purpose = mentioned || asker.replies_to.is_some();
        let text = chat.to_owned();
        (
            if is_on_purpose { Command::Answer(text, None) } else { Command::TableTalk(text) },
            Requires::ANSWERS,
        )
    } else if addressed && chat.is_empty() {
        match for_what_came_alone(asker, mentioned) {
            Some(command) => (command, Requires::READS),
            None => return unknown(),
        }
    } else if addressed && replay::names_a_game(chat) {
        (Command::Review(chat.to_owned()), Requires::READS)
    } else if addressed && asker.picture.is_some() {
        (question(), Requires::READS)
    } else if addressed && is_hand() {
        (Command::Study(Study::Waits, chat.to_owned()), Requires::READS)
    } else if mentioned || addressed && asks_something(chat, asker.settings.bare_suit) {
        (question(), Requires::READS)
    } else if never_silent && chat.contains(char::is_numeric) {
        (Command::Study(Study::Waits, chat.to_owned()), Requires::READS)
    } else {
        return unknown();
    };
    Some(Ok(Parsed { command, requires }))
}

/// The command for a message to the bot that has no text of its own: a picture, a log, a forward,
/// or a bare mention.
fn for_what_came_alone(asker: &Asker, mentioned: bool) -> Option<Command> {
    let quoted = asker.quoted_text.trim();
    if asker.picture.is_some() {
        return Some(Command::Search(Study::Waits, String::new(), Prose::Question));
    }
    if asker.file.is_some() || replay::names_a_game(quoted) {
        return Some(Command::Review(quoted.to_owned()));
    }
    if !mentioned && !quoted.is_empty() {
        return Some(Command::Search(Study::Waits, quoted.to_owned(), Prose::Message));
    }
    mentioned.then_some(Command::Help(None))
}

/// Whether a direct message is a question, and so deserves a reply without a mention.
fn asks_something(chat: &str, bare_suit: Suit) -> bool {
    chat.contains(['?', '？']) || Sentence::read(chat, bare_suit).question.is_some()
}

/// Recognises a typed command. A misused command is tried again with its choices translated,
/// because the user may have written them in another language.
fn command_in(text: &str, Asker { settings, .. }: &Asker) -> Typed {
    let aliases = if settings.aliases { vocabulary::ALIASES.as_slice() } else { &[] };
    let recognise = |text: &str| command::recognise(text, &settings.prefix, aliases);
    match recognise(text) {
        Typed::Command(Err(_)) | Typed::Unprefixed(Err(_))
            if let retried @ (Typed::Command(Ok(_)) | Typed::Unprefixed(Ok(_))) =
                recognise(&vocabulary::untranslate(text)) =>
        {
            retried
        }
        typed => typed,
    }
}

/// Whether a command's name is just the first word of a sentence, as in "help me with 2345m" or "a
/// friend had 2345m".
fn only_opens_sentence(parsed: &Result<Parsed, Misuse>, text: &str) -> bool {
    let has_digits_for_a_hand =
        text.chars().filter(|it| it.is_numeric()).count() >= notation::FEWEST_TILES;
    match parsed {
        Ok(Parsed { command: Command::Answer(answer, _), .. }) => {
            answer.starts_with(char::is_alphabetic)
                && !says_not_ready(answer)
                && notation::read_tiles(answer, Some(Suit::Pin)).is_err()
        }
        Ok(_) => false,
        Err(_) => has_digits_for_a_hand && !text.contains(['=', '＝']),
    }
}
