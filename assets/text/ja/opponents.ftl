style_presses = 全軍で攻めてきます。
style_holds_ground = 軍を固めて、あなたが来るのを待ちます。
style_raids = 駒を1個先に出して、あなたの弓兵をねらいます。
style_trades = 駒の1対1の交換を好みます。
style_best = 見つけた中で最善の手を選びます。
orders_attack = { opponent }は、攻めるよう命令されています。
orders_hold_back = { opponent }は、敵が近づくまで待つよう命令されています。
orders_hunt_leader = { opponent }は、相手の大将をねらうよう命令されています。
orders_defend = { $is_flag ->
    [yes] { opponent }は、旗を守るよう命令されています。
   *[no] { opponent }は、門を守るよう命令されています。
}
orders_guard = { opponent }は、{ $squares }を守るよう命令されています。
designer_orders = コンピューターへの命令
designer_orders_about = コンピューターは、その側を持つときにこの命令に従います。ルールは変わりません。
designer_orders_for = { side }への命令
designer_orders_none = 命令なし
designer_orders_attack = 攻める
designer_orders_hold_back = 敵が近づくまで待つ
designer_orders_hunt_leader = 敵の大将をねらう
designer_orders_defend = 敵がめざす旗と門を守る
designer_orders_guard = { $squares }を守る
