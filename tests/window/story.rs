//! How a battle shows its idea on the board.

use kings_and_valleys::formats::shipped;
use kings_and_valleys::play::SavedGame;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::panel::resume;

/// The enemy's swordsmen are walled in, so they can only pass.
const DRILL: &str = r####"Pack(version: 1, name: "Drill", items: [
    Battle(name: "Targets", side: White, level: 1, teaches: Shooting,
        battlefield: Battlefield(name: "Butts", rows: ["s#s", "###", "...", "...", "A.S"])),
])"####;

fn in_battle(id: &str) -> Driver {
    let mut app = Driver::new();
    resume(&mut app, SavedGame::of_battle(shipped::battle(id).unwrap(), 3));
    app.expect("Your turn");
    app
}

/// Enters a turn, and waits for the enemy's answer.
fn play(app: &mut Driver, turn: &str) {
    let ply = |app: &Driver| app.game().record.ply(app.game().played);
    let next = ply(app) + 2;
    app.enter(&app.position().parse_turn(turn).unwrap());
    app.wait_until("the next turn", |app| ply(app) == next && app.app().offers(Command::TypeTurn));
    app.settle();
}

#[test]
fn the_first_battles_need_no_lesson_and_no_coach() {
    in_battle("arthright-valley").says("A piece moves one square in any direction. Step onto an enemy to slay it");
    let mut app = in_battle("the-orchard-wall");
    // The last thing that was spoken stays among the names, after the title, so only a name's start counts.
    let is_archer_explained = |app: &Driver| app.names().iter().any(|name| name.starts_with("An archer moves one"));
    assert!(app.sees("Win here") && is_archer_explained(&app));
    play(&mut app, "b2-b3");
    assert!(!app.sees("Win here") && !is_archer_explained(&app));
}

#[test]
fn an_idea_is_lit_when_it_can_first_be_used_and_not_once_it_has_been() {
    let mut app = Driver::new();
    app.receive(DRILL);
    app.press_all(&["Battle 1", "Start the battle"]);
    app.expect("Your turn");
    play(&mut app, "a1-b2");
    assert!(!app.sees("lit up"));
    play(&mut app, "b2-b3");
    app.says("Your lit archer has aimed. It can now shoot the lit enemy.");
    assert!(app.square_name("b3").contains("lit up") && !app.square_name("c1").contains("lit up"));
    play(&mut app, "xa5");
    assert!(app.position().parse_turn("xc5").is_ok());
    assert!(!app.sees("lit up") && !app.sees("Your lit archer"));
}
