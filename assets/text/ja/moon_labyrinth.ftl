setup_about_moon_labyrinth = 柱が動く迷宮です。月コインが3枚あり、1枚使うと、好きな柱を1マス動かせます。
setup_about_moon_labyrinth_swapped = 「月の迷宮」と同じく柱が動きますが、王様駒は向こう側から始めます。
moon_tokens = { $count ->
    [0] 月コインなし
   *[other] 月コイン{ $count }枚
}
moon_tokens_of_side = { $count ->
    [0] { side }の月コインはありません。
   *[other] { side }の月コインは{ $count }枚です。
}
moon_tokens_meaning = 月コインを1枚使うと、好きな柱を1マス動かせます。その手番はそれで終わりです。
moon_exported_state = { $state } · コイン：白{ $white }、黒{ $black }
prompt_first_slide_or_pillar = 自分の家臣駒か柱をクリックします。先手は、最初に王様駒を動かせません。
prompt_pick_slider_or_pillar = すべらせる駒をクリックします。柱をクリックして、月コイン1枚で動かすこともできます。
prompt_step_pillar = 印のマスをクリックします。柱を動かすと、月コインを1枚使います。
refusal_no_moon_tokens = 月コインが残っていないので、柱を動かせません。
refusal_not_a_pillars_step = 柱は上下左右に1マス動きます。
refusal_pillar_in_valley = 柱は谷に入れません。
refusal_pillar_blocked = 柱は空いているマスにしか動かせません。{ $square }は空いていません。
refusal_pillar_steps_back = その柱は動かされたばかりです。この手番には、元のマスへ戻せません。
told_pillar = { mover_name }は月コインを使い、柱を{ $from }から{ $to }へ動かしました。
gist_pillar = 柱
read_pillar_step = 柱が{ $from }から{ $to }へ動いたところです。
exercise_use_pillar = { $square }の柱を使いましょう。
editor_pillar = 柱
editor_place_pillar_help = マスをクリックすると柱を置きます。柱をクリックすると取り除きます。
fields_first_turn_with_pillars = 最初の手番（王様駒は動かせない）
fields_moon_tokens = { side }の月コイン
fields_pillar_step = 直前の手番で動いた柱
fields_pillar_step_hint = 例：b2-b3
invalid_pillar_count = 盤に柱が{ $count }本あります。「月の迷宮」では、ちょうど4本必要です。
invalid_pillar_in_valley = 柱は谷に置けません。{ $square }を空けてください。
invalid_too_many_tokens = { side }の月コインが{ $count }枚ありますが、持てるのは3枚までです。
invalid_pillar_step = 柱が直前に{ $from }から{ $to }へ動いたはずはありません。柱は上下左右に1マス動き、もとのマスは空いているはずです。
written_position_needs_tokens = moon=3,2 のように、白、黒の順で月コインの数を書いてください。
written_position_needs_pillar_step = 柱の直前の動きは、stepped=b2-b3 のように書いてください。
