sets_title = 盤と駒
sets_painted = カラー
sets_painted_about = ゲームごとに色が違い、戦場には地形が描かれます。
sets_wooden = 木製
sets_wooden_about = 素朴な木の盤に、木彫りの駒が並びます。
sets_bold = 大きく見やすく
sets_bold_about = 大きな白黒の駒で、見やすくなります。地形は種類ごとに模様が違います。
