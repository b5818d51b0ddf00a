### The library of battlefields and Houses, the screen that makes a House, and how both are described anywhere.

## Battlefields

# Stands in for the name of a battlefield or a House that has none.
library_untitled = Untitled
# A board's size in squares.
library_board_size = { $columns }×{ $rows }
# Follows the size of an empty board.
library_no_pieces = No pieces
# Follows the size of a board on which each side has $count pieces.
library_equal_armies = { $count ->
    [one] { $count } piece each
   *[other] { $count } pieces each
}
# Follows the size of a board. $white and $black are the numbers of each side's pieces.
library_unequal_armies = { white } { $white } · { black } { $black }
# A label: how long a game on a battlefield usually takes.
library_usual_length = About { moves }
# A label: $side moves first on this battlefield.
library_starter = { side } starts
# Said of a battlefield.
library_meant_side = It is made for you to play { side }.
# Said of a battlefield.
library_meant_level = Its maker suggests playing against { opponent }.
# Followed by sentences that say what is wrong.
library_unfinished = This battlefield cannot be played yet.

## Houses and boons

# The heading over the choice of a side's House.
library_side_house = { side }'s House
# A label. $name is the House's.
library_side_house_named = { side }'s House: { $name }
# The name of a boon.
library_boon_unmatched = Unmatched
# What the boon Unmatched does.
library_boon_unmatched_meaning = Swordsmen that surround the leader cannot slay it. Only an arrow can, or an enemy that steps onto it.
# The name of a boon.
library_boon_miracle = Miracle
# What that boon does.
library_boon_miracle_meaning = The first arrow that is shot at the leader misses.
# The name of a boon.
library_boon_captain = Captain
# What that boon does.
library_boon_captain_meaning = The leader also counts as a swordsman. It can move in a pair with one, and help in a flank or a line.
# The name of a boon.
library_boon_reaping = Reaping
# What that boon does.
library_boon_reaping_meaning = When the leader steps onto an enemy, it also slays an enemy that stands right behind that one.
# In place of a list of boons.
library_no_boons = No boons
# In place of a list of boons, on a small card. $count is 2 or more.
library_boon_count = { $count } boons
# Describes a House that has no boons.
library_no_boons_meaning = The leader has no special power.

## The library

# The window's title.
library_title = Battlefields and Houses
# Names the two tabs for a screen reader.
library_tabs = Library
# A tab.
library_battlefields = Battlefields
# A tab.
library_houses = Houses
# The heading over what the user has made or added.
library_yours = Yours
# The heading over what comes with the app.
library_built_in = Built in
# Opens one of the user's own.
library_edit = Edit it
# Opens a copy of one that comes with the app.
library_edit_copy = Edit a copy
# Opens the designer.
library_edit_battlefield = Edit this battlefield
# Opens the screen that makes a House.
library_edit_house = Edit this House
# Starts a game in which the user's army fights for the House.
library_play_house = Play as this House
# Adds a copy to the library.
library_duplicate = Make a copy
# Opens the dialog that renames.
library_ask_rename = Rename…
# That dialog's title, and the name of its field.
library_new_name = New name
# That dialog's main button.
library_rename = Rename
# Opens the dialog that deletes.
library_ask_delete = Delete…
# That dialog's title.
library_delete_title = Delete it?
# That dialog's text. $name is the battlefield's or the House's.
library_delete_warning = “{ $name }” will be deleted, and you cannot undo that. Your saved games will not change.
# That dialog's main button.
library_delete = Delete
# Puts a battlefield or a House into the library.
library_save = Save to library
# The same button, once there is nothing new to save.
library_saved = In the library
# The title of a dialog that opens when saving.
library_taken_title = That name is taken
# That dialog's text. $name is the battlefield's or the House's.
library_taken = Your library already has “{ $name }”. If you replace it, the old one is lost.
# Saves the new one under a numbered name.
library_keep_both = Keep both
# Saves the new one over the old one.
library_replace = Replace

## Making a House

# The window's title. $name is the House's.
house_screen_title = { $name } · House
# A field's label.
house_screen_name = Name
# Shown in that field while it is empty.
house_screen_name_hint = Your House's name
# The heading over the pictures that a banner can carry.
house_screen_emblem = Emblem
# One of those pictures. $emblem says which.
house_screen_emblem_named = { $emblem ->
    [sword] Emblem: Sword
    [star] Emblem: Star
    [tower] Emblem: Tower
    [scythe] Emblem: Scythe
    [crown] Emblem: Crown
    [oak] Emblem: Oak
    [sun] Emblem: Sun
   *[wave] Emblem: Wave
}
# A heading. $part says what is being coloured.
house_screen_colour = { $part ->
    [banner] Banner colour
   *[emblem] Emblem colour
}
# One of the colours under that heading. $colour says which.
house_screen_colour_named = { house_screen_colour }: { $colour ->
    [red] red
    [orange] orange
    [gold] gold
    [green] green
    [blue] blue
    [purple] purple
    [black] black
   *[ivory] ivory
}
# Names, for a screen reader, the field in which any colour can be typed.
house_screen_colour_code = { $part ->
    [banner] Banner colour's code
   *[emblem] Emblem colour's code
}
# A warning.
house_screen_same_colours = The emblem cannot be seen, because it has the same colour as the banner.
# An error in a House's file. $text is what stands there in place of a colour.
house_screen_bad_colour = “{ $text }” is not a colour. Write # and a code of six letters or digits, such as #a4262c.
# The heading over the boons' tick boxes.
house_screen_boons = Boons
# Under that heading.
house_screen_boons_help = A boon is a special power for your leader.
# Shown when more than one boon is ticked.
house_screen_many_boons = The built-in Houses have at most one boon each, so this House is stronger than they are.
