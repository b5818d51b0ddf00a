### The campaign's battles. Houses, people and places have made-up names.

## Arthright Valley

# The battle's name, on the campaign's map.
battle_arthright_valley_name = Arthright Valley
# What is new in this battle. Shown before it starts.
battle_arthright_valley_idea = Step onto an enemy to slay it. Keep your swordsmen side by side, so that they guard each other.
# The story that is told before the battle.
battle_arthright_valley_before = You command the soldiers of House Toffin, a family of farmers and fighters. Three raiders are coming for your sheep. Slay them all, and do not let one stay in the sheepfold.
# The story that is told once the battle is won.
battle_arthright_valley_after = The sheep are safe. The raiders' tracks lead to an orchard.

## The Orchard Wall

# The battle's name, on the campaign's map.
battle_the_orchard_wall_name = The Orchard Wall
# What is new in this battle. Shown before it starts.
battle_the_orchard_wall_idea = An archer shoots up to two squares away, even over a wall. It must first stand still and aim for one turn.
# The story that is told before the battle.
battle_the_orchard_wall_before = The raiders have pitched their tents in your orchard, and they guard the only gap in its wall. Shoot the guards. Then put a piece on the flag, and keep it there for one enemy turn.
# The story that is told once the battle is won.
battle_the_orchard_wall_after = The orchard is yours again. One raider has run to a hill, to call for help.

## Beacon Hill

# The battle's name, on the campaign's map.
battle_beacon_hill_name = Beacon Hill
# What is new in this battle. Shown before it starts.
battle_beacon_hill_idea = You cannot step onto an enemy on a hill from below. Flank it: put two swordsmen on opposite sides of it, and slay it.
# The story that is told before the battle.
battle_beacon_hill_before = A raider on the hill is calling for help with a beacon fire, and three more are running to guard it. Surround the hill, and hold the flag on top.
# The story that is told once the battle is won.
battle_beacon_hill_after = The beacon is out, and no help comes. The last raiders shut themselves in their camp.

## Toffin's Captain

# The battle's name, on the campaign's map.
battle_toffins_captain_name = Toffin's Captain
# What is new in this battle. Shown before it starts.
battle_toffins_captain_idea = Each House has a special rule, called a custom. Yours is Lockstep: step two swordsmen straight ahead as a pair, and slay the enemies right in front of them.
# The story that is told before the battle.
battle_toffins_captain_before = The raiders' camp has one way in, and two guards stand there on a hill. Your leader, Captain Edda, has taught her swordsmen to walk in step. Break through, and hold a flag.
# The story that is told once the battle is won.
battle_toffins_captain_after = The raiders are gone, and House Toffin has its valley back. Next you will fight for other Houses.

## Astrath's Miracle

# The battle's name, on the campaign's map.
battle_the_miracle_name = Astrath's Miracle
# What is new in this battle. Shown before it starts.
battle_the_miracle_idea = Arrows cannot hit a piece in a forest. Your leader also has a special power, called a boon: the first arrow shot at it misses.
# The story that is told before the battle.
battle_the_miracle_before = You are Astrath, the leader of House Malaya, and you have lost your army. Four enemy archers are hunting you. Keep to the trees, and reach a gate between the towers.
# The story that is told once the battle is won.
battle_the_miracle_after = Astrath is safely home. House Malaya still calls it a miracle.

## The Disputed House

# The battle's name, on the campaign's map.
battle_the_reaper_name = The Disputed House
# What is new in this battle. Shown before it starts.
battle_the_reaper_idea = Your custom is Raising the dead: a swordsman that steps onto an enemy leaves a new swordsman behind. So your army grows as it fights.
# The story that is told before the battle.
battle_the_reaper_before = You lead House Reaper, which some people say is only a ghost story. A robber chief sits on your throne, with seven guards round him. Slay the chief.
# The story that is told once the battle is won.
battle_the_reaper_after = House Reaper has its throne again. People still argue about whether it is real.

## Miller's Ford

# The battle's name, on the campaign's map.
battle_millers_ford_name = Miller's Ford
# What is new in this battle. Shown before it starts.
battle_millers_ford_idea = A piece in a river cannot slay, but it can still be slain. Wait on the bank, and slay the enemies as they wade across.
# The story that is told before the battle.
battle_millers_ford_before = Six raiders are coming for House Toffin's mill, and you have only four swordsmen. But the raiders must cross the river first. Keep them out of the mill until their moves run out.
# The story that is told once the battle is won.
battle_millers_ford_after = The mill is safe, and the raiders go home with wet boots.

## Ultern's Wood

# The battle's name, on the campaign's map.
battle_ulterns_wood_name = Ultern's Wood
# What is new in this battle. Shown before it starts.
battle_ulterns_wood_idea = Your custom is Forced march: a swordsman that moves alone may go two squares along a row or a column. It can step onto an enemy that way, too.
# The story that is told before the battle.
battle_ulterns_wood_before = You lead House Dawnay, whose runners carry the kingdom's letters. A robber chief has stolen one, and is running for the gates at the end of the wood. Overtake the chief, and slay him.
# The story that is told once the battle is won.
battle_ulterns_wood_after = The letter arrives on time. It warns of a war between House Tinden and House Malaya.

## Inigo Alone

# The battle's name, on the campaign's map.
battle_inigo_alone_name = Inigo Alone
# What is new in this battle. Shown before it starts.
battle_inigo_alone_idea = While you stand on a hill, only an enemy on another hill can step onto you.
# The story that is told before the battle.
battle_inigo_alone_before = You are Inigo, the leader of House Tinden, and four enemy swordsmen have caught you alone. Keep to the hills, and do not stop for every fight. Reach a gate between the towers.
# The story that is told once the battle is won.
battle_inigo_alone_after = Inigo has escaped from four enemies. When House Tinden tells the story today, there are sixty.

## Ultern's Wheel

# The battle's name, on the campaign's map.
battle_ulterns_wheel_name = Ultern's Wheel
# What is new in this battle. Shown before it starts.
battle_ulterns_wheel_idea = Your custom is Stragglers: one swordsman can slay an enemy beside it, if that enemy has no friend beside it. Only rows and columns count.
# The story that is told before the battle.
battle_ulterns_wheel_before = You lead House Merrow, a family of fishers on an island with four bridges. Raiders are hunting your leader, but they must cross one by one. Keep your leader alive until their moves run out.
# The story that is told once the battle is won.
battle_ulterns_wheel_after = The island is safe. Only the greatest battle is left.

## Bainbridge Valley: Tinden

# The battle's name, on the campaign's map.
battle_bainbridge_tinden_name = Bainbridge Valley: Tinden
# What is new in this battle. Shown before it starts.
battle_bainbridge_tinden_idea = Your custom is Against the odds: a swordsman or leader next to two or more enemies may slay one of them. It is safest to do so from a hill.
# The story that is told before the battle.
battle_bainbridge_tinden_before = House Tinden and House Malaya both say that they won the Battle of Bainbridge Valley. In Tinden's story, six of you held two hills against eight. Keep your leader alive until the enemy's moves run out.
# The story that is told once the battle is won.
battle_bainbridge_tinden_after = You have won for House Tinden. But House Malaya remembers no hills, and asks you to change sides.

## Bainbridge Valley: Malaya

# The battle's name, on the campaign's map.
battle_bainbridge_malaya_name = Bainbridge Valley: Malaya
# What is new in this battle. Shown before it starts.
battle_bainbridge_malaya_idea = Your custom is Longbows: your archers can also shoot three squares along a diagonal. Shoot first, and keep out of reach.
# The story that is told before the battle.
battle_bainbridge_malaya_before = In House Malaya's story, the valley was flat, and Tinden had the larger army. Malaya's archers stopped its charge. Slay the enemy leader, and keep your own alive.
# The story that is told once the battle is won.
battle_bainbridge_malaya_after = Now each House has won the great battle once, and the quarrel is over. You have finished the campaign. Well done!
