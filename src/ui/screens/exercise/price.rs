//! The question that comes before any help that costs puzzle rating or ends a streak.

use egui::Ui;

use crate::session::exercise::HelpPrice;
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
    let direct = |question, agreement| Some(HelpWords { question, reason: tr!(exercise_price_for_help), agreement });
    let indirect =
        |question, agreement| Some(HelpWords { question, reason: tr!(exercise_price_for_computer), agreement });
    match command {
        Command::Hint => direct(tr!(price_hint_title), tr!(price_hint_yes)),
        Command::ShowAnswer => direct(tr!(exercise_answer_question), tr!(exercise_answer_agree)),
        Command::Analyse => indirect(tr!(exercise_analyse_question), tr!(price_analysis_yes)),
        Command::PlayFromHere => indirect(tr!(exercise_play_question), tr!(exercise_play_agree)),
        Command::CopyPosition => indirect(tr!(exercise_copy_question), tr!(exercise_copy_agree)),
        Command::Share => indirect(tr!(exercise_share_question), tr!(exercise_share_agree)),
        _ => None,
    }
}

/// Whether a command counts as help with an exercise.
pub fn is_help(command: Command) -> bool {
    words_for(command).is_some()
}

/// Shows the price of a command that is help. Gives `None` until the user answers.
pub fn ask(ui: &Ui, command: Command, price: HelpPrice) -> Option<PriceAnswer> {
    let help = words_for(command)?;
    let mut answer = None;
    let is_dismissed = widgets::dialog(ui, help.question, 420.0, |ui| {
        widgets::announce(&ui.label(bold(words::exercise::price(price), 15.0)));
        ui.label(help.reason);
        let answers = [
            (ActionButton::new(tr!(exercise_keep_trying)).primary(), PriceAnswer::KeepTrying),
            (ActionButton::new(help.agreement), PriceAnswer::Pay),
        ];
        answer = widgets::answers(ui, answers);
    });
    if is_dismissed { Some(PriceAnswer::KeepTrying) } else { answer }
}
