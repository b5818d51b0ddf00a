use std::path::Path;

use egui::{Key, Modifiers, PointerButton};
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{Battlefield, Sigil};
use kings_and_valleys::rules::{Diagram, GameId, Side};
use kings_and_valleys::store::{self, Library};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

const PASS: &str = "tests/examples/battlefield.ron";

fn library() -> Driver {
    let mut driver = Driver::new();
    driver.click("Design a battlefield");
    driver
}

fn designer() -> Driver {
    let mut driver = library();
    driver.click("New battlefield");
    driver
}

fn open(driver: &mut Driver, path: impl AsRef<Path>) {
    driver.press(Modifiers::COMMAND, Key::O);
    driver.choose(&std::path::absolute(path).unwrap());
    driver.settle();
}

#[track_caller]
fn design(driver: &Driver) -> Battlefield {
    match driver.app().screen().document() {
        Some(Document::Battlefield(battlefield)) => battlefield,
        _ => panic!("no design is open on {:?}", driver.title()),
    }
}

#[track_caller]
fn board(driver: &Driver) -> String {
    design(driver).diagram.to_string()
}

/// The user's own battlefields, as the disk has them.
fn own(driver: &Driver) -> Vec<Battlefield> {
    Library::load(&driver.app().shell.home).battlefields()[shipped::battlefields().len()..].to_vec()
}

fn own_names(driver: &Driver) -> Vec<String> {
    own(driver).into_iter().map(|battlefield| battlefield.name).collect()
}

#[test]
fn paint_deploy_save_reopen_and_play() {
    let mut driver = designer();
    driver.drag("a5", "c5");
    driver.click("Place two armies");
    let painted = "2aalaa2/2sssss2/9/9/###6/###6/9/9/2SSSSS2/2AALAA2";
    assert_eq!(board(&driver), painted);
    driver.click("Tab: Details");
    driver.fill("Name", "Zoë's \"Gap\"");
    driver.run(Command::SaveAs);
    let path = driver.path("gap.ron");
    driver.choose(&path);

    let mut driver = driver.restart();
    open(&mut driver, &path);
    assert_eq!(driver.title(), "Zoë's \"Gap\"");
    driver.click("Edit this battlefield");
    let before = design(&driver);
    driver.click("Play it");
    driver.click("Start game");
    assert_eq!(driver.position().diagram().to_string(), painted);
    driver.squares("e2 e3");
    driver.wait_until("the computer's reply", |driver| driver.game().record.main_line().count() == 3);
    driver.click("Back");
    assert_eq!(design(&driver), before);
}

#[test]
fn tools_symmetry_and_undo_answer_the_mouse() {
    let mut driver = designer();
    driver.click("Symmetry: Rotated");
    driver.click("Tool: Rectangle");
    driver.click("White archer");
    driver.drag("a1", "b2");
    assert_eq!(board(&driver), "7aa/7aa/9/9/9/9/9/9/AA7/AA7");
    driver.click_at(driver.centre("b2"), PointerButton::Secondary);
    assert_eq!(board(&driver), "7aa/8a/9/9/9/9/9/9/A8/AA7");
    driver.click("Undo");
    driver.click("Undo");
    assert_eq!(design(&driver).diagram, Diagram::new(9, 10));
    driver.click("Redo");
    assert_eq!(design(&driver).diagram.pieces().count(), 8);
}

#[test]
fn the_keyboard_paints_a_rectangle_or_drops_it() {
    let mut driver = designer();
    driver.click("Tool: Rectangle");
    for key in [Key::Num6, Key::B, Key::Space, Key::ArrowRight, Key::Space] {
        driver.key(key);
    }
    let painted = board(&driver);
    assert_eq!(painted, "ll7/9/9/9/9/9/9/9/9/LL7");
    assert!(driver.sees("White has 2 leaders") && driver.sees("a1, white leader, has a problem"));
    driver.click("Play it");
    for key in [Key::B, Key::Space, Key::ArrowUp, Key::Escape] {
        driver.key(key);
    }
    assert_eq!(board(&driver), painted);
}

#[test]
fn edges_move_and_armies_that_do_not_fit_say_why() {
    let mut driver = designer();
    driver.squares("i1");
    (0..5).for_each(|_| driver.click("Remove a column at the left"));
    driver.click("Add a row at the bottom");
    assert_eq!(board(&driver), "4/3#/4/4/4/4/4/4/4/4/3#/4", "the mirror adds a row at the top too");
    driver.click("Symmetry: Left to right");
    assert!(driver.sees("The two halves do not match now"));
    driver.click("Tool: Rectangle");
    driver.drag("a1", "b6");
    driver.click("Place two armies");
    assert!(driver.sees("White's army needs some plain squares in its own half"));
}

#[test]
fn an_unfinished_design_comes_back_after_a_restart() {
    let mut driver = designer();
    driver.drag("d4", "f4");
    let unfinished = design(&driver);
    let mut driver = driver.restart();
    driver.click("Continue");
    assert_eq!(design(&driver), unfinished);
}

#[test]
fn the_balance_report_fills_in_opens_a_game_and_goes_stale() {
    let mut driver = Driver::new();
    let lopsided = Diagram::parse("sss/sss/3/3/S2", GameId::Valleys.pieces()).unwrap();
    let path = driver.path("lopsided.ron");
    store::save(&path, &Document::Battlefield(Battlefield::new("Six to one", lopsided))).unwrap();
    open(&mut driver, &path);
    for name in ["Edit this battlefield", "Tab: Fairness", "Games: 100", "Test it for fairness"] {
        driver.click(name);
    }
    driver.expect("Black has the advantage");
    assert!(driver.sees("Black won: 100%") && !driver.sees("How long games take"), "the rest is folded");
    driver.reach("Show all the figures");
    for figure in ["How long games take", " moves: ", "An enemy steps onto them: ", "would probably be between"] {
        assert!(driver.sees(figure), "{figure} among {:#?}", driver.names());
    }

    driver.control("A win for Black").click_accesskit();
    driver.step();
    let game = driver.game();
    assert!(game.record.position(game.record.end()).diagram().army(Side::White).is_empty());
    driver.click("To the start");
    driver.click("Computer's advice");
    driver.explore_computers_games();
    assert!(driver.explored_games() >= 5, "the report's games are among the openings");
    driver.click("Back");
    assert!(!driver.sees("out of date"));
    driver.click("Tab: Paint");
    driver.squares("c2");
    driver.click("Tab: Fairness");
    assert!(driver.sees("out of date"));
}

#[test]
fn a_balance_report_can_be_stopped() {
    let mut driver = designer();
    for name in ["Place two armies", "Tab: Fairness", "Games: 1000", "Test it for fairness", "Stop"] {
        driver.click(name);
    }
    driver.settle();
    assert!(driver.sees("Test it for fairness"));
}

#[test]
fn editing_a_shipped_battlefield_makes_a_copy_that_can_be_renamed_shared_and_deleted() {
    let mut driver = library();
    driver.click("Edit a copy");
    for square in ["a5", "e5"] {
        driver.squares(square);
        driver.click("Save to library");
        driver.settle();
    }
    assert_eq!(own(&driver), [design(&driver)]);
    driver.click("Back");
    driver.click("Bainbridge Valley copy");
    driver.click("Rename…");
    driver.fill("New name", "bainbridge valley");
    driver.key(Key::Enter);
    assert!(driver.sees("is already used"));
    driver.fill("New name", "Mine");
    driver.click("Rename");
    driver.click("Share…");
    driver.click("Share as: File");
    driver.click("Save it to share");
    let path = driver.path("sent.ron");
    driver.choose(&path);
    assert_eq!(store::open(&path), Ok(Document::Battlefield(own(&driver).remove(0))));
    driver.click("Make a copy");
    assert_eq!(own_names(&driver), ["Mine", "Mine copy"]);
    driver.click("Delete…");
    driver.click("Delete");
    assert_eq!(own_names(&driver), ["Mine"]);
}

#[test]
fn adding_a_file_asks_before_replacing_one_of_the_same_name() {
    let mut driver = Driver::new();
    let Ok(Document::Battlefield(theirs)) = store::open(PASS.as_ref()) else { panic!("not a battlefield") };
    let mine = Battlefield::new(&theirs.name, Diagram::new(2, 2));
    Library::load(&driver.app().shell.home).battlefield_shelf.add(&mine).unwrap();
    open(&mut driver, PASS);
    driver.click("Save to library");
    driver.click("Cancel");
    assert_eq!(own(&driver), [mine]);
    driver.click("Save to library");
    driver.click("Keep both");
    assert_eq!(own_names(&driver), ["Narrow Pass", "Narrow Pass 2"]);
    open(&mut driver, PASS);
    driver.click("Save to library");
    driver.click("Replace");
    assert_eq!(own(&driver)[0], theirs);
}

#[test]
fn a_broken_library_file_is_reported_where_it_is_missed() {
    let driver = Driver::new();
    let folder = driver.app().shell.home.battlefields_folder();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("torn.ron"), "Battlefield(").unwrap();
    std::fs::copy(PASS, folder.join("whole.ron")).unwrap();
    let mut driver = driver.restart();
    assert!(!driver.sees("torn.ron"));
    for way_in in ["Set up Valleys", "Design a battlefield"] {
        driver.click(way_in);
        assert!(driver.sees("torn.ron") && driver.sees(&own_names(&driver)[0]), "{way_in}");
        driver.click("Back");
    }
}

#[test]
fn a_house_is_founded_saved_and_fielded() {
    let mut driver = library();
    driver.click("Library: Houses");
    driver.click("New House");
    driver.fill("Name", "Irvine");
    driver.fill("Banner colour's code", "#123456");
    for name in ["Emblem: Wave", "Emblem colour: gold", "Reaping", "Miracle"] {
        driver.click(name);
    }
    driver.press(Modifiers::COMMAND, Key::Z);
    driver.click("Save to library");
    driver.settle();
    let house = Library::load(&driver.app().shell.home).house_shelf.get("Irvine").cloned().unwrap();
    assert_eq!((house.sigil, house.boons.to_string().as_str()), (Sigil::Wave, "reaping"));
    assert_eq!(house.colours.map(|colour| colour.to_string()), ["#123456", "#e8bd4f"]);
    driver.click("Back");
    driver.click("Play as this House");
    driver.click("Start game");
    assert_eq!(driver.game().houses.unwrap()[Side::White], house);
    assert!(driver.position().to_string().contains(" w reaping miracle "));
}

#[test]
fn a_design_with_no_name_is_played_as_untitled() {
    let mut driver = designer();
    driver.click("Place two armies");
    driver.click("Play it");
    driver.click("Start game");
    assert_eq!(driver.title(), "Valleys · Untitled · Test game");
}
