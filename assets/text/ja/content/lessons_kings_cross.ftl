lesson_kings_cross_goal_title = 王様駒を囲む
lesson_kings_cross_goal_text =
    2人で協力して、王様駒を囲みます。1人で2人分を動かすこともできます。
    塔の形のルークと、馬の形のナイトが2個ずつあります。4個すべてが王様駒のとなりに来て、上下左右に1個ずつ並んだら勝ちです。
    自分の番には、ルークかナイトを1個動かします。ルークは上下左右に好きなだけすべります。
lesson_kings_cross_goal_ask_1 = 三方はもうふさがっています。上にあるルークをクリックして、王様駒の右どなりまで下へすべらせましょう。
lesson_kings_cross_goal_hint_1 = マスは、盤のふちに書いてあるアルファベットと数字で呼びます。e8のルークをクリックしてから、e4をクリックします。
lesson_kings_cross_goal_wrong_1 = 王様駒の右のマスがまだ空いています。上にあるルークを、そこまですべらせましょう。
lesson_kings_cross_goal_success = 王様駒を囲んで、あなたの勝ちです！本当の対局では、王様駒は動き回ります。
lesson_kings_cross_dice_title = サイコロで動く王様駒
lesson_kings_cross_dice_text =
    王様駒が歩く向きと距離は、2個のサイコロで決まります。北は上、南は下、西は左、東は右です。
    王様駒は盤の端から出ると、反対側の端から入ってきます。
lesson_kings_cross_dice_ask_1 = 王様駒が左の端から出ました。h1のルークを、王様駒のとなりのh4まですべらせましょう。それから「手番終了」を押します。
lesson_kings_cross_dice_hint_1 = h1のルークは右下のすみにあります。それをクリックしてから、王様駒の右のマスをクリックします。
lesson_kings_cross_dice_wrong_1 = 右下のすみのルークを、王様駒のとなりのh4まですべらせましょう。
lesson_kings_cross_dice_success = 王様駒、先手、後手の順に動きます。このひと回りが1ラウンドです。
lesson_kings_cross_wrap_title = 端をこえる
lesson_kings_cross_wrap_text =
    あなたの駒も、盤の端から出て、反対側の端から入れます。動けるのは、空いているマスだけです。
    ナイトはL字に跳びます。まっすぐ2マス進んでから、横に1マスです。ほかの駒を跳びこせます。
lesson_kings_cross_wrap_ask_1 = g4のルークを、王様駒の左のa4に動かしましょう。それから「手番終了」を押します。
lesson_kings_cross_wrap_hint_1 = ルークは右端から出て、左から入ってきます。g4のルークをクリックしてから、a4をクリックします。
lesson_kings_cross_wrap_wrong_1 = g4のルークをa4に動かします。右端から出れば、そこへ行けます。
lesson_kings_cross_wrap_ask_2 = 次は後手の番です。h6のナイトを、王様駒のすぐ上のb5へ跳ばしましょう。それから「手番終了」を押します。
lesson_kings_cross_wrap_hint_2 = ナイトは端をこえて右に2マス進み、それから下に1マス進みます。ナイトをクリックしてから、b5をクリックします。
lesson_kings_cross_wrap_wrong_2 = h6のナイトをb5に動かします。右端をこえて跳べば、そこへ行けます。
lesson_kings_cross_wrap_success = 出目は西でしたが、ルークが道をふさいでいました。王様駒はルークやナイトを通りぬけられないので、動けませんでした。
lesson_kings_cross_pawns_title = ポーンを守る
lesson_kings_cross_pawns_text =
    8個の小さい駒がポーンです。王様駒は、ポーンのマスに入るとそれを食べます。全部食べられたら負けです。
    ルークかナイトを動かしたあと、ポーンも1個動かせます。ポーンは上下左右に1マス進みます。
lesson_kings_cross_pawns_ask_1 = まず、好きなルークかナイトを動かします。次に、d6のポーンを左か右に1マス動かして、王様駒の通り道からよけましょう。
lesson_kings_cross_pawns_hint_1 = ルークかナイトを好きな場所に動かします。「手番終了」は押しません。次にd6のポーンをクリックし、c6をクリックします。
lesson_kings_cross_pawns_wrong_1 = ポーンがまだ王様駒の通り道にいます。ルークかナイトを動かしたあと、d6のポーンを左か右に動かしましょう。
lesson_kings_cross_pawns_success = 王様駒は、ポーンがいたマスを通りすぎました。王様駒にポインターを合わせると、次に歩けるマスが赤くなります。食べられそうなポーンには、赤い「!」が出ます。
lesson_kings_cross_rolls_title = 振る回数が増える
lesson_kings_cross_rolls_text =
    ポーンが8個あるとき、王様駒は自分の番に1回振ります。7個なら2回、それより少なければ3回振ります。
    王様駒は、食べたポーンのマスで止まります。それで振る回数が増えたら、すぐにもう1回振ります。
lesson_kings_cross_rolls_ask_1 = ポーンを2個食べられました！王様駒とf3のポーンの間に、ルークをすべらせましょう。それから「手番終了」を押します。
lesson_kings_cross_rolls_hint_1 = h4のルークをf4へすべらせます。
lesson_kings_cross_rolls_wrong_1 = 王様駒とポーンの間に何もありません。h4のルークをf4へすべらせましょう。
lesson_kings_cross_rolls_success = 王様駒はルークの先へ行けません。でも、これからは毎回3回振るので、囲むのが難しくなります。
lesson_kings_cross_halt_title = 王様駒の番を終わらせる
lesson_kings_cross_halt_text =
    ルークやナイトは、王様駒の道をふさげます。すぐとなりでふさいだとき、王様駒が失うのはその1回分だけです。
    離れた所から歩いてきてぶつかると、王様駒はそこで止まります。その番に残っていた振る回数も、すべて失います。
lesson_kings_cross_halt_ask_1 = 王様駒は3回振ります。王様駒がぶつかるように、a7のルークをd7へすべらせましょう。それから「手番終了」を押します。
lesson_kings_cross_halt_hint_1 = a7のルークを右に3マスすべらせます。
lesson_kings_cross_halt_wrong_1 = 王様駒が上へ行く道が、まだ空いています。a7のルークをd7へすべらせましょう。
lesson_kings_cross_halt_success = 1回目は、c4のルークが道をふさぎました。2回目に、王様駒はd7のルークにぶつかりました。そのため、3回目は振れませんでした。
lesson_kings_cross_trap_title = 協力する
lesson_kings_cross_trap_text =
    王様駒を囲めるのは、ルークとナイトだけです。ポーンは食べられてしまうので、数に入りません。
    王様駒が次に振る前に、2人とも動きます。ですから、力を合わせれば1ラウンドで二方をふさげます。
lesson_kings_cross_trap_ask_1 = e8のルークをe4まですべらせましょう。次に、d3のポーンをどかして、ナイトの場所を空けます。
lesson_kings_cross_trap_hint_1 = ルークを動かしたあと、「手番終了」は押しません。d3のポーンをクリックし、となりの空いているマスをクリックします。
lesson_kings_cross_trap_wrong_1 = 1回の手番で両方を行います。ルークをe4へすべらせてから、ポーンをd3からどかしましょう。
lesson_kings_cross_trap_ask_2 = 次は後手の番です。王様駒を囲みましょう。
lesson_kings_cross_trap_hint_2 = b2のナイトをd3へ跳ばします。
lesson_kings_cross_trap_wrong_2 = 勝てるところでした。b2のナイトを、王様駒の下のd3へ跳ばしましょう。
lesson_kings_cross_trap_success = 王様駒を囲みました！ルールはこれで全部です。できるだけ少ないラウンドで勝ってみましょう。
