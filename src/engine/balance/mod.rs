//! The balance report: how a battlefield plays when the engine plays itself on it.
