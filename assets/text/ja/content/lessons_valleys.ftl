lesson_valleys_step_title = 動く、倒す
lesson_valleys_step_text =
    駒を「倒す」とは、盤から取り除くことです。敵の軍をすべて倒せば勝ちです。ほかの勝ち方がある戦場もあります。
    剣士は盾を、弓兵は弓を持ち、大将は王冠をかぶっています。どの駒も、縦・横・斜めに1マス動きます。
    剣士と大将は、敵のマスに踏みこんで倒します。弓兵は踏みこめません。
lesson_valleys_step_ask_1 = あなたは白です。剣士をクリックして、1マス上に動かしましょう。
lesson_valleys_step_hint_1 = マスは、盤のふちに書いてあるアルファベットと数字で呼びます。c2の剣士をクリックしてから、c3をクリックします。
lesson_valleys_step_wrong_1 = 輪で囲まれた剣士を、まっすぐ1マス上に動かしましょう。
lesson_valleys_step_ask_2 = 剣士のとなりに敵が来ました。踏みこんで倒しましょう。
lesson_valleys_step_hint_2 = 自分の剣士をクリックしてから、d4の敵をクリックします。
lesson_valleys_step_wrong_2 = 敵がまだ残っています。自分の剣士をクリックしてから、となりの敵をクリックしましょう。
lesson_valleys_step_success = 敵の剣士も、こちらに踏みこんできます。駒を選ぶと、安全なマスには点が、倒されるかもしれないマスには赤いバツ印が出ます。
lesson_valleys_pair_title = ペアで動く
lesson_valleys_pair_text =
    となり合った剣士2人は、ペアになって一緒に動けます。2人とも同じ向きに1マス進みます。
    剣士を1人クリックし、もう1人をクリックします。それから、矢印をクリックして向きを選びます。
lesson_valleys_pair_ask_1 = 剣士2人をペアにして、1マス上に動かしましょう。
lesson_valleys_pair_hint_1 = b2の剣士、c2の剣士の順にクリックします。それから、上向きの矢印をクリックします。
lesson_valleys_pair_wrong_1 = 2人ともまっすぐ上に動かします。矢印の前に、2人ともクリックしましょう。
lesson_valleys_pair_ask_2 = ペアをもう一度上に動かして、敵を2人同時に倒しましょう。
lesson_valleys_pair_hint_2 = 自分の剣士を2人ともクリックします。それから、上にいる敵のどちらかをクリックします。
lesson_valleys_pair_wrong_2 = 敵を2人とも倒せるところでした。剣士を2人ともクリックして、まっすぐ上に動かしましょう。
lesson_valleys_pair_success = 弓兵2人もペアで動けます。弓兵と剣士はペアになれません。大将は1人で動きます。
lesson_valleys_flank_title = はさみうちと隊列
lesson_valleys_flank_text =
    剣士が力を合わせると、踏みこまなくても敵を倒せます。
    はさみうちは、剣士2人が敵を縦・横・斜めのどれかではさむ形です。
    隊列は、剣士3人が敵の一方の側に一列に並ぶ形です。
lesson_valleys_flank_ask_1 = e3の剣士をd4に動かして、はさみうちにしましょう。それから「c4の剣士を倒す」を押します。
lesson_valleys_flank_hint_1 = 動いたあとに緑のボタンが出ます。それを押すと、敵を倒せます。
lesson_valleys_flank_wrong_1 = ここでは、はさみうちを使います。e3の剣士をd4に動かしてから、「c4の剣士を倒す」を押しましょう。
lesson_valleys_flank_ask_2 = c3の剣士を上に動かして、隊列を作りましょう。それから「c5の剣士を倒す」を押します。
lesson_valleys_flank_hint_2 = c3の剣士をクリックしてから、c4をクリックします。それから、緑のボタンを押します。
lesson_valleys_flank_wrong_2 = ここでは、隊列を使います。c3の剣士をc4に動かしてから、「c5の剣士を倒す」を押しましょう。
lesson_valleys_flank_success = 1手ではさみうちや隊列がいくつもできることがあります。そのときは、それらの敵をすべて同時に倒せます。
lesson_valleys_arrow_title = 矢で撃つ
lesson_valleys_arrow_text =
    弓兵は、1マスか2マス先の敵を撃てます。その弓兵が動いた手番には撃てません。
    矢はほかの駒を飛びこえます。どの駒も入れない「岩山」も飛びこえます。
lesson_valleys_arrow_ask_1 = 弓兵を上に動かして、c5の剣士まで2マスの所に近づけましょう。
lesson_valleys_arrow_hint_1 = c2の弓兵を、b3、c3、d3のどれかに動かします。
lesson_valleys_arrow_wrong_1 = 弓兵がまだ遠すぎます。1マス上に動かしましょう。
lesson_valleys_arrow_ask_2 = c5の敵は動きませんでした。弓兵をクリックしてから、その敵をクリックして撃ちましょう。
lesson_valleys_arrow_hint_2 = 弓兵は動かしません。弓兵をクリックしてから、c5の剣士をクリックします。
lesson_valleys_arrow_wrong_2 = 撃っていません。弓兵はその場のままです。弓兵をクリックしてから、c5の敵をクリックしましょう。
lesson_valleys_arrow_success = 弓兵には、ねらう時間が必要です。2マス以内に来たばかりの敵は撃てません。
lesson_valleys_dodge_title = 矢からにげる
lesson_valleys_dodge_text =
    敵の弓兵も、同じように撃ってきます。弓兵が近づいてきたら、にげるチャンスは1回です。
    危険な駒には、赤い「!」が出ます。敵にポインターを合わせるかクリックすると、その敵にできることがわかります。
lesson_valleys_dodge_ask_1 = 次の敵の番に、剣士が弓兵に撃たれそうです。剣士を安全なマスに動かしましょう。
lesson_valleys_dodge_hint_1 = 剣士を下に動かして、弓兵から3マス離します。
lesson_valleys_dodge_wrong_1 = 剣士はまだ弓兵から2マス以内にいるので、撃たれてしまいます。下に動かしましょう。
lesson_valleys_dodge_success = 剣士は3マス離れたので、矢は届きません。さあ、遊んでみましょう！「戦記」では、戦いごとに新しいことを1つずつ覚えられます。
