mod course;
mod dealing;
mod games;
mod ratings;
