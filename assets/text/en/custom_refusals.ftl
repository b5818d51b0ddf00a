## Turns that a custom of Valleys does not allow

# The player has the custom Against the odds, and tried to move two swordsmen together.
refusal_pair_against_odds = Your army fights against the odds. Its swordsmen never move in pairs.
# The player has the custom Forced march, and tried to move an archer or the leader more than one square.
refusal_only_swordsmen_march = Only a swordsman can march two squares. This piece moves one square.
# The player has the custom Forced march, and tried to move a pair more than one square.
refusal_march_in_pair = A swordsman must march alone. A pair moves one square.
# The player has the custom Forced march, and tried to move a swordsman too far, or two squares but not straight.
refusal_not_a_march = A swordsman moves one square, or marches two squares along a row or a column.
# The player tried to march through $square, where there is a piece, a lake or crags.
refusal_march_blocked = The way is blocked on { $square }. A swordsman can march only through an empty square.
# The player has the custom Against the odds, and tried to slay the enemy on $square.
refusal_not_outnumbered = You cannot slay the piece on { $square }. Your swordsman or leader must stand next to two enemies to slay one of them.
# The player has the custom Lockstep, and tried to slay the enemy on $square.
refusal_not_in_lockstep = You cannot slay the piece on { $square }. A pair of your swordsmen must step right up to it, along a row or a column.
# The player has the custom Stragglers, and tried to slay the enemy on $square with one swordsman.
refusal_no_straggler = The piece on { $square } has a friend beside it in its row or column. One swordsman is not enough to slay it.
# The player has the custom Stragglers, and tried to slay the enemy on $square with one swordsman that touches its corner.
refusal_not_straight_beside = One swordsman cannot slay the piece on { $square } from a diagonal. It must stand beside it in the same row or column.

## Positions with customs that cannot be used

# The position says which move led to it, and the side that moved has the custom Forced march. $squares lists that move's squares.
invalid_last_march_shape = The last move is not possible. It must be one step, by one piece or by a pair, or a march of two squares along a row or a column. Check { $squares }.
# Says what belongs in a part of a position. The names of the customs, the - and the example are notation.
written_position_needs_customs = Write White's custom, a comma and Black's, such as customs=odds,march. Each is odds, longbows, lockstep, raising, stragglers, march, or - for none.
