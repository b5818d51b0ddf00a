section_kings_cross_winning_heading = Cómo ganar
section_kings_cross_winning_text =
    Dos jugadores colaboran para atrapar a un Rey que se mueve con dados. También puedes jugar tú por los dos.
    Tienes dos torres y dos caballos. Ganas en cuanto los cuatro están junto al Rey: uno arriba, uno abajo, uno a su izquierda y uno a su derecha.
    También tienes hasta ocho peones, que el Rey puede comerse. Pierdes si se los come todos. No hay empates.
    Cuantas menos rondas necesites, mejor. Entre dos victorias con las mismas rondas, es mejor la que conserva más peones.
section_kings_cross_winning_caption = El caballo bloquea el cuarto lado del Rey, y los jugadores ganan.
reading_kings_cross_pawn_no_wall_rule = Un peón no puede formar parte de la trampa.
reading_kings_cross_pawn_no_wall_reason = El Rey se lo comería y escaparía.
section_kings_cross_start_heading = El inicio
section_kings_cross_start_text =
    Los jugadores comparten todas las piezas. Las torres parecen las de un castillo, los caballos tienen cabeza de caballo y los peones son las piezas pequeñas. El Rey empieza en una de las cuatro casillas del centro, la que elijan los jugadores.
    Primero mueve el Rey, luego el jugador 1 y luego el jugador 2. Todo eso es una ronda.
    Una pieza que sale por un borde del tablero vuelve a entrar por el borde opuesto.
    Cada casilla se nombra con la letra de su columna y el número de su fila. En la imagen, a1 está abajo a la izquierda.
section_kings_cross_start_caption = El inicio llamado Cruz.
reading_kings_cross_starts_rule = En el inicio «Cruz», los peones forman una X. En «Esquinas», están junto a las torres y los caballos. «Dos peones» es un inicio más difícil que añadimos nosotros.
reading_kings_cross_starts_reason = Las reglas publicadas pueden referirse a Cruz o a Esquinas, y la imagen que las acompañaba se perdió.
section_kings_cross_turn_heading = Tu turno
section_kings_cross_turn_text =
    Primero mueve una torre o un caballo. Luego mueve un peón si quieres. Los dos jugadores pueden mover las mismas piezas. Tus piezas solo pueden ir a casillas vacías.
    Una torre se desliza hacia arriba, hacia abajo, a la izquierda o a la derecha, tan lejos como quieras. No puede atravesar una pieza ni terminar donde empezó.
    Un caballo salta en forma de L: dos casillas en línea recta y luego una hacia un lado. Puede saltar por encima de otras piezas.
    Un peón va una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha. Puede ir a la casilla que acaba de dejar la torre o el caballo.
section_kings_cross_turn_caption = La torre sale por el borde derecho y vuelve a entrar por el izquierdo. Luego un peón se aparta del camino del Rey.
reading_kings_cross_pawn_steps_rule = Un peón puede ir hacia arriba, hacia abajo, a la izquierda o a la derecha.
reading_kings_cross_pawn_steps_reason = Los dos jugadores comparten los peones, y los bordes están unidos. Por eso ninguna dirección es «hacia delante».
reading_kings_cross_must_move_rule = En cada turno debes mover una torre o un caballo.
reading_kings_cross_must_move_reason = Alguna de esas piezas siempre puede moverse, así que nadie se queda atascado.
section_kings_cross_marks_heading = Las marcas del tablero
section_kings_cross_marks_text =
    Señala al Rey para ver adónde puede llegar con su próxima tirada. Su último recorrido queda en el tablero, para que veas lo que hizo.
    Un «!» rojo marca un peón que el Rey podría comerse con su próxima tirada. Señala cualquier peón para ver la probabilidad de que se lo coma.
    Haz clic en una de tus piezas, y unos puntos mostrarán adónde puede ir. Si eliges un peón, unos números muestran la probabilidad de que el Rey se lo coma en cada casilla. Una cruz roja marca una casilla a la que el Rey puede llegar con su próxima tirada.
    El ajuste «Mostrar peligros» activa o desactiva estos avisos.
section_kings_cross_marks_caption = El peón de d6 está en peligro. El caballo de a1 está elegido, y los puntos muestran adónde puede ir.
section_kings_cross_roll_heading = Cómo camina el Rey
section_kings_cross_roll_text =
    El Rey tira dos dados. Uno dice cuánto camina, de 1 a 6 casillas. El otro dice hacia dónde: 1 es norte (arriba), 2 es sur (abajo), 3 es oeste (izquierda) y 4 es este (derecha). En la pantalla, ese dado muestra una flecha.
    Si una torre o un caballo justo al lado del Rey le bloquea esa dirección, el Rey se queda donde está. Solo pierde esa tirada.
    Si el Rey ya empezó a caminar y una torre o un caballo le bloquea el siguiente paso, se detiene ahí. Entonces termina todo su turno, aunque le quedaran más tiradas.
section_kings_cross_roll_caption = El Rey saca norte 5. Choca con la torre después de dos casillas, y su turno termina.
reading_kings_cross_roll_again_rule = Si en el dado de la dirección sale 5 o 6, se vuelve a tirar.
reading_kings_cross_roll_again_reason = Solo hay cuatro direcciones, y todas deben ser igual de probables.
reading_kings_cross_blocked_rule = Un Rey bloqueado solo pierde esa tirada, sea la primera del turno o no.
reading_kings_cross_blocked_reason = Una misma regla para todas las tiradas es lo más fácil de recordar.
reading_kings_cross_bump_rule = Chocar con una torre o un caballo termina el turno del Rey, por muchas tiradas que le queden.
reading_kings_cross_bump_reason = Así tienes una forma de acortar el turno del Rey.
section_kings_cross_eating_heading = Cómo come peones el Rey
section_kings_cross_eating_text =
    Cuando el Rey llega a la casilla de un peón, se lo come y se detiene en ella. Si le quedan tiradas, las hace igualmente. Las hace aunque haya una torre o un caballo justo detrás del peón.
    El Rey tira una vez por turno mientras tengas los ocho peones. Tira dos veces cuando quedan siete, y tres veces cuando quedan seis o menos.
section_kings_cross_eating_caption = El Rey saca norte 5 y se detiene sobre el peón. Quedan siete peones, así que vuelve a tirar enseguida.
reading_kings_cross_eat_stops_rule = El Rey se detiene en la casilla del peón que se come.
reading_kings_cross_eat_stops_reason = Así nunca se come dos peones con una sola tirada.
reading_kings_cross_extra_roll_rule = Si al comerse un peón el Rey gana otra tirada, la hace en el mismo turno.
reading_kings_cross_extra_roll_reason = Así siempre puedes saber cuántas tiradas tiene contando los peones.
section_kings_cross_about_heading = De dónde viene el juego
section_kings_cross_about_text = King's Cross se publicó en un blog en 2011. Allí las reglas son breves y dejan algunas dudas. Los recuadros de esta página dicen lo que elegimos.
