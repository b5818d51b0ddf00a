//! Looks a message up in the language that is in use, and fills in its arguments.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

/// The text of a message: a `&'static str` if it has no arguments, and otherwise a `String`.
///
/// `tr!(play_again)` and `tr!(moves_left, count = 3)` are the two forms.
/// An argument's value is any [`Argument`](crate::catalogue::Argument).
macro_rules! tr {
    ($id:ident) => {{
        let _ = $crate::catalogue::ids::$id {};
        $crate::catalogue::plain(stringify!($id))
    }};
    ($id:ident, $($name:ident = $value:expr),+ $(,)?) => {{
        let _ = $crate::catalogue::ids::$id { $($name: ()),+ };
        let arguments = vec![$((stringify!($name), $crate::catalogue::Argument::to_value(&$value))),+];
        $crate::catalogue::filled(stringify!($id), arguments)
    }};
}

const ENGLISH: &[&str] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// A catalogue that has been in use is never freed, so that its text can be lent for good.
static IN_USE: LazyLock<RwLock<&'static Language>> =
    LazyLock::new(|| RwLock::new(Box::leak(Box::new(Language::english()))));

/// All the messages of one language.
pub struct Language {
    bundle: FluentBundle<FluentResource>,
    /// The text of each message that has no arguments.
    plain: HashMap<String, String>,
}

impl Language {
    pub fn english() -> Language {
        Language::respelt(|text| Cow::Borrowed(text))
    }

    /// English with each stretch of text spelt another way. The tests make a pseudo-language with it.
    pub fn respelt(respell: fn(&str) -> Cow<'_, str>) -> Language {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language's tag")]);
        // The fonts would show the marks that isolate an argument as boxes.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(respell));
        let mut ids = Vec::new();
        for source in ENGLISH {
            let resource = FluentResource::try_new((*source).to_owned()).expect("the build has checked the syntax");
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    ids.push(message.id.name.to_owned());
                }
            }
            bundle.add_resource(resource).expect("the build has checked that no id is used twice");
        }
        let mut catalogue = Language { bundle, plain: HashMap::new() };
        for id in ids {
            if let Some(text) = catalogue.format(&id, None) {
                catalogue.plain.insert(id, text);
            }
        }
        catalogue
    }

    /// Makes this the language of the whole program.
    pub fn install(self) {
        *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = Box::leak(Box::new(self));
    }

    /// `None` if there is no such message, or it lacks an argument.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn in_use() -> &'static Language {
    *IN_USE.read().unwrap_or_else(PoisonError::into_inner)
}

/// A message of the shipped content, whose id is known only when the program runs.
pub fn content(id: &str) -> Option<&'static str> {
    in_use().plain.get(id).map(String::as_str)
}

/// What `tr!` calls for a message with no arguments.
pub fn plain(id: &str) -> &'static str {
    content(id).expect("the compiler has checked the id")
}

/// What `tr!` calls for a message with arguments.
pub fn filled(id: &str, arguments: Vec<(&str, FluentValue)>) -> String {
    let arguments = FluentArgs::from_iter(arguments);
    in_use().format(id, Some(&arguments)).expect("the compiler has checked the id and the arguments")
}
