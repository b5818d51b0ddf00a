chooser_open_title = Datei öffnen
chooser_folder_title = Ordner wählen
chooser_save_title = Datei speichern
chooser_all_files = Alle Dateien
chooser_waiting_title = Wähle im anderen Fenster
chooser_waiting = Ein anderes Fenster ist aufgegangen. Dort kannst du eine Datei oder einen Ordner wählen. Siehst du es nicht, schau hinter dieses Fenster.
chooser_up = Einen Ordner höher
chooser_name = Dateiname
chooser_name_hint = Namen eingeben
chooser_open = Datei öffnen
chooser_folder = Diesen Ordner wählen
chooser_save = Speichern
chooser_empty = Hier gibt es keine Ordner und keine Dateien, die auf { $endings } enden.
chooser_no_file = Es gibt keine Datei namens { $path }. Prüfe den Namen.
chooser_no_folder = Es gibt keinen Ordner namens { $path }. Prüfe den Namen.
chooser_replace_title = Die Datei ersetzen?
chooser_replace_warning = Es gibt schon eine Datei namens { $path }. Wenn du sie ersetzt, geht ihr jetziger Inhalt verloren.
chooser_replace = Ersetzen
chooser_another_name = Anderen Namen wählen
chooser_untitled = unbenannt
saving_needs_new_file = In dieser Datei steht noch anderer Text, der beim Speichern verloren ginge. Wähle einen Namen für eine neue Datei.
saving_conflict_title = Die Datei hat sich geändert
saving_conflict = Ein anderes Programm oder Fenster hat { $file } geändert. Deine Arbeit ist dort noch nicht gespeichert.
saving_keep_both = Beide behalten
saving_keep_both_meaning = „Beide behalten“ speichert deine Arbeit als neue Datei im selben Ordner.
saving_reload = Neu laden
saving_reload_meaning = „Neu laden“ öffnet die geänderte Datei. Deine Arbeit bleibt auf der Startseite unter „Fortsetzen“.
saving_replace = Ersetzen
saving_replace_meaning = „Ersetzen“ überschreibt die Datei mit deiner Arbeit. Die anderen Änderungen gehen verloren.
saving_edited = { $file }, geändert
saving_a_battlefield = Ein Schlachtfeld
saving_a_house = Ein Haus
saving_just_now = gerade eben
saving_minutes_ago = { $count ->
    [one] vor { $count } Minute
   *[other] vor { $count } Minuten
}
saving_hours_ago = { $count ->
    [one] vor { $count } Stunde
   *[other] vor { $count } Stunden
}
saving_days_ago = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
leaving_title = Diese Arbeit ist nicht gespeichert
leaving_unwritten = Wenn du jetzt gehst, verlierst du diese Arbeit vielleicht. Wenn du bleibst, versucht die App weiter, sie zu speichern. Du kannst sie auch woanders speichern.
leaving_export = Die Datei, die du teilst, ist noch nicht fertig. Wenn du wartest, schließt sich die App, sobald sie fertig ist.
leaving_stay = Bleiben
leaving_save_elsewhere = Woanders speichern…
leaving_leave = Trotzdem gehen
leaving_quit = Trotzdem beenden
