streak_name = パズル連続正解
streak_begin = 連続正解
streak_best = 最高：{ $best }
streak_title = { game } · パズル連続正解
streak_heading = 連続正解：{ $number }問目
streak_about = 何問続けて正解できるでしょうか？だんだん難しくなります。
streak_at_stake = まちがえたりヒントを見たりすると、連続正解は終わります。
streak_rating_at_stake = このパズルは、レートにも関係します。
streak_length = 連続正解：{ $count }問
streak_so_far = { $count ->
    [1] 1問正解しました。
   *[other] { $count }問続けて正解しました。
}
streak_new_best = 自己最高記録です！
streak_price = 連続正解はここで終わります。
streak_leave = 連続をやめる
streak_over = { $count ->
    [0] 連続正解は終わりました。
    [1] 連続正解は終わりました。正解は1問でした。
   *[other] 連続正解は終わりました。{ $count }問続けて正解しました。
}
streak_best_is = 自己最高は{ $best }問です。
streak_again = 再挑戦
