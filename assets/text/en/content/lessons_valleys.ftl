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

## Flanks and lines

# The lesson's title.
lesson_valleys_flank_title = Flanks and lines
# What the lesson teaches. Each line is a paragraph.
lesson_valleys_flank_text =
    Swordsmen that work together can slay an enemy without stepping onto it.
    A flank is two swordsmen on opposite sides of the enemy, or at opposite corners.
    A line is three swordsmen in a row along one side of the enemy.
# What the learner must do in task 1.
lesson_valleys_flank_ask_1 = Move the swordsman on e3 to d4, to make a flank. Then press “Slay the swordsman on c4”.
# The hint for that task.
lesson_valleys_flank_hint_1 = After your move, a green button appears. Press it to slay the enemy.
# Shown under “Wrong move” in that task.
lesson_valleys_flank_wrong_1 = This task asks for a flank. Move the swordsman on e3 to d4, and then press “Slay the swordsman on c4”.
# What the learner must do in task 2.
lesson_valleys_flank_ask_2 = Move the swordsman on c3 up, to make a line. Then press “Slay the swordsman on c5”.
# The hint for that task.
lesson_valleys_flank_hint_2 = Click the swordsman on c3, then click c4. Then press the green button.
# Shown under “Wrong move” in that task.
lesson_valleys_flank_wrong_2 = This task asks for a line. Move the swordsman on c3 to c4, and then press “Slay the swordsman on c5”.
# Shown when the lesson is done.
lesson_valleys_flank_success = One move can make several flanks or lines. Then you may slay all of those enemies at once.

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
lesson_valleys_arrow_success = An archer needs time to aim. It cannot shoot an enemy that has only just come within two squares of it.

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
lesson_valleys_dodge_success = Your swordsman is now three squares away, and the archer cannot reach it. You are ready to play! The campaign shows you more, with one new idea in each battle.
