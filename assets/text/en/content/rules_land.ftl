### The page of rules for the land and the aims of Valleys. Keep each rule exact.
### Words in quotation marks must match the button, the setting, the page or the mark that they name.

## How to win with an aim

# A section's heading.
section_land_aims_heading = How to win with an aim
# That section's text. Each line is a paragraph.
section_land_aims_text =
    You always win if you slay the whole enemy army. Some battlefields give a side extra ways to win, called aims. Any one of your aims is enough.
    Slay the leader: you win when the enemy has no leader.
    Hold a flag: you win if any of your pieces stands on one of your flags at the start of your turn. So the enemy has one turn to slay that piece.
    Reach a gate: you win as soon as your leader stands on one of your gates.
    Survive: the attacker must win within a set number of moves, which is called the deadline. When those moves run out, the defender wins. Passing uses up a move too.
# Shown under that section's picture.
section_land_aims_caption = White steps onto the flag. Black cannot slay that swordsman in one turn, so White wins.
# A rule that the app's makers chose, shown in a box.
reading_land_flag_and_gate_rule = A flag must be held for one enemy turn, but a gate wins at once.
# Why they chose it.
reading_land_flag_and_gate_reason = Any piece can hold a flag, so the enemy gets a chance to answer. Only the leader can use a gate.

## Land

# A section's heading.
section_land_land_heading = Land
# That section's text. Each line is a paragraph.
section_land_land_text =
    Some battlefields have special land: forests, hills and rivers. Any piece can walk onto them. Land never changes, and it works in the same way for both sides.
    When a pair moves, check the land for each of the two pieces separately. Land does not protect the second enemy that Reaping slays.
    The page “Valleys” explains the basic rules, and the marks on the board.
# Shown under that section's picture.
section_land_land_caption = White must cross the river and hold the flag within 20 moves. Black wins by stopping that, or by slaying White's leader.
# A rule that the app's makers chose, shown in a box.
reading_land_invented_rule = We invented all the land and all the aims.
# Why they chose it.
reading_land_invented_reason = The story says only that Ultern Warwick wanted other kinds of battlefield. Aims make games shorter, and land makes each battlefield different.

## Forests

# A section's heading.
section_land_forests_heading = Forests
# That section's text. Each line is a paragraph.
section_land_forests_text =
    Arrows cannot hit a piece in a forest, or a piece that has only just left one. An archer in a forest cannot shoot.
    Arrows can fly over a forest.
# Shown under that section's picture.
section_land_forests_caption = The archer can shoot the swordsman on d4, but not the one in the forest.
# A rule that the app's makers chose, shown in a box.
reading_land_leaving_forest_rule = A piece that leaves a forest is safe from arrows for one enemy turn.
# Why they chose it.
reading_land_leaving_forest_reason = An archer needs time to aim, just as when an enemy comes close.

## Hills

# A section's heading.
section_land_hills_heading = Hills
# That section's text. Each line is a paragraph.
section_land_hills_text =
    You can step onto an enemy on a hill only from another hill.
    A piece on a hill can still be slain by a flank, a line or an arrow.
# Shown under that section's picture.
section_land_hills_caption = The swordsman on b3 is on a hill, so it can step onto the enemy. The swordsman on c3 cannot.
# A rule that the app's makers chose, shown in a box.
reading_land_hill_only_rule = A hill protects only against being stepped onto.
# Why they chose it.
reading_land_hill_only_reason = So a piece on a hill is strong, but it is never completely safe.

## Rivers and lakes

# A section's heading.
section_land_rivers_heading = Rivers and lakes
# That section's text. Each line is a paragraph.
section_land_rivers_text =
    A piece in a river cannot slay. It cannot step onto an enemy, shoot, or be part of a flank or a line. For flanks and lines, what counts is where your swordsmen stand after your move.
    A piece in a river can still move, alone or in a pair. It can be slain in all the usual ways.
    No piece can enter a lake. Arrows fly over it.
# Shown under that section's picture.
section_land_rivers_caption = From dry land, a swordsman can step onto an enemy in the river.
# A rule that the app's makers chose, shown in a box.
reading_land_river_speed_rule = A river does not slow a piece down.
# Why they chose it.
reading_land_river_speed_reason = Every step stays one square long. Crossing is risky enough, because the piece cannot slay.

## Special cases

# A section's heading.
section_land_ties_heading = Special cases
# That section's text. Each line is a paragraph.
section_land_ties_text =
    Aims are checked after each turn, and also before the first turn.
    A side with no pieces has lost, whatever its aims are. Otherwise, if both sides reach an aim at once, the side that has just moved wins.
    If a turn would give both a win and a draw, the win counts.
    Only one side can win by surviving. A game with a deadline is never a draw.
# A rule that the app's makers chose, shown in a box.
reading_land_no_draw_rule = A game with a deadline is never a draw.
# Why they chose it.
reading_land_no_draw_reason = The defender wins by waiting. The attacker should not be able to get a draw by waiting too.
