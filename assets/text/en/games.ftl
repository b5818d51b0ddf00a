### Games and how they stand, in titles, lists and pictures.

# Says whose turn it is.
game_to_move = { opponent_start } to move
# Says that the King's dice come next, in King's Cross.
game_king_to_roll = The King rolls next
# The result of a game that the user won.
game_you_won = You won
# The result of a game that the user lost.
game_you_lost = You lost
# The result of a game, with its winner.
game_won_by = { opponent_start } won
# The result of a game that nobody won.
game_drawn = A draw
# The result of a game of King's Cross that the players won.
game_king_trapped = The King is trapped
# The result of a game of King's Cross that the players lost.
game_king_won = The King won
# The two players of a game.
game_rivals = { $first } – { $second }
# The two players of King's Cross, who are a team.
game_partners = { $first } with { $second }
# In a list of games: one that is not over.
game_unfinished = Unfinished
# In a list of games: a position with no turns.
game_position = A position
# In a list of games: turns that were tried out, and not played.
game_analysis = Analysis
# Part of a game's title, before the name of a battle.
game_campaign = Campaign
# Part of a game's title, before the name of a challenge.
game_challenge = Challenge
# Part of the title of a game that counts for the rating.
game_rated = Rated
# Part of the title of a game that tries out a battlefield from the designer.
game_play_test = Test game
# A kind of King's Cross game that has its own best score. $layout names the start.
game_category_people = { $layout } · No computer
# A kind of King's Cross game that has its own best score. $layout names the start, and the computer is the partner.
game_category_computer = { $layout } · With { opponent }

## The list of moves

# Spoken before a turn in the list. $number is its line.
list_move = Move { $number }: { $turn }
# Spoken before a turn or a roll in the list of King's Cross. $number is its round.
list_round = Round { $number }: { $turn }
# In the list, in place of a turn that a side could not make.
list_pass = passed
# Names the button that hides other turns that were tried. $turn is the first of them.
list_fold = Fold the variation { $turn }
# In the tooltip of a move in the list that was undone, or only tried.
list_not_played = This move is not part of the game. It was undone, or only tried.
# Names the button that shows other turns that were tried. $turn is the first of them.
list_unfold = Unfold the variation { $turn }
# In the list, between the turns that were played and those that were only tried.
list_game_stands_here = The real game is at this point.
