balance_too_few = Zu wenige verschiedene Partien
balance_unfair = Nicht fair
balance_too_many_draws = Zu viele Remis
balance_fair = Wirkt fair
balance_fair_maybe_drawn = Wirkt fair, aber vielleicht zu viele Remis
balance_maybe_unfair = Noch unklar, ob es fair ist
balance_unsettled = Mehr Partien nötig
balance_needs_different_games = Der Test braucht { $needed } verschiedene Partien, hat aber nur { $different }.
balance_side_unfair = { side } ist im Vorteil und gewinnt deutlich öfter als { other_side }.
balance_side_slight = { side } gewinnt etwas öfter als { other_side }, aber das Spiel ist noch fair.
balance_side_maybe_unfair = { side } gewinnt öfter als { other_side }. Mehr Partien würden zeigen, ob der Abstand zu groß ist.
balance_sides_even = Weiß und Schwarz gewinnen etwa gleich oft.
balance_sides_unknown = Mehr Partien würden zeigen, ob Weiß und Schwarz gleiche Chancen haben.
balance_starter_unfair = { $is_first ->
    [yes] Wer zuerst zieht, ist im Vorteil und gewinnt deutlich öfter.
   *[no] Wer als Zweiter zieht, ist im Vorteil und gewinnt deutlich öfter.
}
balance_starter_slight = { $is_first ->
    [yes] Wer zuerst zieht, gewinnt etwas öfter, aber das Spiel ist noch fair.
   *[no] Wer als Zweiter zieht, gewinnt etwas öfter, aber das Spiel ist noch fair.
}
balance_starter_maybe_unfair = { $is_first ->
    [yes] Wer zuerst zieht, gewinnt öfter.
   *[no] Wer als Zweiter zieht, gewinnt öfter.
} Mehr Partien würden zeigen, ob der Abstand zu groß ist.
balance_starter_even = Es macht keinen klaren Unterschied, wer zuerst zieht.
balance_starter_unknown = Mehr Partien würden zeigen, ob es wichtig ist, wer zuerst zieht.
balance_draws_many = Gewinnen ist zu schwer. { $share } der Partien endeten remis.
balance_draws_few = Die meisten Partien haben einen Sieger. { $share } endeten remis.
balance_draws_unknown = { $share } der Partien endeten remis. Mehr Partien würden zeigen, ob das zu viele sind.
balance_skill_helps = Ein stärkerer Spieler gewinnt hier öfter als ein schwächerer.
balance_skill_harms = Ein schwächerer Spieler gewinnt hier öfter als ein stärkerer.
balance_skill_unknown = Der Test konnte nicht zeigen, ob ein stärkerer Spieler hier öfter gewinnt.
balance_basis_whole = { $games ->
    [one] Der Computer hat { $games } Partie gegen sich selbst gespielt.
   *[other] Der Computer hat { $games } Partien gegen sich selbst gespielt.
}
balance_basis_early = Der Computer hat { $games } Partien gegen sich selbst gespielt. Das reichte für eine klare Antwort.
balance_basis_stopped = { $games ->
    [one] Der Test wurde nach { $games } Partie gestoppt.
   *[other] Der Test wurde nach { $games } Partien gestoppt.
}
balance_basis_people = Partien zwischen Menschen können anders laufen.
balance_advice = Das kannst du versuchen
balance_stays_behind_river = { $is_never ->
    [yes] { side } überquert den Fluss nie.
   *[no] { side } überquert den Fluss selten.
} Mach die Lücke im Fluss breiter.
balance_stays_in_own_half = { $is_never ->
    [yes] { side } kommt nie über die Mitte des Schlachtfelds.
   *[no] { side } kommt selten über die Mitte des Schlachtfelds.
} Mach den Weg breiter oder setze einen Wald als Versteck.
balance_or_deadline = Du kannst { side } auch eine Frist setzen, damit es angreifen muss.
balance_or_more_pieces = Du kannst { side } auch mehr Figuren geben.
balance_overpowers = { side } schlägt in { $share } der Partien das ganze Heer von { other_side }. Gib { other_side } eine weitere Figur oder setze { side } eine Frist.
balance_overpowers_in_time = { side } schlägt in { $share } der Partien das ganze Heer von { other_side }. Gib { other_side } eine weitere Figur oder { side } weniger Züge.
balance_easy_leader = { side } schlägt in { $share } der Partien den Anführer von { other_side }. Stelle ihm einen Beschützer zur Seite oder stelle ihn in einen Wald.
balance_easy_flag = { side } gewinnt { $share } der Partien durch Halten einer Flagge. Rücke die Flagge näher zu { other_side } oder gib { other_side } eine weitere Figur.
balance_easy_gate = Der Anführer von { side } erreicht in { $share } der Partien ein Tor. Nimm ein Tor weg oder stelle ihm noch eine Figur von { other_side } in den Weg.
balance_easy_deadline = { other_side } gehen in { $share } der Partien die Züge aus. Gib { other_side } mehr Züge oder eine weitere Figur.
balance_starter_decides = { $is_first ->
    [yes] Zuerst zu ziehen hilft zu sehr.
   *[no] Als Zweiter zu ziehen hilft zu sehr.
} Stelle die Heere weiter auseinander. Du kannst auch festlegen, wer immer beginnt, und der schwächeren Seite eine weitere Figur geben.
balance_standoff = In { $share } der Partien kommt kein Heer durch, und es gibt ein Remis. Mach den Weg zwischen ihnen breiter oder setze einen Wald oder eine Flagge.
balance_chase = In { $share } der Partien laufen die letzten Figuren eines Heeres weg, und es gibt ein Remis. Setze eine Flagge. Dann verliert, wer wegläuft.
balance_idle_leader = In { $games } Partien hat { side } nie durch Schlagen des Anführers gewonnen. Leichter wird es, wenn du den Anführer von { other_side } nach vorn stellst.
balance_idle_flag = In { $games } Partien hat { side } nie durch Halten einer Flagge gewonnen. Leichter wird es, wenn du die Flagge näher zu { side } rückst.
balance_idle_gate = In { $games } Partien hat der Anführer von { side } nie ein Tor erreicht. Leichter wird es, wenn du das Tor näher zu ihm rückst.
balance_idle_deadline = In { $games } Partien hat { side } nie bis zum Ende der Frist durchgehalten. Leichter wird es, wenn du { other_side } weniger Züge gibst.
balance_slow_start = Meist dauert es { moves }, bis eine Figur geschlagen wird. Stelle die Heere näher zusammen oder setze eine Flagge für einen Wettlauf.
balance_long = Eine typische Partie dauert { moves }. Kürzer wird sie mit einer Flagge oder mit weniger Figuren.
balance_mostly_arrows = { $share } der geschlagenen Figuren werden von Schützen abgeschossen. { $has_forest ->
    [yes] Setze mehr Wald, damit sich die Krieger vor Pfeilen verstecken können.
   *[no] Setze einen Wald, damit sich die Krieger vor Pfeilen verstecken können.
}
balance_results = Gewonnene Partien
balance_tally = Weiß: { $white } · Schwarz: { $black } · Remis: { $draws }
balance_points = Ein Sieg gibt einen Punkt, ein Remis einen halben. In einem fairen Spiel holt jede Seite etwa 50% der Punkte.
balance_measure_white = Punkte für Weiß
balance_measure_starter = Punkte für die Seite, die beginnt
balance_measure_skill = Punkte für den stärkeren gegen den schwächeren Spieler
balance_measure_draws = Partien mit Remis
balance_range = Bei viel mehr Partien läge das wohl zwischen { $low } und { $high }.
balance_bar = { $name }: { $share }
balance_endings = So enden die Partien
balance_ending_army = { side } schlägt das ganze Heer
balance_ending_leader = { side } schlägt den Anführer
balance_ending_flag = { side } hält eine Flagge
balance_ending_gate = Der Anführer von { side } erreicht ein Tor
balance_ending_deadline = { side } hält bis zum Ende der Frist durch
balance_ending_repetition = Remis, weil dieselbe Stellung immer wiederkam
balance_ending_quiet = Remis, weil lange keine Figur geschlagen wurde
balance_lengths = So lange dauern die Partien
balance_typical_length = Eine typische Partie dauert { moves }.
balance_length_span = { $least } bis { $most } Züge
balance_first_slain = In einer typischen Partie wird die erste Figur in Zug { $number } geschlagen.
balance_none_slain = In mindestens der Hälfte der Partien wurde keine Figur geschlagen.
balance_no_comebacks = Es gab keine Wenden.
balance_rare_comebacks = Auf { $games } Partien kommt etwa eine Wende.
balance_many_comebacks = Wenden pro Partie im Schnitt: { $count }.
balance_comeback = Bei einer Wende geht die Seite in Führung, die bisher weniger Feinde geschlagen hatte.
balance_causes = So werden Figuren geschlagen
balance_no_causes = Keine Figur wurde geschlagen
balance_cause_step = Ein Feind überrennt sie
balance_cause_flank = Eine Zange schlägt sie
balance_cause_line = Eine Linie aus drei Kriegern schlägt sie
balance_cause_arrow = Ein Schütze schießt sie ab
balance_cause_reaping = Ein Anführer schlägt sie mit Sensenhieb
balance_cause_eaten = Der König frisst sie
balance_samples = Partien zum Ansehen
balance_sample_win = Ein Sieg für { side }
balance_sample_draw = Ein Remis
balance_sample_shortest = Die kürzeste Partie
balance_sample_longest = Die längste Partie
balance_invitation = Ist dein Schlachtfeld fair? Der Computer kann viele Partien darauf spielen und dir sagen, ob beide Seiten etwa gleich oft gewinnen.
balance_test = Testen
balance_test_name = Testen, ob es fair ist
balance_out_of_date = Dieser Bericht ist veraltet. Das Schlachtfeld hat sich seit dem Test geändert.
balance_most_games = Höchstzahl der Partien pro Test
balance_games = Partien
balance_stop = Stopp
balance_progress = Partien: { $played } von bis zu { $most }
balance_progress_name = Gespielte Partien
balance_map = Karte
balance_map_slain = Wo geschlagen wurde
balance_map_stood = Wo Figuren standen
balance_map_off = Keine Karte
balance_map_of = Karte für
balance_map_both = Beide Seiten
balance_map_slain_legend = Auf dunkleren Feldern wurde öfter geschlagen.
balance_map_stood_legend = Auf dunkleren Feldern standen öfter Figuren.
balance_compare = Versionen vergleichen…
balance_show_details = Alle Zahlen zeigen
balance_hide_details = Zahlen ausblenden
balance_won_by = { side } gewann
balance_drawn = Remis
balance_deadline_heading = So oft gewinnt { side } je nach Frist
balance_deadline_chart = Diagramm der Siege je nach Frist
balance_deadline_tip = Klicke, um die Frist zu setzen.
balance_deadline_point = { side } gewann { $share } der Partien in höchstens { moves_dative }.
balance_deadline_untested = Mit einer so langen Frist wie deiner wurde noch nicht gespielt.
balance_deadline_later = { side } gewinnt weniger als die Hälfte der Partien. Verlängere die Frist und teste noch einmal.
balance_deadline_set = Frist auf { moves } setzen
balance_compare_title = Versionen vergleichen
balance_compare_half = { $is_left ->
    [yes] Links: { $label }
   *[no] Rechts: { $label }
}
balance_compare_later = Späterer Test
balance_compare_earlier = Früherer Test
balance_compare_number = Test { $number } von { $count }
balance_compare_present = So ist dein Schlachtfeld jetzt
balance_compare_go_back = Zurück zu dieser Version
