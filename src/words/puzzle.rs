use crate::session::puzzle::{Aftermath, Grade, Refutation};

pub const fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Easy",
        Grade::Moderate => "Moderate",
        Grade::Tricky => "Tricky",
        Grade::Hard => "Hard",
        Grade::VeryHard => "Very hard",
    }
}

pub fn refutation(Refutation { defender, answer, result }: Refutation) -> String {
    match result {
        Aftermath::SlowerWin { moves, wanted } => {
            format!("That wins too, but after {answer} it takes {moves} moves, not {wanted}.")
        }
        Aftermath::Loss { moves: 1 } => format!("That lets {defender} win at once with {answer}."),
        Aftermath::Loss { moves } => format!("That lets {defender} win in {moves} moves, starting with {answer}."),
        Aftermath::NoWin { moves_left: 0 } => format!("That was the last move, and {defender} plays on with {answer}."),
        Aftermath::NoWin { moves_left: 1 } => format!("{defender} answers {answer}, and no move wins at once."),
        Aftermath::NoWin { moves_left } => {
            format!("{defender} answers {answer}, and there is no win in the {moves_left} moves left.")
        }
    }
}
