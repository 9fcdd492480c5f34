//! The messages of the daily hand.

use jiff::civil::Date;

use crate::command::{Action, QuestionId};
use crate::id::SessionId;
use crate::quiz::{Answer, Mode, Solution};
use crate::reply::{Reply, Text, Tone};
use crate::view::View;

const MOST_SOLVERS: usize = 15;

impl View {
    /// The public invitation. Today's hand stays hidden, since each player's clock starts when they
    /// open it. `yesterday` is that hand, and who tried it with what luck.
    pub fn daily_card(
        &self,
        day: Date,
        yesterday: Option<(Solution, Vec<(String, bool)>)>,
    ) -> Reply {
        let mut reply =
            Reply::new(Tone::Question, say!(self, "daily-title", day = day.to_string()));
        reply.line(say!(self, "daily-offer"));
        if let Some((solution, results)) = &yesterday {
            let solvers: Vec<Text> = results
                .iter()
                .filter(|(_, right)| *right)
                .map(|(name, _)| Text::plain(name))
                .collect();
            let count = say!(self, "daily-solvers", correct = solvers.len(), tried = results.len());
            let solvers = Text::join(
                [count, self.list(self.first(MOST_SOLVERS, solvers.into_iter()))],
                " 🎉 ",
            );
            reply.section(
                say!(self, "daily-yesterday"),
                [self.problem(&solution.problem), self.solution_title(solution), solvers],
            );
            self.add_solution(&mut reply, solution);
        }
        let mut reply =
            reply.with_button(self.label("button-daily"), Action::Run("daily".to_owned()));
        reply.buttons.extend(yesterday.and_then(|(solution, _)| self.solution_button(&solution)));
        reply
    }

    pub fn daily_result(
        &self,
        session: SessionId,
        day: Date,
        solution: &Solution,
        answer: Answer,
        millis: u32,
        streak: u32,
    ) -> Reply {
        let share = Action::Share(QuestionId { mode: Mode::Daily, session, round: 1 });
        let mut reply = self
            .explanation(solution, answer, millis)
            .with_button(self.label("button-share"), share);
        reply.buttons.rotate_right(1);
        let solved_in = solution.verdict(answer).is_correct().then_some(millis);
        // As the status, the line is all that a long press copies.
        Reply { status: self.result_line(day, solved_in, streak), ..reply }
    }

    pub fn shared_daily(
        &self,
        name: &str,
        day: Date,
        solved_in: Option<u32>,
        streak: u32,
    ) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, Text::plain(name));
        reply.line(self.result_line(day, solved_in, streak));
        reply.with_button(self.label("button-daily"), Action::Run("daily".to_owned()))
    }

    /// It says nothing of the hand, not even how many waits it has.
    fn result_line(&self, day: Date, solved_in: Option<u32>, streak: u32) -> Text {
        match solved_in {
            Some(millis) => say!(
                self,
                "daily-line-right",
                day = day.to_string(),
                time = self.seconds(millis),
                streak = streak
            ),
            None => say!(self, "daily-line-wrong", day = day.to_string()),
        }
    }
}
