mod balance;
mod editing;
