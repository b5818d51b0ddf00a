refusal_pair_against_odds = Dein Heer kämpft mit Heldenmut. Seine Krieger ziehen nie als Paar.
refusal_only_swordsmen_march = Nur ein Krieger kann zwei Felder marschieren. Diese Figur zieht ein Feld.
refusal_march_in_pair = Ein Krieger muss allein marschieren. Ein Paar zieht ein Feld.
refusal_not_a_march = Ein Krieger zieht ein Feld oder marschiert zwei Felder entlang einer Reihe oder Spalte.
refusal_march_blocked = Der Weg ist auf { $square } versperrt. Ein Krieger kann nur über ein leeres Feld marschieren.
refusal_not_outnumbered = Du kannst die Figur auf { $square } nicht schlagen. Dein Krieger oder Anführer muss neben zwei Feinden stehen, um einen davon zu schlagen.
refusal_not_in_lockstep = Du kannst die Figur auf { $square } nicht schlagen. Ein Paar deiner Krieger muss entlang einer Reihe oder Spalte direkt vor sie ziehen.
refusal_no_straggler = Die Figur auf { $square } hat in ihrer Reihe oder Spalte einen Freund neben sich. Ein Krieger reicht nicht, um sie zu schlagen.
refusal_not_straight_beside = Ein einzelner Krieger kann die Figur auf { $square } nicht diagonal schlagen. Er muss in derselben Reihe oder Spalte neben ihr stehen.
invalid_last_march_shape = Der letzte Zug ist nicht möglich. Er muss ein Schritt einer Figur oder eines Paares sein oder ein Marsch über zwei Felder entlang einer Reihe oder Spalte. Prüfe { $squares }.
written_position_needs_customs = Schreibe den Brauch von Weiß, ein Komma und den von Schwarz, etwa customs=odds,march. Möglich sind odds, longbows, lockstep, raising, stragglers, march oder - für keinen.
