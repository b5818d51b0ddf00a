rated_title = Partidas puntuadas
rated_what = Tu puntuación es un número que muestra lo bien que juegas. Sube cuando ganas y baja cuando pierdes.
rated_terms = Tu rival tiene más o menos tu nivel. No puedes usar Deshacer ni Pista. Puedes terminar la partida más tarde. Después de tu primera jugada, rendirte o borrarla cuenta como derrota.
rated_first = Tu puntuación empieza en { $points }
rated_no_games = Aún no has jugado ninguna partida puntuada.
rated_yours = { $unsure ->
    [yes] Puntuación: aprox. { $points }
   *[no] Tu puntuación: { $points }
}
rated_provisional = Tu puntuación es más exacta cuantas más partidas juegas.
rated_record = { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, { $drawn ->
    [one] { $drawn } empate
   *[other] { $drawn } empates
}, { $lost ->
    [one] { $lost } perdida
   *[other] { $lost } perdidas
}
rated_graph = Gráfico de tu puntuación en { game }, de { $first } a { $last }
rated_opponent = Contra { opponent }, con { $points } puntos
rated_your_side = Juegas con { side } en el tablero «{ $start }».
rated_houses = Diriges a { $yours } contra { $theirs }, con costumbres.
rated_play_name = Jugar una partida puntuada de { game }
rated_finish = Terminar tu partida
rated_finish_name = Terminar tu partida puntuada de { game }
rated_went_up = { $change ->
    [one] Tu puntuación subió { $change } punto, hasta { $points }.
   *[other] Tu puntuación subió { $change } puntos, hasta { $points }.
}
rated_went_down = { $change ->
    [one] Tu puntuación bajó { $change } punto, hasta { $points }.
   *[other] Tu puntuación bajó { $change } puntos, hasta { $points }.
}
rated_stayed = Tu puntuación sigue en { $points }.
agenda_step_up = Ganaste dos veces seguidas. ¿Quieres jugar contra { opponent }, que es más fuerte?
rated_copy = Es una copia de tu partida puntuada. Jugar la copia no cambiará tu puntuación.
agenda_analyse_in_game = Esta posición es de la partida que estás jugando. Para analizarla, pulsa Analizar en esa partida.
agenda_analyse_later = Esta posición es de la partida que estás jugando. Podrás analizarla cuando esa partida termine.
agenda_puzzles_for_me = De mi nivel
agenda_challenge_terms = Atrapa al Rey en { rounds } como máximo.
agenda_challenge_chance = Con las mejores jugadas, tu probabilidad es del { $chance }.
agenda_round = Ronda { $round } de { $limit }
agenda_last_round = Última ronda ({ $round } de { $limit })
