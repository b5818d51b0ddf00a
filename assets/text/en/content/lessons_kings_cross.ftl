### The lessons on King's Cross. They are for someone who has never played chess.
### Words in quotation marks must match the button or the mark that they name.

## Trap the King

# The lesson's title.
lesson_kings_cross_goal_title = Trap the King
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_goal_text =
    Two players work together to trap the King. You can also play both parts yourself.
    You have two rooks, which look like towers, and two knights, which look like horses. You win when all four stand next to the King: one above it, one below it, one on its left and one on its right.
    In your turn, you move one rook or one knight. A rook slides up, down, left or right, as far as you like.
# What the learner must do in task 1.
lesson_kings_cross_goal_ask_1 = Three sides are blocked already. Click the rook at the top, and slide it down to the King's right side.
# The hint for that task.
lesson_kings_cross_goal_hint_1 = Each square is named by a letter and a number, which you can read on the edge of the board. Click the rook on e8, then click e4.
# Shown under “Wrong move” in that task.
lesson_kings_cross_goal_wrong_1 = The square on the King's right is still empty. Slide the rook at the top down to it.
# Shown when the lesson is done.
lesson_kings_cross_goal_success = The King is trapped, and you have won! In a real game, the King keeps moving.

## Dice move the King

# The lesson's title.
lesson_kings_cross_dice_title = Dice move the King
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_dice_text =
    Two dice tell the King which way to walk, and how far. North is up, south is down, west is left and east is right.
    If the King walks off one edge, it comes back in at the opposite edge.
# What the learner must do in task 1.
lesson_kings_cross_dice_ask_1 = The King went off the left edge. Slide the rook on h1 up to h4, next to it. Then press “End turn”.
# The hint for that task.
lesson_kings_cross_dice_hint_1 = The rook on h1 is in the bottom right corner. Click it, then click the square on the King's right.
# Shown under “Wrong move” in that task.
lesson_kings_cross_dice_wrong_1 = Slide the rook in the bottom right corner up to h4, next to the King.
# Shown when the lesson is done.
lesson_kings_cross_dice_success = The King moves first, then player one, then player two. Together, that is one round.

## Across the edge

# The lesson's title.
lesson_kings_cross_wrap_title = Across the edge
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_wrap_text =
    Your pieces can also go off one edge and come back in at the opposite edge. They can move only to empty squares.
    A knight jumps in an L shape: two squares in a straight line, then one square to the side. It can jump over other pieces.
# What the learner must do in task 1.
lesson_kings_cross_wrap_ask_1 = Move the rook on g4 to a4, on the King's left. Then press “End turn”.
# The hint for that task.
lesson_kings_cross_wrap_hint_1 = The rook goes off the right edge, and comes back in on the left. Click the rook on g4, then click a4.
# Shown under “Wrong move” in that task.
lesson_kings_cross_wrap_wrong_1 = The rook on g4 must go to a4. It gets there by going off the right edge.
# What the learner must do in task 2.
lesson_kings_cross_wrap_ask_2 = Now take player two's turn. Jump the knight on h6 to b5, just above the King. Then press “End turn”.
# The hint for that task.
lesson_kings_cross_wrap_hint_2 = The knight goes two squares to the right, across the edge, and then one square down. Click it, then click b5.
# Shown under “Wrong move” in that task.
lesson_kings_cross_wrap_wrong_2 = The knight on h6 must go to b5. It gets there by jumping across the right edge.
# Shown when the lesson is done.
lesson_kings_cross_wrap_success = The King rolled west, but your rook was in its way. The King cannot walk through a rook or a knight, so it stayed where it was.

## Protect the pawns

# The lesson's title.
lesson_kings_cross_pawns_title = Protect the pawns
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_pawns_text =
    Your eight small pieces are pawns. The King eats any pawn that it walks onto. You lose if it eats them all.
    After you move a rook or a knight, you may also move one pawn. A pawn goes one square up, down, left or right.
# What the learner must do in task 1.
lesson_kings_cross_pawns_ask_1 = First move any rook or knight. Then move the pawn on d6 one square left or right, out of the King's way.
# The hint for that task.
lesson_kings_cross_pawns_hint_1 = Move a rook or a knight anywhere, but do not press “End turn”. Then click the pawn on d6, and click c6.
# Shown under “Wrong move” in that task.
lesson_kings_cross_pawns_wrong_1 = The pawn is still in the King's way. After you move a rook or a knight, move the pawn on d6 left or right.
# Shown when the lesson is done.
lesson_kings_cross_pawns_success = The King walked over the square where your pawn was. Point at the King to see where it can walk next. When it could eat a pawn, a red “!” appears on that pawn.

## More rolls

# The lesson's title.
lesson_kings_cross_rolls_title = More rolls
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_rolls_text =
    With eight pawns left, the King rolls once a turn. With seven it rolls twice, and with fewer it rolls three times.
    The King stops on the pawn that it eats. If that earns it another roll, it rolls again at once.
# What the learner must do in task 1.
lesson_kings_cross_rolls_ask_1 = The King ate two pawns! Slide a rook between it and the pawn on f3. Then press “End turn”.
# The hint for that task.
lesson_kings_cross_rolls_hint_1 = Slide the rook on h4 to f4.
# Shown under “Wrong move” in that task.
lesson_kings_cross_rolls_wrong_1 = Nothing stands between the King and the pawn. Slide the rook on h4 to f4.
# Shown when the lesson is done.
lesson_kings_cross_rolls_success = The King cannot get past your rook. But it now rolls three times in each turn, so it is harder to trap.

## End the King's turn

# The lesson's title.
lesson_kings_cross_halt_title = End the King's turn
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_halt_text =
    A rook or a knight can block the King's way. If it stands right next to the King, the King loses only that one roll.
    If the King walks into it from further away, the King stops there. It also loses all the rolls that it had left in that turn.
# What the learner must do in task 1.
lesson_kings_cross_halt_ask_1 = The King has three rolls. Slide the rook on a7 to d7, so that the King may bump into it. Then press “End turn”.
# The hint for that task.
lesson_kings_cross_halt_hint_1 = Slide the rook on a7 three squares to the right.
# Shown under “Wrong move” in that task.
lesson_kings_cross_halt_wrong_1 = The King's way up the board is still open. Slide the rook on a7 to d7.
# Shown when the lesson is done.
lesson_kings_cross_halt_success = The rook on c4 blocked the first roll. On the second roll, the King bumped into the rook on d7. So it lost its third roll.

## Work together

# The lesson's title.
lesson_kings_cross_trap_title = Work together
# What the lesson teaches. Each line is a paragraph.
lesson_kings_cross_trap_text =
    Only rooks and knights can trap the King. A pawn does not count, because the King would eat it.
    Both players move before the King rolls again. So together you can block two sides in one round.
# What the learner must do in task 1.
lesson_kings_cross_trap_ask_1 = Slide the rook on e8 down to e4. Then move the pawn on d3 away, to make room for a knight.
# The hint for that task.
lesson_kings_cross_trap_hint_1 = After you move the rook, do not press “End turn”. Click the pawn on d3, and click an empty square next to it.
# Shown under “Wrong move” in that task.
lesson_kings_cross_trap_wrong_1 = Do both things in one turn. Slide the rook to e4, then move the pawn off d3.
# What the learner must do in task 2.
lesson_kings_cross_trap_ask_2 = Now take player two's turn, and trap the King.
# The hint for that task.
lesson_kings_cross_trap_hint_2 = Jump the knight on b2 to d3.
# Shown under “Wrong move” in that task.
lesson_kings_cross_trap_wrong_2 = You could have won. Jump the knight on b2 to d3, below the King.
# Shown when the lesson is done.
lesson_kings_cross_trap_success = The King is trapped! Now you know all the rules. Try to win in as few rounds as you can.
