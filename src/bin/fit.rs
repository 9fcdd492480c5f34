//! Fits the figures in `config/` to rows on standard input, or measures them.
//! See docs/advice.md and docs/defence.md.

use std::io::{self, Write};

use machi::solver::fitting;

type Task = fn(&str) -> String;

const TASKS: [(&str, Task); 6] = [
    ("rates", fitting::rates),
    ("habits", fitting::habits),
    ("win-rates", fitting::win_rates),
    ("agreement", fitting::agreement),
    ("danger", fitting::danger),
    ("calibration", fitting::calibration),
];

fn main() -> io::Result<()> {
    let asked = std::env::args().nth(1).unwrap_or_default();
    let Some((_, task)) = TASKS.iter().find(|(name, _)| *name == asked) else {
        let names = TASKS.map(|(name, _)| name).join(" | ");
        return Err(io::Error::other(format!("usage: fit {names} < ROWS")));
    };
    io::stdout().write_all(task(&io::read_to_string(io::stdin())?).as_bytes())
}
