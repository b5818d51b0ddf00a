//! Which commands each menu holds.

use super::{Command, MenuScreen};
use crate::rules::GameId;
use crate::session::Step;
use crate::session::exercise::PuzzleKind;

/// A menu of the bar, or one inside another.
pub struct Menu {
    pub name: &'static str,
    pub items: Vec<MenuItem>,
}

pub enum MenuItem {
    Run(Command),
    Inner(Menu),
    Separator,
}

impl Menu {
    /// The menus of the bar, from the left.
    pub fn bar() -> [Menu; 7] {
        [file(), edit(), view(), play(), game(), learn(), help()]
    }

    /// Its commands, with those of the menus inside it.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        for item in &self.items {
            match item {
                MenuItem::Run(command) => commands.push(*command),
                MenuItem::Inner(menu) => commands.extend(menu.commands()),
                MenuItem::Separator => {}
            }
        }
        commands
    }

    /// A menu of some groups, with a separator between each two.
    fn of<const N: usize>(name: &'static str, groups: [Vec<MenuItem>; N]) -> Menu {
        let mut items = Vec::new();
        for group in groups {
            if !items.is_empty() {
                items.push(MenuItem::Separator);
            }
            items.extend(group);
        }
        Menu { name, items }
    }
}

impl Command {
    /// Every command that is in a menu.
    pub fn all() -> impl Iterator<Item = Command> {
        Menu::bar().into_iter().flat_map(|menu| menu.commands())
    }
}

fn run<const N: usize>(commands: [Command; N]) -> Vec<MenuItem> {
    commands.map(MenuItem::Run).into()
}

fn visit<const N: usize>(screens: [MenuScreen; N]) -> Vec<MenuItem> {
    run(screens.map(Command::Visit))
}

fn inner<const N: usize>(name: &'static str, groups: [Vec<MenuItem>; N]) -> MenuItem {
    MenuItem::Inner(Menu::of(name, groups))
}

fn file() -> Menu {
    let mut making = visit([MenuScreen::Designer, MenuScreen::Surprise, MenuScreen::House]);
    making.push(inner(tr!(menu_new_position), [visit(GameId::ALL.map(MenuScreen::Editor))]));
    let opening = run([Command::Open, Command::Collection, Command::Visit(MenuScreen::Library)]);
    let saving = run([Command::Save, Command::SaveAs, Command::Share]);
    Menu::of(tr!(menu_file), [making, opening, saving, run([Command::Settings, Command::Quit])])
}

fn edit() -> Menu {
    let undoing = run([Command::Undo, Command::Redo]);
    let clipboard = run([Command::Cut, Command::CopyPosition, Command::Paste]);
    let changing = run([Command::EditPosition, Command::Promote, Command::Delete, Command::Draw]);
    Menu::of(tr!(menu_edit), [undoing, clipboard, changing, run([Command::AddToPack])])
}

fn view() -> Menu {
    let board = run([Command::ShowDangers, Command::Flip, Command::TurnSideways, Command::Describe]);
    let turns = run([Step::First, Step::Previous, Step::Next, Step::Last].map(Command::Go));
    let variations = run([Step::EarlierVariation, Step::LaterVariation].map(Command::Go));
    let going = inner(tr!(menu_go), [run([Command::Back, Command::FocusBoard]), turns, variations]);
    let window = run([Command::ZoomIn, Command::ZoomOut, Command::ZoomReset, Command::Mute]);
    Menu::of(tr!(menu_view), [board, vec![going], window])
}

fn play() -> Menu {
    let new_games = visit(GameId::ALL.map(MenuScreen::SetUp));
    let modes = visit([
        MenuScreen::Campaign,
        MenuScreen::Conquest,
        MenuScreen::Challenges,
        MenuScreen::Packs,
        MenuScreen::Rated,
    ]);
    let friends = run([Command::Friend, Command::Visit(MenuScreen::Join)]);
    Menu::of(tr!(menu_play), [run([Command::Home]), new_games, modes, friends])
}

fn game() -> Menu {
    let turn = run([Command::EndTurn, Command::TakeBack, Command::TypeTurn]);
    let help = run([Command::Hint, Command::ShowAnswer, Command::AllowHelp, Command::MoveNow]);
    let ending = run([Command::OfferDraw, Command::Surrender, Command::Abort]);
    Menu::of(tr!(menu_game), [turn, help, ending, run([Command::Rematch, Command::PlayFromHere])])
}

fn learn() -> Menu {
    let lessons = inner(tr!(menu_lessons), [visit(GameId::ALL.map(MenuScreen::Lessons))]);
    let kinds = [PuzzleKind::Daily, PuzzleKind::Streak, PuzzleKind::Rated, PuzzleKind::Mistakes];
    let puzzles = visit(kinds.map(MenuScreen::Puzzles));
    let mut analysis = run([Command::Review, Command::Analyse, Command::ToggleEngine]);
    analysis.push(inner(tr!(menu_study), [visit(GameId::ALL.map(MenuScreen::Study))]));
    Menu::of(tr!(menu_learn), [vec![lessons], puzzles, analysis])
}

fn help() -> Menu {
    Menu::of(tr!(menu_help), [run([Command::Rules, Command::Shortcuts, Command::About])])
}
