//! Turns the keys that were pressed into commands.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::Command;
use crate::ui::board;
use crate::ui::kit::fields;

impl Command {
    /// The commands that share Enter with `EndTurn`. No screen offers two of the three at once.
    const ALSO_ON_ENTER: [Command; 2] = [Command::TryAgain, Command::NextExercise];

    /// Takes this frame's shortcuts out of the input, except those that the focused widget needs.
    pub fn take_pressed(ctx: &Context, is_offered: impl Fn(Command) -> bool) -> Vec<Command> {
        let (os, is_typing, on_board) = (ctx.os(), ctx.text_edit_focused(), board::has_focus(ctx));
        let has_focus = ctx.memory(|memory| memory.focused().is_some());
        let is_free = |command: Command, shortcut: KeyboardShortcut| match command {
            Command::Undo | Command::Redo => !is_typing || fields::is_blank_and_focused(ctx),
            Command::Cut | Command::CopyPosition | Command::Back => !is_typing,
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
