print_set_up = Cómo empezar
print_place_counters = Pon las fichas en el tablero como en la imagen.
print_dice = Necesitas dos dados. Uno dice cuánto camina el Rey. El otro da la dirección: 1 es norte, 2 es sur, 3 es oeste y 4 es este. Si en ese sale 5 o 6, vuelve a tirarlo.
print_moon_tokens = Reparte las fichas lunares: { $white } para las blancas y { $black } para las negras.
print_aims = Cómo ganar
print_land = El terreno
print_deadline = El plazo
print_deadline_how = Tacha un recuadro cada vez que muevan { side }. El número más alto sin tachar dice cuántas jugadas les quedan.
print_board_part = { $count ->
    [one] El tablero, con casillas de { $size } mm
   *[other] Parte { $number } de { $count } del tablero, con casillas de { $size } mm
}
print_join_parts = Imprime al 100%. Recorta por los bordes y une las partes según el orden de sus letras y números.
print_true_size = Imprime al 100%, para que las casillas tengan su tamaño real.
print_counters = Las fichas
print_cut_counters = Pega esta página en cartulina y recorta por las líneas.
print_spares = Los espadachines con un + son de reserva. Déjalos junto al tablero hasta que resuciten.
print_answers = Respuestas
print_notation = «a1-a4» mueve la pieza de a1 a a4, y «xb2» elimina la pieza de b2. Las jugadas entre paréntesis también son correctas.
print_rules = Reglas de { game }
print_army = El ejército { side_masculine }
