campaign_battle_number = 第{ $number }戦（全{ $count }戦）
campaign_sides = あなたは{ side }で、相手は{ opponent }です。
campaign_crowns_heading = 1つ果たすごとに王冠1個
campaign_battle_spoken = 第{ $number }戦：{ $name }。王冠は3個中{ $crowns }個です。
campaign_start = 戦いを始める
campaign_next = 次の戦い
campaign_open_in_designer = 戦場づくりで開く
crown_win = 戦いに勝つ
crown_unaided = ヒント・元に戻す・検討なしで勝つ
crown_win_within = { moves }以内に勝つ
crown_lose_at_most = { $count ->
    [0] 駒を1個も失わずに勝つ
   *[other] 失う駒を{ $count }個までにして勝つ
}
crown_leader_survives = 大将を倒されずに勝つ
crown_surround = はさみうちか隊列で敵を{ $count }人倒して勝つ
crown_shoot = 矢で敵を{ $count }人倒して勝つ
crown_reap = 「刈り取り」で敵を{ $count }人倒して勝つ
crown_leader_slays = 大将で敵を{ $count }人倒して勝つ
crown_open = 王冠の条件：{ $goal }
crown_lost = のがした王冠：{ $goal }
crown_held = 獲得済みの王冠：{ $goal }
crown_moves_left = 残り{ moves }
crown_pieces_lost = { $count ->
    [0] 失った駒なし
   *[other] 失った駒{ $count }個
}
crown_enemies_slain = { $count ->
    [0] まだ倒していない
   *[other] { $count }人倒した
}
crown_only_win_needed = 達成しました。あとは勝つだけです。
challenges_spoken = チャレンジ{ $number }：{ $name }。星は3個中{ $stars }個です。
challenges_today = 今日のチャレンジ
challenges_today_spoken = 今日のチャレンジ：{ $detail }
challenges_today_stars = 星{ $stars }/3
challenges_today_tip = 今日は、全員が同じ出目で挑戦します。
challenges_start = チャレンジを始める
challenges_both_turns = 1人で2人分を動かすので、1ラウンドに手番が2回あります。
challenges_stars_heading = 星の取り方
challenges_one_star = 星1個：ラウンド内に王様駒を囲む
challenges_two_stars = 星2個：よい手で囲む
challenges_three_stars = 星3個：最善の手で囲む
challenges_dice_note = 星は、上手に動かすともらえます。出目がよくても、星は増えません。
challenges_assisted = 助けを使ったので、この対局で取れる星は1個だけです。
stars_judging = あなたの手を調べています…
stars_won = 星を3個中{ $stars }個取りました。
stars_assisted = 助けを使ったので、取れる星は1個だけです。
stars_won_by_skill = とても上手でした。
stars_won_well_and_lucky = 上手でした。出目にも助けられました。
stars_won_well = 上手でした。
stars_won_by_luck = ミスがありましたが、出目にめぐまれました。
stars_won_weakly = いくつかミスがありました。
stars_lost_by_one_turn = 大悪手が1つありました。
stars_lost_by_dice = とても上手でしたが、出目にめぐまれませんでした。
stars_lost_well = 上手でしたが、もう少しよい出目が必要でした。
stars_lost_by_both = 出目にめぐまれず、ミスもありました。
stars_lost_weakly = 出目は悪くありませんでしたが、ミスがありました。
stars_better_turn = 第{ $round }ラウンドに、もっとよい手がありました。
stars_show_better = もっとよい手を見る
stars_better_shown = もっとよい手を盤に表示しています。
