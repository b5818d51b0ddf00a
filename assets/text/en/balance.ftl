### The test of whether a battlefield is fair, and its report.
### The computer plays many games against itself. Each claim says only what those games show.

## The verdict, which is the report's heading

# The games were too few, or too much alike.
balance_too_few = Too few different games to tell
# One side wins too often.
balance_unfair = Not fair
# Too many games end with no winner.
balance_too_many_draws = Too many draws
# Both sides win about as often, and most games have a winner.
balance_fair = Looks fair
# Both sides win about as often, but the draws are in doubt.
balance_fair_maybe_drawn = Looks fair, but may have too many draws
# Most games have a winner, but the fairness is in doubt.
balance_maybe_unfair = Too soon to tell if it is fair
# Both the fairness and the draws are in doubt.
balance_unsettled = More games are needed

## The reasons for the verdict

# $needed and $different are numbers of games.
balance_needs_different_games = The test needs { $needed } different games, and it has only { $different }.
# $side is far ahead.
balance_side_unfair = { side } has the advantage. It wins clearly more often than { other_side }.
# $side is a little ahead.
balance_side_slight = { side } wins a little more often than { other_side }, but the game is still fair.
# $side is ahead, and it is not known by how much.
balance_side_maybe_unfair = { side } wins more often than { other_side }. More games would show if the gap is too big.
# Neither side is ahead.
balance_sides_even = White and Black win about equally often.
# It is not known whether a side is ahead.
balance_sides_unknown = More games would show if White and Black have an equal chance.
# $is_first is yes if the side that starts is far ahead, and no if the other is.
balance_starter_unfair = { $is_first ->
    [yes] The side that moves first has the advantage. It wins clearly more often.
   *[no] The side that moves second has the advantage. It wins clearly more often.
}
# $is_first is yes if the side that starts is a little ahead, and no if the other is.
balance_starter_slight = { $is_first ->
    [yes] The side that moves first wins a little more often, but the game is still fair.
   *[no] The side that moves second wins a little more often, but the game is still fair.
}
# $is_first is yes if the side that starts is ahead, and no if the other is. It is not known by how much.
balance_starter_maybe_unfair = { $is_first ->
    [yes] The side that moves first wins more often. More games would show if the gap is too big.
   *[no] The side that moves second wins more often. More games would show if the gap is too big.
}
# Starting neither helps nor harms.
balance_starter_even = It makes no clear difference who moves first.
# It is not known whether starting helps.
balance_starter_unknown = More games would show if it matters who moves first.
# $share is a percentage.
balance_draws_many = It is too hard to win. { $share } of the games were draws.
# $share is a percentage.
balance_draws_few = Most games have a winner. { $share } of the games were draws.
# $share is a percentage.
balance_draws_unknown = { $share } of the games were draws. More games would show if draws are too common.
# From extra games between a stronger and a weaker computer player.
balance_skill_helps = A stronger player wins more often than a weaker one here.
# From extra games between a stronger and a weaker computer player.
balance_skill_harms = A weaker player wins more often than a stronger one here.
# From extra games between a stronger and a weaker computer player.
balance_skill_unknown = The test could not tell if a stronger player wins more often here.

## What the verdict rests on

# The test ran to its end. $games is their number.
balance_basis_whole = { $games ->
    [one] The computer played { $games } game against itself.
   *[other] The computer played { $games } games against itself.
}
# The test ended early because its answer was clear. $games is 40 or more.
balance_basis_early = The computer played { $games } games against itself, which was enough for a clear answer.
# The user stopped the test. $games is their number.
balance_basis_stopped = { $games ->
    [one] The test was stopped after { $games } game.
   *[other] The test was stopped after { $games } games.
}
# Follows one of the three sentences above.
balance_basis_people = Games between people may go differently.

## What to try

# The heading over the advice.
balance_advice = What to try
# $side hardly attacks. $is_never is yes if it never crossed in any game.
balance_stays_behind_river = { $is_never ->
    [yes] { side } never crosses the river.
   *[no] { side } rarely crosses the river.
} Make a wider gap in the river.
# $side hardly attacks. $is_never is yes if it never crossed in any game.
balance_stays_in_own_half = { $is_never ->
    [yes] { side } never crosses the middle of the battlefield.
   *[no] { side } rarely crosses the middle of the battlefield.
} Make the way wider, or add a forest to hide in.
# Follows the advice for $side, which hardly attacks.
balance_or_deadline = You could also give { side } a deadline, so that it must attack.
# Follows the advice for $side, which hardly attacks.
balance_or_more_pieces = You could also give { side } more pieces.
# $side wins too often. $share is a percentage.
balance_overpowers = { side } slays all of { other_side }'s army in { $share } of the games. Give { other_side } another piece, or give { side } a deadline.
# The same, where there is a deadline already.
balance_overpowers_in_time = { side } slays all of { other_side }'s army in { $share } of the games. Give { other_side } another piece, or give { side } fewer moves.
# $side wins too often. $share is a percentage.
balance_easy_leader = { side } slays { other_side }'s leader in { $share } of the games. Put a piece beside that leader to guard it, or put it in a forest.
# $side wins too often. $share is a percentage.
balance_easy_flag = { side } wins by holding a flag in { $share } of the games. Move the flag closer to { other_side }, or give { other_side } another piece.
# $side wins too often. $share is a percentage.
balance_easy_gate = { side }'s leader reaches a gate in { $share } of the games. Take a gate away, or put another of { other_side }'s pieces in the leader's way.
# $side is the defender, and wins too often. $share is a percentage.
balance_easy_deadline = { other_side } runs out of moves in { $share } of the games. Give { other_side } more moves, or another piece.
# $is_first is yes if the side that starts wins too often, and no if the other does.
balance_starter_decides = { $is_first ->
    [yes] Moving first helps too much.
   *[no] Moving second helps too much.
} Put the armies further apart. You could also decide who always starts, and give the weaker side another piece.
# $share is a percentage.
balance_standoff = In { $share } of the games, neither army gets through and the game is a draw. Make the way between them wider, or add a forest or a flag.
# $share is a percentage.
balance_chase = In { $share } of the games, an army's last pieces run away and the game is a draw. Add a flag. Then running away loses the game.
# An aim of $side won no game. $games is 20 or more.
balance_idle_leader = In { $games } games, { side } never won by slaying the leader. To make that easier, move { other_side }'s leader forward.
# An aim of $side won no game. $games is 20 or more.
balance_idle_flag = In { $games } games, { side } never won by holding a flag. To make that easier, move the flag closer to { side }.
# An aim of $side won no game. $games is 20 or more.
balance_idle_gate = In { $games } games, { side }'s leader never reached a gate. To make that easier, move the gate closer to the leader.
# An aim of $side won no game. $games is 20 or more.
balance_idle_deadline = In { $games } games, { side } never survived until the deadline. To make that easier, give { other_side } fewer moves.
# The fighting starts late.
balance_slow_start = In a typical game, it takes { moves } until a piece is slain. Put the armies closer together, or add a flag to race for.
# The games are long.
balance_long = A typical game takes { moves }. To make it shorter, add a flag or take some pieces away.
# $share is a percentage. $has_forest says whether the battlefield has any forest now.
balance_mostly_arrows = Archers shoot { $share } of the pieces that are slain. { $has_forest ->
    [yes] Add more forest, so that the swordsmen can hide from arrows.
   *[no] Add a forest, so that the swordsmen can hide from arrows.
}

## The figures

# A heading.
balance_results = Games won
# The numbers of games that each side won, and that nobody won.
balance_tally = White: { $white } · Black: { $black } · Draws: { $draws }
# Explains the bars below it.
balance_points = A win is one point, and a draw is half a point. In a fair game, each side gets about 50% of the points.
# The label of a bar.
balance_measure_white = Points for White
# The label of a bar.
balance_measure_starter = Points for the side that moves first
# The label of a bar.
balance_measure_skill = Points for a stronger player against a weaker one
# The label of a bar.
balance_measure_draws = Games that were draws
# Under a bar. $low and $high are percentages, the ends of its 95% interval.
balance_range = With many more games, this would probably be between { $low } and { $high }.
# What a screen reader says of a bar. $name is its label, and $share a percentage.
balance_bar = { $name }: { $share }
# A heading.
balance_endings = How games end
# A way of ending. $side wins.
balance_ending_army = { side } slays the whole army
# A way of ending. $side wins.
balance_ending_leader = { side } slays the leader
# A way of ending. $side wins.
balance_ending_flag = { side } holds a flag
# A way of ending. $side wins.
balance_ending_gate = { side }'s leader reaches a gate
# A way of ending. $side wins.
balance_ending_deadline = { side } survives until the deadline
# A way of ending.
balance_ending_repetition = Draw, because the same position kept coming back
# A way of ending.
balance_ending_quiet = Draw, because no piece was slain for a long time
# A heading.
balance_lengths = How long games take
# Half of the games were shorter, and half were longer.
balance_typical_length = A typical game takes { moves }.
# The label of a bar: the games that took from $least to $most moves.
balance_length_span = { $least } to { $most } moves
# $number is a move's number in the list of moves.
balance_first_slain = In a typical game, the first piece is slain on move { $number }.
# There was little fighting.
balance_none_slain = In half of the games or more, no piece was slain.
# How often the lead changed. The sentence that explains a comeback follows it.
balance_no_comebacks = There were no comebacks.
# How often the lead changed. $games is 2 or more.
balance_rare_comebacks = There is about one comeback in every { $games } games.
# How often the lead changed. $count is a number such as 1.5.
balance_many_comebacks = Comebacks in an average game: { $count }.
# Explains the word.
balance_comeback = A comeback is when the side that was behind in slain enemies gets ahead.
# A heading.
balance_causes = How pieces are slain
# The same heading, with nothing to put under it.
balance_no_causes = No piece was slain
# A way of being slain.
balance_cause_step = An enemy steps onto them
# A way of being slain.
balance_cause_flank = They are flanked
# A way of being slain.
balance_cause_line = A line of three swordsmen slays them
# A way of being slain.
balance_cause_arrow = An archer shoots them
# A way of being slain. Reaping is a boon.
balance_cause_reaping = A leader with Reaping slays them
# A way of being lost, in King's Cross.
balance_cause_eaten = The King eats them
# The heading over buttons that open games of the test.
balance_samples = Games to look at
# Opens a game that $side won.
balance_sample_win = A win for { side }
# Opens a game.
balance_sample_draw = A draw
# Opens a game.
balance_sample_shortest = The shortest game
# Opens a game.
balance_sample_longest = The longest game

## The Fairness tab

# Shown before the first test.
balance_invitation = Is your battlefield fair? The computer can play many games on it, and tell you if both sides win about as often.
# Starts the test.
balance_test = Test it
# The same button, for a screen reader.
balance_test_name = Test it for fairness
# A warning over an old report.
balance_out_of_date = This report is out of date. The battlefield has changed since the test.
# The heading over the choice of the test's size.
balance_most_games = The most games to play in a test
# Names that choice for a screen reader.
balance_games = Games
# Stops the test.
balance_stop = Stop
# While the test runs. It may end before it has played the $most games.
balance_progress = Games played: { $played } of up to { $most }
# Names the progress bar for a screen reader.
balance_progress_name = Games played
# Names the choice of colouring for a screen reader.
balance_map = Map
# Colours the board's squares.
balance_map_slain = Where pieces were slain
# Colours the board's squares.
balance_map_stood = Where pieces stood
# Leaves the board's squares uncoloured.
balance_map_off = No map
# Names the choice of whose pieces the colouring shows, for a screen reader.
balance_map_of = Map of
# The colouring shows the pieces of both sides.
balance_map_both = Both sides
# On the board's rim.
balance_map_slain_legend = More pieces were slain on darker squares.
# On the board's rim.
balance_map_stood_legend = Pieces stood more often on darker squares.

## Comparing two tests

# Opens the dialog.
balance_compare = Compare versions…
# Unfolds the rest of a report.
balance_show_details = Show all the figures
# Folds it away.
balance_hide_details = Hide the figures
# The name of a bar.
balance_won_by = { side } won
# The name of a bar.
balance_drawn = Drawn
# Above a chart. $side is the attacker.
balance_deadline_heading = How often { side } wins with each deadline
# That chart's name, for screen readers.
balance_deadline_chart = Chart of wins against the deadline
# That chart's tooltip.
balance_deadline_tip = Click to set the deadline.
# Under the chart. $share is a percentage.
balance_deadline_point = { side } won { $share } of the games within { moves }.
# Under the chart.
balance_deadline_untested = No games have been played with a deadline as late as yours.
# Under the chart. $side is the attacker.
balance_deadline_later = { side } wins less than half of the games. Try a later deadline, and test again.
# A button. With this deadline both sides won about as often.
balance_deadline_set = Set the deadline to { moves }
# The dialog's title.
balance_compare_title = Compare versions
# Names a button for a screen reader. $is_left says which half of the dialog it is in, and $label is what it reads.
balance_compare_half = { $is_left ->
    [yes] Left: { $label }
   *[no] Right: { $label }
}
# Shows the next test.
balance_compare_later = Later test
# Shows the test before.
balance_compare_earlier = Earlier test
# The heading of one half. $number counts from the oldest of $count tests.
balance_compare_number = Test { $number } of { $count }
# A button that is off, because there is nothing to go back to.
balance_compare_present = This is your battlefield now
# Changes the battlefield back to the one that was tested.
balance_compare_go_back = Go back to this version
