section_land_aims_heading = 目標による勝ち方
section_land_aims_text =
    敵の軍をすべて倒せば、いつでも勝ちです。戦場によっては、「目標」というほかの勝ち方もあります。自分の目標のどれか1つを果たせば勝ちです。
    大将を倒す：敵の大将がいなくなれば勝ちです。
    旗を確保する：自分の番の始めに、自分の駒が自分の旗のどれかに立っていれば勝ちです。つまり、敵にはその駒を倒すチャンスが1回あります。
    門に着く：自分の大将が自分の門のどれかに立てば、すぐに勝ちです。
    守りきる：攻める側は、決められた手数のうちに勝たなければなりません。これを「制限手数」といいます。手数がなくなると、守る側の勝ちです。パスも1手に数えます。
section_land_aims_caption = 白が旗に進みます。黒は1回の手番ではこの剣士を倒せないので、白の勝ちです。
reading_land_flag_and_gate_rule = 旗は敵の番が1回終わるまで確保する必要がありますが、門は着けばすぐに勝ちです。
reading_land_flag_and_gate_reason = 旗はどの駒でも確保できるので、敵にも応じるチャンスがあります。門を使えるのは大将だけです。
section_land_land_heading = 地形
section_land_land_text =
    戦場によっては、森、丘、川という特別な地形があります。どの駒もそこに入れます。地形が変わることはなく、両軍に同じようにはたらきます。
    ペアで動くときは、2つの駒それぞれについて地形を調べます。「刈り取り」で倒される2人目の敵は、地形では守られません。
    基本のルールと盤の上の印の説明は、「バレーズ」のページにあります。
section_land_land_caption = 白は20手以内に川を渡り、旗を確保しなければなりません。黒は、それを防ぐか、白の大将を倒せば勝ちです。
reading_land_invented_rule = 地形と目標は、すべて私たちが考えました。
reading_land_invented_reason = 物語には、アルターン・ウォリックが別の種類の戦場を望んだとしか書かれていません。目標があると対局が短くなり、地形があると戦場ごとの違いが出ます。
section_land_forests_heading = 森
section_land_forests_text =
    森の中の駒や、森から出たばかりの駒には、矢が当たりません。森の中の弓兵は撃てません。
    矢は森の上を飛びこえられます。
section_land_forests_caption = 弓兵はd4の剣士を撃てますが、森の中の剣士は撃てません。
reading_land_leaving_forest_rule = 森から出た駒は、敵の番1回の間、矢で撃たれません。
reading_land_leaving_forest_reason = 敵が近づいてきたときと同じで、弓兵にはねらう時間が必要だからです。
section_land_hills_heading = 丘
section_land_hills_text =
    丘の上の敵には、別の丘からしか踏みこめません。
    丘の上の駒も、はさみうち、隊列、矢では倒されます。
section_land_hills_caption = b3の剣士は丘の上にいるので、敵に踏みこめます。c3の剣士は踏みこめません。
reading_land_hill_only_rule = 丘で防げるのは、踏みこみだけです。
reading_land_hill_only_reason = こうすれば、丘の上の駒は強くても、完全に安全にはなりません。
section_land_rivers_heading = 川と湖
section_land_rivers_text =
    川の中の駒は、敵を倒せません。踏みこむことも、撃つことも、はさみうちや隊列に加わることもできません。はさみうちと隊列は、動いたあとに剣士がどこにいるかで決まります。
    川の中の駒も、1人でもペアでも動けます。いつものどの方法でも倒されます。
    湖にはどの駒も入れません。矢は湖の上を飛びこえます。
section_land_rivers_caption = 陸にいる剣士は、川の中の敵に踏みこめます。
reading_land_river_speed_rule = 川で駒の動きが遅くなることはありません。
reading_land_river_speed_reason = 1歩はいつも1マスのままです。敵を倒せなくなるだけで、川を渡るのは十分に危険です。
section_land_ties_heading = 特別な場合
section_land_ties_text =
    目標を果たしたかどうかは、手番が終わるたびに調べます。最初の手番の前にも調べます。
    駒がなくなった側は、目標に関係なく負けです。そのほかの場合に両方が同時に目標を果たしたら、いま動いた側の勝ちです。
    1つの手番で勝ちと引き分けの両方になるときは、勝ちになります。
    守りきって勝てるのは、片方の側だけです。制限手数のある対局は、引き分けになりません。
reading_land_no_draw_rule = 制限手数のある対局は、引き分けになりません。
reading_land_no_draw_reason = 守る側は、待っていれば勝ちます。攻める側まで、待つだけで引き分けにできるのはよくありません。
