//! The names of waiting shapes.

use crate::command::Action;
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::{Named, ReadyReport};

impl Presenter {
    /// A shape's name, from the keys of its parts.
    pub fn shape_name<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Text {
        let names = keys.into_iter().map(|key| match key.parse::<u32>() {
            Ok(_) => say!(self, "shape-digits", digits = key.to_owned()),
            Err(_) => say!(self, format!("shape-{key}")),
        });
        Text::join(names, &self.label("shape-separator"))
    }

    pub fn shapes(&self, examples: &[(Named, ReadyReport)]) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "shapes-title"));
        let entry = |(named, report): &(Named, ReadyReport)| {
            let waits =
                Text::plain(self.script(report.position.style()).tiles(report.waits.iter()));
            let example = Text::join([self.echo(&report.position), waits], " → ");
            match named.is_digits() {
                true => example,
                false => say!(
                    self,
                    "shapes-entry",
                    name = self.shape_name([named.key()]),
                    example = example
                ),
            }
        };
        let those = |is_wanted: fn(Named) -> bool| {
            examples.iter().filter(move |it| is_wanted(it.0)).map(entry)
        };
        reply.section(say!(self, "shapes-basic"), those(|it| it.is_basic()));
        reply.section(say!(self, "shapes-named"), those(|it| !it.is_basic() && !it.is_digits()));
        reply.section(say!(self, "shapes-digits"), [Text::dotted(those(|it| it.is_digits()))]);
        reply.paragraph([say!(self, "shapes-hint")]);
        reply
    }

    pub fn shape(&self, named: Named, report: &ReadyReport) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.shape_name([named.key()]));
        reply.line(say!(
            self,
            format!("about-{}", if named.is_digits() { "digits" } else { named.key() })
        ));
        reply.paragraph([
            self.echo(&report.position),
            self.waits_title(&report.position, report.waits),
        ]);
        let views = &report.small_views;
        reply.lines.extend(self.views(&report.position, views));
        reply.attached = self.picture(rows::viewed(&report.position, views, true));
        reply.with_button(
            self.label("button-practise-shape"),
            Action::Run(format!("practice {}", named.key())),
        )
    }
}
