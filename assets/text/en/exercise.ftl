### The screen for lessons, puzzles and one's own mistakes, and the pages of rules.
### What puzzles ask is in puzzle.ftl. The lessons and the rules themselves are in the folder `content`.

## Titles

# The window's title.
exercise_lessons_title = { game } · Lessons
# The window's title.
exercise_puzzles_title = { game } · Puzzles
# The window's title. $name is the title of the game that was reviewed.
exercise_review_title = { $name } · Review
# The heading of the puzzle of the day, and the button that opens it.
exercise_todays_puzzle = Today's puzzle
# The heading of the puzzle of the day, once midnight has passed.
exercise_earlier_puzzle = An earlier day's puzzle
# The heading of a puzzle that is made of a mistake in one of the user's games.
exercise_own_mistake = Fix your mistake
# The heading of any other puzzle.
exercise_puzzle = Puzzle
# The heading of a moment of a game. $number is its place in the list of moves.
exercise_move_number = Move { $number }
# The same in King's Cross.
exercise_round_number = Round { $number }
# The small line above a lesson's heading.
exercise_lesson_of = Lesson { $number } of { $count }
# The small line above a moment's heading.
exercise_moment_of = Moment { $number } of { $count }
# A label above a puzzle's heading.
exercise_solved_before = Solved before
# Says which boon a leader has in a puzzle. $boon is its name. A sentence that explains it follows.
exercise_boon = { side }'s leader has the boon { $boon }.

## During an exercise

# Shown while pieces move by themselves.
exercise_watch = Watch the board…
# Shown while the computer checks the user's move.
exercise_judging = Checking your move…
# Shown after a right move in a puzzle that goes on.
exercise_right_so_far = That is right. You have { moves } left.
# The heading over the reason why a move is not the answer.
exercise_wrong = Wrong move
# The hint in a puzzle. The piece is also labelled on the board.
exercise_use_piece = Use the { piece } on { $square }.
# A very short label on the board, under the piece that a hint points to.
exercise_this_piece = This one
# Shown once that button has been pressed.
exercise_answer_shown = The answer is on the board. Make that move to go on.
# The same at a moment of a reviewed game.
exercise_best_move_shown = The green arrow shows the best move.
# The task at a moment where the player made a good move.
exercise_find_good_move = The move in the game was a strong one. Can you find it again?
# Over the reason why the move in the game was a mistake. The board draws that move as a dashed line.
exercise_about_played = The move in the game
# Over what the best move is for.
exercise_about_best = The best move

## After an exercise

# The heading once a lesson is finished.
exercise_well_done = Well done!
# The heading once a puzzle is solved after a wrong move or with help.
exercise_solved = Solved!
# The heading once a puzzle is solved with no wrong move and no help.
exercise_solved_first_try = Solved on the first try!
# Shown when one of the user's own mistakes was solved after a wrong move or with help.
exercise_comes_back = You will see this puzzle again, until you solve it on the first try.
# Shown after the last moment of a game. $found of the $count were solved without seeing the answer.
exercise_moments_done = { $count ->
    [one] { $found ->
        [0] That was the moment that decided this game.
       *[other] That was the moment that decided this game, and you found the move by yourself.
    }
   *[other] You found { $found } of the { $count } moves by yourself.
}
# The main button after a lesson.
exercise_next_lesson = Next lesson
# The main button after the last lesson of a course.
exercise_play_a_game = Play a game
# A button after the last lesson on Valleys.
exercise_open_campaign = Open the campaign
# The main button after a puzzle.
exercise_next_puzzle = Next puzzle
# The main button after a moment of a game.
exercise_next_moment = Next moment
# The main button after the last moment of a game.
exercise_back_to_review = Back to the review

## The puzzle rating: a number that rises as the user solves puzzles

# Shown before the first move of a puzzle that counts.
exercise_rating_at_stake = This puzzle counts for your rating. A wrong move or a hint will lower it.
# Shown in a puzzle that does not count.
exercise_rating_safe = This puzzle will not change your rating.
# Shown after a puzzle is solved on the first try.
exercise_rating_rose = Your puzzle rating went up from { $before } to { $after }.
# Shown after a wrong move or help.
exercise_rating_fell = Your puzzle rating went down from { $before } to { $after }. More tries will not lower it again.
# Shown when a puzzle counted, but was too easy or too hard to change the rating.
exercise_rating_stayed = Your puzzle rating stays at { $after }.

## The dialog that asks before help lowers the rating or ends a streak

# What the help would cost.
exercise_price = { $points ->
    [one] This costs { $points } point. Your puzzle rating will fall from { $before } to { $after }.
   *[other] This costs { $points } points. Your puzzle rating will fall from { $before } to { $after }.
}
# Takes the place of the cost when that is nothing.
exercise_price_nothing = Your puzzle rating will stay at { $before }, but this puzzle can no longer raise it.
# Why a hint or the answer has a cost.
exercise_price_for_help = A puzzle counts as a success only if you solve it without help.
# Why taking the position elsewhere has a cost.
exercise_price_for_computer = This counts as help, because the computer can show you the answer there.
# The main button, which refuses the help.
exercise_keep_trying = Keep trying
# The dialog's title.
exercise_answer_question = See the answer?
# The button that agrees.
exercise_answer_agree = See the answer
# The dialog's title.
exercise_analyse_question = Analyse this puzzle?
# The dialog's title.
exercise_play_question = Play from this position?
# The button that agrees.
exercise_play_agree = Play from here
# The dialog's title.
exercise_copy_question = Copy this position?
# The button that agrees.
exercise_copy_agree = Copy it
# The dialog's title.
exercise_share_question = Share this puzzle?
# The button that agrees.
exercise_share_agree = Share it

## The foot of the panel

# Goes to the lesson, puzzle or moment before this one.
exercise_previous = Previous
# Goes to the next one without solving this one.
exercise_skip = Skip
# Opens the page of rules.
exercise_read_rules = Read the rules
# Opens the list of lessons in a narrow window.
exercise_all_lessons = All lessons
# Closes that list.
exercise_close_list = Close list
# The user's puzzle rating in one game. $unsure is yes while it rests on only a few puzzles.
exercise_your_rating = { $unsure ->
    [yes] Your rating: about { $points }
   *[no] Your rating: { $points }
}
# How many of the chosen puzzles the user has solved.
exercise_solved_count = { $solved } of { $count } solved
# What a screen reader calls the menu that chooses puzzles by difficulty or by theme.
exercise_which_puzzles = Which puzzles
# The button that opens the puzzles made of the user's own mistakes. $count of them are left.
exercise_my_mistakes = From my games: { $count }
# That button's tooltip while there are none.
exercise_no_mistakes = Review one of your games first. Your biggest mistakes in it become puzzles here.

## The list of lessons or mistakes

# What a screen reader calls a lesson in the list. $done is yes once it is finished.
exercise_lesson_row = { $done ->
    [yes] Lesson { $number }: { $title }, done
   *[no] Lesson { $number }: { $title }
}

## The pages of rules

# The window's title. $page is the name of a game, or one of the two names below.
rulebook_title = { $page } · Rules
# The page on the forests, hills, rivers and extra ways to win of Valleys.
rulebook_land_and_aims = Land and aims
# The page on the special rules of the Houses.
rulebook_customs = Customs
# What a screen reader calls the row of buttons that chooses a page.
rulebook_pages = Rules
# The button that opens the lessons.
rulebook_learn = Learn by playing
# The heading of a box about something that the game's published rules leave open.
rulebook_our_choice = A rule that we chose
