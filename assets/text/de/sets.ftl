sets_title = Brett und Figuren
sets_painted = Bemalt
sets_painted_about = Jedes Spiel hat eigene Farben, und Schlachtfelder haben gemaltes Gelände.
sets_wooden = Holz
sets_wooden_about = Geschnitzte Figuren stehen auf einem schlichten Holzbrett.
sets_bold = Groß und klar
sets_bold_about = Große schwarze und weiße Figuren sind gut zu erkennen. Jedes Gelände hat sein eigenes Muster.
