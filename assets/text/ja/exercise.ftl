exercise_lessons_title = { game } · レッスン
exercise_puzzles_title = { game } · パズル
exercise_review_title = { $name } · ふり返り
exercise_todays_puzzle = 今日のパズル
exercise_earlier_puzzle = 以前の日のパズル
exercise_own_mistake = ミスを直そう
exercise_puzzle = パズル
exercise_move_number = { $number }手目
exercise_round_number = 第{ $number }ラウンド
exercise_lesson_of = レッスン{ $number }/{ $count }
exercise_moment_of = 勝負どころ{ $number }/{ $count }
exercise_solved_before = 正解済み
exercise_boon = { side }の大将は、加護「{ $boon }」を持っています。
exercise_watch = 盤を見てください…
exercise_judging = あなたの手を調べています…
exercise_right_so_far = 正解です。残りは{ moves }です。
exercise_wrong = 違う手です
exercise_use_piece = { $square }の{ piece }を使いましょう。
exercise_this_piece = これ
exercise_answer_shown = 答えを盤に表示しています。そのとおりに動かすと、先へ進みます。
exercise_best_move_shown = 緑の矢印が最善の手です。
exercise_find_good_move = 対局では、ここで強い手が出ました。もう一度見つけられますか？
exercise_about_played = 対局での手
exercise_about_best = 最善の手
exercise_well_done = よくできました！
exercise_solved = 正解！
exercise_solved_first_try = 一発で正解！
exercise_comes_back = 一発で正解するまで、このパズルはまた出てきます。
exercise_moments_done = { $count ->
    [1] { $found ->
        [0] ここが、この対局の勝負どころでした。
       *[other] ここが、この対局の勝負どころでした。自分の力で手を見つけました。
    }
   *[other] { $count }手のうち{ $found }手を、自分の力で見つけました。
}
exercise_next_lesson = 次のレッスン
exercise_play_a_game = 対局する
exercise_open_campaign = 戦記を開く
exercise_next_puzzle = 次のパズル
exercise_next_moment = 次の勝負どころ
exercise_back_to_review = ふり返りに戻る
exercise_rating_at_stake = このパズルはレートに関係します。まちがえたりヒントを見たりすると、レートが下がります。
exercise_rating_safe = このパズルでレートは変わりません。
exercise_rating_rose = パズルのレートが{ $before }から{ $after }に上がりました。
exercise_rating_fell = パズルのレートが{ $before }から{ $after }に下がりました。何度やり直しても、これ以上は下がりません。
exercise_rating_stayed = パズルのレートは{ $after }のままです。
exercise_price = パズルのレートが{ $points }点減り、{ $before }から{ $after }になります。
exercise_price_nothing = パズルのレートは{ $before }のままですが、このパズルではもう上がりません。
exercise_price_for_help = パズルが成功になるのは、助けなしで解いたときだけです。
exercise_price_for_computer = そこではコンピューターに答えを教えてもらえるので、助けを使ったことになります。
exercise_keep_trying = もっと考える
exercise_answer_question = 答えを見ますか？
exercise_answer_agree = 答えを見る
exercise_analyse_question = このパズルを検討しますか？
exercise_play_question = この局面から遊びますか？
exercise_play_agree = ここから遊ぶ
exercise_copy_question = この局面をコピーしますか？
exercise_copy_agree = コピー
exercise_share_question = このパズルを共有しますか？
exercise_share_agree = 共有する
exercise_previous = 前へ
exercise_skip = とばす
exercise_read_rules = ルールを読む
exercise_all_lessons = レッスン一覧
exercise_close_list = 一覧を閉じる
exercise_your_rating = { $unsure ->
    [yes] レート：約{ $points }
   *[no] レート：{ $points }
}
exercise_solved_count = { $count }問中{ $solved }問正解
exercise_which_puzzles = パズルの種類
exercise_my_mistakes = 自分の対局から：{ $count }
exercise_no_mistakes = まず、自分の対局をふり返りましょう。その対局の大きなミスが、ここでパズルになります。
exercise_lesson_row = { $done ->
    [yes] レッスン{ $number }：{ $title }、完了
   *[no] レッスン{ $number }：{ $title }
}
rulebook_title = { $page } · ルール
rulebook_land_and_aims = 地形と目標
rulebook_customs = 戦法
rulebook_pages = ルール
rulebook_learn = 遊びながら覚える
rulebook_our_choice = 私たちが決めたルール
