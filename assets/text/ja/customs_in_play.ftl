card_custom = 戦法：{ $name }
custom_whose = { $actor ->
    [you] あなたの軍の戦法は「{ $name }」です。
    [enemy] 敵の軍の戦法は「{ $name }」です。
   *[named] { side }の軍の戦法は「{ $name }」です。
}
custom_both_raise = 両軍とも持っているので、だれもよみがえりません。
prompt_pick_lone_fighter = 動かす駒をクリックします。あなたの剣士はペアで動けません。
legend_own_longbow = あなたの弓兵です。矢は2マス先まで、斜めなら3マス先まで届きます。
prompt_slay_by_custom = 戦法を使って、赤い輪の敵を倒せます。
legend_custom = { $custom ->
    [longbows] 「{ $name }」で、紫のバッジのマスまで撃てます。
    [march] 紫のバッジは、「{ $name }」でだけ行けるマスです。
   *[other] 紫のバッジは、「{ $name }」でだけ倒せる敵です。
}
legend_rising = 敵に踏みこむと、紫のバッジのマスに新しい剣士がよみがえります。
danger_alone = { $square }の敵の{ other_piece }に、あなたの{ piece }が倒されそうです。
enemy_custom = { $custom ->
    [odds] { $name }：こちらの駒2個に接した敵は、片方を倒せます。
    [longbows] { $name }：敵の矢は、斜めに3マス届きます。
    [lockstep] { $name }：縦か横に進んだペアは、前の駒を倒せます。
    [raising] { $name }：踏みこまれると、敵の剣士が増えます。
    [stragglers] { $name }：はぐれた駒は、剣士1人に倒されます。
   *[march] { $name }：敵の剣士は、縦か横に2マス進めます。
}
enemy_custom_idle = { $name }：両軍が持つので、だれもよみがえりません。
coach_custom = この手だと、{ $square }の{ piece }が{ opponent }の戦法「{ $name }」で倒されます。
told_alone = { $actor ->
    [you] あなたの{ $by }の{ other_piece }が、敵の{ $square }の{ piece }を倒しました。
    [enemy] 敵の{ $by }の{ other_piece }が、あなたの{ $square }の{ piece }を倒しました。
   *[named] { side }の{ $by }の{ other_piece }が、{ other_side }の{ $square }の{ piece }を倒しました。
}
told_custom = { $custom ->
    [odds] { $actor ->
        [you] { actor_name }の戦法は「{ $name }」なので、敵2人のとなりに立つだけで倒せました。
        [enemy] { actor_name }の戦法は「{ $name }」なので、あなたの駒2個のとなりに立つだけで十分でした。
       *[named] { actor_name }の戦法は「{ $name }」なので、敵2人のとなりに立つだけで倒せました。
    }
    [longbows] { actor_name }の戦法は「{ $name }」なので、矢が遠くまで届きました。
    [lockstep] { actor_name }の戦法は「{ $name }」なので、ペアが目の前の駒を倒しました。
    [stragglers] { actor_name }の戦法は「{ $name }」なので、はぐれた駒を剣士1人で倒しました。
    [march] { actor_name }の戦法は「{ $name }」なので、剣士が2マス進みました。
   *[raising] { actor_name }の戦法は「{ $name }」なので、{ $squares }に新しい剣士が{ $count }人よみがえりました。
}
gist_raised = { piece_label }がよみがえった
spoken_granted = { $custom ->
    [longbows] 「{ $name }」でだけ届く
    [march] 「{ $name }」でだけ行ける
   *[other] 「{ $name }」でだけ可能
}
spoken_rising = 新しい剣士がよみがえるマス
spoken_acted = { $custom ->
    [raising] よみがえったばかり
   *[other] 「{ $name }」を使った
}
