balance_too_few = Faltan partidas distintas para saberlo
balance_unfair = Desequilibrado
balance_too_many_draws = Demasiados empates
balance_fair = Parece equilibrado
balance_fair_maybe_drawn = Parece equilibrado, pero quizá se empate demasiado
balance_maybe_unfair = Aún no se sabe si está equilibrado
balance_unsettled = Hacen falta más partidas
balance_needs_different_games = La prueba necesita { $needed } partidas distintas, y solo tiene { $different }.
balance_side_unfair = { side_start } tienen ventaja. Ganan claramente más veces que { other_side }.
balance_side_slight = { side_start } ganan algo más que { other_side }, pero el juego sigue equilibrado.
balance_side_maybe_unfair = { side_start } ganan más veces que { other_side }. Con más partidas se vería si la diferencia es excesiva.
balance_sides_even = Las blancas y las negras ganan más o menos las mismas veces.
balance_sides_unknown = Con más partidas se vería si las blancas y las negras tienen las mismas opciones.
balance_starter_unfair = { $is_first ->
    [yes] El bando que mueve primero tiene ventaja.
   *[no] El bando que mueve segundo tiene ventaja.
} Gana claramente más veces.
balance_starter_slight = { $is_first ->
    [yes] El bando que mueve primero gana algo más, pero el juego sigue equilibrado.
   *[no] El bando que mueve segundo gana algo más, pero el juego sigue equilibrado.
}
balance_starter_maybe_unfair = { $is_first ->
    [yes] El bando que mueve primero gana más veces.
   *[no] El bando que mueve segundo gana más veces.
} Con más partidas se vería si la diferencia es excesiva.
balance_starter_even = No hay una diferencia clara según quién mueva primero.
balance_starter_unknown = Con más partidas se vería si importa quién mueve primero.
balance_draws_many = Es demasiado difícil ganar. El { $share } de las partidas acabó en empate.
balance_draws_few = La mayoría de las partidas tiene un ganador. El { $share } acabó en empate.
balance_draws_unknown = El { $share } de las partidas acabó en empate. Con más partidas se vería si hay demasiados empates.
balance_skill_helps = Aquí un jugador fuerte gana más veces que uno más débil.
balance_skill_harms = Aquí un jugador débil gana más veces que uno más fuerte.
balance_skill_unknown = La prueba no aclaró si aquí gana más veces el jugador más fuerte.
balance_basis_whole = { $games ->
    [one] La máquina jugó { $games } partida contra sí misma.
   *[other] La máquina jugó { $games } partidas contra sí misma.
}
balance_basis_early = La máquina jugó { $games } partidas contra sí misma, y bastaron para tener una respuesta clara.
balance_basis_stopped = { $games ->
    [one] La prueba se detuvo tras { $games } partida.
   *[other] La prueba se detuvo tras { $games } partidas.
}
balance_basis_people = Las partidas entre personas pueden ser distintas.
balance_advice = Qué probar
balance_stays_behind_river = { $is_never ->
    [yes] { side_start } nunca cruzan el río.
   *[no] { side_start } casi nunca cruzan el río.
} Abre un paso más ancho en el río.
balance_stays_in_own_half = { $is_never ->
    [yes] { side_start } nunca pasan del centro del campo.
   *[no] { side_start } casi nunca pasan del centro del campo.
} Ensancha el camino, o añade un bosque donde esconderse.
balance_or_deadline = También podrías poner un plazo a { side }, para que tengan que atacar.
balance_or_more_pieces = También podrías dar más piezas a { side }.
balance_overpowers = { side_start } eliminan a todo el ejército { other_side_masculine } en el { $share } de las partidas. Da otra pieza a { other_side }, o pon un plazo a { side }.
balance_overpowers_in_time = { side_start } eliminan a todo el ejército { other_side_masculine } en el { $share } de las partidas. Da otra pieza a { other_side }, o da menos jugadas a { side }.
balance_easy_leader = { side_start } eliminan al líder { other_side_masculine } en el { $share } de las partidas. Pon una pieza junto a ese líder para protegerlo, o ponlo en un bosque.
balance_easy_flag = { side_start } ganan por mantener una bandera en el { $share } de las partidas. Acerca la bandera a { other_side }, o da otra pieza a { other_side }.
balance_easy_gate = El líder { side_masculine } llega a una puerta en el { $share } de las partidas. Quita una puerta, o pon otra pieza de { other_side } en su camino.
balance_easy_deadline = { other_side_start } se quedan sin jugadas en el { $share } de las partidas. Dales más jugadas u otra pieza.
balance_starter_decides = { $is_first ->
    [yes] Mover primero ayuda demasiado.
   *[no] Mover segundo ayuda demasiado.
} Separa más los ejércitos. También podrías decidir quién empieza siempre, y dar otra pieza al bando más débil.
balance_standoff = En el { $share } de las partidas, ningún ejército logra pasar y hay empate. Ensancha el camino entre ellos, o añade un bosque o una bandera.
balance_chase = En el { $share } de las partidas, las últimas piezas de un ejército huyen y hay empate. Añade una bandera. Así, quien huye pierde.
balance_idle_leader = En { $games } partidas, { side } nunca ganaron por eliminar al líder. Para que sea más fácil, adelanta al líder { other_side_masculine }.
balance_idle_flag = En { $games } partidas, { side } nunca ganaron por mantener una bandera. Para que sea más fácil, acerca la bandera a { side }.
balance_idle_gate = En { $games } partidas, el líder { side_masculine } nunca llegó a una puerta. Para que sea más fácil, acerca la puerta al líder.
balance_idle_deadline = En { $games } partidas, { side } nunca sobrevivieron hasta el final del plazo. Para que sea más fácil, da menos jugadas a { other_side }.
balance_slow_start = En una partida típica, la primera pieza se elimina tras { moves }. Acerca los ejércitos, o añade una bandera por la que competir.
balance_long = Una partida típica dura { moves }. Para acortarla, añade una bandera o quita algunas piezas.
balance_mostly_arrows = El { $share } de las piezas eliminadas cae por las flechas. { $has_forest ->
    [yes] Añade más bosque, para que los espadachines puedan esconderse de ellas.
   *[no] Añade un bosque, para que los espadachines puedan esconderse de ellas.
}
balance_results = Victorias
balance_tally = Blancas: { $white } · Negras: { $black } · Empates: { $draws }
balance_points = Una victoria vale un punto, y un empate, medio. En un juego equilibrado, cada bando consigue cerca del 50% de los puntos.
balance_measure_white = Puntos de las blancas
balance_measure_starter = Puntos del bando que mueve primero
balance_measure_skill = Puntos de un jugador fuerte contra uno más débil
balance_measure_draws = Partidas empatadas
balance_range = Con muchas más partidas, probablemente estaría entre el { $low } y el { $high }.
balance_bar = { $name }: { $share }
balance_endings = Cómo terminan
balance_ending_army = { side_start } eliminan a todo el ejército
balance_ending_leader = { side_start } eliminan al líder
balance_ending_flag = { side_start } mantienen una bandera
balance_ending_gate = El líder { side_masculine } llega a una puerta
balance_ending_deadline = { side_start } sobreviven todo el plazo
balance_ending_repetition = Empate, por repetirse la misma posición
balance_ending_quiet = Empate, por mucho tiempo sin eliminar piezas
balance_lengths = Cuánto duran las partidas
balance_typical_length = Una partida típica dura { moves }.
balance_length_span = { $least } a { $most } jugadas
balance_first_slain = En una partida típica, la primera pieza se elimina en la jugada { $number }.
balance_none_slain = En la mitad de las partidas o más, no se eliminó ninguna pieza.
balance_no_comebacks = No hubo remontadas.
balance_rare_comebacks = Hay más o menos una remontada cada { $games } partidas.
balance_many_comebacks = Remontadas por partida, en promedio: { $count }.
balance_comeback = Hay remontada cuando el bando que llevaba menos enemigos eliminados se pone por delante.
balance_causes = Cómo se eliminan las piezas
balance_no_causes = No se eliminó ninguna pieza
balance_cause_step = Las pisa un enemigo
balance_cause_flank = Las flanquean
balance_cause_line = Las elimina una línea de tres espadachines
balance_cause_arrow = Les dispara un arquero
balance_cause_reaping = Las elimina un líder con Siega
balance_cause_eaten = Se las come el Rey
balance_samples = Partidas para ver
balance_sample_win = Ganan { side }
balance_sample_draw = Un empate
balance_sample_shortest = La partida más corta
balance_sample_longest = La partida más larga
balance_invitation = ¿Está equilibrado tu campo de batalla? La máquina puede jugar muchas partidas en él y decirte si los dos bandos ganan más o menos las mismas veces.
balance_test = Probarlo
balance_test_name = Probarlo para ver si está equilibrado
balance_out_of_date = Este informe ya no está al día. El campo de batalla cambió después de la prueba.
balance_most_games = Máximo de partidas por prueba
balance_games = Partidas
balance_stop = Parar
balance_progress = Partidas jugadas: { $played } de hasta { $most }
balance_progress_name = Partidas jugadas
balance_map = Mapa
balance_map_slain = Dónde se eliminaron piezas
balance_map_stood = Dónde hubo piezas
balance_map_off = Sin mapa
balance_map_of = Mapa de
balance_map_both = Ambos bandos
balance_map_slain_legend = En las casillas más oscuras se eliminaron más piezas.
balance_map_stood_legend = En las casillas más oscuras hubo piezas más veces.
balance_compare = Comparar versiones…
balance_show_details = Mostrar todas las cifras
balance_hide_details = Ocultar las cifras
balance_won_by = Ganan { side_name }
balance_drawn = Empates
balance_deadline_heading = Cuánto ganan { side } con cada plazo
balance_deadline_chart = Gráfico de victorias según el plazo
balance_deadline_tip = Haz clic para fijar el plazo.
balance_deadline_point = { side_start } ganaron el { $share } de las partidas en { moves } como máximo.
balance_deadline_untested = No se ha jugado ninguna partida con un plazo tan largo como el tuyo.
balance_deadline_later = { side_start } ganan menos de la mitad de las partidas. Alarga el plazo y repite la prueba.
balance_deadline_set = Fijar el plazo en { moves }
balance_compare_title = Comparar versiones
balance_compare_half = { $is_left ->
    [yes] Izquierda: { $label }
   *[no] Derecha: { $label }
}
balance_compare_later = Prueba siguiente
balance_compare_earlier = Prueba anterior
balance_compare_number = Prueba { $number } de { $count }
balance_compare_present = Este es tu campo actual
balance_compare_go_back = Volver a esta versión
