packs_title = パック
packs_about = パックには、戦い、パズル、レッスン、対局を入れられます。自分で作って、友だちに送ることもできます。
packs_new = 新規パック
packs_paste = パックを貼り付け
packs_yours = 自分のパック
packs_open = パック{ $name }を開く：{ $detail }
packs_gone = このパックは、自分のパックの中にありません。もう一度ファイルを開くか、テキストを貼り付けてください。
packs_stray_file = このファイルはパックのフォルダーにありますが、パックではありません。
pack_kind_game = 対局
pack_kind_puzzle = パズル
pack_kind_battle = 戦い
pack_kind_lesson = レッスン
pack_kind_challenge = チャレンジ
pack_kind_broken = こわれた項目
pack_item_of = { $number }/{ $count }
pack_item_spoken = { $done ->
    [yes] 項目{ $number }：{ $name }。クリア済みです。
   *[no] 項目{ $number }：{ $name }
}
pack_games = 対局{ $count }局
pack_puzzles = パズル{ $count }問
pack_battles = 戦い{ $count }個
pack_lessons = レッスン{ $count }個
pack_challenges = チャレンジ{ $count }個
pack_broken_items = こわれた項目{ $count }個
pack_empty = このパックは空です。
pack_done = { $all }個中{ $done }個をクリアしました。
pack_finished = このパックをすべてクリアしました。
pack_cover = このパックについて
pack_by = 作者：{ $author }
pack_houses = { $count ->
    [1] { $names }家が戦います。
   *[other] { $names }の各家が戦います。
}
pack_item_is_broken = 項目{ $number }「{ $name }」を読み取れません。クリックすると理由が出ます。
pack_cannot_read_item = この項目は読み取れません。ほかの項目は使えます。
pack_begin = 始める
pack_start_lesson = レッスンを始める
pack_start_puzzle = パズルを解く
pack_start_game = 対局を開く
pack_go_on = パックを続ける
pack_next = 次へ
pack_next_spoken = 次の項目
pack_previous = 前の項目
pack_not_added = 追加する前に、このパックを見たり試したりできます。
pack_keep = 自分のパックに追加
pack_kept = パックを保存しました。「パック」から開けます。
pack_have_it = このパックは、すでに持っています。
pack_open_mine = 自分のを開く
pack_have_another = このパックの別の版を持っています。置きかえても、クリアした記録はすべて残ります。
pack_update = 自分のを置きかえる
pack_add_to = パックに追加…
pack_add_to_briefly = パック
pack_add_title = パックに追加
pack_add_as = 追加する種類
pack_about_battle = プレイヤーは、この盤でコンピューターと戦います。このあと、側を選んで物語を書きます。
pack_about_challenge = プレイヤーはここから、あなたが決めたラウンド数のうちに王様駒を囲みます。
pack_about_lesson = プレイヤーは、あなたの説明を読みながら、この局面に続く手を1手ずつ動かします。
pack_about_puzzle = プレイヤーは、ここで最善の手を探します。答えはコンピューターが提案し、あなたが変えることもできます。
pack_about_game = 読む人は、手を1つずつ進めながら、あなたのコメントを見ます。
pack_add_which = 追加先のパック
pack_add_new_name = 新しいパックの名前
pack_add_replace = 「{ $name }」と置きかえる
pack_add = 追加
pack_full = このパックはいっぱいです。入る項目は{ $most }個までです。
pack_edit = 編集
pack_stop_editing = 完了
pack_read_it = プレイヤーの画面で見る
pack_name = パックの名前
pack_name_hint = 名前を入力
pack_description = パックの説明
pack_adding = パックへの追加
pack_add_more = さらに追加
pack_how_to_add = 戦場を作るか、局面を作るか、自分の対局を選びます。それから「パックに追加」を押します。
pack_set_up_position = 局面を作る
pack_delete = このパックを削除…
pack_delete_title = このパックを削除しますか？
pack_item_name = 名前
pack_text_before = 始める前の文章
pack_text_after = クリアしたあとの文章
pack_task_ask = { $number }手目の指示
pack_task_hint = { $number }手目のヒント
pack_change_game = 手やコメントを変えるには、ここで対局に名前を付けてから開きます。そこで「パックに追加」を押します。
pack_move_up = 上へ
pack_move_down = 下へ
pack_remove = 外す
pack_removed = 「{ $name }」を外しました。「元に戻す」で戻せます。
pack_players_side = プレイヤーの側
pack_orders = 相手への命令
pack_teaches = 盤で示すコツ
pack_feat = 追加の王冠の条件
pack_no_feat = 追加の王冠なし
pack_feat_number = 数を変える：
pack_rounds = 囲むまでのラウンド数：
pack_how_hard = 難しさは？
pack_measuring = コンピューターが試しています…
pack_level_needed = { $number ->
    [1] この戦いは、とてもやさしいです。
    [2] この戦いは、やさしいです。
    [3] この戦いは、やさしめです。
    [4] この戦いは、やさしくありません。
    [5] この戦いは、やや難しいです。
    [6] この戦いは、難しいです。
   *[other] この戦いは、とても難しいです。
}{ opponent }（8段階中レベル{ $number }）ほどの強さなら、半分以上勝てます。
pack_no_level_wins = いちばん強いコンピューターでも、勝ちより負けが多くなります。
pack_marcher = { $wins ->
    [0] まっすぐ進むだけのプレイヤーは、{ $games }局で一度も勝てませんでした。
   *[other] まっすぐ進むだけのプレイヤーは、{ $games }局中{ $wins }局勝ちました。
}
pack_answer = 答え
pack_answer_hidden = プレイヤーには答えを見せず、こう伝えます：「{ $task }」
pack_answer_arrow = 盤の矢印は、プレイヤーの最初の手です。
pack_answer_seeking = コンピューターが答えを探しています…
pack_answer_checking = コンピューターが答えを確かめています…
pack_answer_sound = この答えは正しく、同じくらいよい別の答えは見つかりませんでした。
pack_answer_hopeless = ここでは、何をしてもプレイヤーの負けです。別の局面を選んでください。
pack_answer_fails = 答えの{ $number }手目は、最善ではありません。コンピューターのおすすめは{ $turn }です。
pack_answer_others = { $count ->
    [1] { $number }手目にはよい答えがもう1つあり、このままでは不正解になります：{ $turns }。
   *[other] { $number }手目にはよい答えがほかに{ $count }通りあり、このままでは不正解になります。たとえば{ $turns }です。
}
pack_answer_accept = それも正解にする
pack_answer_play = 自分で答えを入れる
pack_answer_propose = コンピューターに任せる
pack_answer_how = 間に相手の手も入れながら、答えを盤の上で動かしてください。
pack_answer_done = 答えはここまで
