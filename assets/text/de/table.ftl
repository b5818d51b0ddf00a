table_your_turn = Du bist am Zug
table_thinking = { opponent_start } denkt nach…
table_paused = Pause
table_king_first = Der König beginnt
table_first_roll = Würfeln
table_looking_back = Du siehst einen früheren Zug
table_awaited = Die Partie wartet auf deinen Zug.
table_looking_aside = Du siehst einen Zug, der nicht gespielt wurde
table_king_rolls = Der König würfelt…
table_you_pass = Du kannst nicht ziehen und passt
table_player_passes = { opponent_start } kann nicht ziehen und passt
table_one_moment = Einen Moment…
table_play_on = Weiter
table_pause = Pause
table_move_now = Sofort ziehen
table_return = Zurück zur Partie
table_play_from_here = Zurück zu diesem Zug
table_play_from_here_tip = Die Partie geht zu diesem Zug zurück. Die späteren Züge bleiben in der Liste.
table_premove = Du hast deinen nächsten Zug gewählt. Er wird gespielt, sobald du am Zug bist, wenn er dann noch erlaubt ist.
table_premoving = Während du wartest, kannst du deinen nächsten Zug wählen.
table_cancel_premove = Verwerfen
table_partner_suggests = Dein Partner schlägt den Zug vor, den das Brett zeigt.
table_play_suggestion = Diesen Zug spielen
table_you_suggested = Dein Partner sieht den Zug, den du vorgeschlagen hast.
table_how_to_suggest = Ziehe eine Figur, um einen Zug vorzuschlagen. Mit einem Rechtsklick zeigst du auf ein Feld.
table_suggesting = Dieser Zug ist nur ein Vorschlag für deinen Partner.
table_computer_gives_up = { opponent_start } möchte aufgeben. Nimmst du an, gewinnst du sofort.
table_accept_surrender = Aufgabe annehmen
table_keep_playing = Weiterspielen
table_draw_declined = { opponent_start } will kein Remis. Die Partie geht weiter.
table_accept = Annehmen
table_decline = Ablehnen
table_withdraw = Zurückziehen
table_target = Das ist Runde { $round }. Eine gute Partie dauert höchstens { rounds }.
table_best_needs_no_help = Nur eine Partie ohne Hilfe kann als deine beste zählen.
table_ask_to_undo = Zug zurück?
table_ask_for_hints = Um Tipps bitten
table_called_off = Die Partie ist abgebrochen. Deine Wertung hat sich nicht geändert.
table_draw = Remis?
card_you = Du
card_spoken = { $seat }: { $player }
card_pieces = { $count ->
    [one] { $count } Figur
   *[other] { $count } Figuren
}
card_house = Haus: { $house }
card_boons = { $count ->
    [one] Gabe: { $boons }
   *[other] Gaben: { $boons }
}
card_boon_used = { $boon } (verbraucht)
card_time_left = noch { $time }
card_your_boon = Dein Anführer hat eine besondere Kraft, die Gabe { $boon }.
card_side_boon = Der Anführer von { side } hat eine besondere Kraft, die Gabe { $boon }.
card_miracle_used = Das Wunder ist verbraucht. Der nächste Pfeil schlägt diesen Anführer.
price_hint_title = Einen Tipp nehmen?
price_hint_yes = Tipp nehmen
price_analysis_title = Diese Partie jetzt analysieren?
price_analysis_yes = Analysieren
price_undo_title = Deinen Zug zurücknehmen?
price_undo_yes = Rückgängig
price_draw_title = Die Partie remis beenden?
price_draw_yes = Remis vereinbaren
price_surrender_title = Aufgeben?
price_surrender_yes = Ja, aufgeben
price_loss = Du verlierst diese Partie. Deine Wertung fällt um { price_points }.
price_game = Du verlierst diese Partie. Das kannst du nicht rückgängig machen.
price_draw = Der Computer nimmt das Remis an. Deine Wertung fällt um { price_points }.
price_shared_draw = Bei einem Remis gewinnt niemand. Wollt ihr beide die Partie jetzt beenden?
price_crown = Eine Krone gibt es für den Sieg ohne Tipp, Rückgängig und Analyse. Machst du weiter, kannst du sie in dieser Partie nicht gewinnen.
price_stars = Mit Hilfe kannst du in dieser Partie nur einen der drei Sterne gewinnen.
price_feats = Nimmst du Hilfe, gibt es in dieser Eroberung keine Heldentaten mehr. Den Thron kannst du trotzdem gewinnen, und weitere Hilfe kostet nichts.
price_deleting = Diese gewertete Partie zu löschen zählt als Niederlage. Deine Wertung fällt um { price_points }.
price_deleting_battle = Diese Schlacht zu löschen zählt als Niederlage. Die zweite Niederlage beendet die Eroberung.
price_stakes = Ein Sieg erhöht deine Wertung um { price_points }. { $loss ->
    [one] Eine Niederlage kostet { $loss } Punkt.
   *[other] Eine Niederlage kostet { $loss } Punkte.
}
price_points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
table_rated_kept = Deine gewertete Partie bleibt erhalten. Spiele sie zu Ende, wann du willst.
table_friend_waits = Dein Freund wartet. Bleibst du { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} weg, während du am Zug bist, kann er den Sieg fordern.
table_partner_waits = Dein Freund wartet. Die Partie bleibt unter „Fortsetzen“.
table_paste_after_end = Diese Partie ist vorbei. Um weitere Züge auszuprobieren, drücke „Analyse“ und füge sie dort ein.
table_paste_one_turn = In dieser Partie kannst du nur einen Zug einfügen, und nur, wenn du am Zug bist.
card_partner = Dein Partner
