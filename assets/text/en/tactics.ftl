### The ideas that a battle of Valleys can teach.

## Their names, in a list for the maker of a pack

# The first choice in the list.
tactic_none = No idea is shown
# A choice in the list.
tactic_stepping_name = Stepping onto an enemy
# A choice in the list.
tactic_shooting_name = Shooting
# A choice in the list.
tactic_flanking_name = Flanks and lines
# A choice in the list.
tactic_pairs_name = Attacking with a pair
# A choice in the list.
tactic_hills_name = Standing on a hill
# A choice in the list.
tactic_forest_name = Hiding in a forest
# A choice in the list.
tactic_river_name = Slaying an enemy in a river
# A choice in the list.
tactic_miracle_name = The boon Miracle
# A choice in the list.
tactic_custom_name = The army's custom

## Before the first move of a battle

# The battle teaches how to slay. The player may never have seen the game.
tactic_stepping_opening = A piece moves one square in any direction. Step onto an enemy to slay it, before it steps onto you.
# The battle teaches how to shoot.
tactic_shooting_opening = An archer moves one square, and shoots up to two squares away. In one turn, you can move one piece and shoot with another.

## When the player can first use the idea. “Lit” pieces and squares have a bright ring round them.

# The idea “Stepping onto an enemy”.
tactic_stepping_shown = Your lit piece can step onto the lit enemy, and slay it.
# The idea “Shooting”.
tactic_shooting_shown = Your lit archer has aimed. It can now shoot the lit enemy.
# The idea “Flanks and lines”.
tactic_flanking_shown = Your lit swordsmen can surround the lit enemy, and slay it.
# The idea “Attacking with a pair”.
tactic_pairs_shown = Your lit pieces can move as a pair, and step onto an enemy.
# The idea “Standing on a hill”.
tactic_hills_shown = On the lit hill, the lit enemy cannot step onto you from below.
# The idea “Hiding in a forest”.
tactic_forest_shown = In the lit forest, the lit archer cannot shoot you.
# The idea “Slaying an enemy in a river”.
tactic_river_shown = The lit enemy cannot slay while it is in the river. You can slay it.
# The idea “The boon Miracle”.
tactic_miracle_shown = Your leader may walk past the lit archer, because the first arrow misses.
# The army's custom is Against the odds.
tactic_odds_shown = Your lit piece can stand next to two enemies, and slay one of them.
# The army's custom is Longbows.
tactic_longbows_shown = Your lit archer can shoot the lit enemy, three squares along a diagonal.
# The army's custom is Lockstep.
tactic_lockstep_shown = Step your lit pair straight at the lit enemy. You can then slay it.
# The army's custom is Raising the dead.
tactic_raising_shown = Step onto the lit enemy with your lit swordsman. A new swordsman rises behind it.
# The army's custom is Stragglers.
tactic_stragglers_shown = The lit enemy has no friend beside it. One swordsman beside it can slay it.
# The army's custom is Forced march.
tactic_march_shown = Your lit swordsman can go two squares, to the other lit square.
