### Conquest's bargains and battlefields. Places have made-up names, which may be translated freely.

## Bargains

# The title of a bargain's card.
bargain_volunteers_name = Volunteers
# The title of a bargain's card.
bargain_mercenaries_name = Hired swords
# The title of a bargain's card.
bargain_veterans_name = Old soldiers
# The title of a bargain's card.
bargain_hunters_name = Hunters
# The title of a bargain's card.
bargain_poachers_name = Poachers
# The title of a bargain's card.
bargain_levy_name = The village levy
# The title of a bargain's card.
bargain_foresters_name = Foresters
# The title of a bargain's card.
bargain_household_name = The household guard
# The title of a bargain's card.
bargain_fencing_master_name = The fencing master
# The title of a bargain's card.
bargain_blessing_name = The hermit's blessing
# The title of a bargain's card.
bargain_sergeant_name = The old sergeant
# The title of a bargain's card.
bargain_scythe_name = The black scythe
# The title of a bargain's card.
bargain_champion_name = The champion's armour
# The title of a bargain's card.
bargain_duellist_name = A duellist from Tinden
# The title of a bargain's card.
bargain_bowyer_name = A bow maker from Malaya
# The title of a bargain's card.
bargain_drummer_name = A drummer from Toffin
# The title of a bargain's card.
bargain_witch_name = A witch from Reaper
# The title of a bargain's card.
bargain_tracker_name = A tracker from Merrow
# The title of a bargain's card.
bargain_runner_name = A runner from Dawnay
# The title of a bargain's card.
bargain_scouts_name = Scouts
# The title of a bargain's card.
bargain_night_march_name = A march by night
# The title of a bargain's card.
bargain_wagons_name = Wagons of bread
# The title of a bargain's card.
bargain_long_summer_name = A long summer
# The title of a bargain's card.
bargain_spy_name = A spy in the camp

## Battlefields

# The name of an enemy camp.
battle_camp_1_name = Thistle Camp
# The name of an enemy camp.
battle_camp_2_name = Wolf's Rest
# The name of an enemy camp.
battle_camp_3_name = Red Tents
# The name of an enemy camp.
battle_camp_4_name = Barley Field
# The name of an enemy camp.
battle_camp_5_name = Crow Meadow
# The name of an enemy camp.
battle_camp_6_name = Drover's Halt
# The name of an enemy camp.
battle_camp_7_name = Smoky Hollow
# The name of an enemy camp.
battle_camp_8_name = Nettle Green
# The name of an enemy camp.
battle_camp_9_name = Windy Heath
# The name of a river crossing.
battle_crossing_1_name = Otter Ford
# The name of a river crossing.
battle_crossing_2_name = Willow Water
# The name of a river crossing.
battle_crossing_3_name = Cold Ford
# The name of a river crossing.
battle_crossing_4_name = Reed Crossing
# The name of a river crossing.
battle_crossing_5_name = Salmon Leap
# The name of a river crossing.
battle_crossing_6_name = Muddy Ford
# The name of a river crossing.
battle_crossing_7_name = Swan Reach
# The name of a river crossing.
battle_crossing_8_name = Pebble Ford
# The name of a river crossing.
battle_crossing_9_name = Black Brook
# The name of a hill that the enemy holds.
battle_siege_1_name = Hawk Hill
# The name of a hill that the enemy holds.
battle_siege_2_name = Grey Tor
# The name of a hill that the enemy holds.
battle_siege_3_name = Goat Hill
# The name of a hill that the enemy holds.
battle_siege_4_name = Storm Ridge
# The name of a hill that the enemy holds.
battle_siege_5_name = Lonely Tower
# The name of a hill that the enemy holds.
battle_siege_6_name = Badger Mound
# The name of a hill that the enemy holds.
battle_siege_7_name = High Seat
# The name of a hill that the enemy holds.
battle_siege_8_name = Flint Top
# The name of a hill that the enemy holds.
battle_siege_9_name = Watch Hill
# The name of a wood to break through.
battle_escape_1_name = Owl Wood
# The name of a wood to break through.
battle_escape_2_name = Fox Run
# The name of a wood to break through.
battle_escape_3_name = Bramble Path
# The name of a wood to break through.
battle_escape_4_name = Deer Gate
# The name of a wood to break through.
battle_escape_5_name = Misty Wood
# The name of a wood to break through.
battle_escape_6_name = Hazel Way
# The name of a wood to break through.
battle_escape_7_name = Night Road
# The name of a wood to break through.
battle_escape_8_name = Holly Gap
# The name of a wood to break through.
battle_escape_9_name = Moss Track
# The name of a river to defend.
battle_ford_1_name = Duck Ford
# The name of a river to defend.
battle_ford_2_name = Home Water
# The name of a river to defend.
battle_ford_3_name = Frog Bank
# The name of a river to defend.
battle_ford_4_name = Apple Ford
# The name of a river to defend.
battle_ford_5_name = Silver Stream
# The name of a river to defend.
battle_ford_6_name = Last Ford
# The name of a river to defend.
battle_ford_7_name = Ferry Bank
# The name of a river to defend.
battle_ford_8_name = Eel Ford
# The name of a river to defend.
battle_ford_9_name = Shepherd's Wade
# The name of a hill to defend.
battle_stand_1_name = Oak Knoll
# The name of a hill to defend.
battle_stand_2_name = Last Hill
# The name of a hill to defend.
battle_stand_3_name = Lark Rise
# The name of a hill to defend.
battle_stand_4_name = Chalk Hill
# The name of a hill to defend.
battle_stand_5_name = Bee Hill
# The name of a hill to defend.
battle_stand_6_name = Heather Top
# The name of a hill to defend.
battle_stand_7_name = Ram's Head
# The name of a hill to defend.
battle_stand_8_name = Sunset Ridge
# The name of a hill to defend.
battle_stand_9_name = Rabbit Mound
# The name of a wood through which the enemy flees.
battle_pursuit_1_name = Thieves' Wood
# The name of a wood through which the enemy flees.
battle_pursuit_2_name = Hound Chase
# The name of a wood through which the enemy flees.
battle_pursuit_3_name = Boar Wood
# The name of a wood through which the enemy flees.
battle_pursuit_4_name = Fern Gate
# The name of a wood through which the enemy flees.
battle_pursuit_5_name = Dark Pines
# The name of a wood through which the enemy flees.
battle_pursuit_6_name = Smugglers' Way
# The name of a wood through which the enemy flees.
battle_pursuit_7_name = Hare Path
# The name of a wood through which the enemy flees.
battle_pursuit_8_name = Birch Gap
# The name of a wood through which the enemy flees.
battle_pursuit_9_name = Ivy Lane
# The name of the last battle.
battle_throne_1_name = The Stone Throne
# The name of the last battle.
battle_throne_2_name = The Oak Throne
# The name of the last battle.
battle_throne_3_name = The Copper Throne
# The name of the last battle.
battle_throne_4_name = The Winter Throne
# The name of the last battle.
battle_throne_5_name = The Amber Throne
# The name of the last battle.
battle_throne_6_name = The Old Throne
