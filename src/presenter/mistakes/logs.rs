//! Why a game's log or link cannot be reviewed.

use crate::presenter::Presenter;
use crate::replay::{MOST_BYTES, Unreadable};
use crate::reply::Text;

impl Presenter {
    pub(super) fn unreadable(&self, unreadable: &Unreadable) -> Text {
        match unreadable {
            Unreadable::TooLargeUnpacked => say!(self, "log-too-large", mib = MOST_BYTES >> 20),
            Unreadable::OnlyALink => say!(self, "log-only-link"),
            Unreadable::TenhouLink => say!(self, "log-link-in-file"),
            Unreadable::MahjongSoulLink => say!(self, "log-soul-link"),
            Unreadable::NotALog => say!(self, "not-a-log"),
            Unreadable::Fault(fault) => self.fault(*fault),
        }
    }

    /// How to get a log that can be read, where the user did not send one.
    pub(super) fn way_to_a_log(&self, unreadable: &Unreadable) -> Option<Text> {
        match unreadable {
            Unreadable::MahjongSoulLink => Some(say!(self, "how-to-export-from-soul")),
            Unreadable::OnlyALink | Unreadable::TenhouLink | Unreadable::NotALog => {
                Some(say!(self, "how-to-get-a-log"))
            }
            Unreadable::TooLargeUnpacked | Unreadable::Fault(_) => None,
        }
    }
}
