section_customs_winning_heading = Cómo ganar con una costumbre
section_customs_winning_text =
    Una costumbre es una regla especial para todo un ejército. Cambia cómo se mueve o cómo elimina ese ejército, pero las formas de ganar son las de siempre.
    Un ejército tiene como mucho una costumbre. La costumbre nunca cambia, y sigue valiendo aunque eliminen al líder. El juego tradicional no tiene costumbres.
    En el tablero, una insignia morada marca lo que solo permite una costumbre. Señala una pieza enemiga, o la tarjeta de un jugador, para leer la costumbre de ese ejército.
reading_customs_invented_rule = Las seis costumbres las inventamos nosotros.
reading_customs_invented_reason = El relato dice que cada gran Casa tiene sus propias reglas, pero no cuenta cuáles son.
section_customs_houses_heading = Las seis Casas
section_customs_houses_text =
    La Casa Tinden tiene la costumbre Contra todos y el don Inigualable.
    La Casa Malaya tiene la costumbre Arcos largos y el don Milagro.
    La Casa Toffin tiene la costumbre Paso firme y el don Capitán.
    La Casa Segador tiene la costumbre Resurrección y el don Siega.
    La Casa Merrow tiene la costumbre Rezagados y ningún don.
    La Casa Dawnay tiene la costumbre Marcha forzada y ningún don.
    La página «Valleys» explica los dones.
section_customs_odds_heading = Contra todos
section_customs_odds_text =
    Si un espadachín o el líder está junto a dos o más enemigos, puedes eliminar a uno de ellos. Las diagonales cuentan, y no hace falta que la pieza se haya movido.
    Cualquier enemigo cuenta para sumar esos dos, incluso un líder con Inigualable.
    Esta es la única eliminación del turno. No puedes sumarla a pisar a un enemigo ni a otras eliminaciones.
    Estos espadachines nunca se mueven en pareja, ni siquiera con un líder que tenga Capitán. Los arqueros sí pueden.
section_customs_odds_caption = El espadachín se pone junto a dos enemigos y elimina a uno de ellos.
section_customs_longbows_heading = Arcos largos
section_customs_longbows_text =
    Un arquero alcanza también las cuatro casillas que están a tres pasos por sus diagonales.
    Esas casillas son parte de su alcance para todo. Por eso, un enemigo que entra en su alcance por ahí tiene un turno para actuar. Si llega desde otra casilla que ya estaba al alcance, se le puede disparar enseguida.
section_customs_longbows_caption = El arquero puede disparar al espadachín de d4, pero no al de a4.
section_customs_lockstep_heading = Paso firme
section_customs_lockstep_text =
    Cuando una pareja de espadachines da un paso por una fila o una columna, mira la casilla que queda justo delante de cada uno. Puedes eliminar a los enemigos que haya allí, solo en ese turno.
    Los dos pueden estar lado a lado, en diagonal o uno detrás del otro. Un líder con Capitán cuenta como espadachín.
    Puedes eliminar a esos enemigos a la vez, aunque con el mismo movimiento hayas pisado a un enemigo. Un espadachín que termina en un río no elimina así a nadie, pero su compañero sí puede.
section_customs_lockstep_caption = La pareja sube un paso y elimina a los dos enemigos que tiene delante.
section_customs_raising_heading = Resurrección
section_customs_raising_text =
    Cuando un espadachín pisa a un enemigo, resucita un nuevo espadachín en la casilla que dejó. Esto ocurre siempre, después de las eliminaciones del turno. Al nuevo espadachín se le puede disparar enseguida.
    Nadie resucita detrás del líder, ni en una casilla a la que haya pasado la otra pieza de una pareja.
    Un ejército nunca pasa de 32 piezas. Si mueve una pareja y solo cabe una pieza más, resucita en la columna más cercana a la a. Si la columna es la misma, resucita en la fila más cercana a la 1.
section_customs_raising_caption = El espadachín pisa al enemigo, y otro resucitará en c2.
reading_customs_both_raise_rule = Si los dos ejércitos tienen Resurrección, nadie resucita.
reading_customs_both_raise_reason = Si no, la partida podría no terminar nunca.
section_customs_stragglers_heading = Rezagados
section_customs_stragglers_text =
    Un rezagado es un enemigo sin ningún aliado en las cuatro casillas vecinas de su fila y su columna. Un borde, un lago o unos peñascos no son aliados. Mira el tablero tal como queda después de mover.
    Un solo espadachín en una de esas cuatro casillas basta para eliminarlo. Un líder con Capitán cuenta como espadachín.
    Puedes eliminar a la vez a todos los rezagados que estén junto a los espadachines que acabas de mover, aunque con ese movimiento hayas pisado a un enemigo.
section_customs_stragglers_caption = El espadachín de c4 no tiene aliados al lado, así que un solo espadachín lo elimina.
section_customs_flanks_heading = Tres costumbres son flanqueos
section_customs_flanks_text =
    Eliminar con Contra todos, Paso firme o Rezagados cuenta como un flanqueo. Por eso sigue valiendo la regla de una eliminación por turno, y una pieza en un río no puede eliminar así.
    Las colinas y los bosques no protegen de esto. El Milagro no salva al líder, y tampoco se gasta. A un líder con Inigualable nunca se le elimina así.
section_customs_march_heading = Marcha forzada
section_customs_march_text =
    Un espadachín que se mueve sin pareja puede avanzar dos casillas por una fila o una columna. El líder nunca marcha, ni siquiera con Capitán.
    La casilla intermedia debe estar vacía, y no puede ser un lago ni peñascos. Cualquier otro terreno en ella da igual.
    La última casilla debe estar vacía o tener un enemigo. El espadachín elimina a ese enemigo al pisarlo, con las reglas de siempre para colinas y ríos en la casilla de salida y en la de llegada.
section_customs_march_caption = Las insignias moradas marcan las casillas a las que este espadachín llega marchando.
