//! Turns a PNG, JPEG or WebP file into upright, opaque pixels.
//!
//! A small file can describe a vast picture, so each size is checked before its pixels are decoded.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    Rgb, RgbImage,
};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Illegible, LONGEST_SIDE, MOST_PIXELS, SHORTEST_SIDE, webp};

/// What a decoder may hold besides the pixels, such as a PNG's compressed colour profile.
const MOST_METADATA_BYTES: u64 = 32 << 20;

impl From<ImageError> for Illegible {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::NotAPicture,
            ImageError::Limits(_) => Self::TooManyPixels,
            _ => Self::Damaged,
        }
    }
}

impl From<DecodeErrors> for Illegible {
    fn from(error: DecodeErrors) -> Self {
        match error {
            DecodeErrors::Unsupported(_) => Self::NotAPicture,
            _ => Self::Damaged,
        }
    }
}

pub(super) fn decode(file: &[u8]) -> Result<RgbImage, Illegible> {
    match image::guess_format(file)? {
        ImageFormat::Jpeg => decode_jpeg(file),
        ImageFormat::WebP if webp::largest_lossy_frame(file) > MOST_PIXELS => {
            Err(Illegible::TooManyPixels)
        }
        format => decode_as(format, file),
    }
}

fn decode_as(format: ImageFormat, file: &[u8]) -> Result<RgbImage, Illegible> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_METADATA_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    let orientation = decoder.orientation()?;
    Ok(upright(on_white(DynamicImage::from_decoder(decoder)?), orientation))
}

/// Calls `image`'s own JPEG decoder directly. Through `image`, it would paint the rest of a file
/// that is cut off grey, and say nothing.
fn decode_jpeg(file: &[u8]) -> Result<RgbImage, Illegible> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers()?;
    let header = decoder.info().ok_or(Illegible::Damaged)?;
    check_size(header.width.into(), header.height.into())?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    // Either mode reports an early end. Incremental mode forgives more quirks, but would keep a
    // second copy of a progressive picture.
    if header.sof.is_progressive() {
        decoder.set_options(decoder.options().set_strict_mode(true));
    } else {
        decoder.set_incremental_mode(true);
    }
    let mut picture = RgbImage::new(header.width.into(), header.height.into());
    decoder.decode_into(&mut picture)?;
    drop(decoder);
    Ok(upright(picture, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn check_size(width: u32, height: u32) -> Result<(), Illegible> {
    if width.max(height) > LONGEST_SIDE || u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(Illegible::TooManyPixels);
    }
    if width.min(height) < SHORTEST_SIDE {
        return Err(Illegible::TooSmall);
    }
    Ok(())
}

fn upright(picture: RgbImage, orientation: Orientation) -> RgbImage {
    let mut picture = DynamicImage::from(picture);
    picture.apply_orientation(orientation);
    picture.into_rgb8()
}

/// A diagram may be ink alone, on a clear ground that stands for paper.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    // Converting a pixel at a time saves a third copy of the picture.
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u16::from);
        Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}
