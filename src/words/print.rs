//! The text of the sheet that goes with a printed board.

use super::{Viewpoint, battle, boon_meaning, boon_name, house_of, houses, to_move};
use crate::catalogue::sentences;
use crate::formats::lessons::{Section, rules_page};
use crate::play::{House, SavedGame};
use crate::rules::valleys::{Aim, Land};
use crate::rules::{GameId, Position, Side};

/// A heading with its paragraphs.
pub struct SheetSection {
    pub heading: String,
    pub paragraphs: Vec<String>,
}

/// All that the players must know of a game's start, besides the rules.
pub fn sections(game: &SavedGame) -> Vec<SheetSection> {
    let start = game.record.start();
    let section = |heading: &str, paragraphs| SheetSection { heading: heading.to_owned(), paragraphs };
    let mut sections = vec![section(tr!(print_set_up), set_up(start)), section(tr!(print_aims), ways_to_win(start))];
    for side in Side::ALL {
        let house = game.house_in(start, side);
        let mut rules: Vec<String> =
            start.boons(side).iter().map(|boon| named(&boon_name(boon), boon_meaning(boon))).collect();
        rules.extend(
            start.custom(side).map(|custom| named(houses::custom_name(custom), houses::custom_meaning(custom))),
        );
        let heading =
            if house.name == House::none().name { tr!(print_army, side = side) } else { house_of(side, &house) };
        sections.push(section(&heading, rules));
    }
    let diagram = start.diagram();
    let lands = Land::ALL.iter().filter(|&&land| !diagram.find_land(land).is_empty());
    sections.push(section(
        tr!(print_land),
        lands.map(|&land| named(battle::land_name(land), battle::land(land))).collect(),
    ));
    sections.retain(|section| !section.paragraphs.is_empty());
    sections
}

/// The sections of a game's rules page that players at a table need. The last word of a section's id says its subject.
pub fn rules(start: &Position) -> impl Iterator<Item = SheetSection> {
    let is_on_the_moon = start.moon_tokens().is_some();
    let is_needed = move |section: &&Section| match section.id.rsplit('-').next() {
        Some("marks" | "about" | "story" | "starts") => false,
        Some("moon") => is_on_the_moon,
        _ => true,
    };
    rules_page(start.game()).iter().filter(is_needed).map(|section| SheetSection {
        heading: section.heading().to_owned(),
        paragraphs: section.paragraphs().map(str::to_owned).collect(),
    })
}

fn named(name: &str, meaning: &str) -> String {
    format!("{name} · {meaning}")
}

fn set_up(start: &Position) -> Vec<String> {
    let mut paragraphs = vec![tr!(print_place_counters).to_owned(), to_move(start)];
    if start.game().has_dice() {
        paragraphs.push(tr!(print_dice).to_owned());
    }
    if let Some(tokens) = start.moon_tokens() {
        paragraphs.push(tr!(print_moon_tokens, white = tokens[Side::White], black = tokens[Side::Black]));
    }
    paragraphs
}

fn ways_to_win(start: &Position) -> Vec<String> {
    let viewpoint = Viewpoint::onlooker();
    match start.game() {
        GameId::KingsValley | GameId::KingsCross => vec![battle::usual_way_to_win(start, &viewpoint)],
        GameId::Valleys => {
            let mut ways = aims(start);
            let always = if ways.is_empty() {
                battle::way_to_win_without_aims(&viewpoint)
            } else {
                tr!(win_always_by_army).to_owned()
            };
            ways.push(always);
            ways
        }
    }
}

/// How each side that has aims wins, in a paragraph for each.
pub fn aims(position: &Position) -> Vec<String> {
    let diagram = position.diagram();
    let to_move = position.mover().side().unwrap_or(Side::White);
    let way = |side, aim: Aim| battle::way_to_win(Some(aim), side, &diagram, to_move, &Viewpoint::onlooker());
    let of_side = |side| sentences(diagram.aims(side).iter().map(|aim| way(side, aim)));
    Side::ALL.into_iter().map(of_side).filter(|ways| !ways.is_empty()).collect()
}
