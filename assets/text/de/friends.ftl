friend_joining = Du trittst bei…
friend_invite = Lade deinen Freund ein
friend_invitation_advice = Kopiere die Einladung und schicke sie deinem Freund per Chat oder E-Mail. Wer sie hat, kann mitspielen. Schicke sie also nur einer Person.
friend_relay_advice = Ist die Adresse des Relays falsch, ändere sie in den Einstellungen und lade neu ein.
friend_visiting = Dein Freund sieht sich die Einladung an.
friend_copy_invitation = Einladung kopieren
friend_invitation_copied = Die Einladung ist kopiert. Schicke sie jetzt deinem Freund.
friend_own_invitation = Das ist deine eigene Einladung. Schicke sie deinem Freund. Er fügt sie in seine App ein.
friend_covering_note = Füge das in Kings & Valleys ein: { $code }
friend_name_optional = Optional
join_title = Mitspielen
join_instruction = Dein Freund hat dir eine Einladung oder einen Zug geschickt. Kopiere die ganze Nachricht und füge sie hier ein.
join_field = Nachricht deines Freundes
join_nothing_found = In diesem Text steckt keine Einladung und kein Zug. Kopiere die ganze Nachricht deines Freundes und versuche es noch einmal.
join_is_invitation = Das ist eine Einladung. Du siehst die Partie, bevor du annimmst.
join_button = Beitreten
join_calling = Dein Freund wird gerufen. Er muss die App offen und diese Partie auf dem Bildschirm haben.
join_seeking = Suche nach der Partie, zu der dieser Zug gehört…
join_invitation = { opponent_start } lädt dich zu einer Partie ein.
join_seat = { $is_team ->
    [yes] { $side ->
        [white] Du bist Spieler 1.
       *[black] Du bist Spieler 2.
    }
   *[no] Du spielst { side }.
}
join_by_message = Ihr schickt euch eure Züge als Nachrichten, wann immer ihr Zeit habt.
join_house = { side } kämpft für Haus { $house }.
friend_linked = Verbunden mit { opponent_dative }
friend_comparing = Es wird geprüft, ob ihr dasselbe Brett habt…
friend_not_linked_yet = Noch nicht verbunden
friend_no_longer_linked = Nicht mehr mit { opponent_dative } verbunden
friend_link_down = Die Verbindung ist weg, oder dein Freund ist gegangen. Neuer Versuch…
friend_game_kept = Die bisherige Partie bleibt erhalten.
friend_reconnect = Neu verbinden
friend_boards_differ = Eure Bretter sind verschieden
friend_their_board = { opponent_start } hat nach { moves_dative } dieses Brett.
friend_their_board_rounds = { opponent_start } hat nach { rounds } dieses Brett.
friend_choose_a_board = Entscheidet gemeinsam, welches Brett stimmt. Ist deines falsch, drücke diesen Knopf.
friend_take_their_board = Brett des Freundes nehmen
friend_wait_to_claim = Kommt dein Freund nicht zurück, kannst du in { $time } den Sieg fordern.
friend_wait_to_stop = Kommt dein Freund nicht zurück, kannst du in { $time } aufhören zu warten.
friend_claim = Sieg fordern
friend_stop_waiting = Warten beenden
relay_heading = Relay für Online-Partien
relay_choice = Relay
relay_public = Öffentlich
relay_own = Eigenes
relay_off = Keins
relay_public_meaning = Ein Relay ist ein Server, der deinem Computer hilft, den deines Freundes zu finden. Es kann eure Partie nicht mitlesen.
relay_off_meaning = Ohne Relay müssen dein Freund und du im selben Netzwerk sein, etwa im selben WLAN zu Hause.
relay_address = Adresse des Relays
relay_example = https://relay.example
relay_local_only = Dieses Fenster kann sich mit keinem anderen Computer verbinden.
relay_will_be_public = Ein Relay, also ein öffentlicher Server, hilft euch beim Verbinden.
relay_will_be_named = Das Relay unter { $address } hilft euch beim Verbinden. Das kann ein öffentlicher Server sein.
relay_sees = Das Relay sieht die Adressen beider Computer, kann die Partie aber nicht mitlesen.
relay_connecting = Das Relay wird gerufen. Es hilft euren Computern, sich zu finden…
relay_connected = Dieser Computer hat das Relay erreicht.
relay_trouble = Das Relay unter { $address } antwortet nicht. Prüfe deine Internetverbindung. Ohne Relay müsst ihr im selben Netzwerk sein.
relay_last_error = Letzter Fehler: { $error }
friend_send_now = Schicke ihn jetzt deinem Freund
friend_waiting = Warten auf { opponent_accusative }
friend_open_invitation = Warten, bis ein Freund beitritt
friend_your_turn = Du bist am Zug · Mit { opponent_dative }
friend_unsent = Noch nicht an { opponent_accusative } geschickt
friend_not_saved = Du kannst deinen Zug schicken, sobald er gespeichert ist.
friend_how_to_send = Der Knopf kopiert einen kurzen Text. Füge ihn in einen Chat oder eine E-Mail an deinen Freund ein.
friend_copy_game = Partie kopieren
friend_copy_turn = Zug kopieren
friend_copy_again = Zug erneut kopieren
friend_how_to_receive = Wenn dein Freund antwortet, kopiere seine Nachricht und füge sie hier ein.
friend_paste_answer = Antwort einfügen
friend_turn_copied = Kopiert. Füge es jetzt in eine Nachricht an deinen Freund ein.
friend_you_offer_draw = Du hast ein Remis angeboten.
friend_you_offer_undo = Du hast gebeten, deinen letzten Zug zurückzunehmen.
friend_you_offer_help = Du hast gebeten, Tipps und Analyse zu erlauben.
friend_you_offer_again = Du hast um noch eine Partie gebeten.
friend_offers_draw = { opponent_start } bietet ein Remis an.
friend_offers_undo = { opponent_start } möchte den eigenen letzten Zug zurücknehmen.
friend_offers_help = { opponent_start } möchte Tipps und Analyse für euch beide erlauben.
friend_offers_again = { opponent_start } möchte noch eine Partie spielen.
friend_joined = { opponent_start } ist jetzt dabei.
friend_allows_undo = { opponent_start } lässt dich deinen Zug zurücknehmen.
friend_allows_help = { opponent_start } erlaubt Tipps und Analyse.
friend_declines_draw = { opponent_start } will kein Remis.
friend_declines_undo = { opponent_start } will nicht, dass ein Zug zurückgenommen wird.
friend_declines_help = { opponent_start } will keine Tipps.
friend_declines_again = { opponent_start } will nicht noch einmal spielen.
clock_none = Keine
clock_untimed = Es gibt keine Uhr. Lass dir so viel Zeit, wie du willst.
clock_minutes = Jeder Spieler hat { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
} für die ganze Partie.
clock_seconds = Jeder Spieler hat { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
} für die ganze Partie.
clock_increment = Jeder Zug bringt { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
} dazu.
clock_rules = Deine Uhr läuft nur, wenn du am Zug bist. Sie steht, solange die Partie geschlossen oder der Computer im Ruhezustand ist. Bei deinem ersten Zug läuft sie nicht.
