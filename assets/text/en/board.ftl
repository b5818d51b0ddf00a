### The board: what to do next, what its marks mean, and what its squares say to a screen reader.

## What to do next, beside the board

# King's Valley, on the very first turn.
prompt_first_slide = Click one of your soldiers. It slides until something stops it.
# King's Valley, with nothing picked.
prompt_pick_slider = Click one of your pieces. It slides straight or diagonally until something stops it.
# King's Valley, with a piece picked.
prompt_slide = Click a marked square to slide there.
# King's Cross, with nothing picked.
prompt_pick_defender = Click a rook (a tower) or a knight (a horse) to move it.
# King's Cross, with a rook or a knight picked.
prompt_move_defender = Click a dot. A piece that goes off one edge comes back at the opposite edge.
# King's Cross, after the rook or knight has moved.
prompt_pick_pawn = Now move a pawn one square, or end your turn.
# King's Cross, with a pawn picked.
prompt_move_pawn = Click a marked square, or end your turn.
# Valleys, with nothing picked.
prompt_pick_fighter = Click one of your pieces to move it.
# Before any piece is picked, while an enemy can be slain with no move.
prompt_can_slay = You can slay an enemy in a red ring. Slaying ends your turn, so move another piece first.
# Valleys, after one click on an enemy that can be slain.
prompt_aimed = Click the enemy again to slay it now. You will give up your move this turn.
# Valleys, after a move.
prompt_slay = You can slay an enemy in a red ring.
# Valleys, after a move that lets several enemies be slain together.
prompt_slay_group = You can slay several enemies at once.
# Valleys, with an archer picked that has a target.
prompt_shoot = Click an enemy in a red ring to shoot it. You may move another piece before you shoot.
# Valleys, with an archer picked. An enemy came into its range only in the last turn, and carries an hourglass.
prompt_wait_to_shoot = An enemy with an hourglass cannot be shot yet. Point at it to see why.
# Valleys, with a piece picked that cannot move alone.
prompt_only_pair = This piece can move only in a pair. Click a neighbour with a chain mark.
# Valleys, with a piece picked that has a neighbour of its kind.
prompt_step_or_pair = Click a marked square to move there. To move two pieces together, click a neighbour with a chain mark.
# Valleys, with a piece picked.
prompt_step = Click a marked square to move there.
# Valleys, with a piece picked that can move onto one of its flags.
prompt_step_to_flag = You can move onto the flag. The enemy then gets one turn to slay your piece.
# Valleys, with an archer picked that has nothing to shoot.
prompt_step_archer = Click a marked square to move there. This archer has nobody to shoot yet.
# Valleys, with an archer picked that can move to within range of an enemy.
prompt_archer_walks_up = { prompt_step } { refusal_archer_moved }
# Valleys, with an archer picked. An enemy is near, but one of the two is in a forest.
prompt_archer_and_forest = Click a marked square to move there. Archers cannot shoot into a forest or out of it.
# Valleys, with a piece picked that can step onto an enemy.
prompt_step_onto = Click a marked square to move there. You can step onto an enemy to slay it.
# Valleys, with a pair picked.
prompt_pair = Click an arrow. Both pieces step that way.
# After a click on one's own piece.
entry_stuck = That piece has nowhere to go.
# The button that takes back the unfinished part of a turn.
entry_take_back = Take back
# The name of the field for typing a turn in notation.
entry_typed_turn = Typed turn
# The hint in that field. $example is a turn in notation.
entry_typing_hint = A turn, such as { $example }

## Before the first move, while the coach is on

# A small label on the player's King in King's Valley.
intro_your_king = Your King
# A small label on the valley, a flag or a gate. Keep it very short.
intro_win_here = Win here
# A label on the board of King's Cross, where four see-through pieces trap the King. Keep it short.
intro_win_like_this = Example of a win
# King's Cross, before the King's first roll.
intro_kings_cross = You and your partner share the black pieces. The King stops to eat any pawn in its way. A piece that goes off one edge comes back at the opposite edge.
# Valleys.
intro_fighters = Swordsmen slay by stepping onto an enemy. Archers shoot up to two squares away.
# The same for an army that has a leader.
intro_fighters_and_leader = Swordsmen and leaders slay by stepping onto an enemy. Archers shoot up to two squares away.

## Above the board: what the marks mean

# Some of the squares that the picked piece can go to are marked in red.
legend_perils = A square with a red cross is not safe. Point at it to see why.
# The same, when a pair is picked. A pair's moves are marked by diamonds.
legend_pair_perils = A move with a red diamond is not safe. Point at it to see why.
# Some pieces carry an exclamation mark.
legend_endangered = A piece with an exclamation mark is in danger. Point at it to see why.
# The picked piece is near enemy archers.
legend_range = The striped squares are in range of enemy archers.
# The same, when some of the piece's moves also carry a red cross.
legend_range_and_perils = A square with a red cross is not safe. The striped squares are in range of enemy archers.
# While the pointer is on a destination with an hourglass. An archer can shoot there, but not in the next turn.
legend_aimed_at = If you move here, an archer will aim at you. It can shoot after your next move.
# With an archer picked, while the pointer is on an enemy with an hourglass.
legend_awaited = This enemy has just come into range. It gets one turn to escape.
# While a piece with a chain mark is pointed at.
legend_partner = Click here to move both pieces together.
# While the pointer is on one of the player's own pieces of Valleys, which is a $piece.
legend_own_piece = { $piece ->
    [archer] This is your archer. It shoots up to two squares away.
    [leader] This is your leader. It slays an enemy by stepping onto it.
   *[swordsman] This is your swordsman. It slays an enemy by stepping onto it. Two swordsmen can also slay an enemy that stands between them.
}
# In King's Cross, while the pointer is on the King.
legend_kings_reach = The King's next roll can take it to any red square.
# In King's Cross, with a pawn picked. Its destinations carry percentages.
legend_pawn_risks = Each number is the chance that the King eats the pawn there.

## Above the board, while the pointer is on a danger. The $piece is the player's own.

# The enemy of the kind $other stands on $square.
danger_step = The enemy { other_piece } on { $square } could step onto your { piece } and slay it.
# The archer stands on $square.
danger_arrow = The enemy archer on { $square } could shoot your { piece }.
# The two swordsmen stand on $squares now, and may move first.
danger_flank = The enemy swordsmen on { $squares } could slay your { piece } between them.
# The three swordsmen stand on $squares now, and may move first.
danger_line = The enemy swordsmen on { $squares } could form a line and slay your { piece }.
# The leader with the boon Reaping stands on $square.
danger_reaping = The enemy leader on { $square } could step onto another piece, and also slay your { piece } behind that piece.
# In King's Cross. $chance is a percentage.
danger_eaten = The King could eat the pawn on { $square }. The chance is { $chance }.
# A sentence on how the game is lost follows this one.
danger_move_loses = This move can lose the game.
# In King's Valley. The coach says it too.
danger_own_king_boxed_in = This move blocks your own King on every side. You lose if your King cannot move.

## Above the board, while the pointer is on an enemy $piece

# It has $count squares to go to, which carry small rings.
enemy_steps = { $count ->
    [0] This enemy { piece } cannot move.
    [one] The small red ring shows where this enemy { piece } can move.
   *[other] The small red rings show where this enemy { piece } can move.
}
# It could slay $count pieces, alone or with help.
enemy_victims = { $count ->
    [one] It could slay your piece on { $squares }.
   *[other] It could slay your pieces on { $squares }.
}
# It is an archer with no target yet.
enemy_range = Its arrows reach the striped squares.
# It stands in a forest.
enemy_in_forest = This enemy is in a forest, so it cannot be shot.
# It stands on a hill.
enemy_on_hill = This enemy is on a hill, so you can step onto it only from a hill.
# It stands in a river.
enemy_in_river = This enemy is in a river, so it cannot slay.
# It is an archer, and stands in a forest.
enemy_archer_in_forest = This archer is in a forest, so it cannot shoot or be shot.

## The King's dice, beside the board of King's Cross

# For screen readers, after the King has walked into a rook or a knight. It loses the rolls that it had left.
dice_turn_ended = The King bumped into a piece. Its turn is over.
# The heading over the dice.
dice_heading = The King's dice
# Under a roll: the King went the whole way. Keep it very short.
dice_walked = walked
# Under a roll: the King ate a pawn. Keep it very short.
dice_ate = ate
# Under a roll: the King could not take one step. Keep it very short.
dice_blocked = could not go
# Under a roll: the King walked into a rook or a knight. Keep it very short.
dice_bumped = bumped
# Under a roll that the King lost by bumping. Keep it very short.
dice_lost = turn ended
# The tooltip of the dice.
dice_tip = Rooks and knights block the King. When it walks into one, its turn is over. When one is already next to it and in its way, the King skips that roll.
# How many pawns have not been eaten.
dice_pawns = { $pawns ->
    [one] 1 pawn left
   *[other] { $pawns } pawns left
}
# For screen readers. The dice on the screen are numbered.
dice_rolls = { $rolls ->
    [one] one roll each turn
   *[other] up to { $rolls } rolls each turn
}
# For screen readers. $rolled lists the last rolls.
dice_rolled = Last rolled: { $rolled }

## Parts of a square's name for screen readers, which commas join: "c3, white King, picked"

# A $piece of the side $side.
spoken_piece = { $side ->
    [white] white { piece }
   *[black] black { piece }
}
# A $piece of King's Cross.
spoken_shared_piece = { piece }
# Nothing stands here.
spoken_empty = empty
# No piece can enter.
spoken_crags = crags
# What is built on the square. A beacon is a signal fire, and a sheepfold is a pen for sheep.
spoken_landmark = { $landmark ->
    [wall] wall
    [mill] mill
    [beacon] beacon
    [tower] tower
    [tent] tent
    [bridge] bridge
    [sheepfold] sheepfold
   *[throne] throne
}
# No piece can enter.
spoken_pillar = pillar
# Land.
spoken_forest = forest
# Land.
spoken_hill = hill
# Land.
spoken_river = river
# Land.
spoken_lake = lake
# The centre of King's Valley.
spoken_valley = the valley
# The side $side wins by holding this square.
spoken_flag = { side }'s flag
# The side $side wins if its leader comes here.
spoken_gate = { side }'s gate
# The player has picked this piece.
spoken_picked = picked
# The picked piece can go here.
spoken_destination = destination
# The picked piece would be in danger here.
spoken_peril = not safe
# An archer could shoot the picked piece here, but not in the next turn.
spoken_aimed_at = an archer will aim here
# Said of an enemy that the picked archer cannot shoot yet.
spoken_awaited = can be shot next turn
# This piece can move together with the picked one.
spoken_partner = can pair
# A click here moves the picked pair.
spoken_heading = both step { direction }
# This piece could be slain or eaten next turn.
spoken_endangered = in danger
# The enemy that is pointed at can move here.
spoken_enemy_step = the enemy can move here
# The next roll can bring the King here.
spoken_kings_reach = the King can walk here
# Enemy archers can shoot here.
spoken_range = in range of an enemy archer
# Said of an enemy between two swordsmen.
spoken_can_be_flanked = can be slain by a flank
# Said of an enemy beside three swordsmen.
spoken_can_be_lined = can be slain by a line
# Said of an enemy in an archer's range.
spoken_can_be_shot = can be slain by an arrow
# Said of the victim of a turn that is being shown.
spoken_would_be_slain = would be slain
# Said of a pawn.
spoken_would_be_eaten = would be eaten
# Said of a leader who has the boon Miracle.
spoken_spared = can be shot at, but the boon Miracle saves it
# A hint points at this piece.
spoken_beckon = the piece to move
# In the editor, this square makes the position impossible.
spoken_problem = has a problem
# In the designer, this square has a warning.
spoken_warning = needs a look
# In the designer.
spoken_selected = selected
# In the designer, the search for a fair design may not change this square.
spoken_locked = locked
# In the designer, a smaller board would lose this square.
spoken_struck = would be removed
# An arrow is drawn from here to $square.
spoken_arrow = arrow to { $square }
# The mistake that is being shown moved this piece to $square.
spoken_misstep = the mistake went to { $square }
# Said when the game is over.
spoken_decisive = decided the game
# The player has drawn a ring here.
spoken_ringed = ringed
# The piece or the square that a hint or a reason speaks of.
spoken_lit = lit up
# The last turn moved this piece from $square.
spoken_came_from = came from { $square }
# The last turn slew a piece on this square.
spoken_fallen = { spoken_piece } was slain here
# The same in King's Cross.
spoken_eaten = a pawn was eaten here
# In the last turn this archer shot at $square.
spoken_shot_at = shot at { $square }
# In the last turn this piece helped to slay the one on $square.
spoken_struck_at = slew on { $square }
# This piece would slay the one on $square.
spoken_would_strike = would slay on { $square }
# Follows a percentage, in analysis of King's Cross.
spoken_risk = the risk of being eaten
# In analysis of King's Cross.
spoken_landing = the King may land here
