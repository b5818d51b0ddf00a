### Make it fair, which suggests changes to a battlefield, and Surprise me, which invents new ones.

## Make it fair

# The button that starts the search, and the heading of its panel.
improve_title = Make it fair
# Closes the panel.
improve_back = Back to the report
# Above the suggestions.
improve_how_to_apply = Point at a suggestion to see it on the board. Click it to use it. Undo takes it back.
# Names a suggestion's card for a screen reader. $summary is the text on the card.
improve_apply = Apply: { $summary }
# The heading over what the search must leave alone.
improve_locks = Do not change
# A tick box under that heading.
improve_lock_army = { side }'s army
# A tick box under that heading.
improve_lock_aims = The aims, the deadline and who starts
# Under those tick boxes.
improve_lock_squares = To keep a square as it is, click it on the board. That locks it. Click it again to unlock it.
# Starts the search again, after the user has changed what it must leave alone.
improve_search_with_locks = Search with these locks
# The button that starts the search for a fair version.
improve_search = Search
# The button that takes the search up where it stopped.
improve_go_on = Keep searching
# Shown before the search starts. “Search” is a button.
improve_invitation = The computer will look for small changes that make this battlefield fair. First lock anything that must stay as it is. Then press “Search”.
# The search is over. $count is the number of suggestions.
improve_found = { $count ->
    [one] The computer found { $count } way to make it fair.
   *[other] The computer found { $count } ways to make it fair.
}
# The search is over.
improve_already_fair = This battlefield looks fair as it is.
# The search is over.
improve_nothing = No small change that the computer tried made it fair. Let it search for longer, or make a bigger change yourself.
# Above a suggestion that failed the test.
improve_nearest = This one came closest, but it did not pass the test.
# The search could not begin.
improve_unplayable = No game can start on this battlefield.

## A search under way

# Before the first game.
improve_starting = Starting…
# The battlefield is being played with no changes.
improve_surveying = Testing the battlefield as it is.
# $number counts the versions that have been tried.
improve_screening = Trying idea { $number }.
# $number counts the versions that have been tried.
improve_confirming = Idea { $number } looks good, and is getting a longer test.
# Follows one of the three sentences above. $games is their number.
improve_games_so_far = Games played: { $games }.
# Stops the search.
improve_stop = Stop
# The same button, for a screen reader.
improve_stop_name = Stop searching
# Names the progress bar for a screen reader.
improve_progress_name = Search progress
# The user has stopped the search.
improve_stopped = The search was stopped.
# On a card. $side won this percentage of the test's games.
improve_share_won = { side } won { $share }

## Suggested changes. $squares is a list such as "a1 and b2", and $count is its length.

# A suggestion.
improve_add = { $count ->
    [one] Give { side } another { piece } on { $squares }.
   *[other] Give { side } more { pieces } on { $squares }.
}
# A suggestion.
improve_remove = { $count ->
    [one] Take away { side }'s { piece } on { $squares }.
   *[other] Take away { side }'s { pieces } on { $squares }.
}
# A suggestion. $from and $to are squares.
improve_move = Move { side }'s { piece } from { $from } to { $to }.
# A suggestion. The piece on $square becomes one of the kind $other. English selects on it only to choose "a" or "an".
improve_replace = { $other ->
    [archer] Change { side }'s { piece } on { $square } to an { other_piece }.
   *[other] Change { side }'s { piece } on { $square } to a { other_piece }.
}
# A suggestion. $land says what becomes open ground.
improve_clear = { $land ->
    [forest] Take away the forest on { $squares }.
    [hill] Take away the hill on { $squares }.
    [river] Make a gap in the river on { $squares }.
    [lake] Take away the lake on { $squares }.
   *[crags] Take away the crags on { $squares }.
}
# A suggestion. $land says what is added.
improve_lay = { $land ->
    [forest] Add a forest on { $squares }.
    [hill] Add a hill on { $squares }.
    [river] Add a river on { $squares }.
   *[lake] Add a lake on { $squares }.
}
# A suggestion.
improve_aim_leader = Let { side } win by slaying { other_side }'s leader.
# A suggestion, for a side that has no flag.
improve_new_flags = { $count ->
    [one] Give { side } a flag to hold on { $squares }.
   *[other] Give { side } flags to hold on { $squares }.
}
# A suggestion, for a side that has flags. These are all that it will have.
improve_other_flags = { $count ->
    [one] Let { side } have just one flag, on { $squares }.
   *[other] Put { side }'s flags on { $squares } instead.
}
# A suggestion, for a side that has no gate.
improve_new_gates = { $count ->
    [one] Give { side }'s leader a gate to reach on { $squares }.
   *[other] Give { side }'s leader gates to reach on { $squares }.
}
# A suggestion, for a side that has gates. These are all that it will have.
improve_other_gates = { $count ->
    [one] Let { side } have just one gate, on { $squares }.
   *[other] Put { side }'s gates on { $squares } instead.
}
# A suggestion. $side is the attacker.
improve_new_deadline = Add a deadline, so that { side } has { moves } to win.
# A suggestion. $side is the attacker.
improve_later_deadline = Make the deadline later, so that { side } has { moves } to win.
# A suggestion. $side is the attacker.
improve_earlier_deadline = Make the deadline earlier, so that { side } has { moves } to win.
# A suggestion.
improve_starter = Let { side } start.

## Surprise me

# The screen's title, and the button that opens it.
surprise_title = Surprise me
# Invents more battlefields.
surprise_again = Surprise me again
# Shown until the first battlefield is ready.
surprise_wait = The computer is making new battlefields. It plays each one many times to check that it is fair, so this takes a little while.
# Shown above the battlefields.
surprise_choose = Click a battlefield to open it. Then you can play it, change it or save it.
# Names a battlefield's card for a screen reader. $summary is the text on the card.
surprise_open = Open: { $summary }
# The search is over. $count is the number of battlefields.
surprise_found = { $count ->
    [one] The computer made { $count } fair battlefield.
   *[other] The computer made { $count } fair battlefields.
}
# The search is over.
surprise_nothing = The computer did not find a fair battlefield in time. Ask again, or choose a smaller size.
# A heading.
surprise_size = Size
# A size of battlefield.
surprise_small = Small
# A size of battlefield.
surprise_medium = Medium
# A size of battlefield.
surprise_large = Large
# A heading.
surprise_kind = Kind of battlefield
# A kind of battlefield.
surprise_pitched = Open country
# Describes that kind.
surprise_pitched_about = Two equal armies meet. Each tries to slay the other's leader, or to hold a flag on the far side.
# A kind of battlefield.
surprise_hilltop = Hilltop
# Describes that kind.
surprise_hilltop_about = Two equal armies fight for the hill between them.
# A kind of battlefield.
surprise_crossing = River crossing
# Describes that kind.
surprise_crossing_about = The larger army must cross a river before the deadline.
# A kind of battlefield.
surprise_escape = Escape
# Describes that kind.
surprise_escape_about = A leader must get past the enemy and reach a gate.
# A kind of battlefield.
surprise_siege = Siege
# Describes that kind.
surprise_siege_about = A small army on a hill must survive until the deadline against a large one.

## The names of invented battlefields, such as "Raven Moor". They are saved in files as they are made.

# A whole name. $word is one of the words below, and $place one of the places. Any word may meet any place, so choose words that need not agree.
surprise_name = { $word } { $place }
# Animals, plants and other words for a name, with commas between. A translation may use any others.
surprise_name_words = Raven, Thistle, Ember, Heron, Bramble, Winter, Fox, Alder, Flint, Adder, Harrow, Lantern, Rowan, Kestrel, Barley, Cinder, Otter, Hazel, Curlew, Badger
# Words for open country, with commas between.
surprise_places_pitched = Moor, Heath, Plain, Meadow
# Words for a hill, with commas between.
surprise_places_hilltop = Hill, Ridge, Mound, Beacon
# Words for a river or its crossing, with commas between.
surprise_places_crossing = Ford, Water, Brook, River
# Words for wooded country, with commas between.
surprise_places_escape = Trail, Wood, Hollow, Forest
# Words for a stronghold, with commas between.
surprise_places_siege = Rock, Fort, Peak, Tower
