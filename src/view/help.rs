//! Help, and the descriptions that Discord shows for slash commands.

use super::{View, wording};
use crate::command::{COMMANDS, Param, Spec, Surface};
use crate::config::Language;
use crate::mahjong::{Kind, Suit, Tile};
use crate::picture::{Item, Row, Size};
use crate::reply::{Reply, Text, Tone};
use crate::solver::Named;

impl View {
    pub fn help(&self, topic: Option<&Spec>) -> Reply {
        let Some(spec) = topic else { return self.overview() };
        let mut reply =
            Reply::new(Tone::Neutral, Text::plain(format!("{}{}", self.prefix, spec.name)));
        reply.line(say!(self, format!("help-{}", spec.name)));
        reply.private()
    }

    /// Every tile, over the way it is typed.
    pub fn notation_key(&self) -> Reply {
        let row = |suit: Suit| {
            let red = Kind::new(suit, 5).and_then(|five| Tile::from(five).reddened());
            let red = red.into_iter().flat_map(|tile| [Item::Gap, Item::Named(tile)]);
            let plain = suit.kinds().map(|kind| Item::Named(kind.into()));
            Row::Tiles(Size::Large, plain.chain(red).collect())
        };
        let mut reply = Reply::new(Tone::Neutral, say!(self, "notation-title"));
        reply.line(say!(self, "notation-key"));
        reply.picture =
            self.picture([Suit::Man, Suit::Pin, Suit::Sou, Suit::Honour].map(row).into());
        reply.private()
    }

    fn overview(&self) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "overview-title"));
        reply.line(say!(self, "overview-intro"));
        reply.line(say!(self, "see-notation"));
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

    pub fn describe_choice(&self, value: &str) -> String {
        choice_label(self.language, value)
    }

    /// The locale names under which Discord knows this language.
    pub fn discord_locales(&self) -> Vec<String> {
        self.label("discord-locales").split_whitespace().map(str::to_owned).collect()
    }
}

/// What a list of choices shows for one value.
pub(crate) fn choice_label(language: Language, value: &str) -> String {
    let word = |language, id: &str| wording::format(language, id, Vec::new()).to_string();
    let ids = ["choice", "shape"].map(|family| format!("{family}-{value}"));
    match Language::from_code(value) {
        Some(named) => word(named, "language-name"),
        None if value.parse().is_ok_and(|shape: Named| shape.is_digits()) => {
            let digits = vec![("digits", value.to_owned().into())];
            wording::format(language, "shape-digits", digits).to_string()
        }
        None => ids
            .iter()
            .find(|id| wording::exists(id))
            .map_or_else(|| value.to_owned(), |id| word(language, id)),
    }
}
