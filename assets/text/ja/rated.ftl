rated_title = レート戦
rated_what = レートは、強さを表す数字です。勝つと上がり、負けると下がります。
rated_terms = 相手は、あなたと同じくらいの強さです。「元に戻す」と「ヒント」は使えません。続きはあとでもできます。1手動かしたあとで降参や削除をすると、負けになります。
rated_first = レートは{ $points }から始まります
rated_no_games = まだレート戦をしていません。
rated_yours = { $unsure ->
    [yes] レート：約{ $points }
   *[no] レート：{ $points }
}
rated_provisional = 対局を重ねるほど、レートは正確になります。
rated_record = { $won }勝{ $lost }敗{ $drawn }引き分け
rated_graph = { game }のレートのグラフ、{ $first }から{ $last }まで
rated_opponent = 相手は{ opponent }、レート{ $points }
rated_your_side = 盤は「{ $start }」で、あなたは{ side }です。
rated_houses = 戦法ありで、{ $yours }を率いて{ $theirs }と戦います。
rated_play_name = { game }のレート戦をする
rated_finish = 対局を続ける
rated_finish_name = { game }のレート戦を続ける
rated_went_up = レートが{ $change }点上がり、{ $points }になりました。
rated_went_down = レートが{ $change }点下がり、{ $points }になりました。
rated_stayed = レートは{ $points }のままです。
agenda_step_up = 2連勝です。もっと強い{ opponent }と対戦してみますか？
rated_copy = これはレート戦のコピーです。コピーで遊んでも、レートは変わりません。
agenda_analyse_in_game = これは、いま対局中の局面です。調べるには、その対局で「検討」を押してください。
agenda_analyse_later = これは、いま対局中の局面です。その対局が終わったら検討できます。
agenda_puzzles_for_me = 自分のレベル
agenda_challenge_terms = { rounds }以内に王様駒を囲みましょう。
agenda_challenge_chance = 最善の手なら、成功する確率は{ $chance }です。
agenda_round = ラウンド{ $round }/{ $limit }
agenda_last_round = 最終ラウンド（{ $round }/{ $limit }）
