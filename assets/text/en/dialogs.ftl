### The dialogs that can open over any screen.

## Settings

# The dialog's title.
settings_title = Settings
# A heading over "Show dangers" and the coach.
settings_help = Help while you play
# Under "Show dangers".
settings_dangers_about = The board shows which pieces are in danger, and what the other side can do next.
# A box to tick.
settings_coach = Let the coach warn me before a bad move
# A heading over the choice of light or dark colours.
settings_theme = Theme
# A theme that follows the computer's own setting.
settings_theme_system = Same as my computer
# A theme.
settings_theme_light = Light
# A theme.
settings_theme_dark = Dark
# A heading over the choice of how large everything is.
settings_zoom = Zoom
# Under Zoom. $percent is like 110%.
settings_zoom_limited = This window only has room for { $percent }. Make the window larger to zoom in more.
# A heading over the choice of how fast pieces move.
settings_pace = Animation
# A speed of animation.
settings_pace_slow = Slow
# A speed of animation.
settings_pace_normal = Normal
# A speed of animation.
settings_pace_fast = Fast
# No animation: pieces move at once.
settings_pace_none = None
# A heading over Mute and the volume.
settings_sound = Sound
# What a screen reader calls the slider.
settings_volume = Volume

## Solving King's Valley

# The dialog's title.
solve_title = Perfect advice
# Opens the dialog. The Dragon is the strongest opponent.
solve_about = Your computer can solve { kings_valley } on the small board. That means it works out every position. Then its advice is always right, and the Dragon never makes a mistake.
# Before solving. $seconds is always many. $memory and $disk are like 300 MB.
solve_needs = This takes about { $seconds } seconds, or less on a fast computer. It needs { $memory } of memory and { $disk } of disk space.
# Starts the work.
solve_start = Solve now
# Stops the work.
solve_stop = Stop solving
# What a screen reader calls the progress bar.
solve_progress = Solving progress
# Under the progress bar.
solve_stage_starting = Starting
# Under the progress bar.
solve_stage_listing = Listing all the positions
# Under the progress bar.
solve_stage_finding = Finding the games that end in { moves }
# Under the progress bar.
solve_stage_packing = Making the solution smaller
# Under the progress bar.
solve_stage_saving = Saving the solution
# Under the progress bar.
solve_time_left = { $seconds ->
    [one] About { $seconds } second is left.
   *[other] About { $seconds } seconds are left.
}
# Under the progress bar.
solve_goes_on = You can close this box and play. Solving will go on.
# When the work is done.
solve_done = { kings_valley } is solved on this computer.
# $file is a path.
solve_kept_in = The solution is in the file { $file }
# Deletes that file.
solve_delete = Delete the solution

## Keyboard shortcuts

# Over the list of keys.
shortcuts_help = Press Tab to go to the next button. On the board, the arrow keys choose a square, and Space picks up a piece or puts it down. Press Esc to leave the board.
# What a screen reader says for one row. $keys is like Ctrl+S.
shortcuts_spoken = { $command }: { $keys }
# The name of a key, as it is printed on keyboards. Keep it very short.
key_ctrl = Ctrl
# The name of a key, as it is printed on keyboards. Keep it very short.
key_shift = Shift
# The name of an arrow key. Keep it very short.
key_left = Left
# The name of an arrow key. Keep it very short.
key_right = Right
# The name of an arrow key. Keep it very short.
key_up = Up
# The name of an arrow key. Keep it very short.
key_down = Down
# The name of a key, as it is printed on keyboards. Keep it very short.
key_home = Home
# The name of a key, as it is printed on keyboards. Keep it very short.
key_end = End
# The name of a key, as it is printed on keyboards. Keep it very short.
key_delete = Delete
# The name of a key, as it is printed on keyboards. Keep it very short.
key_enter = Enter
# The name of a key, as it is printed on keyboards. Keep it very short.
key_escape = Esc
# The name of a key, as it is printed on keyboards. Keep it very short.
key_plus = Plus
# The name of a key, as it is printed on keyboards. Keep it very short.
key_minus = Minus

## About

# $version is like 0.3.0.
about_version = This is version { $version }. It is free software, under the MIT licence.
# Where the games come from.
about_games = { kings_valley } is by Mitsuo Yamamoto (Logy Games, 2006). { kings_cross } is a dice game that was published on a blog in 2011. { valleys } comes from a story.
# In the About dialog.
about_typeface = The typefaces are Inter, by the Inter Project Authors, and Noto Sans JP, by Adobe. Both are under the SIL Open Font License.
# Unfolds the text of the licence, which stays in English.
about_typeface_licence = The typeface's licence

## After opening a game that has not ended

# The dialog's title.
unfinished_title = An unfinished game
# Goes on playing the game.
unfinished_resume = Resume

# A heading in Settings.
settings_language = Language

# The choice that follows the computer's own language. It shares a row with four others, so keep it short.
settings_language_system = Automatic

# Under the choice of language.
settings_language_about = The translations were made by a language model, and may have mistakes.
