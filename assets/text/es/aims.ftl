land_forest = Bosque
land_hill = Colina
land_river = Río
land_lake = Lago
land_crags = Peñascos
land_pillars = Pilares
land_forest_effect = Es un bosque. Los arqueros no pueden disparar hacia él ni desde él.
land_hill_effect = Es una colina. Un enemigo no puede pisar a una pieza aquí, salvo que venga de otra colina.
land_river_effect = Es un río. Una pieza que está en él no puede eliminar.
land_lake_effect = Es un lago. Las piezas no pueden entrar, pero las flechas vuelan por encima.
land_crags_effect = Son peñascos. Las piezas no pueden subir, pero las flechas vuelan por encima.
landmark_name = { $landmark ->
    [wall] Muro
    [mill] Molino
    [beacon] Hoguera
    [tower] Torre
    [tent] Tienda
    [bridge] Puente
    [sheepfold] Corral
   *[throne] Trono
}
landmark_here = { $landmark ->
    [wall] Aquí hay un muro.
    [mill] Aquí hay un molino.
    [beacon] Aquí hay una hoguera de señales.
    [tower] Aquí hay una torre.
    [tent] Aquí hay una tienda de campaña.
    [bridge] Aquí hay un puente.
    [sheepfold] Aquí hay un corral de ovejas.
   *[throne] Aquí hay un trono.
}
landmark_blocked_effect = Las piezas no pueden entrar en esta casilla, pero las flechas vuelan por encima.
landmark_open_effect = No cambia ninguna regla, y las piezas pueden entrar en esta casilla.
square_flag = { $owners ->
    [one] { side_start } ganan si una pieza suya está en esta bandera y sobrevive al siguiente turno de { other_side }.
   *[other] Un bando gana si una pieza suya está en esta bandera y sobrevive al siguiente turno del otro.
}
square_gate = { $owners ->
    [one] { side_start } ganan si su líder llega a esta puerta.
   *[other] Gana el bando cuyo líder llegue a esta puerta.
}
win_kings_valley = Gana quien detenga a su Rey en el valle, la casilla dorada.
win_kings_valley_you = Ganas si detienes a tu Rey en el valle, la casilla dorada.
win_kings_valley_stuck = Un Rey que no puede moverse pierde la partida.
win_kings_cross = Ganas si pones las torres y los caballos en los cuatro lados del Rey. Pierdes si se come todos los peones.
win_valleys = { $has_you ->
    [yes] Ganas si eliminas todas las piezas enemigas.
   *[no] Gana el bando que elimine todas las piezas enemigas.
}
win_always_by_army = También se gana siempre al eliminar todas las piezas enemigas.
win_by_army = { $actor ->
    [you] Ganas si eliminas todas las piezas enemigas.
    [enemy] { opponent_subject } gana si elimina todas tus piezas.
   *[named] { side_start } ganan si eliminan todas las piezas de { other_side }.
}
win_by_leader = { $actor ->
    [you] Ganas si eliminas al líder enemigo.
    [enemy] { opponent_subject } gana si elimina a tu líder.
   *[named] { side_start } ganan si eliminan al líder { other_side_masculine }.
}
win_by_flag = { $actor ->
    [you] Ganas si mantienes una pieza en la bandera de { $square } mientras el enemigo mueve una vez.
    [enemy] { opponent_subject } gana si mantiene una pieza en la bandera de { $square } mientras tú mueves una vez.
   *[named] { side_start } ganan si mantienen una pieza en la bandera de { $square } mientras el enemigo mueve una vez.
}
win_by_many_flags = { $actor ->
    [you] Ganas si mantienes una pieza en una bandera { flag_colour } mientras el enemigo mueve una vez.
    [enemy] { opponent_subject } gana si mantiene una pieza en una bandera { flag_colour } mientras tú mueves una vez.
   *[named] { side_start } ganan si mantienen una pieza en una bandera { flag_colour } mientras el enemigo mueve una vez.
}
flag_colour = { side_feminine }
win_by_far_flags = { $actor ->
    [you] Ganas si mantienes una pieza en una bandera del lado enemigo mientras el enemigo mueve una vez.
    [enemy] { opponent_subject } gana si mantiene una pieza en una bandera de tu lado mientras tú mueves una vez.
   *[named] { side_start } ganan si mantienen una pieza en una bandera del lado enemigo mientras el enemigo mueve una vez.
}
win_by_gate = { $actor ->
    [you] { $count ->
        [one] Ganas si llevas a tu líder a la puerta de { $square }.
       *[other] Ganas si llevas a tu líder a una de tus puertas.
    }
    [enemy] { $count ->
        [one] { opponent_subject } gana si su líder llega a la puerta de { $square }.
       *[other] { opponent_subject } gana si su líder llega a una puerta.
    }
   *[named] { $count ->
        [one] { side_start } ganan si llevan a su líder a la puerta de { $square }.
       *[other] { side_start } ganan si llevan a su líder a una de sus puertas.
    }
}
win_by_lasting = { $actor ->
    [you] { $count ->
        [one] Ganas si sobrevives 1 jugada más.
       *[other] Ganas si sobrevives { $count } jugadas más.
    }
    [enemy] { $count ->
        [one] Te queda 1 jugada para ganar. Después, gana { opponent }.
       *[other] Te quedan { $count } jugadas para ganar. Después, gana { opponent }.
    }
   *[named] { $count ->
        [one] A { other_side } les queda 1 jugada para ganar. Después, ganan { side }.
       *[other] A { other_side } les quedan { $count } jugadas para ganar. Después, ganan { side }.
    }
}
win_by_lasting_now = { $actor ->
    [you] Ganas con hacer una jugada más.
    [enemy] No te quedan jugadas, así que { opponent } está a punto de ganar.
   *[named] A { other_side } no les quedan jugadas, así que { side } están a punto de ganar.
}
draw_soon = Habrá empate en { moves } si no se elimina ninguna pieza.
threat_valley = { $actor ->
    [enemy] El Rey enemigo puede llegar al valle en el próximo turno.
   *[named] El Rey { side_masculine } puede llegar al valle en el próximo turno.
}
threat_boxed_in = { $actor ->
    [enemy] El enemigo podría bloquear a tu Rey por todos lados en el próximo turno.
   *[named] { side_start } podrían bloquear al Rey { other_side_masculine } por todos lados en el próximo turno.
} Un Rey que no puede moverse pierde la partida.
threat_flag = { $actor ->
    [enemy] Hay una pieza enemiga en la bandera. Pierdes si no la eliminas ahora.
   *[named] Hay una pieza { side_feminine } en la bandera. { other_side_start } pierden si no la eliminan ahora.
}
threat_gate = { $actor ->
    [enemy] El líder enemigo puede llegar a una puerta en el próximo turno.
   *[named] El líder { side_masculine } puede llegar a una puerta en el próximo turno.
}
threat_leader = { $actor ->
    [enemy] Pueden eliminar a tu líder en el próximo turno, y entonces pierdes.
   *[named] Pueden eliminar al líder { other_side_masculine } en el próximo turno, y entonces { other_side } pierden.
}
threat_deadline = { $actor ->
    [enemy] Es tu última jugada. Debes ganar con ella.
   *[named] Es la última jugada de { other_side }. Deben ganar con ella.
}
threat_army = { $actor ->
    [enemy] Podrías quedarte sin piezas tras el próximo turno.
   *[named] { other_side_start } podrían quedarse sin piezas tras el próximo turno.
}
