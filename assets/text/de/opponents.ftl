style_presses = Dieser Gegner marschiert mit seinem ganzen Heer auf dich zu.
style_holds_ground = Dieser Gegner hält sein Heer zusammen und lässt dich kommen.
style_raids = Dieser Gegner schickt eine Figur vor, die deine Schützen jagt.
style_trades = Dieser Gegner gibt gern eine eigene Figur für eine von dir.
style_best = Dieser Gegner spielt den besten Zug, den er findet.
orders_attack = { opponent_start } hat den Befehl anzugreifen.
orders_hold_back = { opponent_start } hat den Befehl zu warten, bis ein Feind nahe kommt.
orders_hunt_leader = { opponent_start } hat den Befehl, den Anführer der anderen Seite zu jagen.
orders_defend = { $is_flag ->
    [yes] { opponent_start } hat den Befehl, die Flagge zu bewachen.
   *[no] { opponent_start } hat den Befehl, die Tore zu bewachen.
}
orders_guard = { opponent_start } hat den Befehl, { $squares } zu bewachen.
designer_orders = Befehle für den Computer
designer_orders_about = Der Computer folgt diesen Befehlen, wenn er diese Seite spielt. Sie ändern keine Regel.
designer_orders_for = Befehle für { side }
designer_orders_none = Keine Befehle
designer_orders_attack = Angreifen
designer_orders_hold_back = Warten, bis ein Feind nahe kommt
designer_orders_hunt_leader = Feindlichen Anführer jagen
designer_orders_defend = Flaggen und Tore des Feindes bewachen
designer_orders_guard = { $squares } bewachen
