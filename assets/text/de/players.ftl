level_mouse = Maus
level_hare = Hase
level_hedgehog = Igel
level_badger = Dachs
level_fox = Fuchs
level_owl = Eule
level_bear = Bär
level_dragon = Drache
player_one = Spieler 1
player_two = Spieler 2
opponent = { $opponent ->
    [computer-mouse] die { level_mouse }
    [computer-hare] der { level_hare }
    [computer-hedgehog] der { level_hedgehog }
    [computer-badger] der { level_badger }
    [computer-fox] der { level_fox }
    [computer-owl] die { level_owl }
    [computer-bear] der { level_bear }
    [computer-dragon] der { level_dragon }
    [unnamed-friend] dein Freund
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
# The player $opponent, in the accusative.
opponent_accusative = { $opponent ->
    [computer-mouse] die Maus
    [computer-hare] den Hasen
    [computer-hedgehog] den Igel
    [computer-badger] den Dachs
    [computer-fox] den Fuchs
    [computer-owl] die Eule
    [computer-bear] den Bären
    [computer-dragon] den Drachen
    [unnamed-friend] deinen Freund
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
# The player $opponent, in the dative.
opponent_dative = { $opponent ->
    [computer-mouse] der Maus
    [computer-hare] dem Hasen
    [computer-hedgehog] dem Igel
    [computer-badger] dem Dachs
    [computer-fox] dem Fuchs
    [computer-owl] der Eule
    [computer-bear] dem Bären
    [computer-dragon] dem Drachen
    [unnamed-friend] deinem Freund
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
# The player $opponent as an owner, after the thing that is owned.
opponent_of = { $opponent ->
    [computer-mouse] der Maus
    [computer-hare] des Hasen
    [computer-hedgehog] des Igels
    [computer-badger] des Dachses
    [computer-fox] des Fuchses
    [computer-owl] der Eule
    [computer-bear] des Bären
    [computer-dragon] des Drachen
    [unnamed-friend] deines Freundes
    [unnamed-white] von { white }
    [unnamed-black] von { black }
    [unnamed-one] von { player_one }
    [unnamed-two] von { player_two }
   *[other] von { $opponent }
}
opponent_start = { $opponent ->
    [computer-mouse] Die { level_mouse }
    [computer-hare] Der { level_hare }
    [computer-hedgehog] Der { level_hedgehog }
    [computer-badger] Der { level_badger }
    [computer-fox] Der { level_fox }
    [computer-owl] Die { level_owl }
    [computer-bear] Der { level_bear }
    [computer-dragon] Der { level_dragon }
    [unnamed-friend] Dein Freund
    [unnamed-white] { white }
    [unnamed-black] { black }
    [unnamed-one] { player_one }
    [unnamed-two] { player_two }
   *[other] { $opponent }
}
