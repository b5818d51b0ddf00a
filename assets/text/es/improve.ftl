improve_title = Equilibrar
improve_back = Volver al informe
improve_how_to_apply = Señala una sugerencia para verla en el tablero. Haz clic para usarla. Deshacer la quita.
improve_apply = Aplicar: { $summary }
improve_locks = No cambiar
improve_lock_army = El ejército { side_masculine }
improve_lock_aims = Los objetivos, el plazo y quién empieza
improve_lock_squares = Para que una casilla no cambie, haz clic en ella en el tablero. Así queda fijada. Haz clic otra vez para liberarla.
improve_search_with_locks = Buscar sin cambiar esto
improve_search = Buscar
improve_go_on = Seguir buscando
improve_invitation = La máquina buscará pequeños cambios que equilibren este campo de batalla. Fija primero lo que no deba cambiar. Luego pulsa «Buscar».
improve_found = { $count ->
    [one] La máquina encontró { $count } forma de equilibrarlo.
   *[other] La máquina encontró { $count } formas de equilibrarlo.
}
improve_already_fair = Este campo ya parece equilibrado tal como está.
improve_nothing = Ninguno de los pequeños cambios que probó la máquina lo equilibró. Déjala buscar más tiempo, o haz tú un cambio mayor.
improve_nearest = Esta fue la que más se acercó, pero no pasó la prueba.
improve_unplayable = En este campo no puede empezar ninguna partida.
improve_starting = Empezando…
improve_surveying = Probando el campo tal como está.
improve_screening = Probando la idea { $number }.
improve_confirming = La idea { $number } parece buena, y está pasando una prueba más larga.
improve_games_so_far = Partidas jugadas: { $games }.
improve_stop = Parar
improve_stop_name = Parar la búsqueda
improve_progress_name = Progreso de la búsqueda
improve_stopped = Se paró la búsqueda.
improve_share_won = { side_name }: ganan el { $share }
improve_add = { $count ->
    [one] Dar a { side } otro { piece } en { $squares }.
   *[other] Dar a { side } más { pieces } en { $squares }.
}
improve_remove = { $count ->
    [one] Quitar el { piece } { side_masculine } de { $squares }.
   *[other] Quitar a { side } los { pieces } de { $squares }.
}
improve_move = Mover el { piece } { side_masculine } de { $from } a { $to }.
improve_replace = Cambiar el { piece } { side_masculine } de { $square } por un { other_piece }.
improve_clear = { $land ->
    [forest] Quitar el bosque de { $squares }.
    [hill] Quitar la colina de { $squares }.
    [river] Abrir un paso en el río, en { $squares }.
    [lake] Quitar el lago de { $squares }.
   *[crags] Quitar los peñascos de { $squares }.
}
improve_lay = { $land ->
    [forest] Añadir un bosque en { $squares }.
    [hill] Añadir una colina en { $squares }.
    [river] Añadir un río en { $squares }.
   *[lake] Añadir un lago en { $squares }.
}
improve_aim_leader = Dejar que { side } ganen si eliminan al líder { other_side_masculine }.
improve_new_flags = { $count ->
    [one] Dar a { side } una bandera que mantener en { $squares }.
   *[other] Dar a { side } banderas que mantener en { $squares }.
}
improve_other_flags = { $count ->
    [one] Dejar a { side } una sola bandera, en { $squares }.
   *[other] Trasladar las banderas de { side } a { $squares }.
}
improve_new_gates = { $count ->
    [one] Dar al líder { side_masculine } una puerta a la que llegar, en { $squares }.
   *[other] Dar al líder { side_masculine } puertas a las que llegar, en { $squares }.
}
improve_other_gates = { $count ->
    [one] Dejar a { side } una sola puerta, en { $squares }.
   *[other] Trasladar las puertas de { side } a { $squares }.
}
improve_new_deadline = Añadir un plazo, para que { side } tengan { moves } para ganar.
improve_later_deadline = Alargar el plazo, para que { side } tengan { moves } para ganar.
improve_earlier_deadline = Acortar el plazo, para que { side } tengan { moves } para ganar.
improve_starter = Hacer que empiecen { side }.
surprise_title = Sorpréndeme
surprise_again = Sorpréndeme otra vez
surprise_wait = La máquina está creando campos de batalla. Juega muchas veces en cada uno para comprobar que está equilibrado, así que tarda un poco.
surprise_choose = Haz clic en un campo para abrirlo. Luego podrás jugarlo, cambiarlo o guardarlo.
surprise_open = Abrir: { $summary }
surprise_found = { $count ->
    [one] La máquina creó { $count } campo equilibrado.
   *[other] La máquina creó { $count } campos equilibrados.
}
surprise_nothing = La máquina no encontró a tiempo un campo equilibrado. Pídelo otra vez, o elige un tamaño menor.
surprise_size = Tamaño
surprise_small = Pequeño
surprise_medium = Mediano
surprise_large = Grande
surprise_kind = Tipo de campo
surprise_pitched = Campo abierto
surprise_pitched_about = Se enfrentan dos ejércitos iguales. Cada uno intenta eliminar al líder del otro, o mantener una bandera en el lado opuesto.
surprise_hilltop = Cima
surprise_hilltop_about = Dos ejércitos iguales luchan por la colina que hay entre ellos.
surprise_crossing = Cruce de río
surprise_crossing_about = El ejército más grande debe cruzar un río dentro del plazo.
surprise_escape = Huida
surprise_escape_about = Un líder debe esquivar al enemigo y llegar a una puerta.
surprise_siege = Asedio
surprise_siege_about = Un ejército pequeño, en una colina, debe sobrevivir contra uno grande hasta que acabe el plazo.
surprise_name = { $place } { $word }
surprise_name_words = del Cuervo, del Cardo, de la Brasa, de la Garza, de la Zarza, del Invierno, del Zorro, del Aliso, del Pedernal, de la Víbora, del Arado, del Farol, del Fresno, del Halcón, del Trigo, de la Ceniza, de la Nutria, del Avellano, del Mirlo, del Tejón
surprise_places_pitched = Páramo, Campo, Llano, Prado
surprise_places_hilltop = Colina, Cresta, Loma, Cerro
surprise_places_crossing = Vado, Ribera, Arroyo, Río
surprise_places_escape = Senda, Soto, Cañada, Bosque
surprise_places_siege = Peña, Fuerte, Pico, Torre
