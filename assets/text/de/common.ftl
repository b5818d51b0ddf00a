language_name = Deutsch
kings_valley = King's Valley
kings_cross = King's Cross
valleys = Valleys
white = Weiß
black = Schwarz
piece_label = { $piece ->
    [king] König
    [soldier] Soldat
    [pawn] Bauer
    [rook] Turm
    [knight] Springer
    [archer] Schütze
    [swordsman] Krieger
   *[leader] Anführer
}
game = { $game ->
    [kings-valley] { kings_valley }
    [kings-cross] { kings_cross }
   *[valleys] { valleys }
}
side = { $side ->
    [white] { white }
   *[black] { black }
}
other_side = { $side ->
    [white] { black }
   *[black] { white }
}
piece = { $piece ->
    [king] König
    [soldier] Soldat
    [pawn] Bauer
    [rook] Turm
    [knight] Springer
    [archer] Schütze
    [swordsman] Krieger
   *[leader] Anführer
}
# One piece of the kind $piece, in the accusative or the dative.
piece_object = { $piece ->
    [king] König
    [soldier] Soldaten
    [pawn] Bauern
    [rook] Turm
    [knight] Springer
    [archer] Schützen
    [swordsman] Krieger
   *[leader] Anführer
}
# One piece of the kind $piece, in the genitive.
piece_genitive = { $piece ->
    [king] Königs
    [soldier] Soldaten
    [pawn] Bauern
    [rook] Turms
    [knight] Springers
    [archer] Schützen
    [swordsman] Kriegers
   *[leader] Anführers
}
pieces = { $piece ->
    [king] Könige
    [soldier] Soldaten
    [pawn] Bauern
    [rook] Türme
    [knight] Springer
    [archer] Schützen
    [swordsman] Krieger
   *[leader] Anführer
}
other_piece = { $other ->
    [king] König
    [soldier] Soldat
    [pawn] Bauer
    [rook] Turm
    [knight] Springer
    [archer] Schütze
    [swordsman] Krieger
   *[leader] Anführer
}
# A second piece, of the kind $other, in the accusative or the dative.
other_piece_object = { $other ->
    [king] König
    [soldier] Soldaten
    [pawn] Bauern
    [rook] Turm
    [knight] Springer
    [archer] Schützen
    [swordsman] Krieger
   *[leader] Anführer
}
moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
# A number of moves, in the dative.
moves_dative = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
rounds = { $rounds ->
    [one] { $rounds } Runde
   *[other] { $rounds } Runden
}
list_comma = { $rest }, { $next }
list_and = { $rest } und { $last }
list_or = { $rest } oder { $last }
two_sentences = { $first } { $second }
cancel = Abbrechen
close = Schließen
play = Spielen
play_again = Noch einmal
share = Teilen…
option_name = { $name }: { $option }
tab_name = Reiter: { $label }
field_full = Dieser Text darf höchstens { $limit } Zeichen lang sein.
field_too_long = Dieser Text ist zu lang zum Bearbeiten. Er bleibt ganz erhalten.
field_shorten = Kürzen
field_shorten_name = { $name }: kürzen
medal_name = { $is_earned ->
    [yes] { $condition }: geschafft
   *[no] { $condition }: nicht geschafft
}
