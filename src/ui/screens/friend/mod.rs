//! The screen on which a match with a friend is played.

mod status;

use std::time::Duration;

use egui::{Context, Ui};

use crate::files::contest::{Act, Wish};
use crate::files::posted;
use crate::link::{self, Letter};
use crate::record::NodeId;
use crate::record::notes::Drawing;
use crate::rules::BySide;
use crate::session::OpenGame;
use crate::session::friend::{Match, Status};
use crate::ui::board::{Board, Orientation, Tone};
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Command, Route, Screen, Shell};
use crate::ui::views::game_board::arrows;
use crate::ui::views::table::{self, Epilogue, Table};
use crate::ui::views::turn_marks;
use crate::words;

pub struct MatchScreen {
    play: Match,
    table: Table,
    /// Of the game that the table is laid for.
    rematches: u32,
    was_awaited: bool,
    has_copied_invitation: bool,
}

impl MatchScreen {
    pub fn new(game: OpenGame, facing: Option<Orientation>, shell: &Shell) -> MatchScreen {
        let (table, play) = (Table::new(&game, facing), Match::new(game, &shell.jobs, &shell.documents, shell.reach()));
        let (was_awaited, has_copied_invitation) = (play.is_awaited(), play.invitation().is_some());
        MatchScreen { play, table, rematches: 0, was_awaited, has_copied_invitation }
    }

    fn is_own_turn(&self) -> bool {
        matches!(self.play.status(), Status::Own(_)) && self.play.proposed().is_none()
    }

    /// A partner who is waiting enters a turn to suggest it.
    fn accepts_turns(&self) -> bool {
        self.is_own_turn() || (self.play.takes_signs() && self.play.status() == Status::Waiting)
    }

    fn advance(&mut self, ui: &Ui, shell: &Shell) {
        if let Some(turn) = self.table.board.take_turn() {
            self.play.submit(turn, shell.settings.coach.then(|| shell.engines()).as_ref());
        }
        if std::mem::replace(&mut self.rematches, self.play.rematches()) != self.rematches {
            self.table = Table::new(self.play.game(), None);
        }
        if self.play.catch_up(self.table.board.is_at_rest(ui)) {
            ui.ctx().request_repaint();
        }
        self.table.follow(ui, self.play.game(), self.play.proposed(), shell.settings.pace);
        if self.play.status() == Status::CatchingUp && self.table.board.is_at_rest(ui) {
            ui.ctx().request_repaint();
        }
    }

    fn copy_invitation(&mut self, shell: &mut Shell) {
        if let Some(invitation) = self.play.invitation() {
            (shell.copied, self.has_copied_invitation) = (Some(words::friend::covering_note(&invitation)), true);
            shell.confirm("Copied the invitation");
        }
    }

    /// The act that a command stands for.
    const fn act(command: Command) -> Option<Act> {
        Some(match command {
            Command::Undo => Act::Offer(Wish::Takeback),
            Command::OfferDraw => Act::Offer(Wish::Draw),
            Command::AllowHelp => Act::Offer(Wish::Help),
            Command::Rematch => Act::Offer(Wish::Rematch),
            Command::Surrender => Act::Surrender,
            _ => return None,
        })
    }

    fn buttons(&self) -> [Vec<(Action<'static>, Command, bool)>; 2] {
        let button = |label, command: Command| (Action::new(label), command, self.offers(command));
        if self.play.saved().is_finished() {
            return [Vec::new(), vec![button("Analyse", Command::Analyse)]];
        }
        let mut aids = vec![button("Takeback", Command::Undo)];
        match self.play.contest().help {
            true => aids.extend([button("Hint", Command::Hint), button("Analyse", Command::Analyse)]),
            false => aids.push(button("Allow hints…", Command::AllowHelp)),
        }
        let mut ends = vec![button("Surrender", Command::Surrender)];
        ends.extend((!self.play.game().id().is_cooperative()).then(|| button("Offer a draw", Command::OfferDraw)));
        [aids, ends]
    }

    fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        table::show_buttons(ui, shell, self.play.game(), self.buttons());
        let clocks = BySide::from_fn(|side| self.play.time_left(side));
        self.table.show_head(ui, self.play.game(), &shell.settings, clocks);
        self.show_link(ui, shell);
        table::show_status(ui, |ui| self.show_status(ui, shell));
        if let Some(node) = self.table.show_turns(ui, self.play.game()) {
            self.play.view(node);
        }
    }

    fn analyse(&self, shell: &mut Shell) {
        shell.study_aside(self.play.saved(), self.table.board.board.orientation);
    }
}

impl Screen for MatchScreen {
    fn title(&self) -> String {
        words::title(self.play.saved())
    }

    fn tend(&mut self, ctx: &Context, shell: &mut Shell) {
        self.play.tend(Duration::from_secs_f64(ctx.time()));
        if !self.has_copied_invitation {
            self.copy_invitation(shell);
        }
        let is_awaited = self.play.is_awaited();
        let mut is_summoned = !std::mem::replace(&mut self.was_awaited, is_awaited) && is_awaited;
        for act in self.play.take_heard() {
            is_summoned |= matches!(act, Act::Join(_) | Act::Offer(_));
            if let Some(news) = words::friend::heard(self.play.saved(), &act) {
                shell.confirm(news);
            }
        }
        if is_summoned && !self.play.is_by_message() {
            sound::cue(ctx, Sound::Summons, 2.0 * shell.settings.pace.seconds());
        }
        // The window is woken only when the running clock has another second to show.
        let left = self.play.running_clock().and_then(|side| self.play.time_left(side));
        if let Some(left) = left.filter(|left| !left.is_zero()) {
            ctx.request_repaint_after(Duration::from_millis((left.as_millis() as u64).wrapping_sub(1) % 1000 + 20));
        }
    }

    fn is_awaited(&self) -> bool {
        self.play.is_awaited()
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        widgets::side_panel(ui, |ui| self.show_panel(ui, shell));
        let game = self.play.game();
        let mut marks = self.table.marks(game, self.play.help());
        marks.extend(self.play.suggestion().iter().flat_map(|turn| arrows(game.position(), turn, Tone::Neutral)));
        marks.extend(self.play.drawings().iter().copied().map(turn_marks::drawn));
        self.table.board.takes_drawings = self.play.takes_signs();
        let next = match self.offers(Command::Rematch) && !self.play.saved().awaits_friend() {
            true => ("Rematch", Command::Rematch),
            false => ("Review", Command::Review),
        };
        let epilogue = Epilogue { summary: words::friend::score(self.play.saved()), medals: None, next };
        if let Some(drawing) = self.table.show_board(ui, shell, game, (self.accepts_turns(), marks), &epilogue) {
            self.play.draw(drawing);
        }
    }

    fn offers(&self, command: Command) -> bool {
        let (game, has_help) = (self.play.game(), !self.play.saved().bars_help());
        match command {
            Command::TakeBack | Command::EndTurn if self.play.help().proposed().is_some() => true,
            Command::Undo if self.play.can_retract() || !self.table.board.entry().done().is_empty() => true,
            Command::Rematch if self.play.is_by_message() => game.saved().is_settled(),
            _ if let Some(act) = MatchScreen::act(command) => self.play.who_may(&act).is_some(),
            Command::Hint => has_help && self.is_own_turn() && !self.play.help().is_hinting(),
            Command::Analyse | Command::EditPosition => has_help,
            Command::Review => game.saved().is_finished() && game.played() != NodeId::ROOT,
            Command::Draw => self.play.takes_signs() && !self.table.board.entry().is_begun(),
            Command::Go(step) => game.after(step).is_some(),
            _ => self.accepts_turns() && self.table.board.offers(command),
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::TakeBack | Command::EndTurn if self.play.help().proposed().is_some() => self.play.heed_coach(),
            Command::Undo if !self.table.board.entry().done().is_empty() => self.table.board.obey(Command::TakeBack),
            Command::Undo if self.play.can_retract() => self.play.retract(),
            Command::Rematch if let Some(next) = self.play.rematch_by_message() => {
                shell.replace(Route::play(shell.new_game(next)))
            }
            _ if let Some(act) = MatchScreen::act(command) => self.play.choose(act),
            Command::Hint => self.play.ask_for_hint(&shell.engines()),
            Command::Analyse => self.analyse(shell),
            Command::Review => {
                self.analyse(shell);
                shell.run(command);
            }
            Command::Draw => {
                if let Some((from, to)) = self.table.board.board.draw_at_cursor() {
                    self.play.draw(Drawing::between(from, to));
                }
            }
            Command::Go(step) => {
                if let Some(node) = self.play.game().after(step) {
                    self.play.view(node);
                }
            }
            _ => self.table.board.obey(command),
        }
    }

    fn take_code(&mut self, text: &str, shell: &mut Shell) -> bool {
        let invitation = link::invitation_in(text).and_then(Result::ok).map(|it| link::written_invitation(&it));
        if invitation.is_some() && invitation == self.play.invitation() {
            shell.jobs.report("This is your own invitation: send it to your friend, who pastes it into their app.");
            return true;
        }
        let Some(letter) = Letter::find(text).and_then(Result::ok).filter(|it| it.belongs_to(self.play.saved())) else {
            return false;
        };
        if let Err(misfit) = self.play.read(&letter, &shell.settings.friendly.name) {
            shell.jobs.report(misfit);
        }
        true
    }

    fn take_pasted(&mut self, text: &str, shell: &mut Shell) -> bool {
        let Some(read) = posted::read_continuation(text, self.play.game().position()) else { return false };
        match read.map(|lines| lines.turn(lines.end()).filter(|_| lines.places().count() == 2)) {
            Ok(Some(turn)) if self.is_own_turn() => self.play.submit(turn, None),
            Ok(_) => shell.jobs.report("In a match you can paste one turn, and only when it is yours."),
            Err(error) => shell.jobs.report(error),
        }
        true
    }

    fn put_down(&mut self) {
        self.play.put_down();
    }

    fn open_game(&self) -> Option<&OpenGame> {
        Some(self.play.game())
    }

    fn into_game(self: Box<Self>) -> Option<OpenGame> {
        Some(self.play.into_game())
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.table.board.board)
    }
}
