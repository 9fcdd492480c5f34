use super::super::{Mark, Misread, Typo, read_size};
use crate::mahjong::{Flag, Wind};

#[test]
fn han_and_fu_read_in_any_order() {
    for (typed, han, fu) in [
        ("3 han 40 fu", 3, Some(40)),
        ("3han40fu", 3, Some(40)),
        ("40 Fu, 3 Han?", 3, Some(40)),
        ("3 han 40", 3, Some(40)),
        ("4/30", 4, Some(30)),
        ("2 110 honba 1", 2, Some(110)),
        ("30符4翻", 4, Some(30)),
        ("４飜３０符 2本場", 4, Some(30)),
        ("5 han", 5, None),
        ("7翻 跳満", 7, None),
        ("mangan", 5, None),
        ("親 三倍満", 11, None),
        ("yakuman", 13, None),
    ] {
        let size = read_size(typed).expect(typed).expect(typed);
        assert_eq!((size.han, size.fu), (han, fu), "{typed}");
    }
    let words = read_size("4 30 dealer tsumo 2 honba").unwrap().unwrap().words;
    assert_eq!(words.flags, [Flag::Tsumo]);
    assert_eq!((words.seat, words.honba), (Some(Wind::East), Some(2)));
}

#[test]
fn a_hand_is_no_size() {
    for typed in
        ["", "riichi", "4", "11", "23 45", "4 30m", "4 30 +4", "1 23 pon 777", "11 123 456"]
    {
        assert_eq!(read_size(typed), None, "{typed}");
    }
}

#[test]
fn a_faulty_size_is_pointed_at() {
    for (typed, typo, text, position) in [
        ("30 fu", Typo::NoHan, "30 fu", 1),
        ("3 han 4 han", Typo::Denied, "4 han", 7),
        ("2 han mangan", Typo::Denied, "mangan", 7),
        ("3 han dealr", Typo::Misspelt("dealer"), "dealr", 7),
    ] {
        let expected = Misread::At(typo, Mark { text: text.into(), position });
        assert_eq!(read_size(typed), Some(Err(expected)), "{typed}");
    }
}
