### Moon Labyrinth: the form of King's Valley in which a player can spend a moon token to move a pillar.

## Setting up

# Describes Moon Labyrinth.
setup_about_moon_labyrinth = This is Labyrinth with pillars that move. You have three moon tokens. Spend one to move any pillar one square.
# Describes Moon Labyrinth with the Kings swapped.
setup_about_moon_labyrinth_swapped = The pillars move, as in Moon Labyrinth, but each King starts on the far side.

## Tokens

# On a player's card: how many tokens the player has left.
moon_tokens = { $count ->
    [0] No moon tokens
    [one] { $count } moon token
   *[other] { $count } moon tokens
}
# Beside the board, and for screen readers: how many tokens $side has left.
moon_tokens_of_side = { $count ->
    [0] { side } has no moon tokens.
    [one] { side } has { $count } moon token.
   *[other] { side } has { $count } moon tokens.
}
# Shown while a player's tokens are pointed at.
moon_tokens_meaning = A player can spend a moon token to move any pillar one square. That is the player's whole turn.
# One short line under an exported picture. $state is such as “White to move”. $white and $black count the moon tokens.
moon_exported_state = { $state } · Tokens: White { $white }, Black { $black }

## Making a turn

# On the very first turn.
prompt_first_slide_or_pillar = Click one of your soldiers, or a pillar. The player who starts may not begin with the King.
# With nothing picked, while the player has a token.
prompt_pick_slider_or_pillar = Click one of your pieces to slide it. Or click a pillar, and move it for one moon token.
# With a pillar picked.
prompt_step_pillar = Click a marked square. Moving the pillar costs one moon token.
# The player tried to move a pillar.
refusal_no_moon_tokens = You have no moon tokens left, so you cannot move a pillar.
# The player tried to move a pillar too far, or diagonally.
refusal_not_a_pillars_step = A pillar moves one square up, down, left or right.
# The player tried to move a pillar onto the gold square.
refusal_pillar_in_valley = A pillar cannot move into the valley.
# The player tried to move a pillar to $square, where a piece or another pillar stands.
refusal_pillar_blocked = A pillar needs an empty square, and { $square } is not empty.
# The player tried to undo the other player's turn.
refusal_pillar_steps_back = That pillar has just been moved. You cannot move it straight back in this turn.

## Telling of a turn

# A pillar went from $from to $to.
told_pillar = { $actor ->
    [you] You spent a moon token, and moved the pillar from { $from } to { $to }.
   *[named] { opponent_start } spent a moon token, and moved the pillar from { $from } to { $to }.
}
# For screen readers, in the list of moves: what moved.
gist_pillar = Pillar
# For screen readers, in a description of the whole position.
read_pillar_step = A pillar has just moved from { $from } to { $to }.
# The hint in a puzzle. The pillar is also labelled on the board.
exercise_use_pillar = Use the pillar on { $square }.

## The editor

# A paint in Moon Labyrinth.
editor_pillar = Pillar
# Explains that tool.
editor_place_pillar_help = Click a square to put a pillar there. Click a pillar to remove it.
# A checkbox.
fields_first_turn_with_pillars = This is the first turn, so the King may not move
# Over the choice of a number from 0 to 3.
fields_moon_tokens = { side }'s moon tokens
# A text field.
fields_pillar_step = Pillar moved in the last turn
# Shown in that field while it is empty.
fields_pillar_step_hint = For example, b2-b3

## Positions that cannot be played

# The board has $count pillars.
invalid_pillar_count = { $count ->
    [one] The board has { $count } pillar. Moon Labyrinth needs exactly 4.
   *[other] The board has { $count } pillars. Moon Labyrinth needs exactly 4.
}
# $square is the valley.
invalid_pillar_in_valley = A pillar cannot stand in the valley. Clear { $square }.
# $count is 4 or more.
invalid_too_many_tokens = { side } has { $count } moon tokens, but can have only 3.
# The position says that a pillar went from $from to $to in the last turn.
invalid_pillar_step = A pillar cannot have just moved from { $from } to { $to }. It must have gone one square up, down, left or right, and left an empty square behind.
# Says what belongs in a part of a position. Keep moon=3,2 as it is.
written_position_needs_tokens = Write White's moon tokens and then Black's, like this: moon=3,2.
# Says what belongs in a part of a position. Keep stepped=b2-b3 as it is.
written_position_needs_pillar_step = Write the pillar's last move like this: stepped=b2-b3.
