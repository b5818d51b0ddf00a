lesson_valleys_step_title = Ziehen und schlagen
lesson_valleys_step_text =
    Eine Figur schlagen heißt, sie vom Brett zu nehmen. Du gewinnst, wenn du das ganze feindliche Heer schlägst. Auf manchen Schlachtfeldern gibt es weitere Wege zum Sieg.
    Ein Krieger hat einen Schild, ein Schütze einen Bogen und der Anführer eine Krone. Alle ziehen ein Feld: nach oben, unten, links, rechts oder diagonal.
    Ein Krieger oder Anführer schlägt einen Feind, indem er auf dessen Feld zieht. Das heißt überrennen. Ein Schütze kann das nicht.
lesson_valleys_step_ask_1 = Du spielst Weiß. Klicke auf deinen Krieger und ziehe ihn ein Feld nach oben.
lesson_valleys_step_hint_1 = Jedes Feld hat einen Buchstaben und eine Zahl. Du kannst sie am Rand des Bretts ablesen. Klicke auf den Krieger auf c2 und dann auf c3.
lesson_valleys_step_wrong_1 = Ziehe den Krieger mit dem Ring ein Feld gerade nach oben.
lesson_valleys_step_ask_2 = Ein Feind ist neben deinen Krieger gezogen. Ziehe auf sein Feld, um ihn zu schlagen.
lesson_valleys_step_hint_2 = Klicke auf deinen Krieger und dann auf den Feind auf d4.
lesson_valleys_step_wrong_2 = Der Feind ist noch da. Klicke auf deinen Krieger und dann auf den Feind daneben.
lesson_valleys_step_success = Feindliche Krieger können auch dich überrennen. Wählst du eine Figur, zeigt ein Punkt ein sicheres Feld. Ein rotes Kreuz zeigt ein Feld, auf dem sie geschlagen werden könnte.
lesson_valleys_pair_title = Als Paar ziehen
lesson_valleys_pair_text =
    Zwei Krieger, die nebeneinander stehen, können zusammen als Paar ziehen. Beide gehen ein Feld in dieselbe Richtung.
    Klicke auf den einen Krieger und dann auf den anderen. Wähle dann mit einem Klick auf einen Pfeil die Richtung.
lesson_valleys_pair_ask_1 = Ziehe beide Krieger als Paar ein Feld nach oben.
lesson_valleys_pair_hint_1 = Klicke auf den Krieger auf b2 und dann auf den auf c2. Klicke dann auf den Pfeil nach oben.
lesson_valleys_pair_wrong_1 = Beide Krieger müssen gerade nach oben ziehen. Klicke auf beide, bevor du auf einen Pfeil klickst.
lesson_valleys_pair_ask_2 = Ziehe das Paar noch einmal nach oben, um beide Feinde auf einmal zu schlagen.
lesson_valleys_pair_hint_2 = Klicke auf deine beiden Krieger. Klicke dann auf einen der Feinde über ihnen.
lesson_valleys_pair_wrong_2 = Du hättest beide Feinde schlagen können. Klicke auf deine beiden Krieger und ziehe sie gerade nach oben.
lesson_valleys_pair_success = Auch zwei Schützen können als Paar ziehen. Ein Schütze und ein Krieger bilden kein Paar, und der Anführer zieht allein.
lesson_valleys_flank_title = Zangen und Linien
lesson_valleys_flank_text =
    Krieger, die zusammenarbeiten, können einen Feind schlagen, ohne ihn zu überrennen.
    Eine Zange sind zwei Krieger auf gegenüberliegenden Seiten oder Ecken des Feindes.
    Eine Linie sind drei Krieger nebeneinander an einer Seite des Feindes.
lesson_valleys_flank_ask_1 = Ziehe den Krieger von e3 nach d4, um eine Zange zu bilden. Drücke dann „Krieger auf c4 schlagen“.
lesson_valleys_flank_hint_1 = Nach deinem Zug erscheint ein grüner Knopf. Drücke ihn, um den Feind zu schlagen.
lesson_valleys_flank_wrong_1 = Hier ist eine Zange gefragt. Ziehe den Krieger von e3 nach d4 und drücke dann „Krieger auf c4 schlagen“.
lesson_valleys_flank_ask_2 = Ziehe den Krieger auf c3 nach oben, um eine Linie zu bilden. Drücke dann „Krieger auf c5 schlagen“.
lesson_valleys_flank_hint_2 = Klicke auf den Krieger auf c3 und dann auf c4. Drücke dann den grünen Knopf.
lesson_valleys_flank_wrong_2 = Hier ist eine Linie gefragt. Ziehe den Krieger von c3 nach c4 und drücke dann „Krieger auf c5 schlagen“.
lesson_valleys_flank_success = Ein Zug kann mehrere Zangen oder Linien bilden. Dann darfst du all diese Feinde auf einmal schlagen.
lesson_valleys_arrow_title = Einen Pfeil schießen
lesson_valleys_arrow_text =
    Ein Schütze kann einen Feind abschießen, der ein oder zwei Felder entfernt ist. Er kann nicht im selben Zug ziehen und schießen.
    Pfeile fliegen über andere Figuren. Sie fliegen auch über Felsen, die keine Figur betreten kann.
lesson_valleys_arrow_ask_1 = Ziehe deinen Schützen nach oben, sodass er zwei Felder vom Krieger auf c5 entfernt ist.
lesson_valleys_arrow_hint_1 = Ziehe den Schützen von c2 nach b3, c3 oder d3.
lesson_valleys_arrow_wrong_1 = Dein Schütze ist noch zu weit weg. Ziehe ihn ein Feld nach oben.
lesson_valleys_arrow_ask_2 = Der Feind auf c5 ist stehen geblieben. Um ihn abzuschießen, klicke auf deinen Schützen und dann auf diesen Feind.
lesson_valleys_arrow_hint_2 = Ziehe deinen Schützen nicht. Klicke auf ihn und dann auf den Krieger auf c5.
lesson_valleys_arrow_wrong_2 = Du hast nicht geschossen. Lass deinen Schützen stehen. Klicke auf ihn und dann auf den Feind auf c5.
lesson_valleys_arrow_success = Ein Schütze braucht Zeit zum Zielen. Er kann keinen Feind abschießen, der gerade erst auf zwei Felder oder näher herangekommen ist.
lesson_valleys_dodge_title = Einem Pfeil entkommen
lesson_valleys_dodge_text =
    Feindliche Schützen schießen genauso. Kommt einer nahe, hast du einen Zug Zeit zu fliehen.
    Ist eine deiner Figuren in Gefahr, erscheint darauf ein rotes „!“. Zeige oder klicke auf einen Feind, um zu sehen, was er tun kann.
lesson_valleys_dodge_ask_1 = Der Schütze könnte deinen Krieger im nächsten Zug abschießen. Ziehe den Krieger auf ein sicheres Feld.
lesson_valleys_dodge_hint_1 = Ziehe den Krieger nach unten, sodass er drei Felder vom Schützen entfernt ist.
lesson_valleys_dodge_wrong_1 = Dein Krieger ist noch höchstens zwei Felder vom Schützen entfernt und könnte abgeschossen werden. Ziehe ihn nach unten.
lesson_valleys_dodge_success = Dein Krieger ist jetzt drei Felder entfernt, und der Schütze erreicht ihn nicht. Du kannst losspielen! Der Feldzug zeigt dir mehr, mit einer neuen Idee in jeder Schlacht.
