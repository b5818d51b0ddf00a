sets_title = Tablero y piezas
sets_painted = Pintado
sets_painted_about = Cada juego tiene sus colores, y los campos de batalla tienen el terreno pintado.
sets_wooden = Madera
sets_wooden_about = Piezas talladas sobre un tablero sencillo de madera.
sets_bold = Grande y claro
sets_bold_about = Las piezas grandes, en blanco y negro, se ven muy bien. Cada tipo de terreno tiene su propio dibujo.
