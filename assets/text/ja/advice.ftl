value_can_win_in = { $you ->
    [yes] あなたは{ moves }で勝てます
   *[no] { opponent }は{ moves }で勝てます
}
value_winning = { $you ->
    [yes] あなたに勝ちがあります
   *[no] { opponent }に勝ちがあります
}
value_draw = 最善をつくすと引き分け
value_chances = { $you ->
    [yes] 勝率：あなた{ $first }、{ other_side }{ $second }
   *[no] 勝率：{ side }{ $first }、{ other_side }{ $second }
}
value_chances_drawish = { $you ->
    [yes] 引き分けの見込み：あなた{ $first }、{ other_side }{ $second }
   *[no] 引き分けの見込み：{ side }{ $first }、{ other_side }{ $second }
}
value_chance_and_rounds = 勝率{ $chance }、約{ rounds }
value_chance_to_win = 勝率は約{ $chance }
value_key_played = コンピューターがここから、自分自身と早指しで{ $games }局対戦しました。引き分けは、両方の0.5勝と数えます。
value_key_guessed = この勝率はコンピューターの予想です。引き分けは、両方の0.5勝と数えます。
value_key_trap = 2人とも最善の手を選んだとき、最後のポーンを食べられる前に王様駒を囲める確率です。
value_brief_win = { side }{ $moves }手勝ち
value_brief_winning = { side }の勝ち
value_brief_draw = 引分
value_percent = { $number }%
value_decimal = { $whole }.{ $tenths }
value_key_proven = 両方が最善の手を選べば、必ずこの結果になります。
value_key_winning = コンピューターは勝ち方を見つけましたが、何手かかるかはわかっていません。
value_key_estimate = この数字は、どちらが駒何個分リードしているかの予想です。プラスは白、マイナスは黒のリードです。手を比べるのに使ってください。勝率ではありません。
value_key_rounds = この数字は、ここから王様駒を囲むまでにふつうかかるラウンド数です。勝率は約{ $chance }です。
value_key_chance = この数字は、最後のポーンを食べられる前に王様駒を囲める確率です。
advice_chance_this_round = このラウンドで王様駒を囲める確率は{ $chance }です。
advice_chance_next_round = 最善の手なら、次のラウンドで王様駒を囲める確率は{ $chance }です。
advice_trap_this_round = このラウンドで王様駒を囲めます。
advice_two_arrows = 矢印は、2人それぞれの手です。
advice_cross_key = 金色のひし形は、王様駒が止まるかもしれないマスです。大きいほど確率が高くなります。ポーンの数字は、食べられる確率です。
advice_traps = この手で王様駒を囲めます。
advice_partner_traps = この手なら、仲間が次の手で王様駒を囲めます。
advice_trap_chance = 王様駒を囲む準備の手です。次のラウンドで勝てる確率は{ $chance }です。
advice_trap_far = 王様駒を囲む準備の手です。
advice_pawn_makes_way = ポーンは、仲間に道をゆずります。
advice_pawn_safety = ポーンは、より安全なマスへ動きます。
advice_pawn_bait = ポーンはおとりです。王様駒が食べれば、都合のよいマスで止まってくれます。
