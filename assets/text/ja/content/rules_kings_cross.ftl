section_kings_cross_winning_heading = 勝ち方
section_kings_cross_winning_text =
    サイコロで動く王様駒を、2人で協力して囲みます。1人で2人分を動かすこともできます。
    ルークとナイトが2個ずつあります。4個すべてが王様駒のとなりに来て、上下左右に1個ずつ並んだら、すぐに勝ちです。
    ポーンも最大8個あり、王様駒はこれを食べます。全部食べられたら負けです。引き分けはありません。
    かかったラウンドが少ないほど、よい成績です。ラウンド数が同じなら、ポーンが多く残ったほうが上です。
section_kings_cross_winning_caption = ナイトが王様駒の最後の一方をふさぎ、プレイヤーの勝ちです。
reading_kings_cross_pawn_no_wall_rule = ポーンは囲みに使えません。
reading_kings_cross_pawn_no_wall_reason = 王様駒が食べて、外へ出てしまうからです。
section_kings_cross_start_heading = 初期配置
section_kings_cross_start_text =
    駒はすべて2人で一緒に使います。ルークは塔の形、ナイトは馬の形で、小さい駒がポーンです。王様駒は、中央の4マスのうち、プレイヤーが選んだマスから始めます。
    王様駒、先手、後手の順に動きます。このひと回りが1ラウンドです。
    盤の端から出た駒は、反対側の端から入ってきます。
    マスは、列のアルファベットと行の数字で呼びます。図では、左下がa1です。
section_kings_cross_start_caption = 「クロス」という初期配置です。
reading_kings_cross_starts_rule = 初期配置「クロス」では、ポーンがXの形に並びます。「四すみ」では、ルークとナイトのとなりに並びます。「ポーン2個」は、私たちが加えた、より難しい初期配置です。
reading_kings_cross_starts_reason = 公開されたルールは「クロス」とも「四すみ」とも読めます。添えられていた図は残っていません。
section_kings_cross_turn_heading = あなたの番
section_kings_cross_turn_text =
    まず、ルークかナイトを1個動かします。次に、動かしたければポーンを1個動かします。2人が同じ駒を動かしてもかまいません。駒は、空いているマスにしか動けません。
    ルークは上下左右に好きなだけすべります。駒を通りぬけたり、もとのマスで止まったりはできません。
    ナイトはL字に跳びます。まっすぐ2マス進んでから、横に1マスです。ほかの駒を跳びこせます。
    ポーンは上下左右に1マス進みます。ルークやナイトがいま出たばかりのマスにも行けます。
section_kings_cross_turn_caption = ルークが右端から出て、左から入ってきます。そのあと、ポーンが王様駒の通り道からよけます。
reading_kings_cross_pawn_steps_rule = ポーンは上下左右のどちらにも進めます。
reading_kings_cross_pawn_steps_reason = ポーンは2人で一緒に使い、盤の端どうしもつながっています。だから「前」という向きがありません。
reading_kings_cross_must_move_rule = 自分の番には、必ずルークかナイトを動かします。
reading_kings_cross_must_move_reason = どれか1個は必ず動けるので、手がなくなることはありません。
section_kings_cross_marks_heading = 盤の上の印
section_kings_cross_marks_text =
    王様駒にポインターを合わせると、次の出目で歩けるマスが赤くなります。王様駒が最後に歩いた道すじは盤に残るので、どう動いたかがわかります。
    赤い「!」は、王様駒が次の出目で食べるかもしれないポーンです。ポーンにポインターを合わせると、食べられる確率が出ます。
    自分の駒をクリックすると、行けるマスに点が出ます。ポーンを選ぶと、それぞれのマスで食べられる確率が数字で出ます。赤いバツ印は、王様駒が次の出目で届くマスです。
    これらの警告は、設定の「危険を表示」で出したり消したりできます。
section_kings_cross_marks_caption = d6のポーンが危険です。a1のナイトが選ばれていて、行けるマスに点が出ています。
section_kings_cross_roll_heading = 王様駒の歩き方
section_kings_cross_roll_text =
    王様駒はサイコロを2個振ります。1個は歩く距離で、1〜6マスです。もう1個は向きで、1は北（上）、2は南（下）、3は西（左）、4は東（右）です。画面では、このサイコロに矢印が出ます。
    すぐとなりのルークかナイトがその向きをふさいでいると、王様駒はその場にとどまります。失うのは、その1回分だけです。
    歩き始めたあとでルークかナイトに次の1歩をふさがれると、王様駒はそこで止まります。振る回数が残っていても、王様駒の番はそこで終わります。
section_kings_cross_roll_caption = 出目は北5です。王様駒は2マス歩いてルークにぶつかり、番が終わります。
reading_kings_cross_roll_again_rule = 向きのサイコロで5か6が出たら、振り直します。
reading_kings_cross_roll_again_reason = 向きは4つしかなく、どれも同じ確率で出るべきだからです。
reading_kings_cross_blocked_rule = 1歩も進めない王様駒が失うのは、その1回分だけです。その番の1回目でも、2回目以降でも同じです。
reading_kings_cross_blocked_reason = 何回目でも同じルールなのが、いちばん覚えやすいからです。
reading_kings_cross_bump_rule = ルークかナイトにぶつかると、振る回数が何回残っていても、王様駒の番は終わります。
reading_kings_cross_bump_reason = これで、王様駒の番を早く終わらせる方法ができます。
section_kings_cross_eating_heading = ポーンの食べ方
section_kings_cross_eating_text =
    王様駒はポーンのマスに入ると、そのポーンを食べて、そこで止まります。振る回数が残っていれば、続けて振ります。ポーンのすぐ後ろにルークやナイトがいても同じです。
    ポーンが8個そろっている間、王様駒は自分の番に1回振ります。残り7個なら2回、6個以下なら3回振ります。
section_kings_cross_eating_caption = 出目は北5で、王様駒はポーンのマスで止まります。ポーンが残り7個になったので、すぐにもう1回振ります。
reading_kings_cross_eat_stops_rule = 王様駒は、食べたポーンのマスで止まります。
reading_kings_cross_eat_stops_reason = こうすれば、1回の出目でポーンを2個食べることはありません。
reading_kings_cross_extra_roll_rule = ポーンを食べて振る回数が増えたら、王様駒はその番のうちに振ります。
reading_kings_cross_extra_roll_reason = こうすれば、ポーンを数えるだけで、いつでも振る回数がわかります。
section_kings_cross_about_heading = このゲームの由来
section_kings_cross_about_text = キングスクロスは、2011年にブログで発表されました。そのルールは短く、決まっていない点がいくつかあります。私たちがどう決めたかは、このページの枠の中に書いてあります。
