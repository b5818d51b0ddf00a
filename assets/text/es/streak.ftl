streak_name = Racha de problemas
streak_begin = Racha
streak_best = Récord: { $best }
streak_title = { game } · Racha de problemas
streak_heading = Racha: problema { $number }
streak_about = ¿Cuántos problemas seguidos puedes resolver? Son cada vez más difíciles.
streak_at_stake = Una jugada incorrecta o una pista terminan tu racha.
streak_rating_at_stake = Este problema también cuenta para tu puntuación.
streak_length = Resueltos seguidos: { $count }
streak_so_far = { $count ->
    [one] Llevas { $count } problema resuelto.
   *[other] Llevas { $count } problemas resueltos seguidos.
}
streak_new_best = ¡Es tu mejor racha hasta ahora!
streak_price = Esto termina tu racha.
streak_leave = Dejar la racha
streak_over = { $count ->
    [0] Tu racha terminó.
    [one] Tu racha terminó. Resolviste { $count } problema.
   *[other] Tu racha terminó. Resolviste { $count } problemas seguidos.
}
streak_best_is = Tu mejor racha es de { $best }.
streak_again = Nueva racha
