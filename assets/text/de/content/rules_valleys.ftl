section_valleys_winning_heading = So gewinnst du
section_valleys_winning_text =
    Eine Figur schlagen heißt, sie vom Brett zu nehmen. Du gewinnst, wenn du das ganze feindliche Heer schlägst. Du gewinnst auch, wenn dein Gegner aufgibt.
    Du kannst einen Feind auf vier Arten schlagen: ihn überrennen, ihn in die Zange nehmen, neben ihm eine Linie bilden oder ihn abschießen. Diese Seite erklärt alle vier.
    Verlierst du deinen Anführer, geht die Partie weiter. Auf manchen Schlachtfeldern gibt es aber weitere Wege zum Sieg. Die Seite „Gelände und Ziele“ erklärt sie.
section_valleys_winning_caption = Der weiße Krieger überrennt den letzten Feind, und Weiß gewinnt.
section_valleys_armies_heading = Die Heere
section_valleys_armies_text =
    Das Brett heißt Schlachtfeld. Auf dem klassischen hat jedes Heer fünf Krieger, vier Schützen und einen Anführer. Ein Krieger hat einen Schild, ein Schütze einen Bogen und der Anführer eine Krone. Weiß kämpft für Haus Tinden, Schwarz für Haus Malaya. Die Spieler wählen, wer beginnt.
    Wenn du am Zug bist, kannst du ziehen, schlagen oder erst ziehen und dann schlagen.
    Jedes Feld heißt nach dem Buchstaben seiner Spalte und der Zahl seiner Reihe. Im Bild ist a1 unten links.
section_valleys_armies_caption = Das Bainbridge-Tal, das klassische Schlachtfeld.
reading_valleys_diagonals_rule = Felder, die sich an einer Ecke berühren, liegen nebeneinander. Ein diagonaler Schritt zählt als ein Feld.
reading_valleys_diagonals_reason = Figuren können diagonal ziehen. Ein Abstand ist also einfach eine Zahl von Schritten.
reading_valleys_after_move_rule = Wenn du ziehst, zeigt dir das Brett nach diesem Zug, welche Feinde du schlagen kannst.
reading_valleys_after_move_reason = So kannst du nach dem entscheiden, was du auf dem Brett siehst.
section_valleys_moving_heading = Ziehen und Überrennen
section_valleys_moving_text =
    Ziehe eine Figur ein Feld weit: nach oben, unten, links, rechts oder diagonal. Ein Feld mit Felsen kann keine Figur betreten.
    Du kannst auch ein Paar ziehen: zwei Krieger oder zwei Schützen, die nebeneinander stehen. Beide gehen ein Feld in dieselbe Richtung. Einer darf auf das Feld, das der andere verlässt.
    Ein Krieger oder ein Anführer darf auf das Feld eines Feindes ziehen und schlägt ihn so. Das heißt überrennen. Ein Paar Krieger kann so zwei Feinde schlagen. Ein Schütze kann niemanden überrennen.
section_valleys_moving_caption = Ein Paar zieht nach oben, und einer der beiden überrennt einen Feind.
reading_valleys_between_crags_rule = Eine Figur darf diagonal zwischen zwei Felsen hindurch.
reading_valleys_between_crags_reason = Genauso darf sie zwischen zwei Figuren hindurch. Es zählt nur das Feld, auf dem sie landet.
section_valleys_marks_heading = Die Zeichen auf dem Brett
section_valleys_marks_text =
    Klicke auf eine deiner Figuren, um zu sehen, wohin sie ziehen kann. Ein Punkt zeigt ein sicheres Feld. Ein rotes Kreuz zeigt ein Feld, auf dem der Feind sie im nächsten Zug schlagen könnte.
    Eine Sanduhr zeigt ein Feld, auf dem ein Schütze auf deine Figur zielen wird. Du hast dann einen Zug Zeit, sie außer Reichweite zu bringen. Eine Sanduhr auf einem Feind heißt, dass dein eigener Schütze noch auf ihn zielt.
    Ein rotes „!“ zeigt eine Figur, die auf ihrem Feld in Gefahr ist.
    Zeige oder klicke auf einen Feind, um zu sehen, was er tun kann. Kleine Ringe zeigen, wohin er ziehen kann. Streifen zeigen, wohin ein Schütze schießen kann.
    Die Einstellung „Gefahren zeigen“ schaltet diese Warnungen ein oder aus.
    Ein großer roter Ring um einen Feind heißt, dass du ihn schlagen kannst. Nach deinem Zug schlägst du ihn mit dem grünen Knopf. Darauf steht zum Beispiel „Schützen auf c4 schlagen“. Willst du den Feind verschonen, drücke „Zug beenden“.
section_valleys_marks_caption = Der weiße Anführer ist in Gefahr. Der Krieger auf c3 ist gewählt, und rote Kreuze zeigen seine unsicheren Felder.
section_valleys_flank_heading = Die Zange
section_valleys_flank_text =
    Ein Feind ist in der Zange, wenn zwei deiner Krieger auf gegenüberliegenden Seiten neben ihm stehen. Dann darfst du ihn schlagen, ohne ihn zu überrennen.
    Ein Spieler schlägt nur im eigenen Zug und nur, wenn er will. Du darfst also zwischen zwei feindliche Krieger ziehen. Sie können dich aber in ihrem nächsten Zug schlagen.
section_valleys_flank_caption = Der Krieger zieht nach d3 und nimmt den Feind so in die Zange.
reading_valleys_flank_ways_rule = Die beiden Krieger können links und rechts vom Feind stehen, über und unter ihm oder an gegenüberliegenden Ecken.
reading_valleys_flank_ways_reason = Diagonalen zählen auch sonst überall im Spiel.
section_valleys_line_heading = Die Linie
section_valleys_line_text = Eine Linie sind drei deiner Krieger Seite an Seite, die alle denselben Feind berühren. Dann darfst du diesen Feind schlagen, ohne ihn zu überrennen.
section_valleys_line_caption = Das Paar zieht nach oben und bildet unter dem Feind eine Linie.
reading_valleys_line_ways_rule = Die Linie muss die drei Felder über dem Feind, unter ihm, links oder rechts von ihm füllen.
reading_valleys_line_ways_reason = Drei Felder um eine Ecke herum sind keine gerade Linie.
section_valleys_arrow_heading = Schießen
section_valleys_arrow_text =
    Ein Schütze kann einen Feind abschießen, der ein oder zwei Felder entfernt ist. Pfeile fliegen über Figuren und Felsen.
    Ein Schütze braucht Zeit zum Zielen. Er kann nicht im selben Zug ziehen und schießen. Er kann auch keinen Feind abschießen, der gerade erst auf zwei Felder oder näher herangekommen ist.
    Der Feind hat also immer einen Zug Zeit zu fliehen.
section_valleys_arrow_caption = Der Schütze schießt über einen Felsen.
reading_valleys_aiming_rule = Der Feind darf jetzt höchstens zwei Felder vom Schützen entfernt sein. So nah muss er auch schon vor dem letzten Zug deines Gegners gewesen sein.
reading_valleys_aiming_reason = Könnten Schützen sofort schießen, würde niemand einen Angriff wagen. In unseren Tests endeten dann 94 von 100 Partien remis. Mit dieser Regel waren es nur 19 von 100.
section_valleys_several_heading = Wie viele du in einem Zug schlagen kannst
section_valleys_several_text =
    Meist schlägst du einen Feind pro Zug: durch Überrennen oder mit einer Zange, einer Linie oder einem Pfeil. Bei Zange, Linie oder Pfeil darfst du vorher ziehen oder stehen bleiben.
    Ein Zug kann aber mehrere Zangen oder Linien bilden. Dann darfst du all diese Feinde zusammen schlagen. Die Zangen und Linien, die ein Zug bildet, darfst du auch nutzen, wenn er schon einen Feind überrannt hat.
section_valleys_several_caption = Ein Zug bildet zwei Zangen, und beide Feinde werden geschlagen.
reading_valleys_together_rule = Zangen und Linien schlagen nur dann mehrere Feinde zusammen, wenn zu jeder eine Figur gehört, die gerade gezogen hat.
reading_valleys_together_reason = Laut der Geschichte kann ein Zug mehrere Feinde schlagen. Sie sagt aber nicht, wie.
section_valleys_houses_heading = Häuser und Gaben
section_valleys_houses_text =
    Ein Heer kämpft für ein Haus, also eine adlige Familie. Jedes Haus gibt seinem Anführer eine besondere Kraft. Sie heißt Gabe. Ein Heer ohne Haus hat keine Gabe.
    Haus Tinden hat die Gabe Unerreicht. Eine Zange oder Linie kann seinen Anführer nicht schlagen.
    Haus Malaya hat die Gabe Wunder. Der erste Pfeil auf seinen Anführer geht daneben, und in diesem Zug wird auch sonst niemand geschlagen. Gegen eine Zange oder Linie hilft das Wunder nicht.
    Haus Toffin hat die Gabe Hauptmann. Sein Anführer zählt in Paaren, Zangen und Linien als Krieger.
    Haus Reaper hat die Gabe Sensenhieb. Überrennt sein Anführer einen Feind, wird auch der Feind direkt dahinter geschlagen. Das geschieht immer, und keine Gabe schützt davor.
section_valleys_houses_caption = Der Anführer von Haus Reaper schlägt den Krieger auf c3 und den dahinter.
reading_valleys_legends_rule = Was Unerreicht und Wunder genau bewirken, haben wir festgelegt.
reading_valleys_legends_reason = Die Geschichte erzählt sie als Legenden, nicht als Regeln.
reading_valleys_new_boons_rule = Hauptmann und Sensenhieb haben wir erfunden.
reading_valleys_new_boons_reason = Die Geschichte nennt die Häuser Toffin und Reaper, aber nicht ihre Gaben.
section_valleys_draws_heading = Remis und Passen
section_valleys_draws_text =
    Remis heißt unentschieden: Niemand gewinnt. Die Partie ist remis, wenn jede Seite 50 Züge in Folge gemacht hat und niemand geschlagen wurde.
    Sie ist auch remis, wenn die Figuren zum dritten Mal auf denselben Feldern stehen, mit denselben Gaben und derselben Seite am Zug.
    Eine Seite, die weder ziehen noch schlagen kann, passt. Sie setzt also einen Zug aus.
reading_valleys_draw_rule = Beide Arten von Remis haben wir ergänzt.
reading_valleys_draw_reason = Ohne sie könnten zwei kleine Heere ewig voreinander weglaufen.
reading_valleys_pass_rule = Eine Seite passt nur, wenn sie nichts anderes tun kann.
reading_valleys_pass_reason = Auf einem kleinen Schlachtfeld kann ein Heer festsitzen, und die Partie muss weitergehen.
section_valleys_story_heading = Woher das Spiel kommt
section_valleys_story_text =
    Valleys stammt aus einer Geschichte. Darin behaupten Haus Tinden und Haus Malaya beide, die Schlacht im Bainbridge-Tal gewonnen zu haben. Die Philosophin Sian Warwick erfindet ein Spiel, um den Streit zu schlichten. Es beginnt das Haus, das zuletzt den Thron hatte.
    Die beiden Anführer stammen aus Legenden. Inigo Tinden kämpfte allein gegen viele Feinde. Ein Wunder rettete Astrath Malaya vor einem Pfeil.
    Später fügte der Historiker Wyatt Irvine Haus Toffin hinzu. Sians Söhne Ulfrin und Ultern ergänzten weitere Häuser, und Ultern wollte Schlachtfelder in anderen Formen. Saldan Warwick fügte Haus Reaper hinzu. Bis heute wird gestritten, ob es ins Spiel gehört.
    Die Geschichte lässt manche Regeln offen. In den Kästen auf dieser Seite steht, wie wir entschieden haben.
