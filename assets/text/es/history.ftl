history_undone = { $step ->
    [turn] Se deshizo una jugada de la partida.
    [ending] Se deshizo la rendición o el empate.
    [promotion] Las jugadas de la partida vuelven a estar como antes.
    [variation] Se deshicieron las jugadas que probaste.
    [deletion] Se recuperaron las jugadas borradas.
    [comment] Se deshizo tu cambio en un comentario.
    [mark] Se deshizo tu cambio en la marca de una jugada.
    [drawing] Se deshizo tu cambio en un dibujo del tablero.
    [folding] La lista de jugadas vuelve a estar como antes.
   *[details] Se deshizo tu cambio en los datos de la partida.
} Pulsa Rehacer si no era lo que querías.
history_redone = { $step ->
    [turn] La jugada se hizo de nuevo.
    [ending] La rendición o el empate vuelve a contar.
    [promotion] Las jugadas de la partida se cambiaron de nuevo.
    [variation] Se recuperaron las jugadas que probaste.
    [deletion] Las jugadas se borraron de nuevo.
    [comment] Se recuperó tu cambio en un comentario.
    [mark] Se recuperó tu cambio en la marca de una jugada.
    [drawing] Se recuperó tu cambio en un dibujo del tablero.
    [folding] Se recuperó tu cambio en la lista de jugadas.
   *[details] Se recuperó tu cambio en los datos de la partida.
}
history_made_played = La partida sigue ahora desde estas jugadas. Cuenta como partida con ayuda. Deshacer recupera las jugadas de antes.
history_played_turns_stay = Esta jugada se hizo en la partida, así que no puedes borrarla. Solo puedes borrar las jugadas que probaste aquí.
