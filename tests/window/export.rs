use std::fs;
use std::io::Cursor;

use egui::Event;
use kings_and_valleys::ui::Command;
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree;

use crate::driver::Driver;

const ANNOTATED: &str = include_str!("../fixtures/game-2-annotated.ron");
const MARKUP: &str = "</text><script>alert(\"&\")</script>";

impl Driver {
    fn export(&mut self, format: &str, name: &str, size: Option<&str>) -> Vec<u8> {
        self.obey(Command::Export);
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
    assert_eq!(app.copied_by(|app| app.app_mut().shell.run(Command::CopyGame)), text);
    let heading = app.game().heading;
    app.obey(Command::Home);
    app.send(Event::Paste(text));
    app.expect("Move 1: a1-c3, King !");
    assert_eq!(app.game().heading, heading);
    app.obey(Command::Home);
    app.click("Open a file…");
    app.expect("game.txt");
    app.click("game.txt");
    app.expect("Move 1: a1-c3, King !");
}
