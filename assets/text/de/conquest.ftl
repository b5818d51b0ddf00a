conquest = Eroberung
conquest_troops = { $archers ->
    [0] { conquest_swordsmen }
   *[other] { $swordsmen ->
        [0] { conquest_archers }
       *[other] { conquest_swordsmen } und { conquest_archers }
    }
}
conquest_swordsmen = { $swordsmen } Krieger
conquest_archers = { $archers } Schützen
conquest_army = Dein Heer hat seinen Anführer, dazu { conquest_troops }.
conquest_about = Gewinne sieben kurze Schlachten, und der Thron gehört dir. Die Figuren, die eine Schlacht überstehen, ziehen in die nächste.
conquest_choose_house = Wähle dein Haus
conquest_house = Haus { $house }
conquest_house_won = Rang { $rank } geschafft
conquest_house_spoken = Haus { $house }: { $summary }. Heldentaten: { $feats } von 3.
conquest_rank = Rang
conquest_rank_first = Rang 1 ist der leichteste von { $all }. Jeder Thron, den du gewinnst, öffnet für dieses Haus den nächsten Rang.
conquest_rank_adds = In Rang { $rank } kommt zu den Rängen darunter noch etwas hinzu.
conquest_map = Karte
conquest_map_new = Neue Karte
conquest_map_today = Tageskarte
conquest_map_numbered = Nach Nummer
conquest_map_today_about = Heute bekommen alle dieselbe Karte. So kannst du dein Ergebnis mit Freunden vergleichen.
conquest_map_number = Kartennummer
conquest_map_number_hint = Nummer von einem Freund
conquest_map_number_wrong = Eine Kartennummer hat nur Ziffern, und zwar höchstens neun.
conquest_begin = Eroberung beginnen
conquest_see_last = Meine letzte Eroberung
conquest_feats = Heldentaten dieses Hauses
conquest_heading = Haus { $house } · Rang { $rank } · Karte { $map }
conquest_wins = Du hast { $wins } von { $all } Schlachten gewonnen.
conquest_spare_defeat = Du darfst eine Schlacht verlieren und trotzdem weitermachen.
conquest_no_spare_defeat = Eine weitere Niederlage beendet die Eroberung.
conquest_map_spoken = Eine Karte mit dem Weg zum Thron. { conquest_wins }
conquest_place_tip = { $name }, gegen Haus { $house }
conquest_choose_battle = Schlacht { $number } von { $all }: Wo willst du kämpfen?
conquest_only_battle = Schlacht { $number } von { $all }
conquest_last_battle = Die letzte Schlacht, um den Thron
conquest_after_defeat = Du hast die Schlacht „{ $name }“ verloren, aber dein Heer hat sich erholt.
conquest_against = { opponent_start } führt Haus { $house } und hat { conquest_troops }.
conquest_take_flag = Halte die Flagge. Du hast { moves }.
conquest_slay_leader = Schlage den feindlichen Anführer. Du hast { moves }.
conquest_break_through = Bring deinen Anführer zu einem Tor. Du hast { moves }.
conquest_defend_flag = Halte den Feind { moves } lang von den Flaggen fern.
conquest_guard_leader = Halte deinen Anführer { moves } lang am Leben.
conquest_stop_escape = Halte den feindlichen Anführer { moves } lang von den Toren fern.
conquest_take_throne = Halte den Thron oder schlage den feindlichen Anführer. Du hast { moves }.
conquest_reward = Sieg bringt { conquest_troops }
conquest_fight = Hier kämpfen
conquest_fight_name = Hier kämpfen: { $name }
conquest_unfinished = Die Schlacht „{ $name }“ ist noch nicht vorbei.
conquest_resume = Schlacht fortsetzen
conquest_place_army = Stelle dein Heer auf
conquest_place_how = Innerhalb der gestrichelten Linie darfst du deine Figuren umstellen. Klicke auf eine Figur und dann auf ein Feld.
conquest_place_legend = Stelle dein Heer auf und drücke „Schlacht beginnen“.
conquest_place_aside = in deinen eigenen Reihen
conquest_enemy_first = Der Feind zieht zuerst.
conquest_other_battle = Zurück zur Karte
conquest_begin_battle = Schlacht beginnen
conquest_no_losses = Alle deine Figuren ziehen weiter.
conquest_losses = Du hast { conquest_troops } verloren.
conquest_leader_returns = Dein Anführer war nur verwundet und zieht weiter.
conquest_fresh_troops = Dein Haus schickt { conquest_troops }, um die Lücken zu füllen.
conquest_reward_won = Als Lohn bekommst du { conquest_troops }.
conquest_won_at = Du hast die Schlacht „{ $name }“ gewonnen.
conquest_defeat_survived = Die Eroberung geht weiter, und deine geschlagenen Figuren kehren zurück. { conquest_no_spare_defeat }
conquest_go_on = Weiter
conquest_choose_bargain = Wähle einen Handel. Jeder hilft dir, aber auch dem Feind.
conquest_for_you = Für dich
conquest_for_enemy = Für den Feind
conquest_take = Handel annehmen
conquest_take_name = Handel annehmen: „{ $name }“
conquest_gain_troops = Du bekommst { conquest_troops }.
conquest_gain_regulars = Du bekommst { conquest_troops }, und dein Haus schickt dafür immer Ersatz.
conquest_gain_boon = Dein Anführer bekommt die Gabe { $boon }.
conquest_gain_custom = Dein Heer bekommt den Brauch „{ $custom }“.
conquest_gain_ground = Dein Heer darf eine Reihe weiter vorn beginnen.
conquest_gain_time = { $count ->
    [one] Wenn du angreifst, ist deine Frist einen Zug länger.
   *[other] Wenn du angreifst, ist deine Frist { $count } Züge länger.
}
conquest_gain_deserter = Jedes feindliche Heer hat einen Krieger weniger.
conquest_when = { $when ->
    [next] In der nächsten Schlacht
    [last] In der letzten Schlacht
   *[always] In jeder Schlacht
}
conquest_edge_troops = { conquest_when } bekommt der Feind { conquest_troops } dazu.
conquest_edge_boon = { conquest_when } hat der feindliche Anführer die Gabe { $boon }.
conquest_edge_haste = { $count ->
    [one] { conquest_when } ist deine Frist einen Zug kürzer, wenn du angreifst.
   *[other] { conquest_when } ist deine Frist { $count } Züge kürzer, wenn du angreifst.
}
conquest_edge_first_move = { conquest_when } zieht der Feind zuerst.
conquest_edge_cunning = { conquest_when } führt ein klügerer Gegner den Feind.
conquest_your_powers = Das hat dein Heer
conquest_enemy_powers = Das hat der Feind bekommen
conquest_enemy_nothing = Der Feind hat noch nichts bekommen.
conquest_power = { $name }: { $meaning }
conquest_floor = Dein Haus ersetzt Verluste, sodass du immer mindestens { conquest_troops } hast.
conquest_most = Dein Heer ist voll. Höchstens { $count } Figuren können deinem Anführer folgen.
conquest_surrender = Aufgeben
conquest_surrender_title = Die Eroberung aufgeben?
conquest_surrender_price = Diese Eroberung endet, und du kannst eine neue beginnen. Für eine Pause verlasse einfach diese Seite: Die Eroberung ist gespeichert.
conquest_fight_on = Weiterkämpfen
conquest_won = Haus { $house } hat den Thron gewonnen!
conquest_lost = Die zweite Niederlage hat die Eroberung beendet.
conquest_surrendered = Du hast die Eroberung aufgegeben.
conquest_totals = { $count ->
    [0] Du hast { moves } gemacht und keine Figur verloren.
    [one] Du hast { moves } gemacht und { $count } Figur verloren.
   *[other] Du hast { moves } gemacht und { $count } Figuren verloren.
}
conquest_rank_opened = Rang { $rank } ist jetzt für Haus { $house } offen.
conquest_rank_last = Kein Rang ist schwerer als dieser.
conquest_copy = Ergebnis für Freunde kopieren
conquest_copied = Das Ergebnis ist kopiert. Du kannst es in eine Nachricht einfügen.
conquest_new = Neue Eroberung
conquest_shared = Kings & Valleys Eroberung · { $heading } { $squares }
conquest_shared_result = { $wins } von { $all } Schlachten in { moves_dative } gewonnen.
conquest_shared_help = Mit Hilfe gespielt.
conquest_feat_in_battle = In einer Schlacht: { $goal }
conquest_feat_undefeated = Gewinne den Thron ohne Niederlage
conquest_feat_leader_unhurt = Gewinne den Thron, ohne dass dein Anführer je geschlagen wird
conquest_feat_lose_at_most = Gewinne den Thron und verliere insgesamt höchstens { $count } Figuren
conquest_feat_within = Gewinne den Thron in insgesamt höchstens { moves_dative }
conquest_feat_archers = Gewinne den Thron mit { $count } Schützen im Heer
conquest_feat_full_army = Gewinne den Thron mit einem vollen Heer aus { $count } Figuren
conquest_feat_open = Für eine Heldentat: { $goal }
conquest_thrones = { $count ->
    [one] Thron einmal gewonnen
   *[other] Thron { $count }-mal gewonnen
}
conquest_suggest_begin = Beginne eine Eroberung
conquest_suggest_begin_about = Gewinne sieben Schlachten um den Thron.
conquest_suggest_go_on = Setze deine Eroberung fort
conquest_surrender_yes = Eroberung beenden
conquest_your_army = Dein Heer
conquest_enemy_house = Der Feind, Haus { $house }
command_conquest = { valleys }: Eroberung
price_defeat = Diese Schlacht aufzugeben zählt als Niederlage. Die zweite Niederlage beendet die Eroberung.
conquest_learn_first = Erst die Regeln lernen
conquest_lose_custom = Dein Heer verliert den Brauch „{ $custom }“.
conquest_no_room = Dein Heer hat keinen Platz für den Lohn.
conquest_enemy_gathers = Wenn dein Heer groß wird, sammelt auch der Feind mehr Krieger.
conquest_reward_cut = Für den Rest hat dein Heer keinen Platz.
