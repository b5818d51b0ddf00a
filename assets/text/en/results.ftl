### The card that says how a game ended.

## Why the user won

# King's Valley.
result_won_valley = Your King stopped in the valley.
# King's Valley.
result_won_boxed_in = { opponent_start }'s King had no way to move.
# Valleys.
result_won_army = You slew every enemy piece.
# Valleys.
result_won_leader = You slew the enemy leader.
# Valleys.
result_won_flag = Your piece stayed on the flag for a whole enemy turn.
# Valleys.
result_won_gate = Your leader reached a gate.
# Why the player has won: $opponent did not win in time.
result_won_deadline = You survived until { opponent }'s deadline.
# Any game.
result_won_surrender = { opponent_start } surrendered.
# A game with a clock.
result_won_time = { opponent_start } ran out of time.
# An online game.
result_won_left = { opponent_start } left the game.

## Why the user lost

# King's Valley.
result_lost_valley = { opponent_start }'s King stopped in the valley.
# King's Valley.
result_lost_boxed_in = Your King had no way to move.
# Valleys.
result_lost_army = { opponent_start } slew all your pieces.
# Valleys.
result_lost_leader = { opponent_start } slew your leader.
# Valleys.
result_lost_flag = { opponent_start } kept a piece on the flag for the whole of your turn.
# Valleys.
result_lost_gate = { opponent_start }'s leader reached a gate.
# Valleys, with a deadline.
result_lost_deadline = You did not win before the deadline.
# Any game.
result_lost_surrender = You surrendered.
# A game with a clock.
result_lost_time = You ran out of time.
# An online game.
result_lost_left = You were away for too long, so { opponent } claimed the win.

## King's Cross

# The players won.
result_trapped = You trapped the King on all four sides.
# The players lost.
result_eaten = The King ate all your pawns.
# The players lost a challenge. $rounds is its limit.
result_out_of_rounds = You did not trap the King within { rounds }.
# After a win.
result_pawns_kept = { $pawns ->
    [one] { $pawns } pawn is left.
   *[other] { $pawns } pawns are left.
}
# After a win. $rounds is the target that was shown during the game.
result_target_met = Well done! Any game of { rounds } or fewer is a good one.
# After a win that is better than all earlier ones.
result_best = This is your best game so far.
# After a win that is not the best.
result_earlier_best = Your best game took { rounds }, with { $pawns ->
    [one] { $pawns } pawn
   *[other] { $pawns } pawns
} left.
# After a win with help.
result_assisted = You used help, so this game cannot count as your best.

## More about the game

# How long the game was.
result_moves = The game took { moves }.
# How long a game of King's Cross was.
result_rounds = The game took { rounds }.
# After a surrender or an agreed draw.
result_can_undo = You can press Undo to go back and keep playing.
# A label: one player's wins in a run of games. $player is a name.
result_score = { $wins ->
    [one] { $player }: { $wins } win
   *[other] { $player }: { $wins } wins
}
# A label that follows the wins of each player.
result_draws = { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
}
# Follows the wins of two people who gave no names.
result_colours_swap = You swap colours after each game.
# In the wins of King's Cross, the players' opponent.
result_the_king = The King

## Buttons

# After a won battle: goes to the campaign's map.
result_to_campaign = Continue the campaign
# After a won challenge.
result_next_challenge = Next challenge
# Starts a game against the next stronger opponent.
result_next_level = Play against { opponent }
# Has the computer look through the game for mistakes.
result_review = Review
# Tooltip of that button.
result_review_tip = See your good moves and your mistakes.
# Goes to the set-up of Valleys.
result_other_battlefield = Choose another battlefield
# Goes to the set-up of King's Valley or King's Cross.
result_other_start = Choose another board
