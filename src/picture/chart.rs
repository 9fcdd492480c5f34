//! Draws a line graph over time, above a numbered bar for each percentage.

use super::Tint;
use super::atlas::{FAINT, GLYPH_HEIGHT, GOLD};
use super::canvas::{Canvas, label_width};

const WIDTH: usize = 800;
const MARGIN: usize = 26;
/// The x coordinate at which the line and the bars begin, leaving room for their labels.
const LEFT: usize = 116;
const LINE_HEIGHT: usize = 190;
const STROKE: usize = 5;
const BAR_PITCH: usize = 42;
/// The line graph's vertical axis starts and ends on multiples of this step.
const SCALE_STEP: i64 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chart {
    pub line: Vec<i64>,
    /// The labels for the line's first and last points, written in digits and slashes.
    pub ends: [String; 2],
    pub percentages: Vec<u32>,
}

impl Chart {
    pub(super) fn draw(&self) -> Canvas {
        let line_part = if self.line.is_empty() { 0 } else { LINE_HEIGHT + 3 * GLYPH_HEIGHT };
        let mut canvas =
            Canvas::new(WIDTH, 2 * MARGIN + line_part + BAR_PITCH * self.percentages.len());
        self.draw_line(&mut canvas, MARGIN + GLYPH_HEIGHT / 2);
        for (index, &percent) in self.percentages.iter().enumerate() {
            let (y, full) = (MARGIN + line_part + BAR_PITCH * index, WIDTH - LEFT - MARGIN - 100);
            label_ending_at(&mut canvas, (LEFT - 14, y), &(index + 1).to_string());
            canvas.fill((LEFT, y + 2), (full, GLYPH_HEIGHT - 4), FAINT);
            canvas.fill((LEFT, y + 2), (full * percent as usize / 100, GLYPH_HEIGHT - 4), GOLD);
            label_ending_at(&mut canvas, (WIDTH - MARGIN, y), &format!("{percent}%"));
        }
        canvas
    }

    fn draw_line(&self, canvas: &mut Canvas, top: usize) {
        let (Some(least), Some(most)) = (self.line.iter().min(), self.line.iter().max()) else {
            return;
        };
        let (low, high) = (
            least.div_euclid(SCALE_STEP) * SCALE_STEP,
            (most.div_euclid(SCALE_STEP) + 1) * SCALE_STEP,
        );
        let y_of = |value: f64| {
            top + (LINE_HEIGHT as f64 * (high as f64 - value) / (high - low) as f64) as usize
        };
        let width = WIDTH - LEFT - MARGIN;
        for mark in [low, low.midpoint(high), high] {
            canvas.fill((LEFT, y_of(mark as f64)), (width, 2), FAINT);
            label_ending_at(
                canvas,
                (LEFT - 14, y_of(mark as f64) - GLYPH_HEIGHT / 2),
                &mark.to_string(),
            );
        }

        let last = self.line.len() - 1;
        let y_at = |x: usize| {
            let along = (x * last) as f64 / (width - STROKE) as f64;
            let [before, after] =
                [along as usize, along as usize + 1].map(|at| self.line[at.min(last)] as f64);
            y_of(before + (after - before) * along.fract())
        };
        for x in 0..width - STROKE {
            let (from, to) = (y_at(x), y_at(x + 1));
            canvas.fill(
                (LEFT + x, from.min(to) - STROKE / 2),
                (STROKE, from.abs_diff(to) + STROKE),
                GOLD,
            );
        }
        let below = top + LINE_HEIGHT + 10;
        canvas.label((LEFT, below), &self.ends[0], Tint::Dimmed);
        canvas.label(
            (WIDTH - MARGIN - label_width(&self.ends[1]), below),
            &self.ends[1],
            Tint::Dimmed,
        );
    }
}

fn label_ending_at(canvas: &mut Canvas, (right, y): (usize, usize), label: &str) {
    canvas.label((right.saturating_sub(label_width(label)), y), label, Tint::Plain);
}
