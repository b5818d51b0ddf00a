setup_about_moon_labyrinth = Es Laberinto con pilares que se mueven. Tienes tres fichas lunares. Gasta una para mover cualquier pilar una casilla.
setup_about_moon_labyrinth_swapped = Los pilares se mueven, como en Laberinto lunar, pero cada Rey empieza en el lado opuesto.
moon_tokens = { $count ->
    [0] Sin fichas lunares
    [one] { $count } ficha lunar
   *[other] { $count } fichas lunares
}
moon_tokens_of_side = { $count ->
    [0] { side_start } no tienen fichas lunares.
    [one] { side_start } tienen { $count } ficha lunar.
   *[other] { side_start } tienen { $count } fichas lunares.
}
moon_tokens_meaning = Un jugador puede gastar una ficha lunar para mover cualquier pilar una casilla. Eso ocupa todo su turno.
moon_exported_state = { $state } · Fichas: blancas { $white }, negras { $black }
prompt_first_slide_or_pillar = Haz clic en uno de tus soldados, o en un pilar. Quien empieza no puede hacerlo con el Rey.
prompt_pick_slider_or_pillar = Haz clic en una de tus piezas para deslizarla. O haz clic en un pilar y gasta una ficha lunar para moverlo.
prompt_step_pillar = Haz clic en una casilla marcada. Mover el pilar cuesta una ficha lunar.
refusal_no_moon_tokens = No te quedan fichas lunares, así que no puedes mover un pilar.
refusal_not_a_pillars_step = Un pilar se mueve una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha.
refusal_pillar_in_valley = Un pilar no puede entrar en el valle.
refusal_pillar_blocked = Un pilar necesita una casilla vacía, y { $square } no lo está.
refusal_pillar_steps_back = Ese pilar acaba de moverse. No puedes devolverlo a su casilla en este turno.
told_pillar = { $actor ->
    [you] Gastaste una ficha lunar y moviste el pilar de { $from } a { $to }.
   *[named] { opponent_subject } gastó una ficha lunar y movió el pilar de { $from } a { $to }.
}
gist_pillar = Pilar
read_pillar_step = Un pilar acaba de moverse de { $from } a { $to }.
exercise_use_pillar = Usa el pilar de { $square }.
editor_pillar = Pilar
editor_place_pillar_help = Haz clic en una casilla para poner un pilar. Haz clic en un pilar para quitarlo.
fields_first_turn_with_pillars = Es el primer turno, así que el Rey no puede moverse
fields_moon_tokens = Fichas lunares de { side }
fields_pillar_step = Pilar movido en el último turno
fields_pillar_step_hint = Por ejemplo, b2-b3
invalid_pillar_count = { $count ->
    [one] El tablero tiene { $count } pilar.
   *[other] El tablero tiene { $count } pilares.
} Laberinto lunar necesita exactamente 4.
invalid_pillar_in_valley = Un pilar no puede estar en el valle. Vacía { $square }.
invalid_too_many_tokens = { side_start } tienen { $count } fichas lunares, pero solo pueden tener 3.
invalid_pillar_step = Un pilar no puede haberse movido ahora de { $from } a { $to }. Debe haber ido una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha, y haber dejado atrás una casilla vacía.
written_position_needs_tokens = Escribe las fichas lunares de las blancas y luego las de las negras, así: moon=3,2.
written_position_needs_pillar_step = Escribe el último movimiento del pilar así: stepped=b2-b3.
