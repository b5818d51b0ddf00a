### Houses and their customs. A custom is a special rule for a whole army.

## The customs

# The name of a custom. It means fighting when outnumbered.
custom_odds_name = Against the odds
# What that custom does, in one sentence.
custom_odds_meaning = A swordsman or leader that stands next to two or more enemies may slay one of them. Swordsmen cannot move in pairs.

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

# Stands in for a custom's name where an army has none.
custom_none = No custom

## Games with customs

# The name of the game when the armies have their customs. It is used in titles and lists.
valleys_with_customs = Valleys with customs
# On Home, the start that Play will use. $battlefield is its name.
battlefield_with_customs = { $battlefield } with customs
# A label in the description of a battlefield.
customs_played_with = Played with customs
# The checkbox that gives both armies their customs.
customs_switch = Play with customs: each House fights in its own way
# A warning before a game in which only one side has a custom.
customs_uneven = This game is uneven, because only { side } has a custom. Such an army wins about nine games in ten.
# A warning when one House is stronger than the other. $wins is from 6 to 10. $is_here says whether that was measured on this battlefield.
customs_favour = { $is_here ->
    [yes] This game is uneven. Here { $house } wins about { $wins } games in 10.
   *[no] This game may be uneven. On other battlefields { $house } wins about { $wins } games in 10.
}
# A warning when customs are on, but would change nothing.
customs_neither = Neither side has a custom. Choose Houses that have one.
# A warning when both armies have the custom Raising the dead.
customs_both_raise = Nobody rises when both sides raise the dead.
# A warning when customs are turned on for a battlefield whose two sides are not alike.
customs_made_without = This battlefield was made for play without customs. With them it may be uneven.
# A warning when customs are turned off for a battlefield that has them.
customs_made_with = This battlefield was made for play with customs. Without them it may be uneven.
# In an invitation. $custom is the custom's name, and a sentence about it follows.
join_custom = { side }'s custom is { $custom }.
# In the position editor, the heading over the customs that one side can be given.
fields_custom = { side }'s custom

## A House's card

# A heading. $custom is the custom's name.
house_card_custom = The army's custom: { $custom }
# A heading. $boon is the boon's name.
house_card_boon = The leader's boon: { $boon }
# A heading. $name is the name of the House's leader.
house_card_leader = Leader: { $name }
# Under a custom, while the checkbox for customs is off.
house_card_customs_off = Turn on customs to play with this rule.
# In place of a custom.
house_card_no_custom = This army has no custom.

## Founding a House

# The heading over the customs that a new House can have.
house_form_custom = Custom
# Under that heading.
house_form_custom_help = A custom is a special rule for your whole army. It counts in games with customs.
# The name of a text field.
house_form_leader = Leader's name
# Shown in that field while it is empty.
house_form_leader_hint = Who leads your army?
# The name of a text field.
house_form_story = Story
# Shown in that field while it is empty.
house_form_story_hint = What is your House known for?
# A button in the designer. To found is to make a new one.
founding_open = Found a House for { side }
# The title of the dialog that it opens.
founding_title = A new House for { side }
# The button in that dialog that saves the House and gives it to that side.
founding_done = Found this House

## One player sets the game up, and the other picks a side

# An answer to "You play": the friend will choose.
lineup_friend_picks = Friend picks
# Explains that answer.
lineup_friend_picks_about = You choose both Houses and who starts. Then your friend picks which side to play, so make it fair.
# The title of the dialog in which a friend at the same computer picks.
pick_title = Now your friend picks a side
# The heading of the two sides, for whoever picks.
pick_side = Choose a side
# One of the two sides to pick from. $house is the name of its House.
pick_option = { side }: { $house }
# The button that starts the game on the side that is marked.
pick_done = Play this side
# In an invitation, after the sentence that says who sent it.
pick_invitation = You pick which side to play.
# Shown to the player who is waiting for the pick.
pick_awaited = Your friend will pick a side, and you will play the other.
