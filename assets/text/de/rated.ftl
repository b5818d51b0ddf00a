rated_title = Gewertete Partien
rated_what = Deine Wertung ist eine Zahl, die zeigt, wie gut du spielst. Sie steigt, wenn du gewinnst, und fällt, wenn du verlierst.
rated_terms = Dein Gegner ist etwa so stark wie du. „Rückgängig“ und „Tipp“ gibt es nicht. Du kannst die Partie später zu Ende spielen. Nach deinem ersten Zug zählt Aufgeben oder Löschen als Niederlage.
rated_first = Deine Wertung beginnt bei { $points }
rated_no_games = Du hast noch keine gewertete Partie gespielt.
rated_yours = { $unsure ->
    [yes] Deine Wertung: ca. { $points }
   *[no] Deine Wertung: { $points }
}
rated_provisional = Je mehr Partien du spielst, desto genauer wird deine Wertung.
rated_record = { $won } gewonnen, { $drawn } remis, { $lost } verloren
rated_graph = Verlauf deiner Wertung in { game }, von { $first } bis { $last }
rated_opponent = Gegen { opponent_accusative }, Wertung { $points }
rated_your_side = Du spielst { side } auf dem Brett „{ $start }“.
rated_houses = Du führst { $yours } gegen { $theirs }, mit Bräuchen.
rated_play_name = Gewertete Partie { game } spielen
rated_finish = Partie fortsetzen
rated_finish_name = Gewertete Partie { game } fortsetzen
rated_went_up = { $change ->
    [one] Deine Wertung ist um { $change } Punkt auf { $points } gestiegen.
   *[other] Deine Wertung ist um { $change } Punkte auf { $points } gestiegen.
}
rated_went_down = { $change ->
    [one] Deine Wertung ist um { $change } Punkt auf { $points } gefallen.
   *[other] Deine Wertung ist um { $change } Punkte auf { $points } gefallen.
}
rated_stayed = Deine Wertung bleibt bei { $points }.
agenda_step_up = Du hast zweimal in Folge gewonnen. { opponent_start } ist stärker. Willst du es versuchen?
rated_copy = Das ist eine Kopie deiner gewerteten Partie. Spielst du die Kopie, ändert sich deine Wertung nicht.
agenda_analyse_in_game = Diese Stellung stammt aus deiner laufenden Partie. Um sie zu untersuchen, drücke dort „Analyse“.
agenda_analyse_later = Diese Stellung stammt aus deiner laufenden Partie. Du kannst sie untersuchen, wenn die Partie vorbei ist.
agenda_puzzles_for_me = Passend für mich
agenda_challenge_terms = Fang den König in höchstens { rounds }.
agenda_challenge_chance = Deine Chance bei bestem Spiel: { $chance }.
agenda_round = Runde { $round } von { $limit }
agenda_last_round = Letzte Runde ({ $round } von { $limit })
