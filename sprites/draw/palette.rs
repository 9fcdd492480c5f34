//! The few colours that every picture is made of.

pub type Colour = [f32; 3];

pub const FELT: Colour = [24., 74., 62.];
pub const FACE: Colour = [252., 250., 244.];
pub const BACK: Colour = [226., 160., 48.];
pub const INDEX_INK: Colour = [20., 40., 150.];
pub const BLACK: Colour = [0., 0., 0.];

/// The inks of the tile art.
const INKS: [Colour; 6] =
    [BLACK, [0., 0., 55.], [0., 73., 0.], [185., 60., 60.], [215., 30., 30.], INDEX_INK];

/// The number of shades in a ramp between two colours. More would look smoother, but compress
/// worse.
const SHADES: usize = 5;

pub fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    std::array::from_fn(|channel| from[channel] + (to[channel] - from[channel]) * amount)
}

pub fn multiply(colour: Colour, by: Colour) -> Colour {
    std::array::from_fn(|channel| colour[channel] * by[channel] / 255.)
}

/// The untinted colours: felt, then its ramp up to the tile face, then the other ramps.
pub fn base() -> Vec<Colour> {
    let mut ramps = vec![(FELT, FACE), (FELT, BACK)];
    for ink in INKS {
        ramps.push((FACE, ink));
    }
    let mut colours = vec![FELT];
    for (from, to) in ramps {
        for step in 1..=SHADES {
            colours.push(mix(from, to, step as f32 / SHADES as f32));
        }
    }
    colours
}

/// The base colours once for each tint: plain, lit, dimmed, flagged and safe.
pub fn tinted() -> Vec<Colour> {
    let tints: [fn(Colour) -> Colour; 5] = [
        |colour| colour,
        |colour| multiply(colour, [255., 228., 125.]),
        |colour| mix(colour, FELT, 0.5),
        |colour| multiply(colour, [255., 186., 186.]),
        |colour| multiply(colour, [180., 245., 190.]),
    ];
    let mut colours = Vec::new();
    for tint in tints {
        // Felt is never tinted, so that a sprite's corners match the background under every tint.
        colours.push(FELT);
        colours.extend(base().into_iter().skip(1).map(tint));
    }
    colours
}

pub fn nearest(palette: &[Colour], colour: Colour) -> u8 {
    (0..palette.len()).min_by_key(|&index| distance(palette[index], colour)).unwrap_or(0) as u8
}

fn distance(one: Colour, other: Colour) -> u32 {
    (0..3).map(|channel| (one[channel] - other[channel]).powi(2)).sum::<f32>() as u32
}
