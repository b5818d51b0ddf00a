### Why a position cannot be played. These show in the editor and the designer, and after the place in a file.

## What is wrong on the board

# The board is $width by $height squares. $sizes lists those that are allowed, such as 8×8.
invalid_size = The board is { $width }×{ $height }. It must be { $sizes }.
# The $piece on $square belongs to another game than $game.
invalid_foreign_piece = { game } has no { pieces }. Remove the one on { $square }.
# $squares is a list.
invalid_unwanted_pillars = This board cannot have pillars. Clear { $squares }.
# $squares lists the squares that have a pillar too many or too few.
invalid_misplaced_pillars = The 7×7 board has pillars on b3, b5, f3 and f5, and nowhere else. Check { $squares }.
# $side has $count pieces of the kind $piece. $limit is the most.
invalid_side_has_too_many = { side } has { $count } { pieces }, but can have only { $limit }.
# $side has $count pieces of the kind $piece, and needs $limit.
invalid_side_has_too_few = { $count ->
    [0] { side } has no { piece }, but needs { $limit }.
    [one] { side } has { $count } { piece }, but needs { $limit }.
   *[other] { side } has { $count } { pieces }, but needs { $limit }.
}
# King's Cross. There are $count pieces of the kind $piece. $limit is the most.
invalid_board_has_too_many = The board has { $count } { pieces }, but can have only { $limit }.
# King's Cross. There are $count pieces of the kind $piece, and $limit are needed.
invalid_board_has_too_few = { $count ->
    [0] The board has no { piece }, but needs { $limit }.
    [one] The board has { $count } { piece }, but needs { $limit }.
   *[other] The board has { $count } { pieces }, but needs { $limit }.
}
# $square is the centre.
invalid_soldier_in_valley = A soldier is in the valley on { $square }. Only a King may stop there.
# The King of $side is on $square, the centre.
invalid_king_in_valley = { side }'s King is in the valley on { $square }, so { side } has already won. It cannot be { side }'s turn.
# King's Valley. The position is marked as the game's first turn.
invalid_not_a_start = This cannot be the first turn of a game. For that, the pieces must be on their starting squares and White must be next to move.
# King's Cross. The King rolls more often in a round as pawns are eaten. $roll is the roll's number, and $pawns are left.
invalid_roll = { $pawns ->
    [one] The King does not get roll number { $roll } while { $pawns } pawn is left.
   *[other] The King does not get roll number { $roll } while { $pawns } pawns are left.
}
# The board is empty.
invalid_no_pieces = The board has no pieces.
# $side has $count pieces, which is more than 32.
invalid_army_too_large = { side } has { $count } pieces, but can have only 32.
# $count is the number that the position gives.
invalid_counter = The number of turns since a piece was slain is { $count }. It must be from 0 to 100.
# The position says which move led to it. $squares lists that move's squares.
invalid_last_move_shape = The last move is not possible. It must be one step, by one piece or by a pair. Check { $squares }.
# The position says that $side has just moved to $square.
invalid_last_move_end = { side }'s last move ends on { $square }, but { side } has no piece there.
# Land or aims were given to a position of $game.
invalid_foreign_scenario = { game } cannot have land or aims. Only Valleys has them.
# $squares lists the lakes on which pieces could stand. # is notation.
invalid_lake = No piece can stand in a lake. Write # for { $squares } on the board.
# $squares lists blocked squares that have a forest, a hill or a river.
invalid_land_outside = A square that is written as # can have no land but a lake. Remove the land from { $squares }.
# $side has the aim of holding a flag.
invalid_no_flag = { side } wins by holding a flag, but has no flag on the board.
# $side has the aim of escaping.
invalid_no_gate = { side } wins by reaching a gate, but has no gate on the board.
# $squares lists flags of $side.
invalid_flag_off_board = { side } has a flag beyond the edge of the board. Check { $squares }.
# $squares lists gates of $side.
invalid_gate_off_board = { side } has a gate beyond the edge of the board. Check { $squares }.
# $squares lists flags of $side.
invalid_flag_outside = { side } has a flag where no piece can stand. Check { $squares }.
# $squares lists gates of $side.
invalid_gate_outside = { side } has a gate where no piece can stand. Check { $squares }.
# A file says that $side wins by lasting $turns single turns.
invalid_deadline = The deadline that { side } must reach is too far away. It is written as { $turns }, and the most is 999.
# Both sides are defenders.
invalid_two_deadlines = Both sides win by surviving until a deadline. Only one side can have that aim.

## What is wrong in a position's line of text. Examples are notation, and stay as they are.

# Nothing was typed.
written_position_empty = No position is written here.
# $text is the first word.
written_position_unknown_game = "{ $text }" is not a game. A position starts with kings-valley, kings-cross or valleys.
# A sentence that says what comes next follows.
written_position_too_short = The position ends too soon.
# $text is the first word too many.
written_position_surplus = "{ $text }" comes after the end of the position. Remove it.
# $text is a word of the position. A sentence that says what belongs there follows.
written_position_bad_part = "{ $text }" cannot be read.
# Says what belongs in a part of a position.
written_position_needs_board = Write the board after the name of the game.
# Says what belongs in a part of a position.
written_position_needs_side = Write w or b for the side to move.
# Says what belongs in a part of a position.
written_position_needs_first = Write first if this is the game's first turn, or - if it is not.
# Says what belongs in a part of a position.
written_position_needs_phase = Write k1, k2 or k3 if the King rolls next, or p1 or p2 if a player moves next.
# Says what belongs in a part of a position, for $side.
written_position_needs_boons = Write { side }'s boons, or - for none. The boons are unmatched, miracle, captain and reaping, with + between them.
# Says what belongs in a part of a position.
written_position_needs_last_move = Write the last move, such as c2-c3 or b2-b3,c2-c3, or - for none.
# Says what belongs in a part of a position.
written_position_needs_counter = Write the number of turns since a piece was slain, from 0 to 100.
# Says what belongs in a part of a position, for $side.
written_position_needs_aims = Write each of { side }'s aims once, with + between them. Aims look like leader, hold:c5,c6, escape:a7 and outlast:40.
# $count is more than 16.
written_position_too_many_rows = The board has { $count } rows, but can have only 16.
# $row is the row's number.
written_position_too_wide = Row { $row } is too long. A row can have only 16 squares.
# $row is the row's number.
written_position_empty_row = Row { $row } has nothing in it. Write a number for its empty squares.
# Row number $row has $count squares, and the top row has $expected.
written_position_ragged = { $count ->
    [one] Row { $row } has { $count } square, but the top row has { $expected }.
   *[other] Row { $row } has { $count } squares, but the top row has { $expected }.
}
# Row number $row has the character $text. $letters are those of the game's pieces.
written_position_letter = Row { $row } has "{ $text }" in it. Use only numbers, # and the letters of this game's pieces: { $letters }.
# $text is land=, white= or black=.
written_position_repeated = "{ $text }" is written twice. Remove one.
# A sentence that says what is wrong follows.
written_position_in_land = There is a mistake in the land.
# Row number $row has the character $text.
written_position_land_letter = Row { $row } has "{ $text }" in it. Use only numbers and the letters f, h, r and l.
# Both are sizes, such as 7×7.
written_position_land_size = The land is { $land }, but the board is { $board }. They must be the same size.
