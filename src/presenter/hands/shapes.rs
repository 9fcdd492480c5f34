//! The names of waiting shapes.

use crate::command::Action;
use crate::presenter::{Presenter, rows};
use crate::reply::{Menu, Reply, Text, Tone};
use crate::solver::{Named, ReadyReport};

impl Presenter {
    /// A shape's name, from the keys of its parts.
    pub fn shape_name<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Text {
        let mut names = Vec::new();
        for key in keys {
            if key.parse::<u32>().is_ok() {
                names.push(say!(self, "shape-digits", digits = key.to_owned()));
            } else {
                names.push(say!(self, format!("shape-{key}")));
            }
        }
        Text::join(names, &self.label("shape-separator"))
    }

    /// Lists the basic waits, with a menu of the larger shapes.
    pub fn shapes(&self, examples: &[(Named, ReadyReport)]) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, say!(self, "shapes-title"));
        let mut basic = Vec::new();
        let mut digits = Vec::new();
        let mut options = Vec::new();
        for (named, report) in examples {
            let name = self.shape_name([named.key()]);
            if named.is_basic() {
                let example = self.shape_example(report);
                basic.push(say!(self, "shapes-entry", name = name, example = example));
            } else if named.is_digits() {
                digits.push(Text::code(named.key()));
            } else {
                let label = Text::dotted([name, self.shape_example(report)]);
                options.push((label, named.key().to_owned()));
            }
        }
        reply.section(say!(self, "shapes-basic"), basic);
        reply.section(
            say!(self, "shapes-digits"),
            [Text::join(digits, " "), say!(self, "shapes-hint")],
        );
        reply.menus.push(Menu {
            prompt: self.label("shapes-named"),
            options,
            takes_many: false,
            action: Action::Pick("shapes".to_owned()),
        });
        reply
    }

    fn shape_example(&self, report: &ReadyReport) -> Text {
        let waits = self.script(report.position.style()).tiles(report.waits.iter());
        Text::join([self.echo(&report.position), Text::plain(waits)], " → ")
    }

    pub fn shape(&self, named: Named, report: &ReadyReport) -> Reply {
        let ReadyReport { position, small_views: views, .. } = report;
        let mut reply = Reply::new(Tone::Neutral, self.shape_name([named.key()]));
        let waits = self.waits_title(position, report.waits).spelled();
        reply.lead.push(Text::dotted([self.echo(position), waits]));
        reply.attached = self.picture(rows::viewed(position, views, true));
        reply.description = self.views(position, views);
        let about = if named.is_digits() { "digits" } else { named.key() };
        reply.line(say!(self, format!("about-{about}")));
        let practise = Action::Run(format!("practice {}", named.key()));
        reply.with_button(self.label("button-practise-shape"), practise)
    }
}
