//! Sends random input to every screen of two windows on one home, and looks for panics and for loss.
//!
//! A stint repeats exactly from its seed. The app's chance and date are fixed, searches count nodes
//! in place of time, and workers run only between two events, at moments that the seed chooses.

use std::collections::BTreeSet;
use std::panic::catch_unwind;
use std::time::Duration;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use kings_and_valleys::engine::chance::ChanceBudget;
use kings_and_valleys::engine::{Limits, Rng};
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{SavedGame, Seat};
use kings_and_valleys::rules::GameId::{KingsCross, KingsValley, Valleys};
use kings_and_valleys::rules::{BySide, Position};
use kings_and_valleys::session::{Step, surroundings};
use kings_and_valleys::store;
use kings_and_valleys::ui::Command::{self, Friend, Home, Visit};
use kings_and_valleys::ui::MenuScreen::{
    Campaign, Challenges, Conquest, Editor, House, Library, Rated, Study, Surprise,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::iter::Either;
use rayon::prelude::*;

use crate::driver::{Driver, is_control};
use crate::ledger::Ledger;
use crate::loss::{TEN, Witness};
use crate::play::STANDARD;

/// Each stint starts by one of these ways, a command and then some clicks, so that no screen is left to luck.
const WAYS_IN: [(Command, &[&str]); 39] = [
    (Visit(Campaign), &[]),
    (Visit(Campaign), &["Start the battle"]),
    (Visit(Conquest), &[]),
    (Visit(Conquest), &["Begin the conquest", "Fight at"]),
    (Visit(Conquest), &["Begin the conquest", "Fight at", "Begin the battle"]),
    (Visit(Rated), &[]),
    (Visit(Rated), &["Play a rated game of Valleys"]),
    (Visit(Challenges), &[]),
    (Visit(Challenges), &["Start the challenge"]),
    (Home, &["More ways to play Valleys", "Puzzles"]),
    (Home, &["More ways to play King's Cross", "Puzzles"]),
    (Friend, &["Invite"]),
    (Friend, &["Join a friend"]),
    (Friend, &["Your friend plays: By message", "Start game"]),
    (Friend, &["Your friend plays: Beside me", "Clock: 3+2", "Start game"]),
    (Home, &["My games"]),
    (Visit(Study(Valleys)), &[]),
    (Home, &["Play King's Valley"]),
    (Home, &["Play King's Cross"]),
    (Home, &["Play Valleys"]),
    (Home, &["Set up Valleys"]),
    (Home, &["Set up King's Cross"]),
    (Home, &["Learn King's Cross"]),
    (Home, &["Learn Valleys", "Read the rules"]),
    (Home, &["Puzzles"]),
    (Home, &["More ways to play Valleys", "Puzzle streak"]),
    (Visit(Library), &[]),
    (Visit(Surprise), &[]),
    (Visit(Library), &["Edit a copy", "Tool: Select"]),
    (Visit(Library), &["Edit a copy", "Tab: Fairness"]),
    (Visit(House), &[]),
    (Visit(Study(KingsValley)), &["Analyse"]),
    (Visit(Study(KingsCross)), &["Analyse"]),
    (Visit(Study(Valleys)), &["Analyse"]),
    (Visit(Editor(Valleys)), &[]),
    (Visit(Editor(KingsValley)), &[]),
    (Home, &["Packs", "New pack"]),
    (Visit(Campaign), &["Edit a copy", "Battle 2"]),
    (Visit(Library), &["Edit a copy", "Add to a pack…", "Add"]),
];

/// The other stints start ten turns into a game, where there is most to lose.
const STARTS: usize = WAYS_IN.len() + 6;

const TEXTS: [&str; 8] =
    ["e1b4 {hm} (a1a4) e5b2", "c2-c3", "x", "\"", "谷 ✓", "\u{0}\n", "99999999999", "valleys S1/1s w - - - 0"];

/// A control to aim at: most often one that takes a turn a step further.
fn target(app: &Driver, rng: &mut Rng) -> Pos2 {
    let controls: Vec<(String, Pos2)> = (app.harness.query_all_by(is_control))
        .map(|node| {
            let name = node.accesskit_node().label().unwrap_or_default();
            assert!(node.accesskit_node().bounding_box().is_some(), "{name:?} has no place on {:?}", app.title());
            (name, node.rect().center())
        })
        .collect();
    let wishes =
        [&["destination", "slain", "Slay ", "End turn", "Roll "][..], &["white ", "black ", "rook", "knight"], &[""]];
    let wanted = |words: &[&str]| {
        controls.iter().filter(|(name, _)| words.iter().any(|word| name.contains(word))).collect::<Vec<_>>()
    };
    let pools = wishes.map(wanted);
    let pool = pools.iter().skip(rng.random_range(0..5_usize).saturating_sub(2)).find(|pool| !pool.is_empty());
    pool.and_then(|pool| pool.choose(rng)).map_or(Pos2::ZERO, |(_, centre)| *centre)
}

/// Does one of the things that put a game's turns, results and comments at risk.
fn meddle(app: &mut Driver, rng: &mut Rng) {
    use Command::{Analyse, Back, Delete, Go, Promote, Redo, Review, Surrender, Undo};
    let commands =
        [Undo, Undo, Redo, Surrender, Analyse, Promote, Review, Delete, Go(Step::First), Go(Step::Next), Back];
    let name =
        *["Resume", "Comment", "Play from here", "Go to the first moment", "See all the moves"].choose(rng).unwrap();
    let control = app.harness.query_all_by_label(name).next().map(|node| node.rect().center());
    match control.filter(|_| rng.random_bool(0.4)) {
        Some(centre) => {
            app.click_at(centre, PointerButton::Primary);
            app.harness.event(Event::Text((*TEXTS.choose(rng).unwrap()).to_owned()));
        }
        None if app.harness.ctx.memory(|memory| memory.top_modal_layer().is_some()) => {}
        None => app.app_mut().shell.requests.run(*commands.choose(rng).unwrap()),
    }
}

fn act(app: &mut Driver, rng: &mut Rng) {
    let anywhere = pos2(rng.random_range(-20.0..1300.0), rng.random_range(-20.0..820.0));
    let button = |pos, button, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let click = |pos, which| vec![Event::PointerMoved(pos), button(pos, which, true), button(pos, which, false)];
    let key = |key, modifiers| {
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).to_vec()
    };
    let events = match rng.random_range(0..120) {
        0..45 => click(target(app, rng), PointerButton::Primary),
        45..50 => click(anywhere, PointerButton::Primary),
        50..54 => click(target(app, rng), PointerButton::Secondary),
        // A drag is a press, moves and a release, and anything may come between them.
        54..60 => click(target(app, rng), PointerButton::Primary)[..2].to_vec(),
        60..66 => vec![Event::PointerMoved(if rng.random() { anywhere } else { target(app, rng) })],
        66..71 => vec![button(target(app, rng), PointerButton::Primary, false)],
        71..84 => {
            let shortcuts: Vec<_> =
                Command::all().filter_map(|command| command.shortcut(app.harness.ctx.os())).collect();
            let shortcut = shortcuts.choose(rng).unwrap();
            key(shortcut.logical_key, shortcut.modifiers)
        }
        84..94 => key(
            *[Key::Tab, Key::Space, Key::Enter, Key::Escape, Key::ArrowUp, Key::ArrowRight].choose(rng).unwrap(),
            Modifiers::NONE,
        ),
        94..96 => vec![Event::Text((*TEXTS.choose(rng).unwrap()).to_owned())],
        96 => vec![Event::Paste((*TEXTS.choose(rng).unwrap()).to_owned())],
        100.. => {
            meddle(app, rng);
            Vec::new()
        }
        _ => {
            app.harness.set_size(vec2(rng.random_range(300.0..2000.0), rng.random_range(200.0..1200.0)));
            Vec::new()
        }
    };
    app.harness.input_mut().events.extend(events);
    app.harness.step();
}

/// What is open must be something that can be saved and read back, which replays every turn.
fn check(app: &Driver) {
    assert!(!app.sees("Something went wrong in the app"), "{:?}", app.names());
    if let Some(game @ Document::Game(_)) = app.app().screen().document() {
        assert_eq!(formats::read(game.to_text().as_bytes()).unwrap(), game);
    }
}

/// Opens a window whose workers wait for [`finish_work`].
fn open_window(folder: &std::path::Path) -> Driver {
    let mut app = Driver::beside(folder);
    // A test has no system font, which alone could draw some of the text that the monkey types.
    app.harness.ctx.set_missing_glyph_policy(Default::default());
    // How many frames the start took is a matter of timing, so the window's clock starts afresh.
    app.harness.input_mut().time = Some(10_000.0);
    let shell = &mut app.app_mut().shell;
    shell.engines.fixed_limits = Some(Limits::nodes(2_000));
    shell.engines.chance_budget = ChanceBudget::new(1_000);
    // A search for a fair battlefield would take minutes, so it ends as soon as it begins.
    shell.engines.effort.turns = 0;
    shell.jobs.set_paused(true);
    app.step();
    app
}

/// Lets every waiting worker run to its end, with no frame meanwhile.
fn finish_work(app: &mut Driver) {
    // The monkey must not spend minutes on a battlefield's test or search, or gigabytes on the solver.
    let is_stop =
        |node: &AccessKitNode| is_control(node) && node.label().is_some_and(|label| label.starts_with("Stop"));
    if let Some(stop) = app.harness.query_all_by(is_stop).next() {
        stop.click_accesskit();
    }
    app.harness.step();
    let shell = &mut app.app_mut().shell;
    shell.engines.solver.cancel();
    shell.jobs.set_paused(false);
    while !shell.jobs.are_idle() {
        std::thread::sleep(Duration::from_millis(1));
    }
    shell.jobs.set_paused(true);
}

fn find_the_way_in(app: &mut Driver, seed: usize) {
    let Some(&(command, clicks)) = WAYS_IN.get(seed % STARTS) else {
        let seats = Some(BySide::from_fn(|_| Seat::Person));
        let game = SavedGame { seats, ..SavedGame::new(STANDARD.parse().unwrap()) };
        app.send(Event::Paste(Document::Game(game).to_text()));
        finish_work(app);
        app.step();
        app.click("Resume");
        return app.squares(&TEN.replace('-', " "));
    };
    app.run(command);
    finish_work(app);
    app.step();
    for name in clicks {
        app.click(name);
        finish_work(app);
        app.step();
    }
}

/// What the monkey saw after one event.
#[derive(Debug, PartialEq, Eq)]
struct Sight {
    title: String,
    position: Option<Position>,
    controls: usize,
}

fn look(app: &Driver) -> Sight {
    let controls = app.harness.query_all_by(is_control).count();
    Sight { title: app.title(), position: app.app().screen().position(), controls }
}

fn stint(seed: usize, events: usize) -> Vec<Sight> {
    surroundings::fix(seed as u64, jiff::civil::date(2027, 1, 15));
    let mut rng = Rng::seed_from_u64(seed as u64);
    let folder = tempfile::tempdir().unwrap();
    let home = store::Home::at(folder.path().join("home"));
    let pace = *[store::Pace::Instant, store::Pace::Fast].choose(&mut rng).unwrap();
    store::write_value(&home.settings_path(), &store::Settings { pace, ..Default::default() }).unwrap();
    let mut windows = [open_window(folder.path()), open_window(folder.path())];
    find_the_way_in(&mut windows[0], seed);
    find_the_way_in(&mut windows[1], rng.random_range(0..STARTS));

    let mut witness = Witness::default();
    let mut ledger = Ledger::default();
    let mut sights = vec![look(&windows[0])];
    let mut window = 0;
    for index in 0..events {
        if rng.random_ratio(1, 30) {
            window = 1 - window;
            windows[window].harness.event(Event::WindowFocused(true));
        }
        let app = &mut windows[window];
        witness.watch(app);
        if rng.random_ratio(1, 20) {
            ledger.change_something(app, window, index);
        }
        act(app, &mut rng);
        app.app().shell.jobs.finish_writing();
        // The monkey must not roam the disk, or agree to a loss.
        if app.harness.query_by_label("File name").is_some() || app.harness.query_by_label("Keep it").is_some() {
            app.key(Key::Escape);
        }
        if rng.random_ratio(1, 4) {
            finish_work(app);
        }
        ledger.watch(app);
        sights.push(look(app));
        if index % 25 == 24 {
            check(app);
        }
    }

    for app in &mut windows {
        finish_work(app);
        app.app().shell.jobs.set_paused(false);
    }
    assert_eq!(witness.losses_in(&mut windows), [], "lost with seed {seed}");
    drop(windows);
    assert_eq!(ledger.losses(&home), [""; 0], "lost with seed {seed}");
    sights
}

fn rampage(stints: usize, events: usize) {
    // A pool of its own, so that the app's workers do not queue behind the monkeys.
    let pool = rayon::ThreadPoolBuilder::new().build().unwrap();
    let survive = |seed| catch_unwind(|| stint(seed, events)).map_or(Either::Right(seed), Either::Left);
    let (seen, failed): (Vec<_>, Vec<_>) = pool.install(|| (0..stints).into_par_iter().partition_map(survive));
    assert!(failed.is_empty(), "the stints with these seeds failed: {failed:?}");
    let screens: BTreeSet<String> = seen.into_iter().flatten().map(|sight| sight.title).collect();
    assert!(screens.len() >= 28, "{screens:?}");
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn a_short_rampage_breaks_nothing() {
    rampage(STARTS, 200);
}

#[test]
#[ignore = "slow, so .ci/run runs it"]
fn a_stint_repeats_exactly_from_its_seed() {
    // These begin in a battle, a rated game, a challenge, King's Cross, the designer and a study.
    for seed in [1, 3, 5, 15, 24, 27] {
        let first = stint(seed, 120);
        let second = stint(seed, 120);
        let difference = first.iter().zip(&second).enumerate().find(|(_, (one, other))| one != other);
        assert_eq!(difference, None, "with seed {seed}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn on_request_a_long_rampage_breaks_nothing() {
    rampage(400, 500);
}
