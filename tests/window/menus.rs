//! The menus reach every screen, and fit the smallest window.

use egui::{Key, Rect, pos2};
use kings_and_valleys::play::Seat;
use kings_and_valleys::ui::{Command, Menu, MenuItem};

use crate::driver::Driver;
use crate::play::STANDARD;

/// The clicks that lead to each screen, and a part of its title.
const SCREENS: &[(&[&str], &str)] = &[
    (&["Menu: Play", "New game of King's Valley"], "King's Valley"),
    (&["Menu: Play", "New game of King's Cross"], "King's Cross"),
    (&["Menu: Play", "New game of Valleys"], "Valleys"),
    (&["Menu: Play", "Valleys campaign"], "Campaign"),
    (&["Menu: Play", "Valleys conquest"], "Conquest"),
    (&["Menu: Play", "King's Cross challenges"], "Challenges"),
    (&["Menu: Play", "Packs"], "Packs"),
    (&["Menu: Play", "Rated game"], "Rated"),
    (&["Menu: Play", "Play with a friend"], "Play with a friend"),
    (&["Menu: Play", "Join a friend's game"], "Join"),
    (&["Menu: Learn", "Menu: Lessons", "Lessons in King's Valley"], "King's Valley"),
    (&["Menu: Learn", "Menu: Lessons", "Lessons in King's Cross"], "King's Cross"),
    (&["Menu: Learn", "Menu: Lessons", "Lessons in Valleys"], "Valleys"),
    (&["Menu: Learn", "Today's puzzle"], "puzzle"),
    (&["Menu: Learn", "Puzzle streak"], "Puzzle streak"),
    (&["Menu: Learn", "Puzzles"], "Puzzle"),
    (&["Menu: Learn", "Puzzles from my mistakes"], "Puzzle"),
    (&["Menu: Learn", "Menu: Analyse a new board", "New board of King's Valley"], "King's Valley · Choose a board"),
    (&["Menu: Learn", "Menu: Analyse a new board", "New board of King's Cross"], "King's Cross · Choose a board"),
    (&["Menu: Learn", "Menu: Analyse a new board", "New board of Valleys"], "Valleys · Choose a board"),
    (&["Menu: File", "Menu: New position", "A position of King's Valley"], "position"),
    (&["Menu: File", "Menu: New position", "A position of King's Cross"], "position"),
    (&["Menu: File", "Menu: New position", "A position of Valleys"], "position"),
    (&["Menu: File", "New battlefield"], "Design"),
    (&["Menu: File", "New House"], "House"),
    (&["Menu: File", "Battlefields and Houses"], "Battlefields"),
    (&["Menu: File", "Surprise battlefield"], "Surprise"),
    (&["Menu: File", "My games"], "My games"),
    (&["Menu: Help", "Rules"], "Rules"),
];

fn small_window() -> Driver {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app
}

#[test]
fn the_menus_lead_from_each_screen_to_the_next() {
    let mut app = small_window();
    let mut wrong = Vec::new();
    for &(clicks, title) in SCREENS {
        for name in clicks {
            app.click(name);
        }
        if !app.title().to_lowercase().contains(&title.to_lowercase()) {
            wrong.push((clicks, app.title()));
        }
    }
    assert_eq!(wrong, []);
    app.menu("Play", "Home");
    assert!(!app.app().offers(Command::Back), "only Home is left");
    app.menu("File", "Settings…");
    assert!(app.sees("Theme: Dark"));
}

#[test]
fn that_walk_takes_every_command_that_opens_a_screen() {
    for command in Command::all().filter(|command| matches!(command, Command::Visit(_))) {
        assert!(SCREENS.iter().any(|(clicks, _)| clicks.last() == Some(&command.label())), "{command:?}");
    }
}

/// Opens a menu and those inside it, and checks that each line lies in the window.
fn check_fit(app: &mut Driver, menu: &Menu) {
    let window = Rect::from_min_max(pos2(0.0, 0.0), pos2(800.0, 600.0));
    let lines = menu.items.iter().filter(|item| !matches!(item, MenuItem::Separator));
    assert!(lines.count() <= 12, "{} is long", menu.name);
    app.click(&format!("Menu: {}", menu.name));
    for item in &menu.items {
        match item {
            MenuItem::Run(command) => assert!(window.contains_rect(app.control(command.label()).rect()), "{command:?}"),
            MenuItem::Inner(inner) => check_fit(app, inner),
            MenuItem::Separator => {}
        }
    }
}

#[test]
fn each_menu_is_short_and_fits_the_smallest_window() {
    let mut app = small_window();
    for menu in Menu::bar() {
        check_fit(&mut app, &menu);
        app.key(Key::Escape);
    }
}

#[test]
fn a_menu_works_by_keyboard() {
    let mut app = small_window();
    app.control("Menu: Play").focus();
    app.step();
    app.key(Key::Enter);
    for _ in 0..20 {
        if !app.control("Valleys campaign").is_focused() {
            app.key(Key::ArrowDown);
        }
    }
    app.key(Key::Enter);
    assert!(app.title().contains("Campaign"), "{}", app.title());
}

#[test]
fn a_game_that_is_left_by_a_menu_can_be_continued() {
    let mut app = small_window();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    app.menu("Play", "Valleys campaign");
    app.run(Command::Back);
    app.expect("Continue King's Valley");
}

#[test]
fn one_setting_shows_or_hides_the_dangers_in_any_game() {
    let mut app = small_window();
    app.play_from(STANDARD, [Seat::Person; 2]);
    app.menu("View", "Show dangers");
    assert!(!app.app().shell.settings.shows_dangers);
    app.menu("File", "Settings…");
    app.click("Show dangers");
    assert!(app.app().shell.settings.shows_dangers);
}

#[test]
fn news_that_takes_the_titles_place_leaves_it_for_screen_readers() {
    let mut app = small_window();
    app.run(Command::Collection);
    app.app_mut().shell.requests.confirm("Some news that is as wide as brief news gets");
    app.step();
    assert!(app.sees("as wide as brief news gets") && app.sees("My games"));
}
