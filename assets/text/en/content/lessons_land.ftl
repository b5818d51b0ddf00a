### The lessons on the land and the aims of Valleys. They are for someone who has never played chess.
### Words in quotation marks must match the button or the mark that they name.

## Forests stop arrows

# The lesson's title.
lesson_land_forest_title = Forests stop arrows
# What the lesson teaches. Each line is a paragraph.
lesson_land_forest_text =
    Some battlefields have special land: forests, hills and rivers. Any piece can walk onto them.
    Arrows cannot hit a piece in a forest. An archer in a forest cannot shoot.
# What the learner must do in task 1.
lesson_land_forest_ask_1 = The archer could shoot your swordsman in its next turn. Move the swordsman into the forest.
# The hint for that task.
lesson_land_forest_hint_1 = Move your swordsman to the trees on b4.
# Shown under “Wrong move” in that task.
lesson_land_forest_wrong_1 = Your swordsman is not in the forest. Move it to b4.
# What the learner must do in task 2.
lesson_land_forest_ask_2 = The archer cannot shoot you in the forest. Step onto it to slay it.
# The hint for that task.
lesson_land_forest_hint_2 = Click your swordsman, then click the archer on c5.
# Shown under “Wrong move” in that task.
lesson_land_forest_wrong_2 = The archer is still there. Step onto it with your swordsman.
# Shown when the lesson is done.
lesson_land_forest_success = A piece that has just left a forest is also safe from arrows, for one enemy turn.

## Hills stop swords

# The lesson's title.
lesson_land_hill_title = Hills stop swords
# What the lesson teaches. Each line is a paragraph.
lesson_land_hill_text = An enemy cannot step onto your piece on a hill, unless that enemy is on a hill too. The same rule holds for you.
# What the learner must do in task 1.
lesson_land_hill_ask_1 = Move your swordsman up onto the hill, next to the enemy swordsman.
# The hint for that task.
lesson_land_hill_hint_1 = The hill is on c4.
# Shown under “Wrong move” in that task.
lesson_land_hill_wrong_1 = Your swordsman is not on the hill. Move it straight up to c4.
# What the learner must do in task 2.
lesson_land_hill_ask_2 = The enemy could not step onto you from below. But you can step down onto it. Slay it.
# The hint for that task.
lesson_land_hill_hint_2 = Click your swordsman, then click the enemy on c5.
# Shown under “Wrong move” in that task.
lesson_land_hill_wrong_2 = The enemy swordsman is still there. Step onto it with your swordsman.
# Shown when the lesson is done.
lesson_land_hill_success = A piece on a hill can still be slain by a flank, a line or an arrow.

## Rivers

# The lesson's title.
lesson_land_river_title = Rivers
# What the lesson teaches. Each line is a paragraph.
lesson_land_river_text =
    A piece in a river cannot slay. It cannot step onto an enemy, shoot, or be part of a flank or a line.
    It can still move, and it can still be slain.
# What the learner must do in task 1.
lesson_land_river_ask_1 = The enemy swordsman is in the river, so it cannot slay you. Move your swordsman next to it.
# The hint for that task.
lesson_land_river_hint_1 = Move your swordsman one square up.
# Shown under “Wrong move” in that task.
lesson_land_river_wrong_1 = Your swordsman is not next to the enemy yet. Move it one square up.
# What the learner must do in task 2.
lesson_land_river_ask_2 = You are on dry land, so you can slay. Step onto the enemy.
# The hint for that task.
lesson_land_river_hint_2 = Click your swordsman, then click the enemy on c4.
# Shown under “Wrong move” in that task.
lesson_land_river_wrong_2 = The enemy swordsman is still there. Step onto it with your swordsman.
# Shown when the lesson is done.
lesson_land_river_success = Now your swordsman is in the river, and cannot slay until it gets out. The water on a4 is a lake, which no piece can enter.

## Aim: slay the leader

# The lesson's title.
lesson_land_leader_title = Aim: slay the leader
# What the lesson teaches. Each line is a paragraph.
lesson_land_leader_text =
    You always win if you slay the whole enemy army. Some battlefields give you an extra way to win, called an aim.
    Here your aim is to slay the enemy leader.
# What the learner must do in task 1.
lesson_land_leader_ask_1 = You have two pieces against five. Win now by slaying the enemy leader.
# The hint for that task.
lesson_land_leader_hint_1 = Step onto the leader on c5 with your swordsman.
# Shown under “Wrong move” in that task.
lesson_land_leader_wrong_1 = You could have won. Step onto the leader on c5 with your swordsman.
# Shown when the lesson is done.
lesson_land_leader_success = You have won! If you have several aims, any one of them is enough to win.

## Aim: hold a flag

# The lesson's title.
lesson_land_hold_title = Aim: hold a flag
# What the lesson teaches. Each line is a paragraph.
lesson_land_hold_text = To hold a flag, put any of your pieces on it. You win if that piece is still there after the enemy's next turn.
# What the learner must do in task 1.
lesson_land_hold_ask_1 = Move your swordsman onto the flag.
# The hint for that task.
lesson_land_hold_hint_1 = The flag is on c4. Move your swordsman straight up.
# Shown under “Wrong move” in that task.
lesson_land_hold_wrong_1 = None of your pieces is on the flag. Move your swordsman to c4.
# Shown when the lesson is done.
lesson_land_hold_success = You have won! The enemy had one turn to slay your swordsman, but it was too far away.

## Aim: reach a gate

# The lesson's title.
lesson_land_escape_title = Aim: reach a gate
# What the lesson teaches. Each line is a paragraph.
lesson_land_escape_text = You win as soon as your leader stands on one of your gates. Only the leader can win in this way.
# What the learner must do in task 1.
lesson_land_escape_ask_1 = Move your leader to a gate.
# The hint for that task.
lesson_land_escape_hint_1 = Your leader is on b5. The gate on a6 is one step away.
# Shown under “Wrong move” in that task.
lesson_land_escape_wrong_1 = You could have won. Move your leader to the gate on a6.
# Shown when the lesson is done.
lesson_land_escape_success = You have won! Reaching a gate wins at once, so the enemy does not get another turn.

## Aim: survive

# The lesson's title.
lesson_land_outlast_title = Aim: survive
# What the lesson teaches. Each line is a paragraph.
lesson_land_outlast_text =
    Some battlefields have a deadline: the attacker must win within a set number of moves. When those moves run out, the defender wins.
    Here you are the defender, and the enemy has one move left.
# What the learner must do in task 1.
lesson_land_outlast_ask_1 = Move your last swordsman to a square where no enemy can slay it.
# The hint for that task.
lesson_land_outlast_hint_1 = Stay in the bottom row, two squares from the enemies.
# Shown under “Wrong move” in that task.
lesson_land_outlast_wrong_1 = An enemy swordsman could step onto your last piece there. Stay in the bottom row.
# Shown when the lesson is done.
lesson_land_outlast_success = The enemy has run out of moves, so you have won! Now you are ready for any battlefield.
