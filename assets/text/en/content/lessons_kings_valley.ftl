### The lessons on King's Valley. They are for someone who has never played chess.
### Words in quotation marks must match the button or the mark that they name.

## Slide all the way

# The lesson's title.
lesson_kings_valley_slide_title = Slide all the way
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_slide_text =
    You win by getting your King to the gold square in the centre. The King is the piece with a face. Your other pieces are soldiers.
    Pieces slide in a straight line: up, down, left, right or diagonally. A piece always slides as far as it can. It stops at the edge of the board, or just before another piece.
# What the learner must do in task 1.
lesson_kings_valley_slide_ask_1 = You play White. Click the soldier in the bottom left corner, then slide it straight up.
# The hint for that task.
lesson_kings_valley_slide_hint_1 = Each square is named by a letter and a number, which you can read on the edge of the board. Click the soldier on a1, then click a4.
# Shown under “Wrong move” in that task.
lesson_kings_valley_slide_wrong_1 = Slide the soldier in the bottom left corner straight up.
# What the learner must do in task 2.
lesson_kings_valley_slide_ask_2 = Now slide the soldier in the bottom right corner diagonally, up and to the left.
# The hint for that task.
lesson_kings_valley_slide_hint_2 = Click the soldier on e1, then click b4. It passes over the gold square.
# Shown under “Wrong move” in that task.
lesson_kings_valley_slide_wrong_2 = Slide the soldier in the bottom right corner up and to the left.
# Shown when the lesson is done.
lesson_kings_valley_slide_success = No piece is ever taken off the board. You must slide a piece in every turn. White starts the game, and must start with a soldier.

## Reach the valley

# The lesson's title.
lesson_kings_valley_valley_title = Reach the valley
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_valley_text =
    The gold square is called the valley. You win when your King stops on it.
    Your King slides as far as it can, like every piece. So another piece must stand right behind the valley to stop it there.
# What the learner must do in task 1.
lesson_kings_valley_valley_ask_1 = Slide your King into the valley.
# The hint for that task.
lesson_kings_valley_valley_hint_1 = The black King stands right behind the valley. Slide your King straight up, and it will stop in the valley.
# Shown under “Wrong move” in that task.
lesson_kings_valley_valley_wrong_1 = You could have won. Slide your King straight up.
# Shown when the lesson is done.
lesson_kings_valley_valley_success = You have won! Any piece can stop your King in the valley, whether it is white or black.

## Make your King stop

# The lesson's title.
lesson_kings_valley_backstop_title = Make your King stop
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_backstop_text =
    If your King slid up now, it would pass over the valley and stop on c4. First put a soldier on c4, so that your King stops in the valley.
    You can read each square's letter and number on the edge of the board.
# What the learner must do in task 1.
lesson_kings_valley_backstop_ask_1 = Slide a soldier to c4, just above the valley.
# The hint for that task.
lesson_kings_valley_backstop_hint_1 = Slide the soldier on a2 diagonally, up and to the right.
# Shown under “Wrong move” in that task.
lesson_kings_valley_backstop_wrong_1 = No soldier is on c4 yet. Slide the soldier on a2 up and to the right.
# What the learner must do in task 2.
lesson_kings_valley_backstop_ask_2 = Black has not noticed your plan. Slide your King into the valley.
# The hint for that task.
lesson_kings_valley_backstop_hint_2 = Slide your King straight up. Your soldier on c4 will stop it.
# Shown under “Wrong move” in that task.
lesson_kings_valley_backstop_wrong_2 = You could have won. Slide your King straight up.
# Shown when the lesson is done.
lesson_kings_valley_backstop_success = You have won! Most games are won like this. Place a piece behind the valley, then slide your King in.

## Stop the other King

# The lesson's title.
lesson_kings_valley_defend_title = Stop the other King
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_defend_text =
    The black King is about to slide down into the valley. The soldier on c2 would stop it there.
    You cannot block the valley itself. A soldier may pass over the valley, but only a King may stop on it.
# What the learner must do in task 1.
lesson_kings_valley_defend_ask_1 = Put a soldier between the black King and the valley.
# The hint for that task.
lesson_kings_valley_defend_hint_1 = The square between them is c4. The soldier on e2 can slide there diagonally.
# Shown under “Wrong move” in that task.
lesson_kings_valley_defend_wrong_1 = The black King's way to the valley is still open. Slide a soldier to c4.
# Shown when the lesson is done.
lesson_kings_valley_defend_success = Before each move, look where the other King could stop. A red cross marks a move that would let the other side win at once.

## Box the King in

# The lesson's title.
lesson_kings_valley_box_title = Box the King in
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_box_text =
    There is a second way to win. You win if the other King cannot move when its turn comes. That King is then boxed in.
    It does not matter whether its soldiers can still move.
# What the learner must do in task 1.
lesson_kings_valley_box_ask_1 = The black King has only one free square next to it. Slide a soldier there.
# The hint for that task.
lesson_kings_valley_box_hint_1 = The free square is b4. Your soldiers on b1 and e1 can both slide there.
# Shown under “Wrong move” in that task.
lesson_kings_valley_box_wrong_1 = The black King can still move to b4. Slide a soldier there.
# Shown when the lesson is done.
lesson_kings_valley_box_success = You have won! Take care of your own King too. You lose if it cannot move when your turn comes.

## The Labyrinth

# The lesson's title.
lesson_kings_valley_labyrinth_title = The Labyrinth
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_labyrinth_text =
    Labyrinth is the same game on a larger board. Each side has six soldiers.
    Four squares have pillars on them. A pillar stops a sliding piece, just as another piece does.
# What the learner must do in task 1.
lesson_kings_valley_labyrinth_ask_1 = Slide a soldier straight up, so that a pillar stops it.
# The hint for that task.
lesson_kings_valley_labyrinth_hint_1 = The soldiers on b1 and f1 each have a pillar above them.
# Shown under “Wrong move” in that task.
lesson_kings_valley_labyrinth_wrong_1 = Use the soldier on b1 or on f1, and slide it straight up.
# Shown when the lesson is done.
lesson_kings_valley_labyrinth_success = In Labyrinth, pillars never move. Use them to stop your pieces where you want them.

## A draw

# The lesson's title.
lesson_kings_valley_draw_title = A draw
# What the lesson teaches. Each line is a paragraph.
lesson_kings_valley_draw_text = A draw is a game that nobody wins. It is a draw when all the pieces stand on the same squares for the third time, with the same side to move.
# What the learner must do in task 1.
lesson_kings_valley_draw_ask_1 = Both sides have moved back and forth. Slide your soldier back to e1. The pieces will then stand like that for the third time.
# The hint for that task.
lesson_kings_valley_draw_hint_1 = Slide the soldier on e4 straight down.
# Shown under “Wrong move” in that task.
lesson_kings_valley_draw_wrong_1 = The pieces have not stood like this before. Slide the soldier on e4 straight down.
# Shown when the lesson is done.
lesson_kings_valley_draw_success = The game is a draw. Now you know all the rules, and you are ready to play.
