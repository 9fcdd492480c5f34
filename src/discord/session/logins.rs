//! Paces logins, since Discord resets the token of a bot that makes too many.

use std::time::Duration;

const LONGEST_WAIT: Duration = Duration::from_mins(5);
/// Each shard may log in this many times a day without waiting.
const FREE_LOGINS: u64 = 30;
/// When only this many of the day's logins are left, no new connection is made. Discord resets the
/// token if the logins run out.
pub const RESERVED_LOGINS: u64 = 200;

/// How long to wait before logging in. The wait depends on Discord's own count of logins, which a
/// restart cannot reset, so even a crash loop under a supervisor slows down.
pub fn login_wait(total: u64, remaining: u64, until_reset: Duration, shards: u32) -> Duration {
    if remaining <= RESERVED_LOGINS {
        return until_reset;
    }
    let used = total.saturating_sub(remaining) / u64::from(shards.max(1));
    LONGEST_WAIT.min(Duration::from_secs(used.saturating_sub(FREE_LOGINS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_stays_clear_of_the_daily_limit() {
        const DAY: Duration = Duration::from_hours(24);
        // The most that one process can spend before it asks again, and the least.
        for per_start in [1, 11] {
            let (mut elapsed, mut used) = (Duration::ZERO, 0);
            loop {
                elapsed += login_wait(1000, 1000 - used, DAY - elapsed, 1);
                if elapsed >= DAY {
                    break;
                }
                used += per_start;
            }
            assert!((FREE_LOGINS..850).contains(&used), "{used} logins");
        }
        assert_eq!(login_wait(1000, 990, DAY, 1), Duration::ZERO);
    }
}
