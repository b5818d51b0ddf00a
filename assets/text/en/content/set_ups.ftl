### The battlefields, Houses and starting positions that come with the app.

## Battlefields

# The name of a battlefield: a made-up place.
battlefield_bainbridge_valley_name = Bainbridge Valley
# Describes that battlefield, under its picture.
battlefield_bainbridge_valley_description = The traditional battlefield is long and narrow. Each side has ten pieces, and must slay the whole enemy army.

# The name of a battlefield: a made-up place.
battlefield_eagle_pass_name = Eagle Pass
# Describes that battlefield, under its picture.
battlefield_eagle_pass_description = Two big armies meet at a gap between the crags. Only three pieces fit through it side by side.

# The name of a battlefield: a made-up place.
battlefield_gallows_cross_name = Gallows Cross
# Describes that battlefield, under its picture.
battlefield_gallows_cross_description = Two roads cross here. Each army starts in two halves, on different roads.

# The name of a battlefield: a made-up place.
battlefield_heron_island_name = Heron Island
# Describes that battlefield, under its picture.
battlefield_heron_island_description = Two armies meet on a small round island. There is nowhere to hide.

# The name of a battlefield: a made-up place.
battlefield_raven_ring_name = Raven Ring
# Describes that battlefield, under its picture.
battlefield_raven_ring_description = A road runs around a wall of crags. Swordsmen must walk around it, but arrows fly over it.

# The name of a battlefield: a made-up place.
battlefield_broken_stair_name = Broken Stair
# Describes that battlefield, under its picture.
battlefield_broken_stair_description = The armies start in opposite corners. It is hard to keep your swordsmen side by side here.

# The name of a battlefield: a made-up place.
battlefield_long_meadow_name = Long Meadow
# Describes that battlefield, under its picture.
battlefield_long_meadow_description = Each side has sixteen pieces on a wide, open meadow. Try to get around the side of the enemy army.

# The name of a battlefield: a made-up place.
battlefield_bowmens_lane_name = Bowmen's Lane
# Describes that battlefield, under its picture.
battlefield_bowmens_lane_description = Each side has eight pieces, and half of them are archers. Choose the right moment to come close.

# The name of a battlefield: a made-up place.
battlefield_tourney_green_name = Tourney Green
# Describes that battlefield, under its picture.
battlefield_tourney_green_description = A short battle with five pieces on each side. Win by slaying the enemy leader, or by holding one of the three flags on the enemy's side.

# The name of a battlefield: a made-up place.
battlefield_warwicks_ford_name = Warwick's Ford
# Describes that battlefield, under its picture.
battlefield_warwicks_ford_description = White has twelve pieces, and must cross the river and hold the flag before the deadline. Black defends with seven.

# The name of a battlefield: a made-up place.
battlefield_blackthorn_wood_name = Blackthorn Wood
# Describes that battlefield, under its picture.
battlefield_blackthorn_wood_description = White's leader must get through the forest to a gate before the deadline. Black is hunting that leader.

# The name of a battlefield: a made-up place.
battlefield_the_last_tor_name = The Last Tor
# Describes that battlefield, under its picture.
battlefield_the_last_tor_description = Black defends a hill with five pieces. White has eight, and must slay Black's leader before the deadline.

# The name of a battlefield: a made-up place.
battlefield_twin_meres_name = Twin Meres
# Describes that battlefield, under its picture.
battlefield_twin_meres_description = Two lakes lie between the armies. Win by slaying the enemy leader, or by holding a flag on the enemy's side.

# The name of a battlefield: a made-up place.
battlefield_stonegate_sally_name = Stonegate Sally
# Describes that battlefield, under its picture.
battlefield_stonegate_sally_description = Black bursts out of a castle, and must hold a flag before the deadline. White wins by stopping that.

# The name of a battlefield: a made-up place.
battlefield_crowns_crossing_name = Crowns' Crossing
# Describes that battlefield, under its picture.
battlefield_crowns_crossing_description = A river lies between the armies. Cross it, and hold a flag or bring your leader to a gate. You also win by slaying the enemy leader.

# The name of a battlefield: a made-up place.
battlefield_shieldwall_down_name = Shieldwall Down
# Describes that battlefield, under its picture.
battlefield_shieldwall_down_description = White has eight pieces, and must hold the flag before the deadline. Black defends the hills with six. Nobody has archers.

# The name of a battlefield: a made-up place.
battlefield_alder_road_name = Alder Road
# Describes that battlefield, under its picture.
battlefield_alder_road_description = White's leader must reach a gate at the end of the road before the deadline. Black attacks from the forests on both sides.

## Houses

# The name of a House: a made-up family name.
house_tinden_name = Tinden
# The name of a House: a made-up family name.
house_malaya_name = Malaya
# The name of a House: a made-up family name.
house_toffin_name = Toffin
# The name of a House. A reaper cuts corn with a scythe.
house_reaper_name = Reaper
# Stands in for a House's name when an army has none.
house_none_name = No House

## Starting positions

# The usual start of King's Valley.
start_standard_name = Standard
# A start of King's Valley in which each King begins among the other side's soldiers.
start_retrieve_name = Retrieve the King
# The larger board of King's Valley, with pillars.
start_labyrinth_name = Labyrinth
# The larger board, where each King begins among the other side's soldiers.
start_labyrinth_swapped_name = Labyrinth, Kings swapped
# A start of King's Cross in which the pawns form an X.
start_cross_name = Cross
# A start of King's Cross with the pawns in the corners.
start_corners_name = Corners
# A start of King's Cross with only two of the eight pawns.
start_two_pawns_name = Two pawns
