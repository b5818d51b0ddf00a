land_forest = Wald
land_hill = Hügel
land_river = Fluss
land_lake = See
land_crags = Felsen
land_pillars = Säulen
land_forest_effect = Das ist ein Wald. Schützen schießen weder hinein noch heraus.
land_hill_effect = Das ist ein Hügel. Eine Figur hier kann nur von einem anderen Hügel aus überrannt werden.
land_river_effect = Das ist ein Fluss. Eine Figur, die darin steht, kann nicht schlagen.
land_lake_effect = Das ist ein See. Figuren können nicht hinein, aber Pfeile fliegen darüber.
land_crags_effect = Das sind Felsen. Figuren können nicht hinauf, aber Pfeile fliegen darüber.
landmark_name = { $landmark ->
    [wall] Mauer
    [mill] Mühle
    [beacon] Leuchtfeuer
    [tower] Turm
    [tent] Zelt
    [bridge] Brücke
    [sheepfold] Schafpferch
   *[throne] Thron
}
landmark_here = { $landmark ->
    [wall] Hier steht eine Mauer.
    [mill] Hier steht eine Mühle.
    [beacon] Hier steht ein Leuchtfeuer.
    [tower] Hier steht ein Turm.
    [tent] Hier steht ein Zelt.
    [bridge] Hier steht eine Brücke.
    [sheepfold] Hier steht ein Schafpferch.
   *[throne] Hier steht ein Thron.
}
landmark_blocked_effect = Figuren können nicht auf dieses Feld, aber Pfeile fliegen darüber.
landmark_open_effect = Das ändert keine Regel, und Figuren können auf dieses Feld.
square_flag = { $owners ->
    [one] { side } gewinnt, wenn eine eigene Figur auf dieser Flagge den nächsten Zug von { other_side } übersteht.
   *[other] Eine Seite gewinnt, wenn ihre Figur auf dieser Flagge den nächsten Zug der anderen Seite übersteht.
}
square_gate = { $owners ->
    [one] { side } gewinnt, wenn der eigene Anführer dieses Tor erreicht.
   *[other] Es gewinnt die Seite, deren Anführer dieses Tor erreicht.
}
win_kings_valley = Es gewinnt, wer seinen König im Tal anhält, dem goldenen Feld.
win_kings_valley_you = Du gewinnst, wenn dein König im Tal anhält, dem goldenen Feld.
win_kings_valley_stuck = Ein König, der nicht ziehen kann, verliert.
win_kings_cross = Ihr gewinnt, wenn Türme und Springer auf allen vier Seiten des Königs stehen. Frisst er alle Bauern, verliert ihr.
win_valleys = { $has_you ->
    [yes] Du gewinnst, wenn du alle Feinde schlägst.
   *[no] Es gewinnt, wer alle Feinde schlägt.
}
win_always_by_army = Wer alle Feinde schlägt, gewinnt immer.
win_by_army = { $actor ->
    [you] Du gewinnst, wenn du alle Feinde schlägst.
    [enemy] { opponent_start } gewinnt, wenn alle deine Figuren geschlagen sind.
   *[named] { side } gewinnt, wenn alle Figuren von { other_side } geschlagen sind.
}
win_by_leader = { $actor ->
    [you] Du gewinnst, wenn du den feindlichen Anführer schlägst.
    [enemy] { opponent_start } gewinnt, wenn dein Anführer geschlagen wird.
   *[named] { side } gewinnt, wenn der Anführer von { other_side } geschlagen wird.
}
win_by_flag = { $actor ->
    [you] Du gewinnst, wenn du die Flagge auf { $square } besetzt hältst, während der Feind einmal zieht.
    [enemy] { opponent_start } gewinnt, wenn ein Feind auf der Flagge auf { $square } bleibt, während du einmal ziehst.
   *[named] { side } gewinnt, wenn es die Flagge auf { $square } besetzt hält, während der Feind einmal zieht.
}
win_by_many_flags = { $actor ->
    [you] Du gewinnst, wenn du eine { flag_colour } Flagge besetzt hältst, während der Feind einmal zieht.
    [enemy] { opponent_start } gewinnt, wenn ein Feind eine { flag_colour } Flagge besetzt hält, während du einmal ziehst.
   *[named] { side } gewinnt, wenn es eine { flag_colour } Flagge besetzt hält, während der Feind einmal zieht.
}
flag_colour = { $side ->
    [white] weiße
   *[black] schwarze
}
win_by_far_flags = { $actor ->
    [you] Du gewinnst, wenn du eine Flagge auf der Seite des Feindes besetzt hältst, während er einmal zieht.
    [enemy] { opponent_start } gewinnt, wenn ein Feind eine Flagge auf deiner Seite besetzt hält, während du einmal ziehst.
   *[named] { side } gewinnt, wenn es eine Flagge auf der Seite des Feindes besetzt hält, während er einmal zieht.
}
win_by_gate = { $actor ->
    [you] { $count ->
        [one] Du gewinnst, wenn dein Anführer das Tor auf { $square } erreicht.
       *[other] Du gewinnst, wenn dein Anführer eines deiner Tore erreicht.
    }
    [enemy] { $count ->
        [one] { opponent_start } gewinnt, wenn der feindliche Anführer das Tor auf { $square } erreicht.
       *[other] { opponent_start } gewinnt, wenn der feindliche Anführer ein Tor erreicht.
    }
   *[named] { $count ->
        [one] { side } gewinnt, wenn sein Anführer das Tor auf { $square } erreicht.
       *[other] { side } gewinnt, wenn sein Anführer eines seiner Tore erreicht.
    }
}
win_by_lasting = { $actor ->
    [you] { $count ->
        [one] Du gewinnst, wenn du noch 1 Zug durchhältst.
       *[other] Du gewinnst, wenn du noch { $count } Züge durchhältst.
    }
    [enemy] { $count ->
        [one] Du hast noch 1 Zug für den Sieg. Danach gewinnt { opponent }.
       *[other] Du hast noch { $count } Züge für den Sieg. Danach gewinnt { opponent }.
    }
   *[named] { $count ->
        [one] { other_side } hat noch 1 Zug für den Sieg. Danach gewinnt { side }.
       *[other] { other_side } hat noch { $count } Züge für den Sieg. Danach gewinnt { side }.
    }
}
win_by_lasting_now = { $actor ->
    [you] Mach noch einen Zug, dann gewinnst du.
    [enemy] Du hast keine Züge mehr, also gewinnt gleich { opponent }.
   *[named] { other_side } hat keine Züge mehr, also gewinnt gleich { side }.
}
draw_soon = Wird keine Figur geschlagen, ist die Partie in { moves_dative } remis.
threat_valley = { $actor ->
    [enemy] Der feindliche König kann im nächsten Zug das Tal erreichen.
   *[named] Der König von { side } kann im nächsten Zug das Tal erreichen.
}
threat_boxed_in = { $actor ->
    [enemy] Der Feind könnte deinem König im nächsten Zug alle Wege versperren.
   *[named] { side } könnte dem König von { other_side } im nächsten Zug alle Wege versperren.
} Ein König, der nicht ziehen kann, verliert.
threat_flag = { $actor ->
    [enemy] Ein Feind steht auf der Flagge. Schlage ihn jetzt, sonst verlierst du.
   *[named] Eine Figur von { side } steht auf der Flagge. { other_side } muss sie jetzt schlagen oder verliert.
}
threat_gate = { $actor ->
    [enemy] Der feindliche Anführer kann im nächsten Zug ein Tor erreichen.
   *[named] Der Anführer von { side } kann im nächsten Zug ein Tor erreichen.
}
threat_leader = { $actor ->
    [enemy] Dein Anführer kann im nächsten Zug geschlagen werden. Dann verlierst du.
   *[named] Der Anführer von { other_side } kann im nächsten Zug geschlagen werden. Dann verliert { other_side }.
}
threat_deadline = { $actor ->
    [enemy] Das ist dein letzter Zug. Du musst damit gewinnen.
   *[named] Das ist der letzte Zug von { other_side }. { other_side } muss damit gewinnen.
}
threat_army = { $actor ->
    [enemy] Nach dem nächsten Zug hast du vielleicht keine Figuren mehr.
   *[named] Nach dem nächsten Zug hat { other_side } vielleicht keine Figuren mehr.
}
