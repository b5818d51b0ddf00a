//! Exporting pictures, animations, pages and text.

use std::fs;
use std::io::Cursor;

use egui::{Event, PointerButton, pos2};
use kings_and_valleys::ui::Command;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree;

use crate::driver::Driver;

const ANNOTATED: &str = include_str!("../fixtures/game-2-annotated.ron");
const MARKUP: &str = "</text><script>alert(\"&\")</script>";

impl Driver {
    fn export(&mut self, format: &str, name: &str, size: Option<&str>) -> Vec<u8> {
        self.run(Command::Export);
        self.click(format);
        if let Some(size) = size {
            self.fill("Caption", MARKUP);
            self.fill("Its longer side", size);
            self.key(egui::Key::Enter);
        }
        self.click("Save the export");
        self.choose(&self.path(name));
        self.expect(&format!("Saved {name}"));
        fs::read(self.path(name)).unwrap()
    }
}

#[test]
fn a_diagram_is_exported_at_any_size_with_its_caption_as_text() {
    let mut app = Driver::new();
    app.analyse("valleys 1a1/3/S1L b - - - 0 land=3/rrr/3 white=hold:b3");
    let svg = String::from_utf8(app.export("Format: SVG", "board.svg", Some("300"))).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> =
        document.descendants().filter(|it| it.has_tag_name("text")).filter_map(|it| it.text()).collect();
    assert_eq!(texts.concat(), format!("abc123Black to move{MARKUP}"));
    assert!(!svg.contains("<script") && document.descendants().filter(|it| it.has_tag_name("use")).count() >= 5);

    let picture = Pixmap::decode_png(&app.export("Format: PNG", "board.png", Some("400"))).unwrap();
    let share = |is_it: fn(u8, u8, u8) -> bool| {
        picture.pixels().iter().filter(|it| is_it(it.red(), it.green(), it.blue())).count() * 100
            / picture.pixels().len()
    };
    assert_eq!(picture.height(), 400);
    assert!(share(|red, _, blue| blue > red.saturating_add(40)) > 4, "the river");
    assert!(share(|red, green, blue| green > red && green > blue.saturating_add(40)) > 10, "the grass");
}

#[test]
fn a_game_is_exported_as_an_animation_a_page_and_text() {
    let mut app = Driver::new();
    app.analyse(ANNOTATED);
    let gif = app.export("Format: GIF", "game.gif", Some("160"));
    let frames: Vec<_> = gif::Decoder::new(Cursor::new(gif)).unwrap().into_iter().map(Result::unwrap).collect();
    assert!(frames.len() == 3 && frames[1].buffer != frames[2].buffer && frames[2].delay > frames[1].delay);

    let page = String::from_utf8(app.export("Format: Web page", "game.html", None)).unwrap();
    assert!(page.contains("The &lt;b&gt;final&lt;/b&gt; &amp; ") && page.contains("&lt;/script&gt;&lt;img src=x"));
    assert_eq!(
        ["<script", "<img", "<b>", "<figure>", "data-place=\""].map(|tag| page.matches(tag).count()),
        [1, 0, 0, 3, 4]
    );
    assert!(page.contains("Better was a1-c3.") && !page.contains("href=\"http"));

    let text = String::from_utf8(app.export("Format: Text", "game.txt", None)).unwrap();
    assert_eq!(app.copied_by(|app| app.app_mut().shell.requests.run(Command::CopyGame)), text);
    let heading = app.game().heading;
    app.run(Command::Home);
    app.send(Event::Paste(text));
    app.expect("Move 1: a1-c3, King !");
    assert_eq!(app.game().heading, heading);
    app.run(Command::Home);
    app.click("Open a file…");
    app.expect("game.txt");
    app.click("game.txt");
    app.expect("Move 1: a1-c3, King !");
}

/// Clicks the window's corner, which is outside every dialog.
fn click_beside_the_dialog(app: &mut Driver) {
    app.click_at(pos2(5.0, 795.0), PointerButton::Primary);
}

/// Starts an animation that is far too large to be finished before the test is.
fn start_a_long_export(app: &mut Driver) {
    app.analyse("kings-valley sskss/5/5/5/SSKSS w first\na1-a4 e5-e2 a4-a1 e2-e5 b1-b4 d5-d2 b4-b1 d2-d5");
    app.run(Command::Export);
    app.click("Format: GIF");
    app.fill("Its longer side", "9999");
    app.key(egui::Key::Enter);
    app.click("Save the export");
    app.choose(&app.path("long.gif"));
    assert!(app.sees("Exporting…"));
}

#[test]
fn only_cancel_drops_an_export_and_it_says_so() {
    let mut app = Driver::new();
    start_a_long_export(&mut app);
    click_beside_the_dialog(&mut app);
    assert!(app.sees("Exporting…"));

    app.click("Cancel");
    assert!(app.sees("The export was cancelled"));
    app.settle();
    assert!(!app.path("long.gif").exists());
}

#[test]
fn quitting_during_an_export_asks_first() {
    let mut app = Driver::new();
    start_a_long_export(&mut app);
    assert!(!app.closes_after(Driver::ask_to_close));
    assert!(app.sees("Your export is not finished"));
    app.click("Stay");
    assert!(app.sees("Exporting…"));
}

#[test]
fn a_click_beside_a_dialog_keeps_what_was_typed_in_it() {
    let mut app = Driver::new();
    app.analyse(ANNOTATED);
    app.run(Command::Export);
    app.click("Format: SVG");
    app.fill("Caption", "A long caption");
    click_beside_the_dialog(&mut app);
    app.click("Save the export");
    app.fill("File name", app.path("kept.svg").to_str().unwrap());
    click_beside_the_dialog(&mut app);
    app.click("File name");
    app.key(egui::Key::Enter);
    app.expect("Saved kept.svg");
    assert!(fs::read_to_string(app.path("kept.svg")).unwrap().contains("A long caption"));
}
