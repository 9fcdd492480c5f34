//! A player's figures, and the leaderboards.

use jiff::civil::Date;

use super::game::place;
use crate::command::{Action, Board};
use crate::picture::{Chart, Picture};
use crate::quiz::{BoardPage, Player, Ranking, Rating, ThemeTally};
use crate::reply::{Reply, Text, Tone};
use crate::view::View;

const DRILL_BUTTONS: usize = 2;

pub(crate) struct Stats {
    pub player: Player,
    pub median_millis: u32,
    pub daily_streak: u32,
    /// Weakest first.
    pub shapes: Vec<ThemeTally>,
    /// Oldest first.
    pub ratings: Vec<(Date, i64)>,
}

fn percent(correct: u32, answered: u32) -> u32 {
    (100.0 * f64::from(correct) / f64::from(answered.max(1))).round() as u32
}

impl View {
    /// A provisional rating carries a question mark.
    pub fn rating(&self, rating: Rating) -> Text {
        Text::plain(format!(
            "{}{}",
            rating.rounded(),
            if rating.is_provisional() { "?" } else { "" }
        ))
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
        Stats { player, median_millis, daily_streak, shapes, ratings }: &Stats,
    ) -> Reply {
        let progress = &player.progress;
        let mut reply =
            Reply::new(Tone::Neutral, say!(self, "stats-title", name = player.name.clone()));
        reply.line(say!(self, "stats-rating", rating = self.rating(progress.rating)));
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
        reply.notes.push(say!(self, "stats-note"));
        reply
            .notes
            .extend(progress.rating.is_provisional().then(|| say!(self, "provisional-note")));

        let date = |point: Option<&(Date, i64)>| {
            point.map(|(day, _)| format!("{}/{}", day.month(), day.day()))
        };
        reply.picture = Some(Picture::Chart(Chart {
            line: ratings.iter().map(|&(_, rating)| rating).collect(),
            ends: [ratings.first(), ratings.last()].map(|point| date(point).unwrap_or_default()),
            percentages: shapes
                .iter()
                .map(|tally| percent(tally.correct, tally.answered))
                .collect(),
        }));
        let weak = shapes.iter().filter(|it| it.correct < it.answered && it.theme != "not-ready");
        weak.take(DRILL_BUTTONS).fold(reply, |reply, ThemeTally { theme, .. }| {
            let label = say!(self, "button-drill", shape = self.shape_name([theme.as_str()]));
            reply.with_button(label.to_string(), Action::Run(format!("practice {theme}")))
        })
    }

    pub fn leaderboard(
        &self,
        board: Board,
        BoardPage { rankings, page, pages }: &BoardPage,
    ) -> Reply {
        let mut reply =
            Reply::new(Tone::Neutral, say!(self, format!("board-{}", board.into_str())));
        let line = |Ranking { place: rank, player, score, record }: &Ranking| {
            let name = place(*rank as usize, *score)
                + Text::plain(" ")
                + Text::plain(&player.name).strong();
            Text::dotted(match board {
                Board::All => vec![
                    name,
                    self.rating(player.progress.rating),
                    self.accuracy(record.0, record.1),
                ],
                Board::Week => vec![
                    name,
                    say!(self, "points", points = *score),
                    self.accuracy(record.0, record.1),
                ],
                Board::Sprint => vec![name, say!(self, "hands", count = *score)],
            })
        };
        reply.paragraph(
            rankings.iter().map(line).chain(rankings.is_empty().then(|| say!(self, "board-empty"))),
        );
        if board == Board::All
            && rankings.iter().any(|it| it.player.progress.rating.is_provisional())
        {
            reply.notes.push(say!(self, "provisional-note"));
        }
        reply
            .notes
            .extend((*pages > 1).then(|| say!(self, "page-of", page = *page, pages = *pages)));
        let turns = [("button-previous-page", page - 1), ("button-next-page", page + 1)];
        turns.into_iter().filter(|(_, to)| (1..=*pages).contains(to)).fold(
            reply,
            |reply, (label, to)| {
                reply.with_button(
                    self.label(label),
                    Action::Turn(format!("leaderboard {} {to}", board.into_str())),
                )
            },
        )
    }
}
