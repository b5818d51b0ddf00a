//! Where the solved King's Valley table is kept.
