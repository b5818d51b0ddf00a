lesson_kings_valley_slide_title = Gleite bis zum Ende
lesson_kings_valley_slide_text =
    Du gewinnst, wenn du deinen König auf das goldene Feld in der Mitte bringst. Der König ist die Figur mit dem Gesicht. Deine anderen Figuren sind Soldaten.
    Figuren gleiten in gerader Linie: nach oben, unten, links, rechts oder diagonal. Eine Figur gleitet immer so weit, wie sie kann. Sie hält am Rand des Bretts oder direkt vor einer anderen Figur.
lesson_kings_valley_slide_ask_1 = Du spielst Weiß. Klicke auf den Soldaten in der Ecke unten links und schiebe ihn gerade nach oben.
lesson_kings_valley_slide_hint_1 = Jedes Feld hat einen Buchstaben und eine Zahl. Du kannst sie am Rand des Bretts ablesen. Klicke auf den Soldaten auf a1 und dann auf a4.
lesson_kings_valley_slide_wrong_1 = Schiebe den Soldaten in der Ecke unten links gerade nach oben.
lesson_kings_valley_slide_ask_2 = Schiebe jetzt den Soldaten in der Ecke unten rechts diagonal nach links oben.
lesson_kings_valley_slide_hint_2 = Klicke auf den Soldaten auf e1 und dann auf b4. Er gleitet über das goldene Feld.
lesson_kings_valley_slide_wrong_2 = Schiebe den Soldaten in der Ecke unten rechts nach links oben.
lesson_kings_valley_slide_success = Keine Figur wird je vom Brett genommen. Du musst in jedem Zug eine Figur schieben. Weiß beginnt die Partie, und zwar mit einem Soldaten.
lesson_kings_valley_valley_title = Erreiche das Tal
lesson_kings_valley_valley_text =
    Das goldene Feld heißt das Tal. Du gewinnst, wenn dein König dort anhält.
    Wie jede Figur gleitet dein König so weit, wie er kann. Direkt hinter dem Tal muss also eine andere Figur stehen, die ihn stoppt.
lesson_kings_valley_valley_ask_1 = Schiebe deinen König ins Tal.
lesson_kings_valley_valley_hint_1 = Der schwarze König steht direkt hinter dem Tal. Schiebe deinen König gerade nach oben, dann hält er im Tal.
lesson_kings_valley_valley_wrong_1 = Du hättest gewinnen können. Schiebe deinen König gerade nach oben.
lesson_kings_valley_valley_success = Du hast gewonnen! Jede Figur kann deinen König im Tal stoppen, ob weiß oder schwarz.
lesson_kings_valley_backstop_title = Halte deinen König an
lesson_kings_valley_backstop_text =
    Würde dein König jetzt nach oben gleiten, käme er über das Tal hinaus bis c4. Stelle zuerst einen Soldaten auf c4, damit dein König im Tal anhält.
    Buchstabe und Zahl jedes Feldes kannst du am Rand des Bretts ablesen.
lesson_kings_valley_backstop_ask_1 = Schiebe einen Soldaten nach c4, direkt über das Tal.
lesson_kings_valley_backstop_hint_1 = Schiebe den Soldaten auf a2 diagonal nach rechts oben.
lesson_kings_valley_backstop_wrong_1 = Auf c4 steht noch kein Soldat. Schiebe den Soldaten auf a2 nach rechts oben.
lesson_kings_valley_backstop_ask_2 = Schwarz hat deinen Plan nicht bemerkt. Schiebe deinen König ins Tal.
lesson_kings_valley_backstop_hint_2 = Schiebe deinen König gerade nach oben. Dein Soldat auf c4 stoppt ihn.
lesson_kings_valley_backstop_wrong_2 = Du hättest gewinnen können. Schiebe deinen König gerade nach oben.
lesson_kings_valley_backstop_success = Du hast gewonnen! So werden die meisten Partien gewonnen. Stelle eine Figur hinter das Tal und schiebe dann deinen König hinein.
lesson_kings_valley_defend_title = Halte den anderen König auf
lesson_kings_valley_defend_text =
    Der schwarze König will gleich nach unten ins Tal gleiten. Der Soldat auf c2 würde ihn dort stoppen.
    Das Tal selbst kannst du nicht besetzen. Ein Soldat darf über das Tal gleiten, aber nur ein König darf dort anhalten.
lesson_kings_valley_defend_ask_1 = Stelle einen Soldaten zwischen den schwarzen König und das Tal.
lesson_kings_valley_defend_hint_1 = Das Feld dazwischen ist c4. Der Soldat auf e2 kann diagonal dorthin gleiten.
lesson_kings_valley_defend_wrong_1 = Der Weg des schwarzen Königs ins Tal ist noch frei. Schiebe einen Soldaten nach c4.
lesson_kings_valley_defend_success = Schau vor jedem Zug, wo der andere König anhalten könnte. Ein rotes Kreuz zeigt einen Zug, nach dem die andere Seite sofort gewinnen könnte.
lesson_kings_valley_box_title = Sperre den König ein
lesson_kings_valley_box_text =
    Es gibt einen zweiten Weg zum Sieg. Du gewinnst, wenn der andere König nicht ziehen kann, sobald seine Seite am Zug ist. Dann ist er eingesperrt.
    Ob seine Soldaten noch ziehen können, ist egal.
lesson_kings_valley_box_ask_1 = Neben dem schwarzen König ist nur noch ein Feld frei. Schiebe einen Soldaten dorthin.
lesson_kings_valley_box_hint_1 = Das freie Feld ist b4. Deine Soldaten auf b1 und e1 können beide dorthin gleiten.
lesson_kings_valley_box_wrong_1 = Der schwarze König kann noch nach b4. Schiebe einen Soldaten dorthin.
lesson_kings_valley_box_success = Du hast gewonnen! Pass auch auf deinen eigenen König auf. Kann er nicht ziehen, wenn du am Zug bist, verlierst du.
lesson_kings_valley_labyrinth_title = Das Labyrinth
lesson_kings_valley_labyrinth_text =
    Das Labyrinth ist dasselbe Spiel auf einem größeren Brett. Jede Seite hat sechs Soldaten.
    Auf vier Feldern stehen Säulen. Eine Säule stoppt eine gleitende Figur genau wie eine andere Figur.
lesson_kings_valley_labyrinth_ask_1 = Schiebe einen Soldaten gerade nach oben, sodass eine Säule ihn stoppt.
lesson_kings_valley_labyrinth_hint_1 = Die Soldaten auf b1 und f1 haben je eine Säule über sich.
lesson_kings_valley_labyrinth_wrong_1 = Nimm den Soldaten auf b1 oder f1 und schiebe ihn gerade nach oben.
lesson_kings_valley_labyrinth_success = Im Labyrinth bewegen sich die Säulen nie. Nutze sie, um deine Figuren dort anzuhalten, wo du sie haben willst.
lesson_kings_valley_draw_title = Ein Remis
lesson_kings_valley_draw_text = Remis heißt unentschieden: Niemand gewinnt. Die Partie ist remis, wenn alle Figuren zum dritten Mal auf denselben Feldern stehen und dieselbe Seite am Zug ist.
lesson_kings_valley_draw_ask_1 = Beide Seiten haben hin und her gezogen. Schiebe deinen Soldaten zurück nach e1. Dann stehen die Figuren zum dritten Mal so.
lesson_kings_valley_draw_hint_1 = Schiebe den Soldaten auf e4 gerade nach unten.
lesson_kings_valley_draw_wrong_1 = So standen die Figuren noch nie. Schiebe den Soldaten auf e4 gerade nach unten.
lesson_kings_valley_draw_success = Die Partie ist remis. Jetzt kennst du alle Regeln und kannst losspielen.
