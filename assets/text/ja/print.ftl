print_set_up = 始め方
print_place_counters = 紙の駒を、図のとおりに盤に並べます。
print_dice = サイコロが2個必要です。1個は王様駒が歩く距離を決めます。もう1個は向きを決め、1は北、2は南、3は西、4は東です。向きのサイコロで5か6が出たら、振り直します。
print_moon_tokens = 月コインを、白に{ $white }枚、黒に{ $black }枚配ります。
print_aims = 勝ち方
print_land = 地形
print_deadline = 制限手数
print_deadline_how = { side }が動かすたびに、枠を1つ消します。残っているいちばん大きい数が、{ side }の残りの手数です。
print_board_part = { $count ->
    [1] 盤（1マス{ $size } mm）
   *[other] 盤の{ $number }枚目（全{ $count }枚、1マス{ $size } mm）
}
print_join_parts = 倍率100%で印刷します。ふちに沿って切り、アルファベットと数字の順につなげます。
print_true_size = マスが正しい大きさになるように、倍率100%で印刷します。
print_counters = 紙の駒
print_cut_counters = このページを厚紙に貼り、線に沿って切ります。
print_spares = 「+」の付いた剣士は予備です。よみがえるまで、盤の横に置いておきます。
print_answers = 答え
print_notation = 「a1-a4」はa1の駒をa4へ動かす手、「xb2」はb2の駒を倒す手です。かっこの中の手も正解です。
print_rules = { game }のルール
print_army = { side }の軍
