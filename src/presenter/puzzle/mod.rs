//! How any puzzle is asked, solved and marked, whichever game it is in.

pub(super) mod asking;
pub(super) mod explaining;
pub(super) mod hints;
pub(super) mod slips;
