section_kings_valley_winning_heading = Cómo ganar
section_kings_valley_winning_text =
    La casilla dorada del centro se llama el valle. Ganas cuando tu Rey se detiene en ella.
    Las piezas siempre se deslizan todo lo que pueden. Por eso tiene que haber otra pieza justo detrás del valle para detener allí a tu Rey. Esa pieza puede ser blanca o negra.
    También ganas si el otro Rey no puede moverse cuando llega su turno.
section_kings_valley_winning_caption = El soldado de c4 detiene al Rey blanco en el valle. Ganan las blancas.
section_kings_valley_start_heading = El inicio
section_kings_valley_start_text =
    Cada jugador tiene un Rey y cuatro soldados. El Rey es la pieza con cara. Empiezan las blancas, y luego se juega por turnos.
    Las blancas deben empezar la partida con un soldado. Las negras pueden empezar con cualquier pieza.
    Cada casilla se nombra con la letra de su columna y el número de su fila. En la imagen, a1 está abajo a la izquierda.
section_kings_valley_start_caption = El inicio estándar.
section_kings_valley_sliding_heading = Cómo se mueven las piezas
section_kings_valley_sliding_text =
    En tu turno, desliza una de tus piezas en línea recta: hacia arriba, hacia abajo, a la izquierda, a la derecha o en diagonal. Debe ir todo lo lejos que pueda. Se detiene en el borde del tablero o justo antes de otra pieza.
    No puedes pasar tu turno, así que una pieza debe moverse al menos una casilla. Nunca se saca ninguna pieza del tablero.
    Un soldado puede pasar por el valle, pero solo un Rey puede detenerse en él. No puedes hacer una jugada que deje a un soldado en el valle.
section_kings_valley_sliding_caption = El soldado pasa por el valle y se detiene justo antes de la pieza de a5.
section_kings_valley_marks_heading = Las marcas del tablero
section_kings_valley_marks_text =
    Haz clic en una de tus piezas para ver adónde puede ir. Un punto marca una jugada segura.
    Una cruz roja marca una jugada que deja ganar enseguida al otro bando. Aun así puedes hacerla.
    Una flecha roja te avisa de que el otro bando puede ganar con su próxima jugada.
    Señala una pieza del otro bando, o haz clic en ella. Unos aros pequeños marcarán adónde puede ir.
    El ajuste «Mostrar peligros» activa o desactiva estos avisos.
section_kings_valley_marks_caption = El Rey negro está a punto de ganar. El soldado de e2 está elegido, y su única jugada segura es ir a c4.
section_kings_valley_box_heading = Un Rey encerrado
section_kings_valley_box_text =
    Un Rey está encerrado cuando no puede moverse en ninguna dirección. Pierdes si tu Rey está encerrado al empezar tu turno, aunque tus soldados puedan moverse.
    Puedes encerrar a tu propio Rey. Solo pierdes si sigue encerrado cuando vuelve a tocarte.
section_kings_valley_box_caption = Las blancas ocupan la última casilla libre junto al Rey negro, y ganan.
section_kings_valley_draws_heading = Empates
section_kings_valley_draws_text = Un empate es una partida que nadie gana. Hay empate cuando todas las piezas están en las mismas casillas por tercera vez, y le toca al mismo bando.
reading_kings_valley_draw_rule = El empate lo añadimos nosotros.
reading_kings_valley_draw_reason = En las reglas publicadas no hay empate. Sin él, dos jugadores cuidadosos podrían ir y venir para siempre.
section_kings_valley_starts_heading = Otras formas de empezar
section_kings_valley_starts_text =
    En Rescata al Rey, los dos Reyes intercambian su lugar. Cada Rey empieza entre los soldados del otro bando.
    Laberinto tiene un tablero más grande, de siete por siete casillas. Cada bando tiene seis soldados. Cuatro pilares detienen a las piezas que se deslizan, igual que lo haría otra pieza. También puedes jugar a Laberinto con los Reyes cambiados.
section_kings_valley_starts_caption = En Laberinto, un pilar detiene a este soldado después de una casilla.
section_kings_valley_about_heading = De dónde viene el juego
section_kings_valley_about_text =
    Mitsuo Yamamoto inventó King's Valley, y Logy Games lo publicó en 2006. Rescata al Rey llegó en 2010, y el Laberinto del propio inventor, en 2014.
    Para Laberinto, tomamos de otros programas el lugar de los pilares y el inicio con los Reyes cambiados.
