//! An annotated game as one web page, which needs nothing beside it.

use std::collections::HashMap;
use std::fmt::Write;

use html_escape::encode_text;

use super::{ExportError, Watch, scene_at, state_at};
use crate::engine::review::{ReviewedTurn, TurnJudgement};
use crate::formats::posted::{ScoreItem, score};
use crate::play::{Headline, SavedGame};
use crate::record::NodeId;
use crate::record::notes::Glyph;
use crate::ui::board::{Orientation, SvgBoard, SvgRenderer};
use crate::words;

const STYLE: &str = include_str!("../../../../assets/page/page.css");
const SCRIPT: &str = include_str!("../../../../assets/page/page.js");
/// The page can fetch nothing.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn make(game: &SavedGame, orientation: Orientation, watch: &Watch) -> Result<String, ExportError> {
    let (places, mut renderer, mut drawn_boards) =
        (game.record.places().collect::<Vec<_>>(), SvgRenderer::new(), Vec::new());
    watch.each(&places, |node| {
        drawn_boards.push(renderer.render(&scene_at(game, node), orientation, &|_, frame| frame));
        Ok(())
    })?;
    let page = Page {
        game,
        numbers: places.into_iter().zip(0..).collect(),
        reviewed: game.record.main_line().skip(1).zip(game.reviewed()).collect(),
        view_box: drawn_boards.first().map(SvgBoard::view_box).unwrap_or_default(),
    };
    let (title, state) = (words::title(game), state_at(game, NodeId::ROOT));
    let (title, view_box) = (encode_text(&title), &page.view_box);
    let buttons = [
        ("first", "To the start", "«"),
        ("previous", "Previous turn", "‹"),
        ("next", "Next turn", "›"),
        ("last", "To the end", "»"),
    ];
    let buttons =
        buttons.map(|(id, name, sign)| format!("<button id=\"{id}\" aria-label=\"{name}\">{sign}</button>")).join(" ");
    Ok(format!(
        r##"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
<header><h1><bdi>{title}</bdi></h1>{}</header>
<main>
<div id="viewer" hidden><svg viewBox="{view_box}" role="img" aria-label="The board"><use id="board" href="#b0"/></svg>
<p id="state" aria-live="polite">{state}</p>{buttons}</div>
<article>
{}
</article>
</main>
<svg id="art" aria-hidden="true"><defs>
{}
{}</defs></svg>
<script>
{SCRIPT}</script>
</html>
"##,
        page.heading(),
        page.text(),
        renderer.definitions(),
        boards(&drawn_boards),
    ))
}

/// The ground that they all begin with is written once.
fn boards(drawn_boards: &[SvgBoard]) -> String {
    let first = drawn_boards.first().map_or(&[][..], |drawn| &drawn.elements);
    let common = |drawn: &SvgBoard| drawn.elements.iter().zip(first).take_while(|(own, other)| own == other).count();
    let shared = drawn_boards.iter().map(common).min().unwrap_or(0);
    let mut boards = format!("<g id=\"ground\">{}</g>\n", first[..shared].concat());
    for (number, drawn) in drawn_boards.iter().enumerate() {
        let _ =
            writeln!(boards, "<g id=\"b{number}\"><use href=\"#ground\"/>{}</g>", drawn.elements[shared..].concat());
    }
    boards
}

struct Page<'a> {
    game: &'a SavedGame,
    numbers: HashMap<NodeId, usize>,
    reviewed: HashMap<NodeId, &'a ReviewedTurn>,
    view_box: String,
}

impl Page<'_> {
    fn heading(&self) -> String {
        let heading = &self.game.heading;
        let place = (!heading[Headline::Title].trim().is_empty()).then(|| words::place(self.game));
        let occasion = [Headline::Event, Headline::Date].map(|part| words::name(&heading[part]));
        let details: Vec<String> = place.into_iter().chain(occasion).filter(|part| !part.is_empty()).collect();
        let lines = words::players(self.game).into_iter().chain([details.join(" · ")]).filter(|line| !line.is_empty());
        lines.map(|line| format!("<p><bdi>{}</bdi></p>", encode_text(&line))).collect()
    }

    fn text(&self) -> String {
        let record = &self.game.record;
        let mut text = format!("<span {}></span>{}", self.links(NodeId::ROOT), self.figure(NodeId::ROOT, "The start"));
        text += &self.remarks(NodeId::ROOT);
        let (mut depth, mut runs_on) = (0, false);
        for item in score(self.game) {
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
                    let after = self.remarks(node)
                        + &if is_marked { self.figure(node, &format!("After {numbered}")) } else { String::new() };
                    let time = notes
                        .time
                        .map(|it| format!(" <small>{:.1}\u{a0}s</small>", it.as_secs_f32()))
                        .unwrap_or_default();
                    let _ = write!(text, " <span class=\"{class}\" {}>{label}</span>{time}{after}", self.links(node));
                    runs_on = after.is_empty();
                }
                ScoreItem::OpenVariation => (depth, text) = (depth + 1, text + " ("),
                ScoreItem::CloseVariation => (depth, text) = (depth - 1, text + ")"),
                ScoreItem::End => text += " Play ended here; these turns were only tried:",
            }
        }
        if let Some(outcome) = record.outcome(self.game.end()) {
            let _ = write!(text, "<p class=\"result\">{}: {outcome}.</p>", words::verdict(outcome));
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
            state_at(self.game, node)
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
                " <span class=\"review\">{}</span>",
                encode_text(&format!("{} {why}", words::review::verdict(turn)))
            );
        }
        remarks
    }

    fn figure(&self, node: NodeId, caption: &str) -> String {
        let (number, state) = (self.numbers.get(&node).unwrap_or(&0), state_at(self.game, node));
        let board = format!(
            "<svg viewBox=\"{}\" role=\"img\" aria-label=\"A diagram\"><use href=\"#b{number}\"/></svg>",
            self.view_box
        );
        format!("\n<figure>{board}<figcaption>{caption} · {state}</figcaption></figure>\n")
    }
}
