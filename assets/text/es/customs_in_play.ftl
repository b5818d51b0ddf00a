card_custom = Costumbre: { $name }
custom_whose = { $actor ->
    [you] Tu ejército tiene la costumbre «{ $name }».
    [enemy] El ejército enemigo tiene la costumbre «{ $name }».
   *[named] El ejército { side_masculine } tiene la costumbre «{ $name }».
}
custom_both_raise = La tienen los dos ejércitos, así que nadie resucita.
prompt_pick_lone_fighter = Haz clic en una de tus piezas para moverla. Tus espadachines no pueden moverse en pareja.
legend_own_longbow = Es tu arquero. Sus flechas alcanzan dos casillas, o tres en diagonal.
prompt_slay_by_custom = Tu costumbre te permite eliminar a un enemigo con aro rojo.
legend_custom = { $custom ->
    [longbows] Con { $name }, puedes disparar hasta una insignia morada.
    [march] Una insignia morada marca una casilla a la que solo llegas con { $name }.
   *[other] Una insignia morada marca a un enemigo que solo puedes eliminar con { $name }.
}
legend_rising = Pisa a un enemigo, y resucitará un espadachín en la insignia morada.
danger_alone = El { other_piece } enemigo de { $square } podría eliminar a tu { piece }.
enemy_custom = { $custom ->
    [odds] { $name }: un enemigo junto a dos tuyos puede eliminar a uno.
    [longbows] { $name }: sus arqueros alcanzan tres casillas en diagonal.
    [lockstep] { $name }: una pareja que va recto puede eliminar lo de delante.
    [raising] { $name }: al pisarte, el enemigo gana un espadachín.
    [stragglers] { $name }: un espadachín puede eliminar una pieza aislada.
   *[march] { $name }: sus espadachines pueden ir dos casillas en línea recta.
}
enemy_custom_idle = { $name }: la tienen los dos ejércitos, y nadie resucita.
coach_custom = Después, { opponent } puede usar la costumbre { $name } para eliminar a tu { piece } de { $square }.
told_alone = { $actor ->
    [you] Tu { other_piece } de { $by } eliminó al { piece } enemigo de { $square }.
    [enemy] El { other_piece } enemigo de { $by } eliminó a tu { piece } de { $square }.
   *[named] El { other_piece } { side_masculine } de { $by } eliminó al { piece } { other_side_masculine } de { $square }.
}
told_custom = { $actor ->
    [you] Tu costumbre
    [enemy] La costumbre del enemigo
   *[named] La costumbre de { side }
} es { $name }, así que { $custom ->
    [odds] { $actor ->
        [you] bastó con estar junto a dos enemigos.
        [enemy] le bastó con estar junto a dos de tus piezas.
       *[named] bastó con estar junto a dos enemigos.
    }
    [longbows] el arquero disparó más lejos.
    [lockstep] la pareja eliminó lo que tenía delante.
    [stragglers] un solo espadachín pudo eliminar una pieza aislada.
    [march] el espadachín avanzó dos casillas.
   *[raising] { $count ->
        [one] resucitó un espadachín en { $squares }.
       *[other] resucitaron espadachines en { $squares }.
    }
}
gist_raised = { piece_label } resucitado
spoken_granted = { $custom ->
    [longbows] solo se alcanza con { $name }
    [march] solo se llega con { $name }
   *[other] solo con { $name }
}
spoken_rising = aquí resucitaría un espadachín
spoken_acted = { $custom ->
    [raising] acaba de resucitar
   *[other] usó { $name }
}
