start_moon_labyrinth_name = Mondlabyrinth
start_moon_labyrinth_swapped_name = Mondlabyrinth, Könige getauscht
section_kings_valley_moon_heading = Mondlabyrinth
section_kings_valley_moon_text =
    Das Mondlabyrinth ist das Labyrinth mit beweglichen Säulen. Sie beginnen auf b2, f2, b6 und f6. Du kannst es auch mit getauschten Königen spielen.
    Jeder Spieler hat drei Mondsteine. Statt eine Figur zu schieben, darfst du einen Stein ausgeben und eine beliebige Säule ein Feld nach oben, unten, links oder rechts versetzen. Dieses Feld muss leer sein und darf nicht das Tal sein.
    Hat der andere Spieler gerade eine Säule versetzt, darfst du sie in deinem nächsten Zug nicht gleich zurücksetzen.
    Weiß darf die Partie mit einem Soldaten oder einer Säule beginnen. Ein eingesperrter König verliert, auch wenn das Versetzen einer Säule ihn befreien könnte.
    Diese Regeln folgen der Website AbstractPlay, auf der man das Mondlabyrinth spielen kann. Sie ist unsere einzige Quelle dafür.
section_kings_valley_moon_caption = Weiß versetzt für einen Stein eine Säule hinter das Tal. Sie kann den weißen König dann dort stoppen.
lesson_kings_valley_moon_title = Mondlabyrinth
lesson_kings_valley_moon_text =
    Im Mondlabyrinth lassen sich die Säulen bewegen. Jeder Spieler beginnt mit drei Mondsteinen.
    Statt eine Figur zu schieben, darfst du einen Stein ausgeben und eine beliebige Säule ein Feld nach oben, unten, links oder rechts versetzen.
lesson_kings_valley_moon_ask_1 = Dein König braucht etwas, das ihn im Tal stoppt. Versetze eine Säule auf das Feld direkt hinter dem Tal.
lesson_kings_valley_moon_hint_1 = Klicke auf die Säule auf c5 und dann auf d5.
lesson_kings_valley_moon_wrong_1 = Dein König würde noch über das Tal hinausgleiten. Versetze die Säule von c5 nach d5.
lesson_kings_valley_moon_ask_2 = Schwarz hat keinen Stein mehr, um die Säule wegzurücken. Schiebe deinen König ins Tal.
lesson_kings_valley_moon_hint_2 = Schiebe den König auf d1 gerade nach oben.
lesson_kings_valley_moon_wrong_2 = Du kannst jetzt gewinnen. Schiebe deinen König gerade nach oben.
lesson_kings_valley_moon_success = Die Säule hat deinen König gestoppt. Gib deine Steine mit Bedacht aus, denn du bekommst sie nie zurück.
