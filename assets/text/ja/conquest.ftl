conquest = 遠征
conquest_troops = { $archers ->
    [0] { conquest_swordsmen }
   *[other] { $swordsmen ->
        [0] { conquest_archers }
       *[other] { conquest_swordsmen }と{ conquest_archers }
    }
}
conquest_swordsmen = 剣士{ $swordsmen }人
conquest_archers = 弓兵{ $archers }人
conquest_army = あなたの軍には、大将のほかに{ conquest_troops }がいます。
conquest_about = 7つの短い戦いに勝てば、玉座はあなたのものです。生き残った駒は、次の戦いへ進みます。
conquest_choose_house = 一族を選ぶ
conquest_house = { $house }家
conquest_house_won = ランク{ $rank }制覇
conquest_house_spoken = { $house }家：{ $summary }。手柄は3個中{ $feats }個です。
conquest_rank = ランク
conquest_rank_first = ランク1は、{ $all }段階でいちばんやさしいランクです。玉座を勝ち取るたびに、その一族の次のランクが開きます。
conquest_rank_adds = ランク{ $rank }では、下のランクの条件に次のことが加わります。
conquest_map = 地図
conquest_map_new = 新しい地図
conquest_map_today = 今日の地図
conquest_map_numbered = 番号で選ぶ
conquest_map_today_about = 今日は全員が同じ地図なので、友だちと結果を比べられます。
conquest_map_number = 地図の番号
conquest_map_number_hint = 友だちに聞いた番号を入力
conquest_map_number_wrong = 地図の番号は、9けたまでの半角数字です。
conquest_begin = 遠征を始める
conquest_see_last = 前回の遠征を見る
conquest_feats = この一族の手柄
conquest_heading = { $house }家 · ランク{ $rank } · 地図{ $map }
conquest_wins = 全{ $all }戦のうち{ $wins }勝しています。
conquest_spare_defeat = 1回までなら、負けても続けられます。
conquest_no_spare_defeat = あと1回負けると、遠征は終わります。
conquest_map_spoken = 玉座までの道の地図です。{ conquest_wins }
conquest_place_tip = { $name }、相手は{ $house }家
conquest_choose_battle = 第{ $number }戦（全{ $all }戦）：戦う場所を選ぶ
conquest_only_battle = 第{ $number }戦（全{ $all }戦）
conquest_last_battle = 玉座をかけた最後の戦い
conquest_after_defeat = { $name }で負けましたが、軍は立ち直りました。
conquest_against = { opponent }が、{ $house }家の{ conquest_troops }を率いています。
conquest_take_flag = { moves }以内に旗を確保しましょう。
conquest_slay_leader = { moves }以内に敵の大将を倒しましょう。
conquest_break_through = { moves }以内に大将を門まで進めましょう。
conquest_defend_flag = { moves }の間、旗を敵から守りましょう。
conquest_guard_leader = { moves }の間、大将を守りましょう。
conquest_stop_escape = { moves }の間、敵の大将を門に行かせないようにしましょう。
conquest_take_throne = { moves }以内に、玉座を確保するか、敵の大将を倒しましょう。
conquest_reward = ほうび：{ conquest_troops }
conquest_fight = ここで戦う
conquest_fight_name = { $name }で戦う
conquest_unfinished = { $name }の戦いは、まだ終わっていません。
conquest_resume = 戦いを続ける
conquest_place_army = 軍を並べる
conquest_place_how = 点線の中で、駒を並べかえられます。駒をクリックしてから、マスをクリックします。
conquest_place_legend = 軍を並べたら、「戦いを始める」を押します。
conquest_place_aside = 自分の陣の中
conquest_enemy_first = 敵が先手です。
conquest_other_battle = 地図に戻る
conquest_begin_battle = 戦いを始める
conquest_no_losses = 駒はすべて次へ進みます。
conquest_losses = { conquest_troops }を失いました。
conquest_leader_returns = 大将はけがをしただけで、次へ進みます。
conquest_fresh_troops = 足りない分として、一族から{ conquest_troops }が送られます。
conquest_reward_won = ほうびは{ conquest_troops }です。
conquest_won_at = { $name }で勝ちました。
conquest_defeat_survived = 遠征は続き、倒された駒は戻ってきます。{ conquest_no_spare_defeat }
conquest_go_on = 進む
conquest_choose_bargain = 取引を選びましょう。どれも役に立ちますが、敵も得をします。
conquest_for_you = あなたの得
conquest_for_enemy = 敵の得
conquest_take = この取引にする
conquest_take_name = 取引「{ $name }」にする
conquest_gain_troops = { conquest_troops }が加わります。
conquest_gain_regulars = { conquest_troops }が加わります。倒されても、一族がいつも補います。
conquest_gain_boon = 大将が加護「{ $boon }」を得ます。
conquest_gain_custom = 軍が戦法「{ $custom }」を得ます。
conquest_gain_ground = 軍を1行前から始められます。
conquest_gain_time = 攻める戦いでは、制限手数が{ $count }手増えます。
conquest_gain_deserter = どの敵の軍も、剣士が1人減ります。
conquest_when = { $when ->
    [next] 次の戦いで
    [last] 最後の戦いで
   *[always] すべての戦いで
}
conquest_edge_troops = { conquest_when }、敵に{ conquest_troops }が加わります。
conquest_edge_boon = { conquest_when }、敵の大将が加護「{ $boon }」を持ちます。
conquest_edge_haste = { conquest_when }、あなたが攻めるときの制限手数が{ $count }手減ります。
conquest_edge_first_move = { conquest_when }、敵が先手になります。
conquest_edge_cunning = { conquest_when }、もっと賢い相手が敵を率います。
conquest_your_powers = あなたの軍の力
conquest_enemy_powers = 敵が得たもの
conquest_enemy_nothing = 敵はまだ何も得ていません。
conquest_power = { $name }：{ $meaning }
conquest_floor = 一族が補うので、軍にはいつも{ conquest_troops }以上がいます。
conquest_most = 軍は満員です。大将について行ける駒は{ $count }個までです。
conquest_surrender = 降参
conquest_surrender_title = 降参して遠征をやめますか？
conquest_surrender_price = この遠征は終わり、新しい遠征を始められます。休みたいだけなら、このページを離れてください。遠征は保存されています。
conquest_fight_on = 戦い続ける
conquest_won = { $house }家が玉座を勝ち取りました！
conquest_lost = 2回目の負けで、遠征は終わりました。
conquest_surrendered = 降参して遠征をやめました。
conquest_totals = { $count ->
    [0] { moves }動かし、駒は1個も失いませんでした。
   *[other] { moves }動かし、駒を{ $count }個失いました。
}
conquest_rank_opened = { $house }家のランク{ $rank }が開きました。
conquest_rank_last = これより難しいランクはありません。
conquest_copy = 友だちに送る結果をコピー
conquest_copied = 結果をコピーしました。メッセージに貼り付けられます。
conquest_new = 新しい遠征
conquest_shared = Kings & Valleys 遠征 · { $heading } { $squares }
conquest_shared_result = { moves }で、全{ $all }戦のうち{ $wins }勝しました。
conquest_shared_help = 助けを使いました。
conquest_feat_in_battle = 1回の戦いで：{ $goal }
conquest_feat_undefeated = 一度も負けずに玉座を勝ち取る
conquest_feat_leader_unhurt = 大将を一度も倒されずに玉座を勝ち取る
conquest_feat_lose_at_most = 失う駒を合計{ $count }個までにして玉座を勝ち取る
conquest_feat_within = 合計{ moves }以内で玉座を勝ち取る
conquest_feat_archers = 弓兵が{ $count }人いる軍で玉座を勝ち取る
conquest_feat_full_army = 駒{ $count }個の満員の軍で玉座を勝ち取る
conquest_feat_open = 手柄の条件：{ $goal }
conquest_thrones = 玉座を{ $count }回獲得
conquest_suggest_begin = 遠征に出る
conquest_suggest_begin_about = 7つの戦いに勝って、玉座をめざします。
conquest_suggest_go_on = 遠征を続ける
conquest_surrender_yes = 遠征をやめる
conquest_your_army = あなたの軍
conquest_enemy_house = 敵の{ $house }家
command_conquest = { valleys }の遠征
price_defeat = この戦いで降参すると、1敗になります。2敗すると、遠征は終わります。
conquest_learn_first = 先にルールを学ぶ
conquest_lose_custom = 軍は戦法「{ $custom }」を失います。
conquest_no_room = 軍が満員なので、ほうびは受け取れません。
conquest_enemy_gathers = あなたの軍が大きくなると、敵も剣士を増やします。
conquest_reward_cut = 軍が満員なので、残りは受け取れません。
