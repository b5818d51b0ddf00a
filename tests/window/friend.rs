//! Playing a friend: at one table, by message, and live between two windows.

use egui::{Event, Key};
use kings_and_valleys::rules::{Outcome, Side};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

fn set_up(choices: &[&str]) -> Driver {
    let mut app = Driver::new();
    app.click("Play a friend");
    app.fill("Your name", "Ann");
    choices.iter().for_each(|choice| app.click(choice));
    app
}

#[test]
fn a_match_at_one_table_has_takebacks_draws_rematches_and_a_score() {
    let mut app = set_up(&["Meeting: Here"]);
    app.fill("Your friend's name", "Bob");
    app.click("Start game");
    assert!(app.sees("Ann to move") && !app.app().offers(Command::Analyse) && !app.app().offers(Command::PlayFromHere));
    app.squares("e1 b4 e5 b2");
    app.click("Takeback");
    assert!(app.sees("Bob asks to take a turn back"));
    app.click("Accept");
    assert!(app.sees("Bob to move"));
    app.click("Offer a draw");
    app.click("Decline");
    app.click("Surrender");
    assert!(app.sees("Ann wins") && app.sees("Match: Ann 1 – 0 Bob"));
    app.click("Rematch");
    assert!(app.sees("Bob to move") && app.sees("Match: Bob 0 – 1 Ann"));
    app.click("Allow hints…");
    app.click("Accept");
    app.click("Hint");
    app.expect("Try ");
    app.click("Offer a draw");
    app.click("Accept");
    assert_eq!(app.outcome(), Some(Outcome::Agreed));
    app.obey(Command::Home);
    app.click("My games");
    app.expect("2 games");
}

#[test]
fn a_second_press_at_one_table_is_not_taken_for_the_other_players() {
    let mut app = set_up(&["Meeting: Here", "Start game"]);
    app.squares("e1 b4 e5 b2");
    for wish in ["Takeback", "Offer a draw", "Allow hints…"] {
        app.click(wish);
        let asked = app.game();
        app.click(wish);
        assert_eq!(app.game(), asked, "{wish}");
        app.click("Decline");
    }
}

#[test]
fn a_clock_runs_behind_other_screens_waits_while_the_game_is_closed_and_runs_out() {
    let wait = |app: &mut Driver, seconds: f64| {
        app.harness.input_mut().time = Some(app.harness.ctx.time() + seconds);
        app.step();
    };
    let mut app = set_up(&["Meeting: Here", "Clock: 3+2", "Start game"]);
    app.squares("e1 b4 e5 b2");
    app.key(Key::F1);
    wait(&mut app, 110.0);
    app.obey(Command::Home);
    wait(&mut app, 1000.0);
    app.settle();
    app.click("Continue King's Valley");
    assert!(app.sees("White: Ann. 1:10 left") && app.sees("3:00 left"), "{:?}", app.names());
    wait(&mut app, 70.0);
    assert_eq!(app.outcome(), Some(Outcome::OutOfTime { winner: Side::Black }));
}

fn send(app: &mut Driver) -> Event {
    Event::Paste(app.copied_by(|app| app.control("Send my turn").click()))
}

#[test]
fn a_game_goes_by_message() {
    let (mut ann, mut bob) = (set_up(&["Meeting: Message", "Start game"]), Driver::new());
    ann.squares("a1 a4");
    ann.click("Takeback");
    ann.squares("e1 b4");
    let first = send(&mut ann);
    assert!(!ann.app().offers(Command::Undo));
    bob.send(first.clone());
    bob.expect("Ann invites you to King's Valley");
    bob.fill("Your name", "Bob");
    bob.click("Accept");
    bob.squares("e5 b2");
    let second = send(&mut bob);

    let mut ann = ann.restart();
    ann.send(second.clone());
    ann.expect("Black: Bob");
    assert_eq!(ann.main_line(), "e1-b4 e5-b2");
    ann.send(second);
    ann.expect("in the game already");
    ann.click("Surrender");
    bob.send(send(&mut ann));
    bob.expect("You win");
    bob.obey(Command::Home);
    bob.send(first);
    bob.expect("an old message");
}

#[test]
fn text_that_is_no_invitation_is_explained() {
    let mut app = set_up(&["Join a friend…"]);
    app.fill("Your friend's message", "see you at six");
    assert!(app.sees("neither an invitation nor a turn"));
    app.fill("Your friend's message", "kavjoin1abc");
    assert!(app.sees("cut short"));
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

    pub fn linked(choices: &[&str]) -> (Driver, Driver) {
        let (mut ann, mut bob) = (set_up(choices), Driver::new());
        assert!(ann.sees("confined to this computer"));
        ann.click("Invite");
        ann.expect("Copy the invitation");
        bob.send(Event::Paste(ann.copied_by(|ann| ann.control("Copy the invitation").click())));
        bob.click("Join");
        expect(&mut bob, &mut ann, "Ann invites you");
        bob.fill("Your name", "Bob");
        bob.click("Accept");
        expect(&mut bob, &mut ann, "Linked with Ann");
        expect(&mut ann, &mut bob, "Linked with Bob");
        (ann, bob)
    }

    #[test]
    fn a_live_game_outlasts_a_restart_at_either_end() {
        let (mut ann, mut bob) = linked(&[]);
        ann.squares("e1 b4");
        bob.obey(Command::Settings);
        until(&mut bob, &mut ann, |bob| bob.app().screen().is_awaited());
        bob.key(Key::Escape);
        let mut bob = bob.restart();
        expect(&mut ann, &mut bob, "The link is down");
        bob.click("Continue King's Valley");
        bob.squares("e5 b2");
        expect(&mut ann, &mut bob, "Your turn");
        let mut ann = ann.restart();
        ann.click("Continue King's Valley");
        bob.key(Key::Home);
        ann.squares("d1 d4");
        expect(&mut bob, &mut ann, "Looking back. It is your turn");
        bob.click("Offer a draw");
        expect(&mut ann, &mut bob, "Bob offers a draw");
        ann.click("Accept");
        expect(&mut bob, &mut ann, "A draw");
        assert_eq!([ann.main_line(), bob.main_line()], ["e1-b4 e5-b2 d1-d4"; 2]);
        bob.click("Rematch");
        expect(&mut ann, &mut bob, "Bob offers a rematch");
        ann.click("Accept");
        expect(&mut bob, &mut ann, "White: Bob");
        assert!(bob.sees("Your turn") && ann.sees("Waiting for Bob") && ann.sees("and 1 draw"));
    }

    #[test]
    fn a_turn_is_sent_only_once_it_is_stored() {
        let (mut ann, mut bob) = linked(&[]);
        ann.break_the_disk();
        ann.squares("e1 b4");
        ann.expect("Autosave failed");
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
        bob.obey(Command::Home);
        let mut ann = ann.restart();
        std::fs::write(&slot, older).unwrap();
        ann = ann.restart();
        ann.click("Continue King's Valley");
        ann.squares("a1 a4");
        bob.settle();
        bob.click("Continue King's Valley");
        expect(&mut bob, &mut ann, "Take Ann's board");
        expect(&mut ann, &mut bob, "Take Bob's board");
        assert!(!ann.sees("Linked with") && !bob.sees("Linked with"));

        ann.click("Take Bob's board");
        expect(&mut bob, &mut ann, "Linked with Ann");
        bob.squares("e5 b2");
        expect(&mut ann, &mut bob, "Your turn");
        until(&mut bob, &mut ann, |bob| bob.main_line() == "e1-b4 e5-b2");
        assert_eq!(ann.main_line(), "e1-b4 e5-b2");
        assert_eq!(ann.game().record.children(kings_and_valleys::record::NodeId::ROOT).len(), 2, "her turn is kept");
    }

    #[test]
    fn a_friend_who_leaves_a_finished_game_is_no_trouble() {
        let (mut ann, mut bob) = linked(&[]);
        bob.click("Surrender");
        expect(&mut ann, &mut bob, "Rematch");
        until(&mut ann, &mut bob, |ann| ann.game().is_settled());
        bob.obey(Command::Home);
        expect(&mut ann, &mut bob, "No longer linked with Bob");
    }

    #[test]
    fn partners_point_at_squares_and_suggest_turns() {
        let (mut ann, mut bob) = linked(&["Game: King's Cross"]);
        bob.click_at(bob.centre("d8"), PointerButton::Secondary);
        expect(&mut ann, &mut bob, "ringed");
        let turn = bob.position().turns()[0];
        bob.enter(&turn);
        expect(&mut ann, &mut bob, &format!("Your partner suggests {turn}"));
        ann.click("Play that");
        expect(&mut bob, &mut ann, "Your turn");
        assert!(bob.main_line().contains(&turn.to_string()) && !bob.sees("ringed"));
    }

    #[test]
    #[ignore = "a benchmark"]
    fn how_soon_a_turn_shows_at_the_other_end() {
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
