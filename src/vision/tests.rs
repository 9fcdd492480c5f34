use std::io::Cursor;

use image::{ImageFormat, RgbImage, imageops};
use proptest::prelude::*;

use super::*;
use crate::mahjong::hand;
use crate::testing::screens::{self, Screen};
use crate::testing::seeded;

fn drawn(text: &str) -> RgbImage {
    screens::drawn(&hand(text))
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

const HAND: &str = "34678m2355p3468s +8s";

fn sighted(picture: &RgbImage) -> Sighting {
    read(&saved(picture, ImageFormat::Jpeg)).unwrap()
}

/// Each river in the form that [`Screen::with_river`] takes, and whether it is sure.
fn rivers(sighting: &Sighting) -> Vec<(String, bool)> {
    let mut rivers = Vec::new();
    for SeenPlayer { river, .. } in &sighting.table.as_ref().unwrap().players {
        let mut tiles: Vec<String> = river.tiles.iter().map(Tile::to_string).collect();
        if let Some(at) = river.riichi {
            tiles[at].push('*');
        }
        rivers.push((tiles.join(" "), river.is_sure()));
    }
    rivers
}

#[test]
fn a_table_gives_each_river_in_order_with_its_riichi() {
    let wanted = [
        "1z 9m 1p 7z 2z 9s 1m",
        "4z 1s* 9p 2z 6z 1m 8p",
        "3z 9s 1p 4z 2m 8p 7z",
        "9p 2z 1m 3z 1s 6z 2p* 9s",
    ];
    let mut screen = Screen::of(HAND).with_seat(3).with_indicator("7p").with_calls(2, "7s 7s* 7s");
    for (side, river) in wanted.iter().enumerate() {
        screen = screen.with_river(side, river);
    }
    let sighting = sighted(&screen.0);
    assert_eq!(sighting.text(), format!("{HAND} ind=7p"));
    assert_eq!(rivers(&sighting), wanted.map(|river| (river.to_owned(), true)));
    let table = sighting.table.unwrap();
    assert_eq!(table.seat, Some(crate::mahjong::Wind::West));
    assert_eq!(table.players[2].calls, Called::Read(vec!["pon 777s".parse().unwrap()]));
}

#[test]
fn a_river_that_something_hides_is_not_sure() {
    // One tile of the player's own first row, and then all of their later rows.
    for (x, y, width, height) in [(933, 656, 47, 57), (830, 713, 330, 120)] {
        let Screen(mut screen) = Screen::late_in_a_round(HAND);
        imageops::replace(
            &mut screen,
            &RgbImage::from_pixel(width, height, image::Rgb([90, 30, 40])),
            x,
            y,
        );
        let is_sure: Vec<bool> =
            rivers(&sighted(&screen)).into_iter().map(|river| river.1).collect();
        assert_eq!(is_sure, [false, true, true, true], "{x} {y}");
    }
}

#[test]
fn a_fifth_copy_on_the_table_is_doubted() {
    let mut screen = Screen::of(HAND).with_seat(1);
    for (side, river) in ["1z 5p", "5p 2z", "3z 5p", "4z 6z"].iter().enumerate() {
        screen = screen.with_river(side, river);
    }
    let rivers = rivers(&sighted(&screen.0));
    assert_eq!(rivers.iter().filter(|river| river.0.contains("5p")).count(), 2);
    assert_eq!(rivers.iter().filter(|river| !river.1).count(), 1);
}

#[test]
fn a_hole_in_the_hand_is_sure_only_at_tenhous_table() {
    let whole = "34678m2355p3468s";
    for (Screen(mut screen), is_sure) in
        [(Screen::late_in_a_round(whole), true), (Screen::of(whole), false)]
    {
        let (left, top) = (573 + 6 * 60, 930);
        let moved = imageops::crop_imm(&screen, left, top, 7 * 60 + 18, 119).to_image();
        let felt = RgbImage::from_pixel(60, 119, screen[(556, 931)]);
        imageops::replace(&mut screen, &felt, left.into(), top.into());
        imageops::replace(&mut screen, &moved, (left + 60).into(), top.into());
        let sighting = sighted(&screen);
        assert_eq!((sighting.is_sure(), sighting.hand), (is_sure, hand(whole)));
    }
}

#[test]
fn a_tilted_win_screen_gives_the_winning_tile_and_both_rows_of_indicators() {
    let mut screen = RgbImage::from_pixel(1200, 400, drawn("1m")[(0, 0)]);
    let mut place = |text, percent: u32, (x, y)| {
        let row = drawn(text);
        let (width, height) = (row.width() * percent / 100, row.height() * percent / 100);
        let row = imageops::resize(&row, width, height, imageops::FilterType::Triangle);
        imageops::replace(&mut screen, &row, x, y);
    };
    place("234m678p45s77z ankan 9999s", 100, (20, 60));
    place("6s", 100, (925, 60));
    place("1p8s", 80, (280, 200));
    place("3m2z", 80, (680, 200));
    let sighting = sighted(&tilt::levelled(&screen, 0.1));
    assert_eq!(sighting.text(), "234m678p45s77z ankan 9999s +6s riichi ind=1p8s ura-ind=3m2z");
    assert!(sighting.is_sure());
}

#[test]
fn a_tile_beside_a_hand_of_thirteen_cancels_sure() {
    let Screen(mut screen) = Screen::of("34678m2355p3468s");
    assert!(sighted(&screen).is_sure());
    let tile = imageops::crop_imm(&drawn("7z"), 18, 18, 60, 83).to_image();
    imageops::replace(&mut screen, &imageops::rotate90(&tile), 573 + 13 * 60 + 5, 965);
    assert!(!sighted(&screen).is_sure());
}

#[test]
fn an_unbroken_row_is_read_whatever_its_boxes() {
    let text = "34678m2355p3468s";
    let row = drawn(text);
    let even = |at: u32| Rect { x: 48. + 60. * at as f32, y: 57., width: 58., height: 77. };
    let mut boxes: Vec<Rect> = (0..13).map(even).collect();
    for face in &mut boxes[10..] {
        face.width = 80.;
        face.height = 60.;
    }
    let faces = classify::tiles(&row, &boxes, Side::Own);
    let first = arrange::arrange(&faces, even(0));
    assert!(first.as_ref().is_none_or(|first| first.hand != hand(text)));
    assert_eq!(tidy::reread(&row, &faces, even(0), first).unwrap().hand, hand(text));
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
