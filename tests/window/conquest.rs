//! A conquest from its first choice to its end.

use egui::Key;
use kings_and_valleys::formats::shipped::realm;
use kings_and_valleys::play::conquest::{BattleReport, Conquest, ConquestStage, MapNumber};
use kings_and_valleys::rules::{Cell, Side, Verdict};
use kings_and_valleys::session::deployment::Deployment;
use kings_and_valleys::session::surroundings;
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

impl Driver {
    fn conquest(&self) -> Conquest {
        self.app().shell.achievements.progress().conquests.latest().unwrap().clone()
    }

    fn begin_first_battle(&mut self) {
        let name = self.conquest().choices(realm())[0].1.field.name().to_owned();
        self.reach(&format!("Fight at {name}"));
        self.settle();
        self.click("Begin the battle");
        self.await_turn();
    }

    fn surrender_battle(&mut self) {
        self.click("Surrender");
        self.expect("counts as a defeat");
        self.click("Yes, surrender");
        self.settle();
    }

    /// Enters a win that nobody has played.
    fn award_win(&mut self) {
        let mut conquest = self.conquest();
        let (choice, troops) = (conquest.choices(realm())[0].0, conquest.troops());
        let report = BattleReport {
            choice,
            is_won: true,
            moves: 10,
            troops,
            survivors: troops,
            is_leader_slain: false,
            is_assisted: false,
            feats: Vec::new(),
        };
        conquest.conclude(conquest.next_battle(choice), report, realm());
        self.app_mut().shell.achievements.note(|progress| progress.conquests.add(conquest));
        self.step();
    }
}

/// A conquest for House Malaya on one known map, in a small window.
fn begun() -> Driver {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.open_conquest();
    app.click("House Malaya");
    app.reach("Map: By number");
    app.fill("Map number", "123456");
    app.click("Begin the conquest");
    app.expect("House Malaya · Rank 1 · Map 123456");
    app.settle();
    app
}

#[test]
fn an_army_is_placed_wins_its_battle_and_takes_a_bargain() {
    let mut app = begun();
    let conquest = app.conquest();
    let (choice, encounter) = &conquest.choices(realm())[0];
    let usual = Deployment::new(&conquest, *choice, encounter, realm()).unwrap();
    let diagram = usual.battle().start().diagram();
    let piece = diagram.army(Side::White).iter().next().unwrap();
    let free: Vec<_> = usual.ground().iter().filter(|&square| diagram.get(square) == Cell::Empty).collect();
    app.click(&format!("Fight at {}", encounter.field.name()));
    app.settle();
    app.squares(&format!("{piece} {}", free[0]));
    app.drag(&free[0].to_string(), &free[1].to_string());
    app.click("Begin the battle");
    let start = app.game().record.start().diagram();
    assert_eq!([piece, free[0], free[1]].map(|it| start.get(it)), [Cell::Empty, Cell::Empty, diagram.get(piece)]);

    assert_eq!(app.play_out().verdict(), Verdict::Win(Side::White));
    app.settle();
    assert!(!app.sees("Play again") && !app.app().offers(Command::Undo));
    app.reach("Go on");
    app.expect(&format!("You won at {}.", encounter.field.name()));
    let bargain = app.conquest().offered_bargains(realm())[1];
    app.reach(&format!("Take the bargain “{}”", bargain.name()));
    app.expect("Battle 2 of 7");

    let mut app = app.restart();
    assert_eq!(app.conquest().bargains(), [bargain]);
    app.click("Try this: Go on with your conquest");
    app.expect("Battle 2 of 7");
}

#[test]
fn a_battle_that_was_left_is_the_only_one_on_offer_even_after_a_restart() {
    let mut app = begun();
    app.begin_first_battle();
    app.enter(&app.position().turns()[0]);
    app.await_turn();
    let position = app.position();
    app.run(Command::Back);
    app.expect("is not over yet");
    assert!(!app.sees("Fight at"));

    let mut app = app.restart();
    app.open_conquest();
    app.expect("is not over yet");
    app.settle();
    app.click("Continue the battle");
    app.settle();
    assert_eq!(app.position(), position);
}

#[test]
fn deleting_a_battle_counts_as_a_defeat() {
    let mut app = begun();
    app.begin_first_battle();
    app.enter(&app.position().turns()[0]);
    app.await_turn();
    app.run(Command::Home);
    app.settle();
    app.click("Delete this");
    assert!(app.sees("Deleting this battle counts as a defeat."));
    app.click("Delete");
    app.settle();
    assert_eq!(app.restart().conquest().defeats(), 1);
}

#[test]
fn one_defeat_is_survived_and_the_second_ends_the_conquest() {
    let mut app = begun();
    app.begin_first_battle();
    app.surrender_battle();
    app.expect("The conquest goes on");
    app.reach("Go on");
    app.expect("One more defeat ends the conquest");
    app.begin_first_battle();
    app.surrender_battle();
    app.reach("Go on");
    app.expect("A second defeat has ended the conquest");
    app.reach("New conquest");
    app.click("See my last conquest");
    app.expect("You have won 0 of the 7 battles");
}

#[test]
fn the_throne_opens_the_next_rank_and_the_result_is_copied() {
    let mut app = begun();
    for _ in 0..6 {
        app.award_win();
        app.control("Take the bargain").focus();
        app.step();
        app.key(Key::Enter);
    }
    app.expect("The last battle, for the Throne");
    app.award_win();
    app.expect("House Malaya has won the Throne!");
    let line = app.copied_by(|app| app.control("Copy the result").click_accesskit());
    assert!(line.contains("Map 123456") && line.ends_with("Won 7 of 7 battles in 70 moves."), "{line}");
    app.reach("New conquest");
    app.reach("Map: Today's map");
    app.click("Begin the conquest");
    let next = app.conquest();
    assert_eq!((next.rank.number(), next.map), (2, MapNumber::of_day(surroundings::today())));
}

#[test]
fn surrendering_asks_first_and_a_second_window_follows() {
    let mut app = begun();
    let mut other = Driver::beside(&app.path(""));
    other.open_conquest();
    other.click("Fight at");
    other.expect("Place your army");
    app.click("Surrender");
    app.click("Fight on");
    assert_eq!(app.conquest().stage(), ConquestStage::Battle);
    app.click("Surrender");
    app.click("End the conquest");
    app.settle();
    other.app_mut().shell.achievements.refresh();
    other.expect("You surrendered the conquest");
}
