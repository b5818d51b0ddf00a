result_won_valley = Dein König hat im Tal angehalten.
result_won_boxed_in = Der König { opponent_of } konnte nicht mehr ziehen.
result_won_army = Du hast alle feindlichen Figuren geschlagen.
result_won_leader = Du hast den feindlichen Anführer geschlagen.
result_won_flag = Deine Figur blieb einen ganzen feindlichen Zug lang auf der Flagge.
result_won_gate = Dein Anführer hat ein Tor erreicht.
result_won_deadline = Du hast durchgehalten, bis für { opponent_accusative } die Frist ablief.
result_won_surrender = { opponent_start } hat aufgegeben.
result_won_time = Die Zeit { opponent_of } ist abgelaufen.
result_won_left = { opponent_start } hat die Partie verlassen.
result_lost_valley = Der König { opponent_of } hat im Tal angehalten.
result_lost_boxed_in = Dein König konnte nicht mehr ziehen.
result_lost_army = { opponent_start } hat alle deine Figuren geschlagen.
result_lost_leader = { opponent_start } hat deinen Anführer geschlagen.
result_lost_flag = { opponent_start } hatte deinen ganzen Zug lang eine Figur auf der Flagge.
result_lost_gate = Der Anführer { opponent_of } hat ein Tor erreicht.
result_lost_deadline = Du hast nicht innerhalb der Frist gewonnen.
result_lost_surrender = Du hast aufgegeben.
result_lost_time = Deine Zeit ist abgelaufen.
result_lost_left = Du warst zu lange weg. Darum hat { opponent } den Sieg gefordert.
result_trapped = Du hast den König von allen vier Seiten gefangen.
result_eaten = Der König hat alle deine Bauern gefressen.
result_out_of_rounds = Du hast den König nicht in { rounds } gefangen.
result_pawns_kept = { $pawns ->
    [one] { $pawns } Bauer ist übrig.
   *[other] { $pawns } Bauern sind übrig.
}
result_target_met = Gut gemacht! Jede Partie mit höchstens { rounds } ist gut.
result_best = Das ist deine bisher beste Partie.
result_earlier_best = Deine beste Partie dauerte { rounds }, und { $pawns ->
    [one] { $pawns } Bauer blieb
   *[other] { $pawns } Bauern blieben
} übrig.
result_assisted = Du hattest Hilfe. Darum kann diese Partie nicht als deine beste zählen.
result_moves = Die Partie dauerte { moves }.
result_rounds = Die Partie dauerte { rounds }.
result_can_undo = Mit „Rückgängig“ kannst du zurückgehen und weiterspielen.
result_score = { $wins ->
    [one] { $player }: { $wins } Sieg
   *[other] { $player }: { $wins } Siege
}
result_draws = { $draws } Remis
result_colours_swap = Nach jeder Partie tauscht ihr die Farben.
result_the_king = Der König
result_to_campaign = Feldzug fortsetzen
result_next_challenge = Nächste Prüfung
result_next_level = Gegen { opponent_accusative } spielen
result_review = Auswerten
result_review_tip = Sieh dir deine guten Züge und deine Fehler an.
result_other_battlefield = Anderes Schlachtfeld wählen
result_other_start = Anderes Brett wählen
