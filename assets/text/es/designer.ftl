designer_title = { $name } · Diseñador
designer_tabs = Pestaña
designer_tab_paint = Pintar
designer_tab_aims = Objetivos
designer_tab_details = Datos
designer_tab_fairness = Equilibrio
designer_play = Jugarlo
designer_rename = Ponerle nombre
designer_name = Nombre
designer_author = Autor
designer_author_hint = Quién lo hizo
designer_description = Descripción
designer_description_hint = Lo que debe saber un jugador
designer_copied = Se copiaron las casillas seleccionadas.
designer_begin = Arrastra sobre el tablero para pintarlo. Luego añade piezas, o pulsa «{ designer_deploy }».
designer_ready = El campo de batalla está listo para jugar.
designer_no_army = { side_start } no tienen piezas.
designer_met_leader = { side_start } ganan antes de empezar, porque { other_side } no tienen líder que eliminar.
designer_met_flag = { side_start } están en su bandera antes de empezar. Mueve la pieza o la bandera.
designer_met_gate = El líder { side_masculine } está en su puerta antes de empezar. Mueve el líder o la puerta.
designer_met_deadline = El plazo se acaba antes de empezar. Da más jugadas a { other_side }.
designer_never_leader = { side_start } nunca podrán llegar hasta el líder { other_side_masculine } para eliminarlo.
designer_never_flag = { side_start } no pueden llegar a tiempo a su bandera.
designer_never_gate = { side_start } no tienen un líder que pueda llegar a tiempo a una puerta.
designer_sure_deadline = { side_start } ganan quedándose donde están, porque { other_side } no pueden ganar dentro del plazo.
designer_sure_gate = { other_side_start } no pueden impedir que el líder { side_masculine } llegue a una puerta.
designer_sure_flag = { other_side_start } no pueden impedir que { side } mantengan su bandera. Un bando gana al llegar a su propia bandera, así que ponla más lejos.
designer_never_meet = Los ejércitos nunca podrán encontrarse, porque el paso está cortado.
designer_cut_off = { $count ->
    [one] La pieza de { $squares } no tiene camino hacia el enemigo.
   *[other] Las piezas de { $squares } no tienen camino hacia el enemigo.
}
designer_cut_off_many = { $count } piezas no tienen camino hacia el enemigo.
designer_unreached = Ninguna pieza puede llegar a { $squares }.
designer_unreached_many = Hay { $count } casillas a las que no puede llegar ninguna pieza.
designer_slain_at_once = { $count ->
    [one] La pieza de { $squares } se puede eliminar ya en el primer turno.
   *[other] Las piezas de { $squares } se pueden eliminar ya en el primer turno.
}
designer_slain_at_once_many = { $count } piezas se pueden eliminar ya en el primer turno.
designer_tool = Herramienta
designer_brush = Pincel
designer_rectangle = Rectángulo
designer_fill = Relleno
designer_select = Selección
designer_move = Mover pieza
designer_move_help = Arrastra una pieza, o haz clic en ella y luego en su nueva casilla.
designer_crags_help = Peñascos: no puede entrar ninguna pieza. Úsalos para dar forma al campo.
designer_ground = Casilla normal
designer_ground_help = Casilla normal: puede entrar cualquier pieza.
designer_erase = Borrador
designer_erase_help = El borrador quita piezas, banderas, puertas y construcciones.
designer_wall_help = Un muro es como los peñascos. Las piezas no pueden subir, pero las flechas vuelan por encima.
designer_landmark_help = Esta construcción es solo un dibujo. Ponla sobre peñascos para que no entren piezas.
designer_piece = { piece_label } { piece_colour }
designer_piece_help = Haz clic en el tablero para dar { $piece ->
    [rook] otra
   *[other] otro
} { piece } a { side }.
designer_flag = Bandera de { side }
designer_flag_help = { side_start } ganan si una pieza suya está en esta bandera y sigue ahí tras el turno de { other_side }.
designer_gate = Puerta de { side }
designer_gate_help = { side_start } ganan si su líder llega a esta puerta.
designer_paint_key = { $paint } · Tecla: { $key }
designer_symmetry = Simetría
designer_symmetry_off = No
designer_symmetry_off_help = Solo cambian las casillas que pintas.
designer_mirror = Espejo
designer_mirror_help = Lo que pintas para un bando se refleja para el otro.
designer_half_turn = Girada
designer_half_turn_help = Lo que pintas para un bando se repite para el otro, como si el tablero diera media vuelta.
designer_left_right = De lado a lado
designer_left_right_help = Lo que pintas a la izquierda se refleja a la derecha.
designer_both_mirrors = Ambos espejos
designer_both_mirrors_help = Lo que pintas se refleja de izquierda a derecha, y también para el otro bando.
designer_symmetry_broken = Ahora las dos mitades no coinciden. Lo próximo que pintes se repetirá igualmente.
designer_deploy = Poner dos ejércitos
designer_deploy_help = Quita todas las piezas y pone dos ejércitos a la medida del campo.
designer_no_room_rows = Dos ejércitos necesitan al menos dos filas.
designer_no_room_camp = El ejército { side_masculine } necesita algunas casillas normales en su mitad del campo.
designer_keys_help = Un clic derecho vacía una casilla. Para pintar con el teclado, pulsa B. Luego muévete con las flechas y pinta con la barra espaciadora.
designer_add_edge = { $edge ->
    [top] Añadir una fila arriba
    [bottom] Añadir una fila abajo
    [left] Añadir una columna a la izquierda
   *[right] Añadir una columna a la derecha
}
designer_remove_edge = { $edge ->
    [top] Quitar una fila de arriba
    [bottom] Quitar una fila de abajo
    [left] Quitar una columna de la izquierda
   *[right] Quitar una columna de la derecha
}
designer_cut_name = Cortar la selección
designer_copy_name = Copiar la selección
designer_paste_name = Pegar las casillas copiadas
designer_delete = Borrar
designer_delete_name = Borrar la selección
designer_flip_left_right = Voltear en horizontal
designer_flip_top_bottom = Voltear en vertical
designer_turn = Girar a la derecha
designer_select_help = Arrastra sobre unas casillas para seleccionarlas, o haz clic en dos esquinas.
designer_selected_help = Arrastra las casillas seleccionadas para moverlas. O haz clic en ellas y luego en su nuevo lugar.
designer_selecting_help = Haz clic en una casilla para terminar. Pulsa Esc para cancelar.
designer_plain_aim = Un bando siempre gana si elimina a todo el ejército enemigo.
designer_more_aims = { side_name }: más formas de ganar
designer_aim_leader = Eliminar al líder { other_side_masculine }
designer_aim_deadline = Sobrevivir durante un plazo
designer_aim_name = { side_name }: { $aim }
designer_deadline = Jugadas para { side }
designer_deadline_help = { side_start } tienen { moves } para ganar. Después, ganan { other_side }.
designer_aims_help = Para añadir una bandera o una puerta, ve a «{ designer_tab_paint }».
designer_starter = Quién empieza
designer_meant_side = Bando del jugador
designer_meant_level = Sugerir un rival
designer_either = Da igual
designer_houses = Casas
designer_own_houses = Elegir las Casas de este campo
designer_no_houses = Los jugadores elegirán sus Casas. La prueba de equilibrio se juega sin dones.
editor_title = { game } · Editor de posiciones
editor_valid = Esta posición cumple las reglas.
editor_clear = Vaciar
editor_reset = Reiniciar
editor_text = La posición como texto
editor_text_hint = Pega aquí una posición
