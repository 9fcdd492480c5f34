//! The signs that a player who is not in riichi is ready.

use super::evidence::Evidence;
use super::plan::Plan;
use crate::mahjong::Kind;

/// So many of a river's last tiles tell how far the hand has come.
const RECENT_DISCARDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub(crate) enum Sign {
    NoCall,
    OneCall,
    TwoCalls,
    ThreeCalls,
    FourCalls,
    /// The logarithm of the turn, less that of the ninth.
    TurnWithNoCall,
    TurnWithOneCall,
    TurnWithMoreCalls,
    /// The share of the recent discards that are from 3 to 7. A hand parts with those last.
    RecentMiddleTiles,
    LastCutIsDora,
    Flush,
    /// A flush has begun to let its own suit go.
    FlushOverflows,
    NoYakuShows,
}

/// Each sign that shows, with how much of it there is.
pub(crate) fn signs(evidence: &Evidence) -> Vec<(Sign, f32)> {
    let (calls, turn) = match evidence.melds.len() {
        0 => (Sign::NoCall, Sign::TurnWithNoCall),
        1 => (Sign::OneCall, Sign::TurnWithOneCall),
        2 => (Sign::TwoCalls, Sign::TurnWithMoreCalls),
        3 => (Sign::ThreeCalls, Sign::TurnWithMoreCalls),
        _ => (Sign::FourCalls, Sign::TurnWithMoreCalls),
    };
    let mut signs = vec![(calls, 1.), (turn, libm::logf(evidence.turn as f32 / 9.))];
    let recent = &evidence.discards[evidence.discards.len().saturating_sub(RECENT_DISCARDS)..];
    if let Plan::Flush(suit) = evidence.plan {
        signs.push((Sign::Flush, 1.));
        signs
            .push((Sign::FlushOverflows, f32::from(recent.iter().any(|kind| kind.suit() == suit))));
    } else if let Some(&last) = recent.last() {
        let middle_tiles = recent.iter().filter(|&&kind| is_middle(kind)).count();
        // A third is usual, so a river that is not told counts as one like that.
        signs.push((Sign::RecentMiddleTiles, middle_tiles as f32 / recent.len() as f32 - 1. / 3.));
        signs.push((Sign::LastCutIsDora, f32::from(evidence.dora.contains(last))));
    }
    let shows_no_yaku = evidence.plan == Plan::Unknown && !evidence.has_called_honours();
    signs.push((Sign::NoYakuShows, f32::from(shows_no_yaku && !evidence.melds.is_empty())));
    signs
}

fn is_middle(kind: Kind) -> bool {
    kind.suit().is_numbered() && (3..=7).contains(&kind.rank())
}
