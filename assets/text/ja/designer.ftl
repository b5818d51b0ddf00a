designer_title = { $name } · 戦場づくり
designer_tabs = タブ
designer_tab_paint = ぬる
designer_tab_aims = 目標
designer_tab_details = 詳細
designer_tab_fairness = 公平さ
designer_play = 試す
designer_rename = 名前を付ける
designer_name = 名前
designer_author = 作者
designer_author_hint = 作った人
designer_description = 説明
designer_description_hint = 遊ぶ人に伝えたいこと
designer_copied = 選んだマスをコピーしました。
designer_begin = 盤の上をドラッグしてぬります。それから駒を置くか、「{ designer_deploy }」を押します。
designer_ready = この戦場で遊べます。
designer_no_army = { side }の駒がありません。
designer_met_leader = 倒すはずの{ other_side }の大将がいないので、始まる前から{ side }の勝ちです。
designer_met_flag = 始まる前から、{ side }の駒が旗に立っています。駒か旗を動かしてください。
designer_met_gate = 始まる前から、{ side }の大将が門にいます。大将か門を動かしてください。
designer_met_deadline = 始まる前から、制限手数が切れています。{ other_side }の手数を増やしてください。
designer_never_leader = { side }は{ other_side }の大将に届かないので、倒せません。
designer_never_flag = { side }は旗に間に合いません。
designer_never_gate = { side }には、門に間に合う大将がいません。
designer_sure_deadline = { other_side }は制限手数のうちに勝てないので、{ side }はその場にいるだけで勝ちます。
designer_sure_gate = { other_side }は、{ side }の大将が門に着くのを止められません。
designer_sure_flag = { other_side }は、{ side }が旗を確保するのを止められません。自分の旗に着いた側が勝つので、その旗をもっと遠くに置いてください。
designer_never_meet = 道がふさがれていて、両軍が出会えません。
designer_cut_off = { $count ->
    [1] { $squares }の駒には、敵へ行く道がありません。
   *[other] { $squares }の駒には、どれも敵へ行く道がありません。
}
designer_cut_off_many = { $count }個の駒に、敵へ行く道がありません。
designer_unreached = { $squares }には、どの駒も行けません。
designer_unreached_many = どの駒も行けないマスが{ $count }個あります。
designer_slain_at_once = { $count ->
    [1] { $squares }の駒は、最初の手番で倒されることがあります。
   *[other] { $squares }の駒は、どれも最初の手番で倒されることがあります。
}
designer_slain_at_once_many = { $count }個の駒が、最初の手番で倒されることがあります。
designer_tool = 道具
designer_brush = 筆
designer_rectangle = 四角
designer_fill = ぬりつぶし
designer_select = 選択
designer_move = 駒を動かす
designer_move_help = 駒をドラッグするか、駒をクリックしてから行き先をクリックします。
designer_crags_help = 岩山：どの駒も入れません。戦場の形を作るのに使います。
designer_ground = 平地
designer_ground_help = 平地：どの駒も入れます。
designer_erase = 消しゴム
designer_erase_help = 消しゴムは、駒、旗、門、建造物を消します。
designer_wall_help = 城壁は岩山と同じです。駒は登れませんが、矢は飛びこえます。
designer_landmark_help = この建造物はただの絵です。駒が入れないようにするには、岩山の上に置きます。
designer_piece = { side }の{ piece }
designer_piece_help = 盤をクリックすると、{ side }の{ piece }が増えます。
designer_flag = { side }の旗
designer_flag_help = { side }の駒がこの旗に立ち、{ other_side }の番のあとも残っていれば、{ side }の勝ちです。
designer_gate = { side }の門
designer_gate_help = { side }の大将がこの門に着けば、{ side }の勝ちです。
designer_paint_key = { $paint } · キー：{ $key }
designer_symmetry = 対称
designer_symmetry_off = なし
designer_symmetry_off_help = ぬったマスだけが変わります。
designer_mirror = 鏡写し
designer_mirror_help = 片方の側にぬると、相手側にも鏡写しでぬられます。
designer_half_turn = 回転
designer_half_turn_help = 片方の側にぬると、盤を半回転させた形で相手側にもぬられます。
designer_left_right = 左右
designer_left_right_help = 左にぬると、右にも鏡写しでぬられます。
designer_both_mirrors = 上下左右
designer_both_mirrors_help = ぬったものが、左右にも相手側にも鏡写しでぬられます。
designer_symmetry_broken = いまは盤が対称になっていません。それでも、これからぬるものは対称にぬられます。
designer_deploy = 両軍を並べる
designer_deploy_help = 駒をすべて取り除き、戦場に合った2つの軍を並べます。
designer_no_room_rows = 両軍を並べるには、2行以上必要です。
designer_no_room_camp = { side }の軍を並べるには、戦場の{ side }側の半分に平地が必要です。
designer_keys_help = 右クリックでマスを消します。キーボードでぬるには、Bを押します。矢印キーで移動し、Spaceでぬります。
designer_add_edge = { $edge ->
    [top] 上に1行足す
    [bottom] 下に1行足す
    [left] 左に1列足す
   *[right] 右に1列足す
}
designer_remove_edge = { $edge ->
    [top] 上の1行を消す
    [bottom] 下の1行を消す
    [left] 左の1列を消す
   *[right] 右の1列を消す
}
designer_cut_name = 選んだマスをカット
designer_copy_name = 選んだマスをコピー
designer_paste_name = コピーしたマスを貼り付け
designer_delete = 削除
designer_delete_name = 選んだマスを削除
designer_flip_left_right = 左右を反転
designer_flip_top_bottom = 上下を反転
designer_turn = 右に回転
designer_select_help = ドラッグしてマスを選ぶか、2つの角をクリックします。
designer_selected_help = 選んだマスはドラッグで動かせます。クリックしてから行き先をクリックしても動かせます。
designer_selecting_help = マスをクリックすると決まります。やめるにはEscを押します。
designer_plain_aim = 敵の軍をすべて倒した側は、いつでも勝ちです。
designer_more_aims = { side }のほかの勝ち方
designer_aim_leader = { other_side }の大将を倒す
designer_aim_deadline = 制限手数まで守りきる
designer_aim_name = { side }：{ $aim }
designer_deadline = { side }の制限手数
designer_deadline_help = { side }が{ moves }のうちに勝たないと、{ other_side }の勝ちです。
designer_aims_help = 旗や門は、「{ designer_tab_paint }」で置けます。
designer_starter = 先手
designer_meant_side = プレイヤーの側
designer_meant_level = おすすめの相手を決める
designer_either = 指定なし
designer_houses = 一族
designer_own_houses = この戦場の一族を決める
designer_no_houses = 一族はプレイヤーが選びます。公平さのテストは、加護なしで行います。
editor_title = { game } · 局面の編集
editor_valid = この局面はルールに合っています。
editor_clear = 全消去
editor_reset = リセット
editor_text = 局面のテキスト
editor_text_hint = ここに局面を貼り付け
