### What the computer thinks of a position, and what it advises.
###
### $you is "yes" if the player whom the message is about is the reader. Otherwise $opponent names that player.

## Headings above the computer's best turns. Keep them short.

# A proven win, in $moves moves at most.
value_can_win_in = { $you ->
    [yes] You can win in { moves }
   *[no] { opponent_start } can win in { moves }
}
# A win whose length is not known.
value_winning = { $you ->
    [yes] You are winning
   *[no] { opponent_start } is winning
}
# A proven draw.
value_draw = Perfect play ends in a draw
# Two percentages that add up to 100. $first is for $side, which is the reader's if $you is "yes". $second is for the other side.
value_chances = { $you ->
    [yes] Chance to win: you { $first }, { other_side } { $second }
   *[no] Chance to win: { side } { $first }, { other_side } { $second }
}
# The same when most games from here are drawn. $first is for $side, which is the reader's if $you is "yes", and $second for the other.
value_chances_drawish = { $you ->
    [yes] Likely a draw: you { $first }, { other_side } { $second }
   *[no] Likely a draw: { side } { $first }, { other_side } { $second }
}
# King's Cross, when a win is very likely. $chance is a percentage, and $rounds counts the present round.
value_chance_and_rounds = { $chance } chance to win, in about { rounds }
# King's Cross, when a win is in doubt. $chance is a percentage.
value_chance_to_win = About { $chance } chance to win

## Tooltips that explain those headings

# For the chances in Valleys. $games is how many games were played.
value_key_played = { $games ->
    [one] The computer played { $games } quick game against itself from here. A draw counts as half a win for each side.
   *[other] The computer played { $games } quick games against itself from here. A draw counts as half a win for each side.
}
# For the chances in King's Valley.
value_key_guessed = These chances are the computer's guess. A draw counts as half a win for each side.
# For the chance in King's Cross.
value_key_trap = This is the chance to trap the King before the last pawn is eaten, if you both play your best moves.

## Small labels beside a turn, and on squares. Keep them very short.

# $side can win in $moves moves.
value_brief_win = { side } in { $moves }
# $side wins, in a number of moves that is not known.
value_brief_winning = { side } wins
# A proven draw.
value_brief_draw = Draw
# A percentage. $number is already written out, such as "12" or "<1".
value_percent = { $number }%
# A number with one decimal place, such as 2.5.
value_decimal = { $whole }.{ $tenths }

## Tooltips that explain those labels

# For a proven result.
value_key_proven = This result is certain if both sides play their best moves.
# For a win whose length is not known.
value_key_winning = The computer has found a way to win, but does not know how long it takes.
# For an estimate, such as ≈+0.7.
value_key_estimate = The number is the computer's guess of who is ahead, counted in pieces. Plus means White, and minus means Black. Use it to compare moves. It is not a chance to win.
# For King's Cross, such as ≈4.3. $chance is a percentage.
value_key_rounds = The number is how many rounds it usually takes to trap the King from here. The chance to win is about { $chance }.
# For King's Cross, such as ≈80%.
value_key_chance = The number is the chance to trap the King before the last pawn is eaten.

## The plan in King's Cross, under the computer's best turns

# The dice are about to roll. $chance is a percentage.
advice_chance_this_round = The chance to trap the King in this round is { $chance }.
# $chance is a percentage.
advice_chance_next_round = With the best moves, the chance to trap the King next round is { $chance }.
# The players can win before the King walks again.
advice_trap_this_round = The King can be trapped in this round.
# Two arrows are on the board.
advice_two_arrows = The arrows show a move for each player.
# A tooltip that explains the marks on the board.
advice_cross_key = A gold diamond shows where the King may stop. A larger diamond is more likely. The number on a pawn is its risk of being eaten.

## What a hinted turn of King's Cross is for

# The turn wins.
advice_traps = This move traps the King.
# The partner's move closes the trap.
advice_partner_traps = This move lets your partner trap the King with the next move.
# $chance is a percentage: how often the King can be trapped after its next rolls.
advice_trap_chance = This may let you trap the King next round. The chance is { $chance }.
# There is little chance of a trap in the next round.
advice_trap_far = This prepares a trap.
# Why the hint also moves a pawn.
advice_pawn_makes_way = The pawn steps out of your partner's way.
# Why the hint also moves a pawn.
advice_pawn_safety = The pawn steps to a safer square.
# Why the hint also moves a pawn.
advice_pawn_bait = The pawn is bait. If the King eats it, the King stops on a good square for you.
