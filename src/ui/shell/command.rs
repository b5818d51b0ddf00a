//! Everything that can be asked for by a menu or a key, with its name and its shortcut.

use egui::os::OperatingSystem;
use egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::MenuScreen;
use crate::record::NodeId;
use crate::session::Step;

/// One thing that the user can ask for. The menus, the tooltips and the list of shortcuts all name it alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Back,
    Home,
    Open,
    Save,
    SaveAs,
    Share,
    AddToPack,
    Collection,
    Friend,
    /// Goes to a screen, in place of all that lie over Home.
    Visit(MenuScreen),
    Quit,
    Undo,
    Redo,
    Cut,
    CopyPosition,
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
    /// From a moment of a review to its turn in the list of moves. It is in no menu.
    ShowTurn(NodeId),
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
    /// It is in no menu, since it applies only to the analysis of King's Valley.
    Solve,
    Shortcuts,
    About,
}

impl Command {
    pub fn label(self) -> &'static str {
        match self {
            Command::Back => tr!(command_back),
            Command::Home => tr!(command_home),
            Command::Open => tr!(command_open),
            Command::Save => tr!(command_save),
            Command::SaveAs => tr!(command_save_as),
            Command::Collection => tr!(command_my_games),
            Command::Friend => tr!(command_friend),
            Command::Quit => tr!(command_quit),
            Command::Undo => tr!(command_undo),
            Command::Redo => tr!(command_redo),
            Command::Cut => tr!(command_cut),
            Command::CopyPosition => tr!(command_copy),
            Command::Paste => tr!(command_paste),
            Command::EditPosition => tr!(command_edit_position),
            Command::Promote => tr!(command_promote),
            Command::Delete => tr!(command_delete),
            Command::Draw => tr!(command_draw),
            Command::EndTurn => tr!(command_end_turn),
            Command::TakeBack => tr!(command_take_back),
            Command::TypeTurn => tr!(command_type_turn),
            Command::Hint => tr!(command_hint),
            Command::ShowAnswer => tr!(command_show_answer),
            Command::TryAgain => tr!(command_try_again),
            Command::NextExercise => tr!(command_next_exercise),
            Command::MoveNow => tr!(command_move_now),
            Command::Surrender => tr!(command_surrender),
            Command::Abort => tr!(command_abort),
            Command::OfferDraw => tr!(command_offer_draw),
            Command::AllowHelp => tr!(command_allow_help),
            Command::Onward => tr!(command_onward),
            Command::SetUp => tr!(command_set_up),
            Command::Describe => tr!(command_describe),
            Command::Analyse | Command::ShowTurn(_) => tr!(command_analyse),
            Command::Review => tr!(command_review),
            Command::ToggleEngine => tr!(command_toggle_engine),
            Command::PlayFromHere => tr!(command_play_from_here),
            Command::Go(Step::First) => tr!(command_go_first),
            Command::Go(Step::Previous) => tr!(command_go_previous),
            Command::Go(Step::Next) => tr!(command_go_next),
            Command::Go(Step::Last) => tr!(command_go_last),
            Command::Go(Step::EarlierVariation) => tr!(command_go_earlier_variation),
            Command::Go(Step::LaterVariation) => tr!(command_go_later_variation),
            Command::FocusBoard => tr!(command_focus_board),
            Command::Flip => tr!(command_flip),
            Command::TurnSideways => tr!(command_turn_sideways),
            Command::ShowDangers => tr!(command_show_dangers),
            Command::Mute => tr!(command_mute),
            Command::ZoomIn => tr!(command_zoom_in),
            Command::ZoomOut => tr!(command_zoom_out),
            Command::ZoomReset => tr!(command_zoom_reset),
            Command::Settings => tr!(command_settings),
            Command::Rules => tr!(command_rules),
            Command::Solve => tr!(command_solve),
            Command::Shortcuts => tr!(command_shortcuts),
            Command::About => tr!(command_about),
            Command::Share => tr!(share),
            Command::AddToPack => tr!(pack_add_to),
            Command::Rematch => tr!(play_again),
            Command::Visit(screen) => screen.label(),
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
        let names = ModifierNames { ctrl: tr!(key_ctrl), shift: tr!(key_shift), ..ModifierNames::NAMES };
        let modifiers = names.format(&shortcut.modifiers, ctx.os().is_mac());
        let key = key_name(shortcut.logical_key);
        if modifiers.is_empty() { key.to_owned() } else { format!("{modifiers}+{key}") }
    }
}

fn key_name(key: Key) -> &'static str {
    match key {
        Key::ArrowLeft => tr!(key_left),
        Key::ArrowRight => tr!(key_right),
        Key::ArrowUp => tr!(key_up),
        Key::ArrowDown => tr!(key_down),
        Key::Home => tr!(key_home),
        Key::End => tr!(key_end),
        Key::Delete => tr!(key_delete),
        Key::Enter => tr!(key_enter),
        Key::Escape => tr!(key_escape),
        Key::Plus => tr!(key_plus),
        Key::Minus => tr!(key_minus),
        Key::Comma | Key::Slash | Key::OpenBracket => key.symbol_or_name(),
        _ => key.name(),
    }
}
