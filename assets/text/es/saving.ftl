chooser_open_title = Abrir un archivo
chooser_folder_title = Elegir una carpeta
chooser_save_title = Guardar un archivo
chooser_all_files = Todos los archivos
chooser_waiting_title = Elige en la otra ventana
chooser_waiting = Se abrió otra ventana, donde puedes elegir un archivo o una carpeta. Si no la ves, mira detrás de esta.
chooser_up = Subir una carpeta
chooser_name = Nombre del archivo
chooser_name_hint = Escribe un nombre
chooser_open = Abrir archivo
chooser_folder = Elegir esta carpeta
chooser_save = Guardar
chooser_empty = Aquí no hay carpetas, ni archivos que terminen en { $endings }.
chooser_no_file = No hay ningún archivo llamado { $path }. Revisa el nombre.
chooser_no_folder = No hay ninguna carpeta llamada { $path }. Revisa el nombre.
chooser_replace_title = ¿Reemplazar el archivo?
chooser_replace_warning = Ya hay un archivo llamado { $path }. Si lo reemplazas, se perderá lo que contiene ahora.
chooser_replace = Reemplazar
chooser_another_name = Elegir otro nombre
chooser_untitled = sin-nombre
saving_needs_new_file = Este archivo tiene más texto, que se perdería al guardar. Elige un nombre para un archivo nuevo.
saving_conflict_title = El archivo cambió
saving_conflict = Otro programa u otra ventana cambió { $file }. Tu trabajo aún no está guardado en él.
saving_keep_both = Guardar ambos
saving_keep_both_meaning = «Guardar ambos» guarda tu trabajo en un archivo nuevo, en la misma carpeta.
saving_reload = Recargar
saving_reload_meaning = «Recargar» abre el archivo cambiado. Tu trabajo queda en «Continuar», en la pantalla de inicio.
saving_replace = Reemplazar
saving_replace_meaning = «Reemplazar» guarda tu trabajo encima del archivo. Los otros cambios se perderán.
saving_edited = { $file }, editado
saving_a_battlefield = Un campo de batalla
saving_a_house = Una Casa
saving_just_now = ahora mismo
saving_minutes_ago = { $count ->
    [one] hace { $count } minuto
   *[other] hace { $count } minutos
}
saving_hours_ago = { $count ->
    [one] hace { $count } hora
   *[other] hace { $count } horas
}
saving_days_ago = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
leaving_title = Este trabajo no está guardado
leaving_unwritten = Si te vas ahora, puedes perder este trabajo. Si te quedas, la aplicación seguirá intentando guardarlo. También puedes guardarlo en otro lugar.
leaving_export = El archivo que vas a compartir aún no está listo. Si esperas, la aplicación se cerrará cuando lo esté.
leaving_stay = Quedarme
leaving_save_elsewhere = Guardar en otro lugar…
leaving_leave = Irme igual
leaving_quit = Salir igual
