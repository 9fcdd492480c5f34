//! The message that ends a quiz.

use super::question::rank;
use crate::command::Action;
use crate::mahjong::notation::Style;
use crate::presenter::Names;
use crate::presenter::Presenter;
use crate::presenter::solo::practice::source_words;
use crate::quiz::{Ending, Game, MissedHand, QuizOptions, Source, Standing};
use crate::reply::{Reply, Text, Tone};

const MOST_STANDINGS: usize = 15;

/// The command that starts the same quiz again.
fn again(Game { options, source, .. }: &Game) -> String {
    let QuizOptions { level, rounds, seconds, closes_early, pace } = *options;
    let mut command = format!("quiz {}", source_words(source, Some(level)));
    if QuizOptions::ROUNDS.contains(&rounds) {
        command += &format!(" rounds={rounds}");
    }
    let early = if closes_early { "on" } else { "off" };
    command + &format!(" time={seconds} early={early} pace={}", pace.into_str())
}

impl Presenter {
    pub fn podium(&self, game: &Game, missed: &[MissedHand], names: &Names) -> Reply {
        let mut reply = Reply::new(Tone::Good, say!(self, "podium-title"));
        if let Some(ending) = game.ending
            && ending != Ending::Finished
        {
            reply.line(say!(self, format!("ended-{}", ending.into_str())));
        } else if game.standings.is_empty() {
            reply.line(say!(self, "nobody-answered"));
        }
        let standings = game.standings.iter().map(|it| self.standing(game, it, names));
        reply.paragraph(self.first(MOST_STANDINGS, standings));
        reply.section(say!(self, "most-missed"), missed.iter().map(|it| self.missed_hand(it)));

        if game.source != Source::DeletedDeck {
            reply = reply.with_button(self.label("button-play-again"), Action::Run(again(game)));
        }
        if let Source::Topic(topic) = game.source {
            let board = Action::Run(format!("leaderboard {}", topic.into_str()));
            reply = reply.with_button(self.label("button-leaderboard"), board);
        }
        if !missed.is_empty() {
            let practise = Action::FirstMissed(game.id);
            reply = reply.with_button(self.label("button-practise-missed"), practise);
        }
        reply
    }

    fn standing(&self, game: &Game, standing: &Standing, names: &Names) -> Text {
        say!(
            self,
            "standing",
            place = rank(game, standing),
            name = self.name(names, Some(standing.user)),
            points = standing.points,
            correct = standing.correct,
            rounds = game.round()
        )
    }

    fn missed_hand(
        &self,
        &MissedHand { round, ref problem, missed, answered }: &MissedHand,
    ) -> Text {
        let hand = Text::code(self.script(Style::SUITED).hand(problem.hand()));
        say!(self, "missed-hand", round = round, hand = hand, missed = missed, answered = answered)
    }
}
