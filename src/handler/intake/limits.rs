//! How often one user may ask for something.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use crate::id::UserId;

const BURST: i32 = 10;
const INTERVAL: SignedDuration = SignedDuration::from_secs(1);
/// The limiter resets at this many users. Little is lost, since only the last ten seconds matter.
const MOST_USERS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Allowance {
    Allowed,
    /// The first refusal since the user was last allowed.
    Warn,
    Refused,
}

/// Allows each user a burst of requests, then one a second. The time is an argument, so that tests
/// can move the clock.
#[derive(Default)]
pub(super) struct Limiter(HashMap<UserId, Usage>);

struct Usage {
    /// When the user will have their whole burst again.
    rested_at: Timestamp,
    warned: bool,
}

impl Limiter {
    pub fn check(&mut self, user: UserId, now: Timestamp) -> Allowance {
        if self.0.len() >= MOST_USERS {
            self.0.clear();
        }
        let usage = self.0.entry(user).or_insert(Usage { rested_at: now, warned: false });
        // The upper bound frees everyone when the clock is set back.
        usage.rested_at = usage.rested_at.clamp(now, now + INTERVAL * BURST);
        if usage.rested_at <= now + INTERVAL * (BURST - 1) {
            *usage = Usage { rested_at: usage.rested_at + INTERVAL, warned: false };
            Allowance::Allowed
        } else if usage.warned {
            Allowance::Refused
        } else {
            usage.warned = true;
            Allowance::Warn
        }
    }

    pub fn forget_rested(&mut self, now: Timestamp) {
        self.0.retain(|_, usage| usage.rested_at > now);
    }
}
