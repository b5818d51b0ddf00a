balance_too_few = 違う内容の対局が少なく、判断できません
balance_unfair = 不公平です
balance_too_many_draws = 引き分けが多すぎます
balance_fair = 公平なようです
balance_fair_maybe_drawn = 公平なようですが、引き分けが多いかも
balance_maybe_unfair = 公平かどうか、まだわかりません
balance_unsettled = もっと対局が必要です
balance_needs_different_games = テストには違う内容の対局が{ $needed }局必要ですが、{ $different }局しかありません。
balance_side_unfair = { side }が有利です。{ other_side }より明らかに多く勝っています。
balance_side_slight = { side }が{ other_side }より少し多く勝っていますが、公平といえる範囲です。
balance_side_maybe_unfair = { side }が{ other_side }より多く勝っています。差が大きすぎるかどうかは、対局を増やせばわかります。
balance_sides_even = 白と黒の勝ち数は、ほぼ同じです。
balance_sides_unknown = 白と黒が互角かどうかは、対局を増やせばわかります。
balance_starter_unfair = { $is_first ->
    [yes] 先手が有利です。明らかに多く勝っています。
   *[no] 後手が有利です。明らかに多く勝っています。
}
balance_starter_slight = { $is_first ->
    [yes] 先手が少し多く勝っていますが、公平といえる範囲です。
   *[no] 後手が少し多く勝っていますが、公平といえる範囲です。
}
balance_starter_maybe_unfair = { $is_first ->
    [yes] 先手が多く勝っています。差が大きすぎるかどうかは、対局を増やせばわかります。
   *[no] 後手が多く勝っています。差が大きすぎるかどうかは、対局を増やせばわかります。
}
balance_starter_even = 先手と後手で、はっきりした差はありません。
balance_starter_unknown = 先手と後手で差があるかどうかは、対局を増やせばわかります。
balance_draws_many = 勝つのが難しすぎます。対局の{ $share }が引き分けでした。
balance_draws_few = ほとんどの対局で勝負がつきます。引き分けは{ $share }でした。
balance_draws_unknown = 対局の{ $share }が引き分けでした。多すぎるかどうかは、対局を増やせばわかります。
balance_skill_helps = ここでは、強いプレイヤーが弱いプレイヤーより多く勝ちます。
balance_skill_harms = ここでは、弱いプレイヤーが強いプレイヤーより多く勝ちます。
balance_skill_unknown = 強いプレイヤーのほうが多く勝つかどうかは、このテストではわかりませんでした。
balance_basis_whole = コンピューターが自分自身と{ $games }局対戦しました。
balance_basis_early = コンピューターが自分自身と{ $games }局対戦し、はっきりした答えが出ました。
balance_basis_stopped = テストは{ $games }局で中止されました。
balance_basis_people = 人どうしの対局では、違う結果になるかもしれません。
balance_advice = 試してみること
balance_stays_behind_river = { $is_never ->
    [yes] { side }は一度も川を渡りません。
   *[no] { side }はめったに川を渡りません。
}川の切れ目を広げましょう。
balance_stays_in_own_half = { $is_never ->
    [yes] { side }は一度も戦場の中央をこえません。
   *[no] { side }はめったに戦場の中央をこえません。
}道を広げるか、かくれられる森を足しましょう。
balance_or_deadline = { side }に制限手数を付けて、攻めるしかないようにする方法もあります。
balance_or_more_pieces = { side }の駒を増やす方法もあります。
balance_overpowers = 対局の{ $share }で、{ side }が{ other_side }の軍をすべて倒しています。{ other_side }の駒を1個増やすか、{ side }に制限手数を付けましょう。
balance_overpowers_in_time = 対局の{ $share }で、{ side }が{ other_side }の軍をすべて倒しています。{ other_side }の駒を1個増やすか、{ side }の手数を減らしましょう。
balance_easy_leader = 対局の{ $share }で、{ side }が{ other_side }の大将を倒しています。その大将のとなりに守り駒を置くか、大将を森に入れましょう。
balance_easy_flag = 対局の{ $share }で、{ side }が旗を確保して勝っています。旗を{ other_side }に近づけるか、{ other_side }の駒を1個増やしましょう。
balance_easy_gate = 対局の{ $share }で、{ side }の大将が門に着いています。門を1つ減らすか、大将の通り道に{ other_side }の駒をもう1個置きましょう。
balance_easy_deadline = 対局の{ $share }で、{ other_side }の手数が足りなくなっています。{ other_side }の手数か駒を増やしましょう。
balance_starter_decides = { $is_first ->
    [yes] 先手が有利すぎます。
   *[no] 後手が有利すぎます。
}両軍をもっと離しましょう。どちらが先手かを決めておき、弱い側の駒を1個増やす方法もあります。
balance_standoff = 対局の{ $share }で、どちらの軍も突破できずに引き分けています。両軍の間の道を広げるか、森か旗を足しましょう。
balance_chase = 対局の{ $share }で、最後に残った駒がにげ回って引き分けています。旗を足しましょう。そうすれば、にげると負けになります。
balance_idle_leader = { $games }局の中で、{ side }が大将を倒して勝ったことはありません。倒しやすくするには、{ other_side }の大将を前に出しましょう。
balance_idle_flag = { $games }局の中で、{ side }が旗を確保して勝ったことはありません。確保しやすくするには、旗を{ side }に近づけましょう。
balance_idle_gate = { $games }局の中で、{ side }の大将が門に着いたことはありません。着きやすくするには、門を大将に近づけましょう。
balance_idle_deadline = { $games }局の中で、{ side }が制限手数まで守りきったことはありません。守りやすくするには、{ other_side }の手数を減らしましょう。
balance_slow_start = ふつうの対局では、最初の駒が倒されるまでに{ moves }かかります。両軍を近づけるか、取り合う旗を足しましょう。
balance_long = ふつうの対局は{ moves }かかります。短くするには、旗を足すか、駒を減らしましょう。
balance_mostly_arrows = 倒された駒の{ $share }は、弓兵に撃たれています。{ $has_forest ->
    [yes] 剣士が矢からかくれられるように、森を増やしましょう。
   *[no] 剣士が矢からかくれられるように、森を足しましょう。
}
balance_results = 勝ち数
balance_tally = 白：{ $white } · 黒：{ $black } · 引き分け：{ $draws }
balance_points = 勝ちは1点、引き分けは0.5点です。公平なら、どちらも約50%の点を取ります。
balance_measure_white = 白の得点
balance_measure_starter = 先手の得点
balance_measure_skill = 弱いプレイヤーに対する、強いプレイヤーの得点
balance_measure_draws = 引き分けの対局
balance_range = 対局をもっと増やすと、おそらく{ $low }〜{ $high }になります。
balance_bar = { $name }：{ $share }
balance_endings = 対局の終わり方
balance_ending_army = { side }が全軍を倒す
balance_ending_leader = { side }が大将を倒す
balance_ending_flag = { side }が旗を確保する
balance_ending_gate = { side }の大将が門に着く
balance_ending_deadline = { side }が制限手数まで守りきる
balance_ending_repetition = 同じ局面のくり返しで引き分け
balance_ending_quiet = 長い間駒が倒されず引き分け
balance_lengths = 対局の長さ
balance_typical_length = ふつうの対局は{ moves }かかります。
balance_length_span = { $least }〜{ $most }手
balance_first_slain = ふつうの対局では、{ $number }手目に最初の駒が倒されます。
balance_none_slain = 半分以上の対局で、駒が1個も倒されませんでした。
balance_no_comebacks = 逆転はありませんでした。
balance_rare_comebacks = 逆転は、約{ $games }局に1回あります。
balance_many_comebacks = 逆転は、1局あたり平均{ $count }回です。
balance_comeback = 逆転とは、倒した敵の数で負けていた側がリードすることです。
balance_causes = 駒の倒され方
balance_no_causes = 倒された駒はありません
balance_cause_step = 敵に踏みこまれる
balance_cause_flank = はさみうちにされる
balance_cause_line = 剣士3人の隊列に倒される
balance_cause_arrow = 弓兵に撃たれる
balance_cause_reaping = 大将の「刈り取り」で倒される
balance_cause_eaten = 王様駒に食べられる
balance_samples = 対局の例
balance_sample_win = { side }の勝ち
balance_sample_draw = 引き分け
balance_sample_shortest = 最短の対局
balance_sample_longest = 最長の対局
balance_invitation = この戦場は公平でしょうか？コンピューターが何局も対戦して、両方が同じくらい勝つかどうかを調べます。
balance_test = テスト
balance_test_name = 公平かどうかテストする
balance_out_of_date = この結果は古くなっています。テストのあとで戦場が変わりました。
balance_most_games = テストで行う対局の上限
balance_games = 対局数
balance_stop = 中止
balance_progress = 終わった対局：{ $played }（最大{ $most }）
balance_progress_name = 終わった対局
balance_map = 色分け
balance_map_slain = 駒が倒された場所
balance_map_stood = 駒がいた場所
balance_map_off = 色なし
balance_map_of = 色分けする側
balance_map_both = 両方
balance_map_slain_legend = 色が濃いマスほど、多くの駒が倒されました。
balance_map_stood_legend = 色が濃いマスほど、駒がよくいました。
balance_compare = 前の案と比べる…
balance_show_details = 数字をすべて見る
balance_hide_details = 数字をかくす
balance_won_by = { side }の勝ち
balance_drawn = 引き分け
balance_deadline_heading = 制限手数ごとの{ side }の勝率
balance_deadline_chart = 制限手数と勝率のグラフ
balance_deadline_tip = クリックすると、制限手数を設定します。
balance_deadline_point = { side }は、対局の{ $share }で{ moves }以内に勝ちました。
balance_deadline_untested = これほど長い制限手数では、まだ対局していません。
balance_deadline_later = { side }の勝ちは半分未満です。制限手数を増やして、もう一度テストしましょう。
balance_deadline_set = 制限手数を{ moves }にする
balance_compare_title = 前の案と比べる
balance_compare_half = { $is_left ->
    [yes] 左：{ $label }
   *[no] 右：{ $label }
}
balance_compare_later = 次のテスト
balance_compare_earlier = 前のテスト
balance_compare_number = テスト{ $number }/{ $count }
balance_compare_present = これがいまの戦場です
balance_compare_go_back = この案に戻す
