history_undone = { $step ->
    [turn] 対局の手を1つ取り消しました。
    [ending] 降参または引き分けを取り消しました。
    [promotion] 対局の手順を元に戻しました。
    [variation] 試した手を取り消しました。
    [deletion] 削除した手を元に戻しました。
    [comment] コメントの変更を取り消しました。
    [mark] 手の記号の変更を取り消しました。
    [drawing] 盤にかいた印の変更を取り消しました。
    [folding] 棋譜の表示を元に戻しました。
   *[details] 対局の詳細の変更を取り消しました。
}まちがえたときは、「やり直す」を押してください。
history_redone = { $step ->
    [turn] 手をもう一度進めました。
    [ending] 降参または引き分けが、また有効になりました。
    [promotion] 対局の手順をもう一度変えました。
    [variation] 試した手が戻りました。
    [deletion] 手をもう一度削除しました。
    [comment] コメントの変更をやり直しました。
    [mark] 手の記号の変更をやり直しました。
    [drawing] 盤にかいた印の変更をやり直しました。
    [folding] 棋譜の表示の変更をやり直しました。
   *[details] 対局の詳細の変更をやり直しました。
}
history_made_played = 対局はこの手順から続きます。助けを使った対局になります。「元に戻す」で前の手順に戻せます。
history_played_turns_stay = 対局での実際の手なので、削除できません。削除できるのは、ここで試した手だけです。
