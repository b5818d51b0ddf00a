//! Playing a friend: at one table, by message, and live between two windows.

use egui::{Event, Key};
use kings_and_valleys::rules::{Outcome, Side};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

fn set_up(choices: &[&str]) -> Driver {
    let mut app = Driver::new();
    app.open_friend();
    app.fill("Your name", "Ann");
    choices.iter().for_each(|choice| app.click(choice));
    app
}

#[test]
fn two_people_at_one_computer_have_undo_hints_draws_and_a_running_score() {
    let mut app = set_up(&["Your friend plays: Beside me"]);
    app.fill("Your friend's name", "Bob");
    app.click("Start game");
    app.squares("e1 b4 e5 b2");
    assert!(app.sees("Ann to move"));
    app.click("Undo");
    assert!(app.sees("Bob to move"));
    app.click("Surrender");
    assert!(app.sees("Ann won") && app.sees("Ann: 1 win · Bob: 0 wins"));

    app.click("Play again");
    assert!(app.sees("Bob to move") && app.sees("Bob: 0 wins · Ann: 1 win"));
    app.click("Hint");
    app.expect("Try the move in green.");
    app.click("Offer a draw");
    app.click("Agree to a draw");
    assert_eq!(app.outcome(), Some(Outcome::Agreed));
    app.run(Command::Home);
    app.click("My games");
    app.expect("2 games");
}

#[test]
fn both_ways_to_a_game_for_two_people_at_one_computer_lead_to_the_same_game() {
    let by_way_of_friend = set_up(&["Your friend plays: Beside me", "Clock: 3+2", "Start game"]).game();
    let mut app = Driver::new();
    for name in ["Set up King's Valley", "Opponent: Friend", "Your friend plays: Beside me"] {
        app.click(name);
    }
    app.fill("Your name", "Ann");
    app.click("Clock: 3+2");
    app.click("Start game");
    assert_eq!(kings_and_valleys::play::SavedGame { seed: by_way_of_friend.seed, ..app.game() }, by_way_of_friend);
}

#[test]
fn a_board_that_is_chosen_for_a_friend_leaves_play_as_it_was() {
    let mut app = set_up(&["Your friend plays: Beside me"]);
    let before = app.app().shell.settings.choices.clone();
    app.click("Labyrinth");
    app.click("Start game");
    assert_eq!(app.position().diagram().width(), 7);
    assert_eq!(app.app().shell.settings.choices, before);
}

#[test]
fn a_clock_runs_behind_other_screens_waits_while_the_game_is_closed_and_runs_out() {
    let mut app = set_up(&["Your friend plays: Beside me", "Clock: 3+2", "Start game"]);
    app.squares("e1 b4 e5 b2");
    app.key(Key::F1);
    app.pass_time(114);
    app.run(Command::Home);
    app.sleep(1000);
    app.settle();
    app.click("Continue King's Valley");
    assert!(app.sees("White: Ann · 1:0") && app.sees("3:00 left"), "{:?}", app.names());
    app.sleep(1000);
    assert!(app.sees("White: Ann · 1:0"), "a computer that is asleep uses no time");
    app.pass_time(70);
    assert_eq!(app.outcome(), Some(Outcome::OutOfTime { winner: Side::Black }));
}

fn send(app: &mut Driver) -> Event {
    Event::Paste(app.copied_by(|app| app.control("Copy my move").click()))
}

#[test]
fn a_game_with_a_friend_cannot_be_made_a_puzzle_while_it_goes_on() {
    let mut ann = set_up(&["Your friend plays: By message", "Start game"]);
    ann.squares("e1 b4");
    ann.run(Command::Home);
    ann.click("My games");
    ann.expect("Add to a pack…");
    ann.click("Add to a pack…");
    ann.expect("You can study it when that game is over.");
}

#[test]
fn a_move_that_is_pasted_in_the_friends_turn_is_refused_for_that_reason() {
    let mut ann = set_up(&["Your friend plays: By message", "Start game"]);
    ann.squares("e1 b4");
    ann.send(Event::Paste("a1-a4".to_owned()));
    ann.expect("only when it is your turn");
    assert_eq!(ann.main_line(), "e1-b4");
}

#[test]
fn a_game_goes_by_message() {
    let (mut ann, mut bob) = (set_up(&["Your friend plays: By message", "Start game"]), Driver::new());
    ann.squares("a1 a4");
    ann.click("Undo");
    ann.squares("e1 b4");
    let first = send(&mut ann);
    assert!(!ann.app().offers(Command::Undo));
    bob.send(first.clone());
    bob.expect("Ann invites you to a game. You play");
    assert!(bob.sees("King's Valley"));
    bob.fill("Your name", "Bob");
    bob.click("Accept");
    bob.squares("e5 b2");
    let second = send(&mut bob);

    let mut ann = ann.restart();
    ann.send(second.clone());
    ann.expect("Black: Bob");
    assert_eq!(ann.main_line(), "e1-b4 e5-b2");
    ann.send(second);
    ann.expect("already in the game");
    ann.click("Surrender");
    bob.send(send(&mut ann));
    bob.expect("You won");
    bob.run(Command::Home);
    bob.send(first);
    bob.expect("an old message");
    assert!(bob.sees("You won"), "the message still leads to its game");
}

#[test]
fn text_that_is_no_invitation_is_explained() {
    let mut app = set_up(&["Join a friend"]);
    app.fill("Your friend's message", "see you at six");
    assert!(app.sees("no invitation or move"));
    app.fill("Your friend's message", "kavjoin1abc");
    assert!(app.sees("is missing or was changed"));
}

#[cfg(feature = "online")]
pub mod live {
    use std::time::{Duration, Instant};

    use egui::PointerButton;

    use super::*;

    /// Runs both windows until the first of them is as wanted.
    #[track_caller]
    fn until(watched: &mut Driver, other: &mut Driver, is_done: impl Fn(&Driver) -> bool) {
        let start = Instant::now();
        while !is_done(watched) {
            assert!(start.elapsed().as_secs() < 60, "{:#?} and {:#?}", watched.names(), other.names());
            other.harness.step();
            watched.harness.step();
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    #[track_caller]
    pub fn expect(watched: &mut Driver, other: &mut Driver, text: &str) {
        until(watched, other, |it| it.sees(text));
        watched.step();
    }

    /// Whether the game is over, and the friend has heard so.
    fn is_settled(app: &Driver) -> bool {
        app.app().screen().table().unwrap().saved().is_settled()
    }

    pub fn linked(choices: &[&str]) -> (Driver, Driver) {
        let (mut ann, mut bob) = (set_up(choices), Driver::new());
        assert!(ann.sees("cannot connect to any other computer"));
        ann.click("Invite");
        ann.expect("Copy the invitation");
        bob.send(Event::Paste(ann.copied_by(|ann| ann.control("Copy the invitation").click())));
        bob.click("Join");
        expect(&mut bob, &mut ann, "Ann invites you");
        bob.fill("Your name", "Bob");
        bob.click("Accept");
        expect(&mut bob, &mut ann, "Connected to Ann");
        expect(&mut ann, &mut bob, "Connected to Bob");
        (ann, bob)
    }

    #[test]
    fn a_live_game_outlasts_a_restart_at_either_end() {
        let (mut ann, mut bob) = linked(&[]);
        ann.squares("e1 b4");
        bob.run(Command::Settings);
        until(&mut bob, &mut ann, |bob| bob.app().screen().table().is_some_and(|table| table.is_awaited()));
        bob.key(Key::Escape);
        let mut bob = bob.restart();
        expect(&mut ann, &mut bob, "The connection is lost");
        bob.click("Continue King's Valley");
        bob.squares("e5 b2");
        expect(&mut ann, &mut bob, "Your turn");
        let mut ann = ann.restart();
        ann.click("Continue King's Valley");
        bob.key(Key::Home);
        ann.squares("d1 d4");
        expect(&mut bob, &mut ann, "The game is waiting for your move.");
        bob.click("Offer a draw");
        expect(&mut ann, &mut bob, "Bob offers a draw");
        ann.click("Accept");
        expect(&mut bob, &mut ann, "A draw");
        assert_eq!([ann.main_line(), bob.main_line()], ["e1-b4 e5-b2 d1-d4"; 2]);
        bob.click("Play again");
        expect(&mut ann, &mut bob, "Bob wants to play again");
        ann.click("Accept");
        expect(&mut bob, &mut ann, "White: Bob");
        assert!(bob.sees("Your turn") && ann.sees("Waiting for Bob") && ann.sees("· 1 draw"));
    }

    #[test]
    fn a_turn_is_sent_only_once_it_is_stored() {
        let (mut ann, mut bob) = linked(&[]);
        ann.break_the_disk();
        ann.squares("e1 b4");
        ann.expect("Your latest work is not saved");
        // Bob's offer has time to make the journey that Ann's turn must not.
        bob.click("Offer a draw");
        for _ in 0..50 {
            ann.step();
            bob.step();
        }
        assert_eq!(bob.main_line(), "");
        ann.mend_the_disk();
        expect(&mut bob, &mut ann, "Your turn");
        assert_eq!(bob.main_line(), "e1-b4");
    }

    #[test]
    fn boards_that_differ_are_shown_to_and_either_can_be_taken() {
        let (mut ann, mut bob) = linked(&[]);
        let slot = std::fs::read_dir(ann.path("home/autosave")).unwrap().map(|entry| entry.unwrap().path());
        let slot = slot.filter(|path| path.extension().unwrap() == "ron").last().unwrap();
        let older = std::fs::read(&slot).unwrap();
        ann.squares("e1 b4");
        expect(&mut bob, &mut ann, "Your turn");

        // Ann's disk is put back as it was, and she plays another turn before the two are linked again.
        bob.run(Command::Home);
        let mut ann = ann.restart();
        std::fs::write(&slot, older).unwrap();
        ann = ann.restart();
        ann.click("Continue King's Valley");
        ann.squares("a1 a4");
        bob.settle();
        bob.click("Continue King's Valley");
        expect(&mut bob, &mut ann, "Ann has this board");
        expect(&mut ann, &mut bob, "Bob has this board");
        assert!(!ann.sees("Connected to") && !bob.sees("Connected to"));

        ann.click("Use my friend's board");
        expect(&mut bob, &mut ann, "Connected to Ann");
        bob.squares("e5 b2");
        expect(&mut ann, &mut bob, "Your turn");
        until(&mut bob, &mut ann, |bob| bob.main_line() == "e1-b4 e5-b2");
        assert_eq!(ann.main_line(), "e1-b4 e5-b2");
        assert_eq!(ann.game().record.children(kings_and_valleys::record::NodeId::ROOT).len(), 2, "her turn is kept");
    }

    /// The time on one player's clock, as a window shows it.
    fn clock_of(app: &Driver, side: Side) -> Duration {
        app.app().screen().table().unwrap().time_left(side).unwrap()
    }

    /// Plays both first turns, so that the clock is running for Ann.
    fn on_the_clock() -> (Driver, Driver) {
        let (mut ann, mut bob) = linked(&["Clock: 20+10"]);
        ann.squares("e1 b4");
        expect(&mut bob, &mut ann, "Your turn");
        bob.squares("e5 b2");
        expect(&mut ann, &mut bob, "Your turn");
        expect(&mut bob, &mut ann, "Waiting for Ann");
        (ann, bob)
    }

    #[test]
    fn both_ends_show_one_figure_after_the_player_to_move_comes_back() {
        let (ann, mut bob) = on_the_clock();
        // Bob's guess at her clock runs on, while her app stands still and is then closed.
        bob.pass_time(300);
        let mut ann = ann.restart();
        assert!(clock_of(&bob, Side::White) < Duration::from_secs(910));
        ann.click("Continue King's Valley");
        until(&mut bob, &mut ann, |bob| clock_of(bob, Side::White) > Duration::from_secs(950));
        let difference = clock_of(&ann, Side::White).abs_diff(clock_of(&bob, Side::White));
        assert!(difference < Duration::from_secs(6), "{difference:?}");
    }

    #[test]
    fn a_clock_starts_when_the_turn_arrives_though_the_rules_are_open() {
        let (mut ann, mut bob) = on_the_clock();
        bob.key(Key::F1);
        ann.squares("d1 d4");
        let title = |app: &Driver| app.app().window_title().to_owned();
        until(&mut bob, &mut ann, |bob| title(bob).starts_with("Your turn"));
        bob.pass_time(30);
        bob.click("Back");
        assert!(clock_of(&bob, Side::Black) <= Duration::from_secs(1170));
    }

    #[test]
    fn a_guest_who_offers_a_draw_while_the_link_is_down_plays_on_and_can_claim_the_game() {
        let (mut ann, mut bob) = linked(&["Clock: 20+10"]);
        ann.squares("e1 b4");
        expect(&mut bob, &mut ann, "Your turn");
        ann.run(Command::Home);
        assert!(ann.sees("If you stay away for 2 minutes on your turn, your friend can claim the win."));
        expect(&mut bob, &mut ann, "The connection is lost");
        bob.click("Offer a draw");
        assert!(bob.sees("Your turn") && !bob.sees("claim the win"));
        bob.squares("e5 b2");
        assert!(bob.sees("you can claim the win in"));
        bob.pass_time(110);
        assert!(!bob.sees("Claim the win"));
        bob.pass_time(10);
        bob.click("Claim the win");
        assert!(bob.sees("You won") && bob.sees("Ann left the game"));
        assert_eq!(bob.main_line(), "e1-b4 e5-b2");

        ann.settle();
        ann.click("Continue King's Valley");
        expect(&mut ann, &mut bob, "You were away for too long, so Bob claimed the win.");
        expect(&mut bob, &mut ann, "Connected to Ann");
        assert!(bob.sees("You won") && ann.sees("You lost"));
    }

    #[test]
    fn friends_agree_to_takebacks_and_hints() {
        let (mut ann, mut bob) = linked(&[]);
        ann.squares("e1 b4");
        expect(&mut bob, &mut ann, "Your turn");
        assert!(!bob.app().offers(Command::Analyse) && !bob.app().offers(Command::PlayFromHere));
        for (button, question) in
            [("Ask to undo", "Ann asks to undo their last move"), ("Ask to allow hints", "Ann asks to allow hints")]
        {
            ann.click(button);
            expect(&mut bob, &mut ann, question);
            bob.click("Accept");
            until(&mut ann, &mut bob, |ann| !ann.sees("You have asked"));
        }
        ann.step();
        ann.click("Hint");
        ann.expect("Try the move in green.");
        assert_eq!(ann.game().played, kings_and_valleys::record::NodeId::ROOT);
    }

    #[test]
    fn a_friend_who_leaves_a_finished_game_is_no_trouble() {
        let (mut ann, mut bob) = linked(&[]);
        bob.click("Surrender");
        assert!(bob.sees("You cannot undo that.") && bob.outcome().is_none());
        bob.click("Yes, surrender");
        expect(&mut ann, &mut bob, "Play again");
        until(&mut ann, &mut bob, is_settled);
        bob.run(Command::Home);
        expect(&mut ann, &mut bob, "No longer connected to Bob");
    }

    #[test]
    fn a_friend_can_ask_to_play_again_during_a_review() {
        let (mut ann, mut bob) = linked(&[]);
        ann.squares("e1 b4");
        expect(&mut bob, &mut ann, "Your turn");
        bob.click("Offer a draw");
        expect(&mut ann, &mut bob, "Bob offers a draw");
        ann.click("Accept");
        until(&mut bob, &mut ann, is_settled);
        until(&mut ann, &mut bob, is_settled);
        ann.click("Review");
        expect(&mut ann, &mut bob, "Your accuracy");
        bob.click("Play again");
        expect(&mut ann, &mut bob, "Bob wants to play again");
        assert!(bob.sees("Connected to Ann"));
        ann.click("Return to the game");
        ann.click("Accept");
        expect(&mut bob, &mut ann, "White: Bob");
    }

    #[test]
    fn partners_point_at_squares_and_suggest_turns() {
        let (mut ann, mut bob) = linked(&["Game: King's Cross"]);
        bob.click_at(bob.centre("d8"), PointerButton::Secondary);
        expect(&mut ann, &mut bob, "ringed");
        let turn = bob.position().turns()[0];
        bob.enter(&turn);
        expect(&mut ann, &mut bob, "Your partner suggests the move");
        ann.click("Play that move");
        expect(&mut bob, &mut ann, "Your turn");
        assert!(bob.main_line().contains(&turn.to_string()) && !bob.sees("ringed"));
    }

    #[test]
    #[ignore = "a benchmark"]
    fn on_request_how_soon_a_turn_shows_at_the_other_end() {
        let (ann, bob) = linked(&["Game: Valleys"]);
        let (mut windows, mut times) = ([ann, bob], Vec::new());
        for number in 0..40 {
            let [mover, watcher] = &mut windows;
            expect(mover, watcher, "Your turn");
            let (before, turns) = (watcher.position(), mover.position().turns());
            mover.harness.event(Event::Paste(turns[number * 7 % turns.len()].to_string()));
            let start = Instant::now();
            until(watcher, mover, |watcher| watcher.position() != before);
            times.push(start.elapsed());
            windows.reverse();
        }
        times.sort();
        println!("median {:?}, slowest {:?}, of {} turns", times[times.len() / 2], times[times.len() - 1], times.len());
    }
}
