//! Runs the embedded networks. Each is loaded when it is first needed.

use std::sync::{Arc, LazyLock};

use image::RgbImage;
use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

pub(super) static DETECTOR: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("models/detector.onnx")));
pub(super) static CLASSIFIER: LazyLock<Network> =
    LazyLock::new(|| Network::load(include_bytes!("models/classifier.onnx")));

/// A picture gets one core, so that games and plain solves keep the others.
static ONE_THREAD: LazyLock<Arc<ThreadPool>> =
    LazyLock::new(|| Arc::new(ThreadPool::with_num_threads(1)));

pub(super) struct Network(Model);

impl Network {
    fn load(onnx: &'static [u8]) -> Self {
        // Naming the operators keeps all the others out of the binary.
        let operators = op_registry!(Add, Conv, Flatten, Gemm, Relu, Resize);
        let model = ModelOptions::with_ops(operators).load_static_slice(onnx);
        Self(model.expect("the embedded model is valid"))
    }

    /// Runs the network on pictures of one size, and returns its output in row-major order.
    pub fn run<const DIMENSIONS: usize>(&self, pictures: &[RgbImage]) -> Vec<f32> {
        let Some((width, height)) = pictures.first().map(RgbImage::dimensions) else {
            return Vec::new();
        };
        let shape = [pictures.len(), 3, height as usize, width as usize];
        let mut planes = Vec::with_capacity(shape.iter().product());
        for picture in pictures {
            for channel in 0..3 {
                planes.extend(picture.pixels().map(|pixel| f32::from(pixel[channel]) / 255. - 0.5));
            }
        }
        let input = Value::from_shape(shape, planes).expect("the pictures are of one size");
        let options = RunOptions::default().with_thread_pool(Some(Arc::clone(&ONE_THREAD)));
        let output = self.0.run_one(input.into(), Some(options)).expect("the input fits the model");
        output.into_shape_vec::<f32, DIMENSIONS>().expect("the output has this many dimensions").1
    }
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1. / (1. + (-logit).exp())
}
