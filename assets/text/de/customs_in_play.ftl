card_custom = Brauch: { $name }
custom_whose = { $actor ->
    [you] Dein Heer hat den Brauch „{ $name }“.
    [enemy] Das feindliche Heer hat den Brauch „{ $name }“.
   *[named] Das Heer von { side } hat den Brauch „{ $name }“.
}
custom_both_raise = Beide Heere haben ihn, also erwacht niemand.
prompt_pick_lone_fighter = Klicke auf eine deiner Figuren, um sie zu ziehen. Deine Krieger können nicht als Paar ziehen.
legend_own_longbow = Das ist dein Schütze. Seine Pfeile reichen zwei Felder weit, diagonal drei.
prompt_slay_by_custom = Dank deines Brauchs kannst du einen Feind im roten Ring schlagen.
legend_custom = { $custom ->
    [longbows] Mit dem Brauch { $name } schießt du bis zu einem lila Abzeichen.
    [march] Ein lila Abzeichen zeigt ein Feld, das du nur mit { $name } erreichst.
   *[other] Ein lila Abzeichen zeigt einen Feind, den du nur mit dem Brauch { $name } schlagen kannst.
}
legend_rising = Überrenne einen Feind, und am lila Abzeichen erwacht ein neuer Krieger.
danger_alone = Der feindliche { other_piece } auf { $square } könnte deinen { piece_object } schlagen.
enemy_custom = { $custom ->
    [odds] { $name }: Ein Feind neben zwei deiner Figuren kann eine schlagen.
    [longbows] { $name }: Feindliche Schützen schießen diagonal drei Felder weit.
    [lockstep] { $name }: Zieht ein Paar gerade, kann es schlagen, was vor ihm steht.
    [raising] { $name }: Wirst du überrannt, erwacht ein feindlicher Krieger.
    [stragglers] { $name }: Ein Krieger kann eine Figur schlagen, die allein steht.
   *[march] { $name }: Feindliche Krieger können zwei Felder gerade ziehen.
}
enemy_custom_idle = { $name }: Beide Heere haben ihn, also erwacht niemand.
coach_custom = { opponent_start } kann dann mit dem Brauch { $name } deinen { piece_object } auf { $square } schlagen.
told_alone = { $actor ->
    [you] Dein { other_piece } auf { $by } hat den feindlichen { piece_object } auf { $square } geschlagen.
    [enemy] Der feindliche { other_piece } auf { $by } hat deinen { piece_object } auf { $square } geschlagen.
   *[named] Der { other_piece } von { side } auf { $by } hat den { piece_object } von { other_side } auf { $square } geschlagen.
}
told_custom = { $actor ->
    [you] Dein Brauch ist { $name }.
    [enemy] Der Brauch des Feindes ist { $name }.
   *[named] Der Brauch von { side } ist { $name }.
} { $custom ->
    [odds] { $actor ->
        [you] Darum genügte es, neben zwei Feinden zu stehen.
        [enemy] Darum genügte es, neben zwei deiner Figuren zu stehen.
       *[named] Darum genügte es, neben zwei Feinden zu stehen.
    }
    [longbows] Darum hatte der Schütze mehr Reichweite.
    [lockstep] Darum schlug das Paar, was vor ihm stand.
    [stragglers] Darum konnte ein Krieger eine Figur schlagen, die allein stand.
    [march] Darum zog der Krieger zwei Felder.
   *[raising] { $count ->
        [one] Darum ist auf { $squares } ein neuer Krieger erwacht.
       *[other] Darum sind auf { $squares } neue Krieger erwacht.
    }
}
gist_raised = { piece_label } erwacht
spoken_granted = { $custom ->
    [longbows] nur mit dem Brauch { $name } erreichbar
    [march] nur mit dem Brauch { $name } erreichbar
   *[other] nur mit dem Brauch { $name }
}
spoken_rising = hier würde ein neuer Krieger erwachen
spoken_acted = { $custom ->
    [raising] ist gerade erwacht
   *[other] nutzte { $name }
}
