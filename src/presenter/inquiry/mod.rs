//! What is said about an inquiry itself: its answer, what that left out, and any doubt about it.

mod answer;
mod changing;
mod comparison;
mod doubts;
mod facts;
mod unplaced;
mod ways_in;
