puzzle_easy = 入門
puzzle_moderate = 初級
puzzle_tricky = 中級
puzzle_hard = 上級
puzzle_very_hard = 最上級
puzzle_theme_win = 勝ちを探す
puzzle_theme_trap = 王様駒を囲む
puzzle_theme_rescue = ポーンを救う
puzzle_theme_flank = はさみうち
puzzle_theme_line = 隊列
puzzle_theme_arrow = 弓兵
puzzle_theme_boon = 加護
puzzle_theme_aim = 目標
puzzle_theme_ending = 終盤
puzzle_theme_mistake = 自分の対局から
puzzle_you_play = あなたは{ side }です。
puzzle_win = { $moves ->
    [1] この1手で勝ちましょう。
   *[other] { $moves }手で勝ちましょう。
}
puzzle_trap_in_moves = { moves }で王様駒を囲みましょう。1人で2人分を動かします。
puzzle_find_best = { $count ->
    [1] 最善の手を見つけましょう。
   *[other] 最善の手を{ $count }手見つけましょう。
}
puzzle_not_the_answer = このパズルの作者が考えた手ではありません。
puzzle_answer_found = 答えを見つけました。
puzzle_survive = 敵のあと{ $moves }手を守りきれば、勝ちです。
puzzle_gain = { moves }で敵の駒を{ $count }個倒しましょう。駒を1個失うごとに、もう1個多く倒す必要があります。
puzzle_trap_now = この手番で王様駒を囲みましょう。
puzzle_trap_in_round = 先手と後手で1回ずつ動かして、王様駒を囲みましょう。
puzzle_rescue_now = 手番は1回です。次にどの目が出ても、すべてのポーンが安全になるようにしましょう。
puzzle_rescue_in_round = 手番は、先手と後手で1回ずつです。次にどの目が出ても、すべてのポーンが安全になるようにしましょう。
puzzle_mistake_moved = 点線は対局での手で、これがミスでした。
puzzle_mistake_shot = 対局では、動かずに駒を倒しましたが、これがミスでした。
puzzle_find_better = もっとよい手を見つけましょう。
puzzle_slower_win = それでも勝てますが、{ moves }かかります。{ $wanted }手で勝つ必要があります。
puzzle_loses = { $moves ->
    [1] それでは、{ side }がすぐに勝ってしまいます。
   *[other] それでは、いま盤で見たとおり、{ side }が{ $moves }手で勝ってしまいます。
}
puzzle_no_win = { $moves ->
    [0] いまのが最後の手でしたが、勝てませんでした。
    [1] { side }にこう応じられると、最後の1手では勝てません。
   *[other] { side }にこう応じられると、手数のうちに確実には勝てません。
}
puzzle_ends = それでは、勝てないまま対局が終わります。
puzzle_no_gain = { $moves ->
    [0] いまのが最後の手でしたが、倒した駒が足りません。
    [1] { side }にこう応じられると、最後の1手では十分にリードできません。
   *[other] { side }にこう応じられると、手数のうちに十分にリードできません。
}
puzzle_struck_back = { side }にも駒を倒されて、失う駒が多すぎます。
puzzle_trap_out_of_reach = それでは、後手が1回の手番で王様駒を囲めません。
puzzle_trap_open = 王様駒を囲めていません。あと{ $count }か所、{ $squares }にルークかナイトが必要です。
puzzle_beyond_rescue = { $count ->
    [0] それでは、後手がどう動かしてもポーンが危険になります。
   *[other] { $squares }のポーンがまだ危険です。後手の1回の手番では、すべてのポーンを安全にできません。
}
puzzle_eaten = この目が出ると、王様駒が{ $square }のポーンを食べます。
puzzle_same_mistake = 対局のときと同じ手です。
puzzle_second_best = ずっとよい手があります。
puzzle_trapped = 王様駒を囲みました。
puzzle_rescued = どの目が出ても、ポーンはすべて安全です。
puzzle_gained = { $lost ->
    [0] 駒を{ $slain }個倒し、1個も失いませんでした。
   *[other] 駒を{ $slain }個倒し、失ったのは{ $lost }個でした。
}
puzzle_best_move = それが最善の手です。
puzzle_as_good = それもよい手です。
