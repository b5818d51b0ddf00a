### A streak: puzzles that grow harder, until the player makes a wrong move or takes help.

## The ways in

# In the menu Learn, and in the menu of a game's card on Home.
streak_name = Puzzle streak
# A small button under a puzzle, which begins a streak. Keep it short.
streak_begin = Streak
# The longest streak that the player has had in a game. It stands beside a menu's line, and under a puzzle.
streak_best = Best: { $best }

## During a streak

# The window's title.
streak_title = { game } · Puzzle streak
# The heading. $number is the puzzle's place in the streak.
streak_heading = Streak: puzzle { $number }
# Shown with the first puzzle.
streak_about = How many puzzles can you solve in a row? They get harder as you go.
# Shown while a puzzle is being solved.
streak_at_stake = A wrong move or a hint ends your streak.
# Follows that sentence, if the player has never tried this puzzle.
streak_rating_at_stake = This puzzle also counts for your rating.
# Under the puzzle. $count puzzles have been solved so far.
streak_length = Solved in a row: { $count }
# Shown after a puzzle is solved.
streak_so_far = { $count ->
    [one] You have solved { $count } puzzle.
   *[other] You have solved { $count } puzzles in a row.
}
# Follows the number of solved puzzles, if the player has never solved so many.
streak_new_best = That is your best streak yet!
# In the dialog that asks before a hint or other help.
streak_price = This ends your streak.
# The button that leaves the streak for ordinary puzzles. Keep it short.
streak_leave = Leave streak

## After a streak

# Shown after a wrong move or help. $count puzzles were solved before it.
streak_over = { $count ->
    [0] Your streak is over.
    [one] Your streak is over. You solved { $count } puzzle.
   *[other] Your streak is over. You solved { $count } puzzles in a row.
}
# Follows that. $best is the most puzzles that the player has solved in one streak.
streak_best_is = Your best streak is { $best }.
# The button that begins another streak.
streak_again = New streak
