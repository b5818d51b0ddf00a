//! The Share dialog: pictures, text, files, animations and pages.

use std::fs;
use std::io::Cursor;
use std::time::Instant;

use egui::{Event, Key, PointerButton, pos2};
use kings_and_valleys::formats::{self, Document, shipped};
use kings_and_valleys::record::{NodeId, Record};
use kings_and_valleys::rules::kings_valley::Variant;
use kings_and_valleys::rules::{GameId, Position};
use kings_and_valleys::ui::{Command, MenuScreen};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree;

use crate::driver::Driver;

const ANNOTATED: &str = include_str!("../fixtures/game-2-annotated.ron");
const MARKUP: &str = "</text><script>alert(\"&\")</script>";

impl Driver {
    /// Shares to the file `name`, after clicking some choices in the dialog. Gives the file's content.
    pub fn share(&mut self, choices: &[&str], name: &str) -> Vec<u8> {
        self.open_share(choices);
        self.save_shared(name)
    }

    /// Copies as text, after clicking some choices in the dialog.
    pub fn share_text(&mut self, choices: &[&str]) -> String {
        self.open_share(&[&["Share as: Text"], choices].concat());
        self.copied_by(|app| app.control("Copy the text").click_accesskit())
    }

    pub fn open_share(&mut self, choices: &[&str]) {
        self.run(Command::Share);
        for choice in choices {
            self.click(choice);
        }
    }

    pub fn share_drawing(&mut self, choice: &str, name: &str, size: &str) -> Vec<u8> {
        self.open_share(&[choice]);
        self.fill("Words under the picture", MARKUP);
        self.fill("Size in pixels", size);
        self.key(egui::Key::Enter);
        self.save_shared(name)
    }

    pub fn save_shared(&mut self, name: &str) -> Vec<u8> {
        self.click("Save it to share");
        self.choose(&self.path(name));
        self.wait_until(name, |app| app.path(name).exists() && app.sees(name));
        fs::read(self.path(name)).unwrap()
    }

    fn share_formats(&self) -> Vec<String> {
        self.names().iter().filter_map(|name| name.strip_prefix("Share as: ")).map(str::to_owned).collect()
    }
}

#[test]
fn a_diagram_is_exported_at_any_size_with_its_caption_as_text() {
    let mut app = Driver::new();
    app.analyse("valleys 1a1/3/S1L b - - - 0 land=3/rrr/3 white=hold:b3");
    let svg = String::from_utf8(app.share_drawing("Picture type: SVG", "board.svg", "300")).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> =
        document.descendants().filter(|it| it.has_tag_name("text")).filter_map(|it| it.text()).collect();
    assert_eq!(texts.concat(), format!("abc123Black to move{MARKUP}"));
    assert!(!svg.contains("<script") && document.descendants().filter(|it| it.has_tag_name("use")).count() >= 5);

    let picture = Pixmap::decode_png(&app.share_drawing("Picture type: PNG", "board.png", "400")).unwrap();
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
    let gif = app.share_drawing("Share as: Animation", "game.gif", "160");
    let frames: Vec<_> = gif::Decoder::new(Cursor::new(gif)).unwrap().into_iter().map(Result::unwrap).collect();
    assert!(frames.len() == 3 && frames[1].buffer != frames[2].buffer && frames[2].delay > frames[1].delay);

    let page = String::from_utf8(app.share(&["Share as: Web page"], "game.html")).unwrap();
    assert!(page.contains("The &lt;b&gt;final&lt;/b&gt; &amp; ") && page.contains("&lt;/script&gt;&lt;img src=x"));
    assert_eq!(
        ["<script", "<img", "<b>", "<figure>", "data-place=\""].map(|tag| page.matches(tag).count()),
        [1, 0, 0, 3, 4]
    );
    assert!(page.contains("Better move: a1-c3") && !page.contains("href=\"http"));

    let text = String::from_utf8(app.share(&["Share as: Text"], "game.txt")).unwrap();
    assert_eq!(app.share_text(&[]), text);
    let heading = app.game().heading;
    app.run(Command::Home);
    app.send(Event::Paste(text));
    app.expect("Move 1: a1-c3, King !");
    assert_eq!(app.game().heading, heading);
    app.run(Command::Home);
    app.menu("File", "Open a file…");
    app.expect("game.txt");
    app.click("game.txt");
    app.expect("Move 1: a1-c3, King !");
}

/// Clicks the window's corner, which is outside every dialog.
#[test]
fn an_animation_marks_a_raised_swordsman() {
    let purple_pixels = |customs: &str| {
        let mut app = Driver::new();
        app.analyse(&format!("valleys 2l/3/1s1/1S1 w - - - 0 customs={customs}\nb1-b2"));
        let gif = app.share_drawing("Share as: Animation", "game.gif", "200");
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let last = options.read_info(Cursor::new(gif)).unwrap().into_iter().last().unwrap().unwrap();
        let is_purple = |&&[red, green, blue, alpha]: &&[u8; 4]| alpha > 0 && green < 70 && red > green && blue > 130;
        last.buffer.as_chunks::<4>().0.iter().filter(is_purple).count()
    };
    assert_eq!(purple_pixels("-,-"), 0);
    assert!(purple_pixels("raising,-") > 20);
}

fn click_beside_the_dialog(app: &mut Driver) {
    app.click_at(pos2(5.0, 795.0), PointerButton::Primary);
}

/// Starts an animation that is far too large to be finished before the test is.
fn start_a_long_export(app: &mut Driver) {
    app.analyse("kings-valley sskss/5/5/5/SSKSS w first\na1-a4 e5-e2 a4-a1 e2-e5 b1-b4 d5-d2 b4-b1 d2-d5");
    app.run(Command::Share);
    app.click("Share as: Animation");
    app.fill("Size in pixels", "9999");
    app.key(egui::Key::Enter);
    app.click("Save it to share");
    app.choose(&app.path("long.gif"));
    assert!(app.sees("Making the file…"));
}

#[test]
fn only_cancel_drops_an_export_and_it_says_so() {
    let mut app = Driver::new();
    start_a_long_export(&mut app);
    click_beside_the_dialog(&mut app);
    assert!(app.sees("Making the file…"));

    app.click("Cancel");
    assert!(app.sees("You cancelled, so no file was saved."));
    app.settle();
    assert!(!app.path("long.gif").exists());
}

#[test]
fn quitting_during_an_export_asks_first() {
    let mut app = Driver::new();
    start_a_long_export(&mut app);
    assert!(!app.closes_after(Driver::ask_to_close));
    assert!(app.sees("The file that you are sharing is not ready yet"));
    app.click("Stay");
    assert!(app.sees("Making the file…"));
}

#[test]
fn a_click_beside_a_dialog_keeps_what_was_typed_in_it() {
    let mut app = Driver::new();
    app.analyse(ANNOTATED);
    app.run(Command::Share);
    app.click("Picture type: SVG");
    app.fill("Words under the picture", "A long caption");
    click_beside_the_dialog(&mut app);
    app.click("Save it to share");
    app.fill("File name", app.path("kept.svg").to_str().unwrap());
    click_beside_the_dialog(&mut app);
    app.click("File name");
    app.key(egui::Key::Enter);
    app.expect("Saved kept.svg");
    assert!(fs::read_to_string(app.path("kept.svg")).unwrap().contains("A long caption"));
}

#[test]
fn a_game_is_shared_whole_or_as_its_position() {
    const ONLY_POSITION: &str = "What to share: Only this position";
    let mut app = Driver::new();
    app.analyse(ANNOTATED);
    app.run(Command::Share);
    assert_eq!(app.share_formats(), ["Picture", "Text", "File", "Animation", "Web page", "Print"]);
    app.key(egui::Key::Escape);

    let whole = formats::read(&app.share(&["Share as: File"], "whole.ron")).unwrap();
    assert_eq!(whole, Document::Game(app.game()));
    assert_eq!(app.app().screen().saver().unwrap().source(), None, "Save does not write to a shared copy");

    let file = app.share(&["Share as: File", ONLY_POSITION], "position.ron");
    let Ok(Document::Game(alone)) = formats::read(&file) else { panic!("the file holds no game") };
    assert_eq!((*alone.record.start(), alone.record.places().count()), (app.position(), 1));
    assert_eq!(app.share_text(&[ONLY_POSITION]), app.position().to_string());
}

#[test]
fn each_screen_shares_what_it_shows_in_the_formats_that_suit_it() {
    // A new design has no armies yet, so there is nothing to print.
    let cases: [(MenuScreen, &[&str]); 4] = [
        (MenuScreen::Editor(GameId::KingsValley), &["Picture", "Text", "File", "Print"]),
        (MenuScreen::Designer, &["Picture", "Text", "File"]),
        (MenuScreen::Library, &["Picture", "Text", "File", "Print"]),
        (MenuScreen::House, &["Text", "File"]),
    ];
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    assert!(!app.app().offers(Command::Share), "Home has nothing to share");
    for (screen, expected) in cases {
        app.run(Command::Visit(screen));
        app.menu("File", "Share…");
        assert_eq!(app.share_formats(), expected, "{screen:?}");
        assert!(app.control("Save it to share").rect().bottom() < 600.0, "{screen:?}");
        app.key(egui::Key::Escape);
        let pasted = formats::read(app.share_text(&[]).as_bytes()).unwrap();
        match pasted {
            Document::Game(game) => assert_eq!(*game.record.start(), app.position()),
            whole => assert_eq!(Some(whole), app.app().screen().document()),
        }
    }
}

#[test]
fn a_write_up_has_the_chosen_moves_diagrams_and_review() {
    let mut app = Driver::new();
    app.analyse(include_str!("../games/race-false-blunder.ron"));
    app.review();
    let open = |app: &mut Driver, choices: &[&str]| {
        app.open_share(choices);
        app.fill("First move", "2");
        app.fill("Last move", "3");
        app.key(Key::Tab);
    };
    let page = |app: &mut Driver, choices: &[&str], name| {
        open(app, choices);
        String::from_utf8(app.save_shared(name)).unwrap()
    };
    let marked = page(&mut app, &["Share as: Web page"], "marked.html");
    assert!(marked.contains(">2. c5-e3<") && marked.contains("a5-d2?<") && marked.contains("sure w"));
    assert!(!marked.contains("b1-b4") && !marked.contains("d1-b3") && !marked.contains("class=\"result\""));
    let bare =
        page(&mut app, &["Share as: Web page", "Include the review", "Pictures of the board: Every move"], "bare.html");
    assert!(!bare.contains("sure w") && !bare.contains("d5-e4?"));
    let start = page(&mut app, &["Share as: Web page", "Pictures of the board: Only the start"], "start.html");
    assert_eq!([marked, bare, start].map(|page| page.matches("<figure>").count()), [4, 5, 1]);

    open(&mut app, &["Share as: Animation"]);
    assert_eq!(gif::Decoder::new(Cursor::new(app.save_shared("part.gif"))).unwrap().into_iter().count(), 5);

    open(&mut app, &["Share as: Text"]);
    let text = app.copied_by(|app| app.control("Copy the text").click_accesskit());
    assert!(
        text.contains("2. c5-e3 d5-e4?")
            && text.contains("{This allows a quick loss. This move gives White a sure way to win in 3 moves"),
        "{text}"
    );
    let mut app = Driver::new();
    app.analyse(&text);
    assert_eq!(app.main_line(), "c5-e3 d5-e4 b4-a4 a5-d2");
}

#[test]
fn an_animation_shows_a_turns_mark() {
    let last_frame = |turn: &str| {
        let mut app = Driver::new();
        app.analyse(&format!("kings-valley sskss/5/5/5/SSKSS w first\n{turn}"));
        let gif = app.share_drawing("Share as: Animation", "game.gif", "200");
        gif::Decoder::new(Cursor::new(gif)).unwrap().into_iter().last().unwrap().unwrap().buffer.into_owned()
    };
    assert_ne!(last_frame("a1-a4"), last_frame("a1-a4??"));
}

/// 200 turns, each of which is the first that leaves the game open, from a place in the list that moves on by `stride`.
fn long_game(start: Position, stride: usize) -> Option<Record> {
    let (mut record, mut node) = (Record::new(start), NodeId::ROOT);
    while record.ply(node) < 200 {
        let (position, turns) = (*record.position(node), record.position(node).turns());
        let mut candidates = turns.iter().cycle().skip(record.ply(node) * stride).take(turns.len());
        let turn = candidates.find(|turn| position.play(turn).is_ok_and(|next| next.outcome().is_none()))?;
        node = record.play(node, turn).ok()?;
    }
    Some(record)
}

#[test]
#[ignore = "a benchmark"]
fn on_request_how_long_an_animation_of_200_turns_takes() {
    let starts = [
        Position::start(GameId::Valleys),
        shipped::battlefield("Twin Meres").unwrap().own_start().unwrap(),
        Variant::Labyrinth.start().into(),
    ];
    for start in starts {
        let record = (1..).find_map(|stride| long_game(start, stride)).unwrap();
        let mut app = Driver::new();
        app.analyse(&Document::Game(record.into()).to_text());
        app.key(Key::L);
        let began = Instant::now();
        let gif = app.share(&["Share as: Animation"], "game.gif");
        println!("{:?} for {} bytes, from {start}", began.elapsed(), gif.len());
        assert_eq!(gif::Decoder::new(Cursor::new(&gif)).unwrap().into_iter().count(), 201);
    }
}
