//! A study as a web page and as text, and a battlefield that comes from a friend.

use egui::{Event, MissingGlyphPolicy};
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::Seat;
use kings_and_valleys::rules::Side;
use kings_and_valleys::ui::Command;
use resvg::tiny_skia::Pixmap;

use crate::driver::Driver;

const PACK: &str = include_str!("../fixtures/pack-1.ron");
const FIELD: &str = include_str!("../fixtures/battlefield-3.ron");

fn pasted(text: &str, button: &str) -> Driver {
    let mut app = Driver::new();
    // The test's window has none of the system's fonts.
    app.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    app.send(Event::Paste(text.to_owned()));
    app.expect(button);
    app.settle();
    app
}

#[test]
fn a_study_is_one_web_page_whose_chapters_lead_to_each_other() {
    let mut app = pasted(PACK, "Add to my packs");
    let page = String::from_utf8(app.share(&["Share as: Web page"], "study.html")).unwrap();
    let links = [1, 2, 3, 4, 5, 6].map(|number| page.matches(&format!("href=\"#chapter-{number}\"")).count());
    assert_eq!(links, [2, 3, 3, 3, 2, 0]);
    assert_eq!([" id=\"chapter-", "<g id=\"b"].map(|tag| page.matches(tag).count()), [5, 10]);
    assert!(page.contains("A backstop, for the wrong side.") && page.contains("山田 Zoë"));
    assert!(!page.contains("c1-c3") && !page.contains("href=\"http"));
}

#[test]
fn a_packs_text_stays_text_in_its_web_page() {
    let mut marked_up = PACK.to_owned();
    for text in [
        "Winter league",
        "Zoë",
        "One of each",
        "The narrow ford",
        "Narrow Ford",
        "dusk",
        "Irvine",
        "Walk in",
        "Ann",
        "Watch",
    ] {
        marked_up = marked_up.replace(text, &format!("{text}\\\"></title></script><img src=x>"));
    }
    let page =
        String::from_utf8(pasted(&marked_up, "Add to my packs").share(&["Share as: Web page"], "study.html")).unwrap();
    assert_eq!(["<img", "</script>", "</title>"].map(|tag| page.matches(tag).count()), [0, 1, 1]);
    assert!(page.matches("&lt;img src=x&gt;").count() >= 10);
}

#[test]
fn a_study_is_copied_as_games_that_open_again() {
    let mut app = pasted(PACK, "Add to my packs");
    app.run(Command::Share);
    app.click("Share as: Readable text");
    let text = app.copied_by(|app| app.control("Copy the text").click_accesskit());
    assert!(matches!(formats::read(text.as_bytes()), Ok(Document::Pack(pack)) if pack.items.len() == 5), "{text}");
    assert!(text.replace('\n', " ").contains("Trap the King within"), "a challenge states its task: {text}");
}

#[test]
fn a_friends_battlefield_asks_for_the_players_and_brings_its_houses() {
    let mut app = pasted(&FIELD.replace("customs: true,", "customs: true, side: Black, level: 2,"), "Save to library");
    app.click("Save to library");
    app.wait_until("the House", |app| app.app().shell.library.house_shelf.get("Irvine").is_some());
    app.click("Play");
    app.click("Start game");
    let seats = app.game().seats.unwrap();
    assert_eq!([seats[Side::White], seats[Side::Black]], [Seat::Computer("2".parse().unwrap()), Seat::Person]);
}

#[test]
fn a_battlefields_picture_has_its_name_and_its_aims() {
    let mut app = pasted(include_str!("../examples/ford.ron"), "Save to library");
    app.click("Edit");
    let svg = String::from_utf8(app.share(&["Share as: Picture", "Picture type: SVG"], "field.svg")).unwrap();
    let texts: Vec<&str> = svg.split("<text").skip(1).filter_map(|text| text.split(['>', '<']).nth(1)).collect();
    let words = texts.join(" ");
    assert!(["The Ford", "White wins", "Black wins"].iter().all(|wanted| words.contains(wanted)), "{words}");
}

#[test]
fn a_character_that_no_font_has_spoils_no_picture() {
    let names = "[White \"Ann 🏰\u{ffff}\"] [Black \"王小明\"]";
    let mut app = pasted(&format!("kings-valley sskss/5/5/5/SSKSS w first\n{names}"), "Ann");
    let png = app.share(&[], "board.png");
    assert!(Pixmap::decode_png(&png).is_ok());
}

#[test]
fn playing_a_received_battlefield_adds_its_house_to_the_library() {
    let mut app = pasted(FIELD, "Save to library");
    app.click("Play");
    app.wait_until("the House", |app| app.app().shell.library.house_shelf.get("Irvine").is_some());
    assert!(app.sees("Start game"));
}
