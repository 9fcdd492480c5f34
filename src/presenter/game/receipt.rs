//! Tells players that their answers were taken.

use crate::id::UserId;
use crate::presenter::Presenter;
use crate::reply::{Reply, Text, Tone};

/// This many names fit one plain-text message, even at full length with every character escaped.
const MOST_NAMES: usize = 25;

/// A confirmation that answers were taken. It is worded only when sent, so that receipts waiting in
/// the same queue can be merged into one message.
pub(crate) struct Receipt {
    view: Presenter,
    players: Vec<(UserId, String)>,
    /// The answer to repeat back. `None` if anyone but the player could read the receipt.
    answer: Option<Text>,
}

impl Presenter {
    pub fn receipt(&self, player: UserId, name: &str, answer: Option<Text>) -> Receipt {
        Receipt { view: self.clone(), players: vec![(player, name.to_owned())], answer }
    }
}

impl Receipt {
    pub const fn is_for_one_player(&self) -> bool {
        self.players.len() == 1
    }

    pub const fn has_room(&self) -> bool {
        self.players.len() < MOST_NAMES
    }

    /// Adds the players of `later`. The merged receipt names each player once, repeats no answer,
    /// and keeps this receipt's language.
    pub fn merge(&mut self, later: Self) {
        self.answer = None;
        for (player, name) in later.players {
            if self.players.iter().all(|(named, _)| *named != player) {
                self.players.push((player, name));
            }
        }
    }

    pub fn reply(&self) -> Reply {
        let view = &self.view;
        let line = match &self.answer {
            Some(answer) => {
                say!(view, "receipt", answer = answer.clone())
            }
            None => {
                let names = self.players.iter().map(|(_, name)| Text::plain(name).strong());
                say!(view, "receipt-sealed", names = view.list(names))
            }
        };
        Reply::notice(Tone::Neutral, line)
    }
}
