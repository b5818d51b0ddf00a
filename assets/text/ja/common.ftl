language_name = 日本語
kings_valley = キングスバレー
kings_cross = キングスクロス
valleys = バレーズ
white = 白
black = 黒
piece_label = { piece }
game = { $game ->
    [kings-valley] { kings_valley }
    [kings-cross] { kings_cross }
   *[valleys] { valleys }
}
side = { $side ->
    [white] { white }
   *[black] { black }
}
other_side = { $side ->
    [white] { black }
   *[black] { white }
}
# Whose deed a sentence tells of, from $actor and $side.
actor_name = { $actor ->
    [you] あなた
    [enemy] 敵
   *[named] { side }
}
# Whose piece suffers that deed.
victim_name = { $actor ->
    [you] 敵
    [enemy] あなた
   *[named] { other_side }
}
# Opens a sentence about a good move: one that was missed, or this one.
idea_opening = { $is_missed ->
    [yes] もっとよい手なら
   *[no] この手で
}
# Ends that sentence's verb, in the past if the move was missed.
idea_ending = { $is_missed ->
    [yes] ました
   *[no] ます
}
piece = { $piece ->
    [king] 王様駒
    [soldier] 家臣駒
    [pawn] ポーン
    [rook] ルーク
    [knight] ナイト
    [archer] 弓兵
    [swordsman] 剣士
   *[leader] 大将
}
pieces = { piece }
other_piece = { $other ->
    [king] 王様駒
    [soldier] 家臣駒
    [pawn] ポーン
    [rook] ルーク
    [knight] ナイト
    [archer] 弓兵
    [swordsman] 剣士
   *[leader] 大将
}
moves = { $moves }手
rounds = { $rounds }ラウンド
list_comma = { $rest }、{ $next }
list_and = { $rest }と{ $last }
list_or = { $rest }または{ $last }
two_sentences = { $first }{ $second }
cancel = キャンセル
close = 閉じる
play = 遊ぶ
play_again = もう一局
share = 共有…
option_name = { $name }：{ $option }
tab_name = タブ：{ $label }
field_full = 入力できるのは{ $limit }文字までです。
field_too_long = この文章は長すぎて編集できません。全文がそのまま残ります。
field_shorten = 短くする
field_shorten_name = { $name }：短くする
medal_name = { $is_earned ->
    [yes] { $condition }：獲得済み
   *[no] { $condition }：未獲得
}
