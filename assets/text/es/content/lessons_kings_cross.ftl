lesson_kings_cross_goal_title = Atrapa al Rey
lesson_kings_cross_goal_text =
    Dos jugadores colaboran para atrapar al Rey. También puedes jugar tú por los dos.
    Tienes dos torres, como las de un castillo, y dos caballos. Ganas cuando los cuatro están junto al Rey: uno arriba, uno abajo, uno a su izquierda y uno a su derecha.
    En tu turno mueves una torre o un caballo. Una torre se desliza hacia arriba, hacia abajo, a la izquierda o a la derecha, tan lejos como quieras.
lesson_kings_cross_goal_ask_1 = Ya hay tres lados bloqueados. Haz clic en la torre de arriba y bájala hasta la derecha del Rey.
lesson_kings_cross_goal_hint_1 = Cada casilla se nombra con una letra y un número, que puedes leer en el borde del tablero. Haz clic en la torre de e8 y luego en e4.
lesson_kings_cross_goal_wrong_1 = La casilla a la derecha del Rey sigue vacía. Baja hasta ella la torre de arriba.
lesson_kings_cross_goal_success = El Rey está atrapado. ¡Ganaste! En una partida de verdad, el Rey no deja de moverse.
lesson_kings_cross_dice_title = Los dados mueven al Rey
lesson_kings_cross_dice_text =
    Dos dados le dicen al Rey hacia dónde caminar, y cuánto. El norte es arriba, el sur es abajo, el oeste es la izquierda y el este es la derecha.
    Si el Rey sale por un borde, vuelve a entrar por el borde opuesto.
lesson_kings_cross_dice_ask_1 = El Rey salió por el borde izquierdo. Sube la torre de h1 hasta h4, a su lado. Luego pulsa «Fin de turno».
lesson_kings_cross_dice_hint_1 = La torre de h1 está en la esquina de abajo a la derecha. Haz clic en ella y luego en la casilla a la derecha del Rey.
lesson_kings_cross_dice_wrong_1 = Sube la torre de la esquina de abajo a la derecha hasta h4, junto al Rey.
lesson_kings_cross_dice_success = Primero mueve el Rey, luego el jugador 1 y luego el jugador 2. Todo eso es una ronda.
lesson_kings_cross_wrap_title = Cruza el borde
lesson_kings_cross_wrap_text =
    Tus piezas también pueden salir por un borde y volver a entrar por el opuesto. Solo pueden ir a casillas vacías.
    Un caballo salta en forma de L: dos casillas en línea recta y luego una hacia un lado. Puede saltar por encima de otras piezas.
lesson_kings_cross_wrap_ask_1 = Mueve la torre de g4 a a4, a la izquierda del Rey. Luego pulsa «Fin de turno».
lesson_kings_cross_wrap_hint_1 = La torre sale por el borde derecho y vuelve a entrar por el izquierdo. Haz clic en la torre de g4 y luego en a4.
lesson_kings_cross_wrap_wrong_1 = La torre de g4 debe ir a a4. Llega allí saliendo por el borde derecho.
lesson_kings_cross_wrap_ask_2 = Ahora juega el turno del jugador 2. Salta con el caballo de h6 a b5, justo encima del Rey. Luego pulsa «Fin de turno».
lesson_kings_cross_wrap_hint_2 = El caballo va dos casillas a la derecha, cruzando el borde, y luego una hacia abajo. Haz clic en él y luego en b5.
lesson_kings_cross_wrap_wrong_2 = El caballo de h6 debe ir a b5. Llega allí saltando por el borde derecho.
lesson_kings_cross_wrap_success = El Rey sacó oeste, pero tu torre le cortaba el paso. El Rey no puede atravesar una torre ni un caballo, así que se quedó donde estaba.
lesson_kings_cross_pawns_title = Protege los peones
lesson_kings_cross_pawns_text =
    Tus ocho piezas pequeñas son peones. El Rey se come cualquier peón que encuentra en su camino. Pierdes si se los come todos.
    Después de mover una torre o un caballo, también puedes mover un peón. Un peón va una casilla hacia arriba, hacia abajo, a la izquierda o a la derecha.
lesson_kings_cross_pawns_ask_1 = Primero mueve cualquier torre o caballo. Luego mueve el peón de d6 una casilla a la izquierda o a la derecha, fuera del camino del Rey.
lesson_kings_cross_pawns_hint_1 = Mueve una torre o un caballo adonde quieras, pero no pulses «Fin de turno». Luego haz clic en el peón de d6 y después en c6.
lesson_kings_cross_pawns_wrong_1 = El peón sigue en el camino del Rey. Después de mover una torre o un caballo, mueve el peón de d6 a la izquierda o a la derecha.
lesson_kings_cross_pawns_success = El Rey pasó por la casilla donde estaba tu peón. Señala al Rey para ver adónde puede ir después. Si puede comerse un peón, aparece un «!» rojo sobre ese peón.
lesson_kings_cross_rolls_title = Más tiradas
lesson_kings_cross_rolls_text =
    Con ocho peones, el Rey tira una vez por turno. Con siete tira dos veces, y con menos tira tres veces.
    El Rey se detiene en la casilla del peón que se come. Si así gana otra tirada, vuelve a tirar enseguida.
lesson_kings_cross_rolls_ask_1 = ¡El Rey se comió dos peones! Pon una torre entre él y el peón de f3. Luego pulsa «Fin de turno».
lesson_kings_cross_rolls_hint_1 = Desliza la torre de h4 a f4.
lesson_kings_cross_rolls_wrong_1 = No hay nada entre el Rey y el peón. Desliza la torre de h4 a f4.
lesson_kings_cross_rolls_success = El Rey no puede atravesar tu torre. Pero ahora tira tres veces por turno, así que es más difícil atraparlo.
lesson_kings_cross_halt_title = Corta el turno del Rey
lesson_kings_cross_halt_text =
    Una torre o un caballo pueden cortarle el paso al Rey. Si la pieza está justo a su lado, el Rey solo pierde esa tirada.
    Si el Rey viene de más lejos y choca con ella, se detiene ahí. Además, pierde todas las tiradas que le quedaban en ese turno.
lesson_kings_cross_halt_ask_1 = El Rey tiene tres tiradas. Desliza la torre de a7 a d7, para que el Rey pueda chocar con ella. Luego pulsa «Fin de turno».
lesson_kings_cross_halt_hint_1 = Desliza la torre de a7 tres casillas a la derecha.
lesson_kings_cross_halt_wrong_1 = El Rey sigue teniendo el camino libre hacia arriba. Desliza la torre de a7 a d7.
lesson_kings_cross_halt_success = La torre de c4 bloqueó la primera tirada. En la segunda, el Rey chocó con la torre de d7. Por eso perdió su tercera tirada.
lesson_kings_cross_trap_title = Trabajo en equipo
lesson_kings_cross_trap_text =
    Solo las torres y los caballos pueden atrapar al Rey. Un peón no cuenta, porque el Rey se lo comería.
    Los dos jugadores mueven antes de que el Rey vuelva a tirar. Así, entre los dos pueden bloquear dos lados en una ronda.
lesson_kings_cross_trap_ask_1 = Baja la torre de e8 hasta e4. Luego aparta el peón de d3, para dejar lugar a un caballo.
lesson_kings_cross_trap_hint_1 = Después de mover la torre, no pulses «Fin de turno». Haz clic en el peón de d3 y luego en una casilla vacía a su lado.
lesson_kings_cross_trap_wrong_1 = Haz las dos cosas en un turno. Desliza la torre a e4 y luego saca el peón de d3.
lesson_kings_cross_trap_ask_2 = Ahora juega el turno del jugador 2 y atrapa al Rey.
lesson_kings_cross_trap_hint_2 = Salta con el caballo de b2 a d3.
lesson_kings_cross_trap_wrong_2 = Podías haber ganado. Salta con el caballo de b2 a d3, debajo del Rey.
lesson_kings_cross_trap_success = ¡El Rey está atrapado! Ya conoces todas las reglas. Intenta ganar en el menor número posible de rondas.
