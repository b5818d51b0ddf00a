lesson_kings_valley_slide_title = Desliza hasta el final
lesson_kings_valley_slide_text =
    Ganas si llevas tu Rey a la casilla dorada del centro. El Rey es la pieza con cara. Tus otras piezas son soldados.
    Las piezas se deslizan en línea recta: hacia arriba, hacia abajo, a la izquierda, a la derecha o en diagonal. Una pieza siempre se desliza todo lo que puede. Se detiene en el borde del tablero o justo antes de otra pieza.
lesson_kings_valley_slide_ask_1 = Juegas con las blancas. Haz clic en el soldado de la esquina de abajo a la izquierda y deslízalo recto hacia arriba.
lesson_kings_valley_slide_hint_1 = Cada casilla se nombra con una letra y un número, que puedes leer en el borde del tablero. Haz clic en el soldado de a1 y luego en a4.
lesson_kings_valley_slide_wrong_1 = Desliza recto hacia arriba el soldado de la esquina de abajo a la izquierda.
lesson_kings_valley_slide_ask_2 = Ahora desliza el soldado de la esquina de abajo a la derecha en diagonal, hacia arriba y a la izquierda.
lesson_kings_valley_slide_hint_2 = Haz clic en el soldado de e1 y luego en b4. Pasará por la casilla dorada.
lesson_kings_valley_slide_wrong_2 = Usa el soldado de la esquina de abajo a la derecha. Deslízalo hacia arriba y a la izquierda.
lesson_kings_valley_slide_success = Nunca se saca ninguna pieza del tablero. En cada turno debes deslizar una pieza. Las blancas empiezan la partida, y deben hacerlo con un soldado.
lesson_kings_valley_valley_title = Llega al valle
lesson_kings_valley_valley_text =
    La casilla dorada se llama el valle. Ganas cuando tu Rey se detiene en ella.
    Tu Rey se desliza todo lo que puede, como las demás piezas. Por eso tiene que haber otra pieza justo detrás del valle para detenerlo allí.
lesson_kings_valley_valley_ask_1 = Desliza tu Rey hasta el valle.
lesson_kings_valley_valley_hint_1 = El Rey negro está justo detrás del valle. Desliza tu Rey recto hacia arriba, y se detendrá en el valle.
lesson_kings_valley_valley_wrong_1 = Podías haber ganado. Desliza tu Rey recto hacia arriba.
lesson_kings_valley_valley_success = ¡Ganaste! Cualquier pieza puede detener a tu Rey en el valle, sea blanca o negra.
lesson_kings_valley_backstop_title = Detén a tu Rey
lesson_kings_valley_backstop_text =
    Si tu Rey subiera ahora, pasaría de largo por el valle y se detendría en c4. Pon primero un soldado en c4, para que tu Rey se detenga en el valle.
    Puedes leer la letra y el número de cada casilla en el borde del tablero.
lesson_kings_valley_backstop_ask_1 = Desliza un soldado a c4, justo encima del valle.
lesson_kings_valley_backstop_hint_1 = Desliza el soldado de a2 en diagonal, hacia arriba y a la derecha.
lesson_kings_valley_backstop_wrong_1 = Aún no hay ningún soldado en c4. Desliza el soldado de a2 hacia arriba y a la derecha.
lesson_kings_valley_backstop_ask_2 = Las negras no vieron tu plan. Desliza tu Rey hasta el valle.
lesson_kings_valley_backstop_hint_2 = Desliza tu Rey recto hacia arriba. Tu soldado de c4 lo detendrá.
lesson_kings_valley_backstop_wrong_2 = Podías haber ganado. Desliza tu Rey recto hacia arriba.
lesson_kings_valley_backstop_success = ¡Ganaste! Casi todas las partidas se ganan así. Coloca una pieza detrás del valle y luego desliza tu Rey hasta él.
lesson_kings_valley_defend_title = Frena al otro Rey
lesson_kings_valley_defend_text =
    El Rey negro está a punto de bajar al valle. El soldado de c2 lo detendría allí.
    No puedes ocupar el valle para bloquearlo. Un soldado puede pasar por el valle, pero solo un Rey puede detenerse en él.
lesson_kings_valley_defend_ask_1 = Pon un soldado entre el Rey negro y el valle.
lesson_kings_valley_defend_hint_1 = La casilla que hay entre ellos es c4. El soldado de e2 puede llegar allí en diagonal.
lesson_kings_valley_defend_wrong_1 = El Rey negro sigue teniendo el camino libre hacia el valle. Desliza un soldado a c4.
lesson_kings_valley_defend_success = Antes de cada jugada, mira dónde podría detenerse el otro Rey. Una cruz roja marca una jugada que dejaría ganar enseguida al otro bando.
lesson_kings_valley_box_title = Encierra al Rey
lesson_kings_valley_box_text =
    Hay una segunda forma de ganar. Ganas si el otro Rey no puede moverse cuando llega su turno. Entonces ese Rey está encerrado.
    No importa que sus soldados aún puedan moverse.
lesson_kings_valley_box_ask_1 = El Rey negro solo tiene una casilla libre a su lado. Desliza un soldado hasta ella.
lesson_kings_valley_box_hint_1 = La casilla libre es b4. Tus soldados de b1 y e1 pueden llegar allí.
lesson_kings_valley_box_wrong_1 = El Rey negro aún puede ir a b4. Desliza un soldado hasta allí.
lesson_kings_valley_box_success = ¡Ganaste! Cuida también de tu Rey. Pierdes si no puede moverse cuando llega tu turno.
lesson_kings_valley_labyrinth_title = El Laberinto
lesson_kings_valley_labyrinth_text =
    Laberinto es el mismo juego en un tablero más grande. Cada bando tiene seis soldados.
    En cuatro casillas hay pilares. Un pilar detiene a una pieza que se desliza, igual que lo haría otra pieza.
lesson_kings_valley_labyrinth_ask_1 = Desliza un soldado recto hacia arriba, de modo que un pilar lo detenga.
lesson_kings_valley_labyrinth_hint_1 = Los soldados de b1 y f1 tienen un pilar más arriba.
lesson_kings_valley_labyrinth_wrong_1 = Usa el soldado de b1 o el de f1, y deslízalo recto hacia arriba.
lesson_kings_valley_labyrinth_success = En Laberinto, los pilares nunca se mueven. Úsalos para detener tus piezas donde quieras.
lesson_kings_valley_draw_title = Un empate
lesson_kings_valley_draw_text = Un empate es una partida que nadie gana. Hay empate cuando todas las piezas están en las mismas casillas por tercera vez, y le toca al mismo bando.
lesson_kings_valley_draw_ask_1 = Los dos bandos han estado yendo y viniendo. Devuelve tu soldado a e1. Las piezas quedarán así por tercera vez.
lesson_kings_valley_draw_hint_1 = Desliza el soldado de e4 recto hacia abajo.
lesson_kings_valley_draw_wrong_1 = Las piezas no habían estado así antes. Desliza el soldado de e4 recto hacia abajo.
lesson_kings_valley_draw_success = La partida acaba en empate. Ya conoces todas las reglas y puedes empezar a jugar.
