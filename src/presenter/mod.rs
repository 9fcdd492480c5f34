//! Words results and mistakes as a [`Reply`], in one language. It never solves anything.

/// A message from the locales: `say!(view, "id", variable = value)`.
macro_rules! say {
    ($presenter:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $presenter.say(AsRef::<str>::as_ref(&$id), vec![$((stringify!($name), $value.into())),*])
    };
}

mod club;
mod game;
mod hands;
mod help;
mod mistakes;
mod preferences;
mod puzzle;
mod review;
pub(crate) mod rows;
mod solo;
mod terminal;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use club::seasons::Season;
pub(crate) use club::standings::Stats;
pub(crate) use game::question::Names;
pub(crate) use game::receipt::Receipt;
pub(crate) use help::choice_label;
pub(crate) use solo::daily::Turnout;
pub(crate) use wording::spellings;

use crate::config::{Language, Settings};
use crate::mahjong::notation::Style;
use crate::mahjong::{Kind, KindSet, Position, Suit};
use crate::picture::{Picture, Row};
use crate::reply::{Attached, Text};

/// Everything that decides how a reply looks to its reader.
#[derive(Clone, Debug)]
pub(crate) struct Presenter {
    pub language: Language,
    /// What to put in front of a command that a reply suggests.
    pub prefix: String,
    pub bare_suit: Suit,
    corner_indexes: bool,
}

impl Presenter {
    pub fn new(settings: &Settings) -> Self {
        Self {
            language: settings.language,
            prefix: settings.prefix.clone(),
            bare_suit: settings.bare_suit,
            corner_indexes: settings.corner_indexes,
        }
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Every message may use `$prefix`.
    fn say(&self, id: &str, mut args: Vec<(&'static str, wording::Arg)>) -> Text {
        args.push(("prefix", self.prefix.clone().into()));
        wording::format(self.language, id, args)
    }

    fn label(&self, id: &str) -> String {
        say!(self, id).to_string()
    }

    /// `style` as this language writes it.
    fn script(&self, style: Style) -> Style {
        style.in_language(self.language.code())
    }

    /// The hand and the table as they were read, in a form that can be typed back.
    fn echo(&self, position: &Position) -> Text {
        let style = self.script(position.style());
        let rules = Some(position.rules().name.as_str()).filter(|_| !position.has_usual_rules());
        Text::code(
            style.hand(position.hand()) + &style.table(position.words()) + &style.rules(rules),
        )
    }

    /// A tile, which where it is not drawn reads as a player would call it: `3p`, or an honour's name.
    fn tile(&self, kind: Kind, style: Style) -> Text {
        let name = match kind.suit() {
            Suit::Honour => self.label(&format!("honour-{}", kind.rank())),
            _ => style.tiles([kind]),
        };
        Text::tile(kind.into(), name)
    }

    fn tiles(&self, kinds: KindSet, style: Style) -> Text {
        self.list(kinds.iter().map(|kind| self.tile(kind, style)))
    }

    fn list(&self, items: impl IntoIterator<Item = Text>) -> Text {
        Text::join(items, &self.label("list-separator"))
    }

    fn picture(&self, rows: Vec<Row>) -> Option<Attached> {
        Some(Attached::Picture(Picture::Tiles { rows, corner_indexes: self.corner_indexes }))
    }
}
