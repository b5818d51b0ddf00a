### The page of rules for the customs of Valleys. Keep each rule exact.
### Words in quotation marks must match the button, the setting, the page or the mark that they name.

## How to win with a custom

# A section's heading.
section_customs_winning_heading = How to win with a custom
# That section's text. Each line is a paragraph.
section_customs_winning_text =
    A custom is a special rule for a whole army. It changes how that army moves or slays, but you win in the same ways as ever.
    An army has one custom at most. The custom never changes, and it lasts after the leader is slain. The traditional game has no customs.
    On the board, a purple badge marks what only a custom allows. Point at an enemy piece, or at a player's card, to read about that army's custom.
# A rule that the app's makers chose, shown in a box.
reading_customs_invented_rule = We invented all six customs.
# Why they chose it.
reading_customs_invented_reason = The story says that each great House has rules of its own, but it does not tell them.

## The six Houses

# A section's heading.
section_customs_houses_heading = The six Houses
# That section's text. Each line is a paragraph.
section_customs_houses_text =
    House Tinden has the custom Against the odds, and the boon Unmatched.
    House Malaya has the custom Longbows, and the boon Miracle.
    House Toffin has the custom Lockstep, and the boon Captain.
    House Reaper has the custom Raising the dead, and the boon Reaping.
    House Merrow has the custom Stragglers, and no boon.
    House Dawnay has the custom Forced march, and no boon.
    The page “Valleys” explains the boons.

## Against the odds

# A section's heading.
section_customs_odds_heading = Against the odds
# That section's text. Each line is a paragraph.
section_customs_odds_text =
    If a swordsman or the leader stands next to two or more enemies, you may slay one of those enemies. Diagonals count, and the piece need not have moved.
    Any enemy counts toward the two, even a leader with Unmatched.
    This is the turn's one slaying. You cannot add it to a step onto an enemy, or to other slayings.
    These swordsmen never move in pairs, not even with a leader who has Captain. Archers still do.
# Shown under that section's picture.
section_customs_odds_caption = The swordsman steps next to two enemies, and slays one of them.

## Longbows

# A section's heading.
section_customs_longbows_heading = Longbows
# That section's text. Each line is a paragraph.
section_customs_longbows_text =
    An archer also reaches the four squares that are three steps away along its diagonals.
    Those squares count as part of its range in every way. So an enemy that walks into range there has one turn to act. An enemy that steps there from another square in range can be shot at once.
# Shown under that section's picture.
section_customs_longbows_caption = The archer can shoot the swordsman on d4, but not the one on a4.

## Lockstep

# A section's heading.
section_customs_lockstep_heading = Lockstep
# That section's text. Each line is a paragraph.
section_customs_lockstep_text =
    When a pair of swordsmen steps along a row or a column, look at the next square ahead of each of the two. You may slay the enemies there, in that turn only.
    The two may stand side by side, diagonally, or one behind the other. A leader with Captain counts as a swordsman.
    You may slay those enemies together, even if the same move stepped onto an enemy. A swordsman that lands in a river slays nobody this way, but its partner still may.
# Shown under that section's picture.
section_customs_lockstep_caption = The pair steps up, and slays both enemies in front of it.

## Raising the dead

# A section's heading.
section_customs_raising_heading = Raising the dead
# That section's text. Each line is a paragraph.
section_customs_raising_text =
    When a swordsman steps onto an enemy, a new swordsman rises on the square that it left. This always happens, after the turn's slaying. The new swordsman can be shot at once.
    Nobody rises behind the leader, or on a square that the other piece of a pair has stepped onto.
    An army never grows past 32 pieces. If a pair has room for only one more, it rises in the column nearer to a. In the same column, it rises in the row nearer to 1.
# Shown under that section's picture.
section_customs_raising_caption = The swordsman steps onto the enemy, and a new one will rise on c2.
# A rule that the app's makers chose, shown in a box.
reading_customs_both_raise_rule = If both armies have Raising the dead, nobody rises.
# Why they chose it.
reading_customs_both_raise_reason = Otherwise the game might never end.

## Stragglers

# A section's heading.
section_customs_stragglers_heading = Stragglers
# That section's text. Each line is a paragraph.
section_customs_stragglers_text =
    A straggler is an enemy with no friend on the four squares beside it in its row and column. An edge, a lake or crags are no friend. Look at the board as it is after your move.
    One swordsman on one of those four squares is enough to slay it. A leader with Captain counts as a swordsman.
    You may slay together all the stragglers beside the swordsmen that have just moved, even if that move stepped onto an enemy.
# Shown under that section's picture.
section_customs_stragglers_caption = The swordsman on c4 has no friend beside it, so one swordsman slays it.

## Three customs are flanks

# A section's heading.
section_customs_flanks_heading = Three customs are flanks
# That section's text. Each line is a paragraph.
section_customs_flanks_text =
    A slaying by Against the odds, Lockstep or Stragglers counts as a flank. So the rule of one slaying a turn still holds, and a piece in a river cannot slay this way.
    Hills and forests do not protect against it. A Miracle does not save the leader, and is not used up. A leader with Unmatched is never slain this way.

## Forced march

# A section's heading.
section_customs_march_heading = Forced march
# That section's text. Each line is a paragraph.
section_customs_march_text =
    A swordsman that moves alone may go two squares along a row or a column. The leader never marches, even with Captain.
    The square between must be empty, and cannot be a lake or crags. Any other land there makes no difference.
    The last square must be empty, or hold an enemy. The swordsman slays that enemy by stepping onto it, with the usual rules for hills and rivers on its first and last squares.
# Shown under that section's picture.
section_customs_march_caption = The purple badges mark the squares that this swordsman reaches by marching.
