mod balance;
mod editing;
mod improve;
mod landmarks;
mod shipped;
mod wording;
