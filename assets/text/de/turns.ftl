ending_end_turn = Zug beenden
ending_slay = { piece_object } auf { $square } schlagen
ending_slay_all = { $count ->
    [2] Beide schlagen
   *[other] Alle { $count } schlagen
}
ending_spend_miracle = Auf den Anführer schießen
ending_slay_without_moving = Schlagen, ohne zu ziehen
ending_pass = Passen
told_pass = { $actor ->
    [you] Du konntest nicht ziehen und hast gepasst.
   *[named] { opponent_start } konnte nicht ziehen und hat gepasst.
}
told_move = { $actor ->
    [you] Du hast
   *[named] { opponent_start } hat
} den { piece_object } von { $from } nach { $to } gezogen.
told_move_over_edge = { $actor ->
    [you] Du hast
   *[named] { opponent_start } hat
} den { piece_object } von { $from } über den Rand nach { $to } gezogen.
told_move_to = { $actor ->
    [you] Du hast
   *[named] { opponent_start } hat
} den { piece_object } nach { $to } gezogen.
told_pair = { $actor ->
    [you] Du hast
   *[named] { opponent_start } hat
} zwei { pieces } zusammen nach { $to } und { $also_to } gezogen.
told_step = { $actor ->
    [you] Dein { other_piece } hat von { $by } aus den feindlichen { piece_object } auf { $square } überrannt.
    [enemy] Der feindliche { other_piece } hat von { $by } aus deinen { piece_object } auf { $square } überrannt.
   *[named] Der { other_piece } von { side } hat von { $by } aus den { piece_object } von { other_side } auf { $square } überrannt.
}
told_flank = { $actor ->
    [you] Der feindliche { piece } auf { $square } wurde zwischen deinen Kriegern auf { $by } geschlagen.
    [enemy] Dein { piece } auf { $square } wurde zwischen den feindlichen Kriegern auf { $by } geschlagen.
   *[named] Der { piece } von { other_side } auf { $square } wurde zwischen den Kriegern von { side } auf { $by } geschlagen.
}
told_line = { $actor ->
    [you] Deine Linie aus drei Kriegern auf { $by } hat den feindlichen { piece_object } auf { $square } geschlagen.
    [enemy] Eine Linie aus drei feindlichen Kriegern auf { $by } hat deinen { piece_object } auf { $square } geschlagen.
   *[named] Eine Linie aus drei Kriegern von { side } auf { $by } hat den { piece_object } von { other_side } auf { $square } geschlagen.
}
told_arrow = { $actor ->
    [you] Dein Schütze auf { $by } hat den feindlichen { piece_object } auf { $square } abgeschossen.
    [enemy] Der feindliche Schütze auf { $by } hat deinen { piece_object } auf { $square } abgeschossen.
   *[named] Der Schütze von { side } auf { $by } hat den { piece_object } von { other_side } auf { $square } abgeschossen.
}
told_move_too = { $actor ->
    [you] Du hast
   *[named] { opponent_start } hat
} außerdem { $count ->
    [one] eine Figur
   *[other] zwei Figuren
} nach { $squares } gezogen.
told_reaping = { $actor ->
    [you] Mit der Gabe Sensenhieb hat dein Anführer auch den { piece_object } auf { $square } geschlagen.
    [enemy] Mit der Gabe Sensenhieb hat der feindliche Anführer auch deinen { piece_object } auf { $square } geschlagen.
   *[named] Mit der Gabe Sensenhieb hat der Anführer von { side } auch den { piece_object } auf { $square } geschlagen.
}
told_miracle = { $actor ->
    [you] Dein Schütze auf { $by } hat auf den feindlichen Anführer geschossen.
    [enemy] Der feindliche Schütze auf { $by } hat auf deinen Anführer geschossen.
   *[named] Der Schütze von { side } auf { $by } hat auf den Anführer von { other_side } geschossen.
} Die Gabe Wunder hat ihn gerettet, aber nur dieses eine Mal.
told_unmatched = { $actor ->
    [you] Dein Anführer
    [enemy] Der feindliche Anführer
   *[named] Der Anführer von { side }
} hat die Gabe Unerreicht. Eine Zange oder Linie kann ihn nicht schlagen.
told_captain = { $actor ->
    [you] Dein Anführer
    [enemy] Der feindliche Anführer
   *[named] Der Anführer von { side }
} hat die Gabe Hauptmann und zählte darum als Krieger.
direction = { $direction ->
    [north] Norden
    [north-east] Nordosten
    [east] Osten
    [south-east] Südosten
    [south] Süden
    [south-west] Südwesten
    [west] Westen
   *[north-west] Nordwesten
}
roll_label = { direction } { $distance }
told_roll = Der König hat eine { $distance } gewürfelt, Richtung { direction }.
told_meal = Der König hat den Bauern auf { $square } gefressen.
told_king_walked = Er lief nach { $square }.
told_king_ate = Er fraß den Bauern auf { $square } und blieb dort stehen.
told_king_stopped = Er hielt auf { $square }, weil die Figur auf { $wall } im Weg stand.
told_king_stayed = Er konnte nicht laufen, weil die Figur auf { $wall } im Weg stand.
gist_ate = Bauer gefressen
gist_slew = { piece_label } geschlagen
gist_miracle = Durch Wunder gerettet
read_to_move = Am Zug ist { opponent }.
read_king_to_roll = Als Nächstes würfelt der König.
read_pieces = { $count ->
    [one] Der { piece } von { side } steht auf { $squares }.
   *[other] Die { pieces } von { side } stehen auf { $squares }.
}
read_shared_pieces = { $count ->
    [one] Der { piece } steht auf { $squares }.
   *[other] Die { pieces } stehen auf { $squares }.
}
read_land = { $land }: { $squares }.
read_valley = Das Tal ist { $square }.
read_flags = Die Flaggen von { side } sind auf { $squares }.
read_gates = Die Tore von { side } sind auf { $squares }.
read_boons = { $count ->
    [one] { side } hat die Gabe { $boons }.
   *[other] { side } hat die Gaben { $boons }.
}
choice_steps = { $count ->
    [one] Die Figur kann nach { $squares }.
   *[other] Das Paar kann nach { $squares }.
}
choice_partners = Die Figur kann mit { $squares } ein Paar bilden.
choice_victims = Du kannst den Feind auf { $squares } schlagen.
