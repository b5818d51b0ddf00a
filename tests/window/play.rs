use egui::{Event, Key, Modifiers, PointerButton};
use kings_and_valleys::engine::{Engine, Level, Limits, Situation, Stop};
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::{SavedGame, Seat};
use kings_and_valleys::rules::{BySide, Outcome, Side, Verdict};
use kings_and_valleys::session::table::TableStatus;

use crate::driver::Driver;

impl Driver {
    /// Plays on from a position, by way of a pasted game.
    pub fn play_from(&mut self, position: &str, seats: [Seat; 2]) {
        let seats = Some(BySide::new(seats[0], seats[1]));
        let game = SavedGame { seats, seed: 7, ..SavedGame::new(position.parse().unwrap()) };
        self.send(Event::Paste(Document::Game(game).to_text()));
        self.expect("An unfinished game");
        self.click("Resume");
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let game = self.game();
        game.record.outcome(game.viewed)
    }

    pub fn main_line(&self) -> String {
        let record = self.game().record;
        record.main_line().filter_map(|node| Some(record.turn(node)?.to_string())).collect::<Vec<_>>().join(" ")
    }

    pub fn await_turn(&mut self) {
        // What was last spoken may still say "Your turn", so the table is asked too.
        let is_own = |driver: &Driver| matches!(driver.app().screen().table().unwrap().status(), TableStatus::Own(_));
        self.wait_until("a person's turn or the end", |driver| {
            (is_own(driver) && driver.sees("Your turn")) || driver.outcome().is_some()
        });
    }

    /// Enters the engine's choice by mouse at each of the person's turns, to the end of the game.
    pub fn play_out(&mut self) -> Outcome {
        let mut engine = Engine::default();
        loop {
            self.await_turn();
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            let game = self.game();
            let situation = Situation::at(&game.record, game.viewed);
            let turn = engine.choose(&situation, Level::TOP, &Limits::nodes(4000), 1, &Stop::default()).unwrap().turn;
            self.enter(&turn);
            let record = self.game().record;
            let played = record.main_line().nth(game.record.ply(game.viewed) + 1).and_then(|node| record.turn(node));
            assert_eq!(played, Some(turn));
        }
    }
}

const PEOPLE: [Seat; 2] = [Seat::Person; 2];
pub const NOVICE: Seat = Seat::Computer(Level::LOWEST);
pub const STANDARD: &str = "kings-valley sskss/5/5/5/SSKSS w first";
const CROSS: &str = "kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1";

#[test]
fn a_game_of_kings_valley_is_one_click_away_and_ends_with_its_reason() {
    let mut app = Driver::new();
    app.click("Play King's Valley");
    let outcome = app.play_out();
    assert_eq!(outcome.verdict(), Verdict::Win(Side::White));
    assert!(app.sees("Your King stopped in the valley."));
    app.click("Play again");
    assert_eq!(app.game().seats.unwrap()[Side::Black], Seat::Person);
    app.await_turn();
    assert_eq!(app.game().record.ply(app.game().viewed), 1);
    app.click("Back");
    app.click("My games");
    app.settle();
    let kept = app.names().iter().filter(|name| name.starts_with("Open ")).count();
    assert_eq!(kept, 1, "a rematch in which the person never moved is not kept");
}

#[test]
fn a_game_of_kings_cross_is_scored_and_kept_as_a_best() {
    let mut app = Driver::new();
    app.play_from(CROSS, [Seat::Person, Seat::Computer(Level::ALL[4])]);
    app.expect("For a good score");
    assert_eq!(app.play_out(), Outcome::KingTrapped);
    app.expect("This is your best game so far.");
    let mut app = app.restart();
    app.click("Set up King's Cross");
    assert!(app.sees("Your best games") && app.sees("the Fox"));
}

#[test]
fn a_game_of_valleys_is_set_up_and_played_to_its_end() {
    let mut app = Driver::new();
    app.click("Set up Valleys");
    app.click("Strength: The Mouse");
    app.click("White's House: Reaper");
    app.reach("Who starts: Black");
    app.click("Start game");
    assert!(app.game().record.start().to_string().ends_with("b reaping miracle - 0"));
    assert_eq!(app.game().seats, Some(BySide::new(Seat::Person, NOVICE)));
    let outcome = app.play_out();
    assert_eq!(outcome.verdict(), Verdict::Win(Side::White));
    assert!(app.sees("You slew every enemy piece.") || app.sees("The Mouse surrendered."));
}

#[test]
fn the_set_up_offers_variants_and_warns_of_the_forced_win() {
    let mut app = Driver::new();
    app.click("Set up King's Valley");
    assert!(app.sees("White can always win"));
    app.click("Labyrinth, Kings swapped");
    app.click("Opponent: Friend");
    app.click("Your friend plays: Beside me");
    app.click("Start game");
    assert_eq!(app.position().to_string(), "kings-valley sssKsss/7/1#3#1/7/1#3#1/7/SSSkSSS w first");
    assert!(app.sees("White to move") && app.sees("b3, pillar"));
}

#[test]
fn two_computers_play_by_themselves() {
    let mut app = Driver::new();
    app.play_from(STANDARD, [Seat::Computer(Level::ALL[2]), NOVICE]);
    app.wait_until("the end", |app| app.outcome().is_some());
    assert!(app.sees("Play again"));
}

#[test]
fn pieces_are_dragged_and_illegal_tries_say_why() {
    let mut app = Driver::new();
    app.play_from(STANDARD, PEOPLE);
    app.squares("c1");
    assert!(app.sees("The King cannot make the first move of the game."));
    app.squares("a1");
    assert!(app.sees("a4, empty, destination") && !app.sees("a2, empty, destination"));
    app.squares("a2");
    assert!(app.sees("A piece must slide as far as it can. This one would stop on a4."));
    app.drag("e1", "b4");
    assert_eq!(app.main_line(), "e1-b4");
    assert!(app.sees("White moved the soldier from e1 to b4."));
}

#[test]
fn undo_returns_to_the_persons_turn_and_does_not_roll_again() {
    let mut app = Driver::new();
    app.play_from(CROSS, [Seat::Person, NOVICE]);
    app.await_turn();
    let (before, turn) = (app.position(), app.position().turns()[0]);
    app.enter(&turn);
    app.await_turn();
    let (after, line) = (app.position(), app.main_line());
    app.click("Undo");
    assert_eq!(app.position(), before);
    app.click("Redo");
    assert_eq!(app.position(), after);
    app.press(Modifiers::COMMAND, Key::Z);
    app.enter(&turn);
    app.await_turn();
    assert_eq!((app.position(), app.main_line()), (after, line));
    assert!(app.game().assisted);
}

#[test]
fn undo_while_the_computer_thinks_drops_its_answer() {
    let mut app = Driver::new();
    app.play_from("valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA w - - - 0", [Seat::Person, Seat::Computer(Level::TOP)]);
    app.squares("c2");
    // In one go, so that no answer can come between the move and its undoing.
    let pos = app.centre("c3");
    app.harness.drag_at(pos);
    app.harness.drop_at(pos);
    app.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    app.settle();
    assert_eq!(app.main_line(), "c2-c3");
    assert!(app.sees("Your turn") && app.sees("c2, white swordsman"));
}

#[test]
fn a_valleys_turn_can_slay_decline_or_be_taken_back() {
    let mut app = Driver::new();
    app.play_from("valleys 3s/4/Ss2/2S1 w - - - 0", PEOPLE);
    app.squares("c1 c2");
    assert!(app.sees("b2, black swordsman, can be slain by a flank"));
    app.click_at(app.centre("d4"), PointerButton::Secondary);
    assert!(app.sees("c1, white swordsman") && app.main_line().is_empty());
    app.squares("c1 c2");
    app.click("End turn");
    app.squares("d4 d3 b2");
    assert_eq!(app.main_line(), "c1-c2 d4-d3", "a stray click must not forfeit the move");
    app.click("Slay without moving");
    assert_eq!(app.main_line(), "c1-c2 d4-d3 xb2");
}

#[test]
fn a_spent_miracle_shows_on_the_players_card() {
    let mut app = Driver::new();
    app.play_from("valleys l/1/A w - miracle - 0", PEOPLE);
    app.squares("a3");
    app.key(Key::Enter);
    assert!(app.sees("Miracle (used)") && app.sees("a3, black leader, in danger"));
}

#[test]
fn a_side_with_no_turn_passes_by_itself() {
    let mut app = Driver::new();
    app.play_from("valleys S#s1 w - - - 0", PEOPLE);
    app.expect("Black to move");
    assert_eq!(app.main_line(), "pass");
}

#[test]
fn hint_and_surrender_work_and_surrender_can_be_undone() {
    let mut app = Driver::new();
    app.play_from("kings-valley s1kss/3s1/5/5/KSSSS w -", [Seat::Person, NOVICE]);
    app.click("Hint");
    app.expect("Try the move in green.");
    assert!(app.sees("arrow to c3"));
    app.click("Surrender");
    assert!(app.sees("You lost") && app.sees("You surrendered."));
    app.click("Undo");
    app.squares("a1 c3");
    assert!(app.sees("You won"));
}

#[test]
fn the_coach_warns_before_a_losing_turn() {
    let mut app = Driver::new();
    app.menu("File", "Settings…");
    app.click("Let the coach");
    app.click("Close");
    app.play_from("kings-valley kssss/5/5/3S1/SSK1S w -", PEOPLE);
    app.squares("a1 a4");
    app.expect("Black's King can then slide into the valley");
    assert!(app.main_line().is_empty());
    app.click("Think again");
    assert!(app.sees("a1, white soldier"));
    app.squares("a1 a4");
    app.expect("Are you sure?");
    app.click("Play it anyway");
    assert_eq!(app.main_line(), "a1-a4");
}

#[test]
fn a_game_is_played_from_the_keyboard_alone() {
    let mut app = Driver::new();
    app.play_from(STANDARD, PEOPLE);
    for key in [Key::B, Key::Space, Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::Space] {
        app.key(key);
    }
    assert_eq!(app.main_line(), "a1-a4");
    app.key(Key::T);
    for typed in ["e5-e4", "E5 - A1"] {
        app.press(Modifiers::COMMAND, Key::A);
        app.send(Event::Text(typed.to_owned()));
        app.key(Key::Enter);
        assert_eq!(app.sees("A piece must slide as far as it can"), typed == "e5-e4");
    }
    assert_eq!(app.main_line(), "a1-a4 e5-a1");
    let played = app.position();
    app.send(Event::Text("b1".to_owned()));
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.position(), played, "with text in the field, Undo is the field's");
    app.press(Modifiers::COMMAND, Key::A);
    app.key(Key::Backspace);
    app.press(Modifiers::COMMAND, Key::Z);
    assert_ne!(app.position(), played);
}

#[test]
fn move_now_has_the_computer_play_its_best_so_far() {
    let mut app = Driver::new();
    // The top level uses all the time that it is given, so only the key can end its thinking.
    app.app_mut().shell.engines.longest_thought = std::time::Duration::from_secs(3600);
    app.play_from("valleys aalaa/sssss/5/5/5/5/5/5/SSSSS/AALAA b - - - 0", [Seat::Person, Seat::Computer(Level::TOP)]);
    assert!(app.sees("The Dragon is thinking"));
    app.key(Key::M);
    app.await_turn();
    assert_eq!(app.game().record.ply(app.game().viewed), 1);
}

#[test]
fn back_from_analysis_or_review_is_the_game() {
    let mut app = Driver::new();
    app.play_from(STANDARD, PEOPLE);
    app.squares("e1 b4");
    for key in [Key::A, Key::R] {
        app.key(key);
        assert!(app.title().ends_with("Analysis"));
        if key == Key::R {
            app.click("See all the moves");
        }
        app.squares("e5 b2");
        app.click("Back");
        assert!(app.sees("Black to move") && app.sees("The real game is at this point."));
    }
    app.click("Back");
    assert!(app.sees("Play Valleys"));
}

#[test]
fn each_game_keeps_its_own_choices() {
    let mut app = Driver::new();
    for name in ["Set up Valleys", "Eagle Pass", "Strength: The Fox", "White's House: Reaper", "Back"] {
        app.click(name);
    }
    for name in ["Set up King's Cross", "Corners", "Partner: Friend", "Your friend plays: Beside me", "Start game"] {
        app.click(name);
    }
    let mut app = app.restart();
    let mut quick = |card: &str| {
        app.click(card);
        let (game, title) = (app.game(), app.title());
        app.click("Back");
        (title, game.record.start().to_string(), game.seats.unwrap()[Side::Black])
    };
    let (title, start, seat) = quick("Play Valleys");
    assert_eq!((title.as_str(), seat), ("Valleys · Eagle Pass", Seat::Computer(Level::ALL[4])));
    assert!(start.contains(" w reaping miracle "));
    assert_eq!(quick("Play King's Valley").2, Seat::Computer(Level::ALL[1]));
    let (_, start, seat) = quick("Play King's Cross");
    assert!(start.starts_with("kings-cross rp4pn/") && seat == Seat::Person);
}

#[test]
fn any_way_of_trying_out_a_game_in_play_marks_it_as_assisted() {
    let by_editor = |app: &mut Driver| {
        app.press(Modifiers::COMMAND, Key::E);
        app.click("Analyse");
        app.click("Back");
    };
    let by_pasting = |app: &mut Driver| app.analyse(&app.position().to_string());
    for way in [by_editor, by_pasting] {
        let mut app = Driver::new();
        app.play_from(CROSS, [Seat::Person, NOVICE]);
        app.await_turn();
        assert!(!app.game().assisted);
        way(&mut app);
        app.click("Back");
        assert!(app.game().assisted);
    }
}

#[test]
fn a_win_in_five_moves_is_five_moves_on_every_screen() {
    let mut app = Driver::new();
    app.open_text("annotated.ron", include_str!("../games/annotated.ron"));
    assert!(app.sees("Unfinished · 4 moves"));
    app.click("Analyse it");
    app.expect("You can win in 1 move");
    app.click("Resume");
    app.squares("b2 c3");
    assert!(app.sees("Move 5: b2-c3"));
    app.click("Back");
    app.expect("You won · 5 moves");
    app.click("Set up King's Valley");
    assert!(app.sees("White can always win in 5 moves"));
}
