//! Works out which command, if any, an input asks for.

use crate::command::{Action, Command, Framing, Misuse, Parsed, Requires, StudyText};
use crate::handler::{Asker, Input, Venue};
use crate::inquiry::Question;
use crate::mahjong::{Suit, notation};
use crate::mistake::Mistake;
use crate::quiz::Problem;
use crate::reading::answers::{could_be_table_talk, is_table_talk, says_not_ready};
use crate::reading::{self, Typed};
use crate::replay;

/// A command, a mistake to report, or `None` for a message that the bot should ignore.
type Recognised = Option<Result<Parsed, Mistake>>;

/// `open_problem` looks up the question that a message could be an answer to.
pub(in crate::handler) fn recognise(
    input: Input,
    asker: &Asker,
    open_problem: impl FnOnce() -> Option<Problem>,
) -> Recognised {
    match input {
        Input::Typed { text, mentioned, .. } => typed(&text, mentioned, asker, open_problem),
        Input::Slash(invocation) => {
            Some(reading::slash_command(invocation).map_err(Mistake::Misuse))
        }
        Input::Control { id, values } => {
            Some(reading::control(&id, &values).ok_or(Mistake::Stale(None)))
        }
    }
}

/// Whether the input is a control whose reply replaces the message that the control is on.
pub(crate) fn is_turn(input: &Input) -> bool {
    matches!(input, Input::Control { id, .. } if Action::parse(id).is_some_and(|it| it.turns()))
}

fn typed(
    text: &str,
    mentioned: bool,
    asker: &Asker,
    open_problem: impl FnOnce() -> Option<Problem>,
) -> Recognised {
    let is_addressed = mentioned || asker.place.venue != Venue::Server;
    let tidied = reading::tidy(text);
    // Drop any comma after the mention, as in "@machi, help".
    let chat = if mentioned { tidied.trim_start_matches([',', '、', ' ']) } else { &tidied };
    match reading::command_in(chat, &asker.settings) {
        Typed::Command(parsed) => return Some(parsed.map_err(Mistake::Misuse)),
        Typed::Unprefixed(parsed) if is_addressed => return Some(unprefixed(parsed, chat)),
        Typed::Foreign if !mentioned => return not_understood(asker),
        Typed::Foreign | Typed::Unprefixed(_) | Typed::Chat => {}
    }

    // The text's length is checked first, so that a long message causes no database query.
    if could_be_table_talk(chat)
        && open_problem().is_some_and(|problem| is_table_talk(chat, &problem))
    {
        let command = if mentioned || asker.replies_to.is_some() {
            Command::Answer(chat.to_owned(), None)
        } else {
            Command::TableTalk(chat.to_owned())
        };
        return Some(Ok(Parsed { command, requires: Requires::ANSWERS }));
    }
    if !is_addressed {
        // A reply to one of the bot's answers may go on from it, and is otherwise chat.
        asker.replied_inquiry.as_ref()?;
        return Some(Ok(Parsed {
            command: study(Framing::Direct, chat),
            requires: Requires::READS,
        }));
    }
    let command = if chat.is_empty() {
        let Some(command) = for_what_came_alone(asker, mentioned) else {
            return not_understood(asker);
        };
        command
    } else if replay::names_a_game(chat) {
        Command::Review(chat.to_owned())
    } else if mentioned || asker.picture.is_some() {
        study(Framing::Mention, chat)
    } else {
        study(Framing::Direct, chat)
    };
    Some(Ok(Parsed { command, requires: Requires::READS }))
}

fn study(framing: Framing, text: &str) -> Command {
    Command::Study(StudyText::new(Question::Usual, framing, text.to_owned()))
}

/// Silence, except in the terminal, where that would look like a hang.
fn not_understood(asker: &Asker) -> Recognised {
    if asker.place.venue == Venue::Terminal {
        Some(Err(Mistake::Misuse(Misuse::NoSuchCommand)))
    } else {
        None
    }
}

/// The command for a message to the bot that opens with a command's name, but without the prefix.
fn unprefixed(parsed: Result<Parsed, Misuse>, chat: &str) -> Result<Parsed, Mistake> {
    if only_opens_sentence(&parsed, chat) {
        return Ok(Parsed { command: study(Framing::Mention, chat), requires: Requires::READS });
    }
    let mut parsed = parsed.map_err(Mistake::Misuse)?;
    if let Command::Study(asked) = &mut parsed.command
        && asked.framing == Framing::Notation
    {
        asked.framing = Framing::Argument;
    }
    Ok(parsed)
}

/// The command for a message to the bot that has no text of its own: a picture, a log, a forward,
/// or a bare mention.
fn for_what_came_alone(asker: &Asker, mentioned: bool) -> Option<Command> {
    let quoted = asker.quoted_text.trim();
    if asker.picture.is_some() {
        return Some(study(Framing::Mention, ""));
    }
    if asker.file.is_some() || replay::names_a_game(quoted) {
        return Some(Command::Review(quoted.to_owned()));
    }
    if mentioned {
        return Some(Command::Help(None));
    }
    if quoted.is_empty() { None } else { Some(study(Framing::MessageMenu, quoted)) }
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
        Err(_) if text.contains(['=', '＝']) => false,
        Err(_) => has_digits_for_a_hand || reading::asks_the_way(text),
    }
}
