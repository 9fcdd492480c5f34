//! Why no hand was read from a picture.

use crate::presenter::Presenter;
use crate::reply::Text;
use crate::vision::{Illegible, MOST_PIXELS};

impl Presenter {
    pub(super) fn illegible(&self, illegible: &Illegible) -> Text {
        match illegible {
            Illegible::NoHand => say!(self, "no-hand-in-picture"),
            Illegible::NotAPicture => say!(self, "not-a-picture"),
            Illegible::Damaged => say!(self, "picture-damaged"),
            Illegible::TooManyPixels => {
                say!(self, "picture-too-large", millions = MOST_PIXELS / 1_000_000)
            }
        }
    }
}
