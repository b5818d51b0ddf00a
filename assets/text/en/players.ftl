### The names of players.

## The computer's levels, from the weakest to the strongest

# The name of the computer at level 1, standing alone.
level_mouse = Mouse
# The name of the computer at level 2, standing alone.
level_hare = Hare
# The name of the computer at level 3, standing alone.
level_hedgehog = Hedgehog
# The name of the computer at level 4, standing alone.
level_badger = Badger
# The name of the computer at level 5, standing alone.
level_fox = Fox
# The name of the computer at level 6, standing alone.
level_owl = Owl
# The name of the computer at level 7, standing alone.
level_bear = Bear
# The name of the computer at level 8, standing alone.
level_dragon = Dragon

## Players in sentences
##
## $opponent is one of the keys below, or else the name that a person gave.

# The first seat of the team in King's Cross.
player_one = Player one
# The second seat of the team in King's Cross.
player_two = Player two
# The player $opponent, in the middle of a sentence. Where English adds 's, a translation may quote a form of its own, such as `opponent_owner`.
opponent = { $opponent ->
    [computer-mouse] the { level_mouse }
    [computer-hare] the { level_hare }
    [computer-hedgehog] the { level_hedgehog }
    [computer-badger] the { level_badger }
    [computer-fox] the { level_fox }
    [computer-owl] the { level_owl }
    [computer-bear] the { level_bear }
    [computer-dragon] the { level_dragon }
    [unnamed-friend] your friend
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
# The player $opponent, at the start of a sentence, or standing alone.
opponent_start = { $opponent ->
    [computer-mouse] The { level_mouse }
    [computer-hare] The { level_hare }
    [computer-hedgehog] The { level_hedgehog }
    [computer-badger] The { level_badger }
    [computer-fox] The { level_fox }
    [computer-owl] The { level_owl }
    [computer-bear] The { level_bear }
    [computer-dragon] The { level_dragon }
    [unnamed-friend] Your friend
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
