level_mouse = ネズミ
level_hare = ウサギ
level_hedgehog = ハリネズミ
level_badger = アナグマ
level_fox = キツネ
level_owl = フクロウ
level_bear = クマ
level_dragon = ドラゴン
player_one = 先手
player_two = 後手
opponent = { $opponent ->
    [computer-mouse] { level_mouse }
    [computer-hare] { level_hare }
    [computer-hedgehog] { level_hedgehog }
    [computer-badger] { level_badger }
    [computer-fox] { level_fox }
    [computer-owl] { level_owl }
    [computer-bear] { level_bear }
    [computer-dragon] { level_dragon }
    [unnamed-friend] 友だち
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
opponent_start = { opponent }
# The reader if $you is "yes", or else the player $opponent.
player_name = { $you ->
    [yes] あなた
   *[no] { opponent }
}
# The reader if $actor is `you`, or else the player $opponent.
mover_name = { $actor ->
    [you] あなた
   *[named] { opponent }
}
