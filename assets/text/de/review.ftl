mark_brilliant = Brillant
mark_good = Gut
mark_interesting = Interessant
mark_inaccuracy = Ungenauigkeit
mark_mistake = Fehler
mark_blunder = Patzer
mark_none = Keine Markierung
mark_with_symbol = { $name } { $symbol }
review_inaccuracy = { mark_inaccuracy }.
review_mistake = { mark_mistake }.
review_blunder = { mark_blunder }.
review_allowed_quick_loss = Das lässt eine schnelle Niederlage zu.
review_missed_quick_win = Das verpasst einen schnellen Sieg.
review_good_turn = Guter Zug.
review_fine_turn = In diesem Zug wurde kein Fehler gefunden.
review_fine_roll = Dieser Wurf war weder großes Glück noch großes Pech.
review_lucky_roll = Dieser Wurf war Glück.
review_unlucky_roll = Dieser Wurf war Pech.
review_better_turn = Besserer Zug: { $turn }
review_choose_a_turn = Klicke in der Liste oder im Diagramm auf einen Zug, um zu sehen, wie gut er war.
review_blunders = { $count } Patzer
review_mistakes = { $count } Fehler
review_inaccuracies = { $count ->
    [one] { $count } Ungenauigkeit
   *[other] { $count } Ungenauigkeiten
}
review_player_made = { $you ->
    [yes] Du hattest { $mistakes }.
   *[no] { opponent_start } hatte { $mistakes }.
}
review_player_clean = { $you ->
    [yes] In deinen Zügen wurden keine Fehler gefunden.
   *[no] In den Zügen { opponent_of } wurden keine Fehler gefunden.
}
review_dice_saved = Glück: Die Würfel haben dir etwa { rounds } erspart.
review_dice_cost = Glück: Die Würfel haben dich etwa { rounds } gekostet.
review_dice_even = Glück: Die Würfel haben dir kaum geholfen oder geschadet.
review_play_cost = Können: Bessere Züge hätten etwa { rounds } gespart.
review_play_cost_nothing = Können: Bessere Züge hätten keine Runde gespart.
review_accuracy = { $you ->
    [yes] Deine Genauigkeit: { $percent }
   *[no] Genauigkeit { opponent_of }: { $percent }
}
review_accuracy_key = Die Genauigkeit ist der Anteil der Züge, die kein Fehler waren. Ein kleiner Fehler zählt weniger als ein großer.
review_moments = { $count ->
    [one] Ein Moment hat diese Partie entschieden. Findest du dort den besten Zug?
   *[other] { $count } Momente haben diese Partie entschieden. Findest du jeweils den besten Zug?
}
review_no_moments = Kein einzelner Zug hat diese Partie entschieden.
review_not_exact = Diese Auswertung kann Siege und Niederlagen übersehen, die viele Züge dauern.
review_make_exact = Jeden Zug genau prüfen
review_solving = { kings_valley } wird für eine genaue Auswertung gelöst…
review_unfinished = Nur ein Teil der Partie ist ausgewertet.
review_score = { $pawns ->
    [one] { rounds } · { $pawns } Bauer übrig
   *[other] { rounds } · { $pawns } Bauern übrig
}
review_heading = Auswertung
review_working = Suche nach Fehlern…
review_progress = Fortschritt der Auswertung
review_stop = Stopp
review_close = Auswertung schließen
review_finish = Rest auswerten
review_deeper = Noch einmal gründlicher auswerten
review_start_walk = Zum ersten Moment
review_all_moves = Alle Züge ansehen
review_summary = Überblick
reason_show = Zeig es mir
reason_stop_showing = Genug gesehen
review_see_better = Besserer Zug
review_retry = Neuer Versuch
review_next = Nächster Fehler
review_graph = Diagramm der Auswertung
review_graph_wins = { $you ->
    [yes] Du siegst
   *[no] { opponent_start } siegt
}
review_graph_even = Gleich
review_graph_open = Offen
review_graph_key_chance = Die Linie zeigt die Siegchance nach jedem Zug.
review_graph_key_race = Die Linie zeigt, wer gewinnen kann. Jede Zahl sagt, wie viele Züge dieser Sieg dauert.
review_graph_key_rounds = Die Linie zeigt, wie viele Runden es meist noch dauert, den König zu fangen.
review_graph_trapped = König gefangen
review_graph_rounds = noch { rounds }
review_graph_move = Zug
review_graph_round = Runde
