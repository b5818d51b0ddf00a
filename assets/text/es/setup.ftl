setup_title_play = { game } · Nueva partida
setup_title_study = { game } · Elige un tablero
setup_game = Juego
setup_join = Unirse a un amigo…
setup_start = Empezar
setup_invite = Invitar a tu amigo
setup_analyse = Analizar
setup_coach = Que el entrenador me avise de una mala jugada
setup_from_here = Jugar desde aquí
setup_from_here_about = La partida empieza en la posición del tablero.
setup_about_standard = Cada Rey empieza entre sus propios soldados. Las partidas son cortas. Con juego perfecto, las blancas siempre pueden ganar en 5 jugadas.
setup_about_retrieve = Cada Rey empieza en el lado opuesto, entre los soldados del otro jugador. La victoria es más difícil de encontrar que en el inicio estándar.
setup_about_labyrinth = El tablero es más grande, y cada bando tiene seis soldados. Cuatro pilares detienen a las piezas que topan con ellos.
setup_about_labyrinth_swapped = Es el tablero de Laberinto, pero cada Rey empieza en el lado opuesto.
setup_about_two_pawns = Solo tienes dos peones, y pierdes si el Rey se come los dos. Protégelos mientras atrapas al Rey.
setup_about_cross = Tienes ocho peones, así que rara vez perderás. Intenta atrapar al Rey en el menor número posible de rondas.
setup_about_corners = Tus ocho peones empiezan junto a las esquinas, donde bloquean tus torres.
setup_king_square = El Rey empieza en
setup_bests = Tus mejores partidas
setup_who_starts = Quién empieza
lineup_opponent = Rival
lineup_partner = Compañero
lineup_computer = Máquina
lineup_friend = Amigo
lineup_strength = Nivel
lineup_strength_for = Máquina para { $player }
lineup_strength_option = { $choice }: { opponent_start }
lineup_strength_of = { $level ->
    [1] { opponent_subject } es principiante.
    [2] { opponent_subject } comete muchos errores.
    [3] { opponent_subject } comete algunos errores.
    [4] { opponent_subject } comete pocos errores.
    [5] { opponent_subject } juega bien.
    [6] { opponent_subject } juega muy bien.
    [7] { opponent_subject } es todo un experto.
   *[8] { opponent_subject } es el más fuerte de todos.
}
lineup_friend_plays = Tu amigo juega
lineup_beside_me = A mi lado
lineup_beside_me_about = Se juega por turnos en este equipo.
lineup_online = En línea
lineup_online_about = Envías una invitación a tu amigo y juegas por internet. No necesitas una cuenta.
lineup_by_message = Por mensaje
lineup_by_message_about = Después de cada jugada, envías a tu amigo un texto corto por chat o por correo. Puedes tardar lo que quieras.
lineup_your_name = Tu nombre
lineup_friends_name = Nombre de tu amigo
lineup_you_play = Tú juegas
lineup_first = Primero
lineup_second = Segundo
lineup_random = Al azar
lineup_watch = Mirar
lineup_watch_about = La máquina juega por los dos, y tú miras.
lineup_clock = Reloj
fields_whose_turn = A quién le toca
fields_first_turn = Es el primer turno, así que debe moverse un soldado
fields_king_rolls = Si le toca tirar al Rey, elige cuál de sus tiradas es.
fields_roll = Tirada { $number }
fields_boons = Dones de { side }
fields_boon_name = { side_name }: { $boon }
fields_last_move = Última jugada
fields_last_move_hint = Por ejemplo, c2-c3
fields_quiet_moves = Jugadas sin eliminar piezas
