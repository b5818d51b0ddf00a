### The home screen.

## The heading

# A quiet button that opens the library of battlefields and Houses.
home_design = Design a battlefield
# A quiet button that lists the files that were last opened.
home_recent = Recent files
# A row of that list, for screen readers. $name is a file's name.
home_open_file = Open { $name }

## Unfinished work

# Stands over the title of an unfinished game or battlefield.
home_continue = Continue
# The same tile, for screen readers. $detail says how far the work has got, and when.
home_continue_name = Continue { $title }: { $detail }
# A button that lists more unfinished work.
home_show_more = Show more unfinished work
# The tooltip of the bin beside unfinished work.
home_delete_work = Delete this
# The title of the question that the bin asks.
home_delete_title = Delete this for ever?
# The text of that question.
home_delete_warning = You have not saved this work to a file. If you delete it, you cannot get it back.
# The answer that deletes the work.
home_delete = Delete
# The answer that keeps the work.
home_keep = Keep it

## Today's puzzle

# Stands over the name of the puzzle's game.
home_puzzle = Today's puzzle
# Under the name of the puzzle's game.
home_puzzle_about = There is a new puzzle every day.
# The same line, once the puzzle is solved.
home_puzzle_solved = You solved it. A new one comes tomorrow.
# The same tile, for screen readers. $detail is one of the two lines above.
home_puzzle_name = Today's puzzle: { game }. { $detail }

## The suggestion

# Stands over one thing that the player could do next.
home_suggested = Try this
# The same tile, for screen readers. $title is the suggestion.
home_suggested_name = Try this: { $title }
# Suggests the lessons of the game $game.
home_suggest_lessons = Learn to play { game }
# Under that suggestion.
home_suggest_lessons_about = Short lessons show you how.
# Suggests puzzles made from the player's own games.
home_suggest_mistakes = { $count ->
    [one] Fix a mistake that you made
   *[other] Fix { $count } mistakes that you made
}
# Under that.
home_suggest_mistakes_about = Find a better move than in your game.
# Suggests a battle. $name is its name.
home_suggest_battle = Battle: { $name }
# Under that.
home_suggest_battle_about = This is your next battle in the Valleys campaign.
# Suggests the day's challenge of King's Cross.
home_suggest_challenge = Today's challenge
# Under that.
home_suggest_challenge_about = Play King's Cross, and trap the King in time.
# Under the suggestion of a rated game.
home_suggest_rated_about = Find out how strong you are.

## A game's card

# How King's Valley is won, in one sentence.
home_win_kings_valley = Be the first to slide your King onto the gold square in the centre.
# How King's Cross is won, in one sentence.
home_win_kings_cross = Work as a team to trap the King before it eats all your pawns.
# How Valleys is won, in one sentence.
home_win_valleys = Use your swordsmen and archers to beat the enemy army.
# The same on a battlefield where both sides can win by a flag.
home_win_valleys_flags = Use swordsmen and archers to beat the enemy or reach a flag.
# Whom Play gives as the opponent. $opponent is one of the computer's players.
home_against_computer = Against { opponent }
# Whom Play gives as the partner in King's Cross.
home_with_computer = With { opponent }
# Play starts a game for two people at this computer.
home_against_friend = Against a friend
# The same in King's Cross, where the two are a team.
home_with_friend = With a friend
# Under that line. $name names a start or a battlefield.
home_board = Board: { $name }
# That row, for screen readers. $players is one of the four lines above, and $start names a start or a battlefield.
home_set_up_name = Set up { game }: { $players } · { $start }
# The tooltip of that row.
home_set_up_tip = Choose who plays, and on which board.
# The Play button, for screen readers.
home_play_name = Play { game }
# Under Play. Starts King's Valley as it was published.
home_other_standard = Or play the shorter game
# Under Play. Starts King's Valley from a start that lasts longer than the standard one.
home_other_longer_game = Or play a longer game
# Under Play. Starts King's Cross as it was published.
home_other_eight_pawns = Or play with all eight pawns
# Under Play. Starts a harder game of King's Cross.
home_other_two_pawns = Or play with only two pawns
# Under Play. Starts Valleys on the battlefield that it was published with.
home_other_traditional = Or play the traditional battle
# Under Play. Starts Valleys on a small battlefield.
home_other_short_battle = Or play a short battle

## A game's modes

# Opens a game's lessons. Keep it short.
home_learn = Learn
# The same, for screen readers.
home_learn_name = Learn { game }
# Its tooltip.
home_lessons_done = { $all ->
    [one] { $done } of { $all } lesson done
   *[other] { $done } of { $all } lessons done
}
# Opens a game's puzzles. Keep it short.
home_puzzles = Puzzles
# The same, for screen readers.
home_puzzles_name = Puzzles of { game }
# How many of a game's puzzles the player has solved.
home_puzzles_solved = { $count } solved
# Opens the campaign of Valleys. Keep it short.
home_campaign = Campaign
# Its tooltip: how many crowns the player has won.
home_crowns = { $all ->
    [one] { $won } of { $all } crown
   *[other] { $won } of { $all } crowns
}
# Opens the challenges of King's Cross. Keep it short.
home_challenges = Challenges
# Its tooltip: how many stars the player has won.
home_stars = { $all ->
    [one] { $won } of { $all } star
   *[other] { $won } of { $all } stars
}
# Opens the menu of a game's other modes. Keep it short.
home_more = More
# The same, for screen readers.
home_more_name = More ways to play { game }
# In that menu.
home_rated = Rated games
# In that menu. Opens the choice of players and board.
home_set_up = Set up a game

## On any screen

# A button's tooltip. $keys is its keyboard shortcut.
button_shortcut = Key: { $keys }
# Opens a battlefield or a House from a file for editing.
offer_edit = Edit
