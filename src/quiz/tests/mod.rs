mod dealing;
mod games;
mod ratings;
