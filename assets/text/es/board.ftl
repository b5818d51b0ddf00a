prompt_first_slide = Haz clic en uno de tus soldados. Se desliza hasta que algo lo detiene.
prompt_pick_slider = Haz clic en una de tus piezas. Se desliza en recto o en diagonal hasta que algo la detiene.
prompt_slide = Haz clic en una casilla marcada para deslizarte hasta ella.
prompt_pick_defender = Haz clic en la torre o el caballo que quieras mover.
prompt_move_defender = Haz clic en un punto. Una pieza que sale por un borde vuelve por el opuesto.
prompt_pick_pawn = Ahora mueve un peón una casilla, o termina tu turno.
prompt_move_pawn = Haz clic en una casilla marcada, o termina tu turno.
prompt_pick_fighter = Haz clic en una de tus piezas para moverla.
prompt_can_slay = Puedes eliminar a un enemigo con aro rojo. Eso termina tu turno, así que mueve antes otra pieza.
prompt_aimed = Haz clic otra vez en el enemigo para eliminarlo sin moverte. Así termina tu turno.
prompt_slay = Puedes eliminar a un enemigo con aro rojo.
prompt_slay_group = Puedes eliminar a varios enemigos a la vez.
prompt_shoot = Haz clic en un enemigo con aro rojo para dispararle. Puedes mover otra pieza antes de disparar.
prompt_wait_to_shoot = Aún no puedes disparar a un enemigo con un reloj de arena. Señálalo para ver por qué.
prompt_only_pair = Esta pieza solo puede moverse en pareja. Haz clic en una vecina marcada con una cadena.
prompt_step_or_pair = Haz clic en una casilla marcada para ir allí. Para mover dos piezas juntas, haz clic en una vecina marcada con una cadena.
prompt_step = Haz clic en una casilla marcada para ir allí.
prompt_step_to_flag = Puedes ir a la bandera. El enemigo tendrá entonces un turno para eliminar tu pieza.
prompt_step_archer = Haz clic en una casilla marcada para ir allí. Este arquero aún no tiene a quién disparar.
prompt_archer_walks_up = { prompt_step } { refusal_archer_moved }
prompt_archer_and_forest = Haz clic en una casilla marcada para ir allí. Los arqueros no pueden disparar hacia un bosque ni desde él.
prompt_step_onto = Haz clic en una casilla marcada para ir allí. Puedes pisar a un enemigo para eliminarlo.
prompt_pair = Haz clic en una flecha. Las dos piezas dan un paso hacia allí.
entry_stuck = Esa pieza no tiene adónde ir.
entry_take_back = Retroceder
entry_typed_turn = Turno escrito
entry_typing_hint = Un turno, como { $example }
intro_your_king = Tu Rey
intro_win_here = Gana aquí
intro_win_like_this = Así se gana
intro_kings_cross = Compartes las piezas negras con tu compañero. El Rey se detiene a comerse los peones de su camino. Una pieza que sale por un borde vuelve por el opuesto.
intro_fighters = Los espadachines eliminan a un enemigo al pisarlo. Los arqueros disparan hasta a dos casillas.
intro_fighters_and_leader = Los espadachines y los líderes eliminan a un enemigo al pisarlo. Los arqueros disparan hasta a dos casillas.
legend_perils = Una casilla con cruz roja no es segura. Señálala para ver por qué.
legend_pair_perils = Una jugada con rombo rojo no es segura. Señálala para ver por qué.
legend_endangered = Una pieza con un signo de exclamación está en peligro. Señálala para ver por qué.
legend_range = Las casillas rayadas están al alcance de arqueros enemigos.
legend_range_and_perils = Una casilla con cruz roja no es segura. Las rayas muestran el alcance de los arqueros enemigos.
legend_aimed_at = Si vas aquí, un arquero te apuntará. Podrá disparar tras tu próxima jugada.
legend_awaited = Este enemigo acaba de ponerse a tu alcance. Podrás dispararle el próximo turno si sigue ahí.
legend_partner = Haz clic en esta pieza para moverla junto con la que elegiste.
legend_own_piece = { $piece ->
    [archer] Es tu arquero. Dispara hasta a dos casillas.
    [leader] Es tu líder. Elimina a un enemigo al pisarlo.
   *[swordsman] Es tu espadachín. Elimina a un enemigo al pisarlo. Dos espadachines también pueden eliminar a un enemigo que esté entre ellos.
}
legend_kings_reach = La próxima tirada puede llevar al Rey a cualquier casilla roja.
legend_pawn_risks = Cada número es la probabilidad de que el Rey se coma allí el peón.
danger_step = El { other_piece } enemigo de { $square } podría pisar a tu { piece } y eliminarlo.
danger_arrow = El arquero enemigo de { $square } podría disparar a tu { piece }.
danger_flank = Los espadachines enemigos de { $squares } podrían flanquear a tu { piece } y eliminarlo.
danger_line = Los espadachines enemigos de { $squares } podrían formar una línea y eliminar a tu { piece }.
danger_reaping = El líder enemigo de { $square } podría pisar otra pieza y eliminar también a tu { piece }, que está detrás.
danger_eaten = La probabilidad de que el Rey se coma el peón de { $square } es del { $chance }.
danger_move_loses = Con esta jugada se puede perder la partida.
danger_own_king_boxed_in = Esta jugada bloquea a tu propio Rey por todos lados. Pierdes si tu Rey no puede moverse.
enemy_steps = { $count ->
    [0] Este { piece } enemigo no puede moverse.
    [one] Este { piece } enemigo puede ir al aro pequeño.
   *[other] Este { piece } enemigo puede ir a los aros pequeños.
}
enemy_victims = { $count ->
    [one] Podría eliminar tu pieza de { $squares }.
   *[other] Podría eliminar tus piezas de { $squares }.
}
enemy_range = Sus flechas alcanzan las casillas rayadas.
enemy_in_forest = Este enemigo está en un bosque, así que no se le puede disparar.
enemy_on_hill = Este enemigo está en una colina, así que solo puedes pisarlo desde una colina.
enemy_in_river = Este enemigo está en un río, así que no puede eliminar.
enemy_archer_in_forest = Este arquero está en un bosque, así que no puede disparar ni recibir flechas.
dice_turn_ended = El Rey chocó con una pieza. Su turno terminó.
dice_heading = Los dados del Rey
dice_walked = caminó
dice_ate = comió
dice_blocked = bloqueado
dice_bumped = chocó
dice_lost = fin del turno
dice_tip = Las torres y los caballos bloquean al Rey. Si choca con uno al caminar, su turno termina. Si ya tiene uno al lado en su camino, el Rey se salta esa tirada.
dice_pawns = { $pawns ->
    [one] Queda 1 peón
   *[other] Quedan { $pawns } peones
}
dice_rolls = { $rolls ->
    [one] una tirada por turno
   *[other] hasta { $rolls } tiradas por turno
}
dice_rolled = Últimas tiradas: { $rolled }
spoken_piece = { piece } { piece_colour }
spoken_shared_piece = { piece }
spoken_empty = vacía
spoken_crags = peñascos
spoken_landmark = { $landmark ->
    [wall] muro
    [mill] molino
    [beacon] hoguera
    [tower] torre
    [tent] tienda
    [bridge] puente
    [sheepfold] corral
   *[throne] trono
}
spoken_pillar = pilar
spoken_forest = bosque
spoken_hill = colina
spoken_river = río
spoken_lake = lago
spoken_valley = el valle
spoken_flag = bandera de { side }
spoken_gate = puerta de { side }
spoken_picked = pieza elegida
spoken_destination = destino
spoken_peril = no es segura
spoken_aimed_at = un arquero apuntará aquí
spoken_awaited = se le podrá disparar el próximo turno
spoken_partner = puede formar pareja
spoken_heading = ambos dan un paso al { direction }
spoken_endangered = en peligro
spoken_enemy_step = el enemigo puede venir aquí
spoken_kings_reach = el Rey puede llegar aquí
spoken_range = al alcance de un arquero enemigo
spoken_can_be_flanked = se puede eliminar con un flanqueo
spoken_can_be_lined = se puede eliminar con una línea
spoken_can_be_shot = se puede eliminar con una flecha
spoken_would_be_slain = sería eliminado
spoken_would_be_eaten = el Rey se lo comería
spoken_spared = se le puede disparar, pero el don Milagro lo salva
spoken_beckon = la pieza que hay que mover
spoken_problem = tiene un error
spoken_warning = conviene revisarla
spoken_selected = seleccionada
spoken_locked = fijada
spoken_struck = se quitaría
spoken_arrow = flecha a { $square }
spoken_misstep = el error fue ir a { $square }
spoken_decisive = decidió la partida
spoken_ringed = con un aro
spoken_lit = iluminada
spoken_came_from = vino de { $square }
spoken_fallen = aquí se eliminó a un { spoken_piece }
spoken_eaten = aquí el Rey se comió un peón
spoken_shot_at = disparó a { $square }
spoken_struck_at = eliminó en { $square }
spoken_would_strike = eliminaría en { $square }
spoken_risk = el riesgo de que el Rey se lo coma
spoken_landing = el Rey puede detenerse aquí
