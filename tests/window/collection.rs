use std::fs;

use egui::{Key, Modifiers};
use kings_and_valleys::play::Seat;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::STANDARD;

impl Driver {
    fn listed(&self) -> usize {
        self.names().iter().filter(|name| name.starts_with("Open ")).count()
    }
}

#[test]
fn games_that_were_played_saved_or_added_are_found_in_one_list() {
    let mut app = Driver::new();
    for turn in ["e1 b4", "a1 a4"] {
        app.play_from(STANDARD, [Seat::Person; 2]);
        app.squares(turn);
        app.click("Surrender");
        if turn == "a1 a4" {
            app.press(Modifiers::COMMAND, Key::S);
            app.choose(&app.path("kept"));
        }
        app.run(Command::Home);
    }
    app.settle();
    assert!(!app.sees("Continue King's Valley"), "only unfinished work is to be continued");
    fs::create_dir(app.path("club")).unwrap();
    fs::write(app.path("club/final.ron"), include_str!("../fixtures/game-2-annotated.ron")).unwrap();
    fs::write(app.path("club/broken.ron"), "Game(").unwrap();

    app.click("My games");
    app.expect("2 games");
    app.click("Folders…");
    app.click("Add a folder…");
    app.choose(&app.path("club"));
    app.expect("3 games");
    app.click("1 file could not be read");
    assert!(app.sees("broken.ron, line 1"));
    app.key(Key::Escape);
    app.fill("Search", "hasty");
    assert!(app.listed() == 1 && app.sees("Ann – Bo: Black won, King's Valley · 1 move · Club night, 2026-11-03"));
    app.click("Show all");
    for name in ["Any player", "Ann", "Any result", "Won"] {
        app.click(name);
    }
    assert!(app.listed() == 0 && app.sees("0 of 3 games"));
    app.click("Show all");

    app.run(Command::Home);
    app.analyse(STANDARD);
    app.click("Tab: Explorer");
    app.expect("Played a1-a4 in 1 game: 1 won by White");
    app.click("Played e1-b4");
    app.click("Find games with this position");
    app.expect("1 of 3 games, with this position");
    app.click("Delete this game");
    app.click("Delete");
    app.expect("0 of 2 games");
}

#[test]
fn games_of_unknown_or_ambiguous_date_are_called_so_and_are_not_todays() {
    let mut app = Driver::new();
    fs::create_dir(app.path("club")).unwrap();
    fs::write(app.path("club/either.txt"), format!("{STANDARD}\n[Date \"03/04/2019\"]\ne1-b4")).unwrap();
    fs::write(app.path("club/undated.txt"), format!("{STANDARD}\na1-a4")).unwrap();
    app.run(Command::Collection);
    app.click("Folders…");
    app.click("Add a folder…");
    app.choose(&app.path("club"));
    app.expect("2 games");
    assert!(app.sees("1 move, Date unknown"));
    app.click("Any time");
    app.click("Today");
    app.expect("0 of 2 games");
    app.click("Any time");
    app.click("Date ambiguous");
    app.expect("1 of 2 games");
    assert!(app.sees("03/04/2019 (ambiguous)"));
}

#[test]
fn a_comment_on_a_collected_game_is_kept_without_saving() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.click("Surrender");
    app.run(Command::Collection);
    app.expect("1 game");
    app.click("Open White – Black");
    app.expect("open already");

    let mut app = app.restart();
    app.run(Command::Collection);
    app.expect("1 game");
    app.click("Open White – Black");
    app.expect("White wins");
    app.fill("Comment", "Too soon");
    app.run(Command::Back);
    app.fill("Search", "soon");
    app.expect("1 of 1 game");
}
