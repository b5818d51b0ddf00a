reason_way = { $way ->
    [boxed] weil der König des Verlierers nicht mehr ziehen kann
    [leader] durch Schlagen des Anführers
    [flag] durch Halten der Flagge
    [gate] durch Erreichen des Tors
    [deadline] weil die Frist des Angreifers abläuft
   *[army] durch Schlagen des ganzen Heeres
}
reason_loses_at_once = Dieser Zug verliert die Partie sofort.
reason_allows_win_by = { $you ->
    [yes] Du kannst
   *[no] { opponent_start } kann
} jetzt in { moves_dative } gewinnen, { reason_way }.
reason_allows_win_in = { $you ->
    [yes] Du kannst
   *[no] { opponent_start } kann
} jetzt in { moves_dative } gewinnen, gegen jede Verteidigung.
reason_allows_win = { $you ->
    [yes] Du hast
   *[no] { opponent_start } hat
} jetzt einen sicheren Weg zum Sieg, auch wenn er viele Züge dauert.
reason_allows_win_in_sight = { $you ->
    [yes] Du hast
   *[no] { opponent_start } hat
} jetzt einen Angriff, der wohl nicht zu stoppen ist.
reason_allows_valley_now = { $you ->
    [yes] Dein König
   *[no] Der König { opponent_of }
} kann immer noch ins Tal gleiten, wo ihn der Stopper auf { $square } anhält.
reason_gives_backstop = Dieser Zug stellt einen Stopper auf { $square }, sodass { $you ->
    [yes] dein König
   *[no] der König { opponent_of }
} jetzt im Tal anhalten kann.
reason_opens_road = Dieser Zug öffnet { $you ->
    [yes] deinem König
   *[no] dem König { opponent_of }
} den Weg ins Tal, wo ihn der Stopper auf { $square } anhält.
reason_can_be_shot = { $you ->
    [yes] Dein { piece } kann jetzt abgeschossen werden, und du bekommst nichts dafür.
   *[no] Der { piece } { opponent_of } kann jetzt abgeschossen werden, und { opponent } bekommt nichts dafür.
}
reason_can_be_flanked = { $you ->
    [yes] Dein { piece } kann jetzt mit einer Zange geschlagen werden, und du bekommst nichts dafür.
   *[no] Der { piece } { opponent_of } kann jetzt mit einer Zange geschlagen werden, und { opponent } bekommt nichts dafür.
}
reason_can_be_lined = { $you ->
    [yes] Dein { piece } kann jetzt von einer Linie aus drei Kriegern geschlagen werden, und du bekommst nichts dafür.
   *[no] Der { piece } { opponent_of } kann jetzt von einer Linie aus drei Kriegern geschlagen werden, und { opponent } bekommt nichts dafür.
}
reason_needless_loss = { $you ->
    [yes] Dein { piece }
   *[no] Der { piece } { opponent_of }
} kann jetzt sofort geschlagen werden, und ein besserer Zug würde keine Figur kosten.
reason_can_be_slain = { $you ->
    [yes] Dein { piece } kann jetzt geschlagen werden, und du bekommst nichts dafür.
   *[no] Der { piece } { opponent_of } kann jetzt geschlagen werden, und { opponent } bekommt nichts dafür.
}
reason_guard_leaves = Dieser Zug nimmt { $you ->
    [yes] deinem { piece_object }
   *[no] dem { piece_object } { opponent_of }
} den Beschützer, sodass er jetzt ohne Ausgleich geschlagen werden kann.
reason_guard_drawn_away = Jetzt lässt sich der Beschützer weglocken, und dann kann { $you ->
    [yes] dein { piece }
   *[no] der { piece } { opponent_of }
} geschlagen werden.
reason_forked = { $you ->
    [yes] Zwei deiner Figuren
   *[no] Zwei Figuren { opponent_of }
} können jetzt zugleich angegriffen werden, und eine davon wird wohl geschlagen.
reason_cornered = { $you ->
    [yes] Dein { piece }
   *[no] Der { piece } { opponent_of }
} kann jetzt angegriffen werden und hat kein sicheres Feld zum Fliehen.
reason_hunted = { $you ->
    [yes] Dein { piece } wird wohl in den nächsten Zügen geschlagen, und du bekommst nichts dafür.
   *[no] Der { piece } { opponent_of } wird wohl in den nächsten Zügen geschlagen, und { opponent } bekommt nichts dafür.
}
reason_loses_archer_for = { $you ->
    [yes] Du verlierst
   *[no] { opponent_start } verliert
} wohl einen Schützen für einen { piece_object }, und ein Schütze ist im Kampf mehr wert.
reason_loses_for_none = Dieser Zug führt zu einem Kampf, in dem { $you ->
    [yes] du wohl { $lost } Figuren verlierst und keine schlägst.
   *[no] { opponent } wohl { $lost } Figuren verliert und keine schlägt.
}
reason_loses_for_fewer = Dieser Zug führt zu einem Kampf, in dem { $you ->
    [yes] du wohl { $lost } Figuren verlierst und nur { $slain } schlägst.
   *[no] { opponent } wohl { $lost } Figuren verliert und nur { $slain } schlägt.
}
reason_loses_archers = Dieser Zug führt zu einem Kampf, in dem { $you ->
    [yes] du wohl mehr Schützen verlierst als der Feind.
   *[no] { opponent } wohl mehr Schützen verliert als der Feind.
}
reason_loses_to_raising = Dieser Zug führt zu einem Kampf, in dem { $you ->
    [yes] deine geschlagenen Figuren
   *[no] die geschlagenen Figuren { opponent_of }
} wohl als feindliche Krieger erwachen.
reason_chased = { $you ->
    [yes] Dein { piece }
   *[no] Der { piece } { opponent_of }
} kann jetzt angegriffen und verjagt werden.
reason_leaves_hill = Dieser Zug holt { $you ->
    [yes] deinen { piece_object }
   *[no] den { piece_object } { opponent_of }
} vom Hügel, wo er schwerer zu schlagen war.
reason_leaves_forest = Dieser Zug holt { $you ->
    [yes] deinen { piece_object }
   *[no] den { piece_object } { opponent_of }
} aus dem Wald, wo er vor Pfeilen sicher war.
reason_left_alone = Dieser Zug lässt { $you ->
    [yes] deinen { piece_object }
   *[no] den { piece_object } { opponent_of }
} allein, ohne einen Freund daneben, der ihn beschützt.
reason_risks_pawn = Dieser Zug lässt einen Bauern dort stehen, wo der König ihn leicht fressen kann.
idea_wins_now = { $is_missed ->
    [yes] Ein besserer Zug würde sofort gewinnen, { reason_way }.
   *[no] Dieser Zug gewinnt sofort, { reason_way }.
}
idea_wins_by = { $is_missed ->
    [yes] Ein besserer Zug würde in { moves_dative } gewinnen, { reason_way }.
   *[no] Dieser Zug führt in { moves_dative } zum Sieg, { reason_way }.
}
idea_wins_in = { $is_missed ->
    [yes] Ein besserer Zug würde in { moves_dative } gewinnen, gegen jede Verteidigung.
   *[no] Dieser Zug führt in { moves_dative } zum Sieg, gegen jede Verteidigung.
}
idea_wins = { $is_missed ->
    [yes] Ein besserer Zug würde den Sieg sichern, auch wenn es bis dahin viele Züge sind.
   *[no] Dieser Zug führt sicher zum Sieg, auch wenn es bis dahin viele Züge sind.
}
idea_win_in_sight = { $is_missed ->
    [yes] Ein besserer Zug würde zu einem Sieg führen, der wohl nicht zu verhindern ist.
   *[no] Dieser Zug führt zu einem Sieg, der wohl nicht zu verhindern ist.
}
idea_valley_now = { $is_missed ->
    [yes] Ein besserer Zug würde den König ins Tal schieben, wo ihn ein Stopper auf { $square } anhält.
   *[no] Dieser Zug schiebt den König ins Tal, wo ihn der Stopper auf { $square } anhält.
}
idea_holds_out = Dieser Zug ist die beste Verteidigung.
idea_parries = { $is_missed ->
    [yes] Ein besserer Zug würde verhindern,
   *[no] Dieser Zug verhindert,
} dass die andere Seite im nächsten Zug gewinnt.
idea_threatens = Dieser Zug droht zu gewinnen, weil ein Stopper auf { $square } deinen König im Tal anhalten würde.
idea_king_beside_valley = Dieser Zug bringt deinen König neben das Tal.
idea_lines_up = Dieser Zug gibt deinem König freie Bahn zum Tal.
idea_blocks_road = Dieser Zug versperrt dem anderen König den Weg zum Tal.
idea_readies_backstop = Dieser Zug stellt einen Stopper auf { $square }, wo er später einen König im Tal anhalten kann.
idea_hems_in = Dieser Zug lässt dem anderen König weniger Wege.
idea_frees_king = Dieser Zug gibt deinem König mehr Wege.
idea_stays_safe = Dieser Zug wartet ab und lässt die andere Seite im nächsten Zug nicht gewinnen.
idea_shoots_free = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } ohne Verlust abschießen.
   *[no] Dieser Zug schießt den feindlichen { piece_object } ohne Verlust ab.
}
idea_flanks_free = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } in die Zange nehmen und ohne Verlust schlagen.
   *[no] Dieser Zug nimmt den feindlichen { piece_object } in die Zange und schlägt ihn ohne Verlust.
}
idea_lines_free = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } ohne Verlust mit einer Linie aus drei Kriegern schlagen.
   *[no] Dieser Zug schlägt den feindlichen { piece_object } ohne Verlust mit einer Linie aus drei Kriegern.
}
idea_slays_free = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } ohne Verlust schlagen.
   *[no] Dieser Zug schlägt den feindlichen { piece_object } ohne Verlust.
}
idea_draws_guard_away = { $is_missed ->
    [yes] Ein besserer Zug würde den Beschützer des feindlichen { piece_genitive } weglocken,
   *[no] Dieser Zug lockt den Beschützer des feindlichen { piece_genitive } weg,
} sodass der { piece } geschlagen werden kann.
idea_forks = { $is_missed ->
    [yes] Es gibt einen stärkeren Zug, der zwei Feinde zugleich angreift und wohl einen davon schlägt.
   *[no] Dieser Zug greift zwei Figuren zugleich an und wird wohl eine davon schlagen.
}
idea_corners = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } angreifen,
   *[no] Dieser Zug greift den feindlichen { piece_object } an,
} der kein sicheres Feld zum Fliehen hat.
idea_hunts = { $is_missed ->
    [yes] Nach einem besseren Zug würde
   *[no] Nach diesem Zug wird
} der feindliche { piece } wohl in wenigen Zügen geschlagen.
idea_wins_archer_for = { $is_missed ->
    [yes] Ein besserer Zug würde wohl einen Schützen für einen { piece_object } gewinnen,
   *[no] Dieser Zug gewinnt wohl einen Schützen für einen { piece_object },
} und ein Schütze ist im Kampf mehr wert.
idea_wins_for_none = { $is_missed ->
    [yes] Ein besserer Zug würde
   *[no] Dieser Zug wird
} wohl { $slain } Figuren schlagen und keine kosten.
idea_wins_for_fewer = { $is_missed ->
    [yes] Ein besserer Zug würde
   *[no] Dieser Zug wird
} wohl { $slain } Figuren schlagen und nur { $lost } kosten.
idea_wins_archers = { $is_missed ->
    [yes] Ein besserer Zug würde einen Kampf beginnen,
   *[no] Dieser Zug beginnt einen Kampf,
} in dem der Feind wohl mehr Schützen verliert.
idea_raises_dead = { $is_missed ->
    [yes] Ein besserer Zug würde einen Kampf beginnen,
   *[no] Dieser Zug beginnt einen Kampf,
} in dem geschlagene Feinde wohl als neue Krieger erwachen.
idea_saves = { $is_missed ->
    [yes] Ein besserer Zug würde den { piece_object } retten, der in Gefahr ist.
   *[no] Dieser Zug rettet den { piece_object }, der in Gefahr ist.
}
idea_slays = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } sofort schlagen.
   *[no] Dieser Zug schlägt den feindlichen { piece_object } sofort.
}
idea_attacks_two = { $is_missed ->
    [yes] Ein besserer Zug würde zwei Figuren zugleich angreifen.
   *[no] Dieser Zug greift zwei Figuren zugleich an.
}
idea_attacks = { $is_missed ->
    [yes] Ein besserer Zug würde den feindlichen { piece_object } angreifen.
   *[no] Dieser Zug greift den feindlichen { piece_object } an.
}
idea_nears_flag = { $is_missed ->
    [yes] Ein besserer Zug brächte
   *[no] Dieser Zug bringt
} eine Figur näher an eine Flagge, die sie halten kann.
idea_nears_gate = { $is_missed ->
    [yes] Ein besserer Zug brächte
   *[no] Dieser Zug bringt
} den Anführer näher ans Tor.
idea_guards_flag = { $is_missed ->
    [yes] Ein besserer Zug würde die Flagge bewachen,
   *[no] Dieser Zug bewacht die Flagge,
} die der Feind halten will.
idea_guards_gate = { $is_missed ->
    [yes] Ein besserer Zug würde das Tor bewachen,
   *[no] Dieser Zug bewacht das Tor,
} das der feindliche Anführer erreichen will.
idea_takes_hill = { $is_missed ->
    [yes] Ein besserer Zug brächte
   *[no] Dieser Zug bringt
} den { piece_object } auf einen Hügel, wo er schwerer zu schlagen ist.
idea_takes_forest = { $is_missed ->
    [yes] Ein besserer Zug brächte
   *[no] Dieser Zug bringt
} den { piece_object } in den Wald, wo er vor Pfeilen sicher ist.
idea_joins = { $is_missed ->
    [yes] Ein besserer Zug brächte
   *[no] Dieser Zug bringt
} den einzelnen { piece_object } neben einen Freund, der ihn beschützen kann.
idea_advances = { $is_missed ->
    [yes] Ein besserer Zug brächte
   *[no] Dieser Zug bringt
} den { piece_object } näher an den Kampf.
idea_retreats = { $is_missed ->
    [yes] Ein besserer Zug würde den { piece_object } zurückholen, weg vom Feind.
   *[no] Dieser Zug holt den { piece_object } zurück, weg vom Feind.
}
idea_keeps_distance = { $is_missed ->
    [yes] Ein besserer Zug würde den { piece_object } zur Seite rücken und den Feind kommen lassen.
   *[no] Dieser Zug rückt den { piece_object } zur Seite und lässt den Feind kommen.
}
idea_stands_still = { $is_missed ->
    [yes] Ein besserer Zug würde alle Figuren stehen lassen.
   *[no] Dieser Zug lässt alle Figuren stehen.
}
idea_traps = { $is_missed ->
    [yes] Ein besserer Zug würde den König in dieser Runde fangen.
   *[no] Dieser Zug fängt den König in dieser Runde.
}
idea_tightens_trap = { $is_missed ->
    [yes] Nach einem besseren Zug könntest
   *[no] Nach diesem Zug kannst
} du den König nächste Runde bei mehr seiner Würfe fangen.
idea_confines_king = { $is_missed ->
    [yes] Ein besserer Zug würde dem König den Weg verstellen und ihm weniger Felder lassen.
   *[no] Dieser Zug verstellt dem König den Weg und lässt ihm weniger Felder.
}
idea_speeds_trap = { $is_missed ->
    [yes] Ein besserer Zug würde Türme und Springer so stellen,
   *[no] Dieser Zug stellt Türme und Springer so,
} dass sie den König in weniger Runden einkreisen.
