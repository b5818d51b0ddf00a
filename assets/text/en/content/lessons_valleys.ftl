### The lessons on Valleys. They are for someone who has never played chess.
### Words in quotation marks must match the button or the mark that they name.

## Move and slay

# The lesson's title.
lesson_valleys_step_title = Move and slay
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_step_text =
    To slay a piece is to take it off the board. You win by slaying the whole enemy army. Some battlefields have other ways to win too.
    A swordsman has a shield, an archer has a bow, and the leader has a crown. They all move one square: up, down, left, right or diagonally.
    A swordsman or a leader slays an enemy by stepping onto it. An archer cannot do that.
# What the learner must do in task 1.
lesson_valleys_step_ask_1 = You play White. Click your swordsman, and move it one square up.
# The hint for that task.
lesson_valleys_step_hint_1 = Each square is named by a letter and a number, which you can read on the edge of the board. Click the swordsman on c2, then click c3.
# Shown under “Wrong move” in that task.
lesson_valleys_step_wrong_1 = Move the swordsman, which has a ring around it, one square straight up.
# What the learner must do in task 2.
lesson_valleys_step_ask_2 = An enemy has come next to your swordsman. Step onto it to slay it.
# The hint for that task.
lesson_valleys_step_hint_2 = Click your swordsman, then click the enemy on d4.
# Shown under “Wrong move” in that task.
lesson_valleys_step_wrong_2 = The enemy is still there. Click your swordsman, then click the enemy next to it.
# Shown when the lesson is done.
lesson_valleys_step_success = Enemy swordsmen can step onto you too. When you pick a piece, a dot marks a safe square. A red cross marks a square where it could be slain.

## Move in pairs

# The lesson's title.
lesson_valleys_pair_title = Move in pairs
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_pair_text =
    Two swordsmen that stand next to each other can move together, as a pair. Both go one square in the same direction.
    Click one swordsman, then the other. Then click an arrow to choose the direction.
# What the learner must do in task 1.
lesson_valleys_pair_ask_1 = Move both swordsmen one square up, as a pair.
# The hint for that task.
lesson_valleys_pair_hint_1 = Click the swordsman on b2, then the swordsman on c2. Then click the arrow that points up.
# Shown under “Wrong move” in that task.
lesson_valleys_pair_wrong_1 = Both swordsmen must move straight up. Click both of them before you click an arrow.
# What the learner must do in task 2.
lesson_valleys_pair_ask_2 = Move the pair up again, to slay both enemies at once.
# The hint for that task.
lesson_valleys_pair_hint_2 = Click both of your swordsmen. Then click one of the enemies above them.
# Shown under “Wrong move” in that task.
lesson_valleys_pair_wrong_2 = You could have slain both enemies. Click both of your swordsmen, and move them straight up.
# Shown when the lesson is done.
lesson_valleys_pair_success = Two archers can move as a pair too. An archer cannot pair with a swordsman, and the leader moves alone.

## Flank an enemy

# The lesson's title.
lesson_valleys_flank_title = Flank an enemy
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_flank_text =
    To flank an enemy, put two of your swordsmen next to it, on opposite sides. They can be left and right of it, above and below it, or at opposite corners.
    You may then slay that enemy without stepping onto it.
# What the learner must do in task 1.
lesson_valleys_flank_ask_1 = Move the swordsman on e3 to d4, so that the enemy is between your swordsmen. Then press “Slay the swordsman on c4”.
# The hint for that task.
lesson_valleys_flank_hint_1 = After your move, a green button appears. Press it to slay the enemy.
# Shown under “Wrong move” in that task.
lesson_valleys_flank_wrong_1 = This lesson asks for a flank. Move the swordsman on e3 to d4, and then press “Slay the swordsman on c4”.
# Shown when the lesson is done.
lesson_valleys_flank_success = A player can slay only in their own turn. So you may walk between two enemy swordsmen, but they can slay you in their next turn.

## Make a line

# The lesson's title.
lesson_valleys_line_title = Make a line
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_line_text =
    A line is three of your swordsmen side by side, all touching the same enemy. The line can be above the enemy, below it, on its left or on its right.
    You may then slay that enemy without stepping onto it.
# What the learner must do in task 1.
lesson_valleys_line_ask_1 = Move the swordsmen on b2 and c2 up as a pair, to make a line. Then press “Slay the swordsman on c4”.
# The hint for that task.
lesson_valleys_line_hint_1 = Click the swordsman on b2, then the swordsman on c2, then the arrow that points up. Then press the green button.
# Shown under “Wrong move” in that task.
lesson_valleys_line_wrong_1 = This lesson asks for a line. Move the swordsmen on b2 and c2 up together, and then press “Slay the swordsman on c4”.
# Shown when the lesson is done.
lesson_valleys_line_success = Your swordsmen slew the enemy, and they still stand side by side.

## Slay several at once

# The lesson's title.
lesson_valleys_caught_title = Slay several at once
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_caught_text = One move can make several flanks or lines at once. Then you may slay all of those enemies together.
# What the learner must do in task 1.
lesson_valleys_caught_ask_1 = Move the swordsman on c3 up, between the two enemies. Then press “Slay both”.
# The hint for that task.
lesson_valleys_caught_hint_1 = On c4, your swordsman makes two flanks: one with the swordsman on a4, and one with the swordsman on e4.
# Shown under “Wrong move” in that task.
lesson_valleys_caught_wrong_1 = You could have slain both enemy swordsmen. Move to c4, and then press “Slay both”.
# Shown when the lesson is done.
lesson_valleys_caught_success = One move made two flanks, so you slew two enemies.

## Shoot an arrow

# The lesson's title.
lesson_valleys_arrow_title = Shoot an arrow
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_arrow_text =
    An archer can shoot an enemy that is one or two squares away. It cannot shoot in a turn in which it moves.
    Arrows fly over other pieces. They also fly over crags, which are rocks that no piece can enter.
# What the learner must do in task 1.
lesson_valleys_arrow_ask_1 = Move your archer up, so that it is two squares from the swordsman on c5.
# The hint for that task.
lesson_valleys_arrow_hint_1 = Move the archer on c2 to b3, c3 or d3.
# Shown under “Wrong move” in that task.
lesson_valleys_arrow_wrong_1 = Your archer is still too far away. Move it one square up.
# What the learner must do in task 2.
lesson_valleys_arrow_ask_2 = The enemy on c5 has stayed where it was. To shoot it, click your archer and then click that enemy.
# The hint for that task.
lesson_valleys_arrow_hint_2 = Do not move your archer. Click it, then click the swordsman on c5.
# Shown under “Wrong move” in that task.
lesson_valleys_arrow_wrong_2 = You did not shoot. Leave your archer where it is. Click it, then click the enemy on c5.
# Shown when the lesson is done.
lesson_valleys_arrow_success = You may also move another piece first and then shoot, if that move did not slay anyone.

## Escape an arrow

# The lesson's title.
lesson_valleys_dodge_title = Escape an arrow
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_dodge_text =
    Enemy archers shoot in the same way. When one comes close, you have one turn to get away.
    When a piece of yours is in danger, a red “!” appears on it. Point at an enemy, or click it, to see what it can do.
# What the learner must do in task 1.
lesson_valleys_dodge_ask_1 = The archer could shoot your swordsman in its next turn. Move the swordsman to a safe square.
# The hint for that task.
lesson_valleys_dodge_hint_1 = Move the swordsman down, so that it is three squares from the archer.
# Shown under “Wrong move” in that task.
lesson_valleys_dodge_wrong_1 = Your swordsman is still within two squares of the archer, so it could be shot. Move it down.
# Shown when the lesson is done.
lesson_valleys_dodge_success = Your swordsman is now three squares away, and the archer cannot reach it.

## Archers need time

# The lesson's title.
lesson_valleys_timing_title = Archers need time
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_timing_text =
    An archer needs time to aim. It cannot shoot an enemy that has only just come within two squares of it.
    If that enemy stays that close for one more turn, the archer can shoot it.
# What the learner must do in task 1.
lesson_valleys_timing_ask_1 = The enemy on e5 has only just come close, so you cannot shoot it yet. Shoot the enemy on a5.
# The hint for that task.
lesson_valleys_timing_hint_1 = Click your archer, then click the swordsman on a5.
# Shown under “Wrong move” in that task.
lesson_valleys_timing_wrong_1 = You did not shoot. Leave your archer where it is. Click it, then click the enemy on a5.
# What the learner must do in task 2.
lesson_valleys_timing_ask_2 = The other enemy moved, but it is still within two squares. Now you can shoot it.
# The hint for that task.
lesson_valleys_timing_hint_2 = Click your archer, then click the swordsman on e4.
# Shown under “Wrong move” in that task.
lesson_valleys_timing_wrong_2 = You could have won. Leave your archer where it is. Click it, then click the enemy on e4.
# Shown when the lesson is done.
lesson_valleys_timing_success = You have slain the whole enemy army, so you have won!

## Boon: Unmatched

# The lesson's title.
lesson_valleys_unmatched_title = Boon: Unmatched
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_unmatched_text =
    An army fights for a House, which is a noble family. Each House gives its leader a special power, called a boon.
    The boon of House Tinden is Unmatched: its leader cannot be slain by a flank or a line.
# What the learner must do in task 1.
lesson_valleys_unmatched_ask_1 = Your swordsmen are on both sides of Tinden's leader, but they cannot flank it. Slay it another way.
# The hint for that task.
lesson_valleys_unmatched_hint_1 = Step onto the leader with one of your swordsmen.
# Shown under “Wrong move” in that task.
lesson_valleys_unmatched_wrong_1 = The leader is still there. Step onto it with one of your swordsmen.
# Shown when the lesson is done.
lesson_valleys_unmatched_success = The leader is slain, but the game is not over. An army can fight on without its leader.

## Boon: Miracle

# The lesson's title.
lesson_valleys_miracle_title = Boon: Miracle
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_miracle_text = The boon of House Malaya is Miracle: the first arrow shot at its leader misses.
# What the learner must do in task 1.
lesson_valleys_miracle_ask_1 = Shoot Malaya's leader.
# The hint for that task.
lesson_valleys_miracle_hint_1 = Click your archer, then click the leader.
# Shown under “Wrong move” in that task.
lesson_valleys_miracle_wrong_1 = You did not shoot. Leave your archer where it is. Click it, then click the leader.
# What the learner must do in task 2.
lesson_valleys_miracle_ask_2 = The arrow missed! But a Miracle works only once. Shoot again.
# The hint for that task.
lesson_valleys_miracle_hint_2 = Click your archer, then click the leader on d6.
# Shown under “Wrong move” in that task.
lesson_valleys_miracle_wrong_2 = You did not shoot. Leave your archer where it is. Click it, then click the leader.
# Shown when the lesson is done.
lesson_valleys_miracle_success = A Miracle stops only one arrow. It does not help against a flank, a line, or an enemy that steps onto the leader.

## Boon: Captain

# The lesson's title.
lesson_valleys_captain_title = Boon: Captain
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_captain_text = The boon of House Toffin is Captain: its leader counts as a swordsman. So it can move in a pair with a swordsman, and it can be part of a flank or a line.
# What the learner must do in task 1.
lesson_valleys_captain_ask_1 = Move your leader to d3, to flank the enemy. Then press “Slay the swordsman on c4”.
# The hint for that task.
lesson_valleys_captain_hint_1 = Your leader is on e2. When it stands on d3, the enemy is between it and your swordsman.
# Shown under “Wrong move” in that task.
lesson_valleys_captain_wrong_1 = This lesson asks for a flank. Move your leader to d3, and then press “Slay the swordsman on c4”.
# Shown when the lesson is done.
lesson_valleys_captain_success = Only a leader with this boon can help to flank.

## Boon: Reaping

# The lesson's title.
lesson_valleys_reaping_title = Boon: Reaping
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_reaping_text = The boon of House Reaper is Reaping: when its leader steps onto an enemy, the enemy right behind that one is slain too.
# What the learner must do in task 1.
lesson_valleys_reaping_ask_1 = Slay two enemies with one step of your leader.
# The hint for that task.
lesson_valleys_reaping_hint_1 = The enemy on c4 has another enemy right behind it. Step onto c4.
# Shown under “Wrong move” in that task.
lesson_valleys_reaping_wrong_1 = You could have slain two enemies. Move your leader straight up.
# Shown when the lesson is done.
lesson_valleys_reaping_success = Reaping happens by itself, and no boon protects against it.

## When a side is stuck

# The lesson's title.
lesson_valleys_pass_title = When a side is stuck
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_pass_text = You must move or slay in every turn, if you can. A side that can do neither passes, which means that it skips its turn.
# What the learner must do in task 1.
lesson_valleys_pass_ask_1 = Crags have shut the enemy archer in. Move your archer so that it is two squares from that enemy.
# The hint for that task.
lesson_valleys_pass_hint_1 = Move your archer to b4 or c4.
# Shown under “Wrong move” in that task.
lesson_valleys_pass_wrong_1 = Your archer is still too far away. Move it to b4 or c4.
# What the learner must do in task 2.
lesson_valleys_pass_ask_2 = Black could not move or shoot, so Black passed. Now shoot the enemy archer.
# The hint for that task.
lesson_valleys_pass_hint_2 = Click your archer, then click the enemy on a6.
# Shown under “Wrong move” in that task.
lesson_valleys_pass_wrong_2 = You did not shoot. Leave your archer where it is. Click it, then click the enemy on a6.
# Shown when the lesson is done.
lesson_valleys_pass_success = You have won! In Valleys, a side does not lose just because it is stuck.

## A draw

# The lesson's title.
lesson_valleys_draw_title = A draw
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_draw_text =
    A draw is a game that nobody wins. It is a draw when each side has made 50 moves and nobody has been slain.
    It is also a draw when the pieces stand on the same squares for the third time, with the same side to move.
# What the learner must do in task 1.
lesson_valleys_draw_ask_1 = You have one piece against five. If nobody is slain in this turn, the game is a draw. Move without slaying.
# The hint for that task.
lesson_valleys_draw_hint_1 = Move your swordsman to an empty square.
# Shown under “Wrong move” in that task.
lesson_valleys_draw_wrong_1 = Slaying starts the count of 50 moves again, and the other enemy could then slay your last piece. Move to an empty square.
# Shown when the lesson is done.
lesson_valleys_draw_success = The game is a draw. Now you know the basic rules, and you are ready to play.
