language_name = Español
kings_valley = King's Valley
kings_cross = King's Cross
valleys = Valleys
white = Blancas
black = Negras
piece_label = { $piece ->
    [king] Rey
    [soldier] Soldado
    [pawn] Peón
    [rook] Torre
    [knight] Caballo
    [archer] Arquero
    [swordsman] Espadachín
   *[leader] Líder
}
game = { $game ->
    [kings-valley] { kings_valley }
    [kings-cross] { kings_cross }
   *[valleys] { valleys }
}
side = { $side ->
    [white] las blancas
   *[black] las negras
}
other_side = { $side ->
    [white] las negras
   *[black] las blancas
}
# The side $side, at the start of a sentence. Its verb is plural.
side_start = { $side ->
    [white] Las blancas
   *[black] Las negras
}
# The side that is not $side, at the start of a sentence. Its verb is plural.
other_side_start = { $side ->
    [white] Las negras
   *[black] Las blancas
}
# The side $side, in a label, with no article.
side_name = { $side ->
    [white] { white }
   *[black] { black }
}
# The side that is not $side, in a label, with no article.
other_side_name = { $side ->
    [white] { black }
   *[black] { white }
}
# The colour of $side, after a masculine noun.
side_masculine = { $side ->
    [white] blanco
   *[black] negro
}
# The colour of the side that is not $side, after a masculine noun.
other_side_masculine = { $side ->
    [white] negro
   *[black] blanco
}
# The colour of $side, after a feminine noun.
side_feminine = { $side ->
    [white] blanca
   *[black] negra
}
# The colour of $side, agreeing with $piece.
piece_colour = { $piece ->
    [rook] { side_feminine }
   *[other] { side_masculine }
}
piece = { $piece ->
    [king] Rey
    [soldier] soldado
    [pawn] peón
    [rook] torre
    [knight] caballo
    [archer] arquero
    [swordsman] espadachín
   *[leader] líder
}
pieces = { $piece ->
    [king] Reyes
    [soldier] soldados
    [pawn] peones
    [rook] torres
    [knight] caballos
    [archer] arqueros
    [swordsman] espadachines
   *[leader] líderes
}
# One piece of the kind $piece, with the definite article.
the_piece = { $piece ->
    [rook] la { piece }
   *[other] el { piece }
}
# The same, at the start of a sentence.
the_piece_start = { $piece ->
    [rook] La { piece }
   *[other] El { piece }
}
# Several pieces of the kind $piece, with the definite article, at the start of a sentence.
the_pieces_start = { $piece ->
    [rook] Las { pieces }
   *[other] Los { pieces }
}
other_piece = { $other ->
    [king] Rey
    [soldier] soldado
    [pawn] peón
    [rook] torre
    [knight] caballo
    [archer] arquero
    [swordsman] espadachín
   *[leader] líder
}
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
rounds = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
# "About" so many rounds.
rounds_about = { $rounds ->
    [one] cerca de { rounds }
   *[other] unas { rounds }
}
list_comma = { $rest }, { $next }
list_and = { $rest } y { $last }
list_or = { $rest } o { $last }
two_sentences = { $first } { $second }
cancel = Cancelar
close = Cerrar
play = Jugar
play_again = Jugar otra vez
share = Compartir…
option_name = { $name }: { $option }
tab_name = Pestaña: { $label }
field_full = Este texto no puede tener más de { $limit } caracteres.
field_too_long = Este texto es demasiado largo para editarlo. Se conserva entero.
field_shorten = Acortar
field_shorten_name = { $name }: acortar
medal_name = { $is_earned ->
    [yes] { $condition }: conseguida
   *[no] { $condition }: sin conseguir
}
