//! Remembers every turn, result and comment that the user's games have held, and finds each again:
//! in a document, on disk, or by Undo.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use kings_and_valleys::engine::Stop;
use kings_and_valleys::formats::Document;
use kings_and_valleys::play::{Mode, SavedGame, Seat};
use kings_and_valleys::record::NodeId;
use kings_and_valleys::rules::GameId;
use kings_and_valleys::store;
use kings_and_valleys::store::collection::{Collection, ReadingMonitor};
use kings_and_valleys::ui::{Command, FileAction};

use crate::driver::Driver;

/// Each names its place by the starting position and the turns that lead there.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Turn(String),
    Comment(String, String),
    /// A game between its players ended so.
    Result(String, String),
}

#[derive(Default)]
pub struct Witness {
    facts: BTreeSet<Fact>,
    /// Each game as it was last seen, by its seed and its start.
    sightings: BTreeMap<(u64, String), GameSighting>,
}

struct GameSighting {
    window: egui::Context,
    facts: BTreeSet<Fact>,
    /// What the user has deleted or undone in that window, so that only its Undo has it.
    removed: BTreeSet<Fact>,
}

fn facts_of(game: &SavedGame) -> BTreeSet<Fact> {
    let (record, mut facts) = (&game.record, BTreeSet::new());
    let mut pending = vec![(NodeId::ROOT, record.start().to_string())];
    while let Some((node, place)) = pending.pop() {
        for &child in record.children(node) {
            let next = format!("{place} {}", record.turn(child).unwrap());
            facts.insert(Fact::Turn(next.clone()));
            pending.push((child, next));
        }
        if !record.comment(node).is_empty() {
            facts.insert(Fact::Comment(place.clone(), record.comment(node).to_owned()));
        }
        // Where a turn was taken back, the game says so, and an end by the rules stays in its line.
        let is_superseded = game.assisted && record.surrendered(node).is_none();
        if let Some(outcome) = record.outcome(node).filter(|_| node == game.played || is_superseded)
            && game.seats.is_some()
        {
            facts.insert(Fact::Result(place, outcome.to_string()));
        }
    }
    facts
}

/// The computer's opening, or a puzzle that is only looked at, is not the user's work.
fn is_work(app: &Driver, game: &SavedGame) -> bool {
    let is_persons = |node| {
        let mover = game.record.position(node).mover().side();
        game.seats.zip(mover).is_some_and(|(seats, side)| seats[side] == Seat::Person)
    };
    game.record.ancestors(game.played).skip(1).any(is_persons)
        || app.app().screen().saver().is_some_and(|saver| saver.has_unsaved_changes())
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn shown_game(app: &Driver) -> Option<SavedGame> {
    if let Some(Document::Game(game)) = app.app().screen().document() { Some(game) } else { None }
}

/// Runs a command, and agrees to give up the crown or the stars that it may cost.
fn run_at_any_price(app: &mut Driver, command: Command) {
    app.run(command);
    if app.sees("Keep playing") {
        app.click(if command == Command::Analyse { "Analyse it" } else { "Undo it" });
    }
}

/// Fails on a step that leads nowhere however often it is taken.
#[derive(Default)]
struct Steps(usize);

impl Steps {
    fn count(&mut self, app: &Driver, step: impl std::fmt::Debug) {
        const MOST: usize = 2000;
        self.0 += 1;
        assert!(self.0 < MOST, "{step:?} never ends on {:?}, seeing {:#?}", app.title(), app.names());
    }
}

impl Witness {
    pub fn watch(&mut self, app: &Driver) {
        // Until it is sent, a turn by message is a draft, which Takeback discards as Esc does a half-made turn.
        let link = app.app().screen().open_game().and_then(|game| game.saved().exchange.as_ref());
        let is_draft = link.is_some_and(|link| !link.is_live() && link.is_owing());
        // A finished play-test is listed nowhere.
        if let Some(game) = shown_game(app).filter(|game| is_work(app, game) && !is_draft && game.mode != Mode::Trial) {
            self.follow(&app.harness.ctx, &game);
            self.facts.extend(facts_of(&game));
        }
    }

    /// Undo belongs to one window. Once another takes a game up, what the user had removed from it is no longer owed.
    fn follow(&mut self, window: &egui::Context, game: &SavedGame) {
        let key = (game.seed, game.record.start().to_string());
        let facts = facts_of(game);
        let mut removed = BTreeSet::new();
        match self.sightings.remove(&key) {
            Some(last) if last.window == *window => removed = &(&last.removed | &last.facts) - &facts,
            Some(last) if last.facts == facts => self.facts.retain(|fact| !last.removed.contains(fact)),
            Some(_) | None => {}
        }
        self.sightings.insert(key, GameSighting { window: window.clone(), facts, removed });
    }

    /// What cannot be found again. It leaves the app on its home screen.
    pub fn losses(self, app: &mut Driver) -> Vec<Fact> {
        self.losses_in(std::slice::from_mut(app))
    }

    /// What cannot be found again in any of some windows on one home.
    pub fn losses_in(mut self, windows: &mut [Driver]) -> Vec<Fact> {
        for app in windows.iter_mut() {
            self.search_open_screens(app);
        }
        // A game that one window continues may move on, and the other's history then no longer fits it.
        // So each window searches the unfinished work as it was before either began.
        let folder = windows[0].app().shell.home.autosave_folder();
        let unfinished: Vec<_> = files_in(&folder).map(|path| (fs::read(&path).unwrap(), path)).collect();
        for (index, app) in windows.iter_mut().enumerate() {
            if index > 0 {
                files_in(&folder).for_each(|path| fs::remove_file(path).unwrap());
                unfinished.iter().for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
            }
            app.send(egui::Event::WindowFocused(true));
            self.search_home(app);
        }
        self.facts.into_iter().collect()
    }

    fn search_open_screens(&mut self, app: &mut Driver) {
        // Whatever dialog, menu or half-made turn is open.
        (0..4).for_each(|_| app.key(Key::Escape));
        app.resize([1280.0, 800.0]);
        let mut steps = Steps::default();
        while app.app().offers(Command::Back) {
            steps.count(app, Command::Back);
            self.search_history(app);
            app.run(Command::Back);
        }
        app.settle();
    }

    fn search_home(&mut self, app: &mut Driver) {
        app.settle();
        let home = app.app().shell.home.clone();
        let autosaves = store::autosaves(&home, usize::MAX).0;
        let collected =
            Collection::of_home(&home, &ReadingMonitor { stop: &Stop::default(), on_progress: &|_, _| {} }).games;
        for game in collected.iter().filter(|game| game.path.starts_with(home.games_folder())) {
            app.app_mut().shell.carry_out(FileAction::open_collected(game, &home));
            app.wait_until("a finished game", |app| shown_game(app).is_some());
            self.search_history(app);
            app.run(Command::Home);
        }
        app.settle();
        for work in &autosaves {
            if let Document::Game(game) = &work.document {
                self.find_in(game);
            }
        }
        // Work that has been continued is listed first, so the last is always one that has not.
        for _ in store::autosaves(&home, usize::MAX).0 {
            if self.facts.is_empty() {
                break;
            }
            let mut steps = Steps::default();
            while app.sees("Show more") {
                steps.count(app, "Show more");
                app.control("Show more").click_accesskit();
                app.step();
                app.settle();
            }
            let last = (app.harness.query_all_by(|node| node.label().is_some_and(|it| it.starts_with("Continue "))))
                .rfind(|entry| entry.accesskit_node().role() == egui::Role::Button);
            // What the list does not offer counts as lost.
            let Some(last) = last else { break };
            last.click_accesskit();
            app.step();
            self.search_history(app);
            app.run(Command::Home);
            app.settle();
        }
    }

    fn search_history(&mut self, app: &mut Driver) {
        // Where play allows no Undo, that of the analysis board still leads back.
        if shown_game(app).is_some_and(|game| !kings_and_valleys::play::Terms::of(&game).undo.is_own_choice())
            && app.app().offers(Command::Analyse)
        {
            run_at_any_price(app, Command::Analyse);
            self.search_history(app);
            return app.run(Command::Back);
        }
        for command in [Command::Redo, Command::Undo] {
            let mut steps = Steps::default();
            while let Some(game) = shown_game(app) {
                self.find_in(&game);
                if self.facts.is_empty() || !app.app().offers(command) {
                    break;
                }
                steps.count(app, command);
                run_at_any_price(app, command);
            }
        }
    }

    fn find_in(&mut self, game: &SavedGame) {
        let found = facts_of(game);
        // A comment that has since been added to has lost nothing.
        let has_grown = |place: &String, text: &String| {
            found.iter().any(|fact| {
                let Fact::Comment(other_place, longer) = fact else { return false };
                let mut letters = longer.chars();
                other_place == place && text.chars().all(|letter| letters.any(|it| it == letter))
            })
        };
        self.facts.retain(|fact| match fact {
            Fact::Comment(place, text) => !has_grown(place, text),
            Fact::Turn(_) | Fact::Result(..) => !found.contains(fact),
        });
    }
}

/// Plays a game by the window, does each of `steps`, and says what was lost.
fn lost_by(turns: &str, steps: &str) -> Vec<Fact> {
    let (mut app, mut witness) = (Driver::new(), Witness::default());
    app.play_from(crate::play::STANDARD, [Seat::Person; 2]);
    app.squares(&turns.replace('-', " "));
    for step in steps.split(", ") {
        witness.watch(&app);
        match Key::from_name(step) {
            Some(key) => app.key(key),
            None if step.contains('-') => app.squares(&step.replace('-', " ")),
            None => app.click(step),
        }
    }
    witness.losses(&mut app)
}

pub const TEN: &str = "b1-b4 e5-e2 c1-a3 b5-d3 a3-c1 d5-e5 c1-b1 c5-b5 b4-c5 a5-a2";

#[test]
fn a_surrender_while_looking_back_loses_nothing() {
    assert_eq!(lost_by(TEN, "Home, Surrender, Undo"), []);
    assert_eq!(lost_by(TEN, "Undo, Undo, Surrender, Undo"), []);
}

#[test]
fn turns_tried_after_a_surrender_lose_nothing() {
    assert_eq!(lost_by(TEN, "Surrender, Analyse, c5-e3, Back"), []);
}

#[test]
fn a_deletion_and_a_change_of_screen_lose_nothing() {
    assert_eq!(lost_by(TEN, "Analyse, Home, Right, Delete, Resume, Undo"), []);
    assert_eq!(lost_by(TEN, "Analyse, Home, e1-b4, Delete, Resume, Back"), []);
}

#[test]
fn what_is_deleted_in_a_break_from_a_challenge_is_not_shut_behind_its_later_turns() {
    let mut app = Driver::new();
    for name in ["Challenges", "Start the challenge", "Analyse", "Analyse it"] {
        app.click(name);
    }
    delete_a_turn_and_play_another(app);
}

#[test]
fn nor_is_what_is_deleted_in_a_challenge_that_was_opened_for_analysis() {
    let mut app = Driver::new();
    app.click("Challenges");
    app.click("Start the challenge");
    let text = Document::Game(app.game()).to_text();
    app.run(Command::Home);
    app.send(egui::Event::Paste(text));
    app.expect("An unfinished game");
    app.click("Analyse it");
    app.click("Analyse it");
    delete_a_turn_and_play_another(app);
}

fn delete_a_turn_and_play_another(mut app: Driver) {
    let mut witness = Witness::default();
    let turns = app.position().turns();
    app.send(egui::Event::Paste(turns[0].to_string()));
    witness.watch(&app);
    app.run(Command::Delete);
    app.run(Command::Back);
    app.send(egui::Event::Paste(turns[1].to_string()));
    assert!(app.game().assisted && app.game().played != NodeId::ROOT && witness.facts.len() == 1);
    assert_eq!(witness.losses(&mut app), []);
}

#[test]
fn two_studies_that_look_alike_each_keep_what_was_undone_in_them() {
    let (mut app, mut witness) = (Driver::new(), Witness::default());
    for turn in ["e1 b4", "a1 a4"] {
        app.analyse_start(GameId::KingsValley);
        app.squares(turn);
        witness.watch(&app);
        app.run(Command::Undo);
        app.run(Command::Home);
        app.settle();
    }
    assert_eq!(witness.facts.len(), 2);
    assert_eq!(witness.losses(&mut app), []);
}

#[test]
fn the_witness_misses_a_game_that_is_really_gone() {
    let (mut app, mut witness) = (Driver::new(), Witness::default());
    app.play_from(crate::play::STANDARD, [Seat::Person; 2]);
    app.squares("e1 b4");
    witness.watch(&app);
    app.click("Back");
    app.settle();
    std::fs::remove_dir_all(app.app().shell.home.autosave_folder()).unwrap();
    assert_eq!(witness.losses(&mut app), [Fact::Turn(format!("{} e1-b4", crate::play::STANDARD))]);
}
