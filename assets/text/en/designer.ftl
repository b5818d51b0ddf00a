### The designer, where a user makes a battlefield, and the editor, which sets up a position in any game.

## The designer's frame

# The window's title. $name is the battlefield's.
designer_title = { $name } · Designer
# Names the row of tabs for a screen reader.
designer_tabs = Tab
# The tab for painting land and pieces.
designer_tab_paint = Paint
# The tab for the ways to win, who starts and the Houses.
designer_tab_aims = Aims
# The tab for the name and the description.
designer_tab_details = Details
# The tab for testing whether the battlefield is fair.
designer_tab_fairness = Fairness
# Starts a trial game against the computer.
designer_play = Play it
# The pencil beside the battlefield's name.
designer_rename = Give it a name
# A field's label.
designer_name = Name
# A field's label.
designer_author = Author
# Shown in that field while it is empty.
designer_author_hint = Who made it
# A field's label.
designer_description = Description
# Shown in that field while it is empty.
designer_description_hint = What a player should know
# A notice after Copy.
designer_copied = The selected squares were copied.

## What is wrong with a design. $squares is a list such as "a1 and b2", and $count is its length.

# Under a board that has no pieces. It quotes the button `designer_deploy`.
designer_begin = Drag over the board to paint it. Then add pieces, or press “{ designer_deploy }”.
# Under a board with nothing wrong.
designer_ready = The battlefield is ready to play.
# No game can start.
designer_no_army = { side } has no pieces.
# The aim of $side is met already.
designer_met_leader = { side } has won before the game starts, because { other_side } has no leader to slay.
# The aim of $side is met already.
designer_met_flag = { side } stands on its flag before the game starts. Move the piece or the flag.
# The aim of $side is met already.
designer_met_gate = { side }'s leader is on its gate before the game starts. Move the leader or the gate.
# The aim of $side, the defender, is met already.
designer_met_deadline = The deadline is over before the game starts. Give { other_side } more moves.
# The aim of $side cannot be met.
designer_never_leader = { side } can never reach { other_side }'s leader to slay it.
# The aim of $side cannot be met.
designer_never_flag = { side } cannot reach its flag in time.
# The aim of $side cannot be met.
designer_never_gate = { side } has no leader that can reach a gate in time.
# The aim of $side, the defender, cannot be stopped.
designer_sure_deadline = { side } wins by staying where it is, because { other_side } cannot win before the deadline.
# The aim of $side cannot be stopped.
designer_sure_gate = { other_side } cannot stop { side }'s leader from reaching a gate.
# A warning in the designer.
designer_sure_flag = { other_side } cannot stop { side } from holding its flag. A side wins by reaching its own flag, so put that flag farther away.
# Crags or lakes part the armies.
designer_never_meet = The armies can never meet, because the way is blocked.
# A few pieces are walled in.
designer_cut_off = { $count ->
    [one] The piece on { $squares } has no way to the enemy.
   *[other] The pieces on { $squares } have no way to the enemy.
}
# The same for five or more pieces.
designer_cut_off_many = { $count } pieces have no way to the enemy.
# A few squares are walled in.
designer_unreached = No piece can reach { $squares }.
# The same for five or more squares.
designer_unreached_many = There are { $count } squares that no piece can reach.
# A few pieces start in danger.
designer_slain_at_once = { $count ->
    [one] The piece on { $squares } can be slain on the very first turn.
   *[other] The pieces on { $squares } can be slain on the very first turn.
}
# The same for five or more pieces.
designer_slain_at_once_many = { $count } pieces can be slain on the very first turn.

## The Paint tab

# A heading.
designer_tool = Tool
# A tool that paints each square that it is dragged over.
designer_brush = Brush
# A tool that paints a rectangle.
designer_rectangle = Rectangle
# A tool that paints a whole patch of squares that are alike.
designer_fill = Fill
# A tool that selects a rectangle of squares.
designer_select = Select
# A tool.
designer_move = Move a piece
# Explains that tool.
designer_move_help = Drag a piece, or click it and then click its new square.
# Explains that paint.
designer_crags_help = Crags: no piece may enter. Use them to shape the battlefield.
# A paint.
designer_ground = Plain square
# Explains that paint.
designer_ground_help = Plain square: any piece may enter it.
# A paint.
designer_erase = Eraser
# Explains that paint.
designer_erase_help = The eraser takes away pieces, flags, gates and landmarks.
# Explains the paint for walls.
designer_wall_help = A wall works like crags. Pieces cannot climb it, but arrows fly over it.
# Explains the paint for a mill, a tower or the like.
designer_landmark_help = This landmark is only a picture. Put it on crags to keep pieces out.
# A paint.
designer_piece = { $side ->
    [white] White { piece }
   *[black] Black { piece }
}
# Explains that paint.
designer_piece_help = Click the board to give { side } another { piece }.
# A paint.
designer_flag = { side }'s flag
# Explains that paint.
designer_flag_help = { side } wins if its piece stands on this flag and is still there after { other_side }'s turn.
# A paint.
designer_gate = { side }'s gate
# Explains that paint.
designer_gate_help = { side } wins if its leader reaches this gate.
# A paint's tooltip. $paint is its name, and $key the key that chooses it.
designer_paint_key = { $paint } · Key: { $key }
# A heading, over the ways in which painting is repeated.
designer_symmetry = Symmetry
# A symmetry.
designer_symmetry_off = Off
# Explains it.
designer_symmetry_off_help = Only the squares that you paint will change.
# A symmetry.
designer_mirror = Mirror
# Explains it.
designer_mirror_help = What you paint for one side is mirrored for the other side.
# A symmetry.
designer_half_turn = Rotated
# Explains it.
designer_half_turn_help = What you paint for one side is repeated for the other side, as if the board were rotated by half a circle.
# A symmetry.
designer_left_right = Left to right
# Explains it.
designer_left_right_help = What you paint on the left is mirrored on the right.
# A symmetry.
designer_both_mirrors = Both mirrors
# Explains it.
designer_both_mirrors_help = What you paint is mirrored from left to right, and for the other side too.
# A warning under the symmetries.
designer_symmetry_broken = The two halves do not match now. What you paint next is still repeated.
# A button.
designer_deploy = Place two armies
# That button's tooltip.
designer_deploy_help = Takes away all the pieces, and places two armies that fit the battlefield.
# Why that button did nothing.
designer_no_room_rows = Two armies need at least two rows.
# Why that button did nothing.
designer_no_room_camp = { side }'s army needs some plain squares in its own half of the battlefield.
# At the foot of the tab.
designer_keys_help = A right click clears a square. To paint with the keyboard, press B. Then move with the arrow keys, and paint with Space.
# A + or − button at an edge of the board. $edge says which.
designer_add_edge = { $edge ->
    [top] Add a row at the top
    [bottom] Add a row at the bottom
    [left] Add a column at the left
   *[right] Add a column at the right
}
# A + or − button at an edge of the board. $edge says which.
designer_remove_edge = { $edge ->
    [top] Remove a row at the top
    [bottom] Remove a row at the bottom
    [left] Remove a column at the left
   *[right] Remove a column at the right
}

## The Select tool

# The same button, for a screen reader.
designer_cut_name = Cut the selection
# The same button, for a screen reader.
designer_copy_name = Copy the selection
# The same button, for a screen reader.
designer_paste_name = Paste the copied squares
# A button.
designer_delete = Delete
# The same button, for a screen reader.
designer_delete_name = Delete the selection
# Changes the selected squares.
designer_flip_left_right = Flip left to right
# Changes the selected squares.
designer_flip_top_bottom = Flip top to bottom
# Changes the selected squares.
designer_turn = Rotate clockwise
# While nothing is selected.
designer_select_help = Drag over some squares to select them, or click two corners.
# While squares are selected.
designer_selected_help = Drag the selected squares to move them. Or click them, and then click their new place.
# While squares are being selected or moved.
designer_selecting_help = Click a square to finish. Press Esc to cancel.

## The Aims tab. The editor shows the tick boxes and the deadline too.

# At the top of the tab.
designer_plain_aim = A side always wins if it slays the whole enemy army.
# The heading over the tick boxes of $side.
designer_more_aims = More ways for { side } to win
# A tick box of $side.
designer_aim_leader = Slay { other_side }'s leader
# A tick box. Its side becomes the defender.
designer_aim_deadline = Survive until a deadline
# Names a tick box of $side for a screen reader. $aim is its label.
designer_aim_name = { side }: { $aim }
# The label of a number. $side is the attacker.
designer_deadline = Moves allowed for { side }
# Under that number. $side is the attacker.
designer_deadline_help = { side } has { moves } to win. After that, { other_side } wins.
# Under the tick boxes. It quotes the name of a tab.
designer_aims_help = To add a flag or a gate, go to “{ designer_tab_paint }”.
# A heading.
designer_starter = Who starts
# Heading above the side that a battlefield is meant to be played as.
designer_meant_side = The player's side
# A box to tick. A choice of computer players follows.
designer_meant_level = Suggest an opponent
# The battlefield does not say who starts.
designer_either = Either
# A heading.
designer_houses = Houses
# A tick box.
designer_own_houses = Choose the Houses for this battlefield
# Shown while that box is not ticked.
designer_no_houses = The players will choose their own Houses. The test for fairness is played with no boons.

## The position editor

# The window's title.
editor_title = { game } · Position editor
# Nothing is wrong with the position.
editor_valid = This position follows the rules.
# Takes every piece off the board.
editor_clear = Clear
# Goes back to the position that the editor opened with.
editor_reset = Reset
# The label of a field that holds the position in notation.
editor_text = The position as text
# Shown in that field while it is empty.
editor_text_hint = Paste a position here
