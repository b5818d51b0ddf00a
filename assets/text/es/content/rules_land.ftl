section_land_aims_heading = Cómo ganar con un objetivo
section_land_aims_text =
    Siempre ganas si eliminas a todo el ejército enemigo. Algunos campos de batalla dan a un bando otras formas de ganar, llamadas objetivos. Basta con cumplir uno de tus objetivos.
    Eliminar al líder: ganas cuando el enemigo no tiene líder.
    Mantener una bandera: ganas si una de tus piezas está en una de tus banderas al empezar tu turno. Así, el enemigo tiene un turno para eliminar esa pieza.
    Llegar a una puerta: ganas en cuanto tu líder está en una de tus puertas.
    Sobrevivir: el atacante debe ganar en un número fijo de jugadas, que se llama plazo. Cuando se acaban esas jugadas, gana el defensor. Pasar también gasta una jugada.
section_land_aims_caption = Las blancas llegan a la bandera. Las negras no pueden eliminar a ese espadachín en un turno, así que ganan las blancas.
reading_land_flag_and_gate_rule = Una bandera hay que mantenerla durante un turno enemigo, pero con una puerta se gana al instante.
reading_land_flag_and_gate_reason = Cualquier pieza puede mantener una bandera, así que el enemigo tiene ocasión de responder. Solo el líder puede usar una puerta.
section_land_land_heading = Terreno
section_land_land_text =
    Algunos campos de batalla tienen terreno especial: bosques, colinas y ríos. Cualquier pieza puede entrar en ellos. El terreno nunca cambia, y funciona igual para los dos bandos.
    Cuando se mueve una pareja, mira el terreno de cada pieza por separado. El terreno no protege al segundo enemigo que elimina la Siega.
    La página «Valleys» explica las reglas básicas y las marcas del tablero.
section_land_land_caption = Las blancas deben cruzar el río y mantener la bandera en 20 jugadas como máximo. Las negras ganan si lo impiden o si eliminan al líder blanco.
reading_land_invented_rule = Todos los terrenos y los objetivos los inventamos nosotros.
reading_land_invented_reason = El relato solo dice que Ultern Warwick quería otros tipos de campo de batalla. Los objetivos acortan las partidas, y el terreno hace distinto cada campo.
section_land_forests_heading = Bosques
section_land_forests_text =
    Las flechas no alcanzan a una pieza que está en un bosque, ni a una que acaba de salir de él. Un arquero en un bosque no puede disparar.
    Las flechas pueden volar por encima de un bosque.
section_land_forests_caption = El arquero puede disparar al espadachín de d4, pero no al del bosque.
reading_land_leaving_forest_rule = Una pieza que sale de un bosque está a salvo de las flechas durante un turno enemigo.
reading_land_leaving_forest_reason = Un arquero necesita tiempo para apuntar, igual que cuando se acerca un enemigo.
section_land_hills_heading = Colinas
section_land_hills_text =
    A un enemigo que está en una colina solo puedes pisarlo desde otra colina.
    A una pieza en una colina sí se la puede eliminar con un flanqueo, una línea o una flecha.
section_land_hills_caption = El espadachín de b3 está en una colina, así que puede pisar al enemigo. El de c3 no puede.
reading_land_hill_only_rule = Una colina solo protege de que te pisen.
reading_land_hill_only_reason = Así, una pieza en una colina es fuerte, pero nunca está del todo a salvo.
section_land_rivers_heading = Ríos y lagos
section_land_rivers_text =
    Una pieza en un río no puede eliminar. No puede pisar a un enemigo, disparar ni formar parte de un flanqueo o una línea. En los flanqueos y las líneas, cuenta dónde están tus espadachines después de mover.
    Una pieza en un río sí puede moverse, sola o en pareja. Se la puede eliminar de todas las formas habituales.
    Ninguna pieza puede entrar en un lago. Las flechas vuelan por encima.
section_land_rivers_caption = Desde tierra firme, un espadachín puede pisar a un enemigo que está en el río.
reading_land_river_speed_rule = Un río no frena a las piezas.
reading_land_river_speed_reason = Cada paso sigue siendo de una casilla. Cruzar ya es bastante arriesgado, porque la pieza no puede eliminar.
section_land_ties_heading = Casos especiales
section_land_ties_text =
    Los objetivos se comprueban después de cada turno, y también antes del primero.
    Un bando sin piezas pierde, sean cuales sean sus objetivos. En los demás casos, si los dos bandos cumplen un objetivo a la vez, gana el que acaba de mover.
    Si un turno da a la vez una victoria y un empate, cuenta la victoria.
    Solo un bando puede ganar por sobrevivir. Una partida con plazo nunca acaba en empate.
reading_land_no_draw_rule = Una partida con plazo nunca acaba en empate.
reading_land_no_draw_reason = El defensor gana esperando. El atacante no debería poder empatar esperando también.
