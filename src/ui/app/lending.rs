//! Lends each screen the parts of the shell that it names, so that the app can keep all screens in one stack.

use egui::{Context, Ui};

use crate::ui::shell::{Command, Screen, Shell};

/// A screen as the app calls it. Each method calls the method of [`Screen`] that has the same first words.
pub trait StackedScreen: Screen {
    fn show_with(&mut self, ui: &mut Ui, shell: &mut Shell);
    fn update_with(&mut self, ctx: &Context, shell: &mut Shell);
    fn run_with(&mut self, command: Command, shell: &mut Shell);
    fn take_pasted_with(&mut self, text: &str, shell: &mut Shell) -> bool;
    fn take_code_with(&mut self, text: &str, shell: &mut Shell) -> bool;
}

impl<S: Screen> StackedScreen for S {
    fn show_with(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show(ui, &mut shell.into());
    }

    fn update_with(&mut self, ctx: &Context, shell: &mut Shell) {
        self.update(ctx, &mut shell.into());
    }

    fn run_with(&mut self, command: Command, shell: &mut Shell) {
        self.run(command, &mut shell.into());
    }

    fn take_pasted_with(&mut self, text: &str, shell: &mut Shell) -> bool {
        self.take_pasted(text, &mut shell.into())
    }

    fn take_code_with(&mut self, text: &str, shell: &mut Shell) -> bool {
        self.take_code(text, &mut shell.into())
    }
}
