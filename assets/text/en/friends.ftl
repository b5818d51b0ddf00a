### Playing with a friend at another computer, and clocks.

## Inviting

# Headline for the guest, until the host has answered.
friend_joining = Joining…
# Headline for the host.
friend_invite = Invite your friend
# Under that headline.
friend_invitation_advice = Copy the invitation, and send it to your friend in a chat or an email. Anyone who has it can join, so send it to one person only.
# In place of that, when the relay has never answered.
friend_relay_advice = If the relay's address is wrong, change it in Settings and invite again.
# The friend has opened the invitation, and has not yet accepted it.
friend_visiting = Your friend is looking at the invitation.
# Button.
friend_copy_invitation = Copy the invitation
# Notice after that.
friend_invitation_copied = The invitation is copied. Now send it to your friend.
# The user has pasted the invitation that they made.
friend_own_invitation = This is your own invitation. Send it to your friend, who pastes it into their app.
# The text that is copied for the friend. $code is a long run of letters.
friend_covering_note = Paste this into Kings & Valleys: { $code }
# Hint in the empty field for a player's name.
friend_name_optional = Optional

## Joining

# The screen's title.
join_title = Join a friend
# Above the field.
join_instruction = Your friend has sent you an invitation or a move. Copy their whole message, and paste it here.
# Names the field, and is its hint while it is empty.
join_field = Your friend's message
# The pasted text is something else.
join_nothing_found = There is no invitation or move in this text. Copy your friend's whole message, and try again.
# The pasted text is an invitation.
join_is_invitation = This is an invitation. You will see the game before you accept it.
# Button that connects to the friend.
join_button = Join
# While connecting.
join_calling = Calling your friend. Your friend must have the app open, with this game on the screen.
# The pasted text is a turn.
join_seeking = Looking for the game that this move belongs to…
# Headline of an invitation. The name of the game is under it.
join_invitation = { opponent_start } invites you to a game.
# Follows that headline. In a team, the white side is player one.
join_seat = { $is_team ->
    [yes] { $side ->
        [white] You are player one.
       *[black] You are player two.
    }
   *[no] You play { side }.
}
# In an invitation to a game that is not played online.
join_by_message = You will send each other your moves as messages, whenever you have time.
# In an invitation. $house is the name of a House.
join_house = { side } fights for the House { $house }.

## The connection

# Both computers are connected.
friend_linked = Connected to { opponent }
# Just after connecting.
friend_comparing = Checking that you both have the same board…
# Before the game has begun.
friend_not_linked_yet = Not connected yet
# After the game, when the friend has gone.
friend_no_longer_linked = No longer connected to { opponent }
# During the game.
friend_link_down = The connection is lost, or your friend has left. Trying again…
# Follows a sentence that says why the connection has ended.
friend_game_kept = The game so far is kept.
# Button.
friend_reconnect = Connect again
# Headline when the two computers disagree about the game.
friend_boards_differ = Your boards are not the same
# Above a picture of the friend's board.
friend_their_board = { opponent_start } has this board, after { moves }.
# Above a picture of the friend's board, in King's Cross.
friend_their_board_rounds = { opponent_start } has this board, after { rounds }.
# Follows that.
friend_choose_a_board = Decide together which board is right. If yours is wrong, press this button.
# Button that replaces the user's game with the friend's.
friend_take_their_board = Use my friend's board
# The friend has left. $time is like 1:45, and counts down.
friend_wait_to_claim = If your friend does not come back, you can claim the win in { $time }.
# The same, where there is no win to claim.
friend_wait_to_stop = If your friend does not come back, you can stop waiting in { $time }.
# Button.
friend_claim = Claim the win
# Button.
friend_stop_waiting = Stop waiting

## The relay: a server that helps two computers to find each other

# Heading in Settings.
relay_heading = Relay for online games
# Names the choice for screen readers.
relay_choice = Relay
# A choice of relay.
relay_public = Public
# A choice of relay.
relay_own = My own
# A choice of relay.
relay_off = None
# Under the choice Public.
relay_public_meaning = A relay is a server that helps your computer to find your friend's. It cannot read your game.
# Under the choice None.
relay_off_meaning = With no relay, you and your friend must be on the same network, such as one home's Wi-Fi.
# Names the field for the address of the user's own relay.
relay_address = The relay's address
# Hint in that field while it is empty.
relay_example = https://relay.example
# Before connecting, in a window that is set up for tests.
relay_local_only = This window cannot connect to any other computer.
# Before connecting. Followed by relay_sees.
relay_will_be_public = A public server, called a relay, will help to connect you.
# Before connecting. $address is a web address. Followed by relay_sees.
relay_will_be_named = The relay at { $address } will help to connect you. It may be a public server.
# What a relay can learn.
relay_sees = It sees the addresses of both computers, but it cannot read the game.
# While connecting.
relay_connecting = Calling the relay, which helps your computers to find each other…
# While waiting for the friend.
relay_connected = This computer has reached the relay.
# $address is a web address.
relay_trouble = The relay at { $address } does not answer. Check your internet connection. Without the relay, you must both be on the same network.
# $error is technical, and is in English.
relay_last_error = Last error: { $error }

## Turns by message

# Headline after the user's turn, until it has been copied.
friend_send_now = Now send it to your friend
# Headline while the friend is to move. Also in the list of unfinished games.
friend_waiting = Waiting for { opponent }
# In the list of unfinished games.
friend_open_invitation = Waiting for a friend to join
# In the list of unfinished games.
friend_your_turn = Your turn · Playing with { opponent }
# In the list of unfinished games.
friend_unsent = Not yet sent to { opponent }
# The disk is failing.
friend_not_saved = You can send your move as soon as it has been saved.
# Above the button that copies the turn.
friend_how_to_send = The button copies a short text. Paste it into a chat or an email to your friend.
# Button, before the first turn.
friend_copy_game = Copy the game
# Button.
friend_copy_turn = Copy my move
# Button.
friend_copy_again = Copy my move again
# While the friend is to move.
friend_how_to_receive = When your friend answers, copy their message and paste it here.
# Button.
friend_paste_answer = Paste the answer
# Notice after a turn is copied.
friend_turn_copied = Copied. Now paste it into a message to your friend.

## Offers

# The user's own offer.
friend_you_offer_draw = You have offered a draw.
# The user's own offer.
friend_you_offer_undo = You have asked to undo your last move.
# The user's own offer.
friend_you_offer_help = You have asked to allow hints and analysis.
# The user's own offer.
friend_you_offer_again = You have asked to play again.
# The friend's offer.
friend_offers_draw = { opponent_start } offers a draw.
# The friend's offer.
friend_offers_undo = { opponent_start } asks to undo their last move.
# The friend's offer.
friend_offers_help = { opponent_start } asks to allow hints and analysis for you both.
# The friend's offer.
friend_offers_again = { opponent_start } wants to play again.
# Notice.
friend_joined = { opponent_start } has joined.
# Notice of the friend's answer.
friend_allows_undo = { opponent_start } let you undo your move.
# Notice of the friend's answer.
friend_allows_help = { opponent_start } allows hints and analysis.
# Notice of the friend's answer.
friend_declines_draw = { opponent_start } does not want a draw.
# Notice of the friend's answer.
friend_declines_undo = { opponent_start } does not want to undo a move.
# Notice of the friend's answer.
friend_declines_help = { opponent_start } does not want hints.
# Notice of the friend's answer.
friend_declines_again = { opponent_start } does not want to play again.

## Clocks

# The choice of no clock, beside choices such as 5+3.
clock_none = None
# Explains that choice.
clock_untimed = There is no clock. Take as long as you like.
# Explains a clock. Followed by clock_increment.
clock_minutes = Each player has { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
} for the whole game.
# Explains a very short clock. Followed by clock_increment.
clock_seconds = Each player has { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
} for the whole game.
# The time that a player gains with each turn.
clock_increment = Each turn adds { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}.
# When a clock runs.
clock_rules = Your clock runs only during your turn. It stops while the game is closed or the computer sleeps. Your first turn is not timed.
