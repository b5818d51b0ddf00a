//! What a pack's reader is told of the pack and of each item, and the buttons that lead on.

use std::sync::Arc;

use egui::{Label, RichText, Ui, vec2};

use super::parts::PackParts;
use crate::catalogue::all_of;
use crate::formats::shipped;
use crate::play::{Battle, Challenge, Crown, House, Item, ItemKind, Pack, PackPlace};
use crate::session::packs::{first_undone, is_done, tally};
use crate::session::{Provenance, agenda, surroundings};
use crate::store::Progress;
use crate::ui::board::{self, Orientation};
use crate::ui::kit::art::Icon;
use crate::ui::kit::medals;
use crate::ui::kit::theme::{palette, space};
use crate::ui::kit::widgets::{self, ActionButton, bold, caption};
use crate::ui::shell::Route;
use crate::ui::views::{aims, battlefields};
use crate::words::{self, PlayerName, Viewpoint};

/// The cover names no more Houses or broken items than this.
const MOST_NAMED: usize = 8;

pub fn show_cover(ui: &mut Ui, pack: &Pack, progress: &Progress) {
    widgets::announce(&ui.add(Label::new(bold(words::packs::name(pack), 20.0)).wrap()));
    if !pack.author.is_empty() {
        caption(ui, tr!(pack_by, author = words::name(&pack.author)));
    }
    ui.label(words::packs::contents(pack));
    show_text(ui, pack.shown_description());
    let (done, all) = tally(pack, progress);
    if done > 0 && done == all {
        widgets::announce(&widgets::note(ui, Icon::CHECK, palette(ui).accent, tr!(pack_finished)));
    } else if let Some(standing) = words::packs::standing(pack, progress) {
        caption(ui, standing);
    }
    let mut houses: Vec<String> = Vec::new();
    for house in pack.houses().filter(|house| house.name != House::none().name) {
        let name = words::name_or_untitled(&house.name);
        if houses.len() < MOST_NAMED && !houses.contains(&name) {
            houses.push(name);
        }
    }
    if !houses.is_empty() {
        caption(ui, tr!(pack_houses, count = houses.len(), names = all_of(&houses)));
    }
    let broken = pack.items.iter().enumerate().filter(|(_, item)| item.kind() == ItemKind::Broken);
    for (index, item) in broken.take(MOST_NAMED) {
        let warning = tr!(pack_item_is_broken, number = index + 1, name = words::packs::item_name(item));
        widgets::remark(ui, Icon::WARNING, palette(ui).warning, &warning);
    }
    if pack.items.is_empty() {
        widgets::note(ui, Icon::HINT, palette(ui).accent, tr!(pack_how_to_add));
    }
}

pub fn show_item(ui: &mut Ui, place: &PackPlace, is_just_won: bool, progress: &Progress) {
    let item = place.item();
    caption(ui, words::packs::place(&place.pack, place.index));
    widgets::announce(&ui.add(Label::new(bold(words::packs::item_name(item), 20.0)).wrap()));
    match item {
        Item::Battle(battle) => show_battle(ui, battle, &place.pack, is_just_won, progress),
        Item::Challenge(challenge) => show_challenge(ui, challenge, progress),
        Item::Puzzle(puzzle) => {
            show_text(ui, item.text());
            widgets::note(ui, Icon::TARGET, palette(ui).accent, &words::puzzle::task(puzzle));
        }
        Item::Lesson(_) => show_text(ui, item.text()),
        Item::Game(game) => {
            let players = words::players(game).filter(|_| !item.name().trim().is_empty());
            for line in players.into_iter().chain([words::standing(game)]) {
                caption(ui, line);
            }
            show_text(ui, item.text());
        }
        Item::Broken(broken) => show_problem(ui, &broken.problem),
    }
}

pub fn show_problem(ui: &mut Ui, problem: &str) {
    widgets::remark(ui, Icon::WARNING, palette(ui).danger, tr!(pack_cannot_read_item));
    ui.label(words::paragraphs(problem));
}

fn show_text(ui: &mut Ui, text: &str) {
    if !text.trim().is_empty() {
        widgets::announce(&ui.label(words::paragraphs(text)));
    }
}

fn show_battle(ui: &mut Ui, battle: &Battle, pack: &Pack, is_just_won: bool, progress: &Progress) {
    let crowns = progress.crowns_in(battle.id());
    let scene = battlefields::scene(battle.battlefield());
    let is_on_map = pack.id == shipped::campaign().id;
    caption(ui, tr!(campaign_sides, side = battle.side(), opponent = battle.level()));
    show_text(ui, if is_just_won { battle.after() } else { battle.before() });
    if !is_just_won && !battle.idea().is_empty() {
        widgets::note(ui, Icon::HINT, palette(ui).accent, &words::paragraphs(battle.idea()));
    }
    // The campaign's own story says how each battle is won.
    if !is_just_won && !is_on_map {
        let viewpoint = Viewpoint::player(battle.side(), &PlayerName::Computer(battle.level()));
        aims::show(ui, &battle.start(), &scene.look, &viewpoint);
    }
    widgets::section(ui, tr!(campaign_crowns_heading));
    for &crown in Crown::of(battle) {
        medals::condition(ui, Icon::CROWN, crowns.contains(&crown), &words::campaign::crown(battle, crown));
    }
    if crowns.contains(&Crown::Win) && !is_just_won {
        ui.label(RichText::new(words::paragraphs(battle.after())).weak());
    }
    if is_on_map {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), ui.available_height().clamp(80.0, 300.0)));
        board::thumbnail(ui, room.shrink(space::XS), &scene, Orientation::UPRIGHT);
    }
}

fn show_challenge(ui: &mut Ui, challenge: &Challenge, progress: &Progress) {
    show_text(ui, challenge.about());
    let accent = palette(ui).accent;
    widgets::announce(&widgets::note(ui, Icon::TARGET, accent, &words::agenda::challenge_terms(challenge)));
    widgets::note(ui, Icon::FRIENDS, accent, tr!(challenges_both_turns));
    widgets::section(ui, tr!(challenges_stars_heading));
    let earned = progress.stars_in(challenge.id.key()).count();
    let conditions = [tr!(challenges_one_star), tr!(challenges_two_stars), tr!(challenges_three_stars)];
    for (condition, stars) in conditions.into_iter().zip(1..) {
        medals::condition(ui, Icon::STAR, earned >= stars, condition);
    }
    caption(ui, tr!(challenges_dice_note));
}

/// Gives the row to choose next, if a button asks for one.
pub fn show_ways_on(
    ui: &mut Ui,
    parts: &mut PackParts,
    pack: &Arc<Pack>,
    place: Option<&PackPlace>,
    is_just_won: bool,
) -> Option<Option<usize>> {
    if pack.id == shipped::challenge_pack().id {
        show_daily_challenge(ui, parts);
    }
    let Some(place) = place else {
        let first = first_undone(pack, parts.achievements.progress()).unwrap_or(0);
        return widgets::main_action(ui, tr!(pack_begin), !pack.items.is_empty()).then_some(Some(first));
    };
    let item = place.item();
    let is_done = is_done(item, parts.achievements.progress());
    let label =
        if is_done && item.kind() == ItemKind::Battle { tr!(play_again) } else { words::packs::start(item.kind()) };
    let next = place.next().filter(|_| is_just_won);
    // The main button is always the lowest, so that it can be pressed twice to go on.
    let opens = if next.is_some() {
        ActionButton::new(label).width(ui.available_width()).clicked(ui)
    } else {
        if let Item::Battle(battle) = item {
            show_way_to_designer(ui, parts, battle);
        }
        widgets::main_action(ui, label, item.kind() != ItemKind::Broken)
    };
    if opens {
        open(place, parts);
        return Some(Some(place.index));
    }
    let next = next?;
    widgets::main_action(ui, words::packs::next(Some(next.item().kind())), true).then_some(Some(next.index))
}

pub fn open(place: &PackPlace, parts: &mut PackParts) {
    if let Some(route) = Route::item(place.clone(), parts.documents) {
        parts.requests.push(route);
    }
}

/// The designer gets a copy under the battle's name, by which "Add to a pack" finds the battle again.
pub fn show_way_to_designer(ui: &mut Ui, parts: &mut PackParts, battle: &Battle) {
    if ActionButton::new(tr!(campaign_open_in_designer)).quiet().width(ui.available_width()).height(26.0).clicked(ui) {
        let mut field = battle.battlefield().clone();
        battle.name().clone_into(&mut field.name);
        field.side = Some(battle.side());
        field.level = Some(battle.level());
        parts.requests.push(Route::Designer(Box::new(field), Provenance::New));
    }
}

fn show_daily_challenge(ui: &mut Ui, parts: &mut PackParts) {
    let today = surroundings::today();
    let daily = agenda::daily_challenge(today);
    let detail = match parts.achievements.progress().daily_stars.get(&today) {
        Some(stars) => format!("{} · {}", daily.name(), tr!(challenges_today_stars, stars = stars.count())),
        None => daily.name().to_owned(),
    };
    let name = tr!(challenges_today_spoken, detail = detail);
    let (row, picture) =
        widgets::row(ui, vec2(ui.available_width(), 48.0), 36.0, &name, [tr!(challenges_today), &detail]);
    Icon::HOURGLASS.paint(ui.painter(), picture.center(), 22.0, palette(ui).accent);
    if row.on_hover_text(tr!(challenges_today_tip)).clicked() {
        parts.requests.push(Route::play(parts.documents.new_game(agenda::challenge_game(daily, Some(today)))));
    }
}
