lesson_kings_valley_slide_title = 最後まですべる
lesson_kings_valley_slide_text =
    自分の王様駒を、中央の金色のマスに入れれば勝ちです。顔のある駒が王様駒で、ほかの駒は家臣駒です。
    駒は、縦・横・斜めにまっすぐすべります。いつも行けるところまですべり、盤の端か、ほかの駒の手前で止まります。
lesson_kings_valley_slide_ask_1 = あなたは白です。左下のすみの家臣駒をクリックして、まっすぐ上にすべらせましょう。
lesson_kings_valley_slide_hint_1 = マスは、盤のふちに書いてあるアルファベットと数字で呼びます。a1の家臣駒をクリックしてから、a4をクリックします。
lesson_kings_valley_slide_wrong_1 = 左下のすみの家臣駒を、まっすぐ上にすべらせましょう。
lesson_kings_valley_slide_ask_2 = 次は、右下のすみの家臣駒を、斜め左上にすべらせましょう。
lesson_kings_valley_slide_hint_2 = e1の家臣駒をクリックしてから、b4をクリックします。駒は金色のマスを通りすぎます。
lesson_kings_valley_slide_wrong_2 = 右下のすみの家臣駒を、左上にすべらせましょう。
lesson_kings_valley_slide_success = 駒が盤から取られることはありません。自分の番には、必ず駒をすべらせます。先手は白で、最初は家臣駒を動かさなければなりません。
lesson_kings_valley_valley_title = 谷に入る
lesson_kings_valley_valley_text =
    金色のマスを「谷」といいます。自分の王様駒が谷で止まれば勝ちです。
    王様駒もほかの駒と同じで、行けるところまですべります。ですから、谷で止めるには、谷のすぐ向こうに別の駒が必要です。
lesson_kings_valley_valley_ask_1 = 王様駒をすべらせて、谷に入れましょう。
lesson_kings_valley_valley_hint_1 = 黒の王様駒が、谷のすぐ向こうにいます。自分の王様駒をまっすぐ上にすべらせると、谷で止まります。
lesson_kings_valley_valley_wrong_1 = 勝てるところでした。王様駒をまっすぐ上にすべらせましょう。
lesson_kings_valley_valley_success = あなたの勝ちです！白でも黒でも、どの駒でも王様駒を谷で止められます。
lesson_kings_valley_backstop_title = 王様駒を止める
lesson_kings_valley_backstop_text =
    いま王様駒を上にすべらせると、谷を通りすぎてc4で止まります。谷で止まるように、先に家臣駒をc4に置きましょう。
    マスのアルファベットと数字は、盤のふちに書いてあります。
lesson_kings_valley_backstop_ask_1 = 家臣駒を、谷のすぐ上のc4へすべらせましょう。
lesson_kings_valley_backstop_hint_1 = a2の家臣駒を、斜め右上にすべらせます。
lesson_kings_valley_backstop_wrong_1 = c4にまだ家臣駒がいません。a2の家臣駒を右上にすべらせましょう。
lesson_kings_valley_backstop_ask_2 = 黒は、あなたの作戦に気づいていません。王様駒を谷に入れましょう。
lesson_kings_valley_backstop_hint_2 = 王様駒をまっすぐ上にすべらせます。c4の家臣駒が止めてくれます。
lesson_kings_valley_backstop_wrong_2 = 勝てるところでした。王様駒をまっすぐ上にすべらせましょう。
lesson_kings_valley_backstop_success = あなたの勝ちです！たいていの対局は、この形で決まります。谷の向こうに駒を置いてから、王様駒をすべりこませます。
lesson_kings_valley_defend_title = 相手の王様駒を防ぐ
lesson_kings_valley_defend_text =
    黒の王様駒が、下にすべって谷に入ろうとしています。c2の家臣駒があるので、谷で止まってしまいます。
    谷そのものはふさげません。家臣駒は谷を通れますが、谷で止まれるのは王様駒だけです。
lesson_kings_valley_defend_ask_1 = 黒の王様駒と谷の間に、家臣駒を置きましょう。
lesson_kings_valley_defend_hint_1 = 間のマスはc4です。e2の家臣駒が、斜めにすべってそこへ行けます。
lesson_kings_valley_defend_wrong_1 = 黒の王様駒が谷へ行く道が、まだ空いています。家臣駒をc4へすべらせましょう。
lesson_kings_valley_defend_success = 動かす前にいつも、相手の王様駒がどこで止まれるかを見ましょう。相手がすぐに勝ててしまう手には、赤いバツ印が出ます。
lesson_kings_valley_box_title = 王様駒を閉じこめる
lesson_kings_valley_box_text =
    勝ち方はもう1つあります。相手の番が来たときに相手の王様駒が動けなければ、あなたの勝ちです。これを「閉じこめる」といいます。
    家臣駒がまだ動けるかどうかは、関係ありません。
lesson_kings_valley_box_ask_1 = 黒の王様駒のとなりで、空いているマスは1つだけです。そこへ家臣駒をすべらせましょう。
lesson_kings_valley_box_hint_1 = 空いているマスはb4です。b1とe1の家臣駒は、どちらもそこへ行けます。
lesson_kings_valley_box_wrong_1 = 黒の王様駒は、まだb4へ動けます。そこへ家臣駒をすべらせましょう。
lesson_kings_valley_box_success = あなたの勝ちです！自分の王様駒にも気をつけましょう。自分の番が来たときに動けなければ負けです。
lesson_kings_valley_labyrinth_title = キングスバレーの迷宮
lesson_kings_valley_labyrinth_text =
    「キングスバレーの迷宮」は、同じゲームを大きな盤で遊びます。家臣駒は6個ずつです。
    柱の立つ「障害マス」が4つあります。柱は、ほかの駒と同じように、すべる駒を止めます。
lesson_kings_valley_labyrinth_ask_1 = 家臣駒をまっすぐ上にすべらせて、障害マスの手前で止めましょう。
lesson_kings_valley_labyrinth_hint_1 = b1とf1の家臣駒から上へ進んだ先には、どちらも障害マスがあります。
lesson_kings_valley_labyrinth_wrong_1 = b1かf1の家臣駒を、まっすぐ上にすべらせましょう。
lesson_kings_valley_labyrinth_success = 「キングスバレーの迷宮」では、柱は動きません。うまく使って、駒を好きな場所で止めましょう。
lesson_kings_valley_draw_title = 引き分け
lesson_kings_valley_draw_text = 引き分けとは、どちらも勝たずに終わることです。すべての駒の位置と手番が同じ局面が3回現れたら、引き分けです。
lesson_kings_valley_draw_ask_1 = どちらも、行ったり来たりしています。家臣駒をe1に戻しましょう。これで、同じ並びが3回目になります。
lesson_kings_valley_draw_hint_1 = e4の家臣駒を、まっすぐ下にすべらせます。
lesson_kings_valley_draw_wrong_1 = この並びは初めてです。e4の家臣駒を、まっすぐ下にすべらせましょう。
lesson_kings_valley_draw_success = 引き分けになりました。ルールはこれで全部です。さあ、遊んでみましょう。
