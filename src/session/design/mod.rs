//! Designing a battlefield.
