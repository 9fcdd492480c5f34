//! Works out which command, if any, an input asks for.

use super::answer_text::{is_table_talk, says_not_ready};
use super::vocabulary;
use crate::command::{self, Action, Command, Misuse, Needs, Parsed, Study, Typed};
use crate::handler::{Asker, Input, Venue, commands};
use crate::mahjong::notation;
use crate::quiz::Via;
use crate::store::Records;
use crate::view::Mistake;

type Recognised = Option<Result<Parsed, Mistake>>;

pub(in crate::handler) fn recognise(input: Input, asker: &Asker, records: Records) -> Recognised {
    match input {
        Input::Typed { text, mentioned, .. } => typed(&text, mentioned, asker, records),
        Input::Slash(invocation) => Some(invocation.parse().map_err(Mistake::Misuse)),
        Input::Control { id, values } => {
            // Failing that, it is a control of another version of the bot.
            let parsed = Action::parse(&id).and_then(|it| it.into_command(values.join(" ")));
            Some(parsed.ok_or(Mistake::Stale(None)))
        }
    }
}

pub(crate) fn is_turn(input: &Input) -> bool {
    matches!(input, Input::Control { id, .. } if matches!(Action::parse(id), Some(Action::Turn(_))))
}

fn typed(text: &str, mentioned: bool, asker: &Asker, records: Records) -> Recognised {
    let addressed = mentioned || asker.place.venue != Venue::Server;
    // In the terminal there is nobody else to talk to, so silence would look like a hang.
    let never_silent = asker.place.venue == Venue::Terminal;
    let unknown = || never_silent.then_some(Err(Mistake::Misuse(Misuse::NoSuchCommand)));
    let prefix = &asker.settings.prefix;
    let chat = match command::recognise(text, prefix, addressed) {
        Typed::Command(Err(_))
            if let Typed::Command(Ok(parsed)) =
                command::recognise(&vocabulary::untranslate(text), prefix, addressed) =>
        {
            return Some(Ok(parsed));
        }
        Typed::Command(parsed) => return Some(parsed.map_err(Mistake::Misuse)),
        Typed::Foreign => return unknown(),
        Typed::Chat(chat) => chat,
    };

    let is_answer =
        is_table_talk(chat) || (addressed || asker.replies_to.is_some()) && says_not_ready(chat);
    let is_hand = || notation::read(chat, asker.settings.bare_suit).is_ok();
    let (command, needs) = if is_answer
        && commands::open_question(records, asker, Via::Chat).is_ok_and(|it| it.is_some())
    {
        let is_on_purpose = mentioned || asker.replies_to.is_some();
        let text = chat.to_owned();
        (
            if is_on_purpose { Command::Answer(text, None) } else { Command::TableTalk(text) },
            Needs::ANSWERS,
        )
    } else if mentioned && chat.is_empty() {
        (Command::Help(None), Needs::READS)
    } else if addressed && is_hand() || never_silent && chat.contains(char::is_numeric) {
        (Command::Study(Study::Waits, chat.to_owned()), Needs::READS)
    } else {
        return unknown();
    };
    Some(Ok(Parsed { command, needs }))
}
