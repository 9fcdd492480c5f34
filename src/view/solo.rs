//! The messages of practice and sprints.

use super::explaining::style_for;
use super::{View, rows};
use crate::command::{Action, Question};
use crate::picture::Row;
use crate::quiz::{Attempt, Focus, Marking, Rating, Run, Solo, Sprint};
use crate::reply::{Reply, Span, Text, Tone};

/// More rows would be too tall for a phone. The text lists every miss.
const MOST_MISSES_DRAWN: usize = 4;

fn practice_command(focus: Focus) -> String {
    let words = [Some("practice"), focus.shape.map(|it| it.key()), focus.level.map(|it| it.key())];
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
        let keys =
            [focus.shape.map(|it| it.key()), focus.level.map(|it| it.key())].into_iter().flatten();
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
            Run::Sprint(sprint) => say!(self, "sprint-progress", solved = sprint.solved),
        };
        let mut reply = self.ask(
            title,
            &solo.puzzle,
            Question { mode: solo.mode(), session: solo.id, round: solo.round },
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

    /// `change` is the rating before and after, if the hand was rated.
    pub fn practice_result(
        &self,
        attempt: &Attempt,
        millis: u32,
        focus: Focus,
        change: Option<(Rating, Rating)>,
    ) -> Reply {
        let mut reply = self.explanation(attempt, millis);
        reply.paragraph([match change {
            Some((before, after)) => {
                let change = format!("{:+}", after.rounded() - before.rounded());
                say!(self, "rating-change", rating = self.rating(after), change = change)
            }
            None if focus.shape.is_some() => say!(self, "unrated-shape"),
            None => say!(self, "unrated-review"),
        }]);
        reply.with_button(self.label("button-next"), Action::Turn(practice_command(focus)))
    }

    /// The next question of a sprint, under a word on the last.
    pub fn after_sprint_answer(
        &self,
        Attempt { puzzle, kinds }: &Attempt,
        mut next: Reply,
    ) -> Reply {
        let verdict = match Marking::of(puzzle, *kinds).is_correct() {
            true => say!(self, "sprint-right"),
            false => say!(self, "sprint-miss", penalty = Sprint::PENALTY.as_secs()),
        };
        next.lines.insert(0, verdict);
        next
    }

    /// `place` is that of the player's best on the leaderboard.
    pub fn sprint_review(&self, sprint: &Sprint, place: Option<u32>) -> Reply {
        let mut reply = Reply::new(Tone::Good, say!(self, "sprint-over", solved = sprint.solved));
        reply.lines.extend(match sprint.to_beat {
            Some(best) if best >= sprint.solved => Some(say!(self, "sprint-best", best = best)),
            _ => (sprint.solved > 0).then(|| say!(self, "sprint-new-best")),
        });
        reply.lines.extend(place.map(|place| say!(self, "sprint-place", place = place)));
        for miss @ Attempt { puzzle, kinds } in &sprint.misses {
            let waits = self.answer(puzzle.waits(), style_for(puzzle, *kinds)).strong();
            let solution = Text::join([Text::code(puzzle.text()), waits], " → ");
            let proof = self.proof_lines(miss).into_iter().take(1);
            reply.paragraph(
                [Text::dotted([solution, self.slips(puzzle, *kinds)])].into_iter().chain(proof),
            );
        }
        let drawn = sprint.misses.iter().take(MOST_MISSES_DRAWN);
        let drawn: Vec<Row> =
            drawn.map(|miss| rows::solved(miss.puzzle.hand(), miss.puzzle.waits())).collect();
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
