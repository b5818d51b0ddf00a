//! Everything that needs no window, in one binary so that it links once.

mod campaign;
mod challenges;
mod cli;
mod content;
mod customs;
mod dangers;
mod design;
mod endings;
mod files;
mod houses;
mod kings_cross;
mod kings_valley;
mod land;
mod layers;
mod lessons;
mod link;
mod puzzles;
mod record;
mod referee;
mod refusals;
mod released_api;
mod review;
mod rules;
mod search;
mod session;
mod support;
