### The campaign's battles. Houses, people and places have made-up names.

## Arthright Valley

# The battle's name, on the campaign's map.
battle_arthright_valley_name = Arthright Valley
# What is new in this battle. Shown before it starts.
battle_arthright_valley_idea = Step onto an enemy to slay it. A slain piece leaves the board. Move your swordsmen in pairs, so that they guard each other.
# The story that is told before the battle.
battle_arthright_valley_before = You fight for House Toffin, a noble family with its own army. Raiders from House Tinden have stolen your sheep. Put a piece on the flag, and keep it there for one enemy turn.
# The story that is told once the battle is won.
battle_arthright_valley_after = The sheep are home again. But some of the raiders got away.

## The Orchard Wall

# The battle's name, on the campaign's map.
battle_the_orchard_wall_name = The Orchard Wall
# What is new in this battle. Shown before it starts.
battle_the_orchard_wall_idea = An archer can shoot an enemy up to two squares away, even over a wall of crags. It must first stand still and aim for one turn.
# The story that is told before the battle.
battle_the_orchard_wall_before = The raiders are hiding behind a wall, and their swordsmen guard the gap in it. Bring your archers close and shoot over the wall. Then go in and hold the flag.
# The story that is told once the battle is won.
battle_the_orchard_wall_after = The orchard is safe. One raider has escaped, and he is running to a hill to call for help.

## Beacon Hill

# The battle's name, on the campaign's map.
battle_beacon_hill_name = Beacon Hill
# What is new in this battle. Shown before it starts.
battle_beacon_hill_idea = You cannot step onto an enemy on a hill from below. Flank it: put two swordsmen on opposite sides of it, and slay it.
# The story that is told before the battle.
battle_beacon_hill_before = The raiders want to light a fire on the hill, to call for help. You have no archers today, so you must surround whoever guards the hill. Then hold the flag on top.
# The story that is told once the battle is won.
battle_beacon_hill_after = The fire is never lit, and no help comes. Only a few raiders are left in the valley.

## Toffin's Captain

# The battle's name, on the campaign's map.
battle_toffins_captain_name = Toffin's Captain
# What is new in this battle. Shown before it starts.
battle_toffins_captain_idea = Each House gives its leader a special power, called a boon. Your leader can move in a pair with a swordsman, and can help to flank.
# The story that is told before the battle.
battle_toffins_captain_before = The last raiders guard a flag on a hill. You have only your leader and two swordsmen, and time is short. Move two pieces together to get there sooner.
# The story that is told once the battle is won.
battle_toffins_captain_after = The raiders are gone, and House Toffin has won the valley. Next you will fight for other Houses.

## Astrath's Miracle

# The battle's name, on the campaign's map.
battle_the_miracle_name = Astrath's Miracle
# What is new in this battle. Shown before it starts.
battle_the_miracle_idea = Your leader's boon is Miracle: the first arrow shot at it misses. The second arrow does not.
# The story that is told before the battle.
battle_the_miracle_before = Today your leader is Astrath of House Malaya, and enemy archers watch the only road. Hide among the trees, where arrows cannot hit you. You win when your leader reaches one of the gates at the far end.
# The story that is told once the battle is won.
battle_the_miracle_after = Astrath is safely across. House Malaya still tells the story of the arrow that missed.

## The Disputed House

# The battle's name, on the campaign's map.
battle_the_reaper_name = The Disputed House
# What is new in this battle. Shown before it starts.
battle_the_reaper_idea = Your leader's boon is Reaping: when it steps onto an enemy, the enemy right behind is slain too.
# The story that is told before the battle.
battle_the_reaper_before = Some people say that House Reaper is only a story. Show them that it is real by slaying the enemy leader. Look for two enemies who stand one behind the other.
# The story that is told once the battle is won.
battle_the_reaper_after = House Reaper has won. People still argue about whether it is real.

## Miller's Ford

# The battle's name, on the campaign's map.
battle_millers_ford_name = Miller's Ford
# What is new in this battle. Shown before it starts.
battle_millers_ford_idea = A piece in a river cannot slay, but it can still be slain.
# The story that is told before the battle.
battle_millers_ford_before = You fight for House Toffin again, and House Malaya has taken your mill. A river is in the way, with only one dry place to cross. Get across and hold the flag.
# The story that is told once the battle is won.
battle_millers_ford_after = The mill is yours again. Your army dries its boots and marches on to the forest.

## Ultern's Wood

# The battle's name, on the campaign's map.
battle_ulterns_wood_name = Ultern's Wood
# What is new in this battle. Shown before it starts.
battle_ulterns_wood_idea = Arrows cannot hit a piece in a forest.
# The story that is told before the battle.
battle_ulterns_wood_before = Your leader carries an important letter, and enemy archers watch the road. Stay among the trees for as long as you can. Then bring your leader to one of the gates at the far end.
# The story that is told once the battle is won.
battle_ulterns_wood_after = The letter has arrived safely. Next you will hear a story of House Tinden.

## Inigo Alone

# The battle's name, on the campaign's map.
battle_inigo_alone_name = Inigo Alone
# What is new in this battle. Shown before it starts.
battle_inigo_alone_idea = Your leader's boon is Unmatched: it cannot be slain by a flank or a line. An enemy can still step onto it.
# The story that is told before the battle.
battle_inigo_alone_before = Your leader is Inigo of House Tinden, alone against five swordsmen. On a hill, only an enemy on another hill can step onto you. Bring Inigo past the guard on the last hill, to one of the gates.
# The story that is told once the battle is won.
battle_inigo_alone_after = Inigo has escaped from five enemies. When House Tinden tells the story today, there are sixty.

## Ultern's Wheel

# The battle's name, on the campaign's map.
battle_ulterns_wheel_name = Ultern's Wheel
# What is new in this battle. Shown before it starts.
battle_ulterns_wheel_idea = You do not have to slay every enemy. Keep your leader alive until the enemy runs out of moves.
# The story that is told before the battle.
battle_ulterns_wheel_before = Your small army is on an island, and enemies are coming from all four sides. Help is on its way. The enemy has 15 moves to slay your leader.
# The story that is told once the battle is won.
battle_ulterns_wheel_after = Help has come, and your leader is safe. Only the greatest battle is left.

## Bainbridge Valley: Tinden

# The battle's name, on the campaign's map.
battle_bainbridge_tinden_name = Bainbridge Valley: Tinden
# What is new in this battle. Shown before it starts.
battle_bainbridge_tinden_idea = You have a whole army and no deadline. Use everything that you have learned.
# The story that is told before the battle.
battle_bainbridge_tinden_before = House Tinden and House Malaya both say that they won the Battle of Bainbridge Valley. This time you fight for House Tinden. Slay the whole enemy army.
# The story that is told once the battle is won.
battle_bainbridge_tinden_after = You have won for House Tinden. But House Malaya tells the story differently, and asks you to change sides.

## Bainbridge Valley: Malaya

# The battle's name, on the campaign's map.
battle_bainbridge_malaya_name = Bainbridge Valley: Malaya
# What is new in this battle. Shown before it starts.
battle_bainbridge_malaya_idea = This is the same battle from the other side, against your strongest opponent yet.
# The story that is told before the battle.
battle_bainbridge_malaya_before = Now you fight for House Malaya, and you move first. The first arrow shot at your leader will miss. Slay the whole enemy army.
# The story that is told once the battle is won.
battle_bainbridge_malaya_after = Now each House has won the great battle once, and the quarrel is over. You have finished the campaign. Well done!
