prompt_first_slide = Klicke auf einen deiner Soldaten. Er gleitet, bis ihn etwas stoppt.
prompt_pick_slider = Klicke auf eine deiner Figuren. Sie gleitet gerade oder schräg, bis etwas sie stoppt.
prompt_slide = Klicke auf ein markiertes Feld, um dorthin zu gleiten.
prompt_pick_defender = Klicke auf einen Turm oder einen Springer (ein Pferd), um ihn zu ziehen.
prompt_move_defender = Klicke auf einen Punkt. Wer über den Rand zieht, kommt gegenüber wieder herein.
prompt_pick_pawn = Ziehe jetzt einen Bauern ein Feld weit oder beende deinen Zug.
prompt_move_pawn = Klicke auf ein markiertes Feld oder beende deinen Zug.
prompt_pick_fighter = Klicke auf eine deiner Figuren, um sie zu ziehen.
prompt_can_slay = Du kannst einen Feind im roten Ring schlagen. Das beendet deinen Zug, also ziehe vorher eine andere Figur.
prompt_aimed = Klicke noch einmal auf den Feind, um ihn zu schlagen, ohne zu ziehen. Damit endet dein Zug.
prompt_slay = Du kannst einen Feind im roten Ring schlagen.
prompt_slay_group = Du kannst mehrere Feinde auf einmal schlagen.
prompt_shoot = Klicke auf einen Feind im roten Ring, um ihn abzuschießen. Vor dem Schuss darfst du eine andere Figur ziehen.
prompt_wait_to_shoot = Auf einen Feind mit Sanduhr kannst du noch nicht schießen. Zeige auf ihn, um den Grund zu sehen.
prompt_only_pair = Diese Figur kann nur als Paar ziehen. Klicke auf einen Nachbarn mit Kettenzeichen.
prompt_step_or_pair = Klicke auf ein markiertes Feld. Für einen Zug als Paar klicke auf einen Nachbarn mit Kettenzeichen.
prompt_step = Klicke auf ein markiertes Feld, um dorthin zu ziehen.
prompt_step_to_flag = Du kannst auf die Flagge ziehen. Der Feind hat dann einen Zug, um deine Figur zu schlagen.
prompt_step_archer = Klicke auf ein markiertes Feld. Dieser Schütze kann noch niemanden abschießen.
prompt_archer_walks_up = { prompt_step } { refusal_archer_moved }
prompt_archer_and_forest = Klicke auf ein markiertes Feld. Schützen können nicht in einen Wald oder aus ihm heraus schießen.
prompt_step_onto = Klicke auf ein markiertes Feld, um dorthin zu ziehen. Ziehst du auf einen Feind, schlägst du ihn.
prompt_pair = Klicke auf einen Pfeil. Beide Figuren ziehen in diese Richtung.
entry_stuck = Diese Figur kann nirgends hin.
entry_take_back = Zurücknehmen
entry_typed_turn = Getippter Zug
entry_typing_hint = Ein Zug, z. B. { $example }
intro_your_king = Dein König
intro_win_here = Hier siegen
intro_win_like_this = So sieht ein Sieg aus
intro_kings_cross = Ihr teilt euch die schwarzen Figuren. Der König hält bei jedem Bauern auf seinem Weg an und frisst ihn. Wer über den Rand zieht, kommt gegenüber wieder herein.
intro_fighters = Krieger schlagen einen Feind, indem sie auf sein Feld ziehen. Schützen schießen bis zu zwei Felder weit.
intro_fighters_and_leader = Krieger und Anführer schlagen einen Feind, indem sie auf sein Feld ziehen. Schützen schießen bis zu zwei Felder weit.
legend_perils = Ein Feld mit rotem Kreuz ist nicht sicher. Zeige darauf und sieh, warum.
legend_pair_perils = Ein Zug mit roter Raute ist nicht sicher. Zeige darauf und sieh, warum.
legend_endangered = Eine Figur mit Ausrufezeichen ist in Gefahr. Zeige darauf und sieh, warum.
legend_range = Die gestreiften Felder sind in Reichweite feindlicher Schützen.
legend_range_and_perils = Ein Feld mit rotem Kreuz ist nicht sicher. Streifen zeigen die Reichweite feindlicher Schützen.
legend_aimed_at = Ziehst du hierher, zielt ein Schütze auf dich. Nach deinem nächsten Zug kann er schießen.
legend_awaited = Dieser Feind ist gerade erst in Reichweite gekommen. Bleibt er dort, kannst du im nächsten Zug schießen.
legend_partner = Klicke auf diese Figur, um sie zusammen mit der gewählten Figur zu ziehen.
legend_own_piece = { $piece ->
    [archer] Das ist dein Schütze. Er schießt bis zu zwei Felder weit.
    [leader] Das ist dein Anführer. Er schlägt einen Feind, indem er auf dessen Feld zieht.
   *[swordsman] Das ist dein Krieger. Er schlägt einen Feind, indem er auf dessen Feld zieht. Zwei Krieger schlagen auch einen Feind zwischen sich.
}
legend_kings_reach = Der nächste Wurf kann den König auf jedes rote Feld bringen.
legend_pawn_risks = Jede Zahl ist das Risiko, dass der König den Bauern dort frisst.
danger_step = Der feindliche { other_piece } auf { $square } könnte deinen { piece_object } überrennen und so schlagen.
danger_arrow = Der feindliche Schütze auf { $square } könnte deinen { piece_object } abschießen.
danger_flank = Die feindlichen Krieger auf { $squares } könnten deinen { piece_object } mit einer Zange schlagen.
danger_line = Die feindlichen Krieger auf { $squares } könnten deinen { piece_object } mit einer Linie schlagen.
danger_reaping = Der feindliche Anführer auf { $square } könnte eine andere Figur überrennen und auch deinen { piece_object } dahinter schlagen.
danger_eaten = Das Risiko, dass der König den Bauern auf { $square } frisst, ist { $chance }.
danger_move_loses = Dieser Zug kann die Partie kosten.
danger_own_king_boxed_in = Dieser Zug versperrt deinem eigenen König alle Wege. Kann dein König nicht ziehen, verlierst du.
enemy_steps = { $count ->
    [0] Dieser feindliche { piece } kann nicht ziehen.
    [one] Dieser feindliche { piece } kann auf den kleinen Ring ziehen.
   *[other] Dieser feindliche { piece } kann auf die kleinen Ringe ziehen.
}
enemy_victims = { $count ->
    [one] Er könnte deine Figur auf { $squares } schlagen.
   *[other] Er könnte deine Figuren auf { $squares } schlagen.
}
enemy_range = Seine Pfeile erreichen die gestreiften Felder.
enemy_in_forest = Dieser Feind steht im Wald und kann nicht abgeschossen werden.
enemy_on_hill = Dieser Feind steht auf einem Hügel. Du kannst ihn nur von einem Hügel aus überrennen.
enemy_in_river = Dieser Feind steht im Fluss und kann nicht schlagen.
enemy_archer_in_forest = Dieser Schütze steht im Wald und kann weder schießen noch abgeschossen werden.
dice_turn_ended = Der König stieß an. Sein Zug ist vorbei.
dice_heading = Die Würfel des Königs
dice_walked = lief
dice_ate = fraß
dice_blocked = blockiert
dice_bumped = stieß an
dice_lost = Zug vorbei
dice_tip = Türme und Springer blockieren den König. Läuft er gegen einen, ist sein Zug vorbei. Steht ihm schon direkt nebenan einer im Weg, entfällt dieser Wurf.
dice_pawns = { $pawns ->
    [one] Noch 1 Bauer
   *[other] Noch { $pawns } Bauern
}
dice_rolls = { $rolls ->
    [one] ein Wurf pro Zug
   *[other] bis zu { $rolls } Würfe pro Zug
}
dice_rolled = Zuletzt gewürfelt: { $rolled }
spoken_piece = { $side ->
    [white] weißer { piece }
   *[black] schwarzer { piece }
}
spoken_shared_piece = { piece }
spoken_empty = leer
spoken_crags = Felsen
spoken_landmark = { $landmark ->
    [wall] Mauer
    [mill] Mühle
    [beacon] Leuchtfeuer
    [tower] Wachturm
    [tent] Zelt
    [bridge] Brücke
    [sheepfold] Schafpferch
   *[throne] Thron
}
spoken_pillar = Säule
spoken_forest = Wald
spoken_hill = Hügel
spoken_river = Fluss
spoken_lake = See
spoken_valley = das Tal
spoken_flag = Flagge von { side }
spoken_gate = Tor von { side }
spoken_picked = gewählt
spoken_destination = Zielfeld
spoken_peril = nicht sicher
spoken_aimed_at = ein Schütze wird hierher zielen
spoken_awaited = kann im nächsten Zug beschossen werden
spoken_partner = kann ein Paar bilden
spoken_heading = beide ziehen nach { direction }
spoken_endangered = in Gefahr
spoken_enemy_step = der Feind kann hierher ziehen
spoken_kings_reach = der König kann hierher laufen
spoken_range = in Reichweite eines feindlichen Schützen
spoken_can_be_flanked = kann mit einer Zange geschlagen werden
spoken_can_be_lined = kann mit einer Linie geschlagen werden
spoken_can_be_shot = kann mit einem Pfeil geschlagen werden
spoken_would_be_slain = würde geschlagen
spoken_would_be_eaten = würde gefressen
spoken_spared = kann beschossen werden, aber die Gabe Wunder rettet ihn
spoken_beckon = diese Figur soll ziehen
spoken_problem = hat ein Problem
spoken_warning = bitte ansehen
spoken_selected = ausgewählt
spoken_locked = gesperrt
spoken_struck = würde entfernt
spoken_arrow = Pfeil nach { $square }
spoken_misstep = der Fehler führte nach { $square }
spoken_decisive = hat die Partie entschieden
spoken_ringed = umkreist
spoken_lit = leuchtet
spoken_came_from = kam von { $square }
spoken_fallen = { spoken_piece } wurde hier geschlagen
spoken_eaten = hier wurde ein Bauer gefressen
spoken_shot_at = schoss auf { $square }
spoken_struck_at = schlug auf { $square }
spoken_would_strike = würde auf { $square } schlagen
spoken_risk = das Risiko, gefressen zu werden
spoken_landing = hier kann der König landen
