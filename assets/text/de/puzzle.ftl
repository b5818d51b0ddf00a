puzzle_easy = Leicht
puzzle_moderate = Mittel
puzzle_tricky = Knifflig
puzzle_hard = Schwer
puzzle_very_hard = Sehr schwer
puzzle_theme_win = Finde den Sieg
puzzle_theme_trap = Fang den König
puzzle_theme_rescue = Rette die Bauern
puzzle_theme_flank = Zangen
puzzle_theme_line = Linien
puzzle_theme_arrow = Schützen
puzzle_theme_boon = Gaben
puzzle_theme_aim = Ziele
puzzle_theme_ending = Endspiele
puzzle_theme_mistake = Aus einer deiner Partien
puzzle_you_play = Du spielst { side }.
puzzle_win = { $moves ->
    [one] Gewinne mit diesem Zug.
   *[other] Gewinne in { $moves } Zügen.
}
puzzle_trap_in_moves = Fang den König in { moves_dative }. Du spielst für beide Spieler.
puzzle_find_best = { $count ->
    [one] Finde den besten Zug.
   *[other] Finde die besten { $count } Züge.
}
puzzle_not_the_answer = Diesen Zug hatte der Autor des Rätsels nicht im Sinn.
puzzle_answer_found = Du hast die Lösung gefunden.
puzzle_survive = { $moves ->
    [one] Halte noch einen feindlichen Zug durch, dann gewinnst du.
   *[other] Halte noch { $moves } feindliche Züge durch, dann gewinnst du.
}
puzzle_gain = { $count ->
    [one] Du hast { moves }, um eine feindliche Figur zu schlagen.
   *[other] Du hast { moves }, um { $count } feindliche Figuren zu schlagen.
} Für jede Figur, die du verlierst, musst du eine mehr schlagen.
puzzle_trap_now = Fang den König in diesem Zug.
puzzle_trap_in_round = Fang den König in zwei Zügen, einem pro Spieler.
puzzle_rescue_now = Du hast einen Zug. Bring alle Bauern in Sicherheit, egal was der König als Nächstes würfelt.
puzzle_rescue_in_round = Du hast zwei Züge, einen pro Spieler. Bring alle Bauern in Sicherheit, egal was der König als Nächstes würfelt.
puzzle_mistake_moved = Die gestrichelte Linie zeigt den Zug aus der Partie. Er war ein Fehler.
puzzle_mistake_shot = In der Partie wurde eine Figur geschlagen, ohne dass eine zog. Das war ein Fehler.
puzzle_find_better = Finde einen besseren Zug.
puzzle_slower_win = Das gewinnt auch, dauert aber { moves }. { $wanted ->
    [one] Du musst in einem Zug gewinnen.
   *[other] Du musst in { $wanted } Zügen gewinnen.
}
puzzle_loses = { $moves ->
    [one] Danach kann { side } sofort gewinnen.
   *[other] Danach kann { side } in { $moves } Zügen gewinnen, wie das Brett gerade gezeigt hat.
}
puzzle_no_win = { $moves ->
    [0] Das war dein letzter Zug, und du hast nicht gewonnen.
    [one] Nach der Antwort von { side } kannst du mit deinem letzten Zug nicht gewinnen.
   *[other] Nach der Antwort von { side } kannst du nicht mehr sicher rechtzeitig gewinnen.
}
puzzle_ends = Damit endet die Partie, und du hast nicht gewonnen.
puzzle_no_gain = { $moves ->
    [0] Das war dein letzter Zug, und du hast nicht genug Figuren geschlagen.
    [one] Nach der Antwort von { side } holst du mit deinem letzten Zug nicht genug Vorsprung.
   *[other] Nach der Antwort von { side } holst du nicht mehr rechtzeitig genug Vorsprung.
}
puzzle_struck_back = { side } kann auch deine Figuren schlagen, und du verlierst zu viele.
puzzle_trap_out_of_reach = Danach kann Spieler 2 den König nicht in einem Zug fangen.
puzzle_trap_open = { $count ->
    [one] Der König ist nicht gefangen. Dir fehlt noch ein Turm oder Springer auf { $squares }.
   *[other] Der König ist nicht gefangen. Dir fehlen noch Türme oder Springer auf { $squares }.
}
puzzle_beyond_rescue = { $count ->
    [0] Danach bringt jeder mögliche Zug von Spieler 2 einen Bauern in Gefahr.
    [one] Der Bauer auf { $squares } ist noch in Gefahr. Spieler 2 kann nicht alle Bauern in einem Zug retten.
   *[other] Die Bauern auf { $squares } sind noch in Gefahr. Spieler 2 kann nicht alle Bauern in einem Zug retten.
}
puzzle_eaten = Mit diesem Wurf frisst der König den Bauern auf { $square }.
puzzle_same_mistake = Das ist derselbe Zug wie in der Partie.
puzzle_second_best = Es gibt einen viel besseren Zug.
puzzle_trapped = Du hast den König gefangen.
puzzle_rescued = Alle Bauern sind sicher, egal was der König würfelt.
puzzle_gained = { $lost ->
    [0] { $slain ->
        [one] Du hast eine Figur geschlagen und keine verloren.
       *[other] Du hast { $slain } Figuren geschlagen und keine verloren.
    }
   *[other] { $slain ->
        [one] Du hast eine Figur geschlagen und { $lost } verloren.
       *[other] Du hast { $slain } Figuren geschlagen und nur { $lost } verloren.
    }
}
puzzle_best_move = Das ist der beste Zug.
puzzle_as_good = Das ist auch ein guter Zug.
