reason_way = { $way ->
    [boxed] al dejar al Rey contrario sin poder moverse
    [leader] al eliminar al líder
    [flag] al mantener la bandera
    [gate] al llegar a la puerta
    [deadline] al sobrevivir hasta el final del plazo
   *[army] al eliminar a todo el ejército
}
reason_loses_at_once = Esta jugada pierde la partida al instante.
reason_allows_win_by = { $you ->
    [yes] Ahora puedes ganar en { moves }, { reason_way }.
   *[no] Ahora { opponent } puede ganar en { moves }, { reason_way }.
}
reason_allows_win_in = { $you ->
    [yes] Ahora puedes ganar en { moves }, contra cualquier defensa.
   *[no] Ahora { opponent } puede ganar en { moves }, contra cualquier defensa.
}
reason_allows_win = { $you ->
    [yes] Ahora tienes una forma segura de ganar, aunque lleva muchas jugadas.
   *[no] Ahora { opponent } tiene una forma segura de ganar, aunque lleva muchas jugadas.
}
reason_allows_win_in_sight = { $you ->
    [yes] Ahora tienes un ataque que parece imparable.
   *[no] Ahora { opponent } tiene un ataque que parece imparable.
}
reason_allows_valley_now = { $you ->
    [yes] Tu Rey aún puede deslizarse hasta el valle, donde lo detiene el tope de { $square }.
   *[no] El Rey { opponent_of } aún puede deslizarse hasta el valle, donde lo detiene el tope de { $square }.
}
reason_gives_backstop = { $you ->
    [yes] Esta jugada pone un tope en { $square }, así que tu Rey ya puede detenerse en el valle.
   *[no] Esta jugada pone un tope en { $square }, así que el Rey { opponent_of } ya puede detenerse en el valle.
}
reason_opens_road = { $you ->
    [yes] Esta jugada abre a tu Rey el camino al valle, donde lo detiene el tope de { $square }.
   *[no] Esta jugada abre al Rey { opponent_of } el camino al valle, donde lo detiene el tope de { $square }.
}
reason_can_be_shot = { $you ->
    [yes] Ahora pueden disparar a tu { piece }, y no consigues nada a cambio.
   *[no] Ahora { opponent } puede perder un { piece } de un flechazo, sin conseguir nada a cambio.
}
reason_can_be_flanked = { $you ->
    [yes] Ahora pueden flanquear y eliminar a tu { piece }, y no consigues nada a cambio.
   *[no] Ahora { opponent } puede perder un { piece } por un flanqueo, sin conseguir nada a cambio.
}
reason_can_be_lined = { $you ->
    [yes] Ahora una línea de tres espadachines puede eliminar a tu { piece }, y no consigues nada a cambio.
   *[no] Ahora { opponent } puede perder un { piece } ante una línea de tres espadachines, sin conseguir nada a cambio.
}
reason_needless_loss = { $you ->
    [yes] Ahora pueden eliminar enseguida a tu { piece }, y con una jugada mejor no perderías ninguna pieza.
   *[no] Ahora se puede eliminar enseguida al { piece } { opponent_of }, y con una jugada mejor no se perdería ninguna pieza.
}
reason_can_be_slain = { $you ->
    [yes] Ahora pueden eliminar a tu { piece }, y no consigues nada a cambio.
   *[no] Ahora { opponent } puede perder un { piece } sin conseguir nada a cambio.
}
reason_guard_leaves = { $you ->
    [yes] Esta jugada deja sin protector a tu { piece }, y ahora pueden eliminarlo sin perder nada.
   *[no] Esta jugada deja sin protector al { piece } { opponent_of }, y ahora se le puede eliminar sin perder nada.
}
reason_guard_drawn_away = { $you ->
    [yes] Ahora pueden alejar al protector de tu { piece }, y luego eliminar al { piece }.
   *[no] Ahora se puede alejar al protector del { piece } { opponent_of }, y luego eliminar al { piece }.
}
reason_forked = { $you ->
    [yes] Ahora pueden atacar dos de tus piezas a la vez, y es probable que eliminen una.
   *[no] Ahora se pueden atacar dos piezas { opponent_of } a la vez, y es probable que una acabe eliminada.
}
reason_cornered = { $you ->
    [yes] Ahora pueden atacar a tu { piece }, que no tiene ninguna casilla segura adonde huir.
   *[no] Ahora se puede atacar al { piece } { opponent_of }, y no tiene ninguna casilla segura adonde huir.
}
reason_hunted = { $you ->
    [yes] Es probable que eliminen a tu { piece } en pocas jugadas, y no consigues nada a cambio.
   *[no] Es probable que { opponent } pierda un { piece } en pocas jugadas, sin conseguir nada a cambio.
}
reason_loses_archer_for = { $you ->
    [yes] Es probable que pierdas un arquero a cambio de un { piece }, y un arquero vale más en combate.
   *[no] Es probable que { opponent } pierda un arquero a cambio de un { piece }, y un arquero vale más en combate.
}
reason_loses_for_none = { $you ->
    [yes] Esta jugada lleva a un combate en el que probablemente perderás { $lost } piezas sin eliminar ninguna.
   *[no] Esta jugada lleva a un combate en el que { opponent } probablemente perderá { $lost } piezas sin eliminar ninguna.
}
reason_loses_for_fewer = { $you ->
    [yes] Esta jugada lleva a un combate en el que probablemente perderás { $lost } piezas y solo eliminarás { $slain }.
   *[no] Esta jugada lleva a un combate en el que { opponent } probablemente perderá { $lost } piezas y solo eliminará { $slain }.
}
reason_loses_archers = { $you ->
    [yes] Esta jugada lleva a un combate en el que probablemente perderás más arqueros que el enemigo.
   *[no] Esta jugada lleva a un combate en el que { opponent } probablemente perderá más arqueros que su enemigo.
}
reason_loses_to_raising = { $you ->
    [yes] Esta jugada lleva a un combate en el que tus piezas eliminadas probablemente resucitarán como espadachines enemigos.
   *[no] Esta jugada lleva a un combate en el que las piezas eliminadas { opponent_of } probablemente resucitarán como espadachines enemigos.
}
reason_chased = { $you ->
    [yes] Ahora pueden atacar a tu { piece } y hacerlo huir.
   *[no] Ahora se puede atacar al { piece } { opponent_of } y hacerlo huir.
}
reason_leaves_hill = { $you ->
    [yes] Esta jugada saca a tu { piece } de la colina, donde era más difícil eliminarlo.
   *[no] Esta jugada saca al { piece } { opponent_of } de la colina, donde era más difícil eliminarlo.
}
reason_leaves_forest = { $you ->
    [yes] Esta jugada saca a tu { piece } del bosque, donde estaba a salvo de las flechas.
   *[no] Esta jugada saca al { piece } { opponent_of } del bosque, donde estaba a salvo de las flechas.
}
reason_left_alone = { $you ->
    [yes] Esta jugada deja aislado a tu { piece }, sin un aliado al lado que lo proteja.
   *[no] Esta jugada deja aislado al { piece } { opponent_of }, sin un aliado al lado que lo proteja.
}
reason_risks_pawn = Esta jugada deja un peón donde es bastante probable que el Rey se lo coma.
idea_wins_now = { $is_missed ->
    [yes] Una jugada mejor ganaría al instante, { reason_way }.
   *[no] Esta jugada gana al instante, { reason_way }.
}
idea_wins_by = { $is_missed ->
    [yes] Con una jugada mejor se ganaría en { moves }, { reason_way }.
   *[no] Con esta jugada se gana en { moves }, { reason_way }.
}
idea_wins_in = { $is_missed ->
    [yes] Con una jugada mejor se ganaría en { moves }, contra cualquier defensa.
   *[no] Con esta jugada se gana en { moves }, contra cualquier defensa.
}
idea_wins = { $is_missed ->
    [yes] Una jugada mejor conservaría una victoria segura, aunque lejana.
   *[no] Esta jugada lleva a una victoria segura, aunque lejana.
}
idea_win_in_sight = { $is_missed ->
    [yes] Una jugada mejor llevaría a una victoria que parece inevitable.
   *[no] Esta jugada lleva a una victoria que parece inevitable.
}
idea_valley_now = { $is_missed ->
    [yes] Una jugada mejor deslizaría al Rey hasta el valle, donde lo detendría el tope de { $square }.
   *[no] Esta jugada desliza al Rey hasta el valle, donde lo detiene el tope de { $square }.
}
idea_holds_out = Esta jugada es la mejor defensa.
idea_parries = { $is_missed ->
    [yes] Una jugada mejor impediría que el otro bando ganara en el próximo turno.
   *[no] Esta jugada impide que el otro bando gane en el próximo turno.
}
idea_threatens = Esta jugada amenaza con ganar, porque un tope en { $square } detendría a tu Rey en el valle.
idea_king_beside_valley = Esta jugada pone a tu Rey junto al valle.
idea_lines_up = Esta jugada deja a tu Rey el camino libre hacia el valle.
idea_blocks_road = Esta jugada le corta al otro Rey el camino hacia el valle.
idea_readies_backstop = Esta jugada pone un tope en { $square }, que más adelante puede detener a un Rey en el valle.
idea_hems_in = Esta jugada deja al otro Rey menos direcciones para deslizarse.
idea_frees_king = Esta jugada da a tu Rey más direcciones para deslizarse.
idea_stays_safe = Es una jugada de espera, que no deja al otro bando ganar en el próximo turno.
idea_shoots_free = { $is_missed ->
    [yes] Una jugada mejor eliminaría de un flechazo al { piece } enemigo sin perder nada.
   *[no] Esta jugada elimina de un flechazo al { piece } enemigo sin perder nada.
}
idea_flanks_free = { $is_missed ->
    [yes] Una jugada mejor flanquearía al { piece } enemigo y lo eliminaría sin perder nada.
   *[no] Esta jugada flanquea al { piece } enemigo y lo elimina sin perder nada.
}
idea_lines_free = { $is_missed ->
    [yes] Una jugada mejor eliminaría al { piece } enemigo con una línea de tres espadachines, sin perder nada.
   *[no] Esta jugada elimina al { piece } enemigo con una línea de tres espadachines, sin perder nada.
}
idea_slays_free = { $is_missed ->
    [yes] Una jugada mejor eliminaría al { piece } enemigo sin perder nada.
   *[no] Esta jugada elimina al { piece } enemigo sin perder nada.
}
idea_draws_guard_away = { $is_missed ->
    [yes] Una jugada mejor alejaría al protector del { piece } enemigo, para poder eliminar al { piece }.
   *[no] Esta jugada aleja al protector del { piece } enemigo, para poder eliminar al { piece }.
}
idea_forks = { $is_missed ->
    [yes] Hay una jugada más fuerte, que ataca a dos enemigos a la vez y probablemente eliminará a uno.
   *[no] Esta jugada ataca dos piezas a la vez, y probablemente eliminará una.
}
idea_corners = { $is_missed ->
    [yes] Una jugada mejor atacaría al { piece } enemigo, que no tiene ninguna casilla segura adonde huir.
   *[no] Esta jugada ataca al { piece } enemigo, que no tiene ninguna casilla segura adonde huir.
}
idea_hunts = { $is_missed ->
    [yes] Tras una jugada mejor, el { piece } enemigo probablemente acabaría eliminado en pocas jugadas.
   *[no] Tras esta jugada, el { piece } enemigo probablemente acabará eliminado en pocas jugadas.
}
idea_wins_archer_for = { $is_missed ->
    [yes] Una jugada mejor probablemente ganaría un arquero a cambio de un { piece }, y un arquero vale más en combate.
   *[no] Esta jugada probablemente ganará un arquero a cambio de un { piece }, y un arquero vale más en combate.
}
idea_wins_for_none = { $is_missed ->
    [yes] Una jugada mejor probablemente eliminaría { $slain } piezas sin perder ninguna.
   *[no] Esta jugada probablemente eliminará { $slain } piezas sin perder ninguna.
}
idea_wins_for_fewer = { $is_missed ->
    [yes] Una jugada mejor probablemente eliminaría { $slain } piezas y solo perdería { $lost }.
   *[no] Esta jugada probablemente eliminará { $slain } piezas y solo perderá { $lost }.
}
idea_wins_archers = { $is_missed ->
    [yes] Una jugada mejor iniciaría un combate en el que el enemigo probablemente perdería más arqueros.
   *[no] Esta jugada inicia un combate en el que el enemigo probablemente perderá más arqueros.
}
idea_raises_dead = { $is_missed ->
    [yes] Una jugada mejor iniciaría un combate en el que los enemigos eliminados probablemente resucitarían como nuevos espadachines.
   *[no] Esta jugada inicia un combate en el que los enemigos eliminados probablemente resucitarán como nuevos espadachines.
}
idea_saves = { $is_missed ->
    [yes] Una jugada mejor salvaría al { piece } que está en peligro.
   *[no] Esta jugada salva al { piece } que está en peligro.
}
idea_slays = { $is_missed ->
    [yes] Una jugada mejor eliminaría enseguida al { piece } enemigo.
   *[no] Esta jugada elimina enseguida al { piece } enemigo.
}
idea_attacks_two = { $is_missed ->
    [yes] Una jugada mejor atacaría dos piezas a la vez.
   *[no] Esta jugada ataca dos piezas a la vez.
}
idea_attacks = { $is_missed ->
    [yes] Una jugada mejor atacaría al { piece } enemigo.
   *[no] Esta jugada ataca al { piece } enemigo.
}
idea_nears_flag = { $is_missed ->
    [yes] Una jugada mejor acercaría una pieza a una bandera que puede mantener.
   *[no] Esta jugada acerca una pieza a una bandera que puede mantener.
}
idea_nears_gate = { $is_missed ->
    [yes] Una jugada mejor acercaría al líder a la puerta.
   *[no] Esta jugada acerca al líder a la puerta.
}
idea_guards_flag = { $is_missed ->
    [yes] Una jugada mejor protegería la bandera que el enemigo quiere mantener.
   *[no] Esta jugada protege la bandera que el enemigo quiere mantener.
}
idea_guards_gate = { $is_missed ->
    [yes] Una jugada mejor protegería la puerta a la que quiere llegar el líder enemigo.
   *[no] Esta jugada protege la puerta a la que quiere llegar el líder enemigo.
}
idea_takes_hill = { $is_missed ->
    [yes] Una jugada mejor pondría al { piece } en una colina, donde es más difícil eliminarlo.
   *[no] Esta jugada pone al { piece } en una colina, donde es más difícil eliminarlo.
}
idea_takes_forest = { $is_missed ->
    [yes] Una jugada mejor pondría al { piece } en el bosque, donde está a salvo de las flechas.
   *[no] Esta jugada pone al { piece } en el bosque, donde está a salvo de las flechas.
}
idea_joins = { $is_missed ->
    [yes] Una jugada mejor llevaría al { piece } aislado junto a un aliado que puede protegerlo.
   *[no] Esta jugada lleva al { piece } aislado junto a un aliado que puede protegerlo.
}
idea_advances = { $is_missed ->
    [yes] Una jugada mejor acercaría al { piece } al combate.
   *[no] Esta jugada acerca al { piece } al combate.
}
idea_retreats = { $is_missed ->
    [yes] Una jugada mejor haría retroceder al { piece }, lejos del enemigo.
   *[no] Esta jugada hace retroceder al { piece }, lejos del enemigo.
}
idea_keeps_distance = { $is_missed ->
    [yes] Una jugada mejor movería al { piece } a un lado, y dejaría que fuera el enemigo quien se acercara.
   *[no] Esta jugada mueve al { piece } a un lado, y deja que sea el enemigo quien se acerque.
}
idea_stands_still = { $is_missed ->
    [yes] Una jugada mejor dejaría todas las piezas donde están.
   *[no] Esta jugada deja todas las piezas donde están.
}
idea_traps = { $is_missed ->
    [yes] Una jugada mejor atraparía al Rey en esta ronda.
   *[no] Esta jugada atrapa al Rey en esta ronda.
}
idea_tightens_trap = { $is_missed ->
    [yes] Tras una jugada mejor, más tiradas del Rey te permitirían atraparlo en la próxima ronda.
   *[no] Tras esta jugada, más tiradas del Rey te permiten atraparlo en la próxima ronda.
}
idea_confines_king = { $is_missed ->
    [yes] Una jugada mejor le cortaría el paso al Rey, y le dejaría menos casillas adonde ir.
   *[no] Esta jugada le corta el paso al Rey, y le deja menos casillas adonde ir.
}
idea_speeds_trap = { $is_missed ->
    [yes] Una jugada mejor pondría las torres y los caballos donde necesitan menos rondas para rodear al Rey.
   *[no] Esta jugada pone las torres y los caballos donde necesitan menos rondas para rodear al Rey.
}
