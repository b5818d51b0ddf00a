### How a game is won, and what the land does.
###
### $actor says whose deed a sentence tells of: `you`, the `enemy`, or a side that is `named` because nobody is "you".

## Land

# A kind of land.
land_forest = Forest
# A kind of land.
land_hill = Hill
# A kind of land.
land_river = River
# A kind of land.
land_lake = Lake
# Rocks, on which no piece can stand.
land_crags = Crags
# The blocked squares of King's Valley.
land_pillars = Pillars
# Shown above the board while the pointer is on a forest.
land_forest_effect = This is a forest. Archers cannot shoot into it or out of it.
# Shown above the board while the pointer is on a hill.
land_hill_effect = This is a hill. An enemy cannot step onto a piece here, unless it comes from another hill.
# Shown above the board while the pointer is on a river.
land_river_effect = This is a river. A piece that stands in it cannot slay.
# Shown above the board while the pointer is on a lake.
land_lake_effect = This is a lake. Pieces cannot enter it, but arrows fly over it.
# Shown above the board while the pointer is on crags.
land_crags_effect = These are crags. Pieces cannot climb them, but arrows fly over them.
# Something built on a battlefield. A beacon is a signal fire, and a sheepfold is a pen for sheep.
landmark_name = { $landmark ->
    [wall] Wall
    [mill] Mill
    [beacon] Beacon
    [tower] Tower
    [tent] Tent
    [bridge] Bridge
    [sheepfold] Sheepfold
   *[throne] Throne
}
# Shown above the board while the pointer is on a landmark.
landmark_here = { $landmark ->
    [wall] A wall stands here.
    [mill] A mill stands here.
    [beacon] A beacon stands here.
    [tower] A tower stands here.
    [tent] A tent stands here.
    [bridge] A bridge stands here.
    [sheepfold] A sheepfold stands here.
   *[throne] A throne stands here.
}
# Follows that, where the landmark stands on crags.
landmark_blocked_effect = Pieces cannot enter this square, but arrows fly over it.
# Follows that, where the square has nothing else.
landmark_open_effect = It changes no rule, and pieces can enter this square.
# Shown while the pointer is on a flag. It is the flag of $side, or of both sides if $owners is 2.
square_flag = { $owners ->
    [one] { side } wins if one of its pieces stands on this flag and survives { other_side }'s next turn.
   *[other] A side wins if one of its pieces stands on this flag and survives the other side's next turn.
}
# Shown while the pointer is on a gate. It is the gate of $side, or of both sides if $owners is 2.
square_gate = { $owners ->
    [one] { side } wins if its leader reaches this gate.
   *[other] Either side wins if its leader reaches this gate.
}

## Ways to win, beside the board

# How King's Valley is won, for two people at one computer and in analysis.
win_kings_valley = A player wins by making their King stop on the gold square. That square is the valley.
# The same for one player.
win_kings_valley_you = You win by making your King stop on the gold square. That square is the valley.
# The other way in which King's Valley ends.
win_kings_valley_stuck = A player loses if their King is blocked on every side.
# How King's Cross is won. "You" is both players, who are a team.
win_kings_cross = You win by putting your rooks and knights on all four sides of the white King. You lose if the King eats every pawn.
# How Valleys is won on a battlefield with no aims.
win_valleys = { $has_you ->
    [yes] You win by slaying every enemy piece.
   *[no] A side wins by slaying every enemy piece.
}
# A tooltip on the aims.
win_always_by_army = Slaying every enemy piece always wins too.
# The side $side, which $opponent plays, has no aim.
win_by_army = { $actor ->
    [you] You win by slaying every enemy piece.
    [enemy] { opponent_start } wins by slaying all your pieces.
   *[named] { side } wins by slaying all of { other_side }'s pieces.
}
# An aim of the side $side, which $opponent plays.
win_by_leader = { $actor ->
    [you] You win by slaying the enemy leader.
    [enemy] { opponent_start } wins by slaying your leader.
   *[named] { side } wins by slaying { other_side }'s leader.
}
# An aim of the side $side, which $opponent plays.
win_by_flag = { $actor ->
    [you] You win by reaching the flag at { $square } and surviving one turn there.
    [enemy] { opponent_start } wins by reaching the flag at { $square } and surviving one turn there.
   *[named] { side } wins by reaching the flag at { $square } and surviving one turn there.
}
# The same, with several flags. They are drawn in the side's colour.
win_by_many_flags = { $actor ->
    [you] You win by reaching any { flag_colour } flag and surviving one turn there.
    [enemy] { opponent_start } wins by reaching any { flag_colour } flag and surviving one turn there.
   *[named] { side } wins by reaching any { flag_colour } flag and surviving one turn there.
}
# The colour of the flags of $side, in the message above.
flag_colour = { $side ->
    [white] white
   *[black] black
}
# An aim of the side $side, which $opponent plays. Each side's flags stand at the other side's end of the board.
win_by_far_flags = { $actor ->
    [you] You win by reaching a flag at the enemy's end and surviving one turn there.
    [enemy] { opponent_start } wins by reaching a flag at your end and surviving one turn there.
   *[named] { side } wins by reaching a flag at { other_side }'s end and surviving one turn there.
}
# An aim of the side $side, which $opponent plays. It has $count gates, of which the first is on $square.
win_by_gate = { $actor ->
    [you] { $count ->
        [one] You win by getting your leader to the gate at { $square }.
       *[other] You win by getting your leader to one of your gates.
    }
    [enemy] { $count ->
        [one] { opponent_start } wins if the enemy leader reaches the gate at { $square }.
       *[other] { opponent_start } wins if the enemy leader reaches a gate.
    }
   *[named] { $count ->
        [one] { side } wins by getting its leader to the gate at { $square }.
       *[other] { side } wins by getting its leader to one of its gates.
    }
}
# The aim of the defender $side, which $opponent plays. The attacker has $count moves left.
win_by_lasting = { $actor ->
    [you] { $count ->
        [one] You win by surviving 1 more move.
       *[other] You win by surviving { $count } more moves.
    }
    [enemy] { $count ->
        [one] You have 1 move left to win. After that, { opponent } wins.
       *[other] You have { $count } moves left to win. After that, { opponent } wins.
    }
   *[named] { $count ->
        [one] { other_side } has 1 move left to win. After that, { side } wins.
       *[other] { other_side } has { $count } moves left to win. After that, { side } wins.
    }
}
# The same, when the attacker has made its last move and the defender has one turn to make.
win_by_lasting_now = { $actor ->
    [you] You win by making one more move.
    [enemy] You have no moves left, so { opponent } is about to win.
   *[named] { other_side } has no moves left, so { side } is about to win.
}
# Beside the board, when no piece has been slain for a long time.
draw_soon = The game is a draw in { moves } unless a piece is slain.

## Warnings that the side $side is about to win

# In King's Valley.
threat_valley = { $actor ->
    [enemy] The enemy King can reach the valley next turn.
   *[named] { side }'s King can reach the valley next turn.
}
# In King's Valley. A King that cannot move loses.
threat_boxed_in = { $actor ->
    [enemy] The enemy could block your King on every side next turn. A King that cannot move loses the game.
   *[named] { side } could block { other_side }'s King on every side next turn. A King that cannot move loses the game.
}
# An enemy has stepped onto its flag.
threat_flag = { $actor ->
    [enemy] An enemy piece stands on the flag. You lose unless you slay it now.
   *[named] { side }'s piece stands on the flag. { other_side } loses unless it slays that piece now.
}
# A leader is one step from a gate.
threat_gate = { $actor ->
    [enemy] The enemy leader can reach a gate next turn.
   *[named] { side }'s leader can reach a gate next turn.
}
# The aim is to slay the leader.
threat_leader = { $actor ->
    [enemy] Your leader can be slain next turn, and then you lose.
   *[named] { other_side }'s leader can be slain next turn, and then { other_side } loses.
}
# The deadline has come.
threat_deadline = { $actor ->
    [enemy] This is your last move. You must win with it.
   *[named] This is { other_side }'s last move. { other_side } must win with it.
}
# What is left of an army can be slain in one turn.
threat_army = { $actor ->
    [enemy] You could have no pieces left after the next turn.
   *[named] { other_side } could have no pieces left after the next turn.
}
