//! Names a question, so that a control can say which one it belongs to.

use std::fmt;
use std::str::FromStr;

use crate::id::SessionId;
use crate::quiz::{Game, Mode, Solo};

/// Identifies one round of a game or of a private run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QuestionId {
    pub mode: Mode,
    pub session: SessionId,
    pub round: u32,
}

impl QuestionId {
    pub fn in_game(game: &Game) -> Self {
        Self { mode: game.mode(), session: game.id, round: game.round() }
    }

    pub const fn in_solo(solo: &Solo) -> Self {
        Self { mode: solo.mode(), session: solo.id, round: solo.round }
    }
}

impl fmt::Display for QuestionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.mode.into_str(), self.session, self.round)
    }
}

impl FromStr for QuestionId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [mode, session, round] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        Ok(Self {
            mode: mode.parse().map_err(drop)?,
            session: session.parse().map_err(drop)?,
            round: round.parse().map_err(drop)?,
        })
    }
}
