### Notices about Undo and Redo in a game, for steps that may not show on the board.

# A notice after Undo. $step says what kind of step was undone.
history_undone = { $step ->
    [turn] A move of the game was taken back.
    [ending] The surrender or the draw was taken back.
    [promotion] The game's moves are back as they were.
    [variation] The moves that you tried were taken back.
    [deletion] The deleted moves are back.
    [comment] Your change to a comment was undone.
    [mark] Your change to a move's mark was undone.
    [drawing] Your change to a drawing on the board was undone.
    [folding] The list of moves is back as it was.
   *[details] Your change to the game's details was undone.
} Press Redo if you did not mean that.
# A notice after Redo. $step says what kind of step was done again.
history_redone = { $step ->
    [turn] The move was played again.
    [ending] The surrender or the draw counts again.
    [promotion] The game's moves were changed again.
    [variation] The moves that you tried are back.
    [deletion] The moves were deleted again.
    [comment] Your change to a comment is back.
    [mark] Your change to a move's mark is back.
    [drawing] Your change to a drawing on the board is back.
    [folding] Your change to the list of moves is back.
   *[details] Your change to the game's details is back.
}
# A notice after turns that were only tried in analysis have replaced the turns that were played.
history_made_played = The game now continues from these moves. It counts as a game with help. Undo brings the old moves back.
# The tooltip of Delete, while it is off.
history_played_turns_stay = This move was played in the game, so you cannot delete it. You can delete only moves that you tried here.
