setup_title_play = { game } · Neue Partie
setup_title_study = { game } · Brett wählen
setup_game = Spiel
setup_join = Mitspielen…
setup_start = Partie starten
setup_invite = Freund einladen
setup_analyse = Analyse
setup_coach = Der Trainer warnt mich vor schlechten Zügen
setup_from_here = Ab hier spielen
setup_from_here_about = Die Partie beginnt mit der Stellung auf dem Brett.
setup_about_standard = Jeder König beginnt zwischen seinen Soldaten. Die Partien sind kurz. Mit perfektem Spiel gewinnt Weiß immer in 5 Zügen.
setup_about_retrieve = Jeder König beginnt auf der Gegenseite, zwischen den fremden Soldaten. Der Sieg ist schwerer zu finden als bei der Standardaufstellung.
setup_about_labyrinth = Das Brett ist größer, und jede Seite hat sechs Soldaten. Vier Säulen stoppen jede Figur, die gegen sie gleitet.
setup_about_labyrinth_swapped = Das Brett des Labyrinths, aber jeder König beginnt auf der Gegenseite.
setup_about_two_pawns = Du hast nur zwei Bauern und verlierst, wenn der König beide frisst. Schütze sie, während du den König fängst.
setup_about_cross = Du hast acht Bauern und verlierst darum selten. Fang den König in möglichst wenigen Runden.
setup_about_corners = Deine acht Bauern beginnen neben den Ecken, wo sie deinen Türmen im Weg stehen.
setup_king_square = Der König beginnt auf
setup_bests = Deine besten Partien
setup_who_starts = Wer beginnt
lineup_opponent = Gegner
lineup_partner = Partner
lineup_computer = Computer
lineup_friend = Freund
lineup_strength = Stärke
lineup_strength_for = Computer für { $player }
lineup_strength_option = { $choice }: { opponent_start }
lineup_strength_of = { $level ->
    [1] { opponent_start } fängt gerade erst an.
    [2] { opponent_start } macht viele Fehler.
    [3] { opponent_start } macht einige Fehler.
    [4] { opponent_start } macht wenige Fehler.
    [5] { opponent_start } spielt gut.
    [6] { opponent_start } spielt stark.
    [7] { opponent_start } spielt meisterhaft.
   *[8] { opponent_start } spielt am stärksten von allen.
}
lineup_friend_plays = Dein Freund spielt
lineup_beside_me = Neben mir
lineup_beside_me_about = Ihr wechselt euch an diesem Computer ab.
lineup_online = Online
lineup_online_about = Du schickst deinem Freund eine Einladung, und ihr spielt übers Internet. Ein Konto brauchst du nicht.
lineup_by_message = Per Nachricht
lineup_by_message_about = Nach jedem Zug schickst du deinem Freund einen kurzen Text per Chat oder E-Mail. Ihr habt so viel Zeit, wie ihr wollt.
lineup_your_name = Dein Name
lineup_friends_name = Name deines Freundes
lineup_you_play = Du spielst
lineup_first = Zuerst
lineup_second = Danach
lineup_random = Zufall
lineup_watch = Zusehen
lineup_watch_about = Der Computer spielt beide Seiten, und du siehst zu.
lineup_clock = Uhr
fields_whose_turn = Am Zug
fields_first_turn = Erster Zug: Ein Soldat muss ziehen
fields_king_rolls = Würfelt als Nächstes der König, wähle, welcher seiner Würfe es ist.
fields_roll = Wurf { $number }
fields_boons = Gaben von { side }
fields_boon_name = { side }: { $boon }
fields_last_move = Letzter Zug
fields_last_move_hint = Zum Beispiel c2-c3
fields_quiet_moves = Züge seit dem letzten Schlagen
