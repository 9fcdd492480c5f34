//! The message that ends a round: who said what, and the solution.

use std::cmp::Reverse;

use super::question::rank;
use crate::command::{Action, QuestionId};
use crate::presenter::Names;
use crate::presenter::Presenter;
use crate::quiz::{Answer, Entry, Game, Mode, Pace, Solution, Standing};
use crate::reply::{Reply, Text, Tone};

/// These four limits keep a crowded reveal within Discord's size limits, and on one screen.
const MOST_RESULTS: usize = 6;
const MOST_IN_BRIEF: usize = 12;
const MOST_VOTERS: usize = 3;
const MOST_STANDINGS: usize = 5;

impl Presenter {
    pub fn reveal(
        &self,
        game: &Game,
        solution: &Solution,
        note: Option<String>,
        names: &Names,
    ) -> Reply {
        let mut reply = Reply::new(Tone::Good, self.solution_title(solution));
        let round = say!(self, "round-of", round = game.round(), rounds = game.options.rounds);
        let round = Some(round).filter(|_| game.mode() == Mode::Quiz).unwrap_or_default();
        reply.lead.push(Text::dotted([self.brief_problem(&solution.problem), round]));
        self.add_solution(&mut reply, solution);
        reply.lines.extend(self.note(note));
        match game.mode() {
            _ if game.entries.is_empty() => reply.paragraph([say!(self, "nobody-answered")]),
            Mode::Vote => reply
                .section(say!(self, "votes-heading"), self.votes(&game.entries, solution, names)),
            _ => reply.paragraph(self.results(&game.entries, solution, names)),
        }

        let question = QuestionId::in_game(game);
        // The last reveal needs no standings or next button, since the podium follows at once.
        if game.ending.is_none() {
            reply.paragraph(Some(self.brief_standings(game, names)).filter(|it| !it.is_empty()));
            if game.options.pace == Pace::Host {
                reply = reply.with_button(self.label("button-next-round"), Action::Next(question));
            }
        }
        if !game.entries.is_empty() && game.mode() != Mode::Vote {
            reply = reply.with_button(self.label("button-explain"), Action::Explain(question));
        }
        reply.buttons.extend(self.solution_button(solution));
        reply
    }

    fn results(&self, entries: &[Entry], solution: &Solution, names: &Names) -> Vec<Text> {
        let (mut right, mut wrong): (Vec<&Entry>, Vec<&Entry>) =
            entries.iter().partition(|it| it.correct);
        right.sort_by_key(|entry| entry.millis);
        wrong.sort_by_key(|entry| Reverse(entry.points));
        let result = |&&Entry { user, answer, correct, millis, points, .. }: &&Entry| {
            let (name, slips) = (self.name(names, Some(user)), self.slips(solution, answer));
            match points {
                _ if correct => say!(
                    self,
                    "result-right",
                    name = name,
                    time = self.seconds(millis),
                    points = points
                ),
                0 => say!(self, "result-wrong", name = name, slips = slips),
                _ => say!(self, "result-near", name = name, slips = slips, points = points),
            }
        };
        let (fastest, rest) = right.split_at(right.len().min(MOST_RESULTS));
        let brief = |entry: &&Entry| {
            Text::join([self.name(names, Some(entry.user)), self.seconds(entry.millis)], " ")
        };
        let rest = (!rest.is_empty()).then(|| {
            Text::plain("✅ ") + self.list(self.first(MOST_IN_BRIEF, rest.iter().map(brief)))
        });
        let wrong = self.first(MOST_RESULTS, wrong.iter().map(result));
        fastest.iter().map(result).chain(rest).chain(wrong).collect()
    }

    /// A line for each cut that anyone chose, the most popular first.
    fn votes(&self, entries: &[Entry], solution: &Solution, names: &Names) -> Vec<Text> {
        let voters = |kind| entries.iter().filter(move |it| it.answer == Answer::Cut(kind));
        let mut kinds: Vec<_> = solution.problem.hand().counts().at_least(1).iter().collect();
        kinds.retain(|&kind| voters(kind).count() > 0);
        kinds.sort_by_key(|&kind| Reverse(voters(kind).count()));
        let lines = |kind| {
            let voters: Vec<Text> =
                voters(kind).map(|it| self.name(names, Some(it.user))).collect();
            let tile = self.tile(kind, solution.problem.position().style());
            let votes = say!(self, "votes", tile = tile, count = voters.len());
            let voters = self.list(self.first(MOST_VOTERS, voters.into_iter()));
            Text::dotted([votes, self.cut_figures(solution, kind).unwrap_or_default(), voters])
        };
        kinds.into_iter().map(lines).collect()
    }

    fn brief_standings(&self, game: &Game, names: &Names) -> Text {
        let brief = |standing: &Standing| {
            let points = Text::plain(standing.points.to_string());
            Text::join(
                [rank(game, standing), self.name(names, Some(standing.user)), points],
                "\u{a0}",
            )
        };
        Text::dotted(self.first(MOST_STANDINGS, game.standings.iter().map(brief)))
    }
}
