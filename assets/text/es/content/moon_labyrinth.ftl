start_moon_labyrinth_name = Laberinto lunar
start_moon_labyrinth_swapped_name = Laberinto lunar, Reyes cambiados
section_kings_valley_moon_heading = Laberinto lunar
section_kings_valley_moon_text =
    Laberinto lunar es Laberinto con pilares que se mueven. Empiezan en b2, f2, b6 y f6. También puedes jugarlo con los Reyes cambiados.
    Cada jugador tiene tres fichas lunares. En vez de deslizar una pieza, puedes gastar una ficha para mover cualquier pilar una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha. Esa casilla debe estar vacía, y no puede ser el valle.
    Si el otro jugador acaba de mover un pilar, no puedes devolverlo a su casilla en tu siguiente turno.
    Las blancas pueden empezar la partida con un soldado o con un pilar. Un Rey encerrado pierde, aunque mover un pilar pudiera liberarlo.
    Estas reglas siguen las del sitio web AbstractPlay, donde se puede jugar a Laberinto lunar. Es nuestra única fuente.
section_kings_valley_moon_caption = Las blancas gastan una ficha para poner un pilar detrás del valle. Así el pilar podrá detener allí al Rey blanco.
lesson_kings_valley_moon_title = Laberinto lunar
lesson_kings_valley_moon_text =
    En Laberinto lunar, los pilares pueden moverse. Cada jugador empieza con tres fichas lunares.
    En vez de deslizar una pieza, puedes gastar una ficha para mover cualquier pilar una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha.
lesson_kings_valley_moon_ask_1 = Tu Rey necesita algo que lo detenga en el valle. Mueve un pilar a la casilla que está justo detrás del valle.
lesson_kings_valley_moon_hint_1 = Haz clic en el pilar de c5 y luego en d5.
lesson_kings_valley_moon_wrong_1 = Tu Rey aún pasaría de largo por el valle. Mueve el pilar de c5 a d5.
lesson_kings_valley_moon_ask_2 = A las negras no les quedan fichas para apartar el pilar. Desliza tu Rey hasta el valle.
lesson_kings_valley_moon_hint_2 = Desliza el Rey de d1 recto hacia arriba.
lesson_kings_valley_moon_wrong_2 = Ya puedes ganar. Desliza tu Rey recto hacia arriba.
lesson_kings_valley_moon_success = El pilar detuvo a tu Rey. Gasta tus fichas con cuidado, porque nunca se recuperan.
