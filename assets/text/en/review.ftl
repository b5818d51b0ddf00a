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
# The turn loses within four moves, and another would have lasted longer.
review_allowed_quick_loss = This allows a quick loss.
# Another turn would have won within four moves.
review_missed_quick_win = This misses a quick win.
# A turn that wins or saves something. What it does follows.
review_good_turn = Good move.
# A player's turn with no mark.
review_fine_turn = No mistake was found in this move.
# The King's dice in King's Cross.
review_fine_roll = This roll was not very lucky or unlucky.
# The King's dice helped the players.
review_lucky_roll = This roll was lucky.
# The King's dice hurt the players.
review_unlucky_roll = This roll was unlucky.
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
review_dice_saved = Luck: the dice saved you about { rounds }.
# King's Cross. $rounds is how much longer the dice made the game.
review_dice_cost = Luck: the dice cost you about { rounds }.
# King's Cross.
review_dice_even = Luck: the dice did not help or hurt you much.
# King's Cross. $rounds is how much longer both players' turns made the game.
review_play_cost = Skill: better moves would have saved about { rounds }.
# King's Cross. The players' turns cost less than half a round.
review_play_cost_nothing = Skill: better moves would not have saved a round.
# A heading. $percent is a percentage.
review_accuracy = { $you ->
    [yes] Your accuracy: { $percent }
   *[no] { opponent_start }'s accuracy: { $percent }
}
# The tooltip of that heading.
review_accuracy_key = Accuracy is the share of moves that were no mistake. A small mistake counts for less than a big one.
# Above the button that goes through them. $count is 1, 2 or 3.
review_moments = { $count ->
    [one] One moment decided this game. Can you find the best move there?
   *[other] { $count } moments decided this game. Can you find the best move in each?
}
# In place of that, when no move was marked or praised.
review_no_moments = No single move decided this game.
# King's Valley on the 5×5 board, while the game is not solved on this computer.
review_not_exact = This review may miss a win or a loss that takes many moves.
# Solves King's Valley, and then reviews the game again.
review_make_exact = Check every move exactly
# Above a progress bar, while that is done.
review_solving = Solving { kings_valley } for an exact review…
# The game has gone on since it was reviewed.
review_unfinished = Only part of the game has been reviewed.
# A label for the score of a won game of King's Cross. $pawns were not eaten.
review_score = { $pawns ->
    [one] { rounds } · { $pawns } pawn left
   *[other] { rounds } · { $pawns } pawns left
}

## Buttons and headings

# The heading of the summary.
review_heading = Review
# The same heading, while the computer works.
review_working = Looking for mistakes…
# The progress bar, for screen readers.
review_progress = Review progress
# Stops the review.
review_stop = Stop
# The tooltip of a cross.
review_close = Close the review
# Reviews a game that has gone on since its review.
review_finish = Review the rest
# The tooltip of a button that reviews the game again, for six times as long.
review_deeper = Review again, more carefully
# The main button of the summary. It asks for the best move at each moment that decided the game.
review_start_walk = Go to the first moment
# Leaves the summary for the list of moves, the computer's advice and comments.
review_all_moves = See all the moves
# Goes back from there to the summary.
review_summary = Summary
# Plays on the board what a sentence has said.
reason_show = Show me
# The same button while the moves are played. It puts the board back.
reason_stop_showing = Stop showing
# Steps through the better turn and what follows it.
review_see_better = See a better move
# Starts a game against the computer from just before the mistake.
review_retry = Try this move again
# Goes to the next mistake of either player.
review_next = Next mistake

## The graph. Keep its labels short.

# The graph, for screen readers.
review_graph = Review graph
# Valleys. At the top or the foot of the scale: this player is sure to win.
review_graph_wins = { $you ->
    [yes] You win
   *[no] { opponent_start } wins
}
# Valleys. In the middle of the scale: each side has the same chance.
review_graph_even = Even
# King's Valley. In the middle of the scale: neither side is known to win.
review_graph_open = Undecided
# Explains the graph in Valleys.
review_graph_key_chance = The line shows the chance to win after each move.
# Explains the graph in King's Valley.
review_graph_key_race = The line shows who can win. Each number says how many moves that win takes.
# Explains the graph in King's Cross.
review_graph_key_rounds = The line shows how many more rounds it usually takes to trap the King.
# At the top of the scale in King's Cross.
review_graph_trapped = King trapped
# On the scale in King's Cross: the King is $rounds from being trapped.
review_graph_rounds = { rounds } to go
# Before the row of move numbers.
review_graph_move = Move
# Before the row of round numbers in King's Cross.
review_graph_round = Round
