library_untitled = 無題
library_board_size = { $columns }×{ $rows }
library_no_pieces = 駒なし
library_equal_armies = 駒{ $count }個ずつ
library_unequal_armies = { white }{ $white } · { black }{ $black }
library_usual_length = 約{ moves }
library_starter = { side }が先手
library_meant_side = あなたが{ side }で遊ぶように作られています。
library_meant_level = 作者のおすすめの相手は{ opponent }です。
library_unfinished = この戦場では、まだ遊べません。
library_side_house = { side }の一族
library_side_house_named = { side }の一族：{ $name }
library_boon_unmatched = 無双
library_boon_unmatched_meaning = 大将は囲まれても倒されません。倒せるのは矢か踏みこみだけです。
library_boon_miracle = 奇跡
library_boon_miracle_meaning = 大将に向けた最初の矢は外れます。
library_boon_captain = 隊長
library_boon_captain_meaning = 大将を剣士としても数えます。剣士とペアで動けて、はさみうちや隊列にも加われます。
library_boon_reaping = 刈り取り
library_boon_reaping_meaning = 大将が敵に踏みこむと、そのすぐ後ろの敵も倒します。
library_no_boons = 加護なし
library_boon_count = 加護{ $count }つ
library_no_boons_meaning = 大将に特別な力はありません。
library_title = 戦場と一族
library_tabs = ライブラリ
library_battlefields = 戦場
library_houses = 一族
library_yours = 自分用
library_built_in = 付属
library_edit = 編集
library_edit_copy = コピーを編集
library_edit_battlefield = この戦場を編集
library_edit_house = この一族を編集
library_play_house = この一族で遊ぶ
library_duplicate = コピーを作る
library_ask_rename = 名前変更…
library_new_name = 新しい名前
library_rename = 名前変更
library_ask_delete = 削除…
library_delete_title = 削除しますか？
library_delete_warning = 「{ $name }」を削除します。元には戻せません。保存した対局は変わりません。
library_delete = 削除
library_save = ライブラリに保存
library_saved = 保存済み
library_taken_title = その名前は使われています
library_taken = ライブラリには、すでに「{ $name }」があります。置きかえると、古いほうはなくなります。
library_keep_both = 両方残す
library_replace = 置きかえ
house_screen_title = { $name } · 一族
house_screen_name = 名前
house_screen_name_hint = 一族の名前
house_screen_emblem = 紋章
house_screen_emblem_named = { $emblem ->
    [sword] 紋章：剣
    [star] 紋章：星
    [tower] 紋章：塔
    [scythe] 紋章：大鎌
    [crown] 紋章：王冠
    [oak] 紋章：カシの木
    [sun] 紋章：太陽
   *[wave] 紋章：波
}
house_screen_colour = { $part ->
    [banner] のぼりの色
   *[emblem] 紋章の色
}
house_screen_colour_named = { house_screen_colour }：{ $colour ->
    [red] 赤
    [orange] オレンジ
    [gold] 金
    [green] 緑
    [blue] 青
    [purple] 紫
    [black] 黒
   *[ivory] アイボリー
}
house_screen_colour_code = { house_screen_colour }のコード
house_screen_same_colours = 紋章がのぼりと同じ色なので、見えません。
house_screen_bad_colour = 「{ $text }」は色ではありません。#a4262c のように、# と6文字の英数字で書いてください。
house_screen_boons = 加護
house_screen_boons_help = 加護は、大将が持つ特別な力です。
house_screen_many_boons = 付属の一族の加護は1つまでなので、この一族はそれより強くなります。
