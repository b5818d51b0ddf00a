//! Changing the language: what follows it at once, and what never does.

use std::collections::BTreeSet;

use egui::{FontFamily, FontId};
use kings_and_valleys::catalogue::{self, Language};
use kings_and_valleys::formats::{self, Document, posted};
use kings_and_valleys::ui::Command;

use crate::own_the_language;
use crate::window::Window;

fn language(tag: &str) -> Language {
    Language::of_locale(tag).unwrap()
}

#[test]
fn the_app_follows_the_system_until_settings_choose_another_language() {
    let _turn = own_the_language();
    let mut window = Window::open();
    let has = |window: &Window, name: &str| window.controls().iter().any(|control| control == name);
    window.app().follow_language(language("de"));
    window.run(Command::Settings);
    assert!(window.click("Sprache: 日本語"));
    assert_eq!(window.app().shell.settings.language, Some(language("ja")));
    assert!(window.controls().iter().any(|name| name.starts_with("言語")));
    let english = window.controls().into_iter().find(|name| name.ends_with("English")).unwrap();
    window.click(&english);
    assert!(window.click("Language: Automatic") && has(&window, "Sprache: English"));
}

#[test]
fn the_home_screen_changes_its_language_at_once() {
    let _turn = own_the_language();
    let mut window = Window::open();
    window.app().follow_language(Language::english());
    window.paste(
        r#"Game(version: 1, start: "kings-valley sskss/5/5/5/SSKSS w first", players: (white: Person, black: Person))"#,
    );
    assert!(window.click("Resume"));
    window.paste("e1-b4");
    window.run(Command::Home);
    let mentions = |window: &Window, word: &str| window.controls().iter().any(|name| name.contains(word));
    assert!(mentions(&window, "Unfinished") && mentions(&window, "Hare"), "{:?}", window.controls());
    window.run(Command::Settings);
    window.click("Language: Deutsch");
    window.escape();
    assert!(!mentions(&window, "Unfinished") && !mentions(&window, "Hare"), "{:?}", window.controls());
}

#[test]
fn the_bundled_fonts_have_every_character_of_every_language() {
    let window = {
        let _turn = own_the_language();
        Window::open()
    };
    let sources = Language::all().flat_map(Language::sources);
    let characters: BTreeSet<char> = sources.flat_map(|text| text.chars()).filter(|it| !it.is_ascii()).collect();
    for family in [FontFamily::Proportional, FontFamily::Name("strong".into())] {
        let font = FontId::new(14.0, family);
        let lacks = |&character: &char| !window.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, character));
        let lacking: String = characters.iter().copied().filter(lacks).collect();
        assert_eq!(lacking, "", "run assets/fonts/subset");
        assert!(lacks(&'鬱'), "the system's fonts must play no part here");
    }
}

#[test]
fn files_and_games_as_text_are_the_same_in_every_language() {
    let _turn = own_the_language();
    let files = [
        include_str!("../fixtures/game-2-annotated.ron"),
        include_str!("../fixtures/game-3-abandoned.ron"),
        include_str!("../examples/game.ron"),
        include_str!("../examples/ford.ron"),
        include_str!("../examples/house.ron"),
        include_str!("../examples/pack.ron"),
    ];
    let written_in = |language| {
        catalogue::speak(language);
        files.map(|file| match formats::read(file.as_bytes()).unwrap() {
            Document::Game(game) => posted::as_posted(&game) + &Document::Game(game).to_text(),
            other => other.to_text(),
        })
    };
    let english = written_in(Language::english());
    for language in Language::all() {
        assert_eq!(written_in(language), english, "in {}", language.tag());
    }
}
