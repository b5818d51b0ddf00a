//! The exact value of every 5×5 King's Valley position.

pub struct Table;
