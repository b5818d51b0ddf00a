//! Boards, counters and puzzles as PDFs.

use kings_and_valleys::rules::GameId;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::packs::EXAMPLE;

/// The width of each page, in whole points.
fn page_widths(pdf: &[u8]) -> Vec<u32> {
    assert!(pdf.starts_with(b"%PDF-"));
    let text = String::from_utf8_lossy(pdf);
    let width = |page: &str| page.split_whitespace().nth(2).unwrap().parse::<f32>().unwrap().round() as u32;
    text.split("/MediaBox").skip(1).map(width).collect()
}

const A4: u32 = 595;
const LETTER: u32 = 612;

#[test]
fn each_game_prints_a_sheet_the_rules_a_board_and_counters_on_either_paper() {
    let mut app = Driver::new();
    for game in GameId::ALL {
        app.run(Command::Home);
        app.analyse_start(game);
        let pages = page_widths(&app.share(&["Share as: Print", "Paper: A4"], &format!("{}.pdf", game.id())));
        assert!(pages.len() >= 4 && pages.iter().all(|&width| width == A4), "{game}: {pages:?}");
    }
    let pages = page_widths(&app.share(&["Share as: Print", "Paper: Letter"], "letter.pdf"));
    assert!(pages.len() >= 4 && pages.iter().all(|&width| width == LETTER), "{pages:?}");
}

#[test]
fn larger_squares_spread_the_board_over_more_pages() {
    let mut app = Driver::new();
    app.receive(EXAMPLE);
    app.press_all(&["Battle 1"]);
    let mut pages = |size: &str, said: &str| {
        app.open_share(&["Share as: Print", "What to print: This board"]);
        app.fill("Size of a square", size);
        app.key(egui::Key::Enter);
        assert!(app.sees(said), "{:#?}", app.names());
        page_widths(&app.save_shared(&format!("{size}.pdf"))).len()
    };
    let small = pages("20", "The board is 100 by 120 mm, and fits on one page.");
    assert!(pages("60", "The board is 300 by 360 mm, and takes 4 pages.") >= small + 3);
}

#[test]
fn puzzles_print_six_to_a_page_with_a_page_of_answers() {
    let mut app = Driver::new();
    app.press_all(&["Packs", "Open the pack King's Valley puzzles"]);
    for (last, pages) in [("6", 2), ("7", 3)] {
        app.open_share(&["Share as: Print", "What to print: The puzzles"]);
        app.fill("Last puzzle", last);
        app.key(egui::Key::Enter);
        assert_eq!(page_widths(&app.save_shared(&format!("{last}.pdf"))).len(), pages);
    }
}
