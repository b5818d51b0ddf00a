//! The languages that come with the app. Each is a folder under `assets/text`.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

struct ShippedLanguage {
    tag: &'static str,
    name: &'static str,
    /// The text of each Fluent file.
    sources: &'static [&'static str],
}

static SHIPPED: &[ShippedLanguage] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// One of the shipped languages. Settings store it by its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub(super) const COUNT: usize = SHIPPED.len();

    /// In the order of their tags.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..Language::COUNT).map(Language)
    }

    pub fn english() -> Language {
        Language::of_locale("en").expect("English is shipped")
    }

    /// The language of a locale, such as `de`, `es-MX` or `ja_JP.UTF-8`, if it is shipped.
    pub fn of_locale(locale: &str) -> Option<Language> {
        let tag = locale.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
        Language::all().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The first of a user's locales whose language is shipped, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let shipped = locales.into_iter().find_map(|locale| Language::of_locale(locale.as_ref()));
        shipped.unwrap_or_else(Language::english)
    }

    pub const fn tag(self) -> &'static str {
        SHIPPED[self.0].tag
    }

    /// Its name for itself, such as Deutsch.
    pub const fn name(self) -> &'static str {
        SHIPPED[self.0].name
    }

    /// The text of each of its Fluent files.
    pub const fn sources(self) -> &'static [&'static str] {
        SHIPPED[self.0].sources
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Language, D::Error> {
        let tag = String::deserialize(from)?;
        let known = Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
        Language::of_locale(&tag).ok_or_else(|| Error::invalid_value(Unexpected::Str(&tag), &known.as_str()))
    }
}
