section_customs_winning_heading = So gewinnst du mit einem Brauch
section_customs_winning_text =
    Ein Brauch ist eine Sonderregel für ein ganzes Heer. Er ändert, wie dieses Heer zieht oder schlägt. Du gewinnst aber genauso wie sonst.
    Ein Heer hat höchstens einen Brauch. Der Brauch ändert sich nie und bleibt auch, wenn der Anführer geschlagen ist. Im klassischen Spiel gibt es keine Bräuche.
    Auf dem Brett zeigt ein lila Abzeichen, was nur ein Brauch erlaubt. Zeige auf eine feindliche Figur oder auf die Karte eines Spielers, um mehr über den Brauch dieses Heeres zu lesen.
reading_customs_invented_rule = Alle sechs Bräuche haben wir erfunden.
reading_customs_invented_reason = Laut der Geschichte hat jedes große Haus eigene Regeln. Sie verrät aber nicht, welche.
section_customs_houses_heading = Die sechs Häuser
section_customs_houses_text =
    Haus Tinden hat den Brauch Heldenmut und die Gabe Unerreicht.
    Haus Malaya hat den Brauch Langbögen und die Gabe Wunder.
    Haus Toffin hat den Brauch Gleichschritt und die Gabe Hauptmann.
    Haus Reaper hat den Brauch Totenruf und die Gabe Sensenhieb.
    Haus Merrow hat den Brauch Nachzügler und keine Gabe.
    Haus Dawnay hat den Brauch Eilmarsch und keine Gabe.
    Die Seite „Valleys“ erklärt die Gaben.
section_customs_odds_heading = Heldenmut
section_customs_odds_text =
    Steht ein Krieger oder der Anführer neben zwei oder mehr Feinden, darfst du einen dieser Feinde schlagen. Diagonalen zählen mit, und die Figur muss nicht gezogen haben.
    Für die zwei zählt jeder Feind, auch ein Anführer mit der Gabe Unerreicht.
    Das ist dein einziger Schlag in diesem Zug. Du kannst nicht zusätzlich einen Feind überrennen oder auf andere Art schlagen.
    Diese Krieger ziehen nie als Paar, auch nicht mit einem Anführer mit der Gabe Hauptmann. Schützen dürfen es weiterhin.
section_customs_odds_caption = Der Krieger zieht neben zwei Feinde und schlägt einen davon.
section_customs_longbows_heading = Langbögen
section_customs_longbows_text =
    Ein Schütze erreicht auch die vier Felder, die auf seinen Diagonalen drei Schritte entfernt sind.
    Diese Felder gehören in jeder Hinsicht zu seiner Reichweite. Ein Feind, der dort in Reichweite kommt, hat also einen Zug Zeit. Kommt er von einem anderen Feld in Reichweite dorthin, kann er sofort abgeschossen werden.
section_customs_longbows_caption = Der Schütze kann den Krieger auf d4 abschießen, den auf a4 aber nicht.
section_customs_lockstep_heading = Gleichschritt
section_customs_lockstep_text =
    Zieht ein Paar Krieger entlang einer Reihe oder Spalte, dann sieh dir bei beiden das nächste Feld in Zugrichtung an. Die Feinde dort darfst du schlagen, aber nur in diesem Zug.
    Die beiden dürfen nebeneinander, diagonal oder hintereinander stehen. Ein Anführer mit der Gabe Hauptmann zählt als Krieger.
    Du darfst diese Feinde zusammen schlagen, auch wenn derselbe Zug schon einen Feind überrannt hat. Ein Krieger, der in einem Fluss landet, schlägt so niemanden. Sein Partner darf es trotzdem.
section_customs_lockstep_caption = Das Paar zieht nach oben und schlägt beide Feinde vor sich.
section_customs_raising_heading = Totenruf
section_customs_raising_text =
    Überrennt ein Krieger einen Feind, erwacht ein neuer Krieger auf dem Feld, das er verlassen hat. Das geschieht immer, und zwar nach dem Schlagen in diesem Zug. Der neue Krieger kann sofort abgeschossen werden.
    Hinter dem Anführer erwacht niemand. Das gilt auch für ein Feld, auf das die andere Figur eines Paares gezogen ist.
    Ein Heer wächst nie über 32 Figuren. Ist bei einem Paar nur noch Platz für einen, erwacht er in der Spalte, die näher an a liegt. In derselben Spalte erwacht er in der Reihe, die näher an 1 liegt.
section_customs_raising_caption = Der Krieger überrennt den Feind, und auf c2 wird ein neuer erwachen.
reading_customs_both_raise_rule = Haben beide Heere den Brauch Totenruf, erwacht niemand.
reading_customs_both_raise_reason = Sonst würde die Partie vielleicht nie enden.
section_customs_stragglers_heading = Nachzügler
section_customs_stragglers_text =
    Ein Nachzügler ist ein Feind, der auf den vier Nachbarfeldern in seiner Reihe und Spalte keinen Freund hat. Der Rand, ein See oder Felsen sind keine Freunde. Es zählt das Brett nach deinem Zug.
    Ein einziger Krieger auf einem dieser vier Felder genügt, um ihn zu schlagen. Ein Anführer mit der Gabe Hauptmann zählt als Krieger.
    Alle Nachzügler neben den Kriegern, die gerade gezogen haben, darfst du zusammen schlagen. Das gilt auch, wenn dieser Zug schon einen Feind überrannt hat.
section_customs_stragglers_caption = Der Krieger auf c4 hat keinen Freund neben sich. Darum genügt ein Krieger, um ihn zu schlagen.
section_customs_flanks_heading = Drei Bräuche gelten als Zange
section_customs_flanks_text =
    Ein Schlag durch Heldenmut, Gleichschritt oder Nachzügler gilt als Zange. Es bleibt also bei einem Schlag pro Zug, und eine Figur im Fluss kann so nicht schlagen.
    Hügel und Wälder schützen nicht davor. Ein Wunder rettet den Anführer nicht und wird auch nicht verbraucht. Ein Anführer mit der Gabe Unerreicht wird so nie geschlagen.
section_customs_march_heading = Eilmarsch
section_customs_march_text =
    Ein Krieger, der allein zieht, darf zwei Felder entlang einer Reihe oder Spalte gehen. Der Anführer marschiert nie, auch nicht mit der Gabe Hauptmann.
    Das Feld dazwischen muss leer sein, und dort dürfen weder ein See noch Felsen sein. Anderes Gelände spielt dort keine Rolle.
    Das letzte Feld muss leer sein, oder ein Feind muss darauf stehen. Diesen Feind überrennt der Krieger. Dabei gelten für sein erstes und sein letztes Feld die üblichen Regeln für Hügel und Flüsse.
section_customs_march_caption = Die lila Abzeichen zeigen die Felder, die dieser Krieger im Eilmarsch erreicht.
