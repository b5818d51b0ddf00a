invalid_size = El tablero es de { $width }×{ $height }. Debe ser de { $sizes }.
invalid_foreign_piece = { game } no tiene { pieces }. Quita la pieza de { $square }.
invalid_unwanted_pillars = Este tablero no puede tener pilares. Vacía { $squares }.
invalid_misplaced_pillars = El tablero de 7×7 tiene pilares en b3, b5, f3 y f5, y en ningún otro lugar. Revisa { $squares }.
invalid_side_has_too_many = { side_start } tienen { $count } { pieces }, pero solo pueden tener { $limit }.
invalid_side_has_too_few = { $count ->
    [0] { side_start } no tienen { piece }, pero necesitan { $limit }.
    [one] { side_start } tienen { $count } { piece }, pero necesitan { $limit }.
   *[other] { side_start } tienen { $count } { pieces }, pero necesitan { $limit }.
}
invalid_board_has_too_many = El tablero tiene { $count } { pieces }, pero solo puede tener { $limit }.
invalid_board_has_too_few = { $count ->
    [0] El tablero no tiene { pieces }, pero necesita { $limit }.
    [one] El tablero tiene { $count } { piece }, pero necesita { $limit }.
   *[other] El tablero tiene { $count } { pieces }, pero necesita { $limit }.
}
invalid_soldier_in_valley = Hay un soldado en el valle, en { $square }. Solo un Rey puede detenerse ahí.
invalid_king_in_valley = El Rey { side_masculine } está en el valle, en { $square }, así que { side } ya ganaron. No puede ser su turno.
invalid_not_a_start = Este no puede ser el primer turno de una partida. Para eso, las piezas deben estar en sus casillas iniciales, y debe tocarles a las blancas.
invalid_roll = El Rey no tiene la tirada número { $roll } mientras { $pawns ->
    [one] quede { $pawns } peón
   *[other] queden { $pawns } peones
}.
invalid_no_pieces = El tablero no tiene piezas.
invalid_army_too_large = { side_start } tienen { $count } piezas, pero solo pueden tener 32.
invalid_counter = El número de turnos desde que se eliminó una pieza es { $count }. Debe estar entre 0 y 100.
invalid_last_move_shape = La última jugada no es posible. Debe ser un paso de una pieza o de una pareja. Revisa { $squares }.
invalid_last_move_end = La última jugada de { side } termina en { $square }, pero no tienen ninguna pieza ahí.
invalid_foreign_scenario = { game } no puede tener terreno ni objetivos. Solo Valleys los tiene.
invalid_lake = Ninguna pieza puede estar en un lago. Escribe # para { $squares } en el tablero.
invalid_land_outside = Una casilla escrita como # no puede tener más terreno que un lago. Quita el terreno de { $squares }.
invalid_no_flag = { side_start } ganan si mantienen una bandera, pero no tienen ninguna en el tablero.
invalid_no_gate = { side_start } ganan si llegan a una puerta, pero no tienen ninguna en el tablero.
invalid_flag_off_board = { side_start } tienen una bandera fuera del tablero. Revisa { $squares }.
invalid_gate_off_board = { side_start } tienen una puerta fuera del tablero. Revisa { $squares }.
invalid_flag_outside = { side_start } tienen una bandera donde no puede estar ninguna pieza. Revisa { $squares }.
invalid_gate_outside = { side_start } tienen una puerta donde no puede estar ninguna pieza. Revisa { $squares }.
invalid_deadline = El plazo que deben aguantar { side } es demasiado largo. Está escrito como { $turns }, y el máximo es 999.
invalid_two_deadlines = Los dos bandos ganan si sobreviven durante un plazo. Solo uno puede tener ese objetivo.
written_position_empty = Aquí no hay ninguna posición escrita.
written_position_unknown_game = "{ $text }" no es un juego. Una posición empieza por kings-valley, kings-cross o valleys.
written_position_too_short = La posición termina demasiado pronto.
written_position_surplus = "{ $text }" está después del final de la posición. Quítalo.
written_position_bad_part = No se puede leer "{ $text }".
written_position_needs_board = Escribe el tablero después del nombre del juego.
written_position_needs_side = Escribe w o b para el bando al que le toca.
written_position_needs_first = Escribe first si es el primer turno de la partida, o - si no lo es.
written_position_needs_phase = Escribe k1, k2 o k3 si le toca tirar al Rey, o bien p1 o p2 si le toca a un jugador.
written_position_needs_boons = Escribe los dones de { side }, o - si no hay. Los dones son unmatched, miracle, captain y reaping, con + entre ellos.
written_position_needs_last_move = Escribe la última jugada, como c2-c3 o b2-b3,c2-c3, o - si no hay.
written_position_needs_counter = Escribe el número de turnos desde que se eliminó una pieza, de 0 a 100.
written_position_needs_aims = Escribe cada objetivo de { side } una sola vez, con + entre ellos. Los objetivos se escriben como leader, hold:c5,c6, escape:a7 y outlast:40.
written_position_too_many_rows = El tablero tiene { $count } filas, pero solo puede tener 16.
written_position_too_wide = La fila { $row } es demasiado larga. Una fila solo puede tener 16 casillas.
written_position_empty_row = La fila { $row } no tiene nada. Escribe el número de sus casillas vacías.
written_position_ragged = La fila { $row } tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, pero la fila superior tiene { $expected }.
written_position_letter = La fila { $row } contiene "{ $text }". Usa solo números, # y las letras de las piezas de este juego: { $letters }.
written_position_repeated = "{ $text }" está escrito dos veces. Quita uno.
written_position_in_land = Hay un error en el terreno.
written_position_land_letter = La fila { $row } contiene "{ $text }". Usa solo números y las letras f, h, r y l.
written_position_land_size = El terreno es de { $land }, pero el tablero es de { $board }. Deben tener el mismo tamaño.
