//! What is heard, and how a game's end is shown.

use std::sync::mpsc::{Receiver, Sender, channel};

use egui::Key;
use kings_and_valleys::engine::Level;
use kings_and_valleys::play::Seat;
use kings_and_valleys::store::{Pace, Volume};
use kings_and_valleys::ui::Command;
use kings_and_valleys::ui::sound::{Cue, RATE, Sound, Speaker, mix};

use crate::driver::Driver;
use crate::play::STANDARD;

const PEOPLE: [Seat; 2] = [Seat::Person; 2];
const AGAINST_THE_COMPUTER: [Seat; 2] = [Seat::Person, Seat::Computer(Level::ALL[3])];
/// White's King slides from c1 into the valley.
const WIN_IN_ONE: &str = "kings-valley sk1ss/2s2/5/5/SSKSS w -";

struct Tape(Sender<(Cue, Volume)>);

impl Speaker for Tape {
    fn play(&self, cues: Vec<Cue>, volume: Volume) {
        cues.into_iter().for_each(|cue| self.0.send((cue, volume)).unwrap());
    }
}

pub fn listening(start: &str, seats: [Seat; 2]) -> (Driver, Receiver<(Cue, Volume)>) {
    let (mut app, (tape, heard)) = (Driver::new(), channel());
    app.app_mut().shell.speaker = Some(Box::new(Tape(tape)));
    app.play_from(start, seats);
    (app, heard)
}

pub fn sounds(heard: &Receiver<(Cue, Volume)>) -> Vec<Sound> {
    heard.try_iter().map(|(cue, _)| cue.sound).collect()
}

fn decisive(app: &Driver) -> Vec<String> {
    app.names().iter().filter(|name| name.contains("decided the game")).map(|name| name[..2].to_owned()).collect()
}

#[test]
fn each_kind_of_event_has_its_sound() {
    use Sound::*;
    for (start, squares, expected) in [
        (STANDARD, "a1 a4", [Slide, Step].as_slice()),
        (STANDARD, "a1 a2", &[Refusal]),
        (crate::moon::START, "b2 b3", &[Grind]),
        ("valleys 4s/5/2s2/2L2/5 w - - - 0", "c2 c3", &[Step, Blow]),
        ("valleys 4s/5/2s2/5/2A2 w - - - 0", "c1 c3", &[Arrow]),
    ] {
        let (mut app, heard) = listening(start, PEOPLE);
        app.squares(squares);
        assert_eq!(sounds(&heard), expected, "{start}: {squares}");
    }
    let (mut app, heard) = listening("kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r k1", PEOPLE);
    app.expect("to move");
    assert_eq!(sounds(&heard).first(), Some(&Dice));
}

#[test]
fn a_piece_is_heard_when_it_lands_and_a_dropped_one_at_once() {
    let (mut app, heard) = listening(STANDARD, PEOPLE);
    app.app_mut().shell.settings.pace = Pace::Slow;
    app.drag("a1", "a4");
    assert_eq!(heard.try_iter().map(|(cue, _)| cue).collect::<Vec<_>>(), [Cue { sound: Sound::Step, delay: 0.0 }]);
    app.squares("e5 e2");
    assert!(heard.try_iter().any(|(cue, _)| cue.sound == Sound::Step && cue.delay > 0.3));
}

#[test]
fn the_volume_and_mute_are_obeyed_and_kept() {
    let (mut app, heard) = listening(STANDARD, PEOPLE);
    app.menu("File", "Settings…");
    app.control("Volume").focus();
    app.step();
    app.key(Key::ArrowLeft);
    app.key(Key::ArrowLeft);
    assert_eq!(heard.try_iter().last().map(|(_, volume)| volume), Some(Volume(50)));
    app.click("Close");
    app.menu("View", "Mute");
    app.squares("a1 a4");
    assert_eq!(sounds(&heard), []);
    let app = app.restart();
    assert_eq!((app.app().shell.settings.volume, app.app().shell.settings.muted), (Volume(50), true));
}

#[test]
fn every_sound_is_short_quiet_unlike_the_others_and_ends_in_silence() {
    use Sound::*;
    let all = [Slide, Step, Grind, Dice, Arrow, Blow, Refusal, Victory, Defeat, Draw];
    let waves = all.map(|sound| mix(&[Cue { sound, delay: 0.0 }], Volume::default()));
    for (sound, wave) in all.iter().zip(&waves) {
        let peak = wave.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.01..0.4).contains(&peak) && wave.len() < RATE as usize * 5 / 4, "{sound:?} peaks at {peak}");
        assert!(wave[0].abs() < 1e-3 && wave[wave.len() - 1].abs() < 1e-3, "{sound:?} clicks");
        assert_eq!(waves.iter().filter(|&other| other == wave).count(), 1);
    }
    assert!(mix(&[Cue { sound: Blow, delay: 0.0 }; 20], Volume::FULL).iter().all(|sample| sample.abs() <= 1.0));
}

#[test]
fn a_win_is_celebrated_once_and_leads_to_the_next_game() {
    let (mut app, heard) = listening(WIN_IN_ONE, AGAINST_THE_COMPUTER);
    app.squares("c1 c3");
    app.expect("You won");
    assert!(app.sees("Your King stopped in the valley.") && app.sees("The game took 1 move."));
    assert_eq!((decisive(&app), sounds(&heard).pop()), (vec!["c3".to_owned()], Some(Sound::Victory)));
    app.key(Key::ArrowLeft);
    assert!(!app.sees("You won") && decisive(&app).is_empty());
    app.key(Key::ArrowRight);
    assert!(app.sees("You won") && !sounds(&heard).contains(&Sound::Victory));
    app.click("Play again");
    assert_eq!(app.game().seats.map(|seats| seats.iter().copied().next()), Some(Some(AGAINST_THE_COMPUTER[1])));
}

#[test]
fn a_loss_looks_and_sounds_different_and_leads_to_the_review() {
    let (mut app, heard) = listening(WIN_IN_ONE, [AGAINST_THE_COMPUTER[1], Seat::Person]);
    app.expect("You lost");
    assert!(app.sees("The Badger's King stopped in the valley."));
    assert_eq!(sounds(&heard).pop(), Some(Sound::Defeat));
    app.click("Review");
    app.wait_until("the review", |app| !app.game().reviewed().is_empty());
    app.run(Command::Back);
    assert!(app.sees("You lost") && !sounds(&heard).contains(&Sound::Defeat));
}

#[test]
fn a_result_is_shown_once_beside_the_board_which_lights_what_decided_the_game() {
    for (start, squares, expected) in [
        (WIN_IN_ONE, "c1 c3", ["c3"].as_slice()),
        ("valleys 5/5/2s2/5/2A2 w - - - 0", "c1 c3", &["c1"]),
        ("valleys 5/L4/5/5/4s w - - - 0 white=escape:a5", "a4 a5", &["a5"]),
        ("kings-cross 8/1p4p1/2p2p2/3n4/2rKr3/2p2p2/1n4p1/8 p2", "b2 d3", &["c4", "d3", "d5", "e4"]),
    ] {
        let (mut app, _heard) = listening(start, PEOPLE);
        app.resize([800.0, 600.0]);
        app.squares(squares);
        let mut lit = decisive(&app);
        lit.sort();
        assert_eq!(lit, expected);
        let panel = 800.0 - 300.0;
        assert!(app.control("Play again").rect().left() > panel, "{start}");
        assert!(lit.iter().all(|square| app.centre(square).x < panel), "{start}");
        let count = |is_it: fn(&str) -> bool| app.names().iter().filter(|name| is_it(name)).count();
        assert_eq!((count(|name| name == "Play again"), count(|name| name.ends_with(" won"))), (1, 1), "{start}");
    }
}

#[test]
fn undoing_a_surrender_takes_the_result_away() {
    let (mut app, _heard) = listening(STANDARD, PEOPLE);
    app.click("Surrender");
    assert!(app.sees("Black won") && decisive(&app).is_empty());
    app.click("Undo");
    assert!(!app.sees("Play again"));
}
