refusal_pair_against_odds = Tu ejército lucha contra todos. Sus espadachines nunca se mueven en pareja.
refusal_only_swordsmen_march = Solo un espadachín puede marchar dos casillas. Esta pieza se mueve una.
refusal_march_in_pair = Un espadachín debe marchar solo. Una pareja se mueve una casilla.
refusal_not_a_march = Un espadachín se mueve una casilla, o marcha dos por una fila o una columna.
refusal_march_blocked = El paso está cortado en { $square }. Un espadachín solo puede marchar a través de una casilla vacía.
refusal_not_outnumbered = No puedes eliminar la pieza de { $square }. Tu espadachín o tu líder debe estar junto a dos enemigos para eliminar a uno de ellos.
refusal_not_in_lockstep = No puedes eliminar la pieza de { $square }. Una pareja de tus espadachines debe avanzar justo hasta ella, por una fila o una columna.
refusal_no_straggler = La pieza de { $square } tiene un aliado al lado, en su fila o su columna. Un solo espadachín no basta para eliminarla.
refusal_not_straight_beside = Un solo espadachín no puede eliminar la pieza de { $square } en diagonal. Debe estar a su lado, en la misma fila o columna.
invalid_last_march_shape = La última jugada no es posible. Debe ser un paso de una pieza o de una pareja, o una marcha de dos casillas por una fila o una columna. Revisa { $squares }.
written_position_needs_customs = Escribe la costumbre de las blancas, una coma y la de las negras, como customs=odds,march. Cada una es odds, longbows, lockstep, raising, stragglers, march, o - si no hay.
