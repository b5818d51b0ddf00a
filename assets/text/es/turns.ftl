ending_end_turn = Fin de turno
ending_slay = Eliminar al { piece } de { $square }
ending_slay_all = { $count ->
    [2] Eliminar a ambos
   *[other] Eliminar a los { $count }
}
ending_spend_miracle = Disparar al líder
ending_slay_without_moving = Eliminar sin mover
ending_pass = Pasar
told_pass = { $actor ->
    [you] No podías mover, y pasaste.
   *[named] { opponent_subject } no podía mover, y pasó.
}
told_move = { $actor ->
    [you] Moviste { the_piece } de { $from } a { $to }.
   *[named] { opponent_subject } movió { the_piece } de { $from } a { $to }.
}
told_move_over_edge = { $actor ->
    [you] Moviste { the_piece } de { $from } a { $to }, cruzando el borde.
   *[named] { opponent_subject } movió { the_piece } de { $from } a { $to }, cruzando el borde.
}
told_move_to = { $actor ->
    [you] Moviste { the_piece } a { $to }.
   *[named] { opponent_subject } movió { the_piece } a { $to }.
}
told_pair = { $actor ->
    [you] Moviste dos { pieces } juntos, a { $to } y { $also_to }.
   *[named] { opponent_subject } movió dos { pieces } juntos, a { $to } y { $also_to }.
}
told_step = { $actor ->
    [you] Tu { other_piece } de { $by } pisó al { piece } enemigo de { $square } y lo eliminó.
    [enemy] El { other_piece } enemigo de { $by } pisó a tu { piece } de { $square } y lo eliminó.
   *[named] El { other_piece } { side_masculine } de { $by } pisó al { piece } { other_side_masculine } de { $square } y lo eliminó.
}
told_flank = { $actor ->
    [you] El { piece } enemigo de { $square } fue eliminado entre tus espadachines de { $by }.
    [enemy] Tu { piece } de { $square } fue eliminado entre los espadachines enemigos de { $by }.
   *[named] El { piece } { other_side_masculine } de { $square } fue eliminado entre los espadachines de { side } en { $by }.
}
told_line = { $actor ->
    [you] Tu línea de tres espadachines en { $by } eliminó al { piece } enemigo de { $square }.
    [enemy] Una línea de tres espadachines enemigos en { $by } eliminó a tu { piece } de { $square }.
   *[named] La línea de tres espadachines de { side } en { $by } eliminó al { piece } { other_side_masculine } de { $square }.
}
told_arrow = { $actor ->
    [you] Tu arquero de { $by } eliminó de un flechazo al { piece } enemigo de { $square }.
    [enemy] El arquero enemigo de { $by } eliminó de un flechazo a tu { piece } de { $square }.
   *[named] El arquero { side_masculine } de { $by } eliminó de un flechazo al { piece } { other_side_masculine } de { $square }.
}
told_move_too = { $actor ->
    [you] También moviste
   *[named] { opponent_subject } también movió
} { $count ->
    [one] una pieza
   *[other] dos piezas
} a { $squares }.
told_reaping = { $actor ->
    [you] El don de tu líder, Siega, eliminó también al { piece } de { $square }.
    [enemy] El don del líder enemigo, Siega, eliminó también a tu { piece } de { $square }.
   *[named] El don del líder { side_masculine }, Siega, eliminó también al { piece } de { $square }.
}
told_miracle = { $actor ->
    [you] Tu arquero de { $by } disparó al líder enemigo.
    [enemy] El arquero enemigo de { $by } disparó a tu líder.
   *[named] El arquero { side_masculine } de { $by } disparó al líder { other_side_masculine }.
} El don Milagro lo salvó, pero solo por esta vez.
told_unmatched = { $actor ->
    [you] Tu líder
    [enemy] El líder enemigo
   *[named] El líder { side_masculine }
} tiene el don Inigualable, así que ni un flanqueo ni una línea pueden eliminarlo.
told_captain = { $actor ->
    [you] Tu líder
    [enemy] El líder enemigo
   *[named] El líder { side_masculine }
} tiene el don Capitán, así que contó como espadachín.
direction = { $direction ->
    [north] norte
    [north-east] noreste
    [east] este
    [south-east] sureste
    [south] sur
    [south-west] suroeste
    [west] oeste
   *[north-west] noroeste
}
roll_label = { direction } { $distance }
told_roll = El Rey sacó un { $distance } hacia el { direction }.
told_meal = El Rey se comió el peón de { $square }.
told_king_walked = Caminó hasta { $square }.
told_king_ate = Se comió el peón de { $square } y se detuvo allí.
told_king_stopped = Se detuvo en { $square }, porque la pieza de { $wall } le cortaba el paso.
told_king_stayed = No pudo moverse, porque la pieza de { $wall } le cortaba el paso.
gist_ate = Peón comido
gist_slew = { piece_label } eliminado
gist_miracle = Salvado por el Milagro
read_to_move = Es el turno { opponent_of }.
read_king_to_roll = Le toca tirar al Rey.
read_pieces = { $count ->
    [one] { the_piece_start } de { side } está en { $squares }.
   *[other] { the_pieces_start } de { side } están en { $squares }.
}
read_shared_pieces = { $count ->
    [one] { the_piece_start } está en { $squares }.
   *[other] { the_pieces_start } están en { $squares }.
}
read_land = { $land }: { $squares }.
read_valley = El valle es { $square }.
read_flags = Las banderas de { side } están en { $squares }.
read_gates = Las puertas de { side } están en { $squares }.
read_boons = { $count ->
    [one] { side_start } tienen el don { $boons }.
   *[other] { side_start } tienen los dones { $boons }.
}
choice_steps = { $count ->
    [one] Puede ir a { $squares }.
   *[other] La pareja puede ir a { $squares }.
}
choice_partners = Puede formar pareja con { $squares }.
choice_victims = Puedes eliminar al enemigo de { $squares }.
