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
coach_stepped_on = One of { opponent }'s pieces can then step onto your { piece } on { $square } and slay it.
# Valleys.
coach_flanked = Two of { opponent }'s swordsmen can then slay your { piece } on { $square } between them.
# Valleys.
coach_lined = { opponent_start } can then slay your { piece } on { $square } with a line of three swordsmen.
# Valleys.
coach_shot = { opponent_start }'s archer can then shoot your { piece } on { $square }.
# Valleys. $squares is a list, such as "c4 and d5".
coach_several_slain = { opponent_start } can then slay your pieces on { $squares }.
# Valleys. No piece of the reader's would be left.
coach_army = { opponent_start } can then slay the last of your army, and you lose.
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
# King's Cross. The pawn lights up.
coach_pawn = The King may then eat your pawn. There is a much safer way to play this turn.
# King's Cross. The pawn lights up.
coach_last_pawn = The King may then eat your last pawn. There is a much safer way to play this turn.

## Hints

# While the computer looks for a hint.
hint_looking = Looking for a good move…
# Opens a hint. The board shows the turn in green.
hint_try = Try the move in green.
# Opens a hint in which two pieces move, each with an arrow.
hint_try_both = Follow the green arrows.
# A hint in the middle of a turn. The board shows a pawn's step or a slaying.
hint_finish = The board shows a good way to finish your turn.
# A hint in the middle of a turn, when it is best to do no more.
hint_end_turn = It is best to end your turn now.
# A notice, when a hint is asked for in the middle of a challenge's turn.
hint_took_back = Your piece went back. In a challenge, a hint shows a whole turn.
