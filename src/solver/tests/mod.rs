mod advice;
mod chances;
mod cores;
mod efficiency;
mod readings;
mod reference;
mod scores;
mod views;
