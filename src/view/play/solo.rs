//! The messages of practice and sprints.

use super::explaining::style_for;
use crate::command::{Action, QuestionId};
use crate::picture::Row;
use crate::quiz::{Answer, Focus, Purpose, Rating, Run, Solo, Solution, Sprint};
use crate::reply::{Reply, Span, Text, Tone};
use crate::view::{View, rows};

/// More rows would be too tall for a phone. The text lists every miss.
const MOST_MISSES_DRAWN: usize = 4;

fn practice_command(focus: Focus) -> String {
    let words =
        [Some("practice"), focus.shape.map(|it| it.key()), focus.level.map(|it| it.into_str())];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl View {
    pub fn offer_practice(&self, focus: Focus) -> Reply {
        let mut reply = Reply::new(Tone::Question, self.practice_title(focus));
        reply.line(say!(self, "practice-offer"));
        reply.with_button(self.label("button-practice"), Action::Run(practice_command(focus)))
    }

    pub fn offer_sprint(&self) -> Reply {
        let mut reply = Reply::new(Tone::Question, say!(self, "sprint-title"));
        reply.line(self.sprint_rules());
        reply.with_button(self.label("button-sprint"), Action::Run("sprint".to_owned()))
    }

    fn sprint_rules(&self) -> Text {
        say!(
            self,
            "sprint-rules",
            minutes = Sprint::LENGTH.as_mins(),
            penalty = Sprint::PENALTY.as_secs()
        )
    }

    fn practice_title(&self, focus: Focus) -> Text {
        let keys = [focus.shape.map(|it| it.key()), focus.level.map(|it| it.into_str())]
            .into_iter()
            .flatten();
        Text::dotted(
            [say!(self, "practice-title")]
                .into_iter()
                .chain(keys.map(|it| Text::plain(self.describe_choice(it)))),
        )
    }

    pub fn solo_question(&self, solo: &Solo) -> Reply {
        let title = match &solo.run {
            Run::Practice { focus, .. } => self.practice_title(*focus),
            Run::Daily { day } => say!(self, "daily-title", day = day.to_string()),
            Run::Sprint(sprint) => say!(self, "sprint-progress", correct = sprint.correct),
        };
        let mut reply = self.ask(
            title,
            &solo.puzzle.problem,
            QuestionId { mode: solo.mode(), session: solo.id, round: solo.round },
        );
        reply.line(say!(self, "question"));
        match &solo.run {
            Run::Practice { .. } => {}
            Run::Daily { .. } => reply.line(say!(self, "daily-one-try")),
            Run::Sprint(sprint) => {
                let clock =
                    say!(self, "closes", time = Text::from(Span::Countdown(sprint.deadline)));
                reply.status = Text::dotted([reply.status, clock]);
                reply.lines.extend((solo.round == 1).then(|| self.sprint_rules()));
            }
        }
        reply.private()
    }

    /// The open hand, to someone who has just asked for another kind.
    pub fn left_over(&self, mut question: Reply) -> Reply {
        question.lines.insert(0, say!(self, "practice-left-over"));
        Reply { title: say!(self, "practice-title"), ..question }
    }

    pub fn practice_result(
        &self,
        solution: &Solution,
        answer: Answer,
        millis: u32,
        focus: Focus,
        purpose: Purpose,
        (before, after): (Rating, Rating),
    ) -> Reply {
        let mut reply = self.explanation(solution, answer, millis);
        reply.paragraph([match purpose {
            Purpose::Rated => {
                let change = format!("{:+}", after.rounded() - before.rounded());
                say!(self, "rating-change", rating = self.rating(after), change = change)
            }
            Purpose::Drill => say!(self, "unrated-shape"),
            Purpose::Review => say!(self, "unrated-review"),
        }]);
        reply.with_button(self.label("button-next"), Action::Turn(practice_command(focus)))
    }

    /// The next question of a sprint, under a word on the last.
    pub fn after_sprint_answer(&self, correct: bool, mut next: Reply) -> Reply {
        let verdict = match correct {
            true => say!(self, "sprint-right"),
            false => say!(self, "sprint-miss", penalty = Sprint::PENALTY.as_secs()),
        };
        next.lines.insert(0, verdict);
        next
    }

    /// `place` is that of the player's best on the leaderboard.
    pub fn sprint_review(
        &self,
        sprint: &Sprint,
        misses: &[(Solution, Answer)],
        place: Option<u32>,
    ) -> Reply {
        let mut reply = Reply::new(Tone::Good, say!(self, "sprint-over", correct = sprint.correct));
        reply.lines.extend(match sprint.to_beat {
            Some(best) if best >= sprint.correct => Some(say!(self, "sprint-best", best = best)),
            _ => (sprint.correct > 0).then(|| say!(self, "sprint-new-best")),
        });
        reply.lines.extend(place.map(|place| say!(self, "sprint-place", place = place)));
        for (miss @ Solution { problem, report, .. }, answer) in misses {
            let waits = self.answer(report.waits(), style_for(problem, *answer)).strong();
            let solution = Text::join([self.problem(problem), waits], " → ");
            let proof = self.proof(miss, *answer);
            reply.paragraph(
                [Text::dotted([solution, self.slips(miss, *answer)])].into_iter().chain(proof),
            );
        }
        let drawn = misses.iter().take(MOST_MISSES_DRAWN);
        let drawn: Vec<Row> =
            drawn.map(|(it, _)| rows::solved(it.problem.hand(), it.report.waits())).collect();
        reply.picture = self.picture(drawn).filter(|_| !sprint.misses.is_empty());
        reply
            .private()
            .with_button(self.label("button-play-again"), Action::Run("sprint".to_owned()))
            .with_button(
                self.label("button-leaderboard"),
                Action::Run("leaderboard sprint".to_owned()),
            )
    }
}
