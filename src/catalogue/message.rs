//! Looks a message up in the language that is in use, and fills in its arguments.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::language::Language;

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

/// Each language's catalogue is made when it is first used, and never freed, so that its text can be lent for good.
static MADE: [OnceLock<Messages>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];
static IN_USE: LazyLock<RwLock<&'static Messages>> = LazyLock::new(|| RwLock::new(made(Language::english())));

/// All the messages of one language.
struct Messages {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// The text of each message that has no arguments.
    plain: HashMap<String, String>,
}

type Respelling = fn(&str) -> Cow<'_, str>;

/// Makes a language that of the whole program.
pub fn speak(language: Language) {
    install(made(language));
}

/// The language in use. Whatever keeps text from frame to frame keeps this beside it.
pub fn language() -> Language {
    in_use().language
}

/// Like [`speak`], for English with each stretch of text spelt another way. The tests make a pseudo-language with it.
pub fn speak_respelt(respell: Respelling) {
    install(Box::leak(Box::new(Messages::new(Language::english(), Some(respell)))));
}

fn install(messages: &'static Messages) {
    *IN_USE.write().unwrap_or_else(PoisonError::into_inner) = messages;
}

fn made(language: Language) -> &'static Messages {
    MADE[language.0].get_or_init(|| Messages::new(language, None))
}

impl Messages {
    /// A message that a translation lacks stays in English.
    fn new(language: Language, respell: Option<Respelling>) -> Messages {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language's tag")]);
        // The fonts would show the marks that isolate an argument as boxes.
        bundle.set_use_isolating(false);
        bundle.set_transform(respell);
        let mut ids = HashSet::new();
        let translation = if language == Language::english() { &[] } else { language.sources() };
        for source in Language::english().sources().iter().chain(translation) {
            let resource = FluentResource::try_new((*source).to_owned()).expect("the build has checked the syntax");
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    ids.insert(message.id.name.to_owned());
                }
            }
            bundle.add_resource_overriding(resource);
        }
        let mut messages = Messages { language, bundle, plain: HashMap::new() };
        for id in ids {
            if let Some(text) = messages.format(&id, None) {
                messages.plain.insert(id, text);
            }
        }
        messages
    }

    /// `None` if there is no such message, or it lacks an argument.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn in_use() -> &'static Messages {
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
