//! The id of a game on Tenhou: its hour, its rules, its lobby and a code.

use std::sync::LazyLock;

use regex::Regex;

/// Captures the hour, the middle, and the code, which is plain or else scrambled after an `x`.
static FORM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^([0-9]{10})(gm-[0-9a-f]{4}-[0-9a-f]{4,5}-)([0-9a-f]{8}|x[0-9a-f]{12})$")
        .expect("the pattern is valid")
});

/// The numbers that Tenhou's client scrambles a code with. Each game uses two neighbours.
const MASKS: [u16; 34] = [
    22136, 52719, 55146, 42104, 59591, 46934, 9248, 28891, 49597, 52974, 62844, 4015, 18311, 50730,
    43056, 17939, 64838, 38145, 27008, 39128, 35652, 63407, 65535, 23473, 35164, 55230, 27536,
    4386, 64920, 29075, 42617, 17294, 18868, 2081,
];
/// The first hour, as YYYYMMDDHH, in which the choice of masks depends on the hour.
const MASKS_VARY_FROM: u64 = 2_010_041_111;

/// A well-formed id, in the plain form that a download needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct GameId(String);

impl GameId {
    pub fn read(text: &str) -> Option<Self> {
        let (plain, [hour, middle, code]) = FORM.captures(text)?.extract();
        let Some(scrambled) = code.strip_prefix('x') else {
            return Some(Self(plain.to_owned()));
        };
        let code = unscramble(u64::from_str_radix(scrambled, 16).ok()?, hour.parse().ok()?);
        Some(Self(format!("{hour}{middle}{code}")))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Turns the three 16-bit words of a scrambled code into the two of the plain one.
fn unscramble(scrambled: u64, hour: u64) -> String {
    let [first, second, third] = [32, 16, 0].map(|shift| (scrambled >> shift) as u16);
    let index = first_mask(hour);
    let high = first ^ second ^ MASKS[index];
    let low = second ^ third ^ MASKS[index] ^ MASKS[index + 1];
    format!("{high:04x}{low:04x}")
}

/// The index of the first of the two masks for a game of that hour.
const fn first_mask(hour: u64) -> usize {
    if hour < MASKS_VARY_FROM {
        return 0;
    }
    let without_year = hour % 1_000_000;
    let last_digit = hour % 10;
    ((3_000_000 + without_year) % (33 - last_digit)) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scrambled_code_is_made_plain_by_the_masks_of_its_hour() {
        for (hour, code) in [
            ("2010041110", "x0d4c5a176a4d"),
            ("2010041111", "x00855a172337"),
            ("2020010100", "xec625a1762ac"),
            ("2026122919", "x1d275a174a8f"),
            ("2024010820", "x12805a17b04f"),
        ] {
            let id = GameId::read(&format!("{hour}gm-0009-10011-{code}")).unwrap();
            assert_eq!(id.as_str(), format!("{hour}gm-0009-10011-0123abcd"));
        }
        assert_eq!(GameId::read("2020010100gm-0009-0000-x0123abcd"), None);
    }
}
