//! Customs in set-up, the editor and the designer; founding a House; and cut and choose.

use egui::{Event, Key, Modifiers};
use kings_and_valleys::formats::Document;
use kings_and_valleys::formats::pairings::{self, HousePairing};
use kings_and_valleys::play::{Headline, House};
use kings_and_valleys::rules::valleys::Custom;
use kings_and_valleys::rules::{GameId, Side};
use kings_and_valleys::store::Library;
use kings_and_valleys::ui::{Command, MenuScreen};

use crate::driver::Driver;

const SWITCH: &str = "Play with customs";

fn customs(app: &Driver) -> [Option<Custom>; 2] {
    Side::ALL.map(|side| app.position().custom(side))
}

fn in_library(app: &mut Driver, name: &str) -> House {
    app.settle();
    Library::load(&app.app().shell.home).house_shelf.get(name).cloned().unwrap()
}

/// Ann has set Tinden against Malaya, with customs, for her friend to pick from.
fn cut(meeting: &str) -> Driver {
    let mut app = Driver::new();
    for name in ["Set up Valleys", "Opponent: Friend", meeting] {
        app.click(name);
    }
    app.fill("Your name", "Ann");
    app.reach("You play: Friend picks");
    app.click(SWITCH);
    app
}

#[test]
fn one_switch_gives_both_sides_their_customs_and_play_keeps_it() {
    let mut app = Driver::new();
    app.resize([800.0, 600.0]);
    app.click("Set up Valleys");
    app.click(SWITCH);
    app.reach("White's House: Dawnay");
    assert!(app.sees("The army's custom: Forced march") && app.sees("Leader: Corin Dawnay"));
    assert!(!app.sees("has a custom"));
    app.reach("Black's House: No House");
    app.expect("only White has a custom");
    app.reach("Black's House: Merrow");
    app.click("Start game");
    assert_eq!(customs(&app), [Some(Custom::March), Some(Custom::Stragglers)]);
    assert_eq!(app.title(), "Valleys with customs · Bainbridge Valley");
    app.squares("a2 a4");
    app.run(Command::Home);
    app.expect("Bainbridge Valley with customs");
}

#[test]
fn a_newcomer_who_turns_customs_on_is_given_houses_and_a_scenario_keeps_its_own_rules() {
    let mut app = Driver::newcomer();
    app.click("Set up Valleys");
    app.click(SWITCH);
    assert!(
        app.sees("The army's custom: Against the odds")
            && app.sees("The army's custom: Longbows")
            && !app.sees("Turn on customs")
    );
    app.control("Warwick's Ford").click_accesskit();
    app.expect("Turn on customs");
    app.click(SWITCH);
    app.expect("made for play without customs");
}

#[test]
fn set_up_names_the_favourite_of_an_uneven_pairing_and_says_nothing_of_an_even_one() {
    for is_even in [false, true] {
        let is_wanted = |it: &&HousePairing| it.battlefield.name == "Tourney Green" && it.is_even() == is_even;
        let pairing = pairings::all().iter().find(is_wanted).unwrap();
        let [white, black] = Side::ALL.map(|side| &pairing.houses[side].name);
        let mut app = Driver::newcomer();
        app.click("Set up Valleys");
        app.click(SWITCH);
        app.reach(&format!("White's House: {white}"));
        app.reach(&format!("Black's House: {black}"));
        assert_eq!(app.sees("uneven"), !is_even, "{pairing}");
        if !is_even {
            app.expect(&format!("Here {} wins about", if pairing.score > 50.0 { white } else { black }));
            app.click(SWITCH);
            assert!(!app.sees("uneven"));
        }
    }
}

#[test]
fn rated_games_have_customs_once_set_up_has_turned_them_on() {
    let mut app = Driver::newcomer();
    app.click("Set up Valleys");
    app.click(SWITCH);
    app.run(Command::Visit(MenuScreen::Rated));
    app.expect(", with customs.");
    app.click("Play a rated game of Valleys");
    assert!(customs(&app).iter().all(Option::is_some));
}

#[test]
fn the_editor_sets_each_sides_custom() {
    let mut app = Driver::new();
    app.edit_start(GameId::Valleys);
    app.reach("White's custom: Lockstep");
    app.reach("Black's custom: Raising the dead");
    app.click("Analyse");
    assert_eq!(customs(&app), [Some(Custom::Lockstep), Some(Custom::Raising)]);
}

#[test]
fn a_founded_house_has_a_custom_a_leader_and_a_story() {
    let mut app = Driver::new();
    app.run(Command::Visit(MenuScreen::House));
    app.fill("Name", "Irvine");
    app.reach("Custom: Stragglers");
    app.fill("Leader's name", "Wyatt { $x }");
    app.fill("Story", "It wrote \"everything\" down.");
    app.click("Save to library");
    let house = in_library(&mut app, "Irvine");
    assert_eq!([house.leader, house.story], ["Wyatt { $x }", "It wrote \"everything\" down."]);
    app.click("Play as this House");
    app.click("Start game");
    assert_eq!(customs(&app), [Some(Custom::Stragglers), Some(Custom::Longbows)]);
}

#[test]
fn a_house_is_founded_in_the_designer_and_the_design_is_played_with_customs() {
    let mut app = Driver::new();
    for name in ["Design a battlefield", "New battlefield", "Place two armies", "Tab: Aims"] {
        app.click(name);
    }
    app.reach(SWITCH);
    app.reach("Found a House for Black");
    app.fill("Name", "Irvine");
    app.click("Close");
    app.reach("Found a House for Black");
    app.reach("Custom: Forced march");
    app.click("Found this House");
    let founded = in_library(&mut app, "Irvine");
    let Some(Document::Battlefield(design)) = app.app().screen().document() else { panic!("no design") };
    assert_eq!(design.houses.unwrap()[Side::Black], founded);
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(customs(&app), [Some(Custom::Odds), Some(Custom::Longbows)]);
    app.run(Command::Redo);
    app.click("Play it");
    app.click("Start game");
    assert_eq!(customs(&app), [Some(Custom::Odds), Some(Custom::March)]);
}

#[test]
fn a_friend_beside_you_picks_a_side_and_the_game_is_listed_with_its_customs() {
    let mut app = cut("Your friend plays: Beside me");
    app.click("Start game");
    app.expect("Now your friend picks a side");
    app.click("Choose a side: White: Tinden");
    app.click("Play this side");
    assert_eq!(app.game().heading[Headline::Name(Side::Black)], "Ann");
    assert_eq!(customs(&app), [Some(Custom::Odds), Some(Custom::Longbows)]);
    app.squares("a2 a3");
    app.click("Offer a draw");
    app.click("Agree to a draw");
    app.run(Command::Home);
    app.click("My games");
    app.expect("Valleys with customs");
}

#[test]
fn a_friend_picks_a_side_by_message() {
    let mut ann = cut("Your friend plays: By message");
    ann.click("Start game");
    ann.expect("Your friend will pick a side");
    ann.settle();
    let mut bob = Driver::new();
    bob.send(Event::Paste(ann.copied_by(|ann| ann.control("Copy the").click())));
    bob.expect("You pick which side to play.");
    bob.click("Choose a side: White: Tinden");
    bob.click("Accept");
    bob.squares("a2 a3");
    bob.settle();
    ann.send(Event::Paste(bob.copied_by(|bob| bob.control("Copy my move").click())));
    ann.expect("Your turn");
    assert_eq!(ann.game().heading[Headline::Name(Side::Black)], "Ann");
    assert_eq!(ann.position(), bob.position());
    assert!(ann.sees("The enemy army has the custom “Against the odds”."), "the board knows Ann's new side");
}

#[cfg(feature = "online")]
#[test]
fn a_friend_picks_a_side_online() {
    use crate::friend::live::expect;

    let mut ann = cut("Your friend plays: Online");
    ann.click("Invite");
    ann.expect("Copy the invitation");
    let mut bob = Driver::new();
    bob.send(Event::Paste(ann.copied_by(|ann| ann.control("Copy the invitation").click())));
    bob.click("Join");
    expect(&mut bob, &mut ann, "You pick which side to play.");
    bob.click("Choose a side: White: Tinden");
    bob.click("Accept");
    expect(&mut bob, &mut ann, "Your turn");
    bob.squares("a2 a3");
    expect(&mut ann, &mut bob, "Your turn");
    for game in [ann.game(), bob.game()] {
        assert_eq!(game.heading[Headline::Name(Side::Black)], "Ann");
    }
    assert_eq!(ann.game().record.start(), bob.game().record.start());
    assert!(ann.game().has_customs());
}
