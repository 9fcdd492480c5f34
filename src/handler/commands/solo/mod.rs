//! What one player does in private: practice, lessons, the daily hand and sprints.

mod course;
mod daily;
mod practice;
mod runs;
mod sprint;
