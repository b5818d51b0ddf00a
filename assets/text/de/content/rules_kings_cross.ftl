section_kings_cross_winning_heading = So gewinnst du
section_kings_cross_winning_text =
    Zwei Spieler fangen gemeinsam einen König, den die Würfel bewegen. Du kannst auch für beide spielen.
    Du hast zwei Türme und zwei Springer. Du gewinnst, sobald alle vier neben dem König stehen: einer über ihm, einer unter ihm, einer links und einer rechts.
    Außerdem hast du bis zu acht Bauern, die der König fressen kann. Frisst er alle, verlierst du. Ein Remis gibt es nicht.
    Je weniger Runden du brauchst, desto besser. Dauern zwei Siege gleich viele Runden, ist der besser, bei dem mehr Bauern übrig sind.
section_kings_cross_winning_caption = Der Springer versperrt dem König die vierte Seite, und die Spieler gewinnen.
reading_kings_cross_pawn_no_wall_rule = Ein Bauer kann nicht Teil der Falle sein.
reading_kings_cross_pawn_no_wall_reason = Der König würde ihn fressen und hinauslaufen.
section_kings_cross_start_heading = Die Aufstellung
section_kings_cross_start_text =
    Die Spieler teilen sich alle Figuren. Türme sehen aus wie Burgtürme, Springer wie Pferde, und die Bauern sind die kleinen Figuren. Der König beginnt auf einem der vier Felder in der Mitte. Die Spieler wählen es aus.
    Zuerst zieht der König, dann Spieler 1, dann Spieler 2. Das ist zusammen eine Runde.
    Eine Figur, die über einen Rand des Bretts zieht, kommt am Rand gegenüber wieder herein.
    Jedes Feld heißt nach dem Buchstaben seiner Spalte und der Zahl seiner Reihe. Im Bild ist a1 unten links.
section_kings_cross_start_caption = Die Aufstellung „Kreuz“.
reading_kings_cross_starts_rule = In der Aufstellung „Kreuz“ bilden die Bauern ein X. Bei „Ecken“ stehen sie neben den Türmen und Springern. „Zwei Bauern“ ist eine schwerere Aufstellung, die wir ergänzt haben.
reading_kings_cross_starts_reason = Die veröffentlichten Regeln können „Kreuz“ oder „Ecken“ meinen, und das Bild dazu ist verloren.
section_kings_cross_turn_heading = Dein Zug
section_kings_cross_turn_text =
    Ziehe zuerst einen Turm oder einen Springer. Ziehe dann einen Bauern, wenn du willst. Beide Spieler dürfen dieselben Figuren ziehen. Deine Figuren können nur auf leere Felder ziehen.
    Ein Turm gleitet nach oben, unten, links oder rechts, so weit du willst. Er kann nicht durch eine Figur hindurch und nicht dort enden, wo er begonnen hat.
    Ein Springer springt wie ein L: zwei Felder geradeaus, dann eines zur Seite. Er kann über andere Figuren springen.
    Ein Bauer geht ein Feld nach oben, unten, links oder rechts. Er darf auf das Feld, das der Turm oder Springer gerade verlassen hat.
section_kings_cross_turn_caption = Der Turm zieht über den rechten Rand und kommt links wieder herein. Dann geht ein Bauer dem König aus dem Weg.
reading_kings_cross_pawn_steps_rule = Ein Bauer kann nach oben, unten, links oder rechts gehen.
reading_kings_cross_pawn_steps_reason = Beide Spieler teilen sich die Bauern, und die Ränder sind verbunden. Also gibt es kein Vorwärts.
reading_kings_cross_must_move_rule = Du musst in jedem Zug einen Turm oder einen Springer ziehen.
reading_kings_cross_must_move_reason = Einer von ihnen kann immer ziehen. So sitzt nie jemand fest.
section_kings_cross_marks_heading = Die Zeichen auf dem Brett
section_kings_cross_marks_text =
    Zeige auf den König, um zu sehen, wohin er mit seinem nächsten Wurf laufen kann. Sein letzter Weg bleibt auf dem Brett, damit du siehst, was er getan hat.
    Ein rotes „!“ zeigt einen Bauern, den der König mit seinem nächsten Wurf fressen könnte. Zeige auf einen Bauern, um zu sehen, wie wahrscheinlich er gefressen wird.
    Klicke auf eine deiner Figuren. Punkte zeigen dann, wohin sie ziehen kann. Bei einem Bauern zeigen Zahlen, wie wahrscheinlich er auf jedem Feld gefressen wird. Ein rotes Kreuz zeigt ein Feld, das der König mit seinem nächsten Wurf erreichen kann.
    Die Einstellung „Gefahren zeigen“ schaltet diese Warnungen ein oder aus.
section_kings_cross_marks_caption = Der Bauer auf d6 ist in Gefahr. Der Springer auf a1 ist gewählt, und Punkte zeigen, wohin er ziehen kann.
section_kings_cross_roll_heading = So läuft der König
section_kings_cross_roll_text =
    Der König wirft zwei Würfel. Einer sagt, wie weit er läuft: 1 bis 6 Felder. Der andere sagt, wohin: 1 ist Norden (oben), 2 ist Süden (unten), 3 ist Westen (links) und 4 ist Osten (rechts). Auf dem Bildschirm zeigt dieser Würfel einen Pfeil.
    Versperrt ein Turm oder Springer direkt neben dem König diesen Weg, bleibt der König stehen. Er verliert nur diesen einen Wurf.
    Ist der König schon losgelaufen und ein Turm oder Springer versperrt seinen nächsten Schritt, hält er dort an. Dann endet sein ganzer Zug, auch wenn er noch Würfe hatte.
section_kings_cross_roll_caption = Der König würfelt Norden 5. Nach zwei Feldern stößt er an den Turm, und sein Zug endet.
reading_kings_cross_roll_again_rule = Zeigt der Würfel für die Richtung 5 oder 6, wird er neu geworfen.
reading_kings_cross_roll_again_reason = Es gibt nur vier Richtungen, und jede soll gleich wahrscheinlich sein.
reading_kings_cross_blocked_rule = Ein blockierter König verliert nur diesen Wurf, egal ob es der erste Wurf im Zug ist oder ein späterer.
reading_kings_cross_blocked_reason = Eine Regel für alle Würfe merkt man sich am leichtesten.
reading_kings_cross_bump_rule = Stößt der König an einen Turm oder Springer, endet sein Zug, egal wie viele Würfe er noch hatte.
reading_kings_cross_bump_reason = So kannst du den Zug des Königs früher beenden.
section_kings_cross_eating_heading = So frisst der König Bauern
section_kings_cross_eating_text =
    Läuft der König auf einen Bauern, frisst er ihn und hält auf diesem Feld an. Hat er noch Würfe, macht er sie trotzdem. Das gilt auch, wenn direkt hinter dem Bauern ein Turm oder Springer steht.
    Solange du alle acht Bauern hast, würfelt der König einmal pro Zug. Bei sieben würfelt er zweimal, bei sechs oder weniger dreimal.
section_kings_cross_eating_caption = Der König würfelt Norden 5 und hält auf dem Bauern an. Sieben Bauern sind übrig, also würfelt er gleich noch einmal.
reading_kings_cross_eat_stops_rule = Der König hält auf dem Bauern an, den er frisst.
reading_kings_cross_eat_stops_reason = So kostet ein Wurf nie zwei Bauern.
reading_kings_cross_extra_roll_rule = Bekommt der König durch das Fressen einen weiteren Wurf, macht er ihn im selben Zug.
reading_kings_cross_extra_roll_reason = So musst du nur die Bauern zählen, um die Zahl der Würfe zu kennen.
section_kings_cross_about_heading = Woher das Spiel kommt
section_kings_cross_about_text = King's Cross erschien 2011 in einem Blog. Die Regeln dort sind kurz und lassen manches offen. In den Kästen auf dieser Seite steht, wie wir entschieden haben.
