//! The review: its summary, the walk through the moments, and all the moves.

use egui::Key;
use kings_and_valleys::engine::{Level, Limits};
use kings_and_valleys::play::Seat;
use kings_and_valleys::ui::Command;

use crate::analysis::MISSED_WIN;
use crate::driver::Driver;

const WIN_IN_ONE: &str = "kings-valley k1sss/3s1/5/3S1/KSS1S w -";
const TWO_VALUES: &str = include_str!("../games/two-values.ron");
const MISSED: &str = "A better move would slide the King into the valley, with a backstop on d4 to stop it there.";

impl Driver {
    /// Reviews the game, and waits for the summary.
    pub fn review(&mut self) {
        self.run(Command::Review);
        self.settle();
        self.expect("ccuracy: ");
    }
}

fn lost_to_the_dragon() -> Driver {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.play_from(WIN_IN_ONE, [Seat::Person, Seat::Computer(Level::TOP)]);
    app.squares("e1 e4");
    app.expect("You lost");
    app.click("Review");
    app.expect("Your accuracy: 0%");
    app
}

#[test]
fn a_loss_is_walked_through_with_the_question_before_its_answer() {
    let mut app = lost_to_the_dragon();
    assert!(app.sees("You made 1 blunder.") && app.sees("One moment decided this game."));
    assert!(!app.sees("arrow to") && !app.sees("backstop") && app.best_lines().is_empty());
    app.click("Go to the first moment");
    assert!(app.sees("Find a better") && app.sees("the mistake went to e4"));
    assert!(!app.square_name("a1").contains("arrow to") && !app.sees("backstop") && !app.sees("lit up"));

    app.squares("e1 d1");
    app.expect(MISSED);
    app.click("Try again");
    app.squares("a1 c3");
    assert!(app.sees("That is the best") && app.sees("and you found the move by yourself."));
    app.click("Back to the review");
    assert!(app.sees("Your accuracy"));
    assert_eq!(app.game().record.places().count(), 3, "the walk adds nothing to the game");
}

#[test]
fn enter_goes_to_the_first_moment() {
    let mut app = lost_to_the_dragon();
    app.key(egui::Key::Enter);
    assert!(app.sees("Find a better"));
}

#[test]
fn a_shown_answer_lights_its_pieces_plays_itself_and_does_not_count_as_found() {
    let mut app = lost_to_the_dragon();
    app.click("Go to the first moment");
    app.click("Show the answer");
    assert!(app.square_name("a1").contains("arrow to c3") && app.sees("where the backstop on d4 stops it."));
    assert!(["a1", "d4"].iter().all(|square| app.square_name(square).contains("lit up")));
    app.click("Show me");
    app.expect("c3, white King");
    app.expect("a1, white King");
    app.squares("a1 c3");
    assert!(app.sees("That was the moment that decided this game.") && !app.sees("by yourself"));
}

#[test]
fn any_turn_that_is_as_good_is_accepted() {
    let mut app = Driver::new();
    app.analyse("valleys 4a/5/5/2L2/A4 w - - - 0 white=escape:b3,d3 black=outlast:2\na1-a2");
    app.review();
    let other = if app.game().reviewed()[0].best.turn.to_string() == "c2-b3" { "c2 d3" } else { "c2 b3" };
    app.click("Go to the first moment");
    app.squares(other);
    app.expect("That is a good move too. The green arrow shows the best move.");
}

#[test]
fn all_the_moves_are_one_click_away_and_stay_open_for_whoever_prefers_them() {
    let mut app = lost_to_the_dragon();
    app.click("See all the moves");
    app.click("Next mistake");
    assert!(app.sees(&format!("Blunder. {MISSED}")) && app.sees("Tab: Choices"));

    let mut app = app.restart();
    app.analyse(MISSED_WIN);
    app.click("Review");
    app.expect("Next mistake");
    app.click("Summary");
    let mut app = app.restart();
    app.click("My games");
    app.expect("1 game");
    app.click("Open King's Valley");
    app.expect("Blunder.");
    app.key(Key::End);
    app.expect("Good move. This move slides the King into the valley");
    app.review();
}

#[test]
fn a_comment_goes_on_the_turn_that_is_discussed() {
    let mut app = lost_to_the_dragon();
    app.click("Go to the first moment");
    app.click("Analyse");
    assert!(app.sees(&format!("Blunder. {MISSED}")));
    app.click("See a better move");
    assert!(app.sees("c3, white King") && app.sees("Keep these moves"));
    app.click("Back to the game");
    app.fill("Comment", "Look first");
    let record = app.game().record;
    assert_eq!(record.comment(record.main_line().nth(1).unwrap()), "Look first");
    app.key(Key::Escape);
    app.click("See a better move");
    app.click("Keep these moves");
    assert_eq!(app.game().record.turn(app.game().viewed).unwrap().to_string(), "a1-c3");
}

#[test]
fn the_board_stays_large_in_a_small_window() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.analyse("valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w unmatched miracle - 0\na2-a3");
    let square = |app: &Driver| app.centre("a1").distance(app.centre("b1"));
    let plain = square(&app);
    app.review();
    assert!(square(&app) >= plain);
    app.click("See all the moves");
    assert!(square(&app) >= plain, "{} of {plain}", square(&app));
}

#[test]
fn the_heading_and_the_choices_say_what_the_review_does() {
    let mut app = Driver::new();
    app.app_mut().shell.engines.fixed_limits = Some(Limits::nodes(500));
    app.analyse(TWO_VALUES);
    app.review();
    app.click("See all the moves");
    app.key(Key::Home);
    for _ in 0..8 {
        app.key(Key::ArrowRight);
    }
    app.click("Tab: Choices");
    app.settle();
    let turn = app.game().reviewed()[8].clone();
    let white = (turn.best.value.expectation() * 100.0).round();
    assert!(app.sees(&format!("Chance to win: White {white}%")), "{white} in {:?}", app.names());
    assert!(
        app.names().iter().any(|name| name.starts_with("Choice 1 of") && name.contains(&turn.best.turn.to_string()))
    );
}

#[test]
fn one_click_starts_to_make_a_race_exact() {
    let mut app = Driver::new();
    app.analyse(include_str!("../games/race-false-blunder.ron"));
    app.review();
    assert!(app.sees("This review may miss a win or a loss that takes many moves."));
    app.app().shell.jobs.set_paused(true);
    app.click("Check every move exactly");
    assert!(app.app().shell.engines.solver.progress().is_some() && app.sees("for an exact review"));
    app.click("Stop solving");
    app.app().shell.jobs.set_paused(false);
    assert!(app.sees("Check every move exactly"));
}

#[test]
fn kings_cross_has_the_same_walk_and_tells_luck_from_skill() {
    let mut app = Driver::new();
    app.analyse("kings-cross 8/1p4p1/2p2p2/3n4/2rKr3/2p2p2/1n4p1/8 p2\nb2-a4 S3");
    app.review();
    assert!(app.sees("Luck: the dice cost you") && app.sees("Skill: better moves would have saved"));
    app.click("Go to the first moment");
    app.click("Show the answer");
    assert!(app.sees("This move traps the King in this round."));
}

#[test]
fn the_coach_lights_the_pieces_and_shows_the_harm_without_playing_the_turn() {
    let mut app = Driver::newcomer();
    app.play_from("valleys a3s/2s2/5/2S2/5/A3S w - - - 0", [Seat::Person, Seat::Computer(Level::LOWEST)]);
    app.enter(&"c3-c4".parse().unwrap());
    app.expect("Are you sure?");
    assert!(app.square_name("c4").contains("lit up"));
    app.click("Show me");
    app.expect("c4, black swordsman");
    app.click("Think again");
    assert!(app.sees("c3, white swordsman") && app.main_line().is_empty());
}
