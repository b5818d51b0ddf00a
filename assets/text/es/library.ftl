library_untitled = Sin título
library_board_size = { $columns }×{ $rows }
library_no_pieces = Sin piezas
library_equal_armies = { $count ->
    [one] { $count } pieza por bando
   *[other] { $count } piezas por bando
}
library_unequal_armies = { white } { $white } · { black } { $black }
library_usual_length = { $moves ->
    [one] Cerca de { moves }
   *[other] Unas { moves }
}
library_starter = Empiezan { side_name }
library_meant_side = Está pensado para que juegues con { side }.
library_meant_level = Su autor sugiere jugar contra { opponent }.
library_unfinished = En este campo aún no se puede jugar.
library_side_house = Casa de { side }
library_side_house_named = Casa de { side }: { $name }
library_boon_unmatched = Inigualable
library_boon_unmatched_meaning = Rodear al líder no lo elimina. Solo cae por una flecha o si un enemigo lo pisa.
library_boon_miracle = Milagro
library_boon_miracle_meaning = La primera flecha que se dispara al líder falla.
library_boon_captain = Capitán
library_boon_captain_meaning = El líder cuenta también como espadachín. Puede moverse en pareja con uno, y ayudar en un flanqueo o una línea.
library_boon_reaping = Siega
library_boon_reaping_meaning = Cuando el líder pisa a un enemigo, también elimina al enemigo que esté justo detrás.
library_no_boons = Sin dones
library_boon_count = { $count } dones
library_no_boons_meaning = El líder no tiene ningún poder especial.
library_title = Campos de batalla y Casas
library_tabs = Biblioteca
library_battlefields = Campos
library_houses = Casas
library_yours = Lo tuyo
library_built_in = De serie
library_edit = Editar
library_edit_copy = Editar copia
library_edit_battlefield = Editar este campo
library_edit_house = Editar esta Casa
library_play_house = Jugar con esta Casa
library_duplicate = Hacer una copia
library_ask_rename = Renombrar…
library_new_name = Nuevo nombre
library_rename = Renombrar
library_ask_delete = Borrar…
library_delete_title = ¿Borrar?
library_delete_warning = Se borrará «{ $name }», y no podrás deshacerlo. Tus partidas guardadas no cambiarán.
library_delete = Borrar
library_save = A la biblioteca
library_saved = En la biblioteca
library_taken_title = Ese nombre ya está en uso
library_taken = Tu biblioteca ya tiene «{ $name }». Si lo reemplazas, se pierde el anterior.
library_keep_both = Guardar ambos
library_replace = Reemplazar
house_screen_title = { $name } · Casa
house_screen_name = Nombre
house_screen_name_hint = El nombre de tu Casa
house_screen_emblem = Emblema
house_screen_emblem_named = Emblema: { $emblem ->
    [sword] Espada
    [star] Estrella
    [tower] Torre
    [scythe] Guadaña
    [crown] Corona
    [oak] Roble
    [sun] Sol
   *[wave] Ola
}
house_screen_colour = { $part ->
    [banner] Color del estandarte
   *[emblem] Color del emblema
}
house_screen_colour_named = { house_screen_colour }: { $colour ->
    [red] rojo
    [orange] naranja
    [gold] dorado
    [green] verde
    [blue] azul
    [purple] morado
    [black] negro
   *[ivory] marfil
}
house_screen_colour_code = { $part ->
    [banner] Código del color del estandarte
   *[emblem] Código del color del emblema
}
house_screen_same_colours = El emblema no se ve, porque es del mismo color que el estandarte.
house_screen_bad_colour = «{ $text }» no es un color. Escribe # y un código de seis letras o cifras, como #a4262c.
house_screen_boons = Dones
house_screen_boons_help = Un don es un poder especial para tu líder.
house_screen_many_boons = Las Casas de serie solo tienen un don cada una, así que esta Casa es más fuerte que ellas.
