//! The names of waiting shapes.

use crate::command::Action;
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Named, Report};
use crate::view::{View, rows};

impl View {
    /// A shape's name, from the keys of its parts.
    pub fn shape_name<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Text {
        let names = keys.into_iter().map(|key| match key.parse::<u32>() {
            Ok(_) => say!(self, "shape-digits", digits = key.to_owned()),
            Err(_) => say!(self, format!("shape-{key}")),
        });
        Text::join(names, &self.label("shape-separator"))
    }

    pub fn shapes(&self, examples: &[(Named, Report)]) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "shapes-title"));
        reply.paragraph(examples.iter().map(|(named, report)| {
            let waits = Text::plain(report.position.style().tiles(report.waits().iter()));
            let example = Text::join([self.echo(&report.position), waits], " → ");
            say!(self, "shapes-entry", name = self.shape_name([named.key()]), example = example)
        }));
        reply.paragraph([say!(self, "shapes-hint")]);
        reply
    }

    pub fn shape(&self, named: Named, report: &Report) -> Reply {
        let (hand, style) = (report.position.hand(), report.position.style());
        let mut reply = Reply::new(Tone::Neutral, self.shape_name([named.key()]));
        reply.line(say!(
            self,
            format!("about-{}", if named.is_digits() { "digits" } else { named.key() })
        ));
        reply.paragraph([
            self.echo(&report.position),
            self.waits_title(&report.position, report.waits()),
        ]);
        self.add_readings(&mut reply, hand, style, report.readings());
        reply.picture = self.picture(rows::explained(report));
        reply.with_button(
            self.label("button-practise-shape"),
            Action::Run(format!("practice {}", named.key())),
        )
    }
}
