### Why a turn is good or bad. These show in a review, in hints, in the coach's warnings and after a try at a puzzle.
###
### Each is one sentence of at most 30 words. The pieces that it speaks of light up on the board, so it names no square for them.
### $you is "yes" if the player whom the message is about is the reader. Otherwise $opponent names that player.
### $is_missed is "yes" if the sentence is about a better move that was not played. Otherwise it is about the move itself.

## What a move lets the other side do. These are about the player who can now win.

# How a game is won, at the end of another message. $way is the kind of win.
reason_way = { $way ->
    [boxed] by blocking the other King on every side
    [leader] by slaying the leader
    [flag] by holding the flag
    [gate] by reaching the gate
    [deadline] by surviving until the deadline
   *[army] by slaying the whole army
}
# The game is over as soon as the turn is made.
reason_loses_at_once = This move loses the game at once.
# The winner needs $moves moves at most. $way is the kind of win.
reason_allows_win_by = { $you ->
    [yes] You can now win in { moves }, { reason_way }.
   *[no] { opponent_start } can now win in { moves }, { reason_way }.
}
# The same, when it is not known how the game ends.
reason_allows_win_in = { $you ->
    [yes] This move gives you a sure way to win in { moves }.
   *[no] This move gives { opponent } a sure way to win in { moves }.
}
# The same, when it is not known how long the win takes.
reason_allows_win = { $you ->
    [yes] This move gives you a sure way to win, though it takes many moves.
   *[no] This move gives { opponent } a sure way to win, though it takes many moves.
}
# The computer sees a win, but has not proven it.
reason_allows_win_in_sight = { $you ->
    [yes] You now have an attack that seems impossible to stop.
   *[no] { opponent_start } now has an attack that seems impossible to stop.
}
# A backstop is whatever stands behind the valley and stops a sliding King there. It is on $square.
reason_allows_valley_now = { $you ->
    [yes] Your King can still slide into the valley, where the backstop on { $square } stops it.
   *[no] { opponent_start }'s King can still slide into the valley, where the backstop on { $square } stops it.
}
# The piece that moved is now on $square, behind the valley.
reason_gives_backstop = { $you ->
    [yes] This move puts a backstop on { $square }, so your King can now stop in the valley.
   *[no] This move puts a backstop on { $square }, so { opponent }'s King can now stop in the valley.
}
# The piece that moved stood between the King and the valley.
reason_opens_road = { $you ->
    [yes] This move clears the way for your King to slide into the valley, where the backstop on { $square } stops it.
   *[no] This move clears the way for { opponent }'s King to slide into the valley, where the backstop on { $square } stops it.
}

## Pieces that are lost. These are about the player who made the mistake.

# An archer can shoot the $piece in the very next turn.
reason_can_be_shot = { $you ->
    [yes] Your { piece } can now be shot, and you get nothing for it.
   *[no] { opponent_start }'s { piece } can now be shot, and { opponent } gets nothing for it.
}
# Swordsmen can slay the $piece from two sides in the very next turn.
reason_can_be_flanked = { $you ->
    [yes] Your { piece } can now be flanked and slain, and you get nothing for it.
   *[no] { opponent_start }'s { piece } can now be flanked and slain, and { opponent } gets nothing for it.
}
# Three swordsmen can slay the $piece in the very next turn.
reason_can_be_lined = { $you ->
    [yes] Your { piece } can now be slain by a line of three swordsmen, and you get nothing for it.
   *[no] { opponent_start }'s { piece } can now be slain by a line of three swordsmen, and { opponent } gets nothing for it.
}
# The $piece can be slain in the very next turn. Its side may win a piece back later.
reason_needless_loss = { $you ->
    [yes] Your { piece } can now be slain at once, and a better move would lose no piece.
   *[no] { opponent_start }'s { piece } can now be slain at once, and a better move would lose no piece.
}
# The $piece can be slain in some other way in the very next turn.
reason_can_be_slain = { $you ->
    [yes] Your { piece } can now be slain, and you get nothing for it.
   *[no] { opponent_start }'s { piece } can now be slain, and { opponent } gets nothing for it.
}
# A guard is a piece that could slay whoever steps onto the $piece.
reason_guard_leaves = { $you ->
    [yes] This move takes away the guard of your { piece }, which can now be slain for nothing.
   *[no] This move takes away the guard of { opponent }'s { piece }, which can now be slain for nothing.
}
# The enemy makes the guard move, and then slays the $piece.
reason_guard_drawn_away = { $you ->
    [yes] The guard of your { piece } can now be drawn away, and then the { piece } can be slain.
   *[no] The guard of { opponent }'s { piece } can now be drawn away, and then the { piece } can be slain.
}
# The enemy puts two pieces in danger with one move.
reason_forked = { $you ->
    [yes] Two of your pieces can now be attacked at once, and one of them will probably be slain.
   *[no] Two of { opponent }'s pieces can now be attacked at once, and one of them will probably be slain.
}
# The $piece can be attacked, and is in danger wherever it steps.
reason_cornered = { $you ->
    [yes] Your { piece } can now be attacked, and it has no safe square to run to.
   *[no] { opponent_start }'s { piece } can now be attacked, and it has no safe square to run to.
}
# The $piece dies some moves later.
reason_hunted = { $you ->
    [yes] Your { piece } will probably be slain in the next few moves, and you get nothing for it.
   *[no] { opponent_start }'s { piece } will probably be slain in the next few moves, and { opponent } gets nothing for it.
}
# Archers are worth more than other pieces. $piece is a swordsman or a leader.
reason_loses_archer_for = { $you ->
    [yes] You will probably lose an archer for a { piece }, and an archer is worth more in a fight.
   *[no] { opponent_start } will probably lose an archer for a { piece }, and an archer is worth more in a fight.
}
# $lost is 2 or more.
reason_loses_for_none = { $you ->
    [yes] This move leads to a fight in which you will probably lose { $lost } pieces and slay none.
   *[no] This move leads to a fight in which { opponent } will probably lose { $lost } pieces and slay none.
}
# $lost is 2 or more, and $slain is smaller.
reason_loses_for_fewer = { $you ->
    [yes] This move leads to a fight in which you will probably lose { $lost } pieces and slay only { $slain }.
   *[no] This move leads to a fight in which { opponent } will probably lose { $lost } pieces and slay only { $slain }.
}
# The two sides lose about as many pieces.
reason_loses_archers = { $you ->
    [yes] This move leads to a fight in which you will probably lose more archers than the enemy does.
   *[no] This move leads to a fight in which { opponent } will probably lose more archers than the enemy does.
}
# The enemy has the custom Raising the dead.
reason_loses_to_raising = { $you ->
    [yes] This move leads to a fight in which your slain pieces will probably rise again as enemy swordsmen.
   *[no] This move leads to a fight in which { opponent }'s slain pieces will probably rise again as enemy swordsmen.
}
# The $piece is not lost, but has to spend a move.
reason_chased = { $you ->
    [yes] Your { piece } can now be attacked and chased away.
   *[no] { opponent_start }'s { piece } can now be attacked and chased away.
}
# The $piece steps off a hill.
reason_leaves_hill = { $you ->
    [yes] This move takes your { piece } off the hill, where it was harder to slay.
   *[no] This move takes { opponent }'s { piece } off the hill, where it was harder to slay.
}
# The $piece steps out of a forest.
reason_leaves_forest = { $you ->
    [yes] This move takes your { piece } out of the forest, where it was safe from arrows.
   *[no] This move takes { opponent }'s { piece } out of the forest, where it was safe from arrows.
}
# No piece of the same side is next to the $piece.
reason_left_alone = { $you ->
    [yes] This move leaves your { piece } alone, with no friend beside it to guard it.
   *[no] This move leaves { opponent }'s { piece } alone, with no friend beside it to guard it.
}
# King's Cross. The pawn lights up.
reason_risks_pawn = This move leaves a pawn where the King has a good chance to eat it.

## What a good move does: wins

# The game ends with this move. $way is the kind of win.
idea_wins_now = { $is_missed ->
    [yes] A better move would win at once, { reason_way }.
   *[no] This move wins at once, { reason_way }.
}
# The win takes $moves moves at most. $way is the kind of win.
idea_wins_by = { $is_missed ->
    [yes] A better move would win in { moves }, { reason_way }.
   *[no] This move leads to a win in { moves }, { reason_way }.
}
# The same, when it is not known how the game ends.
idea_wins_in = { $is_missed ->
    [yes] A better move gives a sure win in { moves }.
   *[no] This move leads to a sure win in { moves }.
}
# The same, when it is not known how long the win takes.
idea_wins = { $is_missed ->
    [yes] A better move would keep a sure win, though that win takes many moves.
   *[no] This move leads to a sure win, though that win takes many moves.
}
# The computer sees a win, but has not proven it.
idea_win_in_sight = { $is_missed ->
    [yes] A better move would lead to a win that seems impossible to stop.
   *[no] This move leads to a win that seems impossible to stop.
}
# The backstop is on $square, behind the valley.
idea_valley_now = { $is_missed ->
    [yes] A better move would slide the King into the valley, with a backstop on { $square } to stop it there.
   *[no] This move slides the King into the valley, where the backstop on { $square } stops it.
}
# Every move loses against best play, and this one lasts longest.
idea_holds_out = This move is the best defence.
# The other side was about to win.
idea_parries = { $is_missed ->
    [yes] A better move would stop the other side from winning next turn.
   *[no] This move stops the other side from winning next turn.
}

## Hints in King's Valley

# The backstop is on $square, behind the valley.
idea_threatens = This move threatens to win, because a backstop on { $square } would stop your King in the valley.
# The King ends next to the valley.
idea_king_beside_valley = This move brings your King next to the valley.
# Nothing stands between the King and the valley.
idea_lines_up = This move gives your King a clear line to the valley.
# Something now stands between the other King and the valley.
idea_blocks_road = This move blocks the other King's line to the valley.
# A soldier or a pillar ends on $square.
idea_readies_backstop = This move puts a backstop on { $square }, where it can stop a King in the valley later.
# The other King can slide in fewer directions.
idea_hems_in = This move leaves the other King fewer ways to slide.
# The King can slide in more directions.
idea_frees_king = This move gives your King more ways to slide.
# The move only waits.
idea_stays_safe = This move waits, and gives the other side no way to win next turn.

## What a good move does in Valleys. $piece is the kind that is slain, attacked, saved or moved.

# An arrow slays, and the enemy cannot slay in return.
idea_shoots_free = { $is_missed ->
    [yes] A better move would shoot the enemy { piece } and lose nothing.
   *[no] This move shoots the enemy { piece } and loses nothing.
}
# Swordsmen slay from two sides.
idea_flanks_free = { $is_missed ->
    [yes] A better move would flank the enemy { piece }, slay it and lose nothing.
   *[no] This move flanks the enemy { piece }, slays it and loses nothing.
}
# Three swordsmen slay.
idea_lines_free = { $is_missed ->
    [yes] A better move would slay the enemy { piece } with a line of three swordsmen and lose nothing.
   *[no] This move slays the enemy { piece } with a line of three swordsmen and loses nothing.
}
# A piece is slain in some other way.
idea_slays_free = { $is_missed ->
    [yes] A better move would slay the enemy { piece } and lose nothing.
   *[no] This move slays the enemy { piece } and loses nothing.
}
# A guard is a piece that could slay whoever steps onto the $piece.
idea_draws_guard_away = { $is_missed ->
    [yes] A better move would draw away the guard of the enemy { piece }, so that the { piece } can be slain.
   *[no] This move draws away the guard of the enemy { piece }, so that the { piece } can be slain.
}
# Two enemies come into danger, and one dies.
idea_forks = { $is_missed ->
    [yes] There is a stronger move, which attacks two enemies at once and will probably slay one.
   *[no] This move attacks two pieces at once, and will probably slay one of them.
}
# The $piece is in danger wherever it steps.
idea_corners = { $is_missed ->
    [yes] A better move would attack the enemy { piece }, which has no safe square to run to.
   *[no] This move attacks the enemy { piece }, which has no safe square to run to.
}
# The $piece dies some moves later.
idea_hunts = { $is_missed ->
    [yes] After a better move, the enemy { piece } would probably be slain within a few moves.
   *[no] After this move, the enemy { piece } will probably be slain within a few moves.
}
# Archers are worth more than other pieces. $piece is a swordsman or a leader.
idea_wins_archer_for = { $is_missed ->
    [yes] A better move would probably win an archer for a { piece }, and an archer is worth more in a fight.
   *[no] This move will probably win an archer for a { piece }, and an archer is worth more in a fight.
}
# $slain is 2 or more.
idea_wins_for_none = { $is_missed ->
    [yes] A better move would probably slay { $slain } pieces and lose none.
   *[no] This move will probably slay { $slain } pieces and lose none.
}
# $slain is 2 or more, and $lost is smaller.
idea_wins_for_fewer = { $is_missed ->
    [yes] A better move would probably slay { $slain } pieces and lose only { $lost }.
   *[no] This move will probably slay { $slain } pieces and lose only { $lost }.
}
# The two sides lose about as many pieces.
idea_wins_archers = { $is_missed ->
    [yes] A better move would start a fight in which the enemy will probably lose more archers.
   *[no] This move starts a fight in which the enemy will probably lose more archers.
}
# The player has the custom Raising the dead.
idea_raises_dead = { $is_missed ->
    [yes] A better move would start a fight in which slain enemies will probably rise again as new swordsmen.
   *[no] This move starts a fight in which slain enemies will probably rise again as new swordsmen.
}
# The $piece could have been slain next turn.
idea_saves = { $is_missed ->
    [yes] A better move would save the { piece } that is in danger.
   *[no] This move saves the { piece } that is in danger.
}
# The enemy may slay in return.
idea_slays = { $is_missed ->
    [yes] A better move would slay the enemy { piece } straight away.
   *[no] This move slays the enemy { piece } straight away.
}
# Two enemies could be slain next turn.
idea_attacks_two = { $is_missed ->
    [yes] A better move would attack two pieces at once.
   *[no] This move attacks two pieces at once.
}
# The $piece could be slain next turn.
idea_attacks = { $is_missed ->
    [yes] A better move would attack the enemy { piece }.
   *[no] This move attacks the enemy { piece }.
}
# The flag is the player's own aim.
idea_nears_flag = { $is_missed ->
    [yes] A better move would bring a piece nearer to a flag that it can hold.
   *[no] This move brings a piece nearer to a flag that it can hold.
}
# The gate is the player's own aim.
idea_nears_gate = { $is_missed ->
    [yes] A better move would bring the leader nearer to the gate.
   *[no] This move brings the leader nearer to the gate.
}
# The flag is the enemy's aim.
idea_guards_flag = { $is_missed ->
    [yes] A better move would guard the flag that the enemy wants to hold.
   *[no] This move guards the flag that the enemy wants to hold.
}
# The gate is the enemy's aim.
idea_guards_gate = { $is_missed ->
    [yes] A better move would guard the gate that the enemy leader wants to reach.
   *[no] This move guards the gate that the enemy leader wants to reach.
}
# The $piece steps onto a hill.
idea_takes_hill = { $is_missed ->
    [yes] A better move would put the { piece } on a hill, where it is harder to slay.
   *[no] This move puts the { piece } on a hill, where it is harder to slay.
}
# The $piece steps into a forest.
idea_takes_forest = { $is_missed ->
    [yes] A better move would put the { piece } in the forest, where it is safe from arrows.
   *[no] This move puts the { piece } in the forest, where it is safe from arrows.
}
# The $piece had no friend next to it.
idea_joins = { $is_missed ->
    [yes] A better move would bring the lone { piece } next to a friend that can guard it.
   *[no] This move brings the lone { piece } next to a friend that can guard it.
}
# The $piece comes nearer to the nearest enemy.
idea_advances = { $is_missed ->
    [yes] A better move would bring the { piece } nearer to the fight.
   *[no] This move brings the { piece } nearer to the fight.
}
# The $piece goes further from the nearest enemy.
idea_retreats = { $is_missed ->
    [yes] A better move would pull the { piece } back, away from the enemy.
   *[no] This move pulls the { piece } back, away from the enemy.
}
# The $piece moves, and stays as far from the nearest enemy.
idea_keeps_distance = { $is_missed ->
    [yes] A better move would move the { piece } aside, and let the enemy be the one to come closer.
   *[no] This move moves the { piece } aside, and lets the enemy be the one to come closer.
}
# No piece moves, though an archer may shoot.
idea_stands_still = { $is_missed ->
    [yes] A better move would keep every piece where it stands.
   *[no] This move keeps every piece where it stands.
}

## What a good move does in King's Cross

# One move or two close the trap before the King rolls again.
idea_traps = { $is_missed ->
    [yes] A better move would trap the King in this round.
   *[no] This move traps the King in this round.
}
# The chance to trap the King next round is higher.
idea_tightens_trap = { $is_missed ->
    [yes] After a better move, more of the King's rolls would let you trap it next round.
   *[no] After this move, more of the King's rolls let you trap it next round.
}
# The King could end its next turn on fewer squares.
idea_confines_king = { $is_missed ->
    [yes] A better move would stand in the King's way, and leave it fewer squares to walk to.
   *[no] This move stands in the King's way, and leaves it fewer squares to walk to.
}
# The trap is expected in fewer rounds.
idea_speeds_trap = { $is_missed ->
    [yes] A better move would put the rooks and knights where they need fewer rounds to surround the King.
   *[no] This move puts the rooks and knights where they need fewer rounds to surround the King.
}
