### The menus, and the commands in them. A command is also a button in some places.

## The menu bar

# The menu for making, opening and saving things.
menu_file = File
# The menu with Undo, Copy and Paste.
menu_edit = Edit
# The menu for how the board is shown.
menu_view = View
# The menu for starting games. It is a verb.
menu_play = Play
# The menu for the game that is being played.
menu_game = Game
# The menu for lessons, puzzles and analysis.
menu_learn = Learn
# The menu with the rules and the keys.
menu_help = Help
# A menu inside File, with a line for each game.
menu_new_position = New position
# A menu inside View, for stepping through the turns of a game.
menu_go = Go
# A menu inside Learn, with a line for each game.
menu_lessons = Lessons
# A menu inside Learn, with a line for each game.
menu_study = Analyse a new board
# What a screen reader calls the menu $name.
menu_spoken = Menu: { $name }
# A button in the menu bar while King's Valley is being solved. $percent is like 40%.
menu_solving = Solving: { $percent }

## Commands

# Returns to the screen before this one.
command_back = Back
# Goes to the first screen.
command_home = Home
# Asks for a file, and opens it. It is also on a button.
command_open = Open a file…
# Saves what is on the screen to its file.
command_save = Save
# Saves what is on the screen to a new file.
command_save_as = Save as…
# Opens the player's page. It is also that page's title.
command_my_games = My games
# Sets up a game with a friend at another computer. It is also on a button.
command_friend = Play with a friend
# Closes the app.
command_quit = Quit
# Takes back the last turn or change.
command_undo = Undo
# Makes again the change that Undo took back.
command_redo = Redo
# Cuts the selected part of a battlefield. It is also on a button.
command_cut = Cut
# Copies the position, or the selected part of a battlefield. It is also on a button.
command_copy = Copy
# Opens or plays what has been copied. It is also on a button.
command_paste = Paste
# Opens the screen on which pieces are placed freely. It is also on a button.
command_edit_position = Edit the position
# In analysis, puts a variation in the place of the game's own moves.
command_promote = Make these the game's moves
# Deletes a turn in analysis, or the selected part of a battlefield.
command_delete = Delete
# Begins or ends an arrow or a ring, by keyboard. It is not about a drawn game.
command_draw = Draw on the board
# Presses the main button of a turn that has several steps.
command_end_turn = Finish the move
# Takes back one step of a turn that is not finished yet.
command_take_back = Take back a step
# Opens a field in which a turn is typed.
command_type_turn = Type a turn
# Asks for a hint. It is also on a button.
command_hint = Hint
# In a puzzle or a lesson. It is also on a button.
command_show_answer = Show the answer
# After a wrong turn in a puzzle or a lesson. It is also on a button.
command_try_again = Try again
# Goes on to the next puzzle or lesson.
command_next_exercise = Next exercise
# Tells the computer to stop thinking and play.
command_move_now = Make the computer move now
# Gives up the game. It is also on a button.
command_surrender = Surrender
# Ends a rated game before the player's first turn, with no result. It is also on a button.
command_abort = Cancel the game
# Asks the opponent to end the game with no winner. It is also on a button.
command_offer_draw = Offer a draw
# In a game with a friend at another computer.
command_allow_help = Ask your friend to allow hints
# Goes on from a won game to what follows it.
command_onward = Next
# Opens the choices for another game of the same kind.
command_set_up = Set up another game
# Has a screen reader say where each piece stands.
command_describe = Read the position aloud
# Opens the game on a board where any turn can be tried. It is also on a button.
command_analyse = Analyse
# Has the computer look for mistakes in the game.
command_review = Review the game
# In analysis, shows or hides the best turns.
command_toggle_engine = Computer's advice on or off
# Starts a game from the position on the screen.
command_play_from_here = Play from here
# Shows the first position of the game.
command_go_first = To the start
# Shows the position one turn earlier.
command_go_previous = Previous move
# Shows the position one turn later.
command_go_next = Next move
# Shows the last position of the game.
command_go_last = To the end
# Shows the turn above, among those that were tried from one position.
command_go_earlier_variation = Previous variation
# Shows the turn below, among those that were tried from one position.
command_go_later_variation = Next variation
# Moves the keyboard's focus to the board.
command_focus_board = Use the keyboard on the board
# Shows the board from the other side.
command_flip = Turn the board upside down
# Turns the board by a quarter.
command_turn_sideways = Turn the board sideways
# Turns all the help on the board on or off. It is also in Settings.
command_show_dangers = Show dangers
# Turns the sound off or on. It is also in Settings.
command_mute = Mute
# Makes everything larger.
command_zoom_in = Zoom in
# Makes everything smaller.
command_zoom_out = Zoom out
# Undoes all zooming.
command_zoom_reset = Normal size
# Opens the settings.
command_settings = Settings…
# Opens the rules of the games.
command_rules = Rules
# A button in analysis. It opens the dialog that works out every position of King's Valley.
command_solve = Get perfect advice…
# Opens the list of keys. It is also that list's title.
command_shortcuts = Keyboard shortcuts
# Says who made the games and the app.
command_about = About

## Commands that open a screen

# Opens the choices for a new game.
command_new_game_kings_valley = New game of { kings_valley }
# Opens the choices for a new game.
command_new_game_kings_cross = New game of { kings_cross }
# Opens the choices for a new game.
command_new_game_valleys = New game of { valleys }
# Under "Analyse a new board". Opens the choice of a board to analyse.
command_study_kings_valley = New board of { kings_valley }
# Under "Analyse a new board". Opens the choice of a board to analyse.
command_study_kings_cross = New board of { kings_cross }
# Under "Analyse a new board". Opens the choice of a board to analyse.
command_study_valleys = New board of { valleys }
# Under "New position". Opens the screen on which pieces are placed freely.
command_editor_kings_valley = A position of { kings_valley }
# Under "New position". Opens the screen on which pieces are placed freely.
command_editor_kings_cross = A position of { kings_cross }
# Under "New position". Opens the screen on which pieces are placed freely.
command_editor_valleys = A position of { valleys }
# Opens the lessons of a game.
command_lessons_kings_valley = Lessons in { kings_valley }
# Opens the lessons of a game.
command_lessons_kings_cross = Lessons in { kings_cross }
# Opens the lessons of a game.
command_lessons_valleys = Lessons in { valleys }
# Opens the puzzle of the day.
command_daily_puzzle = Today's puzzle
# Opens puzzles that suit the player.
command_puzzles = Puzzles
# Opens puzzles that were made from the player's own games.
command_own_puzzles = Puzzles from my mistakes
# Opens the map of battles.
command_campaign = { valleys } campaign
# Opens the list of challenges.
command_challenges = { kings_cross } challenges
# Opens the games that change the player's rating.
command_rated = Rated game
# Opens the screen into which a friend's invitation is pasted.
command_join = Join a friend's game
# Opens the library.
command_library = Battlefields and Houses
# Opens the designer on an empty battlefield. It is also on a button.
command_designer = New battlefield
# Has the computer invent a battlefield.
command_surprise = Surprise battlefield
# Opens the screen on which a House is made. It is also on a button.
command_house = New House

## The window

# The window's title. $screen is the screen's title, and $app the app's name.
app_title = { $screen } – { $app }
# The window's title while a friend waits for the player.
app_title_your_turn = Your turn – { $screen } – { $app }
# A notice after Copy.
app_copied_position = The position is copied.
# A notice after Mute.
app_sound_off = Sound is off
# A notice after Mute.
app_sound_on = Sound is on
# A notice after "Show dangers".
app_dangers_shown = Dangers are shown
# A notice after "Show dangers".
app_dangers_hidden = Dangers are hidden
