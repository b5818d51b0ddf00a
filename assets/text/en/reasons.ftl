### Why a turn was a mistake. These show in a review, in the coach's warnings and after a wrong try at a puzzle.
###
### $you is "yes" if the player whom the message is about is the reader. Otherwise $opponent names that player.

## Wins and losses

# How a game is won, at the end of another message. $way is the kind of win.
reason_way = { $way ->
    [valley] by reaching the valley
    [boxed] by leaving the other King no way to move
    [leader] by slaying the leader
    [flag] by holding the flag
    [gate] by reaching the gate
    [deadline] by surviving until the deadline
   *[army] by slaying the whole army
}
# The game is over as soon as the turn is made.
reason_loses_at_once = This move loses the game at once.
# About the winner, who needs $moves moves at most. $way is the kind of win.
reason_allows_win_by = { $you ->
    [yes] You can now win in { moves }, { reason_way }.
   *[no] { opponent_start } can now win in { moves }, { reason_way }.
}
# About the winner, when it is not known how the game ends.
reason_allows_win = { $you ->
    [yes] You now have a sure way to win.
   *[no] { opponent_start } now has a sure way to win.
}
# About the player who missed a win in $moves moves. $way is the kind of win.
reason_misses_win_by = { $you ->
    [yes] You could have won in { moves }, { reason_way }.
   *[no] { opponent_start } could have won in { moves }, { reason_way }.
}
# About the player who missed a win. It does not give the win away.
reason_misses_win = { $you ->
    [yes] You missed a sure way to win.
   *[no] { opponent_start } missed a sure way to win.
}

## Pieces that are lost in Valleys. Each is about the player who made the mistake.

# An archer can shoot the $piece on $square in the very next turn.
reason_can_be_shot = { $you ->
    [yes] Your { piece } on { $square } can now be shot.
   *[no] { opponent_start }'s { piece } on { $square } can now be shot.
}
# The $piece on $square can be slain in the very next turn.
reason_can_be_slain = { $you ->
    [yes] Your { piece } on { $square } can now be slain.
   *[no] { opponent_start }'s { piece } on { $square } can now be slain.
}
# The first piece is lost some turns later. Another sentence follows, which says how the fight ends.
reason_bad_fight = This move leads to a bad fight.
# Follows a sentence about one piece that can be slain.
reason_nothing_in_return = { $you ->
    [yes] You get nothing for it.
   *[no] { opponent_start } gets nothing for it.
}
# A number of pieces, $count, in another message.
reason_piece_count = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
# How a fight is likely to end. $count pieces are lost.
reason_loses_for_none = { $you ->
    [yes] In the next few moves, you will probably lose { reason_piece_count } and slay none.
   *[no] In the next few moves, { opponent } will probably lose { reason_piece_count } and slay none.
}
# How a fight is likely to end. $count pieces are lost, and a smaller number, $slain, are slain.
reason_loses_for_fewer = { $you ->
    [yes] In the next few moves, you will probably lose { reason_piece_count } and slay only { $slain }.
   *[no] In the next few moves, { opponent } will probably lose { reason_piece_count } and slay only { $slain }.
}
# How a fight is likely to end. Archers are worth more than other pieces.
reason_loses_archers = { $you ->
    [yes] You would give up an archer for a weaker piece.
   *[no] { opponent_start } would give up an archer for a weaker piece.
}
# The $piece on $square can be in an archer's range after the next turn.
reason_exposes_piece = { $you ->
    [yes] Your { piece } on { $square } may soon be in danger from an archer.
   *[no] { opponent_start }'s { piece } on { $square } may soon be in danger from an archer.
}
# The same for several pieces. $squares is a list, such as "c4 and d4".
reason_exposes_pieces = { $you ->
    [yes] Your pieces on { $squares } may soon be in danger from arrows.
   *[no] { opponent_start }'s pieces on { $squares } may soon be in danger from arrows.
}

## Chances that are missed. Each is about the player who made the mistake.

# The better turn slays $count pieces.
reason_misses_free_pieces = { $you ->
    [yes] With a better move, you could have slain { reason_piece_count } and lost none.
   *[no] With a better move, { opponent } could have slain { reason_piece_count } and lost none.
}
# The better turn slays $count pieces, and loses a smaller number, $lost.
reason_misses_more_pieces = { $you ->
    [yes] With a better move, you could have slain { reason_piece_count } and lost only { $lost }.
   *[no] With a better move, { opponent } could have slain { reason_piece_count } and lost only { $lost }.
}
# The better turn leads to a fight that ends well. It does not say how.
reason_misses_fight = { $you ->
    [yes] You missed a way to come out of a fight with more pieces.
   *[no] { opponent_start } missed a way to come out of a fight with more pieces.
}
# The turn costs no piece, but another turn was stronger.
reason_weaker_position = { $you ->
    [yes] This move leaves your pieces in a weaker position.
   *[no] This move leaves { opponent }'s pieces in a weaker position.
}

## King's Cross

# The players missed a win.
reason_misses_trap = There was a way to trap the King in this round.
# $chance and $least are percentages. $least is the highest risk of any pawn after the better turn.
reason_risks_pawn = The risk that the King eats the pawn on { $square } is now { $chance }. A better move would keep every pawn's risk to { $least } or less.
# $chance and $best are percentages.
reason_loosens_trap = After this move, the chance to trap the King next round is { $chance }. A better move would give you { $best }.
# The turn is worse than another, with no single cause.
reason_slows_trap = A different move is likely to trap the King sooner.
