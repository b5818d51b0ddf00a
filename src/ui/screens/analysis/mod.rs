//! The analysis board.

mod lines;
mod review;

use egui::{Frame, Margin, Rect, Ui, vec2};

use crate::record::NodeId;
use crate::rules::{Mover, Position, Turn};
use crate::session::study::Study;
use crate::session::{OpenGame, can_resume};
use crate::ui::board::{Board, Mark, Orientation, Tone};
use crate::ui::kit::art::Icon;
use crate::ui::kit::fields::TextField;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, Action};
use crate::ui::shell::{Activity, Command, Screen, Shell};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard, arrows};
use crate::ui::views::turn_list::{self, TurnList};
use crate::ui::views::{self, aims, near_side};
use crate::words;

pub struct AnalysisScreen {
    study: Study,
    activity: Activity,
    board: GameBoard,
    list: TurnList,
    /// What the bar shows, kept while the engine starts on the next position.
    prospects: f32,
    /// The game's own marks, which take too long to work out on every frame.
    insights: Option<(Position, Vec<Mark>)>,
}

impl AnalysisScreen {
    pub fn new(game: OpenGame, activity: Activity, facing: Option<Orientation>) -> AnalysisScreen {
        let mut board = GameBoard::new(game.record(), game.viewed(), near_side(game.saved()));
        board.board.orientation = facing.unwrap_or(board.board.orientation);
        AnalysisScreen {
            study: Study::new(game),
            activity,
            board,
            list: TurnList::default(),
            prospects: 0.5,
            insights: None,
        }
    }

    fn accepts_turns(&self) -> bool {
        self.study.ending().is_none()
    }

    fn marks(&mut self, pointed: Option<Turn>) -> Vec<Mark> {
        let (study, position) = (&self.study, *self.study.game().position());
        if self.board.entry().is_begun() {
            return Vec::new();
        }
        let mut marks = Vec::new();
        if study.is_engine_on() && position.outcome().is_none() {
            self.insights.take_if(|(known, _)| *known != position);
            marks.clone_from(
                &self.insights.get_or_insert_with(|| (position, views::of(position.game()).insights(&position))).1,
            );
        }
        let (record, viewed) = (study.game().record(), study.game().viewed());
        let fault = study.review().and_then(|review| review.of(viewed)).filter(|turn| turn.judgement.is_fault());
        match (pointed, fault.zip(record.parent(viewed))) {
            (Some(turn), _) => marks.extend(arrows(&position, &turn, Tone::Neutral)),
            (_, Some((fault, parent))) => {
                for (line, tone) in [(&fault.played, Tone::Bad), (&fault.best, Tone::Good)] {
                    marks.extend(
                        arrows(record.position(parent), &line.turn, tone)
                            .into_iter()
                            .filter(|mark| matches!(mark, Mark::Arrow(..))),
                    );
                }
            }
            _ if position.mover() == Mover::Dice => {}
            _ => {
                let best = study
                    .analysis()
                    .into_iter()
                    .flat_map(|analysis| analysis.lines.iter().take(lines::SHOWN).enumerate().rev());
                marks.extend(best.flat_map(|(rank, line)| {
                    arrows(&position, &line.turn, if rank == 0 { Tone::Neutral } else { Tone::Faint })
                }));
            }
        }
        marks
    }

    fn show_panel(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Turn> {
        widgets::footer(ui, "analysis buttons", |ui| self.show_footer(ui, shell));
        let pointed = lines::show(ui, shell, &mut self.study);
        if let Some(line) = pointed.as_ref().filter(|line| line.clicked) {
            self.study.play(&line.turn);
        }
        if self.accepts_turns() && (self.board.has_controls() || self.board.entry().is_begun()) {
            ui.add_space(space::XS);
            self.board.show_prompt(ui);
            self.board.show_controls(ui);
        }
        let game = self.study.game();
        if self.accepts_turns() {
            aims::show(ui, game.position(), &views::of(game.id()).look().under(game.saved().houses.as_ref()));
        }
        ui.separator();
        if game.record().children(NodeId::ROOT).is_empty() && game.position().mover() != Mover::Dice {
            widgets::caption(
                ui,
                "Play turns for either side, or click a line. Pick a piece to see what each of its moves is worth.",
            );
        }
        let (mut wanted, mut command) = (None, None);
        self.list.show(ui, game, self.study.review(), &mut |node, cell| {
            if cell.clicked() || cell.secondary_clicked() {
                wanted = Some(node);
            }
            cell.context_menu(|ui| {
                for offered in [Command::Promote, Command::Delete] {
                    if ui
                        .add_enabled(
                            if offered == Command::Promote { self.study.can_promote() } else { game.can_delete() },
                            egui::Button::new(offered.label()),
                        )
                        .clicked()
                    {
                        command = Some(offered);
                    }
                }
            });
        });
        if let Some(node) = wanted {
            self.study.view(node);
        }
        if let Some(command) = command {
            shell.run(command);
        }
        pointed.filter(|line| !line.clicked).map(|line| line.turn)
    }

    fn show_footer(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.spacing_mut().item_spacing = vec2(space::XS, space::XS);
        let game = self.study.game();
        let narration = words::narration(game.record(), game.viewed()).unwrap_or_default();
        widgets::trailing(ui, |ui| {
            for (icon, command) in [(Icon::TRASH, Command::Delete), (Icon::PROMOTE, Command::Promote)] {
                let button = shell.button(ui, Action::icon_only(icon, command.label()), command, self.offers(command));
                if command == Command::Delete && game.was_played(game.viewed()) {
                    button.on_disabled_hover_text(words::history::PLAYED_TURNS_STAY);
                }
            }
            let narration = egui::Label::new(egui::RichText::new(narration).size(12.0).weak()).truncate();
            widgets::announce(&widgets::leading(ui, narration));
        });
        const TALLEST_COMMENT: f32 = 90.0;
        let scroll = egui::ScrollArea::vertical().id_salt("comment").max_height(TALLEST_COMMENT);
        let field = TextField::paragraphs("Comment", "Comment on this turn", 1).of(game.viewed());
        let typed = scroll
            .min_scrolled_height(TALLEST_COMMENT)
            .show(ui, |ui| field.show(ui, game.record().comment(game.viewed())));
        if let Some(comment) = typed.inner {
            self.study.set_comment(comment);
        }
        let game = self.study.game();
        turn_list::show_steps(ui, shell, game);
        ui.horizontal(|ui| {
            let width = widgets::share(ui, 3);
            shell.button(ui, Action::new("Review").width(width), Command::Review, self.offers(Command::Review));
            shell.button(ui, Action::new("Edit").named("Edit position").width(width), Command::EditPosition, true);
            if !can_resume(game.saved()) {
                shell.button(
                    ui,
                    Action::new("Play on").named("Play on from here").width(width),
                    Command::PlayFromHere,
                    game.position().outcome().is_none(),
                );
            } else if Action::new("Resume").primary().width(width).clicked(ui) {
                shell.switch(Activity::Playing);
            }
        });
    }
}

impl Screen for AnalysisScreen {
    fn title(&self) -> String {
        format!("{} · Analysis", words::title(self.study.game().saved()))
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(turn) = self.board.take_turn() {
            self.study.play(&turn);
        }
        self.study.tend(&shell.engines());
        let pointed = widgets::side_panel(ui, |ui| self.show_panel(ui, shell));
        if self.study.review().is_some() {
            let frame =
                Frame::new().fill(palette(ui).surface).inner_margin(Margin::symmetric(space::L as i8, space::S as i8));
            egui::Panel::bottom("review")
                .resizable(false)
                .frame(frame)
                .show(ui, |ui| review::show(ui, shell, &mut self.study));
        }
        let game = self.study.game();
        self.board.follow(ui, game.record(), game.viewed(), shell.settings.pace);
        let look = views::of(game.id()).look().under(game.saved().houses.as_ref());
        let marks = self.marks(pointed);
        let overlay =
            BoardOverlay { look, accepts_turns: self.accepts_turns(), marks, analysis: self.study.analysis() };

        const BAR: f32 = 14.0;
        let room = game_board::room(ui);
        self.board.show(ui, room.with_max_x(room.right() - BAR - space::S), &shell.settings, overlay);
        turn_list::step_by_wheel(ui, shell, room);
        self.prospects = lines::prospects(&self.study).unwrap_or(self.prospects);
        if let Some(frame) =
            self.board.board.geometry().map(|geometry| geometry.frame).filter(|_| self.study.is_engine_on())
        {
            let bar = Rect::from_min_size(frame.right_top() + vec2(space::S, 0.0), vec2(BAR, frame.height()));
            lines::paint_bar(ui, bar, self.prospects, self.board.board.orientation.near);
        }
    }

    fn offers(&self, command: Command) -> bool {
        let game = self.study.game();
        match command {
            Command::Back => self.activity == Activity::StudyingAside,
            Command::Undo => game.next_undo().is_some(),
            Command::Redo => game.next_redo().is_some(),
            Command::Promote => self.study.can_promote(),
            Command::Delete => game.can_delete(),
            Command::Review => game.played() != NodeId::ROOT,
            Command::ToggleEngine | Command::EditPosition => true,
            Command::Go(step) => game.after(step).is_some(),
            _ => self.accepts_turns() && self.board.offers(command),
        }
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        let study = &mut self.study;
        match command {
            Command::Back => shell.switch(Activity::Playing),
            // Going back past the analysis reaches the game itself, which must not pass unnoticed.
            Command::Undo => {
                if let Some(kind) = study.game().next_undo().filter(|kind| kind.is_play()) {
                    shell.confirm(words::history::undone(kind));
                }
                study.undo();
            }
            Command::Redo => study.redo(),
            Command::Promote => {
                if study.game().saved().seats.is_some() {
                    shell.confirm(words::history::MADE_PLAYED);
                }
                study.promote();
            }
            Command::Delete => study.delete(),
            Command::Review => study.start_review(&shell.engines()),
            Command::ToggleEngine => study.toggle_engine(),
            Command::Go(step) => {
                if let Some(node) = study.game().after(step) {
                    study.view(node);
                }
            }
            _ => self.board.obey(command),
        }
    }

    fn rest(&mut self) {
        self.study.rest();
    }

    fn open_game(&self) -> Option<&OpenGame> {
        Some(self.study.game())
    }

    fn into_game(self: Box<Self>) -> Option<OpenGame> {
        Some(self.study.into_game())
    }

    fn board(&mut self) -> Option<&mut Board> {
        Some(&mut self.board.board)
    }
}
