### The review of a game, in which the computer looks for mistakes.
###
### $you is "yes" if the player whom the message is about is the reader. Otherwise $opponent names that player.

## Marks. The review and the menu for marking a turn use the same names.

# The mark !!
mark_brilliant = Brilliant
# The mark !
mark_good = Good
# The mark !?
mark_interesting = Interesting
# The mark ?! for a small mistake.
mark_inaccuracy = Inaccuracy
# The mark ?
mark_mistake = Mistake
# The mark ?? for a big mistake.
mark_blunder = Blunder
# The menu item that takes a turn's mark away.
mark_none = No mark
# A menu item. $name is a mark's name, and $symbol is its sign, such as ??
mark_with_symbol = { $name } { $symbol }

## What the review says of one turn. A reason may follow.

# A small mistake.
review_inaccuracy = { mark_inaccuracy }.
# A mistake that is neither small nor big.
review_mistake = { mark_mistake }.
# A big mistake.
review_blunder = { mark_blunder }.
# A player's turn with no mark.
review_fine_turn = No mistake was found in this move.
# The King's dice in King's Cross.
review_fine_roll = This roll was not very lucky or unlucky.
# The King's dice helped the players.
review_lucky_roll = This roll was lucky.
# The King's dice hurt the players.
review_unlucky_roll = This roll was unlucky.
# Follows a reason, while the board shows the position before the mistake.
review_arrow_key = The board shows a better move in green.
# A label on a shared web page. $turn is notation, such as a1-c3.
review_better_turn = Better move: { $turn }
# In place of a reason, at the start of the game.
review_choose_a_turn = Click a move in the list or on the graph to see how good it was.

## The whole game

# An item of $mistakes below. $count is 1 or more.
review_blunders = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
}
# An item of $mistakes below. $count is 1 or more.
review_mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
# An item of $mistakes below. $count is 1 or more.
review_inaccuracies = { $count ->
    [one] { $count } inaccuracy
   *[other] { $count } inaccuracies
}
# $mistakes is a list, such as "1 blunder and 2 mistakes".
review_player_made = { $you ->
    [yes] You made { $mistakes }.
   *[no] { opponent_start } made { $mistakes }.
}
# The review marked none of this player's turns.
review_player_clean = { $you ->
    [yes] No mistakes were found in your moves.
   *[no] No mistakes were found in { opponent }'s moves.
}
# King's Cross. $rounds is how much sooner the dice let the game end.
review_dice_saved = Lucky dice saved about { rounds }.
# King's Cross. $rounds is how much longer the dice made the game.
review_dice_cost = Unlucky dice cost about { rounds }.
# King's Cross.
review_dice_even = The dice were not very lucky or unlucky.
# King's Cross. $rounds is how much longer both players' turns made the game.
review_play_cost = Better moves would have saved about { rounds }.
# In place of the totals, when the review is under way or was stopped.
review_unfinished = Only part of the game has been reviewed.
# A label for the score of a won game of King's Cross. $pawns were not eaten.
review_score = { $pawns ->
    [one] { rounds } · { $pawns } pawn left
   *[other] { rounds } · { $pawns } pawns left
}

## Buttons and headings

# The heading above the graph.
review_heading = Review
# The same heading, while the computer works.
review_working = Looking for mistakes…
# The progress bar, for screen readers.
review_progress = Review progress
# Stops the review, and keeps what it has found.
review_stop = Stop
# The tooltip of a cross.
review_close = Close the review
# Goes on with a review that was stopped.
review_finish = Review the rest
# The tooltip of a button that reviews the game again, for six times as long.
review_deeper = Review again, more carefully
# Turns the reader's mistakes into puzzles.
review_learn = Learn from my mistakes
# Steps through what the computer expects after the mistake.
review_see_result = See what happens
# Steps through the better turn and what follows it.
review_see_better = See a better move
# Starts a game against the computer from just before the mistake.
review_retry = Replay this move
# Goes to the next mistake of either player.
review_next = Next mistake

## The graph. Keep its labels short.

# The graph, for screen readers.
review_graph = Review graph
# At the top or the foot of the scale: this player is ahead.
review_graph_leads = { $you ->
    [yes] You lead
   *[no] { opponent_start } leads
}
# In the middle of the scale: nobody is ahead.
review_graph_even = Even
# At the top of the scale in King's Cross.
review_graph_trapped = King trapped
# On the scale in King's Cross: the King is $rounds from being trapped.
review_graph_rounds = { rounds } to go
# Before the row of move numbers.
review_graph_move = Move
# Before the row of round numbers in King's Cross.
review_graph_round = Round
