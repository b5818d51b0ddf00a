### The analysis screen, where one tries turns and gets the computer's advice.

# The screen's title. $title is the game's title.
analysis_title = { $title } · Analysis

## The computer's advice

# The heading, until the computer has an answer.
analysis_thinking = The computer is thinking…
# The heading, when the advice is switched off.
analysis_advice_off = The computer's advice is off
# The tooltip of the switch.
analysis_advice = Computer's advice
# The tooltip of a button that gives the computer two more minutes.
analysis_think_longer = Think longer
# One of the three best turns, for screen readers. $rank is 1 to 3, $turn is notation, and $value is a label such as "White in 5".
analysis_best_turn = Best move { $rank }: { $turn }, { $value }
# One of all $count possible turns, for screen readers. $rank is its place, $turn is notation, and $value is a label.
analysis_choice = Choice { $rank } of { $count }: { $turn }, { $value }
# The tooltip of an arrow beside a turn.
analysis_follow = See what could happen next
# The same for screen readers. $name is one of the two names above.
analysis_follow_named = See what follows { $name }
# Opens the dialog of King's Valley's perfect advice, once that has been asked for.
analysis_about_perfect_advice = About perfect advice…

## Choosing the King's roll in King's Cross

# Above the buttons for the 24 rolls.
analysis_choose_roll = Choose the King's roll.
# The label of a row of rolls. Keep it short.
analysis_north = North
# The label of a row of rolls. Keep it short.
analysis_east = East
# The label of a row of rolls. Keep it short.
analysis_south = South
# The label of a row of rolls. Keep it short.
analysis_west = West
# A button, for screen readers. $roll is a label such as "north 3".
analysis_roll = Roll { $roll }

## Stepping through turns that the computer expects

# The heading.
analysis_preview = What could happen
# The tooltip of a cross.
analysis_preview_close = Back to the game
# One of the turns, for screen readers. $number is its place, and $turn is notation.
analysis_preview_step = Step { $number }: { $turn }
# Adds the turns to the list of moves.
analysis_preview_keep = Keep these moves

## Tabs. Four share a narrow panel, so keep them short.

# The list of moves.
analysis_tab_moves = Moves
# The same in King's Cross.
analysis_tab_rounds = Rounds
# Every turn that is possible now.
analysis_tab_choices = Choices
# What was played from this position, in the reader's games or the computer's.
analysis_tab_games = Games
# The game's title, players and date.
analysis_tab_details = Details

## In the tabs

# In place of an empty list of moves.
analysis_empty = Move pieces for either side to try your ideas. Drag with the right mouse button to draw an arrow.
# In place of the list of possible turns.
analysis_no_choices = Every possible move is listed here while the computer gives advice.
# What a screen reader calls the choice of whose games are shown.
analysis_games_whose = Games
# The games that the reader has played or saved. Keep it short.
analysis_games_own = Mine
# The games that the computer has played against itself. Keep it short.
analysis_games_computers = Computer's
# Above the turns from the computer's games.
analysis_computer_played = The computer played these moves from here against itself.
# In place of those turns.
analysis_computer_none = The computer has not played from here yet.
# A button. The computer plays $games games against itself, always more than one.
analysis_computer_play = Let it play { $games } games
# The progress bar, for screen readers.
analysis_computer_progress = Games played
# Stops those games, and keeps the ones that are finished.
analysis_computer_stop = Stop playing
# King's Valley. In place of games, above the turns whose results are proven.
analysis_computer_proven = These moves are proven to end as shown, if both sides play perfectly.
# One of those turns, for screen readers. $turn is notation, and $value is a label such as "White in 5".
analysis_proven_turn = Proven: { $turn }, { $value }
# Above the turns from the reader's games.
analysis_games_played = These moves were played from here in your games.
# In place of those turns.
analysis_games_none = No move was played from here in your games.
# One of those turns, for screen readers. $turn is notation, and $results is a list such as "2 won by White, 1 drawn".
analysis_games_turn = { $count ->
    [one] Played { $turn } in { $count } game: { $results }
   *[other] Played { $turn } in { $count } games: { $results }
}
# Opens My games.
analysis_games_find = Find games with this position
# A field's name.
analysis_details_title = Title
# The hint in the empty field.
analysis_details_title_hint = A name for this game
# The hint in the empty field for a player's name.
analysis_details_name_hint = The player's name
# A field's name.
analysis_details_date = Date
# The hint in the empty field. Keep the order: year, month, day.
analysis_details_date_hint = Like 2026-12-26
# The name of the field for an occasion, such as a club night.
analysis_details_event = Event
# The hint in the empty field.
analysis_details_event_hint = A club or a contest

## The foot of the panel

# The field for a comment on a turn, for screen readers.
analysis_comment = Comment
# The hint in the empty field.
analysis_comment_hint = Add a comment
# The tooltip of the button that offers marks such as Good and Blunder.
analysis_mark = Mark this move
# Has the computer look for mistakes in the game.
analysis_review = Review
