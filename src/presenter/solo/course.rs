//! The messages of the course.

use crate::command::Action;
use crate::presenter::Presenter;
use crate::quiz::{Course, Lesson, Solution, Track};
use crate::reply::{Button, Reply, Text, Tone};

fn learn_command(lesson: Option<Lesson>) -> String {
    lesson.map_or_else(|| "learn".to_owned(), |it| format!("learn {}", it.number()))
}

fn turn_to(lesson: Option<Lesson>) -> Action {
    Action::Turn(learn_command(lesson))
}

impl Presenter {
    pub fn offer_course(&self, lesson: Option<Lesson>) -> Reply {
        let title = lesson.map_or_else(|| say!(self, "course-title"), |it| self.lesson_title(it));
        let mut reply = Reply::new(Tone::Question, title);
        reply.line(say!(self, "course-offer", lessons = Lesson::COUNT));
        reply.with_button(self.label("button-learn"), Action::Run(learn_command(lesson)))
    }

    /// The course's table of contents. `latest` is the lesson whose hands the player tried last.
    pub fn contents(&self, course: &Course, latest: Option<Lesson>) -> Reply {
        let is_new = latest.is_none() && *course == Course::default();
        let upcoming = course.upcoming(latest).filter(|_| !is_new);
        let entry = |lesson: Lesson| {
            let (number, name) = (lesson.number(), self.lesson_name(lesson));
            let id = match course.is_done(lesson) {
                true => "course-entry-done",
                false if upcoming == Some(lesson) => "course-entry-next",
                false => "course-entry",
            };
            say!(self, id, number = number, name = name)
        };
        let mut reply = Reply::new(Tone::Neutral, say!(self, "course-title")).private();
        const TRACKS: [Track; 2] = [Track::Winning, Track::Waits];
        for track in TRACKS {
            reply.section(
                say!(self, format!("track-{}", track.into_str())),
                track.lessons().map(entry),
            );
        }
        reply.notes.push(say!(self, "course-jump"));
        if !is_new {
            return self.lead_on(reply, upcoming);
        }
        reply.title = say!(self, "course-where");
        TRACKS.into_iter().fold(reply, |reply, track| {
            reply.with_button(
                self.label(&format!("button-track-{}", track.into_str())),
                turn_to(track.lessons().next()),
            )
        })
    }

    pub fn lesson(&self, lesson: Lesson, example: Option<&Solution>) -> Reply {
        let mut reply = Reply::new(Tone::Neutral, self.lesson_title(lesson)).private();
        reply.lead.push(say!(self, format!("lesson-{}-text", lesson.key())));
        if let Some(example) = example {
            self.add_solution(&mut reply, example);
            let hand = say!(self, "lesson-example", hand = self.problem(&example.problem));
            let answer = self.solution_title(example).spelled();
            reply.lead.extend([Text::default(), Text::dotted([hand, answer.strong()])]);
            // The lesson's own text explains the example.
            reply.lines.clear();
            reply.notes.retain(|_| lesson.track() == Track::Winning);
        }
        let neighbours =
            [("button-previous-page", lesson.previous()), ("button-next-page", lesson.next())];
        let neighbours = neighbours.into_iter().filter(|(_, page)| page.is_some());
        let turns =
            neighbours.chain([("button-lessons", None)]).map(|(id, page)| (id, turn_to(page)));
        self.lead_with(reply, [("button-try", Action::Exercise(lesson))].into_iter().chain(turns))
    }

    pub fn lesson_title(&self, lesson: Lesson) -> Text {
        say!(self, "lesson-title", number = lesson.number(), name = self.lesson_name(lesson))
    }

    fn lesson_name(&self, lesson: Lesson) -> Text {
        say!(self, format!("lesson-{}", lesson.key()))
    }

    /// Adds the lesson's tip and progress to a question. `step` counts the right answers so far.
    pub fn exercise(&self, mut question: Reply, lesson: Lesson, step: u32) -> Reply {
        question.line(self.lesson_tip(lesson));
        question.notes.push(say!(self, "lesson-hand", number = step + 1, hands = Lesson::HANDS));
        question.with_button(self.label("button-reread"), turn_to(Some(lesson)))
    }

    fn lesson_tip(&self, lesson: Lesson) -> Text {
        say!(self, format!("lesson-{}-tip", lesson.key()))
    }

    /// Adds the lesson's progress and the next buttons to an answer's explanation. `course` must
    /// already count that answer.
    pub fn exercise_result(
        &self,
        mut reply: Reply,
        lesson: Lesson,
        correct: bool,
        course: &Course,
    ) -> Reply {
        match (correct, course.step(lesson)) {
            (true, 0) => {
                reply.paragraph([say!(self, "lesson-done", number = lesson.number())]);
                return self.lead_on(reply, course.upcoming(Some(lesson)));
            }
            (true, step) => {
                reply.paragraph([say!(self, "lesson-left", left = Lesson::HANDS - step)])
            }
            (false, _) => reply.paragraph([self.lesson_tip(lesson), say!(self, "lesson-again")]),
        }
        let next = ("button-next", Action::Exercise(lesson));
        self.lead_with(reply, [next, ("button-reread", turn_to(Some(lesson)))])
    }

    /// Puts first a button for the upcoming lesson, or for practice when no lesson is left.
    fn lead_on(&self, mut reply: Reply, upcoming: Option<Lesson>) -> Reply {
        let Some(lesson) = upcoming else {
            reply.paragraph([say!(self, "course-done")]);
            return self
                .lead_with(reply, [("button-practice", Action::Run("practice".to_owned()))]);
        };
        let label = say!(self, "button-lesson", number = lesson.number()).to_string();
        reply.buttons.insert(0, Button { label, action: turn_to(upcoming) });
        reply
    }
}
