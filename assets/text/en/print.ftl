### Sheets to print: a board with its counters and rules, or puzzles.

# A heading on the sheet of rules.
print_set_up = How to start
# Under that heading. The picture is above.
print_place_counters = Put the counters on the board as in the picture.
# For King's Cross.
print_dice = You need two dice. One gives how far the King walks. The other gives its direction: 1 is north, 2 is south, 3 is west and 4 is east. Roll that one again on a 5 or a 6.
# For Moon Labyrinth.
print_moon_tokens = Give out the moon tokens: { $white } for White, and { $black } for Black.
# A heading on the sheet of rules.
print_aims = How to win
# A heading on the sheet of rules.
print_land = The land
# A heading above a row of numbered boxes.
print_deadline = The deadline
# Under that heading. $side is the attacker.
print_deadline_how = Cross out one box each time that { side } moves. The highest number left is how many moves { side } still has.
# The heading of a page with a part of the board. $size is in millimetres.
print_board_part = { $count ->
    [one] The board, with squares of { $size } mm
   *[other] Part { $number } of { $count } of the board, with squares of { $size } mm
}
# Under that heading.
print_join_parts = Print at 100%. Cut along the edges, and join the parts in the order of their letters and numbers.
# Under that heading, if the board fits on one page.
print_true_size = Print at 100%, so that the squares have their true size.
# The heading of a page with the pieces.
print_counters = The counters
# Under that heading.
print_cut_counters = Glue this page onto card, and cut along the lines.
# For a House that raises the dead.
print_spares = The swordsmen with a + are spares. Keep them beside the board until the dead rise.
# The heading of the page with the answers to the puzzles.
print_answers = Answers
# Under that heading. It explains the notation.
print_notation = “a1-a4” moves the piece on a1 to a4, and “xb2” slays the piece on b2. Moves in brackets are right too.
# The heading of the printed page of rules.
print_rules = The rules of { game }
# The heading over a side's special rules, if it has no House.
print_army = { side }'s army
