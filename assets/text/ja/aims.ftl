land_forest = 森
land_hill = 丘
land_river = 川
land_lake = 湖
land_crags = 岩山
land_pillars = 障害マス
land_forest_effect = ここは森です。森の中へも、森の中からも撃てません。
land_hill_effect = ここは丘です。ここにいる駒には、別の丘からしか踏みこめません。
land_river_effect = ここは川です。川の中の駒は、敵を倒せません。
land_lake_effect = ここは湖です。駒は入れませんが、矢は飛びこえます。
land_crags_effect = ここは岩山です。駒は登れませんが、矢は飛びこえます。
landmark_name = { $landmark ->
    [wall] 城壁
    [mill] 粉ひき小屋
    [beacon] のろし台
    [tower] 塔
    [tent] テント
    [bridge] 橋
    [sheepfold] 羊の囲い
   *[throne] 玉座
}
landmark_here = ここには{ landmark_name }があります。
landmark_blocked_effect = 駒はこのマスに入れませんが、矢は飛びこえます。
landmark_open_effect = ルールは変わらず、駒はこのマスに入れます。
square_flag = { $owners ->
    [1] { side }の駒がこの旗に立ち、次の{ other_side }の番に倒されなければ、{ side }の勝ちです。
   *[other] この旗に駒を立たせ、次の相手の番に倒されなければ、その側の勝ちです。
}
square_gate = { $owners ->
    [1] { side }の大将がこの門に着けば、{ side }の勝ちです。
   *[other] どちらの側も、大将がこの門に着けば勝ちです。
}
win_kings_valley = 自分の王様駒を谷（金色のマス）で止めたほうが勝ちです。
win_kings_valley_you = 自分の王様駒を谷（金色のマス）で止めれば勝ちです。
win_kings_valley_stuck = 王様駒が動けなくなったら負けです。
win_kings_cross = 王様駒の上下左右にルークとナイトを置けば勝ちです。ポーンを全部食べられたら負けです。
win_valleys = { $has_you ->
    [yes] 敵の駒をすべて倒せば勝ちです。
   *[no] 敵の駒をすべて倒したほうが勝ちです。
}
win_always_by_army = 敵の駒をすべて倒した場合も、いつでも勝ちです。
win_by_army = { $actor ->
    [you] 敵の駒をすべて倒せば、あなたの勝ちです。
    [enemy] あなたの駒がすべて倒されると、{ opponent }の勝ちです。
   *[named] { other_side }の駒をすべて倒せば、{ side }の勝ちです。
}
win_by_leader = { $actor ->
    [you] 敵の大将を倒せば、あなたの勝ちです。
    [enemy] あなたの大将が倒されると、{ opponent }の勝ちです。
   *[named] { other_side }の大将を倒せば、{ side }の勝ちです。
}
win_by_flag = { $actor ->
    [you] 敵が1回動く間、{ $square }の旗に駒を置き続ければ、あなたの勝ちです。
    [enemy] { opponent }は、あなたが1回動く間、{ $square }の旗に駒を置き続ければ勝ちです。
   *[named] { side }は、敵が1回動く間、{ $square }の旗に駒を置き続ければ勝ちです。
}
win_by_many_flags = { $actor ->
    [you] 敵が1回動く間、{ flag_colour }の旗のどれかに駒を置き続ければ、あなたの勝ちです。
    [enemy] { opponent }は、あなたが1回動く間、{ flag_colour }の旗のどれかに駒を置き続ければ勝ちです。
   *[named] { side }は、敵が1回動く間、{ flag_colour }の旗のどれかに駒を置き続ければ勝ちです。
}
flag_colour = { side }
win_by_far_flags = { $actor ->
    [you] 敵が1回動く間、敵側の端の旗に駒を置き続ければ、あなたの勝ちです。
    [enemy] { opponent }は、あなたが1回動く間、あなた側の端の旗に駒を置き続ければ勝ちです。
   *[named] { side }は、敵が1回動く間、敵側の端の旗に駒を置き続ければ勝ちです。
}
win_by_gate = { $actor ->
    [you] { $count ->
        [1] 大将が{ $square }の門に着けば、あなたの勝ちです。
       *[other] 大将が自分の門のどれかに着けば、あなたの勝ちです。
    }
    [enemy] { $count ->
        [1] 敵の大将が{ $square }の門に着くと、{ opponent }の勝ちです。
       *[other] 敵の大将が門に着くと、{ opponent }の勝ちです。
    }
   *[named] { $count ->
        [1] { side }は、大将が{ $square }の門に着けば勝ちです。
       *[other] { side }は、大将が自分の門のどれかに着けば勝ちです。
    }
}
win_by_lasting = { $actor ->
    [you] あと{ $count }手守りきれば、あなたの勝ちです。
    [enemy] あと{ $count }手のうちに勝たないと、{ opponent }の勝ちです。
   *[named] { other_side }があと{ $count }手のうちに勝たないと、{ side }の勝ちです。
}
win_by_lasting_now = { $actor ->
    [you] あと1手動かせば、あなたの勝ちです。
    [enemy] 手数が残っていないので、まもなく{ opponent }の勝ちです。
   *[named] { other_side }の手数が残っていないので、まもなく{ side }の勝ちです。
}
draw_soon = 駒が倒されなければ、あと{ moves }で引き分けです。
threat_valley = { $actor ->
    [enemy] 敵の王様駒が、次の番で谷に入れます。
   *[named] { side }の王様駒が、次の番で谷に入れます。
}
threat_boxed_in = { $actor ->
    [enemy] 次の敵の番に、王様駒のまわりをすべてふさがれそうです。王様駒が動けなくなったら負けです。
   *[named] { side }は次の番で、{ other_side }の王様駒のまわりをすべてふさげます。王様駒が動けなくなったら負けです。
}
threat_flag = { $actor ->
    [enemy] 敵の駒が旗に立っています。いま倒さないと負けです。
   *[named] { side }の駒が旗に立っています。いま倒さないと、{ other_side }の負けです。
}
threat_gate = { $actor ->
    [enemy] 敵の大将が、次の番で門に着けます。
   *[named] { side }の大将が、次の番で門に着けます。
}
threat_leader = { $actor ->
    [enemy] 次の番に大将が倒されそうです。倒されたら負けです。
   *[named] 次の番に{ other_side }の大将が倒されそうです。倒されたら{ other_side }の負けです。
}
threat_deadline = { $actor ->
    [enemy] これが最後の手です。この手で勝たなければなりません。
   *[named] これが{ other_side }の最後の手です。この手で勝たなければなりません。
}
threat_army = { $actor ->
    [enemy] 次の番で、あなたの駒がすべてなくなるかもしれません。
   *[named] 次の番で、{ other_side }の駒がすべてなくなるかもしれません。
}
