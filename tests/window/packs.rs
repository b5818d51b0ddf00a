//! Making a pack, sending it, and playing it.

use egui::Event;
use kings_and_valleys::formats::{self, Document};
use kings_and_valleys::play::{Crown, Item, Pack, Tactic};
use kings_and_valleys::rules::{GameId, Side, Verdict};
use kings_and_valleys::ui::Command;

use crate::driver::Driver;

pub const EXAMPLE: &str = include_str!("../examples/pack.ron");
/// White slays the last swordsman at once, and in no other way.
const LAST_BLOW: &str = "valleys 3/1s1/1S1/3 w - - - 0";

impl Driver {
    fn pack(&self) -> Pack {
        let Some(Document::Pack(pack)) = self.app().screen().document() else { panic!("no pack: {:#?}", self.names()) };
        (*pack).clone()
    }

    fn item_names(&self) -> Vec<String> {
        self.pack().items.iter().map(|item| item.name().to_owned()).collect()
    }

    /// Adds what is on show to the pack "Club night", which is made if there is none, and names the new item.
    fn add_to_pack(&mut self, kind: &str, name: &str) {
        self.run(Command::AddToPack);
        self.settle();
        self.click(&format!("Add it as: {kind}"));
        if self.sees("Name of the new pack") {
            self.fill("Name of the new pack", "Club night");
            self.key(egui::Key::Enter);
        } else {
            self.click("Add");
        }
        self.expect("Move up");
        self.fill("Name", name);
    }

    /// Paints three white swordsmen against one black one.
    fn design_a_skirmish(&mut self, black: &str) {
        self.run(Command::Home);
        self.press_all(&["Design a battlefield", "New battlefield", "Symmetry: Off", "White swordsman"]);
        self.squares("d4 e4 f4");
        self.click("Black swordsman");
        self.squares(black);
    }

    pub fn receive(&mut self, message: &str) {
        self.send(Event::Paste(message.to_owned()));
        self.expect("About this pack");
        self.settle();
    }

    fn keep_example() -> Driver {
        let mut app = Driver::new();
        app.receive(EXAMPLE);
        app.click("Add to my packs");
        app.expect("The pack is saved");
        app
    }

    fn win_the_battle(&mut self) {
        self.click("Start the battle");
        assert_eq!(self.play_out().verdict(), Verdict::Win(Side::White));
        self.expect("Continue the pack");
        self.click("Continue the pack");
        self.settle();
    }
}

#[test]
fn two_battles_and_a_puzzle_are_made_sent_as_text_and_played_to_the_end() {
    let mut maker = Driver::new();
    for (name, black) in [("The scout", "e5"), ("The straggler", "d5")] {
        maker.design_a_skirmish(black);
        maker.add_to_pack("Battle", name);
        maker.fill("Text before it", &format!("{name} is near."));
        maker.fill("Text after it", &format!("{name} is beaten."));
    }
    maker.run(Command::Home);
    maker.analyse(LAST_BLOW);
    maker.add_to_pack("Puzzle", "The last blow");
    maker.expect("The answer works");
    let line = maker.share_text(&[]);
    assert_eq!(line.trim().lines().count(), 1);

    let mut friend = Driver::new();
    friend.receive(&format!("Here it is!\n{line}\nSee you on Friday."));
    assert_eq!(friend.item_names(), ["The scout", "The straggler", "The last blow"]);
    assert!(friend.sees("2 battles") && !friend.app().shell.home.packs_folder().exists(), "nothing is added unasked");
    friend.click("Add to my packs");
    friend.expect("The pack is saved");
    friend.click("Start");
    for (name, next) in [("The scout", "Next battle"), ("The straggler", "Next puzzle")] {
        assert!(friend.sees(&format!("{name} is near.")) && !friend.sees(&format!("{name} is beaten.")));
        friend.win_the_battle();
        assert!(friend.sees(&format!("{name} is beaten.")));
        friend.click(next);
    }
    let Item::Puzzle(puzzle) = friend.pack().items[2].clone() else { panic!("the third item is no puzzle") };
    friend.click("Solve the puzzle");
    friend.enter(&puzzle.solution());
    friend.expect("Continue the pack");
    friend.click("Continue the pack");
    friend.expect("You have finished this pack.");

    // The maker changes the pack and sends it again.
    maker.settle();
    maker.press_all(&["Move up"]);
    maker.fill("Name", "One blow");
    let mut friend = friend.restart();
    friend.receive(&maker.share_text(&[]));
    friend.expect("Replace my copy");
    friend.click("Replace my copy");
    friend.expect("You have finished this pack.");
    assert_eq!(friend.item_names(), ["The scout", "One blow", "The straggler"]);
    let first = friend.pack().battles().next().unwrap().id().to_owned();
    assert!(friend.app().shell.progress().crowns_in(&first).contains(&Crown::Win));
}

#[test]
fn edits_to_a_pack_are_undone_and_are_there_after_a_restart() {
    let mut app = Driver::keep_example();
    let before = app.item_names();
    app.press_all(&["Battle 1"]);
    app.control("Edit").click_accesskit();
    app.step();
    app.press_all(&["Move down", "Remove"]);
    assert_eq!(app.item_names(), before[1..]);
    app.run(Command::Undo);
    let moved = app.item_names();
    assert_eq!([&moved[0], &moved[1]], [&before[1], &before[0]]);

    let mut app = app.restart();
    app.click("Packs");
    app.expect("Open the pack Club night");
    app.click("Open the pack Club night");
    assert_eq!(app.item_names(), moved);
}

#[test]
fn a_maker_chooses_the_idea_that_a_battle_teaches() {
    let mut app = Driver::new();
    app.design_a_skirmish("e5");
    app.add_to_pack("Battle", "The scout");
    let taught = |app: &Driver| app.pack().battles().next().unwrap().teaches();
    app.reach("The idea that the board shows");
    app.click("Flanks and lines");
    assert_eq!(taught(&app), Some(Tactic::Flanking));
    app.run(Command::Undo);
    assert_eq!(taught(&app), None);
}

#[test]
fn one_button_says_how_hard_a_battle_is() {
    let mut app = Driver::new();
    app.design_a_skirmish("e5");
    app.add_to_pack("Battle", "The scout");
    app.reach("How hard is it?");
    app.expect("wins at least half of the time");
    assert!(app.sees("only marches straight ahead"));
}

#[test]
fn a_puzzle_with_a_second_answer_is_warned_of_and_can_accept_it() {
    let mut app = Driver::new();
    app.analyse("valleys 5/5/5/1S3/5/5/5/4s w - - - 0 white=hold:b7");
    app.add_to_pack("Puzzle", "Either");
    app.expect("would be called wrong");
    app.reach("Count them as right too");
    app.expect("The answer works");
}

#[test]
fn a_broken_item_names_itself_and_the_others_can_be_played() {
    let mut app = Driver::new();
    app.receive(&EXAMPLE.replacen("level: ", "level: 9", 1));
    assert!(app.sees("Item 1, “The narrow ford”, cannot be read."));
    app.press_all(&["Item 2", "Solve the puzzle"]);
    assert!(app.app().offers(Command::Hint));
}

#[test]
fn a_study_is_read_by_chapter_and_shared_as_one_page_and_as_text() {
    let games: Vec<String> = [GameId::KingsValley, GameId::KingsCross]
        .into_iter()
        .map(|game| {
            let mut app = Driver::new();
            app.analyse_start(game);
            app.share_text(&[])
        })
        .collect();
    let mut app = Driver::new();
    app.receive(&games.join("\n\n"));
    let starts: Vec<_> = app.pack().items.iter().map(|item| item.start().unwrap()).collect();

    let page = String::from_utf8(app.share(&["Share as: Web page"], "study.html")).unwrap();
    assert!(page.matches("<section").count() == 2 && page.contains("Next chapter"));
    let text = app.share_text(&["Share as: Readable text"]);
    let Ok(Document::Pack(read)) = formats::read(text.as_bytes()) else { panic!("{text}") };
    assert!(read.items.iter().map(|item| item.start().unwrap()).eq(starts.iter().copied()));

    app.settle();
    app.press_all(&["Item 1", "Open the game"]);
    assert_eq!(app.position(), starts[0]);
    app.click("Next item");
    assert_eq!(app.position(), starts[1]);
    app.click("Previous item");
    assert_eq!(app.position(), starts[0]);
}

#[test]
fn a_shipped_puzzle_is_rated_even_when_it_is_opened_from_its_pack() {
    let mut app = Driver::new();
    app.press_all(&["Packs", "Open the pack King's Valley puzzles"]);
    assert!(app.names().contains(&"Item 1: Easy".to_owned()), "the list must not tell the theme: {:#?}", app.names());
    app.press_all(&["Solve the puzzle"]);
    app.run(Command::Hint);
    assert!(app.sees("puzzle rating"), "{:#?}", app.names());
}
