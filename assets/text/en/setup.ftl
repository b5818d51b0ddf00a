### The choices before a game, and a position's fields in the editor.

## The screen

# The screen's title.
setup_title_play = { game } · New game
# Its title when the start is for analysis.
setup_title_study = { game } · Choose a board
# Names the choice among the three games, for screen readers.
setup_game = Game
# A button for someone who has been sent an invitation.
setup_join = Join a friend…
# The main button.
setup_start = Start game
# The main button before an online game.
setup_invite = Invite your friend
# The main button before analysis.
setup_analyse = Analyse
# A checkbox.
setup_coach = Let the coach warn me before a bad move
# Under the board, when the game begins at a position that the player has brought.
setup_from_here = Play from here
# Under that.
setup_from_here_about = The game starts from the position on the board.

## The starts

# Describes the standard start of King's Valley.
setup_about_standard = Each King starts between its own soldiers. Games are short. White can always win in 5 moves by playing perfectly.
# Describes Retrieve the King.
setup_about_retrieve = Each King starts on the far side, among the other player's soldiers. The win is harder to find than in the standard start.
# Describes Labyrinth.
setup_about_labyrinth = The board is larger, and each side has six soldiers. Four pillars stop any piece that slides into them.
# Describes Labyrinth with the Kings swapped.
setup_about_labyrinth_swapped = This is the Labyrinth board, but each King starts on the far side.
# Describes the short start of King's Cross.
setup_about_two_pawns = You have only two pawns, and you lose if the King eats both. Keep them safe while you trap the King.
# Describes the Cross start.
setup_about_cross = You have eight pawns, so you will rarely lose. Try to trap the King in as few rounds as you can.
# Describes the Corners start.
setup_about_corners = Your eight pawns start beside the corners, where they block your rooks.
# Over a choice of four squares in King's Cross.
setup_king_square = The King starts on
# Over the player's best scores in King's Cross.
setup_bests = Your best games
# Over the choice of White or Black in Valleys.
setup_who_starts = Who starts

## The players

# Over the choice of the computer or a friend.
lineup_opponent = Opponent
# The same in King's Cross, where the two players are a team.
lineup_partner = Partner
# One of those choices.
lineup_computer = Computer
# One of those choices.
lineup_friend = Friend
# Names the row of the computer's players, for screen readers.
lineup_strength = Strength
# Over that row when two computers play. $player is White, Black, Player one or Player two.
lineup_strength_for = Computer for { $player }
# One face in that row, for screen readers. $choice is the row's name.
lineup_strength_option = { $choice }: { opponent_start }
# Under that row. $opponent is the chosen player, and $level is its place from the weakest.
lineup_strength_of = { $level ->
    [1] { opponent_start } is a beginner.
    [2] { opponent_start } makes many mistakes.
    [3] { opponent_start } makes some mistakes.
    [4] { opponent_start } makes few mistakes.
    [5] { opponent_start } is a good player.
    [6] { opponent_start } is a strong player.
    [7] { opponent_start } is an expert.
   *[8] { opponent_start } is the strongest of all.
}
# Over the three ways to play a friend.
lineup_friend_plays = Your friend plays
# Both play at this computer.
lineup_beside_me = Beside me
# Explains that.
lineup_beside_me_about = You take turns at this computer.
# Both play at the same time, over the internet.
lineup_online = Online
# Explains that.
lineup_online_about = You send your friend an invitation, and play over the internet. You do not need an account.
# The players send each other their turns.
lineup_by_message = By message
# Explains that.
lineup_by_message_about = After each move, you send your friend a short text by chat or email. You can take as long as you like.
# Over a text field.
lineup_your_name = Your name
# Over a text field.
lineup_friends_name = Your friend's name
# Over the choice of a side.
lineup_you_play = You play
# In King's Cross, the player who goes first after the King.
lineup_first = First
# In King's Cross, the player who goes second.
lineup_second = Second
# Chance chooses the player's side.
lineup_random = Random
# The player takes no side.
lineup_watch = Watch
# Explains that.
lineup_watch_about = The computer plays both sides, and you watch.
# Over the choice of a time limit.
lineup_clock = Clock

## A position's fields in the editor

# Over the choice of who moves next.
fields_whose_turn = Whose turn
# A checkbox in King's Valley.
fields_first_turn = This is the first turn, so a soldier must move
# In King's Cross, between the two players and the King's three rolls.
fields_king_rolls = If the King rolls next, choose which of its rolls it is.
# The King's first, second or third roll.
fields_roll = Roll { $number }
# Over the checkboxes for the special powers of a leader in Valleys.
fields_boons = { side }'s boons
# One of them, for screen readers. $boon is its name.
fields_boon_name = { side }: { $boon }
# A text field in Valleys.
fields_last_move = Last move
# Shown in that field while it is empty.
fields_last_move_hint = For example, c2-c3
# A number in Valleys.
fields_quiet_moves = Moves since a piece was slain
