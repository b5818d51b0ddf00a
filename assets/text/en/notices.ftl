### Notices at the top and the foot of the window, and what is said when the window cannot open.

## Notices

# The button that removes a notice.
notice_dismiss = Dismiss
# $file is a file's name.
notice_saved = Saved { $file }
# $file and $folder are names.
notice_saved_in = Saved { $file } in the folder { $folder }
# The long calculation has ended.
notice_solved = King's Valley is solved, so the app can now give perfect advice on the small board.
# The app saves all work by itself, and that has failed. The reason follows.
notice_autosave_failed = Your latest work is not saved. The app will keep trying.
# Saving by itself works again.
notice_autosave_recovered = Saving works again, and your work is saved.

## A part of the app has crashed. The next sentence and then technical details follow each.

# A crash.
notice_crash_saving = Something went wrong in the app while it was saving.
# A crash.
notice_crash_opening = Something went wrong in the app while it was opening a file.
# A crash.
notice_crash_listing = Something went wrong in the app while it was listing files.
# A crash.
notice_crash_choosing = Something went wrong in the app while you were choosing a file.
# A crash.
notice_crash_thinking = Something went wrong in the app while the computer was choosing its move.
# A crash.
notice_crash_hinting = Something went wrong in the app while it was looking for a hint.
# A crash.
notice_crash_coaching = Something went wrong in the app while the coach was checking your move.
# A crash.
notice_crash_analysing = Something went wrong in the app while it was analysing the position.
# A crash.
notice_crash_reviewing = Something went wrong in the app while it was reviewing the game.
# A crash.
notice_crash_solving = Something went wrong in the app while it was solving King's Valley.
# A crash.
notice_crash_exporting = Something went wrong in the app while it was making the file to share.
# A crash.
notice_crash_balancing = Something went wrong in the app while it was testing the battlefield.
# Follows the news of a crash.
notice_work_is_safe = Your work is safe.

## The window cannot open. These are printed in the terminal, or shown in a box on Windows.

# Continue is a heading on the home screen.
launch_crashed = Something went wrong, and the app had to close. Start it again, and you will find your work under Continue.
# Details and advice follow.
launch_no_window = The app could not open a window.
# Details and advice follow.
launch_no_renderer = The app could not draw its window.
# Stands in for the details, if the system gave none.
launch_missing_library = A system library is missing.
# A command that installs the libraries follows.
launch_needs_desktop = The app needs a desktop. On Linux, start it from an X11 or Wayland session, where DISPLAY or WAYLAND_DISPLAY is set. Install these libraries too:
# kav is the name of a program.
launch_use_kav = If you have no desktop, use the command-line program kav.
# A command that installs the driver follows.
launch_needs_graphics = The app needs OpenGL, or Direct3D on Windows. Install your graphics driver. On Debian and Ubuntu, this installs one that works on any computer:
