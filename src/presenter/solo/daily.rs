//! The messages of the daily hand.

use jiff::civil::Date;

use crate::command::{Action, QuestionId};
use crate::id::SessionId;
use crate::presenter::Presenter;
use crate::quiz::{Answer, Mode, Problem, Solution, Verdict};
use crate::reply::{Reply, Text, Tone};

const MOST_SOLVERS: usize = 15;

/// A daily hand, and the players who tried it.
pub(crate) struct Turnout {
    pub day: Date,
    pub problem: Problem,
    /// Each player's name and whether they were right, fastest first.
    pub results: Vec<(String, bool)>,
}

impl Turnout {
    fn solvers(&self) -> Vec<Text> {
        self.results.iter().filter(|(_, right)| *right).map(|(name, _)| Text::plain(name)).collect()
    }
}

impl Presenter {
    /// The public invitation. Today's hand stays hidden, since each player's clock starts when they
    /// open it.
    pub fn daily_card(&self, today: &Turnout, yesterday: Option<&Turnout>) -> Reply {
        let title = say!(self, "daily-title", day = today.day.to_string());
        let mut reply = Reply::new(Tone::Question, title)
            .with_button(self.label("button-daily"), Action::Run("daily".to_owned()));
        reply.status = self.count(today);
        reply.line(say!(self, "daily-offer"));
        let Some(yesterday) = yesterday else { return reply };
        reply.section(
            say!(self, "daily-yesterday"),
            [self.problem(&yesterday.problem), self.solvers(yesterday)],
        );
        reply.with_button(self.label("button-yesterday"), Action::PastDaily(yesterday.day))
    }

    pub fn past_daily(&self, turnout: &Turnout, solution: &Solution) -> Reply {
        let mut reply =
            Reply::new(Tone::Good, say!(self, "daily-title", day = turnout.day.to_string()));
        self.add_answered_problem(&mut reply, solution);
        reply.paragraph([self.solvers(turnout)]);
        if let Some(button) = self.solution_button(solution) {
            reply.buttons.push(button);
        }
        reply.private()
    }

    fn count(&self, turnout: &Turnout) -> Text {
        say!(
            self,
            "daily-solvers",
            correct = turnout.solvers().len(),
            tried = turnout.results.len()
        )
    }

    fn solvers(&self, turnout: &Turnout) -> Text {
        let names = self.list(self.first(MOST_SOLVERS, turnout.solvers().into_iter()));
        Text::join([self.count(turnout), names], " 🎉 ")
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
        let mut reply = self.explanation(solution, answer, millis);
        reply = self.lead_with(reply, [("button-share", share)]);
        let solved_in =
            if solution.verdict(answer) == Verdict::Right { Some(millis) } else { None };
        // The result goes in the status, so that a long press on a phone copies that line alone.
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

    /// The line that players share. It gives away nothing of the hand, not even its number of
    /// waits.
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
