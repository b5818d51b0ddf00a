//! An annotated game, or all the chapters of a pack, as one web page, which needs nothing beside it.

use std::collections::HashMap;
use std::fmt::Write;

use html_escape::{encode_double_quoted_attribute as encode_attribute, encode_text};

use super::write_up::{Diagrams, WriteUp};
use super::{ExportError, MOST_BOARDS, Order, Watch, scene_at, state_at};
use crate::catalogue;
use crate::engine::review::{ReviewedTurn, TurnJudgement};
use crate::formats::posted::{Excerpt, ScoreItem};
use crate::play::{Headline, Item, Pack, SavedGame};
use crate::record::NodeId;
use crate::record::notes::Glyph;
use crate::ui::board::{SvgBoard, SvgRenderer, shared_elements};
use crate::words;

const STYLE: &str = include_str!("../../../../assets/page/page.css");
const SCRIPT: &str = include_str!("../../../../assets/page/page.js");
/// The page can fetch nothing.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn of_game(order: &Order, write_up: &WriteUp, watch: &Watch) -> Result<String, ExportError> {
    let mut book = PageBoards::new(order);
    let chapter = book.chapter(write_up, watch)?;
    let game = write_up.game();
    Ok(book.document(&words::title(game), &heading(game), &chapter))
}

pub fn of_pack(order: &Order, pack: &Pack, watch: &Watch) -> Result<String, ExportError> {
    let items: Vec<(&Item, SavedGame)> =
        pack.items.iter().filter_map(|item| Some((item, words::packs::chapter(item)?))).collect();
    let boards: usize = items.iter().map(|(_, game)| game.record.places().count()).sum();
    if boards > MOST_BOARDS {
        return Err(ExportError::TooLong(boards));
    }
    let mut book = PageBoards::new(order);
    let mut contents = String::new();
    let mut body = String::new();
    let count = items.len();
    for (index, (item, game)) in items.into_iter().enumerate() {
        let name = encode_text(&words::packs::item_name(item)).into_owned();
        let number = index + 1;
        let link = |to: usize, label| format!("<a href=\"#chapter-{to}\">{}</a> ", encode_text(label));
        let previous = if number > 1 { link(number - 1, tr!(page_previous_chapter)) } else { String::new() };
        let next = if number < count { link(number + 1, tr!(page_next_chapter)) } else { String::new() };
        let _ = write!(contents, "<li><a href=\"#chapter-{number}\"><bdi>{name}</bdi></a></li>");
        let _ = write!(
            body,
            "<header id=\"chapter-{number}\"><h2>{number}. <bdi>{name}</bdi></h2>{}<nav>{previous}{next}</nav></header>",
            heading(&game),
        );
        let on_progress = &|share: f32| (watch.on_progress)((index as f32 + share) / count as f32);
        body += &book.chapter(&WriteUp::of(game), &Watch { stop: watch.stop, on_progress })?;
    }
    let author = Some(&pack.author).filter(|it| !it.is_empty()).map(|it| tr!(pack_by, author = words::name(it)));
    let about = paragraphs(author.into_iter().chain([words::as_text(pack.shown_description())]));
    Ok(book.document(&words::packs::name(pack), &format!("{about}<ol>{contents}</ol>"), &body))
}

/// The boards of a page. They are numbered through all its chapters.
struct PageBoards<'a> {
    order: &'a Order,
    renderer: SvgRenderer,
    count: usize,
    definitions: String,
}

impl PageBoards<'_> {
    fn new(order: &Order) -> PageBoards<'_> {
        PageBoards { order, renderer: SvgRenderer::new(order.set), count: 0, definitions: String::new() }
    }

    /// One game's board and text.
    fn chapter(&mut self, write_up: &WriteUp, watch: &Watch) -> Result<String, ExportError> {
        let (game, excerpt) = (write_up.game(), write_up.excerpt());
        let place = |item: &ScoreItem| if let ScoreItem::Turn { node, .. } = *item { Some(node) } else { None };
        let places: Vec<NodeId> = [excerpt.start].into_iter().chain(excerpt.items.iter().filter_map(place)).collect();
        let mut drawn_boards = Vec::new();
        watch.each(&places, |node| {
            drawn_boards.push(self.renderer.render(&scene_at(game, node), self.order.orientation, &|_, frame| frame));
            Ok(())
        })?;
        let first = self.count;
        self.count += drawn_boards.len();
        self.definitions += &boards(&drawn_boards, first);
        let page = Page {
            game,
            excerpt: &excerpt,
            diagrams: write_up.diagrams,
            numbers: places.into_iter().zip(first..).collect(),
            reviewed: game.record.main_line().skip(1).zip(write_up.review()).collect(),
            view_box: drawn_boards.first().map(SvgBoard::view_box).unwrap_or_default(),
        };
        let state = encode_text(&state_at(game, excerpt.start)).into_owned();
        let view_box = &page.view_box;
        let board_name = encode_attribute(tr!(page_board));
        let buttons = [
            button("first", tr!(command_go_first), "«"),
            button("previous", tr!(command_go_previous), "‹"),
            button("next", tr!(command_go_next), "›"),
            button("last", tr!(command_go_last), "»"),
        ];
        let buttons = buttons.join(" ");
        let text = page.text();
        Ok(format!(
            r##"<section>
<div class="viewer" hidden><svg viewBox="{view_box}" role="img" aria-label="{board_name}"><use href="#b{first}"/></svg>
<p aria-live="polite">{state}</p>{buttons}</div>
<article>
{text}
</article>
</section>
"##
        ))
    }

    /// The whole page. `title` is plain text, and the others are HTML.
    fn document(&self, title: &str, under_title: &str, body: &str) -> String {
        let title = encode_text(title);
        let language = encode_attribute(tr!(page_language));
        format!(
            r##"<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
<header><h1><bdi>{title}</bdi></h1>{under_title}</header>
<main>
{body}</main>
<svg id="art" aria-hidden="true"><defs>
{}
{}</defs></svg>
<script>
{SCRIPT}</script>
</html>
"##,
            self.renderer.definitions(),
            self.definitions,
        )
    }
}

/// The lines under a game's title.
fn heading(game: &SavedGame) -> String {
    let heading = &game.heading;
    let place = (!heading[Headline::Title].trim().is_empty()).then(|| words::place(game));
    let occasion = [Headline::Event, Headline::Date].map(|part| words::name(&heading[part]));
    let details: Vec<String> = place.into_iter().chain(occasion).filter(|part| !part.is_empty()).collect();
    paragraphs(words::players(game).into_iter().chain([details.join(" · ")]))
}

fn paragraphs(texts: impl Iterator<Item = String>) -> String {
    texts.filter(|text| !text.is_empty()).map(|text| format!("<p><bdi>{}</bdi></p>", encode_text(&text))).collect()
}

fn button(step: &str, name: &str, sign: &str) -> String {
    format!("<button data-step=\"{step}\" aria-label=\"{}\">{sign}</button>", encode_attribute(name))
}

/// One game's boards, numbered from `start`. The ground that they all begin with is written once.
fn boards(drawn_boards: &[SvgBoard], start: usize) -> String {
    let first = drawn_boards.first().map_or(&[][..], |drawn| &drawn.elements);
    let shared = shared_elements(drawn_boards);
    let mut boards = format!("<g id=\"ground{start}\">{}</g>\n", first[..shared].concat());
    for (drawn, number) in drawn_boards.iter().zip(start..) {
        let _ = writeln!(
            boards,
            "<g id=\"b{number}\"><use href=\"#ground{start}\"/>{}</g>",
            drawn.elements[shared..].concat()
        );
    }
    boards
}

struct Page<'a> {
    game: &'a SavedGame,
    excerpt: &'a Excerpt,
    diagrams: Diagrams,
    numbers: HashMap<NodeId, usize>,
    reviewed: HashMap<NodeId, &'a ReviewedTurn>,
    view_box: String,
}

impl Page<'_> {
    fn text(&self) -> String {
        let record = &self.game.record;
        let start = self.excerpt.start;
        let mut text = format!("<span {}></span>{}", self.links(start), self.figure(start, tr!(page_start)));
        if start == NodeId::ROOT {
            text += &self.remarks(start);
        }
        let (mut depth, mut runs_on) = (0, false);
        for &item in &self.excerpt.items {
            let ran_on = std::mem::take(&mut runs_on);
            match item {
                ScoreItem::Turn { node, number, opens_round } => {
                    let fault = self.reviewed.get(&node).map(|turn| turn.judgement).filter(|it| it.is_fault());
                    let notes = record.notes(node);
                    let symbol =
                        notes.glyph.map(Glyph::symbol).or(fault.map(words::review::symbol)).unwrap_or_default();
                    let turn = record.turn(node).map(|turn| format!("{turn}{symbol}")).unwrap_or_default();
                    let numbered = format!("{number}{} {turn}", if opens_round { "." } else { "…" });
                    let (class, label) = (
                        if depth > 0 { "turn aside" } else { "turn" },
                        if ran_on && !opens_round { &turn } else { &numbered },
                    );
                    let is_marked = notes.glyph.is_some()
                        || !notes.drawings.is_empty()
                        || fault.is_some_and(|it| it != TurnJudgement::Inaccuracy);
                    let has_diagram = match self.diagrams {
                        Diagrams::StartOnly => false,
                        Diagrams::AtMarks => is_marked,
                        Diagrams::EveryTurn => is_marked || depth == 0,
                    };
                    let after = self.remarks(node)
                        + &if has_diagram {
                            self.figure(node, &tr!(page_after, turn = numbered))
                        } else {
                            String::new()
                        };
                    let time = notes
                        .time
                        .map(|time| tr!(page_seconds, seconds = format!("{:.1}", time.as_secs_f32())))
                        .map(|time| format!(" <small>{}</small>", encode_text(&time)))
                        .unwrap_or_default();
                    let _ = write!(text, " <span class=\"{class}\" {}>{label}</span>{time}{after}", self.links(node));
                    runs_on = after.is_empty();
                }
                ScoreItem::OpenVariation => (depth, text) = (depth + 1, text + " ("),
                ScoreItem::CloseVariation => (depth, text) = (depth - 1, text + ")"),
                ScoreItem::End => text += &format!(" {}", encode_text(tr!(page_play_ended))),
            }
        }
        if let Some(outcome) = record.outcome(self.excerpt.end) {
            let verdict = words::verdict(outcome);
            let cause = catalogue::outcome(outcome);
            let _ = write!(text, "<p class=\"result\">{}</p><p>{}</p>", encode_text(&verdict), encode_text(&cause));
        }
        text.replace("( <span class=\"turn", "(<span class=\"turn")
    }

    /// What the script needs in order to show a place, and to step from it.
    fn links(&self, node: NodeId) -> String {
        let record = &self.game.record;
        let next = record.children(node).first().copied().filter(|_| node != self.game.end());
        let link =
            |(name, node): (&str, Option<NodeId>)| Some(format!("data-{name}=\"{}\" ", self.numbers.get(&node?)?));
        let links = [("place", Some(node)), ("previous", record.parent(node)), ("next", next)];
        format!(
            "{}data-state=\"{}\"",
            links.into_iter().filter_map(link).collect::<String>(),
            encode_attribute(&state_at(self.game, node))
        )
    }

    fn remarks(&self, node: NodeId) -> String {
        let (record, mut remarks) = (&self.game.record, String::new());
        if !record.comment(node).is_empty() {
            let comment = words::as_text(record.comment(node));
            let _ = write!(remarks, " <bdi class=\"comment\">{}</bdi>", encode_text(&comment));
        }
        if let Some((turn, before)) = self.reviewed.get(&node).zip(record.parent(node))
            && let Some(why) = words::review::explanation(turn, record.position(before))
        {
            let _ = write!(
                remarks,
                " <span class=\"review\">{} ({})</span>",
                encode_text(&why),
                encode_text(&words::review::better_turn(turn)),
            );
        }
        remarks
    }

    fn figure(&self, node: NodeId, caption: &str) -> String {
        let (number, state) = (self.numbers.get(&node).unwrap_or(&0), state_at(self.game, node));
        let board = format!(
            "<svg viewBox=\"{}\" role=\"img\" aria-label=\"{}\"><use href=\"#b{number}\"/></svg>",
            self.view_box,
            encode_attribute(tr!(page_board)),
        );
        format!(
            "\n<figure>{board}<figcaption>{} · {}</figcaption></figure>\n",
            encode_text(caption),
            encode_text(&state)
        )
    }
}
