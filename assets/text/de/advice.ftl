value_can_win_in = { $you ->
    [yes] Du kannst in { moves_dative } gewinnen
   *[no] { opponent_start } kann in { moves_dative } gewinnen
}
value_winning = { $you ->
    [yes] Du stehst auf Gewinn
   *[no] { opponent_start } steht auf Gewinn
}
value_draw = Perfektes Spiel endet remis
value_chances = { $you ->
    [yes] Siegchance: du { $first }, { other_side } { $second }
   *[no] Siegchance: { side } { $first }, { other_side } { $second }
}
value_chances_drawish = { $you ->
    [yes] Wohl remis: du { $first }, { other_side } { $second }
   *[no] Wohl remis: { side } { $first }, { other_side } { $second }
}
value_chance_and_rounds = { $chance } Siegchance, in etwa { rounds }
value_chance_to_win = Etwa { $chance } Siegchance
value_key_played = { $games ->
    [one] Der Computer hat von hier aus { $games } schnelle Partie gegen sich selbst gespielt.
   *[other] Der Computer hat von hier aus { $games } schnelle Partien gegen sich selbst gespielt.
} Ein Remis zählt für jede Seite als halber Sieg.
value_key_guessed = Diese Chancen hat der Computer geschätzt. Ein Remis zählt für jede Seite als halber Sieg.
value_key_trap = Das ist die Chance, den König zu fangen, bevor der letzte Bauer gefressen ist, wenn ihr beide die besten Züge spielt.
value_brief_win = { side } in { $moves }
value_brief_winning = { side } siegt
value_brief_draw = Remis
value_percent = { $number }%
value_decimal = { $whole },{ $tenths }
value_key_proven = Dieses Ergebnis ist sicher, wenn beide Seiten die besten Züge spielen.
value_key_winning = Der Computer hat einen Weg zum Sieg gefunden, weiß aber nicht, wie lang er ist.
value_key_estimate = Mit dieser Zahl schätzt der Computer, wer vorn liegt, gezählt in Figuren. Plus heißt Weiß, Minus heißt Schwarz. Damit kannst du Züge vergleichen. Sie ist keine Siegchance.
value_key_rounds = Die Zahl sagt, wie viele Runden es von hier aus meist dauert, den König zu fangen. Die Siegchance ist etwa { $chance }.
value_key_chance = Die Zahl ist die Chance, den König zu fangen, bevor der letzte Bauer gefressen ist.
advice_chance_this_round = Die Chance, den König in dieser Runde zu fangen, ist { $chance }.
advice_chance_next_round = Mit den besten Zügen ist die Chance, den König nächste Runde zu fangen, { $chance }.
advice_trap_this_round = Der König lässt sich in dieser Runde fangen.
advice_two_arrows = Die Pfeile zeigen für jeden Spieler einen Zug.
advice_cross_key = Eine goldene Raute zeigt, wo der König anhalten kann. Je größer, desto wahrscheinlicher. Die Zahl auf einem Bauern ist sein Risiko, gefressen zu werden.
advice_traps = Dieser Zug fängt den König.
advice_partner_traps = Nach diesem Zug kann dein Partner den König mit dem nächsten Zug fangen.
advice_trap_chance = Das bereitet die Falle vor. Deine Chance, nächste Runde zu gewinnen, ist { $chance }.
advice_trap_far = Das bereitet die Falle vor.
advice_pawn_makes_way = Der Bauer macht deinem Partner Platz.
advice_pawn_safety = Der Bauer geht auf ein Feld, das sicherer ist.
advice_pawn_bait = Der Bauer ist ein Köder. Frisst der König ihn, hält er auf einem Feld, das gut für dich ist.
