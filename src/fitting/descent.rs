//! Gradient descent by the Adam rule, over all the rows at once.

/// Lowers a loss from `start`. `add_gradient` adds the loss's gradient at some weights to a list.
pub(super) fn descend(
    start: Vec<f32>,
    steps: usize,
    add_gradient: impl Fn(&[f32], &mut [f32]),
) -> Vec<f32> {
    const RATE: f32 = 0.08;
    let mut weights = start;
    let mut moments = vec![(0., 0.); weights.len()];
    for step in 1..=steps {
        let mut gradient = vec![0.; weights.len()];
        add_gradient(&weights, &mut gradient);
        let rate = RATE * (1. - step as f32 / steps as f32);
        // Both moments start at 0, and these make up for that.
        let mean_reached = 1. - libm::powf(0.9, step as f32);
        let square_reached = 1. - libm::powf(0.99, step as f32);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(&mut moments)
        {
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= rate * (*mean / mean_reached) / ((*square / square_reached).sqrt() + 1e-8);
        }
    }
    weights
}
