//! The phrases that give a sentence its meaning. Each [`Cue`] has a `cue-` message in the locales.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::locale;
use crate::reading::phrasebook::Phrasebook;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Cue {
    Me,
    Them,
    // Which of "them" is meant, where a sentence tells of more than one.
    Kamicha,
    Toimen,
    Shimocha,
    Someone,
    /// Makes a verb a question, as in "should I".
    Modal,
    Not,
    /// Denies the word before it, as `なし` does.
    NotAfter,
    Or,
    /// Ties the tiles before it to the cue after it, as in "1s is in my discards".
    Link,
    /// Looks like notation in a sentence, but is not.
    Ignored,

    Discarded,
    /// A discard that is by its nature someone else's, as in "came out".
    Offered,
    /// A verb that is a past discard or, with a modal, a question.
    Discard,
    /// Stands straight before the discards of a riichi.
    Against,
    Drew,
    Ron,
    Tsumo,
    Chi,
    Pon,
    Kan,
    Ankan,
    /// A call of any sort.
    Call,
    /// Says that a call was made, even beside a modal.
    Past,
    Dora,
    Indicator,
    UraDora,
    UraIndicator,
    Seen,
    Passed,
    Seat,
    Round,
    Dealer,
    Riichi,

    Waits,
    Cut,
    Points,
    Safe,
    Dama,
    WhichYaku,
    /// Asks whether the hand may win, as "furiten" does.
    CanWin,
    Why,
}

/// Each phrase of every language, with all the cues that it is.
pub(super) static CUES: LazyLock<Phrasebook<Cue>> = LazyLock::new(|| {
    let mut book = Phrasebook::default();
    for &cue in Cue::VARIANTS {
        for phrase in locale::phrases(&format!("cue-{}", <&str>::from(cue))) {
            book.add(&phrase, cue);
        }
    }
    book
});
