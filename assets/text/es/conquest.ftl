conquest = Conquista
conquest_troops = { $archers ->
    [0] { conquest_swordsmen }
   *[other] { $swordsmen ->
        [0] { conquest_archers }
       *[other] { conquest_swordsmen } y { conquest_archers }
    }
}
conquest_swordsmen = { $swordsmen ->
    [one] { $swordsmen } espadachín
   *[other] { $swordsmen } espadachines
}
conquest_archers = { $archers ->
    [one] { $archers } arquero
   *[other] { $archers } arqueros
}
conquest_army = Tu ejército tiene a su líder, con { conquest_troops }.
conquest_about = Gana siete batallas cortas y el Trono será tuyo. Las piezas que sobreviven a una batalla siguen hasta la próxima.
conquest_choose_house = Elige tu Casa
conquest_house = Casa { $house }
conquest_house_won = Rango { $rank } ganado
conquest_house_spoken = Casa { $house }: { $summary }. Hazañas logradas: { $feats } de 3.
conquest_rank = Rango
conquest_rank_first = El rango 1 es el más fácil de los { $all }. Cada Trono que ganas abre el siguiente rango para esa Casa.
conquest_rank_adds = El rango { $rank } añade esto a los rangos anteriores.
conquest_map = Mapa
conquest_map_new = Mapa nuevo
conquest_map_today = Mapa del día
conquest_map_numbered = Por número
conquest_map_today_about = Hoy todo el mundo tiene el mismo mapa, así que puedes comparar tu resultado con el de un amigo.
conquest_map_number = Número de mapa
conquest_map_number_hint = Escribe el número que te dieron
conquest_map_number_wrong = El número de un mapa solo tiene cifras, y nueve como máximo.
conquest_begin = Empezar la conquista
conquest_see_last = Ver mi última conquista
conquest_feats = Hazañas de esta Casa
conquest_heading = Casa { $house } · Rango { $rank } · Mapa { $map }
conquest_wins = Has ganado { $wins } de las { $all } batallas.
conquest_spare_defeat = Puedes perder una batalla y seguir adelante.
conquest_no_spare_defeat = Una derrota más termina la conquista.
conquest_map_spoken = Un mapa del camino al Trono. { conquest_wins }
conquest_place_tip = { $name }, contra la Casa { $house }
conquest_choose_battle = Batalla { $number } de { $all }: elige dónde luchar
conquest_only_battle = Batalla { $number } de { $all }
conquest_last_battle = La última batalla, por el Trono
conquest_after_defeat = Perdiste en { $name }, pero tu ejército ya se recuperó.
conquest_against = { opponent_subject } dirige la Casa { $house }, con { conquest_troops }.
conquest_take_flag = Mantén la bandera. Tienes { moves }.
conquest_slay_leader = Elimina al líder enemigo. Tienes { moves }.
conquest_break_through = Lleva a tu líder a una puerta. Tienes { moves }.
conquest_defend_flag = Impide que el enemigo ocupe las banderas durante { moves }.
conquest_guard_leader = Mantén vivo a tu líder durante { moves }.
conquest_stop_escape = Impide que el líder enemigo llegue a las puertas durante { moves }.
conquest_take_throne = Mantén el Trono o elimina al líder enemigo. Tienes { moves }.
conquest_reward = Recompensa: { conquest_troops }
conquest_fight = Luchar aquí
conquest_fight_name = Luchar en { $name }
conquest_unfinished = La batalla en { $name } aún no ha terminado.
conquest_resume = Continuar la batalla
conquest_place_army = Coloca tu ejército
conquest_place_how = Puedes recolocar tus piezas dentro de la línea discontinua. Haz clic en una pieza y luego en una casilla.
conquest_place_legend = Coloca tu ejército y pulsa «Empezar la batalla».
conquest_place_aside = en tus propias filas
conquest_enemy_first = El enemigo mueve primero.
conquest_other_battle = Volver al mapa
conquest_begin_battle = Empezar la batalla
conquest_no_losses = Todas tus piezas siguen adelante.
conquest_losses = Perdiste { conquest_troops }.
conquest_leader_returns = Tu líder solo estaba herido, y sigue adelante.
conquest_fresh_troops = Tu Casa envía { conquest_troops } para cubrir las bajas.
conquest_reward_won = Recibes { conquest_troops } como recompensa.
conquest_won_at = Ganaste en { $name }.
conquest_defeat_survived = La conquista sigue, y tus piezas eliminadas vuelven. { conquest_no_spare_defeat }
conquest_go_on = Seguir
conquest_choose_bargain = Elige un trato. Cada uno te ayuda a ti, pero también al enemigo.
conquest_for_you = Para ti
conquest_for_enemy = Para el enemigo
conquest_take = Aceptar este trato
conquest_take_name = Aceptar el trato «{ $name }»
conquest_gain_troops = Recibes { conquest_troops }.
conquest_gain_regulars = Recibes { conquest_troops } que tu Casa siempre repondrá.
conquest_gain_boon = Tu líder recibe el don { $boon }.
conquest_gain_custom = Tu ejército recibe la costumbre «{ $custom }».
conquest_gain_ground = Tu ejército puede empezar una fila más adelante.
conquest_gain_time = { $count ->
    [one] Cuando atacas, tu plazo es una jugada más largo.
   *[other] Cuando atacas, tu plazo es { $count } jugadas más largo.
}
conquest_gain_deserter = Cada ejército enemigo tiene un espadachín menos.
conquest_when = { $when ->
    [next] En la próxima batalla
    [last] En la última batalla
   *[always] En cada batalla
}
conquest_edge_troops = { conquest_when }, el enemigo recibe { conquest_troops }.
conquest_edge_boon = { conquest_when }, el líder enemigo tiene el don { $boon }.
conquest_edge_haste = { $count ->
    [one] { conquest_when }, tu plazo es una jugada más corto si atacas.
   *[other] { conquest_when }, tu plazo es { $count } jugadas más corto si atacas.
}
conquest_edge_first_move = { conquest_when }, el enemigo mueve primero.
conquest_edge_cunning = { conquest_when }, un rival más astuto dirige al enemigo.
conquest_your_powers = Lo que tiene tu ejército
conquest_enemy_powers = Lo que ha recibido el enemigo
conquest_enemy_nothing = El enemigo aún no ha recibido nada.
conquest_power = { $name }: { $meaning }
conquest_floor = Tu Casa cubre las bajas, para que siempre tengas al menos { conquest_troops }.
conquest_most = Tu ejército está completo. A tu líder no pueden seguirlo más de { $count } piezas.
conquest_surrender = Rendirse
conquest_surrender_title = ¿Rendirte en la conquista?
conquest_surrender_price = Esta conquista terminará, y podrás empezar otra. Si quieres descansar, basta con salir de esta página: la conquista queda guardada.
conquest_fight_on = Seguir luchando
conquest_won = ¡La Casa { $house } ganó el Trono!
conquest_lost = Una segunda derrota puso fin a la conquista.
conquest_surrendered = Te rendiste en la conquista.
conquest_totals = { $count ->
    [0] Hiciste { moves } y no perdiste ninguna pieza.
    [one] Hiciste { moves } y perdiste { $count } pieza.
   *[other] Hiciste { moves } y perdiste { $count } piezas.
}
conquest_rank_opened = El rango { $rank } está abierto para la Casa { $house }.
conquest_rank_last = No hay ningún rango más difícil que este.
conquest_copy = Copiar el resultado para un amigo
conquest_copied = Resultado copiado. Puedes pegarlo en un mensaje.
conquest_new = Nueva conquista
conquest_shared = Conquista de Kings & Valleys · { $heading } { $squares }
conquest_shared_result = Gané { $wins } de { $all } batallas en { moves }.
conquest_shared_help = Jugué con ayuda.
conquest_feat_in_battle = En una batalla: { $goal }
conquest_feat_undefeated = Gana el Trono sin ninguna derrota
conquest_feat_leader_unhurt = Gana el Trono sin que eliminen nunca a tu líder
conquest_feat_lose_at_most = Gana el Trono sin perder más de { $count } piezas en total
conquest_feat_within = Gana el Trono en un total de { moves } como máximo
conquest_feat_archers = Gana el Trono con un ejército que tenga { $count } arqueros
conquest_feat_full_army = Gana el Trono con un ejército completo de { $count } piezas
conquest_feat_open = Por una hazaña: { $goal }
conquest_thrones = { $count ->
    [one] Trono ganado una vez
   *[other] Trono ganado { $count } veces
}
conquest_suggest_begin = Empieza una conquista
conquest_suggest_begin_about = Gana siete batallas por el Trono.
conquest_suggest_go_on = Sigue con tu conquista
conquest_surrender_yes = Terminar la conquista
conquest_your_army = Tu ejército
conquest_enemy_house = El enemigo, la Casa { $house }
command_conquest = Conquista de { valleys }
price_defeat = Rendirte en esta batalla cuenta como derrota. Una segunda derrota termina la conquista.
conquest_learn_first = Aprender antes las reglas
conquest_lose_custom = Tu ejército pierde la costumbre «{ $custom }».
conquest_no_room = Tu ejército no tiene sitio para la recompensa.
conquest_enemy_gathers = Cuando tu ejército crece mucho, el enemigo también reúne más espadachines.
conquest_reward_cut = Tu ejército no tiene sitio para el resto.
