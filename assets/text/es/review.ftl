mark_brilliant = Brillante
mark_good = Buena
mark_interesting = Interesante
mark_inaccuracy = Imprecisión
mark_mistake = Error
mark_blunder = Error grave
mark_none = Sin marca
mark_with_symbol = { $name } { $symbol }
review_inaccuracy = { mark_inaccuracy }.
review_mistake = { mark_mistake }.
review_blunder = { mark_blunder }.
review_allowed_quick_loss = Esto permite una derrota rápida.
review_missed_quick_win = Esto deja escapar una victoria rápida.
review_good_turn = Buena jugada.
review_fine_turn = No se encontró ningún error en esta jugada.
review_fine_roll = Esta tirada no fue ni muy buena ni muy mala.
review_lucky_roll = Hubo suerte con esta tirada.
review_unlucky_roll = Hubo mala suerte con esta tirada.
review_better_turn = Era mejor: { $turn }
review_choose_a_turn = Haz clic en una jugada de la lista o del gráfico para ver si fue buena.
review_blunders = { $count ->
    [one] { $count } error grave
   *[other] { $count } errores graves
}
review_mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
review_inaccuracies = { $count ->
    [one] { $count } imprecisión
   *[other] { $count } imprecisiones
}
review_player_made = { $you ->
    [yes] Cometiste { $mistakes }.
   *[no] { opponent_subject } cometió { $mistakes }.
}
review_player_clean = { $you ->
    [yes] No se encontraron errores en tus jugadas.
   *[no] No se encontraron errores en las jugadas { opponent_of }.
}
review_dice_saved = Suerte: los dados te ahorraron { rounds_about }.
review_dice_cost = Suerte: los dados te costaron { rounds_about }.
review_dice_even = Suerte: los dados no te ayudaron ni te perjudicaron mucho.
review_play_cost = Habilidad: jugar mejor habría ahorrado { rounds_about }.
review_play_cost_nothing = Habilidad: jugar mejor no habría ahorrado ni una ronda.
review_accuracy = { $you ->
    [yes] Tu precisión: { $percent }
   *[no] Precisión { opponent_of }: { $percent }
}
review_accuracy_key = La precisión es la parte de las jugadas que no fueron errores. Un error pequeño cuenta menos que uno grande.
review_moments = { $count ->
    [one] Un momento decidió esta partida. ¿Puedes encontrar ahí la mejor jugada?
   *[other] { $count } momentos decidieron esta partida. ¿Puedes encontrar la mejor jugada en cada uno?
}
review_no_moments = Ninguna jugada decidió por sí sola esta partida.
review_not_exact = A esta revisión se le puede escapar una victoria o una derrota de muchas jugadas.
review_make_exact = Revisar todo con exactitud
review_solving = Resolviendo { kings_valley } para una revisión exacta…
review_unfinished = Solo se ha revisado una parte de la partida.
review_score = { $pawns ->
    [one] { rounds } · queda { $pawns } peón
   *[other] { rounds } · quedan { $pawns } peones
}
review_heading = Revisión
review_working = Buscando errores…
review_progress = Progreso de la revisión
review_stop = Parar
review_close = Cerrar la revisión
review_finish = Revisar el resto
review_deeper = Revisar de nuevo, más a fondo
review_start_walk = Ir al primer momento
review_all_moves = Ver todas las jugadas
review_summary = Resumen
reason_show = Mostrar
reason_stop_showing = Dejar de mostrar
review_see_better = Ver una mejor
review_retry = Reintentar
review_next = Siguiente error
review_graph = Gráfico de la revisión
review_graph_wins = { $you ->
    [yes] Ganas
   *[no] Gana { opponent }
}
review_graph_even = Igualdad
review_graph_open = Sin decidir
review_graph_key_chance = La línea muestra la probabilidad de ganar después de cada jugada.
review_graph_key_race = La línea muestra quién puede ganar. Cada número dice cuántas jugadas lleva esa victoria.
review_graph_key_rounds = La línea muestra cuántas rondas más suelen hacer falta para atrapar al Rey.
review_graph_trapped = Rey atrapado
review_graph_rounds = A { rounds }
review_graph_move = Jugada
review_graph_round = Ronda
