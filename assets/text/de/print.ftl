print_set_up = So geht es los
print_place_counters = Lege die Spielmarken wie im Bild auf das Brett.
print_dice = Du brauchst zwei Würfel. Einer sagt, wie weit der König läuft. Der andere gibt die Richtung an: 1 ist Norden, 2 ist Süden, 3 ist Westen und 4 ist Osten. Bei 5 oder 6 wirfst du ihn neu.
print_moon_tokens = Verteile die Mondsteine: { $white } für Weiß und { $black } für Schwarz.
print_aims = So gewinnst du
print_land = Das Gelände
print_deadline = Die Frist
print_deadline_how = Streiche bei jedem Zug von { side } ein Kästchen durch. Die höchste übrige Zahl zeigt, wie viele Züge { side } noch hat.
print_board_part = { $count ->
    [one] Das Brett, mit Feldern von { $size } mm
   *[other] Teil { $number } von { $count } des Bretts, mit Feldern von { $size } mm
}
print_join_parts = Drucke mit 100%. Schneide an den Rändern entlang und füge die Teile nach ihren Buchstaben und Zahlen zusammen.
print_true_size = Drucke mit 100%, damit die Felder ihre echte Größe haben.
print_counters = Die Spielmarken
print_cut_counters = Klebe diese Seite auf Pappe und schneide an den Linien entlang.
print_spares = Die Krieger mit einem + sind Ersatz. Lege sie neben das Brett, bis die Toten erwachen.
print_answers = Lösungen
print_notation = „a1-a4“ zieht die Figur von a1 nach a4, und „xb2“ schlägt die Figur auf b2. Züge in Klammern sind auch richtig.
print_rules = Die Regeln von { game }
print_army = Heer von { side }
