//! The messages of the daily hand.

use jiff::civil::Date;

use super::View;
use crate::command::{Action, Question};
use crate::id::SessionId;
use crate::quiz::{Attempt, Marking, Mode, Puzzle};
use crate::reply::{Reply, Text, Tone};

const MOST_SOLVERS: usize = 15;

impl View {
    /// The public invitation. Today's hand stays hidden, since each player's clock starts when they
    /// open it. `yesterday` is that hand, and who tried it with what luck.
    pub fn daily_card(&self, day: Date, yesterday: Option<(&Puzzle, &[(String, bool)])>) -> Reply {
        let mut reply =
            Reply::new(Tone::Question, say!(self, "daily-title", day = day.to_string()));
        reply.line(say!(self, "daily-offer"));
        if let Some((puzzle, results)) = yesterday {
            let solvers: Vec<Text> = results
                .iter()
                .filter(|(_, right)| *right)
                .map(|(name, _)| Text::plain(name))
                .collect();
            let count = say!(self, "daily-solvers", solved = solvers.len(), tried = results.len());
            let solvers = Text::join(
                [count, self.list(self.first(MOST_SOLVERS, solvers.into_iter()))],
                " 🎉 ",
            );
            reply.section(
                say!(self, "daily-yesterday"),
                [Text::code(puzzle.text()), self.solution_title(puzzle), solvers],
            );
            self.add_solution(&mut reply, puzzle);
        }
        reply.with_button(self.label("button-daily"), Action::Run("daily".to_owned()))
    }

    pub fn daily_result(
        &self,
        session: SessionId,
        day: Date,
        attempt: &Attempt,
        millis: u32,
        streak: u32,
    ) -> Reply {
        let share = Action::Share(Question { mode: Mode::Daily, session, round: 1 });
        let reply =
            self.explanation(attempt, millis).with_button(self.label("button-share"), share);
        // As the status, the line is all that a long press copies.
        Reply { status: self.result_line(day, attempt, millis, streak), ..reply }
    }

    pub fn shared_daily(
        &self,
        name: &str,
        day: Date,
        attempt: &Attempt,
        millis: u32,
        streak: u32,
    ) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, Text::plain(name));
        reply.line(self.result_line(day, attempt, millis, streak));
        reply.with_button(self.label("button-daily"), Action::Run("daily".to_owned()))
    }

    /// It says nothing of the hand, not even how many waits it has.
    fn result_line(&self, day: Date, attempt: &Attempt, millis: u32, streak: u32) -> Text {
        match Marking::of(&attempt.puzzle, attempt.kinds).is_correct() {
            true => say!(
                self,
                "daily-line-right",
                day = day.to_string(),
                time = self.seconds(millis),
                streak = streak
            ),
            false => say!(self, "daily-line-wrong", day = day.to_string()),
        }
    }
}
