improve_title = Fair machen
improve_back = Zurück zum Bericht
improve_how_to_apply = Zeige auf einen Vorschlag, um ihn auf dem Brett zu sehen. Ein Klick übernimmt ihn. „Rückgängig“ nimmt ihn zurück.
improve_apply = Übernehmen: { $summary }
improve_locks = Nicht ändern
improve_lock_army = Heer von { side }
improve_lock_aims = Ziele, Frist und wer beginnt
improve_lock_squares = Soll ein Feld bleiben, wie es ist, klicke auf dem Brett darauf. Dann ist es gesperrt. Ein zweiter Klick gibt es frei.
improve_search_with_locks = Mit diesen Sperren suchen
improve_search = Suchen
improve_go_on = Weitersuchen
improve_invitation = Der Computer sucht kleine Änderungen, die dieses Schlachtfeld fair machen. Sperre zuerst alles, was so bleiben muss. Drücke dann „Suchen“.
improve_found = { $count ->
    [one] Der Computer hat { $count } Weg gefunden, es fair zu machen.
   *[other] Der Computer hat { $count } Wege gefunden, es fair zu machen.
}
improve_already_fair = Dieses Schlachtfeld wirkt schon fair.
improve_nothing = Keine kleine Änderung, die der Computer probiert hat, macht es fair. Lass ihn länger suchen oder ändere selbst mehr.
improve_nearest = Dieser Vorschlag war am nächsten dran, hat den Test aber nicht bestanden.
improve_unplayable = Auf diesem Schlachtfeld kann keine Partie beginnen.
improve_starting = Es geht los…
improve_surveying = Das Schlachtfeld wird getestet, wie es ist.
improve_screening = Idee { $number } wird probiert.
improve_confirming = Idee { $number } sieht gut aus und wird länger getestet.
improve_games_so_far = Gespielte Partien: { $games }.
improve_stop = Stopp
improve_stop_name = Suche stoppen
improve_progress_name = Fortschritt der Suche
improve_stopped = Die Suche wurde gestoppt.
improve_share_won = { side } gewann { $share }
improve_add = { $count ->
    [one] Gib { side } noch einen { piece_object } auf { $squares }.
   *[other] Gib { side } weitere { pieces } auf { $squares }.
}
improve_remove = { $count ->
    [one] Nimm { side } den { piece_object } auf { $squares } weg.
   *[other] Nimm { side } die { pieces } auf { $squares } weg.
}
improve_move = Versetze für { side } den { piece_object } von { $from } nach { $to }.
improve_replace = Ersetze den { piece_object } von { side } auf { $square } durch einen { other_piece_object }.
improve_clear = { $land ->
    [forest] Entferne den Wald auf { $squares }.
    [hill] Entferne den Hügel auf { $squares }.
    [river] Mach auf { $squares } eine Lücke in den Fluss.
    [lake] Entferne den See auf { $squares }.
   *[crags] Entferne die Felsen auf { $squares }.
}
improve_lay = { $land ->
    [forest] Setze einen Wald auf { $squares }.
    [hill] Setze einen Hügel auf { $squares }.
    [river] Setze einen Fluss auf { $squares }.
   *[lake] Setze einen See auf { $squares }.
}
improve_aim_leader = Lass { side } gewinnen, wenn es den Anführer von { other_side } schlägt.
improve_new_flags = { $count ->
    [one] Gib { side } als Ziel eine Flagge auf { $squares }.
   *[other] Gib { side } als Ziel Flaggen auf { $squares }.
}
improve_other_flags = { $count ->
    [one] Gib { side } nur eine Flagge, auf { $squares }.
   *[other] Setze die Flaggen von { side } stattdessen auf { $squares }.
}
improve_new_gates = { $count ->
    [one] Gib dem Anführer von { side } als Ziel ein Tor auf { $squares }.
   *[other] Gib dem Anführer von { side } als Ziel Tore auf { $squares }.
}
improve_other_gates = { $count ->
    [one] Gib { side } nur ein Tor, auf { $squares }.
   *[other] Setze die Tore von { side } stattdessen auf { $squares }.
}
improve_new_deadline = Setze eine Frist, sodass { side } { moves } für den Sieg hat.
improve_later_deadline = Verlängere die Frist, sodass { side } { moves } für den Sieg hat.
improve_earlier_deadline = Verkürze die Frist, sodass { side } { moves } für den Sieg hat.
improve_starter = Lass { side } beginnen.
surprise_title = Überrasch mich
surprise_again = Neue Überraschung
surprise_wait = Der Computer baut neue Schlachtfelder. Er spielt jedes viele Male, um zu prüfen, ob es fair ist. Das dauert ein bisschen.
surprise_choose = Klicke auf ein Schlachtfeld, um es zu öffnen. Dann kannst du es spielen, ändern oder speichern.
surprise_open = Öffnen: { $summary }
surprise_found = { $count ->
    [one] Der Computer hat { $count } faires Schlachtfeld gebaut.
   *[other] Der Computer hat { $count } faire Schlachtfelder gebaut.
}
surprise_nothing = Der Computer hat in der Zeit kein faires Schlachtfeld gefunden. Versuche es noch einmal oder wähle ein kleineres.
surprise_size = Größe
surprise_small = Klein
surprise_medium = Mittel
surprise_large = Groß
surprise_kind = Art des Schlachtfelds
surprise_pitched = Offenes Land
surprise_pitched_about = Zwei gleiche Heere treffen sich. Jedes will den Anführer des anderen schlagen oder eine Flagge auf der Gegenseite halten.
surprise_hilltop = Hügel
surprise_hilltop_about = Zwei gleiche Heere kämpfen um den Hügel zwischen ihnen.
surprise_crossing = Flussübergang
surprise_crossing_about = Das größere Heer muss innerhalb der Frist einen Fluss überqueren.
surprise_escape = Flucht
surprise_escape_about = Ein Anführer muss am Feind vorbei und ein Tor erreichen.
surprise_siege = Belagerung
surprise_siege_about = Ein kleines Heer auf einem Hügel muss bis zum Ende der Frist gegen ein großes durchhalten.
surprise_name = { $word }{ $place }
surprise_name_words = Raben, Distel, Glut, Reiher, Dornen, Winter, Fuchs, Erlen, Kiesel, Nattern, Eiben, Laternen, Eschen, Falken, Gersten, Aschen, Otter, Hasel, Kranich, Dachs
surprise_places_pitched = moor, heide, feld, wiese
surprise_places_hilltop = hügel, kamm, kuppe, höhe
surprise_places_crossing = furt, wasser, bach, ufer
surprise_places_escape = pfad, wald, grund, forst
surprise_places_siege = fels, burg, spitze, turm
