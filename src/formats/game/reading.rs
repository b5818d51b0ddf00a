//! Reads a saved game, and checks that its fields make sense together.

use std::sync::Arc;

use serde::Deserialize;

use super::NEWEST;
use super::occasion::Occasion;
use super::review::WrittenReview;
use super::standing::WrittenMatch;
use super::tree::{Comment, SideAtPlace, Tree, Variation, WrittenNotes, WrittenPlace};
use crate::catalogue::{self, sentences};
use crate::engine::review::settle;
use crate::formats::battlefield::WrittenBattlefield;
use crate::formats::house::{WrittenHouse, check_houses};
use crate::formats::known::KnownContent;
use crate::formats::names::{Both, WrittenVerdict, stored};
use crate::formats::notation::read_start;
use crate::formats::text::PathStep::Field;
use crate::formats::text::{Objection, check_version};
use crate::play::{Heading, Headline, SavedGame, Seat};
use crate::record::{NodeId, Record, Stoppage};
use crate::rules::{BySide, Side};

/// A saved game as its file has it, before anything is checked.
#[derive(Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub struct WrittenGame {
    version: Option<u32>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    white: String,
    #[serde(default)]
    black: String,
    #[serde(default)]
    date: String,
    #[serde(default)]
    event: String,
    start: String,
    editing: Option<String>,
    players: Option<Both<Seat>>,
    houses: Option<Both<WrittenHouse>>,
    battlefield: Option<WrittenBattlefield>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    assisted: bool,
    occasion: Option<Occasion>,
    #[serde(rename = "match")]
    standing: Option<WrittenMatch>,
    #[serde(default)]
    turns: Vec<String>,
    result: Option<WrittenVerdict>,
    #[serde(default)]
    variations: Vec<Variation>,
    #[serde(default)]
    comments: Vec<Comment>,
    #[serde(default)]
    surrenders: Vec<SideAtPlace>,
    #[serde(default)]
    out_of_time: Vec<SideAtPlace>,
    #[serde(default)]
    drawn_on_time: Vec<SideAtPlace>,
    #[serde(default)]
    abandoned: Vec<SideAtPlace>,
    #[serde(default)]
    agreed_draws: Vec<WrittenPlace>,
    #[serde(default)]
    notes: Vec<WrittenNotes>,
    #[serde(default)]
    review: Vec<WrittenReview>,
    viewed: Option<WrittenPlace>,
}

impl WrittenGame {
    /// Makes the game that the file describes, or objects to the first thing in it that makes no sense.
    pub(in crate::formats) fn check(self, known: KnownContent) -> Result<SavedGame, Objection> {
        check_version(self.version, NEWEST)?;
        let start = read_start(&self.start)?;
        if self.houses.is_some() && !start.game().has_battlefields() {
            return Err(Objection::to("houses", tr!(format_no_houses, game = start.game())));
        }
        if self.battlefield.is_some() && !start.game().has_battlefields() {
            return Err(Objection::to("battlefield", tr!(format_no_battlefield, game = start.game())));
        }
        let is_first_version = self.version == Some(1);
        let may_go_on = self.players.is_some() && !is_first_version;
        let mut tree = Tree::grow(start, &self.turns, &self.variations, may_go_on)?;
        tree.add_comments(self.comments)?;
        tree.stop_for_sides("surrenders", &self.surrenders, Stoppage::Surrender)?;
        tree.stop_for_sides("out_of_time", &self.out_of_time, Stoppage::OutOfTime)?;
        tree.stop_for_sides("drawn_on_time", &self.drawn_on_time, Stoppage::DrawnOnTime)?;
        tree.stop_for_sides("abandoned", &self.abandoned, Stoppage::Abandoned)?;
        tree.stop("agreed_draws", self.agreed_draws.iter().map(|place| (place.line, place.after, Stoppage::Draw)))?;
        tree.add_notes(&self.notes)?;
        let mut heading = Heading::default();
        heading[Headline::Title] = self.title;
        heading[Headline::Name(Side::White)] = self.white;
        heading[Headline::Name(Side::Black)] = self.black;
        heading[Headline::Date] = self.date;
        heading[Headline::Event] = self.event;
        let last = tree.last();
        let played = if is_first_version && self.players.is_some() { implied_end(&tree.record) } else { last };
        if let Some(claimed) = self.result
            && WrittenVerdict::at(&tree.record, played) != Some(claimed)
        {
            check_result(claimed, &tree.record, last)?;
        }
        let viewed = match self.viewed {
            Some(WrittenPlace { line, after }) => {
                tree.find(line, after).map_err(|fault| fault.within(&[Field("viewed")]))?
            }
            None => last,
        };
        let mut review = WrittenReview::check(&self.review, &tree.record);
        // Before version 3 a review gave a position two values, counted in pieces, and marked races by estimates.
        if self.version.is_some_and(|version| version < 3) {
            settle(start.game(), &mut review);
        }
        let mut game = SavedGame::from(tree.record);
        game.review = Arc::new(review);
        game.heading = Arc::new(heading);
        game.seats = self.players.map(|seats| BySide::new(seats.white, seats.black));
        game.houses = self.houses.map(check_houses).transpose()?;
        if let Some(written) = self.battlefield {
            let battlefield = written.check().map_err(|fault| fault.within(&[Field("battlefield")]))?;
            game.battlefield = Some(battlefield);
        }
        if let Some(text) = self.editing {
            let setup = text.parse().map_err(|error| Objection::to("editing", catalogue::position_error(&error)))?;
            game.editing = Some(Arc::new(setup));
        }
        game.seed = self.seed;
        game.played = played;
        game.viewed = viewed;
        game.assisted = self.assisted;
        if let Some(occasion) = self.occasion
            && game.seats.is_some()
        {
            game.mode = occasion.mode(&game, known).unwrap_or_default();
        }
        if let Some(standing) = self.standing {
            standing.add_to(&mut game).map_err(|cause| Objection::to("match", cause))?;
        }
        Ok(game)
    }
}

/// Version 1 does not say where play ended. It ended at the first surrender, or else with the last turn.
fn implied_end(record: &Record) -> NodeId {
    record.main_line().find(|&node| record.stoppage(node).is_some()).unwrap_or_else(|| record.end())
}

/// Objects to a written result that is not the one after the last turn.
fn check_result(claimed: WrittenVerdict, record: &Record, last: NodeId) -> Result<(), Objection> {
    if WrittenVerdict::at(record, last) == Some(claimed) {
        return Ok(());
    }
    let result = stored(claimed);
    let cause = match record.outcome(last) {
        Some(outcome) => sentences([tr!(format_wrong_result, result = result), catalogue::outcome(outcome)]),
        None => tr!(format_early_result, result = result),
    };
    Err(Objection::to("result", cause))
}
