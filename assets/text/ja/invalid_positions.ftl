invalid_size = 盤が{ $width }×{ $height }です。{ $sizes }にしてください。
invalid_foreign_piece = { game }に{ piece }はありません。{ $square }から取り除いてください。
invalid_unwanted_pillars = この盤に障害マスは置けません。{ $squares }を空けてください。
invalid_misplaced_pillars = 7×7の盤の障害マスは、b3、b5、f3、f5だけです。{ $squares }を確かめてください。
invalid_side_has_too_many = { side }の{ piece }が{ $count }個ありますが、置けるのは{ $limit }個までです。
invalid_side_has_too_few = { $count ->
    [0] { side }の{ piece }がありません。{ $limit }個必要です。
   *[other] { side }の{ piece }が{ $count }個しかありません。{ $limit }個必要です。
}
invalid_board_has_too_many = 盤に{ piece }が{ $count }個ありますが、置けるのは{ $limit }個までです。
invalid_board_has_too_few = { $count ->
    [0] 盤に{ piece }がありません。{ $limit }個必要です。
   *[other] 盤に{ piece }が{ $count }個しかありません。{ $limit }個必要です。
}
invalid_soldier_in_valley = { $square }の谷に家臣駒がいます。谷で止まれるのは王様駒だけです。
invalid_king_in_valley = { side }の王様駒が{ $square }の谷にいるので、すでに{ side }の勝ちです。{ side }の番にはできません。
invalid_not_a_start = これは対局の最初の手番にはできません。最初の手番では、駒が初期配置にあり、白の番である必要があります。
invalid_roll = ポーンが{ $pawns }個残っている間、王様駒は{ $roll }回目を振れません。
invalid_no_pieces = 盤に駒がありません。
invalid_army_too_large = { side }の駒が{ $count }個ありますが、置けるのは32個までです。
invalid_counter = 最後に駒が倒されてからの手番の数が{ $count }です。0〜100にしてください。
invalid_last_move_shape = 直前の手がありえない手です。駒1個かペアの1歩でなければなりません。{ $squares }を確かめてください。
invalid_last_move_end = { side }の直前の手は{ $square }に着いていますが、そこに{ side }の駒がありません。
invalid_foreign_scenario = { game }に地形や目標は付けられません。使えるのはバレーズだけです。
invalid_lake = 湖にはどの駒も入れません。盤の{ $squares }は # と書いてください。
invalid_land_outside = 盤に # と書いたマスには、湖以外の地形を付けられません。{ $squares }の地形を消してください。
invalid_no_flag = { side }は旗を確保すれば勝ちですが、盤に{ side }の旗がありません。
invalid_no_gate = { side }は門に着けば勝ちですが、盤に{ side }の門がありません。
invalid_flag_off_board = { side }の旗が盤の外にあります。{ $squares }を確かめてください。
invalid_gate_off_board = { side }の門が盤の外にあります。{ $squares }を確かめてください。
invalid_flag_outside = { side }の旗が、駒の入れないマスにあります。{ $squares }を確かめてください。
invalid_gate_outside = { side }の門が、駒の入れないマスにあります。{ $squares }を確かめてください。
invalid_deadline = { side }が守りきる制限手数が長すぎます。{ $turns }と書かれていますが、最大は999です。
invalid_two_deadlines = 両方の側が、制限手数まで守りきれば勝ちになっています。この目標を持てるのは片方だけです。
written_position_empty = 局面が書かれていません。
written_position_unknown_game = "{ $text }" はゲームの名前ではありません。局面は、kings-valley、kings-cross、valleys のどれかで始まります。
written_position_too_short = 局面が途中で終わっています。
written_position_surplus = 局面の終わりのあとに "{ $text }" があります。消してください。
written_position_bad_part = "{ $text }" を読み取れません。
written_position_needs_board = ゲームの名前のあとに、盤を書いてください。
written_position_needs_side = 手番の側を、w か b で書いてください。
written_position_needs_first = 対局の最初の手番なら first、そうでなければ - と書いてください。
written_position_needs_phase = 次に王様駒が振るなら k1、k2、k3 のどれかを、プレイヤーが動かすなら p1 か p2 を書いてください。
written_position_needs_boons = { side }の加護を書いてください。ないときは - です。加護は unmatched、miracle、captain、reaping で、+ でつなぎます。
written_position_needs_last_move = 直前の手を、c2-c3 や b2-b3,c2-c3 のように書いてください。ないときは - です。
written_position_needs_counter = 最後に駒が倒されてからの手番の数を、0〜100で書いてください。
written_position_needs_aims = { side }の目標を1回ずつ、+ でつないで書いてください。目標は leader、hold:c5,c6、escape:a7、outlast:40 のように書きます。
written_position_too_many_rows = 盤が{ $count }行ありますが、16行までです。
written_position_too_wide = 行{ $row }が長すぎます。1行は16マスまでです。
written_position_empty_row = 行{ $row }に何も書かれていません。空きマスの数を書いてください。
written_position_ragged = 行{ $row }は{ $count }マスですが、いちばん上の行は{ $expected }マスです。
written_position_letter = 行{ $row }に "{ $text }" があります。使えるのは、数字と # と、このゲームの駒の文字（{ $letters }）だけです。
written_position_repeated = "{ $text }" が2回書かれています。1つ消してください。
written_position_in_land = 地形にまちがいがあります。
written_position_land_letter = 行{ $row }に "{ $text }" があります。使えるのは、数字と f、h、r、l だけです。
written_position_land_size = 地形は{ $land }ですが、盤は{ $board }です。同じ大きさにしてください。
