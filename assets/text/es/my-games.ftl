games_tab_games = Partidas
games_tab_record = Puntuación y resultados
games_search = Buscar
games_search_hint = Busca nombres y comentarios
games_show_filters = Filtros
games_hide_filters = Ocultar filtros
games_show_all = Ver todas
games_count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
games_count_found = { $count ->
    [one] { $found } de { $count } partida
   *[other] { $found } de { $count } partidas
}
games_with_position = Con esta posición
games_with_opponent = Rival: { $name }
games_with_house = Tu Casa: { $name }
games_none_yet = Aún no tienes partidas. Aquí aparecerán todas las que juegues.
games_none_found = No se encontraron partidas. Haz clic en «Ver todas» para verlas todas.
games_reading = Leyendo tus partidas…
games_reading_count = Leyendo tus partidas: { $done } de { $all }
games_files_read = Archivos leídos
games_stop_reading = Parar
games_column_game = Partida
games_column_opponent = Rival
games_column_result = Resultado
games_column_length = Duración
games_column_date = Fecha
games_sort_by = Ordenar por: { $column }
games_sorted_by = { $descending ->
    [yes] Ordenar por: { $column }. Ahora va de mayor a menor.
   *[no] Ordenar por: { $column }. Ahora va de menor a mayor.
}
games_sort_tip = Haz clic para ordenar por esta columna. Haz clic otra vez para invertir el orden.
games_open = Abrir { $game }
games_you = Tú
games_a_friend = Un amigo
games_the_king = El Rey
games_you_played = Tú: { side_name }
games_partner = Compañero: { $name }
games_two_players = { $white } – { $black }
games_partners = { $one } con { $other }
games_draw = Empate
games_side_won = Ganan { side_name }
games_king_trapped = Rey atrapado
games_king_won = Ganó el Rey
games_mode_casual = Por diversión
games_mode_rated = Puntuada
games_mode_battle = Batalla
games_mode_challenge = Reto
games_mode_friendly = Con un amigo
games_no_date = Sin fecha
games_day = { $day }/{ $month }/{ $year }
games_month = { $month }/{ $year }
games_date_unclear = { $date } (dudosa)
games_date_two_readings = Esta fecha se puede leer de dos formas. Abre la partida y escribe su fecha como { $one } o como { $other }.
games_any_game = Todo juego
games_any_mode = Todo tipo de partida
games_any_start = Todo tablero
games_any_time = Toda fecha
games_any_player = Todo jugador
games_any_side = Ambos bandos
games_any_result = Todo resultado
games_any_length = Toda duración
games_filter_spoken = Filtro: { $chosen }
games_as_side = Con { side }
games_won = Ganadas
games_drawn = Empates
games_lost = Perdidas
games_length_under = Menos de { moves }
games_length_between = { $least } a { $most } jugadas
games_length_over = Más de { moves }
games_today = Hoy
games_past_week = Última semana
games_past_month = Último mes
games_past_year = Último año
games_unclear_dates = Fecha dudosa
games_ratings = Tus puntuaciones
games_ratings_about = La puntuación es un número que muestra lo bien que juegas. Solo cambia con las partidas puntuadas. Puedes empezar una desde el menú Jugar.
games_ratings_games = Partidas
games_ratings_puzzles = Problemas
games_rating_about = Aprox. { $points }
games_rating_none = Aún no
games_ratings_spoken = { game }. Partidas puntuadas: { $games }. Problemas: { $puzzles }.
games_ratings_spoken_puzzles = { game }. Problemas: { $puzzles }.
games_record = Tus resultados
games_record_about = Haz clic en una fila para ver sus partidas.
games_record_empty = Termina una partida contra la máquina o contra un amigo, y aquí se contarán tus victorias y derrotas.
games_by_opponent = Rival
games_everyone = Total
games_by_house = Tu Casa
games_record_spoken = { $name }: ganadas { $won }, empatadas { $drawn }, perdidas { $lost }
games_tally_won = { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
}
games_tally_lost = { $count ->
    [one] { $count } perdida
   *[other] { $count } perdidas
}
games_tally_won_by = { $count ->
    [one] { $count } ganada
   *[other] { $count } ganadas
} por { side }
games_tally_drawn = { $count ->
    [one] { $count } empatada
   *[other] { $count } empatadas
}
games_tally_unfinished = { $count } sin terminar
games_folders_button = Carpetas…
games_folders_title = Carpetas
games_folders_about = Si tienes partidas en una carpeta de este equipo, añádela aquí. Sus partidas también aparecerán en la lista, igual que las de las carpetas que tenga dentro.
games_folder_add = Añadir carpeta…
games_folder_remove = Quitar
games_folder_remove_spoken = Quitar { $folder }
games_folder_remove_tip = Esto solo quita la carpeta de la lista. No se borra ningún archivo.
games_broken_files = { $count ->
    [one] No se pudo leer { $count } archivo
   *[other] No se pudieron leer { $count } archivos
}
games_broken_title = Archivos que no se pudieron leer
games_delete = Borrar esta partida
games_game_gone = El archivo cambió, y ya no contiene esta partida.
games_delete_title = ¿Borrar esta partida?
games_delete_warning = Si borras esta partida, no podrás recuperarla.
games_delete_yes = Borrar
games_delete_no = Conservar
