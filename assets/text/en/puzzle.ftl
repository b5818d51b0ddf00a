### What a puzzle asks, and how a try went.

## How hard a puzzle is

# The easiest of five grades.
puzzle_easy = Easy
# The second grade.
puzzle_moderate = Medium
# The third grade.
puzzle_tricky = Tricky
# The fourth grade.
puzzle_hard = Hard
# The hardest grade.
puzzle_very_hard = Very hard

## What a puzzle is about. Shown in a menu, and above a solved puzzle.

# A theme in King's Valley.
puzzle_theme_win = Find the win
# A theme in King's Cross.
puzzle_theme_trap = Trap the King
# A theme in King's Cross.
puzzle_theme_rescue = Save the pawns
# A theme in Valleys: slaying an enemy between two swordsmen.
puzzle_theme_flank = Flanks
# A theme in Valleys: slaying an enemy with three swordsmen side by side.
puzzle_theme_line = Lines
# A theme in Valleys.
puzzle_theme_arrow = Archers
# A theme in Valleys: the leaders' special powers.
puzzle_theme_boon = Boons
# A theme in Valleys: the extra ways to win.
puzzle_theme_aim = Aims
# A theme in Valleys: only a few pieces are left.
puzzle_theme_ending = Endings
# The theme of a puzzle that is made of the user's own mistake.
puzzle_theme_mistake = From one of your games

## The task

# Opens the task, in a game with two sides.
puzzle_you_play = You play { side }.
# The task. The opponent answers each move but the last.
puzzle_win = { $moves ->
    [one] Win with this move.
   *[other] Win in { $moves } moves.
}
# The task of a puzzle of King's Cross that a user made.
puzzle_trap_in_moves = Trap the King in { moves }. You play for both players.
# The task of a puzzle that a user made.
puzzle_find_best = { $count ->
    [one] Find the best move.
   *[other] Find the best { $count } moves.
}
# Why a try is wrong, in a puzzle that a user made.
puzzle_not_the_answer = That is not the move that this puzzle's maker had in mind.
# Shown when such a puzzle is solved.
puzzle_answer_found = You found the answer.
# The task of the defender, who wins when the deadline comes.
puzzle_survive = { $moves ->
    [one] Survive one more enemy move, and you win.
   *[other] Survive { $moves } more enemy moves, and you win.
}
# The task in Valleys. A piece that the enemy slays in answer to the last move counts as lost too.
puzzle_gain = { $count ->
    [one] You have { moves } to slay an enemy piece. For each piece that you lose, you must slay one more.
   *[other] You have { moves } to slay { $count } enemy pieces. For each piece that you lose, you must slay one more.
}
# The task in King's Cross, for one turn.
puzzle_trap_now = Trap the King in this turn.
# The task in King's Cross, for two turns.
puzzle_trap_in_round = Trap the King in two turns, one for each player.
# The task in King's Cross, for one turn.
puzzle_rescue_now = You have one turn. Make every pawn safe, whatever the King rolls next.
# The task in King's Cross, for two turns.
puzzle_rescue_in_round = You have two turns, one for each player. Make every pawn safe, whatever the King rolls next.
# Says what the user's mistake was. The board draws it as a dashed line that ends in a cross.
puzzle_mistake_moved = The dashed line shows the move in the game, which was a mistake.
# The same, when no piece moved.
puzzle_mistake_shot = In the game, a piece was slain and no piece moved, which was a mistake.
# Follows the sentence that says what the mistake was.
puzzle_find_better = Find a better move.

## Why a move is wrong. Shown under "Wrong move". The board has played the opponent's answer.

# The user's move wins, in $moves moves. The puzzle allows $wanted.
puzzle_slower_win = { $wanted ->
    [one] That wins too, but it takes { moves }. You must win in one move.
   *[other] That wins too, but it takes { moves }. You must win in { $wanted } moves.
}
# The opponent, $side, can now force a win.
puzzle_loses = { $moves ->
    [one] That lets { side } win at once.
   *[other] That lets { side } win in { $moves } moves, as the board has just shown.
}
# The user has $moves moves left, which is too few. $side is the opponent.
puzzle_no_win = { $moves ->
    [0] That was your last move, and you have not won.
    [one] After { side }'s answer, you cannot win with your last move.
   *[other] After { side }'s answer, you can no longer be sure to win in time.
}
# A sentence that says how the game ended follows this one.
puzzle_ends = That ends the game, and you have not won.
# The user has $moves moves left, which is too few. $side is the opponent.
puzzle_no_gain = { $moves ->
    [0] That was your last move, and you have not slain enough pieces.
    [one] After { side }'s answer, you cannot get far enough ahead with your last move.
   *[other] After { side }'s answer, you can no longer get far enough ahead in time.
}
# The user slew enough, but then loses too much. $side is the opponent.
puzzle_struck_back = { side } can slay your pieces too, and you lose too many.
# In King's Cross, after the first of two turns.
puzzle_trap_out_of_reach = After that, player two cannot trap the King in one turn.
# In King's Cross. $squares is a list of the $count open squares next to the King.
puzzle_trap_open = { $count ->
    [one] The King is not trapped. You still need a rook or a knight on { $squares }.
   *[other] The King is not trapped. You still need rooks or knights on { $squares }.
}
# In King's Cross, after the first of two turns. $squares is a list of the $count pawns in danger.
puzzle_beyond_rescue = { $count ->
    [0] After that, every move that player two can make puts a pawn in danger.
    [one] The pawn on { $squares } is still in danger. Player two cannot make every pawn safe in one turn.
   *[other] The pawns on { $squares } are still in danger. Player two cannot make every pawn safe in one turn.
}
# In King's Cross. The board has played the roll.
puzzle_eaten = With this roll, the King eats the pawn on { $square }.
# The user has repeated their own mistake.
puzzle_same_mistake = That is the same move as in the game.
# The move is no disaster, but it is not good enough.
puzzle_second_best = There is a much better move.

## What the user achieved. Shown under "Solved!".

# In King's Cross.
puzzle_trapped = You have trapped the King.
# In King's Cross.
puzzle_rescued = Every pawn is safe, whatever the King rolls.
# In Valleys. The user has slain $slain pieces, and lost $lost.
puzzle_gained = { $lost ->
    [0] { $slain ->
        [one] You have slain one piece, and lost none.
       *[other] You have slain { $slain } pieces, and lost none.
    }
   *[other] { $slain ->
        [one] You have slain one piece, and lost { $lost }.
       *[other] You have slain { $slain } pieces, and lost only { $lost }.
    }
}
# The user has fixed a mistake with the computer's own choice.
puzzle_best_move = That is the best move.
# The user has fixed a mistake with another move.
puzzle_as_good = That is a good move too.
