section_kings_valley_winning_heading = So gewinnst du
section_kings_valley_winning_text =
    Das goldene Feld in der Mitte heißt das Tal. Du gewinnst, wenn dein König dort anhält.
    Figuren gleiten immer so weit, wie sie können. Direkt hinter dem Tal muss also eine andere Figur stehen, die deinen König stoppt. Sie kann weiß oder schwarz sein.
    Du gewinnst auch, wenn der andere König nicht ziehen kann, sobald seine Seite am Zug ist.
section_kings_valley_winning_caption = Der Soldat auf c4 stoppt den weißen König im Tal. Weiß gewinnt.
section_kings_valley_start_heading = Die Aufstellung
section_kings_valley_start_text =
    Jeder Spieler hat einen König und vier Soldaten. Der König ist die Figur mit dem Gesicht. Weiß beginnt, danach wird abwechselnd gezogen.
    Weiß muss die Partie mit einem Soldaten beginnen. Schwarz darf mit jeder Figur beginnen.
    Jedes Feld heißt nach dem Buchstaben seiner Spalte und der Zahl seiner Reihe. Im Bild ist a1 unten links.
section_kings_valley_start_caption = Die Standardaufstellung.
section_kings_valley_sliding_heading = So ziehen die Figuren
section_kings_valley_sliding_text =
    Wenn du am Zug bist, schiebst du eine deiner Figuren in gerader Linie: nach oben, unten, links, rechts oder diagonal. Sie muss so weit gleiten, wie sie kann. Sie hält am Rand des Bretts oder direkt vor einer anderen Figur.
    Du darfst nicht passen. Eine Figur muss also mindestens ein Feld ziehen. Keine Figur wird je vom Brett genommen.
    Ein Soldat darf über das Tal gleiten, aber nur ein König darf dort anhalten. Ein Zug, nach dem ein Soldat im Tal stünde, ist nicht erlaubt.
section_kings_valley_sliding_caption = Der Soldat gleitet über das Tal und hält direkt vor der Figur auf a5.
section_kings_valley_marks_heading = Die Zeichen auf dem Brett
section_kings_valley_marks_text =
    Klicke auf eine deiner Figuren, um zu sehen, wohin sie ziehen kann. Ein Punkt zeigt einen sicheren Zug.
    Ein rotes Kreuz zeigt einen Zug, nach dem die andere Seite sofort gewinnen kann. Du darfst ihn trotzdem machen.
    Ein roter Pfeil warnt dich, dass die andere Seite mit ihrem nächsten Zug gewinnen kann.
    Zeige oder klicke auf eine Figur der anderen Seite. Kleine Ringe zeigen dann, wohin sie ziehen kann.
    Die Einstellung „Gefahren zeigen“ schaltet diese Warnungen ein oder aus.
section_kings_valley_marks_caption = Der schwarze König droht zu gewinnen. Der Soldat auf e2 ist gewählt, und nur sein Zug nach c4 ist sicher.
section_kings_valley_box_heading = Ein eingesperrter König
section_kings_valley_box_text =
    Ein König ist eingesperrt, wenn er in keine Richtung ziehen kann. Ist dein König zu Beginn deines Zuges eingesperrt, verlierst du, auch wenn deine Soldaten ziehen könnten.
    Du darfst deinen eigenen König einsperren. Du verlierst nur, wenn er noch eingesperrt ist, sobald du wieder am Zug bist.
section_kings_valley_box_caption = Weiß besetzt das letzte freie Feld neben dem schwarzen König und gewinnt.
section_kings_valley_draws_heading = Remis
section_kings_valley_draws_text = Remis heißt unentschieden: Niemand gewinnt. Die Partie ist remis, wenn alle Figuren zum dritten Mal auf denselben Feldern stehen und dieselbe Seite am Zug ist.
reading_kings_valley_draw_rule = Das Remis haben wir ergänzt.
reading_kings_valley_draw_reason = Die veröffentlichten Regeln kennen kein Remis. Ohne Remis könnten zwei vorsichtige Spieler ewig hin und her ziehen.
section_kings_valley_starts_heading = Andere Aufstellungen
section_kings_valley_starts_text =
    Bei „Hol den König“ tauschen die beiden Könige die Plätze. Jeder König beginnt zwischen den Soldaten der anderen Seite.
    Das Labyrinth hat ein größeres Brett mit sieben mal sieben Feldern. Jede Seite hat sechs Soldaten. Vier Säulen stoppen eine gleitende Figur genau wie eine andere Figur. Du kannst das Labyrinth auch mit getauschten Königen spielen.
section_kings_valley_starts_caption = Im Labyrinth stoppt eine Säule diesen Soldaten nach einem Feld.
section_kings_valley_about_heading = Woher das Spiel kommt
section_kings_valley_about_text =
    Mitsuo Yamamoto hat King's Valley erfunden, und Logy Games hat es 2006 veröffentlicht. 2010 folgte „Hol den König“ und 2014 das Labyrinth des Erfinders.
    Die Plätze der Säulen und die Aufstellung mit getauschten Königen haben wir für das Labyrinth aus anderen Programmen übernommen, die es spielen.
