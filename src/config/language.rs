//! The languages that `config/locales` provides.

/// Each language's code and Fluent source. English is first.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(usize);

impl Language {
    /// English, the fallback for any message that another language lacks.
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The language of a code such as `ja` or `en-GB`.
    pub fn from_code(code: &str) -> Option<Self> {
        if let Some(language) = Self::from_exact_code(code) {
            return Some(language);
        }
        let (without_region, _) = code.split_once('-')?;
        Self::from_exact_code(without_region)
    }

    fn from_exact_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub const fn index(self) -> usize {
        self.0
    }

    pub const fn code(self) -> &'static str {
        LOCALES[self.0].0
    }

    pub const fn fluent_source(self) -> &'static str {
        LOCALES[self.0].1
    }
}
