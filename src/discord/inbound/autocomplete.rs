//! Works out what to suggest for an option that is being typed.

use serenity::model::application::CommandInteraction;

use super::invocations;
use crate::config::Language;
use crate::handler;
use crate::view::View;

/// Labels and their values. Like a list of choices, they are in the language of the user's app.
pub fn choices(typing: &CommandInteraction, view: &View) -> Vec<(String, &'static str)> {
    let values = typing.data.autocomplete().and_then(|option| {
        let param = invocations::invocation(&typing.data, view).spec()?.param(option.name)?;
        Some(handler::suggest(param, option.value))
    });
    let mut views = Language::all().map(|language| view.clone().speaking(language));
    let own = views.find(|view| view.discord_locales().contains(&typing.locale));
    let view = own.as_ref().unwrap_or(view);
    values.into_iter().flatten().map(|value| (view.describe_choice(value), value)).collect()
}
