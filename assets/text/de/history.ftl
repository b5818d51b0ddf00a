history_undone = { $step ->
    [turn] Ein Zug der Partie wurde zurückgenommen.
    [ending] Das Aufgeben oder das Remis wurde zurückgenommen.
    [promotion] Die Züge der Partie sind wieder wie vorher.
    [variation] Die ausprobierten Züge wurden zurückgenommen.
    [deletion] Die gelöschten Züge sind wieder da.
    [comment] Deine Änderung an einem Kommentar wurde zurückgenommen.
    [mark] Deine Änderung an einer Markierung wurde zurückgenommen.
    [drawing] Deine Änderung an einer Zeichnung auf dem Brett wurde zurückgenommen.
    [folding] Die Zugliste ist wieder wie vorher.
   *[details] Deine Änderung an den Details der Partie wurde zurückgenommen.
} War das ein Versehen, drücke „Wiederholen“.
history_redone = { $step ->
    [turn] Der Zug wurde wieder gespielt.
    [ending] Das Aufgeben oder das Remis gilt wieder.
    [promotion] Die Züge der Partie wurden wieder geändert.
    [variation] Die ausprobierten Züge sind wieder da.
    [deletion] Die Züge wurden wieder gelöscht.
    [comment] Deine Änderung an einem Kommentar ist wieder da.
    [mark] Deine Änderung an einer Markierung ist wieder da.
    [drawing] Deine Änderung an einer Zeichnung auf dem Brett ist wieder da.
    [folding] Deine Änderung an der Zugliste ist wieder da.
   *[details] Deine Änderung an den Details der Partie ist wieder da.
}
history_made_played = Die Partie geht jetzt mit diesen Zügen weiter. Sie zählt als Partie mit Hilfe. „Rückgängig“ holt die alten Züge zurück.
history_played_turns_stay = Dieser Zug wurde in der Partie gespielt und lässt sich nicht löschen. Löschen kannst du nur Züge, die du hier ausprobiert hast.
