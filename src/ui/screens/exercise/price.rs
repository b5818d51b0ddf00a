//! The question that comes before any help that costs puzzle rating.

use egui::Ui;

use crate::session::exercise::RatingPrice;
use crate::ui::kit::widgets::{self, ActionButton, bold};
use crate::ui::shell::Command;
use crate::words;

/// What the user says to the price.
#[derive(Clone, Copy)]
pub enum PriceAnswer {
    Pay,
    KeepTrying,
}

/// The words of the question about one kind of help.
struct HelpWords {
    question: &'static str,
    reason: &'static str,
    agreement: &'static str,
}

/// Every command that gives the answer away, or takes the position to where the computer can, has words here.
fn words_for(command: Command) -> Option<HelpWords> {
    const HELPED: &str = "A puzzle counts as missed if you get help with it.";
    const COMPUTER: &str = "The computer could show you the answer, so the puzzle counts as missed.";
    let words = |question, reason, agreement| Some(HelpWords { question, reason, agreement });
    match command {
        Command::Hint => words("Take a hint?", HELPED, "Take the hint"),
        Command::ShowAnswer => words("See the answer?", HELPED, "See the answer"),
        Command::Analyse => words("Analyse this puzzle?", COMPUTER, "Analyse it"),
        Command::PlayFromHere => words("Play from this position?", COMPUTER, "Play from here"),
        Command::CopyPosition => words("Copy this position?", COMPUTER, "Copy it"),
        Command::SavePosition => words("Save this position?", COMPUTER, "Save it"),
        _ => None,
    }
}

/// Whether a command counts as help with an exercise.
pub fn is_help(command: Command) -> bool {
    words_for(command).is_some()
}

/// Shows the price of a command that is help. Gives `None` until the user answers.
pub fn ask(ui: &Ui, command: Command, price: RatingPrice) -> Option<PriceAnswer> {
    let help = words_for(command)?;
    let mut answer = None;
    let is_dismissed = widgets::dialog(ui, help.question, 420.0, |ui| {
        widgets::announce(&ui.label(bold(words::exercise::price(price), 15.0)));
        ui.label(help.reason);
        let answers = [
            (ActionButton::new("Keep trying").primary(), PriceAnswer::KeepTrying),
            (ActionButton::new(help.agreement), PriceAnswer::Pay),
        ];
        answer = widgets::answers(ui, answers);
    });
    if is_dismissed { Some(PriceAnswer::KeepTrying) } else { answer }
}
