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
        reply.lines.extend(match game.ending {
            Some(Ending::Finished) | None => {
                game.standings.is_empty().then(|| say!(self, "nobody-answered"))
            }
            Some(ending) => Some(say!(self, format!("ended-{}", ending.into_str()))),
        });
        let line = |standing @ &Standing { user, points, correct }: &Standing| {
            let (place, name) = (rank(game, standing), self.name(names, Some(user)));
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
        reply.paragraph(self.first(MOST_STANDINGS, game.standings.iter().map(line)));
        reply.section(say!(self, "most-missed"), missed.iter().map(|it| self.missed_hand(it)));

        if game.source != Source::DeletedDeck {
            reply = reply.with_button(self.label("button-play-again"), Action::Run(again(game)));
        }
        if let Source::Topic(topic) = game.source {
            let board = Action::Run(format!("leaderboard {}", topic.into_str()));
            reply = reply.with_button(self.label("button-leaderboard"), board);
        }
        let practise = Action::FirstMissed(game.id);
        if missed.is_empty() {
            reply
        } else {
            reply.with_button(self.label("button-practise-missed"), practise)
        }
    }

    fn missed_hand(
        &self,
        &MissedHand { round, ref problem, missed, answered }: &MissedHand,
    ) -> Text {
        let hand = Text::code(self.script(Style::SUITED).hand(problem.hand()));
        say!(self, "missed-hand", round = round, hand = hand, missed = missed, answered = answered)
    }
}
