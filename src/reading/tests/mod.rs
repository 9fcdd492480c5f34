mod commands;
mod sentences;
