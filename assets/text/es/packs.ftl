packs_title = Paquetes
packs_about = Un paquete contiene batallas, problemas, lecciones o partidas. Puedes crear el tuyo y enviárselo a un amigo.
packs_new = Nuevo paquete
packs_paste = Pegar paquete
packs_yours = Tus paquetes
packs_open = Abrir el paquete { $name }: { $detail }
packs_gone = Este paquete no está entre los tuyos. Vuelve a abrir su archivo o a pegar su texto.
packs_stray_file = Este archivo está en la carpeta de tus paquetes, pero no es un paquete.
pack_kind_game = Partida
pack_kind_puzzle = Problema
pack_kind_battle = Batalla
pack_kind_lesson = Lección
pack_kind_challenge = Reto
pack_kind_broken = Elemento dañado
pack_item_of = { $number } de { $count }
pack_item_spoken = { $done ->
    [yes] Elemento { $number }: { $name }. Ya lo completaste.
   *[no] Elemento { $number }: { $name }
}
pack_games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
pack_puzzles = { $count ->
    [one] 1 problema
   *[other] { $count } problemas
}
pack_battles = { $count ->
    [one] 1 batalla
   *[other] { $count } batallas
}
pack_lessons = { $count ->
    [one] 1 lección
   *[other] { $count } lecciones
}
pack_challenges = { $count ->
    [one] 1 reto
   *[other] { $count } retos
}
pack_broken_items = { $count ->
    [one] 1 elemento dañado
   *[other] { $count } elementos dañados
}
pack_empty = Este paquete está vacío.
pack_done = Has completado { $done } de { $all }.
pack_finished = Terminaste este paquete.
pack_cover = Sobre este paquete
pack_by = De { $author }
pack_houses = { $count ->
    [one] En él lucha la Casa { $names }.
   *[other] En él luchan las Casas { $names }.
}
pack_item_is_broken = El elemento { $number }, «{ $name }», no se puede leer. Haz clic en él para ver por qué.
pack_cannot_read_item = Este elemento no se puede leer. Los demás sí puedes usarlos.
pack_begin = Empezar
pack_start_lesson = Empezar la lección
pack_start_puzzle = Resolver el problema
pack_start_game = Abrir la partida
pack_go_on = Seguir con el paquete
pack_next = Seguir
pack_next_spoken = Seguir con el próximo elemento
pack_previous = Elemento anterior
pack_not_added = Puedes ver y probar este paquete antes de añadirlo.
pack_keep = Añadir a mis paquetes
pack_kept = El paquete está guardado. Lo encontrarás en «Paquetes».
pack_have_it = Ya tienes este paquete.
pack_open_mine = Abrir mi copia
pack_have_another = Tienes una copia distinta de este paquete. Si la reemplazas, conservas todo lo que has ganado y resuelto.
pack_update = Reemplazar mi copia
pack_add_to = Añadir a paquete…
pack_add_to_briefly = Paquete
pack_add_title = Añadir a paquete
pack_add_as = Añadir como
pack_about_battle = El jugador lucha contra la máquina en este tablero. Después eliges los bandos y escribes la historia.
pack_about_challenge = El jugador debe atrapar al Rey desde aquí, en el número de rondas que elijas.
pack_about_lesson = El jugador debe hacer, una a una, las jugadas que siguen a esta posición, con tus palabras como ayuda.
pack_about_puzzle = El jugador debe encontrar aquí la mejor jugada. La máquina sugiere la respuesta, y tú puedes cambiarla.
pack_about_game = El lector recorre las jugadas y ve tus comentarios.
pack_add_which = A este paquete
pack_add_new_name = Nombre del nuevo paquete
pack_add_replace = Ponerlo en lugar de «{ $name }»
pack_add = Añadir
pack_full = Este paquete está lleno. Un paquete puede tener { $most } elementos como máximo.
pack_edit = Editar
pack_stop_editing = Listo
pack_read_it = Verlo como un jugador
pack_name = Nombre del paquete
pack_name_hint = Escribe un nombre
pack_description = De qué trata el paquete
pack_adding = Añadir al paquete
pack_add_more = Añadir más
pack_how_to_add = Diseña un campo de batalla, prepara una posición o elige una de tus partidas. Luego pulsa «Añadir a paquete».
pack_set_up_position = Preparar una posición
pack_delete = Borrar este paquete…
pack_delete_title = ¿Borrar este paquete?
pack_item_name = Nombre
pack_text_before = Texto previo
pack_text_after = Texto al completarlo
pack_task_ask = Qué pedir en la jugada { $number }
pack_task_hint = Pista para la jugada { $number }
pack_change_game = Para cambiar las jugadas o los comentarios, ponle aquí un nombre a la partida y ábrela. Luego pulsa allí «Añadir a paquete».
pack_move_up = Subir
pack_move_down = Bajar
pack_remove = Quitar
pack_removed = Se quitó «{ $name }». «Deshacer» lo recupera.
pack_players_side = Bando del jugador
pack_orders = Órdenes del rival
pack_teaches = La idea que muestra el tablero
pack_feat = Una corona extra por
pack_no_feat = Sin corona extra
pack_feat_number = Cambia el número:
pack_rounds = Rondas para atrapar al Rey:
pack_how_hard = ¿Es difícil?
pack_measuring = La máquina lo está probando…
pack_level_needed = { $number ->
    [1] Esta batalla es muy fácil.
    [2] Esta batalla es fácil.
    [3] Esta batalla es más bien fácil.
    [4] Esta batalla no es fácil.
    [5] Esta batalla es más bien difícil.
    [6] Esta batalla es difícil.
   *[other] Esta batalla es muy difícil.
} Un jugador tan fuerte como { opponent } (nivel { $number } de 8) gana al menos la mitad de las veces.
pack_no_level_wins = Hasta el jugador más fuerte de la máquina pierde más veces de las que gana.
pack_marcher = { $wins ->
    [0] Un jugador que solo avanza de frente no ganó ninguna de { $games } partidas.
   *[other] Un jugador que solo avanza de frente ganó { $wins } de { $games } partidas.
}
pack_answer = La respuesta
pack_answer_hidden = El jugador no ve la respuesta, y se le dice: «{ $task }»
pack_answer_arrow = La flecha del tablero muestra la primera jugada del jugador.
pack_answer_seeking = La máquina está buscando la respuesta…
pack_answer_checking = La máquina está comprobando la respuesta…
pack_answer_sound = La respuesta funciona, y la máquina no encontró otra igual de buena.
pack_answer_hopeless = Aquí el jugador pierde haga lo que haga. Elige otra posición.
pack_answer_fails = La jugada { $number } de la respuesta no es la mejor. La máquina prefiere { $turn }.
pack_answer_others = { $count ->
    [one] La jugada { $number } tiene otra buena respuesta, que se daría por incorrecta: { $turns }.
   *[other] La jugada { $number } tiene otras { $count } buenas respuestas, que se darían por incorrectas. Entre ellas están { $turns }.
}
pack_answer_accept = Darlas también por buenas
pack_answer_play = Jugar mi respuesta
pack_answer_propose = Que responda la máquina
pack_answer_how = Juega la respuesta en el tablero, intercalando las jugadas del rival.
pack_answer_done = Esa es toda la respuesta
