### The page of rules for King's Cross. Keep each rule exact.
### Words in quotation marks must match the button, the setting, the page or the mark that they name.

## How to win

# A section's heading.
section_kings_cross_winning_heading = How to win
# That section's text. Each line is a paragraph.
section_kings_cross_winning_text =
    Two players work together to trap a King, which is moved by dice. You can also play both parts yourself.
    You have two rooks and two knights. You win as soon as all four stand next to the King: one above it, one below it, one on its left and one on its right.
    You also have up to eight pawns, which the King can eat. You lose if it eats them all. There are no draws.
    The fewer rounds you need, the better. If two wins take the same number of rounds, the one with more pawns left is better.
# Shown under that section's picture.
section_kings_cross_winning_caption = The knight blocks the King's fourth side, and the players win.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_pawn_no_wall_rule = A pawn cannot be part of the trap.
# Why they chose it.
reading_kings_cross_pawn_no_wall_reason = The King would eat it and walk out.

## The start

# A section's heading.
section_kings_cross_start_heading = The start
# That section's text. Each line is a paragraph.
section_kings_cross_start_text =
    The players share all the pieces. Rooks look like towers, knights look like horses, and pawns are the small pieces. The King starts on one of the four squares in the centre, which the players choose.
    The King moves first, then player one, then player two. Together, that is one round.
    A piece that goes off one edge of the board comes back in at the opposite edge.
    Each square is named by the letter of its column and the number of its row. In the picture, a1 is at the bottom left.
# Shown under that section's picture.
section_kings_cross_start_caption = The start called Cross.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_starts_rule = In the start called “Cross”, the pawns form an X. In “Corners”, they stand next to the rooks and knights. “Two pawns” is a harder start that we added.
# Why they chose it.
reading_kings_cross_starts_reason = The published rules could mean either Cross or Corners, and the picture that went with them is lost.

## Your turn

# A section's heading.
section_kings_cross_turn_heading = Your turn
# That section's text. Each line is a paragraph.
section_kings_cross_turn_text =
    First move one rook or one knight. Then move one pawn if you want to. Both players may move the same pieces. Your pieces can move only to empty squares.
    A rook slides up, down, left or right, as far as you like. It cannot pass through a piece, or end where it started.
    A knight jumps in an L shape: two squares in a straight line, then one square to the side. It can jump over other pieces.
    A pawn goes one square up, down, left or right. It may go to the square that the rook or knight has just left.
# Shown under that section's picture.
section_kings_cross_turn_caption = The rook goes off the right edge and comes back in on the left. Then a pawn moves out of the King's way.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_pawn_steps_rule = A pawn can go up, down, left or right.
# Why they chose it.
reading_kings_cross_pawn_steps_reason = Both players share the pawns, and the edges join up. So no direction is forward.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_must_move_rule = You must move a rook or a knight in every turn.
# Why they chose it.
reading_kings_cross_must_move_reason = One of them can always move, so nobody is ever stuck.

## The marks on the board

# A section's heading.
section_kings_cross_marks_heading = The marks on the board
# That section's text. Each line is a paragraph.
section_kings_cross_marks_text =
    Point at the King to see where it can walk with its next roll. The King's last walk stays on the board, so that you can see what it did.
    A red “!” marks a pawn that the King could eat with its next roll. Point at any pawn to see its chance of being eaten.
    Click one of your pieces, and dots show where it can go. If you pick a pawn, numbers show its chance of being eaten on each square. A red cross marks a square that the King's next roll can reach.
    The setting “Show dangers” turns these warnings on or off.
# Shown under that section's picture.
section_kings_cross_marks_caption = The pawn on d6 is in danger. The knight on a1 is picked, and dots show where it can go.

## How the King walks

# A section's heading.
section_kings_cross_roll_heading = How the King walks
# That section's text. Each line is a paragraph.
section_kings_cross_roll_text =
    The King rolls two dice. One says how far it walks, from 1 to 6 squares. The other says which way: 1 is north (up), 2 is south (down), 3 is west (left) and 4 is east (right). On the screen, that die shows an arrow.
    If a rook or a knight right next to the King blocks that way, the King stays where it is. It loses only that one roll.
    If the King has started to walk and a rook or a knight blocks its next step, it stops there. Its whole turn then ends, even if it had more rolls.
# Shown under that section's picture.
section_kings_cross_roll_caption = The King rolls north 5. It bumps into the rook after two squares, and its turn ends.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_roll_again_rule = If the die for the direction shows 5 or 6, it is rolled again.
# Why they chose it.
reading_kings_cross_roll_again_reason = There are only four directions, and each should be equally likely.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_blocked_rule = A blocked King loses only that roll, whether it is the first roll of the turn or a later one.
# Why they chose it.
reading_kings_cross_blocked_reason = One rule for every roll is the easiest to remember.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_bump_rule = Bumping into a rook or a knight ends the King's turn, however many rolls were left.
# Why they chose it.
reading_kings_cross_bump_reason = This gives you a way to end the King's turn early.

## How the King eats pawns

# A section's heading.
section_kings_cross_eating_heading = How the King eats pawns
# That section's text. Each line is a paragraph.
section_kings_cross_eating_text =
    When the King walks onto a pawn, it eats the pawn and stops on that square. If it has rolls left, it still makes them. It makes them even if a rook or a knight stands right behind the pawn.
    The King rolls once in each turn while you have all eight pawns. It rolls twice when seven are left, and three times when six or fewer are left.
# Shown under that section's picture.
section_kings_cross_eating_caption = The King rolls north 5, and stops on the pawn. Seven pawns are left, so it rolls again at once.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_eat_stops_rule = The King stops on the pawn that it eats.
# Why they chose it.
reading_kings_cross_eat_stops_reason = So one roll never eats two pawns.
# A rule that the app's makers chose, shown in a box.
reading_kings_cross_extra_roll_rule = If eating a pawn earns the King another roll, it makes that roll in the same turn.
# Why they chose it.
reading_kings_cross_extra_roll_reason = So you can always tell the number of rolls by counting the pawns.

## Where the game comes from

# A section's heading.
section_kings_cross_about_heading = Where the game comes from
# That section's text. Each line is a paragraph.
section_kings_cross_about_text = King's Cross was published on a blog in 2011. Its rules there are short, and leave some questions open. The boxes on this page say what we chose.
