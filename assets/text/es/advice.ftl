value_can_win_in = { $you ->
    [yes] Puedes ganar en { moves }
   *[no] { opponent_subject } puede ganar en { moves }
}
value_winning = { $you ->
    [yes] Vas ganando
   *[no] { opponent_subject } va ganando
}
value_draw = Con juego perfecto, es empate
value_chances = { $you ->
    [yes] Opciones de ganar: tú { $first }, { other_side_name } { $second }
   *[no] Opciones de ganar: { side_name } { $first }, { other_side_name } { $second }
}
value_chances_drawish = { $you ->
    [yes] Empate probable: tú { $first }, { other_side_name } { $second }
   *[no] Empate probable: { side_name } { $first }, { other_side_name } { $second }
}
value_chance_and_rounds = { $chance } de ganar, en { rounds_about }
value_chance_to_win = Opciones de ganar: cerca del { $chance }
value_key_played = { $games ->
    [one] La máquina jugó { $games } partida rápida contra sí misma desde aquí.
   *[other] La máquina jugó { $games } partidas rápidas contra sí misma desde aquí.
} Un empate cuenta como media victoria para cada bando.
value_key_guessed = Estas probabilidades son una estimación de la máquina. Un empate cuenta como media victoria para cada bando.
value_key_trap = Es la probabilidad de atrapar al Rey antes de que se coma el último peón, si los dos jugadores hacen sus mejores jugadas.
value_brief_win = { side_name } en { $moves }
value_brief_winning = Ganan { side_name }
value_brief_draw = Empate
value_percent = { $number }%
value_decimal = { $whole },{ $tenths }
value_key_proven = Este resultado es seguro si los dos bandos hacen sus mejores jugadas.
value_key_winning = La máquina encontró una forma de ganar, pero no sabe cuánto se tarda.
value_key_estimate = El número es la ventaja que estima la máquina, contada en piezas. Si es positivo, es de las blancas; si es negativo, de las negras. Úsalo para comparar jugadas. No es una probabilidad de ganar.
value_key_rounds = El número dice cuántas rondas suelen hacer falta para atrapar al Rey desde aquí. La probabilidad de ganar es de cerca del { $chance }.
value_key_chance = El número es la probabilidad de atrapar al Rey antes de que se coma el último peón.
advice_chance_this_round = La probabilidad de atrapar al Rey en esta ronda es del { $chance }.
advice_chance_next_round = Con las mejores jugadas, la probabilidad de atrapar al Rey en la próxima ronda es del { $chance }.
advice_trap_this_round = Se puede atrapar al Rey en esta ronda.
advice_two_arrows = Las flechas muestran una jugada para cada jugador.
advice_cross_key = Un rombo dorado muestra dónde puede detenerse el Rey. Cuanto más grande, más probable. El número de un peón es el riesgo de que se lo coma.
advice_traps = Esta jugada atrapa al Rey.
advice_partner_traps = Esta jugada permite que tu compañero atrape al Rey con la siguiente.
advice_trap_chance = Esto prepara la trampa. Tu probabilidad de ganar en la próxima ronda es del { $chance }.
advice_trap_far = Esto prepara la trampa.
advice_pawn_makes_way = El peón se aparta del camino de tu compañero.
advice_pawn_safety = El peón va a una casilla más segura.
advice_pawn_bait = El peón es un cebo. Si el Rey se lo come, se detiene en una casilla que te conviene.
