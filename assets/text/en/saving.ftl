### Choosing files, saving, and leaving with work that is not saved.

## The file chooser

# The title of the dialog.
chooser_open_title = Open a file
# The title of the dialog.
chooser_folder_title = Choose a folder
# The title of the dialog.
chooser_save_title = Save a file
# A filter in the system's dialog.
chooser_all_files = All files
# The title of a dialog that shows while the system's own is open.
chooser_waiting_title = Choose in the other window
# The text of that dialog.
chooser_waiting = Another window has opened, where you can choose a file or a folder. If you cannot see it, look behind this window.
# The name of the button that shows the folder above.
chooser_up = Up one folder
# The accessible name of the field for a file's name.
chooser_name = File name
# Shows in that field while it is empty.
chooser_name_hint = Type a name
# The main button.
chooser_open = Open file
# The main button.
chooser_folder = Choose this folder
# The main button.
chooser_save = Save file
# Shows in place of the list. $endings lists the kinds of file that would be shown, such as .ron.
chooser_empty = There are no folders here, and no files that end in { $endings }.
# $path was typed.
chooser_no_file = There is no file called { $path }. Check the name.
# $path was typed.
chooser_no_folder = There is no folder called { $path }. Check the name.
# The title of the question before a file is overwritten.
chooser_replace_title = Replace the file?
# The text of that question. $path is the file.
chooser_replace_warning = There is already a file called { $path }. If you replace it, what is in it now will be lost.
# Overwrites the file.
chooser_replace = Replace
# Goes back to the chooser.
chooser_another_name = Choose another name
# The suggested name of a file for work with no title. Use small letters and no spaces.
chooser_untitled = untitled

## Saving

# Shows when Save asks for a name, because the user's file holds more than the game.
saving_needs_new_file = This file has other text in it, which saving would remove. Choose a name for a new file.
# The title of the question when a file was changed outside this window.
saving_conflict_title = The file has changed
# The text of that question. $file is the file's name.
saving_conflict = Another program or window has changed { $file }. Your work is not saved to it yet.
# A button of that question.
saving_keep_both = Keep both
# Explains that button.
saving_keep_both_meaning = “Keep both” saves your work as a new file in the same folder.
# A button of that question.
saving_reload = Reload
# Explains that button. Continue is a heading on the home screen.
saving_reload_meaning = “Reload” opens the changed file. Your work stays under Continue on the home screen.
# A button of that question.
saving_replace = Replace
# Explains that button.
saving_replace_meaning = “Replace” saves your work over the file. The other changes will be lost.
# In the menu bar and in lists: the work has changed since the file $file was saved.
saving_edited = { $file }, edited
# Says what a piece of unfinished work is, in a list.
saving_a_battlefield = A battlefield
# Says what a piece of unfinished work is, in a list.
saving_a_house = A House
# When some work was last changed.
saving_just_now = just now
# When some work was last changed.
saving_minutes_ago = { $count ->
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
# When some work was last changed.
saving_hours_ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
# When some work was last changed.
saving_days_ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}

## Leaving a screen or closing the window

# The title of the question.
leaving_title = This work is not saved
# The text of the question, under the reason why saving fails.
leaving_unwritten = If you go now, you may lose this work. If you stay, the app will keep trying to save it. You can also save it somewhere else.
# The text of the question, while a picture or a page is being made.
leaving_export = The file that you are sharing is not ready yet. If you wait, the app will close when it is ready.
# The main button.
leaving_stay = Stay
# Opens the file chooser.
leaving_save_elsewhere = Save elsewhere…
# Leaves the screen.
leaving_leave = Leave anyway
# Closes the window.
leaving_quit = Quit anyway
