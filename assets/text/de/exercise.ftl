exercise_lessons_title = { game } · Lektionen
exercise_puzzles_title = { game } · Rätsel
exercise_review_title = { $name } · Auswertung
exercise_todays_puzzle = Rätsel des Tages
exercise_earlier_puzzle = Rätsel eines früheren Tages
exercise_own_mistake = Verbessere deinen Fehler
exercise_puzzle = Rätsel
exercise_move_number = Zug { $number }
exercise_round_number = Runde { $number }
exercise_lesson_of = Lektion { $number } von { $count }
exercise_moment_of = Moment { $number } von { $count }
exercise_solved_before = Schon gelöst
exercise_boon = Der Anführer von { side } hat die Gabe { $boon }.
exercise_watch = Schau aufs Brett…
exercise_judging = Dein Zug wird geprüft…
exercise_right_so_far = Richtig. Du hast noch { moves }.
exercise_wrong = Falscher Zug
exercise_use_piece = Nimm den { piece_object } auf { $square }.
exercise_this_piece = Diese hier
exercise_answer_shown = Das Brett zeigt die Lösung. Mach diesen Zug, dann geht es weiter.
exercise_best_move_shown = Der grüne Pfeil zeigt den besten Zug.
exercise_find_good_move = Der Zug in der Partie war stark. Findest du ihn wieder?
exercise_about_played = Der Zug in der Partie
exercise_about_best = Der beste Zug
exercise_well_done = Gut gemacht!
exercise_solved = Gelöst!
exercise_solved_first_try = Im ersten Versuch gelöst!
exercise_comes_back = Dieses Rätsel kommt wieder, bis du es im ersten Versuch löst.
exercise_moments_done = { $count ->
    [one] { $found ->
        [0] Dieser Moment hat die Partie entschieden.
       *[other] Dieser Moment hat die Partie entschieden, und du hast den Zug allein gefunden.
    }
   *[other] Du hast { $found } von { $count } Zügen allein gefunden.
}
exercise_next_lesson = Nächste Lektion
exercise_play_a_game = Partie spielen
exercise_open_campaign = Feldzug öffnen
exercise_next_puzzle = Nächstes Rätsel
exercise_next_moment = Nächster Moment
exercise_back_to_review = Zurück zur Auswertung
exercise_rating_at_stake = Dieses Rätsel zählt für deine Wertung. Ein falscher Zug oder ein Tipp senkt sie.
exercise_rating_safe = Dieses Rätsel ändert deine Wertung nicht.
exercise_rating_rose = Deine Rätselwertung ist von { $before } auf { $after } gestiegen.
exercise_rating_fell = Deine Rätselwertung ist von { $before } auf { $after } gefallen. Weitere Versuche senken sie nicht mehr.
exercise_rating_stayed = Deine Rätselwertung bleibt bei { $after }.
exercise_price = { $points ->
    [one] Das kostet { $points } Punkt.
   *[other] Das kostet { $points } Punkte.
} Deine Rätselwertung fällt von { $before } auf { $after }.
exercise_price_nothing = Deine Rätselwertung bleibt bei { $before }, aber dieses Rätsel kann sie nicht mehr erhöhen.
exercise_price_for_help = Ein Rätsel zählt nur als Erfolg, wenn du es ohne Hilfe löst.
exercise_price_for_computer = Das zählt als Hilfe, weil der Computer dir dort die Lösung zeigen kann.
exercise_keep_trying = Weiter knobeln
exercise_answer_question = Die Lösung ansehen?
exercise_answer_agree = Lösung ansehen
exercise_analyse_question = Dieses Rätsel analysieren?
exercise_play_question = Ab dieser Stellung spielen?
exercise_play_agree = Ab hier spielen
exercise_copy_question = Diese Stellung kopieren?
exercise_copy_agree = Kopieren
exercise_share_question = Dieses Rätsel teilen?
exercise_share_agree = Teilen
exercise_previous = Zurück
exercise_skip = Weiter
exercise_read_rules = Regeln lesen
exercise_all_lessons = Alle Lektionen
exercise_close_list = Liste schließen
exercise_your_rating = { $unsure ->
    [yes] Deine Wertung: ca. { $points }
   *[no] Deine Wertung: { $points }
}
exercise_solved_count = { $solved } von { $count } gelöst
exercise_which_puzzles = Welche Rätsel
exercise_my_mistakes = Meine Fehler: { $count }
exercise_no_mistakes = Werte zuerst eine deiner Partien aus. Deine größten Fehler darin werden hier zu Rätseln.
exercise_lesson_row = { $done ->
    [yes] Lektion { $number }: { $title }, geschafft
   *[no] Lektion { $number }: { $title }
}
rulebook_title = { $page } · Regeln
rulebook_land_and_aims = Gelände und Ziele
rulebook_customs = Bräuche
rulebook_pages = Regeln
rulebook_learn = Spielend lernen
rulebook_our_choice = Eine Regel von uns
