//! The analysis screen: a board on which turns are tried, with the engine's advice and a game's review.

mod annotating;
mod chapter;
mod explorer;
mod footer;
mod graph;
mod lines;
mod parts;
mod preview;
mod remark;
mod rolls;
mod strip;
mod summary;

use egui::{Context, Frame, Label, Rect, ScrollArea, Ui, vec2};

use self::parts::AnalysisParts;
use crate::engine::chance::Chance;
use crate::formats::posted;
use crate::play::{Action, PackPlace};
use crate::record::NodeId;
use crate::record::notes::Drawing;
use crate::rules::{Mover, Position, Side, Turn};
use crate::session::exercise::ReviewWalk;
use crate::session::study::{Preview, Study};
use crate::session::{OpenGame, Step, agenda};
use crate::store::ReviewLayout;
use crate::ui::board::{BoardWidget, Mark, Orientation, Tone};
use crate::ui::kit::sound::{self, Sound};
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton};
use crate::ui::shell::{Activity, Command, Route, Screen};
use crate::ui::views::game_board::{self, BoardOverlay, GameBoard};
use crate::ui::views::line_view::LineAction;
use crate::ui::views::turn_list::{self, Touch, TurnList};
use crate::ui::views::turn_marks::arrows;
use crate::ui::views::{self, aims, turn_marks};
use crate::words::{self, Viewpoint};
use explorer::Explorer;
use footer::MainAction;
use remark::ReviewRemark;
use summary::ReviewSummary;

/// The height of the tabs with a few rows under them.
const ROOM_FOR_TABS: f32 = 104.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnalysisTab {
    Game,
    EveryTurn,
    Explorer,
    Details,
}

pub struct AnalysisScreen {
    study: Study,
    activity: Activity,
    board: GameBoard,
    tab: AnalysisTab,
    list: TurnList,
    explorer: Explorer,
    /// How the review is laid out while it is open.
    layout: ReviewLayout,
    summary: ReviewSummary,
    remark: ReviewRemark,
    /// What the bar shows, kept while the engine starts on the next position.
    prospects: f32,
    /// The game's own marks, which take too long to work out on every frame.
    insights: Option<(Position, Vec<Mark>)>,
    /// The place in a pack that the game comes from.
    chapter: Option<PackPlace>,
}

impl AnalysisScreen {
    pub fn new(game: OpenGame, activity: Activity, facing: Option<Orientation>) -> AnalysisScreen {
        let mut board = GameBoard::new(game.record(), game.viewed(), game.saved().lone_person().unwrap_or(Side::White));
        board.board.orientation = facing.unwrap_or(board.board.orientation);
        AnalysisScreen {
            study: Study::new(game),
            activity,
            board,
            tab: AnalysisTab::Game,
            list: TurnList::default(),
            explorer: Explorer::default(),
            layout: ReviewLayout::AllMoves,
            summary: ReviewSummary::default(),
            remark: ReviewRemark::default(),
            prospects: 0.5,
            insights: None,
            chapter: None,
        }
    }

    pub fn of_chapter(game: OpenGame, place: PackPlace) -> AnalysisScreen {
        AnalysisScreen { chapter: Some(place), ..AnalysisScreen::new(game, Activity::Studying, None) }
    }

    fn accepts_turns(&self) -> bool {
        let is_in_use = self.study.preview.is_some() || self.remark.demonstration.is_running() || self.shows_summary();
        self.study.ending().is_none() && !is_in_use
    }

    fn shows_summary(&self) -> bool {
        self.layout == ReviewLayout::Summary && self.study.is_review_open()
    }

    /// Lays the review out as the user has asked, now and the next time.
    fn choose_layout(&mut self, layout: ReviewLayout, parts: &mut AnalysisParts) {
        self.layout = layout;
        parts.settings.review = layout;
        self.study.preview = None;
        self.remark.demonstration.stop();
        self.board.cancel_entry();
    }

    fn can_go(&self, step: Step) -> bool {
        self.study
            .preview
            .as_ref()
            .map_or_else(|| self.study.game().after(step), |preview| preview.after(step))
            .is_some()
    }

    fn marks(&mut self, pointed: Option<Turn>) -> Vec<Mark> {
        let (study, game) = (&self.study, self.study.game());
        let (position, mut marks) = (*game.position(), Vec::new());
        // The summary gives away no answer.
        if self.board.entry().is_begun() || self.shows_summary() {
            return marks;
        }
        if study.is_engine_on() && position.outcome().is_none() {
            self.insights.take_if(|(known, _)| *known != position);
            let find = || (position, views::of(position.game()).insights(&position));
            marks.clone_from(&self.insights.get_or_insert_with(find).1);
        }
        let best = study.findings().filter(|_| position.mover() != Mover::Dice).map_or(&[][..], |it| &it.best);
        match (pointed, self.remark.marks(&position), best) {
            (Some(turn), ..) => marks.extend(arrows(&position, &turn, Tone::Neutral)),
            (_, Some(explained), _) => marks.extend(explained),
            (_, _, [first, others @ ..]) => {
                // Partners play a plan between them, and its second half matters more than other first halves.
                let second_half = first.continuation.first().filter(|_| game.id().is_cooperative());
                match second_half.zip(position.play(&first.turn).ok()) {
                    Some((turn, after)) => marks.extend(arrows(&after, turn, Tone::Good)),
                    None => marks.extend(others.iter().flat_map(|line| arrows(&position, &line.turn, Tone::Faint))),
                }
                marks.extend(arrows(&position, &first.turn, Tone::Neutral));
            }
            (_, _, []) => {}
        }
        marks.extend(turn_marks::drawings(game.record(), game.viewed()));
        marks
    }

    /// Says what a friend at the table has asked, and shows the way back to answer it.
    fn show_friends_offer(&self, ui: &mut Ui, parts: &mut AnalysisParts) {
        let game = self.study.game().saved();
        let Some(offer) = game.offer.filter(|_| self.activity == Activity::StudyingAside) else { return };
        let frame = Frame::new().fill(palette(ui).accent_wash).inner_margin(space::S);
        egui::Panel::top("friend's offer").resizable(false).frame(frame).show(ui, |ui| {
            widgets::trailing(ui, |ui| {
                parts.requests.button(ui, ActionButton::new(tr!(table_return)), Command::Back, true);
                widgets::announce(&widgets::leading(ui, Label::new(words::friend::offer(game, offer)).wrap()));
            });
        });
    }

    fn main_action(&self) -> MainAction {
        MainAction::of(&self.study, self.accepts_turns() && !self.board.entry().endings().is_empty())
    }

    fn shows_remark(&self) -> bool {
        let game = self.study.game();
        self.study.is_review_open() && game.played_line().contains(&game.viewed())
    }

    /// What the engine says. On a reviewed line the review's remark takes the place of the best turns.
    fn show_advice(&mut self, ui: &mut Ui, parts: &mut AnalysisParts) -> Option<LineAction> {
        if self.study.preview.is_some() {
            preview::show(ui, parts, &mut self.study);
            return None;
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        lines::show_verdict(ui, parts, &mut self.study);
        let mut action = None;
        if self.shows_remark() {
            self.remark.show(ui, parts, &mut self.study);
            ui.add_space(space::XS);
        } else {
            action = lines::show(ui, parts, &self.study);
        }
        ui.spacing_mut().item_spacing.y = space::S;
        action
    }

    fn show_panel(&mut self, ui: &mut Ui, parts: &mut AnalysisParts) -> Option<LineAction> {
        let mut offered = vec![Command::Promote, Command::Delete, Command::Review];
        offered.extend([Step::First, Step::Previous, Step::Next, Step::Last].map(Command::Go));
        offered.retain(|&command| self.offers(command));
        let main = self.main_action();
        if footer::show(ui, parts, &mut self.study, main, &offered) {
            self.choose_layout(ReviewLayout::Summary, parts);
        }
        let action = self.show_advice(ui, parts);
        if self.accepts_turns() && (self.board.has_controls() || self.board.entry().is_begun()) {
            ui.add_space(space::XS);
            self.board.show_prompt(ui);
            self.board.show_controls(ui);
        }
        let game = self.study.game();
        views::moon_tokens::show(ui, game.position());
        // In a low window a review's remark leaves no room for these above the list of moves.
        if self.accepts_turns() && !(self.shows_remark() && widgets::is_window_low(ui)) {
            let viewpoint = Viewpoint::of(game.saved());
            if parts.settings.shows_dangers {
                aims::show_threat(ui, game.position(), &viewpoint);
            }
            leaving_room(ui, "aims", ROOM_FOR_TABS, |ui| {
                if game.position().diagram().has_aims() {
                    let look = views::look_of(game.saved());
                    aims::show(ui, game.position(), &look, &viewpoint);
                }
                views::customs::show(ui, game.position(), &viewpoint);
            });
        }
        let tabs = [
            (AnalysisTab::Game, if game.id().has_dice() { tr!(analysis_tab_rounds) } else { tr!(analysis_tab_moves) }),
            (AnalysisTab::EveryTurn, tr!(analysis_tab_choices)),
            (AnalysisTab::Explorer, tr!(analysis_tab_games)),
            (AnalysisTab::Details, tr!(analysis_tab_details)),
        ];
        if widgets::tabs(ui, &mut self.tab, &tabs) && self.tab == AnalysisTab::Explorer {
            parts.collection.refresh();
        }
        match self.tab {
            AnalysisTab::Game => self.show_game(ui, parts),
            AnalysisTab::EveryTurn => return lines::show_table(ui, &self.study).or(action),
            AnalysisTab::Explorer => return self.explorer.show(ui, parts, &self.study).or(action),
            AnalysisTab::Details => annotating::show_details(ui, &mut self.study),
        }
        action
    }

    fn show_game(&mut self, ui: &mut Ui, parts: &mut AnalysisParts) {
        let game = self.study.game();
        if game.record().children(NodeId::ROOT).is_empty() && game.position().mover() != Mover::Dice {
            leaving_room(ui, "no moves", 0.0, |ui| _ = widgets::caption(ui, tr!(analysis_empty)));
        }
        let (mut wanted, mut folding) = (None, None);
        self.list.show(ui, game, &mut |touch| match touch {
            Touch::Handle { first, is_folded } => folding = Some((first, !is_folded)),
            Touch::Cell(node, cell) => {
                wanted = wanted.or((cell.clicked() || cell.secondary_clicked()).then_some(node));
                cell.context_menu(|ui| {
                    for (command, is_offered) in
                        [(Command::Promote, self.study.can_promote()), (Command::Delete, game.can_delete())]
                    {
                        if ui.add_enabled(is_offered, egui::Button::new(command.label())).clicked() {
                            parts.requests.run(command);
                        }
                    }
                });
            }
        });
        if let Some(node) = wanted {
            self.study.preview = None;
            self.study.view(node);
        }
        if let Some((first, is_folded)) = folding {
            self.study.set_folded(first, is_folded);
        }
    }

    /// Shows the viewed place, or a line from it that is being followed or pointed at.
    fn show_board(&mut self, ui: &mut Ui, parts: &mut AnalysisParts, glimpse: Option<(Vec<Turn>, usize)>) {
        let pointed = glimpse.as_ref().and_then(|(turns, _)| turns.first().copied());
        let glimpse = glimpse.filter(|&(_, played)| played > 0 && !self.board.entry().is_begun());
        let glimpse = glimpse.map(|(turns, played)| Preview::new(*self.study.game().position(), turns, played));
        let is_demonstrating = self.remark.demonstration.lead(ui, &mut self.board, parts.settings.pace);
        let is_away = is_demonstrating || glimpse.is_some() || self.study.preview.is_some();
        let game = self.study.game();
        let away = glimpse.as_ref().or(self.study.preview.as_ref()).map(|line| (line.record(), line.shown()));
        let (record, node) = away.unwrap_or((game.record(), game.viewed()));
        if !is_demonstrating {
            self.board.follow(ui, record, node, parts.settings.pace);
        }
        self.board.takes_drawings = !is_away && !self.shows_summary();
        let look = views::look_of(game.saved());
        let marks = if is_away { self.remark.demonstration.marks().unwrap_or_default() } else { self.marks(pointed) };
        let analysis = self.study.findings().map(|findings| &findings.analysis);
        let overlay = BoardOverlay {
            look,
            landmarks: self.study.game().saved().landmarks(),
            accepts_turns: self.accepts_turns() && !is_away,
            marks,
            analysis,
        };

        const BAR: f32 = 14.0;
        let room = game_board::room(ui);
        if let Some(drawing) =
            self.board.show(ui, room.with_max_x(room.right() - BAR - space::S), parts.settings, overlay)
        {
            self.study.draw(drawing);
        }
        turn_list::step_by_wheel(ui, parts.requests, room);
        self.prospects = self.study.chance().map_or(self.prospects, Chance::score);
        if let Some(frame) = self
            .board
            .board
            .geometry()
            .map(|geometry| geometry.frame)
            .filter(|_| self.study.is_engine_on() && !self.shows_summary())
        {
            let bar = Rect::from_min_size(frame.right_top() + vec2(space::S, 0.0), vec2(BAR, frame.height()));
            lines::paint_bar(ui, bar, self.prospects, self.board.board.orientation.near);
        }
    }
}

/// Shows `contents`, which scroll if they would leave less than `below` of the panel's height.
fn leaving_room(ui: &mut Ui, name: &str, below: f32, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.available_height() - below).max(0.0);
    ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(0.0).show(ui, contents);
}

impl Screen for AnalysisScreen {
    type Parts<'a> = AnalysisParts<'a>;

    fn title(&self) -> String {
        tr!(analysis_title, title = words::title(self.study.game().saved()))
    }

    fn update(&mut self, ctx: &Context, parts: &mut AnalysisParts) {
        if self.study.hear_friend(*parts.now).iter().any(|action| matches!(action, Action::Offer(_))) {
            sound::cue(ctx, Sound::Summons, 0.0);
        }
    }

    fn show(&mut self, ui: &mut Ui, parts: &mut AnalysisParts) {
        self.show_friends_offer(ui, parts);
        if let Some(turn) = self.board.take_turn() {
            self.study.play(&turn);
        }
        if self.shows_summary() {
            self.study.rest();
            self.study.update_review(&parts.engines.launcher());
        } else {
            self.study.update(&parts.engines.launcher());
        }
        self.remark.update(&self.study);
        for puzzle in self.study.take_mistakes() {
            parts.achievements.note(|progress| agenda::note_mistake(progress, &puzzle));
        }
        if self.shows_summary() {
            if widgets::side_panel(ui, |ui| self.summary.show(ui, parts, &mut self.study)) {
                self.choose_layout(ReviewLayout::AllMoves, parts);
                ui.ctx().request_repaint();
            }
            return self.show_board(ui, parts, None);
        }
        let glimpse = match widgets::side_panel(ui, |ui| self.show_panel(ui, parts)) {
            Some(LineAction::Glimpse(turns, played)) => Some((turns, played)),
            Some(LineAction::Play(turn)) => {
                self.study.play(&turn);
                None
            }
            Some(LineAction::Follow(turns, played)) => {
                self.study.preview = Some(Preview::new(*self.study.game().position(), turns, played));
                None
            }
            None => None,
        };
        if let Some(place) = &self.chapter {
            chapter::show(ui, parts, place, self.study.game());
        }
        if self.study.is_review_open() {
            strip::show(ui, &mut self.study);
        }
        self.show_board(ui, parts, glimpse);
    }

    fn offers(&self, command: Command) -> bool {
        let game = self.study.game();
        match command {
            Command::Back => self.activity == Activity::StudyingAside,
            Command::Undo => game.next_undo().is_some_and(|kind| !kind.is_play() || self.study.may_change_play()),
            Command::Redo => game.next_redo().is_some(),
            Command::TakeBack if self.remark.demonstration.is_running() => true,
            Command::Promote | Command::Delete | Command::Draw if self.shows_summary() => false,
            Command::EndTurn if self.shows_summary() => !self.study.is_reviewing(),
            Command::TakeBack | Command::EndTurn if self.study.preview.is_some() => true,
            Command::Promote | Command::Delete | Command::Draw if self.study.preview.is_some() => false,
            Command::Draw => !self.board.entry().is_begun(),
            Command::Promote => self.study.can_promote(),
            Command::Delete => game.can_delete(),
            Command::Review => game.played() != NodeId::ROOT,
            Command::ToggleEngine | Command::EditPosition | Command::AddToPack | Command::ShowTurn(_) => true,
            Command::Go(step) => self.can_go(step),
            _ => self.accepts_turns() && self.board.offers(command),
        }
    }

    fn run(&mut self, command: Command, parts: &mut AnalysisParts) {
        if command == Command::EndTurn && self.shows_summary() {
            return match ReviewWalk::of(self.study.game()) {
                Some(walk) => parts.requests.push(Route::ReviewWalk(Box::new(walk), self.board.board.orientation)),
                None => self.choose_layout(ReviewLayout::AllMoves, parts),
            };
        }
        let study = &mut self.study;
        match command {
            Command::Back => parts.requests.switch(Activity::Playing),
            // Going back past the analysis reaches the game itself, which must not pass unnoticed.
            Command::Undo => {
                if let Some(kind) = study.game().next_undo().filter(|kind| kind.is_play()) {
                    parts.requests.confirm(words::history::undone(kind));
                }
                study.undo();
            }
            Command::Redo => study.redo(),
            Command::Promote => {
                if study.game().saved().seats.is_some() {
                    parts.requests.confirm(words::history::made_played());
                }
                study.promote();
            }
            Command::Delete => study.delete(),
            Command::Review => {
                self.layout = parts.settings.review;
                study.preview = None;
                study.open_review(&parts.engines.launcher());
            }
            Command::ShowTurn(node) => {
                self.layout = ReviewLayout::AllMoves;
                study.view(node);
            }
            Command::TakeBack if self.remark.demonstration.is_running() => self.remark.demonstration.stop(),
            Command::Draw => {
                if let Some((from, to)) = self.board.board.draw_at_cursor() {
                    study.draw(Drawing::between(from, to));
                }
            }
            Command::TakeBack if study.preview.is_some() => study.preview = None,
            Command::EndTurn if study.preview.is_some() => study.keep_preview(),
            Command::Go(step) if let Some(line) = &mut study.preview => {
                line.show(line.after(step).unwrap_or(line.shown()))
            }
            Command::ToggleEngine => study.toggle_engine(),
            Command::Go(step) => {
                if let Some(node) = study.game().after(step) {
                    study.view(node);
                }
            }
            _ => self.board.run(command),
        }
    }

    fn take_pasted(&mut self, text: &str, parts: &mut AnalysisParts) -> bool {
        let Some(read) = posted::read_continuation(text, self.study.game().position()) else { return false };
        self.layout = ReviewLayout::AllMoves;
        match read {
            Ok(lines) => self.study.add_lines(&lines, lines.end()),
            Err(error) => parts.jobs.report(error),
        }
        true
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

    fn board(&mut self) -> Option<&mut BoardWidget> {
        Some(&mut self.board.board)
    }
}
