### Turns and positions, told in words.
###
### $actor says whose deed a sentence tells of: `you`, the `enemy`, or a side that is `named` because nobody is "you".
### $side made the turn, and $opponent plays that side. The victim is a $piece on $square, and the slayers stand on $by.

## The buttons that finish a turn

# Ends the turn with nothing slain, or with no pawn moved.
ending_end_turn = End turn
# Slays one enemy.
ending_slay = Slay the { piece } on { $square }
# Slays $count enemies together. There are two or more.
ending_slay_all = { $count ->
    [2] Slay both
   *[other] Slay all { $count }
}
# Shoots at a leader who has the boon Miracle, and so survives one arrow.
ending_spend_miracle = Shoot at the leader
# Slays the chosen enemy, and gives up this turn's move.
ending_slay_without_moving = Slay without moving
# The only button of a player who cannot move.
ending_pass = Pass

## A player's turn

# The player could do nothing.
told_pass = { $actor ->
    [you] You could not move, and passed.
   *[named] { opponent_start } could not move, and passed.
}
# One piece went from $from to $to.
told_move = { $actor ->
    [you] You moved the { piece } from { $from } to { $to }.
   *[named] { opponent_start } moved the { piece } from { $from } to { $to }.
}
# The same in King's Cross, for a piece that went over the edge of the board. A rook does so only if its direct way is blocked.
told_move_over_edge = { $actor ->
    [you] You moved the { piece } from { $from } to { $to }, across the edge of the board.
   *[named] { opponent_start } moved the { piece } from { $from } to { $to }, across the edge of the board.
}
# The same beside a board, which shows the way that the piece took.
told_move_to = { $actor ->
    [you] You moved the { piece } to { $to }.
   *[named] { opponent_start } moved the { piece } to { $to }.
}
# A pair went to $to and $also_to.
told_pair = { $actor ->
    [you] You moved two { pieces } together, to { $to } and { $also_to }.
   *[named] { opponent_start } moved two { pieces } together, to { $to } and { $also_to }.
}
# A piece of the kind $other came from $by and took the victim's square.
told_step = { $actor ->
    [you] Your { other_piece } from { $by } stepped onto the enemy { piece } on { $square } and slew it.
    [enemy] The enemy { other_piece } from { $by } stepped onto your { piece } on { $square } and slew it.
   *[named] { side }'s { other_piece } from { $by } stepped onto { other_side }'s { piece } on { $square } and slew it.
}
# Two swordsmen stood on opposite sides of the victim.
told_flank = { $actor ->
    [you] The enemy { piece } on { $square } was slain between your swordsmen on { $by }.
    [enemy] Your { piece } on { $square } was slain between the enemy swordsmen on { $by }.
   *[named] { other_side }'s { piece } on { $square } was slain between { side }'s swordsmen on { $by }.
}
# Three swordsmen stood along one side of the victim.
told_line = { $actor ->
    [you] Your line of three swordsmen on { $by } slew the enemy { piece } on { $square }.
    [enemy] A line of three enemy swordsmen on { $by } slew your { piece } on { $square }.
   *[named] { side }'s line of three swordsmen on { $by } slew { other_side }'s { piece } on { $square }.
}
# An archer slew the victim.
told_arrow = { $actor ->
    [you] Your archer on { $by } shot the enemy { piece } on { $square }.
    [enemy] The enemy archer on { $by } shot your { piece } on { $square }.
   *[named] { side }'s archer on { $by } shot { other_side }'s { piece } on { $square }.
}
# Stands under a shot that came after a move of $count other pieces, which is one piece or a pair.
told_move_too = { $actor ->
    [you] { $count ->
        [one] You also moved a piece to { $squares }.
       *[other] You also moved two pieces to { $squares }.
    }
   *[named] { $count ->
        [one] { opponent_start } also moved a piece to { $squares }.
       *[other] { opponent_start } also moved two pieces to { $squares }.
    }
}
# A leader with the boon Reaping also slays the piece behind its victim.
told_reaping = { $actor ->
    [you] Your leader's boon, Reaping, also slew the { piece } on { $square }.
    [enemy] The enemy leader's boon, Reaping, also slew your { piece } on { $square }.
   *[named] The boon of { side }'s leader, Reaping, also slew the { piece } on { $square }.
}
# An arrow failed, because the leader had the boon Miracle.
told_miracle = { $actor ->
    [you] Your archer on { $by } shot at the enemy leader. The boon Miracle saved the leader, but only this once.
    [enemy] The enemy archer on { $by } shot at your leader. The boon Miracle saved your leader, but only this once.
   *[named] { side }'s archer on { $by } shot at { other_side }'s leader. The boon Miracle saved the leader, but only this once.
}
# Swordsmen surrounded a leader of $side who has the boon Unmatched.
told_unmatched = { $actor ->
    [you] Your leader has the boon Unmatched, so a flank or a line cannot slay it.
    [enemy] The enemy leader has the boon Unmatched, so a flank or a line cannot slay it.
   *[named] { side }'s leader has the boon Unmatched, so a flank or a line cannot slay it.
}
# A leader with the boon Captain moved in a pair, or helped swordsmen to slay.
told_captain = { $actor ->
    [you] Your leader has the boon Captain, so it counted as a swordsman.
    [enemy] The enemy leader has the boon Captain, so it counted as a swordsman.
   *[named] { side }'s leader has the boon Captain, so it counted as a swordsman.
}

## The King's turn in King's Cross

# A way to go, from the key $direction. North is toward the top of the board.
direction = { $direction ->
    [north] north
    [north-east] north-east
    [east] east
    [south-east] south-east
    [south] south
    [south-west] south-west
    [west] west
   *[north-west] north-west
}
# A roll of the two dice, in a list or on a button. It must not look like the name of a square.
roll_label = { direction } { $distance }
# The dice gave a $direction and a $distance. The next sentence says how far the King really went.
told_roll = { $distance ->
    [one] The dice told the King to go 1 square { direction }.
   *[other] The dice told the King to go { $distance } squares { direction }.
}
# Comes before the latest turn, and tells of an earlier roll.
told_meal = The King ate the pawn on { $square }.
# Follows the roll.
told_king_walked = It walked to { $square }.
# Follows the roll.
told_king_ate = It ate the pawn on { $square } and stopped there.
# Follows the roll. A rook or a knight stands on $wall.
told_king_stopped = It stopped on { $square }, because the piece on { $wall } was in its way.
# Follows the roll. A rook or a knight stands on $wall.
told_king_stayed = It could not move, because the piece on { $wall } was in its way.

## Parts of a turn's name in the list of moves, for screen readers

# The King of King's Cross ate.
gist_ate = Pawn eaten
# A $piece died.
gist_slew = { piece_label } slain
# An arrow failed.
gist_miracle = Saved by Miracle

## A whole position, read aloud

# Opens the reading of a position. $opponent is a side, or a seat of the team.
read_to_move = It is { opponent }'s turn.
# Opens the reading of a position of King's Cross.
read_king_to_roll = The King rolls next.
# Where the $count pieces of one side and kind stand.
read_pieces = { $count ->
    [one] { side }'s { piece } is on { $squares }.
   *[other] { side }'s { pieces } are on { $squares }.
}
# The same in King's Cross, where the pieces have no side.
read_shared_pieces = { $count ->
    [one] The { piece } is on { $squares }.
   *[other] The { pieces } are on { $squares }.
}
# Where a kind of land lies. $land is its name.
read_land = { $land }: { $squares }.
# In King's Valley.
read_valley = The valley is { $square }.
# A side has two flags or more.
read_flags = { side }'s flags are on { $squares }.
# A side has two gates or more.
read_gates = { side }'s gates are on { $squares }.
# $boons lists the names of $count boons.
read_boons = { $count ->
    [one] { side } has the boon { $boons }.
   *[other] { side } has the boons { $boons }.
}
# Spoken when $count pieces have been picked.
choice_steps = { $count ->
    [one] It can go to { $squares }.
   *[other] The pair can go to { $squares }.
}
# Spoken when a piece has been picked.
choice_partners = It can pair with { $squares }.
# Spoken when a piece has been picked.
choice_victims = You can slay the enemy on { $squares }.
