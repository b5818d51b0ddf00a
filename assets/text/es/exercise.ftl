exercise_lessons_title = { game } · Lecciones
exercise_puzzles_title = { game } · Problemas
exercise_review_title = { $name } · Revisión
exercise_todays_puzzle = Problema del día
exercise_earlier_puzzle = Problema de otro día
exercise_own_mistake = Corrige tu error
exercise_puzzle = Problema
exercise_move_number = Jugada { $number }
exercise_round_number = Ronda { $number }
exercise_lesson_of = Lección { $number } de { $count }
exercise_moment_of = Momento { $number } de { $count }
exercise_solved_before = Ya resuelto
exercise_boon = El líder { side_masculine } tiene el don { $boon }.
exercise_watch = Mira el tablero…
exercise_judging = Comprobando tu jugada…
exercise_right_so_far = Correcto. { $moves ->
    [one] Te queda { moves }.
   *[other] Te quedan { moves }.
}
exercise_wrong = Jugada incorrecta
exercise_use_piece = Usa { the_piece } de { $square }.
exercise_this_piece = Esta
exercise_answer_shown = La respuesta está en el tablero. Haz esa jugada para seguir.
exercise_best_move_shown = La flecha verde muestra la mejor jugada.
exercise_find_good_move = La jugada de la partida fue muy buena. ¿Puedes encontrarla de nuevo?
exercise_about_played = La jugada de la partida
exercise_about_best = La mejor jugada
exercise_well_done = ¡Muy bien!
exercise_solved = ¡Resuelto!
exercise_solved_first_try = ¡Resuelto al primer intento!
exercise_comes_back = Volverás a ver este problema hasta que lo resuelvas al primer intento.
exercise_moments_done = { $count ->
    [one] { $found ->
        [0] Ese fue el momento que decidió esta partida.
       *[other] Ese fue el momento que decidió esta partida, y encontraste la jugada por tu cuenta.
    }
   *[other] Encontraste { $found } de las { $count } jugadas por tu cuenta.
}
exercise_next_lesson = Siguiente lección
exercise_play_a_game = Jugar una partida
exercise_open_campaign = Abrir la campaña
exercise_next_puzzle = Otro problema
exercise_next_moment = Siguiente momento
exercise_back_to_review = Volver a la revisión
exercise_rating_at_stake = Este problema cuenta para tu puntuación. Una jugada incorrecta o una pista la bajarán.
exercise_rating_safe = Este problema no cambiará tu puntuación.
exercise_rating_rose = Tu puntuación en problemas subió de { $before } a { $after }.
exercise_rating_fell = Tu puntuación en problemas bajó de { $before } a { $after }. No bajará más por nuevos intentos.
exercise_rating_stayed = Tu puntuación en problemas sigue en { $after }.
exercise_price = { $points ->
    [one] Esto cuesta { $points } punto.
   *[other] Esto cuesta { $points } puntos.
} Tu puntuación en problemas bajará de { $before } a { $after }.
exercise_price_nothing = Tu puntuación en problemas seguirá en { $before }, pero este problema ya no podrá subirla.
exercise_price_for_help = Un problema solo cuenta como acierto si lo resuelves sin ayuda.
exercise_price_for_computer = Esto cuenta como ayuda, porque allí la máquina puede mostrarte la respuesta.
exercise_keep_trying = Seguir probando
exercise_answer_question = ¿Ver la respuesta?
exercise_answer_agree = Ver la respuesta
exercise_analyse_question = ¿Analizar este problema?
exercise_play_question = ¿Jugar desde esta posición?
exercise_play_agree = Jugar desde aquí
exercise_copy_question = ¿Copiar esta posición?
exercise_copy_agree = Copiarla
exercise_share_question = ¿Compartir este problema?
exercise_share_agree = Compartir
exercise_previous = Anterior
exercise_skip = Saltar
exercise_read_rules = Leer las reglas
exercise_all_lessons = Ver lecciones
exercise_close_list = Cerrar lista
exercise_your_rating = { $unsure ->
    [yes] Puntuación: aprox. { $points }
   *[no] Puntuación: { $points }
}
exercise_solved_count = Resueltos: { $solved } de { $count }
exercise_which_puzzles = Qué problemas
exercise_my_mistakes = De mis partidas: { $count }
exercise_no_mistakes = Revisa primero una de tus partidas. Tus mayores errores se convertirán aquí en problemas.
exercise_lesson_row = { $done ->
    [yes] Lección { $number }: { $title }, completada
   *[no] Lección { $number }: { $title }
}
rulebook_title = { $page } · Reglas
rulebook_land_and_aims = Terreno y objetivos
rulebook_customs = Costumbres
rulebook_pages = Reglas
rulebook_learn = Aprender jugando
rulebook_our_choice = Una regla que elegimos
