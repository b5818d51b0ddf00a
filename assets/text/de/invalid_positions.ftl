invalid_size = Das Brett ist { $width }×{ $height } groß. Es muss { $sizes } sein.
invalid_foreign_piece = In { game } gibt es keine { pieces }. Entferne die Figur auf { $square }.
invalid_unwanted_pillars = Dieses Brett darf keine Säulen haben. Leere { $squares }.
invalid_misplaced_pillars = Das 7×7-Brett hat Säulen auf b3, b5, f3 und f5 und sonst nirgends. Prüfe { $squares }.
invalid_side_has_too_many = { side } hat { $count } { pieces }, darf aber nur { $limit } haben.
invalid_side_has_too_few = { $count ->
    [0] { side } hat keinen { piece_object }, braucht aber { $limit }.
    [one] { side } hat { $count } { piece_object }, braucht aber { $limit }.
   *[other] { side } hat { $count } { pieces }, braucht aber { $limit }.
}
invalid_board_has_too_many = Das Brett hat { $count } { pieces }, darf aber nur { $limit } haben.
invalid_board_has_too_few = { $count ->
    [0] Das Brett hat keinen { piece_object }, braucht aber { $limit }.
    [one] Das Brett hat { $count } { piece_object }, braucht aber { $limit }.
   *[other] Das Brett hat { $count } { pieces }, braucht aber { $limit }.
}
invalid_soldier_in_valley = Ein Soldat steht im Tal auf { $square }. Nur ein König darf dort anhalten.
invalid_king_in_valley = Der König von { side } steht im Tal auf { $square }, also hat { side } schon gewonnen. { side } kann nicht am Zug sein.
invalid_not_a_start = Das kann nicht der erste Zug einer Partie sein. Dafür müssen die Figuren auf ihren Startfeldern stehen, und Weiß muss am Zug sein.
invalid_roll = { $pawns ->
    [one] Der König bekommt Wurf Nummer { $roll } nicht, solange { $pawns } Bauer übrig ist.
   *[other] Der König bekommt Wurf Nummer { $roll } nicht, solange { $pawns } Bauern übrig sind.
}
invalid_no_pieces = Auf dem Brett stehen keine Figuren.
invalid_army_too_large = { side } hat { $count } Figuren, darf aber nur 32 haben.
invalid_counter = Die Zahl der Einzelzüge seit dem letzten Schlagen ist { $count }. Sie muss 0 bis 100 sein.
invalid_last_move_shape = Der letzte Zug ist nicht möglich. Er muss ein Schritt einer Figur oder eines Paares sein. Prüfe { $squares }.
invalid_last_move_end = Der letzte Zug von { side } endet auf { $square }, aber dort hat { side } keine Figur.
invalid_foreign_scenario = { game } kann kein Gelände und keine Ziele haben. Die gibt es nur in Valleys.
invalid_lake = Keine Figur kann in einem See stehen. Schreibe auf dem Brett # für { $squares }.
invalid_land_outside = Ein Feld, das als # geschrieben ist, kann außer einem See kein Gelände haben. Entferne das Gelände von { $squares }.
invalid_no_flag = { side } soll eine Flagge halten, hat aber keine auf dem Brett.
invalid_no_gate = { side } soll ein Tor erreichen, hat aber keines auf dem Brett.
invalid_flag_off_board = { side } hat eine Flagge außerhalb des Bretts. Prüfe { $squares }.
invalid_gate_off_board = { side } hat ein Tor außerhalb des Bretts. Prüfe { $squares }.
invalid_flag_outside = { side } hat eine Flagge, wo keine Figur stehen kann. Prüfe { $squares }.
invalid_gate_outside = { side } hat ein Tor, wo keine Figur stehen kann. Prüfe { $squares }.
invalid_deadline = Die Frist, die { side } durchhalten muss, ist zu lang. Angegeben ist { $turns }, erlaubt ist höchstens 999.
invalid_two_deadlines = Beide Seiten gewinnen, wenn sie eine Frist lang durchhalten. Nur eine Seite kann dieses Ziel haben.
written_position_empty = Hier steht keine Stellung.
written_position_unknown_game = "{ $text }" ist kein Spiel. Eine Stellung beginnt mit kings-valley, kings-cross oder valleys.
written_position_too_short = Die Stellung endet zu früh.
written_position_surplus = "{ $text }" steht nach dem Ende der Stellung. Entferne es.
written_position_bad_part = "{ $text }" ist nicht lesbar.
written_position_needs_board = Schreibe das Brett hinter den Namen des Spiels.
written_position_needs_side = Schreibe w oder b für die Seite, die am Zug ist.
written_position_needs_first = Schreibe first, wenn es der erste Zug der Partie ist, sonst ein - an diese Stelle.
written_position_needs_phase = Schreibe k1, k2 oder k3, wenn als Nächstes der König würfelt, und p1 oder p2, wenn ein Spieler zieht.
written_position_needs_boons = Schreibe die Gaben von { side } oder - für keine. Die Gaben sind unmatched, miracle, captain und reaping, mit + dazwischen.
written_position_needs_last_move = Schreibe den letzten Zug, etwa c2-c3 oder b2-b3,c2-c3, oder - für keinen.
written_position_needs_counter = Schreibe die Zahl der Einzelzüge seit dem letzten Schlagen, von 0 bis 100.
written_position_needs_aims = Schreibe jedes Ziel von { side } einmal, mit + dazwischen. Ziele sehen so aus: leader, hold:c5,c6, escape:a7 und outlast:40.
written_position_too_many_rows = Das Brett hat { $count } Reihen, darf aber nur 16 haben.
written_position_too_wide = Reihe { $row } ist zu lang. Eine Reihe darf nur 16 Felder haben.
written_position_empty_row = In Reihe { $row } steht nichts. Schreibe eine Zahl für ihre leeren Felder.
written_position_ragged = { $count ->
    [one] Reihe { $row } hat { $count } Feld, aber die oberste Reihe hat { $expected }.
   *[other] Reihe { $row } hat { $count } Felder, aber die oberste Reihe hat { $expected }.
}
written_position_letter = In Reihe { $row } steht "{ $text }". Nimm nur Zahlen, # und die Buchstaben der Figuren dieses Spiels: { $letters }.
written_position_repeated = "{ $text }" steht zweimal da. Entferne eines.
written_position_in_land = Im Gelände ist ein Fehler.
written_position_land_letter = In Reihe { $row } steht "{ $text }". Nimm nur Zahlen und die Buchstaben f, h, r und l.
written_position_land_size = Das Gelände ist { $land } groß, das Brett aber { $board }. Beide müssen gleich groß sein.
