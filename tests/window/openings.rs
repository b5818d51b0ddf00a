//! The Games tab of analysis: the computer's own games, proven lines, and copies of one's own.

use egui::{Key, Modifiers};
use kings_and_valleys::play::Seat;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::STANDARD;

const SKIRMISH: &str = "valleys 1ls/1s1/3/3/1S1/SL1 w - - - 0 white=leader black=leader";

impl Driver {
    pub fn explore_computers_games(&mut self) {
        self.click("Tab: Games");
        self.click("Games: Computer's");
        self.settle();
    }

    /// How many games the rows of the Games tab add up to.
    pub fn explored_games(&self) -> usize {
        let count = |name: String| name.strip_prefix("Played ")?.split(' ').nth(2)?.parse::<usize>().ok();
        self.names().into_iter().filter_map(count).sum()
    }
}

#[test]
fn the_computer_plays_a_start_on_demand_and_its_games_are_kept() {
    let open = |app: &mut Driver| {
        app.analyse(SKIRMISH);
        app.key(Key::L);
        app.explore_computers_games();
    };
    let mut app = Driver::new();
    open(&mut app);
    assert!(app.sees("The computer has not played from here yet."));
    app.click("Let it play 50 games");
    app.settle();
    let games = app.explored_games();
    assert!((10..=50).contains(&games), "{games}");

    let mut app = app.restart();
    open(&mut app);
    assert_eq!(app.explored_games(), games);
    app.click("Played ");
    assert!(app.ply() == 1 && (1..=games).contains(&app.explored_games()));
}

#[test]
fn the_small_board_shows_proven_lines_in_place_of_games() {
    let mut app = Driver::new();
    app.analyse(STANDARD);
    app.click("Tab: Games");
    app.click("Games: Computer's");
    app.expect("Proven: a1-d4, White in 5");
    assert!(!app.sees("Let it play"));
}

#[test]
fn an_annotated_copy_of_a_game_is_not_a_second_game() {
    let mut app = Driver::new();
    app.play_from("kings-valley k1sss/3s1/5/3S1/KSS1S w -", [Seat::Person; 2]);
    app.squares("e1 e4 a5 c3");
    app.click("Analyse");
    app.press(Modifiers::COMMAND, Key::S);
    app.choose(&app.path("plain"));
    app.fill("Comment", "Hasty");
    app.run(Command::SaveAs);
    app.choose(&app.path("annotated"));
    app.click("To the start");
    app.click("Tab: Games");
    app.settle();
    assert_eq!(app.explored_games(), 1);
    app.run(Command::Collection);
    app.expect("2 games");
}
