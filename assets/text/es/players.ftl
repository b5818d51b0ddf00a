level_mouse = Ratón
level_hare = Liebre
level_hedgehog = Erizo
level_badger = Tejón
level_fox = Zorro
level_owl = Búho
level_bear = Oso
level_dragon = Dragón
player_one = Jugador 1
player_two = Jugador 2
opponent = { $opponent ->
    [computer-mouse] el { level_mouse }
    [computer-hare] la { level_hare }
    [computer-hedgehog] el { level_hedgehog }
    [computer-badger] el { level_badger }
    [computer-fox] el { level_fox }
    [computer-owl] el { level_owl }
    [computer-bear] el { level_bear }
    [computer-dragon] el { level_dragon }
    [unnamed-friend] tu amigo
    [unnamed-white] el bando blanco
    [unnamed-black] el bando negro
    [unnamed-one] el jugador 1
    [unnamed-two] el jugador 2
   *[other] { $opponent }
}
opponent_start = { $opponent ->
    [computer-mouse] El { level_mouse }
    [computer-hare] La { level_hare }
    [computer-hedgehog] El { level_hedgehog }
    [computer-badger] El { level_badger }
    [computer-fox] El { level_fox }
    [computer-owl] El { level_owl }
    [computer-bear] El { level_bear }
    [computer-dragon] El { level_dragon }
    [unnamed-friend] Tu amigo
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
# The player $opponent, as the subject that starts a sentence. Its verb is singular.
opponent_subject = { $opponent ->
    [unnamed-white] El bando blanco
    [unnamed-black] El bando negro
    [unnamed-one] El jugador 1
    [unnamed-two] El jugador 2
   *[other] { opponent_start }
}
# "De" and the player $opponent, contracted to "del" where needed.
opponent_of = { $opponent ->
    [computer-mouse] del { level_mouse }
    [computer-hare] de la { level_hare }
    [computer-hedgehog] del { level_hedgehog }
    [computer-badger] del { level_badger }
    [computer-fox] del { level_fox }
    [computer-owl] del { level_owl }
    [computer-bear] del { level_bear }
    [computer-dragon] del { level_dragon }
    [unnamed-friend] de tu amigo
    [unnamed-white] de las blancas
    [unnamed-black] de las negras
    [unnamed-one] del jugador 1
    [unnamed-two] del jugador 2
   *[other] de { $opponent }
}
# "A" and the player $opponent, contracted to "al" where needed.
opponent_to = { $opponent ->
    [computer-mouse] al { level_mouse }
    [computer-hare] a la { level_hare }
    [computer-hedgehog] al { level_hedgehog }
    [computer-badger] al { level_badger }
    [computer-fox] al { level_fox }
    [computer-owl] al { level_owl }
    [computer-bear] al { level_bear }
    [computer-dragon] al { level_dragon }
    [unnamed-friend] a tu amigo
    [unnamed-white] a las blancas
    [unnamed-black] a las negras
    [unnamed-one] al jugador 1
    [unnamed-two] al jugador 2
   *[other] a { $opponent }
}
