### Why a move is not allowed, and why a game ended. A refusal shows beside the board, or after the place in a file.

## Refusals in every game

# A move was tried after the end. A sentence that says why the game ended follows.
refusal_game_over = The game is over.
# A typed turn belongs to another game. $examples are turns in notation.
refusal_wrong_form = That is not a turn of { game }. Write a turn like this: { $examples }.
# $square was typed, and the board is too small to have it.
refusal_off_board = This board has no square { $square }.
# The player tried to move from the empty $square.
refusal_no_piece = There is no piece on { $square }.
# The player tried to move the other side's piece on $square.
refusal_not_yours = The piece on { $square } is your opponent's. Move one of your own.
# The player tried to move to $square.
refusal_occupied = There is already a piece on { $square }.
# The move starts and ends on one square.
refusal_standstill = The piece must move to another square.

## Refusals in King's Valley

# The move is not in a straight line.
refusal_not_straight = A piece slides in a straight line: along a row, a column or a diagonal.
# A piece or a pillar stands on $square.
refusal_way_blocked = The way is blocked on { $square }. A piece cannot jump.
# The player tried to stop early. $square is where the slide ends.
refusal_stops_short = A piece must slide as far as it can. This one would stop on { $square }.
# A soldier's slide would end on the centre square.
refusal_soldier_in_valley = Only a King may stop in the valley, the gold square in the centre.
# White tried to open the game with the King.
refusal_king_on_first_turn = The King cannot make the first move of the game. Move a soldier.

## Refusals in King's Cross

# A player tried to move when the dice are due.
refusal_king_to_roll = It is the King's turn. The dice must be rolled first.
# A roll was entered when a player is to move.
refusal_player_to_move = It is not time to roll the dice. A player must move first.
# A player tried to move the King.
refusal_king_is_not_yours = You cannot move the King. The dice move it.
# A player began a turn with a pawn.
refusal_defender_first = Move a rook or a knight first. Then you may move a pawn.
# A player tried to move a second rook or knight in one turn.
refusal_pawn_second = You have already moved a rook or a knight. Now you may move only a pawn.
# A rook's move is not in a straight line.
refusal_rook_not_straight = A rook moves along a row or a column.
# The board's edges join, so a rook has two ways to each square, and both are blocked.
refusal_rook_blocked = Other pieces are in the rook's way. It cannot get there, even by going over the edge of the board.
# A knight's move has the wrong shape.
refusal_not_a_knights_jump = A knight jumps in an L shape: two squares one way, then one square to the side.
# A pawn's move has the wrong shape.
refusal_not_a_pawns_step = A pawn moves one square up, down, left or right.
# A pawn's move was typed after the winning move.
refusal_pawn_after_trap = The King is trapped and the game is won, so no pawn moves after that.

## Refusals in Valleys

# The move is too long.
refusal_not_one_step = A piece moves only one square at a time.
# $square is a gap in the board.
refusal_outside_field = There are crags on { $square }. No piece can go there.
# An archer was moved onto an enemy.
refusal_archer_cannot_occupy = An archer cannot step onto an enemy. Archers slay by shooting.
# Two pieces that are not neighbours were moved in one turn.
refusal_pair_apart = Two pieces can move together only if they stand next to each other.
# Two different pieces were moved in one turn.
refusal_pair_unlike = Two pieces can move together only if both are swordsmen or both are archers.
# Two pieces were moved in different directions.
refusal_pair_not_parallel = Two pieces that move together must go in the same direction.
# The player tried to slay on $square.
refusal_no_enemy = There is no enemy on { $square } to slay.
# The player tried to slay the enemy on $square, which is safe.
refusal_not_exposed = You cannot slay the piece on { $square } now. You need a flank, a line or an archer that can shoot it.
# The player tried to flank the leader on $square. Unmatched is a boon.
refusal_unmatched = The leader on { $square } has the boon Unmatched, so a flank or a line cannot slay it. Shoot it or step onto it.
# The player tried to shoot with an archer that has just moved.
refusal_archer_moved = An archer cannot move and shoot in the same turn.
# The player tried to shoot the enemy on $square.
refusal_just_arrived = You cannot shoot the piece on { $square } yet. It gets one turn to escape.
# The player stepped onto one enemy and tried to slay another.
refusal_already_slew = You slew an enemy by stepping onto it. Now you may slay more only if that move made a flank or a line.
# The player tried to slay several enemies.
refusal_one_slaying = You may slay only one enemy now. To slay more, one move must make several flanks or lines.
# The player chose only some of the enemies on $squares, a list.
refusal_caught_together = Your move lets you slay the enemies on { $squares }. You must slay all of them together.
# The player tried to pass.
refusal_cannot_pass = You may pass only when you cannot move or slay.
# The player tried to step onto the enemy on $square.
refusal_uphill = The enemy on { $square } is on a hill. You can step onto it only from another hill.
# The player tried to slay with the piece on $square.
refusal_in_river = Your piece on { $square } is in a river. A piece in a river cannot slay.
# The player tried to shoot with the archer on $square.
refusal_archer_in_forest = Your archer on { $square } is in a forest. An archer in a forest cannot shoot.
# The player tried to shoot the enemy on $square.
refusal_sheltered_by_forest = The piece on { $square } is in a forest. Arrows cannot hit it there.
# The player tried to shoot the enemy on $square.
refusal_just_left_forest = The piece on { $square } has only just left a forest. You can shoot it next turn if it is still in range.
# The player tried to move to $square.
refusal_into_lake = There is a lake on { $square }. No piece can go into a lake.

## Turns that were typed or pasted, and cannot be read

# Nothing was typed.
notation_empty = No turn is written here.
# $text is what was typed.
notation_square = "{ $text }" is not a square. Write a letter from a to p and a number from 1 to 16, such as c3.
# $text is what was typed.
notation_move = "{ $text }" is not a move. Write two squares with a hyphen between them, such as b1-e4.
# $text is what was typed. The letters N, S, W and E are notation.
notation_roll = "{ $text }" is not a roll of the dice. Write N, S, W or E and a number from 1 to 6, such as N3.
# Three or more moves were typed as one turn.
notation_too_many_moves = No more than two pieces can move in one turn.
# A typed turn slays on $square twice.
notation_slain_twice = This turn slays the piece on { $square } twice.

## Why a game ended. Each stands under the result.

# King's Valley. $side won.
outcome_king_in_valley = { side }'s King reached the valley.
# King's Valley. $side lost.
outcome_king_boxed_in = { side }'s King had no way to move.
# Valleys. $side lost.
outcome_army_destroyed = All of { side }'s pieces were slain.
# $side lost.
outcome_surrender = { side } surrendered.
# A draw.
outcome_repetition = The same position came up three times.
# A draw in Valleys.
outcome_no_deaths = No piece was slain for 50 moves.
# King's Cross. The players won.
outcome_king_trapped = The King is trapped on all four sides.
# King's Cross. The players lost.
outcome_pawns_eaten = The King ate the last pawn.
# King's Cross. The players lost.
outcome_gave_up = The players surrendered.
# Valleys. $side lost.
outcome_leader_slain = { side }'s leader was slain.
# Valleys. $side won by keeping a piece on a flag through the enemy's turn.
outcome_held = { side } reached a flag and held it.
# Valleys. $side won.
outcome_escaped = { side }'s leader reached a gate.
# Valleys. $side was the defender, and won.
outcome_outlasted = { other_side } ran out of moves. { side } survived until the deadline.
# A draw.
outcome_agreed = The players agreed to a draw.
# The clock of $side ran out, and it lost.
outcome_out_of_time = { side } ran out of time.
# King's Cross. The clock or the limit on rounds was reached.
outcome_time_ran_out = Time ran out before the King was trapped.
# A draw. The clock of $side ran out.
outcome_drawn_on_time = { side } ran out of time, but { other_side } had no way to win.
# $side left a game with a friend, and lost.
outcome_abandoned = { side } left the game.
