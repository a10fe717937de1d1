theme_file.summary: "Narra {{.Moments}} de los {{.AllMoments}} momentos, y tiene {{.Words}} de las {{.AllWords}} palabras. Lo que falte sale del tema por defecto del reglamento."
theme_file.summary_with_base: "Narra {{.Moments}} de los {{.AllMoments}} momentos, y tiene {{.Words}} de las {{.AllWords}} palabras. Lo que falte sale de {{.Base}}."
theme_file.summary_no_harm: "Sus combates no causan daño físico."
theme_file.comment.intro: "Un tema para duelbot. Cambia lo que quieras, en cualquier idioma, y carga el archivo con /theme import."
theme_file.comment.quotes: "Deja cada texto en su línea y entre sus comillas. Dentro de un texto, escribe las comillas como “ o ”."
theme_file.comment.name: "Con el nombre de un tema de serie, el tuyo lo sustituye en tu servidor."
theme_file.comment.based_on: "Lo que borres de este archivo sale de este tema de serie."
theme_file.comment.language: "Lo que borres se narra en este idioma. Es uno de estos: {{.Languages}}"
theme_file.comment.bodily_harm: "Con false, un combate no empieza con heridas ni las deja, como en una discusión o una partida de cartas."
theme_file.comment.weapons: "Otros nombres para las armas que no encajan en la ambientación. Sus números no cambian."
theme_file.comment.schools: "Una fija por personaje, como {school}. Con preposición: “en la guardia”."
theme_file.comment.words: "Cómo se llaman las cosas, en {{.Limit}} caracteres como máximo. Las reglas no cambian. En singular: “2 de vigor”."
theme_file.comment.icons: "Elige entre: {{.Icons}}"
theme_file.comment.lines: "Las líneas de un momento se turnan. Cada una admite {{.Limit}} caracteres."
theme_file.comment.placeholders: "Marcadores: {{.Placeholders}}"
theme_file.comment.no_placeholders: "Marcadores: ninguno"
theme_file.on_line: "línea {{.Line}}: {{.Cause}}"
theme_file.more_problems:
  one: "y {{.Count}} más"
  other: "y {{.Count}} más"
theme_file.too_large: "el archivo supera el límite de {{.Limit}} KiB"
theme_file.empty: "el archivo está vacío: un tema parte de uno exportado"
theme_file.not_utf8: "esto no es texto UTF-8: guarda el archivo como texto sin formato, en UTF-8"
theme_file.rich_text: "esto es texto enriquecido (RTF): guárdalo como texto sin formato, en UTF-8"
theme_file.second_document: "aquí empieza un segundo documento, y un archivo contiene un solo tema"
theme_file.not_yaml: "esto no es YAML: escribe la línea como en un tema exportado"
theme_file.control_character: "esta línea tiene el carácter de control invisible {{.Code}}: escríbela de nuevo"
theme_file.no_name: 'el tema no tiene nombre: añade una línea como "name: noir"'
theme_file.not_keys: 'aquí van líneas de "clave: valor", como en un tema exportado'
theme_file.dash_before_key: 'aquí van líneas de "clave: valor", sin guion delante'
theme_file.no_colon: 'aquí van líneas de "clave: valor", y esta no tiene dos puntos. Si continúa la anterior, únelas'
theme_file.key_needs_colon: "{{.Key}} necesita dos puntos después"
theme_file.repeated_key: "{{.Typed}} ya está en la línea {{.Line}}"
theme_file.mistyped_key: "aquí no existe la clave {{.Typed}}: ¿querías decir {{.Key}}?"
theme_file.unknown_key: "aquí no existe la clave {{.Typed}}: un tema exportado las tiene todas, cada una en su lugar"
theme_file.unknown_section: "no existe la sección {{.Typed}}: si es un arma, debe llevar sangría"
theme_file.misplaced: '{{.Key}} está fuera de lugar: debe ir con sangría bajo la línea "{{.Section}}:"'
theme_file.misplaced_of_two: '{{.Key}} está fuera de lugar: debe ir con sangría bajo la línea "{{.Section}}:" o "{{.Second}}:"'
theme_file.misplaced_of_three: '{{.Key}} está fuera de lugar: debe ir con sangría bajo la línea "{{.Section}}:", "{{.Second}}:" o "{{.Third}}:"'
theme_file.under_a_value: "{{.Typed}} va con sangría bajo {{.Section}}, que ya tiene su valor"
theme_file.placeholder_in_weapon: "esto está bajo weapons, y un marcador solo puede ir bajo lines"
theme_file.section_indented.spaces: "{{.Key}} tiene sangría: debe empezar en el margen izquierdo"
theme_file.section_indented.tab: "{{.Key}} tiene una tabulación de sangría: debe empezar en el margen izquierdo"
theme_file.section_indented.no_break_space: "{{.Key}} tiene un espacio duro de sangría: debe empezar en el margen izquierdo"
theme_file.section_indented.other_space: "{{.Key}} tiene de sangría el espacio inusual {{.Code}}: debe empezar en el margen izquierdo"
theme_file.key_too_deep.spaces: "{{.Key}} tiene más sangría que la clave anterior: alinéalas o, si es un texto, empiézalo con un guion"
theme_file.key_too_deep.tab: "{{.Key}} tiene más sangría que la clave anterior, por una tabulación: alinéalas o, si es un texto, empiézalo con un guion"
theme_file.key_too_deep.no_break_space: "{{.Key}} tiene más sangría que la clave anterior, por un espacio duro: alinéalas o, si es un texto, empiézalo con un guion"
theme_file.key_too_deep.other_space: "{{.Key}} tiene más sangría que la clave anterior, por el espacio inusual {{.Code}}: alinéalas o, si es un texto, empiézalo con un guion"
theme_file.no_moment: 'primero va un momento, en su propia línea y sin guion, como "yield:"'
theme_file.text_above_list: '{{.Key}} tiene una lista debajo, así que pasa este texto a su propia línea, tras "- "'
theme_file.list_for_one_text: "un guion inicia una lista, y {{.Key}}, en la línea {{.Line}}, solo admite un texto"
theme_file.not_one_text: "aquí va un solo texto, sin guion, y no una lista"
theme_file.no_dash: 'esta línea no tiene guion: empiézala con "- " o, si continúa la anterior, únelas'
theme_file.numbered_list: 'empieza cada línea de una lista con un guion, como "- ", y no con un número'
theme_file.two_dashes: "esta línea tiene dos guiones: borra uno"
theme_file.list_beside_key: "una lista empieza en la línea siguiente a su clave: pasa allí el guion y su texto"
theme_file.two_on_a_line: "hay dos textos en esta línea: pon cada uno en la suya, con su guion, o todo entre comillas rectas"
theme_file.commas_for_list: "las comas no forman una lista: pon cada escuela en su propia línea, con un guion"
theme_file.block_of_lines: "el signo {{.Mark}} juntaría las líneas de debajo: bórralo y empieza cada texto con un guion"
theme_file.unquoted_in_brackets: "dentro de estos corchetes, pon cada texto entre comillas rectas, y sepáralos con comas"
theme_file.curly_in_brackets: "entre corchetes, pon cada texto entre comillas rectas, y no tipográficas como {{.Mark}}"
theme_file.open_bracket: "el signo {{.Mark}} nunca se cierra"
theme_file.unquoted: 'pon todo el texto entre comillas rectas, así: - "{fighter} espera."'
theme_file.after_closing_quote: "el signo {{.Mark}} va tras la comilla de cierre: ponlo dentro o bórralo"
theme_file.lone_quote: 'la comilla {{.Mark}} no tiene pareja: pon todo el texto entre comillas rectas, así: - "{fighter} espera."'
theme_file.open_apostrophe: 'el apóstrofo inicial abre una cita que nunca se cierra: pon todo el texto entre " "'
theme_file.open_quote: 'la comilla inicial nunca se cierra: termina el texto con una " recta'
theme_file.early_apostrophe: 'un apóstrofo corta el texto, porque va entre comillas simples: ponlo entre comillas dobles, como " "'
theme_file.early_quote: "una comilla corta el texto antes de {{.Start}}: pon todo el texto entre comillas rectas, y escribe las de dentro como “ ”"
theme_file.backslash: 'entre comillas, la barra invertida se escribe dos veces, así: \\'
theme_file.hash: 'el # convertiría el resto en un comentario: pon todo el texto entre comillas rectas, así: - "{fighter} espera."'
theme_file.colon_in_text: "los dos puntos hacen que {{.Typed}} parezca una clave. Si lo es, ponla en su propia línea, sin guion. Si no, pon todo el texto entre comillas rectas"
theme_file.bad_first_character: 'un texto sin comillas no puede empezar con {{.Mark}}: ponlo todo entre comillas rectas, así: - "{fighter} espera."'
theme_file.no_text: "falta el texto"
theme_file.too_long: "el límite es de {{.Limit}} caracteres, y {{.Start}}… tiene {{.Length}}"
theme_file.named_default: "con {{.Typed}}, un comando pide no usar ningún tema: elige otro nombre"
theme_file.bad_bodily_harm: "bodily_harm debe ser true o false, no {{.Typed}}"
theme_file.unknown_language: "language admite {{.Languages}}, no {{.Typed}}. Para cualquier otro idioma, borra esta línea"
theme_file.unknown_base: "based_on debe ser un tema de serie, no {{.Typed}}: {{.Themes}}"
theme_file.unknown_icon: "{{.Typed}} no es uno de los iconos que admite un tema: {{.Icons}}"
theme_file.word_with_braces: "{{.Typed}} no puede llevar llaves: los marcadores son para lines"
theme_file.word_with_markup: "{{.Typed}} no puede llevar {{.Markup}}, que Discord podría tomar por formato o por un enlace"
theme_file.word_without_letter: "{{.Typed}} debe llevar alguna letra"
theme_file.same_words: "{{.Key}} tiene el mismo nombre que {{.Other}}"
theme_file.word_is_a_button: "el bot ya tiene un botón llamado {{.Label}}: dale otro nombre a {{.Key}}"
theme_file.wide_braces: "escribe los marcadores con llaves normales, como {fighter}, y no con ｛｝"
theme_file.lone_brace: "una llave no tiene pareja: escribe los marcadores como {fighter}"
theme_file.too_many_placeholders: "una línea admite {{.Limit}} marcadores como máximo"
theme_file.unknown_placeholder: "{{.Placeholder}} no es un marcador de este momento, que tiene {{.Allowed}}"
theme_file.no_placeholders: "{{.Placeholder}} no es un marcador de este momento, que no tiene ninguno"
