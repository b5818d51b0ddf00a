style_presses = Avanza contra ti con todo su ejército.
style_holds_ground = Mantiene unido su ejército y te deja venir.
style_raids = Adelanta una pieza para cazar a tus arqueros.
style_trades = Cambia con gusto una pieza suya por una tuya.
style_best = Hace la mejor jugada que encuentra.
orders_attack = { opponent_subject } tiene órdenes de atacar.
orders_hold_back = { opponent_subject } tiene órdenes de esperar a que se acerque un enemigo.
orders_hunt_leader = { opponent_subject } tiene órdenes de perseguir al líder del otro bando.
orders_defend = { $is_flag ->
    [yes] { opponent_subject } tiene órdenes de proteger la bandera.
   *[no] { opponent_subject } tiene órdenes de proteger las puertas.
}
orders_guard = { opponent_subject } tiene órdenes de proteger { $squares }.
designer_orders = Órdenes para la máquina
designer_orders_about = La máquina sigue estas órdenes cuando juega con ese bando. No cambian ninguna regla.
designer_orders_for = Órdenes para { side }
designer_orders_none = Sin órdenes
designer_orders_attack = Atacar
designer_orders_hold_back = Esperar a que se acerque un enemigo
designer_orders_hunt_leader = Perseguir al líder enemigo
designer_orders_defend = Vigilar banderas y puertas enemigas
designer_orders_guard = Proteger { $squares }
