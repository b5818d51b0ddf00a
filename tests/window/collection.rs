//! My games: the list, its order and its filters, the ratings and the record.

use std::fs;
use std::sync::Arc;

use egui::{Key, Modifiers};
use kings_and_valleys::engine::Level;
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{GameResult, Headline, Mode, SavedGame, Seat};
use kings_and_valleys::rules::{BySide, GameId, Side};
use kings_and_valleys::store;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::STANDARD;

impl Driver {
    /// What each row in sight says, from the top.
    fn rows(&self) -> Vec<String> {
        self.names().iter().filter_map(|name| name.strip_prefix("Open ")).map(str::to_owned).collect()
    }

    fn listed(&self) -> usize {
        self.rows().len()
    }

    /// The day of the month of each row.
    fn days(&self) -> String {
        self.rows().iter().filter_map(|row| row.chars().last()).collect()
    }
}

/// A game in which the user played `side` against a level.
fn against(level: usize, side: Side, mode: Mode) -> SavedGame {
    let seats = BySide::from_fn(|seat| if seat == side { Seat::Person } else { Seat::Computer(Level::ALL[level - 1]) });
    SavedGame { seats: Some(seats), mode, ..SavedGame::new(STANDARD.parse().unwrap()) }
}

/// My games, with games of the 1st to the 4th of a month and a play-test of the 5th. Each ended in a surrender.
fn page_with_games() -> Driver {
    let mut app = Driver::new();
    let battle = &shipped::battles()[0];
    let games = [
        (against(2, Side::White, Mode::Casual), Side::Black),
        (against(5, Side::Black, Mode::Rated), Side::White),
        (against(2, Side::Black, Mode::Casual), Side::Black),
        (SavedGame::of_battle(battle, 1), battle.side()),
        (against(8, Side::White, Mode::Trial), Side::Black),
    ];
    for (index, (mut game, loser)) in games.into_iter().enumerate() {
        game.seed = index as u64;
        game.record.set_surrendered(game.played, Some(loser));
        Arc::make_mut(&mut game.heading)[Headline::Date] = format!("2026-11-0{}", index + 1);
        let path = app.path(&format!("home/games/{index}.ron"));
        store::write_atomically(&path, Document::Game(game).to_text().as_bytes()).unwrap();
    }
    app.run(Command::Collection);
    app.expect("4 games");
    app.settle();
    app
}

#[test]
fn results_are_the_players_own_and_opponents_have_their_names() {
    let app = page_with_games();
    let rows = app.rows();
    assert!(rows[0].starts_with("Valleys · Battle · ") && rows[0].contains("You lost"), "{rows:?}");
    let expected = [
        "King's Valley · Standard · The Hare · You played Black · You lost · 0 moves · 2026-11-03",
        "King's Valley · Rated · Standard · The Fox · You played Black · You won · 0 moves · 2026-11-02",
        "King's Valley · Standard · The Hare · You played White · You won · 0 moves · 2026-11-01",
    ];
    assert_eq!(rows[1..], expected);
    assert!(!app.sees("Dragon"), "the play-test is neither listed nor counted");
}

#[test]
fn the_list_sorts_by_mouse_and_by_keyboard() {
    let mut app = page_with_games();
    assert_eq!(app.days(), "4321");
    app.click("Sort by: Date");
    assert_eq!(app.days(), "1234");
    app.click("Sort by: Result");
    assert_eq!(app.days(), "2143");
    app.control("Sort by: Game").focus();
    app.step();
    app.key(Key::Tab);
    app.key(Key::Enter);
    assert!(app.sees("Sort by: Opponent. Now sorted from low to high.") && app.days().ends_with('2'));
    app.key(Key::Enter);
    assert!(app.days().starts_with('2'));
}

#[test]
fn filters_are_folded_away_until_they_are_wanted() {
    let mut app = page_with_games();
    assert!(!app.sees("Any kind of game"));
    for name in ["Filters", "Any kind of game", "Rated", "Hide filters"] {
        app.click(name);
    }
    assert!(app.days() == "2" && app.sees("1 of 4 games") && !app.sees("Any kind of game"));
    app.click("Show all");
    assert_eq!(app.listed(), 4);
}

#[test]
fn a_small_window_has_a_tab_for_the_ratings_and_the_record_which_leads_to_the_games() {
    let mut app = page_with_games();
    app.app_mut().shell.achievements.note(|progress| {
        progress.puzzle_tries.note(GameId::KingsCross, "a puzzle", 900, GameResult::Won);
    });
    app.resize([800.0, 600.0]);
    app.click("Tab: Ratings and results");
    app.expect("King's Valley. Rated games: About 1");
    assert!(
        app.sees("King's Cross. Puzzles: About 1") && app.sees("Valleys. Rated games: None yet. Puzzles: None yet.")
    );
    assert!(app.sees("Total: 2 won, 0 drawn, 2 lost"));
    app.click("The Hare: 1 won, 0 drawn, 1 lost");
    assert!(app.days() == "31" && app.sees("2 of 4 games · Opponent: The Hare"));

    let battle = &shipped::battles()[0];
    let house = &battle.battlefield().houses.as_ref().unwrap()[battle.side()].name;
    app.click("Tab: Ratings and results");
    app.click(&format!("{house}: 0 won, 0 drawn, 1 lost"));
    assert_eq!(app.days(), "4");
}

#[test]
fn of_ten_thousand_games_only_those_in_sight_are_laid_out() {
    let mut app = Driver::new();
    fs::create_dir_all(app.path("home/games")).unwrap();
    for number in 0..10_000 {
        let mut game = against(number % 8 + 1, Side::White, Mode::Casual);
        game.seed = number as u64 + 1;
        game.record.set_surrendered(game.played, Some(Side::ALL[number % 2]));
        fs::write(app.path(&format!("home/games/{number}.ron")), Document::Game(game).to_text()).unwrap();
    }
    app.run(Command::Collection);
    app.expect("10000 games");
    app.click("Sort by: Result");
    assert!(app.listed() < 20 && app.rows().iter().all(|row| row.contains("You won")));
    assert!(app.sees("Total: 5000 won, 0 drawn, 5000 lost"));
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
    assert!(app.sees("broken.ron. The problem is at line 1"));
    app.key(Key::Escape);
    app.fill("Search", "hasty");
    assert!(app.listed() == 1 && app.sees("King's Valley · Club night · Ann – Bo · Black won · 1 move · 2026-11-03"));
    app.click("Show all");
    for name in ["Filters", "Any player", "Ann", "Any result", "Won"] {
        app.click(name);
    }
    assert!(app.listed() == 0 && app.sees("0 of 3 games"));
    app.click("Show all");

    app.run(Command::Home);
    app.analyse(STANDARD);
    app.click("Tab: Games");
    app.expect("Played a1-a4 in 1 game: 1 won by White");
    app.click("Played e1-b4");
    app.click("Find games with this position");
    app.expect("1 of 3 games · With this position");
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
    assert!(app.sees("1 move · No date"));
    app.click("Filters");
    app.click("Any time");
    app.click("Today");
    app.expect("0 of 2 games");
    app.click("Filter: Today");
    app.click("Unclear date");
    app.expect("1 of 2 games");
    assert!(app.sees("03/04/2019 (unclear)"));
}

#[test]
fn a_comment_on_a_collected_game_is_kept_without_saving() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.click("Surrender");
    app.run(Command::Collection);
    app.expect("1 game");
    app.click("Open King's Valley · Standard · White – Black");
    app.expect("Play again");
    let mut other = Driver::beside(&app.path(""));
    other.run(Command::Collection);
    other.expect("1 game");
    other.click("Open King's Valley · Standard · White – Black");
    other.expect("This game is already open");
    drop(other);

    let mut app = app.restart();
    app.run(Command::Collection);
    app.expect("1 game");
    app.click("Open King's Valley · Standard · White – Black");
    app.expect("Black surrendered.");
    app.fill("Comment", "Too soon");
    app.run(Command::Back);
    app.fill("Search", "soon");
    app.expect("1 of 1 game");
}
