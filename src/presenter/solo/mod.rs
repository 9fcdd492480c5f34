//! The messages of solos: the course, the daily hand, practice and sprints.

pub(super) mod course;
pub(super) mod daily;
pub(super) mod practice;
