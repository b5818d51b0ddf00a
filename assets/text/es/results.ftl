result_won_valley = Tu Rey se detuvo en el valle.
result_won_boxed_in = El Rey { opponent_of } se quedó sin poder moverse.
result_won_army = Eliminaste todas las piezas enemigas.
result_won_leader = Eliminaste al líder enemigo.
result_won_flag = Tu pieza se mantuvo en la bandera todo un turno enemigo.
result_won_gate = Tu líder llegó a una puerta.
result_won_deadline = Sobreviviste hasta que { opponent } agotó su plazo.
result_won_surrender = { opponent_subject } se rindió.
result_won_time = { opponent_subject } se quedó sin tiempo.
result_won_left = { opponent_subject } dejó la partida.
result_lost_valley = El Rey { opponent_of } se detuvo en el valle.
result_lost_boxed_in = Tu Rey se quedó sin poder moverse.
result_lost_army = { opponent_subject } eliminó todas tus piezas.
result_lost_leader = { opponent_subject } eliminó a tu líder.
result_lost_flag = { opponent_subject } mantuvo una pieza en la bandera durante todo tu turno.
result_lost_gate = El líder { opponent_of } llegó a una puerta.
result_lost_deadline = No ganaste dentro del plazo.
result_lost_surrender = Te rendiste.
result_lost_time = Te quedaste sin tiempo.
result_lost_left = Estuviste fuera demasiado tiempo, así que { opponent } reclamó la victoria.
result_trapped = Atrapaste al Rey por los cuatro lados.
result_eaten = El Rey se comió todos tus peones.
result_out_of_rounds = No atrapaste al Rey en { rounds }.
result_pawns_kept = { $pawns ->
    [one] Queda { $pawns } peón.
   *[other] Quedan { $pawns } peones.
}
result_target_met = ¡Muy bien! Toda partida de { rounds } o menos es buena.
result_best = Es tu mejor partida hasta ahora.
result_earlier_best = Tu mejor partida duró { rounds }, y { $pawns ->
    [one] quedó { $pawns } peón
   *[other] quedaron { $pawns } peones
}.
result_assisted = Usaste ayuda, así que esta partida no puede contar como la mejor.
result_moves = La partida duró { moves }.
result_rounds = La partida duró { rounds }.
result_can_undo = Puedes pulsar Deshacer para volver atrás y seguir jugando.
result_score = { $wins ->
    [one] { $player }: { $wins } victoria
   *[other] { $player }: { $wins } victorias
}
result_draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}
result_colours_swap = Los colores se cambian después de cada partida.
result_the_king = El Rey
result_to_campaign = Continuar la campaña
result_next_challenge = Siguiente reto
result_next_level = Jugar contra { opponent }
result_review = Revisar
result_review_tip = Mira tus buenas jugadas y tus errores.
result_other_battlefield = Elegir otro campo
result_other_start = Elegir otro tablero
