campaign_battle_number = Schlacht { $number } von { $count }
campaign_sides = Du spielst { side } gegen { opponent_accusative }.
campaign_crowns_heading = Dafür gibt es je eine Krone
campaign_battle_spoken = Schlacht { $number }: { $name }. Du hast { $crowns } von 3 Kronen.
campaign_start = Schlacht beginnen
campaign_next = Nächste Schlacht
campaign_open_in_designer = Im Designer öffnen
crown_win = Gewinne die Schlacht
crown_unaided = Gewinne ohne Tipp, Rückgängig und Analyse
crown_win_within = Gewinne in höchstens { moves_dative }
crown_lose_at_most = { $count ->
    [0] Gewinne, ohne eine Figur zu verlieren
    [one] Gewinne mit höchstens { $count } Verlust
   *[other] Gewinne mit höchstens { $count } Verlusten
}
crown_leader_survives = Gewinne und behalte deinen Anführer
crown_surround = { $count ->
    [one] Gewinne und schlage einen Feind mit Zange oder Linie
   *[other] Gewinne und schlage { $count } Feinde mit Zangen oder Linien
}
crown_shoot = { $count ->
    [one] Gewinne und schieße einen Feind ab
   *[other] Gewinne und schieße { $count } Feinde ab
}
crown_reap = { $count ->
    [one] Gewinne und schlage einen Feind mit Sensenhieb
   *[other] Gewinne und schlage { $count } Feinde mit Sensenhieb
}
crown_leader_slays = { $count ->
    [one] Gewinne und schlage einen Feind mit deinem Anführer
   *[other] Gewinne und schlage { $count } Feinde mit deinem Anführer
}
crown_open = Für eine Krone: { $goal }
crown_lost = Krone verpasst: { $goal }
crown_held = Diese Krone hast du schon: { $goal }
crown_moves_left = Noch { moves }
crown_pieces_lost = { $count ->
    [0] Keine Figur verloren
    [one] { $count } Figur verloren
   *[other] { $count } Figuren verloren
}
crown_enemies_slain = { $count ->
    [0] Noch keiner geschlagen
   *[other] { $count } geschlagen
}
crown_only_win_needed = Geschafft. Gewinne jetzt die Schlacht.
challenges_spoken = Prüfung { $number }: { $name }. Du hast { $stars } von 3 Sternen.
challenges_today = Prüfung des Tages
challenges_today_spoken = Prüfung des Tages: { $detail }
challenges_today_stars = { $stars } von 3 Sternen
challenges_today_tip = Heute bekommen alle dieselben Würfe.
challenges_start = Prüfung beginnen
challenges_both_turns = Du spielst für beide Spieler und hast also zwei Züge pro Runde.
challenges_stars_heading = So bekommst du Sterne
challenges_one_star = Ein Stern: Fang den König rechtzeitig
challenges_two_stars = Zwei Sterne: mit guten Zügen
challenges_three_stars = Drei Sterne: mit den besten Zügen
challenges_dice_note = Sterne gibt es für gutes Spiel. Würfelglück bringt dir nicht mehr Sterne.
challenges_assisted = Du hattest Hilfe. Darum kannst du in dieser Partie nur einen Stern bekommen.
stars_judging = Deine Züge werden geprüft…
stars_won = Du hast { $stars } von 3 Sternen gewonnen.
stars_assisted = Du hattest Hilfe. Darum kannst du nur einen Stern bekommen.
stars_won_by_skill = Du hast sehr gut gespielt.
stars_won_well_and_lucky = Du hast gut gespielt, und die Würfel haben dir geholfen.
stars_won_well = Du hast gut gespielt.
stars_won_by_luck = Du hast ein paar Fehler gemacht, hattest aber Würfelglück.
stars_won_weakly = Du hast ein paar Fehler gemacht.
stars_lost_by_one_turn = Einer deiner Züge war ein Patzer.
stars_lost_by_dice = Du hast sehr gut gespielt, hattest aber Würfelpech.
stars_lost_well = Du hast gut gespielt, hättest aber bessere Würfe gebraucht.
stars_lost_by_both = Du hattest Würfelpech und hast ein paar Fehler gemacht.
stars_lost_weakly = Du hattest kein Würfelpech, hast aber ein paar Fehler gemacht.
stars_better_turn = In Runde { $round } hattest du einen besseren Zug.
stars_show_better = Zeig mir den besseren Zug
stars_better_shown = Das Brett zeigt den besseren Zug.
