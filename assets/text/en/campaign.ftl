### The campaign's map and crowns, and the challenges of King's Cross with their stars.

## The map

# Above the name of the chosen battle.
campaign_battle_number = Battle { $number } of { $count }
# Under the name of the chosen battle.
campaign_sides = You play { side } against { opponent }.
# Heading above the three things that earn a crown.
campaign_crowns_heading = Each of these wins a crown
# Names a battle on the map. $crowns is how many the user has won there.
campaign_battle_spoken = Battle { $number }: { $name }. You have { $crowns } of its 3 crowns.
# Starts the chosen battle.
campaign_start = Start the battle
# Shows the next battle.
campaign_next = Next battle
# Opens a copy of the battle's battlefield, to change it.
campaign_open_in_designer = Open in the designer

## What earns a crown. These are labels, with no full stop.

# The first crown.
crown_win = Win the battle
# The second crown. Hint, Undo and Analyse are the names of buttons.
crown_unaided = Win without Hint, Undo or Analyse
# A third crown.
crown_win_within = Win within { moves }
# A third crown.
crown_lose_at_most = { $count ->
    [0] Win without losing a piece
    [one] Win and lose no more than { $count } piece
   *[other] Win and lose no more than { $count } pieces
}
# A third crown.
crown_leader_survives = Win with your leader alive
# A third crown.
crown_surround = { $count ->
    [one] Win and slay an enemy with a flank or a line
   *[other] Win and slay { $count } enemies with flanks or lines
}
# A third crown.
crown_shoot = { $count ->
    [one] Win and shoot an enemy
   *[other] Win and shoot { $count } enemies
}
# A third crown. Reaping is a boon.
crown_reap = { $count ->
    [one] Win and slay an enemy by Reaping
   *[other] Win and slay { $count } enemies by Reaping
}
# A third crown.
crown_leader_slays = { $count ->
    [one] Win and slay an enemy with your leader
   *[other] Win and slay { $count } enemies with your leader
}

## How a crown stands during a battle. $goal is one of the labels above.

# The crown can still be won.
crown_open = For a crown: { $goal }
# The crown can no longer be won in this game.
crown_lost = Crown lost: { $goal }
# The user won the crown in an earlier game.
crown_held = You already have this crown: { $goal }
# Follows a crown for a quick win.
crown_moves_left = { moves } left
# Follows a crown for losing few pieces.
crown_pieces_lost = { $count ->
    [0] No pieces lost
    [one] { $count } piece lost
   *[other] { $count } pieces lost
}
# Follows a crown for slaying enemies in some way.
crown_enemies_slain = { $count ->
    [0] None slain yet
   *[other] { $count } slain
}
# Follows a crown for which only the win is still needed.
crown_only_win_needed = Done. Now win the battle.

## Challenges

# Names a challenge in the grid. $stars is how many the user has won there.
challenges_spoken = Challenge { $number }: { $name }. You have { $stars } of its 3 stars.
# Button that starts the challenge of the day.
challenges_today = Today's challenge
# Names that button for screen readers.
challenges_today_spoken = Today's challenge: { $detail }
# Under that button, after the challenge's name, once it has been played.
challenges_today_stars = { $stars } of 3 stars
# Tooltip of that button.
challenges_today_tip = Everyone gets the same dice today.
# Starts the chosen challenge.
challenges_start = Start the challenge
# King's Cross has two players, but one person plays a challenge.
challenges_both_turns = You play for both players, so you have two turns in each round.
# Heading above the three things that earn stars.
challenges_stars_heading = How to win stars
# What earns the first star.
challenges_one_star = One star: trap the King in time
# What earns the second star.
challenges_two_stars = Two stars: do it with good moves
# What earns the third star.
challenges_three_stars = Three stars: do it with the best moves
# Under those three.
challenges_dice_note = You win stars by playing well. Lucky dice do not give you more stars.
# During a challenge in which the user has taken help.
challenges_assisted = You used help, so you can win only one star in this game.

## After a challenge

# While the computer judges the user's turns.
stars_judging = Checking your moves…
# The stars for this game.
stars_won = You won { $stars } of 3 stars.
# Follows that, after a game with a hint or analysis.
stars_assisted = You used help, so you can win only one star.
# Won, with the best turns.
stars_won_by_skill = You played very well.
# Won, with good turns and lucky dice.
stars_won_well_and_lucky = You played well, and the dice helped you.
# Won, with good turns.
stars_won_well = You played well.
# Won, with weak turns and lucky dice.
stars_won_by_luck = You made some mistakes, but the dice were lucky.
# Won, with weak turns.
stars_won_weakly = You made some mistakes.
# Lost, with good turns but for one.
stars_lost_by_one_turn = One of your moves was a blunder.
# Lost, with the best turns.
stars_lost_by_dice = You played very well, but the dice were unlucky.
# Lost, with good turns.
stars_lost_well = You played well, but you needed better dice.
# Lost, with weak turns and unlucky dice.
stars_lost_by_both = The dice were unlucky, and you made some mistakes.
# Lost, with weak turns.
stars_lost_weakly = The dice were not unlucky, but you made some mistakes.
# Names the user's worst turn.
stars_better_turn = You had a better move in round { $round }.
# Button that shows that better turn.
stars_show_better = Show me the better move
# While the board shows that better turn with arrows.
stars_better_shown = The better move is shown on the board.
