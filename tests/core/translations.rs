//! Each translation has the messages of the English, with their arguments.

#[path = "../../src/catalogue/references.rs"]
mod references;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use kings_and_valleys::catalogue::Language;
use kings_and_valleys::formats;
use kings_and_valleys::store::Settings;
use references::References;

type Messages = BTreeMap<String, References>;

fn messages(sources: &[&str]) -> Messages {
    let entries = sources.iter().flat_map(|&source| fluent_syntax::parser::parse(source).unwrap().body);
    let message = |entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    };
    entries.filter_map(message).map(|message| (message.id.name.to_owned(), References::of(&message))).collect()
}

/// Some of a message's arguments, with those of the messages that it quotes.
fn arguments(messages: &Messages, id: &str, which: fn(&References) -> &BTreeSet<String>) -> BTreeSet<String> {
    let Some(message) = messages.get(id) else { return BTreeSet::new() };
    let inherited = message.messages.iter().flat_map(|quoted| arguments(messages, quoted, which));
    which(message).iter().cloned().chain(inherited).collect()
}

/// A translation may add messages for its own to quote. It need not choose by an argument, as Japanese has no plurals.
fn faults(english: &Messages, translation: &Messages) -> Vec<String> {
    let mut faults = Vec::new();
    for id in english.keys() {
        if !translation.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let [given, used] = [english, translation].map(|messages| arguments(messages, id, |it| &it.arguments));
        faults.extend(used.difference(&given).map(|name| format!("{id} is given no ${name}")));
        let shown = arguments(english, id, |it| &it.shown);
        faults.extend(shown.difference(&used).map(|name| format!("{id} leaves out ${name}")));
    }
    let quoted: BTreeSet<&String> = translation.values().flat_map(|message| &message.messages).collect();
    let unknown = quoted.iter().filter(|&&id| !translation.contains_key(id));
    faults.extend(unknown.map(|id| format!("{id} is quoted, but missing")));
    let unused = translation.keys().filter(|&id| !english.contains_key(id) && !quoted.contains(id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn every_translation_has_the_ids_and_arguments_of_the_english() {
    let english = messages(Language::english().sources());
    for language in Language::all() {
        assert_eq!(faults(&english, &messages(language.sources())), [""; 0], "in {}", language.tag());
    }
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = messages(&["a = { $n } { b }\nb = { $side ->\n *[white] White\n}\nc = Three\n"]);
    let translation = messages(&["a = { $m } { e }\nb = Weiß\nd = Vier\n"]);
    let expected = ["a is given no $m", "a leaves out $n", "c is missing", "e is quoted, but missing", "d is unused"];
    assert_eq!(faults(&english, &translation), expected);
}

#[test]
fn the_first_shipped_language_among_the_systems_is_used() {
    let names: Vec<&str> = Language::all().map(Language::name).collect();
    assert_eq!(names, ["Deutsch", "English", "Español", "日本語"]);
    for (locales, tag) in [("ja-JP", "ja"), ("fr-FR es-419 de", "es"), ("de_AT.UTF-8", "de"), ("C fr est", "en")] {
        assert_eq!(Language::preferred(locales.split(' ')).tag(), tag);
    }
}

#[test]
fn settings_name_a_language_by_its_tag() {
    let read = |text: &str| formats::parse::<Settings>(text.as_bytes()).map(|settings| settings.language);
    assert_eq!(read("(version: 3, language: \"ja\")").unwrap(), Language::of_locale("ja"));
    assert_eq!(read("(version: 2)").unwrap(), None);
    assert!(read("(version: 3, language: \"xx\")").unwrap_err().to_string().contains("de, en, es, ja"));
}
