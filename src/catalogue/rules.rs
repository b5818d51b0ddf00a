//! The rules' refusals, faults and outcomes, as whole sentences in the player's language.

use crate::rules::{Fault, Outcome, PositionError, Refusal, TurnError};

pub fn refusal(refusal: Refusal) -> String {
    refusal.to_string()
}

pub fn turn_error(error: &TurnError) -> String {
    error.to_string()
}

pub fn outcome(outcome: Outcome) -> String {
    outcome.to_string()
}

pub fn fault(fault: &Fault) -> String {
    fault.to_string()
}

pub fn position_error(error: &PositionError) -> String {
    error.to_string()
}
