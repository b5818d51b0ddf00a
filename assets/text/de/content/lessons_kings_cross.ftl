lesson_kings_cross_goal_title = Fang den König
lesson_kings_cross_goal_text =
    Zwei Spieler fangen gemeinsam den König. Du kannst auch für beide spielen.
    Du hast zwei Türme und zwei Springer. Die Springer sehen aus wie Pferde. Du gewinnst, wenn alle vier neben dem König stehen: einer über ihm, einer unter ihm, einer links und einer rechts.
    In deinem Zug ziehst du einen Turm oder einen Springer. Ein Turm gleitet nach oben, unten, links oder rechts, so weit du willst.
lesson_kings_cross_goal_ask_1 = Drei Seiten sind schon versperrt. Klicke auf den Turm oben und schiebe ihn nach unten, rechts neben den König.
lesson_kings_cross_goal_hint_1 = Jedes Feld hat einen Buchstaben und eine Zahl. Du kannst sie am Rand des Bretts ablesen. Klicke auf den Turm auf e8 und dann auf e4.
lesson_kings_cross_goal_wrong_1 = Das Feld rechts vom König ist noch leer. Schiebe den Turm von oben dorthin.
lesson_kings_cross_goal_success = Der König ist gefangen, und du hast gewonnen! In einer echten Partie läuft der König immer weiter.
lesson_kings_cross_dice_title = Würfel bewegen den König
lesson_kings_cross_dice_text =
    Zwei Würfel sagen dem König, wohin er läuft und wie weit. Norden ist oben, Süden unten, Westen links und Osten rechts.
    Läuft der König über einen Rand, kommt er am Rand gegenüber wieder herein.
lesson_kings_cross_dice_ask_1 = Der König ist über den linken Rand gelaufen. Schiebe den Turm von h1 hoch nach h4, neben ihn. Drücke dann „Zug beenden“.
lesson_kings_cross_dice_hint_1 = Der Turm auf h1 steht in der Ecke unten rechts. Klicke auf ihn und dann auf das Feld rechts vom König.
lesson_kings_cross_dice_wrong_1 = Schiebe den Turm aus der Ecke unten rechts hoch nach h4, neben den König.
lesson_kings_cross_dice_success = Zuerst zieht der König, dann Spieler 1, dann Spieler 2. Das ist zusammen eine Runde.
lesson_kings_cross_wrap_title = Über den Rand
lesson_kings_cross_wrap_text =
    Auch deine Figuren können über einen Rand ziehen und gegenüber wieder hereinkommen. Sie können nur auf leere Felder ziehen.
    Ein Springer springt wie ein L: zwei Felder geradeaus, dann eines zur Seite. Er kann über andere Figuren springen.
lesson_kings_cross_wrap_ask_1 = Ziehe den Turm von g4 nach a4, links neben den König. Drücke dann „Zug beenden“.
lesson_kings_cross_wrap_hint_1 = Der Turm zieht über den rechten Rand und kommt links wieder herein. Klicke auf den Turm auf g4 und dann auf a4.
lesson_kings_cross_wrap_wrong_1 = Der Turm auf g4 muss nach a4. Er kommt über den rechten Rand dorthin.
lesson_kings_cross_wrap_ask_2 = Ziehe jetzt für Spieler 2. Springe mit dem Springer von h6 nach b5, direkt über den König. Drücke dann „Zug beenden“.
lesson_kings_cross_wrap_hint_2 = Der Springer geht zwei Felder nach rechts, über den Rand, und dann eines nach unten. Klicke auf ihn und dann auf b5.
lesson_kings_cross_wrap_wrong_2 = Der Springer auf h6 muss nach b5. Er springt dazu über den rechten Rand.
lesson_kings_cross_wrap_success = Der König hat Westen gewürfelt, aber dein Turm stand im Weg. Durch einen Turm oder Springer kommt der König nicht hindurch. Darum blieb er stehen.
lesson_kings_cross_pawns_title = Schütze die Bauern
lesson_kings_cross_pawns_text =
    Deine acht kleinen Figuren sind Bauern. Der König frisst jeden Bauern, auf den er läuft. Frisst er alle, verlierst du.
    Nach einem Turm oder Springer darfst du noch einen Bauern ziehen. Ein Bauer geht ein Feld nach oben, unten, links oder rechts.
lesson_kings_cross_pawns_ask_1 = Ziehe zuerst irgendeinen Turm oder Springer. Ziehe dann den Bauern auf d6 ein Feld nach links oder rechts, dem König aus dem Weg.
lesson_kings_cross_pawns_hint_1 = Ziehe einen Turm oder Springer irgendwohin, aber drücke nicht „Zug beenden“. Klicke dann auf den Bauern auf d6 und danach auf c6.
lesson_kings_cross_pawns_wrong_1 = Der Bauer steht dem König noch im Weg. Ziehe nach dem Turm oder Springer den Bauern auf d6 nach links oder rechts.
lesson_kings_cross_pawns_success = Der König ist über das Feld gelaufen, auf dem dein Bauer stand. Zeige auf den König, um zu sehen, wohin er als Nächstes laufen kann. Könnte er einen Bauern fressen, erscheint darauf ein rotes „!“.
lesson_kings_cross_rolls_title = Mehr Würfe
lesson_kings_cross_rolls_text =
    Bei acht Bauern würfelt der König einmal pro Zug. Bei sieben würfelt er zweimal, bei weniger dreimal.
    Der König hält auf dem Bauern an, den er frisst. Bekommt er dadurch einen weiteren Wurf, würfelt er sofort wieder.
lesson_kings_cross_rolls_ask_1 = Der König hat zwei Bauern gefressen! Schiebe einen Turm zwischen ihn und den Bauern auf f3. Drücke dann „Zug beenden“.
lesson_kings_cross_rolls_hint_1 = Schiebe den Turm von h4 nach f4.
lesson_kings_cross_rolls_wrong_1 = Zwischen dem König und dem Bauern steht nichts. Schiebe den Turm von h4 nach f4.
lesson_kings_cross_rolls_success = An deinem Turm kommt der König nicht vorbei. Aber er würfelt jetzt dreimal pro Zug und ist schwerer zu fangen.
lesson_kings_cross_halt_title = Beende den Zug des Königs
lesson_kings_cross_halt_text =
    Ein Turm oder Springer kann dem König den Weg versperren. Steht er direkt neben dem König, verliert der König nur diesen einen Wurf.
    Läuft der König von weiter weg gegen ihn, hält er dort an. Er verliert auch alle Würfe, die er in diesem Zug noch hatte.
lesson_kings_cross_halt_ask_1 = Der König hat drei Würfe. Schiebe den Turm von a7 nach d7, damit der König dort anstoßen kann. Drücke dann „Zug beenden“.
lesson_kings_cross_halt_hint_1 = Schiebe den Turm auf a7 drei Felder nach rechts.
lesson_kings_cross_halt_wrong_1 = Der Weg des Königs nach oben ist noch frei. Schiebe den Turm von a7 nach d7.
lesson_kings_cross_halt_success = Der Turm auf c4 hat den ersten Wurf blockiert. Beim zweiten Wurf stieß der König an den Turm auf d7. So verlor er seinen dritten Wurf.
lesson_kings_cross_trap_title = Arbeitet zusammen
lesson_kings_cross_trap_text =
    Nur Türme und Springer können den König fangen. Ein Bauer zählt nicht, denn der König würde ihn fressen.
    Beide Spieler ziehen, bevor der König wieder würfelt. Zusammen könnt ihr also in einer Runde zwei Seiten versperren.
lesson_kings_cross_trap_ask_1 = Schiebe den Turm von e8 hinunter nach e4. Ziehe dann den Bauern von d3 weg, um Platz für einen Springer zu machen.
lesson_kings_cross_trap_hint_1 = Drücke nach dem Turmzug nicht „Zug beenden“. Klicke auf den Bauern auf d3 und dann auf ein leeres Feld daneben.
lesson_kings_cross_trap_wrong_1 = Mach beides in einem Zug. Schiebe den Turm nach e4 und ziehe dann den Bauern von d3 weg.
lesson_kings_cross_trap_ask_2 = Ziehe jetzt für Spieler 2 und fang den König.
lesson_kings_cross_trap_hint_2 = Ziehe den Springer von b2 nach d3.
lesson_kings_cross_trap_wrong_2 = Du hättest gewinnen können. Ziehe den Springer von b2 nach d3, unter den König.
lesson_kings_cross_trap_success = Der König ist gefangen! Jetzt kennst du alle Regeln. Versuche, in möglichst wenigen Runden zu gewinnen.
