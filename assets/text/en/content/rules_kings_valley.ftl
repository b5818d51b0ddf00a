### The page of rules for King's Valley. Keep each rule exact.
### Words in quotation marks must match the button, the setting, the page or the mark that they name.

## How to win

# A section's heading.
section_kings_valley_winning_heading = How to win
# That section's text. Each line is a paragraph.
section_kings_valley_winning_text =
    The gold square in the centre is called the valley. You win when your King stops on it.
    Pieces always slide as far as they can. So another piece must stand right behind the valley to stop your King there. That piece can be white or black.
    You also win if the other King cannot move when its turn comes.
# Shown under that section's picture.
section_kings_valley_winning_caption = The soldier on c4 stops the white King in the valley. White wins.

## The start

# A section's heading.
section_kings_valley_start_heading = The start
# That section's text. Each line is a paragraph.
section_kings_valley_start_text =
    Each player has a King and four soldiers. The King is the piece with a face. White goes first, and then the players take turns.
    White must start the game with a soldier. Black may start with any piece.
    Each square is named by the letter of its column and the number of its row. In the picture, a1 is at the bottom left.
# Shown under that section's picture.
section_kings_valley_start_caption = The standard start.

## How pieces move

# A section's heading.
section_kings_valley_sliding_heading = How pieces move
# That section's text. Each line is a paragraph.
section_kings_valley_sliding_text =
    In your turn, slide one of your pieces in a straight line: up, down, left, right or diagonally. It must go as far as it can. It stops at the edge of the board, or just before another piece.
    You cannot skip your turn, so a piece must move at least one square. No piece is ever taken off the board.
    A soldier may pass over the valley, but only a King may stop on it. You cannot make a slide that would leave a soldier in the valley.
# Shown under that section's picture.
section_kings_valley_sliding_caption = The soldier passes over the valley, and stops just before the piece on a5.

## The marks on the board

# A section's heading.
section_kings_valley_marks_heading = The marks on the board
# That section's text. Each line is a paragraph.
section_kings_valley_marks_text =
    Click one of your pieces to see where it can go. A dot marks a safe move.
    A red cross marks a move that lets the other side win at once. You may still make that move.
    A red arrow warns you that the other side can win with its next move.
    Point at one of the other side's pieces, or click it. Small rings then mark where it can go.
    The setting “Show dangers” turns these warnings on or off.
# Shown under that section's picture.
section_kings_valley_marks_caption = The black King is about to win. The soldier on e2 is picked, and only its move to c4 is safe.

## A boxed-in King

# A section's heading.
section_kings_valley_box_heading = A boxed-in King
# That section's text. Each line is a paragraph.
section_kings_valley_box_text =
    A King is boxed in when it cannot move in any direction. You lose if your King is boxed in at the start of your turn, even if your soldiers could move.
    You may box in your own King. You lose only if it is still boxed in when your turn comes again.
# Shown under that section's picture.
section_kings_valley_box_caption = White fills the last free square next to the black King, and wins.

## Draws

# A section's heading.
section_kings_valley_draws_heading = Draws
# That section's text. Each line is a paragraph.
section_kings_valley_draws_text = A draw is a game that nobody wins. It is a draw when all the pieces stand on the same squares for the third time, with the same side to move.
# A rule that the app's makers chose, shown in a box.
reading_kings_valley_draw_rule = We added the draw.
# Why they chose it.
reading_kings_valley_draw_reason = The published rules have no draw. Without one, two careful players could move back and forth for ever.

## Other ways to start

# A section's heading.
section_kings_valley_starts_heading = Other ways to start
# That section's text. Each line is a paragraph.
section_kings_valley_starts_text =
    In Retrieve the King, the two Kings swap places. Each King starts among the other side's soldiers.
    Labyrinth has a larger board, seven squares by seven. Each side has six soldiers. Four pillars stop a sliding piece, just as another piece does. You can also play Labyrinth with the Kings swapped.
# Shown under that section's picture.
section_kings_valley_starts_caption = In Labyrinth, a pillar stops this soldier after one square.

## Where the game comes from

# A section's heading.
section_kings_valley_about_heading = Where the game comes from
# That section's text. Each line is a paragraph.
section_kings_valley_about_text =
    Mitsuo Yamamoto invented King's Valley, and Logy Games published it in 2006. Retrieve the King followed in 2010, and the inventor's Labyrinth in 2014.
    For Labyrinth, we took the places of the pillars and the swapped start from other programs that play it.
