//! The messages of a quiz: question, reveal and podium.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::command::{Action, QuestionId};
use crate::id::UserId;
use crate::quiz::{Ending, Entry, Game, Mode, QuizOptions, Solution, Standing};
use crate::reply::{Reply, Span, Text, Tone};
use crate::view::View;

/// These keep a crowded reveal inside Discord's limits, and on one screen.
const MOST_RESULTS: usize = 6;
const MOST_IN_BRIEF: usize = 12;
const STANDINGS_IN_REVEAL: usize = 5;
const STANDINGS_ON_PODIUM: usize = 15;

/// Players' display names.
pub(crate) type Names = HashMap<UserId, String>;

/// A medal, or a number. There is neither for no points.
pub(super) fn place(place: usize, score: i64) -> Text {
    if score == 0 {
        return Text::plain("▫️");
    }
    Text::plain(
        ["🥇", "🥈", "🥉"]
            .get(place - 1)
            .map_or_else(|| format!("#{place}"), |medal| (*medal).to_owned()),
    )
}

fn rank(game: &Game, standing: &Standing) -> Text {
    let ahead = game.standings.partition_point(|other| other.points > standing.points);
    place(ahead + 1, standing.points.into())
}

impl View {
    pub fn starting(&self) -> Reply {
        Reply::notice(Tone::Good, say!(self, "starting"))
    }

    pub fn steered(&self, stopped: bool) -> Reply {
        Reply::notice(Tone::Neutral, say!(self, if stopped { "stopping" } else { "skipping" }))
    }

    fn name(&self, names: &Names, user: Option<UserId>) -> Text {
        user.and_then(|user| names.get(&user)).map_or_else(|| say!(self, "someone"), Text::plain)
    }

    pub fn question(&self, game: &Game, names: &Names, now: Timestamp) -> Reply {
        let title = match game.mode() {
            Mode::Challenge => say!(self, "challenge-title", host = self.name(names, game.host)),
            _ => say!(
                self,
                "question-title",
                round = game.round(),
                rounds = game.options.rounds,
                level = self.describe_choice(game.options.level.into_str()),
            ),
        };
        let mut reply = self.ask(title, &game.puzzle.problem, QuestionId::in_game(game));
        let clock = match game.is_in_play() {
            true => say!(self, "closes", time = Text::from(Span::Countdown(game.deadline(now)))),
            false => say!(self, "closed"),
        };
        reply.status =
            Text::dotted([reply.status, clock, say!(self, "answered", count = game.entries.len())]);
        reply.line(say!(self, "question"));
        if game.round() == 1 {
            reply.line(say!(
                self,
                "how-to-answer",
                example = if game.puzzle.problem.digit_suit().is_some() { "147" } else { "25m7z" }
            ));
        }
        Reply { locked: !game.is_in_play(), ping: game.friend, ..reply }
    }

    pub fn reveal(&self, game: &Game, solution: &Solution, names: &Names) -> Reply {
        let mut reply = Reply::new(Tone::Good, self.solution_title(solution));
        let round = say!(self, "round-of", round = game.round(), rounds = game.options.rounds);
        let round = Some(round).filter(|_| game.mode() == Mode::Quiz).unwrap_or_default();
        reply.line(Text::dotted([self.problem(&solution.problem), round]));

        let (mut right, wrong): (Vec<&Entry>, Vec<&Entry>) =
            game.entries.iter().partition(|it| it.correct);
        right.sort_by_key(|entry| entry.millis);
        let result = |entry: &&Entry| match self.name(names, Some(entry.user)) {
            name if entry.correct => {
                say!(
                    self,
                    "result-right",
                    name = name,
                    time = self.seconds(entry.millis),
                    points = entry.points
                )
            }
            name => {
                say!(self, "result-wrong", name = name, slips = self.slips(solution, entry.answer))
            }
        };
        let (fastest, rest) = right.split_at(right.len().min(MOST_RESULTS));
        let brief = |it: &&Entry| {
            Text::join([self.name(names, Some(it.user)), self.seconds(it.millis)], " ")
        };
        let rest = (!rest.is_empty()).then(|| {
            Text::plain("✅ ") + self.list(self.first(MOST_IN_BRIEF, rest.iter().map(brief)))
        });
        let wrong = self.first(MOST_RESULTS, wrong.iter().map(result));
        let results: Vec<Text> = fastest.iter().map(result).chain(rest).chain(wrong).collect();
        reply.paragraph(if results.is_empty() {
            vec![say!(self, "nobody-answered")]
        } else {
            results
        });

        self.add_solution(&mut reply, solution);
        // The podium follows the last reveal at once.
        if game.ending.is_none() {
            let brief = |it: &Standing| {
                Text::join(
                    [
                        rank(game, it),
                        self.name(names, Some(it.user)),
                        Text::plain(it.points.to_string()),
                    ],
                    "\u{a0}",
                )
            };
            let line =
                Text::dotted(self.first(STANDINGS_IN_REVEAL, game.standings.iter().map(brief)));
            reply.paragraph(Some(line).filter(|it| !it.is_empty()));
        }
        if !game.entries.is_empty() {
            let explain = Action::Explain(QuestionId::in_game(game));
            reply = reply.with_button(self.label("button-explain"), explain);
        }
        reply.buttons.extend(self.solution_button(solution));
        reply
    }

    pub fn podium(&self, game: &Game, names: &Names) -> Reply {
        let mut reply = Reply::new(Tone::Good, say!(self, "podium-title"));
        reply.lines.extend(match game.ending {
            Some(Ending::Stopped) => Some(say!(self, "ended-stopped")),
            Some(Ending::Idle) => Some(say!(self, "ended-idle")),
            Some(Ending::Outage) => Some(say!(self, "ended-outage")),
            Some(Ending::Finished) | None => {
                game.standings.is_empty().then(|| say!(self, "nobody-answered"))
            }
        });
        reply.paragraph(self.standings(game, names));
        let QuizOptions { level, rounds, seconds, closes_early } = game.options;
        let early = if closes_early { "on" } else { "off" };
        let again =
            format!("quiz level={} rounds={rounds} time={seconds} early={early}", level.into_str());
        reply
            .with_button(self.label("button-play-again"), Action::Run(again))
            .with_button(self.label("button-leaderboard"), Action::Run("leaderboard".to_owned()))
    }

    fn standings(&self, game: &Game, names: &Names) -> Vec<Text> {
        let line = |standing @ &Standing { user, points, correct }: &Standing| {
            let place = rank(game, standing);
            let name = self.name(names, Some(user));
            say!(
                self,
                "standing",
                place = place,
                name = name,
                points = points,
                correct = correct,
                rounds = game.round()
            )
        };
        self.first(STANDINGS_ON_PODIUM, game.standings.iter().map(line))
    }

    /// The first few lines, and how many more there are.
    pub fn first(&self, most: usize, lines: impl ExactSizeIterator<Item = Text>) -> Vec<Text> {
        let more = lines.len().saturating_sub(most);
        lines.take(most).chain((more > 0).then(|| say!(self, "and-more", count = more))).collect()
    }
}
