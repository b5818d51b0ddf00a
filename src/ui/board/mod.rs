//! The one board widget. It knows squares, marks, dragging and animation, and no rules.

mod aims;
mod animation;
mod badges;
mod blows;
mod colours;
mod customs;
mod geometry;
mod ground;
mod landmarks;
mod landscape;
mod look;
mod marks;
mod scene;
mod spoken;
mod surface;
mod svg;
mod swatch;
mod tiles;

use egui::{Color32, EventFilter, Id, Key, PointerButton, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::rules::{Event, Square, SquareSet};
use crate::store::Pace;
use crate::ui::kit::sound;
use animation::Animation;
pub use animation::Limelight;
use badges::badges;
use geometry::Margins;
pub use geometry::{Geometry, Orientation, Rotation};
pub use look::Look;
use marks::Marker;
pub use marks::paint_roll_number;
pub use scene::{Mark, Scene, Tone};
pub use surface::Landscape;
pub use svg::{SvgBoard, SvgRenderer, shared_elements};
pub use swatch::{Swatch, swatch};

/// How much higher a live board's upper rim is than the others, so that it holds a note of two lines.
const NOTE_ROOM: f32 = 16.0;

/// What the user did to the board in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// By mouse, keyboard or screen reader.
    Click(Square),
    /// A drag began here.
    Grab(Square),
    /// A drag is over this square. Told on every frame of it.
    Over(Square),
    /// A drag ended, on a square or off the board.
    Drop(Option<Square>),
    RightClick(Square),
    /// A drag with the right button ended, from one square to another or to itself.
    RightDrag(Square, Square),
}

pub struct BoardWidget {
    pub orientation: Orientation,
    animation: Option<Animation>,
    /// The one square that the Tab key stops on; the arrow keys move it.
    cursor: Square,
    dragged: Option<Square>,
    /// Where an arrow that is being drawn begins.
    drawing_from: Option<Square>,
    hovered: Option<Square>,
    /// What it last showed, without any marks.
    bare_scene: Option<Scene>,
    geometry: Option<Geometry>,
    wants_focus: bool,
}

/// A window shows one live board at a time, so its squares need no more than their names.
fn square_id(square: Square) -> Id {
    Id::unique(("square", square))
}

/// Whether the keyboard's focus is on a square.
pub fn has_focus(ctx: &egui::Context) -> bool {
    let mut squares = (0..Square::LIMIT).flat_map(|file| (0..Square::LIMIT).map(move |rank| Square::new(file, rank)));
    ctx.memory(|memory| memory.focused()).is_some_and(|focused| squares.any(|square| square_id(square) == focused))
}

impl BoardWidget {
    pub fn new(orientation: Orientation) -> BoardWidget {
        let cursor = Square::new(0, 0);
        BoardWidget {
            orientation,
            animation: None,
            cursor,
            dragged: None,
            drawing_from: None,
            hovered: None,
            bare_scene: None,
            geometry: None,
            wants_focus: false,
        }
    }

    /// Where it was last shown.
    pub fn geometry(&self) -> Option<&Geometry> {
        self.geometry.as_ref()
    }

    /// How it was last shown.
    pub fn look(&self) -> Option<Look> {
        self.bare_scene.as_ref().map(|scene| scene.look)
    }

    /// What it last showed, without any marks.
    pub fn bare_scene(&self) -> Option<Scene> {
        self.bare_scene.clone()
    }

    /// Begins a drawing at the keyboard's cursor, or ends the one that is begun and gives its two ends.
    pub fn draw_at_cursor(&mut self) -> Option<(Square, Square)> {
        self.take_focus();
        let begun = self.drawing_from.take();
        self.drawing_from = begun.is_none().then_some(self.cursor);
        begun.map(|from| (from, self.cursor))
    }

    /// The square under the pointer or the keyboard's cursor when it was last shown.
    pub fn hovered(&self) -> Option<Square> {
        self.hovered
    }

    pub fn flip(&mut self) {
        self.orientation.near = !self.orientation.near;
    }

    pub fn turn_sideways(&mut self) {
        self.orientation.rotation = match self.orientation.rotation {
            Rotation::Upright => Rotation::Sideways,
            Rotation::Sideways => Rotation::Upright,
        };
    }

    pub fn take_focus(&mut self) {
        self.wants_focus = true;
    }

    /// Plays `events` after `wait` seconds, and says when they will end. The scenes that follow
    /// must show the board after them.
    pub fn animate(&mut self, ui: &Ui, events: Vec<Event>, limelight: Limelight, wait: f32, pace: Pace) -> f64 {
        let animation = Animation::new(events, limelight, ui.ctx().time() + f64::from(wait), pace.seconds());
        for cue in animation.cues() {
            sound::cue(ui.ctx(), cue.sound, wait + cue.delay);
        }
        self.animation.insert(animation).end()
    }

    /// Shows the board as large as `room` allows.
    pub fn show(&mut self, ui: &mut Ui, room: Rect, scene: &Scene) -> Option<Gesture> {
        let mut geometry = fit(ui, room.with_min_y(room.top() + NOTE_ROOM), scene, self.orientation, 0.3);
        geometry.frame.min.y -= NOTE_ROOM;
        self.geometry = Some(geometry);
        self.bare_scene = Some(Scene::new(scene.diagram.clone(), scene.look).with_landmarks(Some(&scene.landmarks)));
        let hovered_before = self.hovered;
        let gesture = self.listen(ui, scene, &geometry);
        self.animation.take_if(|animation| animation.end() <= ui.ctx().time());
        // The next scene may depend on what is hovered.
        if self.animation.is_some() || self.hovered != hovered_before {
            ui.ctx().request_repaint();
        }
        if gesture.is_some_and(|gesture| !matches!(gesture, Gesture::Over(_))) {
            // Otherwise a dropped piece would show for one frame back where it came from.
            ui.ctx().request_discard("the scene is about to change");
            ui.ctx().request_repaint();
        }

        let pull = self.dragged.filter(|&square| scene.held.contains(square)).zip(ui.ctx().pointer_latest_pos());
        let lifted = if pull.is_some() { scene.held } else { SquareSet::EMPTY };
        paint(ui, scene, &geometry, self.animation.as_ref(), lifted);
        ground::paint_coordinates(ui.painter(), scene, &geometry);
        show_note(ui, room, scene, &geometry, self.hovered);
        if let Some((from, to)) = self.drawing_from.zip(self.hovered).filter(|_| scene.takes_drawings) {
            let sketch = if from == to { Mark::Ring(from) } else { Mark::Arrow(vec![from, to], Tone::Drawn) };
            Marker { painter: &ui.painter().with_clip_rect(geometry.field), scene, geometry: &geometry }
                .over_pieces(&sketch);
        }
        if let Some((square, pointer)) = pull {
            for (at, piece) in scene.diagram.pieces().filter(|&(at, _)| lifted.contains(at)) {
                let place = geometry.centre(at) + (geometry.field.clamp(pointer) - geometry.centre(square));
                scene.paint_piece(ui.painter(), &geometry, piece, place, 1.0);
            }
            if scene.pillars().contains(square) {
                scene.look.paint_pillar(ui.painter(), geometry.field.clamp(pointer), geometry.cell, 1.0);
            }
        }
        if has_focus(ui.ctx()) {
            for stroke in [(5.0, Color32::BLACK), (2.0, Color32::WHITE)] {
                ui.painter().rect_stroke(geometry.rect(self.cursor).shrink(2.5), 4, stroke, StrokeKind::Middle);
            }
        }
        gesture
    }

    fn listen(&mut self, ui: &Ui, scene: &Scene, geometry: &Geometry) -> Option<Gesture> {
        self.steer(ui, scene, geometry);
        let mut gesture = None;
        self.hovered = has_focus(ui.ctx()).then_some(self.cursor);
        for square in scene.diagram.squares() {
            let sense = if square == self.cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let response = ui.interact(geometry.rect(square), square_id(square), sense);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken::name(scene, square)));
            if response.contains_pointer() && self.hovered.is_none() {
                self.hovered = Some(square);
            }
            if response.clicked() {
                self.cursor = square;
                gesture = Some(Gesture::Click(square));
            } else if response.secondary_clicked() {
                gesture = Some(Gesture::RightClick(square));
            } else if response.drag_started_by(PointerButton::Primary) {
                self.dragged = Some(square);
                gesture = Some(Gesture::Grab(square));
            } else if response.drag_started_by(PointerButton::Secondary) {
                self.drawing_from = Some(square);
            }
        }
        let under_pointer = ui.ctx().pointer_interact_pos().and_then(|pointer| geometry.square_at(pointer));
        if let Some(from) = self.drawing_from.take_if(|_| ui.input(|input| input.pointer.secondary_released())) {
            return under_pointer.map(|to| Gesture::RightDrag(from, to));
        }
        self.drawing_from.take_if(|_| !has_focus(ui.ctx()) && !ui.input(|input| input.pointer.secondary_down()));
        if gesture.is_some() || self.dragged.is_none() {
            return gesture;
        }
        if ui.input(|input| input.pointer.primary_down()) {
            under_pointer.map(Gesture::Over)
        } else {
            self.dragged = None;
            Some(Gesture::Drop(under_pointer))
        }
    }

    /// Moves the cursor by the arrow keys, as they point on the screen.
    fn steer(&mut self, ui: &Ui, scene: &Scene, geometry: &Geometry) {
        if !scene.diagram.contains(self.cursor) {
            self.cursor = Square::new(0, 0);
        }
        if !std::mem::take(&mut self.wants_focus) && !has_focus(ui.ctx()) {
            return;
        }
        let keys = [
            (Key::ArrowUp, Vec2::UP),
            (Key::ArrowDown, Vec2::DOWN),
            (Key::ArrowLeft, Vec2::LEFT),
            (Key::ArrowRight, Vec2::RIGHT),
        ];
        for (key, way) in keys {
            for _ in 0..ui.input(|input| input.num_presses(key)) {
                self.cursor =
                    geometry.square_at(geometry.centre(self.cursor) + way * geometry.cell).unwrap_or(self.cursor);
                // Left alone, egui would move the focus a second time, to the next widget.
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            }
        }
        let id = square_id(self.cursor);
        // While Esc has a step of a turn to take back, that command uses it up before it gets here.
        if ui.input(|input| input.key_pressed(Key::Escape)) {
            return ui.memory_mut(|memory| memory.surrender_focus(id));
        }
        ui.memory_mut(|memory| {
            if !memory.has_focus(id) {
                memory.request_focus(id);
            }
            memory.set_focus_lock_filter(
                id,
                EventFilter { horizontal_arrows: true, vertical_arrows: true, tab: false, escape: true },
            );
        });
    }
}

/// Paints a small board that takes no input, and says where it lies.
pub fn thumbnail(ui: &Ui, room: Rect, scene: &Scene, orientation: Orientation) -> Geometry {
    let geometry = fit(ui, room, scene, orientation, 0.07);
    if ui.is_rect_visible(room) {
        paint(ui, scene, &geometry, None, SquareSet::EMPTY);
    }
    geometry
}

/// Paints a thumbnail on which `events` began at the time `start`, slowly and in silence. `scene` shows the board after them.
pub fn replay(ui: &Ui, room: Rect, scene: &Scene, events: Vec<Event>, start: f64) {
    let geometry = fit(ui, room, scene, Orientation::UPRIGHT, 0.07);
    let animation = Animation::new(events, Limelight::of(&scene.marks), start, Pace::Slow.seconds());
    let is_playing = ui.ctx().time() < animation.end();
    paint(ui, scene, &geometry, is_playing.then_some(&animation), SquareSet::EMPTY);
}

/// Paints a board with its coordinates that takes no input.
pub fn figure(ui: &Ui, room: Rect, scene: &Scene, orientation: Orientation) {
    let geometry = fit(ui, room, scene, orientation, 0.3);
    if ui.is_rect_visible(room) {
        paint(ui, scene, &geometry, None, SquareSet::EMPTY);
        ground::paint_coordinates(ui.painter(), scene, &geometry);
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(geometry.grid));
        show_note(ui, room, scene, &geometry, pointer.and_then(|pointer| geometry.square_at(pointer)));
    }
}

fn show_note(ui: &Ui, room: Rect, scene: &Scene, geometry: &Geometry, pointed: Option<Square>) {
    let explanation =
        pointed.and_then(|square| (scene.look.explain)(&scene.diagram, square, scene.landmarks.get(square)));
    if let Some(note) = scene.warning.as_ref().or(explanation.as_ref()).or(scene.legend.as_ref()) {
        let plate = ground::paint_note(ui.painter(), scene, geometry, room, note);
        let response = ui.interact(plate, ui.make_persistent_id("board's note"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, note));
    }
}

fn fit(ui: &Ui, room: Rect, scene: &Scene, orientation: Orientation, rim: f32) -> Geometry {
    let margins = Margins { wrap: if scene.look.wraps() { 0.42 } else { 0.0 }, rim };
    Geometry::fit(room, &scene.diagram, orientation, margins, ui.pixels_per_point())
}

fn paint(ui: &Ui, scene: &Scene, geometry: &Geometry, animation: Option<&Animation>, lifted: SquareSet) {
    ground::paint_rim(ui.painter(), scene, geometry);
    let painter = &ui.painter().with_clip_rect(geometry.field);
    ground::paint_squares(painter, scene, geometry);
    landmarks::paint(painter, scene, geometry);
    let marker = Marker { painter, scene, geometry };
    // The King's reach would tell where it is going to stop.
    for mark in scene.marks.iter().filter(|mark| animation.is_none() || !matches!(mark, Mark::KingsReach(_))) {
        marker.on_ground(mark);
    }
    aims::paint_under_pieces(painter, scene, geometry);
    // A turn's results wait until it has been seen.
    for mark in scene
        .marks
        .iter()
        .filter(|mark| animation.is_none() || !matches!(mark, Mark::Glory(..) | Mark::Acted(..) | Mark::Decisive(..)))
    {
        marker.under_pieces(mark);
    }
    if let Some(animation) = animation {
        animation.paint_under_pieces(painter, geometry, ui.ctx().time());
    }
    let arriving = animation.map_or(SquareSet::EMPTY, Animation::arriving);
    for square in scene.pillars().iter().filter(|&square| !arriving.contains(square)) {
        let opacity = if lifted.contains(square) { 0.3 } else { 1.0 };
        scene.look.paint_pillar(painter, geometry.centre(square), geometry.cell, opacity);
    }
    for (square, piece) in scene.diagram.pieces().filter(|&(square, _)| !arriving.contains(square)) {
        let opacity = if lifted.contains(square) { 0.3 } else { 1.0 };
        for offset in geometry.copies(scene.look.wraps()) {
            scene.paint_piece(painter, geometry, piece, geometry.centre(square) + offset, opacity);
        }
    }
    if let Some(animation) = animation {
        animation.paint(painter, scene, geometry, ui.ctx().time());
    }
    if animation.is_none() {
        paint_over_pieces(&marker);
    }
    if scene.look.wraps() {
        ground::paint_haze(painter, scene, geometry);
    }
}

/// Paints the marks that lie over the pieces. A badge, a fallen enemy and a flag all count as a piece's one badge.
fn paint_over_pieces(marker: &Marker) {
    let Marker { painter, scene, geometry } = *marker;
    let badges = badges(scene);
    let mut badged: SquareSet = badges.iter().map(|badge| badge.square).collect();
    for mark in &scene.marks {
        if let Mark::Fallen(square, piece) = *mark
            && badged.insert(square)
        {
            marker.fallen(square, piece);
        }
    }
    aims::paint_over_pieces(painter, scene, geometry, badged);
    for mark in &scene.marks {
        marker.over_pieces(mark);
    }
    for badge in badges {
        badge.paint(painter, geometry);
    }
}
