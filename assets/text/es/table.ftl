table_your_turn = Tu turno
table_thinking = { opponent_subject } está pensando…
table_paused = En pausa
table_king_first = Empieza el Rey
table_first_roll = Tirar los dados
table_looking_back = Estás viendo una jugada anterior
table_awaited = La partida espera tu jugada.
table_looking_aside = Estás viendo una jugada que no se hizo
table_king_rolls = El Rey tira los dados…
table_you_pass = No puedes mover, así que pasas
table_player_passes = { opponent_subject } no puede mover, y pasa
table_one_moment = Un momento…
table_play_on = Seguir
table_pause = Pausa
table_move_now = Que mueva ya
table_return = Volver a la partida
table_play_from_here = Volver a esta jugada
table_play_from_here_tip = La partida vuelve a esta jugada. Las jugadas posteriores quedan en la lista.
table_premove = Ya elegiste tu próxima jugada. Se hará cuando llegue tu turno, si sigue estando permitida.
table_premoving = Mientras esperas, puedes elegir tu próxima jugada.
table_cancel_premove = Cancelarla
table_partner_suggests = Tu compañero sugiere la jugada que se ve en el tablero.
table_play_suggestion = Hacer esa jugada
table_you_suggested = Tu compañero puede ver la jugada que sugeriste.
table_how_to_suggest = Puedes mover una pieza para sugerir una jugada. Haz clic derecho en una casilla para señalarla.
table_suggesting = Esta jugada es solo una sugerencia para tu compañero.
table_computer_gives_up = { opponent_subject } quiere rendirse. Si aceptas, ganas ya.
table_accept_surrender = Aceptar la rendición
table_keep_playing = Seguir jugando
table_draw_declined = { opponent_subject } no quiere un empate. La partida sigue.
table_accept = Aceptar
table_decline = Rechazar
table_withdraw = Retirar mi oferta
table_target = Es la ronda { $round }. Para un buen resultado, gana en { rounds } o menos.
table_best_needs_no_help = Solo una partida sin ayuda puede contar como la mejor.
table_ask_to_undo = Pedir deshacer
table_ask_for_hints = Pedir permitir pistas
table_called_off = La partida se canceló. Tu puntuación no cambió.
table_draw = ¿Empate?
card_you = Tú
card_spoken = { $seat }: { $player }
card_pieces = { $count ->
    [one] { $count } pieza
   *[other] { $count } piezas
}
card_house = Casa: { $house }
card_boons = { $count ->
    [one] Don: { $boons }
   *[other] Dones: { $boons }
}
card_boon_used = { $boon } (usado)
card_time_left = Tiempo restante: { $time }
card_your_boon = Tu líder tiene un poder especial, el don { $boon }.
card_side_boon = El líder { side_masculine } tiene un poder especial, el don { $boon }.
card_miracle_used = El Milagro ya se usó. La próxima flecha eliminará a este líder.
price_hint_title = ¿Usar una pista?
price_hint_yes = Usar la pista
price_analysis_title = ¿Analizar ahora esta partida?
price_analysis_yes = Analizarla
price_undo_title = ¿Deshacer tu jugada?
price_undo_yes = Deshacer
price_draw_title = ¿Terminar la partida en empate?
price_draw_yes = Aceptar el empate
price_surrender_title = ¿Te rindes?
price_surrender_yes = Sí, me rindo
price_loss = Perderás esta partida. Tu puntuación bajará { price_points }.
price_game = Perderás esta partida. No podrás deshacerlo.
price_draw = La máquina aceptará el empate. Tu puntuación bajará { price_points }.
price_shared_draw = En un empate no gana nadie. ¿Los dos jugadores quieren terminar ya la partida?
price_crown = Una de las coronas es por ganar sin Pista, Deshacer ni Analizar. Si sigues, no podrás ganarla en esta partida.
price_stars = Si usas ayuda, solo podrás ganar una de las tres estrellas en esta partida.
price_feats = Si usas ayuda, no podrás lograr más hazañas en esta conquista. Aún podrás ganar el Trono, y a partir de entonces la ayuda no cuesta nada.
price_deleting = Borrar esta partida puntuada cuenta como derrota. Tu puntuación bajará { price_points }.
price_deleting_battle = Borrar esta batalla cuenta como derrota. Una segunda derrota termina la conquista.
price_stakes = Una victoria suma { price_points } a tu puntuación. { $loss ->
    [one] Una derrota resta { $loss } punto.
   *[other] Una derrota resta { $loss } puntos.
}
price_points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
table_rated_kept = Tu partida puntuada queda guardada. Termínala cuando quieras.
table_friend_waits = Tu amigo está esperando. Si te ausentas { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
} en tu turno, podrá reclamar la victoria.
table_partner_waits = Tu amigo está esperando. La partida queda en «Continuar».
table_paste_after_end = Esta partida terminó. Para probar más jugadas, pulsa Analizar y pégalas allí.
table_paste_one_turn = En esta partida solo puedes pegar una jugada, y solo cuando es tu turno.
card_partner = Tu compañero
