### Houses and their customs. A custom is a special rule for a whole army.

## The customs

# The name of a custom. It means fighting when outnumbered.
custom_odds_name = Against the odds
# What that custom does, in one sentence.
custom_odds_meaning = A swordsman or leader next to two or more enemies may slay one of them, but swordsmen never move in pairs.

# The name of a custom. A longbow is a tall bow that shoots far.
custom_longbows_name = Longbows
# What that custom does, in one sentence.
custom_longbows_meaning = Archers can also shoot three squares along a diagonal.

# The name of a custom. It means marching close together, in step.
custom_lockstep_name = Lockstep
# What that custom does, in one sentence.
custom_lockstep_meaning = Two swordsmen that step together along a row or a column may slay the enemies right in front of them.

# The name of a custom. It means bringing the dead back to life.
custom_raising_name = Raising the dead
# What that custom does, in one sentence.
custom_raising_meaning = A swordsman that steps onto an enemy leaves a new swordsman behind.

# The name of a custom. A straggler has fallen behind the others.
custom_stragglers_name = Stragglers
# What that custom does, in one sentence.
custom_stragglers_meaning = One swordsman can slay an enemy beside it that has no friend beside it, counting only rows and columns.

# The name of a custom. It means a long, fast march.
custom_march_name = Forced march
# What that custom does, in one sentence.
custom_march_meaning = A swordsman that moves alone may go two squares along a row or a column.
