designer_title = { $name } · Designer
designer_tabs = Reiter
designer_tab_paint = Malen
designer_tab_aims = Ziele
designer_tab_details = Details
designer_tab_fairness = Fairness
designer_play = Spielen
designer_rename = Einen Namen geben
designer_name = Name
designer_author = Autor
designer_author_hint = Wer es gemacht hat
designer_description = Beschreibung
designer_description_hint = Was Spieler wissen sollten
designer_copied = Die ausgewählten Felder sind kopiert.
designer_begin = Ziehe über das Brett, um zu malen. Setze dann Figuren oder drücke „{ designer_deploy }“.
designer_ready = Das Schlachtfeld ist spielbereit.
designer_no_army = { side } hat keine Figuren.
designer_met_leader = { side } hat schon vor Beginn gewonnen, weil { other_side } keinen Anführer hat.
designer_met_flag = { side } steht schon vor Beginn auf seiner Flagge. Versetze die Figur oder die Flagge.
designer_met_gate = Der Anführer von { side } steht schon vor Beginn auf seinem Tor. Versetze den Anführer oder das Tor.
designer_met_deadline = Die Frist ist schon vor Beginn abgelaufen. Gib { other_side } mehr Züge.
designer_never_leader = { side } kommt nie an den Anführer von { other_side } heran, um ihn zu schlagen.
designer_never_flag = { side } kann seine Flagge nicht rechtzeitig erreichen.
designer_never_gate = { side } hat keinen Anführer, der rechtzeitig ein Tor erreichen kann.
designer_sure_deadline = { side } gewinnt durch Abwarten, weil { other_side } nicht innerhalb der Frist gewinnen kann.
designer_sure_gate = { other_side } kann nicht verhindern, dass der Anführer von { side } ein Tor erreicht.
designer_sure_flag = { other_side } kann nicht verhindern, dass { side } seine Flagge hält. Eine Seite gewinnt mit ihrer eigenen Flagge. Setze diese Flagge also weiter weg.
designer_never_meet = Die Heere können sich nie treffen, weil der Weg versperrt ist.
designer_cut_off = { $count ->
    [one] Die Figur auf { $squares } hat keinen Weg zum Feind.
   *[other] Die Figuren auf { $squares } haben keinen Weg zum Feind.
}
designer_cut_off_many = { $count } Figuren haben keinen Weg zum Feind.
designer_unreached = Keine Figur kann { $squares } erreichen.
designer_unreached_many = Es gibt { $count } Felder, die keine Figur erreichen kann.
designer_slain_at_once = { $count ->
    [one] Die Figur auf { $squares } kann schon im ersten Zug geschlagen werden.
   *[other] Die Figuren auf { $squares } können schon im ersten Zug geschlagen werden.
}
designer_slain_at_once_many = { $count } Figuren können schon im ersten Zug geschlagen werden.
designer_tool = Werkzeug
designer_brush = Pinsel
designer_rectangle = Rechteck
designer_fill = Füllen
designer_select = Auswahl
designer_move = Figur versetzen
designer_move_help = Ziehe eine Figur mit der Maus, oder klicke auf sie und dann auf ihr neues Feld.
designer_crags_help = Felsen: Keine Figur darf hinein. Damit formst du das Schlachtfeld.
designer_ground = Freies Feld
designer_ground_help = Freies Feld: Jede Figur darf es betreten.
designer_erase = Radierer
designer_erase_help = Der Radierer entfernt Figuren, Flaggen, Tore und Bauwerke.
designer_wall_help = Eine Mauer wirkt wie Felsen. Figuren können nicht hinauf, aber Pfeile fliegen darüber.
designer_landmark_help = Dieses Bauwerk ist nur ein Bild. Setze es auf Felsen, um Figuren fernzuhalten.
designer_piece = { $side ->
    [white] Weißer { piece }
   *[black] Schwarzer { piece }
}
designer_piece_help = Klicke auf das Brett, um { side } noch einen { piece_object } zu geben.
designer_flag = Flagge von { side }
designer_flag_help = { side } gewinnt, wenn seine Figur auf dieser Flagge steht und nach dem Zug von { other_side } noch dort ist.
designer_gate = Tor von { side }
designer_gate_help = { side } gewinnt, wenn sein Anführer dieses Tor erreicht.
designer_paint_key = { $paint } · Taste: { $key }
designer_symmetry = Symmetrie
designer_symmetry_off = Aus
designer_symmetry_off_help = Nur die Felder, die du bemalst, ändern sich.
designer_mirror = Spiegel
designer_mirror_help = Was du für eine Seite malst, wird für die andere gespiegelt.
designer_half_turn = Gedreht
designer_half_turn_help = Was du für eine Seite malst, wird für die andere wiederholt, als wäre das Brett halb herumgedreht.
designer_left_right = Links-rechts
designer_left_right_help = Was du links malst, wird rechts gespiegelt.
designer_both_mirrors = Beide Spiegel
designer_both_mirrors_help = Was du malst, wird von links nach rechts und auch für die andere Seite gespiegelt.
designer_symmetry_broken = Die beiden Hälften passen gerade nicht zusammen. Was du jetzt malst, wird trotzdem wiederholt.
designer_deploy = Zwei Heere setzen
designer_deploy_help = Entfernt alle Figuren und stellt zwei Heere auf, die zum Schlachtfeld passen.
designer_no_room_rows = Zwei Heere brauchen mindestens zwei Reihen.
designer_no_room_camp = Das Heer von { side } braucht ein paar freie Felder in seiner Hälfte des Schlachtfelds.
designer_keys_help = Ein Rechtsklick leert ein Feld. Zum Malen mit der Tastatur drücke B. Wähle dann mit den Pfeiltasten und male mit der Leertaste.
designer_add_edge = { $edge ->
    [top] Oben eine Reihe anfügen
    [bottom] Unten eine Reihe anfügen
    [left] Links eine Spalte anfügen
   *[right] Rechts eine Spalte anfügen
}
designer_remove_edge = { $edge ->
    [top] Oben eine Reihe entfernen
    [bottom] Unten eine Reihe entfernen
    [left] Links eine Spalte entfernen
   *[right] Rechts eine Spalte entfernen
}
designer_cut_name = Auswahl ausschneiden
designer_copy_name = Auswahl kopieren
designer_paste_name = Kopierte Felder einfügen
designer_delete = Löschen
designer_delete_name = Auswahl löschen
designer_flip_left_right = Waagerecht spiegeln
designer_flip_top_bottom = Senkrecht spiegeln
designer_turn = Nach rechts drehen
designer_select_help = Ziehe über Felder, um sie auszuwählen, oder klicke auf zwei Ecken.
designer_selected_help = Verschiebe die ausgewählten Felder mit der Maus. Oder klicke auf sie und dann auf ihren neuen Platz.
designer_selecting_help = Klicke zum Abschluss auf ein Feld. Mit Esc brichst du ab.
designer_plain_aim = Eine Seite gewinnt immer, wenn sie das ganze feindliche Heer schlägt.
designer_more_aims = So gewinnt { side } außerdem
designer_aim_leader = Anführer von { other_side } schlagen
designer_aim_deadline = Eine Frist lang durchhalten
designer_aim_name = { side }: { $aim }
designer_deadline = Erlaubte Züge für { side }
designer_deadline_help = { side } hat { moves } für den Sieg. Danach gewinnt { other_side }.
designer_aims_help = Flaggen und Tore setzt du unter „{ designer_tab_paint }“.
designer_starter = Wer beginnt
designer_meant_side = Seite des Spielers
designer_meant_level = Gegner vorschlagen
designer_either = Egal
designer_houses = Häuser
designer_own_houses = Häuser für dieses Schlachtfeld festlegen
designer_no_houses = Die Spieler wählen ihre Häuser selbst. Der Fairness-Test läuft ohne Gaben.
editor_title = { game } · Stellungseditor
editor_valid = Diese Stellung entspricht den Regeln.
editor_clear = Leeren
editor_reset = Wie zuvor
editor_text = Die Stellung als Text
editor_text_hint = Stellung hier einfügen
