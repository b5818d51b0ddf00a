home_design = Diseñar un campo
home_recent = Recientes
home_open_file = Abrir { $name }
home_continue = Continuar
home_continue_name = Continuar { $title }: { $detail }
home_show_more = Mostrar más trabajos sin terminar
home_delete_work = Borrar esto
home_delete_title = ¿Borrarlo para siempre?
home_delete_warning = No has guardado este trabajo en un archivo. Si lo borras, no podrás recuperarlo.
home_delete = Borrar
home_keep = Conservar
home_puzzle = Problema del día
home_puzzle_about = Cada día hay un problema nuevo.
home_puzzle_solved = Lo resolviste. Mañana habrá otro.
home_puzzle_name = Problema del día: { game }. { $detail }
home_suggested = Prueba esto
home_suggested_name = Prueba esto: { $title }
home_suggest_lessons = Aprende { game }
home_suggest_lessons_about = Con lecciones cortas.
home_suggest_mistakes = { $count ->
    [one] Corrige un error tuyo
   *[other] Corrige { $count } errores tuyos
}
home_suggest_mistakes_about = Mejora la jugada que hiciste en tu partida.
home_suggest_battle = Batalla: { $name }
home_suggest_battle_about = Es tu próxima batalla en la campaña de Valleys.
home_suggest_challenge = Reto del día
home_suggest_challenge_about = Juega a King's Cross y atrapa al Rey a tiempo.
home_suggest_rated_about = Descubre cuál es tu nivel.
home_win_kings_valley = Desliza tu Rey hasta la casilla dorada del centro antes que tu rival.
home_win_kings_cross = Atrapa al Rey en equipo antes de que se coma todos tus peones.
home_win_valleys = Vence al ejército enemigo con tus espadachines y arqueros.
home_win_valleys_flags = Con espadachines y arqueros, vence al enemigo o llega a una bandera.
home_against_computer = Contra { opponent }
home_with_computer = Con { opponent }
home_against_friend = Contra un amigo
home_with_friend = Con un amigo
home_board = Tablero: { $name }
home_set_up_name = Preparar { game }: { $players } · { $start }
home_set_up_tip = Elige quién juega, y en qué tablero.
home_play_name = Jugar a { game }
home_other_standard = O juega la partida corta
home_other_longer_game = O juega una más larga
home_other_eight_pawns = O juega con los ocho peones
home_other_two_pawns = O juega con solo dos peones
home_other_traditional = O juega la batalla tradicional
home_other_short_battle = O juega una batalla corta
home_learn = Aprende
home_learn_name = Aprende { game }
home_lessons_done = { $all ->
    [one] { $done } de { $all } lección completada
   *[other] { $done } de { $all } lecciones completadas
}
home_puzzles = Problemas
home_puzzles_name = Problemas de { game }
home_puzzles_solved = { $count ->
    [one] { $count } resuelto
   *[other] { $count } resueltos
}
home_campaign = Campaña
home_crowns = { $all ->
    [one] { $won } de { $all } corona
   *[other] { $won } de { $all } coronas
}
home_challenges = Retos
home_stars = { $all ->
    [one] { $won } de { $all } estrella
   *[other] { $won } de { $all } estrellas
}
home_more = Más
home_more_name = Más formas de jugar a { game }
home_rated = Partidas puntuadas
home_set_up = Preparar partida
button_shortcut = Tecla: { $keys }
offer_edit = Editar
