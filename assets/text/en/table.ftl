### The panel beside a game that is being played.

## What is happening

# Headline when the user is to move.
table_your_turn = Your turn
# Headline while the computer chooses its turn.
table_thinking = { opponent_start } is thinking…
# Headline while the computer waits to be told to go on.
table_paused = Paused
# Headline in King's Cross, while the game waits for the first roll.
table_king_first = The King goes first
# Button that starts that game.
table_first_roll = Roll the dice
# Headline while the board shows an earlier turn.
table_looking_back = You are looking at an earlier move
# Under that headline, when the game is waiting for the user.
table_awaited = The game is waiting for your move.
# Headline while the board shows turns that were tried but not played.
table_looking_aside = You are looking at a move that was not played
# Headline in King's Cross.
table_king_rolls = The King rolls the dice…
# Headline when the user has no legal turn.
table_you_pass = You cannot move, so you pass
# Headline when another player has no legal turn.
table_player_passes = { opponent_start } cannot move, and passes
# Headline while the board finishes showing a turn.
table_one_moment = One moment…
# Button that lets the computer go on after a pause.
table_play_on = Play on
# Button that stops a game between two computers.
table_pause = Pause
# Button that makes the computer play at once.
table_move_now = Stop thinking
# Button that goes back from an earlier turn to where the game stands.
table_return = Return to the game
# Button that takes back all the turns after the one on show.
table_play_from_here = Go back to this move
# Tooltip of that button.
table_play_from_here_tip = The game goes back to this move. The later moves stay in the list.
# The user has chosen a turn while the opponent is still thinking.
table_premove = You have chosen your next move. It will be played when your turn comes, if it is still allowed.
# Above the prompt, while the user enters a move in the opponent's turn.
table_premoving = You can choose your next move while you wait.
# Button that drops that turn.
table_cancel_premove = Cancel it
# In King's Cross with a friend. The board shows the turn.
table_partner_suggests = Your partner suggests the move that is shown on the board.
# Button that plays the partner's suggestion.
table_play_suggestion = Play that move
# In King's Cross with a friend, after the user has suggested a turn.
table_you_suggested = Your partner can see the move that you suggested.
# In King's Cross, while the friend is to move.
table_how_to_suggest = You can move a piece to suggest a move. Right-click a square to point at it.
# In King's Cross, above the prompt, while the user enters a move in the friend's turn.
table_suggesting = This move is only a suggestion for your partner.
# The computer is losing badly.
table_computer_gives_up = { opponent_start } wants to surrender. If you accept, you win now.
# Button that takes the computer's surrender.
table_accept_surrender = Accept the surrender
# Button that refuses to end the game, or to take help.
table_keep_playing = Keep playing
# The computer's answer to the offer of a draw.
table_draw_declined = { opponent_start } does not want a draw. The game goes on.
# Button that says yes to a friend's offer or invitation.
table_accept = Accept
# Button that says no to a friend's offer or invitation.
table_decline = Decline
# Button that takes back the user's own offer.
table_withdraw = Cancel my offer
# In an ordinary game of King's Cross. $round is the round that is being played.
table_target = This is round { $round }. For a good score, win within { rounds }.
# In a game of King's Cross that could become a personal best.
table_best_needs_no_help = Only a game without help can count as your best.

## The buttons at the foot of the panel

# Asks a friend to let the user take a turn back.
table_ask_to_undo = Ask to undo
# Asks a friend to allow hints for both players.
table_ask_for_hints = Ask to allow hints
# Notice after that.
table_called_off = The game is cancelled. Your rating has not changed.
# Offers to end the game with no winner. The button is narrow.
table_draw = Offer draw

## The players' cards

# The user's own card.
card_you = You
# Names a card for screen readers. $seat is White, Black, Player one or Player two.
card_spoken = { $seat }: { $player }
# How large a side's army is now.
card_pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
# The family that an army fights for.
card_house = House: { $house }
# The special powers of a side's leader. $boons is a list of their names.
card_boons = { $count ->
    [one] Boon: { $boons }
   *[other] Boons: { $boons }
}
# In that list, a boon that works once and has been used.
card_boon_used = { $boon } (used)
# The time on a player's clock, for screen readers. $time is like 4:05.
card_time_left = { $time } left
# Followed by a sentence that says what the boon does.
card_your_boon = Your leader has a special power, the boon { $boon }.
# Followed by a sentence that says what the boon does.
card_side_boon = { side }'s leader has a special power, the boon { $boon }.
# Explains the boon Miracle after it has worked.
card_miracle_used = The Miracle has been used. The next arrow will slay this leader.

## Questions before a choice that costs something

# Title.
price_hint_title = Take a hint?
# Button that goes ahead.
price_hint_yes = Take the hint
# Title.
price_analysis_title = Analyse this game now?
# Button that goes ahead.
price_analysis_yes = Analyse it
# Title.
price_undo_title = Undo your move?
# Button that goes ahead.
price_undo_yes = Undo it
# Title.
price_draw_title = End the game in a draw?
# Button that goes ahead.
price_draw_yes = Agree to a draw
# Title.
price_surrender_title = Surrender?
# Button that goes ahead.
price_surrender_yes = Yes, surrender
# Before a surrender in a rated game.
price_loss = You will lose this game. Your rating will fall by { price_points }.
# Before a surrender that cannot be undone.
price_game = You will lose this game. You cannot undo that.
# Before a draw in a rated game.
price_draw = The computer will accept the draw. Your rating will fall by { price_points }.
# Before a draw between two people at one computer.
price_shared_draw = In a draw, nobody wins. Do you both want to end the game now?
# Before help in a battle of the campaign.
price_crown = One crown is for winning without Hint, Undo or Analyse. If you go on, you cannot win that crown in this game.
# Before help in a challenge.
price_stars = If you take help, you can win only one of the three stars in this game.
# What help costs in a battle of Conquest.
price_feats = If you take help, this conquest cannot earn any more feats. You can still win the Throne, and help is free from then on.
# Before an unfinished rated game is deleted.
price_deleting = Deleting this rated game counts as a loss. Your rating will fall by { price_points }.
# Before an unfinished battle of a conquest is deleted.
price_deleting_battle = Deleting this battle counts as a defeat. A second defeat ends the conquest.
# What a rated game can change. $loss is a number of points.
price_stakes = A win adds { price_points } to your rating. { $loss ->
    [one] A loss takes away { $loss } point.
   *[other] A loss takes away { $loss } points.
}
# A number of rating points.
price_points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}

## Notices

# On leaving an unfinished rated game.
table_rated_kept = Your rated game is kept. Finish it when you like.
# On leaving an unfinished online game.
table_friend_waits = Your friend is waiting. If you stay away for { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} on your turn, your friend can claim the win.
# On leaving an unfinished online game of King's Cross.
table_partner_waits = Your friend is waiting. The game is kept under “Continue”.
# The user has pasted turns into a finished game.
table_paste_after_end = This game is over. To try more moves, press Analyse and paste them there.
# The user has pasted turns into a game that has no Undo.
table_paste_one_turn = In this game you can paste only one move, and only when it is your turn.
# On the card of the other player in King's Cross.
card_partner = Your partner
