//! Quizzes and challenges, which a whole channel plays.

mod guests;
mod hosting;
mod stepping;
