lesson_valleys_step_title = Mueve y elimina
lesson_valleys_step_text =
    Eliminar una pieza es sacarla del tablero. Ganas si eliminas a todo el ejército enemigo. Algunos campos de batalla tienen además otras formas de ganar.
    El espadachín lleva un escudo; el arquero, un arco; y el líder, una corona. Todos se mueven una casilla: hacia arriba, hacia abajo, a la izquierda, a la derecha o en diagonal.
    Un espadachín o un líder elimina a un enemigo al pisarlo, es decir, al entrar en su casilla. Un arquero no puede hacerlo.
lesson_valleys_step_ask_1 = Juegas con las blancas. Haz clic en tu espadachín y súbelo una casilla.
lesson_valleys_step_hint_1 = Cada casilla se nombra con una letra y un número, que puedes leer en el borde del tablero. Haz clic en el espadachín de c2 y luego en c3.
lesson_valleys_step_wrong_1 = Mueve el espadachín, que está rodeado por un aro, una casilla recto hacia arriba.
lesson_valleys_step_ask_2 = Un enemigo se puso junto a tu espadachín. Písalo para eliminarlo.
lesson_valleys_step_hint_2 = Haz clic en tu espadachín y luego en el enemigo de d4.
lesson_valleys_step_wrong_2 = El enemigo sigue ahí. Haz clic en tu espadachín y luego en el enemigo que tiene al lado.
lesson_valleys_step_success = Los espadachines enemigos también pueden pisarte. Cuando eliges una pieza, un punto marca una casilla segura. Una cruz roja marca una casilla donde podrían eliminarla.
lesson_valleys_pair_title = Mueve en pareja
lesson_valleys_pair_text =
    Dos espadachines que están juntos pueden moverse a la vez, en pareja. Los dos van una casilla en la misma dirección.
    Haz clic en un espadachín y luego en el otro. Después haz clic en una flecha para elegir la dirección.
lesson_valleys_pair_ask_1 = Sube los dos espadachines una casilla, en pareja.
lesson_valleys_pair_hint_1 = Haz clic en el espadachín de b2 y luego en el de c2. Después haz clic en la flecha que apunta hacia arriba.
lesson_valleys_pair_wrong_1 = Los dos espadachines deben ir recto hacia arriba. Haz clic en los dos antes de hacer clic en una flecha.
lesson_valleys_pair_ask_2 = Sube otra vez la pareja, para eliminar a los dos enemigos a la vez.
lesson_valleys_pair_hint_2 = Haz clic en tus dos espadachines. Luego haz clic en uno de los enemigos que tienen encima.
lesson_valleys_pair_wrong_2 = Podías haber eliminado a los dos enemigos. Haz clic en tus dos espadachines y muévelos recto hacia arriba.
lesson_valleys_pair_success = Dos arqueros también pueden moverse en pareja. Un arquero no puede formar pareja con un espadachín, y el líder se mueve solo.
lesson_valleys_flank_title = Flanqueos y líneas
lesson_valleys_flank_text =
    Los espadachines que colaboran pueden eliminar a un enemigo sin pisarlo.
    Un flanqueo son dos espadachines en lados opuestos del enemigo, o en esquinas opuestas.
    Una línea son tres espadachines seguidos a lo largo de un lado del enemigo.
lesson_valleys_flank_ask_1 = Mueve el espadachín de e3 a d4, para hacer un flanqueo. Luego pulsa «Eliminar al espadachín de c4».
lesson_valleys_flank_hint_1 = Después de mover, aparece un botón verde. Púlsalo para eliminar al enemigo.
lesson_valleys_flank_wrong_1 = Esta tarea pide un flanqueo. Mueve el espadachín de e3 a d4, y luego pulsa «Eliminar al espadachín de c4».
lesson_valleys_flank_ask_2 = Sube el espadachín de c3, para formar una línea. Luego pulsa «Eliminar al espadachín de c5».
lesson_valleys_flank_hint_2 = Haz clic en el espadachín de c3 y luego en c4. Después pulsa el botón verde.
lesson_valleys_flank_wrong_2 = Esta tarea pide una línea. Mueve el espadachín de c3 a c4, y luego pulsa «Eliminar al espadachín de c5».
lesson_valleys_flank_success = Un solo movimiento puede formar varios flanqueos o líneas. Entonces puedes eliminar a todos esos enemigos a la vez.
lesson_valleys_arrow_title = Dispara una flecha
lesson_valleys_arrow_text =
    Un arquero puede disparar a un enemigo que esté a una o dos casillas. No puede disparar en un turno en el que se mueve.
    Las flechas vuelan por encima de otras piezas. También por encima de los peñascos, que son rocas donde no puede entrar ninguna pieza.
lesson_valleys_arrow_ask_1 = Sube tu arquero, para que quede a dos casillas del espadachín de c5.
lesson_valleys_arrow_hint_1 = Mueve el arquero de c2 a b3, c3 o d3.
lesson_valleys_arrow_wrong_1 = Tu arquero sigue demasiado lejos. Súbelo una casilla.
lesson_valleys_arrow_ask_2 = El enemigo de c5 se quedó donde estaba. Para dispararle, haz clic en tu arquero y luego en ese enemigo.
lesson_valleys_arrow_hint_2 = No muevas tu arquero. Haz clic en él y luego en el espadachín de c5.
lesson_valleys_arrow_wrong_2 = No disparaste. Deja tu arquero donde está. Haz clic en él y luego en el enemigo de c5.
lesson_valleys_arrow_success = Un arquero necesita tiempo para apuntar. No puede disparar a un enemigo que acaba de quedar a dos casillas o menos de él.
lesson_valleys_dodge_title = Escapa de una flecha
lesson_valleys_dodge_text =
    Los arqueros enemigos disparan igual. Cuando uno se acerca, tienes un turno para escapar.
    Cuando una pieza tuya está en peligro, aparece un «!» rojo sobre ella. Señala a un enemigo, o haz clic en él, para ver qué puede hacer.
lesson_valleys_dodge_ask_1 = El arquero podría disparar a tu espadachín en su próximo turno. Lleva el espadachín a una casilla segura.
lesson_valleys_dodge_hint_1 = Baja el espadachín, para que quede a tres casillas del arquero.
lesson_valleys_dodge_wrong_1 = Tu espadachín sigue a dos casillas o menos del arquero, que podría dispararle. Muévelo hacia abajo.
lesson_valleys_dodge_success = Tu espadachín está ahora a tres casillas, y el arquero no lo alcanza. ¡Ya puedes jugar! La campaña te enseña más, con una idea nueva en cada batalla.
