### Ratings, rated games, and other remarks on the player's progress.

## The page of rated games

# The page's title.
rated_title = Rated games
# Under the title.
rated_what = Your rating is a number that shows how well you play. It goes up when you win, and down when you lose.
# Under that.
rated_terms = Your opponent is about as strong as you. You cannot use Undo or Hint. You can finish the game later. After your first move, surrendering or deleting it counts as a loss.
# On a game's card, before any rated game. $points is the first rating.
rated_first = Your rating starts at { $points }
# Under that.
rated_no_games = You have not played a rated game yet.
# A label. $unsure says whether the rating comes from only a few games.
rated_yours = { $unsure ->
    [yes] Your rating: about { $points }
   *[no] Your rating: { $points }
}
# The tooltip of such a rating.
rated_provisional = Your rating gets more exact as you play more games.
# Counts the player's rated games.
rated_record = { $won } won, { $drawn } drawn, { $lost } lost
# For screen readers. $first and $last are ratings.
rated_graph = Graph of your rating in { game }, from { $first } to { $last }
# The next opponent, and its rating.
rated_opponent = Against { opponent }, rated { $points }
# Under that. $start names a start or a battlefield.
rated_your_side = You play { side } on the board “{ $start }”.
# Under that, if the player has turned customs on. $yours and $theirs name Houses.
rated_houses = You lead { $yours } against { $theirs }, with customs.
# The Play button for screen readers, and a suggestion on the home screen.
rated_play_name = Play a rated game of { game }
# The button while a rated game is unfinished.
rated_finish = Finish your game
# The same, for screen readers.
rated_finish_name = Finish your rated game of { game }

## After a game

# After a rated game. $points is the new rating.
rated_went_up = { $change ->
    [one] Your rating went up by { $change } point, to { $points }.
   *[other] Your rating went up by { $change } points, to { $points }.
}
# After a rated game. $points is the new rating.
rated_went_down = { $change ->
    [one] Your rating went down by { $change } point, to { $points }.
   *[other] Your rating went down by { $change } points, to { $points }.
}
# After a rated game that changed nothing.
rated_stayed = Your rating stays at { $points }.
# After a win. $opponent is the computer's next player.
agenda_step_up = You won twice in a row. Would you like to play against { opponent }, who is stronger?

## Notices

# When such a copy is opened.
rated_copy = This is a copy of your rated game. Playing the copy will not change your rating.
# When a position cannot be opened for analysis.
agenda_analyse_in_game = This position is from the game that you are playing. To study it, press Analyse in that game.
# The same, in a game that allows no analysis.
agenda_analyse_later = This position is from the game that you are playing. You can study it when that game is over.

## Puzzles and challenges

# In the list of kinds of puzzle: those that are about as hard as the player is strong.
agenda_puzzles_for_me = At my level
# What a challenge asks.
agenda_challenge_terms = Trap the King within { rounds }.
# How hard a challenge is. $chance is a percentage.
agenda_challenge_chance = With the best moves, your chance is { $chance }.
# During a challenge. $limit is the number of rounds that it allows.
agenda_round = Round { $round } of { $limit }
# The same in its last round.
agenda_last_round = Last round ({ $round } of { $limit })
