campaign_battle_number = Batalla { $number } de { $count }
campaign_sides = Juegas con { side } contra { opponent }.
campaign_crowns_heading = Cada logro da una corona
campaign_battle_spoken = Batalla { $number }: { $name }. Tienes { $crowns } de sus 3 coronas.
campaign_start = Empezar la batalla
campaign_next = Siguiente batalla
campaign_open_in_designer = Abrir en el diseñador
crown_win = Gana la batalla
crown_unaided = Gana sin Pista, Deshacer ni Analizar
crown_win_within = Gana en { moves } como máximo
crown_lose_at_most = { $count ->
    [0] Gana sin perder ninguna pieza
    [one] Gana sin perder más de { $count } pieza
   *[other] Gana sin perder más de { $count } piezas
}
crown_leader_survives = Gana con tu líder vivo
crown_surround = { $count ->
    [one] Gana y elimina a un enemigo con un flanqueo o una línea
   *[other] Gana y elimina a { $count } enemigos con flanqueos o líneas
}
crown_shoot = { $count ->
    [one] Gana y elimina a un enemigo con una flecha
   *[other] Gana y elimina a { $count } enemigos con flechas
}
crown_reap = { $count ->
    [one] Gana y elimina a un enemigo con la Siega
   *[other] Gana y elimina a { $count } enemigos con la Siega
}
crown_leader_slays = { $count ->
    [one] Gana y elimina a un enemigo con tu líder
   *[other] Gana y elimina a { $count } enemigos con tu líder
}
crown_open = Por una corona: { $goal }
crown_lost = Corona perdida: { $goal }
crown_held = Ya tienes esta corona: { $goal }
crown_moves_left = { $moves ->
    [one] Queda { moves }
   *[other] Quedan { moves }
}
crown_pieces_lost = { $count ->
    [0] Sin piezas perdidas
    [one] { $count } pieza perdida
   *[other] { $count } piezas perdidas
}
crown_enemies_slain = { $count ->
    [0] Aún ninguno
    [one] { $count } eliminado
   *[other] { $count } eliminados
}
crown_only_win_needed = Hecho. Ahora gana la batalla.
challenges_spoken = Reto { $number }: { $name }. Tienes { $stars } de sus 3 estrellas.
challenges_today = Reto del día
challenges_today_spoken = Reto del día: { $detail }
challenges_today_stars = { $stars } de 3 estrellas
challenges_today_tip = Hoy todo el mundo tiene las mismas tiradas.
challenges_start = Empezar el reto
challenges_both_turns = Juegas por los dos jugadores, así que tienes dos turnos en cada ronda.
challenges_stars_heading = Cómo ganar estrellas
challenges_one_star = Una estrella: atrapa al Rey a tiempo
challenges_two_stars = Dos estrellas: hazlo con buenas jugadas
challenges_three_stars = Tres estrellas: hazlo con las mejores jugadas
challenges_dice_note = Las estrellas se ganan jugando bien. La suerte con los dados no da más estrellas.
challenges_assisted = Usaste ayuda, así que solo puedes ganar una estrella en esta partida.
stars_judging = Comprobando tus jugadas…
stars_won = Ganaste { $stars } de 3 estrellas.
stars_assisted = Usaste ayuda, así que solo puedes ganar una estrella.
stars_won_by_skill = Jugaste muy bien.
stars_won_well_and_lucky = Jugaste bien, y los dados te ayudaron.
stars_won_well = Jugaste bien.
stars_won_by_luck = Cometiste algunos errores, pero tuviste suerte con los dados.
stars_won_weakly = Cometiste algunos errores.
stars_lost_by_one_turn = Una de tus jugadas fue un error grave.
stars_lost_by_dice = Jugaste muy bien, pero tuviste mala suerte con los dados.
stars_lost_well = Jugaste bien, pero necesitabas mejores tiradas.
stars_lost_by_both = Tuviste mala suerte con los dados, y cometiste algunos errores.
stars_lost_weakly = No tuviste mala suerte con los dados, pero cometiste algunos errores.
stars_better_turn = Tenías una jugada mejor en la ronda { $round }.
stars_show_better = Ver la jugada mejor
stars_better_shown = El tablero muestra la jugada mejor.
