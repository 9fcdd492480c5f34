//! Help, and the descriptions that Discord shows for slash commands.

use std::collections::HashMap;

use super::{View, wording};
use crate::command::{COMMANDS, Param, Spec, Surface, Takes};
use crate::config::Language;
use crate::reply::{Reply, Text, Tone};

impl View {
    pub fn help(&self, topic: Option<&Spec>) -> Reply {
        let Some(spec) = topic else { return self.overview() };
        let mut reply =
            Reply::new(Tone::Neutral, Text::plain(format!("{}{}", self.prefix, spec.name)));
        reply.line(say!(self, format!("help-{}", spec.name)));
        reply.private()
    }

    fn overview(&self) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "overview-title"));
        reply.line(say!(self, "overview-intro"));
        let commands =
            COMMANDS.iter().filter(|spec| spec.surface == Surface::Chat && spec.name != "help");
        reply.paragraph(commands.map(|spec| {
            Text::code(format!("{}{}", self.prefix, spec.name))
                + Text::plain(format!(" {}", self.describe(spec)))
        }));
        reply.paragraph([say!(self, "overview-more")]);
        reply.private()
    }

    /// A chat command's one-line description, or a menu command's name.
    pub fn describe(&self, spec: &Spec) -> String {
        self.label(&format!("command-{}", spec.name))
    }

    pub fn describe_param(&self, param: &Param) -> String {
        self.label(&format!("param-{}", param.name))
    }

    /// What a list of choices shows for one value.
    pub fn describe_choice(&self, value: &str) -> String {
        if let Some(language) = Language::from_code(value) {
            return self.clone().speaking(language).label("language-name");
        }
        let ids = ["choice", "shape"].map(|family| format!("{family}-{value}"));
        ids.iter()
            .find(|id| wording::exists(id))
            .map_or_else(|| value.to_owned(), |id| self.label(id))
    }

    /// The text with each choice that is written as some language shows it put back to its value.
    pub fn untranslate_choices(&self, text: &str) -> String {
        let params = COMMANDS.iter().flat_map(|spec| spec.params);
        let values: Vec<&str> = params
            .flat_map(|it| if let Takes::Choice(all) = it.takes { all() } else { Vec::new() })
            .collect();
        let views: Vec<Self> =
            Language::all().map(|language| self.clone().speaking(language)).collect();
        let labels = |&value| views.iter().map(move |view| (view.describe_choice(value), value));
        let values: HashMap<String, &str> = values.iter().flat_map(labels).collect();
        let word = |word: &str| {
            let label = word.rsplit(['=', '＝']).next().unwrap_or(word);
            values.get(label).map_or_else(|| word.to_owned(), |value| word.replace(label, value))
        };
        text.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The locale names under which Discord knows this language.
    pub fn discord_locales(&self) -> Vec<String> {
        self.label("discord-locales").split_whitespace().map(str::to_owned).collect()
    }
}
