//! The phrases that give a sentence its meaning. Each [`Cue`] has a `cue-` message in the locales.

use std::sync::LazyLock;

use strum::VariantArray;

use crate::locale;
use crate::mahjong::Kind;
use crate::reading::phrasebook::Phrasebook;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Me,
    /// Is the asker only if a cue follows it: "my discards", but not "my friend".
    My,
    Them,
    // Which of "them" is meant, where a sentence tells of more than one.
    Kamicha,
    Toimen,
    Shimocha,
    // A player by their wind, in a word that cannot be a tile, such as "south's".
    East,
    South,
    West,
    North,
    Someone,
    /// A word such as "opponent", which singles one of them out without saying which.
    Opponent,
    /// Makes the wind before it a player, as in "the west player".
    Player,
    /// Makes the seat after it another player, as "from" does.
    From,
    /// Makes the seat before it another player, as `から` does.
    FromAfter,
    /// Makes the word before it the subject of a verb, as `が` does.
    Subject,
    Has,
    /// Makes a verb a question, as in "should I".
    Modal,
    /// Makes the verb after it something that is only thought of, as "wanted to" does.
    Wish,
    Not,
    /// Denies the word before it, as `なし` does.
    NotAfter,
    Or,
    /// Ties the tiles before it to the cue after it, as in "1s is in my discards".
    Link,
    /// Looks like notation in a sentence, but is not.
    Ignored,
    /// Is an ordinary word too, and so is not missed when it finds no tiles.
    Everyday,
    /// Puts a discard before the present turn.
    Earlier,
    /// Puts a discard after what was last told, as "then" does.
    Later,
    /// Says more of the player before it, as "who is dealer" does.
    Apposition,
    /// Dates a discard by a riichi, and tells of no further one.
    AfterRiichi,
    AfterTheirRiichi,
    BeforeRiichi,
    /// Takes back something that was said, as "I mean" does.
    Correction,

    Discarded,
    /// Names the tile with which riichi was declared.
    Declaration,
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
    /// A verb that may be passive, as in "two wests discarded".
    Participle,
    Dora,
    Indicator,
    UraDora,
    UraIndicator,
    Seen,
    /// Tiles in "the" river, which beside a riichi is that player's.
    InTheRiver,
    Passed,
    Seat,
    Round,
    Dealer,
    Riichi,
    SeveralRiichis,
    Red,
    /// Names a rule set.
    Rules,
    Furiten,
    /// Tells of the scores or the placings.
    Standing,
    /// Asks what it takes to reach a place.
    Goal,
    /// Says that a number of points is how far the asker is behind.
    Gap,
    /// Says that a number of points is how far the asker is ahead.
    Lead,
    /// Says that a number of points is what somebody takes a win to be worth.
    Said,
    /// Makes the points before it what each player pays, as in "2000 all".
    Each,
    Stick,
    Honba,
    /// Tells of a win that was let go by.
    Skipped,
    /// Asks whether something is against the rules.
    Legal,
    /// Tells of anything else that bears on an answer, and cannot be counted.
    Unweighed,

    Waits,
    Cut,
    Points,
    Safe,
    Dama,
    WhichYaku,
    /// Asks whether the hand may win, as "furiten" does.
    CanWin,
    Why,
    Push,
    /// Weighs one tile against another.
    Better,

    Newcomer,
    Practice,
    Notation,
    /// Asks how to use the bot.
    Bot,
}

/// Each phrase of every language, with all the cues that it is.
pub static CUES: LazyLock<Phrasebook<Cue>> = LazyLock::new(|| {
    let mut book = Phrasebook::default();
    for &cue in Cue::VARIANTS {
        for phrase in locale::phrases(&format!("cue-{}", <&str>::from(cue))) {
            book.add(&phrase, cue);
        }
    }
    book
});

/// Each way to write a small number in words, such as "two" and "a pair of".
pub static COUNTS: LazyLock<Phrasebook<u8>> = LazyLock::new(|| {
    let mut book = Phrasebook::default();
    for count in 1..=9 {
        book = book.and(&format!("count-{count}"), count);
    }
    book
});

/// Each way to say how many there are of a tile that is named elsewhere, such as "twice".
pub static COPIES: LazyLock<Phrasebook<u8>> = LazyLock::new(|| {
    let mut book = Phrasebook::default();
    for copies in 1..=Kind::COPIES {
        book = book.and(&format!("copies-{copies}"), copies);
    }
    book
});
