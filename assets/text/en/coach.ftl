### The coach, who warns before a bad turn, and hints. The board shows the turn that is spoken of.

## The coach's box

# Headline while the coach checks the user's turn.
coach_looking = Checking your move for mistakes…
# Button that plays the turn without waiting.
coach_skip = Play it now
# Headline above a warning.
coach_question = Are you sure?
# Button that takes the turn back.
coach_think_again = Think again
# Button that plays the turn in spite of the warning.
coach_play_anyway = Play it anyway

## Warnings

# King's Valley.
coach_valley = { opponent_start }'s King can then slide into the valley, and you lose.
# King's Valley.
coach_boxed_in = { opponent_start } can then leave your King with no way to move, and you lose.
# Valleys. An enemy moves onto the piece's square.
coach_stepped_on = { opponent_start } can then step onto your { piece } on { $square } and slay it.
# Valleys.
coach_flanked = { opponent_start } can then flank your { piece } on { $square } with swordsmen and slay it.
# Valleys.
coach_lined = { opponent_start } can then slay your { piece } on { $square } with a line of three swordsmen.
# Valleys.
coach_shot = { opponent_start } can then shoot your { piece } on { $square } with an arrow.
# Valleys. $squares is a list, such as "c4 and d5".
coach_several_slain = { opponent_start } can then slay your pieces on { $squares }.
# Follows a warning that a piece can be slain.
coach_would_lose = You would lose the game.
# Valleys.
coach_leader = { opponent_start } can then slay your leader, and you lose.
# Valleys. The enemy is not on the flag yet.
coach_flag = { opponent_start } can then reach the flag and hold it, and you lose.
# Valleys. The enemy is on the flag already.
coach_flag_at_once = This move leaves { opponent } on the flag, so you lose at once.
# Valleys.
coach_gate = { opponent_start }'s leader can then reach a gate, and you lose.
# Valleys.
coach_deadline = You will then have no moves left before the deadline, and you lose.
# King's Cross. $chance is a percentage.
coach_pawn = The King may eat your pawn on { $square }. The chance of that is { $chance }.
# King's Cross. $chance is a percentage.
coach_last_pawn = The King may eat your last pawn on { $square }. The chance of that is { $chance }.
# Follows a warning about a pawn.
coach_safer_step = It is safer to move the pawn on { $from } to { $to }.
# Follows a warning about a pawn.
coach_safer_still = The pawn is safer if you do not move it.

## Hints

# While the computer looks for a hint.
hint_looking = Looking for a good move…
# Opens every hint. The board shows the turn with arrows.
hint_try = Try the move that is shown on the board.
# The hinted turn ends the game.
hint_wins_now = This move wins the game.
# The hinted turn leads to a win in some moves.
hint_wins_later = This move leads to a win, if you keep playing well.
# Every turn loses against best play.
hint_holds_out = { opponent_start } can win with perfect play. This move makes that take as long as possible.
# The opponent was about to win.
hint_parries = This move stops { opponent } from winning next turn.
# Valleys. The enemy piece dies now or in some moves.
hint_gains = This move lets you slay { opponent }'s { piece }.
# Valleys.
hint_saves = This move saves your { piece } on { $square }, which is in danger.
# Valleys. $count is a number of enemy pieces.
hint_takes_aim = This move lets your archers aim at { $count ->
    [one] an enemy piece
   *[other] { $count } enemy pieces
}.
# Nothing is won or lost yet.
hint_prepares = This move puts your pieces in a better place for later.
# The player's move gives a forced win away. The sentence must not say which move is better.
coach_misses_win = This move misses a way to win. A different move would lead to a win later in the game.
# The same, when it is known that the win takes $moves moves.
coach_misses_win_in = This move misses a way to win. With a different move, you could win in { moves }.
# The player's move misses a gain. The sentence must not say which move is better.
coach_misses_gain = A different move would let you slay an enemy within a few moves.
# A notice, when a hint is asked for in the middle of a turn.
hint_took_back = Your move was taken back, so that the hint can show your turn from its start.
