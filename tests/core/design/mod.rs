mod balance;
mod editing;
mod improve;
mod shipped;
mod wording;
