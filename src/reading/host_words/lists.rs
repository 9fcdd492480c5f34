//! Splits a host's list of choices, or of answers, into its items.

use std::sync::LazyLock;

use regex::Regex;

const COMMAS: [char; 3] = [',', '、', '，'];

/// The items between bars or, if there are no bars, between commas.
pub fn items(list: &str) -> Vec<&str> {
    if list.contains('|') {
        return trimmed(list.split('|'));
    }
    // In `0,50,100` a number is too small to be points, so no comma there marks thousands.
    let with_thousands = items_with_thousands(list);
    if with_thousands.iter().any(|item| item.parse::<u32>().is_ok_and(|number| number < 100)) {
        trimmed(list.split(COMMAS))
    } else {
        with_thousands
    }
}

/// The items between commas, where the comma of points such as `3,900` belongs to its item.
fn items_with_thousands(list: &str) -> Vec<&str> {
    static ITEM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:(?-u:\b)[0-9]{1,2},[0-9]00(?-u:\b)|[^,、，])+")
            .expect("the pattern is valid")
    });
    trimmed(ITEM.find_iter(list).map(|item| item.as_str()))
}

fn trimmed<'a>(items: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    items.map(str::trim).filter(|item| !item.is_empty()).collect()
}
