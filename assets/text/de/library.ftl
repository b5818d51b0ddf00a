library_untitled = Ohne Namen
library_board_size = { $columns }×{ $rows }
library_no_pieces = Keine Figuren
library_equal_armies = { $count ->
    [one] Je { $count } Figur
   *[other] Je { $count } Figuren
}
library_unequal_armies = { white } { $white } · { black } { $black }
library_usual_length = Etwa { moves }
library_starter = { side } beginnt
library_meant_side = Es ist dafür gemacht, dass du { side } spielst.
library_meant_level = Der Autor empfiehlt eine Partie gegen { opponent_accusative }.
library_unfinished = Dieses Schlachtfeld ist noch nicht spielbar.
library_side_house = Haus von { side }
library_side_house_named = Haus von { side }: { $name }
library_boon_unmatched = Unerreicht
library_boon_unmatched_meaning = Umzingeln schlägt den Anführer nicht. Das kann nur ein Pfeil oder ein Feind, der ihn überrennt.
library_boon_miracle = Wunder
library_boon_miracle_meaning = Der erste Pfeil auf den Anführer geht daneben.
library_boon_captain = Hauptmann
library_boon_captain_meaning = Der Anführer zählt auch als Krieger. Er kann mit einem als Paar ziehen und bei einer Zange oder Linie helfen.
library_boon_reaping = Sensenhieb
library_boon_reaping_meaning = Überrennt der Anführer einen Feind, schlägt er auch einen Feind direkt dahinter.
library_no_boons = Keine Gaben
library_boon_count = { $count } Gaben
library_no_boons_meaning = Der Anführer hat keine besondere Kraft.
library_title = Schlachtfelder und Häuser
library_tabs = Sammlung
library_battlefields = Schlachtfelder
library_houses = Häuser
library_yours = Deine
library_built_in = Mitgeliefert
library_edit = Ändern
library_edit_copy = Kopie ändern
library_edit_battlefield = Schlachtfeld ändern
library_edit_house = Haus ändern
library_play_house = Mit diesem Haus spielen
library_duplicate = Kopie anlegen
library_ask_rename = Umbenennen…
library_new_name = Neuer Name
library_rename = Umbenennen
library_ask_delete = Löschen…
library_delete_title = Löschen?
library_delete_warning = „{ $name }“ wird gelöscht. Das lässt sich nicht rückgängig machen. Deine gespeicherten Partien ändern sich nicht.
library_delete = Löschen
library_save = In die Sammlung
library_saved = In der Sammlung
library_taken_title = Der Name ist vergeben
library_taken = In deiner Sammlung gibt es schon „{ $name }“. Wenn du es ersetzt, geht das alte verloren.
library_keep_both = Beide behalten
library_replace = Ersetzen
house_screen_title = { $name } · Haus
house_screen_name = Name
house_screen_name_hint = Name deines Hauses
house_screen_emblem = Wappen
house_screen_emblem_named = Wappen: { $emblem ->
    [sword] Schwert
    [star] Stern
    [tower] Turm
    [scythe] Sense
    [crown] Krone
    [oak] Eiche
    [sun] Sonne
   *[wave] Welle
}
house_screen_colour = { $part ->
    [banner] Bannerfarbe
   *[emblem] Wappenfarbe
}
house_screen_colour_named = { house_screen_colour }: { $colour ->
    [red] Rot
    [orange] Orange
    [gold] Gold
    [green] Grün
    [blue] Blau
    [purple] Lila
    [black] Schwarz
   *[ivory] Elfenbein
}
house_screen_colour_code = { $part ->
    [banner] Code der Bannerfarbe
   *[emblem] Code der Wappenfarbe
}
house_screen_same_colours = Das Wappen ist nicht zu sehen, weil es dieselbe Farbe hat wie das Banner.
house_screen_bad_colour = „{ $text }“ ist keine Farbe. Schreibe # und einen Code aus sechs Buchstaben oder Ziffern, etwa #a4262c.
house_screen_boons = Gaben
house_screen_boons_help = Eine Gabe ist eine besondere Kraft für deinen Anführer.
house_screen_many_boons = Die mitgelieferten Häuser haben höchstens eine Gabe. Dieses Haus ist also stärker als sie.
