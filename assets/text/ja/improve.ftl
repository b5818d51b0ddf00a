improve_title = 公平にする
improve_back = テスト結果に戻る
improve_how_to_apply = 提案にポインターを合わせると、盤に表示されます。クリックすると採用します。「元に戻す」で取り消せます。
improve_apply = 採用：{ $summary }
improve_locks = 変えないもの
improve_lock_army = { side }の軍
improve_lock_aims = 目標、制限手数、先手
improve_lock_squares = 変えたくないマスは、盤の上でクリックしてロックします。もう一度クリックすると外れます。
improve_search_with_locks = このロックで探す
improve_search = 探す
improve_go_on = 続けて探す
improve_invitation = この戦場が公平になる小さな変更を、コンピューターが探します。まず、変えたくないものをロックします。それから「探す」を押します。
improve_found = 公平にする方法が{ $count }通り見つかりました。
improve_already_fair = この戦場は、このままで公平なようです。
improve_nothing = 試した小さな変更では、公平になりませんでした。もっと長く探すか、自分で大きく変えてみてください。
improve_nearest = これがいちばん近い案ですが、テストには通りませんでした。
improve_unplayable = この戦場では、対局を始められません。
improve_starting = 準備中…
improve_surveying = いまの戦場をテストしています。
improve_screening = 案{ $number }を試しています。
improve_confirming = 案{ $number }がよさそうなので、くわしくテストしています。
improve_games_so_far = ここまで{ $games }局です。
improve_stop = 中止
improve_stop_name = 探すのをやめる
improve_progress_name = 探索の進み具合
improve_stopped = 探すのをやめました。
improve_share_won = { side }の勝ち{ $share }
improve_add = { $squares }に{ side }の{ piece }を{ $count }人足します。
improve_remove = { $squares }の{ side }の{ piece }{ $count }人を取り除きます。
improve_move = { side }の{ piece }を{ $from }から{ $to }に移します。
improve_replace = { $square }の{ side }の{ piece }を{ other_piece }に変えます。
improve_clear = { $land ->
    [forest] { $squares }の森を取り除きます。
    [hill] { $squares }の丘を取り除きます。
    [river] { $squares }に川の切れ目を作ります。
    [lake] { $squares }の湖を取り除きます。
   *[crags] { $squares }の岩山を取り除きます。
}
improve_lay = { $land ->
    [forest] { $squares }に森を足します。
    [hill] { $squares }に丘を足します。
    [river] { $squares }に川を足します。
   *[lake] { $squares }に湖を足します。
}
improve_aim_leader = { other_side }の大将を倒せば{ side }の勝ちにします。
improve_new_flags = { side }が確保する旗を、{ $squares }に{ $count }本置きます。
improve_other_flags = { side }の旗を、{ $squares }の{ $count }本だけにします。
improve_new_gates = { side }の大将がめざす門を、{ $squares }の{ $count }か所に置きます。
improve_other_gates = { side }の門を、{ $squares }の{ $count }か所だけにします。
improve_new_deadline = { side }に{ moves }の制限手数を付けます。
improve_later_deadline = { side }の制限手数を{ moves }に増やします。
improve_earlier_deadline = { side }の制限手数を{ moves }に減らします。
improve_starter = { side }を先手にします。
surprise_title = おまかせ
surprise_again = もう一度おまかせ
surprise_wait = コンピューターが新しい戦場を作っています。何局も対戦して公平かどうかを確かめるので、少し時間がかかります。
surprise_choose = 戦場をクリックすると開きます。遊ぶことも、変えることも、保存することもできます。
surprise_open = 開く：{ $summary }
surprise_found = 公平な戦場が{ $count }個できました。
surprise_nothing = 時間内に公平な戦場が見つかりませんでした。もう一度試すか、もっと小さいサイズを選んでください。
surprise_size = サイズ
surprise_small = 小
surprise_medium = 中
surprise_large = 大
surprise_kind = 戦場の種類
surprise_pitched = 平原
surprise_pitched_about = 互角の軍がぶつかります。相手の大将を倒すか、向こう側の旗を確保することをめざします。
surprise_hilltop = 丘の上
surprise_hilltop_about = 互角の軍が、間にある丘をうばい合います。
surprise_crossing = 川渡り
surprise_crossing_about = 大きいほうの軍が、制限手数のうちに川を渡らなければなりません。
surprise_escape = 脱出
surprise_escape_about = 大将が敵をかわして、門に着かなければなりません。
surprise_siege = 包囲
surprise_siege_about = 丘の上の小さな軍が、大軍を相手に制限手数まで守りきらなければなりません。
surprise_name = { $word }の{ $place }
surprise_name_words = カラス, アザミ, 残り火, サギ, イバラ, 冬, キツネ, ハンノキ, 火打ち石, マムシ, 霧, ともしび, ナナカマド, ハヤブサ, 大麦, 灰, カワウソ, ハシバミ, シギ, アナグマ
surprise_places_pitched = 荒れ野, 原, 平原, 草原
surprise_places_hilltop = 丘, 尾根, 塚, 高台
surprise_places_crossing = 瀬, 渡し, 小川, 川
surprise_places_escape = 小道, 林, くぼ地, 森
surprise_places_siege = 岩, とりで, 峰, 塔
