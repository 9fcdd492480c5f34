//! The names of waiting shapes.

use super::{View, rows};
use crate::command::Action;
use crate::mahjong::Hand;
use crate::mahjong::notation::Style;
use crate::reply::{Reply, Text, Tone};
use crate::solver::{self, Analysis, Named};

impl View {
    /// A shape's name, from the keys of its parts.
    pub(super) fn shape_name<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Text {
        let names = keys.into_iter().map(|key| say!(self, format!("shape-{key}")));
        Text::join(names, &self.label("shape-separator"))
    }

    /// The textbook form of a shape, and how to write it.
    fn example(&self, named: Named) -> Option<(Hand, Style)> {
        let kinds = named.example(self.bare_suit);
        let is_one_suit = kinds.iter().all(|kind| kind.suit() == self.bare_suit);
        Some((Hand::from_kinds(kinds).ok()?, if is_one_suit { Style::Bare } else { Style::Suited }))
    }

    pub fn shapes(&self) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "shapes-title"));
        reply.paragraph(Named::all().filter_map(|named| {
            let (hand, style) = self.example(named)?;
            let parts = [
                Text::code(style.hand(&hand)),
                Text::plain(style.tiles(solver::waits(&hand).iter())),
            ];
            Some(say!(
                self,
                "shapes-entry",
                name = self.shape_name([named.key()]),
                example = Text::join(parts, " → ")
            ))
        }));
        reply.paragraph([say!(self, "shapes-hint")]);
        reply
    }

    pub fn shape(&self, named: Named) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.shape_name([named.key()]));
        reply.line(say!(self, format!("about-{}", named.key())));
        if let Some((hand, style)) = self.example(named)
            && let Analysis::Ready(ready) = Analysis::of(&hand, style)
        {
            reply.paragraph([
                Text::code(style.hand(&hand)),
                self.waits_title(&hand, style, ready.waits),
            ]);
            self.add_readings(&mut reply, &hand, style, &ready.readings);
            reply.picture = self.picture(rows::ready(&hand, &ready));
        }
        reply.with_button(
            self.label("button-practise-shape"),
            Action::Run(format!("practice {}", named.key())),
        )
    }
}
