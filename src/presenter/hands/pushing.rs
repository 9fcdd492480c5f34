//! The answer to "what should I cut?" against other players: push, or fold.

use crate::mahjong::KindSet;
use crate::presenter::Presenter;
use crate::reply::{Reply, Text, Tone};
use crate::solver::{PushOrFold, PushReason, Weighed};

/// More cuts than this would not fit a phone's screen.
const MOST_OPTIONS: usize = 3;

impl Presenter {
    /// The verdict, its runner-up, and any cuts that were `named`.
    pub fn push_or_fold(&self, report: &PushOrFold, named: KindSet) -> Reply {
        let position = &report.cuts.position;
        let best = report.best();
        let title = match report.reason() {
            // To call the safest tile a push would sound like advice to take a risk.
            PushReason::IsSafest => {
                say!(self, "option-safest", tile = self.cut_tile(position, best.kind))
            }
            _ => self.push_or_fold_option(report, best),
        };
        let mut reply = Reply::new(Tone::Good, title);
        reply.lead.push(say!(self, format!("push-{}", report.reason().into_str())));
        reply.lead.push(self.echo(position));
        self.draw_danger(&mut reply, &report.danger);

        let mut options = vec![best];
        for cut in named.iter().filter_map(|kind| report.of(kind)).chain(report.runner_up()) {
            if options.iter().all(|shown| shown.kind != cut.kind) {
                options.push(cut);
            }
        }
        for &cut in options.iter().take(MOST_OPTIONS) {
            self.add_weighed_cut(&mut reply, report, cut);
        }
        reply.notes.push(say!(self, "forecast-note"));
        reply.menus.extend(self.suspects_menu(&report.danger));
        if best.shanten == 0 {
            reply.buttons.extend(self.dama_button(position));
        }
        reply.buttons.extend(self.cuts_button(position));
        reply
    }

    fn push_or_fold_option(&self, report: &PushOrFold, cut: Weighed) -> Text {
        let id = if cut.shanten == report.push.shanten { "option-push" } else { "option-fold" };
        say!(self, id, tile = self.cut_tile(&report.cuts.position, cut.kind))
    }

    /// Adds one cut, with its risk and what is then to be expected.
    pub fn add_weighed_cut(&self, reply: &mut Reply, report: &PushOrFold, cut: Weighed) {
        let mut heading = vec![self.push_or_fold_option(report, cut).strong()];
        heading.extend(report.danger.risk(cut.kind).map(|risk| self.risk(risk)));
        reply.line(Text::dotted(heading));
        reply.line(self.forecast(cut.forecast));
    }
}
