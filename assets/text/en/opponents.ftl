### How the computer plays Valleys: each opponent's style, and the orders that a battlefield can give it.

# In set-up, after a sentence that names the opponent, which is an animal.
style_presses = It marches at you with its whole army.
# In set-up, after a sentence that names the opponent.
style_holds_ground = It keeps its army together and lets you come.
# In set-up, after a sentence that names the opponent.
style_raids = It sends one piece ahead to hunt your archers.
# In set-up, after a sentence that names the opponent.
style_trades = It gladly gives one of its pieces for one of yours.
# In set-up, after a sentence that names the opponent.
style_best = It plays the best move that it can find.

## Beside the board. $opponent is the computer's player.

# The orders Attack.
orders_attack = { opponent_start } has orders to attack.
# The orders Hold back.
orders_hold_back = { opponent_start } has orders to wait until an enemy comes near.
# The orders Hunt the leader.
orders_hunt_leader = { opponent_start } has orders to hunt the other side's leader.
# The orders Defend. A flag is a square to hold, and a gate is a square to escape to.
orders_defend = { $is_flag ->
    [yes] { opponent_start } has orders to guard the flag.
   *[no] { opponent_start } has orders to guard the gates.
}
# $squares is a list, such as "c4 and d4".
orders_guard = { opponent_start } has orders to guard { $squares }.

## In the designer

# A heading.
designer_orders = Orders for the computer
# Under that heading.
designer_orders_about = The computer follows these orders when it plays that side. They change no rule.
# The name of the list that gives the side $side its orders.
designer_orders_for = Orders for { side }
# A choice in that list.
designer_orders_none = No orders
# A choice in that list.
designer_orders_attack = Attack
# A choice in that list.
designer_orders_hold_back = Wait until an enemy comes near
# A choice in that list.
designer_orders_hunt_leader = Hunt the enemy leader
# A choice in that list.
designer_orders_defend = Guard the enemy's flags and gates
# A choice in that list. $squares is a list, such as "c4 and d4".
designer_orders_guard = Guard { $squares }
