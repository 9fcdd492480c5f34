//! The answer to "8p or 9p?" and "why not 6p?".

use crate::mahjong::KindSet;
use crate::picture::Row;
use crate::presenter::{Presenter, rows};
use crate::reply::{Reply, Text, Tone};
use crate::solver::Comparison;

impl Presenter {
    pub(super) fn comparison(&self, Comparison { cuts, compared, reason }: &Comparison) -> Reply {
        let position = &cuts.position;
        let best = compared[0].kind;
        let first = self.cut_tile(position, best);
        let rival = self.cut_tile(position, reason.rival);
        let title = if reason.is_close {
            say!(self, "discard-title-close", best = first, rival = rival)
        } else {
            say!(self, "comparison-title", best = first, rival = rival)
        };
        let mut reply = Reply::new(Tone::Neutral, title);
        if cuts.is_complete {
            reply.lead.push(say!(self, "already-complete"));
        }
        reply.lead.push(self.echo(position));
        reply.line(self.reason(position, best, *reason));

        let mut rows = rows::at_table(position, KindSet::default());
        rows.push(Row::Rule);
        for cut in compared {
            rows.push(rows::discard(position.hand(), cut));
            reply.line(self.discard(position, cut));
            let mut figures = vec![say!(self, "steps-away", shanten = cut.shanten)];
            if let Some(prospect) = cuts.prospect(cut.kind) {
                figures.push(self.chances(prospect.chances));
            }
            reply.line(Text::plain("└ ") + Text::dotted(figures));
        }
        reply.attached = self.picture(rows);
        reply
            .description
            .push(self.list(compared.iter().map(|cut| self.cut_tile(position, cut.kind))));
        let best_of_all = cuts.advice.order[0];
        if !cuts.advice.best.contains(best) {
            reply.line(say!(
                self,
                "comparison-best-of-all",
                tile = self.cut_tile(position, best_of_all)
            ));
        }
        reply.buttons.extend(self.cuts_button(position));
        reply
    }
}
