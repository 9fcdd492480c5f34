//! A player's figures, and the leaderboards.

use jiff::civil::Date;

use crate::command::{Action, Board};
use crate::picture::{Chart, Picture};
use crate::presenter::Presenter;
use crate::presenter::game::question::place;
use crate::quiz::{BoardPage, BoardRow, Player, Rating, Skill, ThemeTally, Topic};
use crate::reply::{Attached, Reply, Text, Tone};

const DRILL_BUTTONS: usize = 2;

pub(crate) struct Stats {
    pub player: Player,
    pub median_millis: u32,
    pub daily_streak: u32,
    /// The player's record on each shape, weakest first.
    pub shapes: Vec<ThemeTally>,
    /// The topics with a rated answer, the most played first.
    pub skills: Vec<(Topic, Skill)>,
    /// The recent history of the rating in the first topic of `skills`, oldest first.
    pub ratings: Vec<(Date, i64)>,
}

fn percent(correct: u32, answered: u32) -> u32 {
    (100.0 * f64::from(correct) / f64::from(answered.max(1))).round() as u32
}

/// Writes a rating, with a question mark if it is provisional.
fn marked(rating: i64, is_provisional: bool) -> Text {
    Text::plain(format!("{rating}{}", if is_provisional { "?" } else { "" }))
}

impl Presenter {
    pub fn rating(&self, rating: Rating) -> Text {
        marked(rating.rounded(), rating.is_provisional())
    }

    fn accuracy(&self, correct: u32, answered: u32) -> Text {
        say!(
            self,
            "accuracy",
            percent = percent(correct, answered),
            correct = correct,
            answered = answered
        )
    }

    pub fn no_stats(&self, own: bool) -> Reply {
        Reply::notice(Tone::Neutral, say!(self, if own { "no-stats-own" } else { "no-stats" }))
    }

    pub fn stats(
        &self,
        Stats { player, median_millis, daily_streak, shapes, skills, ratings }: &Stats,
    ) -> Reply {
        let progress = &player.progress;
        let mut reply =
            Reply::new(Tone::Neutral, say!(self, "stats-title", name = player.name.clone()));
        for (topic, skill) in skills {
            let topic = say!(self, format!("topic-{}", topic.into_str()));
            reply.line(say!(
                self,
                "stats-rating",
                topic = topic,
                rating = self.rating(skill.rating)
            ));
        }
        reply.line(say!(
            self,
            "stats-accuracy",
            accuracy = self.accuracy(progress.correct, progress.answered)
        ));
        reply.line(say!(self, "stats-time", time = self.seconds(*median_millis)));
        reply.line(say!(self, "stats-streak", best = progress.best_streak));
        if progress.best_daily_streak > 0 {
            reply.line(say!(
                self,
                "stats-daily",
                streak = *daily_streak,
                best = progress.best_daily_streak
            ));
        }
        reply
            .lines
            .extend(progress.best_sprint.map(|best| say!(self, "stats-sprint", best = best)));
        let shape = |(tally, number): (&ThemeTally, u32)| {
            let (name, accuracy) = (
                self.shape_name([tally.theme.as_str()]),
                self.accuracy(tally.correct, tally.answered),
            );
            say!(self, "stats-shape", number = number, shape = name, accuracy = accuracy)
        };
        reply.section(say!(self, "stats-shapes"), shapes.iter().zip(1..).map(shape));
        let has_chart = !ratings.is_empty() || !shapes.is_empty();
        reply.notes.extend(has_chart.then(|| say!(self, "stats-note")));
        reply.notes.extend(
            skills
                .iter()
                .any(|(_, it)| it.rating.is_provisional())
                .then(|| say!(self, "provisional-note")),
        );

        let date = |point: Option<&(Date, i64)>| {
            point.map(|(day, _)| format!("{}/{}", day.month(), day.day()))
        };
        reply.attached = Some(Attached::Picture(Picture::Chart(Chart {
            line: ratings.iter().map(|&(_, rating)| rating).collect(),
            ends: [ratings.first(), ratings.last()].map(|point| date(point).unwrap_or_default()),
            percentages: shapes
                .iter()
                .map(|tally| percent(tally.correct, tally.answered))
                .collect(),
        })))
        .filter(|_| has_chart);
        let weak = shapes
            .iter()
            .filter(|tally| tally.correct < tally.answered && tally.theme != "not-ready");
        weak.take(DRILL_BUTTONS).fold(reply, |reply, ThemeTally { theme, .. }| {
            let label = say!(self, "button-drill", shape = self.shape_name([theme.as_str()]));
            reply.with_button(label.to_string(), Action::Run(format!("practice {theme}")))
        })
    }

    pub fn leaderboard(
        &self,
        board: Board,
        topic: Topic,
        BoardPage { rankings, page, pages }: &BoardPage,
    ) -> Reply {
        let name = say!(self, format!("topic-{}", topic.into_str()));
        let mut reply = Reply::new(
            Tone::Neutral,
            say!(self, format!("board-{}", board.into_str()), topic = name),
        );
        reply.paragraph(rankings.iter().map(|it| self.ranking(board, it)));
        reply.lines.extend(rankings.is_empty().then(|| say!(self, "board-empty")));
        if rankings.iter().any(|it| it.is_provisional) {
            reply.notes.push(say!(self, "provisional-note"));
        }
        let word = if board == Board::All { topic.into_str() } else { board.into_str() };
        self.paged(reply, *page, *pages, |to| Action::Turn(format!("leaderboard {word} {to}")))
    }

    pub fn ranking(&self, board: Board, ranking: &BoardRow) -> Text {
        let &BoardRow { score, is_provisional, record: (correct, answered), .. } = ranking;
        let (figure, accuracy) = match board {
            Board::All => (marked(score, is_provisional), self.accuracy(correct, answered)),
            Board::Week => (say!(self, "points", points = score), self.accuracy(correct, answered)),
            Board::Sprint => (say!(self, "hands", count = score), Text::default()),
            Board::Daily => (self.seconds(score.unsigned_abs() as u32), Text::default()),
        };
        let name = Text::join(
            [place(ranking.place as usize, score), Text::plain(&ranking.name).strong()],
            " ",
        );
        Text::dotted([name, figure, accuracy])
    }

    /// Adds the page number, and buttons for the previous and next pages. `turn` gives the action
    /// that opens a page.
    pub fn paged(
        &self,
        mut reply: Reply,
        page: u32,
        pages: u32,
        turn: impl Fn(u32) -> Action,
    ) -> Reply {
        reply.notes.extend((pages > 1).then(|| say!(self, "page-of", page = page, pages = pages)));
        let turns = [("button-previous-page", page - 1), ("button-next-page", page + 1)];
        let turns = turns.into_iter().filter(|(_, to)| (1..=pages).contains(to));
        turns.fold(reply, |reply, (label, to)| reply.with_button(self.label(label), turn(to)))
    }
}
