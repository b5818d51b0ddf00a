setup_title_play = { game } · 新しい対局
setup_title_study = { game } · 盤を選ぶ
setup_game = ゲーム
setup_join = 招待から参加…
setup_start = 対局開始
setup_invite = 友だちを招待
setup_analyse = 検討
setup_coach = 悪い手の前にコーチが注意する
setup_from_here = ここから遊ぶ
setup_from_here_about = 盤の上の局面から対局を始めます。
setup_about_standard = 王様駒は、自分の家臣駒の間から始めます。対局は短めです。最善をつくせば、白は必ず5手で勝てます。
setup_about_retrieve = 王様駒は、向こう側の相手の家臣駒の間から始めます。標準より、勝ちを見つけるのが難しくなります。
setup_about_labyrinth = 盤が大きく、家臣駒は6個ずつです。4つの障害マスが、すべってきた駒を止めます。
setup_about_labyrinth_swapped = 「キングスバレーの迷宮」の盤で、王様駒は向こう側から始めます。
setup_about_two_pawns = ポーンは2個だけで、両方食べられたら負けです。ポーンを守りながら、王様駒を囲みましょう。
setup_about_cross = ポーンが8個あるので、めったに負けません。できるだけ少ないラウンドで王様駒を囲みましょう。
setup_about_corners = 8個のポーンがすみのとなりから始まり、ルークの道をふさぎます。
setup_king_square = 王様駒の最初のマス
setup_bests = 自己ベスト
setup_who_starts = 先手
lineup_opponent = 相手
lineup_partner = 仲間
lineup_computer = CPU
lineup_friend = 友だち
lineup_strength = 強さ
lineup_strength_for = { $player }のコンピューター
lineup_strength_option = { $choice }：{ opponent }
lineup_strength_of = { $level ->
    [1] { opponent }は初心者です。
    [2] { opponent }はよくミスをします。
    [3] { opponent }はときどきミスをします。
    [4] { opponent }はあまりミスをしません。
    [5] { opponent }は上手です。
    [6] { opponent }は強敵です。
    [7] { opponent }は達人です。
   *[8] { opponent }は最強です。
}
lineup_friend_plays = 友だちとの遊び方
lineup_beside_me = となりで
lineup_beside_me_about = このパソコンで、交代で動かします。
lineup_online = ネットで
lineup_online_about = 友だちに招待状を送り、インターネットで対局します。アカウントはいりません。
lineup_by_message = メッセージで
lineup_by_message_about = 1手ごとに、短いテキストをチャットやメールで友だちに送ります。好きなだけ時間をかけられます。
lineup_your_name = あなたの名前
lineup_friends_name = 友だちの名前
lineup_you_play = あなたの側
lineup_first = 先手
lineup_second = 後手
lineup_random = ランダム
lineup_watch = 観戦
lineup_watch_about = コンピューターが両方を動かし、あなたは観戦します。
lineup_clock = 持ち時間
fields_whose_turn = 手番
fields_first_turn = 最初の手番（家臣駒しか動かせない）
fields_king_rolls = 次に王様駒が振るなら、何回目かを選びます。
fields_roll = { $number }回目
fields_boons = { side }の加護
fields_boon_name = { side }：{ $boon }
fields_last_move = 直前の手
fields_last_move_hint = 例：c2-c3
fields_quiet_moves = 駒が倒されてからの手数
