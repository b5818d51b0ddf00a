streak_name = Rätselserie
streak_begin = Serie
streak_best = Rekord: { $best }
streak_title = { game } · Rätselserie
streak_heading = Serie: Rätsel { $number }
streak_about = Wie viele Rätsel löst du in Folge? Sie werden immer schwerer.
streak_at_stake = Ein falscher Zug oder ein Tipp beendet deine Serie.
streak_rating_at_stake = Dieses Rätsel zählt auch für deine Wertung.
streak_length = In Folge gelöst: { $count }
streak_so_far = { $count ->
    [one] Du hast { $count } Rätsel gelöst.
   *[other] Du hast { $count } Rätsel in Folge gelöst.
}
streak_new_best = Das ist deine bisher beste Serie!
streak_price = Das beendet deine Serie.
streak_leave = Serie verlassen
streak_over = { $count ->
    [0] Deine Serie ist zu Ende.
    [one] Deine Serie ist zu Ende. Du hast { $count } Rätsel gelöst.
   *[other] Deine Serie ist zu Ende. Du hast { $count } Rätsel in Folge gelöst.
}
streak_best_is = Dein Rekord ist { $best }.
streak_again = Neue Serie
