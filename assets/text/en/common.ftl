### Words that many screens share. The glossary is in ../glossary.md.

## Names

# The name of this language in itself, such as Deutsch.
language_name = English
# The name of a game.
kings_valley = King's Valley
# The name of a game.
kings_cross = King's Cross
# The name of a game.
valleys = Valleys
# The side with the light pieces, standing alone.
white = White
# The side with the dark pieces, standing alone.
black = Black
# A kind of piece, standing alone as a label.
piece_label = { $piece ->
    [king] King
    [soldier] Soldier
    [pawn] Pawn
    [rook] Rook
    [knight] Knight
    [archer] Archer
    [swordsman] Swordsman
   *[leader] Leader
}

## Words that other messages quote
##
## Code gives a message a fixed key, such as `archer`, and these turn it into a word.
## A translation may add more of them, for each case or article that it needs.

# The game $game.
game = { $game ->
    [kings-valley] { kings_valley }
    [kings-cross] { kings_cross }
   *[valleys] { valleys }
}
# The side $side.
side = { $side ->
    [white] { white }
   *[black] { black }
}
# The side that is not $side.
other_side = { $side ->
    [white] { black }
   *[black] { white }
}
# One piece of the kind $piece.
piece = { $piece ->
    [king] King
    [soldier] soldier
    [pawn] pawn
    [rook] rook
    [knight] knight
    [archer] archer
    [swordsman] swordsman
   *[leader] leader
}
# Several pieces of the kind $piece.
pieces = { $piece ->
    [king] Kings
    [soldier] soldiers
    [pawn] pawns
    [rook] rooks
    [knight] knights
    [archer] archers
    [swordsman] swordsmen
   *[leader] leaders
}
# A second piece in the same sentence, of the kind $other.
other_piece = { $other ->
    [king] King
    [soldier] soldier
    [pawn] pawn
    [rook] rook
    [knight] knight
    [archer] archer
    [swordsman] swordsman
   *[leader] leader
}
# A number of moves, as the list of moves numbers them. Where a sentence needs another case, write the plural out in that sentence.
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
# A number of rounds of King's Cross. The same holds for it.
rounds = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
}

## Lists

# Joins items of a list, other than the last.
list_comma = { $rest }, { $next }
# Adds the last item to a list of things that all hold.
list_and = { $rest } and { $last }
# Adds the last item to a list of choices.
list_or = { $rest } or { $last }
# Puts two whole sentences one after the other.
two_sentences = { $first } { $second }

## Buttons

# Closes a dialog and changes nothing.
cancel = Cancel
# Closes a dialog or a notice.
close = Close
# Starts a game.
play = Play
# Starts another game like the one that has just ended.
play_again = Play again
# Opens the dialog that saves or copies a game as a file, as text or as a picture.
share = Share…

## Parts of every screen

# The name of an $option for screen readers. $name says what is being chosen.
option_name = { $name }: { $option }
# The name of a tab for screen readers.
tab_name = Tab: { $label }
# Under a text field that is full.
field_full = This text cannot be longer than { $limit } characters.
# Beside a text from a file that is too long for a field.
field_too_long = This text is too long to edit. It is kept whole.
# Cuts such a text to the length that a field allows.
field_shorten = Shorten
# The same button for screen readers. $name is the field's.
field_shorten_name = { $name }: shorten it
# For screen readers. $condition says what earns a crown or a star.
medal_name = { $is_earned ->
    [yes] { $condition }: earned
   *[no] { $condition }: not earned
}
