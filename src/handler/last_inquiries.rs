//! The last inquiry of each user outside a server, which their next message may go on from. They
//! are kept only in memory.

use hashlink::LinkedHashMap;
use jiff::{SignedDuration, Timestamp};

use crate::command::InquiryId;
use crate::id::UserId;

const LIFE: SignedDuration = SignedDuration::from_hours(1);
const MOST_KEPT: usize = 2000;

/// Each inquiry and when it was made, oldest first.
#[derive(Default)]
pub(super) struct LastInquiries(LinkedHashMap<UserId, (InquiryId, Timestamp)>);

impl LastInquiries {
    pub fn set(&mut self, user: UserId, inquiry: InquiryId, now: Timestamp) {
        self.0.insert(user, (inquiry, now));
        if self.0.len() > MOST_KEPT {
            self.0.pop_front();
        }
    }

    pub fn get(&self, user: UserId) -> Option<InquiryId> {
        self.0.get(&user).map(|(inquiry, _)| inquiry.clone())
    }

    pub fn forget_old(&mut self, now: Timestamp) {
        self.0.retain(|_, (_, made_at)| now < *made_at + LIFE);
    }

    pub fn forget(&mut self, user: UserId) {
        self.0.remove(&user);
    }
}
