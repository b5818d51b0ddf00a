//! The campaign, rated games and challenges, from the home screen and back to it.

use egui::Event;
use kings_and_valleys::engine::kings_cross::challenge::{self, Stars};
use kings_and_valleys::engine::{Engine, Level, Limits, Situation, Stop};
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::{Crown, SavedGame, Seat};
use kings_and_valleys::rules::{Outcome, Side, Turn};
use kings_and_valleys::session::{agenda, surroundings};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;
use crate::play::STANDARD;

const AGAINST_LEVEL_4: [Seat; 2] = [Seat::Person, Seat::Computer(Level::ALL[3])];

/// Enters turns by mouse until the game ends.
fn play_out(app: &mut Driver, choose: impl Fn(&SavedGame) -> Turn) {
    loop {
        app.wait_until("a turn or the end", |app| app.app().offers(Command::TypeTurn) || app.outcome().is_some());
        if app.outcome().is_some() {
            return app.settle();
        }
        app.enter(&choose(&app.game()));
    }
}

fn strong_turn(game: &SavedGame) -> Turn {
    let situation = Situation::at(&game.record, game.played);
    Engine::default().choose(&situation, Level::TOP, &Limits::nodes(20_000), 1, &Stop::default()).unwrap().turn
}

/// The game on show, with dice and an opponent that are the same in every run.
fn reseed(app: &mut Driver, start: SavedGame) {
    assert_eq!((&app.game().mode, app.game().record.start()), (&start.mode, start.record.start()));
    app.run(Command::Back);
    app.send(Event::Paste(Document::Game(SavedGame { seed: 3, ..start }).to_text()));
    app.expect("An unfinished game");
    app.click("Resume");
}

#[test]
fn a_battle_earns_crowns_and_leads_to_the_next() {
    let (mut app, [first, second]) = (Driver::new(), *shipped::battles().first_chunk().unwrap());
    app.click("Campaign");
    assert!(app.sees(first.before()) && !app.sees(first.after()));
    app.click("Start the battle");
    reseed(&mut app, agenda::battle_game(first));
    play_out(&mut app, strong_turn);
    assert!(app.sees("You won") && app.sees("Win without Hint, Undo or Analyse: earned"));
    app.click("Continue the campaign");
    assert!(app.sees(first.after()));
    app.click("Next battle");
    assert!(app.sees(second.before()));
    app.click("Battle 12");
    app.click("Open in the designer");
    assert!(app.sees("Tab: Fairness"));
    let app = app.restart();
    assert!(app.app().shell.progress().crowns_in(first.id()).contains(&Crown::Unaided) && app.sees("of 36 crowns"));
}

#[test]
fn a_rated_game_has_no_help_and_moves_the_rating_once() {
    let mut app = Driver::new();
    app.open_rated();
    app.settle();
    app.click("Play a rated game of Valleys");
    app.enter(&app.position().turns()[0]);
    app.expect("Your turn");
    for command in
        [Command::Undo, Command::Hint, Command::Analyse, Command::Review, Command::PlayFromHere, Command::Rematch]
    {
        assert!(!app.app().offers(command), "{command:?}");
    }
    app.send(Event::Paste(app.position().to_string()));
    app.expect("when that game is over");
    app.click("Surrender");
    app.click("Yes, surrender");
    assert!(app.sees("Your rating went down") && !app.app().offers(Command::Undo));
    app.click("Analyse");
    assert!(!app.app().offers(Command::Undo) && !app.sees("when that game is over"));
    app.click("Back");
    app.click("Play again");
    assert_eq!(app.game().lone_person(), Some(Side::Black));
    app.click("Back");
    assert!(app.sees("0 won, 0 drawn, 1 lost") && app.sees("Graph of your rating in Valleys, from 900"));
}

#[test]
fn two_casual_wins_lead_to_the_next_level() {
    let mut app = Driver::new();
    app.play_from("kings-valley sk1ss/2s2/5/5/SSKSS w -", AGAINST_LEVEL_4);
    app.squares("c1 c3");
    assert!(app.sees("You won") && !app.sees("twice in a row"));
    app.send(Event::Paste(
        Document::Game(SavedGame { seed: 8, seats: app.game().seats, ..SavedGame::new(*app.game().record.start()) })
            .to_text(),
    ));
    app.expect("An unfinished game");
    app.click("Resume");
    app.squares("c1 c3");
    assert!(app.sees("Would you like to play against the Fox"));
    app.click("Play against the Fox");
    assert_eq!(app.game().computer(), Some(Level::ALL[4]));
}

#[test]
fn the_computer_declines_an_early_draw_and_takes_one_when_behind() {
    let mut app = Driver::new();
    app.play_from(STANDARD, AGAINST_LEVEL_4);
    app.click("Offer a draw");
    assert!(app.sees("The Badger does not want a draw") && app.outcome().is_none());
    app.play_from("valleys s4/5/5/5/5/5/SSSSS/AALAA b - - - 0", AGAINST_LEVEL_4);
    app.expect("Your turn");
    app.click("Offer a draw");
    assert_eq!(app.outcome(), Some(Outcome::Agreed));
}

#[test]
fn the_computer_takes_no_draw_when_it_has_only_to_wait() {
    let mut app = Driver::new();
    app.play_from("valleys ssss1/5/5/5/5/5/SSSSS/AALAA b - - - 0 black=outlast:90", AGAINST_LEVEL_4);
    app.expect("Your turn");
    app.click("Offer a draw");
    assert!(app.sees("The Badger does not want a draw") && app.outcome().is_none());
}

#[test]
fn a_computer_that_is_only_far_behind_plays_on() {
    let mut app = Driver::new();
    app.play_from("valleys sssss/5/5/5/5/5/5/5/SSSSS/AALAA b - - - 0", AGAINST_LEVEL_4);
    for turn in ["a2-a3", "b2-b3", "c2-c3"] {
        app.expect("Your turn");
        app.send(Event::Paste(turn.to_owned()));
        app.settle();
    }
    assert!(app.sees("Your turn") && !app.sees("wants to surrender"));
}

#[test]
fn a_hopeless_computer_offers_its_surrender() {
    let mut app = Driver::new();
    app.play_from("valleys s4/5/5/5/5/5/5/5/SSSSS/AALAA b - - - 0", AGAINST_LEVEL_4);
    for turn in ["a2-a3", "b2-b3"] {
        app.expect("Your turn");
        assert!(!app.sees("wants to surrender"));
        app.send(Event::Paste(turn.to_owned()));
        app.settle();
    }
    app.expect("wants to surrender");
    app.click("Accept the surrender");
    assert_eq!(app.outcome(), Some(Outcome::Surrender { winner: Side::White }));
}

#[test]
fn a_challenge_is_failed_by_dawdling_and_passed_by_skill() {
    let (mut app, first) = (Driver::new(), &shipped::challenges()[0]);
    app.click("Challenges");
    assert!(app.sees("With the best moves, your chance is"));
    app.click("Start the challenge");
    reseed(&mut app, agenda::challenge_game(first, None));
    app.expect(&format!("Round 1 of {}", first.rounds));
    play_out(&mut app, |game| game.record.position(game.played).turns()[0]);
    assert!(app.sees("You lost") && app.sees("You had a better move in round") && !app.app().offers(Command::Undo));
    app.click("Show me the better move");
    assert!(app.sees("The better move is shown on the board."));
    app.click("Return to the game");
    app.click("Play again");
    reseed(&mut app, agenda::challenge_game(first, None));
    play_out(&mut app, |game| {
        let left = challenge::standing(&game.record, game.played, first.rounds).rounds_left(first.rounds);
        challenge::best_turn(game.record.position(game.played), left, &Stop::default()).unwrap()
    });
    assert_eq!(app.app().shell.progress().stars_in(first.id.key()), Stars::THREE);
    app.click("Next challenge");
    assert!(app.title().contains(shipped::challenges()[1].name()));
    app.click("Back");
    app.click("Today's challenge");
    assert!(
        matches!(app.game().mode, kings_and_valleys::play::Mode::Challenge(_, day) if day == Some(surroundings::today()))
    );
}
