packs_title = Pakete
packs_about = Ein Paket enthält Schlachten, Rätsel, Lektionen oder Partien. Du kannst selbst eines machen und einem Freund schicken.
packs_new = Neues Paket
packs_paste = Paket einfügen
packs_yours = Deine Pakete
packs_open = Paket { $name } öffnen: { $detail }
packs_gone = Dieses Paket ist nicht bei deinen Paketen. Öffne seine Datei oder füge seinen Text noch einmal ein.
packs_stray_file = Diese Datei liegt im Ordner deiner Pakete, ist aber kein Paket.
pack_kind_game = Partie
pack_kind_puzzle = Rätsel
pack_kind_battle = Schlacht
pack_kind_lesson = Lektion
pack_kind_challenge = Prüfung
pack_kind_broken = Defekter Eintrag
pack_item_of = { $number } von { $count }
pack_item_spoken = { $done ->
    [yes] Eintrag { $number }: { $name }. Schon geschafft.
   *[no] Eintrag { $number }: { $name }
}
pack_games = { $count ->
    [one] 1 Partie
   *[other] { $count } Partien
}
pack_puzzles = { $count } Rätsel
pack_battles = { $count ->
    [one] 1 Schlacht
   *[other] { $count } Schlachten
}
pack_lessons = { $count ->
    [one] 1 Lektion
   *[other] { $count } Lektionen
}
pack_challenges = { $count ->
    [one] 1 Prüfung
   *[other] { $count } Prüfungen
}
pack_broken_items = { $count ->
    [one] 1 defekter Eintrag
   *[other] { $count } defekte Einträge
}
pack_empty = Dieses Paket ist leer.
pack_done = Du hast { $done } von { $all } geschafft.
pack_finished = Du hast dieses Paket geschafft.
pack_cover = Über dieses Paket
pack_by = Von { $author }
pack_houses = { $count ->
    [one] Darin kämpft Haus { $names }.
   *[other] Darin kämpfen die Häuser { $names }.
}
pack_item_is_broken = Eintrag { $number }, „{ $name }“, ist nicht lesbar. Klicke darauf, um den Grund zu sehen.
pack_cannot_read_item = Dieser Eintrag ist nicht lesbar. Die anderen kannst du trotzdem nutzen.
pack_begin = Start
pack_start_lesson = Lektion beginnen
pack_start_puzzle = Rätsel lösen
pack_start_game = Partie öffnen
pack_go_on = Paket fortsetzen
pack_next = Weiter
pack_next_spoken = Weiter zum nächsten Eintrag
pack_previous = Voriger Eintrag
pack_not_added = Du kannst dieses Paket ansehen und ausprobieren, bevor du es hinzufügst.
pack_keep = Zu meinen Paketen
pack_kept = Das Paket ist gespeichert. Du findest es unter „Pakete“.
pack_have_it = Dieses Paket hast du schon.
pack_open_mine = Meine Kopie öffnen
pack_have_another = Du hast eine andere Kopie dieses Pakets. Wenn du sie ersetzt, behältst du alles, was du gewonnen und gelöst hast.
pack_update = Meine Kopie ersetzen
pack_add_to = In ein Paket…
pack_add_to_briefly = Paket
pack_add_title = In ein Paket legen
pack_add_as = Hinzufügen als
pack_about_battle = Der Spieler kämpft auf diesem Brett gegen den Computer. Danach wählst du die Seiten und schreibst die Geschichte.
pack_about_challenge = Der Spieler muss von hier aus den König fangen. Du wählst, wie viele Runden er dafür hat.
pack_about_lesson = Der Spieler soll nacheinander die Züge machen, die auf diese Stellung folgen. Deine Worte helfen ihm dabei.
pack_about_puzzle = Der Spieler muss hier den besten Zug finden. Der Computer schlägt die Lösung vor, und du kannst sie ändern.
pack_about_game = Der Leser geht die Züge durch und sieht deine Kommentare.
pack_add_which = In dieses Paket
pack_add_new_name = Name des neuen Pakets
pack_add_replace = „{ $name }“ damit ersetzen
pack_add = Hinzufügen
pack_full = Dieses Paket ist voll. Ein Paket darf höchstens { $most } Einträge haben.
pack_edit = Ändern
pack_stop_editing = Fertig
pack_read_it = Wie ein Spieler ansehen
pack_name = Name des Pakets
pack_name_hint = Name eingeben
pack_description = Worum es im Paket geht
pack_adding = Das Paket füllen
pack_add_more = Hinzufügen
pack_how_to_add = Entwirf ein Schlachtfeld, baue eine Stellung auf oder wähle eine deiner Partien. Drücke dann „In ein Paket“.
pack_set_up_position = Stellung aufbauen
pack_delete = Paket löschen…
pack_delete_title = Dieses Paket löschen?
pack_item_name = Name
pack_text_before = Text davor
pack_text_after = Text, wenn es geschafft ist
pack_task_ask = Aufgabe für Zug { $number }
pack_task_hint = Tipp für Zug { $number }
pack_change_game = Um Züge oder Kommentare zu ändern, gib der Partie hier einen Namen und öffne sie. Drücke dann dort „In ein Paket“.
pack_move_up = Nach oben
pack_move_down = Nach unten
pack_remove = Entfernen
pack_removed = „{ $name }“ wurde entfernt. „Rückgängig“ holt den Eintrag zurück.
pack_players_side = Seite des Spielers
pack_orders = Befehle des Gegners
pack_teaches = Die Idee, die das Brett zeigt
pack_feat = Eine Extrakrone für
pack_no_feat = Keine Extrakrone
pack_feat_number = Zahl ändern:
pack_rounds = Runden zum Fangen:
pack_how_hard = Wie schwer ist es?
pack_measuring = Der Computer probiert es aus…
pack_level_needed = { $number ->
    [1] Diese Schlacht ist sehr leicht.
    [2] Diese Schlacht ist leicht.
    [3] Diese Schlacht ist recht leicht.
    [4] Diese Schlacht ist nicht leicht.
    [5] Diese Schlacht ist recht schwer.
    [6] Diese Schlacht ist schwer.
   *[other] Diese Schlacht ist sehr schwer.
} Wer so stark ist wie { opponent } (Stufe { $number } von 8), gewinnt mindestens jedes zweite Mal.
pack_no_level_wins = Selbst der stärkste Computerspieler verliert öfter, als er gewinnt.
pack_marcher = { $wins ->
    [0] Ein Spieler, der nur geradeaus marschiert, hat in { $games } Partien nie gewonnen.
   *[other] Ein Spieler, der nur geradeaus marschiert, hat { $wins } von { $games } Partien gewonnen.
}
pack_answer = Die Lösung
pack_answer_hidden = Der Spieler sieht die Lösung nicht. Er liest: „{ $task }“
pack_answer_arrow = Der Pfeil auf dem Brett zeigt den ersten Zug des Spielers.
pack_answer_seeking = Der Computer sucht die Lösung…
pack_answer_checking = Der Computer prüft die Lösung…
pack_answer_sound = Die Lösung stimmt, und der Computer hat keine ebenso gute gefunden.
pack_answer_hopeless = Der Spieler verliert hier, egal was er tut. Wähle eine andere Stellung.
pack_answer_fails = Zug { $number } der Lösung ist nicht der beste. Der Computer bevorzugt { $turn }.
pack_answer_others = { $count ->
    [one] Für Zug { $number } gibt es eine weitere gute Lösung, die als falsch gelten würde: { $turns }.
   *[other] Für Zug { $number } gibt es { $count } weitere gute Lösungen, die als falsch gelten würden. Dazu gehören { $turns }.
}
pack_answer_accept = Auch als richtig zählen
pack_answer_play = Eigene Lösung spielen
pack_answer_propose = Computer lösen lassen
pack_answer_how = Spiele die Lösung auf dem Brett, mit den Zügen des Gegners dazwischen.
pack_answer_done = Das ist die ganze Lösung
