### My games: the player's page.

## The page

# The tab with the list of games, in a narrow window.
games_tab_games = Games
# The tab with the ratings and the wins and losses, in a narrow window.
games_tab_record = Ratings and results
# What a screen reader calls the search field.
games_search = Search
# Shown in the search field while it is empty.
games_search_hint = Search names and comments
# Unfolds the lists that choose which games are shown.
games_show_filters = Filters
# Folds them away.
games_hide_filters = Hide filters
# Turns every filter off.
games_show_all = Show all
# Over the list.
games_count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
# Over a filtered list. $found are shown, out of $count.
games_count_found = { $count ->
    [one] { $found } of { $count } game
   *[other] { $found } of { $count } games
}
# After that count, beside a small board.
games_with_position = With this position
# After that count.
games_with_opponent = Opponent: { $name }
# After that count.
games_with_house = Your House: { $name }
# In place of the list.
games_none_yet = You have no games yet. Every game that you play will be listed here.
# In place of the list.
games_none_found = No games were found. Click “Show all” to see every game.
# While the list is made.
games_reading = Reading your games…
# The same, with numbers of files.
games_reading_count = Reading your games: { $done } of { $all }
# What a screen reader calls the progress bar.
games_files_read = Files read
# Lists only the games that have been read so far.
games_stop_reading = Stop

## The headings, which sort the list

# A column's heading.
games_column_game = Game
# A column's heading.
games_column_opponent = Opponent
# A column's heading.
games_column_result = Result
# A column's heading, over numbers of moves.
games_column_length = Length
# A column's heading.
games_column_date = Date
# What a screen reader calls the heading $column.
games_sort_by = Sort by: { $column }
# The same, when the list is sorted by that column.
games_sorted_by = { $descending ->
    [yes] Sort by: { $column }. Now sorted from high to low.
   *[no] Sort by: { $column }. Now sorted from low to high.
}
# A heading's tooltip.
games_sort_tip = Click to sort by this column. Click again to reverse the order.

## A row

# What a screen reader calls a row. $game is all that the row shows.
games_open = Open { $game }
# The player, as a name in a list.
games_you = You
# An opponent whose name is not known.
games_a_friend = A friend
# The opponent in King's Cross.
games_the_king = The King
# Under the opponent's name.
games_you_played = You played { side }
# Under "The King". $name played on the player's team.
games_partner = Partner: { $name }
# The names of two people who played each other.
games_two_players = { $white } – { $black }
# The names of two people who played King's Cross together.
games_partners = { $one } with { $other }
# A result: nobody won.
games_draw = Draw
# The result of a game in which the player had no side of their own.
games_side_won = { side } won
# The result of other people's game of King's Cross.
games_king_trapped = King trapped
# The result of other people's game of King's Cross.
games_king_won = King won
# A kind of game, as a filter.
games_mode_casual = Just for fun
# Marks a rated game. It is also a filter.
games_mode_rated = Rated
# Marks a battle of the campaign. It is also a filter.
games_mode_battle = Battle
# Marks a challenge of King's Cross. It is also a filter.
games_mode_challenge = Challenge
# Marks a game with a friend at another computer. It is also a filter.
games_mode_friendly = With a friend
# In place of a date. It is also a filter.
games_no_date = No date
# A date in digits, in the usual order of the language. English puts the year first, since its countries differ.
games_day = { $year }-{ $month }-{ $day }
# A month and its year, in digits.
games_month = { $year }-{ $month }
# A date like 03/04/2019, in which either number may be the month.
games_date_unclear = { $date } (unclear)
# The tooltip of such a date. Both are like 2019-04-03.
games_date_two_readings = This date can be read in two ways. Open the game, and write its date as { $one } or as { $other }.

## Filters

# A filter that is off. It chooses among the three games.
games_any_game = Any game
# A filter that is off. It chooses rated games, battles and so on.
games_any_mode = Any kind of game
# A filter that is off. It chooses a battlefield or a starting position.
games_any_start = Any board
# A filter that is off.
games_any_time = Any time
# A filter that is off.
games_any_player = Any player
# A filter that is off.
games_any_side = Either side
# A filter that is off.
games_any_result = Any result
# A filter that is off.
games_any_length = Any length
# What a screen reader calls a filter that is on. $chosen is the label of the choice.
games_filter_spoken = Filter: { $chosen }
# A filter: games played with that side.
games_as_side = As { side }
# A filter, and a column's heading over numbers of games.
games_won = Won
# A filter, and a column's heading over numbers of games.
games_drawn = Drawn
# A filter, and a column's heading over numbers of games.
games_lost = Lost
# A filter.
games_length_under = Under { moves }
# A filter.
games_length_between = { $least } to { $most } moves
# A filter.
games_length_over = Over { moves }
# A filter.
games_today = Today
# A filter.
games_past_week = Past week
# A filter.
games_past_month = Past month
# A filter.
games_past_year = Past year
# A filter for dates that can be read in two ways.
games_unclear_dates = Unclear date

## Ratings and results

# A heading.
games_ratings = Your ratings
# Under that heading.
games_ratings_about = A rating is a number that shows how well you play. Only rated games change it. You can start one from the Play menu.
# A column's heading.
games_ratings_games = Rated games
# A column's heading.
games_ratings_puzzles = Puzzles
# A rating that rests on only a few results.
games_rating_about = About { $points }
# In place of a rating.
games_rating_none = None yet
# What a screen reader says for a row with two ratings.
games_ratings_spoken = { game }. Rated games: { $games }. Puzzles: { $puzzles }.
# The same, for a game that has no rated games.
games_ratings_spoken_puzzles = { game }. Puzzles: { $puzzles }.
# A heading over the wins and losses.
games_record = Your results
# Under that heading.
games_record_about = Click a row to see its games.
# Under that heading, before any game.
games_record_empty = Finish a game against the computer or a friend, and your wins and losses will be counted here.
# A column's heading over the opponents' names.
games_by_opponent = Opponent
# The row that adds up all the opponents.
games_everyone = Total
# A column's heading over the Houses that the player fought for.
games_by_house = Your House
# What a screen reader calls a row. $name is an opponent or a House.
games_record_spoken = { $name }: { $won } won, { $drawn } drawn, { $lost } lost

## How the games went after one turn, in analysis

# A number of games of King's Cross.
games_tally_won = { $count } won
# A number of games of King's Cross.
games_tally_lost = { $count } lost
# A number of games.
games_tally_won_by = { $count } won by { side }
# A number of games.
games_tally_drawn = { $count } drawn
# A number of games.
games_tally_unfinished = { $count } unfinished

## Folders

# Opens the next dialog.
games_folders_button = Folders…
# The dialog's title.
games_folders_title = Folders
# Opens the dialog.
games_folders_about = If you have games in a folder on this computer, add the folder here. Its games will be listed too, and so will the games in the folders inside it.
# Asks for a folder.
games_folder_add = Add a folder…
# Stops listing the games of a folder.
games_folder_remove = Remove
# What a screen reader calls that button. $folder is a path.
games_folder_remove_spoken = Remove { $folder }
# That button's tooltip.
games_folder_remove_tip = This only takes the folder off the list. No files are deleted.
# A button over the list, which opens the next dialog.
games_broken_files = { $count ->
    [one] { $count } file could not be read
   *[other] { $count } files could not be read
}
# The dialog's title.
games_broken_title = Files that could not be read

## Deleting

# The name of the bin at the end of a row.
games_delete = Delete this game
# A game on the list is no longer in its file.
games_game_gone = The file has changed, and no longer holds this game.
# The dialog's title.
games_delete_title = Delete this game?
# In the dialog.
games_delete_warning = If you delete this game, you cannot get it back.
# Deletes the game.
games_delete_yes = Delete
# Closes the dialog.
games_delete_no = Keep it
