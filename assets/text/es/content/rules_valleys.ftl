section_valleys_winning_heading = Cómo ganar
section_valleys_winning_text =
    Eliminar una pieza es sacarla del tablero. Ganas si eliminas a todo el ejército enemigo. También ganas si tu rival se rinde.
    Hay cuatro formas de eliminar a un enemigo. Puedes pisarlo, flanquearlo, formar una línea a su lado o dispararle. Esta página explica cada una.
    Perder a tu líder no termina la partida. Pero algunos campos de batalla añaden otras formas de ganar, que se explican en la página «Terreno y objetivos».
section_valleys_winning_caption = El espadachín blanco pisa al último enemigo, y ganan las blancas.
section_valleys_armies_heading = Los ejércitos
section_valleys_armies_text =
    El tablero se llama campo de batalla. En el tradicional, cada ejército tiene cinco espadachines, cuatro arqueros y un líder. El espadachín lleva un escudo; el arquero, un arco; y el líder, una corona. Las blancas luchan por la Casa Tinden, y las negras, por la Casa Malaya. Los jugadores eligen quién empieza.
    En tu turno puedes mover, eliminar, o mover y luego eliminar.
    Cada casilla se nombra con la letra de su columna y el número de su fila. En la imagen, a1 está abajo a la izquierda.
section_valleys_armies_caption = El Valle de Bainbridge, el campo de batalla tradicional.
reading_valleys_diagonals_rule = Las casillas que se tocan por una esquina son vecinas. Un paso en diagonal cuenta como una casilla.
reading_valleys_diagonals_reason = Las piezas pueden moverse en diagonal, así que una distancia es simplemente un número de pasos.
reading_valleys_after_move_rule = Si mueves, mira el tablero después de mover para ver a qué enemigos puedes eliminar.
reading_valleys_after_move_reason = Así puedes decidir con lo que ves en el tablero.
section_valleys_moving_heading = Mover y pisar a un enemigo
section_valleys_moving_text =
    Mueve una pieza una casilla: hacia arriba, hacia abajo, a la izquierda, a la derecha o en diagonal. Ninguna pieza puede entrar en un peñasco, que es una casilla de roca.
    También puedes mover una pareja: dos espadachines, o dos arqueros, que estén juntos. Los dos van una casilla en la misma dirección. Uno de ellos puede ir a la casilla que deja el otro.
    Un espadachín o un líder puede pisar a un enemigo, es decir, entrar en su casilla, y así lo elimina. Una pareja de espadachines puede eliminar así a dos enemigos. Un arquero no puede pisar a un enemigo.
section_valleys_moving_caption = Una pareja sube, y uno de los dos pisa a un enemigo.
reading_valleys_between_crags_rule = Una pieza puede pasar en diagonal entre dos peñascos.
reading_valleys_between_crags_reason = También puede pasar así entre dos piezas. Solo importa la casilla a la que llega.
section_valleys_marks_heading = Las marcas del tablero
section_valleys_marks_text =
    Haz clic en una de tus piezas para ver adónde puede ir. Un punto marca una casilla segura. Una cruz roja marca una casilla donde el enemigo podría eliminarla en su próximo turno.
    Un reloj de arena marca una casilla donde un arquero apuntará a tu pieza. Tendrás un turno para sacarla de su alcance. Un reloj de arena sobre un enemigo indica que tu arquero aún le está apuntando.
    Un «!» rojo marca una pieza que está en peligro donde está ahora.
    Señala a un enemigo, o haz clic en él, para ver qué puede hacer. Los aros pequeños marcan adónde puede ir. Las rayas marcan adónde puede disparar un arquero.
    El ajuste «Mostrar peligros» activa o desactiva estos avisos.
    Un aro rojo grande alrededor de un enemigo significa que puedes eliminarlo. Después de mover, el botón verde lo elimina. Dice, por ejemplo, «Eliminar al arquero de c4». Para dejarlo con vida, pulsa «Fin de turno».
section_valleys_marks_caption = El líder blanco está en peligro. El espadachín de c3 está elegido, y las cruces rojas marcan sus casillas peligrosas.
section_valleys_flank_heading = Flanquear
section_valleys_flank_text =
    Un enemigo está flanqueado cuando tiene al lado a dos de tus espadachines, en lados opuestos. Entonces puedes eliminarlo sin pisarlo.
    Un jugador solo elimina en su propio turno, y solo si decide hacerlo. Por eso puedes meterte entre dos espadachines enemigos, pero ellos podrán eliminarte en su próximo turno.
section_valleys_flank_caption = El espadachín va a d3, y el enemigo queda flanqueado.
reading_valleys_flank_ways_rule = Los dos espadachines pueden estar a la izquierda y a la derecha del enemigo, arriba y abajo, o en esquinas opuestas.
reading_valleys_flank_ways_reason = Las diagonales cuentan en todo el resto del juego.
section_valleys_line_heading = Formar una línea
section_valleys_line_text = Una línea son tres de tus espadachines, uno al lado del otro, que tocan al mismo enemigo. Entonces puedes eliminar a ese enemigo sin pisarlo.
section_valleys_line_caption = La pareja sube y forma una línea debajo del enemigo.
reading_valleys_line_ways_rule = La línea debe ocupar las tres casillas que hay encima del enemigo, debajo, a su izquierda o a su derecha.
reading_valleys_line_ways_reason = Tres casillas que doblan una esquina no son una línea recta.
section_valleys_arrow_heading = Disparar
section_valleys_arrow_text =
    Un arquero puede disparar a un enemigo que esté a una o dos casillas. Las flechas vuelan por encima de las piezas y los peñascos.
    Un arquero necesita tiempo para apuntar. No puede disparar en un turno en el que se mueve. Tampoco puede disparar a un enemigo que acaba de quedar a dos casillas o menos de él.
    Así, el enemigo siempre tiene un turno para escapar.
section_valleys_arrow_caption = El arquero dispara por encima de un peñasco.
reading_valleys_aiming_rule = El enemigo debe estar ahora a dos casillas o menos del arquero. También tenía que estar así de cerca antes del último turno de tu rival.
reading_valleys_aiming_reason = Si los arqueros pudieran disparar enseguida, nadie se atrevería a atacar. En nuestras pruebas, así se empataban 94 de cada 100 partidas. Con esta regla, solo 19 de cada 100.
section_valleys_several_heading = A cuántos puedes eliminar en un turno
section_valleys_several_text =
    Lo normal es eliminar a un enemigo por turno: pisándolo, o con un flanqueo, una línea o una flecha. Para un flanqueo, una línea o una flecha, puedes mover antes o no mover.
    Pero un solo movimiento puede formar varios flanqueos o líneas. Entonces puedes eliminar a todos esos enemigos a la vez. Puedes usar los flanqueos y las líneas que forma un movimiento aunque con él también hayas pisado a un enemigo.
section_valleys_several_caption = Un movimiento forma dos flanqueos, y los dos enemigos quedan eliminados.
reading_valleys_together_rule = Los flanqueos y las líneas solo eliminan a varios enemigos a la vez si en cada uno participa una pieza que acaba de moverse.
reading_valleys_together_reason = El relato dice que una jugada puede eliminar a varios enemigos, pero no dice cómo.
section_valleys_houses_heading = Casas y dones
section_valleys_houses_text =
    Un ejército lucha por una Casa, que es una familia noble. Cada Casa da a su líder un poder especial, llamado don. Un ejército sin Casa no tiene don.
    La Casa Tinden tiene Inigualable. A su líder no se le puede eliminar con un flanqueo ni con una línea.
    La Casa Malaya tiene Milagro. La primera flecha que se dispara a su líder falla, y en ese turno no se elimina a nadie más. El Milagro no sirve contra un flanqueo ni una línea.
    La Casa Toffin tiene Capitán. Su líder cuenta como espadachín en parejas, flanqueos y líneas.
    La Casa Segador tiene Siega. Cuando su líder pisa a un enemigo, también elimina al enemigo que está justo detrás. Esto ocurre siempre, y ningún don protege de ello.
section_valleys_houses_caption = El líder de la Casa Segador elimina al espadachín de c3 y al que está detrás.
reading_valleys_legends_rule = Nosotros decidimos qué hacen exactamente Inigualable y Milagro.
reading_valleys_legends_reason = El relato los cuenta como leyendas, no como reglas.
reading_valleys_new_boons_rule = Capitán y Siega los inventamos nosotros.
reading_valleys_new_boons_reason = El relato nombra a las Casas Toffin y Segador, pero no dice cuáles son sus dones.
section_valleys_draws_heading = Empates y atascos
section_valleys_draws_text =
    Un empate es una partida que nadie gana. Hay empate cuando cada bando hace 50 jugadas seguidas sin que se elimine a nadie.
    También hay empate cuando las piezas están en las mismas casillas por tercera vez, con los mismos dones, y le toca al mismo bando.
    Un bando que no puede mover ni eliminar pasa, es decir, se salta su turno.
reading_valleys_draw_rule = Los dos tipos de empate los añadimos nosotros.
reading_valleys_draw_reason = Sin ellos, dos ejércitos pequeños podrían huir el uno del otro para siempre.
reading_valleys_pass_rule = Un bando solo pasa cuando no puede hacer otra cosa.
reading_valleys_pass_reason = Un ejército puede atascarse en un campo pequeño, y la partida debe seguir.
section_valleys_story_heading = De dónde viene el juego
section_valleys_story_text =
    Valleys viene de un relato. En él, tanto la Casa Tinden como la Casa Malaya dicen que ganaron la batalla del Valle de Bainbridge. Sian Warwick, que se dedica a la filosofía, inventa un juego para resolver la disputa. Empieza la última Casa que ocupó el Trono.
    Los dos líderes vienen de leyendas. Inigo Tinden luchó solo contra muchos enemigos. Un milagro salvó de una flecha a Astrath Malaya.
    Más tarde, el historiador Wyatt Irvine añadió la Casa Toffin. Ulfrin y Ultern, hijos de Sian, añadieron más Casas, y Ultern quiso campos de batalla con otras formas. Saldan Warwick añadió la Casa Segador, y todavía se discute si debe estar en el juego.
    El relato deja abiertas algunas reglas. Los recuadros de esta página dicen lo que elegimos.
