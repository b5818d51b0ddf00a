### Why a game with a friend at another computer cannot go on.

## A live game

# The friend's app broke the protocol.
link_they_sent_nonsense = Your friend's app sent a message that this app cannot read.
# The friend's app broke the protocol.
link_they_sent_too_much = Your friend's app sent a message that is too large.
# The friend's app broke the protocol.
link_they_sent_too_fast = Your friend's app sent too many messages too fast.
# The friend's app broke the protocol.
link_they_sent_unexpected = Your friend's app sent a message that it should not send.
# The friend's app broke a rule.
link_they_played_illegally = Your friend's app sent a move that is against the rules.
# The friend's app broke a rule.
link_they_played_out_of_turn = Your friend's app sent a move when it was not their turn.
# The friend's app broke a rule.
link_they_played_late = Your friend's app sent a move after their time ran out.
# The friend's app broke a rule.
link_they_overstepped = Your friend's app tried something that this game does not allow now.
# Follows the sentence that says what the friend's app did.
link_hung_up = This app closed the connection.
# The friend's app says that this one broke a rule of the game.
link_we_broke_a_rule = Your friend's app closed the connection. It says that this app broke a rule of the game.
# The friend's app says that this one sent a bad message.
link_we_broke_the_protocol = Your friend's app closed the connection. It could not accept a message from this app.
# The two apps differ.
link_friend_is_newer = Your friend has a newer version of the app. Update your app to play together.
# The two apps differ.
link_friend_is_older = Your friend has an older version of the app. Ask your friend to update it.
# Continue is a heading on the home screen.
link_invitation_used = This invitation has already been used. If you used it, your game is under Continue on the home screen.
# The friend's app does not know this invitation.
link_invitation_wrong = Your friend's app did not accept this invitation. Ask your friend for a new one.

## The network. A relay is a server that passes messages between two computers.

# Details from the system follow.
link_cannot_connect = The app could not connect. Check your internet connection.
# The program was compiled without its network code.
link_not_built = This copy of the app cannot play live games. It was built without the feature `online`.
# $address is what was typed or received.
link_bad_relay = "{ $address }" is not the address of a relay. An address looks like https://relay.example.
# The app was started with --local.
link_confined = Your friend is on another computer, but this app was started so that it connects only within this computer.
# The invitation has no direct address.
link_relay_is_off = Your friend can be reached only through a relay, and yours is turned off. Turn the relay on in Settings.
# Both ways of connecting are turned off.
link_needs_relay = Direct connections are turned off, so a relay is needed.

## A message that was pasted from a friend

# The code in the message is incomplete.
letter_damaged = Part of this message is missing or was changed. Ask your friend to send it again, and paste all of it.
# No stored game matches the message.
letter_unknown_game = This move belongs to a game that is not on this computer. Nothing was changed.
# The user pasted what they should send.
letter_own = This is your own message. Send it to your friend, and paste their answer here.
# The message was pasted before.
letter_repeated = This move is already in the game. Nothing was changed.
# Later messages have been pasted.
letter_old = This is an old message, so nothing was changed. Paste your friend's newest message.
# An earlier message was never pasted.
letter_ahead = Some moves before this message are missing from your game, so nothing was changed. Paste your friend's earlier message first.
# The two games have different moves.
letter_disagrees = This message does not match the moves in your game. Nothing was changed.
# The message breaks a rule.
letter_illegal = This message has a move that is against the rules. Nothing was changed.
# The message breaks a rule.
letter_out_of_turn = This message has a move that was made when it was not your friend's turn. Nothing was changed.
# The message breaks a rule.
letter_late = This message has a move that was made after the time ran out. Nothing was changed.
# The message breaks a rule.
letter_not_allowed = This message asks for something that this game does not allow now. Nothing was changed.
