//! Runs every screen in a made-up language that is 40% longer than English, at 800×600.
//! It fails on text that is untranslated or cannot be read whole. A slower test does the same in each translation.
//!
//! The language belongs to the whole process, so this is a test binary of its own, whose tests take turns.
//! From each of some starts, the tour clicks every control that it comes upon. So it finds a new screen by itself.

mod flaws;
mod pseudo;
mod switching;
mod window;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Mutex, MutexGuard, PoisonError};

use kings_and_valleys::catalogue::{self, Language};
use kings_and_valleys::formats::{Document, shipped};
use kings_and_valleys::play::conquest::{
    BattleReport, Conquest, ConquestHouse, ConquestId, MapNumber, Rank, STEPS, Troops,
};
use kings_and_valleys::play::{SavedGame, Seat};
use kings_and_valleys::rules::{BySide, Square};
use kings_and_valleys::ui::{Command, MenuScreen};

use flaws::Spelling;
use pseudo::english;
use window::Window;

/// So many controls are clicked of those whose names begin alike, such as the rows of a list.
const MOST_OF_A_KIND: usize = 3;

/// The clicks that lead from a start to a control.
type Path = Vec<String>;

#[derive(Clone, Debug)]
enum Start {
    Command(Command),
    /// A position in analysis.
    Study(&'static str),
    /// A game between two people from a position, after some turns.
    Game(&'static str, &'static str),
    /// The same, and then a command.
    After(&'static str, &'static str, Command),
    Paste(&'static str),
    /// A conquest at the last rank, after so many wins.
    Conquest(usize),
}

const RACE: (&str, &str) = ("kings-valley sskss/5/5/5/SSKSS w first", "b1-e4 a5-a2 e4-a4 e5-b2");
const RACE_WON: (&str, &str) = ("kings-valley sskss/5/K2S1/5/S2SS w -", "a3-c3");
const BATTLE: (&str, &str) = (
    "valleys 1ala1/1sss1/5/SSSSS/AALAA w unmatched miracle - 0 land=5/5/rf1hr/5/5 white=hold:c5 black=leader+outlast:40",
    "c2-c3 c4-c3",
);
const BATTLE_WON: (&str, &str) = ("valleys 1l1s/1S2/S3 w - - - 0 white=leader", "b2-b3");
const TRAP: (&str, &str) = ("kings-cross r6n/1p4p1/2p2p2/8/3K4/2p2p2/1p4p1/n6r p1", "a8-a5");
const TRAP_WON: (&str, &str) = ("kings-cross 3r4/1p6/8/8/2nKn3/3r4/8/8 p1", "d8-d5");

fn starts() -> Vec<Start> {
    let mut starts = vec![Start::Command(Command::Home)];
    starts.extend(Command::all().filter(|command| matches!(command, Command::Visit(_))).map(Start::Command));
    for (position, turns) in [RACE, RACE_WON, BATTLE, BATTLE_WON, TRAP, TRAP_WON] {
        starts.push(Start::Game(position, turns));
        for command in [Command::Hint, Command::Review, Command::Home, Command::Collection] {
            starts.push(Start::After(position, turns, command));
        }
    }
    starts.extend([RACE.0, BATTLE.0, TRAP.0].map(Start::Study));
    starts.extend(["valleys S1/1s w - - 0", "c9-c3"].map(Start::Paste));
    starts.extend([1, STEPS - 1, STEPS].map(Start::Conquest));
    starts
}

fn begin(start: &Start) -> Window {
    let mut window = Window::open();
    match *start {
        Start::Command(command) => window.run(command),
        Start::Study(text) | Start::Paste(text) => window.paste(text),
        Start::Conquest(wins) => conquer(&mut window, wins),
        Start::Game(position, turns) => play(&mut window, position, turns),
        Start::After(position, turns, command) => {
            play(&mut window, position, turns);
            window.run(command);
        }
    }
    window
}

fn play(window: &mut Window, position: &str, turns: &str) {
    let seats = Some(BySide::new(Seat::Person, Seat::Person));
    let game = SavedGame { seats, seed: 7, ..SavedGame::new(position.parse().unwrap()) };
    window.paste(&Document::Game(game).to_text());
    assert!(window.click(catalogue::plain("unfinished_resume")));
    for turn in turns.split(' ') {
        window.paste(turn);
    }
}

/// Each win costs the leader and all the troops, so that there is most to tell.
fn conquer(window: &mut Window, wins: usize) {
    let mut conquest = Conquest::new(ConquestId(1), MapNumber(123_456), ConquestHouse::Reaper, Rank::LAST);
    let note = |window: &mut Window, conquest: &Conquest| {
        window.app().shell.achievements.note(|progress| progress.conquests.add(conquest.clone()));
    };
    note(window, &conquest);
    window.run(Command::Visit(MenuScreen::Conquest));
    for _ in 0..wins {
        if let Some(&bargain) = conquest.offered_bargains(shipped::realm()).first() {
            conquest.make(bargain, shipped::realm());
        }
        let report = BattleReport {
            choice: 0,
            is_won: true,
            moves: 12,
            troops: conquest.troops(),
            survivors: Troops::NONE,
            is_leader_slain: true,
            is_assisted: false,
            feats: Vec::new(),
        };
        conquest.conclude(conquest.next_battle(0), report, shipped::realm());
    }
    note(window, &conquest);
    window.settle();
}

/// What all the tours have seen.
#[derive(Default)]
struct Findings {
    spelling: Spelling,
    /// Each flaw, with the way to where it was first seen.
    flaws: BTreeMap<String, String>,
    /// The names of the controls that have been chosen for a click, by screen and by kind.
    chosen: BTreeMap<(String, String), BTreeSet<String>>,
    titles: BTreeSet<String>,
}

impl Findings {
    /// Notes what the window shows.
    fn look(&mut self, window: &mut Window, start: &Start, path: &Path) {
        let title = english(&window.app().screen().title());
        for flaw in flaws::flaws(&window.harness, self.spelling) {
            let clicks: Vec<String> = path.iter().rev().take(4).rev().map(|name| english(name)).collect();
            self.flaws.entry(flaw).or_insert_with(|| format!("on {title:?}, from {start:?} by {clicks:?}"));
        }
        self.titles.insert(title);
    }

    /// Gives the window's controls that nobody has clicked yet.
    fn choose(&mut self, window: &mut Window) -> Vec<String> {
        let mut fresh = Vec::new();
        for name in window.controls() {
            let plain = english(&name);
            let opening = plain.split([',', ':', '·']).next().unwrap_or_default();
            // The starts make the turns that are needed.
            if opening.parse::<Square>().is_ok() || name == catalogue::plain("command_quit") {
                continue;
            }
            let words: Vec<&str> = opening.split(' ').filter(|word| !word.contains(char::is_numeric)).take(2).collect();
            let game = window.app().screen().position().map(|position| position.game());
            let chosen = self.chosen.entry((format!("{game:?}"), words.join(" "))).or_default();
            if chosen.len() < MOST_OF_A_KIND && chosen.insert(plain) {
                fresh.push(name);
            }
        }
        fresh
    }
}

/// Clicks every new control that can be reached from a start. Where one is out of sight, it begins again.
fn tour(start: &Start, findings: &mut Findings) {
    let mut window = begin(start);
    let mut walked = Path::new();
    let mut waiting: VecDeque<(Path, String)> = VecDeque::new();
    loop {
        findings.look(&mut window, start, &walked);
        waiting.extend(findings.choose(&mut window).into_iter().map(|name| (walked.clone(), name)));
        let is_in_sight = |window: &Window, waiting: &VecDeque<(Path, String)>| {
            let controls = window.controls();
            waiting.iter().position(|(_, name)| controls.contains(name))
        };
        let mut next = is_in_sight(&window, &waiting);
        if next.is_none() && window.has_dialog() {
            window.escape();
            next = is_in_sight(&window, &waiting);
        }
        let Some((way, name)) = waiting.remove(next.unwrap_or(0)) else { return };
        if next.is_none() {
            window = begin(start);
            for step in &way {
                window.click(step);
            }
        }
        walked = way;
        walked.push(name.clone());
        window.click_and_look(&name, |window| findings.look(window, start, &walked));
    }
}

/// Whoever holds it may change the language.
fn own_the_language() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tours every screen in the language that is in use, and describes each flaw.
fn flaws_on_all_screens(spelling: Spelling) -> Vec<String> {
    let mut findings = Findings { spelling, ..Findings::default() };
    // A tour skips what an earlier one has clicked. So they take turns, and each run makes the same clicks.
    for start in starts().iter().rev() {
        tour(start, &mut findings);
    }
    let Findings { flaws, titles, .. } = findings;
    assert!(titles.len() >= 30, "too few screens were seen: {titles:#?}");
    flaws.iter().map(|(flaw, place)| format!("{flaw}\n    {place}")).collect()
}

/// The tour adds only a few items to packs, and none with as long a name as a conquest's position has.
#[test]
fn a_long_name_fits_in_the_list_of_a_pack() {
    let _turn = own_the_language();
    catalogue::speak_respelt(pseudo::respell);
    let name = pseudo::respell("Valleys with customs · Thistle Camp");
    let puzzle = format!(r#"Puzzle(name: "{name}", start: "{}", turns: ["{}"])"#, RACE_WON.0, RACE_WON.1);
    let mut window = Window::open();
    window.paste(&format!("Pack(version: 1, items: [{puzzle}])"));
    assert!(window.controls().iter().any(|control| control.contains(&*name)), "{:?}", window.controls());
    assert_eq!(flaws::flaws(&window.harness, Spelling::Pseudo), [""; 0]);
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn every_screen_is_translated_and_fits_in_a_longer_language() {
    let _turn = own_the_language();
    catalogue::speak_respelt(pseudo::respell);
    let report = flaws_on_all_screens(Spelling::Pseudo);
    assert!(report.is_empty(), "{} flaws:\n{}", report.len(), report.join("\n"));
}

#[test]
#[ignore = "takes minutes"]
fn on_request_every_screen_fits_in_each_translation() {
    let _turn = own_the_language();
    let mut report = Vec::new();
    for language in Language::all().filter(|&language| language != Language::english()) {
        catalogue::speak(language);
        report.extend(flaws_on_all_screens(Spelling::Real).iter().map(|flaw| format!("{}: {flaw}", language.tag())));
    }
    assert!(report.is_empty(), "{} flaws:\n{}", report.len(), report.join("\n"));
}
