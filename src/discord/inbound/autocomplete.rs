//! Works out what to suggest for an option that is being typed.

use serenity::model::application::CommandInteraction;

use super::inbox::{DeckSearch, Inbox};
use super::invocations;
use crate::command::{Param, Takes};
use crate::config::Language;
use crate::id::{ScopeId, UserId};
use crate::presenter::Presenter;
use crate::reading;

/// The suggestions, as pairs of a label and a value. `server` is `None` unless the user is typing
/// in a server that the bot is a member of.
pub async fn choices(
    typing: &CommandInteraction,
    server: Option<ScopeId>,
    presenter: &Presenter,
    inbox: &Inbox,
) -> Vec<(String, String)> {
    let Some(option) = typing.data.autocomplete() else { return Vec::new() };
    let spec = invocations::invocation(&typing.data, presenter).spec();
    let Some(param) = spec.and_then(|spec| spec.param(option.name)) else { return Vec::new() };
    if let Takes::DeckName = param.takes {
        let user = UserId(typing.user.id.get());
        let names = inbox.decks(DeckSearch { server, user, typed: option.value.to_owned() }).await;
        let names = names.iter().take(Param::MOST_CHOICES);
        return names.map(|name| (name.to_string(), name.to_string())).collect();
    }
    // The labels are in the language of the user's app, as the labels of fixed choices are.
    let presenter = for_locale(presenter, &typing.locale);
    let values = reading::suggest(param, option.value).into_iter();
    values.map(|value| (presenter.describe_choice(value), value.to_owned())).collect()
}

fn for_locale(presenter: &Presenter, locale: &str) -> Presenter {
    for language in Language::all() {
        let speaker = presenter.clone().speaking(language);
        if speaker.discord_locales().iter().any(|spoken| spoken == locale) {
            return speaker;
        }
    }
    presenter.clone()
}
