//! Gathers boxes into the lines that could hold a hand and its calls.

use super::rect::Rect;

/// Only so many lines are classified, which bounds the work on a picture full of tiles.
const MOST_LINES: usize = 4;
const LONGEST_LINE: usize = 30;
/// A row with so many boxes may be a closed hand, of which some tiles were missed.
const FEWEST_OF_A_CLOSED_HAND: usize = 9;

pub(super) struct Line {
    /// The size and level of the concealed tiles.
    pub tile: Rect,
    /// The boxes from just before the first concealed tile rightwards, smaller ones included.
    pub boxes: Vec<Rect>,
}

/// The lines, those with the largest tiles first. `faces` are in order from left to right.
pub(super) fn lines(faces: &[Rect]) -> Vec<Line> {
    let mut rows: Vec<Vec<Rect>> = Vec::new();
    for &face in faces {
        match rows.iter_mut().find(|row| typical(row).is_beside(face)) {
            Some(row) => row.push(face),
            None => rows.push(vec![face]),
        }
    }
    let mut lines: Vec<Line> = rows.iter().map(|row| line_of(row, faces)).collect();
    lines.retain(|line| line.boxes.len() >= 4);
    lines.sort_by(|a, b| prominence(b).total_cmp(&prominence(a)));
    lines.truncate(MOST_LINES);
    lines
}

/// A diagram may repeat tiles under the hand, so being higher up settles a near tie.
fn prominence(line: &Line) -> f32 {
    line.tile.height - 0.02 * line.tile.y.min(3. * line.tile.height)
}

/// A box of the row's median size and level, at its left end.
fn typical(row: &[Rect]) -> Rect {
    Rect {
        x: row[0].x,
        y: median(row, |face| face.y),
        width: median(row, |face| face.width),
        height: median(row, |face| face.height),
    }
}

fn median(row: &[Rect], measure: fn(&Rect) -> f32) -> f32 {
    let mut values: Vec<f32> = row.iter().map(measure).collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

/// Calls lie flat and so look smaller, and the added tile of a kan lies above the others.
fn is_in_line(face: Rect, tile: Rect) -> bool {
    let drop = (face.y - tile.y) / tile.height;
    face.x >= tile.x - 1.5 * tile.width
        && (-0.8..0.6).contains(&drop)
        && face.width > 0.5 * tile.width
}

fn line_of(row: &[Rect], faces: &[Rect]) -> Line {
    let tile = typical(row);
    let mut boxes: Vec<Rect> =
        faces.iter().copied().filter(|&face| is_in_line(face, tile)).take(LONGEST_LINE).collect();

    // The detector may have missed a tile at either end, or in a gap. The classifier will tell.
    let mut places = Vec::new();
    for neighbour in row {
        places.extend([neighbour.x - tile.width, neighbour.x + tile.width]);
    }
    // If it missed the thirteenth, the place of the fourteenth must still be seen to be empty.
    if let Some(last) = row.last()
        && row.len() >= FEWEST_OF_A_CLOSED_HAND
    {
        places.push(last.x + 2. * tile.width);
    }
    for x in places {
        if boxes.iter().all(|face| (face.x - x).abs() > 0.45 * (face.width + tile.width)) {
            boxes.push(Rect { x, ..tile });
        }
    }
    boxes.sort_by(|a, b| a.x.total_cmp(&b.x));
    Line { tile, boxes }
}
