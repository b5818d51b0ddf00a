ending_end_turn = 手番終了
ending_slay = { $square }の{ piece }を倒す
ending_slay_all = { $count ->
    [2] 2人とも倒す
   *[other] { $count }人全員を倒す
}
ending_spend_miracle = 大将を撃つ
ending_slay_without_moving = 動かずに倒す
ending_pass = パス
told_pass = { mover_name }は動けないので、パスしました。
told_move = { mover_name }は{ piece }を{ $from }から{ $to }へ動かしました。
told_move_over_edge = { mover_name }は{ piece }を{ $from }から端をこえて{ $to }へ動かしました。
told_move_to = { mover_name }は{ piece }を{ $to }へ動かしました。
told_pair = { mover_name }は{ piece }2人を一緒に、{ $to }と{ $also_to }へ動かしました。
told_step = { actor_name }の{ other_piece }が{ $by }から踏みこみ、{ $square }にいた{ victim_name }の{ piece }を倒しました。
told_flank = { $square }にいた{ victim_name }の{ piece }が、{ $by }の{ actor_name }の剣士にはさまれて倒されました。
told_line = { $by }に並んだ{ actor_name }の剣士3人の隊列が、{ $square }にいた{ victim_name }の{ piece }を倒しました。
told_arrow = { actor_name }の弓兵が{ $by }から、{ $square }にいた{ victim_name }の{ piece }を撃ちました。
told_move_too = { mover_name }は、駒{ $count }個を{ $squares }へ動かしてもいます。
told_reaping = { actor_name }の大将の加護「刈り取り」で、{ $square }にいた{ victim_name }の{ piece }も倒されました。
told_miracle = { actor_name }の弓兵が{ $by }から、{ victim_name }の大将を撃ちました。加護「奇跡」が大将を救いましたが、効くのはこの1回だけです。
told_unmatched = { actor_name }の大将は加護「無双」を持つので、はさみうちや隊列では倒されません。
told_captain = { actor_name }の大将は加護「隊長」を持つので、剣士として数えられました。
direction = { $direction ->
    [north] 北
    [north-east] 北東
    [east] 東
    [south-east] 南東
    [south] 南
    [south-west] 南西
    [west] 西
   *[north-west] 北西
}
roll_label = { direction }{ $distance }
told_roll = 王様駒は、{ direction }へ{ $distance }マスの目を出しました。
told_meal = 王様駒が{ $square }のポーンを食べました。
told_king_walked = { $square }まで歩きました。
told_king_ate = { $square }のポーンを食べて、そこで止まりました。
told_king_stopped = { $wall }の駒にぶつかり、{ $square }で止まりました。
told_king_stayed = { $wall }の駒が道をふさいでいて、動けませんでした。
gist_ate = ポーンが食べられた
gist_slew = { piece_label }が倒された
gist_miracle = 「奇跡」で助かった
read_to_move = { opponent }の番です。
read_king_to_roll = 次は王様駒が振ります。
read_pieces = { side }の{ piece }は{ $count }個で、{ $squares }にいます。
read_shared_pieces = { piece }は{ $count }個で、{ $squares }にいます。
read_land = { $land }：{ $squares }。
read_valley = 谷は{ $square }です。
read_flags = { side }の旗は{ $squares }にあります。
read_gates = { side }の門は{ $squares }にあります。
read_boons = { side }の加護は、{ $boons }の{ $count }つです。
choice_steps = { $count ->
    [1] { $squares }に行けます。
   *[other] ペアは{ $squares }に行けます。
}
choice_partners = { $squares }の駒とペアになれます。
choice_victims = { $squares }の敵を倒せます。
