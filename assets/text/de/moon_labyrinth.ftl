setup_about_moon_labyrinth = Das Labyrinth mit beweglichen Säulen. Du hast drei Mondsteine. Für einen davon versetzt du eine beliebige Säule um ein Feld.
setup_about_moon_labyrinth_swapped = Die Säulen sind beweglich wie im Mondlabyrinth, aber jeder König beginnt auf der Gegenseite.
moon_tokens = { $count ->
    [0] Keine Mondsteine
    [one] { $count } Mondstein
   *[other] { $count } Mondsteine
}
moon_tokens_of_side = { $count ->
    [0] { side } hat keine Mondsteine.
    [one] { side } hat { $count } Mondstein.
   *[other] { side } hat { $count } Mondsteine.
}
moon_tokens_meaning = Für einen Mondstein kann ein Spieler eine beliebige Säule um ein Feld versetzen. Das ist dann sein ganzer Zug.
moon_exported_state = { $state } · Steine: Weiß { $white }, Schwarz { $black }
prompt_first_slide_or_pillar = Klicke auf einen deiner Soldaten oder auf eine Säule. Der erste Zug der Partie darf kein Königszug sein.
prompt_pick_slider_or_pillar = Klicke auf eine deiner Figuren, um sie zu schieben. Oder klicke auf eine Säule und versetze sie für einen Mondstein.
prompt_step_pillar = Klicke auf ein markiertes Feld. Die Säule zu versetzen kostet einen Mondstein.
refusal_no_moon_tokens = Du hast keine Mondsteine mehr und kannst keine Säule versetzen.
refusal_not_a_pillars_step = Eine Säule rückt ein Feld nach oben, unten, links oder rechts.
refusal_pillar_in_valley = Eine Säule darf nicht ins Tal.
refusal_pillar_blocked = Eine Säule braucht ein leeres Feld, und { $square } ist nicht leer.
refusal_pillar_steps_back = Diese Säule wurde gerade versetzt. Du darfst sie in diesem Zug nicht gleich zurücksetzen.
told_pillar = { $actor ->
    [you] Du hast für einen Mondstein die Säule von { $from } nach { $to } versetzt.
   *[named] { opponent_start } hat für einen Mondstein die Säule von { $from } nach { $to } versetzt.
}
gist_pillar = Säule
read_pillar_step = Eine Säule wurde gerade von { $from } nach { $to } versetzt.
exercise_use_pillar = Nimm die Säule auf { $square }.
editor_pillar = Säule
editor_place_pillar_help = Klicke auf ein Feld, um eine Säule zu setzen. Klicke auf eine Säule, um sie zu entfernen.
fields_first_turn_with_pillars = Erster Zug: Der König darf nicht ziehen
fields_moon_tokens = Mondsteine von { side }
fields_pillar_step = Im letzten Zug versetzte Säule
fields_pillar_step_hint = Zum Beispiel b2-b3
invalid_pillar_count = { $count ->
    [one] Das Brett hat { $count } Säule.
   *[other] Das Brett hat { $count } Säulen.
} Das Mondlabyrinth braucht genau 4.
invalid_pillar_in_valley = Eine Säule darf nicht im Tal stehen. Leere { $square }.
invalid_too_many_tokens = { side } hat { $count } Mondsteine, darf aber nur 3 haben.
invalid_pillar_step = Eine Säule kann nicht gerade von { $from } nach { $to } versetzt worden sein. Sie muss ein Feld nach oben, unten, links oder rechts gerückt sein und ein leeres Feld hinterlassen haben.
written_position_needs_tokens = Schreibe die Mondsteine von Weiß und dann die von Schwarz, also so: moon=3,2.
written_position_needs_pillar_step = Schreibe den letzten Zug der Säule so: stepped=b2-b3.
