//! Turns a PNG, JPEG or WebP file into upright, opaque pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use super::{Illegible, MOST_PIXELS};

impl From<ImageError> for Illegible {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::NotAPicture,
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}

pub(super) fn decode(file: &[u8]) -> Result<RgbImage, Illegible> {
    let format = image::guess_format(file)?;
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Illegible::TooManyPixels);
    }
    if format == ImageFormat::Jpeg && is_cut_off(file) {
        return Err(Illegible::Damaged);
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(if picture.has_alpha() { on_white(picture) } else { picture.into_rgb8() })
}

/// Whether a JPEG's last scan has no end. The decoder would paint the rest grey, and say nothing.
fn is_cut_off(jpeg: &[u8]) -> bool {
    let last = |marker: [u8; 2]| jpeg.windows(2).rposition(|bytes| bytes == marker);
    let (start_of_scan, end_of_image) = ([0xff, 0xda], [0xff, 0xd9]);
    last(start_of_scan) > last(end_of_image)
}

/// A diagram may be ink alone, on a clear ground that stands for paper.
fn on_white(picture: DynamicImage) -> RgbImage {
    let picture = picture.into_rgba8();
    let mut opaque = RgbImage::new(picture.width(), picture.height());
    for (pixel, source) in opaque.pixels_mut().zip(picture.pixels()) {
        let [red, green, blue, alpha] = source.0.map(u16::from);
        *pixel = Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8));
    }
    opaque
}
