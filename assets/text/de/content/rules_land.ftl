section_land_aims_heading = So gewinnst du mit einem Ziel
section_land_aims_text =
    Du gewinnst immer, wenn du das ganze feindliche Heer schlägst. Auf manchen Schlachtfeldern hat eine Seite weitere Wege zum Sieg. Sie heißen Ziele. Ein einziges deiner Ziele genügt.
    Den Anführer schlagen: Du gewinnst, wenn der Feind keinen Anführer mehr hat.
    Eine Flagge halten: Du gewinnst, wenn zu Beginn deines Zuges eine deiner Figuren auf einer deiner Flaggen steht. Der Feind hat also einen Zug Zeit, diese Figur zu schlagen.
    Ein Tor erreichen: Du gewinnst, sobald dein Anführer auf einem deiner Tore steht.
    Durchhalten: Der Angreifer muss in einer festen Zahl von Zügen gewinnen. Das ist die Frist. Sind diese Züge verbraucht, gewinnt der Verteidiger. Auch Passen verbraucht einen Zug.
section_land_aims_caption = Weiß zieht auf die Flagge. Schwarz kann diesen Krieger nicht in einem Zug schlagen, also gewinnt Weiß.
reading_land_flag_and_gate_rule = Eine Flagge muss einen feindlichen Zug lang gehalten werden. Ein Tor gewinnt sofort.
reading_land_flag_and_gate_reason = Jede Figur kann eine Flagge halten, darum darf der Feind noch antworten. Ein Tor kann nur der Anführer nutzen.
section_land_land_heading = Gelände
section_land_land_text =
    Manche Schlachtfelder haben besonderes Gelände: Wälder, Hügel und Flüsse. Jede Figur kann sie betreten. Gelände ändert sich nie und wirkt für beide Seiten gleich.
    Zieht ein Paar, prüfe das Gelände für jede der beiden Figuren einzeln. Den zweiten Feind, den ein Sensenhieb schlägt, schützt kein Gelände.
    Die Seite „Valleys“ erklärt die Grundregeln und die Zeichen auf dem Brett.
section_land_land_caption = Weiß muss in 20 Zügen den Fluss überqueren und die Flagge halten. Schwarz gewinnt, wenn es das verhindert oder den weißen Anführer schlägt.
reading_land_invented_rule = Alles Gelände und alle Ziele haben wir erfunden.
reading_land_invented_reason = Die Geschichte sagt nur, dass Ultern Warwick andere Schlachtfelder wollte. Ziele machen die Partien kürzer, und Gelände macht jedes Schlachtfeld anders.
section_land_forests_heading = Wälder
section_land_forests_text =
    Pfeile treffen keine Figur, die im Wald steht oder ihn gerade erst verlassen hat. Ein Schütze im Wald kann nicht schießen.
    Pfeile können über einen Wald fliegen.
section_land_forests_caption = Der Schütze kann den Krieger auf d4 abschießen, den im Wald aber nicht.
reading_land_leaving_forest_rule = Eine Figur, die einen Wald verlässt, ist einen feindlichen Zug lang vor Pfeilen sicher.
reading_land_leaving_forest_reason = Ein Schütze braucht Zeit zum Zielen, genau wie bei einem Feind, der näher kommt.
section_land_hills_heading = Hügel
section_land_hills_text =
    Einen Feind auf einem Hügel kannst du nur von einem anderen Hügel aus überrennen.
    Eine Zange, eine Linie oder ein Pfeil kann eine Figur auch auf einem Hügel schlagen.
section_land_hills_caption = Der Krieger auf b3 steht auf einem Hügel und kann den Feind überrennen. Der Krieger auf c3 kann es nicht.
reading_land_hill_only_rule = Ein Hügel schützt nur vor dem Überrennen.
reading_land_hill_only_reason = So ist eine Figur auf einem Hügel stark, aber nie ganz sicher.
section_land_rivers_heading = Flüsse und Seen
section_land_rivers_text =
    Eine Figur im Fluss kann nicht schlagen. Sie kann weder überrennen noch schießen noch Teil einer Zange oder Linie sein. Bei Zangen und Linien zählt, wo deine Krieger nach deinem Zug stehen.
    Eine Figur im Fluss kann weiter ziehen, allein oder als Paar. Sie kann auf jede übliche Art geschlagen werden.
    Keine Figur kann einen See betreten. Pfeile fliegen darüber.
section_land_rivers_caption = Vom Ufer aus kann ein Krieger einen Feind im Fluss überrennen.
reading_land_river_speed_rule = Ein Fluss macht eine Figur nicht langsamer.
reading_land_river_speed_reason = Jeder Schritt bleibt ein Feld lang. Das Überqueren ist riskant genug, weil die Figur nicht schlagen kann.
section_land_ties_heading = Sonderfälle
section_land_ties_text =
    Die Ziele werden nach jedem Zug geprüft, und auch vor dem ersten.
    Eine Seite ohne Figuren hat verloren, egal welche Ziele sie hat. Sonst gilt: Erreichen beide Seiten zugleich ein Ziel, gewinnt die Seite, die gerade gezogen hat.
    Brächte ein Zug zugleich einen Sieg und ein Remis, zählt der Sieg.
    Nur eine Seite kann gewinnen, indem sie durchhält. Eine Partie mit Frist endet nie remis.
reading_land_no_draw_rule = Eine Partie mit Frist endet nie remis.
reading_land_no_draw_reason = Der Verteidiger gewinnt durch Warten. Der Angreifer soll nicht ebenfalls durch Warten ein Remis bekommen.
