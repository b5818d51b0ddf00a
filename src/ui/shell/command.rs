//! One list gives the menus, the tooltips, the shortcuts and the screen that lists them.

use egui::os::OperatingSystem;
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::session::Step;
use crate::ui::board;
use crate::ui::kit::fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Back,
    Home,
    Open,
    Save,
    SaveAs,
    SavePosition,
    Share,
    Collection,
    Friend,
    Quit,
    Undo,
    Redo,
    Cut,
    CopyPosition,
    CopyAll,
    CopyGame,
    Paste,
    EditPosition,
    Promote,
    Delete,
    Draw,
    EndTurn,
    TakeBack,
    TypeTurn,
    Hint,
    ShowAnswer,
    /// Takes back a wrong try in an exercise. It is in no menu.
    TryAgain,
    /// From a solved exercise to what follows it. It is in no menu.
    NextExercise,
    MoveNow,
    Surrender,
    /// Calls off a rated game before the player's first turn.
    Abort,
    OfferDraw,
    AllowHelp,
    Rematch,
    /// From a won game to what follows it. It is in no menu.
    Onward,
    /// To the choices for another game of the same kind. It is in no menu.
    SetUp,
    Describe,
    Analyse,
    Review,
    ToggleEngine,
    PlayFromHere,
    Go(Step),
    FocusBoard,
    Flip,
    TurnSideways,
    ShowDangers,
    Mute,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Settings,
    Rules,
    Solve,
    Shortcuts,
    About,
}

/// Each menu's name, and its groups of commands.
pub const MENUS: [(&str, &[&[Command]]); 6] = {
    use Command::*;
    [
        ("File", &[&[Home, Friend, Open, Collection], &[Save, SaveAs, SavePosition, Share], &[Settings, Quit]]),
        (
            "Edit",
            &[&[Undo, Redo], &[Cut, CopyPosition, CopyGame, CopyAll, Paste], &[EditPosition, Promote, Delete, Draw]],
        ),
        (
            "Game",
            &[
                &[EndTurn, TakeBack, TypeTurn],
                &[Hint, ShowAnswer, AllowHelp, MoveNow, OfferDraw, Surrender, Abort, Rematch],
                &[Analyse, Review, ToggleEngine, PlayFromHere],
                &[Solve],
            ],
        ),
        (
            "Go",
            &[
                &[Back, FocusBoard],
                &[Go(Step::First), Go(Step::Previous), Go(Step::Next), Go(Step::Last)],
                &[Go(Step::EarlierVariation), Go(Step::LaterVariation)],
            ],
        ),
        ("View", &[&[Flip, TurnSideways, ShowDangers, Describe, Mute], &[ZoomIn, ZoomOut, ZoomReset]]),
        ("Help", &[&[Rules, Shortcuts, About]]),
    ]
};

impl Command {
    /// The commands that every board runs.
    pub const FOR_BOARDS: [Command; 4] = [Command::Flip, Command::TurnSideways, Command::FocusBoard, Command::Share];

    /// The commands that share Enter with `EndTurn`. No screen offers two of the three at once.
    const ALSO_ON_ENTER: [Command; 2] = [Command::TryAgain, Command::NextExercise];

    pub fn all() -> impl Iterator<Item = Command> {
        MENUS.into_iter().flat_map(|(_, groups)| groups.iter().copied().flatten().copied())
    }

    pub const fn label(self) -> &'static str {
        match self {
            Command::Back => "Back",
            Command::Home => "Home screen",
            Command::Open => "Open…",
            Command::Save => "Save",
            Command::SaveAs => "Save as…",
            Command::SavePosition => "Save the position alone…",
            Command::Share => "Share…",
            Command::Collection => "My games",
            Command::Friend => "Play a friend",
            Command::CopyGame => "Copy the game as text",
            Command::Draw => "Begin or end a drawing",
            Command::Quit => "Quit",
            Command::Undo => "Undo",
            Command::Redo => "Redo",
            Command::Cut => "Cut the selection",
            Command::CopyPosition => "Copy the position or selection",
            Command::CopyAll => "Copy as a file's text",
            Command::Paste => "Paste a position, a game or turns",
            Command::EditPosition => "Edit the position",
            Command::Promote => "Make this the main line",
            Command::Delete => "Delete the turn or selection",
            Command::EndTurn => "End the turn",
            Command::TakeBack => "Take back a step",
            Command::TypeTurn => "Type a turn",
            Command::Hint => "Hint",
            Command::ShowAnswer => "Show the answer",
            Command::TryAgain => "Try again",
            Command::NextExercise => "Next exercise",
            Command::MoveNow => "Move now",
            Command::Surrender => "Surrender",
            Command::Abort => "Call the game off",
            Command::OfferDraw => "Offer a draw",
            Command::AllowHelp => "Ask a friend to allow hints",
            Command::Rematch => "Rematch",
            Command::Onward => "Next",
            Command::SetUp => "New set-up",
            Command::Describe => "Tell a screen reader the position",
            Command::Analyse => "Analyse",
            Command::Review => "Review the game",
            Command::ToggleEngine => "Live analysis on or off",
            Command::PlayFromHere => "Play from here",
            Command::Go(Step::First) => "To the start",
            Command::Go(Step::Previous) => "Previous turn",
            Command::Go(Step::Next) => "Next turn",
            Command::Go(Step::Last) => "To the end",
            Command::Go(Step::EarlierVariation) => "Previous variation",
            Command::Go(Step::LaterVariation) => "Next variation",
            Command::FocusBoard => "To the board",
            Command::Flip => "Flip the board",
            Command::TurnSideways => "Turn the board sideways",
            Command::ShowDangers => "Archers' reach on or off",
            Command::Mute => "Sound on or off",
            Command::ZoomIn => "Zoom in",
            Command::ZoomOut => "Zoom out",
            Command::ZoomReset => "Actual size",
            Command::Settings => "Settings…",
            Command::Rules => "Rules",
            Command::Solve => "Solve King's Valley…",
            Command::Shortcuts => "Keyboard shortcuts",
            Command::About => "About",
        }
    }

    pub fn shortcut(self, os: OperatingSystem) -> Option<KeyboardShortcut> {
        let (plain, main, shifted) = (Modifiers::NONE, Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT);
        let (modifiers, key) = match self {
            Command::Back if os.is_mac() => (main, Key::OpenBracket),
            Command::Back => (Modifiers::ALT, Key::ArrowLeft),
            Command::Home => (main, Key::N),
            Command::Open => (main, Key::O),
            Command::Save => (main, Key::S),
            Command::SaveAs => (shifted, Key::S),
            Command::Share => (shifted, Key::E),
            Command::Collection => (main, Key::G),
            Command::Friend => (main, Key::I),
            Command::Draw => (plain, Key::D),
            Command::Quit if os != OperatingSystem::Windows => (main, Key::Q),
            Command::Undo => (main, Key::Z),
            Command::Redo if os == OperatingSystem::Windows => (main, Key::Y),
            Command::Redo => (shifted, Key::Z),
            Command::Cut => (main, Key::X),
            Command::CopyPosition => (main, Key::C),
            Command::CopyAll => (shifted, Key::C),
            Command::Paste => (main, Key::V),
            Command::EditPosition => (main, Key::E),
            Command::Promote => (plain, Key::P),
            Command::Delete => (plain, if os.is_mac() { Key::Backspace } else { Key::Delete }),
            Command::EndTurn | Command::TryAgain | Command::NextExercise => (plain, Key::Enter),
            Command::TakeBack => (plain, Key::Escape),
            Command::TypeTurn => (plain, Key::T),
            Command::Hint => (plain, Key::H),
            Command::MoveNow => (plain, Key::M),
            Command::Analyse => (plain, Key::A),
            Command::Review => (plain, Key::R),
            Command::ToggleEngine => (plain, Key::L),
            Command::Go(Step::First) => (plain, Key::Home),
            Command::Go(Step::Previous) => (plain, Key::ArrowLeft),
            Command::Go(Step::Next) => (plain, Key::ArrowRight),
            Command::Go(Step::Last) => (plain, Key::End),
            Command::Go(Step::EarlierVariation) => (plain, Key::ArrowUp),
            Command::Go(Step::LaterVariation) => (plain, Key::ArrowDown),
            Command::FocusBoard => (plain, Key::B),
            Command::Describe => (plain, Key::I),
            Command::Flip => (plain, Key::F),
            Command::TurnSideways => (plain, Key::S),
            Command::ShowDangers => (plain, Key::X),
            Command::Mute => (plain, Key::Z),
            Command::ZoomIn => (main, Key::Plus),
            Command::ZoomOut => (main, Key::Minus),
            Command::ZoomReset => (main, Key::Num0),
            Command::Settings => (main, Key::Comma),
            Command::Rules => (plain, Key::F1),
            Command::Shortcuts => (main, Key::Slash),
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }

    /// Whether holding its key gives it again and again. Nothing that changes a document does.
    pub const fn repeats(self) -> bool {
        matches!(self, Command::Go(_) | Command::ZoomIn | Command::ZoomOut)
    }

    pub fn shortcut_text(self, ctx: &Context) -> String {
        let Some(shortcut) = self.shortcut(ctx.os()) else { return String::new() };
        match (ctx.format_shortcut(&shortcut), shortcut.logical_key) {
            // As they are printed on the keys.
            (text, key @ (Key::Comma | Key::Slash)) => text.replace(key.name(), key.symbol_or_name()),
            (text, _) => text,
        }
    }

    /// Takes this frame's shortcuts out of the input, except those that the focused widget needs.
    pub fn take_pressed(ctx: &Context, is_offered: impl Fn(Command) -> bool) -> Vec<Command> {
        let (os, is_typing, on_board) = (ctx.os(), ctx.text_edit_focused(), board::has_focus(ctx));
        let has_focus = ctx.memory(|memory| memory.focused().is_some());
        let is_free = |command: Command, shortcut: KeyboardShortcut| match command {
            Command::Undo | Command::Redo => !is_typing || fields::is_blank_and_focused(ctx),
            Command::Cut | Command::CopyPosition | Command::CopyAll | Command::Back => !is_typing,
            Command::Go(_) if !matches!(shortcut.logical_key, Key::Home | Key::End) => !has_focus,
            Command::EndTurn | Command::TryAgain | Command::NextExercise => !has_focus || on_board,
            _ => !is_typing || shortcut.modifiers.any(),
        };
        let find = |key: Key, modifiers: Modifiers| {
            // Plus shares its key with the equals sign, and on some layouts symbols need Shift.
            let key = if key == Key::Equals { Key::Plus } else { key };
            let shift = modifiers.shift && !matches!(key, Key::Plus | Key::Slash | Key::Num0);
            let is_it = |it: KeyboardShortcut| {
                it.logical_key == key && Modifiers { shift, ..modifiers }.matches_exact(it.modifiers)
            };
            let is_pressed =
                |command: Command| command.shortcut(os).is_some_and(|it| is_it(it) && is_free(command, it));
            Command::all().chain(Command::ALSO_ON_ENTER).find(|&command| is_pressed(command) && is_offered(command))
        };
        let (events, held) = ctx.input(|input| (input.events.clone(), input.modifiers));
        let (mut pressed, mut left) = (Vec::new(), Vec::new());
        for event in events {
            let command = match event {
                Event::Key { key, modifiers, pressed: true, .. } => find(key, modifiers),
                // The system reports this in place of the key.
                Event::Copy => find(Key::C, Modifiers { shift: held.shift, ..Modifiers::COMMAND }),
                Event::Cut => find(Key::X, Modifiers::COMMAND),
                // The letter of a shortcut must not land in a field that the shortcut opens.
                Event::Text(_) if !pressed.is_empty() => continue,
                _ => None,
            };
            let is_repeat = matches!(event, Event::Key { repeat: true, .. });
            // Held on a button or a square, these keys would click it over and over.
            let is_click = !is_typing && matches!(event, Event::Key { key: Key::Enter | Key::Space, .. });
            match command {
                Some(command) if is_repeat && !command.repeats() => {}
                None if is_repeat && is_click => {}
                Some(command) => pressed.push(command),
                None => left.push(event),
            }
        }
        ctx.input_mut(|input| input.events = left);
        pressed
    }
}
