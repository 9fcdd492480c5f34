//! Why no hand was read from a picture, or searched.

use crate::presenter::Presenter;
use crate::reply::{Reply, Text, Tone};
use crate::vision::{Illegible, LONGEST_SIDE, MOST_PIXELS, SHORTEST_SIDE};

impl Presenter {
    /// Takes the place of a search that would have to wait too long.
    pub fn busy(&self) -> Reply {
        Reply::notice(Tone::Fault, say!(self, "busy"))
    }

    pub(super) fn illegible(&self, illegible: &Illegible) -> Text {
        match illegible {
            Illegible::NoHand => say!(self, "no-hand-in-picture"),
            Illegible::NotAPicture => say!(self, "not-a-picture"),
            Illegible::Damaged => say!(self, "picture-damaged"),
            Illegible::TooManyPixels => {
                say!(
                    self,
                    "picture-too-large",
                    millions = MOST_PIXELS / 1_000_000,
                    side = LONGEST_SIDE
                )
            }
            Illegible::TooSmall => say!(self, "picture-too-small", side = SHORTEST_SIDE),
        }
    }
}
