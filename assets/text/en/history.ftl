### Notices about Undo and Redo in a game, for steps that may not show on the board.

# A notice after Undo. $step says what kind of step was undone.
history_undone = { $step ->
    [turn] A turn of the game was taken back.
    [ending] The surrender or the draw was taken back.
    [promotion] The main line is back as it was.
    [variation] The turns that you tried were taken back.
    [deletion] The deleted turns are back.
    [comment] Your change to a comment was undone.
    [mark] Your change to a turn's mark was undone.
    [drawing] Your change to a drawing on the board was undone.
    [folding] The list of moves is back as it was.
   *[details] Your change to the game's details was undone.
} Press Redo if you did not mean that.
# A notice after Redo. $step says what kind of step was done again.
history_redone = { $step ->
    [turn] The turn was played again.
    [ending] The surrender or the draw counts again.
    [promotion] The main line was changed again.
    [variation] The turns that you tried are back.
    [deletion] The turns were deleted again.
    [comment] Your change to a comment is back.
    [mark] Your change to a turn's mark is back.
    [drawing] Your change to a drawing on the board is back.
    [folding] Your change to the list of moves is back.
   *[details] Your change to the game's details is back.
}
# A notice after turns that were only tried in analysis have replaced the turns that were played.
history_made_played = The game now goes on from these turns, and counts as played with help. Undo brings the old turns back.
# The tooltip of Delete, while it is off.
history_played_turns_stay = This turn was played in the game, so you cannot delete it. You can delete only turns that you tried here.
