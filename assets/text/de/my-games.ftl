games_tab_games = Partien
games_tab_record = Wertung und Ergebnisse
games_search = Suche
games_search_hint = Namen und Kommentare suchen
games_show_filters = Filter
games_hide_filters = Filter verbergen
games_show_all = Alle zeigen
games_count = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
games_count_found = { $count ->
    [one] { $found } von { $count } Partie
   *[other] { $found } von { $count } Partien
}
games_with_position = Mit dieser Stellung
games_with_opponent = Gegner: { $name }
games_with_house = Dein Haus: { $name }
games_none_yet = Du hast noch keine Partien. Jede Partie, die du spielst, erscheint hier.
games_none_found = Keine Partien gefunden. Klicke auf „Alle zeigen“, um alle Partien zu sehen.
games_reading = Deine Partien werden gelesen…
games_reading_count = Partien werden gelesen: { $done } von { $all }
games_files_read = Gelesene Dateien
games_stop_reading = Stopp
games_column_game = Spiel
games_column_opponent = Gegner
games_column_result = Ergebnis
games_column_length = Länge
games_column_date = Datum
games_sort_by = Sortieren nach: { $column }
games_sorted_by = { $descending ->
    [yes] Sortieren nach: { $column }. Jetzt absteigend sortiert.
   *[no] Sortieren nach: { $column }. Jetzt aufsteigend sortiert.
}
games_sort_tip = Klicke, um nach dieser Spalte zu sortieren. Ein zweiter Klick dreht die Reihenfolge um.
games_open = Öffnen: { $game }
games_you = Du
games_a_friend = Ein Freund
games_the_king = Der König
games_you_played = Du hattest { side }
games_partner = Partner: { $name }
games_two_players = { $white } – { $black }
games_partners = { $one } und { $other }
games_draw = Remis
games_side_won = { side } gewann
games_king_trapped = König gefangen
games_king_won = König gewann
games_mode_casual = Zum Spaß
games_mode_rated = Gewertet
games_mode_battle = Schlacht
games_mode_challenge = Prüfung
games_mode_friendly = Mit Freund
games_no_date = Kein Datum
games_day = { $day }.{ $month }.{ $year }
games_month = { $month }.{ $year }
games_date_unclear = { $date } (unklar)
games_date_two_readings = Dieses Datum lässt sich auf zwei Arten lesen. Öffne die Partie und schreibe es als { $one } oder als { $other }.
games_any_game = Alle Spiele
games_any_mode = Alle Spielarten
games_any_start = Alle Bretter
games_any_time = Jederzeit
games_any_player = Alle Spieler
games_any_side = Beide Seiten
games_any_result = Jedes Ergebnis
games_any_length = Jede Länge
games_filter_spoken = Filter: { $chosen }
games_as_side = Mit { side }
games_won = Sieg
games_drawn = Remis
games_lost = Verlust
games_length_under = Unter { moves }
games_length_between = { $least } bis { $most } Züge
games_length_over = Über { moves }
games_today = Heute
games_past_week = Letzte Woche
games_past_month = Letzter Monat
games_past_year = Letztes Jahr
games_unclear_dates = Unklares Datum
games_ratings = Deine Wertungen
games_ratings_about = Eine Wertung ist eine Zahl, die zeigt, wie gut du spielst. Nur gewertete Partien ändern sie. Du startest sie im Menü „Spielen“.
games_ratings_games = Partien
games_ratings_puzzles = Rätsel
games_rating_about = Etwa { $points }
games_rating_none = Noch keine
games_ratings_spoken = { game }. Gewertete Partien: { $games }. Rätsel: { $puzzles }.
games_ratings_spoken_puzzles = { game }. Rätsel: { $puzzles }.
games_record = Deine Ergebnisse
games_record_about = Klicke auf eine Zeile, um ihre Partien zu sehen.
games_record_empty = Spiele eine Partie gegen den Computer oder einen Freund zu Ende. Dann werden hier deine Siege und Niederlagen gezählt.
games_by_opponent = Gegner
games_everyone = Gesamt
games_by_house = Dein Haus
games_record_spoken = { $name }: { $won } gewonnen, { $drawn } remis, { $lost } verloren
games_tally_won = { $count } gewonnen
games_tally_lost = { $count } verloren
games_tally_won_by = { $count } für { side }
games_tally_drawn = { $count } remis
games_tally_unfinished = { $count } offen
games_folders_button = Ordner…
games_folders_title = Ordner
games_folders_about = Hast du Partien in einem Ordner auf diesem Computer, füge ihn hier hinzu. Seine Partien erscheinen dann auch in der Liste, ebenso die aus seinen Unterordnern.
games_folder_add = Ordner hinzufügen…
games_folder_remove = Entfernen
games_folder_remove_spoken = { $folder } entfernen
games_folder_remove_tip = Das nimmt den Ordner nur aus der Liste. Es werden keine Dateien gelöscht.
games_broken_files = { $count ->
    [one] { $count } Datei ist nicht lesbar
   *[other] { $count } Dateien sind nicht lesbar
}
games_broken_title = Nicht lesbare Dateien
games_delete = Diese Partie löschen
games_game_gone = Die Datei hat sich geändert und enthält diese Partie nicht mehr.
games_delete_title = Diese Partie löschen?
games_delete_warning = Wenn du diese Partie löschst, bekommst du sie nicht zurück.
games_delete_yes = Löschen
games_delete_no = Behalten
