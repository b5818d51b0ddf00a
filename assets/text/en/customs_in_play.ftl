### The customs of Valleys, as they are shown and told during a game. A custom is a special rule for a whole army.
###
### $name is a custom's name, and $custom is its key. $actor says whose it is: `you`, the `enemy`, or a side that is `named`.

## Whose custom it is

# On a player's card.
card_custom = Custom: { $name }
# A sentence that says what the custom does may follow.
custom_whose = { $actor ->
    [you] Your army has the custom “{ $name }”.
    [enemy] The enemy army has the custom “{ $name }”.
   *[named] { side }'s army has the custom “{ $name }”.
}
# Said in place of what Raising the dead does.
custom_both_raise = Both armies have it, so nobody rises.

## Beside and above the board

# With nothing picked, for an army with the custom Against the odds.
prompt_pick_lone_fighter = Click one of your pieces to move it. Your swordsmen cannot move in pairs.
# While the pointer is on the player's own archer, whose army has the custom Longbows.
legend_own_longbow = This is your archer. Its arrows reach two squares, or three along a diagonal.
# After a move, when every enemy that can be slain needs the player's custom.
prompt_slay_by_custom = Your custom lets you slay an enemy in a red ring.
# The player's own choices have purple badges.
legend_custom = { $custom ->
    [longbows] A purple badge marks a square that your arrows reach only with { $name }.
    [march] A purple badge marks a square that you reach only with { $name }.
   *[other] A purple badge marks an enemy that you can slay only with { $name }.
}
# The picked swordsman can step onto an enemy, and its army has the custom Raising the dead.
legend_rising = Step onto an enemy, and a new swordsman rises at the purple badge.
# One enemy of the kind $other, which stands on $square now, could slay the player's $piece without stepping onto it.
danger_alone = The enemy { other_piece } on { $square } could slay your { piece }.
# What the enemy's custom does. It follows a sentence about an enemy or a danger. Keep it to one short line.
enemy_custom = { $custom ->
    [odds] { $name }: one enemy next to two of yours can slay one.
    [longbows] { $name }: enemy archers reach three squares diagonally.
    [lockstep] { $name }: a pair that steps straight can slay what is ahead.
    [raising] { $name }: stepping onto you adds an enemy swordsman.
    [stragglers] { $name }: one swordsman can slay a piece that stands alone.
   *[march] { $name }: enemy swordsmen can go two squares straight.
}
# The same, where both armies have Raising the dead.
enemy_custom_idle = { $name }: both armies have it, so nobody rises.
# The coach's warning. The player's $piece stands on $square.
coach_custom = { opponent_start } can then use the custom { $name } to slay your { piece } on { $square }.

## The story of a turn

# One piece of the kind $other, standing on $by, slew the $piece on $square without stepping onto it.
told_alone = { $actor ->
    [you] Your { other_piece } on { $by } slew the enemy { piece } on { $square }.
    [enemy] The enemy { other_piece } on { $by } slew your { piece } on { $square }.
   *[named] { side }'s { other_piece } on { $by } slew { other_side }'s { piece } on { $square }.
}
# Ends the story of a turn in which a custom acted. With Raising the dead, $count new swordsmen stand on $squares.
told_custom = { $custom ->
    [odds] { $actor ->
        [you] Your custom is { $name }, so standing next to two enemies was enough.
        [enemy] The enemy's custom is { $name }, so standing next to two of your pieces was enough.
       *[named] { side }'s custom is { $name }, so standing next to two enemies was enough.
    }
    [longbows] { $actor ->
        [you] Your custom is { $name }, so the archer reached further.
        [enemy] The enemy's custom is { $name }, so the archer reached further.
       *[named] { side }'s custom is { $name }, so the archer reached further.
    }
    [lockstep] { $actor ->
        [you] Your custom is { $name }, so the pair slew what was ahead of it.
        [enemy] The enemy's custom is { $name }, so the pair slew what was ahead of it.
       *[named] { side }'s custom is { $name }, so the pair slew what was ahead of it.
    }
    [stragglers] { $actor ->
        [you] Your custom is { $name }, so one swordsman could slay a piece that stood alone.
        [enemy] The enemy's custom is { $name }, so one swordsman could slay a piece that stood alone.
       *[named] { side }'s custom is { $name }, so one swordsman could slay a piece that stood alone.
    }
    [march] { $actor ->
        [you] Your custom is { $name }, so the swordsman went two squares.
        [enemy] The enemy's custom is { $name }, so the swordsman went two squares.
       *[named] { side }'s custom is { $name }, so the swordsman went two squares.
    }
   *[raising] { $count ->
        [one] { $actor ->
            [you] Your custom is { $name }, so a new swordsman rose on { $squares }.
            [enemy] The enemy's custom is { $name }, so a new swordsman rose on { $squares }.
           *[named] { side }'s custom is { $name }, so a new swordsman rose on { $squares }.
        }
       *[other] { $actor ->
            [you] Your custom is { $name }, so new swordsmen rose on { $squares }.
            [enemy] The enemy's custom is { $name }, so new swordsmen rose on { $squares }.
           *[named] { side }'s custom is { $name }, so new swordsmen rose on { $squares }.
        }
    }
}
# Part of a turn's name in the list of moves, for screen readers.
gist_raised = { piece_label } raised

## Parts of a square's name for screen readers, which commas join

# Only a custom allows a move or a shot to this square, or the slaying of the piece on it.
spoken_granted = { $custom ->
    [longbows] reached only with { $name }
    [march] reached only with { $name }
   *[other] only with { $name }
}
# The picked swordsman stands here, and can step onto an enemy.
spoken_rising = a new swordsman would rise here
# A custom acted through this piece in the last turn.
spoken_acted = { $custom ->
    [raising] has just risen
   *[other] used { $name }
}
