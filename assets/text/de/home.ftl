home_design = Schlachtfeld entwerfen
home_recent = Letzte Dateien
home_open_file = { $name } öffnen
home_continue = Fortsetzen
home_continue_name = { $title } fortsetzen: { $detail }
home_show_more = Mehr Angefangenes zeigen
home_delete_work = Löschen
home_delete_title = Für immer löschen?
home_delete_warning = Du hast diese Arbeit nicht als Datei gespeichert. Wenn du sie löschst, bekommst du sie nicht zurück.
home_delete = Löschen
home_keep = Behalten
home_puzzle = Rätsel des Tages
home_puzzle_about = Jeden Tag gibt es ein neues Rätsel.
home_puzzle_solved = Gelöst. Morgen kommt ein neues.
home_puzzle_name = Rätsel des Tages: { game }. { $detail }
home_suggested = Probier mal
home_suggested_name = Probier mal: { $title }
home_suggest_lessons = Lerne { game }
home_suggest_lessons_about = Kurze Lektionen zeigen es dir.
home_suggest_mistakes = { $count ->
    [one] Verbessere einen deiner Fehler
   *[other] Verbessere { $count } deiner Fehler
}
home_suggest_mistakes_about = Finde einen besseren Zug als in der Partie.
home_suggest_battle = Schlacht: { $name }
home_suggest_battle_about = Deine nächste Schlacht im Feldzug von Valleys.
home_suggest_challenge = Prüfung des Tages
home_suggest_challenge_about = Fang in King's Cross rechtzeitig den König.
home_suggest_rated_about = Finde heraus, wie stark du bist.
home_win_kings_valley = Schiebe deinen König als Erster auf das goldene Feld in der Mitte.
home_win_kings_cross = Fangt gemeinsam den König, bevor er alle eure Bauern frisst.
home_win_valleys = Besiege mit Kriegern und Schützen das feindliche Heer.
home_win_valleys_flags = Besiege den Feind mit Kriegern und Schützen oder erreiche eine Flagge.
home_against_computer = Gegen { opponent_accusative }
home_with_computer = Mit { opponent_dative }
home_against_friend = Gegen einen Freund
home_with_friend = Mit einem Freund
home_board = Brett: { $name }
home_set_up_name = { game } einrichten: { $players } · { $start }
home_set_up_tip = Wähle, wer spielt und auf welchem Brett.
home_play_name = { game } spielen
home_other_standard = Oder die kürzere Partie
home_other_longer_game = Oder eine längere Partie
home_other_eight_pawns = Oder mit allen acht Bauern
home_other_two_pawns = Oder mit nur zwei Bauern
home_other_traditional = Oder die klassische Schlacht
home_other_short_battle = Oder eine kurze Schlacht
home_learn = Lernen
home_learn_name = { game } lernen
home_lessons_done = { $all ->
    [one] { $done } von { $all } Lektion geschafft
   *[other] { $done } von { $all } Lektionen geschafft
}
home_puzzles = Rätsel
home_puzzles_name = Rätsel zu { game }
home_puzzles_solved = { $count } gelöst
home_campaign = Feldzug
home_crowns = { $all ->
    [one] { $won } von { $all } Krone
   *[other] { $won } von { $all } Kronen
}
home_challenges = Prüfungen
home_stars = { $all ->
    [one] { $won } von { $all } Stern
   *[other] { $won } von { $all } Sternen
}
home_more = Mehr
home_more_name = Mehr Spielarten für { game }
home_rated = Gewertete Partien
home_set_up = Partie einrichten
button_shortcut = Taste: { $keys }
offer_edit = Ändern
