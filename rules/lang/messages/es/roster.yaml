roster.json: 'esto es JSON, y un elenco es una tabla: guárdalo como .xlsx o "CSV UTF-8", con un encabezado como nombre,salud'
roster.not_utf8: 'esto no es un libro ni texto en UTF-8: en tu hoja de cálculo elige Guardar como, y luego .xlsx o "CSV UTF-8"'
roster.open_quote: 'fila {{.Row}}: una celda que empieza con " debe terminar igual, y cada " en su interior debe ir doble'
roster.beyond_header: 'fila {{.Row}}, columna {{.Column}}: "{{.Typed}}" queda fuera del encabezado; si un nombre lleva coma, ponlo entre comillas'
roster.bad_row: "fila {{.Row}}: {{.Cause}}"
roster.bad_cell: "fila {{.Row}}, columna {{.Column}}: {{.Cause}}"
roster.no_npcs: "el archivo tiene encabezado, pero ningún PNJ debajo"
roster.no_npcs_advice: "pon cada PNJ en una fila, bajo un encabezado como nombre,salud"
roster.sideways: 'la tabla parece girada, con atributos como nombres en {{.Rows}}: pon cada PNJ en una fila y cada atributo en una columna, como "salud"'
roster.limit.size: "el archivo supera el límite de {{.Limit}} MiB"
roster.limit.npcs: "el archivo supera el límite de {{.Limit}} PNJ"
roster.limit.rows: "el archivo supera el límite de {{.Limit}} filas, de las que {{.NPCs}} pueden ser PNJ"
roster.limit.columns: "la fila {{.Row}} supera el límite de {{.Limit}} columnas"
roster.limit.row_size: 'una fila supera el límite de {{.Limit}} KiB: acórtala, o cierra las celdas que empiecen con "'
roster.header.missing: 'ninguna columna se titula "nombre" (ni pnj, monstruo, enemigo o similar): pon un título así sobre los nombres'
roster.header.could_be_npc: 'la fila {{.Row}} puede ser el encabezado o un PNJ: titula "nombre" la columna de nombres'
roster.header.too_narrow: 'la fila {{.Wider}} tiene varias celdas, así que la fila {{.Row}} quizá sea solo un título: deja una sola tabla, titula "nombre" la columna de nombres y pon entre comillas los que lleven coma'
roster.header.unknown_names: 'la fila {{.Row}} parece el encabezado, pero no sé qué columna tiene los nombres: titúlala "nombre"'
roster.header.bars: 'fila {{.Row}}: las columnas se separan con "|", como en una tabla Markdown; sepáralas con coma, punto y coma o tabulación'
roster.header.two_for_names: 'fila {{.Row}}: tanto "{{.First}}" como "{{.Second}}" podrían tener los nombres; titula "nombre" una de las dos'
roster.header.column_twice: 'fila {{.Row}}: las columnas "{{.First}}" y "{{.Second}}" contienen ambas {{.Column}}; renombra una'
roster.cell.name_missing: "falta el nombre"
roster.cell.name_repeated: '"{{.Name}}" también es el nombre de la fila {{.Row}}'
roster.cell.not_a_number: '"{{.Typed}}" no es un número entero'
roster.cell.not_yes_or_no: '"{{.Typed}}" no es ni sí ni no'
roster.cell.health_and_hit_points: "indica salud (health) o PV (hp), no ambos: la salud es la propia del duelo, y los PV son los de tu juego"
roster.cell.wounds_of_hit_points: "las heridas deben ser menos que los {{.Health}} PV: de 0 a {{.Most}}, no {{.Wounds}}"
roster.cell.wounds: "las heridas deben ser menos que la salud ({{.Health}}): de 0 a {{.Most}}, no {{.Wounds}}"
roster.cell.several_weapons: '"{{.Typed}}" puede ser "{{.First}}" o "{{.Second}}": pon el nombre completo'
roster.cell.not_effects: '"{{.Typed}}" debe ser algo como "fuerte: confusión, defensa: agobio", o "ninguno"'
roster.cell.not_a_skill: '"{{.Typed}}" debe ser un nombre, una acción y un efecto, como "Pico de grulla, contra: confusión", o "ninguna"'
roster.cell.bad_skill: "técnica: {{.Cause}}"
roster.cell.skill_with_two_effects: "una técnica solo tiene un efecto"
roster.portrait.not_a_link: 'un retrato es un enlace a una imagen que empieza con "https://", o "ninguno", no "{{.Typed}}"'
roster.portrait.too_long: "el enlace de un retrato admite {{.Limit}} caracteres, y ese tiene {{.Length}}"
roster.portrait.space: "el enlace de un retrato no puede tener espacios: quítalos o escríbelos como %20"
roster.portrait.percent_sign: "el enlace del retrato tiene un % que no inicia un código como %20: escribe ese % como %25"
roster.portrait.password: "el enlace de un retrato no puede llevar usuario ni contraseña"
roster.portrait.no_site: 'el enlace de un retrato necesita un sitio como example.com tras "https://", no "{{.Typed}}"'
roster.portrait.unreadable: "el enlace del retrato tiene un puerto o un sitio no válido: cópialo otra vez"
roster.warning.header: 'La fila {{.Row}} se toma como encabezado, y los PNJ son los de debajo. Si no lo es, deja una sola tabla y titula "nombre" su columna de nombres.'
roster.warning.names_column: 'Los nombres son los de "{{.Chosen}}". Para usar los de "{{.Other}}", titula "nombre" esa columna.'
roster.warning.column_twice: "Se ignora la columna {{.Column}}: hay dos con ese nombre."
roster.warning.column_unreadable: "Se ignora la columna {{.Column}}: en la fila {{.Row}}, {{.Cause}}."
roster.warning.wounds_without_health: 'Se ignora la columna de heridas: aquí es el daño recibido, pero en algunos juegos es la salud, y la tabla no tiene columna de salud. Titúlala "salud" o añade una.'
roster.warning.unread_health: 'Se ignora la columna "{{.Heading}}" de la fila {{.Row}}, así que todos reciben la salud por defecto, {{.Health}}. Para usarla, titúlala "PV" si son los puntos de vida de tu juego, o si no, "salud".'
roster.warning.sideways: 'Se toma un atributo por un PNJ en {{.Rows}}. Si la tabla está girada, pon cada PNJ en una fila y cada atributo en una columna, como "salud".'
roster.warning.only_a_name: "Solo hay un nombre en {{.Rows}}. Borra lo que sea un título."
roster.warning.toughness_column: 'Se lee la columna "{{.Chosen}}", y se ignora "{{.Other}}".'
roster.rows.row: 'la fila {{.Row}} ("{{.Name}}")'
roster.rows.next: "{{.Rows}}, {{.Next}}"
roster.rows.more:
  one: "{{.Rows}} y {{.Count}} más"
  other: "{{.Rows}} y {{.Count}} más"
roster.left_out.title_or_note: 'fila {{.Row}} ("{{.Text}}"): un título o una nota'
roster.left_out.totals: 'fila {{.Row}} ("{{.Text}}"): un total o una etiqueta'
roster.left_out.other_table: 'fila {{.Row}} ("{{.Text}}"): otra tabla o lista'
roster.left_out.no_name: 'fila {{.Row}} ("{{.Text}}"): sin nombre'
roster.left_out.number_in_name: 'fila {{.Row}} ("{{.Text}}"): un número en el nombre, que necesita su propia columna'
roster.column_without_header: "columna {{.Column}}, sin encabezado"
