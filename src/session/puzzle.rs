//! Solving a puzzle.
