mod balance;
mod editing;
mod shipped;
