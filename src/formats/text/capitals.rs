//! Lets the names of fields and choices be typed in any capitals.

use super::tokens::RonToken;

/// The right spellings of the names that a text has been found to spell otherwise.
pub struct Spellings {
    fields: Vec<&'static str>,
    values: Vec<&'static str>,
}

impl Default for Spellings {
    fn default() -> Spellings {
        Spellings { fields: Vec::new(), values: vec!["true", "false", "Some", "None"] }
    }
}

impl Spellings {
    /// A token as it should be spelt. Its length stays the same.
    pub fn respelt<'a>(&self, mut token: RonToken<'a>, is_field: bool) -> RonToken<'a> {
        let names = if is_field { &self.fields } else { &self.values };
        if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(token.text)) {
            token.text = name;
        }
        token
    }

    /// Learns a spelling from an error that is only about capitals. Says whether there was one to learn.
    pub fn learn(&mut self, error: &ron::Error) -> bool {
        let (names, expected, found) = match error {
            ron::Error::NoSuchStructField { expected, found, .. } => (&mut self.fields, expected.to_vec(), found),
            ron::Error::NoSuchEnumVariant { expected, found, .. } => (&mut self.values, expected.to_vec(), found),
            ron::Error::ExpectedDifferentStructName { expected, found } => (&mut self.values, vec![*expected], found),
            _ => return false,
        };
        let is_it = |name: &&str| name.eq_ignore_ascii_case(found);
        let Some(name) = expected.into_iter().find(is_it) else { return false };
        let is_new = !names.iter().any(is_it);
        names.push(name);
        is_new
    }
}
