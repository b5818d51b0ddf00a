friend_joining = Uniéndote…
friend_invite = Invita a tu amigo
friend_invitation_advice = Copia la invitación y envíasela a tu amigo por chat o por correo. Cualquiera que la tenga puede unirse, así que envíala a una sola persona.
friend_relay_advice = Si la dirección del repetidor está mal, cámbiala en Ajustes y vuelve a invitar.
friend_visiting = Tu amigo está mirando la invitación.
friend_copy_invitation = Copiar la invitación
friend_invitation_copied = Invitación copiada. Ahora envíasela a tu amigo.
friend_own_invitation = Esta invitación es la tuya. Envíasela a tu amigo para que la pegue en su aplicación.
friend_covering_note = Pega esto en Kings & Valleys: { $code }
friend_name_optional = Opcional
join_title = Unirse a un amigo
join_instruction = Tu amigo te envió una invitación o una jugada. Copia su mensaje entero y pégalo aquí.
join_field = El mensaje de tu amigo
join_nothing_found = En este texto no hay ninguna invitación ni jugada. Copia el mensaje entero de tu amigo e inténtalo de nuevo.
join_is_invitation = Es una invitación. Verás la partida antes de aceptarla.
join_button = Unirse
join_calling = Llamando a tu amigo. Debe tener la aplicación abierta, con esta partida en la pantalla.
join_seeking = Buscando la partida de esta jugada…
join_invitation = { opponent_subject } te invita a una partida.
join_seat = { $is_team ->
    [yes] { $side ->
        [white] Eres el jugador 1.
       *[black] Eres el jugador 2.
    }
   *[no] Juegas con { side }.
}
join_by_message = Las jugadas se envían por mensaje, cuando cada uno tenga tiempo.
join_house = { side_start } luchan por la Casa { $house }.
friend_linked = En conexión con { opponent }
friend_comparing = Comprobando que los dos tableros son iguales…
friend_not_linked_yet = Aún sin conexión
friend_no_longer_linked = Ya no hay conexión con { opponent }
friend_link_down = Se perdió la conexión, o tu amigo se fue. Reintentando…
friend_game_kept = Lo jugado hasta ahora se conserva.
friend_reconnect = Volver a conectar
friend_boards_differ = Los tableros no son iguales
friend_their_board = { opponent_subject } tiene este tablero, tras { moves }.
friend_their_board_rounds = { opponent_subject } tiene este tablero, tras { rounds }.
friend_choose_a_board = Decide con tu amigo qué tablero es el correcto. Si el tuyo está mal, pulsa este botón.
friend_take_their_board = Usar el tablero de mi amigo
friend_wait_to_claim = Si tu amigo no vuelve, podrás reclamar la victoria en { $time }.
friend_wait_to_stop = Si tu amigo no vuelve, podrás dejar de esperar en { $time }.
friend_claim = Reclamar victoria
friend_stop_waiting = Dejar de esperar
relay_heading = Repetidor para jugar en línea
relay_choice = Repetidor
relay_public = Público
relay_own = El mío
relay_off = Ninguno
relay_public_meaning = Un repetidor es un servidor que ayuda a tu equipo a encontrar el de tu amigo. No puede leer tu partida.
relay_off_meaning = Sin repetidor, tu amigo debe estar en la misma red que tú, como el wifi de una misma casa.
relay_address = Dirección del repetidor
relay_example = https://relay.example
relay_local_only = Esta ventana no puede conectarse con ningún otro equipo.
relay_will_be_public = Un servidor público, llamado repetidor, ayudará a hacer la conexión.
relay_will_be_named = El repetidor de { $address } ayudará a hacer la conexión. Puede ser un servidor público.
relay_sees = Ve las direcciones de los dos equipos, pero no puede leer la partida.
relay_connecting = Llamando al repetidor, que ayuda a los dos equipos a encontrarse…
relay_connected = Este equipo ya conectó con el repetidor.
relay_trouble = El repetidor de { $address } no responde. Comprueba tu conexión a internet. Sin el repetidor, los dos equipos deben estar en la misma red.
relay_last_error = Último error: { $error }
friend_send_now = Ahora envíasela a tu amigo
friend_waiting = Esperando { opponent_to }
friend_open_invitation = Esperando a que se una un amigo
friend_your_turn = Tu turno · Juegas con { opponent }
friend_unsent = Aún sin enviar { opponent_to }
friend_not_saved = Podrás enviar tu jugada en cuanto se haya guardado.
friend_how_to_send = El botón copia un texto corto. Pégalo en un chat o un correo para tu amigo.
friend_copy_game = Copiar la partida
friend_copy_turn = Copiar mi jugada
friend_copy_again = Volver a copiar mi jugada
friend_how_to_receive = Cuando tu amigo responda, copia su mensaje y pégalo aquí.
friend_paste_answer = Pegar la respuesta
friend_turn_copied = Copiada. Ahora pégala en un mensaje para tu amigo.
friend_you_offer_draw = Ofreciste un empate.
friend_you_offer_undo = Pediste deshacer tu última jugada.
friend_you_offer_help = Pediste permitir las pistas y el análisis.
friend_you_offer_again = Pediste jugar otra vez.
friend_offers_draw = { opponent_subject } ofrece un empate.
friend_offers_undo = { opponent_subject } pide deshacer su última jugada.
friend_offers_help = { opponent_subject } pide permitir las pistas y el análisis para los dos.
friend_offers_again = { opponent_subject } quiere jugar otra vez.
friend_joined = { opponent_subject } se unió.
friend_allows_undo = { opponent_subject } te dejó deshacer tu jugada.
friend_allows_help = { opponent_subject } permite las pistas y el análisis.
friend_declines_draw = { opponent_subject } no quiere un empate.
friend_declines_undo = { opponent_subject } no quiere deshacer una jugada.
friend_declines_help = { opponent_subject } no quiere pistas.
friend_declines_again = { opponent_subject } no quiere jugar otra vez.
clock_none = No
clock_untimed = No hay reloj. Tómate el tiempo que quieras.
clock_minutes = Cada jugador tiene { $minutes ->
    [one] { $minutes } minuto
   *[other] { $minutes } minutos
} para toda la partida.
clock_seconds = Cada jugador tiene { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
} para toda la partida.
clock_increment = Cada turno añade { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}.
clock_rules = Tu reloj solo corre durante tu turno. Se detiene mientras la partida está cerrada o el equipo está suspendido. Tu primer turno no se cronometra.
