### Why a file or a pasted text could not be read, saved or deleted.
### A message says what failed, then the place if there is one, and then the cause.

## What failed

# $path is a file or a folder.
file_cannot_read = The app could not read { $path }.
# $path is a file.
file_cannot_save = The app could not save { $path }.
# $path is a file.
file_cannot_delete = The app could not delete { $path }.
# It is about pasted text, or something else with no path.
file_cannot_read_this = The app could not read this.
# It is about something with no path.
file_cannot_save_this = The app could not save this.
# It is about something with no path.
file_cannot_delete_this = The app could not delete this.
# The place in a text, as an editor counts it.
file_place = The problem is at line { $line }, column { $column }.

## Causes on the disk

# A cause.
file_not_found = There is no such file. It may have been moved or deleted.
# A cause.
file_disk_full = The disk is full. Delete some files to make room.
# A cause.
file_too_large_for_disk = The disk has no room for a file this large.
# A cause.
file_disk_read_only = The disk is read-only, so nothing on it can be changed.
# A cause.
file_no_permission = You do not have permission to read it.
# A cause.
file_read_only = The file or its folder is read-only, so it cannot be changed.
# A cause, on Windows.
file_read_only_or_open = The file or its folder is read-only, or another program has it open.
# A cause.
file_is_a_folder = It is a folder, not a file.
# A cause: a part of the path is a file.
file_in_place_of_folder = There is a file in the place where its folder should be.
# A cause: the path is a device or a pipe.
file_not_ordinary = It is not an ordinary file. Choose another name.
# A cause. $megabytes is the limit.
file_too_large = It is larger than the limit of { $megabytes } MB.
# A cause. $megabytes is the limit.
file_too_large_once_saved = If it were saved, it would be larger than the limit of { $megabytes } MB.
# A cause, for a game that the app keeps.
file_open_already = This game is already open, here or in another window.
# Follows an error. $details comes from the system or from another program, and may be in English.
error_details = Details: { $details }

## The library of battlefields and Houses

# The name that a copy of the battlefield or House $name is given.
shelf_copy_name = { $name } copy
# The name that a battlefield or a House is stored under if it has none.
shelf_untitled = Untitled
# A cause: the user typed comments into the item's file.
shelf_holds_notes = The file has notes in it that saving would remove. Make a copy in the library, and change the copy.
# A cause.
shelf_needs_name = It needs a name. Type one first.
# A cause.
shelf_name_taken = The name “{ $name }” is already used. Choose another name.
# A cause. $name is a battlefield or a House.
shelf_shipped = { $name } comes with the app, so it cannot be changed or deleted.
# A cause. $name is a battlefield or a House.
shelf_missing = “{ $name }” is not in the library.
# A cause, for a file in one of the library's folders.
shelf_stray_game = It is a saved game, which does not belong in this folder.
# A cause, for a file in the library's folder of Houses.
shelf_stray_battlefield = It is a battlefield, which does not belong in this folder.
# A cause, for a file in the library's folder of battlefields.
shelf_stray_house = It is a House, which does not belong in this folder.
# A file in a folder of the library is something else.
shelf_stray_pack = This file is a pack, so it does not belong in this folder.

## The solution of King's Valley: a large file that the app works out once

# The user stopped the work.
solution_cancelled = Solving was cancelled. Nothing was changed.
# Both are amounts, such as 2.3 GB.
solution_needs_memory = Solving needs { $needed } of memory, but only { $free } is free. Close other programs and try again.
# $needed and $free are amounts, such as 200 MB.
solution_needs_disk = The solution needs { $needed } of space in { $folder }, but only { $free } is free there.
# $path is the file.
solution_foreign = The file { $path } is not a solution that this version of the app can use. Solve King's Valley again to replace it.
# $path is the file.
solution_damaged = The solution in { $path } is damaged, so it is not used. Solve King's Valley again to replace it.
# Solving failed part of the way through.
solution_out_of_memory = Solving stopped because the memory ran out. Close other programs and try again.
# Details from the system follow.
solution_cannot_start = Solving could not start.
