### The lessons on the customs of Valleys. They are for someone who has never played chess.
### Words in quotation marks must match the button or the mark that they name.

## Against the odds

# The lesson's title, which is the custom's name.
lesson_customs_odds_title = Against the odds
# What the lesson teaches. Each line is a paragraph.
lesson_customs_odds_text =
    A custom is a special rule for a whole army. House Tinden's custom is Against the odds.
    A swordsman or leader next to two or more enemies may slay one of them. But these swordsmen never move in pairs.
# What the learner must do in task 1.
lesson_customs_odds_ask_1 = Move your swordsman next to both enemies. Then slay the enemy leader.
# The hint for that task.
lesson_customs_odds_hint_1 = Move your swordsman to c3. Then click the leader on b4.
# Shown under “Wrong move” in that task.
lesson_customs_odds_wrong_1 = The enemy leader still lives. Move to c3, next to both enemies, and then slay it.
# Shown when the lesson is done.
lesson_customs_odds_success = One piece was enough. Against this custom, do not let one enemy get next to two of your pieces.

## Longbows

# The lesson's title, which is the custom's name.
lesson_customs_longbows_title = Longbows
# What the lesson teaches. Each line is a paragraph.
lesson_customs_longbows_text =
    House Malaya's custom is Longbows.
    Its archers reach two squares, like any archer. Along a diagonal, they reach three.
# What the learner must do in task 1.
lesson_customs_longbows_ask_1 = Click your archer, and shoot the enemy that it can reach.
# The hint for that task.
lesson_customs_longbows_hint_1 = The swordsman on d4 is three squares away along a diagonal.
# Shown under “Wrong move” in that task.
lesson_customs_longbows_wrong_1 = The swordsman on d4 is still there. Click your archer, then click that swordsman.
# Shown when the lesson is done.
lesson_customs_longbows_success = The swordsman on a4 was safe. Along a row or a column, the reach is still two squares.

## Lockstep

# The lesson's title, which is the custom's name.
lesson_customs_lockstep_title = Lockstep
# What the lesson teaches. Each line is a paragraph.
lesson_customs_lockstep_text =
    House Toffin's custom is Lockstep.
    When a pair of swordsmen steps along a row or a column, it may slay the enemies right in front of it.
# What the learner must do in task 1.
lesson_customs_lockstep_ask_1 = Move both swordsmen one step up, as a pair. Then press “Slay both”.
# The hint for that task.
lesson_customs_lockstep_hint_1 = Click one swordsman, then the other, then the arrow that points up.
# Shown under “Wrong move” in that task.
lesson_customs_lockstep_wrong_1 = An enemy swordsman is still there. Step up with both of yours together, then slay both enemies.
# Shown when the lesson is done.
lesson_customs_lockstep_success = This works only in the turn in which the pair steps. A diagonal step does not count.

## Raising the dead

# The lesson's title, which is the custom's name.
lesson_customs_raising_title = Raising the dead
# What the lesson teaches. Each line is a paragraph.
lesson_customs_raising_text =
    House Reaper's custom is Raising the dead.
    When a swordsman steps onto an enemy, a new swordsman rises on the square that it left.
# What the learner must do in task 1.
lesson_customs_raising_ask_1 = Step onto the enemy swordsman, and watch the square that you leave.
# The hint for that task.
lesson_customs_raising_hint_1 = Click your swordsman, then click the enemy on c3.
# Shown under “Wrong move” in that task.
lesson_customs_raising_wrong_1 = The enemy swordsman is still there. Step onto it with your swordsman.
# Shown when the lesson is done.
lesson_customs_raising_success = Now you have two swordsmen. Nobody rises after an arrow, a flank or a line, or behind your leader.

## Stragglers

# The lesson's title, which is the custom's name.
lesson_customs_stragglers_title = Stragglers
# What the lesson teaches. Each line is a paragraph.
lesson_customs_stragglers_text =
    House Merrow's custom is Stragglers. A straggler is a piece with no friend beside it in its row or column.
    One swordsman is enough to slay a straggler. It must stand beside it, in the same row or column.
# What the learner must do in task 1.
lesson_customs_stragglers_ask_1 = Move your swordsman beside the enemy that stands alone. Then slay it.
# The hint for that task.
lesson_customs_stragglers_hint_1 = Move your swordsman to c3. Then click the enemy on c4.
# Shown under “Wrong move” in that task.
lesson_customs_stragglers_wrong_1 = The straggler on c4 is still there. Move to c3, right below it, and then slay it.
# Shown when the lesson is done.
lesson_customs_stragglers_success = The two on the left protect each other. Against this custom, keep your pieces side by side.

## Forced march

# The lesson's title, which is the custom's name.
lesson_customs_march_title = Forced march
# What the lesson teaches. Each line is a paragraph.
lesson_customs_march_text =
    House Dawnay's custom is Forced march.
    A swordsman that moves alone may go two squares along a row or a column. The square between must be empty.
# What the learner must do in task 1.
lesson_customs_march_ask_1 = The archer is about to shoot. March two squares, and step onto it first.
# The hint for that task.
lesson_customs_march_hint_1 = Click your swordsman, then click the archer on c3.
# Shown under “Wrong move” in that task.
lesson_customs_march_wrong_1 = The archer is still there. Your swordsman can reach it in one turn.
# Shown when the lesson is done.
lesson_customs_march_success = Only a swordsman that moves alone can march. A pair, an archer and the leader cannot.
