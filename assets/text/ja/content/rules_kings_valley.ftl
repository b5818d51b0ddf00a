section_kings_valley_winning_heading = 勝ち方
section_kings_valley_winning_text =
    中央の金色のマスを「谷」といいます。自分の王様駒が谷で止まれば勝ちです。
    駒はいつも、行けるところまですべります。ですから、王様駒を谷で止めるには、谷のすぐ向こうに別の駒が必要です。その駒は白でも黒でもかまいません。
    相手の番が来たときに相手の王様駒が動けない場合も、あなたの勝ちです。
section_kings_valley_winning_caption = c4の家臣駒が、白の王様駒を谷で止めます。白の勝ちです。
section_kings_valley_start_heading = 初期配置
section_kings_valley_start_text =
    それぞれ、王様駒1個と家臣駒4個を使います。顔のある駒が王様駒です。白が先手で、交互に動かします。
    白の最初の手では、家臣駒を動かさなければなりません。後手の黒は、どの駒から動かしてもかまいません。
    マスは、列のアルファベットと行の数字で呼びます。図では、左下がa1です。
section_kings_valley_start_caption = 標準の初期配置です。
section_kings_valley_sliding_heading = 駒の動き方
section_kings_valley_sliding_text =
    自分の番には、自分の駒を1個、縦・横・斜めのどれかにまっすぐすべらせます。駒は、行けるところまで進まなければなりません。盤の端か、ほかの駒の手前で止まります。
    パスはできないので、必ず1マス以上動かします。駒が盤から取られることはありません。
    家臣駒は谷を通れますが、谷で止まれるのは王様駒だけです。家臣駒が谷で止まってしまう手は選べません。
section_kings_valley_sliding_caption = 家臣駒は谷を通りすぎて、a5の駒の手前で止まります。
section_kings_valley_marks_heading = 盤の上の印
section_kings_valley_marks_text =
    自分の駒をクリックすると、行けるマスがわかります。点は安全な手です。
    赤いバツ印は、相手がすぐに勝ててしまう手です。その手を選ぶこともできます。
    赤い矢印は、相手が次の手で勝てるという警告です。
    相手の駒にポインターを合わせるかクリックすると、その駒の行けるマスに小さな輪が出ます。
    これらの警告は、設定の「危険を表示」で出したり消したりできます。
section_kings_valley_marks_caption = 黒の王様駒がもうすぐ勝ちます。e2の家臣駒が選ばれていて、安全なのはc4へ動く手だけです。
section_kings_valley_box_heading = 閉じこめられた王様駒
section_kings_valley_box_text =
    どの向きにも動けない王様駒は、閉じこめられています。自分の番の始めに王様駒が閉じこめられていたら、家臣駒が動けても負けです。
    自分の王様駒を自分で閉じこめてもかまいません。負けになるのは、次の自分の番が来ても閉じこめられたままのときだけです。
section_kings_valley_box_caption = 白が、黒の王様駒のとなりの最後の空きマスをふさいで勝ちます。
section_kings_valley_draws_heading = 引き分け
section_kings_valley_draws_text = 引き分けとは、どちらも勝たずに終わることです。すべての駒の位置と手番が同じ局面が3回現れたら、引き分けです。
reading_kings_valley_draw_rule = 引き分けは、私たちが加えました。
reading_kings_valley_draw_reason = 公開されたルールには引き分けがありません。それだと、慎重な2人がいつまでも行ったり来たりできてしまいます。
section_kings_valley_starts_heading = ほかの初期配置
section_kings_valley_starts_text =
    「王の奪還」では、2つの王様駒の場所を入れかえます。どちらの王様駒も、相手の家臣駒の間から始めます。
    「キングスバレーの迷宮」は、7×7マスの大きな盤を使います。家臣駒は6個ずつです。柱の立つ「障害マス」が4つあり、ほかの駒と同じように、すべる駒を止めます。王様駒を入れかえて遊ぶこともできます。
section_kings_valley_starts_caption = 「キングスバレーの迷宮」です。この家臣駒は、1マス進むと障害マスに止められます。
section_kings_valley_about_heading = このゲームの由来
section_kings_valley_about_text =
    キングスバレーはMitsuo Yamamotoが考案し、2006年にLogy Gamesから発表されました。2010年に「王の奪還」が、2014年に同じ考案者の「キングスバレーの迷宮」が続きました。
    「キングスバレーの迷宮」の障害マスの位置と、王様駒を入れかえる初期配置は、このゲームが遊べるほかのプログラムにならいました。
