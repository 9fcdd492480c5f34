use std::io::Cursor;

use image::{ImageFormat, RgbImage, imageops};
use proptest::prelude::*;

use super::*;
use crate::mahjong::hand;
use crate::testing::seeded;

fn drawn(text: &str) -> RgbImage {
    image::load_from_memory(&crate::draw_hand(&hand(text))).unwrap().into_rgb8()
}

fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn our_own_pictures_are_read_back() {
    for text in [
        "123406m789p11567z",
        "19m19p19s1234567z +5z",
        "23m406s11z chi 789p pon 777z +1m",
        "2255788s kan 1111m ankan 9999p",
    ] {
        let sighting = read(&crate::draw_hand(&hand(text))).expect(text);
        assert_eq!((&sighting.hand, sighting.is_count_doubtful), (&hand(text), false));
        // The drawn tile is tinted yellow, which may leave it in doubt.
        assert!(sighting.doubtful.iter().all(|&tile| Some(tile) == hand(text).drawn()), "{text}");
    }
}

#[test]
fn a_screen_gives_the_hand_and_the_dora_panel_but_not_the_river() {
    let mut screen = RgbImage::from_fn(1280, 720, |x, _| image::Rgb([20, 50, 70 + (x / 20) as u8]));
    let mut place = |text, percent: u32, (x, y)| {
        let row = drawn(text);
        let (width, height) = (row.width() * percent / 100, row.height() * percent / 100);
        let row = imageops::resize(&row, width, height, imageops::FilterType::Triangle);
        imageops::replace(&mut screen, &row, x, y);
    };
    place("7s", 60, (10, 20));
    place("19m1p9s123z", 60, (500, 380));
    place("34678m2355p3468s +8s", 100, (150, 590));
    for format in [ImageFormat::Jpeg, ImageFormat::WebP] {
        assert_eq!(read(&saved(&screen, format)).unwrap().text(), "34678m2355p3468s +8s ind=7s");
    }
}

#[test]
fn a_hand_without_its_calls_is_not_sure() {
    let sighting = read(&crate::draw_hand(&hand("2345678p"))).unwrap();
    assert_eq!((sighting.text().as_str(), sighting.is_sure()), ("2345678p", false));
}

#[test]
fn each_bad_file_is_refused_for_its_own_reason() {
    let refusal = |file: &[u8]| read(file).unwrap_err();
    assert_eq!(refusal(b"123m456p"), Illegible::NotAPicture);
    assert_eq!(refusal(&saved(&RgbImage::new(32, 32), ImageFormat::Png)), Illegible::NoHand);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let whole = saved(&drawn("123456789m1122z"), format);
        assert_eq!(refusal(&whole[..whole.len() * 2 / 3]), Illegible::Damaged, "{format:?}");
    }
}

#[test]
fn a_size_past_the_limits_is_refused_from_the_header() {
    for (width, height, refusal) in [
        (5001, 5000, Illegible::TooManyPixels),
        (3, 4_000_000, Illegible::TooManyPixels),
        (LONGEST_SIDE + 1, SHORTEST_SIDE, Illegible::TooManyPixels),
        (SHORTEST_SIDE - 1, 600, Illegible::TooSmall),
        // Within the limits, the missing pixels are noticed.
        (SHORTEST_SIDE, LONGEST_SIDE, Illegible::Damaged),
    ] {
        let mut header = Vec::new();
        let mut writer = png::Encoder::new(&mut header, width, height).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0]).unwrap();
        drop(writer);
        assert_eq!(read(&header).unwrap_err(), refusal, "{width} by {height}");
    }
    for format in [ImageFormat::Jpeg, ImageFormat::WebP] {
        assert_eq!(read(&saved(&RgbImage::new(99, 31), format)).unwrap_err(), Illegible::TooSmall);
    }
}

#[test]
fn a_webp_cannot_hide_a_vast_frame_behind_a_small_canvas() {
    let canvas = b"VP8X\x0a\0\0\0\0\0\0\0\x3f\0\0\x3f\0\0";
    let frame = b"VP8 \x0a\0\0\0\x10\0\0\x9d\x01\x2a\xff\x3f\xff\x3f";
    let animation = [&b"ANMF\x22\0\0\0"[..], &[0; 16], frame].concat();
    for chunk in [&frame[..], &animation] {
        let file = [&b"RIFF\x28\0\0\0WEBP"[..], canvas, chunk].concat();
        assert_eq!(read(&file).unwrap_err(), Illegible::TooManyPixels);
    }
}

#[test]
fn data_after_the_end_of_a_jpeg_changes_nothing() {
    let photo = saved(&drawn("123456789m1122z"), ImageFormat::Jpeg);
    let pixels = decode::decode(&photo).unwrap();
    for trailer in [&photo[..photo.len() / 2], b"\0\0\0\x18ftypisom\xff\xda\x01", &[0xff; 99]] {
        assert!(decode::decode(&[&photo, trailer].concat()).unwrap() == pixels);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn a_mangled_file_is_never_sure_of_another_hand(
        format in prop::sample::select(vec![ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let text = "234m567p23478s99p";
        let mut file = saved(&drawn(text), format);
        for (at, byte) in changes {
            *at.get_mut(&mut file) = byte;
        }
        if let Ok(sighting) = read(&file) {
            prop_assert!(!sighting.is_sure() || sighting.hand == hand(text), "{:?}", sighting);
        }
    }
}
