start_moon_labyrinth_name = 月の迷宮
start_moon_labyrinth_swapped_name = 月の迷宮（王の入れかえ）
section_kings_valley_moon_heading = 月の迷宮
section_kings_valley_moon_text =
    「月の迷宮」は、柱が動く「キングスバレーの迷宮」です。柱は最初、b2、f2、b6、f6にあります。王様駒を入れかえて遊ぶこともできます。
    月コインを3枚ずつ持ちます。駒をすべらせる代わりに、コインを1枚使って、好きな柱を上下左右に1マス動かせます。動かす先は、谷以外の空いているマスに限ります。
    相手がいま動かした柱を、次の自分の番にそのまま元のマスへ戻すことはできません。
    白の最初の手では、家臣駒か柱を動かせます。閉じこめられた王様駒は、柱を動かせば出られる場合でも負けです。
    このルールは、「月の迷宮」が遊べるウェブサイトAbstractPlayにならいました。私たちの資料はそれだけです。
section_kings_valley_moon_caption = 白がコインを使って、柱を谷の向こうへ動かします。これで、白の王様駒を谷で止められます。
lesson_kings_valley_moon_title = 月の迷宮
lesson_kings_valley_moon_text =
    「月の迷宮」では、柱を動かせます。最初に月コインを3枚ずつ持ちます。
    駒をすべらせる代わりに、コインを1枚使って、好きな柱を上下左右に1マス動かせます。
lesson_kings_valley_moon_ask_1 = 王様駒を谷で止めるものが必要です。柱を、谷のすぐ向こうのマスに動かしましょう。
lesson_kings_valley_moon_hint_1 = c5の柱をクリックしてから、d5をクリックします。
lesson_kings_valley_moon_wrong_1 = これではまだ、王様駒が谷を通りすぎてしまいます。c5の柱をd5に動かしましょう。
lesson_kings_valley_moon_ask_2 = 黒には、柱をどかすコインが残っていません。王様駒を谷に入れましょう。
lesson_kings_valley_moon_hint_2 = d1の王様駒を、まっすぐ上にすべらせます。
lesson_kings_valley_moon_wrong_2 = いま勝てます。王様駒をまっすぐ上にすべらせましょう。
lesson_kings_valley_moon_success = 柱が王様駒を止めました。使ったコインは戻らないので、大切に使いましょう。
