puzzle_easy = Fácil
puzzle_moderate = Medio
puzzle_tricky = Exigente
puzzle_hard = Difícil
puzzle_very_hard = Muy difícil
puzzle_theme_win = Busca la victoria
puzzle_theme_trap = Atrapa al Rey
puzzle_theme_rescue = Salva los peones
puzzle_theme_flank = Flanqueos
puzzle_theme_line = Líneas
puzzle_theme_arrow = Arqueros
puzzle_theme_boon = Dones
puzzle_theme_aim = Objetivos
puzzle_theme_ending = Finales
puzzle_theme_mistake = De una partida tuya
puzzle_you_play = Juegas con { side }.
puzzle_win = { $moves ->
    [one] Gana con esta jugada.
   *[other] Gana en { $moves } jugadas.
}
puzzle_trap_in_moves = Atrapa al Rey en { moves }. Juegas por los dos jugadores.
puzzle_find_best = { $count ->
    [one] Encuentra la mejor jugada.
   *[other] Encuentra las { $count } mejores jugadas.
}
puzzle_not_the_answer = Esa no es la jugada que pensó el autor de este problema.
puzzle_answer_found = Encontraste la respuesta.
puzzle_survive = { $moves ->
    [one] Sobrevive a una jugada enemiga más, y ganas.
   *[other] Sobrevive a { $moves } jugadas enemigas más, y ganas.
}
puzzle_gain = { $count ->
    [one] Tienes { moves } para eliminar una pieza enemiga.
   *[other] Tienes { moves } para eliminar { $count } piezas enemigas.
} Por cada pieza que pierdas, debes eliminar una más.
puzzle_trap_now = Atrapa al Rey en este turno.
puzzle_trap_in_round = Atrapa al Rey en dos turnos, uno de cada jugador.
puzzle_rescue_now = Tienes un turno. Pon a salvo todos los peones, saque lo que saque el Rey.
puzzle_rescue_in_round = Tienes dos turnos, uno de cada jugador. Pon a salvo todos los peones, saque lo que saque el Rey.
puzzle_mistake_moved = La línea discontinua muestra la jugada de la partida, que fue un error.
puzzle_mistake_shot = En la partida se eliminó una pieza sin mover ninguna, y fue un error.
puzzle_find_better = Encuentra una jugada mejor.
puzzle_slower_win = Así también ganas, pero en { moves }. { $wanted ->
    [one] Debes ganar en una jugada.
   *[other] Debes ganar en { $wanted } jugadas.
}
puzzle_loses = { $moves ->
    [one] Así { side } pueden ganar enseguida.
   *[other] Así { side } pueden ganar en { $moves } jugadas, como acaba de mostrar el tablero.
}
puzzle_no_win = { $moves ->
    [0] Era tu última jugada, y no ganaste.
    [one] Tras la respuesta de { side }, no puedes ganar con tu última jugada.
   *[other] Tras la respuesta de { side }, ya no es seguro que ganes a tiempo.
}
puzzle_ends = Así termina la partida, y no ganas.
puzzle_no_gain = { $moves ->
    [0] Era tu última jugada, y no eliminaste suficientes piezas.
    [one] Tras la respuesta de { side }, no puedes sacar suficiente ventaja con tu última jugada.
   *[other] Tras la respuesta de { side }, ya no puedes sacar suficiente ventaja a tiempo.
}
puzzle_struck_back = { side_start } también pueden eliminar piezas tuyas, y pierdes demasiadas.
puzzle_trap_out_of_reach = Después de eso, el jugador 2 no puede atrapar al Rey en un turno.
puzzle_trap_open = El Rey no está atrapado. { $count ->
    [one] Aún necesitas una torre o un caballo en { $squares }.
   *[other] Aún necesitas torres o caballos en { $squares }.
}
puzzle_beyond_rescue = { $count ->
    [0] Después de eso, cualquier jugada del jugador 2 pone un peón en peligro.
    [one] El peón de { $squares } sigue en peligro. El jugador 2 no puede poner a salvo todos los peones en un turno.
   *[other] Los peones de { $squares } siguen en peligro. El jugador 2 no puede poner a salvo todos los peones en un turno.
}
puzzle_eaten = Con esta tirada, el Rey se come el peón de { $square }.
puzzle_same_mistake = Es la misma jugada que en la partida.
puzzle_second_best = Hay una jugada mucho mejor.
puzzle_trapped = Atrapaste al Rey.
puzzle_rescued = Todos los peones están a salvo, saque lo que saque el Rey.
puzzle_gained = { $lost ->
    [0] { $slain ->
        [one] Eliminaste una pieza y no perdiste ninguna.
       *[other] Eliminaste { $slain } piezas y no perdiste ninguna.
    }
   *[other] { $slain ->
        [one] Eliminaste una pieza y perdiste { $lost }.
       *[other] Eliminaste { $slain } piezas y solo perdiste { $lost }.
    }
}
puzzle_best_move = Esa es la mejor jugada.
puzzle_as_good = Esa también es una buena jugada.
