### The challenges of King's Cross: positions in which to trap the King within a few rounds.

# The name of a challenge.
challenge_first_net_name = The first trap
# What makes this challenge hard. Shown beside its board.
challenge_first_net_about = You have plenty of time. Put your rooks and knights where the King will walk into them.

# The name of a challenge.
challenge_round_the_edge_name = Over the edge
# What makes this challenge hard. Shown beside its board.
challenge_round_the_edge_about = The King is in a corner. Two of the squares next to it are on the opposite edges of the board.

# The name of a challenge.
challenge_four_corners_name = Four corners
# What makes this challenge hard. Shown beside its board.
challenge_four_corners_about = Your rooks and knights all start in the corners, far from the King.

# The name of a challenge.
challenge_boxed_rooks_name = Boxed rooks
# What makes this challenge hard. Shown beside its board.
challenge_boxed_rooks_about = Your own pawns are blocking both of your rooks.

# The name of a challenge.
challenge_one_short_name = One pawn short
# What makes this challenge hard. Shown beside its board.
challenge_one_short_about = One pawn has been eaten already, so the King rolls twice in each turn.

# The name of a challenge.
challenge_single_file_name = One column
# What makes this challenge hard. Shown beside its board.
challenge_single_file_about = Your rooks and knights all stand in one column, and they get in each other's way.

# The name of a challenge.
challenge_royal_feast_name = The royal feast
# What makes this challenge hard. Shown beside its board.
challenge_royal_feast_about = Pawns stand on all four sides of the King, so its first roll will eat one.

# The name of a challenge.
challenge_three_rolls_name = Three rolls
# What makes this challenge hard. Shown beside its board.
challenge_three_rolls_about = Only six pawns are left, so the King rolls three times in each turn.

# The name of a challenge.
challenge_last_pair_name = The last two pawns
# What makes this challenge hard. Shown beside its board.
challenge_last_pair_about = Only two pawns are left. You lose if the King eats both.

# The name of a challenge.
challenge_the_fence_name = The fence
# What makes this challenge hard. Shown beside its board.
challenge_the_fence_about = A whole row of pawns blocks your rooks. Go off the bottom edge to come back in at the top.

# The name of a challenge.
challenge_lone_pawn_name = The only pawn
# What makes this challenge hard. Shown beside its board.
challenge_lone_pawn_about = Only one pawn is left. You lose if the King eats it.

# The name of a challenge.
challenge_wrong_walls_name = One side open
# What makes this challenge hard. Shown beside its board.
challenge_wrong_walls_about = Three sides of the King are blocked, but your last knight is far from the open side.

# The name of a challenge.
challenge_diagonals_name = Corner to corner
# What makes this challenge hard. Shown beside its board.
challenge_diagonals_about = Your pieces touch only the corners of the King's square. They do not block the King there.

# The name of a challenge.
challenge_huddle_name = The huddle
# What makes this challenge hard. Shown beside its board.
challenge_huddle_about = Your rooks and knights are packed into a corner, with pawns all around them.

# The name of a challenge.
challenge_far_knights_name = Distant knights
# What makes this challenge hard. Shown beside its board.
challenge_far_knights_about = Your rooks are next to the King, but your knights are far away.

# The name of a challenge.
challenge_hostage_name = Save the last pawn
# What makes this challenge hard. Shown beside its board.
challenge_hostage_about = Your last pawn is right next to the King. Get it to safety before the King rolls.

# The name of a challenge.
challenge_crowded_court_name = The crowded court
# What makes this challenge hard. Shown beside its board.
challenge_crowded_court_about = Pawns stand on all four sides of the King. Move them away to make room for your rooks and knights.

# The name of a challenge.
challenge_in_the_open_name = In the open
# What makes this challenge hard. Shown beside its board.
challenge_in_the_open_about = The King could walk straight to any of your last three pawns.

# The name of a challenge.
challenge_against_the_clock_name = Against the clock
# What makes this challenge hard. Shown beside its board.
challenge_against_the_clock_about = You still have all eight pawns, but you have only three rounds.

# The name of a challenge.
challenge_scattered_name = Scattered
# What makes this challenge hard. Shown beside its board.
challenge_scattered_about = Only two pawns are left, and your rooks and knights are far apart.

# The name of a challenge.
challenge_last_stand_name = The last stand
# What makes this challenge hard. Shown beside its board.
challenge_last_stand_about = You have one pawn and three rounds. Your knights are far from the King.

# The name of a challenge.
challenge_one_throw_name = One throw
# What makes this challenge hard. Shown beside its board.
challenge_one_throw_about = The King rolls only once. Place your pieces to give yourself the best chance of trapping it after that roll.
