### The page of rules for Valleys. Keep each rule exact.
### Words in quotation marks must match the button, the setting, the page or the mark that they name.

## How to win

# A section's heading.
section_valleys_winning_heading = How to win
# That section's text. Each line is a paragraph.
section_valleys_winning_text =
    To slay a piece is to take it off the board. You win by slaying the whole enemy army. You also win if your opponent surrenders.
    There are four ways to slay an enemy. You can step onto it, flank it, make a line next to it, or shoot it. This page explains each one.
    Losing your leader does not end the game. But some battlefields add other ways to win, which the page “Land and aims” explains.
# Shown under that section's picture.
section_valleys_winning_caption = White's swordsman steps onto the last enemy, and White wins.

## The armies

# A section's heading.
section_valleys_armies_heading = The armies
# That section's text. Each line is a paragraph.
section_valleys_armies_text =
    The board is called a battlefield. On the traditional one, each army has five swordsmen, four archers and one leader. A swordsman has a shield, an archer has a bow, and the leader has a crown. White fights for House Tinden, and Black for House Malaya. The players choose who goes first.
    In your turn, you can move, or slay, or move and then slay.
    Each square is named by the letter of its column and the number of its row. In the picture, a1 is at the bottom left.
# Shown under that section's picture.
section_valleys_armies_caption = Bainbridge Valley, the traditional battlefield.
# A rule that the app's makers chose, shown in a box.
reading_valleys_diagonals_rule = Squares that touch at a corner are next to each other. A diagonal step counts as one square.
# Why they chose it.
reading_valleys_diagonals_reason = Pieces can move diagonally, so a distance is simply a number of steps.
# A rule that the app's makers chose, shown in a box.
reading_valleys_after_move_rule = If you move, look at the board after that move to see which enemies you can slay.
# Why they chose it.
reading_valleys_after_move_reason = So you can decide from what you see on the board.

## Moving, and stepping onto an enemy

# A section's heading.
section_valleys_moving_heading = Moving, and stepping onto an enemy
# That section's text. Each line is a paragraph.
section_valleys_moving_text =
    Move one piece one square: up, down, left, right or diagonally. No piece can enter a crag, which is a square of rock.
    You can also move a pair: two swordsmen, or two archers, that stand next to each other. Both go one square in the same direction. One of them may go to the square that the other is leaving.
    A swordsman or a leader may step onto an enemy, which slays it. A pair of swordsmen can slay two enemies like this. An archer cannot step onto an enemy.
# Shown under that section's picture.
section_valleys_moving_caption = A pair moves up, and one of the two steps onto an enemy.
# A rule that the app's makers chose, shown in a box.
reading_valleys_between_crags_rule = A piece may step diagonally between two crags.
# Why they chose it.
reading_valleys_between_crags_reason = It may pass between two pieces in the same way. Only the square that it lands on matters.

## The marks on the board

# A section's heading.
section_valleys_marks_heading = The marks on the board
# That section's text. Each line is a paragraph.
section_valleys_marks_text =
    Click one of your pieces to see where it can go. A dot marks a safe square. A red cross marks a square where it could be slain in the enemy's next turn.
    An hourglass marks a square where an archer will aim at your piece. You get one turn to move it out of range. An hourglass on an enemy means that your own archer is still aiming at it.
    A red “!” marks a piece that is in danger where it stands now.
    Point at an enemy, or click it, to see what it can do. Small rings mark where it can move. Stripes mark where an archer can shoot.
    The setting “Show dangers” turns these warnings on or off.
    A large red ring around an enemy means that you can slay it. After your move, the green button slays it. It says, for example, “Slay the archer on c4”. To leave the enemy alive, press “End turn”.
# Shown under that section's picture.
section_valleys_marks_caption = White's leader is in danger. The swordsman on c3 is picked, and red crosses mark its unsafe squares.

## Flanking

# A section's heading.
section_valleys_flank_heading = Flanking
# That section's text. Each line is a paragraph.
section_valleys_flank_text =
    An enemy is flanked when two of your swordsmen stand next to it, on opposite sides. You may then slay it without stepping onto it.
    A player can slay only in their own turn, and only by choosing to. So you may walk between two enemy swordsmen, but they can slay you in their next turn.
# Shown under that section's picture.
section_valleys_flank_caption = The swordsman moves to d3, so the enemy is flanked.
# A rule that the app's makers chose, shown in a box.
reading_valleys_flank_ways_rule = The two swordsmen can be left and right of the enemy, above and below it, or at opposite corners.
# Why they chose it.
reading_valleys_flank_ways_reason = Diagonals count everywhere else in the game.

## Making a line

# A section's heading.
section_valleys_line_heading = Making a line
# That section's text. Each line is a paragraph.
section_valleys_line_text = A line is three of your swordsmen side by side, all touching the same enemy. You may then slay that enemy without stepping onto it.
# Shown under that section's picture.
section_valleys_line_caption = The pair moves up, and makes a line below the enemy.
# A rule that the app's makers chose, shown in a box.
reading_valleys_line_ways_rule = The line must fill the three squares above the enemy, below it, on its left or on its right.
# Why they chose it.
reading_valleys_line_ways_reason = Three squares around a corner are not a straight line.

## Shooting

# A section's heading.
section_valleys_arrow_heading = Shooting
# That section's text. Each line is a paragraph.
section_valleys_arrow_text =
    An archer can shoot an enemy that is one or two squares away. Arrows fly over pieces and crags.
    An archer needs time to aim. It cannot shoot in a turn in which it moves. It cannot shoot an enemy that has only just come within two squares of it.
    So the enemy always has one turn to get away.
# Shown under that section's picture.
section_valleys_arrow_caption = The archer shoots over a crag.
# A rule that the app's makers chose, shown in a box.
reading_valleys_aiming_rule = The enemy must be within two squares of the archer now. It must also have been that close before your opponent's last turn.
# Why they chose it.
reading_valleys_aiming_reason = If archers could shoot at once, nobody would dare to attack. In our tests, 94 games in 100 were then draws. With this rule, only 19 games in 100 were draws.

## How many you can slay in a turn

# A section's heading.
section_valleys_several_heading = How many you can slay in a turn
# That section's text. Each line is a paragraph.
section_valleys_several_text =
    Usually you slay one enemy in a turn: by stepping onto it, or with a flank, a line or an arrow. For a flank, a line or an arrow, you may move first or stay still.
    But one move can make several flanks or lines. Then you may slay all of those enemies together. You may use the flanks and lines that a move makes even if it also stepped onto an enemy.
# Shown under that section's picture.
section_valleys_several_caption = One move makes two flanks, and both enemies are slain.
# A rule that the app's makers chose, shown in a box.
reading_valleys_together_rule = Flanks and lines slay several enemies together only if a piece that has just moved is in each of them.
# Why they chose it.
reading_valleys_together_reason = The story says that one move can slay several enemies, but it does not say how.

## Houses and boons

# A section's heading.
section_valleys_houses_heading = Houses and boons
# That section's text. Each line is a paragraph.
section_valleys_houses_text =
    An army fights for a House, which is a noble family. Each House gives its leader a special power, called a boon. An army with no House has no boon.
    House Tinden has Unmatched. Its leader cannot be slain by a flank or a line.
    House Malaya has Miracle. The first arrow shot at its leader misses, and nobody else is slain in that turn. Miracle does not help against a flank or a line.
    House Toffin has Captain. Its leader counts as a swordsman in pairs, flanks and lines.
    House Reaper has Reaping. When its leader steps onto an enemy, the enemy right behind that one is slain too. This always happens, and no boon protects against it.
# Shown under that section's picture.
section_valleys_houses_caption = Reaper's leader slays the swordsman on c3, and the one behind it.
# A rule that the app's makers chose, shown in a box.
reading_valleys_legends_rule = We decided exactly what Unmatched and Miracle do.
# Why they chose it.
reading_valleys_legends_reason = The story tells them as legends, not as rules.
# A rule that the app's makers chose, shown in a box.
reading_valleys_new_boons_rule = We invented Captain and Reaping.
# Why they chose it.
reading_valleys_new_boons_reason = The story names Houses Toffin and Reaper, but it does not say what their boons are.

## Draws, and being stuck

# A section's heading.
section_valleys_draws_heading = Draws, and being stuck
# That section's text. Each line is a paragraph.
section_valleys_draws_text =
    A draw is a game that nobody wins. It is a draw when each side has made 50 moves in a row and nobody has been slain.
    It is also a draw when the pieces stand on the same squares for the third time, with the same boons and the same side to move.
    A side that can neither move nor slay passes, which means that it skips its turn.
# A rule that the app's makers chose, shown in a box.
reading_valleys_draw_rule = We added both kinds of draw.
# Why they chose it.
reading_valleys_draw_reason = Without them, two small armies could run from each other for ever.
# A rule that the app's makers chose, shown in a box.
reading_valleys_pass_rule = A side passes only when it can do nothing else.
# Why they chose it.
reading_valleys_pass_reason = An army can get stuck on a small battlefield, and the game must go on.

## Where the game comes from

# A section's heading.
section_valleys_story_heading = Where the game comes from
# That section's text. Each line is a paragraph.
section_valleys_story_text =
    Valleys comes from a story. In it, House Tinden and House Malaya both say that they won the Battle of Bainbridge Valley. The philosopher Sian Warwick invents a game to settle the quarrel. The House that last held the Throne goes first.
    The two leaders come from legends. Inigo Tinden fought alone against many enemies. A miracle saved Astrath Malaya from an arrow.
    Later, the historian Wyatt Irvine added House Toffin. Sian's sons Ulfrin and Ultern added more Houses, and Ultern wanted battlefields of other shapes. Saldan Warwick added House Reaper, and people still argue about whether it belongs in the game.
    The story leaves some rules open. The boxes on this page say what we chose.
